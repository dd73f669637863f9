//! The log of drawn levels.

use super::{Account, Ink, Passage, battle, tell};
use crate::content::drawn::{adventure, commands};
use crate::players::towards_closing;
use crate::rules::adventure::{Command, Contest, Run};
use crate::rules::battle::{Ability, Aim, Effect, Event};

/// The log of `words` on `level`, with every encounter played out.
fn passages(level: &str, words: &str) -> Vec<Passage> {
    let mut run = Run::Adventure(Box::new(adventure(level)));
    let mut told = Vec::new();
    for command in commands(words) {
        let mut next = vec![Command::Crawl(command)];
        while !next.is_empty() {
            for command in next {
                let events = run.play(&command).unwrap();
                told.extend(tell(&run, &events));
            }
            next = towards_closing(run.adventure().unwrap());
        }
    }
    told
}

fn log(level: &str, words: &str) -> Vec<String> {
    let told = passages(level, words);
    let lines = told.iter().flat_map(Passage::lines);
    lines.map(|line| line.text.clone()).collect()
}

fn account(level: &str, words: &str) -> Account {
    match passages(level, words).remove(0) {
        Passage::Fight(account) => *account,
        other => panic!("{other:?} is not a fight"),
    }
}

#[test]
fn a_headline_gives_the_end_the_cost_and_the_pay() {
    let won = account("S.EG\n---\nenemies.E.gold = 3", "cast");
    assert_eq!(
        won.headline.text,
        "Python is dead in 4 rounds, for 20 health and 100 mana. +3 gold"
    );
    let inked: Vec<_> = won
        .headline
        .parts()
        .into_iter()
        .filter_map(|(words, ink)| Some((words, ink?)))
        .collect();
    assert_eq!(
        inked,
        [
            ("Python", Ink::Foe),
            ("20 health", Ink::Harm),
            ("100 mana", Ink::Mana),
            (" +3 gold", Ink::Gold)
        ]
    );
    assert_eq!(won.blows[0].text, "Fireball 30 → 70");
    assert_eq!(
        won.in_full.last().unwrap().text,
        "Took 3 gold. That makes 3."
    );
}

#[test]
fn a_lost_fight_says_what_is_left_of_the_enemy() {
    let level = "SEG\n---\nhero.spell = 'none'\nenemies.E = { damage = 60, mends = 5 }";
    assert_eq!(
        account(level, "right").headline.text,
        "Bron is dead in 2 rounds. Python is left with 70 health."
    );
}

#[test]
fn a_story_keeps_its_paragraphs() {
    let level = "SG\n---\noutro = \"One\\nline.\\r\\n  \\r\\n\\nTwo.\"";
    assert_eq!(log(level, "right")[1..3], ["One line.", "Two."]);
}

#[test]
fn a_plain_step_adds_no_line() {
    assert_eq!(log("S.G", "right"), [""; 0]);
}

#[test]
fn a_win_is_told_once() {
    assert_eq!(
        log("SG\n---\noutro = 'Out.'", "right"),
        [
            "Through the gateway! The level is won.",
            "Out.",
            "3 stars of 3, with 100 health, in 1 step."
        ]
    );
}

#[test]
fn a_band_of_any_number_reads_as_english() {
    let level = "SBG\n---\nhero.health = 9000\nbands.B = { name = 'The bell-ringers', level = 1, drops = 'none' }";
    let lines = log(level, "right");
    assert_eq!(lines[0], "A battle with the bell-ringers!");
    assert_eq!(
        lines[lines.len() - 1],
        "You have beaten the bell-ringers, and the way is clear."
    );
}

#[test]
fn a_rival_keeps_its_number_through_a_duel() {
    let lines = log(
        "SRG\n---\nhero.health = 9000\nrivals.R = { name = 'the twins', health = 1 }",
        "right",
    );
    assert_eq!(lines[0], "A duel with the twins!");
    assert!(
        lines.iter().any(|line| line.starts_with("The twins go ")),
        "{lines:?}"
    );
}

#[test]
fn only_a_blow_above_full_strength_is_a_crit() {
    let mut run = adventure("SBG");
    run.play(&Command::Crawl(commands("right")[0])).unwrap();
    let Some(Contest::Battle(fight)) = run.contest() else {
        panic!("no battle")
    };
    let told = |crit| {
        let blow = Event::Attacked {
            by: 0,
            target: 0,
            crit,
            buffed: false,
            damage: 1.into(),
            left: 2.into(),
        };
        battle::tell(fight.field(), &blow).text
    };
    assert_eq!(told(50), "Bron hits Bron for 1 (glancing ×0.5): 2 left.");
    assert_eq!(told(100), "Bron hits Bron for 1: 2 left.");
    assert_eq!(told(150), "Bron hits Bron for 1 (crit ×1.5): 2 left.");
}

