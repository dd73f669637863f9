use proptest::prelude::*;

use super::MinionKind::*;
use super::*;
use crate::content::Data;
use crate::content::drawn::seeded;
use crate::players::simulation::series;
use crate::players::{Style, choose};
use crate::rules::RuleSet;
use crate::rules::adventure::{Contest, ContestSetup};
use crate::rules::dice::Dice;
use crate::rules::player::Ending;

fn minion(kind: MinionKind, attack: u64, health: u64) -> Minion {
    Minion {
        card: Card {
            kind: Kind::Minion(kind),
            mana: 1,
            attack,
            health,
            print: 0,
        },
        frozen: false,
        acted: false,
    }
}

/// Player one to move, with plenty of mana and each environment card in hand.
fn table(hero: HeroKind, edition: Edition, rows: [&[Minion]; ROWS]) -> Match {
    let deck = Deck {
        hero: Hero {
            kind: hero,
            mana: 1,
        },
        cards: Vec::new(),
    };
    let mut table = Match::new(Setup {
        decks: [deck.clone(), deck],
        shuffle_seed: 0,
        starter: Player::One,
        edition,
        round_limit: Some(40),
        terms: Terms::default(),
    });
    let environment = |kind| Card {
        kind: Kind::Environment(kind),
        mana: 1,
        attack: 0,
        health: 0,
        print: 0,
    };
    table.state.sides[0].hand = [
        Environment::Firestorm,
        Environment::Winterfell,
        Environment::HeartHound,
    ]
    .map(environment)
    .into();
    table.state.sides[0].mana = 9;
    table.state.rows = rows.map(<[Minion]>::to_vec);
    table
}

fn royce(rows: [&[Minion]; ROWS]) -> Match {
    table(HeroKind::Royce, Edition::Of2022, rows)
}

/// Each row as `attack/health`, with `f` for frozen and `a` for having acted.
fn after(mut table: Match, commands: &[Command]) -> String {
    for &command in commands.iter() {
        table.play(command).unwrap();
    }
    let word = |minion: &Minion| {
        format!(
            "{}/{}{}{}",
            minion.card.attack,
            minion.card.health,
            if minion.frozen { "f" } else { "" },
            if minion.acted { "a" } else { "" }
        )
    };
    table
        .state
        .rows
        .map(|row| row.iter().map(word).collect::<Vec<_>>().join(" "))
        .join("|")
}

const fn at(row: usize, place: usize) -> Slot {
    Slot { row, place }
}

#[test]
fn heart_hound_takes_the_healthiest_leftmost_with_its_state_to_the_end_of_the_mirror_row() {
    let frozen = Minion {
        frozen: true,
        ..minion(Warden, 2, 6)
    };
    let table = royce([
        &[],
        &[minion(Miraj, 1, 3), frozen, minion(Goliath, 3, 6)],
        &[minion(Ripper, 9, 9)],
        &[],
    ]);
    assert_eq!(
        after(table, &[Command::Environment { hand: 2, row: 1 }]),
        "|1/3 3/6|9/9 2/6f|"
    );
}

#[test]
fn royce_freezes_the_leftmost_with_the_most_attack_and_in_lite_the_whole_row() {
    let row = [
        minion(Sentinel, 1, 9),
        minion(Sentinel, 4, 1),
        minion(Berserker, 4, 2),
    ];
    let freeze = |edition| {
        after(
            table(HeroKind::Royce, edition, [&row, &[], &[], &[]]),
            &[Command::HeroAbility { row: 0 }],
        )
    };
    assert_eq!(
        [freeze(Edition::Of2022), freeze(Edition::Lite)],
        ["1/9 4/1f 4/2|||", "1/9f 4/1f 4/2f|||"]
    );
}

#[test]
fn a_disciple_may_pick_itself_and_ignores_tanks() {
    let table = royce([
        &[],
        &[minion(Goliath, 1, 1)],
        &[],
        &[minion(Disciple, 0, 4)],
    ]);
    assert_eq!(
        after(
            table,
            &[Command::Ability {
                by: at(3, 0),
                target: at(3, 0)
            }]
        ),
        "|1/1||0/6a"
    );
}

#[test]
fn the_hostile_abilities_do_what_they_say() {
    let used = |kind, victim| {
        after(
            royce([&[victim], &[], &[minion(kind, 2, 3)], &[]]),
            &[Command::Ability {
                by: at(2, 0),
                target: at(0, 0),
            }],
        )
    };
    assert_eq!(used(Ripper, minion(Sentinel, 1, 5)), "0/5||2/3a|");
    assert_eq!(used(Miraj, minion(Sentinel, 1, 5)), "1/3||2/5a|");
    assert_eq!(used(CursedOne, minion(Sentinel, 1, 5)), "5/1||2/3a|");
    assert_eq!(used(CursedOne, minion(Sentinel, 0, 5)), "||2/3a|");
}

#[test]
fn the_dead_leave_at_once_and_the_row_closes_up() {
    let row = [
        minion(Sentinel, 1, 1),
        minion(Sentinel, 2, 5),
        minion(Sentinel, 3, 1),
        minion(Sentinel, 4, 5),
    ];
    assert_eq!(
        after(
            royce([&row, &[], &[], &[]]),
            &[Command::Environment { hand: 0, row: 0 }]
        ),
        "2/4 4/4|||"
    );
    let thorina = table(HeroKind::Thorina, Edition::Of2022, [&row, &[], &[], &[]]);
    assert_eq!(
        after(thorina, &[Command::HeroAbility { row: 0 }]),
        "1/1 3/1 4/5|||"
    );
}

