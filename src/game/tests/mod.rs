mod saving;

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::content::drawn::{self, every_command, seeded, tiny};
use crate::content::moves;
use crate::formats::record::Origin;
use crate::game::home::Home;
use crate::game::keys::Intent;
use crate::game::{saves, scores::Scores};
use crate::rules::adventure::{Run, Seed};
use crate::rules::crawl::Pos;
use crate::rules::dice::Dice;
use crate::solver::{self, Budget, Verdict};

fn game(level: &str) -> Game {
    Game::new(
        Origin::Campaign,
        Arc::new(drawn::pack(level)),
        Run::Adventure(Box::new(drawn::adventure(level))),
        false,
    )
}

fn play(game: &mut Game, words: &str) {
    moves::parse(words)
        .unwrap()
        .into_iter()
        .for_each(|word| game.play_word(word));
}

fn map(game: &Game) -> String {
    game.adventure().unwrap().crawl().rows().join("/")
}

fn last_line(game: &Game) -> String {
    game.log().folded_before(usize::MAX).next().unwrap().text
}

/// A scratch home with one level in it.
struct Desk {
    folder: tempfile::TempDir,
    post: Post,
    wakes: Receiver<JobResult>,
}

impl Desk {
    fn with(level: &str) -> Self {
        let (sender, wakes) = mpsc::channel();
        let desk = Self {
            folder: tempfile::tempdir().unwrap(),
            post: Arc::new(move |wake| _ = sender.send(wake)),
            wakes,
        };
        fs::write(desk.level(), level).unwrap();
        desk
    }

    fn level(&self) -> PathBuf {
        self.folder.path().join("mine.txt")
    }

    fn home(&self) -> Home {
        Home {
            data: Some(self.folder.path().join("home")),
            config: None,
        }
    }

    fn app(&self) -> App {
        App::new(
            self.home(),
            Options {
                seed: Some(0),
                ..Options::default()
            },
            self.post.clone(),
        )
    }

    fn start(&self, words: &str) -> App {
        let mut app = self.app();
        app.start(&Launch::Path(self.level())).unwrap();
        app.save();
        enter(&mut app, words);
        app
    }

    /// Plays each of `sittings` in a program of its own, so that each leaves a save.
    fn saved(level: &str, sittings: &[&str]) -> Self {
        let desk = Self::with(level);
        drop(desk.start(sittings[0]));
        sittings[1..]
            .iter()
            .for_each(|words| enter(&mut desk.resume(), words));
        desk
    }

    fn resume(&self) -> App {
        let mut app = self.app();
        app.resume(None).unwrap();
        app
    }

    fn run_file(&self, name: &str) -> PathBuf {
        saves::list(&self.home(), None)[0].join(name)
    }

    #[track_caller]
    fn wait_for(&self, app: &mut App, words: &str) {
        let since = app.game().unwrap().log().len();
        while !app
            .game()
            .unwrap()
            .log()
            .since(since)
            .iter()
            .any(|line| line.text.contains(words))
        {
            app.wake(
                self.wakes
                    .recv_timeout(Duration::from_secs(20))
                    .unwrap_or_else(|_| panic!("only heard: {}", last_line(app.game().unwrap()))),
            );
        }
    }
}

fn enter(app: &mut App, words: &str) {
    for word in moves::parse(words).unwrap() {
        app.act(Act::Request(word.into()));
        app.save();
    }
}

fn said(app: &App, words: &str) -> bool {
    app.game()
        .unwrap()
        .log()
        .since(0)
        .iter()
        .any(|line| line.text.contains(words))
}

#[test]
fn undo_goes_through_death_and_rewinds_neither_the_log_nor_the_refusals() {
    let mut game = game("S.EG\n---\nenemies.E.damage = 99");
    play(&mut game, "up up right right right");
    let (told, folded) = (
        game.log().len(),
        game.log().folded_before(3).next().unwrap().text,
    );
    play(&mut game, "undo");
    assert_eq!(
        (map(&game), game.refused(), game.log().len(), folded),
        (".HEG".into(), 3, told + 1, "The map ends here. ×2".into())
    );
}

#[test]
fn a_whole_encounter_is_one_move() {
    for finish in ["", "auto"] {
        let mut game = game("SAAABG");
        play(&mut game, "right right right");
        let before = game.run().clone();
        play(&mut game, &format!("right {finish} undo"));
        assert_eq!(game.run(), &before);
    }
}

#[test]
fn ironman_turns_undo_off() {
    let mut game = Launch::Campaign.begin(Seed::Chosen(0), true).unwrap();
    play(&mut game, "right undo");
    assert_eq!(
        (game.refused(), game.adventure().unwrap().crawl().steps()),
        (1, 1)
    );
}

#[test]
fn travel_opens_nothing_on_the_way_and_stops_rested_one_key_short_of_a_fight() {
    let mut game = game("SE.T..E\n##...#G");
    play(&mut game, "cast");
    game.travel(Pos { row: 0, column: 6 });
    assert_eq!(
        (map(&game), game.adventure().unwrap().crawl().hero().mana()),
        ("...TH.E/##...#G".into(), 100.into())
    );
    game.travel(Pos { row: 1, column: 6 });
    assert_eq!(last_line(&game), "There is no open way there.");
}

