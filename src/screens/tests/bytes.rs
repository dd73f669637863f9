//! From a frame to what a terminal shows.

use ratatui::style::{Color, Modifier};

use super::rig::{Rig, start_level};
use crate::game::keys::Key;
use crate::game::settings::Look;
use crate::screens::{ColourDepth, Input};
use crate::terminal::Output;

const DOORSTEP: &str = include_str!("doorstep.txt");

fn in_look(look: Look, level: &str) -> Rig {
    Rig::with_depth(ColourDepth::Full, |app, bench| {
        app.settings.look = look;
        start_level(app, bench, level);
    })
}

/// After each key, a terminal that has been sent every frame shows exactly the last.
fn assert_shown_as_drawn(rig: &mut Rig, keys: &str) {
    let mut output = Output::new(rig.size);
    let mut terminal = vt100::Parser::new(rig.size.height, rig.size.width, 0);
    let is_same = |shown, drawn| match (shown, drawn) {
        (vt100::Color::Rgb(red, green, blue), _) => drawn == Color::Rgb(red, green, blue),
        (vt100::Color::Default, _) => drawn == Color::Reset,
        (vt100::Color::Idx(_), _) => !matches!(drawn, Color::Reset | Color::Rgb(..)),
    };
    for key in keys.split(' ') {
        let frame = rig.keys(key).frame();
        terminal.process(output.show(&mut rig.ui));
        for at in frame.area.positions() {
            let shown = terminal.screen().cell(at.y, at.x).unwrap();
            let drawn = &frame[at];
            let place = format!("at {at} after {key}");
            assert_eq!(shown.contents().trim(), drawn.symbol().trim(), "{place}");
            assert!(is_same(shown.fgcolor(), drawn.fg), "{place}");
            assert!(is_same(shown.bgcolor(), drawn.bg), "{place}");
            let is_reversed = drawn.modifier.contains(Modifier::REVERSED);
            assert_eq!(shown.inverse(), is_reversed, "{place}");
        }
    }
}

fn rows(terminal: &vt100::Parser) -> Vec<String> {
    let (_, columns) = terminal.screen().size();
    let rows = terminal.screen().rows(0, columns);
    rows.map(|row| row.trim_end().to_owned()).collect()
}

#[test]
fn the_bytes_sent_draw_exactly_the_frame() {
    for look in Look::ALL {
        let keys = "Right Down Down x Left Esc Down c Right Enter Down Esc u m Esc";
        assert_shown_as_drawn(&mut in_look(look, DOORSTEP), keys);
    }
}

#[test]
fn a_walk_that_is_only_retouched_leaves_the_same_screen() {
    let mut rig = in_look(Look::Classic, "S....\n..E..\n....G");
    let mut output = Output::new(rig.size);
    let mut terminal = vt100::Parser::new(rig.size.height, rig.size.width, 0);
    terminal.process(output.show(&mut rig.ui));
    for key in [Key::Right, Key::Right, Key::Right, Key::Right, Key::Down] {
        _ = rig.ui.handle(Input::Key(key));
        terminal.process(output.show(&mut rig.ui));
    }
    assert!(rig.ui.sketches() < 6);
    let mut afresh = vt100::Parser::new(rig.size.height, rig.size.width, 0);
    afresh.process(Output::new(rig.size).show(&mut rig.ui));
    assert_eq!(rows(&terminal), rows(&afresh));
}

#[test]
fn wide_characters_come_and_go_whole() {
    let level = "SE.F\nG...\n---\nenemies.E.name = '蛇王 a蛇'\nenemies.F.name = 'a蛇王蛇b'";
    let mut rig = in_look(Look::Classic, level);
    let mut output = Output::new(rig.size);
    let mut terminal = vt100::Parser::new(rig.size.height, rig.size.width, 0);
    for key in "x Right Right Right Left Left Esc Right Right u".split(' ') {
        terminal.process(output.show(&mut rig.keys(key).ui));
        let mut afresh = vt100::Parser::new(rig.size.height, rig.size.width, 0);
        afresh.process(Output::new(rig.size).show(&mut rig.ui));
        assert_eq!(rows(&terminal), rows(&afresh), "after {key}");
    }
    rig.shows("蛇");
}

#[test]
fn a_change_of_look_colours_every_cell_again() {
    let mut rig = Rig::painted(|app, _| app.show_title());
    rig.keys("End Up Up Enter").shows("Look");
    assert_shown_as_drawn(&mut rig, "Home Enter Enter Enter");
    rig.shows("classic");
    assert_shown_as_drawn(&mut rig, "Home Enter");
}

#[test]
fn a_step_sends_few_bytes() {
    let looks = [
        (Look::Classic, 30),
        (Look::Glyphs, 200),
        (Look::Pictures, 1_500),
    ];
    for (look, most) in looks {
        let mut rig = in_look(look, DOORSTEP);
        let mut output = Output::new(rig.size);
        let mut sent = Vec::new();
        for key in "l h l h l h l h".split(' ') {
            sent.push(output.show(&mut rig.keys(key).ui).len());
        }
        let mean = sent[2..].iter().sum::<usize>() / sent[2..].len();
        assert!(mean <= most, "{look:?}: {sent:?}");
    }
}

#[test]
fn a_frame_is_sent_whole_and_an_unchanged_one_not_at_all() {
    for look in Look::ALL {
        let mut rig = in_look(look, DOORSTEP);
        let mut output = Output::new(rig.size);
        let first = output.show(&mut rig.ui);
        assert!(first.starts_with(b"\x1b[?2026h") && first.ends_with(b"\x1b[?2026l"));
        assert_eq!(output.show(&mut rig.ui), b"");
    }
}
