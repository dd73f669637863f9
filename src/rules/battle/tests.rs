use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::content::Data;
use crate::content::drawn::seeded;
use crate::players::Style;
use crate::players::simulation::series;
use crate::rules::RuleSet;
use crate::rules::adventure::ContestSetup;
use crate::rules::points::Points;

const GOBLINS: &str = "red_goblin green_goblin goblin_shaman fat_goblin";

fn setup(allies: &str, enemies: &str, order: Order) -> Setup {
    let data = Data::default();
    let side = |names: &str| {
        names
            .split(' ')
            .map(|name| data.party().fighters.find(name).unwrap())
            .collect::<Vec<_>>()
    };
    Setup {
        may_escape: true,
        ..data.party().battle(&side(allies), &side(enemies), order)
    }
}

/// Battles on many dice in which `team` has the first turn.
fn opened_by(team: Team, setup: &Setup) -> impl Iterator<Item = Battle> {
    let battles = (0..1_400).map(|seed| {
        Battle::new(
            Setup {
                order: Order::Alternating,
                ..setup.clone()
            },
            Dice::new(seed),
        )
    });
    battles.filter(move |battle| battle.state.field.team(battle.state.field.actor()) == team)
}

/// Every change that `command` makes to the health of `seats`, over many dice.
fn changes(setup: &Setup, command: Command, seats: &[Seat]) -> BTreeSet<Vec<i64>> {
    let change = |mut battle: Battle| {
        let health = |battle: &Battle, seat: Seat| {
            battle.state.field.fighters[seat].health.now().hundredths() as i64 / 100
        };
        let before = battle.clone();
        battle.play(command).unwrap();
        seats
            .iter()
            .map(|&seat| health(&battle, seat) - health(&before, seat))
            .collect()
    };
    opened_by(Team::Allies, setup).map(change).collect()
}

fn damages(setup: &Setup, command: Command) -> Vec<i64> {
    changes(setup, command, &[1])
        .into_iter()
        .rev()
        .map(|change| -change[0])
        .collect()
}

fn against_the_fat_goblin(ally: &str) -> Setup {
    setup(ally, "fat_goblin", Order::Alternating)
}

#[test]
fn an_attack_is_damage_times_crit_times_buff_rounded_down_less_armour() {
    assert_eq!(
        damages(&against_the_fat_goblin("warrior"), Command::Attack(1)),
        [3]
    );
    assert_eq!(
        damages(&against_the_fat_goblin("priest"), Command::Attack(1)),
        [0]
    );
    let mut goblin = against_the_fat_goblin("red_goblin");
    assert_eq!(damages(&goblin, Command::Attack(1)), [1, 5, 8, 12]);
    goblin.allies[0].buffed = true;
    assert_eq!(damages(&goblin, Command::Attack(1)), [5, 12, 19, 25]);
}

#[test]
fn each_skill_deals_what_its_formula_says() {
    assert_eq!(
        damages(
            &against_the_fat_goblin("warrior"),
            Command::Skill(0, Some(1))
        ),
        [6, 7, 8, 9]
    );
    assert_eq!(
        damages(
            &against_the_fat_goblin("priest"),
            Command::Skill(0, Some(1))
        ),
        [2, 4, 6, 8]
    );
    let rain = changes(
        &setup("rogue", "green_goblin fat_goblin", Order::Alternating),
        Command::Skill(0, None),
        &[1, 2],
    );
    assert_eq!(
        rain,
        (4..=11).map(|damage| vec![-damage, 2 - damage]).collect()
    );
    let mut hurt = against_the_fat_goblin("priest");
    hurt.allies[0].health.set(1.into());
    assert_eq!(
        changes(&hurt, Command::Skill(1, Some(0)), &[0]),
        (3..=8).map(|healed| vec![healed]).collect()
    );
}

