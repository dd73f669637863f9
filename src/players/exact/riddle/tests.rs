use std::collections::HashMap;
use std::sync::Arc;

use super::*;
use crate::content::cards::{CARD_NAMES, HERO_NAMES};
use crate::rules::cards::{Card, Hero, Kind, Minion, Riddle};
use crate::rules::dice::Dice;
use crate::rules::player::{Ending, Player};

fn table(riddle: &Riddle, health: u64) -> Match {
    Match::of_riddle(Arc::new(Riddle {
        health,
        ..riddle.clone()
    }))
}

fn number(dice: &mut Dice, least: usize, most: usize) -> u64 {
    (least + dice.index(most - least + 1)) as u64
}

fn card(dice: &mut Dice, fits: impl Fn(Kind) -> bool) -> Card {
    let kinds = CARD_NAMES.iter().map(|&(_, kind)| kind);
    let kinds: Vec<Kind> = kinds.filter(|&kind| fits(kind)).collect();
    let kind = kinds[dice.index(kinds.len())];
    let is_a_minion = u64::from(kind.minion().is_some());
    Card {
        kind,
        mana: number(dice, 0, 3),
        attack: is_a_minion * number(dice, 0, 5),
        health: is_a_minion * number(dice, 1, 7),
        print: 0,
    }
}

fn hero(dice: &mut Dice) -> Option<Hero> {
    let &(_, kind) = HERO_NAMES.get(dice.index(HERO_NAMES.len() + 1))?;
    Some(Hero {
        kind,
        mana: number(dice, 0, 3),
    })
}

fn small_riddle(dice: &mut Dice) -> Riddle {
    let is_a_minion = |kind: Kind| kind.minion().is_some();
    let has_ability = |kind: Kind| kind.minion().is_some_and(|kind| kind.has_ability());
    let mut theirs = vec![
        card(dice, Kind::is_tank),
        card(dice, is_a_minion),
        card(dice, is_a_minion),
    ];
    dice.shuffle(&mut theirs);
    theirs.truncate(1 + dice.index(3));
    Riddle {
        mana: number(dice, 0, 6),
        health: 1,
        yours: vec![card(dice, has_ability), card(dice, is_a_minion)],
        theirs,
        hand: vec![card(dice, |_| true), card(dice, |kind| !is_a_minion(kind))],
        hero: hero(dice),
    }
}

type Position = (Vec<Vec<(Card, bool, bool)>>, Vec<Card>, u64, bool);

/// The most damage of all the orders of all the legal moves, against a hero too healthy to fall.
fn most_by_trying_everything(table: &Match, known: &mut HashMap<Position, u64>) -> u64 {
    let side = table.side(Player::One);
    let whole = |minion: &Minion| (minion.card, minion.frozen, minion.acted);
    let rows = table
        .rows()
        .iter()
        .map(|row| row.iter().map(whole).collect());
    let position = (
        rows.collect(),
        side.hand.clone(),
        side.mana,
        side.hero_acted,
    );
    if let Some(&most) = known.get(&position) {
        return most;
    }
    let mut most = 0;
    for &command in &table.legal_moves()[1..] {
        let mut next = table.clone();
        next.play(command).unwrap();
        let dealt = table.side(Player::Two).health - next.side(Player::Two).health;
        most = most.max(dealt + most_by_trying_everything(&next, known));
    }
    known.insert(position, most);
    most
}

fn is_won(table: &Match) -> bool {
    let findings = search(table, &mut Allowance::usual());
    assert!(findings.is_whole(), "{table:?}");
    for line in findings.lines() {
        let mut contest = Contest::Cards(table.clone());
        for play in &line.moves {
            contest.play(play).unwrap();
        }
        assert_eq!(contest.ending(), Some(line.ending));
    }
    assert!(
        findings
            .lines()
            .any(|line| line.ending == Ending::Won(Player::Two))
    );
    findings.win().is_some()
}

#[test]
fn the_search_agrees_with_trying_everything() {
    let cases = std::env::var("SOLVER_CASES").map_or(120, |cases| cases.parse().unwrap());
    let mut winnable = 0;
    for seed in 0..cases {
        let riddle = small_riddle(&mut Dice::new(seed));
        let most = most_by_trying_everything(&table(&riddle, 1_000), &mut HashMap::new());
        assert!(!is_won(&table(&riddle, most + 1)), "seed {seed}");
        if most > 0 {
            assert!(is_won(&table(&riddle, most)), "seed {seed}");
            winnable += 1;
        }
    }
    assert!(winnable > cases / 3);
}

fn full_riddle(dice: &mut Dice) -> Riddle {
    let side = |dice: &mut Dice| -> Vec<Card> {
        let of_row = |place: usize| {
            move |kind: Kind| {
                kind.minion()
                    .is_some_and(|kind| kind.stands_in_front() == (place < 5))
            }
        };
        (0..10).map(|place| card(dice, of_row(place))).collect()
    };
    Riddle {
        mana: 6,
        health: 1,
        yours: side(dice),
        theirs: side(dice),
        hand: (0..4).map(|_| card(dice, |_| true)).collect(),
        hero: hero(dice),
    }
}

#[test]
fn full_boards_are_settled_within_the_usual_allowance() {
    for seed in 0..4 {
        let riddle = full_riddle(&mut Dice::new(seed));
        let least_lost = (1..).find(|&health| !is_won(&table(&riddle, health)));
        assert!(least_lost > Some(1), "seed {seed}");
    }
}

#[test]
fn a_search_that_runs_out_does_not_claim_to_be_whole() {
    let table = table(&full_riddle(&mut Dice::new(0)), 1);
    let mut allowance = Allowance::new(1);
    let findings = search(&table, &mut allowance);
    assert!(!findings.is_whole() && findings.win().is_none());
    assert_eq!(allowance.spent(), 1);
}
