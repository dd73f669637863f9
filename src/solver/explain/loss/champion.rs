//! The hero with all that the level could give him, and the enemies that beat even him.

use std::collections::BTreeMap;

use super::obstacle::{Obstacle, full_cost};
use crate::rules::crawl::{Crawl, Direction, Enemy, Hero, Pos, Purse, Spell, Tile, Treasure};
use crate::rules::points::Points;
use crate::solver::budget::Budget;

/// In parts of a state.
const FIGHT_CHARGE: u64 = 200;

/// In reading order. None if he has spare lives, since wounds might then add up.
pub fn too_strong(crawl: &Crawl, budget: &Budget) -> Vec<Obstacle> {
    if !crawl.spare_spawns().is_empty() {
        return Vec::new();
    }
    let champions = champions(crawl);
    let health = champions[0].health();
    let mut costs = BTreeMap::new();
    let mut too_strong = Vec::new();
    for at in crawl.map().places().take_while(|_| !budget.is_called_off()) {
        let (Tile::Enemy(kind), Some(enemy)) = (crawl.tile(at), crawl.enemy(at)) else {
            continue;
        };
        let cost = *costs.entry(kind).or_insert_with(|| {
            budget.charge_parts(FIGHT_CHARGE * champions.len() as u64);
            let costs = champions.iter().filter_map(|hero| least_cost(hero, enemy));
            costs.min()
        });
        if cost.is_none_or(|cost| cost >= health) && !is_in_line_with_water(crawl, at) {
            too_strong.push(Obstacle::FightWithAllGear {
                at,
                enemy: enemy.name.clone(),
                cost,
                health,
            });
        }
    }
    too_strong
}

/// By walking in, or by a cast from as far as it flies.
fn least_cost(hero: &Hero, enemy: &Enemy) -> Option<Points> {
    let spell = hero.fighter.spell.as_ref();
    let distances = [0, spell.map_or(0, |spell| spell.cast_range)];
    let cost = |distance: u32| full_cost(hero.clone(), enemy, distance.into());
    distances.into_iter().filter_map(cost).min()
}

/// A cast across water may cost less than any on land.
fn is_in_line_with_water(crawl: &Crawl, at: Pos) -> bool {
    let mut lines = Direction::ALL.into_iter().flat_map(|towards| {
        at.line(towards)
            .take_while(|&(_, pos)| crawl.tile(pos) != Tile::Wall)
    });
    lines.any(|(_, pos)| crawl.tile(pos) == Tile::Water)
}

/// One for each spell that he could hold. There is at least one.
fn champions(crawl: &Crawl) -> Vec<Hero> {
    let mut treasures = treasures(crawl);
    let mut spells: Vec<Option<Spell>> = vec![crawl.hero().fighter.spell.clone()];
    spells.extend(crawl.lying().values().cloned().map(Some));
    for treasure in &treasures {
        if let Treasure::Spell(spell) = treasure
            && !spells.contains(&Some(spell.clone()))
        {
            spells.push(Some(spell.clone()));
        }
    }
    treasures.retain(|treasure| !matches!(treasure, Treasure::Spell(_)));
    // What replaces his gear comes before what adds to it.
    treasures
        .sort_by_key(|treasure| !matches!(treasure, Treasure::Weapon(_) | Treasure::Armour(_)));

    let overheal = crawl.map().allowance().overheal;
    let champion = |spell| {
        let mut hero = crawl.hero().clone();
        hero.fighter.spell = spell;
        for treasure in &treasures {
            treasure.give_to(&mut hero, &mut Purse::default(), overheal);
        }
        hero
    };
    spells.into_iter().map(champion).collect()
}

/// As if he could afford each ware at every purchase.
fn treasures(crawl: &Crawl) -> Vec<&Treasure> {
    let mut treasures = Vec::new();
    for pos in crawl.map().places() {
        if crawl.tile(pos).can_be_cleared() {
            treasures.extend(crawl.treasure(pos));
        }
        if let Some(shop) = crawl.shop_at(pos) {
            treasures.extend(crawl.prices_left(pos).iter().flat_map(|_| &shop.wares));
        }
    }
    treasures
}