#[test]
fn fog_lifts_with_sight_stays_lifted_through_undo_and_is_explored_by_a_key() {
    let (mut game, far) = (
        game("S....\n####.\nGE...\n---\nfog = true"),
        Pos { row: 2, column: 1 },
    );
    assert!(
        !game.map_view().unwrap().knows(far) && game.map_view().unwrap().forecast(far).is_none()
    );
    (0..4).for_each(|_| game.explore());
    while game.request(Request::Undo) {}
    assert!(game.map_view().unwrap().knows(far) && map(&game).starts_with('H'));
}

#[test]
fn endless_floors_are_winnable_for_the_hero_as_he_arrives_and_replay_without_the_generator() {
    let mut game = Launch::Endless.begin(Seed::Chosen(3), false).unwrap();
    let mut copy = game.clone();
    for _ in 0..8 {
        let Verdict::Winnable(solution) =
            solver::solve(game.adventure().unwrap(), &Budget::new(10_000))
        else {
            panic!("not winnable")
        };
        solution
            .moves
            .into_iter()
            .for_each(|word| game.play_word(word));
    }
    game.take_unsaved()
        .into_iter()
        .for_each(|checked| copy.apply(checked.entry).unwrap());
    assert_eq!(
        (
            game.adventure().unwrap().depth(),
            game.refused(),
            game.snapshot()
        ),
        (8, 0, copy.snapshot())
    );
}

#[test]
fn saving_the_file_reloads_it_and_tells_of_problems_and_verdicts() {
    let desk = Desk::with("S..G");
    let mut app = desk.start("right");
    fs::write(desk.level(), "S.+G").unwrap();
    desk.wait_for(&mut app, "1 problem");
    assert!(app.file_problems().is_some() && map(app.game().unwrap()) == ".H.G");
    fs::write(desk.level(), "S.#G").unwrap();
    desk.wait_for(&mut app, "unwinnable on seed 0: no path");
    // As editors do it: a new file, renamed over the old.
    fs::write(desk.folder.path().join("draft"), "S.EG").unwrap();
    fs::rename(desk.folder.path().join("draft"), desk.level()).unwrap();
    desk.wait_for(&mut app, "Verdict: winnable");
    assert!(app.file_problems().is_none() && map(app.game().unwrap()) == "H.EG");
    drop(app);
    assert_eq!(map(desk.resume().game().unwrap()), "H.EG");
}

#[test]
fn a_mistake_in_another_level_costs_the_one_being_played_nothing() {
    let desk = Desk::with("S...G");
    let other = desk.folder.path().join("other.txt");
    fs::write(&other, "SG").unwrap();
    let mut app = desk.app();
    app.start(&Launch::Path(desk.folder.path().into())).unwrap();
    enter(&mut app, "right right");
    for (text, told) in [("S", "1 problem"), ("S.G", "mended")] {
        fs::write(&other, text).unwrap();
        desk.wait_for(&mut app, told);
    }
    enter(&mut app, "undo");
    assert_eq!(map(app.game().unwrap()), ".H..G");
}

#[test]
fn continue_offers_a_file_that_has_changed() {
    let desk = Desk::saved("S..G", &["right"]);
    fs::write(desk.level(), "S...G").unwrap();
    let mut app = desk.resume();
    assert_eq!(
        (app.menu().unwrap().title.as_str(), map(app.game().unwrap())),
        ("The file has changed", ".H.G".into())
    );
    app.choose(1);
    assert_eq!(map(app.game().unwrap()), "H...G");
}

#[test]
fn a_hint_says_what_next_or_how_far_back_it_was_winnable() {
    let desk = Desk::with("S.E.E.G");
    let mut app = desk.start("");
    app.act(Act::Intent(Intent::Hint));
    desk.wait_for(
        &mut app,
        "can be won. Next, cast at Python (2 right) from here; it costs 20.",
    );
    fs::write(desk.level(), "S.E.EEG").unwrap();
    desk.wait_for(&mut app, "Verdict");
    enter(&mut app, "right right right left");
    app.act(Act::Intent(Intent::Hint));
    desk.wait_for(
        &mut app,
        "this position is lost. It was still winnable 3 moves ago.",
    );
}

#[test]
fn a_win_is_scored_with_its_undos() {
    let desk = Desk::saved("S.G", &["right undo right right"]);
    let best = Scores::load(&desk.home())
        .dungeons
        .into_values()
        .next()
        .unwrap();
    assert_eq!((best.stars, best.steps, best.undos), (3, 2, 1));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn undo_and_redo_restore_every_state(seed: u64) {
        let (mut game, mut dice) = (game(&tiny(seed)), Dice::new(seed));
        let mut states = vec![game.run().clone()];
        for _ in 0..400 {
            if game.request(dice.pick(every_command().into_iter()).unwrap().into()) {
                states.push(game.run().clone());
            }
        }
        for state in states.iter().rev().skip(1) {
            prop_assert!(game.request(Request::Undo) && game.run() == state);
        }
        for state in &states[1..] {
            prop_assert!(game.request(Request::Redo) && game.run() == state);
        }
    }
}
