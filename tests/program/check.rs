//! What `check` explains and warns of.

use serde_json::{Value, json};

use crate::scratch::Scratch;

/// Under a map: a Rat costs the hero 10 of his 100 health, and the Ogre 150.
const CAST: &str = "---
hero.spell = 'none'
hero.weapon = { damage = 10 }
enemies.r = { name = 'Rat', health = 20, damage = 10 }
enemies.O = { name = 'Ogre', health = 20, damage = 150 }
";

fn checked(scratch: &Scratch, flags: &[&str]) -> Value {
    let arguments = [&["check", "mine.txt", "--json"], flags].concat();
    scratch.run(&arguments).json()
}

fn warnings(scratch: &Scratch, flags: &[&str]) -> Vec<String> {
    let found = checked(scratch, flags);
    let problems = found["problems"].as_array().unwrap().iter();
    let message = |problem: &Value| problem["message"].as_str().unwrap().to_owned();
    problems.map(message).collect()
}

#[test]
fn a_win_is_explained_by_the_route_that_is_printed() {
    let map = "==\nS.r.>\n.##.#\n.r^.#\n==\n<KD.G\n#O###\n#h###\n";
    let potion = "treasures.h = { kind = 'health', amount = 5 }";
    let scratch = Scratch::with(&format!("{map}{CAST}{potion}"));
    insta::assert_snapshot!(scratch.run(&["check", "mine.txt", "--explain"]).out);

    let found = checked(&scratch, &["--explain"]);
    let explained = &found["explain"];
    assert_eq!(found["solution"], explained["solution"]);
    assert_eq!(explained["best_health"], 90);
    assert_eq!(explained["best_is_proven"], true);
    assert_eq!(explained["luck"], 1.0);
    assert_eq!(
        explained["skippable"][2],
        json!({ "floor": 1, "row": 1, "column": 1 })
    );
    assert_eq!(explained["route"][1]["keyring"]["yellow"], 1);

    let moves = explained["solution"].as_str().unwrap();
    let played = scratch.run(&["run", "mine.txt", "--json", "--moves", moves]);
    assert_eq!(played.json()["hero"]["health"], 90);
}

#[test]
fn a_loss_says_by_how_much() {
    let found = checked(&Scratch::with(&format!("S.r.r.O.G\n{CAST}")), &[]);
    assert_eq!(
        found["reason"],
        "Ogre at row 1, column 7 costs 150, and the best arrival found has 80"
    );
    assert_eq!(
        found["obstacles"],
        json!([{ "kind": "enemy", "floor": 0, "row": 0, "column": 6, "costs": 150, "has": 80 }])
    );
}

#[test]
fn a_level_that_some_seeds_lose_is_warned_of_unless_the_seed_is_given() {
    let loot = "loot = [{ kind = 'weapon', damage = 20 }, { kind = 'mana', amount = 1 }]";
    let level = format!("rSTOG\n{CAST}{loot}");
    let scratch = Scratch::with(&level);
    let winnable = &checked(&scratch, &["--seeds", "32"])["winnable_seeds"];
    let [warning] = &warnings(&scratch, &[])[..] else {
        panic!("there should be one warning");
    };
    assert!(
        warning.contains(&format!("only {winnable} of the 32 seeds")),
        "{warning}"
    );
    assert!(warnings(&scratch, &["--seed", "0"]).is_empty());
    assert!(warnings(&Scratch::with(&format!("{level}\nseed = 1")), &[]).is_empty());
}

#[test]
fn a_proof_needs_no_budget_and_is_warned_of_once_it_fails() {
    let scratch = Scratch::with(&format!("OSr.G\n{CAST}"));
    scratch.write("mine.moves", "right right left right right");
    let proven = checked(&scratch, &["--budget", "0"]);
    assert_eq!(proven["solution"], "right right left right right");
    assert_eq!(proven["problems"], json!([]));

    for (moves, fault) in [
        ("right up", "move 2, `up`, is refused"),
        ("left", "move 1, `left`, costs the last life"),
        ("right", "they end short of the gateway"),
    ] {
        scratch.write("mine.moves", moves);
        assert_eq!(checked(&scratch, &[])["verdict"], "winnable");
        let warned = warnings(&scratch, &[]).concat();
        assert!(
            warned.contains("no longer win") && warned.contains(fault),
            "{warned}"
        );
    }
}

