use proptest::prelude::*;

use super::*;
use crate::content::Data;
use crate::content::drawn::seeded;
use crate::players::simulation::series;
use crate::players::{Style, choose};
use crate::rules::RuleSet;
use crate::rules::adventure::{Contest, ContestSetup};
use crate::rules::dice::Dice;
use crate::rules::player::Ending;

fn entrant(class: usize) -> Entrant {
    Entrant {
        name: "".into(),
        class: Some(class),
        health: None,
        bonus_damage: Points::ZERO,
    }
}

fn action(priority: u32, effects: &[Effect]) -> Action {
    Action {
        name: "".into(),
        cost: 10,
        priority,
        effects: effects.to_vec(),
    }
}

fn hit(percent: u32) -> Effect {
    Effect::Attack {
        percents: vec![percent; 11],
        piercing: false,
    }
}

fn step(whom: Whom, tiles: i32) -> Effect {
    Effect::Move {
        whom,
        tiles,
        reach: 11,
    }
}

fn mark(whom: Whom, kind: MarkKind, amount: u32, times: u32) -> Effect {
    Effect::Mark {
        whom,
        mark: Mark {
            kind,
            amount: amount.into(),
            times,
        },
        reach: 11,
    }
}

/// Plays one round of these queues, between fighters of 100 health, 20 damage and 3 defence.
fn round(queues: [&[Action]; 2]) -> (Duel, Vec<Event>) {
    let class = |actions: &[Action]| Class {
        name: "".into(),
        description: "".into(),
        health: 100.into(),
        damage: 20.into(),
        defence: 3.into(),
        energy: 100,
        actions: actions.to_vec(),
    };
    let mut duel = Duel::new(queues.map(class).into(), [entrant(0), entrant(1)]);
    let mut events = Vec::new();
    for queue in queues {
        duel.play(Command::Plan((0..queue.len()).collect()))
            .unwrap();
        duel.play(Command::Commit).unwrap();
    }
    while matches!(duel.phase(), Phase::Playing(_)) {
        events.extend(duel.play(Command::Next).unwrap());
    }
    (duel, events)
}

fn health(queues: [&[Action]; 2]) -> [String; 2] {
    round(queues)
        .0
        .state
        .line
        .fighters
        .map(|fighter| fighter.health.now().to_string())
}

fn positions(queues: [&[Action]; 2]) -> [i32; 2] {
    round(queues)
        .0
        .state
        .line
        .fighters
        .map(|fighter| fighter.position)
}

#[test]
fn the_lowest_time_goes_first_and_a_tie_to_whoever_acted_less_recently() {
    let order = |first: &[u32], second: &[u32]| {
        let [first, second] = [first, second].map(|priorities| {
            priorities
                .iter()
                .map(|&priority| action(priority, &[]))
                .collect::<Vec<_>>()
        });
        let actor = |event| {
            if let Event::Acted { by, .. } = event {
                Some(by as u8 + 1)
            } else {
                None
            }
        };
        round([&first, &second])
            .1
            .into_iter()
            .filter_map(actor)
            .collect::<Vec<_>>()
    };
    assert_eq!(order(&[3, 10, 5], &[5, 5, 2, 10]), [1, 2, 2, 2, 1, 1, 2]);
    assert_eq!(order(&[5, 1, 4], &[5, 5]), [1, 2, 1, 2, 1]);
}

#[test]
fn a_move_stops_at_the_end_of_the_line_and_next_to_the_other() {
    assert_eq!(
        positions([
            &[action(1, &[step(Whom::Oneself, 30)])],
            &[action(2, &[step(Whom::Oneself, -3)])]
        ]),
        [10, 11]
    );
    assert_eq!(
        positions([&[action(1, &[step(Whom::Opponent, 4)])], &[]]),
        [0, 7]
    );
}

#[test]
fn a_push_misses_from_beyond_its_reach() {
    let pull = |reach| {
        positions([
            &[action(
                1,
                &[Effect::Move {
                    whom: Whom::Opponent,
                    tiles: 4,
                    reach,
                }],
            )],
            &[],
        ])
    };
    assert_eq!([pull(10), pull(11)], [[0, 11], [0, 7]]);
}

#[test]
fn an_attack_goes_by_distance_less_defence_unless_it_pierces() {
    let close = |percents: &[u32], piercing| {
        action(
            1,
            &[
                step(Whom::Oneself, 9),
                Effect::Attack {
                    percents: percents.to_vec(),
                    piercing,
                },
            ],
        )
    };
    assert_eq!(health([&[close(&[100, 58], false)], &[]]), ["100", "92"]);
    assert_eq!(health([&[close(&[100, 58], true)], &[]]), ["100", "89"]);
    assert_eq!(health([&[close(&[100], true)], &[]]), ["100", "100"]);
    assert_eq!(health([&[close(&[100, 10], false)], &[]]), ["100", "100"]);
}

#[test]
fn a_status_works_after_each_action_of_its_bearer_and_lasts_across_rounds() {
    let (duel, _) = round([
        &[action(1, &[mark(Whom::Opponent, MarkKind::Poison, 4, 3)])],
        &[action(2, &[]), action(2, &[])],
    ]);
    let bearer = &duel.state.line.fighters[1];
    assert_eq!(bearer.health.now(), 92.into());
    assert_eq!(bearer.marks().map(|mark| mark.times).sum::<u32>(), 1);
}

