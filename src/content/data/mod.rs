//! The numbers that balance the game: the built-in ones, with a `data/` folder laid over them.

use std::cell::RefCell;
use std::sync::{Arc, LazyLock};

use crate::content::bestiary::{Bestiary, read_bestiary, read_hero};
use crate::content::cards::CardData;
use crate::content::duel::DuelData;
use crate::content::endless::EndlessData;
use crate::content::fields::{Document, Table, Value};
use crate::content::party::PartyData;
use crate::content::{Problems, Source, builtin};
use crate::rules::crawl::Hero;

/// Each part is `None` while it is the built-in one, which is not parsed until it is asked for.
#[derive(Clone, Debug, Default)]
pub struct Data {
    hero: Option<Arc<Hero>>,
    bestiary: Option<Arc<Bestiary>>,
    party: Option<Arc<PartyData>>,
    duel: Option<Arc<DuelData>>,
    cards: Option<Arc<CardData>>,
    endless: Option<Arc<EndlessData>>,
}

/// A section of a data file, and how to read it into a part.
enum Section<T> {
    Entries(&'static str, fn(&mut T, Vec<Value>)),
    Single(&'static str, fn(&mut T, Value)),
}

// In each list, a section comes after those that it refers to.
const HERO: &[Section<Hero>] = &[Section::Single("hero", |hero, section| {
    section.table(|table| {
        read_hero(table, hero);
        Some(())
    });
})];
const BESTIARY: &[Section<Bestiary>] = &[Section::Entries("enemies", read_bestiary)];
const PARTY: &[Section<PartyData>] = &[
    Section::Entries("skills", PartyData::read_skills),
    Section::Entries("items", PartyData::read_items),
    Section::Entries("fighters", PartyData::read_fighters),
    Section::Single("party", PartyData::read_defaults),
];
const DUEL: &[Section<DuelData>] = &[
    Section::Entries("actions", DuelData::read_actions),
    Section::Entries("classes", DuelData::read_classes),
    Section::Single("duel", DuelData::read_defaults),
];
const CARDS: &[Section<CardData>] = &[
    Section::Entries("cards", CardData::read_cards),
    Section::Entries("decks", CardData::read_decks),
    Section::Single("table", CardData::read_defaults),
];

const ENDLESS: &[Section<EndlessData>] = &[Section::Single("endless", EndlessData::read)];

static BUILT_IN_ENDLESS: LazyLock<EndlessData> =
    LazyLock::new(|| built_in("endless.toml", EndlessData::default(), ENDLESS));
static BUILT_IN_HERO: LazyLock<Hero> =
    LazyLock::new(|| built_in("hero.toml", Hero::new("", "", 1, 0, 0), HERO));
static BUILT_IN_BESTIARY: LazyLock<Bestiary> =
    LazyLock::new(|| built_in("bestiary.toml", Bestiary::default(), BESTIARY));
static BUILT_IN_PARTY: LazyLock<PartyData> =
    LazyLock::new(|| built_in("party.toml", PartyData::default(), PARTY));
static BUILT_IN_DUEL: LazyLock<DuelData> =
    LazyLock::new(|| built_in("duel.toml", DuelData::default(), DUEL));
static BUILT_IN_CARDS: LazyLock<CardData> =
    LazyLock::new(|| built_in("cards.toml", CardData::default(), CARDS));

impl Data {
    /// Lays `files` over the built-in data, later ones winning.
    pub fn read(files: &[Source], problems: &RefCell<Problems>) -> Self {
        let changed = files.iter().filter(|file| !builtin::is_data(&file.text));
        let documents: Vec<Document> = changed
            .map(|file| Document::whole(file, problems))
            .collect();
        let mut roots: Vec<Table> = documents
            .iter()
            .filter(|document| document.is_well_formed)
            .map(Document::root)
            .collect();
        let data = Self {
            hero: overlay(&mut roots, HERO, || BUILT_IN_HERO.clone()),
            bestiary: overlay(&mut roots, BESTIARY, || BUILT_IN_BESTIARY.clone()),
            party: overlay(&mut roots, PARTY, || BUILT_IN_PARTY.clone()),
            duel: overlay(&mut roots, DUEL, || BUILT_IN_DUEL.clone()),
            cards: overlay(&mut roots, CARDS, || BUILT_IN_CARDS.clone()),
            endless: overlay(&mut roots, ENDLESS, || BUILT_IN_ENDLESS.clone()),
        };
        roots.into_iter().for_each(Table::finish);
        data
    }

    /// This data with the skills, items and fighters that a level brings.
    pub fn with_level(&self, level: &mut Table) -> Self {
        let party = overlay(std::slice::from_mut(level), &PARTY[..3], || {
            self.party().clone()
        });
        Self {
            party: party.or_else(|| self.party.clone()),
            ..self.clone()
        }
    }

    pub fn hero(&self) -> &Hero {
        self.hero.as_deref().unwrap_or_else(|| &BUILT_IN_HERO)
    }

    pub fn bestiary(&self) -> &Bestiary {
        self.bestiary
            .as_deref()
            .unwrap_or_else(|| &BUILT_IN_BESTIARY)
    }

    pub fn party(&self) -> &PartyData {
        self.party.as_deref().unwrap_or_else(|| &BUILT_IN_PARTY)
    }

    pub fn duel(&self) -> &DuelData {
        self.duel.as_deref().unwrap_or_else(|| &BUILT_IN_DUEL)
    }

    pub fn endless(&self) -> &EndlessData {
        self.endless.as_deref().unwrap_or_else(|| &BUILT_IN_ENDLESS)
    }

    pub fn cards(&self) -> &CardData {
        self.cards.as_deref().unwrap_or_else(|| &BUILT_IN_CARDS)
    }
}

/// `base` with the sections that `roots` have read into it, or `None` if they have none.
fn overlay<T>(
    roots: &mut [Table],
    sections: &[Section<T>],
    base: impl Fn() -> T,
) -> Option<Arc<T>> {
    let mut part = None;
    for section in sections {
        let (Section::Entries(key, _) | Section::Single(key, _)) = section;
        for value in roots.iter_mut().filter_map(|root| root.get(key)) {
            let part = part.get_or_insert_with(&base);
            match section {
                Section::Entries(_, read) => read(part, value.entries().unwrap_or_default()),
                Section::Single(_, read) => read(part, value),
            }
        }
    }
    part.map(Arc::new)
}

fn built_in<T: Clone>(file: &str, blank: T, sections: &[Section<T>]) -> T {
    let (source, problems) = (builtin::data_file(file), RefCell::default());
    let document = Document::whole(&source, &problems);
    let mut roots = [document.root()];
    let part = overlay(&mut roots, sections, || blank.clone());
    roots.into_iter().for_each(Table::finish);
    assert!(
        problems.borrow().is_empty(),
        "the built-in data is wrong:\n{}",
        problems.borrow()
    );
    part.map_or(blank, Arc::unwrap_or_clone)
}

#[cfg(test)]
mod tests;
