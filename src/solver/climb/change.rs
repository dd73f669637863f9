//! The small changes that are tried on a route.
//!
//! Most of them work on errands. An errand is a deed with the doors and enemies that are only in its way.

use super::detour::{Detour, Scout};
use super::draft::Draft;
use super::model::{Act, Deed, Kind, Model, NodeId};
use super::route::Route;
use crate::rules::dice::Dice;

const LONGEST_RUN: usize = 8;
/// The chance that a change comes with another.
const PERCENT_COMBINED: u32 = 20;
/// How often a draw is repeated before it makes do with what comes.
const DRAWS: usize = 8;

/// A kind of change.
#[derive(Clone, Copy)]
enum Change {
    /// Moves a few steps in a row.
    Shift,
    Advance,
    Postpone,
    Drop,
    Fetch,
    /// Drops one errand and fetches another, which may need the same key.
    Trade,
    /// Goes round a door or an enemy.
    Avoid,
    /// Buys another ware, or fights another way.
    Vary,
}

/// Each with how likely it is.
const CHANGES: [(Change, usize); 8] = [
    (Change::Shift, 3),
    (Change::Advance, 4),
    (Change::Postpone, 4),
    (Change::Drop, 1),
    (Change::Fetch, 2),
    (Change::Trade, 3),
    (Change::Avoid, 2),
    (Change::Vary, 1),
];

/// Makes the changes.
pub struct Changer<'a> {
    model: &'a Model<'a>,
    dice: Dice,
    /// Each as many times as it is likely.
    changes: Vec<Change>,
    scout: Scout<'a>,
    draft: Draft,
}

impl<'a> Changer<'a> {
    pub fn new(model: &'a Model<'a>, dice: Dice) -> Self {
        let changes = CHANGES
            .into_iter()
            .flat_map(|(change, weight)| std::iter::repeat_n(change, weight));
        Self {
            model,
            dice,
            changes: changes.collect(),
            scout: Scout::new(model),
            draft: Draft::default(),
        }
    }

    /// The deeds of `route`, a little changed.
    pub fn change(&mut self, route: &Route) -> &[Deed] {
        self.draft.begin(route);
        while !route.steps.is_empty() {
            self.change_once(route);
            if !self.dice.percent(PERCENT_COMBINED) {
                break;
            }
        }
        self.draft.edited(route)
    }

    fn change_once(&mut self, route: &Route) {
        let end = route.steps.len();
        let step = self.dice.index(end);
        let distance = self.distance(end);
        let earlier = step.saturating_sub(distance);
        let later = |after: usize| (after + distance).min(end - 1);
        match self.changes[self.dice.index(self.changes.len())] {
            Change::Shift => {
                let run = step..end.min(step + 1 + self.dice.index(LONGEST_RUN));
                let place = if self.dice.percent(50) {
                    earlier
                } else {
                    later(run.end)
                };
                for step in run {
                    self.draft.shift(route, step, place);
                }
            }
            Change::Advance => self.advance(route, Some(step), earlier),
            Change::Postpone => {
                let place = later(step + 1);
                for step in errand(route, step, place) {
                    self.draft.shift(route, step, place);
                }
            }
            Change::Drop => self.drop_errand(route),
            Change::Fetch => self.fetch_something(route),
            Change::Trade => {
                self.drop_errand(route);
                self.fetch_something(route);
            }
            Change::Avoid => _ = self.avoid(route, step),
            Change::Vary => self.vary(route),
        }
    }

    /// As likely to be up to 2 as from 2 to 4, and so on.
    fn distance(&mut self, most: usize) -> usize {
        let reach = 2 << self.dice.index(most.ilog2() as usize + 1);
        1 + self.dice.index(reach)
    }

    /// A place below `end`, and if it can soon find one, one that `suits`.
    fn draw(&mut self, end: usize, suits: impl Fn(usize) -> bool) -> usize {
        let mut drawn = self.dice.index(end);
        for _ in 1..DRAWS {
            if suits(drawn) {
                break;
            }
            drawn = self.dice.index(end);
        }
        drawn
    }

    /// Brings `step` forward to `place`, with the steps that open the way to it.
    fn advance(&mut self, route: &Route, step: Option<usize>, place: usize) {
        let chain = route.chain(step).take_while(|&step| step >= place);
        let chain: Vec<usize> = chain.collect();
        for step in chain.into_iter().rev() {
            self.draft.shift(route, step, place);
        }
    }

    /// It prefers one that few other steps depend on.
    fn drop_errand(&mut self, route: &Route) {
        let steps = &route.steps;
        let mut dependants = vec![0; steps.len()];
        for (place, step) in steps.iter().enumerate().rev() {
            if let Some(cause) = step.cause {
                dependants[cause] += 1 + dependants[place];
            }
        }
        let step = self.draw(steps.len(), |step| dependants[step] <= LONGEST_RUN);
        for step in errand(route, step, steps.len()) {
            self.draft.strike_out(step);
        }
        // Two pulls of a lever may only undo each other.
        let again = (step + 1..steps.len()).find(|&later| steps[later].deed == steps[step].deed);
        if let Some(again) = again
            && self.dice.percent(50)
        {
            self.draft.strike_out(again);
        }
    }

