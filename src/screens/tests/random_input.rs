//! Random keys, clicks, pauses and resizes, starting from every screen.
//!
//! `RANDOM_KEY_ROUNDS` says how many times to start from each, and `RANDOM_FROM` with which seed.

use std::ops::ControlFlow;
use std::time::Duration;

use ratatui::layout::{Position, Size};

use super::rig::{CISTERN, DEADLY, Rig, TO_THE_PEDLAR, start_level};
use crate::content::Data;
use crate::game::keys::{BINDINGS, Key, Keymap};
use crate::game::settings::Look;
use crate::game::testing::{Route, rounds, routes_to_every_page};
use crate::game::{Launch, Lineup};
use crate::rules::dice::Dice;
use crate::screens::{ColourDepth, Input, Mouse};

const INPUTS_A_ROUND: usize = 150;
const MICE: [Mouse; 6] = [
    Mouse::Hover,
    Mouse::Click,
    Mouse::Click,
    Mouse::Click,
    Mouse::WheelUp,
    Mouse::WheelDown,
];
const PAUSES: [u64; 8] = [0, 1, 30, 70, 200, 660, 1_000, 5_000];
const WINDOWS: [Size; 8] = [
    Size::new(80, 24),
    Size::new(80, 24),
    Size::new(81, 25),
    Size::new(100, 33),
    Size::new(80, 55),
    Size::new(80, 80),
    Size::new(120, 24),
    Size::new(200, 60),
];

/// Where a round begins, before its keys.
enum Start {
    Title,
    Level(String),
    Launch(Launch),
    Page(Route),
}

impl Start {
    fn rig(&self, dice: &mut Dice) -> Rig {
        let depths = [
            ColourDepth::None,
            ColourDepth::Sixteen,
            ColourDepth::Indexed,
            ColourDepth::Full,
        ];
        Rig::with_depth(depths[dice.index(depths.len())], |app, bench| {
            app.settings.ascii = Some(dice.index(5) == 0);
            app.settings.animation = dice.index(2) == 0;
            match self {
                Self::Title => app.show_title(),
                Self::Level(text) => start_level(app, bench, text),
                Self::Launch(launch) => app.start(launch).unwrap(),
                Self::Page(route) => route.follow(app, bench),
            }
        })
    }
}

/// One of everything, with the longest names and numbers.
fn crowded() -> Start {
    let wide = "蛇⚠️e\u{301}".repeat(12);
    Start::Level(format!(
        "ATaBE\nRKSCp\nAADAG\n---\ntitle = '{wide}'\nfog = true\n\
         hero = {{ name = '{wide}', health = 999999.99, weapon = {{ name = '{wide}', damage = 30 }} }}\n\
         treasures.a = {{ kind = 'item', name = 'salve' }}\n\
         enemies.p = {{ name = '{wide}', damage = 1000000 }}\n\
         allies.A.name = '{wide}'\nrivals.R.name = '{wide}'"
    ))
}

fn every_key() -> Vec<Key> {
    let named = Key::names().filter_map(Key::parse);
    let typed = (' '..='~').chain("éÉßİж蛇".chars()).map(Key::Char);
    named
        .chain(typed)
        .chain((1..=12).map(Key::Function))
        .collect()
}

/// Any key at all, but mostly one that gets somewhere.
fn random_key(dice: &mut Dice) -> Key {
    let keys = match dice.index(4) {
        0 => every_key(),
        1 => vec![Key::Enter, Key::Enter, Key::Down],
        _ => Keymap::default().keys(BINDINGS[dice.index(BINDINGS.len())].intent),
    };
    keys[dice.index(keys.len())]
}

