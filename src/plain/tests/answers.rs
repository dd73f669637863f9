//! Every word acts, or says why not.

use super::typist::Typist;
use crate::content::Data;
use crate::formats::Origin;
use crate::game::keys::{BINDINGS, Key, Keymap};
use crate::game::testing::Bench;
use crate::game::{Launch, Lineup, settings};

const HALL: &str = "S.E.G";

/// One of each state of play.
fn everywhere() -> Vec<Typist> {
    let data = Data::default();
    let after = |level: &str, lines: &str| {
        let mut typist = Typist::in_level(level);
        typist.types(lines);
        typist
    };
    vec![
        Typist::at_the_title(),
        Typist::in_level(HALL),
        after("SG", "right"),
        after("SABG", "right right"),
        Typist::in_arena(Lineup::classic_battle(&data)),
        Typist::in_arena(Lineup::open_duel(false)),
        Typist::in_arena(Lineup::open_duel(true)),
        Typist::in_arena(Lineup::usual_cards(&data)),
    ]
}

#[test]
fn no_action_is_answered_by_the_prompt_alone() {
    let names = BINDINGS.iter().map(|binding| binding.name);
    for word in names.chain(["0", "map", "menu", "auto", "yield", "f", "F", "D", "zzz"]) {
        for mut typist in everywhere() {
            let prompt = typist.types("");
            if typist.dialogue.take_line(word.as_bytes()).is_continue() {
                assert_ne!(typist.answer().join("\n"), prompt, "{word}");
            }
        }
    }
}

#[test]
fn a_capital_with_no_meaning_of_its_own_does_what_its_small_letter_does() {
    let keymap = Keymap::default();
    for small in 'a'..='z' {
        let capital = small.to_ascii_uppercase();
        let is_only_small = keymap.intent(Key::Char(small)).is_some()
            && keymap.intent(Key::Char(capital)).is_none();
        if !is_only_small || small == 'q' {
            continue;
        }
        let answer = |key: char| Typist::in_level(HALL).types(&key.to_string());
        let expected = answer(small).replace(
            &format!("{small} is commit"),
            &format!("{capital} is commit"),
        );
        assert_eq!(answer(capital), expected);
    }
}

#[test]
fn a_capital_with_its_own_meaning_keeps_it_and_asks_about_caps_lock_if_that_fails() {
    let mut typist = Typist::in_level(HALL);
    typist.hears(
        "D U",
        "There is nothing to redo.\nU is redo; u is undo. Is Caps Lock on?",
    );
    typist.hears("u U", "Made the move again.\nHealth");
}

#[test]
fn an_action_that_is_of_no_use_is_named_with_the_place() {
    Typist::in_level(HALL).hears("f", "f is commit, which does nothing on the map.");
    Typist::in_level(HALL).hears("+", "which does nothing without a screen.");
    Typist::in_level("SABG").hears("right right\nlook", "look does nothing in this battle.");
    Typist::in_arena(Lineup::open_duel(true)).hears("commit", "until the next player is ready.");
}

#[test]
fn an_action_that_works_is_not_called_useless() {
    for line in [
        "d",
        "hint",
        "hint hint",
        "party",
        "look",
        "log",
        "confirm",
        "d u",
    ] {
        let answer = Typist::in_level(HALL).types(line);
        assert!(!answer.contains("does nothing"), "{line}: {answer}");
    }
}

#[test]
fn an_unknown_word_is_guessed_at_and_ends_its_line() {
    let mut typist = Typist::in_level(HALL);
    typist.hears(
        "RIGTH right",
        "RIGTH is not a choice here. Did you mean right?",
    );
    typist.hears("", "Steps 0.");
}