    /// Adds an errand for something that the route leaves undone, most often soon after it could be run.
    fn fetch_something(&mut self, route: &Route) {
        let model = self.model;
        let is_choosy = self.dice.percent(75);
        let wanted = self.draw(model.deeds.len(), |deed| {
            let Deed { node, act } = model.deeds[deed];
            let is_left = !route.end.nodes[node].is_open || matches!(act, Act::Buy(_) | Act::Swap);
            let is_an_obstacle = matches!(
                model.nodes[node].kind,
                Kind::Door(_) | Kind::Enemy(_) | Kind::Contest
            );
            is_left && !(is_choosy && is_an_obstacle && model.nodes[node].treasure.is_none())
        });
        let wanted = model.deeds[wanted];
        let Some(detour) = self.detour_to(route, wanted.node) else {
            return;
        };
        let end = route.steps.len();
        let open_from = route.end.opener_of(detour.from).map_or(0, |step| step + 1);
        let place = match self.dice.index(5) {
            0 => open_from.saturating_sub(self.distance(end)),
            1 | 2 => open_from + self.distance(end) - 1,
            _ => open_from + self.dice.index(end + 1 - open_from),
        };
        self.run_errand(route, &detour, wanted, place.min(end - 1));
    }

    fn detour_to(&mut self, route: &Route, goal: NodeId) -> Option<Detour> {
        let is_reached = |node| route.reaches(node);
        self.scout.detour(goal, None, is_reached, &mut self.dice)
    }

    /// Adds `wanted` at `place`, with whatever opens the gates on the way.
    fn run_errand(&mut self, route: &Route, detour: &Detour, wanted: Deed, place: usize) {
        let model = self.model;
        let mut pull_back = None;
        for &node in &detour.through {
            match &model.nodes[node].kind {
                Kind::GuardedGate { guards } => {
                    for &guard in guards {
                        self.go_and_tackle(route, guard, place);
                    }
                }
                Kind::LeverGate(gate) => {
                    let levers = model.nodes_where(
                        |node| matches!(node.kind, Kind::Lever(lever) if lever == *gate),
                    );
                    if let Some(lever) = self.dice.pick(levers) {
                        self.go_and_tackle(route, lever, place);
                        pull_back = Some(lever);
                    }
                }
                _ => {}
            }
        }
        self.open_up(route, detour, place);
        self.add(wanted, place);
        if let Some(lever) = pull_back
            && self.dice.percent(50)
        {
            self.add(Deed::tackle(lever), place);
        }
    }

    fn go_and_tackle(&mut self, route: &Route, node: NodeId, place: usize) {
        if let Some(detour) = self.detour_to(route, node) {
            self.open_up(route, &detour, place);
            self.add(Deed::tackle(node), place);
        }
    }

    fn open_up(&mut self, route: &Route, detour: &Detour, place: usize) {
        self.advance(route, route.end.opener_of(detour.from), place);
        for &node in &detour.through {
            if let Kind::Door(_) | Kind::Enemy(_) | Kind::Contest | Kind::Pickup(_) =
                self.model.nodes[node].kind
            {
                self.add(Deed::tackle(node), place);
            }
        }
    }

    /// An enemy is fought through all its stages.
    fn add(&mut self, deed: Deed, place: usize) {
        let stages = self.model.nodes[deed.node].stages().len();
        for _ in 0..stages.max(1) {
            self.draft.add(place, deed);
        }
    }

    /// Puts another way to what lies behind `step` in its place.
    fn avoid(&mut self, route: &Route, step: usize) -> Option<()> {
        let avoided = route.steps[step].deed.node;
        let exits = self.model.nodes[avoided].exits.iter().copied();
        let is_behind_it =
            |&exit: &NodeId| !route.reaches(exit) || route.end.opener_of(exit) >= Some(step);
        let behind = exits.filter(is_behind_it);
        let goal = self.dice.pick(behind)?;
        let is_reached_without_it = |node| {
            let mut chain = route.chain(route.end.opener_of(node));
            route.reaches(node) && chain.find(|&cause| cause <= step) != Some(step)
        };
        let detour =
            self.scout
                .detour(goal, Some(avoided), is_reached_without_it, &mut self.dice)?;
        self.open_up(route, &detour, step);
        if let Kind::Door(_) | Kind::Enemy(_) | Kind::Contest = self.model.nodes[goal].kind {
            self.add(Deed::tackle(goal), step);
        }
        if self.dice.percent(50) {
            self.draft.strike_out(step);
        } else {
            for step in errand(route, step, route.steps.len()) {
                self.draft.strike_out(step);
            }
        }
        Some(())
    }

    fn vary(&mut self, route: &Route) {
        let model = self.model;
        let ways = |step: usize| model.deeds_of(route.steps[step].deed.node);
        let step = self.draw(route.steps.len(), |step| ways(step).len() > 1);
        if let Some(&other) = self.dice.pick(ways(step).iter()) {
            self.draft.strike_out(step);
            self.draft.add(step, other);
        }
    }
}

/// `step`, after the steps that nothing else needs before `until`.
fn errand(route: &Route, step: usize, until: usize) -> Vec<usize> {
    let mut errand = vec![step];
    let mut needed_by = step;
    for cause in route.chain(route.steps[step].cause) {
        let mut others = (cause + 1..until).filter(|&other| other != needed_by);
        if route.steps[cause].pays || others.any(|other| route.steps[other].cause == Some(cause)) {
            break;
        }
        errand.push(cause);
        needed_by = cause;
    }
    errand.reverse();
    errand
}