#[test]
fn one_turn_of_poison_is_singular() {
    let sting = Ability {
        name: "Sting".into(),
        mana: 0.into(),
        aim: Aim::Enemy,
        fails_one_in: 0,
        effects: vec![Effect::Poison {
            damage: 1.into(),
            least_turns: 1,
            most_turns: 1,
        }],
    };
    assert_eq!(battle::effects(&sting, None, None), "1 turn of poison");
}

#[track_caller]
fn assert_tells(level: &str, words: &str, line: &str) {
    let lines = log(level, words);
    assert!(
        lines.iter().any(|told| told == line),
        "no {line:?} in {lines:#?}"
    );
}

#[test]
fn each_trait_shows_in_the_fight() {
    let with = |keys: &str| {
        format!(
            "SEG\n---\nhero = {{ armour = 1, spell = 'none', weapon.damage = 10 }}\nenemies.E = {{ name = 'Rat', health = 15, damage = 5, {keys} }}"
        )
    };
    for (keys, line) in [
        (
            "quick = true",
            "Bron fights Rat (15 health) at close quarters. Rat is quick, and goes first.",
        ),
        (
            "strikes = 3",
            "Rat hits 3 times for 12 in all. Bron has 88 health left.",
        ),
        (
            "pierces = true",
            "Rat hits through armour for 5. Bron has 95 health left.",
        ),
        ("mends = 2", "Rat mends by 2, to 7 health."),
        ("gold = 4", "Took 4 gold. That makes 4."),
    ] {
        assert_tells(&with(keys), "right", line);
    }
}

#[test]
fn an_enemy_waits_behind_water() {
    let level = "S~EG\n....\n---\nenemies.E = { name = 'Rat', health = 40 }";
    assert_tells(level, "cast", "Rat cannot cross the water, and waits.");
}

#[test]
fn a_next_stage_follows_the_kill() {
    let level = "SEG\n---\nenemies = { E = { health = 1, becomes = 'x' }, x = { name = 'A moth', health = 9 } }";
    assert_tells(
        level,
        "right",
        "But a moth rises in its place, with 9 health.",
    );
}

#[test]
fn a_colour_is_named_where_a_level_has_several() {
    let level = "SKrdDG\n---\ntreasures.r = { kind = 'key', colour = 'red' }\ntiles.d = { kind = 'door', colour = 'red' }";
    assert_eq!(
        log(level, "right right right right"),
        [
            "Found a yellow key. That makes 1 yellow key.",
            "Found a red key. That makes 1.",
            "The red door opens. 0 red keys left.",
            "The yellow door opens. 0 yellow keys left.",
        ]
    );
}

#[test]
fn each_gain_gives_the_new_number() {
    for (kind, line) in [
        ("gold", "Found 5 gold. That makes 5."),
        ("plating", "Found plating (+5 armour). Armour is now 5."),
        ("charm", "Found a charm (+5 ward). Ward is now 5."),
        (
            "heart",
            "Found a heart (+5 full health). Health is now 105/105.",
        ),
        (
            "tome",
            "Found a tome (+5 spell damage). The spell now deals 35.",
        ),
    ] {
        let level = format!("SaG\n---\ntreasures.a = {{ kind = '{kind}', amount = 5 }}");
        assert_tells(&level, "right", line);
    }
}

#[test]
fn stairs_and_levers_say_what_they_did() {
    assert_tells(
        "==\nS>\n== The Pit\n<G",
        "right",
        "Took the stairs to floor 2, The Pit.",
    );
    assert_tells("/S||G", "left", "Pulled the yellow lever. 2 gates open.");
}

#[test]
fn the_verbs_of_a_fight_agree_with_a_plural_name() {
    let level = "SrG\n---\nenemies.r = { like = 'market_rats', health = 40 }";
    let headline = account(level, "right").headline.text;
    assert!(headline.starts_with("Market Rats are dead in "));
    let told = log(level, "right").join("\n");
    for words in ["Rats hit 4 times", "Rats have 10 health", "Rats are dead."] {
        assert!(told.contains(words), "{told}");
    }
}
