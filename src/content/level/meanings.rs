//! What the glyphs of one level mean.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use super::guards::{GuardedGate, read_guards};
use super::shops::read_shop;
use super::stages::{Stage, link_stages};
use super::tiles::{TileEntry, read_tile};
use crate::content::art::creature_called;
use crate::content::bestiary::{DEFAULT_ENEMY, read_enemy_kind, start_from};
use crate::content::encounters::{self, EncounterEntry, read_encounter};
use crate::content::fields::{Document, Table, Value};
use crate::content::loot::{Finds, read_loot, read_loot_file, read_treasure};
use crate::content::map::{GlyphSet, can_be_defined, is_a_mark};
use crate::content::schema::Section;
use crate::content::{Data, Problem, Problems, Source};
use crate::rules::adventure::{Collection, Encounter, EncounterKind, Prize};
use crate::rules::cards::Titles;
use crate::rules::crawl::{EncounterId, EnemyKind, Legend, LootTable, Opener, Reward, Tile};
use crate::rules::{Appearance, Text};

/// A glyph that the level defines, and where in the file.
pub struct Definition {
    pub glyph: char,
    pub place: Range<usize>,
}

/// Everything that a level's glyphs stand for.
#[derive(Default)]
pub struct Meanings {
    /// With the level's own skills, items and fighters.
    data: Data,
    /// The glyphs that the level defines.
    pub own: GlyphSet,
    pub definitions: Vec<Definition>,
    pub legend: Legend,
    pub encounters: Vec<Encounter>,
    pub finds: Finds,
    pub loot: Option<LootTable>,
    pub guarded_gates: Vec<GuardedGate>,
    /// What its allies and the members of its bands look like, by name.
    pub fighters: BTreeMap<Text, Appearance>,
}

impl Meanings {
    pub fn read(root: &mut Table, data: &Data) -> Self {
        let mut meanings = Self {
            data: data.with_level(root),
            ..Self::default()
        };
        // Treasures come first, so that `drops` can name them and they lead the `finds`.
        meanings.read_treasures(root);
        meanings.read_signs(root);
        meanings.read_enemies(root);
        meanings.read_encounters(root);
        meanings.read_tiles(root);
        meanings.read_shops(root);
        if let Some(entries) = root.get("loot") {
            meanings.loot = Some(read_loot(entries, &meanings.data, &mut meanings.finds));
        }
        meanings
    }

    /// Gives `E`, `A`, `B`, `R` and `C` their usual meaning, but only where the map has them: that
    /// spares parsing their data.
    pub fn define_bare_glyphs(&mut self, placed: GlyphSet, source: &Source) {
        let own = self.own;
        let is_bare = |glyph: char| placed.contains(glyph) && !own.contains(glyph);
        if is_bare('E') {
            self.define_bare_enemy();
        }
        let ignored = RefCell::default();
        let no_keys = Document::parse(source, "", 0, &ignored);
        for kind in encounters::Kind::ALL {
            if is_bare(kind.glyph()) {
                let usual = read_encounter(kind, &mut no_keys.root(), &self.data, |_| None);
                self.define_encounter(kind.glyph(), usual);
            }
        }
    }

    /// Takes the loot from `file` if the level has none of its own. What is wrong with the file
    /// matters only if something that is `placed` is dealt to.
    pub fn fall_back_on_loot(
        &mut self,
        file: &Result<Source, Problem>,
        placed: GlyphSet,
        problems: &mut Problems,
    ) {
        if self.loot.is_some() {
            return;
        }
        let found = RefCell::<Problems>::default();
        let mut finds = self.finds.clone();
        let loot = match file {
            Ok(file) => read_loot_file(file, &self.data, &mut finds, &found),
            Err(problem) => {
                found.borrow_mut().add(|| problem.clone());
                LootTable::default()
            }
        };
        let found = found.into_inner();
        if !found.has_errors() {
            self.loot = Some(loot);
            self.finds = finds;
        }
        let is_dealt_to = |glyph: char| self.reward_of(glyph) == Some(Reward::Deal);
        if placed.iter().any(is_dealt_to) {
            problems.absorb(found);
        }
    }

    /// Whether `glyph` is a treasure that some creature drops.
    pub fn is_dropped(&self, glyph: char) -> bool {
        let Tile::Pickup(reward) = self.legend.tile(glyph as u8) else {
            return false;
        };
        let of_enemies = self.legend.enemy_kinds.iter().map(|kind| &kind.spoils);
        let mut all_spoils = of_enemies.chain(&self.legend.encounters);
        all_spoils.any(|spoils| spoils.drops == Some(reward))
    }

