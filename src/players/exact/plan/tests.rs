//! The search against trying every queue, and on the built-in classes.

use std::collections::{BTreeSet, HashSet};

use super::ledger::{Ledger, Opening};
use super::moment::HERO;
use super::seen::Aim;
use super::sweep::Sweep;
use crate::content::drawn::adventure;
use crate::players::exact::{self, Allowance, Findings, Upshot};
use crate::rules::RuleSet;
use crate::rules::adventure::{Contest, Move};
use crate::rules::dice::Dice;
use crate::rules::duel::{
    Action, Class, Command, Duel, Effect, Entrant, Mark, MarkKind, Phase, Plan, ROUND_LIMIT, Terms,
    Whom,
};
use crate::rules::player::Ending;
use crate::rules::points::{Points, Pool};

fn any_effect(dice: &mut Dice) -> Effect {
    use MarkKind::*;
    let whom = [Whom::Oneself, Whom::Opponent][dice.index(2)];
    let reach = [3, 12, 12][dice.index(3)];
    match dice.index(8) {
        0 => Effect::Move {
            whom,
            tiles: [-2, 3, 9][dice.index(3)],
            reach,
        },
        1 => Effect::Heal(dice.roll(3).into()),
        2 => Effect::Undo,
        3..=5 => {
            let kind = [
                Mending,
                Poison,
                DamageUp,
                DamageDown,
                DefenceUp,
                DefenceDown,
            ][dice.index(6)];
            let (amount, times) = (dice.roll(2).into(), [1, 2, 5][dice.index(3)]);
            Effect::Mark {
                whom,
                mark: Mark {
                    kind,
                    amount,
                    times,
                },
                reach,
            }
        }
        _ => Effect::Attack {
            percents: vec![50 * dice.roll(3); reach.min(11) as usize],
            piercing: dice.percent(20),
        },
    }
}

/// Its first action can always hit.
fn any_class(dice: &mut Dice) -> Class {
    let mut action = || Action {
        name: "".into(),
        cost: dice.roll(2),
        priority: dice.roll(4) - 1,
        effects: (0..dice.roll(2)).map(|_| any_effect(dice)).collect(),
    };
    let mut actions = vec![action(), action(), action()];
    actions[0].effects[0] = Effect::Attack {
        percents: vec![100; 11],
        piercing: false,
    };
    Class {
        name: "".into(),
        description: "".into(),
        health: (3 + dice.roll(12)).into(),
        damage: (1 + dice.roll(2)).into(),
        defence: dice.index(2).into(),
        energy: 1 + dice.roll(2),
        actions,
    }
}

fn every_queue(class: &Class) -> Vec<Plan> {
    let mut queues = vec![Plan::new()];
    let mut next = 0;
    while let Some(queue) = queues.get(next).cloned() {
        let longer = (0..class.actions.len()).map(|action| [&queue[..], &[action]].concat());
        queues.extend(longer.filter(|plan| class.cost(plan) <= class.energy));
        next += 1;
    }
    queues
}

/// With three rounds to go, so that everything can be tried.
fn tiny_duel(dice: &mut Dice) -> Duel {
    let classes = [any_class(dice), any_class(dice)];
    let queues = every_queue(&classes[1]);
    let routine = (0..dice.roll(2))
        .map(|_| queues[dice.index(queues.len())].clone())
        .collect();
    let entrant = |class, health| Entrant {
        name: "".into(),
        class: Some(class),
        health,
        bonus_damage: Points::ZERO,
    };
    let full = classes[0].health;
    let health = Pool::resume(full - dice.index(3).into(), full).ok();
    let terms = Terms {
        routine,
        withheld: Vec::new(),
    };
    let duel = Duel::on_terms(
        terms,
        classes.into(),
        [entrant(0, health), entrant(1, None)],
    );
    let mut state = duel.state().clone();
    state.round = ROUND_LIMIT - 2;
    Duel::resume(state).unwrap()
}

/// Every queue in every round, by the rules' own commands.
fn every_end(duel: &Duel) -> Vec<Contest> {
    let queues = every_queue(duel.class(HERO));
    let (mut open, mut ends, mut seen) = (vec![duel.clone()], Vec::new(), HashSet::new());
    while let Some(start) = open.pop() {
        for queue in &queues {
            let mut duel = start.clone();
            duel.play(Command::Plan(queue.clone())).unwrap();
            duel.play(Command::Commit).unwrap();
            while let Phase::Playing(_) = duel.phase() {
                duel.play(Command::Next).unwrap();
            }
            if duel.ending().is_some() {
                ends.push(Contest::Duel(duel));
            } else if seen.insert(format!("{} {:?}", duel.round(), duel.line())) {
                open.push(duel);
            }
        }
    }
    ends
}