#[test]
fn a_level_multiplies_health_armour_damage_and_dice_but_not_mana() {
    let mut veteran = against_the_fat_goblin("warrior");
    for fighter in [&mut veteran.allies[0], &mut veteran.enemies[0]] {
        *fighter = Fighter::new(fighter.profile.at_level(3));
    }
    assert_eq!(
        format!("{} {}", veteran.allies[0].health, veteran.allies[0].mana),
        "96/96 5/5"
    );
    assert_eq!(damages(&veteran, Command::Attack(1)), [9]);
    assert_eq!(
        damages(&veteran, Command::Skill(0, Some(1))),
        [18, 21, 24, 27]
    );
}

#[test]
fn rest_regains_two_thirds_and_the_warrior_all() {
    for (ally, regained) in [("priest", 16), ("rogue", 6), ("warrior", 5)] {
        let mut battle = opened_by(Team::Allies, &against_the_fat_goblin(ally))
            .next()
            .unwrap();
        battle.state.field.fighters[0].mana.set(Points::ZERO);
        assert!(matches!(
            battle.play(Command::Skill(0, None)),
            Err(Refusal::NotEnoughMana { .. })
        ));
        assert_eq!(
            battle.play(Command::Rest).unwrap(),
            [Event::Rested {
                by: 0,
                mana: regained.into()
            }]
        );
    }
}

#[test]
fn poison_ignores_armour_and_a_fighter_that_it_kills_does_not_act() {
    let mut poisoned = setup("priest", "fat_goblin red_goblin", Order::Alternating);
    poisoned.enemies[0].poison_turns = 2;
    poisoned.enemies[0].poison_damage = 5.into();
    poisoned.enemies[0].health.set(5.into());
    let mut battle = opened_by(Team::Allies, &poisoned).next().unwrap();
    let events = battle.play(Command::Wait).unwrap();
    assert_eq!(
        events[1..],
        [
            Event::PoisonBit {
                target: 1,
                damage: 5.into(),
                left: Points::ZERO
            },
            Event::Fell(1)
        ]
    );
    assert_eq!(battle.state.field.actor(), 0);
}

#[test]
fn the_shaman_attacks_one_turn_in_ten_and_his_buff_fails_one_in_seven() {
    let shaman = setup("warrior", "goblin_shaman", Order::Alternating);
    let turns: Vec<Vec<Event>> = opened_by(Team::Enemies, &shaman)
        .map(|mut battle| battle.play(Command::Instinct).unwrap())
        .collect();
    let share = |is_it: fn(&Event) -> bool| {
        100 * turns
            .iter()
            .filter(|events| events.iter().any(is_it))
            .count()
            / turns.len()
    };
    assert!((7..=13).contains(&share(|event| matches!(event, Event::Attacked { .. }))));
    assert!((4..=9).contains(&share(|event| matches!(event, Event::Fizzled))));
    let lengths = turns.iter().flatten().filter_map(|event| {
        if let Event::Poisoned { turns, .. } = event {
            Some(*turns)
        } else {
            None
        }
    });
    assert_eq!(lengths.collect::<BTreeSet<_>>(), (2..=5).collect());

    let mut spent = shaman;
    spent.enemies[0].mana.set(5.into());
    let mut events = opened_by(Team::Enemies, &spent)
        .flat_map(|mut battle| battle.play(Command::Instinct).unwrap());
    assert!(events.all(|event| matches!(event, Event::Rested { .. } | Event::Attacked { .. })));
}

#[test]
fn escape_gains_ten_percent_for_each_whole_level_either_way() {
    for (ours, theirs, chance) in [
        ([1, 1], 1, 10),
        ([1, 2], 1, 10),
        ([6, 6], 1, 60),
        ([1, 1], 6, 60),
        ([1, 2], 6, 50),
        ([1, 1], 30, 90),
    ] {
        let mut sides = setup("warrior priest", "red_goblin", Order::Speed);
        for (fighter, level) in sides
            .allies
            .iter_mut()
            .chain(&mut sides.enemies)
            .zip(ours.into_iter().chain([theirs]))
        {
            Arc::make_mut(&mut fighter.profile).level = level;
        }
        assert_eq!(
            Battle::new(sides, Dice::new(0)).state.field.escape_chance(),
            Some(chance)
        );
    }
}

