//! Random keys and mouse events never panic, and as many undos give the file back.

use ratatui::layout::{Position, Size};

use super::desk::MINE;
use crate::game::keys::Key;
use crate::game::testing::Bench;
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
    let rounds = std::env::var("RANDOM_KEY_ROUNDS").map_or(4, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let mut dice = Dice::new(seed);
        let bench = Bench::new();
        bench.write(MINE, LEVELS[seed as usize % LEVELS.len()]);
        let depth = [ColourDepth::None, ColourDepth::Full][usize::from(dice.percent(30))];
        let mut rig = Rig::editor_on(bench, depth);
        for _ in 0..INPUTS_A_ROUND {
            if dice.percent(3) {
                rig.size = dice
                    .pick([(80, 24), (80, 24), (101, 31), (9, 3)].into_iter())
                    .unwrap()
                    .into();
            }
            if rig.ui.handle(any_input(&mut dice, rig.size)).is_break() {
                rig = rig.killed_and_opened_again();
            }
            if dice.percent(25) {
                rig.settle();
            }
            let text = rig.text();
            assert!(
                !text.contains(|it: char| it != '\n' && it.is_control()),
                "seed {seed}"
            );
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
