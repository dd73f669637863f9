//! The numbers that balance the game: the base files, with a `data/` folder laid over them.

mod part;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::sync::{Arc, OnceLock};

use super::art::{Art, check_sprite_names, read_appearance};
use super::bestiary::{Bestiary, DEFAULT_ENEMY, read_bestiary, read_hero};
use super::cards::CardData;
use super::duel::DuelData;
use super::endless::EndlessData;
use super::fields::{Document, Table};
use super::gifts::{Gifts, read_gifts};
use super::party::PartyData;
use super::{Problems, Source, builtin};
use crate::rules::Appearance;
use crate::rules::adventure::GIFTS_OFFERED;
use crate::rules::cards::Titles;
use crate::rules::crawl::Hero;
use part::{Part, Section, overlay};

/// The hero, enemies, fighters, classes, cards and generator settings. Each is `None` while it is the built-in one.
#[derive(Clone, Debug, Default)]
pub struct Data {
    art: Arc<Art>,
    hero: Option<Arc<HeroEntry>>,
    bestiary: Option<Arc<Bestiary>>,
    party: Option<Arc<PartyData>>,
    duel: Option<Arc<DuelData>>,
    cards: Option<Arc<CardData>>,
    endless: Option<Arc<EndlessData>>,
    gifts: Option<Arc<Gifts>>,
}

#[derive(Clone, Debug)]
struct HeroEntry {
    hero: Hero,
    appearance: Appearance,
}

static HERO: Part<HeroEntry> = Part {
    base_file: "data/hero.toml",
    blank: || HeroEntry {
        hero: Hero::new("", "", 1, 0, 0),
        appearance: Appearance::default(),
    },
    sections: &[Section::Single("hero", |entry, section| {
        section.table(|table| {
            read_hero(table, &mut entry.hero);
            entry.appearance = read_appearance(table, &entry.appearance);
            Some(())
        });
    })],
    is_whole: |_| true,
    built_in: OnceLock::new(),
};

static BESTIARY: Part<Bestiary> = Part {
    base_file: "data/bestiary.toml",
    blank: Bestiary::default,
    sections: &[Section::Entries("enemies", read_bestiary)],
    is_whole: |bestiary| bestiary.get(DEFAULT_ENEMY).is_some(),
    built_in: OnceLock::new(),
};

/// How many of the party's sections, from the first, a level can have too.
const SECTIONS_OF_A_LEVEL: usize = 3;

static PARTY: Part<PartyData> = Part {
    base_file: "data/party.toml",
    blank: PartyData::default,
    sections: &[
        Section::Entries("skills", PartyData::read_skills),
        Section::Entries("items", PartyData::read_items),
        Section::Entries("fighters", PartyData::read_fighters),
        Section::Single("party", PartyData::read_defaults),
    ],
    is_whole: |party| {
        let sides = [&party.recruits, &party.band, &party.classic_band];
        let levels = [party.recruit_level, party.band_level, party.hero_level];
        sides.iter().all(|side| !side.is_empty()) && !levels.contains(&0)
    },
    built_in: OnceLock::new(),
};

static DUEL: Part<DuelData> = Part {
    base_file: "data/duel.toml",
    blank: DuelData::default,
    sections: &[
        Section::Entries("actions", DuelData::read_actions),
        Section::Entries("classes", DuelData::read_classes),
        Section::Single("duel", DuelData::read_defaults),
    ],
    is_whole: |duel| duel.classes.len() > 0,
    built_in: OnceLock::new(),
};

static CARDS: Part<CardData> = Part {
    base_file: "data/cards.toml",
    blank: CardData::default,
    sections: &[
        Section::Entries("cards", CardData::read_cards),
        Section::Entries("decks", CardData::read_decks),
        Section::Single("table", CardData::read_defaults),
    ],
    is_whole: |cards| cards.cards.len() > 0 && cards.decks.len() > 0,
    built_in: OnceLock::new(),
};

static ENDLESS: Part<EndlessData> = Part {
    base_file: "data/endless.toml",
    blank: EndlessData::default,
    sections: &[Section::Single("endless", EndlessData::read)],
    is_whole: |endless| {
        let names = [&endless.weapons, &endless.spells];
        names.iter().all(|names| !names.is_empty())
    },
    built_in: OnceLock::new(),
};

