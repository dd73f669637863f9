//! The least that the hero would have to gain for a fight to cost less.

use super::{Crawl, Enemy, Pos, Price, Weapon};
use crate::rules::points::Points;

/// One of the hero's numbers that could be raised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boost {
    Weapon,
    Spell,
    Armour,
}

impl Boost {
    const ALL: [Self; 3] = [Self::Weapon, Self::Spell, Self::Armour];

    /// In whole points. More than this changes nothing in a fight with `enemy`.
    fn most_of_use(self, enemy: &Enemy) -> u32 {
        let own = &enemy.fighter;
        let enough = match self {
            Self::Weapon => own.health.full() + own.armour,
            Self::Spell => own.health.full() + own.ward,
            Self::Armour => enemy.melee(),
        };
        u32::try_from(enough.hundredths().div_ceil(100)).unwrap_or(u32::MAX)
    }
}

/// The fewest whole points of one boost that make a fight cheaper. A fight that is not won has no price to lower,
/// so there they are the fewest that win it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breakpoint {
    pub boost: Boost,
    pub extra: u32,
    pub before: Price,
    /// The health that the fight would cost then.
    pub after: Points,
}

impl Crawl {
    /// One for each boost that can help against the enemy on `pos`. `price` prices that fight on a copy of this crawl.
    pub fn breakpoints(&self, pos: Pos, price: impl Fn(&Self) -> Option<Price>) -> Vec<Breakpoint> {
        let boosts = Boost::ALL.into_iter();
        boosts
            .filter_map(|boost| self.breakpoint(pos, boost, &price))
            .collect()
    }

    /// No boost weakens a blow of the hero's or strengthens one of his enemy's, so what is enough stays enough
    /// with more, and halving finds the least.
    fn breakpoint(
        &self,
        pos: Pos,
        boost: Boost,
        price: impl Fn(&Self) -> Option<Price>,
    ) -> Option<Breakpoint> {
        let before = price(self)?;
        let cheaper_with = |extra| match price(&self.boosted(boost, extra))? {
            now @ Price::Health(lost) if now < before => Some(lost),
            _ => None,
        };
        let mut too_little = 0;
        let mut extra = boost.most_of_use(&*self.opponent(pos)?);
        let mut after = cheaper_with(extra)?;
        while extra - too_little > 1 {
            let middle = too_little.midpoint(extra);
            match cheaper_with(middle) {
                Some(lost) => {
                    extra = middle;
                    after = lost;
                }
                None => too_little = middle,
            }
        }
        Some(Breakpoint {
            boost,
            extra,
            before,
            after,
        })
    }

    /// Bare hands count as a weapon of 0, but there is no spell to add to if he knows none.
    fn boosted(&self, boost: Boost, extra: u32) -> Self {
        let extra = Points::from(extra);
        let mut copy = self.clone();
        let own = &mut copy.state.hero.fighter;
        match boost {
            Boost::Weapon => own.weapon.get_or_insert_with(|| Weapon::new("", 0)).damage += extra,
            Boost::Spell => {
                if let Some(spell) = &mut own.spell {
                    spell.damage += extra;
                }
            }
            Boost::Armour => own.armour += extra,
        }
        copy
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::drawn::crawl;
    use crate::rules::crawl::{Command, Direction};
    use crate::rules::dice::Dice;

    const WALK_IN: Command = Command::Step(Direction::Right);
    const CAST: Command = Command::Cast(Some(Direction::Right));

    fn random_fight(dice: &mut Dice) -> Crawl {
        let map = ["SEG", "S.EG", "S~.EG", "S.~EG"][dice.index(4)];
        let [quick, pierces, swims] = [(); 3].map(|()| dice.percent(25));
        let [health, its_health] = [(); 2].map(|()| dice.between(5, 30));
        let [weapon, spell, melee, its_spell, mana, its_mana] = [(); 6].map(|()| dice.roll(9));
        let [armour, its_armour, ward, mends] = [(); 4].map(|()| dice.between(0, 3));
        let strikes = dice.roll(3);
        crawl(&format!(
            "{map}\n---\n[hero]\nhealth = {health}\nmana = {mana}\narmour = {armour}\n\
             weapon = {{ damage = {weapon}.5 }}\nspell = {{ damage = {spell}, mana_cost = 2, cast_range = 3 }}\n\
             [enemies.E]\nhealth = {its_health}\nmana = {its_mana}\ndamage = {melee}\narmour = {its_armour}\nward = {ward}\n\
             spell = {{ damage = {its_spell}, mana_cost = 3, cast_range = 1 }}\n\
             quick = {quick}\npierces = {pierces}\nswims = {swims}\nstrikes = {strikes}\nmends = {mends}"
        ))
    }

    fn best_price(crawl: &Crawl) -> Option<Price> {
        [WALK_IN, CAST]
            .into_iter()
            .filter_map(|way| crawl.price(way))
            .min()
    }

    fn by_trying_each(crawl: &Crawl, boost: Boost) -> Option<Breakpoint> {
        let before = best_price(crawl)?;
        (1..60).find_map(|extra| match best_price(&crawl.boosted(boost, extra))? {
            now @ Price::Health(after) if now < before => Some(Breakpoint {
                boost,
                extra,
                before,
                after,
            }),
            _ => None,
        })
    }

    #[test]
    fn halving_agrees_with_trying_every_amount() {
        let mut found = 0;
        for seed in 0..300 {
            let crawl = random_fight(&mut Dice::new(seed));
            let enemy = crawl.target(CAST).unwrap().at;
            let expected: Vec<_> = Boost::ALL
                .into_iter()
                .filter_map(|boost| by_trying_each(&crawl, boost))
                .collect();
            assert_eq!(
                crawl.breakpoints(enemy, best_price),
                expected,
                "seed {seed}"
            );
            found += expected.len();
        }
        assert!(found > 200, "only {found} breakpoints were compared");
    }

    #[test]
    fn a_blow_fewer_saves_a_blow() {
        let crawl = crawl(
            "SEG\n---\nhero = { weapon = { damage = 10 }, spell = 'none' }\nenemies.E = { health = 25, damage = 7 }",
        );
        let enemy = crawl.target(WALK_IN).unwrap().at;
        let found = crawl.breakpoints(enemy, best_price);
        let found: Vec<_> = found
            .iter()
            .map(|point| (point.boost, point.extra, point.after))
            .collect();
        assert_eq!(
            found,
            [(Boost::Weapon, 3, 7.into()), (Boost::Armour, 1, 12.into())]
        );
    }
}