/// Lets one thing happen. `Break` if that quits the game.
fn random_event(rig: &mut Rig, dice: &mut Dice) -> ControlFlow<()> {
    let pause = PAUSES[dice.index(PAUSES.len())];
    rig.bench.pass(Duration::from_millis(pause));
    let input = match dice.index(60) {
        0 => {
            rig.size = Size::new(dice.index(90) as u16, dice.index(30) as u16);
            Input::Tick
        }
        1..=6 => {
            rig.size = WINDOWS[dice.index(WINDOWS.len())];
            Input::Tick
        }
        7 | 8 => {
            rig.settle();
            Input::Tick
        }
        9..=16 => {
            let x = dice.index(usize::from(rig.size.width) + 2);
            let y = dice.index(usize::from(rig.size.height) + 2);
            Input::Mouse(
                MICE[dice.index(MICE.len())],
                Position::new(x as u16, y as u16),
            )
        }
        _ => Input::Key(random_key(dice)),
    };
    rig.ui.handle(input)?;
    // Input that piles up is handled with no frame in between.
    if dice.index(3) > 0 {
        rig.frame();
    }
    ControlFlow::Continue(())
}

/// Plays at random from where `keys` lead, which is a screen that shows `words`.
#[track_caller]
fn survives(start: &Start, keys: &str, words: &str) {
    let salt: u64 = keys.bytes().chain(words.bytes()).map(u64::from).sum();
    for round in rounds("RANDOM_KEY_ROUNDS", 1) {
        println!("round {round} from {words:?}");
        let mut dice = Dice::new(round << 16 | salt);
        let mut rig = start.rig(&mut dice);
        rig.keys(keys).shows(words);
        play_at_random(rig, &mut dice, INPUTS_A_ROUND);
    }
}

fn play_at_random(mut rig: Rig, dice: &mut Dice, inputs: usize) {
    for _ in 0..inputs {
        if random_event(&mut rig, dice).is_break() {
            rig = rig.reopen();
        }
    }
    rig.settle();
    rig.ui.close();
    rig.bench.assert_replays_verify();
}

#[test]
fn from_every_page() {
    for (place, route) in (0..).zip(routes_to_every_page()) {
        let start = Start::Page(route);
        for round in rounds("RANDOM_KEY_ROUNDS", 1) {
            println!("round {round} from page {place}");
            let mut dice = Dice::mixed([round, place]);
            let mut rig = start.rig(&mut dice);
            rig.size = WINDOWS[dice.index(WINDOWS.len())];
            rig.frame();
            play_at_random(rig, &mut dice, INPUTS_A_ROUND / 5);
        }
    }
}

#[test]
fn from_the_title_and_its_pages() {
    let pages = [
        ("", "Undercoil"),
        ("Down Enter", "From a seed"),
        ("Down Enter End Enter", "Seed: _"),
        ("Down Down Enter", "never end"),
        ("Down Down Down Enter Enter", "Arena: Battle"),
        ("Down Down Down Down Enter", "Make a new dungeon"),
        ("End Up Up Up Enter", "No level has been won"),
        ("End Up Up Enter", "ASCII only"),
        ("End Up Up Enter End Enter Enter", "Press the new key"),
        ("?", "Move up"),
    ];
    for (keys, words) in pages {
        survives(&Start::Title, keys, words);
    }
}

#[test]
fn from_the_entry_of_a_code() {
    let mut rig = Rig::title();
    rig.keys("Down Down Down Down Enter");
    let row = rig.place_of("Open a code").y - rig.find("▸").y;
    let keys = format!(
        "Down Down Down Down Enter {} Enter",
        "Down ".repeat(row.into())
    );
    survives(&Start::Title, &keys, "characters so far");
}

#[test]
fn from_saved_runs_and_a_replay() {
    let start = Start::Level("S.E.G".into());
    let to_the_list = "c Right Enter End Up Enter End Up Up Up Up Enter";
    survives(&start, to_the_list, "Saved runs");
    survives(
        &start,
        &format!("{to_the_list} Enter Down Enter"),
        "Replay: move",
    );
    survives(
        &start,
        &format!("{to_the_list} Enter Down Enter ?"),
        "Help: replays",
    );
}

