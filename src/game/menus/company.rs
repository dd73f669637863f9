//! The party, the pack and the deck editor.

use super::tally::{tallied, with_count};
use super::{Choice, Menu, Page};
use crate::game::{Act, Game, Request};
use crate::narration::{Line, Tone, battle, cards, counted};
use crate::rules::adventure::{
    ActiveEncounter, Adventure, Collection, Command, DeckEdit, SMALLEST_DECK,
};
use crate::rules::battle::Fighter;
use crate::rules::cards::Card;

fn ally_name(ally: &Fighter) -> String {
    format!("{}, level {}", ally.profile.name, ally.profile.level)
}

pub fn party(adventure: &Adventure) -> Menu {
    let company = adventure.company();
    let mut text = Vec::new();
    for ally in &company.party {
        text.extend([
            Tone::Heading.says(ally_name(ally)),
            Tone::Plain.says(format!("  {}", battle::stats(ally))),
        ]);
    }
    text.extend(
        company
            .party
            .is_empty()
            .then(|| Tone::Plain.says("You travel alone. Walk into an ally (A) to recruit them.")),
    );
    text.extend([Line::default(), Tone::Heading.says("Pack")]);
    for (item, _, count) in tallied(&company.items) {
        text.push(Tone::Plain.says(format!(
            "  {}. {}",
            with_count(&item.name, count),
            battle::explain(item, None)
        )));
    }
    text.extend(
        company
            .items
            .is_empty()
            .then(|| Tone::Plain.says("  Empty. Items from chests go here, for use in battles.")),
    );
    Menu::reading("Party and pack", text)
}

pub fn recruit(game: &Game, adventure: &Adventure) -> Option<Menu> {
    let ActiveEncounter::Recruit(newcomer) = adventure.active_encounter()? else {
        return None;
    };
    let party = &adventure.company().party;
    let leave = |(place, ally): (usize, &Fighter)| {
        let note = if place == party.len() {
            "the newcomer".into()
        } else {
            format!("health {}", ally.health)
        };
        Choice::request(
            ally_name(ally),
            game,
            Request::Play(Command::Dismiss(place)),
        )
        .note(note)
        .detail(battle::stats(ally))
    };
    let choices = [(party.len(), newcomer)]
        .into_iter()
        .chain(party.iter().enumerate())
        .map(leave);
    Some(Menu::new("Who stays behind?", choices).says(format!(
        "{} would join you, but only three can follow.",
        newcomer.profile.name
    )))
}

fn edit(label: &str, game: &Game, edit: DeckEdit) -> Choice {
    Choice::request(label, game, Request::Play(Command::Deck(edit))).staying()
}

fn copies(collection: &Collection, card: Card) -> String {
    let count = |cards: &[Card]| cards.iter().filter(|&&owned| owned == card).count();
    match count(&collection.spares) {
        0 => format!("{} in deck", count(&collection.deck.cards)),
        spare => format!("{spare} spare, {} in deck", count(&collection.deck.cards)),
    }
}

pub fn deck(game: &Game, collection: &Collection) -> Menu {
    let Collection {
        deck,
        spares,
        heroes,
    } = collection;
    let next = heroes
        .iter()
        .cycle()
        .skip_while(|&&hero| hero != deck.hero)
        .take(heroes.len() + 1)
        .nth(1)
        .copied()
        .unwrap_or(deck.hero);
    let (ability, rule) = cards::hero_ability(deck.hero.kind);
    let hero = edit("Hero", game, DeckEdit::Lead(next))
        .note(cards::hero_name(deck.hero.kind))
        .detail(format!("{ability} ({} mana): {rule}", deck.hero.mana));
    let mut owned: Vec<Card> = deck.cards.iter().chain(spares).copied().collect();
    owned.sort_by_key(|card| (card.mana, *card));
    owned.dedup();
    let choice = |card: Card| {
        Choice::page(cards::with_cost(card), Page::DeckCard(card))
            .note(copies(collection, card))
            .detail(cards::rule(card.kind))
    };
    Menu::new(
        "Deck",
        std::iter::once(hero).chain(owned.into_iter().map(choice)),
    )
    .says(format!(
        "{} in the deck, which needs at least {SMALLEST_DECK}.",
        counted(deck.cards.len(), "card")
    ))
}

pub fn deck_card(game: &Game, collection: &Collection, card: Card) -> Menu {
    let or_else = |choice: Choice, has: &[Card], why: &str| {
        if has.contains(&card) {
            choice
        } else {
            choice.barred_by(Err(why))
        }
    };
    let choices = [
        or_else(
            edit("Put one in the deck", game, DeckEdit::PutIn(card)),
            &collection.spares,
            "You have no spare copy.",
        ),
        or_else(
            edit("Take one out", game, DeckEdit::TakeOut(card)),
            &collection.deck.cards,
            "The deck has none.",
        ),
        Choice::new("Done", Act::Back),
    ];
    let description = Tone::Story.says(game.levels().data().cards().description(card));
    Menu::new(cards::with_cost(card), choices).text([
        Tone::Plain.says(cards::rule(card.kind)),
        description,
        Tone::Heading.says(copies(collection, card)),
    ])
}
