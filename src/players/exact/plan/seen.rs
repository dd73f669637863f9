//! The moments that a search has been to, and whether one of them is as good as another.

use std::collections::HashMap;

use super::moment::{HERO, Moment, Pairing, RIVAL};
use crate::rules::duel::{Change, Effect, Line, Mark, MarkKind};
use crate::rules::player::Player;
use crate::rules::points::Points;

/// A mark that lasts longer than this is never weighed against another.
const LONGEST_WEIGHED: u32 = 4;
/// About how many moments can be compared in the time that a state may take.
const COMPARISONS_A_STATE: u64 = 128;

/// What a search must not miss. The less that is, the more moments it can pass over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// More health for the hero is never worse, nor is less for the rival.
    AnyWin,
    /// Less health for the rival can be worse: he may fall before the hero has had time to heal.
    BestWin,
    EveryEnding,
}

impl Aim {
    fn weighs_health_of(self, player: Player) -> bool {
        match self {
            Self::AnyWin => true,
            Self::BestWin => player == HERO,
            Self::EveryEnding => false,
        }
    }
}

/// One kind of mark on one fighter, of which more is always better or always worse.
struct Scale {
    bearer: Player,
    kind: MarkKind,
    /// How many times it can have left to apply.
    times: u32,
}

/// Moments must come in the order of their rounds: one with more rounds left stands for one with fewer.
pub struct Seen<'a> {
    pairing: Pairing<'a>,
    aim: Aim,
    scales: Vec<Scale>,
    /// For each set of facts that must be equal, the merits of each moment, end to end.
    merits: HashMap<Vec<u64>, Vec<i64>>,
    comparisons: u64,
}

impl<'a> Seen<'a> {
    pub fn new(pairing: Pairing<'a>, aim: Aim) -> Self {
        Self {
            pairing,
            aim,
            scales: scales(pairing, aim),
            merits: HashMap::new(),
            comparisons: 0,
        }
    }

    /// Remembers `moment`, unless all that it leads to is matched from one that is known.
    pub fn admit(&mut self, moment: &Moment) -> bool {
        let (facts, merits) = self.describe(moment);
        let known = self.merits.entry(facts).or_default();
        let is_as_good = |other: &[i64]| {
            self.comparisons += 1;
            other
                .iter()
                .zip(&merits)
                .all(|(theirs, ours)| theirs >= ours)
        };
        let is_new = !known.rchunks(merits.len()).any(is_as_good);
        if is_new {
            known.extend(merits);
        }
        is_new
    }

    /// In states, for the comparing that has been done since this was last asked.
    pub fn take_cost(&mut self) -> u64 {
        let cost = self.comparisons / COMPARISONS_A_STATE;
        self.comparisons %= COMPARISONS_A_STATE;
        cost
    }

    /// What must be equal, and the numbers of which more is better.
    fn describe(&self, moment: &Moment) -> (Vec<u64>, Vec<i64>) {
        let mut facts = Vec::with_capacity(16);
        let mut merits = Vec::with_capacity(16);
        self.describe_the_round(moment, &mut facts);
        merits.push(moment.energy.into());
        for (player, fighter) in Player::BOTH.into_iter().zip(&moment.line.fighters) {
            facts.push(fighter.position as u64);
            if self.aim.weighs_health_of(player) {
                merits.push(for_the_hero(player, fighter.health.now()));
            } else {
                facts.push(fighter.health.now().hundredths());
            }
            let is_weighed = |mark: &Mark| {
                let fits = |it: &Scale| {
                    (it.bearer, it.kind) == (player, mark.kind) && mark.times <= it.times
                };
                self.scales.iter().any(fits)
            };
            let mut others: Vec<[u64; 3]> = fighter
                .marks()
                .filter(|it| !is_weighed(it))
                .map(numbers)
                .collect();
            others.sort_unstable();
            facts.push(others.len() as u64);
            facts.extend(others.as_flattened());
        }
        for scale in &self.scales {
            merits.extend((1..=scale.times).map(|time| scale.weigh(&moment.line, time)));
        }
        (facts, merits)
    }

