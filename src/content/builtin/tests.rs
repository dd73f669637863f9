//! How the campaign is made up. What the solver finds of it is in `solver/tests/campaign.rs`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::campaign;
use crate::rules::adventure::{EncounterKind, Level, TableGame};
use crate::rules::battle::{Order, Tactics};
use crate::rules::crawl::{Opener, Reward, Tile, Treasure};

/// These are the stages of whichever boss a level has.
const BOSS_GLYPHS: &[u8] = b"MNO";

fn levels() -> Vec<Arc<Level>> {
    let loaded = campaign().load_all().unwrap();
    loaded.into_iter().map(|loaded| loaded.level).collect()
}

#[test]
fn five_chapters_each_have_a_theme_of_their_own() {
    let (chapters, levels) = (campaign().cover.chapters, levels());
    assert!(levels.len() >= 35);
    let mut themes = BTreeSet::new();
    for chapter in &chapters {
        let levels = levels[chapter.levels.clone()].iter();
        let own: BTreeSet<_> = levels.map(|level| level.scenery.theme.clone()).collect();
        assert_eq!(own.len(), 1, "{chapter:?}");
        themes.extend(own);
    }
    assert_eq!((chapters.len(), themes.len()), (5, 5));
}

#[test]
fn each_level_says_its_idea_and_loads_with_no_warning() {
    let pack = campaign();
    for (source, loaded) in pack.levels.iter().zip(pack.load_all().unwrap()) {
        let name = &source.level.name;
        assert!(loaded.warnings.is_empty(), "{name}");
        assert!(loaded.level.hint.is_some(), "{name}");
        let is_bare = source.billing.hint.is_some();
        assert!(
            is_bare || source.level.text.contains("\n# Idea: "),
            "{name}"
        );
    }
}

#[test]
fn floors_are_small_and_smallest_in_the_first_chapter() {
    let first_chapter = campaign().cover.chapters[0].levels.clone();
    for (depth, level) in levels().iter().enumerate() {
        // The smaller size is the most that is drawn in pictures at 80 x 24.
        let (columns, rows) = match first_chapter.contains(&depth) {
            true => (10, 6),
            false => (16, 14),
        };
        for floor in level.map.floors() {
            let fits = floor.width <= columns && floor.height() <= rows;
            assert!(fits, "{}", level.title);
        }
    }
}

#[test]
fn each_later_chapter_ends_in_a_tower_under_a_boss_in_stages() {
    let levels = levels();
    for chapter in &campaign().cover.chapters[1..] {
        let map = &levels[chapter.levels.end - 1].map;
        assert!((3..=6).contains(&map.floors().len()), "{chapter:?}");
        let mut kinds = map.legend().enemy_kinds.iter();
        assert!(kinds.any(|kind| kind.spoils.boss && kind.becomes.is_some()));
    }
}

/// What `tile` is, without the amounts that may differ from level to level.
fn meaning(level: &Level, tile: Tile) -> String {
    let variant = |described: String| {
        let mut words = described.split(|letter: char| !letter.is_alphabetic());
        words.next().unwrap().to_owned()
    };
    match tile {
        Tile::Enemy(kind) => format!("{:?}", level.map.enemy_kind(kind).enemy),
        Tile::Pickup(Reward::Fixed(kind)) => match level.map.treasure(kind) {
            Treasure::Key { colour, .. } => format!("{colour:?} key"),
            treasure => variant(format!("{treasure:?}")),
        },
        Tile::Challenger(id) => variant(format!("{:?}", level.encounter(id).kind)),
        Tile::Gate {
            opener: Opener::Guards(_),
            ..
        } => "guarded gate".into(),
        Tile::Sign(_) | Tile::Friend(_) | Tile::Spikes(_) | Tile::Shop(_) => {
            variant(format!("{tile:?}"))
        }
        _ => format!("{tile:?}"),
    }
}

#[test]
fn a_glyph_means_one_thing_throughout_and_thirty_are_enemies() {
    let mut meanings = BTreeMap::new();
    let mut enemies = BTreeSet::new();
    for level in levels() {
        let map = &level.map;
        for pos in map.places() {
            let (glyph, tile) = (map.glyph(pos), map.tile(pos));
            if let Tile::Enemy(kind) = tile {
                enemies.insert(map.enemy_kind(kind).enemy.name.clone());
            }
            if !BOSS_GLYPHS.contains(&(glyph as u8)) {
                let here = meaning(&level, tile);
                let first = meanings.entry(glyph).or_insert_with(|| here.clone());
                assert_eq!(*first, here, "`{glyph}` in {}", level.title);
            }
        }
    }
    assert!(enemies.len() >= 30, "{enemies:?}");
}

#[test]
fn every_kind_of_encounter_is_met() {
    let (mut orders, mut tactics) = (Vec::new(), Vec::new());
    let mut has_a_plan = BTreeSet::new();
    let (mut riddles, mut matches) = (0, 0);
    for level in levels() {
        let met = level
            .map
            .places()
            .filter_map(|pos| match level.map.tile(pos) {
                Tile::Challenger(id) => Some(level.encounter(id)),
                _ => None,
            });
        for encounter in met {
            match &encounter.kind {
                EncounterKind::Band(band) => {
                    orders.push(band.order);
                    tactics.push(band.tactics);
                }
                EncounterKind::Rival(rival) => _ = has_a_plan.insert(rival.terms.has_a_routine()),
                EncounterKind::Table(table) => match table.game {
                    TableGame::Riddle(_) => riddles += 1,
                    TableGame::Match { .. } => matches += 1,
                },
                EncounterKind::Ally(_) => {}
            }
        }
    }
    for order in [Order::Initiative, Order::Alternating, Order::Speed] {
        assert!(orders.contains(&order), "{order:?}");
    }
    assert!(tactics.contains(&Tactics::Open) && tactics.contains(&Tactics::Dice));
    assert_eq!(has_a_plan.len(), 2);
    assert!(riddles >= 5 && matches >= 2, "{riddles}, {matches}");
}

#[test]
fn sable_and_old_tallow_look_the_same_all_through_the_campaign() {
    let levels = levels();
    for (name, sprite) in [("Sable", "sable"), ("Old Tallow", "tallow")] {
        let encounters = levels.iter().flat_map(|it| &it.encounters);
        let meetings: Vec<_> = encounters.filter(|it| &*it.name == name).collect();
        assert!(!meetings.is_empty(), "{name}");
        for meeting in meetings {
            assert_eq!(meeting.appearance.sprite.as_deref(), Some(sprite));
        }
    }
}
