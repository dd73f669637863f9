//! The whole game through a pipe.

use crate::scratch::{LEVEL_1, Scratch};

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
fn the_title_leads_into_the_campaign_and_on_to_its_second_level() {
    let scratch = Scratch::new();
    let solution = scratch.run(&["check", LEVEL_1, "--json"]).json()["solution"]
        .as_str()
        .unwrap()
        .to_owned();
    let input = format!("campaign\n{solution}\n1\nmenu\ntitle\nscores\nquit\n");
    let ran = scratch.feed(&["--plain", "--ascii", "--seed", "0"], &input);
    assert!(
        ran.prints(&[
            "1. Campaign",
            "Victory",
            "The Long Gallery",
            "1. Continue",
            "The Python's Doorstep"
        ])
        .out
        .is_ascii()
    );
}

#[test]
fn a_lethal_move_asks_and_the_rest_of_its_line_is_no_answer() {
    let scratch = Scratch::with("SEG\n---\nenemies.E.damage = 99");
    let ran = scratch.feed(&["--plain", "mine.txt"], "right yes\nno\nright\ny\nundo\n");
    assert_eq!(
        ran.prints(&[
            "lethal",
            "Health 100/100",
            "lethal",
            "Game over",
            "Health 100/100"
        ])
        .out
        .matches("Bron is dead")
        .count(),
        1
    );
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
        .prints(&["Round 2", "concedes", "The opponent 1", "Game 2."]);
}

#[test]
fn a_mistake_in_the_settings_is_told_with_its_line() {
    let scratch = Scratch::with("S.EG");
    scratch.write("config/undercoil/settings.toml", "[keys]\ncast = 'z'\n");
    scratch
        .feed(&["--plain", "mine.txt"], "z\n")
        .prints(&["Python is dead"]);
    scratch.write(
        "config/undercoil/settings.toml",
        "[keys]\ncast = 'z'\nrset = 'x'\n",
    );
    scratch.feed(&["--plain", "mine.txt"], "z\nc\n").prints(&[
        "settings.toml:3:1",
        "default settings",
        "z is not a choice",
        "Python is dead",
    ]);
}

#[test]
fn with_no_home_the_game_plays_and_says_that_it_cannot_save() {
    let mut command = Scratch::new().command(&["--plain", LEVEL_1]);
    let output = command
        .current_dir(env!("CARGO_TARGET_TMPDIR"))
        .env_remove("HOME")
        .env_remove("USERPROFILE")
        .env_remove("XDG_DATA_HOME")
        .write_stdin("right\n")
        .output()
        .unwrap();
    let told = String::from_utf8(output.stdout).unwrap();
    assert!(
        told.contains("Steps 1") && told.contains("cannot save"),
        "{told}"
    );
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
