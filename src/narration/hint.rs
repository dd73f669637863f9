//! Words for a hint.

use super::english::Name;
use super::look::treasure_name;
use super::places::{bearing, coloured, floor_name};
use super::prices::cost;
use super::{Line, Tone, counted};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Crawl, Direction, Map, Pos, Price, Tile};
use crate::solver::{AutoResult, Crossing, Ground, Instruction, Thing};

pub fn already_won() -> Line {
    Tone::Good.says("Hint: the level is already won.")
}

/// What the level's author says first.
pub fn idea(idea: &str) -> Line {
    Tone::Good.says(format!("Hint: {idea} Ask again for the next move."))
}

pub fn next(adventure: &Adventure, instructions: &[Instruction]) -> Line {
    let here = adventure.crawl().at();
    let mut origin = here;
    let mut clauses = Vec::new();
    let mut counts_from_stairs = false;
    for instruction in instructions {
        clauses.push(clause(adventure, origin, instruction));
        counts_from_stairs |= origin != here;
        if let Instruction::Cross { crossing, .. } = instruction
            && crossing.ground == Ground::Stairs
        {
            origin = crossing.lands;
        }
    }
    let mut text = format!("Hint: this can be won. Next, {}.", clauses.join(", then "));
    let mut all_but_the_last = instructions.iter().rev().skip(1);
    if counts_from_stairs {
        text +=
            " Places are counted from where you stand now, and after stairs, from where they lead.";
    } else if all_but_the_last.any(|one| leads_elsewhere_first(here, one)) {
        text += " All places are counted from where you stand now.";
    }
    Tone::Good.says(text)
}

/// What is left to do in a position from which no win is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayBack {
    /// This many moves ago, it could be won.
    Undo(usize),
    Restart,
    /// The hero who arrived is not up to it, but the level's own is.
    RestartWithItsOwnHero,
    AtTheStart,
    LostFromTheStart,
}

pub fn lost(way_back: WayBack) -> Line {
    Tone::Bad.says(format!("Hint: this position is lost. {}", way_back.told()))
}

pub fn undecided(way_back: WayBack) -> Line {
    let now = "the search cannot tell: it found no sure win from here, though there may be one";
    Tone::Bad.says(format!("Hint: {now}. {}", way_back.told()))
}

impl WayBack {
    fn told(self) -> String {
        match self {
            Self::Undo(moves) => {
                return format!("It was still winnable {} ago.", counted(moves, "move"));
            }
            Self::Restart => {
                "No earlier position was found winnable; the menu can restart the level."
            }
            Self::RestartWithItsOwnHero => {
                "The menu can restart the level with its own hero, who can win it."
            }
            Self::AtTheStart => "This is how the level starts, so a restart will not help.",
            Self::LostFromTheStart => {
                "The level is lost from its start, so a restart will not help."
            }
        }
        .into()
    }
}

/// Whether he has moved by the time of the next instruction.
fn leads_elsewhere_first(here: Pos, instruction: &Instruction) -> bool {
    match instruction {
        Instruction::ExactSteps(_) | Instruction::WalkTo(_) | Instruction::Cross { .. } => true,
        Instruction::Swap { at, .. } => *at != here,
        Instruction::Pull { at } => at.distance(here) > 1,
        _ => false,
    }
}

