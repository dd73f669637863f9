//! Playing lists of deeds on the model, each from where it parts from the route that is kept.

use super::agenda::Agenda;
use super::fights::Fights;
use super::model::{Deed, Kind, Model};
use super::penalties::{Leeway, Penalties};
use super::plan::{Hitch, Plan};
use super::position::{Leg, Position};
use super::route::{Route, Standing, Step};
use crate::solver::budget::Budget;

/// The faults for a fight that he cannot win, and for each boss left alive.
const FORCED_FIGHT: u32 = 3;
/// The faults for never coming to the gateway, on top of one for each node short of it.
const STRANDING: u32 = 10;
/// Climbing takes no memory, so a part of a state buys this many looks at a node.
const WORK_PER_PART: u64 = 8;
const WORK_BETWEEN_CHARGES: u64 = 16_384;
/// In parts of a state: for thinking of a list, however short.
const CHANGE_CHARGE: u64 = 4;
const MOST_CHECKPOINTS: usize = 64;

/// Keeps one route, and tries others against it.
pub struct Ascent<'a> {
    pub route: Route<'a>,
    budget: &'a Budget,
    fights: Fights,
    /// What he turns to when a list gives out, as long as no route has come to the gateway.
    pub last_resorts: Vec<Deed>,
    /// How things stood at the start of the route, and then after each `stride` steps. Filled as needed.
    checkpoints: Vec<Position<'a>>,
    stride: usize,
    /// The steps of the list that is being tried, from where it parts from the route.
    new_steps: Vec<Step>,
}

impl<'a> Ascent<'a> {
    /// It begins with a route that goes nowhere.
    pub fn new(model: &'a Model<'a>, last_resorts: Vec<Deed>, budget: &'a Budget) -> Self {
        let start = Position::new(model, None);
        let mut end = start.clone();
        end.debts.faults = u32::MAX;
        Self {
            route: Route {
                steps: Vec::new(),
                end,
            },
            budget,
            fights: Fights::new(),
            last_resorts,
            checkpoints: vec![start],
            stride: 4 + model.deeds.len() / MOST_CHECKPOINTS,
            new_steps: Vec::new(),
        }
    }

    /// Makes `deeds` the route, if they are better than it or within the `leeway`.
    pub fn try_out(&mut self, deeds: &[Deed], penalties: &Penalties, leeway: Leeway) -> bool {
        let old = self.route.steps.iter().map(|step| &step.deed);
        let is_same = |(old, new): &(&Deed, &Deed)| old == new;
        let shared = old.clone().zip(deeds).take_while(is_same).count();
        let shared_ending = old
            .rev()
            .zip(deeds.iter().rev())
            .take_while(is_same)
            .count();
        self.budget
            .charge_parts(CHANGE_CHARGE + deeds.len() as u64 / 32);
        if shared == deeds.len() && shared == self.route.steps.len() && shared > 0 {
            return false;
        }

        let mut position = self.position_after(shared);
        let trial = Trial {
            deeds: &deeds[shared..],
            rejoins_after: deeds.len() - shared_ending,
            penalties,
            leeway,
        };
        let is_kept = self.play(&mut position, &trial) && trial.accepts(&position, &self.route.end);
        self.charge(&mut position);
        if is_kept {
            self.checkpoints.truncate(1 + shared / self.stride);
            self.route.steps.truncate(shared);
            self.route.steps.append(&mut self.new_steps);
            self.route.end = position;
        }
        is_kept
    }

    /// `route`, in terms of the real map.
    pub fn legs(&mut self, route: &Route<'a>) -> Vec<Leg> {
        let mut position = Position::new(route.end.model, Some(Vec::new()));
        for step in &route.steps {
            self.repeat(&mut position, step);
        }
        self.charge(&mut position);
        position.legs.unwrap_or_default()
    }

