//! The names of the cards, and reading a card set with its decks.

use super::art::read_appearance;
use super::fields::{NameKind, Table, Value};
use super::{Catalog, name_in};
use crate::rules::adventure::{Collection, Pairing};
use crate::rules::cards::{
    Card, Deck, Environment, Hero, HeroKind, Kind, LARGEST_OPENING_HAND, MinionKind, SMALLEST_DECK,
    Terms, Titles,
};
use crate::rules::points::Points;
use crate::rules::{Appearance, Text};

pub const CARD_NAMES: &[(&str, Kind)] = &[
    ("Sentinel", Kind::Minion(MinionKind::Sentinel)),
    ("Berserker", Kind::Minion(MinionKind::Berserker)),
    ("Goliath", Kind::Minion(MinionKind::Goliath)),
    ("Warden", Kind::Minion(MinionKind::Warden)),
    ("The Ripper", Kind::Minion(MinionKind::Ripper)),
    ("Miraj", Kind::Minion(MinionKind::Miraj)),
    ("The Cursed One", Kind::Minion(MinionKind::CursedOne)),
    ("Disciple", Kind::Minion(MinionKind::Disciple)),
    ("Firestorm", Kind::Environment(Environment::Firestorm)),
    ("Winterfell", Kind::Environment(Environment::Winterfell)),
    ("Heart Hound", Kind::Environment(Environment::HeartHound)),
];

pub const HERO_NAMES: &[(&str, HeroKind)] = &[
    ("Lord Royce", HeroKind::Royce),
    ("Empress Thorina", HeroKind::Thorina),
    ("King Mudface", HeroKind::Mudface),
    ("General Kocioraw", HeroKind::Kocioraw),
];

const LARGEST_DECK: usize = 200;
/// A card has room for two digits.
const LARGEST_ON_A_CARD: u32 = 99;

/// A card, and the words printed on it.
#[derive(Clone, Debug)]
pub struct CardEntry {
    pub card: Card,
    /// What it is called in place of the name of its kind.
    pub title: Option<Text>,
    pub description: Text,
    pub appearance: Appearance,
}

/// A hero and the deck that it leads.
#[derive(Clone, Debug)]
pub struct DeckEntry {
    pub hero: Hero,
    pub description: Text,
    /// Places in the catalog of cards, one for each copy.
    cards: Vec<usize>,
}

/// All that card games are made from. Decks and cards are given by their places in the catalogs.
#[derive(Clone, Debug, Default)]
pub struct CardData {
    pub cards: Catalog<CardEntry>,
    pub decks: Catalog<DeckEntry>,
    /// The deck that the hero begins with.
    pub starter: usize,
    /// The deck, stake and prize of a bare `C`.
    pub gambler: usize,
    pub stake: Points,
    pub prize: usize,
    /// The opening hand in the arena.
    arena_hand: usize,
}

impl CardData {
    pub fn deck(&self, place: usize) -> Deck {
        let DeckEntry { hero, cards, .. } = &self.decks[place];
        Deck {
            hero: *hero,
            cards: cards.iter().map(|&card| self.cards[card].card).collect(),
        }
    }

    /// The two decks of a match for which none are named.
    pub fn usual_decks(&self) -> [usize; 2] {
        [self.starter, self.gambler]
    }

    /// The terms of a match in the arena for which none are named.
    pub fn arena_terms(&self) -> Terms {
        Terms {
            opening_hand: self.arena_hand,
            ..Terms::default()
        }
    }

    pub fn pairing(&self, decks: [usize; 2], terms: Terms) -> Pairing {
        Pairing {
            decks: decks.map(|deck| self.deck(deck)),
            terms,
            titles: self.titles(),
        }
    }

    /// The keys of the cards that can stand on the table.
    pub fn minion_keys(&self) -> impl Iterator<Item = &str> {
        let entries = self.cards.keys().zip(self.cards.values());
        entries.filter_map(|(key, entry)| entry.card.kind.minion().and(Some(key)))
    }

    pub fn titles(&self) -> Titles {
        let titled = |entry: &CardEntry| Some((entry.card.print, entry.title.clone()?));
        self.cards.values().filter_map(titled).collect()
    }

    pub fn starter_collection(&self) -> Collection {
        let mut heroes: Vec<Hero> = Vec::new();
        for deck in std::iter::once(&self.decks[self.starter]).chain(self.decks.values()) {
            if heroes.iter().all(|hero| hero.kind != deck.hero.kind) {
                heroes.push(deck.hero);
            }
        }
        Collection {
            deck: self.deck(self.starter),
            spares: Vec::new(),
            heroes,
        }
    }

    /// The entry that `card` was printed from.
    pub fn entry(&self, card: Card) -> Option<&CardEntry> {
        let entry = self.cards.values().nth(card.print);
        entry.filter(|entry| entry.card.kind == card.kind)
    }

