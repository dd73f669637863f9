//! What a command would do, worked out over every way that the dice could fall.

use super::{Ability, Aim, Amount, Command, Effect, Field, Fighter, Profile, Seat};
use crate::rules::points::{Points, Pool};

/// Odds are exact while there are no more cases than this to tell apart. Past it, near cases are taken together.
const MOST_CASES: usize = 200;

/// What a command would do to one fighter, if it falls on him and does not fizzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fate {
    pub seat: Seat,
    /// The least and the most health that he could be left with.
    pub left: (Points, Points),
    /// In percent, with the chances of a fizzle and of another target counted in.
    /// It is 0 only where he cannot fall, and 100 only where he must.
    pub fall_chance: u32,
    pub is_poisoned: bool,
    pub is_cured: bool,
    pub is_buffed: bool,
}

impl Fate {
    pub fn changes_nothing(&self, fighter: &Fighter) -> bool {
        let now = fighter.health.now();
        self.left == (now, now) && !(self.is_poisoned || self.is_cured || self.is_buffed)
    }
}

/// One health that a fighter could be left with, and how likely that is.
#[derive(Clone, Copy)]
struct Case {
    health: Pool,
    chance: f64,
}

impl Field {
    /// The fate of everyone on whom `command` could fall. It is empty for a command that is refused.
    pub fn preview(&self, command: Command) -> Vec<Fate> {
        if self.check(command).is_err() {
            return Vec::new();
        }
        let user = &*self.fighters[self.actor()].profile;
        match command {
            Command::Attack(target) => vec![self.fate_by_attack(target)],
            Command::Skill(skill, chosen) => self.fates(&user.skills[skill], Some(user), chosen),
            Command::Item(item, chosen) => self.fates(&self.items[item], None, chosen),
            Command::Rest | Command::Wait | Command::Escape | Command::Instinct => Vec::new(),
        }
    }

    fn fate_by_attack(&self, seat: Seat) -> Fate {
        let (actor, target) = (&self.fighters[self.actor()], &self.fighters[seat]);
        let cases = branch(&[certain(target)], actor.crits(), |health, crit| {
            health.lose(actor.attack_on(target, crit));
        });
        fate(seat, &cases, 1.0)
    }

    fn fates(&self, ability: &Ability, user: Option<&Profile>, chosen: Option<Seat>) -> Vec<Fate> {
        let side = self.living(self.aimed_at(ability.aim));
        let mut lands = match ability.fails_one_in {
            0 => 1.0,
            one_in => 1.0 - 1.0 / f64::from(one_in),
        };
        let is_random = ability.aim == Aim::RandomEnemy;
        let chosen = chosen.or(self.foregone_target().filter(|_| is_random));
        if is_random && chosen.is_none() {
            lands /= side.clone().count() as f64;
        }
        let has = |effect: Effect| ability.effects.contains(&effect);
        let poisons = |effect: &Effect| matches!(effect, Effect::Poison { .. });
        let fate_of = |seat: Seat| {
            let target = &self.fighters[seat];
            Fate {
                is_poisoned: ability.effects.iter().any(poisons),
                is_cured: has(Effect::Cure) && target.poison_turns > 0,
                is_buffed: has(Effect::Buff) && !target.buffed,
                ..fate(seat, &cases_after(ability, user, target), lands)
            }
        };
        side.filter(|&seat| chosen.is_none_or(|chosen| chosen == seat))
            .map(fate_of)
            .collect()
    }
}

fn certain(fighter: &Fighter) -> Case {
    Case {
        health: fighter.health,
        chance: 1.0,
    }
}

fn cases_after(ability: &Ability, user: Option<&Profile>, target: &Fighter) -> Vec<Case> {
    let mut cases = vec![certain(target)];
    for &effect in &ability.effects {
        cases = match effect {
            Effect::Damage { amount, piercing } => {
                branch(&cases, &faces(amount), |health, roll| {
                    health.lose(target.after_armour(amount.with(roll, user), piercing));
                })
            }
            Effect::Heal(amount) => branch(&cases, &faces(amount), |health, roll| {
                health.gain(amount.with(roll, user));
            }),
            Effect::Poison { .. } | Effect::Cure | Effect::Buff => cases,
        };
    }
    cases
}

/// Every face of the die, or of a huge one an even spread from its first to its last.
fn faces(amount: Amount) -> Vec<u32> {
    if amount.sides <= 1 {
        return vec![amount.sides];
    }
    let last = u64::from(amount.sides) - 1;
    let steps = last.min(MOST_CASES as u64 - 1);
    (0..=steps)
        .map(|step| 1 + (step * last / steps) as u32)
        .collect()
}

/// Each case after each of `rolls`, from the least health to the most. Nothing touches the fallen.
fn branch(cases: &[Case], rolls: &[u32], change: impl Fn(&mut Pool, u32)) -> Vec<Case> {
    let mut branched = Vec::new();
    for case in cases {
        for &roll in rolls {
            let mut health = case.health;
            if !health.is_empty() {
                change(&mut health, roll);
            }
            let chance = case.chance / rolls.len() as f64;
            branched.push(Case { health, chance });
        }
    }
    branched.sort_by_key(|case| case.health.now());
    let alike = branched.chunk_by(|one, other| one.health == other.health);
    thinned(alike.map(together).collect())
}

