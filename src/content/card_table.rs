//! Reading a card table: its stake and prize, and the match or the riddle that is played there.

use std::sync::Arc;

use super::cards::{CardData, read_opening_hand};
use super::fields::{NameKind, Table, Value};
use super::schema::STRENGTHS;
use super::shortened;
use crate::rules::adventure::{self, TableGame};
use crate::rules::cards::{Card, Hero, LARGEST_RIDDLE_HAND, ROW_LENGTH, Riddle, Terms};

const KEYS_OF_A_MATCH: [&str; 3] = ["deck", "opening_hand", "strength"];

pub fn read_card_table(table: &mut Table, cards: &CardData) -> adventure::Table {
    let deck = table.read("deck", |deck| deck.among(&cards.decks, NameKind::Deck));
    let mut terms = Terms::default();
    table.set("opening_hand", &mut terms.opening_hand, read_opening_hand);
    table.set("strength", &mut terms.opponent, |strength| {
        strength.one_of(STRENGTHS)
    });
    let riddle = table.read("riddle", |riddle| {
        riddle.table(|table| Some(read_riddle(table, cards)))
    });
    let game = match riddle {
        Some(riddle) => {
            for unused in KEYS_OF_A_MATCH.into_iter().filter_map(|key| table.get(key)) {
                unused.warn_of_key(
                    "this is for a match, and a riddle has no use for it",
                    "leave it out",
                );
            }
            TableGame::Riddle(Arc::new(riddle))
        }
        None => TableGame::Match {
            deck: cards.deck(deck.unwrap_or(cards.gambler)),
            terms,
        },
    };
    let prize = match table.get("prize") {
        Some(prize) if prize.is_none() => None,
        Some(prize) => read_card(prize, cards),
        None => Some(cards.cards[cards.prize].card),
    };
    adventure::Table {
        game,
        stake: table.read("stake", Value::points).unwrap_or(cards.stake),
        prize,
    }
}

fn read_riddle(table: &mut Table, cards: &CardData) -> Riddle {
    let mut riddle = Riddle {
        health: 1,
        ..Riddle::default()
    };
    table.need_all(&["mana", "health", "yours", "theirs"]);
    table.set("mana", &mut riddle.mana, |mana| mana.count().map(u64::from));
    table.set("health", &mut riddle.health, |health| {
        health.positive().map(u64::from)
    });
    table.set("yours", &mut riddle.yours, |list| read_minions(list, cards));
    table.set("theirs", &mut riddle.theirs, |list| {
        read_minions(list, cards)
    });
    table.set("hand", &mut riddle.hand, |list| {
        list.list_of(0..=LARGEST_RIDDLE_HAND, |card| read_card(card, cards))
    });
    riddle.hero = table.read("hero", |hero| read_hero(hero, cards));
    riddle
}

fn read_card(name: Value, cards: &CardData) -> Option<Card> {
    let place = name.among(&cards.cards, NameKind::Card)?;
    Some(cards.cards[place].card)
}

/// The hero of a deck, which is found by its key or by the hero's own name.
fn read_hero(name: Value, cards: &CardData) -> Option<Hero> {
    if name.is_none() {
        return None;
    }
    let place = name.among(&cards.decks, NameKind::Deck)?;
    Some(cards.decks[place].hero)
}

/// One side of the table.
fn read_minions(list: Value, cards: &CardData) -> Option<Vec<Card>> {
    let (mut in_front, mut behind) = (0, 0);
    list.list_of(0..=2 * ROW_LENGTH, |name| {
        let card = read_card(name, cards)?;
        let typed = shortened(name.word()?);
        let Some(kind) = card.kind.minion() else {
            let message =
                format!("`{typed}` is an environment card, and cannot stand on the table");
            return name.refuse(message, "take it out, or put it in `hand`");
        };
        let (row, count) = match kind.stands_in_front() {
            true => ("front", &mut in_front),
            false => ("back", &mut behind),
        };
        *count += 1;
        if *count > ROW_LENGTH {
            let message = format!("there is no room for this `{typed}` in the {row} row");
            let help = format!("a row holds {ROW_LENGTH}: take out a card of the {row} row");
            return name.refuse(message, help);
        }
        Some(card)
    })
}
