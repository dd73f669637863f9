//! Undo, leaving, hints and odds in battles, duels and card matches.

use super::typist::Typist;
use crate::content::Data;
use crate::game::testing::Bench;
use crate::game::{App, Game, Launch, Lineup, Options};
use crate::plain::dialogue::Dialogue;
use crate::rules::adventure::Run;

const BATTLE: &str = "SBG\n---\nbands.B = { level = 1, members = ['slug'] }\n\
    hero.weapon.damage = 10\nfighters.slug = { health = 25, damage = 4, crits = true }";
const DUEL: &str = "SRG\n---\nrivals.R = { class = 'wizard' }";
const CARDS: &str = "SCG\n---\ntables.C = { deck = 'royce', stake = 5 }";
const RIDDLE: &str = "SCG\n---\n[tables.C.riddle]\nmana = 9\nhealth = 1\n\
    yours = ['berserker']\ntheirs = ['sentinel']\nhand = ['disciple']";
const TOOK_BACK: &str = "Took back a move.";

/// Each level, and the lines that make some decisions in it.
const DECISIONS: [(&str, &[&str]); 3] = [
    (BATTLE, &["attack\n1", "wait", "attack\n1"]),
    (DUEL, &["1", "advance 1", "advance 2", "fight", "advance 1"]),
    (
        CARDS,
        &["end turn", "end turn", "end turn", "play", "end turn"],
    ),
];

impl Typist {
    fn game(&self) -> &Game {
        self.dialogue.app().game().unwrap()
    }

    fn run(&self) -> Run {
        self.game().run().clone()
    }

    /// The run before and after each of `decisions`.
    fn decides(&mut self, decisions: &[&str]) -> Vec<Run> {
        let mut runs = vec![self.run()];
        for decision in decisions {
            self.types(decision);
            assert_ne!(runs.last(), Some(&self.run()), "{decision}");
            runs.push(self.run());
        }
        runs
    }

    /// Takes each choice that a hint points at, until none does.
    fn follows_a_hint(&mut self) {
        self.hears("hint", "Type ");
        while let Some(index) = self.dialogue.app().menu().and_then(|menu| menu.hinted()) {
            self.types(&(index + 1).to_string());
        }
    }
}

fn inside(level: &str) -> Typist {
    let mut typist = Typist::in_level(level);
    typist.types("right");
    typist
}

fn duel(two_players: bool) -> Lineup {
    Lineup::Duel {
        classes: [Some(0), Some(1)],
        two_players,
    }
}

#[test]
fn undo_takes_back_one_decision_and_redo_makes_it_again_even_after_a_save() {
    for (level, decisions) in DECISIONS {
        let mut typist = inside(level);
        let runs = typist.decides(decisions);
        typist.hears("undo", TOOK_BACK);
        typist.dialogue.close();

        let mut typist = Typist::new(typist.bench, |app| app.resume(None).unwrap());
        for run in runs.iter().rev().skip(2) {
            typist.hears("u", TOOK_BACK);
            assert_eq!(typist.run(), *run);
        }
        typist.hears("undo", "this is the first decision");
        assert_eq!(typist.run(), runs[0]);
        assert_eq!(typist.game().knowledge().undos as usize, decisions.len());
        for run in &runs[1..] {
            typist.types("redo");
            assert_eq!(typist.run(), *run);
        }
        typist.bench.assert_replays_verify();
    }
}

#[test]
fn undo_rolls_no_dice_again() {
    for (level, decisions) in DECISIONS {
        let mut typist = inside(level);
        let first = typist.decides(decisions);
        typist.types(&["undo"].repeat(decisions.len()).join("\n"));
        assert_eq!(typist.decides(decisions), first);
    }
}

