//! Undo, travel, fog, hints and endless floors.

use proptest::prelude::*;

use super::desk::{Desk, last_line, map, said};
use crate::content::drawn::{every_command, seeded, tiny};
use crate::content::{Source, builtin, moves};
use crate::game::menus::Page;
use crate::game::testing::Bench;
use crate::game::{Act, App, Game, Launch, Options, Request};
use crate::rules::adventure::Seed;
use crate::rules::crawl::Pos;
use crate::rules::dice::Dice;
use crate::solver::{self, Budget, Verdict};

fn at(row: u16, column: u16) -> Pos {
    Pos {
        floor: 0,
        row,
        column,
    }
}

#[test]
fn undo_goes_through_death_and_does_not_rewind_the_log() {
    let desk = Desk::with("S.EG\n---\nenemies.E.damage = 99");
    let mut app = desk.start("up up right right right");
    let told = app.game().unwrap().log().len();
    desk.play(&mut app, "undo");
    assert_eq!(map(&app), ".HEG");
    let log = app.game().unwrap().log();
    assert_eq!(log.len(), told + 1);
    let repeated = log.before(3).next().unwrap();
    assert_eq!(repeated.passage.lines()[0].text, "The map ends here.");
    assert_eq!(repeated.times, 2);
}

#[test]
fn in_the_words_of_run_a_whole_encounter_is_one_move() {
    for finish in ["", "auto"] {
        let desk = Desk::with("SAAABG");
        let mut game = desk.start("right right right").game().unwrap().clone();
        let before = game.run().clone();
        for word in moves::parse(&format!("right {finish} undo")).unwrap() {
            assert!(game.play_word(word));
        }
        assert_eq!(game.run(), &before);
    }
}

#[test]
fn ironman_turns_undo_off() {
    let desk = Desk::with("S..G");
    let mut app = App::new(
        desk.bench.host.clone(),
        Options {
            ironman: true,
            ..Options::default()
        },
    );
    app.start(&Launch::Path(desk.path.clone())).unwrap();
    desk.play(&mut app, "right undo");
    assert_eq!(map(&app), ".H.G");
    assert!(said(&app, "ironman"));
}

#[test]
fn travel_opens_nothing_on_the_way_and_stops_rested_one_key_short_of_a_fight() {
    let desk = Desk::with("SE.T..E\n##...#G");
    let mut app = desk.start("cast");
    app.act(Act::Travel(at(0, 6)));
    assert_eq!(map(&app), "...TH.E/##...#G");
    assert_eq!(
        app.game()
            .unwrap()
            .adventure()
            .unwrap()
            .crawl()
            .hero()
            .mana(),
        100.into()
    );
    app.act(Act::Travel(at(1, 6)));
    assert!(last_line(&app).starts_with("There is no open way there."));
}

#[test]
fn only_places_that_he_can_go_to_are_destinations() {
    let destinations = |level: &str| {
        Desk::with(level)
            .start("")
            .game()
            .unwrap()
            .map_view()
            .unwrap()
            .destinations()
    };
    assert_eq!(destinations("G#S.T"), [at(0, 4)]);
    assert_eq!(destinations("GDS.E.T"), [at(0, 4)]);
    assert_eq!(destinations("GS.E\n---\nenemies.E.boss = true"), [at(0, 3)]);
}

#[test]
fn fog_lifts_with_sight_stays_lifted_through_undo_and_is_explored_by_a_key() {
    let desk = Desk::with("S....\n####.\nGE...\n---\nfog = true");
    let mut app = desk.start("");
    let is_priced = |app: &App| {
        app.game()
            .unwrap()
            .map_view()
            .unwrap()
            .forecast(at(2, 1))
            .is_some()
    };
    assert!(!is_priced(&app));
    for _ in 0..4 {
        app.act(Act::Explore);
    }
    desk.play(&mut app, &"undo ".repeat(20));
    assert!(map(&app).starts_with('H'));
    assert!(is_priced(&app));
}

#[test]
fn exploring_picks_up_a_key_and_names_anything_else_in_the_way() {
    let explored = |thing: char| {
        let mut app = Desk::with(&format!("S.{thing}..\n####.\nG....\n---\nfog = true")).start("");
        app.act(Act::Explore);
        app.act(Act::Explore);
        app
    };
    assert!(said(&explored('K'), "Found a key"));
    for (thing, name) in [
        ('T', "Treasure"),
        ('D', "Door"),
        ('E', "Python"),
        ('A', "Warrior"),
        ('B', "Goblin band"),
    ] {
        let told = last_line(&explored(thing));
        assert!(
            told.starts_with(&format!("Something is in the way of the unseen: {name}, ")),
            "{told}"
        );
    }
}

#[test]
fn the_class_picker_shows_the_damage_that_he_will_have() {
    let app = Desk::with("SRG\n---\nhero.weapon = { damage = 60 }").start("right");
    assert!(app.menu().unwrap().choices[0].note.starts_with("38 "));
}

#[test]
fn a_hint_says_what_next() {
    let desk = Desk::with("S.E.E.G");
    let mut app = desk.start("");
    desk.act(&mut app, Act::Hint);
    assert!(
        said(
            &app,
            "can be won. Next, cast at Python (2 right) from here; it costs 20."
        ),
        "{}",
        last_line(&app)
    );
    assert_eq!(app.hinted(), Some(at(0, 2)));
}

#[test]
fn a_hint_after_the_win_says_so() {
    let desk = Desk::with("SG");
    let mut app = desk.start("right");
    desk.act(&mut app, Act::Hint);
    assert!(said(&app, "already won"));
}