    /// Whether `glyph` is an enemy that another becomes.
    pub fn is_a_later_stage(&self, glyph: char) -> bool {
        let Tile::Enemy(kind) = self.legend.tile(glyph as u8) else {
            return false;
        };
        self.legend
            .enemy_kinds
            .iter()
            .any(|earlier| earlier.becomes == Some(kind))
    }

    /// The cards for a hero who has none, if the level has any use for cards.
    pub fn starter_collection(&self) -> Option<Collection> {
        let is_a_table = |encounter: &Encounter| matches!(encounter.kind, EncounterKind::Table(_));
        let is_a_card = |prize: &Prize| matches!(prize, Prize::Card(_));
        let has_cards =
            self.encounters.iter().any(is_a_table) || self.finds.prizes.iter().any(is_a_card);
        has_cards.then(|| self.data.cards().starter_collection())
    }

    pub fn card_titles(&self) -> Titles {
        self.data.card_titles()
    }

    fn read_treasures(&mut self, root: &mut Table) {
        for (glyph, entry) in self.claim(root, Section::Treasures) {
            let treasure = entry.table(|table| read_treasure(table, &self.data, &mut self.finds));
            // One that failed to read is still a pickup, so that `drops` does not report it again.
            let reward = Reward::Fixed(self.legend.treasures.len() as u8);
            self.legend.define(glyph as u8, Tile::Pickup(reward));
            if let Some(treasure) = treasure {
                self.legend.treasures.push(treasure);
            }
        }
    }

    fn read_signs(&mut self, root: &mut Table) {
        for (glyph, entry) in self.claim(root, Section::Signs) {
            let text = entry.table(|table| table.need("text")?.text());
            let tile = Tile::Sign(self.legend.signs.len() as u8);
            self.legend.define(glyph as u8, tile);
            self.legend.signs.push(text.unwrap_or_default());
        }
    }

    fn read_enemies(&mut self, root: &mut Table) {
        let mut stages = Vec::new();
        for (glyph, entry) in self.claim(root, Section::Enemies) {
            let enemy = entry.table(|table| {
                let like = start_from(table, self.data.bestiary());
                let has_no_looks = like.is_none() && table.get("sprite").is_none();
                let start = like.unwrap_or_else(|| self.default_enemy());
                let drops = |drops| self.read_drops(drops);
                let mut enemy = read_enemy_kind(table, start, drops);
                let is_renamed = enemy.enemy.name != self.default_enemy().enemy.name;
                if has_no_looks
                    && is_renamed
                    && let Some(sprite) = creature_called(&enemy.enemy.name)
                {
                    enemy.appearance.sprite = Some(sprite);
                }
                stages.push(Stage::read(glyph, table));
                Some(enemy)
            });
            if let Some(enemy) = enemy {
                self.define_enemy(glyph, enemy);
            }
        }
        if stages.iter().any(|stage| stage.next(self.own) == Some('E')) {
            self.define_bare_enemy();
        }
        link_stages(&stages, self.own, &mut self.legend);
    }

    fn read_tiles(&mut self, root: &mut Table) {
        for (glyph, entry) in self.claim(root, Section::Tiles) {
            let tile = match entry.table(|table| read_tile(glyph, table)) {
                Some(TileEntry::Ready(tile)) => tile,
                Some(TileEntry::GuardedBy(guards)) => self.add_guarded_gate(glyph, guards),
                None => continue,
            };
            self.legend.define(glyph as u8, tile);
        }
    }

    fn add_guarded_gate(&mut self, glyph: char, guards: Value) -> Tile {
        let gate = read_guards(glyph, guards, &self.legend, self.own);
        let opener = Opener::Guards(self.legend.guards.len() as u8);
        self.legend
            .guards
            .push(gate.guards.iter().map(|guard| guard as u8).collect());
        self.guarded_gates.push(gate);
        Tile::Gate {
            opener,
            open: false,
        }
    }

    fn read_shops(&mut self, root: &mut Table) {
        for (glyph, entry) in self.claim(root, Section::Shops) {
            let shop = entry.table(|table| read_shop(table, &self.data, &mut self.finds));
            if let Some(shop) = shop {
                let tile = Tile::Shop(self.legend.shops.len() as u8);
                self.legend.define(glyph as u8, tile);
                self.legend.shops.push(shop);
            }
        }
    }