#[test]
fn leaving_is_one_undo_and_redo_goes_back_in() {
    for (level, decisions) in DECISIONS {
        let outside = Typist::in_level(level).run();
        let mut typist = inside(level);
        let runs = typist.decides(&decisions[..2]);
        typist.hears("menu", "Leave the ");
        typist.hears("0\nleave", "Took back the whole");
        assert_eq!(typist.run(), outside);
        assert_eq!(typist.game().knowledge().undos, 1);
        typist.types("redo\nundo");
        assert_eq!(typist.run(), runs[1]);
    }
}

#[test]
fn a_settled_contest_is_reopened_by_undo_until_another_move_is_made() {
    let outside = Typist::in_level(BATTLE).run();
    let mut typist = inside(BATTLE);
    let runs = typist.decides(&["wait", "auto"]);
    typist.types("undo");
    assert_eq!(typist.run(), runs[1]);
    typist.types("redo\nright\nundo");
    assert_eq!(typist.run(), runs[2]);
    typist.types("undo");
    assert_eq!(typist.run(), outside);

    typist.types("right\nauto\nundo");
    assert_eq!(typist.run(), outside);
}

#[test]
fn ironman_has_no_undo_and_no_leaving() {
    let bench = Bench::new();
    let path = bench.write("mine.txt", DUEL);
    let mut typist = Typist::new(bench, |_| ());
    let options = Options {
        ironman: true,
        ..Options::default()
    };
    let mut app = App::new(typist.bench.host.clone(), options);
    app.start(&Launch::Path(path)).unwrap();
    typist.dialogue = Dialogue::new(app);
    typist.types("right\n1\n1");
    let run = typist.run();
    for word in ["undo", "leave"] {
        typist.hears(word, "ironman");
        assert_eq!(typist.run(), run);
    }
}

#[test]
fn the_arena_has_undo_within_a_game_and_counts_it() {
    let mut typist = Typist::in_arena(Lineup::classic_battle(&Data::default()));
    let runs = typist.decides(&["wait", "auto"]);
    typist.types("undo");
    assert_eq!(typist.run(), runs[1]);
    typist.hears("hint\nauto", "With 1 undo and 1 hint.");
    typist.hears("play again\nundo", "nothing to undo");
    typist.bench.assert_replays_verify();
}

#[test]
fn each_of_two_players_undoes_only_his_own_turn_and_keeps_his_hint_out_of_the_log() {
    let mut typist = Typist::in_arena(duel(true));
    typist.hears("hint", "when it is your turn");
    typist.hears("1\nadvance 1\nadvance 2\nundo", "Queue: Advance 1.");
    typist.hears("hint", "Type ");
    typist.hears("fight\nundo", "a turn that is over");
    typist.hears("1\nadvance 3\nundo", "Queue: empty.");
    typist.hears("undo", "a turn that is over");
    let log = typist.game().log().text_since(0).join("\n");
    assert!(log.contains("Hint") && !log.contains("Advance"), "{log}");
}

#[test]
fn a_hint_with_dice_is_advice_that_points_at_a_choice_and_counts() {
    for (level, _) in DECISIONS {
        let mut typist = inside(level);
        typist.hears("n", "the best advice is to ");
        for _ in 0..3 {
            let before = typist.run();
            typist.follows_a_hint();
            assert_ne!(typist.run(), before);
            if typist.run().contest().is_none() {
                break;
            }
        }
        assert!(typist.game().knowledge().hints >= 2);
    }
}

#[test]
fn following_hints_wins_each_kind_of_exact_contest() {
    let band = BATTLE.replace("level = 1,", "level = 1, tactics = 'open',");
    let rival = "SRG\n---\nrivals.R = { class = 'wizard', hero_class = 'warrior', health = 20, plan = [['advance_3']] }";
    for level in [RIDDLE, &band, rival] {
        let mut typist = inside(level);
        typist.hears("hint", "this can be won. Next, ");
        for _ in 0..12 {
            if typist.run().contest().is_some() {
                typist.follows_a_hint();
            }
        }
        typist.hears("log", "You have beaten");
    }
}

