//! What each of a duellist's actions would do from each distance, worked out once for a decision.

use crate::rules::duel::{Action, Class, Effect, LENGTH, Line, Whom};
use crate::rules::player::Player;

/// How much of the damage that a place offers is counted on, before any is dealt.
const WORTH_OF_A_PLACE: f64 = 0.15;
/// In health. It leads towards the best distance even from where nothing can hit.
const FOR_EACH_TILE_ASTRAY: f64 = 0.7;

/// What an action would do, if the opponent stood still.
#[derive(Clone, Copy)]
pub struct Prospect {
    /// For each point of energy.
    pub damage_rate: f64,
    /// Whether it is aimed at the opponent, and none of it gets there.
    pub falls_short: bool,
    /// Between the two, afterwards.
    pub distance: i32,
}

/// The prospects of one duellist.
pub struct Prospects {
    /// By distance, and then by action.
    table: Vec<Vec<Prospect>>,
    /// By distance, the most damage that a point of energy buys.
    best_rates: Vec<f64>,
    best_distance: i32,
    energy: f64,
}

impl Prospects {
    /// Boosts are left out: they soon wear off, and would hide what a place is worth.
    pub fn of(line: &Line, by: Player, class: &Class) -> Self {
        let line = line.without_marks();
        let from = |distance| -> Vec<Prospect> {
            let project = |action| project(&line, by, action, on_the_line(distance));
            class.actions.iter().map(project).collect()
        };
        let table: Vec<Vec<Prospect>> = (0..LENGTH).map(from).collect();
        let best_of = |row: &Vec<Prospect>| row.iter().map(|it| it.damage_rate).fold(0.0, f64::max);
        let best_rates: Vec<f64> = table.iter().map(best_of).collect();
        let rate = |distance: i32| best_rates[distance as usize];
        Self {
            best_distance: (1..LENGTH)
                .max_by(|&a, &b| rate(a).total_cmp(&rate(b)))
                .unwrap_or(1),
            table,
            best_rates,
            energy: class.energy.into(),
        }
    }

    pub fn at(&self, distance: i32, action: usize) -> Prospect {
        self.table[distance as usize][action]
    }

    pub fn best_rate(&self, distance: i32) -> f64 {
        self.best_rates[distance as usize]
    }

    /// What it is worth, in health, to begin a round at `distance`.
    pub fn worth_of(&self, distance: i32) -> f64 {
        let astray = f64::from(distance.abs_diff(self.best_distance));
        WORTH_OF_A_PLACE * self.energy * self.best_rate(distance) - FOR_EACH_TILE_ASTRAY * astray
    }
}

fn project(line: &Line, by: Player, action: &Action, mut distance: i32) -> Prospect {
    let (mut damage, mut misses, mut lands) = (0.0, false, false);
    for effect in &action.effects {
        match *effect {
            Effect::Move { reach, .. } | Effect::Mark { reach, .. } if distance as u32 > reach => {
                misses = true;
            }
            Effect::Move { whom, tiles, .. } => {
                distance = on_the_line(distance - tiles);
                lands |= whom == Whom::Opponent;
            }
            Effect::Mark { whom, .. } => lands |= whom == Whom::Opponent,
            Effect::Attack {
                ref percents,
                piercing,
            } => {
                let hit = line.damage(by, percents, piercing, distance as u32);
                damage += hit.unwrap_or_default().approximate();
                misses |= hit.is_none();
                lands |= hit.is_some();
            }
            Effect::Heal(_) | Effect::Undo => {}
        }
    }
    Prospect {
        damage_rate: damage / f64::from(action.cost),
        falls_short: misses && !lands,
        distance,
    }
}

/// The nearest distance that two duellists can be apart.
pub fn on_the_line(distance: i32) -> i32 {
    distance.clamp(1, LENGTH - 1)
}
