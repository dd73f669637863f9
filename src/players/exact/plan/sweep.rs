//! One pass over the rounds of a duel, for one class: down every queue, or only the promising ones.

use std::collections::BTreeMap;

use super::ceiling::Ceiling;
use super::ledger::{Ledger, Opening, Stop};
use super::moment::{HERO, Moment, Pairing};
use super::seen::{Aim, Seen};
use crate::players::duel::{Prospects, strength};
use crate::rules::duel::{LENGTH, Plan};
use crate::rules::player::Ending;
use crate::rules::points::Points;

/// A beam goes on for this many rounds after its best win, in case there is a better.
const PATIENCE: u32 = 3;
/// How much of the damage that the hero's energy could buy is counted on.
const WORTH_OF_ENERGY: f64 = 0.5;

/// A guess at which moments are worth going on from.
#[derive(Clone, Copy)]
pub struct Beam {
    /// How many are kept for each length of queue.
    pub width: usize,
    /// What the hero's health is worth, beside the rival's.
    pub caution: f64,
}

/// The hero's last choice, and the place in the trail of the one before. `None` commits the queue.
#[derive(Clone, Copy)]
struct Step {
    after: Option<usize>,
    action: Option<usize>,
}

/// A moment, and the last step to it.
type Reached = (Moment, Option<Step>);

pub struct Sweep<'a> {
    opening: &'a Opening,
    pairing: Pairing<'a>,
    start: Moment,
    aim: Aim,
    beam: Option<Beam>,
    prospects: Prospects,
    seen: Seen<'a>,
    trail: Vec<Step>,
    /// The best win of this pass, as its health and its round.
    best: Option<(Points, u32)>,
    is_cut: bool,
}

impl<'a> Sweep<'a> {
    pub fn new(opening: &'a Opening, aim: Aim, beam: Option<Beam>) -> Self {
        let (pairing, start) = Pairing::of(&opening.duel);
        Self {
            opening,
            pairing,
            aim,
            beam,
            prospects: Prospects::of(&start.line, HERO, pairing.classes[HERO]),
            start,
            seen: Seen::new(pairing, aim),
            trail: Vec::new(),
            best: None,
            is_cut: false,
        }
    }

    /// Gives whether it missed nothing that its aim asks for.
    pub fn run(mut self, ledger: &mut Ledger) -> Result<bool, Stop> {
        let ceiling = Ceiling::of(self.pairing, &self.start);
        let mut starts: Vec<Reached> = vec![(self.start.clone(), None)];
        loop {
            if self.aim != Aim::EveryEnding {
                starts.retain(|(moment, _)| !ceiling.rules_out_a_win(moment));
            }
            let Some((first, _)) = starts.first() else {
                return Ok(!self.is_cut);
            };
            let has_stalled = self
                .best
                .is_some_and(|(_, round)| first.round > round + PATIENCE);
            if self.beam.is_some() && has_stalled {
                return Ok(false);
            }
            starts = self.round(starts, ledger)?;
        }
    }

    /// From the starts of one round to those of the next.
    fn round(
        &mut self,
        mut layer: Vec<Reached>,
        ledger: &mut Ledger,
    ) -> Result<Vec<Reached>, Stop> {
        let mut next_round = Vec::new();
        // Each moment that is gone on from, with its place in the trail.
        let mut kept: Vec<(Moment, Option<usize>)> = Vec::new();
        // The actions still to try from them. Those that leave the most energy come first, so that
        // a moment is seen before any that it stands for; a beam goes by the length of the queue.
        let mut waiting: BTreeMap<u32, Vec<(usize, usize)>> = BTreeMap::new();
        let class = self.pairing.classes[HERO];
        loop {
            for (moment, step) in self.sift(layer, ledger)? {
                let after = step.map(|step| {
                    self.trail.push(step);
                    self.trail.len() - 1
                });
                for action in self.pairing.affordable(&moment) {
                    let spent = class.energy - moment.energy + class.actions[action].cost;
                    let turn = if self.beam.is_some() { 0 } else { spent };
                    waiting.entry(turn).or_default().push((kept.len(), action));
                }
                let commit = Step {
                    after,
                    action: None,
                };
                next_round.extend(self.take(&moment, commit, ledger)?);
                kept.push((moment, after));
            }
            let Some((_, tries)) = waiting.pop_first() else {
                return Ok(next_round);
            };
            layer = Vec::new();
            for (place, action) in tries {
                let (moment, after) = &kept[place];
                let step = Step {
                    after: *after,
                    action: Some(action),
                };
                layer.extend(self.take(moment, step, ledger)?);
            }
        }
    }

