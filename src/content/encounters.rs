//! Reading allies, bands, rivals and card tables. With no keys to read, each is its bare glyph.

use std::sync::Arc;

use super::Data;
use super::art::read_appearance;
use super::card_table::read_card_table;
use super::fields::{NameKind, Table, Value};
use super::rival::read_rival;
use super::schema::{ORDERS, Section, TACTICS};
use crate::rules::adventure::{Band, Encounter, EncounterKind};
use crate::rules::battle::Order;
use crate::rules::crawl::{Reward, Spoils};
use crate::rules::{Appearance, Text};

/// Each has a section and a built-in glyph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ally,
    Band,
    Rival,
    Table,
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Ally, Self::Band, Self::Rival, Self::Table];

    pub fn section(self) -> Section {
        match self {
            Self::Ally => Section::Allies,
            Self::Band => Section::Bands,
            Self::Rival => Section::Rivals,
            Self::Table => Section::Tables,
        }
    }

    pub fn glyph(self) -> char {
        self.section().built_in_glyphs()[0]
    }

    fn usual_name(self) -> &'static str {
        match self {
            Self::Ally => "Ally",
            Self::Band => "Goblin band",
            Self::Rival => "Rival",
            Self::Table => "Gambler",
        }
    }
}

/// Whether it is what an encounter is called when its level gives it no name.
pub fn is_a_usual_name(name: &str) -> bool {
    Kind::ALL.iter().any(|kind| kind.usual_name() == name)
}

/// An encounter, and what hangs on getting past it.
pub struct EncounterEntry {
    pub encounter: Encounter,
    pub spoils: Spoils,
    /// What its fighters look like, by name.
    pub fighters: Vec<(Text, Appearance)>,
}

pub fn read_encounter<'a>(
    kind: Kind,
    table: &mut Table<'a>,
    data: &Data,
    read_drops: impl FnOnce(Value<'a>) -> Option<Option<Reward>>,
) -> EncounterEntry {
    let name = table.read("name", Value::name);
    let description = table.read("description", Value::text);
    let mut spoils = Spoils::default();
    if kind != Kind::Ally {
        spoils.drops = Some(Reward::Deal);
    }
    table.set("boss", &mut spoils.boss, Value::flag);
    table.set("drops", &mut spoils.drops, read_drops);
    let mut fighters = Vec::new();
    let (contents, usual) = match kind {
        Kind::Ally => read_ally(table, data, name.as_ref(), &mut fighters),
        Kind::Band => (
            read_band(table, data, spoils, &mut fighters),
            Appearance::default(),
        ),
        Kind::Rival => {
            let (rival, usual) = read_rival(table, data);
            (EncounterKind::Rival(rival), usual)
        }
        Kind::Table => (
            EncounterKind::Table(read_card_table(table, data.cards())),
            Appearance::default(),
        ),
    };
    let appearance = read_appearance(table, &usual);
    if kind == Kind::Ally {
        for (_, looks) in &mut fighters {
            *looks = appearance.clone().over(looks);
        }
    }
    let encounter = Encounter {
        kind: contents,
        name: name.unwrap_or_else(|| kind.usual_name().into()),
        description: description.unwrap_or_default(),
        appearance,
    };
    EncounterEntry {
        encounter,
        spoils,
        fighters,
    }
}

/// With the looks of the fighter that he is `like`. Whoever he may be is added to `fighters`.
fn read_ally(
    table: &mut Table,
    data: &Data,
    name: Option<&Text>,
    fighters: &mut Vec<(Text, Appearance)>,
) -> (EncounterKind, Appearance) {
    let party = data.party();
    let like = table.read("like", |like| {
        like.among(&party.fighters, NameKind::Fighter)
    });
    let level = table.read("level", Value::positive);
    let places = match like {
        Some(place) => vec![place],
        None => party.recruits.clone(),
    };
    let mut candidates = party.side(&places, level.unwrap_or(party.recruit_level));
    if let Some(name) = name {
        for ally in &mut candidates {
            Arc::make_mut(&mut ally.profile).name = name.clone();
        }
    }
    fighters.extend(party.appearances(&candidates, &places));
    let usual = like.map(|place| party.fighters[place].appearance.clone());
    (EncounterKind::Ally(candidates), usual.unwrap_or_default())
}

fn read_band(
    table: &mut Table,
    data: &Data,
    spoils: Spoils,
    fighters: &mut Vec<(Text, Appearance)>,
) -> EncounterKind {
    let party = data.party();
    let members = table.read("members", |members| party.read_side(members));
    let level = table.read("level", Value::positive);
    let order = table.read("order", |order| order.one_of(ORDERS));
    let tactics = table.read("tactics", |tactics| tactics.one_of(TACTICS));
    let escape = table.read("escape", Value::flag);
    let places = members.as_ref().unwrap_or(&party.band);
    let members = party.side(places, level.unwrap_or(party.band_level));
    fighters.extend(party.appearances(&members, places));
    EncounterKind::Band(Band {
        members,
        order: order.unwrap_or(Order::Initiative),
        may_escape: escape.unwrap_or(true) && !spoils.boss,
        tactics: tactics.unwrap_or_default(),
        hero_level: party.hero_level,
        hero_initiative: party.hero_initiative,
    })
}
