//! The whole game through a pipe.

use crate::scratch::{LEVEL_1, Ran, Scratch};

#[test]
fn it_describes_the_surroundings_and_saves_like_the_screen() {
    let scratch = Scratch::with("S.EG");
    let told = [
        "python 2 right, cast costs 20",
        "can be won",
        "Python is dead",
        "Health 80/100",
        "H..G",
    ];
    scratch
        .feed(&["--plain", "mine.txt"], "hint\ncast\nmap\n")
        .prints(&told);
    scratch
        .feed(
            &["continue", "--plain"],
            "undo\ntravel\n1\nc\nright right right\n",
        )
        .prints(&[
            "Health 80/100",
            "Health 100/100",
            "Travel where?",
            "Victory",
        ]);
}

#[test]
fn a_level_with_a_proof_has_changed_only_when_its_moves_have() {
    const CHANGED: &str = "The file has changed";
    let scratch = Scratch::with("S..G");
    scratch.write("mine.moves", "right right right");
    scratch.feed(&["--plain", "mine.txt"], "right\n");
    let continued = || scratch.feed(&["continue", "--plain"], "");
    assert!(!continued().out.contains(CHANGED));
    scratch.write("mine.moves", "right left right right right");
    continued().prints(&[CHANGED]);
}

#[test]
fn the_title_leads_into_the_campaign_and_on_to_its_second_level() {
    let scratch = Scratch::new();
    let checked = scratch.run(&["check", LEVEL_1, "--json"]).json();
    let solution = checked["solution"].as_str().unwrap();
    let input = format!("campaign\n{solution}\n1\nmenu\ntitle\nscores\nquit\n");
    let ran = scratch.feed(&["--plain", "--ascii", "--seed", "0"], &input);
    ran.prints(&[
        "1. Campaign",
        "Victory",
        "Steps 0.",
        "1. Continue",
        "The Python's Doorstep",
    ]);
    assert!(ran.out.is_ascii());
}

#[test]
fn a_lethal_move_asks_and_the_rest_of_its_line_is_no_answer() {
    let scratch = Scratch::with("SEG\n---\nenemies.E.damage = 99");
    let ran = scratch.feed(&["--plain", "mine.txt"], "right yes\nno\nright\ny\nundo\n");
    ran.prints(&[
        "lethal",
        "Health 100/100",
        "lethal",
        "Game over",
        "Health 100/100",
    ]);
    assert_eq!(ran.out.matches("Bron is dead").count(), 1);
}

#[test]
fn each_contest_is_played_by_number_or_name() {
    let scratch = Scratch::new();
    let battle = scratch.feed(
        &[
            "arena",
            "battle",
            "--plain",
            "--allies",
            "warrior",
            "--enemies",
            "fat_goblin",
        ],
        "rushdown\n0\nrushdown 1\nauto\n",
    );
    battle.prints(&[
        "Coming turns",
        "Rushdown on whom?",
        "Warrior's turn",
        "uses Rushdown",
        "1 game",
    ]);
    let duel = scratch.feed(
        &["arena", "duel", "--plain"],
        "wizard\nadvance 3\nfirebolt\nfight\nauto\n",
    );
    duel.prints(&[
        "pick a class",
        "Queue: Advance 3 and Firebolt",
        "If they stand still",
        "Round 1.",
        "Player: Advance 3",
        "1 game",
    ]);
    scratch
        .feed(
            &["arena", "cards", "--plain"],
            "end turn\nconcede\nplay again\n",
        )
        .prints(&["Round 2", "concedes", "The opponent won 1", "Game 2."]);
}

#[test]
fn a_mistake_in_the_settings_is_told_with_its_line() {
    let scratch = Scratch::with("S.EG");
    scratch.write("config/undercoil/settings.toml", "[keys]\ncast = 'v'\n");
    scratch
        .feed(&["--plain", "mine.txt"], "v\n")
        .prints(&["Python is dead"]);
    scratch.write(
        "config/undercoil/settings.toml",
        "[keys]\ncast = 'v'\nrset = 'x'\n",
    );
    scratch.feed(&["--plain", "mine.txt"], "v\nc\n").prints(&[
        "settings.toml:3:1",
        "default settings",
        "v is not a choice",
        "Python is dead",
    ]);
}

#[test]
fn with_no_home_the_game_plays_and_says_that_it_cannot_save() {
    let scratch = Scratch::new();
    let mut command = scratch.command(&["--plain", LEVEL_1]);
    for name in ["HOME", "USERPROFILE", "XDG_DATA_HOME"] {
        command.env_remove(name);
    }
    let ran = Ran::of(command.write_stdin("right\n"));
    ran.prints(&["Steps 1"]);
    ran.prints(&["cannot save"]);
}

#[test]
fn a_line_of_any_length_or_bytes_is_answered_and_the_game_goes_on() {
    let scratch = Scratch::with("S..G");
    let mut input = vec![b'x'; 3 << 20];
    input.extend(b"xx\n\xff\xfe\x1b[2J\n\r\nRIGHT\r\nD");
    let ran = Ran::of(scratch.command(&["--plain", "mine.txt"]).write_stdin(input));
    ran.prints(&["xxx is not a choice", "[2J is not a choice", "Steps 2"]);
    assert!(!ran.out.contains('\x1b'));
}

#[test]
fn a_verified_replay_counts_its_moves_in_english() {
    for (input, words) in [
        ("right", "for its 1 move\n"),
        ("right left", "for all of its 2 moves\n"),
    ] {
        let scratch = Scratch::with("S..G");
        scratch.feed(&["--plain", "mine.txt"], input);
        let folder = scratch.saved_run().unwrap();
        scratch
            .run(&["replay", "--verify", folder.to_str().unwrap()])
            .prints(&[words]);
    }
}

#[test]
fn my_dungeons_lists_a_broken_file_with_its_problem() {
    let scratch = Scratch::new();
    scratch.write("levels/broken.txt", "S..");
    scratch
        .feed(&["--plain"], "my dungeons\nmake\nmy-dungeon\n")
        .prints(&[
            "broken.txt (broken: the map has no gateway)",
            "Saved as",
            "Something hisses",
        ]);
}

#[test]
fn the_descent_starts_from_the_command_line_and_is_continued() {
    let scratch = Scratch::new();
    let first = scratch.feed(&["descent", "--plain", "--seed", "7"], "map\n");
    let again = scratch.feed(&["descent", "--plain", "--seed", "7"], "map\n");
    assert_eq!(first.out, again.out);
    scratch
        .feed(&["continue", "--plain"], "")
        .prints(&["Floor 1 of 12"]);
    assert_eq!(scratch.run(&["descent", "--daily", "--seed", "7"]).code, 2);
}
