//! The subcommands that need no screen.

use std::fs;
use std::process::{Command, Output};

use serde_json::json;

use crate::scratch::{BINARY, LEVEL_1, Ran, Scratch, TWO_FLOORS};

/// Runs the program with nobody to read what it prints.
fn into_a_closed_pipe(scratch: &Scratch, arguments: &[&str]) -> Output {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    Command::new(BINARY)
        .args(arguments)
        .current_dir(scratch.path(""))
        .envs(scratch.environment())
        .stdout(writer)
        .output()
        .unwrap()
}

/// Level 1, without the proof that lies beside it.
const NEEDS_A_SEARCH: &str = include_str!("../../levels/level1.txt");

#[test]
fn run_tells_the_whole_fight_and_prints_the_map() {
    let fight = [
        "Fireball for 30. Python has 70",
        "moves one tile left",
        "has 40",
        "out of mana",
        "Bron has 80",
        "Bron has 60",
        "Python is dead",
        "#H....###.",
    ];
    Scratch::new()
        .run(&["run", LEVEL_1, "--moves", "right down down down cast"])
        .prints(&fight);
}

#[test]
fn run_gives_the_log_the_map_and_the_hero_as_json() {
    let mut result = Scratch::new()
        .feed(
            &["run", LEVEL_1, "--json", "--moves", "-"],
            "Right,up\nDOWN down down cast",
        )
        .json();
    let log = result["log"].take();
    assert!(
        log.as_array()
            .unwrap()
            .contains(&json!("The map ends here."))
    );
    let hero = json!({
        "floor": 0, "row": 3, "column": 1, "health": 60, "full_health": 100, "mana": 0, "armour": 0, "ward": 0,
        "gold": 0, "keys": 0, "keyring": {"yellow": 0, "red": 0, "blue": 0, "green": 0},
        "steps": 4, "weapon": "The Axe of Destiny", "spell": "Fireball",
    });
    let map = [
        "..##.....T",
        "#.##..###.",
        "#.###E###E",
        "#H....###.",
        "###T#####G",
    ];
    assert_eq!(
        result,
        json!({"outcome": "playing", "map": map, "floors": [map], "refused": 1, "log": null, "hero": hero})
    );
}

#[test]
fn run_gives_every_floor_and_what_the_hero_carries() {
    let moves = "left right right right buy-1 buy-1";
    let scratch = Scratch::new();
    scratch.write("deep.txt", TWO_FLOORS);
    let result = scratch
        .run(&["run", "deep.txt", "--json", "--moves", moves])
        .json();
    assert_eq!(result["floors"], json!([["/._>"], ["<H.G"]]));
    assert_eq!(result["map"], json!(["<H.G"]));
    assert_eq!(result["refused"], 1);
    for (key, value) in [
        ("floor", 1),
        ("column", 1),
        ("gold", 2),
        ("armour", 3),
        ("keys", 0),
    ] {
        assert_eq!(result["hero"][key], value, "{key}");
    }
    assert_eq!(result["hero"]["keyring"]["red"], 2);
}