#[test]
fn from_the_map() {
    let pages = [
        ("", "Lives 1"),
        ("x", "Look:"),
        ("m", "Combat log"),
        ("Enter", "Back to the game"),
    ];
    for (keys, words) in pages {
        survives(&crowded(), keys, words);
    }
    survives(&Start::Level("E.SEG".into()), "c", "Cast at which?");
    survives(
        &Start::Level(format!("SE{}EG", ".".repeat(60))),
        "",
        "cheap",
    );
    survives(
        &Start::Level("S..E..G\n---\nfog = true".into()),
        "",
        "explore",
    );
    survives(&Start::Launch(Launch::Endless), "", "Floor 1");
}

#[test]
fn from_a_level_with_floors() {
    let pages = [
        ("", "The Cellar"),
        ("b", "Bestiary"),
        ("x >", "Look: floor 2"),
        (&format!("{TO_THE_PEDLAR} g"), "You have"),
    ];
    for (keys, words) in pages {
        survives(&Start::Level(CISTERN.into()), keys, words);
    }
}

#[test]
fn from_the_ends_of_a_level() {
    survives(&Start::Level("SG".into()), "Right n", "Victory");
    survives(&Start::Level(DEADLY.into()), "Right", "lethal");
    survives(&Start::Level(DEADLY.into()), "Right y n", "Game over");
}

#[test]
fn from_each_encounter() {
    survives(
        &Start::Level("SAAAAG".into()),
        "l l l l",
        "Who stays behind?",
    );
    survives(&Start::Level("SABG".into()), "l l", "Battle, round");
    survives(&Start::Level("SRG".into()), "l", "Duel, round");
    survives(&Start::Level("SCG".into()), "l", "GwentStone, round");
    survives(&crowded(), "Left Left", "Duel, round");
}

#[test]
fn from_the_arena() {
    let data = Data::default();
    let duel = |two_players| Lineup::Duel {
        classes: [None; 2],
        two_players,
    };
    let contests = [
        (Lineup::classic_battle(&data), "Battle, round"),
        (duel(false), "Duel, round"),
        (duel(true), "I am ready"),
        (Lineup::usual_cards(&data), "GwentStone, round"),
        (
            Lineup::Cards {
                decks: [2, 3],
                terms: Default::default(),
                two_players: true,
            },
            "Pass the keyboard",
        ),
    ];
    for (lineup, words) in contests {
        survives(&Start::Launch(Launch::Arena(lineup, None)), "", words);
    }
}

/// Four against four, a rival and a table, with the longest names.
fn challengers(which: char) -> String {
    let wide = "蛇⚠️e\u{301}".repeat(12);
    format!(
        "SAAA{which}G\n---\nhero = {{ name = '{wide}', health = 999999.99 }}\n\
         bands.B.members = ['ogre', 'ogre', 'goblin_shaman', 'ogre']\nrivals.R.name = '{wide}'\n\
         fighters.ogre = {{ name = '{wide}', health = 99999, damage = 9 }}"
    )
}

#[test]
fn from_each_contest_in_each_look() {
    let looks = [
        (Look::Pictures, ColourDepth::Full),
        (Look::Glyphs, ColourDepth::Indexed),
        (Look::Classic, ColourDepth::None),
    ];
    for round in rounds("RANDOM_KEY_ROUNDS", 1) {
        let mut dice = Dice::new(round);
        for (look, depth) in looks {
            for which in ['B', 'R', 'C'] {
                let mut rig = Rig::with_depth(depth, |app, bench| {
                    (app.settings.look, app.settings.animation) = (look, true);
                    start_level(app, bench, &challengers(which));
                });
                rig.keys("l l l l").shows(", round");
                for _ in 0..INPUTS_A_ROUND / 3 {
                    if random_event(&mut rig, &mut dice).is_break() {
                        break;
                    }
                }
            }
        }
    }
}
