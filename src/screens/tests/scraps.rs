//! A box leaves no part of a word beside it.

use std::collections::BTreeSet;

use super::rig::{CISTERN, Rig, start_level};
use crate::content::Data;
use crate::game::{Launch, Lineup};
use crate::screens::ColourDepth;

fn words(text: &str) -> BTreeSet<&str> {
    text.split(|one: char| !one.is_alphanumeric()).collect()
}

/// What is outside the box called `title`, without the key bar.
fn round_the_box(rig: &mut Rig, title: &str) -> String {
    let corner = rig.place_of(&format!("─ {title} "));
    let frame = rig.frame();
    let (left, top) = (corner.x - 1, corner.y);
    let right = (left..)
        .find(|&x| "┐╮".contains(frame[(x, top)].symbol()))
        .unwrap();
    let bottom = (top..)
        .find(|&y| "└╰".contains(frame[(left, y)].symbol()))
        .unwrap();
    let mut text = String::new();
    for at in frame
        .area
        .positions()
        .filter(|at| at.y + 1 < rig.size.height)
    {
        let is_in_the_box = (left..=right).contains(&at.x) && (top..=bottom).contains(&at.y);
        if at.x == 0 || is_in_the_box {
            text.push(' ');
        }
        if !is_in_the_box {
            text.push_str(frame[at].symbol());
        }
    }
    text
}

#[test]
fn every_word_round_a_box_is_whole() {
    let data = Data::default();
    let launches = [
        None,
        Some(Lineup::classic_battle(&data)),
        Some(Lineup::usual_cards(&data)),
    ];
    for depth in [ColourDepth::Sixteen, ColourDepth::Full] {
        for (columns, rows) in [(80, 24), (120, 24), (120, 30), (80, 80)] {
            for lineup in &launches {
                let mut rig = Rig::with_depth(depth, |app, bench| match lineup {
                    Some(lineup) => app.start(&Launch::Arena(lineup.clone(), None)).unwrap(),
                    None => start_level(app, bench, CISTERN),
                })
                .sized(columns, rows);
                // A log that has moved aside may say that there is more of it.
                let whole = rig.text() + &rig.keys("m").text();
                rig.keys("Esc");
                for (keys, title) in [("Esc", "Menu"), ("End Up Up Enter", "Settings")] {
                    let left = round_the_box(rig.keys(keys), title);
                    let scraps = &words(&left) - &words(&whole);
                    assert!(
                        scraps.iter().all(|&word| word == "more"),
                        "{scraps:?} in\n{}",
                        rig.text()
                    );
                }
            }
        }
    }
}