#[test]
fn the_dead_are_told_with_the_slots_that_they_had_before_the_row_closed_up() {
    let row = [1, 5, 1].map(|health| minion(Sentinel, 1, health));
    let firestorm = Command::Environment { hand: 0, row: 0 };
    let events = royce([&row, &[], &[], &[]]).play(firestorm).unwrap();
    let slot_of_the_dead = |event| match event {
        Event::Destroyed(minion) => Some(minion.slot),
        _ => None,
    };
    let slots: Vec<Slot> = events.into_iter().filter_map(slot_of_the_dead).collect();
    assert_eq!(slots, [at(0, 0), at(0, 2)]);
}

#[test]
fn a_frozen_minion_sits_out_exactly_one_of_its_owners_turns() {
    let table = royce([&[minion(Sentinel, 1, 1)], &[], &[], &[]]);
    let winterfell = Command::Environment { hand: 1, row: 0 };
    assert_eq!(
        after(table.clone(), &[winterfell, Command::EndTurn]),
        "1/1f|||"
    );
    assert_eq!(
        after(table, &[winterfell, Command::EndTurn, Command::EndTurn]),
        "1/1|||"
    );
}

#[test]
fn checks_run_in_their_order() {
    let spent = Minion {
        frozen: true,
        acted: true,
        ..minion(Miraj, 1, 1)
    };
    let table = royce([
        &[minion(Sentinel, 1, 1)],
        &[minion(Warden, 1, 1)],
        &[spent, minion(Miraj, 1, 1)],
        &[minion(Sentinel, 1, 1)],
    ]);
    let cases = [
        (
            Command::Attack {
                by: at(2, 0),
                target: at(2, 1),
            },
            Refusal::NotAnEnemy,
        ),
        (
            Command::Attack {
                by: at(2, 0),
                target: at(0, 0),
            },
            Refusal::HasActed,
        ),
        (
            Command::Ability {
                by: at(2, 0),
                target: at(2, 1),
            },
            Refusal::Frozen,
        ),
        (Command::AttackHero { by: at(2, 0) }, Refusal::Frozen),
        (
            Command::Ability {
                by: at(2, 1),
                target: at(0, 0),
            },
            Refusal::TankFirst,
        ),
        (Command::AttackHero { by: at(2, 1) }, Refusal::TankFirst),
        (
            Command::Ability {
                by: at(3, 0),
                target: at(1, 0),
            },
            Refusal::NoAbility,
        ),
        (
            Command::Attack {
                by: at(0, 0),
                target: at(2, 0),
            },
            Refusal::NotYourMinion,
        ),
        (Command::Place { hand: 0 }, Refusal::NotAMinion),
        (Command::Environment { hand: 0, row: 4 }, Refusal::NoSuchRow),
        (Command::HeroAbility { row: 3 }, Refusal::NotAnEnemyRow),
    ];
    for (command, refusal) in cases {
        assert_eq!(table.check(command), Err(refusal), "{command:?}");
    }
}

#[test]
fn mana_is_kept_its_gain_stops_at_ten_and_forty_rounds_are_a_draw() {
    let mut table = royce([&[]; ROWS]);
    for _ in 0..80 {
        table.play(Command::EndTurn).unwrap();
    }
    assert_eq!(table.side(Player::Two).mana, 55 + 30 * 10);
    assert_eq!(table.ending(), Some(Ending::Drawn));
}

#[test]
fn smart_beats_random_and_the_decks_are_even() {
    let data = Data::default();
    let wins = |decks: [usize; 2], styles| {
        series(
            &ContestSetup::Cards(data.cards().pairing(decks, Terms::default())),
            styles,
            300,
            0,
        )
        .tally
        .wins[0]
            / 3
    };
    for first in 0..4 {
        assert!(wins([first, (first + 1) % 4], [Style::Smart, Style::Random]) >= 90);
        for second in 0..first {
            let percent = wins([first, second], [Style::Smart; 2]);
            assert!((35..=65).contains(&percent), "{first} against {second}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_refusal_changes_nothing_and_the_view_hides_what_it_should(seed: u64) {
        let data = Data::default();
        let mut dice = Dice::new(seed);
        let mut contest = ContestSetup::Cards(data.cards().pairing([0, 1], Terms::default())).begin(seed, &mut dice);
        while let Contest::Cards(table) = contest.clone() && table.ending().is_none() {
            let [by, target] = [(); 2].map(|()| at(dice.index(5), dice.index(3)));
            let hand = dice.index(6);
            let row = dice.index(5);
            for command in [Command::Place { hand }, Command::Environment { hand, row }, Command::Attack { by, target }, Command::Ability { by, target }] {
                let mut tried = table.clone();
                prop_assert!(tried.play(command).is_ok() || tried == table);
            }
            let view = table.view(table.turn());
            prop_assert!(view.side(table.turn().other()).hand.is_empty());
            prop_assert!(view.state.sides.iter().all(|side| side.deck.is_empty()));
            for play in choose(&contest, Style::Random, &mut dice).iter() {
                contest.play(play).unwrap();
            }
        }
    }
}
