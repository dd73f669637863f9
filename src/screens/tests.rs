use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};

use super::input::Mouse;
use super::*;
use crate::content::Data;
use crate::game::keys::Key;
use crate::game::testing::Bench;
use crate::game::{App, Launch, Lineup};
use crate::rules::dice::Dice;
use crate::terminal::Output;

struct Rig {
    ui: Ui,
    size: Size,
    bench: Bench,
}

impl Rig {
    fn new(colour: bool, ascii: bool, begin: impl FnOnce(&mut App, &Bench)) -> Self {
        let bench = Bench::new();
        let mut app = bench.app();
        (app.settings.ascii, app.settings.animation) = (Some(ascii), false);
        begin(&mut app, &bench);
        Self {
            ui: Ui::new(app, colour, None),
            size: Size::new(80, 24),
            bench,
        }
    }

    fn title() -> Self {
        Self::new(true, false, |app, _| app.show_title())
    }

    fn level(text: &str) -> Self {
        Self::new(true, false, |app, bench| start_level(app, bench, text))
    }

    fn arena(lineup: Lineup) -> Self {
        Self::new(true, false, |app, _| {
            app.start(&Launch::Arena(lineup, None)).unwrap()
        })
    }

    fn frame(&mut self) -> Buffer {
        let mut frame = Buffer::empty(Rect::from((Position::ORIGIN, self.size)));
        self.ui.draw(&mut frame);
        self.ui.after_drawing();
        frame
    }

