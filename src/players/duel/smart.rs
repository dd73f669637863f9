//! The duellist who drafts plans for both sides, keeps the promising ones, and picks among his own
//! as a mixed strategy would, so that there is no one answer to learn.

use super::draft::Drafter;
use super::effort::{Effort, condensed};
use super::expectation::{Expectation, misses};
use super::planning::{strength, weighted};
use crate::rules::dice::Dice;
use crate::rules::duel::{Plan, View};
use crate::rules::player::{Ending, Player};

const MIXING_STEPS: usize = 60;
/// Wounds dealt count for a little more than wounds taken, or nobody would close in.
const BOLDNESS: f64 = 1.3;
/// And for so much more each round, since a duel that drags on is drawn.
const IMPATIENCE: f64 = 0.06;
/// In health.
const WORTH_OF_A_WIN: f64 = 60.0;

pub fn plan(view: View, dice: &mut Dice) -> Plan {
    let line = condensed(view.line);
    let view = View {
        line: &line,
        ..view
    };
    let thinker = Thinker {
        view,
        effort: Effort::for_classes(view.classes),
        drafters: Player::BOTH.map(|player| Drafter::new(view, player)),
        expected: Expectation::of(view),
    };
    thinker.choose(dice)
}

/// All that one decision goes by.
struct Thinker<'a> {
    view: View<'a>,
    effort: Effort,
    drafters: [Drafter<'a>; 2],
    expected: Expectation,
}

impl Thinker<'_> {
    fn choose(&self, dice: &mut Dice) -> Plan {
        let Effort { trials, kept, .. } = self.effort;
        let mine = self.drafts(self.view.me, dice);
        let theirs = self.drafts(self.view.me.other(), dice);

        let theirs = best_of(theirs, kept, |their_plan| {
            let scores = mine
                .iter()
                .take(trials)
                .map(|my_plan| self.score(my_plan, their_plan));
            -scores.sum::<f64>()
        });
        let first_few = &theirs[..theirs.len().min(trials)];
        let mut mine = best_of(mine, kept, |my_plan| {
            self.payoffs(my_plan, first_few).iter().sum()
        });
        if self.expected.trust > 0.0 {
            mine.push(self.answer_to_the_habit(&mine[0], dice));
        }
        for my_plan in &mut mine {
            self.drop_long_shots(my_plan, first_few);
        }

        let table: Vec<Vec<f64>> = mine
            .iter()
            .map(|my_plan| self.payoffs(my_plan, &theirs))
            .collect();
        let chosen = weighted(mixed_strategy(&table).into_iter(), dice).unwrap_or(0);
        mine.swap_remove(chosen)
    }

    /// No two alike.
    fn drafts(&self, by: Player, dice: &mut Dice) -> Vec<Plan> {
        let mut plans = Vec::new();
        for _ in 0..self.effort.drafts {
            let plan = self.drafters[by].draft(Plan::new(), dice);
            if !plans.contains(&plan) {
                plans.push(plan);
            }
        }
        plans
    }

    /// Betters `start`, one small change at a time.
    fn answer_to_the_habit(&self, start: &Plan, dice: &mut Dice) -> Plan {
        let mut best = start.clone();
        let mut best_score = self.against_the_habit(start);
        let tries = self.effort.changes as f64 * self.expected.trust;
        for _ in 0..tries as usize {
            let changed = self.drafters[self.view.me].vary(&best, dice);
            let score = self.against_the_habit(&changed);
            if score > best_score {
                best = changed;
                best_score = score;
            }
        }
        best
    }

    /// Takes out what can hit him neither where he stands, nor anywhere that there is reason to
    /// expect him. His `likely` plans are a reason only if he has been coming forwards.
    fn drop_long_shots(&self, plan: &mut Plan, likely: &[Plan]) {
        let mut credible: Vec<&[usize]> = Vec::new();
        if self.view.their_plan.is_none() {
            credible.push(&[]);
        }
        credible.extend(self.expected.habits.iter().map(Vec::as_slice));
        if self.expected.is_coming {
            credible.extend(likely.iter().map(Vec::as_slice));
        }
        let first_long_shot = |plan: &Plan| {
            let mut wasted: Vec<usize> = (0..plan.len()).collect();
            for theirs in &credible {
                let missed = misses(self.view, plan, theirs);
                wasted.retain(|&place| missed[place]);
                wasted.first()?;
            }
            wasted.first().copied()
        };
        // One at a time, since each changes when the rest are played.
        while let Some(place) = first_long_shot(plan) {
            plan.remove(place);
        }
    }

    /// How `my_plan` does against each of `theirs`. One who always does the same is punished for it.
    fn payoffs(&self, my_plan: &Plan, theirs: &[Plan]) -> Vec<f64> {
        let trust = self.expected.trust;
        let if_repeated = trust * self.against_the_habit(my_plan);
        let payoff =
            |their_plan: &Plan| (1.0 - trust) * self.score(my_plan, their_plan) + if_repeated;
        theirs.iter().map(payoff).collect()
    }

    fn against_the_habit(&self, my_plan: &Plan) -> f64 {
        let habits = &self.expected.habits;
        let scores = habits.iter().map(|habit| self.score(my_plan, habit));
        scores.sum::<f64>() / habits.len() as f64
    }

    /// How good the line would be for him, after a round of these two.
    fn score(&self, my_plan: &[usize], their_plan: &[usize]) -> f64 {
        let me = self.view.me;
        let line = self.view.imagine(my_plan, their_plan);
        let worth = |player: Player| match line.ending() {
            None => strength(&line.fighters[player]),
            Some(Ending::Won(winner)) if winner == player => {
                line.fighters[player].health.now().approximate() + WORTH_OF_A_WIN
            }
            Some(_) => 0.0,
        };
        let place = |player: Player| match line.ending() {
            None => self.drafters[player]
                .prospects
                .worth_of(line.distance() as i32),
            Some(_) => 0.0,
        };
        let boldness = BOLDNESS + IMPATIENCE * f64::from(self.view.round - 1);
        // One who keeps to a habit makes no use of a good place.
        let their_place = (1.0 - self.expected.trust) * place(me.other());
        worth(me) + boldness * (place(me) - worth(me.other())) - their_place
    }
}

