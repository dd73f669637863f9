//! After a step only part of the frame is drawn, and the result must be the same as drawing it all.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};

use super::rig::{Rig, start_level};
use crate::game::keys::Key;
use crate::game::settings::Look;
use crate::rules::dice::Dice;
use crate::screens::{ColourDepth, Input, Mouse};

const LEVELS: [&str; 3] = [
    include_str!("../../../levels/level1.txt"),
    include_str!("../../../tests/levels/every-rule.txt"),
    "..........................................\n...E......S..^..........E...K...........G.\n..........................................",
];
const STEPS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];

fn sketched(rig: &mut Rig) -> Buffer {
    let mut frame = Buffer::empty(Rect::from((Position::ORIGIN, rig.size)));
    _ = rig.ui.sketch(&mut frame);
    frame
}

fn mostly_a_step(dice: &mut Dice) -> Input {
    let others = [
        Key::Esc,
        Key::Char('u'),
        Key::Char('$'),
        Key::Char('-'),
        Key::Char('@'),
    ];
    match dice.index(12) {
        0 => Input::Key(others[dice.index(others.len())]),
        1 => Input::Mouse(
            Mouse::Hover,
            Position::new(dice.index(50) as u16, dice.index(15) as u16),
        ),
        _ => Input::Key(STEPS[dice.index(STEPS.len())]),
    }
}

/// Gives how many frames were retouched.
fn walk_about(mut rig: Rig, dice: &mut Dice) -> usize {
    let mut last = sketched(&mut rig);
    let mut retouched = 0;
    for _ in 0..100 {
        if rig.ui.handle(mostly_a_step(dice)).is_break() {
            break;
        }
        let mut frame = last.clone();
        let areas = rig.ui.retouch(&mut frame);
        let whole = sketched(&mut rig);
        if let Some(areas) = areas {
            assert_eq!(frame, whole);
            for at in whole.area.positions().filter(|&at| whole[at] != last[at]) {
                assert!(areas.iter().any(|area| area.contains(at)), "{at}");
            }
            retouched += 1;
        }
        last = whole;
    }
    retouched
}

#[test]
fn a_retouched_frame_is_the_whole_frame() {
    let mut dice = Dice::new(0);
    for look in [Look::Classic, Look::Glyphs] {
        let mut retouched = 0;
        for level in LEVELS {
            for size in [Size::new(80, 24), Size::new(120, 30)] {
                let mut rig = Rig::with_depth(ColourDepth::Full, |app, bench| {
                    app.settings.look = look;
                    app.settings.animation = size.width > 80;
                    start_level(app, bench, level);
                });
                rig.size = size;
                retouched += walk_about(rig, &mut dice);
            }
        }
        assert!(retouched > 20, "{look:?}: {retouched}");
    }
}
