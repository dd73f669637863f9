//! A level with everything that its file says: the map, the story, the hero, and who waits there.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Collection;
use crate::rules::battle::{Ability, Fighter, Order, Tactics};
use crate::rules::cards::{self, Card, Deck, Riddle, Titles};
use crate::rules::crawl::{EncounterId, Hero, Map, PrizeId, Treasure};
use crate::rules::duel::{Class, Terms};
use crate::rules::points::Points;
use crate::rules::{Appearance, Text};

/// One level, read and ready to play. It never changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub map: Arc<Map>,
    pub title: Text,
    /// The story, by paragraphs.
    pub intro: Vec<Text>,
    pub outro: Vec<Text>,
    /// Its idea, which the first hint gives in place of a move.
    pub hint: Option<Text>,
    pub seed: Option<u64>,
    pub fog: bool,
    /// The health at the gateway that earns the third star.
    pub par: Option<Points>,
    /// The health of the best finish known, which earns a medal.
    pub medal: Option<Points>,
    pub hero: Hero,
    /// Whether the level lends its own hero, whatever the one who arrives carries.
    pub exact: bool,
    /// Whether the allies and the pack that he arrives with wait outside.
    pub alone: bool,
    pub encounters: Vec<Encounter>,
    pub prizes: Vec<Prize>,
    /// The cards given to a hero who has none. Only levels with a table or a card have them.
    pub starter: Option<Collection>,
    pub scenery: Scenery,
}

/// What a level says of its looks. Enemies, shops and encounters carry their own.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scenery {
    pub theme: Option<Text>,
    pub hero: Appearance,
    /// The legend's treasures in their order, and then the wares and the loot.
    pub treasures: Vec<(Treasure, Appearance)>,
    /// Its allies and the members of its bands, by name.
    pub fighters: BTreeMap<Text, Appearance>,
    pub card_titles: Titles,
}

impl Level {
    pub fn awards_its_medal(&self, health: Points) -> bool {
        self.medal.is_some_and(|best| health >= best)
    }

    pub fn encounter(&self, id: EncounterId) -> &Encounter {
        &self.encounters[usize::from(id.0)]
    }

    pub fn rivals(&self) -> impl Iterator<Item = &Rival> {
        self.encounters
            .iter()
            .filter_map(|encounter| match &encounter.kind {
                EncounterKind::Rival(rival) => Some(rival),
                _ => None,
            })
    }

    pub fn prize(&self, id: PrizeId) -> &Prize {
        &self.prizes[id.0]
    }
}

/// A treasure that goes to the company rather than the hero.
#[derive(Clone, Debug, PartialEq)]
pub enum Prize {
    Item(Ability),
    Card(Card),
}

/// Someone on the map who is met rather than fought there.
#[derive(Clone, Debug, PartialEq)]
pub struct Encounter {
    pub name: Text,
    pub description: Text,
    pub kind: EncounterKind,
    pub appearance: Appearance,
}

/// What meeting them leads to.
#[derive(Clone, Debug, PartialEq)]
pub enum EncounterKind {
    /// The first of these who is not in the party joins it. Never empty.
    Ally(Vec<Fighter>),
    Band(Band),
    Rival(Rival),
    Table(Table),
}

/// The other side of a party battle.
#[derive(Clone, Debug, PartialEq)]
pub struct Band {
    pub members: Vec<Fighter>,
    pub order: Order,
    pub may_escape: bool,
    pub tactics: Tactics,
    /// The level and the initiative that the hero counts as.
    pub hero_level: u32,
    pub hero_initiative: u32,
}

/// The other side of a duel.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    /// All that there are. `class` and `hero_class` are places among them.
    pub classes: Arc<[Class]>,
    pub class: usize,
    pub health: Points,
    /// `None` lets him pick.
    pub hero_class: Option<usize>,
    pub terms: Terms,
}

/// The other side of a card match. Losing costs the `stake` in health.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub game: TableGame,
    pub stake: Points,
    pub prize: Option<Card>,
}

/// What is played at a table.
#[derive(Clone, Debug, PartialEq)]
pub enum TableGame {
    /// The hero's deck against this one.
    Match {
        deck: Deck,
        terms: cards::Terms,
    },
    Riddle(Arc<Riddle>),
}