/// The least and the most are kept as they are.
fn thinned(cases: Vec<Case>) -> Vec<Case> {
    let [least, between @ .., most] = &cases[..] else {
        return cases;
    };
    let at_a_time = cases.len().div_ceil(MOST_CASES);
    let between = between.chunks(at_a_time).map(together);
    [*least].into_iter().chain(between).chain([*most]).collect()
}

fn together(cases: &[Case]) -> Case {
    Case {
        health: cases[cases.len() / 2].health,
        chance: cases.iter().map(|case| case.chance).sum(),
    }
}

/// `lands` is the chance that the command falls on him at all.
fn fate(seat: Seat, cases: &[Case], lands: f64) -> Fate {
    let (worst, best) = (cases[0], cases[cases.len() - 1]);
    let fall_chance = if !worst.health.is_empty() || lands == 0.0 {
        0
    } else if best.health.is_empty() && lands == 1.0 {
        100
    } else {
        ((worst.chance * lands * 100.0).round() as u32).clamp(1, 99)
    };
    Fate {
        seat,
        left: (worst.health.now(), best.health.now()),
        fall_chance,
        is_poisoned: false,
        is_cured: false,
        is_buffed: false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Data;
    use crate::rules::RuleSet;
    use crate::rules::battle::{Battle, BattleState, Event, Order, Team};
    use crate::rules::dice::Dice;

    const TRIES: u64 = 600;

    /// The rogue's turn, against goblins of 5, 9 and 25 health, with `items` in the pack.
    fn field(items: Vec<Ability>) -> Field {
        let data = Data::default();
        let party = data.party();
        let find = |name| party.fighters.find(name).unwrap();
        let goblins = ["red_goblin", "green_goblin", "fat_goblin"].map(find);
        let mut setup = party.battle(&[find("rogue")], &goblins, Order::Speed);
        setup.allies[0].health.set(17.into());
        setup.enemies[0].health.set(5.into());
        setup.enemies[1].health.set(9.into());
        setup.items = items;
        let field = Battle::new(setup, Dice::new(0)).field().clone();
        assert_eq!(field.team(field.actor()), Team::Allies);
        field
    }

    fn die(sides: u32) -> Amount {
        Amount {
            sides,
            times: 1,
            ..Amount::default()
        }
    }

    fn hit(sides: u32) -> Effect {
        Effect::Damage {
            amount: die(sides),
            piercing: false,
        }
    }

    fn item(aim: Aim, fails_one_in: u32, effects: &[Effect]) -> Ability {
        Ability {
            name: "".into(),
            mana: Points::ZERO,
            aim,
            fails_one_in,
            effects: effects.to_vec(),
        }
    }

    fn touches(event: &Event, seat: Seat) -> bool {
        matches!(*event,
            Event::Attacked { target, .. } | Event::Hurt { target, .. } | Event::Healed { target, .. }
            if target == seat)
    }

    #[test]
    fn a_preview_agrees_with_playing_on_many_dice() {
        let field = field(vec![
            item(Aim::Enemy, 0, &[hit(6), hit(4)]),
            item(Aim::RandomEnemy, 4, &[hit(12)]),
            item(Aim::AllEnemies, 0, &[hit(10), Effect::Heal(die(3))]),
            item(Aim::Ally, 0, &[Effect::Heal(die(8))]),
        ]);
        let commands = [
            Command::Attack(1),
            Command::Attack(2),
            Command::Attack(3),
            Command::Skill(0, None),
            Command::Item(0, Some(2)),
            Command::Item(1, None),
            Command::Item(2, None),
            Command::Item(3, Some(0)),
        ];
        for command in commands {
            let fates = field.preview(command);
            assert!(!fates.is_empty(), "{command:?}");
            for fate in fates {
                let mut left = Vec::new();
                for seed in 0..TRIES {
                    let (field, dice) = (field.clone(), Dice::new(seed));
                    let mut battle = Battle {
                        state: BattleState { field, dice },
                    };
                    let events = battle.play(command).unwrap();
                    if events.iter().any(|event| touches(event, fate.seat)) {
                        left.push(battle.field().fighters[fate.seat].health.now());
                    }
                }
                left.sort();
                assert_eq!((left[0], left[left.len() - 1]), fate.left, "{command:?}");
                let falls = left.iter().filter(|health| health.is_zero()).count();
                let seen = (falls as u64 * 100 / TRIES) as u32;
                assert!(seen.abs_diff(fate.fall_chance) <= 5, "{seen}% {fate:?}");
            }
        }
    }

    #[test]
    fn the_odds_are_exact_for_small_dice_and_never_round_to_certainty() {
        let field = field(vec![
            item(Aim::Enemy, 0, &[hit(6), hit(4)]),
            item(Aim::Enemy, 0, &[hit(1_000_000); 8]),
        ]);
        let chance = |command| field.preview(command)[0].fall_chance;
        assert_eq!(chance(Command::Attack(1)), 75);
        assert_eq!(chance(Command::Attack(3)), 0);
        // Three of the 24 pairs come to 9 or more.
        assert_eq!(chance(Command::Item(0, Some(2))), 13);
        assert_eq!(chance(Command::Item(1, Some(1))), 100);
        assert_eq!(chance(Command::Item(1, Some(2))), 99);
    }
}
