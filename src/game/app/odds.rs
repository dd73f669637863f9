//! Rough odds for bands, rivals and tables, worked out in the background and remembered.

use std::cell::Cell;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::thread;

use crate::game::{JobResult, Post};
use crate::players::simulation::rough_odds;
use crate::rules::adventure::{Adventure, EncounterKind};
use crate::rules::crawl::Pos;

pub struct OddsCache {
    post: Post,
    known: HashMap<u64, Option<u32>>,
    is_busy: Cell<bool>,
}

impl OddsCache {
    pub fn new(post: Post) -> Self {
        Self {
            post,
            known: HashMap::new(),
            is_busy: Cell::new(false),
        }
    }

    /// In tenths. If they are not known yet, a wake will come when it is worth asking again.
    pub fn odds(&self, adventure: &Adventure, pos: Pos) -> Option<u32> {
        let (encounter, hero) = (adventure.encounter_at(pos)?, adventure.crawl().hero());
        // Only what the hero brings goes into the key, so that most steps ask nothing new.
        let brings = match encounter.kind {
            EncounterKind::Ally(_) => return None,
            EncounterKind::Band(_) => (Some(&hero.fighter), None),
            EncounterKind::Rival(_) => (None, Some((hero.health(), hero.melee()))),
            EncounterKind::Table(_) => (None, None),
        };
        let key = BuildHasherDefault::<DefaultHasher>::default().hash_one((
            format!("{encounter:?}"),
            brings,
            adventure.company(),
        ));
        if !self.known.contains_key(&key) && !self.is_busy.replace(true) {
            let (adventure, post) = (adventure.clone(), self.post.clone());
            thread::spawn(move || {
                post(JobResult::Odds(
                    key,
                    adventure
                        .encounter_at(pos)
                        .and_then(|encounter| rough_odds(&adventure, encounter)),
                ))
            });
        }
        self.known.get(&key).copied().flatten()
    }

    pub fn learn(&mut self, key: u64, odds: Option<u32>) {
        self.known.insert(key, odds);
        self.is_busy.set(false);
    }
}
