use super::{battle, tell};
use crate::content::drawn::{adventure, commands};
use crate::players::towards_closing;
use crate::rules::adventure::{Command, Contest, Run};
use crate::rules::battle::{Ability, Aim, Effect, Event};

/// The log of `words` on `level`, with every encounter played out.
fn log(level: &str, words: &str) -> Vec<String> {
    let mut run = Run::Adventure(Box::new(adventure(level)));
    let mut lines = Vec::new();
    for command in commands(words) {
        let mut next = vec![Command::Crawl(command)];
        while !next.is_empty() {
            for command in next {
                for event in run.play(&command).unwrap() {
                    lines.extend(tell(&run, &event).into_iter().map(|line| line.text));
                }
            }
            next = towards_closing(run.adventure().unwrap());
        }
    }
    lines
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
