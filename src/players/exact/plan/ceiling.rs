//! The most that the rival can still be hurt, were every blow to land at its best.

use super::moment::{HERO, Moment, Pairing, RIVAL};
use crate::rules::duel::{Action, Effect, Line, Mark, MarkKind, ROUND_LIMIT};
use crate::rules::player::Player;
use crate::rules::points::Points;

/// An upper bound. A mark is credited, as it is given, with all that it could ever add.
pub struct Ceiling {
    /// The largest share of his damage that any attack of the hero's has.
    best_percent: u32,
    /// Of the two together: a rival can poison himself.
    harm_a_round: Points,
}

impl Ceiling {
    pub fn of(pairing: Pairing, start: &Moment) -> Self {
        let [ours, theirs] = pairing.classes;
        let effects = ours.actions.iter().flat_map(|action| &action.effects);
        let percents = effects.filter_map(|effect| match effect {
            Effect::Attack { percents, .. } => percents.iter().copied().max(),
            _ => None,
        });
        let mut ceiling = Self {
            best_percent: percents.max().unwrap_or(0),
            harm_a_round: Points::ZERO,
        };
        let bare = start.line.without_marks();
        let harms: Vec<Points> = ours
            .actions
            .iter()
            .map(|it| ceiling.harm(&bare, HERO, it))
            .collect();
        // By the energy that is spent.
        let mut best = vec![Points::ZERO];
        for energy in 1..=ours.energy {
            let with = |(action, &harm): (&Action, &Points)| {
                Some(best[energy.checked_sub(action.cost)? as usize] + harm)
            };
            let most = ours.actions.iter().zip(&harms).filter_map(with).max();
            best.push(most.unwrap_or_default());
        }
        let his_own = pairing.terms.routine.iter().map(|plan| {
            plan.iter()
                .map(|&action| ceiling.harm(&bare, RIVAL, &theirs.actions[action]))
                .sum()
        });
        let his_own: Points = his_own.max().unwrap_or_default();
        ceiling.harm_a_round = best[ours.energy as usize] + his_own;
        ceiling
    }

    /// `moment` is the start of a round, when there is nothing to undo.
    pub fn rules_out_a_win(&self, moment: &Moment) -> bool {
        let marks = Player::BOTH.into_iter().flat_map(|bearer| {
            let marks = moment.line.fighters[bearer].marks();
            marks.map(move |&mark| self.harm_of_mark(bearer, mark))
        });
        let rounds_left = ROUND_LIMIT + 1 - moment.round;
        marks.sum::<Points>() + self.harm_a_round * rounds_left < moment.health(RIVAL)
    }

    fn harm(&self, bare: &Line, by: Player, action: &Action) -> Points {
        let harm = |effect: &Effect| match *effect {
            Effect::Attack {
                ref percents,
                piercing,
            } if by == HERO => {
                let at = |distance| bare.damage(by, percents, piercing, distance);
                let hardest = (1..=percents.len() as u32).filter_map(at).max();
                // A blow is rounded down, and a boost may make good what that took off.
                hardest.map_or(Points::ZERO, |damage| damage + 1.into())
            }
            Effect::Mark { whom, mark, .. } => self.harm_of_mark(whom.of(by), mark),
            _ => Points::ZERO,
        };
        action.effects.iter().map(harm).sum()
    }

    fn harm_of_mark(&self, bearer: Player, mark: Mark) -> Points {
        let each = match (bearer, mark.kind) {
            (RIVAL, MarkKind::Poison | MarkKind::DefenceDown) => mark.amount,
            (HERO, MarkKind::DamageUp) => {
                mark.amount.share(self.best_percent, 100) + Points::from_hundredths(1)
            }
            _ => Points::ZERO,
        };
        each * mark.times
    }
}
