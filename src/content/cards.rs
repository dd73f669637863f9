//! The names of the cards, and reading a card set with its decks.

use super::fields::{Table, Value};
use super::{Catalog, name_in};
use crate::rules::Text;
use crate::rules::adventure::{Collection, SMALLEST_DECK};
use crate::rules::cards::{Card, Deck, Environment, Hero, HeroKind, Kind, MinionKind};
use crate::rules::points::Points;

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

#[derive(Clone, Debug)]
pub struct CardEntry {
    pub card: Card,
    pub description: Text,
}

/// A hero and the deck that it leads. `cards` holds places on the card shelf, one for each copy.
#[derive(Clone, Debug)]
pub struct DeckEntry {
    pub hero: Hero,
    pub description: Text,
    cards: Vec<usize>,
}

/// The numbers are places on the shelves.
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

    pub fn description(&self, card: Card) -> &str {
        self.cards
            .values()
            .nth(card.print)
            .filter(|entry| entry.card.kind == card.kind)
            .map_or("", |entry| &entry.description)
    }

    pub fn read_cards(&mut self, entries: Vec<Value>) {
        for entry in entries {
            if let Some(card) = entry.table(|table| self.read_card(entry.key, table)) {
                self.cards
                    .put(entry.key, name_in(CARD_NAMES, card.card.kind), card);
            }
        }
    }

    pub fn read_decks(&mut self, entries: Vec<Value>) {
        for entry in entries {
            if let Some(deck) = entry.table(|table| self.read_deck(entry.key, table)) {
                self.decks
                    .put(entry.key, name_in(HERO_NAMES, deck.hero.kind), deck);
            }
        }
    }

    pub fn read_defaults(&mut self, section: Value) {
        section.table(|table| {
            table.set("starter_deck", &mut self.starter, |deck| {
                deck.among(&self.decks, "deck")
            });
            table.set("deck", &mut self.gambler, |deck| {
                deck.among(&self.decks, "deck")
            });
            table.set("stake", &mut self.stake, Value::points);
            table.set("prize", &mut self.prize, |card| {
                card.among(&self.cards, "card")
            });
            Some(())
        });
    }

    fn read_card(&self, key: &str, table: &mut Table) -> Option<CardEntry> {
        let known = self.cards.get(key);
        let name = if known.is_some() {
            table.get("name")
        } else {
            table.need("name")
        };
        let kind = name
            .and_then(|name| name.one_of(CARD_NAMES))
            .or(known.map(|known| known.card.kind));
        let print = self.cards.find(key).unwrap_or(self.cards.len());
        let [mut mana, mut attack, mut health] = known.map_or([0; 3], |known| {
            [known.card.mana, known.card.attack, known.card.health]
        });
        let mut description = known.map_or_else(Text::default, |known| known.description.clone());
        table.set("description", &mut description, Value::text);
        table.set("mana", &mut mana, |value| {
            value.within(0..=99).map(u64::from)
        });
        if !matches!(kind, Some(Kind::Environment(_))) {
            if health == 0 {
                table.need("health");
            }
            table.set("attack", &mut attack, |value| {
                value.within(0..=99).map(u64::from)
            });
            table.set("health", &mut health, |value| {
                value.within(1..=99).map(u64::from)
            });
        }
        Some(CardEntry {
            card: Card {
                kind: kind?,
                mana,
                attack,
                health,
                print,
            },
            description,
        })
    }

    fn read_deck(&self, key: &str, table: &mut Table) -> Option<DeckEntry> {
        let mut deck = self.decks.get(key).cloned().unwrap_or_else(|| {
            ["hero", "hero_mana", "cards"]
                .into_iter()
                .for_each(|key| _ = table.need(key));
            DeckEntry {
                hero: Hero {
                    kind: HeroKind::Royce,
                    mana: 0,
                },
                description: Text::default(),
                cards: Vec::new(),
            }
        });
        table.set("hero", &mut deck.hero.kind, |hero| hero.one_of(HERO_NAMES));
        table.set("hero_mana", &mut deck.hero.mana, |mana| {
            mana.count().map(u64::from)
        });
        table.set("description", &mut deck.description, Value::text);
        table.set("cards", &mut deck.cards, |list| {
            let copies = |entry: Value| {
                let count = entry.within(0..=LARGEST_DECK as u32)?;
                let card = self.cards.find(entry.key);
                if card.is_none() {
                    entry.refuse_key("unknown card", self.cards.suggest(entry.key));
                }
                Some(vec![card?; count as usize])
            };
            let cards = list
                .entries()?
                .into_iter()
                .map(copies)
                .collect::<Vec<_>>()
                .into_iter()
                .collect::<Option<Vec<_>>>()?
                .concat();
            if !(SMALLEST_DECK..=LARGEST_DECK).contains(&cards.len()) {
                return list.refuse(
                    format!("this deck has {} cards", cards.len()),
                    format!("give it {SMALLEST_DECK} to {LARGEST_DECK}"),
                );
            }
            Some(cards)
        });
        Some(deck)
    }
}