/// With places counted from `here`.
fn clause(adventure: &Adventure, here: Pos, instruction: &Instruction) -> String {
    let crawl = adventure.crawl();
    let place = |pos: &Pos| bearing(here, *pos);
    let tile = |pos: &Pos| {
        if *pos == here {
            "here".to_owned()
        } else {
            format!("the tile {}", place(pos))
        }
    };
    match instruction {
        Instruction::Rest => "rest".into(),
        Instruction::ExactSteps(steps) => {
            let steps: Vec<String> = steps.iter().map(Direction::to_string).collect();
            format!("take just these steps and no rest ({})", steps.join(" "))
        }
        Instruction::Swap { spell, at } => format!("swap your spell for {spell} ({})", place(at)),
        Instruction::Explore { to, onwards } => {
            format!("explore: walk to {} and look {onwards}", tile(to))
        }
        Instruction::StepOnto { thing, at } => match thing {
            Thing::Chest => format!("open the chest {}", place(at)),
            Thing::Key => format!(
                "pick up the {} {}",
                with_colour(crawl, *at, "key"),
                place(at)
            ),
            Thing::Door => format!("open the {} {}", with_colour(crawl, *at, "door"), place(at)),
            Thing::Gateway => format!("walk to the gateway, {}", place(at)),
        },
        Instruction::WalkInto { enemy, at, price } => {
            format!("walk into {enemy} ({}); {}", place(at), outcome(*price))
        }
        Instruction::Cast {
            enemy,
            at,
            from,
            price,
        } => {
            format!(
                "cast at {enemy} ({}) from {}; {}",
                place(at),
                tile(from),
                outcome(*price)
            )
        }
        Instruction::CastUnseen { from, towards } => {
            format!("cast {towards} into the dark from {}", tile(from))
        }
        Instruction::Meet { name, at } => {
            format!("go to {} ({})", Name::of_an_encounter(name), place(at))
        }
        Instruction::Auto(result) => auto(*result).into(),
        Instruction::OtherWay {
            leaver: Some(name), ..
        } => format!("let {name} stay behind"),
        Instruction::OtherWay { .. } => {
            "ask again there, since this needs another way than auto's".into()
        }
        Instruction::Yield => "yield this life, from the menu".into(),
        Instruction::WalkTo(to) if *to == here => "walk back here".into(),
        Instruction::WalkTo(to) => format!("walk to {}", tile(to)),
        Instruction::Pull { at } => format!(
            "pull the {} ({})",
            with_colour(crawl, *at, "lever"),
            place(at)
        ),
        Instruction::Buy {
            ware,
            number,
            price,
            at,
        } => format!(
            "go to {} ({}) and buy ware {}, {}, for {price} gold",
            crawl.shop_at(*at).map_or("the shop", |shop| &shop.name),
            place(at),
            u32::from(*number) + 1,
            treasure_name(adventure, ware)
        ),
        Instruction::Cross { crossing, at } => cross(crawl.map(), *crossing, &place(at)),
    }
}

/// `noun`, with the colour of the lever, door or key on `at`.
fn with_colour(crawl: &Crawl, at: Pos, noun: &str) -> String {
    match crawl.tile(at) {
        Tile::Lever(colour) => format!("{} {noun}", colour.name()),
        Tile::Door(colour) => coloured(crawl.map(), colour, noun),
        _ => coloured(crawl.map(), crawl.key_on(at).unwrap_or_default(), noun),
    }
}

fn cross(map: &Map, crossing: Crossing, place: &str) -> String {
    let step = match crossing.ground {
        Ground::Stairs => {
            let floor = floor_name(map, crossing.lands.floor);
            format!("take the stairs ({place}) to {floor}")
        }
        Ground::Slope => format!("step onto the slope ({place})"),
        Ground::Spikes => format!("step onto the spikes ({place})"),
        Ground::UnderAGaze => format!("step into the gaze ({place})"),
    };
    if crossing.is_fatal {
        format!("{step}; it costs a life, but your next life can win")
    } else if crossing.toll.is_zero() {
        step
    } else {
        format!("{step}; it costs {}", crossing.toll)
    }
}

fn outcome(price: Price) -> String {
    match price {
        Price::Life(_) => format!("it {}, but your next life can win", cost(price)),
        Price::Health(_) | Price::Endless => format!("it {}", cost(price)),
    }
}

fn auto(result: AutoResult) -> &'static str {
    match result {
        AutoResult::Wins => "choose auto, which wins it",
        AutoResult::DoesNotWin => {
            "choose auto, which does not win this time but keeps the level winnable"
        }
        AutoResult::ChoosesWhoLeaves => "choose auto, which picks who leaves the party",
    }
}
