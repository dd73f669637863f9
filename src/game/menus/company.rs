//! The party, the pack and the deck editor.

use super::common::next_after;
use super::{Act, Actor, Choice, Entry, Menu, Mood, Page, Part, Section};
use crate::game::{Game, Request};
use crate::narration::{Ink, Tone, battle, cards, counted, grouped};
use crate::rules::adventure::{ActiveEncounter, Adventure, Collection, Command, DeckEdit};
use crate::rules::battle::Fighter;
use crate::rules::cards::{Card, SMALLEST_DECK};

pub fn party(game: &Game, adventure: &Adventure) -> Menu {
    let company = adventure.company();
    let gallery = game.levels().gallery();
    let portrait = |ally: &Fighter| {
        let stats = Tone::Plain.says(format!("  {}", battle::stats(ally)));
        let lines = vec![Ink::Friend.on(ally_name(ally)), stats];
        Entry::portrait(Some(gallery.fighter(&ally.profile)), lines)
    };
    let mut allies: Vec<Entry> = company.party.iter().map(portrait).collect();
    if allies.is_empty() {
        let alone = Tone::Plain.says("You travel alone. Walk into an ally (A) to recruit them.");
        allies.push(Entry::portrait(
            Some(gallery.hero(adventure.level())),
            vec![alone],
        ));
    }

    let mut items = Vec::new();
    for group in grouped(&company.items) {
        let label = Ink::Thing.on(group.label(&group.item.name));
        let effect = battle::explain(group.item, None);
        items.push(Tone::Plain.says("  ") + label + format!(". {effect}"));
    }
    if items.is_empty() {
        items.push(Tone::Plain.says("  Empty. Items from chests go here, for use in battles."));
    }
    Menu::new("Party and pack", []).sections([
        Section::of_portraits("", allies),
        Section::of_portraits("Pack", vec![Entry::portrait(None, items)]),
    ])
}

pub fn recruit(game: &Game, adventure: &Adventure) -> Option<Menu> {
    let ActiveEncounter::Recruit(newcomer) = adventure.active_encounter()? else {
        return None;
    };
    let party = &adventure.company().party;
    let dismiss = |place: usize, ally: &Fighter| {
        let request = Request::Play(Command::Dismiss(place));
        Choice::request(ally_name(ally), game, request).detail(battle::stats(ally))
    };
    let mut choices = vec![dismiss(party.len(), newcomer).note("the newcomer")];
    for (place, ally) in party.iter().enumerate() {
        choices.push(dismiss(place, ally).note(format!("health {}", ally.health)));
    }
    let name = &newcomer.profile.name;
    let offer = format!("{name} would join you, but only three can follow.");
    let gallery = game.levels().gallery();
    let allies = std::iter::once(newcomer).chain(party).enumerate();
    let cast =
        allies.map(|(index, ally)| Actor::new(gallery.fighter(&ally.profile), Part::Of(index)));
    Some(
        Menu::new("Who stays behind?", choices)
            .says(offer)
            .banner(Mood::Warm, cast),
    )
}

fn ally_name(ally: &Fighter) -> String {
    format!("{}, level {}", ally.profile.name, ally.profile.level)
}

pub fn deck(game: &Game, collection: &Collection) -> Menu {
    let deck = &collection.deck;
    let next_hero = next_after(&collection.heroes, deck.hero);
    let hero = edit("Hero", game, DeckEdit::Lead(next_hero))
        .note(cards::hero_name(deck.hero.kind))
        .detail(cards::ability_in_full(deck.hero));

    let mut owned: Vec<Card> = deck
        .cards
        .iter()
        .chain(&collection.spares)
        .copied()
        .collect();
    owned.sort_by_key(|card| (card.mana, *card));
    owned.dedup();
    let mut choices = vec![hero];
    for card in owned {
        choices.push(
            Choice::page(
                cards::CardNames::of(game.run()).with_cost(card),
                Page::DeckCard(card),
            )
            .note(copies(collection, card))
            .detail(cards::rule(card.kind)),
        );
    }

    let size = counted(deck.cards.len(), "card");
    Menu::new("Deck", choices).says(format!(
        "{size} in the deck, which needs at least {SMALLEST_DECK}."
    ))
}

pub fn deck_card(game: &Game, collection: &Collection, card: Card) -> Menu {
    let choices = [
        edit("Put one in the deck", game, DeckEdit::PutIn(card)).barred_if(
            !collection.spares.contains(&card),
            "You have no spare copy.",
        ),
        edit("Take one out", game, DeckEdit::TakeOut(card))
            .barred_if(!collection.deck.cards.contains(&card), "The deck has none."),
        Choice::new("Done", Act::Back),
    ];
    Menu::new(cards::CardNames::of(game.run()).with_cost(card), choices).text([
        Tone::Plain.says(cards::rule(card.kind)),
        Tone::Story.says(game.levels().data().cards().description(card)),
        Tone::Heading.says(copies(collection, card)),
    ])
}

fn edit(label: &str, game: &Game, edit: DeckEdit) -> Choice {
    Choice::request(label, game, Request::Play(Command::Deck(edit))).staying()
}

fn copies(collection: &Collection, card: Card) -> String {
    let count = |cards: &[Card]| cards.iter().filter(|&&owned| owned == card).count();
    let in_deck = count(&collection.deck.cards);
    match count(&collection.spares) {
        0 => format!("{in_deck} in deck"),
        spare => format!("{spare} spare, {in_deck} in deck"),
    }
}
