//! A win, as moves and as the decisions behind them.

use crate::content::moves::Word;
use crate::rules::Text;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Direction, Pos, Price, Spell, Treasure};
use crate::rules::points::Points;

/// A way to win that has been played through the real rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Solution {
    pub moves: Vec<Word>,
    pub steps: Vec<PlanStep>,
    /// At the gateway.
    pub health: Points,
    /// At the gateway.
    pub spare_lives: usize,
    /// Whether more mana than is planned, from a rest or a longer walk, may lose the win.
    pub needs_exact_mana: bool,
}

/// One decision of a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanStep {
    /// The steps over floor that lead from the decision before to `from`.
    pub walk: Vec<Direction>,
    /// Where the hero stands to do it.
    pub from: Pos,
    /// What he has by then, after any rest.
    pub mana: Points,
    pub command: Command,
    /// The tile that it is done to.
    pub at: Pos,
    pub action: PlanAction,
}

/// What a decision does. All but a swap are for good.
#[derive(Clone, Debug, PartialEq)]
pub enum PlanAction {
    Fight {
        enemy: Text,
        price: Price,
    },
    Open(Option<Treasure>),
    Key,
    Door,
    Swap(Spell),
    Yield,
    /// `auto` is `None` for an ally who simply joins.
    Meet {
        name: Text,
        auto: Option<AutoResult>,
    },
    Gateway,
}

/// What comes of leaving an encounter to `auto`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AutoResult {
    Wins,
    /// A loss, a draw or an escape.
    DoesNotWin,
    ChoosesWhoLeaves,
}

impl Solution {
    pub(super) fn without_moves(adventure: &Adventure) -> Self {
        let crawl = adventure.crawl();
        Self {
            moves: Vec::new(),
            steps: Vec::new(),
            health: crawl.hero().health(),
            spare_lives: crawl.spare_spawns().len(),
            needs_exact_mana: false,
        }
    }

    /// Whether any of its decisions is done to `pos`.
    pub fn touches(&self, pos: Pos) -> bool {
        self.steps.iter().any(|step| step.at == pos)
    }

    /// Whether it loses fewer lives than `other`, or as many and finishes with more health.
    pub fn is_better_than(&self, other: &Self) -> bool {
        (self.spare_lives, self.health) > (other.spare_lives, other.health)
    }

    /// How many swaps come before the first decision that is for good.
    pub fn opening_swaps(&self) -> usize {
        let is_swap = |step: &&PlanStep| matches!(step.action, PlanAction::Swap(_));
        self.steps.iter().take_while(is_swap).count()
    }
}