#[test]
fn a_hint_counts_the_decisions_back_to_a_win() {
    let mut typist = inside(RIDDLE);
    typist.types("use\nattack sentinel\nplay");
    typist.hears("hint", "lost. It was still winnable 2 decisions ago.");
    typist.hears("undo undo hint", "this can be won");
}

#[test]
fn a_hint_clears_a_queue_that_is_not_the_start_of_its_own() {
    let mut advised = Typist::in_arena(duel(false));
    advised.follows_a_hint();
    let mut astray = Typist::in_arena(duel(false));
    astray.hears("retreat 3\nretreat 3\nhint", "clear the queue, queue ");
    astray.follows_a_hint();
    assert_eq!(astray.run(), advised.run());
    assert_eq!(astray.run().contest().unwrap().round(), 2);
}

#[test]
fn a_move_does_not_wait_for_a_hint_and_calls_it_off() {
    let mut typist = inside(BATTLE);
    _ = typist.dialogue.take_line(b"hint");
    let answer = typist.types("wait");
    assert!(
        answer.contains("waits") && !answer.contains("Hint"),
        "{answer}"
    );
}

#[test]
fn a_look_does_not_wait_for_odds_and_they_follow() {
    let mut typist = Typist::in_level(BATTLE);
    _ = typist.dialogue.take_line(b"look");
    let at_once = typist.dialogue.take_answer().join("\n");
    assert!(
        at_once.contains("1 right") && !at_once.contains(" in 10"),
        "{at_once}"
    );
    assert!(typist.answer().join("\n").contains(" in 10"));
    assert!(!typist.dialogue.owes_odds());
}

#[test]
fn conceding_and_changing_the_queue_say_what_they_would_do() {
    inside(CARDS).hears("end turn", "costs the stake of 5 health");
    let mut typist = Typist::in_arena(duel(false));
    typist.hears(
        "advance 1\nadvance 2\nedit\n2",
        "Remove (+7 energy): If they stand still",
    );
}

/// A slug that takes three blows, and deals 4 after each.
const OPEN_BAND: &str = "SBG\n---\nhero = { health = 10, weapon.damage = 10, spell = 'none' }\n\
    fighters.slug = { health = 30, damage = 4 }\n\
    bands.B = { tactics = 'open', level = 1, members = ['slug'], drops = 'none' }";

#[test]
fn an_open_band_tells_its_next_blow_and_is_won_or_lost_by_a_turn() {
    let mut typist = Typist::in_level(OPEN_BAND);
    typist.hears("look", "best line: -8 health");
    typist.hears("right", "Slug will attack Bron for 4.");
    typist.hears("attack\n1\nattack\n1\nattack\n1", "Victory!");
    let mut typist = Typist::in_level(OPEN_BAND);
    typist.hears("right\nwait\nattack\n1\nattack\n1", "Defeat.");
}

#[test]
fn the_arenas_battle_can_have_a_pack_an_escape_levels_and_open_tactics() {
    let mut typist = Typist::at_the_title();
    typist.hears("arena\nbattle\npack\nescape\ntactics", "1 of each item");
    typist.hears("allies' level", "Health 64/64");
    typist.hears("begin", "Goblin Shaman will");
    typist.hears("", "4 in the pack");
    typist.hears("escape", "Rogue fails to find a way to escape.");
}

#[test]
fn auto_asks_before_it_plays_for_both_of_two_players() {
    let mut typist = Typist::in_arena(duel(true));
    typist.hears("1\nmenu\n2", "Finish the game for both players?");
    typist.hears("no", "Player 1 plans");
    typist.hears("auto", "1 game. Player 1 won ");
}

#[test]
fn the_arena_is_left_by_changing_the_sides() {
    let mut typist = Typist::in_arena(duel(false));
    typist.hears("leave", "The menu can change the sides.");
    typist.hears("menu\nchange the sides", "1. Battle");
}