fn played(duel: &Duel, moves: &[Move]) -> Contest {
    let mut contest = Contest::Duel(duel.clone());
    for play in moves {
        contest.play(play).unwrap();
    }
    contest
}

fn upshots(duel: &Duel, findings: &Findings) -> BTreeSet<Upshot> {
    let upshot = |line: &exact::Line| Upshot::of(&played(duel, &line.moves)).unwrap();
    findings.lines().map(upshot).collect()
}

/// As much of it as he can take away.
fn health_of_a_win(start: &Duel, end: &Contest) -> Option<Points> {
    let Contest::Duel(end) = end else {
        unreachable!()
    };
    let health = |duel: &Duel| duel.line().fighters[HERO].health.now();
    (end.ending() == Some(Ending::Won(HERO))).then(|| health(end).min(health(start)))
}

fn best_win(duel: &Duel, findings: &Findings) -> Option<Points> {
    health_of_a_win(duel, &played(duel, &findings.win()?.moves))
}

/// With no beam to find the answer for it.
fn sweep_alone(duel: &Duel, aim: Aim) -> Findings {
    let mut allowance = Allowance::new(u64::MAX);
    let mut ledger = Ledger::new(duel, &mut allowance);
    _ = Sweep::new(&Opening::all_from(duel)[0], aim, None).run(&mut ledger);
    ledger.into_findings()
}

#[test]
fn the_search_and_each_of_its_proofs_agree_with_trying_everything() {
    let cases = std::env::var("SOLVER_CASES").map_or(150, |cases| cases.parse().unwrap());
    let mut winnable = 0;
    for seed in 0..cases {
        let duel = tiny_duel(&mut Dice::mixed([seed]));
        let ends = every_end(&duel);
        let best = ends
            .iter()
            .filter_map(|end| health_of_a_win(&duel, end))
            .max();
        winnable += u64::from(best.is_some());

        let findings = super::search(&duel, &mut Allowance::new(10_000_000));
        assert!(findings.is_whole(), "{seed}");
        let all: BTreeSet<Upshot> = ends.iter().filter_map(Upshot::of).collect();
        assert_eq!(upshots(&duel, &findings), all, "{seed}");
        assert_eq!(
            best_win(&duel, &sweep_alone(&duel, Aim::BestWin)),
            best,
            "{seed}"
        );
        assert_eq!(
            sweep_alone(&duel, Aim::AnyWin).win().is_some(),
            best.is_some(),
            "{seed}"
        );

        let mut little = Allowance::new(60);
        let hasty = super::search(&duel, &mut little);
        assert!(!hasty.is_whole() || upshots(&duel, &hasty) == all, "{seed}");
        assert!(
            !hasty.is_unbeaten() || best_win(&duel, &hasty) == best,
            "{seed}"
        );
    }
    assert!((cases / 5..cases * 4 / 5).contains(&winnable), "{winnable}");
}

fn against(rival: &str) -> Duel {
    let adventure = adventure(&format!("SRG\n---\n[rivals.R]\n{rival}"));
    match adventure.contest_with(&adventure.level().encounters[0], Dice::new(0)) {
        Some(Contest::Duel(duel)) => duel,
        _ => unreachable!(),
    }
}

fn search(duel: &Duel) -> Findings {
    exact::search(&Contest::Duel(duel.clone()), &mut Allowance::usual()).unwrap()
}

#[test]
fn a_usual_rival_is_priced_from_the_start_and_from_the_middle_of_a_round() {
    let duel = against("plan = [['advance_3', 'advance_3'], ['war_cry', 'lunge', 'cleave']]");
    let findings = search(&duel);
    assert!(findings.is_unbeaten());
    assert_eq!(best_win(&duel, &findings), Some(100.into()));

    let Contest::Duel(later) = played(&duel, &findings.win().unwrap().moves[..4]) else {
        unreachable!()
    };
    assert!(matches!(later.phase(), Phase::Playing(_)));
    assert_eq!(best_win(&later, &search(&later)), Some(100.into()));
}

#[test]
fn a_rival_who_outlasts_thirty_rounds_is_proved_hopeless_and_drawn_with() {
    let findings = search(&against("health = 9000\nplan = [['bandage']]"));
    assert!(findings.is_unbeaten());
    assert_eq!(findings.best().unwrap().ending, Ending::Drawn);
}