    fn position_after(&mut self, steps: usize) -> Position<'a> {
        let checkpoint = (steps / self.stride).min(self.checkpoints.len() - 1);
        let mut position = self.checkpoints[checkpoint].clone();
        position.work = position.nodes.len() as u64 / 32;
        while position.turn < steps {
            let step = self.route.steps[position.turn];
            self.repeat(&mut position, &step);
            if position.turn == self.checkpoints.len() * self.stride {
                self.checkpoints.push(position.clone());
            }
        }
        position
    }

    fn repeat(&mut self, position: &mut Position<'a>, step: &Step) {
        let plan = position.plan(step.deed, &mut self.fights);
        position.carry_out(&plan.unwrap_or(position.plain_plan(step.deed)));
        position.debts = step.after.debts;
    }

    /// Gives `false` as soon as the trial is seen to fail.
    fn play(&mut self, position: &mut Position<'a>, trial: &Trial) -> bool {
        let is_lost = self.route.end.debts.faults > 0;
        let mut agenda = Agenda::new(trial.deeds);
        let mut last_resorts = is_lost.then(|| Agenda::new(&self.last_resorts));
        self.new_steps.clear();
        while !position.has_left {
            if position.work > WORK_BETWEEN_CHARGES {
                self.charge(position);
                if self.budget.is_spent() {
                    return false;
                }
            }
            let fights = &mut self.fights;
            let listed = agenda.next(position, fights, |_| true);
            let plan = listed.or_else(|| match &mut last_resorts {
                None => agenda.force(Hitch::NoKey, position, fights),
                Some(last_resorts) => {
                    let last = self.new_steps.last().map(|step| step.deed);
                    improvise(last_resorts, last, position, fights)
                }
            });
            let Some(plan) = plan else {
                if is_lost {
                    position.debts.faults += faults_of_stranding(position);
                }
                return is_lost;
            };
            let step = take_step(position, &plan);
            self.new_steps.push(step);
            if !is_lost && trial.has_fallen_behind(position.turn, &step.after, &self.route) {
                return false;
            }
        }
        true
    }

    fn charge(&self, position: &mut Position) {
        self.budget.charge_parts(position.work / WORK_PER_PART);
        position.work = 0;
    }
}

/// A list of deeds that may replace the route, and what it is judged by.
struct Trial<'t> {
    /// From where it parts from the route.
    deeds: &'t [Deed],
    /// After this turn, it lists the same deeds as the route.
    rejoins_after: usize,
    penalties: &'t Penalties,
    leeway: Leeway,
}

impl Trial<'_> {
    /// Whether it is back on the `route`, and too much the worse for having left it.
    fn has_fallen_behind(&self, turn: usize, new: &Standing, route: &Route) -> bool {
        let Some(Step { after: old, .. }) = route.steps.get(turn - 1) else {
            return false;
        };
        let is_back = turn > self.rejoins_after && new.hash == old.hash && new.mana <= old.mana;
        let score = |standing| self.penalties.score_so_far(standing);
        is_back && score(new) + self.leeway.health < score(old)
    }

    /// While there are faults, nothing else counts.
    fn accepts(&self, new: &Position, old: &Position) -> bool {
        let score = |position| self.penalties.score(&Standing::of(position));
        match old.debts.faults {
            0 => score(new) + self.leeway.health >= score(old),
            faults => new.debts.faults <= faults.saturating_add(self.leeway.faults),
        }
    }
}

fn take_step(position: &mut Position, plan: &Plan) -> Step {
    let node = &position.model.nodes[plan.deed.node];
    let cause = position.opener_of(plan.from);
    let finds = position.finds;
    position.carry_out(plan);
    let only_opens_a_way = match &node.kind {
        Kind::Door(_) => true,
        Kind::Contest => node.treasure.is_none() && !node.is_boss,
        Kind::Enemy(foe) => node.treasure.is_none() && !node.is_boss && foe.gates.is_empty(),
        _ => false,
    };
    Step {
        deed: plan.deed,
        cause,
        pays: !only_opens_a_way || position.finds > finds,
        after: Standing::of(position),
    }
}

/// Anything that gets him further. He puts off what cannot be taken back, and what takes back his `last` deed.
fn improvise<'a>(
    deeds: &mut Agenda,
    last: Option<Deed>,
    position: &mut Position<'a>,
    fights: &mut Fights,
) -> Option<Plan<'a>> {
    let is_harmless = |plan: &Plan| Some(plan.deed) != last && !plan.trip.takes_a_slope();
    deeds
        .next(position, fights, is_harmless)
        .or_else(|| deeds.force(Hitch::NoKey, position, fights))
        .or_else(|| deeds.next(position, fights, |_| true))
        .or_else(|| {
            let plan = deeds.force(Hitch::TooWeak, position, fights)?;
            position.debts.faults += FORCED_FIGHT;
            Some(plan)
        })
}

fn faults_of_stranding(position: &Position) -> u32 {
    let nodes = position.model.nodes.iter().zip(&position.nodes);
    let reached = nodes.filter(|(_, state)| state.reached_in.is_some());
    let nearest = reached.filter_map(|(node, _)| node.hops_to_go).min();
    STRANDING + nearest.unwrap_or(0) + FORCED_FIGHT * position.bosses
}