    /// Where in the routine it is, and as much of the past as can still matter.
    fn describe_the_round(&self, moment: &Moment, facts: &mut Vec<u64>) {
        let Pairing { classes, terms, .. } = self.pairing;
        let round = match self.aim {
            Aim::EveryEnding => moment.round,
            Aim::AnyWin | Aim::BestWin => moment.round % terms.routine.len() as u32,
        };
        let to_come = self.pairing.still_to_come(moment);
        let time = if to_come.is_empty() {
            0
        } else {
            moment.times[HERO]
        };
        let wins_a_tie = moment.line.acted_last != Some(HERO);
        facts.extend([round, time, moment.played as u32, wins_a_tie.into()].map(u64::from));

        let undoes = |player: Player, action: usize| classes[player].actions[action].undoes();
        let may_undo = [
            self.pairing
                .affordable(moment)
                .any(|action| undoes(HERO, action)),
            to_come.iter().any(|&action| undoes(RIVAL, action)),
        ];
        for player in Player::BOTH {
            let latest = moment.line.latest[player]
                .as_ref()
                .filter(|_| may_undo[player.other()]);
            let changes = latest.map_or(&[][..], |(_, changes)| changes);
            facts.push(changes.len() as u64);
            for &change in changes {
                describe_change(change, changes, &moment.line, facts);
            }
        }
    }
}

/// A mark is told by what it is, and by the first of `all` to touch it, since its place is an accident.
fn describe_change(change: Change, all: &[Change], line: &Line, facts: &mut Vec<u64>) {
    let first_on_its_mark = || {
        let is_on_it = |&other: &Change| mark_of(other) == mark_of(change);
        all.iter().position(is_on_it).unwrap_or(0) as u64
    };
    let (sort, who, number) = match change {
        Change::Moved(who, tiles) => (0, who, tiles as u64),
        Change::Lost(who, amount) => (1, who, amount.hundredths()),
        Change::Gained(who, amount) => (2, who, amount.hundredths()),
        Change::Marked(who, _) => (3, who, first_on_its_mark()),
        Change::Spent(who, _) => (4, who, first_on_its_mark()),
    };
    facts.extend([sort, who as u64, number]);
    if let Some((who, place)) = mark_of(change) {
        facts.extend(numbers(&line.fighters[who].marks[place]));
    }
}

/// The bearer and the place of the mark that `change` touched.
fn mark_of(change: Change) -> Option<(Player, usize)> {
    match change {
        Change::Marked(who, place) | Change::Spent(who, place) => Some((who, place)),
        Change::Moved(..) | Change::Lost(..) | Change::Gained(..) => None,
    }
}

fn numbers(mark: &Mark) -> [u64; 3] {
    [
        mark.kind as u64,
        mark.times.into(),
        mark.amount.hundredths(),
    ]
}

/// So much health for `player`, as a gain or a loss to the hero.
fn for_the_hero(player: Player, health: Points) -> i64 {
    [1, -1][player] * health.hundredths() as i64
}

impl Scale {
    /// What these marks will do for the hero on their next `time`, from 1.
    fn weigh(&self, line: &Line, time: u32) -> i64 {
        let marks = line.fighters[self.bearer].marks();
        let lasting = marks
            .filter(|mark| mark.kind == self.kind && (time..=self.times).contains(&mark.times));
        let total = for_the_hero(self.bearer, lasting.map(|mark| mark.amount).sum());
        match self.kind {
            MarkKind::Mending | MarkKind::DamageUp | MarkKind::DefenceUp => total,
            MarkKind::Poison | MarkKind::DamageDown | MarkKind::DefenceDown => -total,
        }
    }
}

/// The marks that either side can give, and that `aim` allows to be weighed.
fn scales(pairing: Pairing, aim: Aim) -> Vec<Scale> {
    let mut scales: Vec<Scale> = Vec::new();
    for by in Player::BOTH {
        for effect in pairing.actions_of(by).flat_map(|action| &action.effects) {
            let &Effect::Mark { whom, mark, .. } = effect else {
                continue;
            };
            let (bearer, kind, times) = (whom.of(by), mark.kind, mark.times.min(LONGEST_WEIGHED));
            match scales
                .iter_mut()
                .find(|it| (it.bearer, it.kind) == (bearer, kind))
            {
                Some(scale) => scale.times = scale.times.max(times),
                None => scales.push(Scale {
                    bearer,
                    kind,
                    times,
                }),
            }
        }
    }
    // A harder blow can be a gift to one who is poisoned: it makes room for him to heal, and when
    // he undoes it, what it took covers the poison too.
    let can_profit_by_a_blow = Player::BOTH.map(|player| {
        let is_his_poison = |it: &Scale| (it.bearer, it.kind) == (player, MarkKind::Poison);
        scales.iter().any(is_his_poison) && pairing.actions_of(player).any(|action| action.undoes())
    });
    let weighs_blows_on = |target| aim.weighs_health_of(target) && !can_profit_by_a_blow[target];
    scales.retain(|scale| match scale.kind {
        MarkKind::Poison | MarkKind::Mending => aim.weighs_health_of(scale.bearer),
        MarkKind::DefenceUp | MarkKind::DefenceDown => weighs_blows_on(scale.bearer),
        MarkKind::DamageUp | MarkKind::DamageDown => weighs_blows_on(scale.bearer.other()),
    });
    scales
}
