//! Wall can be told from floor in every theme, at every size, and in 256 colours.

use std::collections::BTreeSet;

use ratatui::layout::Size;
use ratatui::style::Color;

use super::rig::{Rig, start_level};
use crate::content::art::Rgb;
use crate::screens::ColourDepth;

const THEMES: [&str; 8] = [
    "cellar", "cistern", "crypt", "forge", "grove", "ice", "lair", "tomb",
];

/// The paper of the cells in the middle of a map that has `middle` there.
fn papers(theme: &str, depth: ColourDepth, window: Size, middle: char) -> Vec<Color> {
    let row = format!(".{}.", middle.to_string().repeat(6));
    let level = format!("S.......\n{row}\n{row}\n{row}\n.......G\n---\ntheme = '{theme}'");
    let mut rig = Rig::with_depth(depth, |app, bench| start_level(app, bench, &level));
    rig.size = window;
    let frame = rig.frame();
    let panel = frame.area.positions().find(|&at| frame[at].symbol() == "╮");
    let (x, y) = (panel.unwrap().x / 2, window.height * 3 / 8);
    let patch = (x - 5..x + 5).flat_map(|x| (y - 1..=y + 1).map(move |y| (x, y)));
    patch.map(|at| frame[at].bg).collect()
}

#[test]
fn a_wall_in_the_dark_is_brighter_by_half_than_floor_under_torches() {
    for theme in THEMES {
        for window in [Size::new(80, 24), Size::new(98, 34)] {
            let [wall, floor] = ['#', '.'].map(|middle| {
                let brightness = |paper| match paper {
                    Color::Rgb(red, green, blue) => u32::from(Rgb(red, green, blue).brightness()),
                    other => panic!("{other:?}"),
                };
                let papers = papers(theme, ColourDepth::Full, window, middle);
                papers.into_iter().map(brightness).sum::<u32>()
            });
            assert!(2 * wall > 3 * floor, "{theme}, {window}: {wall}, {floor}");
        }
    }
}

#[test]
fn in_256_colours_floors_are_grey_and_each_themes_walls_have_colours_of_their_own() {
    let indices = |theme, middle| -> BTreeSet<u8> {
        let index = |paper| match paper {
            Color::Indexed(index) => index,
            other => panic!("{other:?}"),
        };
        let papers = papers(theme, ColourDepth::Indexed, Size::new(80, 24), middle);
        papers.into_iter().map(index).collect()
    };
    let is_grey = |&index: &u8| index >= 232;
    let mut seen = BTreeSet::new();
    for theme in THEMES {
        assert!(indices(theme, '.').iter().all(is_grey), "{theme}");
        let wall = indices(theme, '#');
        assert!(!wall.iter().any(is_grey), "{theme}");
        assert!(seen.insert(wall), "{theme}");
    }
}
