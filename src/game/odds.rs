//! The odds or the exact prices of bands, rivals and tables, worked out in the background and remembered.

use std::cell::Cell;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use super::host::Host;
use super::job_result::{CancelToken, JobResult};
use super::search::search;
use crate::players::{self, Odds};
use crate::rules::adventure::{Adventure, EncounterKind};
use crate::rules::crawl::Pos;

/// The odds that are known so far. One more is worked out at a time.
pub struct OddsCache {
    host: Arc<dyn Host>,
    known: HashMap<u64, Option<Odds>>,
    is_busy: Cell<bool>,
}

impl OddsCache {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self {
            host,
            known: HashMap::new(),
            is_busy: Cell::new(false),
        }
    }

    /// If they are not known yet, a job's result will come when it is worth asking again.
    pub fn odds(&self, adventure: &Adventure, pos: Pos) -> Option<Odds> {
        let key = key(adventure, pos)?;
        if let Some(&odds) = self.known.get(&key) {
            return odds;
        }
        if !self.is_busy.replace(true) {
            let adventure = adventure.clone();
            self.host.search(search(
                CancelToken::default(),
                move |_| players::odds(&adventure, pos),
                move |odds| JobResult::Odds(key, odds),
            ));
        }
        None
    }

    /// Whether there are odds to know for `pos`, which are not known yet.
    pub fn is_awaited(&self, adventure: &Adventure, pos: Pos) -> bool {
        key(adventure, pos).is_some_and(|key| !self.known.contains_key(&key))
    }

    pub fn learn(&mut self, key: u64, odds: Option<Odds>) {
        self.known.insert(key, odds);
        self.is_busy.set(false);
    }
}

/// Only what the hero brings to the encounter goes into it, so that most steps ask nothing new.
fn key(adventure: &Adventure, pos: Pos) -> Option<u64> {
    let encounter = adventure.encounter_at(pos)?;
    let hero = adventure.crawl().hero();
    let mut hasher = DefaultHasher::new();
    match encounter.kind {
        EncounterKind::Ally(_) => return None,
        EncounterKind::Band(_) => hero.fighter.hash(&mut hasher),
        EncounterKind::Rival(_) => (hero.health(), hero.melee()).hash(&mut hasher),
        EncounterKind::Table(_) => {}
    }
    // Its numbers are what count, so that they are asked for again when the level is edited.
    format!("{encounter:?}").hash(&mut hasher);
    adventure.company().hash(&mut hasher);
    Some(hasher.finish())
}
