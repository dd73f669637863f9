//! A level file, from text to a [`Level`]: its TOML gives the glyphs their meaning, and then the map is read.

use std::cell::RefCell;
use std::sync::Arc;

use super::bestiary::{DEFAULT_ENEMY, read_enemy_kind, read_hero, start_from};
use super::encounters::{self, Kind, read_encounter};
use super::fields::{Document, Table, Value};
use super::loot::{read_loot, read_treasure};
use super::map::{self, BUILT_IN_GLYPHS, Glyphs, Parts};
use super::{Data, LONGEST_NAME, Problem, Problems, Source, clean};
use crate::rules::adventure::{Encounter, EncounterKind, Level, Prize};
use crate::rules::crawl::{EncounterId, EnemyKind, Legend, LootTable, Map, Reward, Spoils, Tile};

/// `None` only with an error among `problems`.
pub fn read_level(
    source: &Source,
    loot_file: &Result<Source, Problem>,
    data: &Data,
    problems: &RefCell<Problems>,
) -> Option<Level> {
    let parts = Parts::of(source)
        .map_err(|problem| problems.borrow_mut().add(|| problem))
        .ok()?;
    let document = Document::parse(source, &parts.toml, parts.toml_offset, problems);
    // Half-parsed TOML would give errors that are not there, so only its glyphs are taken from it.
    let unheard = RefCell::default();
    let muted = (!document.is_well_formed)
        .then(|| Document::parse(source, &parts.toml, parts.toml_offset, &unheard));
    let mut root = muted.as_ref().unwrap_or(&document).root();

    let title = root.read("title", Value::name);
    let (intro, outro) = (
        root.read("intro", Value::text),
        root.read("outro", Value::text),
    );
    let (seed, fog, par) = (
        root.read("seed", Value::seed),
        root.read("fog", Value::flag),
        root.read("par", Value::points),
    );
    let mut hero = data.hero().clone();
    let exact = root.read("hero", |section| {
        section.table(|table| {
            read_hero(table, &mut hero);
            table.read("exact", Value::flag)
        })
    });
    let mut meanings = Meanings {
        data: data.with_level(&mut root),
        ..Meanings::default()
    };
    meanings.read(&mut root);
    let own_loot = root
        .get("loot")
        .map(|entries| read_loot(entries, &meanings.data, &mut meanings.prizes));
    root.finish();
    let loot = own_loot.unwrap_or_else(|| match loot_file {
        Ok(file) => meanings.read_loot_file(file, problems),
        Err(problem) => {
            problems.borrow_mut().add(|| problem.clone());
            LootTable::default()
        }
    });

    let grid = map::read(source, &parts, &meanings.glyphs, &mut problems.borrow_mut())?;
    meanings.define_bare_glyphs(&grid.glyphs, source);
    if problems.borrow().has_errors() {
        return None;
    }
    let Meanings {
        data,
        legend,
        encounters,
        prizes,
        ..
    } = meanings;
    let map = Map::new(grid.width, grid.glyphs.clone(), legend, loot);
    map::warn_of_the_unreachable(source, &grid, &map, &mut problems.borrow_mut());
    let has_cards = encounters
        .iter()
        .any(|encounter| matches!(encounter.kind, EncounterKind::Table(_)))
        || prizes.iter().any(|prize| matches!(prize, Prize::Card(_)));
    Some(Level {
        map: Arc::new(map),
        title: title.unwrap_or_else(|| {
            clean(source.stem())
                .chars()
                .take(LONGEST_NAME)
                .collect::<String>()
                .into()
        }),
        intro,
        outro,
        seed,
        fog: fog.unwrap_or(false),
        par,
        hero,
        exact: exact.unwrap_or(false),
        starter: has_cards.then(|| data.cards().starter_collection()),
        encounters,
        prizes,
    })
}

/// What the glyphs of one level mean.
#[derive(Default)]
struct Meanings {
    data: Data,
    glyphs: Glyphs,
    legend: Legend,
    encounters: Vec<Encounter>,
    prizes: Vec<Prize>,
}

impl Meanings {
    fn read(&mut self, root: &mut Table) {
        // Treasures come first, so that `drops` can name them.
        for (glyph, entry) in self.claim(root, "treasures", Some('T')) {
            let treasure = entry.table(|table| read_treasure(table, &self.data, &mut self.prizes));
            // A chest that failed to read is still a chest, so that `drops` does not report it again.
            let reward = treasure.as_ref().map_or(Reward::Deal, |_| {
                Reward::Fixed(self.legend.treasures.len() as u8)
            });
            self.legend.define(glyph, Tile::Pickup(reward));
            self.legend.treasures.extend(treasure);
        }
        for (glyph, entry) in self.claim(root, "signs", None) {
            self.legend
                .define(glyph, Tile::Sign(self.legend.signs.len() as u8));
            self.legend.signs.push(
                entry
                    .table(|table| table.need("text")?.text())
                    .unwrap_or_default(),
            );
        }
        for (glyph, entry) in self.claim(root, "enemies", Some('E')) {
            let enemy_kind = entry.table(|table| {
                let start = start_from(table, self.data.bestiary())
                    .unwrap_or_else(|| self.default_enemy_kind());
                Some(read_enemy_kind(table, start, |drops| {
                    self.read_drops(drops)
                }))
            });
            enemy_kind
                .into_iter()
                .for_each(|enemy_kind| self.define_enemy_kind(glyph, enemy_kind));
        }
        for (kind, section, built_in) in encounters::KINDS {
            for (glyph, entry) in self.claim(root, section, Some(built_in)) {
                let read = entry.table(|table| {
                    Some(read_encounter(kind, table, &self.data, |drops| {
                        self.read_drops(drops)
                    }))
                });
                read.into_iter()
                    .for_each(|read| self.define_encounter(glyph, kind, read));
            }
        }
    }

