//! Whether a level can be won with no fight against certain enemies.

use super::cut::bar_the_way;
use super::trim::without;
use crate::content::moves::Word;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Enemy, Pos};
use crate::rules::points::Points;
use crate::solver::budget::Budget;
use crate::solver::retrace::play_word;
use crate::solver::solution::Solution;
use crate::solver::verdict::{Verdict, solve};

/// The first two are proven.
pub enum Sparing {
    Wins(Solution),
    Loses,
    NotSettled,
}

/// What can be told without a search: from the map, or by leaving them out of the `best` win.
pub fn at_a_glance(start: &Adventure, spared: &[Pos], best: &Solution, budget: &Budget) -> Sparing {
    if budget.is_spent() {
        return Sparing::NotSettled;
    }
    if bar_the_way(start, spared, budget) {
        return Sparing::Loses;
    }
    let win = without(start, best, |_, step| spared.contains(&step.at), budget);
    Sparing::if_it_spares(win, spared)
}

/// Solves the level with those enemies made invincible.
pub fn by_search(start: &Adventure, spared: &[Pos], budget: &Budget) -> Sparing {
    let mut supposed = start.clone();
    for &pos in spared {
        if let Some(enemy) = start.crawl().enemy(pos) {
            supposed.suppose(pos, invincible(enemy));
        }
    }
    match solve(&supposed, budget) {
        Verdict::Winnable(win) => {
            let moves = yielding_instead(supposed, win.moves, spared);
            Sparing::if_it_spares(Solution::from_moves(start, moves), spared)
        }
        Verdict::Unwinnable(_) => Sparing::Loses,
        Verdict::Unknown => Sparing::NotSettled,
    }
}

impl Sparing {
    fn if_it_spares(win: Option<Solution>, spared: &[Pos]) -> Self {
        match win {
            Some(win) if !spared.iter().any(|&pos| win.touches(pos)) => Self::Wins(win),
            _ => Self::NotSettled,
        }
    }
}

/// It keeps its gaze and its aura. Walking into it costs a life, and changes nothing else.
fn invincible(enemy: &Enemy) -> Enemy {
    let out_of_reach = Points::MAX.share(1, 1_000);
    let mut invincible = Enemy::new(out_of_reach, 0, out_of_reach);
    invincible.fighter.armour = out_of_reach;
    invincible.fighter.ward = out_of_reach;
    invincible.traits = enemy.traits;
    invincible
}

/// `moves`, with a yield wherever they give a life to one of the `spared`.
fn yielding_instead(mut now: Adventure, mut moves: Vec<Word>, spared: &[Pos]) -> Vec<Word> {
    for word in &mut moves {
        if let Word::Crawl(command) = word {
            let target = now.crawl().target(*command);
            if target.is_some_and(|target| spared.contains(&target.at)) {
                *command = Command::Yield;
            }
        }
        play_word(&mut now, *word);
    }
    moves
}