/// The best first.
fn best_of(plans: Vec<Plan>, kept: usize, score: impl Fn(&Plan) -> f64) -> Vec<Plan> {
    let mut scored: Vec<(f64, Plan)> = plans.into_iter().map(|plan| (score(&plan), plan)).collect();
    scored.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    scored
        .into_iter()
        .take(kept)
        .map(|(_, plan)| plan)
        .collect()
}

/// Fictitious play: each side keeps answering the other's past choices. Gives how often each row was the answer.
fn mixed_strategy(payoffs: &[Vec<f64>]) -> Vec<f64> {
    let mut row_totals: Vec<f64> = payoffs.iter().map(|row| row.iter().sum()).collect();
    let mut column_totals = vec![0.0; payoffs[0].len()];
    let mut picks = vec![0.0; payoffs.len()];
    for _ in 0..MIXING_STEPS {
        let best_row = place_of_greatest(&row_totals);
        picks[best_row] += 1.0;
        for (total, payoff) in column_totals.iter_mut().zip(&payoffs[best_row]) {
            *total -= payoff;
        }
        let best_column = place_of_greatest(&column_totals);
        for (total, row) in row_totals.iter_mut().zip(payoffs) {
            *total += row[best_column];
        }
    }
    picks
}

fn place_of_greatest(totals: &[f64]) -> usize {
    (0..totals.len())
        .max_by(|&a, &b| totals[a].total_cmp(&totals[b]))
        .unwrap_or(0)
}