    /// The entries of `section` whose keys are glyphs that it may define.
    fn claim<'a>(
        &mut self,
        root: &mut Table<'a>,
        section: &'static str,
        own: Option<char>,
    ) -> Vec<(u8, Value<'a>)> {
        let claim = |entry: Value<'a>| {
            let glyph =
                entry.key.parse().ok().filter(|&glyph: &char| {
                    glyph.is_ascii_alphanumeric() || "!?$%&".contains(glyph)
                });
            let (message, help) = match glyph {
                None => (
                    "this is not a glyph".into(),
                    format!("use one letter, digit or ! ? $ % &, as in [{section}.x]"),
                ),
                Some(glyph) if BUILT_IN_GLYPHS.contains(glyph) && Some(glyph) != own => (
                    format!("`{glyph}` is a built-in glyph of another kind"),
                    "pick another letter".into(),
                ),
                Some(glyph) if !self.glyphs.define(glyph) => (
                    format!("`{glyph}` is defined twice"),
                    "pick another letter".into(),
                ),
                Some(glyph) => return Some((glyph as u8, entry)),
            };
            entry.refuse_key(message, help);
            None
        };
        root.section(section)
            .into_iter()
            .filter_map(claim)
            .collect()
    }

    fn read_drops(&self, drops: Value) -> Option<Option<Reward>> {
        if drops.is_none() {
            return Some(None);
        }
        let word = drops.word()?;
        let reward = |glyph: char| match glyph.is_ascii().then(|| self.legend.tile(glyph as u8))? {
            Tile::Pickup(reward) => Some(reward),
            _ => None,
        };
        let found = word
            .parse()
            .ok()
            .and_then(|glyph: char| reward(glyph).or_else(|| reward(glyph.to_ascii_uppercase())));
        found.map(Some).or_else(|| {
            drops.refuse(
                "this is nothing that can be dropped",
                "use \"K\", \"T\", \"none\", or the glyph of a [treasures.x]",
            )
        })
    }

    fn read_loot_file(&mut self, file: &Source, problems: &RefCell<Problems>) -> LootTable {
        let document = Document::whole(file, problems);
        if !document.is_well_formed {
            return LootTable::default();
        }
        let mut root = document.root();
        let loot = root
            .get("loot")
            .map(|entries| read_loot(entries, &self.data, &mut self.prizes));
        root.finish();
        loot.unwrap_or_default()
    }

    /// Gives `E`, `A`, `B`, `R` and `C` their usual meaning, but only where the map has them: that spares parsing their data.
    fn define_bare_glyphs(&mut self, map: &[u8], source: &Source) {
        let is_bare =
            |legend: &Legend, glyph: u8| legend.tile(glyph) == Tile::Wall && map.contains(&glyph);
        if is_bare(&self.legend, b'E') {
            self.define_enemy_kind(b'E', self.default_enemy_kind());
        }
        let unheard = RefCell::default();
        let no_keys = Document::parse(source, "", 0, &unheard);
        for (kind, _, glyph) in encounters::KINDS {
            if is_bare(&self.legend, glyph as u8) {
                self.define_encounter(
                    glyph as u8,
                    kind,
                    read_encounter(kind, &mut no_keys.root(), &self.data, |_| None),
                );
            }
        }
    }

    fn default_enemy_kind(&self) -> EnemyKind {
        self.data
            .bestiary()
            .get(DEFAULT_ENEMY)
            .expect("the built-in bestiary has it, and nothing removes an entry")
            .clone()
    }

    fn define_enemy_kind(&mut self, glyph: u8, enemy_kind: EnemyKind) {
        self.legend
            .define(glyph, Tile::Enemy(self.legend.enemy_kinds.len() as u8));
        self.legend.enemy_kinds.push(enemy_kind);
    }

    fn define_encounter(
        &mut self,
        glyph: u8,
        kind: Kind,
        (encounter, spoils): (Encounter, Spoils),
    ) {
        let id = EncounterId(self.encounters.len() as u8);
        self.legend.define(
            glyph,
            if kind == Kind::Ally {
                Tile::Friend(id)
            } else {
                Tile::Challenger(id)
            },
        );
        self.legend.encounters.push(spoils);
        self.encounters.push(encounter);
    }
}