#[test]
fn a_hint_for_a_position_that_has_been_left_is_dropped() {
    let desk = Desk::with("S..G");
    let mut app = desk.start("");
    app.act(Act::Hint);
    desk.play(&mut app, "right");
    assert!(!said(&app, "Hint"));
}

/// Wins `count` floors of endless mode by the solver's moves.
fn descend(game: &mut Game, count: usize) {
    for _ in 0..count {
        let Verdict::Winnable(solution) =
            solver::solve(game.adventure().unwrap(), &Budget::new(10_000))
        else {
            panic!("not winnable")
        };
        for word in solution.moves {
            assert!(game.play_word(word));
        }
    }
}

#[test]
fn endless_floors_are_winnable_for_the_hero_as_he_arrives_and_replay_without_the_generator() {
    let launched = Launch::Endless
        .begin(&*Bench::new().host, Seed::Chosen(3), false)
        .unwrap();
    let mut game = Game::new(launched.start);
    let mut copy = game.clone();
    descend(&mut game, 4);
    for checked in game.take_unsaved() {
        copy.apply(checked.entry).unwrap();
    }
    assert_eq!(game.adventure().unwrap().depth(), 4);
    assert_eq!(game.snapshot(), copy.snapshot());
}

#[test]
fn endless_floors_are_proven_with_the_runs_own_data() {
    let mut start = Launch::Endless
        .begin(&*Bench::new().host, Seed::Chosen(3), false)
        .unwrap()
        .start;
    // In this data every enemy is a boss, which a floor that was written for any other would not undo.
    let all_bosses = |file: Source| {
        Source::new(
            &file.name,
            &file
                .text
                .replace("mana = 100\ndamage = 20", "damage = 20\nboss = true"),
        )
    };
    std::sync::Arc::make_mut(&mut start.pack).data =
        builtin::data().into_iter().map(all_bosses).collect();
    let mut game = Game::new(start);
    descend(&mut game, 2);
    assert_eq!(game.adventure().unwrap().crawl().living_bosses().count(), 0);
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn undo_and_redo_restore_every_state(seed: u64) {
        let mut game = Desk::with(&tiny(seed)).start("").game().unwrap().clone();
        let mut dice = Dice::new(seed);
        let mut states = vec![game.run().clone()];
        for _ in 0..400 {
            if game.request(dice.pick(every_command().into_iter()).unwrap().into()) {
                states.push(game.run().clone());
            }
        }
        for state in states.iter().rev().skip(1) {
            prop_assert!(game.request(Request::Undo));
            prop_assert_eq!(game.run(), state);
        }
        for state in &states[1..] {
            prop_assert!(game.request(Request::Redo));
            prop_assert_eq!(game.run(), state);
        }
    }
}

#[test]
fn auto_and_its_other_ways_count_as_a_hint_in_an_exact_encounter() {
    let level = |tactics| {
        format!(
            "SBG\n---\nbands.B = {{ tactics = '{tactics}', level = 1, members = ['fat_goblin'] }}"
        )
    };
    for (tactics, words, hints, is_open) in [
        ("dice", "right auto", 0, false),
        ("dice", "right auto-2", 0, true),
        ("open", "right auto", 1, false),
        ("open", "right auto-2", 1, false),
        ("open", "right auto-999", 0, true),
    ] {
        let app = Desk::with(&level(tactics)).start(words);
        let game = app.game().unwrap();
        let seen = (game.knowledge().hints, game.run().contest().is_some());
        assert_eq!(seen, (hints, is_open), "{tactics}: {words}");
    }
}

#[test]
fn a_sign_is_told_once_on_each_level() {
    let level = "S!.G\n---\nsigns.'!'.text = 'Mind the step.'";
    let desk = Desk::with_folder(&[("1.txt", level), ("2.txt", level)]);
    let times_told = |app: &App| {
        let log = app.game().unwrap().log().text_since(0);
        log.iter().filter(|line| line.contains("Mind the")).count()
    };
    let mut app = desk.start("right right left right right");
    assert_eq!(times_told(&app), 1);
    desk.act(&mut app, Act::Request(Request::Descend));
    desk.play(&mut app, "right");
    assert_eq!(times_told(&app), 2);
}

fn choose(app: &mut App, label: &str) {
    let choices = &app.menu().unwrap().choices;
    let place = choices.iter().position(|choice| choice.label == label);
    app.choose(place.expect(label));
}

#[test]
fn the_menu_rewinds_to_before_a_fight() {
    let desk = Desk::with("SE..G");
    let mut app = desk.start("right right");
    app.act(Act::Open(Page::Pause));
    choose(&mut app, "Rewind");
    assert_eq!(map(&app), "HE..G");
}

#[test]
fn the_arena_remembers_how_each_contest_was_set_up() {
    let mut app = Bench::new().app();
    let notes = |app: &App| {
        let choices = app.menu().unwrap().choices.iter();
        Vec::from_iter(choices.map(|choice| choice.note.clone()))
    };
    let open = |app: &mut App, contest| {
        app.act(Act::Title);
        app.act(Act::Open(Page::Arena));
        choose(app, contest);
    };
    let set_up = ["Battle", "Duel", "Cards"].map(|contest| {
        open(&mut app, contest);
        let usual = notes(&app);
        app.choose(1);
        assert_ne!(notes(&app), usual);
        (contest, notes(&app))
    });
    for (contest, chosen) in set_up {
        open(&mut app, contest);
        assert_eq!(notes(&app), chosen);
    }
}
