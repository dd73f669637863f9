//! Simulated annealing on a route.

use super::agenda::everything;
use super::ascent::Ascent;
use super::change::Changer;
use super::chart::chart;
use super::model::{Deed, Model};
use super::moves::Played;
use super::penalties::Penalties;
use super::position::Leg;
use super::route::{Route, Standing};
use crate::content::moves::Word;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::Outcome;
use crate::rules::dice::Dice;
use crate::rules::points::Points;
use crate::solver::budget::Budget;

const SEED: u64 = 1;
/// The changes tried in the first round, for each deed.
const FIRST_ROUND: usize = 20;
const LONGEST_ROUND: usize = 1_000;
/// It gives up after this many of the longest rounds have found no better win.
const PATIENCE: usize = 12;
/// The changes tried on a first win.
const POLISH: usize = 3_000;
/// A round cools in this many steps, from one heat to the other. See [`Penalties::draw_leeway`].
const COOLINGS: usize = 100;
const HOT: f64 = 0.5;
const COLD: f64 = 0.05;
/// A replay costs as much as hundreds of changes, so only the best of several wins gets one.
const CHANGES_PER_REPLAY: usize = 3_000;

/// In states, on top of the climb's own budget.
const LAST_REPLAY_BUDGET: u64 = 150_000;

/// Moves that win from `start`, if it finds some before the `budget` is spent.
pub fn find_win(start: &Adventure, budget: &Budget) -> Option<Vec<Word>> {
    let start = Played::begin(start);
    match start.crawl().outcome() {
        Outcome::Won => return Some(start.moves),
        Outcome::Dead => return None,
        Outcome::Playing => {}
    }
    let model = chart(&start.adventure, budget)?;
    let mut climber = Climber::new(&start, &model, budget);
    climber.climb(&[], Points::from_hundredths(1));
    if climber.best.is_some() {
        // The first win is full of needless fights.
        climber.round(POLISH, COLD, model.most_health());
    }
    climber.into_win().map(|win| win.moves)
}

/// The best finish that the `budget` finds, which is `known_win` if it finds none better.
pub fn improve(start: &Adventure, known_win: &[Word], budget: &Budget) -> Vec<Word> {
    let start = Played::begin(start);
    if start.crawl().outcome() != Outcome::Playing {
        return known_win.to_vec();
    }
    let Some(model) = chart(&start.adventure, budget) else {
        return known_win.to_vec();
    };
    let mut known = start.clone();
    let deeds = known.retrace(known_win, &model, budget);
    let mut climber = Climber::new(&start, &model, budget);
    climber.climb(&deeds, model.most_health());
    match climber.into_win() {
        Some(win) if win.finish() > known.finish() => win.moves,
        _ => known_win.to_vec(),
    }
}

/// One search.
struct Climber<'a> {
    start: &'a Played,
    model: &'a Model<'a>,
    budget: &'a Budget,
    dice: Dice,
    ascent: Ascent<'a>,
    changer: Changer<'a>,
    penalties: Penalties,
    /// A win on the model that beats `best`, and has not been replayed.
    promising: Option<Route<'a>>,
    best: Option<Played>,
    /// The route of `best`.
    best_legs: Vec<Leg>,
    /// What the model makes of `promising`, or else of `best`.
    health_to_beat: Points,
}

impl<'a> Climber<'a> {
    fn new(start: &'a Played, model: &'a Model<'a>, budget: &'a Budget) -> Self {
        let mut dice = Dice::new(SEED);
        Self {
            start,
            model,
            budget,
            ascent: Ascent::new(model, everything(model, &mut dice), budget),
            changer: Changer::new(model, Dice::new(dice.seed())),
            dice,
            penalties: Penalties::new(model.health_per_fight()),
            promising: None,
            best: None,
            best_legs: Vec::new(),
            health_to_beat: Points::ZERO,
        }
    }

    /// From the `first` deeds, until it has a win with `enough` health.
    /// Each round is longer than the one before, and heats up again what that one left.
    fn climb(&mut self, first: &[Deed], enough: Points) {
        let leeway = self.penalties.draw_leeway(HOT, &mut self.dice);
        self.ascent.try_out(first, &self.penalties, leeway);
        self.note_any_win();
        let deeds = self.model.deeds.len();
        let longest = deeds * LONGEST_ROUND.min(deeds * FIRST_ROUND);
        let mut changes = deeds * FIRST_ROUND;
        let mut patience = PATIENCE;
        while patience > 0 && !self.is_over(enough) {
            let before = self.health_to_beat;
            self.round(changes, HOT, enough);
            if self.health_to_beat > before {
                patience = PATIENCE;
            } else if changes == longest {
                patience -= 1;
            }
            changes = (changes + changes / 2).min(longest);
        }
    }

    /// The best win, with its contests played as `auto` really plays them.
    fn into_win(self) -> Option<Played> {
        let best = self.best?;
        if !best.is_rough {
            return Some(best);
        }
        let budget = self.budget.afresh(LAST_REPLAY_BUDGET);
        self.start.clone().follow(&self.best_legs, &budget)
    }

    fn is_over(&self, enough: Points) -> bool {
        self.budget.is_spent() || (self.promising.is_none() && self.health_to_beat >= enough)
    }

    fn round(&mut self, changes: usize, first_heat: f64, enough: Points) {
        let coolings_per_replay = (CHANGES_PER_REPLAY * COOLINGS).div_ceil(changes);
        for cooling in 1..=COOLINGS {
            let heat = first_heat * libm::pow(COLD / first_heat, cooling as f64 / COOLINGS as f64);
            for _ in 0..changes.div_ceil(COOLINGS) {
                if self.is_over(enough) {
                    return;
                }
                let leeway = self.penalties.draw_leeway(heat, &mut self.dice);
                let deeds = self.changer.change(&self.ascent.route);
                if self.ascent.try_out(deeds, &self.penalties, leeway) {
                    self.note_any_win();
                }
            }
            if self.ascent.route.end.debts.faults > 0 {
                // Or he would blunder into the same dead end each time.
                self.ascent.last_resorts = everything(self.model, &mut self.dice);
            }
            self.penalties.adjust(&Standing::of(&self.ascent.route.end));
            if self.best.is_none() || cooling % coolings_per_replay == 0 || cooling == COOLINGS {
                self.replay_the_promising();
            }
        }
    }

    fn note_any_win(&mut self) {
        let route = &self.ascent.route;
        if let Some(health) = route.winning_health()
            && health > self.health_to_beat
        {
            self.health_to_beat = health;
            self.promising = Some(route.clone());
        }
    }

    fn replay_the_promising(&mut self) {
        let Some(route) = self.promising.take() else {
            return;
        };
        let legs = self.ascent.legs(&route);
        let hasty = Played {
            is_hasty: true,
            ..self.start.clone()
        };
        let win = hasty.follow(&legs, self.budget);
        if win.as_ref().and_then(Played::finish) > self.best.as_ref().and_then(Played::finish) {
            self.best = win;
            self.best_legs = legs;
        }
        let best = self.best.as_ref();
        self.health_to_beat = best.map_or(Points::ZERO, |best| best.crawl().hero().health());
    }
}