    pub fn description(&self, card: Card) -> &str {
        self.entry(card).map_or("", |entry| &entry.description)
    }

    pub fn read_cards(&mut self, entries: Vec<Value>) {
        for entry in entries {
            if let Some(card) = entry.table(|table| self.read_card(entry.key, table)) {
                let name = name_in(CARD_NAMES, card.card.kind);
                self.cards.put(entry.key, name, card);
            }
        }
    }

    pub fn read_decks(&mut self, entries: Vec<Value>) {
        for entry in entries {
            if let Some(deck) = entry.table(|table| Some(self.read_deck(entry.key, table))) {
                let name = name_in(HERO_NAMES, deck.hero.kind);
                self.decks.put(entry.key, name, deck);
            }
        }
    }

    pub fn read_defaults(&mut self, section: Value) {
        section.table(|table| {
            table.set("starter_deck", &mut self.starter, |deck| {
                deck.among(&self.decks, NameKind::Deck)
            });
            table.set("deck", &mut self.gambler, |deck| {
                deck.among(&self.decks, NameKind::Deck)
            });
            table.set("arena_hand", &mut self.arena_hand, read_opening_hand);
            table.set("stake", &mut self.stake, Value::points);
            table.set("prize", &mut self.prize, |card| {
                card.among(&self.cards, NameKind::Card)
            });
            Some(())
        });
    }

    fn read_card(&self, key: &str, table: &mut Table) -> Option<CardEntry> {
        let known = self.cards.get(key);
        if known.is_none() {
            table.need("name");
        }
        let named = table.read("name", |name| name.one_of(CARD_NAMES));
        let kind = named.or(known.map(|known| known.card.kind));
        let mut entry = known.cloned().unwrap_or_else(blank_card);
        entry.appearance = read_appearance(table, &entry.appearance);
        let card = &mut entry.card;
        let at_least =
            |least: u32| move |value: Value| value.within(least..=LARGEST_ON_A_CARD).map(u64::from);
        table.set("title", &mut entry.title, |title| title.name().map(Some));
        table.set("description", &mut entry.description, Value::text);
        table.set("mana", &mut card.mana, at_least(0));
        if !matches!(kind, Some(Kind::Environment(_))) {
            if card.health == 0 {
                table.need("health");
            }
            table.set("attack", &mut card.attack, at_least(0));
            table.set("health", &mut card.health, at_least(1));
        }
        card.kind = kind?;
        card.print = self.cards.find(key).unwrap_or(self.cards.len());
        Some(entry)
    }

    fn read_deck(&self, key: &str, table: &mut Table) -> DeckEntry {
        let mut deck = match self.decks.get(key) {
            Some(known) => known.clone(),
            None => {
                table.need_all(&["hero", "hero_mana", "cards"]);
                blank_deck()
            }
        };
        table.set("hero", &mut deck.hero.kind, |hero| hero.one_of(HERO_NAMES));
        table.set("hero_mana", &mut deck.hero.mana, |mana| {
            mana.count().map(u64::from)
        });
        table.set("description", &mut deck.description, Value::text);
        table.set("cards", &mut deck.cards, |list| self.read_deck_list(list));
        deck
    }

    fn read_deck_list(&self, list: Value) -> Option<Vec<usize>> {
        let mut cards = Vec::new();
        let mut is_whole = true;
        for entry in list.entries()? {
            match self.read_copies(entry) {
                Some(copies) => cards.extend(copies),
                None => is_whole = false,
            }
        }
        if !is_whole {
            return None;
        }
        if !(SMALLEST_DECK..=LARGEST_DECK).contains(&cards.len()) {
            let help = format!("give it {SMALLEST_DECK} to {LARGEST_DECK}");
            return list.refuse(format!("this deck has {} cards", cards.len()), help);
        }
        Some(cards)
    }

    /// One `card = count` of a deck.
    fn read_copies(&self, entry: Value) -> Option<Vec<usize>> {
        let count = entry.within(0..=LARGEST_DECK as u32)?;
        let Some(card) = self.cards.find(entry.key) else {
            entry.refuse_key("unknown card", self.cards.suggest(entry.key));
            return None;
        };
        Some(vec![card; count as usize])
    }
}

pub fn read_opening_hand(cards: Value) -> Option<usize> {
    let cards = cards.within(0..=LARGEST_OPENING_HAND as u32)?;
    Some(cards as usize)
}

fn blank_card() -> CardEntry {
    let card = Card {
        kind: Kind::Minion(MinionKind::Sentinel),
        mana: 0,
        attack: 0,
        health: 0,
        print: 0,
    };
    CardEntry {
        appearance: Appearance::default(),
        card,
        title: None,
        description: Text::default(),
    }
}

fn blank_deck() -> DeckEntry {
    let hero = Hero {
        kind: HeroKind::Royce,
        mana: 0,
    };
    DeckEntry {
        hero,
        description: Text::default(),
        cards: Vec::new(),
    }
}
