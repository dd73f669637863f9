//! How far a run of the Descent has come, and which such runs are kept.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::Value;

use super::v2;
use crate::rules::adventure::{DESCENT_FLOORS, GiftKind};
use crate::rules::points::Points;

const DAYS_KEPT: usize = 30;
const OTHERS_KEPT: usize = 10;

/// A run of the Descent, as its latest gateway or its death left it.
#[derive(Clone, Debug, PartialEq)]
pub struct DescentScore {
    pub seed: u64,
    pub daily: bool,
    pub ironman: bool,
    /// How many have been won.
    pub floors: usize,
    /// 0 if he died.
    pub health: Points,
    pub undos: u32,
    pub hints: u32,
    /// How many gifts of each kind he took, in the order of [`GiftKind::ALL`].
    pub build: [u8; GiftKind::ALL.len()],
}

impl DescentScore {
    pub fn is_won(&self) -> bool {
        self.floors == DESCENT_FLOORS
    }

    pub fn is_over(&self) -> bool {
        self.is_won() || self.health.is_zero()
    }

    /// Keeps the best run of each day and of each seed: the latest days, and the best seeds.
    pub fn enter(self, table: &mut Vec<Self>) {
        table.push(self);
        table.sort_by_key(|run| {
            let help = run.undos.saturating_add(run.hints);
            let day = run.daily.then_some(run.seed);
            Reverse((day, run.floors, run.is_over(), Reverse(help), run.health))
        });
        let mut seeds = BTreeSet::new();
        table.retain(|run| seeds.insert((run.daily, run.seed)));
        let days = table.partition_point(|run| run.daily);
        table.truncate(days + OTHERS_KEPT);
        table.drain(DAYS_KEPT.min(days)..days);
    }

    pub(super) fn written(&self) -> v2::DescentScore {
        v2::DescentScore {
            seed: self.seed.to_string(),
            daily: self.daily,
            ironman: self.ironman,
            floors: self.floors as u32,
            health: self.health.into(),
            undos: self.undos,
            hints: self.hints,
            build: self.build,
        }
    }

    /// `None` if no run could have given it.
    pub(super) fn read(json: &Value) -> Option<Self> {
        let run = v2::DescentScore::deserialize(json).ok()?;
        let read = Self {
            seed: run.seed.parse().ok()?,
            daily: run.daily,
            ironman: run.ironman,
            floors: run.floors as usize,
            health: run.health.restore().ok()?,
            undos: run.undos,
            hints: run.hints,
            build: run.build,
        };
        let gifts: usize = read.build.into_iter().map(usize::from).sum();
        (gifts..=DESCENT_FLOORS)
            .contains(&read.floors)
            .then_some(read)
    }
}

#[test]
fn each_seed_keeps_its_best_and_old_days_give_way_to_new() {
    let run = |seed, daily, floors, undos| DescentScore {
        seed,
        daily,
        ironman: false,
        floors,
        health: 10.into(),
        undos,
        hints: 0,
        build: [0; 5],
    };
    let mut table = Vec::new();
    for number in 0..40 {
        run(number, true, 1, 0).enter(&mut table);
        run(number, false, 1 + number as usize % 4, 0).enter(&mut table);
    }
    for (floors, undos) in [(12, 5), (12, 2), (12, 3), (11, 0)] {
        run(3, false, floors, undos).enter(&mut table);
    }
    let (days, others) = table.split_at(DAYS_KEPT);
    assert!(days.iter().map(|day| day.seed).eq((10..40).rev()));
    assert_eq!(
        (others.len(), &others[0]),
        (OTHERS_KEPT, &run(3, false, 12, 2))
    );
    assert!(others[1..].iter().all(|run| run.floors == 4));
}
