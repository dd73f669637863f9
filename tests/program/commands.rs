//! The subcommands that need no screen.

use std::fs;

use serde_json::json;

use crate::scratch::{LEVEL_1, Scratch};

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
fn run_gives_the_json_of_the_design() {
    let mut result = Scratch::new()
        .feed(
            &["run", LEVEL_1, "--json", "--moves", "-"],
            "Right,up\nDOWN down down cast",
        )
        .json();
    assert!(
        result["log"]
            .take()
            .as_array()
            .unwrap()
            .contains(&json!("The map ends here."))
    );
    let hero = json!({"row": 3, "column": 1, "health": 60, "mana": 0, "keys": 0, "steps": 4, "weapon": "The Axe of Destiny", "spell": "Fireball"});
    let map = [
        "..##.....T",
        "#.##..###.",
        "#.###E###E",
        "#H....###.",
        "###T#####G",
    ];
    assert_eq!(
        result,
        json!({"outcome": "playing", "map": map, "refused": 1, "log": null, "hero": hero})
    );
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
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = std::process::Command::new(crate::scratch::BINARY)
            .args(arguments)
            .envs(scratch.environment())
            .stdout(writer)
            .output()
            .unwrap();
        assert_eq!(
            (output.status.code(), output.stderr),
            (Some(0), vec![]),
            "{arguments:?}"
        );
    }
}

#[test]
fn checks_solution_wins_in_run_with_every_kind_of_encounter() {
    let scratch = Scratch::with("SAAAABRCE.G\n---\nrivals.R.health = 20\nhero.health = 300");
    let found = scratch
        .run(&[
            "check",
            "mine.txt",
            "--json",
            "--seed",
            "18446744073709551615",
        ])
        .json();
    assert_eq!(
        [
            &found["verdict"],
            &found["width"],
            &found["height"],
            &found["problems"]
        ],
        [&json!("winnable"), &json!(11), &json!(1), &json!([])]
    );
    let played = scratch
        .run(&[
            "run",
            "mine.txt",
            "--json",
            "--seed",
            found["seed"].as_str().unwrap(),
            "--moves",
            found["solution"].as_str().unwrap(),
        ])
        .json();
    assert_eq!(
        [&played["outcome"], &played["refused"]],
        [&json!("won"), &json!(0)]
    );
}

#[test]
fn check_reports_the_worst_seed_and_1_outranks_3() {
    let scratch = Scratch::with(
        "STEG\n---\nenemies.E.damage = 100\nloot = [{ kind = 'weapon', damage = 100 }, { kind = 'mana', amount = 1 }]",
    );
    let verdicts: Vec<bool> = (0..12)
        .map(|seed| {
            scratch
                .run(&["check", "mine.txt", "--seed", &seed.to_string()])
                .code
                == 0
        })
        .collect();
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
    assert_eq!(
        scratch
            .run(&["check", LEVEL_1, "--budget", "0"])
            .prints(&["unknown"])
            .code,
        3
    );
    assert_eq!(
        scratch
            .run(&["check", LEVEL_1, "walled.txt", "--budget", "0"])
            .prints(&["unknown", "no path"])
            .code,
        1
    );
    scratch.run(&["check", LEVEL_1, "--explain"]).prints(&[
        "Python -40",
        "best finishing health",
        "rushing the gateway loses",
        "can be skipped: no enemy",
    ]);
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
        assert_eq!((checked.code, checked.err.as_str()), (0, ""));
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
    scratch.write(
        "floor.txt",
        scratch
            .run(&["generate", "--seed", "77", "--depth", "9"])
            .out,
    );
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
        let (ran, on_one_core) = (
            scratch.run(&arguments),
            scratch
                .command(&arguments)
                .env("RAYON_NUM_THREADS", "1")
                .output()
                .unwrap(),
        );
        assert_eq!(ran.out.as_bytes(), on_one_core.stdout);
        let result = ran.json();
        let counts = [&result["wins"][0], &result["wins"][1], &result["draws"]]
            .map(|count| count.as_u64().unwrap());
        assert!(
            counts.iter().sum::<u64>() == 30
                && counts[0] >= 20
                && result["games"] == 30
                && result["mean_rounds"].as_f64() > Some(1.0),
            "{result}"
        );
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
    let cases: [(&[&str], i32); 3] = [
        (&["check", "mine.txt", "walled.txt"], 1),
        (&["check", "--json", "walled.txt"], 1),
        (&["check", LEVEL_1, "--budget", "0"], 3),
    ];
    for (arguments, code) in cases {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(crate::scratch::BINARY);
        command
            .args(arguments)
            .current_dir(scratch.path(""))
            .stderr(std::process::Stdio::null())
            .stdout(writer);
        assert_eq!(
            command.status().unwrap().code(),
            Some(code),
            "{arguments:?}"
        );
    }
}
