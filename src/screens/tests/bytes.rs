//! From a frame to what a terminal shows.

use ratatui::style::{Color, Modifier};

use super::rig::Rig;
use crate::terminal::Output;

#[test]
fn the_bytes_sent_draw_exactly_the_frame() {
    let mut rig = Rig::level(include_str!("doorstep.txt"));
    let mut output = Output::new(rig.size);
    let mut terminal = vt100::Parser::new(rig.size.height, rig.size.width, 0);
    for key in "Right Down Down x Left Esc Down c Right Enter Down Esc u m Esc".split(' ') {
        let frame = rig.keys(key).frame();
        output.blank_frame().clone_from(&frame);
        terminal.process(output.finish_frame());
        for at in frame.area.positions() {
            let shown = terminal.screen().cell(at.y, at.x).unwrap();
            let drawn = &frame[at];
            let place = format!("at {at} after {key}");
            assert_eq!(shown.contents().trim(), drawn.symbol().trim(), "{place}");
            let is_plain = shown.fgcolor() == vt100::Color::Default;
            assert_eq!(is_plain, drawn.fg == Color::Reset, "{place}");
            let is_reversed = drawn.modifier.contains(Modifier::REVERSED);
            assert_eq!(shown.inverse(), is_reversed, "{place}");
        }
    }
}
