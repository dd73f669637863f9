//! A win, as moves and as the decisions behind them.

use crate::content::moves::{Rank, Word};
use crate::rules::Text;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{
    Colour, Command, Crawl, Direction, Outcome, Pos, Price, Spell, Treasure,
};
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

/// How well a level was won. The greater is the better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finish {
    spare_lives: usize,
    health: Points,
}

impl Finish {
    /// `None` unless the level is won.
    pub fn of(crawl: &Crawl) -> Option<Self> {
        (crawl.outcome() == Outcome::Won).then(|| Self {
            spare_lives: crawl.spare_spawns().len(),
            health: crawl.hero().health(),
        })
    }

    /// Whether this has less of neither.
    pub fn covers(self, other: Self) -> bool {
        self.spare_lives >= other.spare_lives && self.health >= other.health
    }
}

/// One decision of a solution.
#[derive(Clone, Debug, PartialEq)]
pub struct PlanStep {
    /// The steps over quiet floor that lead from the decision before to `from`.
    pub walk: Vec<Direction>,
    /// Where the hero stands to do it.
    pub from: Pos,
    /// What he has by then, after any rest.
    pub mana: Points,
    pub command: Command,
    /// How any encounter that it opens is finished.
    pub way: Rank,
    /// The tile that it is done to.
    pub at: Pos,
    pub action: PlanAction,
}

impl PlanStep {
    /// Whether it is a step over stairs or a slope that costs nothing.
    pub fn is_only_a_walk(&self) -> bool {
        matches!(&self.action, PlanAction::Cross(crossing) if crossing.toll.is_zero())
    }
}

/// What a decision does.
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
    Pull(Colour),
    Buy {
        ware: Treasure,
        /// Its place among the wares, from 0.
        number: u8,
        price: Points,
    },
    Cross(Crossing),
}

/// A step that changes nothing on the map, but does not end on quiet floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    pub ground: Ground,
    pub lands: Pos,
    /// In health.
    pub toll: Points,
    pub is_fatal: bool,
}

/// Why a tile is not quiet floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Stairs,
    Slope,
    Spikes,
    UnderAGaze,
}

impl PlanAction {
    /// Whether it uses up something that a level has only so much of, so that no hint can lead back.
    pub(super) fn is_for_good(&self) -> bool {
        match self {
            Self::Swap(_) | Self::Pull(_) => false,
            Self::Cross(crossing) => !crossing.toll.is_zero(),
            Self::Fight { .. }
            | Self::Open(_)
            | Self::Key
            | Self::Door
            | Self::Yield
            | Self::Meet { .. }
            | Self::Gateway
            | Self::Buy { .. } => true,
        }
    }
}

/// What comes of leaving an encounter to `auto`, or of another way through it.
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

    pub(super) fn finish(&self) -> Finish {
        Finish {
            spare_lives: self.spare_lives,
            health: self.health,
        }
    }

    /// Whether any of its decisions is done to `pos`.
    pub fn touches(&self, pos: Pos) -> bool {
        self.steps.iter().any(|step| step.at == pos)
    }

    /// Whether it loses fewer lives than `other`, or as many and finishes with more health.
    pub fn is_better_than(&self, other: &Self) -> bool {
        self.finish() > other.finish()
    }

    /// On a tie, the first.
    pub fn better_of(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        match (first, second) {
            (Some(first), Some(second)) if second.is_better_than(&first) => Some(second),
            (first, second) => first.or(second),
        }
    }

    /// Its decisions up to the first that is for good, and that one.
    pub fn opening(&self) -> &[PlanStep] {
        let last = self.steps.iter().position(|step| step.action.is_for_good());
        last.map_or(&self.steps, |last| &self.steps[..=last])
    }

    /// How many swaps it begins with.
    pub fn opening_swaps(&self) -> usize {
        let is_swap = |step: &&PlanStep| matches!(step.action, PlanAction::Swap(_));
        self.steps.iter().take_while(is_swap).count()
    }
}
