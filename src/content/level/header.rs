//! What a level says of itself and its hero, apart from the map.

use std::cell::RefCell;
use std::ops::Range;

use super::billing::Billing;
use crate::content::art::read_appearance;
use crate::content::bestiary::read_hero;
use crate::content::colours::read_keys;
use crate::content::fields::{Document, Table, Value};
use crate::content::map::{Parts, Reading};
use crate::content::schema::{HERO, TOP};
use crate::content::{Data, Source};
use crate::rules::Appearance;
use crate::rules::crawl::{Allowance, Hero};

/// A level's top-level keys and its `[hero]`.
pub struct Header {
    pub billing: Billing,
    pub seed: Option<u64>,
    pub fog: bool,
    pub hero: Hero,
    pub hero_appearance: Appearance,
    pub exact: bool,
    pub alone: bool,
    pub allowance: Allowance,
}

impl Header {
    pub fn read(root: &mut Table, data: &Data) -> Self {
        let mut header = Self {
            billing: Billing::read(root),
            seed: root.read("seed", Value::seed),
            fog: root.read("fog", Value::flag).unwrap_or(false),
            hero: data.hero().clone(),
            hero_appearance: data.hero_appearance().clone(),
            exact: false,
            alone: false,
            allowance: Allowance::default(),
        };
        root.read("hero", |hero| {
            hero.table(|table| {
                read_hero(table, &mut header.hero);
                table.read("wounds", |value| wound(value, &mut header.hero));
                header.hero_appearance = read_appearance(table, &header.hero_appearance);
                table.set("exact", &mut header.exact, Value::flag);
                table.set("alone", &mut header.alone, Value::flag);
                read_allowance(table, &mut header.allowance);
                Some(())
            })
        });
        root.refuse_keys_of("hero", &keys_of_the_hero_alone());
        for section in ["sprites", "themes"] {
            let help = "move this to a `.toml` file in a `data` folder beside the level";
            root.forbid(section, "a level can name art, but not define it", help);
        }
        header
    }
}

/// Above `[hero]`, a name or a picture is more likely meant for the level.
fn keys_of_the_hero_alone() -> Vec<&'static str> {
    let of_the_level = TOP.keys.iter().map(|key| key.name);
    let shared: Vec<&str> = of_the_level.chain(["name", "sprite", "colour"]).collect();
    let keys = HERO.keys.iter().map(|key| key.name);
    keys.filter(|key| !shared.contains(key)).collect()
}

fn wound(value: Value, hero: &mut Hero) -> Option<()> {
    let (wounds, health) = (value.points()?, hero.health());
    if wounds < health {
        hero.take_damage(wounds);
    } else {
        let message = format!("wounds of {wounds} would kill him, so he starts unhurt");
        value.warn_of_key(&message, &format!("give less than his {health} health"));
    }
    Some(())
}

fn read_allowance(table: &mut Table, allowance: &mut Allowance) {
    table.set("gold", &mut allowance.purse.gold, Value::points);
    table.set("keys", &mut allowance.purse.keys, read_keys);
    table.set("overheal", &mut allowance.overheal, Value::flag);
}

/// The bytes of a level file that hold the value of a top-level `key`.
pub fn place_of_value(source: &Source, key: &'static str) -> Option<Range<usize>> {
    [Reading::Plain, Reading::Marked]
        .into_iter()
        .find_map(|reading| {
            let parts = Parts::of(source, reading).ok()?;
            let ignored = RefCell::default();
            let document = Document::parse(source, &parts.toml, parts.toml_offset, &ignored);
            Some(document.root_of(&TOP).get(key)?.place())
        })
}