#[test]
fn a_wrong_answer_to_a_question_says_so() {
    let mut typist = Typist::in_level(HALL);
    typist.hears(
        "travel\n9",
        "9 is not the number of a place, so you stay here.",
    );
    typist.hears("travel\n1", "You are there already.");
    assert_eq!(typist.types("travel\n0"), typist.types(""));

    let mut typist = Typist::at_the_title();
    typist.hears("settings\nkeys\nredo\nbanana", "banana is not a key");
    typist.hears("redo\nEnter", "cannot be rebound");
}

#[test]
fn a_barred_choice_says_why_each_time() {
    let mut typist = Typist::at_the_title();
    typist.types("campaign\nmenu\ntitle\ncampaign");
    for _ in 0..2 {
        let answer = typist.types("6");
        assert!(
            answer.starts_with("Win the level before it first."),
            "{answer}"
        );
    }
}

#[test]
fn the_summary_of_a_run_counts_in_english() {
    let summary = Typist::in_folder(&["SG", "S.G"]).types("right\n1\nright right\nthe whole run");
    let lines: Vec<&str> = summary.lines().collect();
    assert!(lines[2].ends_with(" 1 step"), "{summary}");
    assert!(lines[3].ends_with(" 2 steps"), "{summary}");
}

#[test]
fn the_descent_begins_from_a_seed_that_is_typed() {
    let mut typist = Typist::at_the_title();
    typist.hears("the descent\nfrom a seed\n-1", "is not a seed");
    typist.hears("from a seed\n42", "Floor 1 of 12");
}

#[test]
fn a_gift_is_answered_by_the_floor_below_once_that_is_made() {
    let mut typist = Typist::launching(&Launch::Descent(Some(1)));
    let proof = typist.dialogue.app().game().unwrap().levels().proof(0);
    let moves = proof.unwrap().file().text.replace('\n', " ");
    _ = typist.dialogue.take_line(moves.as_bytes());
    typist.hears("3", "Floor 2 of 12");
}

#[test]
fn an_endless_run_starts_by_its_label_or_by_the_one_that_it_had() {
    for (label, daily) in [
        ("new run", false),
        ("New descent", false),
        ("today's descent", true),
    ] {
        let mut typist = Typist::at_the_title();
        assert!(!typist.types("endless").contains("descent"));
        typist.types(label);
        let origin = typist.dialogue.app().game().unwrap().levels().origin();
        assert_eq!(*origin, Origin::Endless { daily }, "{label}");
    }
}

#[test]
fn what_reads_as_one_move_but_is_two_is_pointed_out() {
    let mut typist = Typist::in_level("S....EG");
    typist.hears("cast right", "To aim, type cast-right.");
    typist.hears("right 3", "type the step again");
}

#[test]
fn the_gateway_is_among_the_surroundings_and_a_list_that_is_cut_says_so() {
    Typist::in_level("STTTTTTTTG").hears("", "treasure 6 right\ngateway 9 right\nand 2 more");
}

#[test]
fn help_leaves_out_what_only_a_screen_has() {
    let help = Typist::in_level(HALL).types("help");
    for told in ["Rest until mana is full", "The gateway: reach it", "Rules"] {
        assert!(help.contains(told), "{told}");
    }
    for left_out in ["Zoom", "PageUp", "░", "On an enemy"] {
        assert!(!help.contains(left_out), "{left_out}");
    }
}

#[test]
fn a_key_that_is_taken_from_another_action_is_told_of() {
    let mut typist = Typist::at_the_title();
    typist.hears(
        "settings\nkeys\nmove up\nx",
        "x was look, which now has no key.",
    );
    typist.hears("redo\nj", "j was down, which is now Down s.");
}

#[test]
fn a_mistake_in_the_settings_ends_before_the_next_sentence() {
    let bench = Bench::new();
    let file = settings::path(&*bench.host).unwrap();
    bench.host.put(&file, b"look = 'pics'");
    let app = bench.app();
    let notice = &app.notices()[0].text;
    assert!(
        notice.ends_with("classic. The default settings are used."),
        "{notice}"
    );
}