#[test]
fn damage_boosts_run_out_by_attacks_made_and_defence_boosts_by_hits_taken() {
    let miss = Effect::Attack {
        percents: vec![100],
        piercing: false,
    };
    let boost = mark(Whom::Oneself, MarkKind::DamageUp, 10, 2);
    assert_eq!(
        health([
            &[action(
                1,
                &[boost.clone(), boost, miss.clone(), hit(100), hit(100)]
            )],
            &[]
        ])[1],
        "46"
    );
    let guard = action(1, &[mark(Whom::Oneself, MarkKind::DefenceUp, 10, 1)]);
    assert_eq!(
        health([
            &[action(
                2,
                &[
                    miss,
                    mark(Whom::Opponent, MarkKind::Poison, 1, 1),
                    hit(100),
                    hit(100)
                ]
            )],
            &[guard, action(9, &[])]
        ])[1],
        "75"
    );
}

#[test]
fn undo_reverses_what_really_changed_once_and_cannot_be_undone() {
    let undo = |priority| action(priority, &[Effect::Undo]);
    assert_eq!(
        health([
            &[action(1, &[hit(100)]), action(1, &[hit(50)])],
            &[undo(3), undo(1)]
        ])[1],
        "83"
    );
    assert_eq!(
        health([&[action(1, &[hit(100)]), undo(5)], &[undo(2)]]),
        ["100", "100"]
    );
    assert_eq!(
        health([
            &[action(1, &[hit(25)]), undo(5)],
            &[action(2, &[Effect::Heal(50.into())])]
        ])[1],
        "98"
    );
    assert_eq!(
        positions([&[action(1, &[step(Whom::Oneself, 30)])], &[undo(2)]]),
        [0, 11]
    );
}

#[test]
fn undo_comes_too_late_for_a_killing_blow_and_falling_together_is_a_draw() {
    let phase = |queues: [&[Action]; 2]| round(queues).0.phase();
    assert_eq!(
        phase([&[action(1, &[hit(900)])], &[action(2, &[Effect::Undo])]]),
        Phase::Over(Ending::Won(Player::One))
    );
    assert_eq!(
        phase([
            &[action(
                1,
                &[hit(900), mark(Whom::Oneself, MarkKind::Poison, 100, 1)]
            )],
            &[]
        ]),
        Phase::Over(Ending::Drawn)
    );
}

#[test]
fn thirty_quiet_rounds_are_a_draw_and_a_plan_must_fit_the_energy() {
    let mut duel = round([&[action(1, &[])], &[]]).0;
    assert_eq!(
        duel.play(Command::Plan(vec![0; 11])),
        Err(Refusal::NotEnoughEnergy)
    );
    assert_eq!(
        duel.play(Command::Plan(vec![1])),
        Err(Refusal::NoSuchChoice)
    );
    for _ in 1..30 {
        for command in [Command::Commit, Command::Commit, Command::Next].iter() {
            duel.play(command.clone()).unwrap();
        }
    }
    assert_eq!(duel.round(), 30);
    assert_eq!(duel.phase(), Phase::Over(Ending::Drawn));
}

#[test]
fn the_damage_promised_for_a_class_is_what_picking_it_gives() {
    let armed = Entrant {
        class: None,
        bonus_damage: 15.into(),
        ..entrant(0)
    };
    let picking = Duel::new(Data::default().duel().all_classes(), [armed, entrant(0)]);
    for class in 0..picking.classes().len() {
        let mut picked = picking.clone();
        picked.play(Command::Pick(class)).unwrap();
        assert_eq!(
            picking.damage_as(Player::One, class),
            picked.line().fighters[Player::One].damage()
        );
    }
}

#[test]
fn no_computer_player_can_tell_what_the_other_has_queued() {
    let answer = |plan: Plan, style| {
        let mut duel = Duel::new(
            Data::default().duel().all_classes(),
            [entrant(0), entrant(2)],
        );
        for command in [Command::Plan(plan), Command::Commit].iter() {
            duel.play(command.clone()).unwrap();
        }
        choose(&Contest::Duel(duel), style, &mut Dice::new(5))
    };
    for style in [Style::Random, Style::Spam, Style::Smart] {
        assert_eq!(answer(vec![], style), answer(vec![2, 2, 2, 9], style));
    }
}

#[test]
fn smart_beats_random_and_spam_with_any_class() {
    let unpicked = Entrant {
        class: None,
        ..entrant(0)
    };
    let setup = ContestSetup::Duel {
        classes: Data::default().duel().all_classes(),
        entrants: [unpicked.clone(), unpicked],
    };
    let wins = |against| series(&setup, [Style::Smart, against], 100, 0).tally.wins[0];
    assert!(wins(Style::Random) >= 85);
    assert!(wins(Style::Spam) >= 70);
}

#[test]
fn each_class_has_four_actions_of_its_own_and_a_compound_for_most_of_a_round() {
    for class in Data::default().duel().all_classes().iter() {
        assert!(class.actions.len() >= 9 + 4);
        assert!(
            class
                .actions
                .iter()
                .any(|action| action.cost * 5 > class.energy * 4 && action.effects.len() > 1)
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn applying_and_then_reversing_any_action_restores_the_state(seed: u64, first in 0..3_usize, second in 0..3_usize, moves in 0..60) {
        let classes = Data::default().duel().all_classes();
        let mut contest = Contest::Duel(Duel::new(classes.clone(), [entrant(first), entrant(second)]));
        let mut dice = Dice::new(seed);
        for _ in 0..moves {
            for play in choose(&contest, Style::Random, &mut dice).iter() {
                _ = contest.play(play);
            }
        }
        let Contest::Duel(duel) = contest else { unreachable!() };
        let reversible = classes.iter().flat_map(|class| &class.actions).filter(|action| !action.effects.contains(&Effect::Undo));
        for (action, by) in reversible.flat_map(|action| Player::BOTH.map(|by| (action, by))) {
            let mut line = duel.state.line.clone();
            let changes = line.apply(by, action, &mut drop);
            line.reverse(&changes);
            prop_assert_eq!(&line, &duel.state.line, "{}", action.name);
        }
    }
}
