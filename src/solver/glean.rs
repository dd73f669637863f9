//! Going back for gear before the gateway, as it goes on to the next level. It proves nothing.

use super::budget::Budget;
use super::errands::{Deed, Errand, Outlook};
use super::retrace::played;
use super::solution::Solution;
use crate::content::moves::Word;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Hero, Outcome, Price, Tile};
use crate::rules::points::Points;

/// `win`, with whatever gear he can still fetch by the cheapest errands and leave with.
pub fn glean(start: &Adventure, win: &Solution, budget: &Budget) -> Solution {
    let mut best = win.clone();
    let Some((_, before_the_gateway)) = win.moves.split_last() else {
        return best;
    };
    let mut moves = before_the_gateway.to_vec();
    let mut state = played(start, &moves);
    let mut gear = Gear::of(state.crawl().hero());
    while state.crawl().outcome() == Outcome::Playing && !budget.is_spent() {
        let errands = Outlook::of(&state, budget).errands;
        let now = Gear::of(state.crawl().hero());
        if now.is_better_than(gear)
            && let Some(leave) = errands.iter().find(|errand| errand.deed == Deed::Leave)
            && let Some(solution) = Solution::from_moves(start, then(&moves, leave, &state))
        {
            best = solution;
            gear = now;
        }
        let useful = errands
            .iter()
            .filter(|errand| may_lead_to_gear(errand, &state));
        let Some(errand) = useful.min_by_key(|errand| (errand.price, errand.deed)) else {
            break;
        };
        moves = then(&moves, errand, &state);
        match errand.run(&state, budget) {
            Some(after) => state = after,
            None => break,
        }
    }
    best
}

fn then(moves: &[Word], errand: &Errand, state: &Adventure) -> Vec<Word> {
    let more = errand.commands(state.crawl()).into_iter().map(Word::Crawl);
    moves.iter().copied().chain(more).collect()
}

/// Each of these uses something up, so he cannot go round for ever.
fn may_lead_to_gear(errand: &Errand, state: &Adventure) -> bool {
    let is_survived = matches!(errand.price, Price::Health(_));
    is_survived
        && match errand.deed {
            Deed::Take => matches!(state.crawl().tile(errand.target), Tile::Pickup(_)),
            Deed::Unlock | Deed::Buy(_) | Deed::WalkIn | Deed::Cast => true,
            Deed::Leave | Deed::Pull | Deed::Swap | Deed::Challenge => false,
        }
}

/// The numbers that go through a gateway.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Gear([Points; 5]);

impl Gear {
    fn of(hero: &Hero) -> Self {
        let fighter = &hero.fighter;
        let weapon = fighter.weapon.as_ref().map(|weapon| weapon.damage);
        let spell = fighter.spell.as_ref().map(|spell| spell.damage);
        Self([
            weapon.unwrap_or_default(),
            spell.unwrap_or_default(),
            fighter.armour,
            fighter.ward,
            fighter.health.full(),
        ])
    }

    fn is_better_than(self, other: Self) -> bool {
        self != other && self.0.iter().zip(other.0).all(|(&mine, its)| mine >= its)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Pack, Source};
    use crate::rules::adventure::Seed;
    use crate::solver::{DEFAULT_BUDGET, solve};

    fn weapon_at_the_gateway(map: &str) -> Points {
        let text = format!("{map}\n---\n[treasures.w]\nkind = 'whetstone'\namount = 5");
        let level = Pack::of_one(Source::new("", &text)).load(0).unwrap().level;
        let start = Adventure::begin(level, Seed::Chosen(0), 0);
        let budget = Budget::new(DEFAULT_BUDGET);
        let win = solve(&start, &budget).into_solution().unwrap();
        let end = played(&start, &glean(&start, &win, &budget).moves);
        assert_eq!(end.crawl().outcome(), Outcome::Won);
        Gear::of(end.crawl().hero()).0[0]
    }

    #[test]
    fn he_fights_for_gear_that_the_win_does_not_need() {
        assert_eq!(weapon_at_the_gateway("wE..SG"), 25.into());
    }

    #[test]
    fn he_leaves_gear_that_he_would_die_for() {
        assert_eq!(weapon_at_the_gateway("wEEEEEE.wSG"), 25.into());
    }
}
