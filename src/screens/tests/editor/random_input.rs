//! Random keys and mouse events never panic, and as many undos give the file back.

use ratatui::layout::{Position, Size};

use super::desk::MINE;
use super::routes::routes_to_every_dialog;
use crate::game::keys::Key;
use crate::game::testing::{Bench, rounds};
use crate::rules::dice::Dice;
use crate::screens::tests::rig::Rig;
use crate::screens::{ColourDepth, Input, Mouse};

const LEVELS: [&str; 4] = [
    "Sp.$>\n#/|.G\n== Below\n<.T\n---\n[enemies.p]\ngold = 5\n[shops.\"$\"]\nprices = [1]\nwares = [{ kind = 'key' }]\n",
    "A title\r\n\r\ns . z\r\n# 蛇 g\r\n",
    "SEG\n---\ntitle = \"\u{1b}[2J\nhero = 3\n",
    "",
];
const KEYS: &str = "Up Down Down Down Left Right Right Enter Enter Enter Esc Esc Tab Space Delete Backspace \
    Home End PageUp PageDown S G E # . > < / | z 1 ? + - * 蛇";
const MICE: [Mouse; 7] = [
    Mouse::Click,
    Mouse::Click,
    Mouse::Drag,
    Mouse::Release,
    Mouse::Hover,
    Mouse::WheelUp,
    Mouse::WheelDown,
];
const INPUTS_A_ROUND: usize = 150;

fn any_depth(dice: &mut Dice) -> ColourDepth {
    if dice.percent(30) {
        ColourDepth::Full
    } else {
        ColourDepth::None
    }
}

fn any_size(dice: &mut Dice) -> Size {
    let sizes = [(80, 24), (80, 24), (101, 31), (80, 55), (120, 24), (9, 3)];
    dice.pick(sizes.into_iter()).unwrap().into()
}

fn work_at_random(mut rig: Rig, dice: &mut Dice, inputs: usize) {
    for _ in 0..inputs {
        if dice.percent(3) {
            rig.size = any_size(dice);
        }
        if rig.ui.handle(any_input(dice, rig.size)).is_break() {
            rig = rig.killed_and_opened_again();
        }
        if dice.percent(25) {
            rig.settle();
        }
        let text = rig.text();
        assert!(!text.contains(|it: char| it != '\n' && it.is_control()));
    }
}

fn any_input(dice: &mut Dice, size: Size) -> Input {
    let cell = Position::new(
        dice.pick(0..size.width).unwrap(),
        dice.pick(0..size.height).unwrap(),
    );
    match dice.pick(0..20).unwrap() {
        0 => Input::Paste("S.\u{1b}\nG".into()),
        1 => Input::Key(Key::Function(dice.pick(1..11).unwrap())),
        2..5 => Input::Key(Key::Control(dice.pick(b'a'..=b'z').unwrap().into())),
        5..10 => Input::Mouse(dice.pick(MICE.into_iter()).unwrap(), cell),
        _ => {
            let names: Vec<&str> = KEYS.split_whitespace().collect();
            Input::Key(Key::parse(dice.pick(names.into_iter()).unwrap()).unwrap())
        }
    }
}

#[test]
fn no_input_makes_it_panic_or_show_a_control_code() {
    for seed in rounds("RANDOM_KEY_ROUNDS", 4) {
        println!("seed {seed}");
        let mut dice = Dice::new(seed);
        let bench = Bench::new();
        bench.write(MINE, LEVELS[seed as usize % LEVELS.len()]);
        let rig = Rig::editor_on(bench, any_depth(&mut dice));
        work_at_random(rig, &mut dice, INPUTS_A_ROUND);
    }
}

#[test]
fn nor_does_any_from_any_dialog_or_question() {
    for (place, route) in (0..).zip(routes_to_every_dialog()) {
        for seed in rounds("RANDOM_KEY_ROUNDS", 1) {
            println!("seed {seed} from {route:?}");
            let mut dice = Dice::mixed([seed, place]);
            let mut rig = route.rig(any_depth(&mut dice));
            rig.size = any_size(&mut dice);
            rig.frame();
            work_at_random(rig, &mut dice, INPUTS_A_ROUND / 5);
        }
    }
}

#[test]
fn random_edits_and_as_many_undos_give_the_same_bytes() {
    let edits = [
        "Up",
        "Down",
        "Left",
        "Right",
        "PageUp",
        "#",
        "E",
        "z",
        ">",
        "Delete",
        "Ctrl-B Down Right ~",
        "Ctrl-F .",
        "Ctrl-K Left Delete Down Ctrl-V Enter",
        "Ctrl-O Enter",
        "Ctrl-O End Up Up Right Esc",
        "Tab Enter Right Esc",
    ];
    let level = LEVELS[0].replace('\n', "\r\n");
    for seed in 0..3 {
        let (mut dice, mut rig) = (Dice::new(seed), Rig::editing(&level));
        for _ in 0..20 {
            rig.at_once(dice.pick(edits.iter()).unwrap());
        }
        assert_ne!(rig.saved(), level);
        assert_eq!(rig.at_once(&"Ctrl-Z ".repeat(40)).saved(), level);
    }
}
