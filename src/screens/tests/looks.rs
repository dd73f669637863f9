//! The three looks of the map, and zooming between their sizes.

use ratatui::layout::Size;
use ratatui::style::Color;

use super::rig::{CISTERN, Rig, start_level};
use crate::game::settings::Look;
use crate::screens::{ColourDepth, Mouse};

const DOORSTEP: &str = include_str!("doorstep.txt");

fn in_look(look: Look, depth: ColourDepth, level: &str) -> Rig {
    Rig::with_depth(depth, |app, bench| {
        app.settings.look = look;
        start_level(app, bench, level);
    })
}

fn painted(look: Look, level: &str) -> Rig {
    in_look(look, ColourDepth::Full, level)
}

fn room(columns: usize, rows: usize) -> String {
    let mut text = format!("S{}\n", ".".repeat(columns - 1));
    text += &format!("{}\n", ".".repeat(columns)).repeat(rows - 2);
    text + &format!("{}G", ".".repeat(columns - 1))
}

/// The hero is a letter in every size but the pictures.
fn is_in_pictures(rig: &mut Rig) -> bool {
    let text = rig.text();
    let map_part = |row: &str| row.split("││").next().unwrap_or_default().to_owned();
    let mut rows = text.lines().skip(1).take(15).map(map_part);
    !rows.any(|row| row.contains('H') && !row.contains("Health") && !row.contains("Hits"))
}

#[test]
fn each_painted_look_is_as_it_should_be() {
    let mut pictures = painted(Look::Auto, DOORSTEP);
    insta::assert_snapshot!("pictures", pictures.in_grey());
    pictures.size = Size::new(120, 36);
    insta::assert_snapshot!("large_pictures", pictures.in_grey());
    insta::assert_snapshot!("glyphs", painted(Look::Glyphs, CISTERN).in_grey());
}

#[test]
fn auto_is_pictures_where_the_floor_fits_and_glyphs_elsewhere() {
    assert!(is_in_pictures(&mut painted(Look::Auto, &room(10, 6))));
    assert!(!is_in_pictures(&mut painted(Look::Auto, &room(11, 6))));
    assert!(is_in_pictures(&mut painted(Look::Pictures, &room(11, 6))));
    assert!(!is_in_pictures(&mut painted(Look::Glyphs, &room(10, 6))));
}

#[test]
fn each_terminal_is_sent_only_the_colours_that_it_has() {
    let papers = |depth, look| {
        let cells = in_look(look, depth, CISTERN).frame().content;
        let exact = cells
            .iter()
            .filter(|cell| matches!(cell.bg, Color::Rgb(..)));
        let indexed = cells
            .iter()
            .filter(|cell| matches!(cell.bg, Color::Indexed(_)));
        (exact.count(), indexed.count())
    };
    let all = 80 * 24;
    assert_eq!(papers(ColourDepth::Full, Look::Auto), (all, 0));
    assert_eq!(papers(ColourDepth::Indexed, Look::Auto), (0, all));
    assert_eq!(papers(ColourDepth::Sixteen, Look::Auto), (0, 0));
    assert_eq!(papers(ColourDepth::None, Look::Auto), (0, 0));
    assert_eq!(papers(ColourDepth::Full, Look::Classic), (0, 0));
}

#[test]
fn ascii_is_classic_unless_a_painted_look_is_asked_for() {
    for (look, is_painted) in [(Look::Auto, false), (Look::Pictures, true)] {
        let mut rig = Rig::painted(|app, bench| {
            (app.settings.look, app.settings.ascii) = (look, Some(true));
            start_level(app, bench, CISTERN);
        });
        let cells = rig.hides("??").frame().content;
        assert!(cells.iter().all(|cell| cell.symbol().is_ascii()));
        assert_eq!(cells[0].bg != Color::Reset, is_painted);
    }
}

#[test]
fn zoom_goes_out_to_glyphs_and_in_until_the_floor_scrolls() {
    let mut rig = painted(Look::Auto, DOORSTEP);
    let fitted = rig.frame();
    assert!(!is_in_pictures(rig.keys("-")));
    rig.keys("+ +").shows("▸");
    rig.keys("x + - Esc -");
    assert_eq!(rig.frame(), fitted);
}

#[test]
fn the_mouse_finds_the_tile_under_a_price_at_every_size() {
    for look in [Look::Pictures, Look::Glyphs, Look::Classic] {
        for size in [Size::new(80, 24), Size::new(120, 30), Size::new(200, 60)] {
            let mut rig = painted(
                look,
                "S.......\n........\n......EG\n---\nhero.spell = 'none'",
            );
            rig.size = size;
            let frame = rig.frame();
            let mut on_the_map = frame
                .area
                .positions()
                .filter(|at| at.x < size.width - 44 || at.x < 52);
            let tag = on_the_map
                .find(|&at| at.y > 0 && frame[at].symbol() == "8")
                .unwrap();
            rig.mouse(Mouse::Hover, tag).shows("Look: 2 down 6 right");
            rig.mouse(Mouse::Click, tag).shows("Steps 7");
        }
    }
}

#[test]
fn a_tall_floor_moves_the_log_aside_to_be_seen_whole() {
    for size in [Size::new(120, 30), Size::new(200, 60)] {
        let mut rig = painted(Look::Auto, &room(16, 14));
        rig.size = size;
        rig.shows("On this floor").shows("│╭─ Combat log");
    }
}

#[test]
fn unseen_remembered_and_seen_ground_all_differ() {
    let hall = format!("S{}G\n---\nfog = true", ".".repeat(22));
    for look in [Look::Glyphs, Look::Classic] {
        let mut rig = painted(look, &hall);
        rig.keys(&"l ".repeat(10));
        let frame = rig.frame();
        let mut on_the_map = frame.area.positions().filter(|at| at.x < 52);
        let hero = on_the_map.find(|&at| frame[at].symbol() == "H").unwrap();
        let [remembered, seen, unseen] = [-18, 2, 18].map(|right| {
            let cell = &frame[(hero.x.saturating_add_signed(right), hero.y)];
            (cell.symbol(), cell.modifier, cell.bg)
        });
        assert!(remembered != seen && seen != unseen && unseen != remembered);
    }
}
