//! Reading allies, bands, rivals and card tables. With no table to read, each is its bare glyph.

use std::sync::Arc;

use super::Data;
use super::fields::{Table, Value};
use super::party::{ORDERS, level};
use crate::rules::Text;
use crate::rules::adventure::{self, Band, Encounter, EncounterKind, Rival};
use crate::rules::battle::Order;
use crate::rules::crawl::{Reward, Spoils};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Ally,
    Band,
    Rival,
    Table,
}

/// Each kind with its section and its built-in glyph.
pub const KINDS: [(Kind, &str, char); 4] = [
    (Kind::Ally, "allies", 'A'),
    (Kind::Band, "bands", 'B'),
    (Kind::Rival, "rivals", 'R'),
    (Kind::Table, "tables", 'C'),
];

pub fn read_encounter<'a>(
    kind: Kind,
    table: &mut Table<'a>,
    data: &Data,
    drops: impl FnOnce(Value<'a>) -> Option<Option<Reward>>,
) -> (Encounter, Spoils) {
    let name = table.read("name", Value::name);
    let description = table.read("description", Value::text).unwrap_or_default();
    let mut spoils = Spoils {
        boss: false,
        drops: (kind != Kind::Ally).then_some(Reward::Deal),
    };
    table.set("boss", &mut spoils.boss, Value::flag);
    table.set("drops", &mut spoils.drops, drops);
    let (kind, usual_name) = match kind {
        Kind::Ally => (read_ally(table, data, name.as_ref()), "Ally"),
        Kind::Band => (read_band(table, data, spoils.boss), "Goblin band"),
        Kind::Rival => (read_rival(table, data), "Rival"),
        Kind::Table => (read_table(table, data), "Gambler"),
    };
    (
        Encounter {
            name: name.unwrap_or_else(|| usual_name.into()),
            description,
            kind,
        },
        spoils,
    )
}

fn read_ally(table: &mut Table, data: &Data, name: Option<&Text>) -> EncounterKind {
    let party = data.party();
    let like = table.read("like", |like| like.among(&party.fighters, "fighter"));
    let level = table.read("level", level).unwrap_or(party.recruit_level);
    let places = like.map_or_else(|| party.recruits.clone(), |like| vec![like]);
    let mut candidates: Vec<_> = places
        .into_iter()
        .map(|place| party.fighter(place, level))
        .collect();
    if let Some(name) = name {
        candidates
            .iter_mut()
            .for_each(|ally| Arc::make_mut(&mut ally.profile).name = name.clone());
    }
    EncounterKind::Ally(candidates)
}

fn read_band(table: &mut Table, data: &Data, boss: bool) -> EncounterKind {
    let party = data.party();
    let members = table
        .read("members", |members| party.read_side(members))
        .unwrap_or_else(|| party.band.clone());
    let level = table.read("level", level).unwrap_or(party.band_level);
    EncounterKind::Band(Band {
        members: members
            .into_iter()
            .map(|place| party.fighter(place, level))
            .collect(),
        order: table
            .read("order", |order| order.one_of(ORDERS))
            .unwrap_or(Order::Initiative),
        may_escape: table.read("escape", Value::flag).unwrap_or(true) && !boss,
        hero_level: party.hero_level,
        hero_initiative: party.hero_initiative,
    })
}

fn read_rival(table: &mut Table, data: &Data) -> EncounterKind {
    let duel = data.duel();
    let (classes, class) = (
        duel.all_classes(),
        table
            .read("class", |class| class.among(&duel.classes, "class"))
            .unwrap_or(duel.rival),
    );
    let health = table
        .read("health", Value::health)
        .unwrap_or(classes[class].health);
    EncounterKind::Rival(Rival {
        classes,
        class,
        health,
    })
}

fn read_table(table: &mut Table, data: &Data) -> EncounterKind {
    let cards = data.cards();
    let deck = table
        .read("deck", |deck| deck.among(&cards.decks, "deck"))
        .unwrap_or(cards.gambler);
    let mut prize = Some(cards.prize);
    table.set("prize", &mut prize, |prize| {
        if prize.is_none() {
            Some(None)
        } else {
            prize.among(&cards.cards, "card").map(Some)
        }
    });
    EncounterKind::Table(adventure::Table {
        deck: cards.deck(deck),
        stake: table.read("stake", Value::points).unwrap_or(cards.stake),
        prize: prize.map(|place| cards.cards[place].card),
    })
}
