//! Simulated annealing on the order of deeds.

use super::ascent::{Ascent, Finish, Tolerance};
use super::chart::chart;
use super::model::Model;
use super::moves::Played;
use super::order::{Changer, Order};
use crate::content::moves::Word;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Outcome;
use crate::rules::dice::Dice;
use crate::rules::points::Points;
use crate::solver::budget::Budget;

/// The changes tried in the first round, for each deed.
const FIRST_ROUND: usize = 20;
const LONGEST_ROUND: usize = 2_000;
const SEED: u64 = 1;
const FIRST_HEAT: f64 = 1.0;
const FIRST_INTEREST: f64 = 1.5;
const COOLING: f64 = 0.94;
const INTEREST_GROWTH: f64 = 1.02;
const LOAN_MARGIN: f64 = 6.0;
/// A round cools in this many steps.
const COOLINGS: u32 = 50;
/// While there are faults only they count, and this is the heat.
const FAULT_HEAT: f64 = 0.6;

/// Moves that win from `start`, if it finds some before the `budget` is spent.
pub fn find_win(start: &Adventure, budget: &Budget) -> Option<Vec<Word>> {
    let start = Played::begin(start);
    match start.crawl().outcome() {
        Outcome::Won => return Some(start.moves),
        Outcome::Dead => return None,
        Outcome::Playing => {}
    }
    let model = chart(start.crawl(), budget)?;
    let mut climber = Climber::new(&start, &model, Goal::AnyWin, budget);
    let order = Order::guess(&model, &mut climber.dice);
    climber.climb(order).map(|win| win.moves)
}

/// The best finish that the whole `budget` finds, which is `known_win` if it finds none better.
pub fn improve(start: &Adventure, known_win: &[Word], budget: &Budget) -> Vec<Word> {
    let start = Played::begin(start);
    let is_playing = start.crawl().outcome() == Outcome::Playing;
    let Some(model) = is_playing.then(|| chart(start.crawl(), budget)).flatten() else {
        return known_win.to_vec();
    };
    let mut known = start.clone();
    let deeds = known.retrace(known_win, &model, budget);
    let mut climber = Climber::new(&start, &model, Goal::MostHealth, budget);
    let order = Order::guess(&model, &mut climber.dice).starting_with(&deeds);
    match climber.climb(order) {
        Some(win) if win.worth() > known.worth() => win.moves,
        _ => known_win.to_vec(),
    }
}

/// When the climbing stops.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Goal {
    AnyWin,
    MostHealth,
}

/// An order, and how it plays.
#[derive(Clone)]
struct Attempt {
    order: Order,
    finish: Finish,
}

/// How a change is judged, at one moment of a round.
#[derive(Clone, Copy)]
struct Climate {
    /// The loss of health that is often put up with.
    heat: f64,
    /// What each point of borrowed health counts for.
    interest: f64,
}

impl Climate {
    fn score(self, finish: Finish) -> f64 {
        finish.health.approximate() - self.interest * finish.loan.approximate()
    }
}

/// One search.
struct Climber<'a> {
    start: &'a Played,
    model: &'a Model<'a>,
    goal: Goal,
    budget: &'a Budget,
    dice: Dice,
    ascent: Ascent<'a>,
    changer: Changer<'a>,
    /// See [`Model::health_per_fight`].
    scale: f64,
    /// A win on the model that beats `best`, and has not been replayed.
    promising: Option<Attempt>,
    best: Option<Played>,
    /// What the model made of `best`.
    health_to_beat: Points,
}

impl<'a> Climber<'a> {
    fn new(start: &'a Played, model: &'a Model<'a>, goal: Goal, budget: &'a Budget) -> Self {
        let mut dice = Dice::new(SEED);
        Self {
            start,
            model,
            goal,
            budget,
            ascent: Ascent::new(model, budget),
            changer: Changer::new(model, &mut dice),
            dice,
            scale: model.health_per_fight(),
            promising: None,
            best: None,
            health_to_beat: Points::ZERO,
        }
    }

    /// Each round is longer than the one before, and heats up again what that one left.
    fn climb(mut self, order: Order) -> Option<Played> {
        let finish = self.ascent.play(&order.deeds, Tolerance::ANY)?;
        let mut now = Attempt {
            order: order.clone(),
            finish,
        };
        now.order.settle(&order, &self.ascent);
        self.take_note(&order, finish);
        let mut changes = FIRST_ROUND * self.model.deeds.len();
        while !self.is_over() {
            self.round(&mut now, changes);
            changes = (changes + changes / 2).min(LONGEST_ROUND * self.model.deeds.len());
        }
        self.best
    }

    fn is_over(&self) -> bool {
        self.budget.is_spent() || (self.goal == Goal::AnyWin && self.best.is_some())
    }

    fn round(&mut self, now: &mut Attempt, changes: usize) {
        let mut changed = now.order.clone();
        let mut climate = Climate {
            heat: self.scale * FIRST_HEAT,
            interest: FIRST_INTEREST,
        };
        for _ in 0..COOLINGS {
            for _ in 0..changes.div_ceil(COOLINGS as usize) {
                if self.is_over() {
                    return;
                }
                changed.deeds.clone_from(&now.order.deeds);
                changed.used = now.order.used;
                self.changer.change(&mut changed, &mut self.dice);
                self.try_out(&changed, now, climate);
            }
            self.replay_the_promising();
            climate.heat *= COOLING;
            climate.interest *= INTEREST_GROWTH;
        }
    }

    /// Makes `changed` the attempt of `now`, if it is better or not much worse.
    fn try_out(&mut self, changed: &Order, now: &mut Attempt, climate: Climate) {
        let luck = -(f64::from(self.dice.roll(u32::MAX)) / f64::from(u32::MAX)).ln();
        let slack = luck * climate.heat;
        let tolerance = match now.finish.faults {
            0 => Tolerance {
                faults: 0,
                loan: now.finish.loan + Points::from(slack + LOAN_MARGIN * self.scale),
            },
            faults => Tolerance {
                faults: faults + (luck * FAULT_HEAT) as u32,
                ..Tolerance::ANY
            },
        };
        let Some(finish) = self.ascent.play(&changed.deeds, tolerance) else {
            return;
        };
        let is_bearable = climate.score(finish) + slack >= climate.score(now.finish);
        if is_bearable || now.finish.faults > 0 {
            now.order.settle(changed, &self.ascent);
            now.finish = finish;
        }
        self.take_note(changed, finish);
    }

    fn take_note(&mut self, order: &Order, finish: Finish) {
        let to_beat = match &self.promising {
            Some(attempt) => attempt.finish.health,
            None => self.health_to_beat,
        };
        if finish.faults == 0 && finish.loan.is_zero() && finish.health > to_beat {
            let order = order.clone();
            self.promising = Some(Attempt { order, finish });
            if self.goal == Goal::AnyWin || self.best.is_none() {
                self.replay_the_promising();
            }
        }
    }

    fn replay_the_promising(&mut self) {
        let Some(Attempt { order, finish }) = self.promising.take() else {
            return;
        };
        let route = self.ascent.route(&order.deeds);
        let Some(win) = route.and_then(|route| self.start.clone().follow(&route, self.budget))
        else {
            return;
        };
        if win.worth() > self.best.as_ref().and_then(Played::worth) {
            self.health_to_beat = finish.health.min(win.crawl().hero().health());
            self.best = Some(win);
        }
    }
}
