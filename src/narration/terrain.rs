//! Sentences for gates, levers and gazes that are looked at.

use super::counted;
use super::english::Name;
use super::groups::tallied;
use crate::rules::crawl::{Colour, Crawl, Opener, Pos};

pub fn lever(crawl: &Crawl, pos: Pos, colour: Colour) -> String {
    let mut text = format!(
        "Walk into it to open each shut {} gate, and shut each open one.",
        colour.name()
    );
    let elsewhere = crawl
        .gates_of(colour)
        .filter(|gate| gate.floor != pos.floor)
        .count();
    if elsewhere > 0 {
        text += &format!(" It moves {} off this floor.", counted(elsewhere, "gate"));
    }
    text
}

/// `red gate, shut`
pub fn gate_name(opener: Opener, is_open: bool) -> String {
    let kind = match opener {
        Opener::Lever(colour) => colour.name(),
        Opener::Guards(_) => "guarded",
    };
    let state = if is_open { "open" } else { "shut" };
    format!("{kind} gate, {state}")
}

/// What opens it, or shuts it.
pub fn gate(crawl: &Crawl, pos: Pos, opener: Opener, is_open: bool) -> String {
    match opener {
        Opener::Lever(colour) if is_open => format!("A {} lever shuts it.", colour.name()),
        Opener::Lever(colour) => format!("A {} lever opens it.", colour.name()),
        Opener::Guards(_) if is_open => "Its guards are dead, and it stays open.".into(),
        Opener::Guards(_) => {
            let guards = crawl.map().guards(pos).iter();
            let living = guards
                .filter(|&&guard| crawl.enemy(guard).is_some())
                .count();
            format!("It opens when its guards are dead: {living} left.")
        }
    }
}

/// For a tile that is under a gaze.
pub fn gazes(crawl: &Crawl, pos: Pos) -> String {
    let gazers = crawl
        .gazes_on(pos)
        .filter_map(|(source, _)| crawl.enemy(source));
    format!(
        "Under the gaze of {}, a step here costs {} health.",
        tallied(gazers.map(|gazer| Name::new(&gazer.name))),
        crawl.toll(pos)
    )
}
