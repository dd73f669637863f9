//! Open tactics.

use super::*;
use crate::content::{Data, ORDERS};
use crate::players::{Style, choose};
use crate::rules::RuleSet;
use crate::rules::adventure::{Contest, Move};

fn open(allies: &str, enemies: &str, order: Order, seed: u64) -> Battle {
    let data = Data::default();
    let party = data.party();
    let side = |names: &str| {
        let places = names
            .split(' ')
            .map(|name| party.fighters.find(name).unwrap());
        places.collect::<Vec<_>>()
    };
    let setup = Setup {
        tactics: Tactics::Open,
        may_escape: true,
        items: vec![party.items.get("throwing_knife").unwrap().clone()],
        ..party.battle(&side(allies), &side(enemies), order)
    };
    Battle::new(setup, Dice::new(seed))
}

fn classic(order: Order, seed: u64) -> Battle {
    let band = "red_goblin green_goblin goblin_shaman fat_goblin";
    open("warrior priest rogue", band, order, seed)
}

fn seats_in_turn(battle: &Battle, count: usize) -> Vec<Seat> {
    let turns = battle.field().coming_turns(count);
    turns.iter().map(|turn| turn.seat).collect()
}

#[test]
fn the_order_of_turns_is_known_for_every_round_whatever_the_seed() {
    for seed in 0..5 {
        let turns = |order| seats_in_turn(&classic(order, seed), 9);
        assert_eq!(turns(Order::Initiative), [2, 5, 3, 4, 1, 0, 6, 2, 5]);
        assert_eq!(turns(Order::Alternating), [0, 3, 1, 4, 2, 5, 0, 6, 1]);
    }
}

#[test]
fn each_roll_takes_its_middle() {
    let after = |ally, command| {
        let mut battle = open(ally, "fat_goblin", Order::Alternating, 0);
        battle.state.field.fighters[1].health.grow(75.into());
        battle.play(command).unwrap();
        battle.field().fighters[1].health.missing()
    };
    // The goblin has 2 armour.
    assert_eq!(after("rogue", Command::Attack(1)), (6 - 2).into());
    assert_eq!(after("warrior", Command::Skill(0, Some(1))), (5 + 2).into());
    assert_eq!(after("rogue", Command::Skill(0, None)), (3 + 4 - 2).into());
    assert_eq!(
        after("rogue", Command::Item(0, Some(1))),
        (30 + 5 - 2).into()
    );
    assert_eq!(classic(Order::Speed, 0).field().escape_chance(), Some(0));
}

#[test]
fn an_enemy_goes_round_its_routine_and_round_the_party() {
    let mut battle = open("warrior warrior", "goblin_shaman", Order::Alternating, 0);
    let mut shown = Vec::new();
    for _ in 0..6 {
        let field = battle.field();
        shown.push((field.intent(2).unwrap().command, field.intended_target(2)));
        battle.play(Command::Wait).unwrap();
        battle.play(Command::Instinct).unwrap();
    }
    let round = [
        (Command::Skill(0, None), Some(0)),
        (Command::Skill(1, None), None),
        (Command::Attack(1), Some(1)),
    ];
    assert_eq!(shown, [round, round].concat());
}

/// Whatever the party does meanwhile, in every order.
#[test]
fn what_an_enemy_shows_is_what_it_does() {
    let mut thwarted = 0;
    for seed in 0..90 {
        let mut dice = Dice::new(seed);
        let mut battle = classic(ORDERS[seed as usize % 3].1, seed);
        let mut declared: Vec<_> = (0..7).map(|seat| battle.field().intent(seat)).collect();
        while battle.ending().is_none() {
            let before = battle.field().clone();
            let by = before.actor();
            let chosen = choose(&Contest::Battle(battle.clone()), Style::Random, &mut dice);
            let [Move::Battle(command)] = chosen[..] else {
                panic!("a battle takes one command at a time");
            };
            let events = battle.play(command).unwrap();
            Battle::resume(battle.state.clone()).unwrap();
            let Some(intent) = declared[by] else {
                continue;
            };
            declared[by] = battle.field().intent(by);
            let aimed_at = before.intended_target(by);
            match (intent.command, &events[..]) {
                (_, [Event::Thwarted(_), ..]) => {
                    assert!(!before.fighters[aimed_at.unwrap()].is_alive());
                    thwarted += 1;
                }
                (Command::Attack(shown), &[Event::Attacked { target, damage, .. }, ..]) => {
                    assert_eq!((target, Some(damage)), (shown, before.intended_blow(by)));
                }
                (Command::Skill(0, _), &[_, Event::Poisoned { target, .. }, ..]) => {
                    assert_eq!(Some(target), aimed_at);
                }
                (Command::Skill(1, _), [_, Event::Buffed(_), ..])
                | (Command::Rest, [Event::Rested { .. }, ..]) => {}
                other => panic!("{other:?}"),
            }
        }
    }
    assert!(thwarted > 0);
}

#[test]
fn a_shown_blow_counts_a_buff_that_comes_first() {
    let mut battle = open("warrior", "goblin_shaman fat_goblin", Order::Initiative, 0);
    for command in [Command::Instinct, Command::Wait, Command::Instinct] {
        battle.play(command).unwrap();
    }
    assert!(!battle.field().fighters[2].buffed);
    assert_eq!(battle.field().intended_blow(2), Some((2 * 5 - 2).into()));
}