#[test]
fn alternating_sides_each_cycle_through_their_members() {
    let sequence = |enemies| {
        let field = opened_by(
            Team::Allies,
            &setup("warrior priest rogue warrior", enemies, Order::Alternating),
        )
        .next()
        .unwrap()
        .state
        .field;
        let name = |turn: Turn| {
            if turn.seat < 4 {
                format!("a{}", turn.seat + 1)
            } else {
                format!("e{}", turn.seat - 3)
            }
        };
        field
            .coming_turns(10)
            .into_iter()
            .map(name)
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(sequence(GOBLINS), "a1 e1 a2 e2 a3 e3 a4 e4 a1 e1");
    assert_eq!(
        sequence("red_goblin fat_goblin"),
        "a1 e1 a2 e2 a3 e1 a4 e2 a1 e1"
    );
}

#[test]
fn by_speed_the_quick_act_more_often() {
    let field = Battle::new(setup("rogue", "fat_goblin", Order::Speed), Dice::new(0))
        .state
        .field;
    let turns: Vec<_> = field
        .coming_turns(6)
        .into_iter()
        .map(|turn| (turn.seat, turn.roll.unwrap()))
        .collect();
    assert_eq!(turns, [(0, 0), (1, 0), (0, 30), (0, 60), (1, 60), (0, 90)]);
}

#[test]
fn initiative_ties_go_to_the_higher_initiative_and_then_as_listed() {
    for seed in 0..300 {
        let field = Battle::new(
            setup("warrior priest rogue", GOBLINS, Order::Initiative),
            Dice::new(seed),
        )
        .state
        .field;
        let rank = |turn: &Turn| {
            (
                std::cmp::Reverse((turn.roll, field.fighters[turn.seat].profile.initiative)),
                turn.seat,
            )
        };
        assert!(field.coming_turns(9).len() == 7);
        assert!(field.coming_turns(7).is_sorted_by_key(rank));
    }
}

#[test]
fn the_classic_battle_has_its_known_odds() {
    let setup = ContestSetup::Battle(setup("warrior priest rogue", GOBLINS, Order::Initiative));
    let wins = |style, games| {
        100.0 * series(&setup, [style; 2], games, 0).tally.wins[0] as f64 / games as f64
    };
    for (style, known) in [
        (Style::Random, 8.7),
        (Style::Focus, 24.9),
        (Style::Casual, 84.6),
    ] {
        assert!((wins(style, 40_000) - known).abs() <= 1.5, "{style:?}");
    }
    assert!(wins(Style::Smart, 20_000) >= 87.0);
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn battles_end_and_a_refusal_changes_nothing(seed: u64, order in 0..3_usize, stalemate: bool) {
        let (allies, enemies) = if stalemate { ("fat_goblin", "priest") } else { ("warrior priest rogue", GOBLINS) };
        let sides = Setup { may_escape: !stalemate, ..setup(allies, enemies, crate::content::ORDERS[order].1) };
        let mut battle = Battle::new(sides, Dice::new(seed));
        let mut dice = Dice::new(!seed);
        for _ in 0..50_000 {
            let before = battle.clone();
            let target = dice.index(8);
            let skill = Command::Skill(dice.index(3), dice.percent(70).then_some(target));
            let commands = [Command::Instinct, Command::Wait, Command::Rest, Command::Attack(target), skill, Command::Item(0, None), Command::Escape];
            if battle.play(commands[dice.index(if stalemate { 2 } else { commands.len() })]).is_err() {
                prop_assert_eq!(&battle, &before);
            }
            if battle.state.field.ending().is_some() {
                return Ok(());
            }
        }
        prop_assert!(false, "it did not end");
    }
}
