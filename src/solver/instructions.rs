//! The things that a hint can tell a player to do.

use super::solution::{AutoResult, Crossing, PlanAction, PlanStep};
use crate::content::moves::Rank;
use crate::players;
use crate::rules::Text;
use crate::rules::adventure::{self, ActiveEncounter, Adventure};
use crate::rules::crawl::{Command, Direction, Pos, Price, Treasure};
use crate::rules::points::Points;

/// One thing for the player to do. He gets to each place by a way that he knows, and that costs nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Instruction {
    Rest,
    /// Just these steps, because any more or less mana may lose.
    ExactSteps(Vec<Direction>),
    Swap {
        spell: Text,
        at: Pos,
    },
    /// Walk to a tile from which he sees more of the way.
    Explore {
        to: Pos,
        onwards: Direction,
    },
    StepOnto {
        thing: Thing,
        at: Pos,
    },
    WalkInto {
        enemy: Text,
        at: Pos,
        price: Price,
    },
    Cast {
        enemy: Text,
        at: Pos,
        from: Pos,
        price: Price,
    },
    /// At an enemy that is in range, but too far to see.
    CastUnseen {
        from: Pos,
        towards: Direction,
    },
    Meet {
        name: Text,
        at: Pos,
    },
    /// Leave the open encounter to `auto`.
    Auto(AutoResult),
    /// Finish it by a way that `auto` would not take.
    OtherWay {
        rank: Rank,
        /// Who is to leave a full party, once that is the question.
        leaver: Option<Text>,
    },
    Yield,
    /// Where it matters which tile he does the next thing from.
    WalkTo(Pos),
    Pull {
        at: Pos,
    },
    Buy {
        ware: Treasure,
        /// Its place among the wares, from 0.
        number: u8,
        price: Points,
        at: Pos,
    },
    Cross {
        crossing: Crossing,
        at: Pos,
    },
}

/// What can be stepped on without a fight. A chest does not tell what it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Chest,
    Key,
    Door,
    Gateway,
}

impl Instruction {
    /// For the encounter that is open in `adventure`.
    pub fn other_way(adventure: &Adventure, rank: Rank) -> Self {
        let leaver = || {
            let ActiveEncounter::Recruit(newcomer) = adventure.active_encounter()? else {
                return None;
            };
            let &[adventure::Command::Dismiss(place)] = players::ways(adventure)?.get(rank)? else {
                return None;
            };
            let ally = adventure.company().party.get(place).unwrap_or(newcomer);
            Some(ally.profile.name.clone())
        };
        Self::OtherWay {
            rank,
            leaver: leaver(),
        }
    }

    /// The tile that it is about.
    pub fn tile(&self) -> Option<Pos> {
        match *self {
            Self::Swap { at, .. }
            | Self::StepOnto { at, .. }
            | Self::WalkInto { at, .. }
            | Self::Cast { at, .. }
            | Self::Meet { at, .. }
            | Self::Pull { at }
            | Self::Buy { at, .. }
            | Self::Cross { at, .. } => Some(at),
            Self::Explore { to, .. } | Self::WalkTo(to) => Some(to),
            Self::CastUnseen { from, .. } => Some(from),
            Self::Rest
            | Self::ExactSteps(_)
            | Self::Auto(_)
            | Self::OtherWay { .. }
            | Self::Yield => None,
        }
    }

    /// How to take the decision of `step`, once he has the mana for it.
    pub(super) fn for_step(step: &PlanStep, knows_its_tile: bool) -> Vec<Self> {
        let PlanStep { from, at, .. } = *step;
        let step_onto = |thing| Self::StepOnto { thing, at };
        let mut instructions = vec![match step.action.clone() {
            PlanAction::Fight { enemy, price } => match step.command {
                Command::Cast(Some(towards)) if !knows_its_tile => {
                    Self::CastUnseen { from, towards }
                }
                Command::Cast(_) => Self::Cast {
                    enemy,
                    at,
                    from,
                    price,
                },
                _ => Self::WalkInto { enemy, at, price },
            },
            PlanAction::Open(_) => step_onto(Thing::Chest),
            PlanAction::Key => step_onto(Thing::Key),
            PlanAction::Door => step_onto(Thing::Door),
            PlanAction::Gateway => step_onto(Thing::Gateway),
            PlanAction::Swap(spell) => Self::Swap {
                spell: spell.name,
                at,
            },
            PlanAction::Meet { name, .. } => Self::Meet { name, at },
            PlanAction::Yield => Self::Yield,
            PlanAction::Pull(_) => Self::Pull { at },
            PlanAction::Buy {
                ware,
                price,
                number,
            } => Self::Buy {
                ware,
                number,
                price,
                at,
            },
            PlanAction::Cross(crossing) => Self::Cross { crossing, at },
        }];
        if let PlanAction::Meet {
            auto: Some(result), ..
        } = step.action
        {
            instructions.push(match step.way {
                0 => Self::Auto(result),
                rank => Self::OtherWay { rank, leaver: None },
            });
        }
        instructions
    }
}