    /// `None` if `step` ends the duel, which the ledger is then told.
    fn take(
        &mut self,
        from: &Moment,
        step: Step,
        ledger: &mut Ledger,
    ) -> Result<Option<Reached>, Stop> {
        ledger.spend(self.pairing.cost_of_a_step(from))?;
        let moment = match step.action {
            Some(action) => self.pairing.queue(from, action),
            None => self.pairing.commit(from),
        };
        let Some(ending) = moment.ending() else {
            return Ok(Some((moment, Some(step))));
        };
        let health = moment.health(HERO);
        if ending == Ending::Won(HERO) && self.best.is_none_or(|(best, _)| health > best) {
            self.best = Some((health, from.round));
        }
        ledger.note(self.opening, (ending, health), || self.plans_up_to(step))?;
        Ok(None)
    }

    /// The hero's queue in each round.
    fn plans_up_to(&self, last: Step) -> Vec<Plan> {
        let before = |step: &Step| Some(self.trail[step.after?]);
        let mut steps: Vec<Step> = std::iter::successors(Some(last), before).collect();
        steps.reverse();
        let rounds = steps.split_inclusive(|step| step.action.is_none());
        rounds
            .map(|round| round.iter().filter_map(|step| step.action).collect())
            .collect()
    }

    /// Those of `layer` that are worth going on from, the most promising first.
    fn sift(&mut self, layer: Vec<Reached>, ledger: &mut Ledger) -> Result<Vec<Reached>, Stop> {
        let width = self.beam.map_or(usize::MAX, |beam| beam.width);
        let mut ranked = Vec::with_capacity(layer.len());
        for (place, (moment, _)) in layer.iter().enumerate() {
            ranked.push((self.promise(moment, ledger)?, place));
        }
        ranked.sort_by(|(one, _), (other, _)| other.total_cmp(one));

        let mut layer: Vec<Option<Reached>> = layer.into_iter().map(Some).collect();
        let mut kept = Vec::new();
        // A beam that is all at one distance has only one idea.
        let mut at_distance = [0; LENGTH as usize];
        for reached in ranked
            .into_iter()
            .filter_map(|(_, place)| layer[place].take())
        {
            let here = &mut at_distance[reached.0.line.distance() as usize];
            if kept.len() == width || *here > width / 3 {
                self.is_cut = true;
            } else if self.seen.admit(&reached.0) {
                *here += 1;
                kept.push(reached);
            }
            ledger.spend(self.seen.take_cost())?;
        }
        Ok(kept)
    }

    /// A beam judges a moment by how its round would end, or a quick queue would seem to cost nothing.
    fn promise(&self, moment: &Moment, ledger: &mut Ledger) -> Result<f64, Stop> {
        let standing = |moment: &Moment, caution: f64| {
            let [hero, rival] = moment.line.fighters.each_ref().map(strength);
            caution * hero - rival
        };
        let Some(Beam { caution, .. }) = self.beam else {
            return Ok(standing(moment, 1.0));
        };
        let distance = moment.line.distance() as i32;
        let in_hand = WORTH_OF_ENERGY
            * f64::from(moment.energy)
            * self.prospects.best_rate(distance).max(0.5);
        let is_mid_round = moment.energy < self.pairing.classes[HERO].energy;
        let ahead;
        let judged = if is_mid_round && !self.pairing.still_to_come(moment).is_empty() {
            ledger.spend(self.pairing.cost_of_a_step(moment))?;
            ahead = self.pairing.commit(moment);
            &ahead
        } else {
            moment
        };
        Ok(standing(judged, caution)
            + in_hand
            + self.prospects.worth_of(judged.line.distance() as i32))
    }
}
