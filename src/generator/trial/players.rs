//! The solver's two players who do not think ahead, as they would play on the chart.

use super::stakes::{Choice, Trial, Walker};
use crate::generator::chart::Deed;
use crate::rules::dice::Dice;
use crate::rules::points::Points;

/// A player who has decided this often is going round in circles.
const MOST_DECISIONS: u32 = 40;
/// How many positions the cheapest-fight player is followed to, where he has choices that are alike.
const MOST_TIES: u32 = 200;

impl Trial<'_> {
    /// How many of `players` win by choosing at random. They stop once `enough` have.
    pub fn lucky_wins(&mut self, players: u32, enough: u32) -> u32 {
        let dice = &mut Dice::new(0);
        let mut choices = Vec::new();
        let mut wins = 0;
        for _ in 0..players {
            let mut walker = self.start();
            for _ in 0..MOST_DECISIONS {
                self.list_choices(&walker, &mut choices);
                let free = choices.iter().find(|choice| choice.is_free());
                let Some(choice) = free.or_else(|| choices.get(dice.index(choices.len()))) else {
                    break;
                };
                if choice.way.deed == Deed::Leave {
                    wins += 1;
                    break;
                }
                walker = self.after(walker, choice);
            }
            if wins >= enough {
                break;
            }
        }
        wins
    }

    /// Whether the cheapest-fight player could win. The chart has no distances to break his ties with, so each is tried.
    pub fn greed_wins(&mut self) -> bool {
        let mut waiting: Vec<(Walker, bool)> = vec![(self.start(), false)];
        let mut choices = Vec::new();
        for _ in 0..MOST_TIES {
            let Some((walker, has_pulled)) = waiting.pop() else {
                break;
            };
            self.list_choices(&walker, &mut choices);
            choices.retain(|choice| !has_pulled || choice.way.deed != Deed::Pull);
            let easiest = choices.iter().map(ease).min();
            for choice in choices.iter().filter(|it| Some(ease(it)) == easiest) {
                if choice.way.deed == Deed::Leave {
                    return true;
                }
                let has_pulled = has_pulled || choice.way.deed == Deed::Pull;
                waiting.push((self.after(walker, choice), has_pulled));
            }
        }
        false
    }
}

/// The less, the sooner the cheapest-fight player does it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ease {
    stays: bool,
    cost: Points,
    is_one_way: bool,
    /// All fights are alike.
    deed: Deed,
    ware: u8,
}

fn ease(choice: &Choice) -> Ease {
    Ease {
        stays: choice.way.deed != Deed::Leave,
        cost: choice.cost,
        is_one_way: choice.way.effort.is_one_way,
        deed: choice.way.deed.min(Deed::Fight(0)),
        ware: choice.ware,
    }
}