static GIFTS: Part<Gifts> = Part {
    base_file: "data/gifts.toml",
    blank: Gifts::default,
    sections: &[Section::Entries("gifts", read_gifts)],
    is_whole: |gifts| gifts.len() >= GIFTS_OFFERED,
    built_in: OnceLock::new(),
};

/// Every section that a data file can have.
#[rustfmt::skip]
pub const SECTIONS: &[&str] = &[
    "hero", "enemies", "skills", "items", "fighters", "party", "actions", "classes", "duel", "cards",
    "decks", "table", "endless", "gifts", "sprites", "themes",
];

impl Data {
    /// Reads the base files that `files` begins with, and lays the rest over them, later ones winning.
    pub fn read(files: &[Source]) -> (Self, Problems) {
        let (bases, rest) = files.split_at(count_bases(files));
        // A copy of a base file would only undo what the files before it have changed.
        let is_a_change = |file: &&Source| bases.iter().all(|base| base.text != file.text);
        let problems = RefCell::default();
        let changes = rest.iter().filter(is_a_change);
        let documents: Vec<Document> = changes
            .map(|file| Document::whole(file, &problems))
            .collect();
        // One with a slip in it is read as far as can be, so that each use of its names is not reported too.
        let mut roots: Vec<Table> = documents.iter().map(Document::root).collect();
        let data = Self {
            art: Arc::new(Art::read(&mut roots)),
            hero: HERO.read(bases, &mut roots, &problems),
            bestiary: BESTIARY.read(bases, &mut roots, &problems),
            party: PARTY.read(bases, &mut roots, &problems),
            duel: DUEL.read(bases, &mut roots, &problems),
            cards: CARDS.read(bases, &mut roots, &problems),
            endless: ENDLESS.read(bases, &mut roots, &problems),
            gifts: GIFTS.read(bases, &mut roots, &problems),
        };
        for root in roots {
            root.finish();
        }
        for document in &documents {
            check_sprite_names(document, &data.art);
        }
        (data, problems.take())
    }

    /// This data with the skills, items and fighters that a level brings.
    pub fn with_level(&self, level: &mut Table) -> Self {
        let sections = &PARTY.sections[..SECTIONS_OF_A_LEVEL];
        match overlay(std::slice::from_mut(level), sections, || {
            self.party().clone()
        }) {
            Some(party) => Self {
                party: Some(Arc::new(party)),
                ..self.clone()
            },
            None => self.clone(),
        }
    }

    pub fn art(&self) -> &Art {
        &self.art
    }

    pub fn hero(&self) -> &Hero {
        &self.hero_entry().hero
    }

    pub fn hero_appearance(&self) -> &Appearance {
        &self.hero_entry().appearance
    }

    fn hero_entry(&self) -> &HeroEntry {
        self.hero.as_deref().unwrap_or_else(|| HERO.built_in())
    }

    pub fn bestiary(&self) -> &Bestiary {
        self.bestiary
            .as_deref()
            .unwrap_or_else(|| BESTIARY.built_in())
    }

    pub fn party(&self) -> &PartyData {
        self.party.as_deref().unwrap_or_else(|| PARTY.built_in())
    }

    pub fn duel(&self) -> &DuelData {
        self.duel.as_deref().unwrap_or_else(|| DUEL.built_in())
    }

    pub fn cards(&self) -> &CardData {
        self.cards.as_deref().unwrap_or_else(|| CARDS.built_in())
    }

    /// Every level asks. No built-in card has a title, so most need not read the cards at all.
    pub fn card_titles(&self) -> Titles {
        self.cards
            .as_ref()
            .map_or_else(Titles::default, |cards| cards.titles())
    }

    pub fn gifts(&self) -> &Gifts {
        self.gifts.as_deref().unwrap_or_else(|| GIFTS.built_in())
    }

    pub fn endless(&self) -> &EndlessData {
        self.endless
            .as_deref()
            .unwrap_or_else(|| ENDLESS.built_in())
    }
}

/// A player's own file can have the path of a base file, but it comes after that one.
fn count_bases(files: &[Source]) -> usize {
    let is_base = |&(place, file): &(usize, &Source)| {
        let is_first_of_its_name = files[..place]
            .iter()
            .all(|earlier| earlier.name != file.name);
        is_first_of_its_name && builtin::file(&file.name).is_some()
    };
    files.iter().enumerate().take_while(is_base).count()
}