#[test]
fn par_may_pass_full_health_only_as_far_as_hearts_and_overheal_go() {
    for (treasure, overheal, most) in [
        ("heart", false, 140),
        ("health", true, 140),
        ("health", false, 100),
    ] {
        for (par, expected) in [(most, 0), (most + 1, 1)] {
            let scratch = Scratch::with(&format!(
                "OSrhG\n{CAST}par = {par}\nhero.overheal = {overheal}\n\
                 treasures.h = {{ kind = '{treasure}', amount = 50 }}"
            ));
            let warned = warnings(&scratch, &[]);
            assert_eq!(warned.len(), expected, "{treasure}, par {par}: {warned:?}");
            assert!(
                warned
                    .iter()
                    .all(|warning| warning.contains("cannot be made"))
            );
        }
    }
}

#[test]
fn checks_solution_wins_in_run_with_every_kind_of_encounter() {
    let scratch = Scratch::with("SAAAABRCE.G\n---\nrivals.R.health = 20\nhero.health = 300");
    let largest_seed = u64::MAX.to_string();
    let found = scratch
        .run(&["check", "mine.txt", "--json", "--seed", &largest_seed])
        .json();
    assert_eq!(found["verdict"], "winnable");
    assert_eq!(found["width"], 11);
    assert_eq!(found["height"], 1);
    assert_eq!(found["problems"], json!([]));

    let seed = found["seed"].as_str().unwrap();
    let moves = found["solution"].as_str().unwrap();
    let arguments = [
        "run", "mine.txt", "--json", "--seed", seed, "--moves", moves,
    ];
    let played = scratch.run(&arguments).json();
    assert_eq!(played["outcome"], "won");
    assert_eq!(played["refused"], 0);
}

#[test]
fn check_warns_of_a_par_only_if_no_win_makes_it() {
    let scratch = Scratch::new();
    let warnings = |par: u32| {
        let rules = "[enemies.e]\nhealth = 21\ndamage = 30\n[hero]\nhealth = 100\nmana = 0";
        scratch.write("par.txt", format!("SeG\n---\npar = {par}\n{rules}"));
        let ran = scratch.run(&["check", "par.txt"]);
        assert_eq!(ran.code, 0);
        ran.err
    };
    assert_eq!(warnings(70), "");
    assert!(warnings(71).contains("no win has more than 70 health"));
}

#[test]
fn a_par_or_medal_out_of_reach_is_warned_of_where_it_is_set() {
    for key in ["par", "medal"] {
        for (in_level, in_pack, place) in [
            (Some(91), None, Some("a.txt:3:")),
            (None, Some(91), Some("pack.toml:3:")),
            (Some(50), Some(91), Some("pack.toml:3:")),
            (Some(91), Some(90), None),
        ] {
            let line = |goal: Option<u32>| goal.map_or(String::new(), |it| format!("{key} = {it}"));
            let scratch = Scratch::new();
            let toml = CAST.replace("---", &format!("---\n{}", line(in_level)));
            scratch.write("p/a.txt", format!("OSrG\n{toml}"));
            let pack = format!("title = 'P'\n[levels.a]\n{}", line(in_pack));
            scratch.write("p/pack.toml", pack);
            let warned = scratch.run(&["check", "p"]).err;
            let Some(place) = place else {
                assert_eq!(warned, "");
                continue;
            };
            assert!(warned.contains(place), "{warned}");
            assert!(warned.contains(&format!("{key} 91 cannot be made")));
        }
    }
}