    fn text(&mut self) -> String {
        let frame = self.frame();
        let row = |cells: &[ratatui::buffer::Cell]| {
            cells
                .iter()
                .map(|cell| cell.symbol())
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        frame
            .content
            .chunks(self.size.width.into())
            .map(row)
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// Presses each key well after the frame before it.
    fn keys(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.frame();
            self.bench.pass(Duration::from_secs(1));
            _ = self.ui.handle(Input::Key(Key::parse(name).unwrap()));
        }
        self
    }

    fn typed_ahead(&mut self, names: &str) -> &mut Self {
        self.frame();
        names
            .split(' ')
            .for_each(|name| _ = self.ui.handle(Input::Key(Key::parse(name).unwrap())));
        self
    }

    /// The first cell in reading order that shows `symbol`.
    fn find(&mut self, symbol: &str) -> Position {
        let frame = self.frame();
        frame
            .area
            .positions()
            .find(|&cell| frame[cell].symbol() == symbol)
            .unwrap()
    }

    #[track_caller]
    fn shows(&mut self, words: &str) -> &mut Self {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in\n{text}");
        self
    }
}

fn start_level(app: &mut App, bench: &Bench, text: &str) {
    app.start(&Launch::Path(bench.write("mine.txt", text)))
        .unwrap();
}

const DEADLY: &str = "SEG\n---\nenemies.E.damage = 99";

#[test]
fn the_screens_look_as_they_should() {
    let data = Data::default();
    let screens = [
        ("title", Rig::title().text()),
        (
            "map",
            Rig::title().keys("Enter Right Down Down Down").text(),
        ),
        (
            "fight",
            Rig::title().keys("Enter Right Down Down Down c").text(),
        ),
        (
            "look",
            Rig::title().keys("Enter Right Down Down Down Tab").text(),
        ),
        ("menu", Rig::title().keys("Enter Enter").text()),
        ("help", Rig::title().keys("Enter ?").text()),
        ("lethal", Rig::level(DEADLY).keys("Right").text()),
        ("death", Rig::level(DEADLY).keys("Right y").text()),
        (
            "victory",
            Rig::level("SEG\n---\npar = 50").keys("Right Right").text(),
        ),
        (
            "fog",
            Rig::level(include_str!("../../levels/level12.txt"))
                .keys("e e")
                .text(),
        ),
        ("battle", Rig::level("SAAABG").keys("l l l l Enter").text()),
        (
            "duel",
            Rig::arena(Lineup::Duel {
                classes: [Some(1), Some(2)],
                two_players: false,
            })
            .keys("Down Down Enter Enter")
            .text(),
        ),
        (
            "cards",
            Rig::arena(Lineup::usual_cards(&data))
                .keys("f f f Enter")
                .text(),
        ),
    ];
    for (name, text) in screens {
        insta::assert_snapshot!(name, text);
    }
}

#[test]
fn keys_typed_ahead_neither_answer_the_question_nor_dismiss_death() {
    let mut rig = Rig::level(DEADLY);
    rig.typed_ahead("Right y Down Enter")
        .shows("lethal")
        .shows("Health 100/100");
    rig.keys("y");
    ["Enter", "u", "Esc"]
        .into_iter()
        .for_each(|name| _ = rig.ui.handle(Input::Key(Key::parse(name).unwrap())));
    rig.shows("Game over").keys("u").shows("Health 100/100");
}

#[test]
fn an_enemy_in_range_shows_what_casting_from_here_would_cost() {
    let mut rig = Rig::level(".SEG");
    rig.shows("cast here: -40 health")
        .shows("move, cast: -20 health")
        .shows("(+)");
    assert!(
        rig.text()
            .lines()
            .any(|row| row.trim_start_matches(['│', ' ']).starts_with("-40"))
    );
}

#[test]
fn several_targets_are_chosen_among() {
    Rig::level("E.SEG")
        .keys("c")
        .shows("Cast at which?")
        .keys("Down Enter")
        .shows("Health 80/100");
}

#[test]
fn arrows_and_enter_alone_reach_the_actions() {
    let mut rig = Rig::level("S.EG");
    rig.keys("Enter Down Enter")
        .shows("Health 80/100")
        .keys("Enter Down Down Enter")
        .shows("Steps 50");
    rig.keys("Enter Down Down Down Down Down Down Down Enter")
        .shows("Steps 0");
}

#[test]
fn the_mouse_looks_and_travels() {
    let mut rig = Rig::level("S....EG");
    let enemy = rig.find("E");
    _ = rig.ui.handle(Input::Mouse(Mouse::Hover, enemy));
    rig.shows("Look: 5 right");
    _ = rig.ui.handle(Input::Mouse(Mouse::Click, enemy));
    rig.shows("Steps 3").shows("Health 100/100");
}

#[test]
fn the_log_scrolls_back_opens_whole_and_returns_for_a_new_line() {
    let mut rig = Rig::level("SE.G");
    rig.keys("c PageUp PageUp")
        .shows("enters the dungeon")
        .keys("Up")
        .shows("The map ends here.");
    rig.keys("Up Up m")
        .shows("enters the dungeon")
        .shows("The map ends here. ×3");
}

#[test]
fn a_large_map_scrolls_in_jumps() {
    let mut rig = Rig::level(&format!("S{}G", ".".repeat(200)));
    let columns: Vec<u16> = (0..60)
        .map(|_| {
            rig.keys("Right")
                .text()
                .lines()
                .find_map(|row| row.chars().position(|c| c == 'H').filter(|&x| x < 50))
                .unwrap() as u16
        })
        .collect();
    assert!(
        columns
            .windows(2)
            .filter(|pair| pair[1] != pair[0] + 2)
            .count()
            <= 8,
        "{columns:?}"
    );
}

#[test]
fn two_players_never_see_each_others_plan_or_hand() {
    let mut duel = Rig::arena(Lineup::Duel {
        classes: [Some(0); 2],
        two_players: true,
    });
    duel.keys("Enter Enter")
        .shows("Advance 1 @1")
        .keys("f")
        .shows("Player 2's turn");
    assert!(!duel.text().contains('@') && !duel.keys("Enter").text().contains('@'));
    let mut cards = Rig::arena(Lineup::Cards {
        decks: [0, 1],
        two_players: true,
    });
    assert!(
        cards.keys("Enter").text().contains("Play ") && !cards.keys("f x").text().contains("Play ")
    );
}

#[test]
fn a_duels_round_can_be_watched_again_step_by_step() {
    let mut rig = Rig::arena(Lineup::Duel {
        classes: [Some(0); 2],
        two_players: false,
    });
    rig.keys("Enter f Up Up Up Up Enter")
        .shows("step 1 of")
        .keys("Right Right Left")
        .shows("step 2 of")
        .keys("Enter")
        .shows("round 2");
}

#[test]
fn without_colour_the_selection_still_shows_and_ascii_is_only_ascii() {
    let frame = Rig::new(false, true, |app, _| app.show_title())
        .keys("Enter Enter")
        .frame();
    assert!(
        frame
            .content
            .iter()
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)
                && cell.symbol().is_ascii())
    );
    assert!(
        frame
            .content
            .iter()
            .any(|cell| cell.symbol() == ">" && cell.modifier.contains(Modifier::REVERSED))
    );
    let mut coloured = Rig::level("SEG");
    let enemy = coloured.find("E");
    assert_eq!(coloured.frame()[enemy].fg, Color::LightRed);
}