#[test]
fn after_the_end_only_undo_is_accepted_and_a_folder_is_a_sequence() {
    let scratch = Scratch::new();
    scratch.write("set/level10.txt", "G.S");
    scratch.write("set/level2.txt", "SG");
    let outcome = |moves| {
        let result = scratch
            .run(&["run", "set", "--json", "--moves", moves])
            .json();
        format!(
            "{} {} {}",
            result["outcome"], result["map"], result["refused"]
        )
    };
    assert_eq!(outcome("right left left right auto"), r#""won" ["H.."] 2"#);
    assert_eq!(
        outcome("right left left undo undo undo undo"),
        r#""playing" ["HG"] 1"#
    );
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    let scratch = Scratch::with("S.+G");
    for command in [
        &["mine.txt"][..],
        &["run", "mine.txt"],
        &["check", "mine.txt"],
        &["--plain", "mine.txt"],
    ] {
        scratch.run(command).fails(1, "mine.txt:1:3");
    }
    scratch
        .run(&["mien.txt"])
        .fails(1, "did you mean `mine.txt`?");
    scratch
        .run(&["run", LEVEL_1, "--moves", "up jump"])
        .fails(1, "move 2 is `jump`");
    scratch.run(&["endless"]).fails(1, "choose it in the menu");
    scratch.run(&["continue"]).fails(1, "no saved run");
    scratch.write("empty/notes.md", "");
    scratch.run(&["check", "empty"]).fails(1, "no levels");
    scratch.run(&["check"]).fails(2, "PATH");
    scratch
        .run(&["check", LEVEL_1, "--seed", "1", "--seeds", "2"])
        .fails(2, "--seeds");
    scratch
        .run(&["simulate", "duel", "--classes", "wizzard"])
        .fails(2, "wizard");
    scratch.run(&[LEVEL_1]).fails(1, "--plain");
    assert!(!scratch.path("kept").exists());
}

#[cfg(unix)]
#[test]
fn an_endless_file_is_refused_by_its_limit_and_a_closed_pipe_ends_quietly() {
    let scratch = Scratch::new();
    scratch.run(&["check", "/dev/zero"]).fails(1, "4 MiB");
    scratch.run(&["cards", "/dev/zero"]).fails(1, "16 MiB");
    scratch
        .run(&["replay", "--verify", "/dev/zero"])
        .fails(1, "not a replay");
    for arguments in [
        &["run", LEVEL_1][..],
        &["man"],
        &["completions", "bash"],
        &["--plain"],
    ] {
        let output = into_a_closed_pipe(&scratch, arguments);
        assert_eq!(output.stderr, b"", "{arguments:?}");
        assert_eq!(output.status.code(), Some(0), "{arguments:?}");
    }
}

#[test]
fn check_reports_the_worst_seed_and_1_outranks_3() {
    let scratch = Scratch::with(
        "STEG\n---\nenemies.E.damage = 100\nloot = [{ kind = 'weapon', damage = 100 }, { kind = 'mana', amount = 1 }]",
    );
    let is_winnable = |seed: u64| {
        let checked = scratch.run(&["check", "mine.txt", "--seed", &seed.to_string()]);
        checked.code == 0
    };
    let verdicts: Vec<bool> = (0..12).map(is_winnable).collect();
    let worst = scratch
        .run(&["check", "mine.txt", "--seeds", "12", "--json"])
        .json();
    assert_eq!(
        worst["seed"],
        verdicts.iter().position(|&wins| !wins).unwrap().to_string()
    );
    assert_eq!(
        worst["winnable_seeds"],
        verdicts.iter().filter(|&&wins| wins).count()
    );

    scratch.write("walled.txt", "S#G");
    scratch.write("hard.txt", NEEDS_A_SEARCH);
    let undecided = scratch.run(&["check", "hard.txt", "--budget", "0"]);
    undecided.prints(&["unknown"]);
    assert_eq!(undecided.code, 3);
    let both = scratch.run(&["check", "hard.txt", "walled.txt", "--budget", "0"]);
    both.prints(&["unknown", "no path"]);
    assert_eq!(both.code, 1);
}

#[test]
fn new_and_export_write_winnable_levels_and_overwrite_nothing() {
    let scratch = Scratch::new();
    for (command, name, levels) in [
        ("new", "mine.txt", "mine.txt"),
        ("export", "all", "all/levels"),
    ] {
        assert_eq!(scratch.run(&[command, name]).code, 0);
        let checked = scratch.run(&["check", levels, "--seeds", "3"]);
        assert_eq!(checked.err, "");
        assert_eq!(checked.code, 0);
        scratch.run(&[command, name]).fails(1, "already exists");
    }
    assert_eq!(
        fs::read(scratch.path("all/levels/level1.txt")).unwrap(),
        fs::read(LEVEL_1).unwrap()
    );
}

#[test]
fn a_generated_floor_is_winnable_under_its_seed() {
    let scratch = Scratch::new();
    let generated = scratch.run(&["generate", "--seed", "77", "--depth", "9"]);
    scratch.write("floor.txt", generated.out);
    scratch
        .run(&["check", "floor.txt"])
        .prints(&["floor.txt: winnable on seed 77"]);
}

#[test]
fn a_simulation_repeats_on_any_number_of_cores() {
    let scratch = Scratch::new();
    for (kind, players) in [
        ("battle", "casual"),
        ("duel", "smart,spam"),
        ("cards", "smart,random"),
    ] {
        let arguments = [
            "simulate",
            kind,
            "--players",
            players,
            "--games",
            "30",
            "--json",
        ];
        let ran = scratch.run(&arguments);
        let on_one_core = Ran::of(scratch.command(&arguments).env("RAYON_NUM_THREADS", "1"));
        assert_eq!(ran.out, on_one_core.out);

        let result = ran.json();
        let won = result["wins"][0].as_u64().unwrap();
        let lost = result["wins"][1].as_u64().unwrap();
        let drawn = result["draws"].as_u64().unwrap();
        assert_eq!(result["games"], 30);
        assert_eq!(won + lost + drawn, 30, "{result}");
        assert!(won >= 20, "{result}");
        assert!(result["mean_rounds"].as_f64() > Some(1.0), "{result}");
    }
}

#[test]
fn a_simulation_counts_in_english() {
    let scratch = Scratch::new();
    scratch.write("strong/party.toml", "fighters.warrior.damage = 9999");
    let battle = "simulate battle --data strong --allies warrior --enemies fat_goblin --games";
    for (games, words) in [
        ("1", "\n1 game, 1 round on"),
        ("2", "\n2 games, 1 round on"),
    ] {
        let mut arguments: Vec<&str> = battle.split(' ').collect();
        arguments.push(games);
        scratch.run(&arguments).prints(&[words]);
    }
}

#[test]
fn the_manuals_know_every_subcommand() {
    let scratch = Scratch::new();
    scratch
        .run(&["man"])
        .prints(&[".TH", ".SS run", ".SS simulate", "EXAMPLES"]);
    scratch
        .run(&["completions", "zsh"])
        .prints(&["#compdef undercoil", "simulate"]);
    scratch.run(&["--help"]).prints(&["continue", "Examples:"]);
}

#[test]
fn a_closed_pipe_does_not_change_the_exit_code() {
    let scratch = Scratch::with("SG");
    scratch.write("walled.txt", "S#G");
    scratch.write("hard.txt", NEEDS_A_SEARCH);
    let cases: [(&[&str], i32); 3] = [
        (&["check", "mine.txt", "walled.txt"], 1),
        (&["check", "--json", "walled.txt"], 1),
        (&["check", "hard.txt", "--budget", "0"], 3),
    ];
    for (arguments, code) in cases {
        let output = into_a_closed_pipe(&scratch, arguments);
        assert_eq!(output.status.code(), Some(code), "{arguments:?}");
    }
}