    fn read_encounters(&mut self, root: &mut Table) {
        for kind in encounters::Kind::ALL {
            for (glyph, entry) in self.claim(root, kind.section()) {
                let drops = |drops| self.read_drops(drops);
                let read =
                    entry.table(|table| Some(read_encounter(kind, table, &self.data, drops)));
                if let Some(encounter) = read {
                    self.define_encounter(glyph, encounter);
                }
            }
        }
    }

    /// The entries of `section` whose keys are glyphs that it may define.
    fn claim<'a>(&mut self, root: &mut Table<'a>, section: Section) -> Vec<(char, Value<'a>)> {
        let mut claimed = Vec::new();
        for entry in root.section(section.key()) {
            let is_a_glyph = |&key: &char| can_be_defined(key) || is_a_mark(key);
            let Some(glyph) = entry.key.parse().ok().filter(is_a_glyph) else {
                let help = format!(
                    "use one letter, digit or ! ? $ % &, as in [{}.x]",
                    section.key()
                );
                entry.refuse_key("this is not a glyph", help);
                continue;
            };
            if is_a_mark(glyph) && !section.can_define(glyph) {
                let message = format!("`{glyph}` is a mark with a meaning of its own");
                entry.refuse_key(
                    message,
                    "pick a letter: only `^`, `/` and `|` can be changed, under [tiles]",
                );
            } else if !section.can_define(glyph) {
                let message = format!("`{glyph}` is a built-in glyph of another kind");
                entry.refuse_key(message, "pick another letter");
            } else if self.own.contains(glyph) {
                entry.refuse_key(format!("`{glyph}` is defined twice"), "pick another letter");
            } else {
                let place = entry.place_of_key();
                self.own.insert(glyph);
                self.definitions.push(Definition { glyph, place });
                claimed.push((glyph, entry));
            }
        }
        claimed
    }

    /// `Some(None)` for the word `none`.
    fn read_drops(&self, drops: Value) -> Option<Option<Reward>> {
        if drops.is_none() {
            return Some(None);
        }
        if let Ok(glyph) = drops.word()?.parse::<char>()
            && glyph.is_ascii()
        {
            for glyph in [glyph, glyph.to_ascii_uppercase()] {
                if let Tile::Pickup(reward) = self.legend.tile(glyph as u8) {
                    return Some(Some(reward));
                }
            }
        }
        drops.refuse(
            "this is nothing that can be dropped",
            "use \"K\", \"T\", \"none\", or the glyph of a [treasures.x]",
        )
    }

    /// What clearing a tile of `glyph` gives.
    fn reward_of(&self, glyph: char) -> Option<Reward> {
        match self.legend.tile(glyph as u8) {
            Tile::Pickup(reward) => Some(reward),
            Tile::Enemy(kind) => self.legend.stages(kind).last()?.spoils.drops,
            Tile::Friend(EncounterId(id)) | Tile::Challenger(EncounterId(id)) => {
                self.legend.encounters[usize::from(id)].drops
            }
            Tile::Wall
            | Tile::Floor
            | Tile::Spawn
            | Tile::Gateway
            | Tile::Door(_)
            | Tile::Sign(_)
            | Tile::Water
            | Tile::Spikes(_)
            | Tile::Lever(_)
            | Tile::Gate { .. }
            | Tile::Stairs(_)
            | Tile::Slope(_)
            | Tile::Shop(_) => None,
        }
    }

    fn default_enemy(&self) -> EnemyKind {
        let usual = self.data.bestiary().get(DEFAULT_ENEMY).cloned();
        usual.expect("the built-in bestiary has it, and nothing removes an entry")
    }

    fn define_bare_enemy(&mut self) {
        if self.legend.tile(b'E') == Tile::Wall {
            self.define_enemy('E', self.default_enemy());
        }
    }

    fn define_enemy(&mut self, glyph: char, enemy: EnemyKind) {
        let tile = Tile::Enemy(self.legend.enemy_kinds.len() as u8);
        self.legend.define(glyph as u8, tile);
        self.legend.enemy_kinds.push(enemy);
    }

    fn define_encounter(&mut self, glyph: char, entry: EncounterEntry) {
        let id = EncounterId(self.encounters.len() as u8);
        let tile = match entry.encounter.kind {
            EncounterKind::Ally(_) => Tile::Friend(id),
            _ => Tile::Challenger(id),
        };
        self.legend.define(glyph as u8, tile);
        self.legend.encounters.push(entry.spoils);
        self.encounters.push(entry.encounter);
        self.fighters.extend(entry.fighters);
    }
}
