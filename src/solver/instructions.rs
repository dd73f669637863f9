//! The start of a solution, as instructions that keep the win when they are followed to the letter.
//!
//! They go up to the first move that is for good, or under fog, up to a sight of something new. A
//! level has only so many of either, so a player who keeps asking wins, whichever solution each
//! answer comes from.

use super::solution::{AutoResult, PlanAction, PlanStep, Solution};
use crate::rules::Text;
use crate::rules::crawl::{Command, Crawl, Direction, Pos, Price, Tile, TileSet};
use crate::rules::points::Points;

/// One thing for the player to do. He gets to each place over the floor that he knows.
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
    Yield,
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
    /// The tile that it is about.
    pub fn tile(&self) -> Option<Pos> {
        match *self {
            Self::Swap { at, .. }
            | Self::StepOnto { at, .. }
            | Self::WalkInto { at, .. }
            | Self::Cast { at, .. }
            | Self::Meet { at, .. } => Some(at),
            Self::Explore { to, .. } => Some(to),
            Self::CastUnseen { from, .. } => Some(from),
            Self::Rest | Self::ExactSteps(_) | Self::Auto(_) | Self::Yield => None,
        }
    }
}

/// How to begin `solution` from `crawl`, naming only tiles that are `known`. That is `None` without fog.
pub fn next_instructions(
    crawl: &Crawl,
    solution: &Solution,
    known: Option<&TileSet>,
) -> Vec<Instruction> {
    let mut known = known.cloned();
    if let Some(known) = &mut known {
        crawl.reveal(known);
    }
    let mut guide = Guide {
        crawl,
        known,
        needs_exact_mana: solution.needs_exact_mana,
        at: crawl.at(),
        mana: crawl.hero().mana(),
        instructions: Vec::new(),
    };
    for step in solution.steps.iter().take(solution.opening_swaps() + 1) {
        if guide.tell(step) == Told::OnlyTheWay {
            break;
        }
    }
    guide.instructions
}

/// How much of a decision the player could be told.
#[derive(PartialEq, Eq)]
enum Told {
    All,
    OnlyTheWay,
}

/// Gives instructions, and keeps track of the player who follows them. Until the last, only he moves.
struct Guide<'a> {
    crawl: &'a Crawl,
    known: Option<TileSet>,
    needs_exact_mana: bool,
    at: Pos,
    /// The least that he can have.
    mana: Points,
    instructions: Vec<Instruction>,
}

impl Guide<'_> {
    fn tell(&mut self, step: &PlanStep) -> Told {
        // A new life begins elsewhere with full mana, so the way there does not matter.
        if step.action == PlanAction::Yield {
            self.instructions.push(Instruction::Yield);
            return Told::All;
        }
        let Some(length) = self.length_of_way_to(step) else {
            self.explore_towards(step);
            return Told::OnlyTheWay;
        };
        self.mana = self.mana_after(length);
        if self.must_count_steps(step) {
            self.tell_exact_steps(&step.walk);
        } else if self.mana < step.mana && self.mana_matters(step) {
            // Resting before the walk comes to the same as resting after it.
            self.instructions.push(Instruction::Rest);
            self.mana = self.full_mana();
        }
        self.tell_action(step);
        self.at = step.from;
        Told::All
    }

    fn tell_action(&mut self, step: &PlanStep) {
        let PlanStep { from, at, .. } = *step;
        let step_onto = |thing| Instruction::StepOnto { thing, at };
        self.instructions.push(match step.action.clone() {
            PlanAction::Fight { enemy, price } => match step.command {
                Command::Cast(Some(towards)) if !self.knows(at) => {
                    Instruction::CastUnseen { from, towards }
                }
                Command::Cast(_) => Instruction::Cast {
                    enemy,
                    at,
                    from,
                    price,
                },
                _ => Instruction::WalkInto { enemy, at, price },
            },
            PlanAction::Open(_) => step_onto(Thing::Chest),
            PlanAction::Key => step_onto(Thing::Key),
            PlanAction::Door => step_onto(Thing::Door),
            PlanAction::Gateway => step_onto(Thing::Gateway),
            PlanAction::Swap(spell) => Instruction::Swap {
                spell: spell.name,
                at,
            },
            PlanAction::Meet { name, .. } => Instruction::Meet { name, at },
            PlanAction::Yield => Instruction::Yield,
        });
        if let PlanAction::Meet {
            auto: Some(result), ..
        } = step.action
        {
            self.instructions.push(Instruction::Auto(result));
        }
    }

    /// Leads him along the solution's own walk, for as long as he knows it.
    fn explore_towards(&mut self, step: &PlanStep) {
        let known_part = self.known_part_of(&step.walk);
        if self.must_count_steps(step) {
            self.tell_exact_steps(known_part);
        }
        let to = known_part.iter().copied().fold(self.at, Pos::step);
        let onwards = match (step.walk.get(known_part.len()), step.command) {
            (Some(&towards), _) | (None, Command::Step(towards) | Command::Cast(Some(towards))) => {
                towards
            }
            (None, _) => unreachable!("what is done on a known tile to that tile can be told"),
        };
        self.instructions.push(Instruction::Explore { to, onwards });
    }

    fn tell_exact_steps(&mut self, walk: &[Direction]) {
        if !walk.is_empty() {
            self.instructions
                .push(Instruction::ExactSteps(walk.to_vec()));
        }
    }

    /// The fewest steps that he might take before doing `step`. `None` if he must see more first.
    fn length_of_way_to(&self, step: &PlanStep) -> Option<usize> {
        if !self.knows(step.at) && self.crawl.sees(step.from, step.at) {
            return None;
        }
        if self.must_count_steps(step) {
            let knows_the_walk = self.known_part_of(&step.walk).len() == step.walk.len();
            return knows_the_walk.then_some(step.walk.len());
        }
        let is_a_stand = |pos: Pos| match step.command {
            Command::Step(_) => pos.distance(step.at) == 1,
            _ => pos == step.from,
        };
        let mut moved = self.crawl.clone();
        moved.skip_walk_to(self.at);
        let route = moved.route(|pos| self.knows(pos), is_a_stand)?;
        Some(route.len())
    }

    fn known_part_of<'w>(&self, walk: &'w [Direction]) -> &'w [Direction] {
        let mut at = self.at;
        for (taken, &towards) in walk.iter().enumerate() {
            at = at.step(towards);
            if !self.knows(at) {
                return &walk[..taken];
            }
        }
        walk
    }

    /// Full mana is had by resting, but any other exact amount only by the right number of steps.
    fn must_count_steps(&self, step: &PlanStep) -> bool {
        self.needs_exact_mana && self.mana_matters(step) && step.mana < self.full_mana()
    }

    fn mana_matters(&self, step: &PlanStep) -> bool {
        match self.crawl.tile(step.at) {
            Tile::Enemy(_) | Tile::Challenger(_) => true,
            Tile::Gateway => false,
            _ => self.needs_exact_mana,
        }
    }

    fn mana_after(&self, steps: usize) -> Points {
        let gained = self.crawl.hero().mana_per_step * steps as u32;
        self.full_mana().min(self.mana + gained)
    }

    fn full_mana(&self) -> Points {
        self.crawl.hero().fighter.mana.full()
    }

    fn knows(&self, pos: Pos) -> bool {
        self.known.as_ref().is_none_or(|known| known.contains(pos))
    }
}