#[test]
fn the_bytes_sent_draw_exactly_the_frame() {
    let (mut rig, mut output, mut terminal) = (
        Rig::title(),
        Output::new(Size::new(80, 24)),
        vt100::Parser::new(24, 80, 0),
    );
    for key in "Enter Right Down Down x Left Esc Down c Right Enter Down Esc u m Esc".split(' ') {
        let frame = rig.keys(key).frame();
        output.blank_frame().clone_from(&frame);
        terminal.process(output.finish_frame());
        for at in frame.area.positions() {
            let (shown, drawn) = (terminal.screen().cell(at.y, at.x).unwrap(), &frame[at]);
            let is_plain = shown.fgcolor() == vt100::Color::Default;
            let expected = (
                drawn.symbol().trim(),
                drawn.fg == Color::Reset,
                drawn.modifier.contains(Modifier::REVERSED),
            );
            assert_eq!(
                (shown.contents().trim(), is_plain, shown.inverse()),
                expected,
                "at {at} after {key}"
            );
        }
    }
}

#[test]
fn thousands_of_random_keys_clicks_and_resizes_never_panic() {
    const KEYS: &str = "Up Down Down Down Left Right Right Enter Enter Enter Enter Esc Tab c r g u U x e p f f m y ? PageUp PageDown Home End Space";
    let wide = "蛇🐍e\u{301}".repeat(15);
    let crowded = format!(
        "ATaBE\nRKSCp\nAADAG\n---\ntitle = '{wide}'\nfog = true\nhero = {{ name = '{wide}', health = 999999.99, weapon = {{ name = '{wide}', damage = 30 }} }}\n\
         treasures.a = {{ kind = 'item', name = 'salve' }}\nenemies.p = {{ name = '{wide}', damage = 1000000 }}\nallies.A.name = '{wide}'\nrivals.R.name = '{wide}'"
    );
    let data = Data::default();
    let arenas = [
        Lineup::classic_battle(&data),
        Lineup::Duel {
            classes: [None; 2],
            two_players: true,
        },
        Lineup::Duel {
            classes: [None; 2],
            two_players: false,
        },
        Lineup::usual_cards(&data),
        Lineup::Cards {
            decks: [2, 3],
            two_players: true,
        },
    ];
    let rounds: u64 =
        std::env::var("RANDOM_KEY_ROUNDS").map_or(24, |rounds| rounds.parse().unwrap());
    for seed in 0..rounds {
        let mut dice = Dice::new(seed);
        let mut rig = Rig::new(seed % 2 == 0, seed % 5 == 0, |app, bench| {
            app.settings.animation = seed % 3 == 0;
            match seed as usize % 12 {
                arena @ 0..5 => app
                    .start(&Launch::Arena(arenas[arena].clone(), None))
                    .unwrap(),
                5 => app.start(&Launch::Endless).unwrap(),
                6 | 7 => app.show_title(),
                _ => start_level(app, bench, &crowded),
            }
        });
        for _ in 0..600 {
            match dice.index(40) {
                0 => rig.size = Size::new(dice.index(90) as u16, dice.index(30) as u16),
                1..=6 => {
                    rig.size = [
                        Size::new(80, 24),
                        Size::new(81, 25),
                        Size::new(200, 60),
                        Size::new(80, 70),
                    ][dice.index(4)]
                }
                7..=9 => {
                    let mouse = [Mouse::Hover, Mouse::Click, Mouse::WheelUp, Mouse::WheelDown]
                        [dice.index(4)];
                    _ = rig.ui.handle(Input::Mouse(
                        mouse,
                        Position::new(dice.index(90) as u16, dice.index(30) as u16),
                    ));
                }
                _ => _ = rig.keys(dice.pick(KEYS.split(' ')).unwrap()),
            }
        }
    }
}
