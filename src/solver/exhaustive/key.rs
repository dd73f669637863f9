//! The whole of a state, as a key. Nothing is destructured with `..`, so a new field cannot be missed.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::survey::Survey;
use crate::rules::adventure::{Adventure, Company, Progress};
use crate::rules::crawl::{ByColour, CrawlState, Enemy, Hero, Pos, Purse, Spell, TileSet};

/// A tree takes room for this many entries at a time.
const ENTRIES_PER_NODE: usize = 11;
/// About what an ally or an item takes.
const BYTES_PER_MEMBER: usize = 150;

/// All of a state but the hero's place and present health, which are kept beside it.
#[derive(PartialEq, Eq, Hash)]
pub struct Key {
    hero: Hero,
    purse: Purse,
    spawns_used: usize,
    cleared: Arc<TileSet>,
    wounded: Arc<BTreeMap<Pos, Enemy>>,
    lying: Arc<BTreeMap<Pos, Spell>>,
    pulled: ByColour<bool>,
    shed: Arc<BTreeMap<Pos, u8>>,
    purchases: Arc<BTreeMap<Pos, u32>>,
    /// `None` where there is no contest for it to matter in.
    company: Option<Arc<Company>>,
    /// `None` where there are no dice for them to change.
    attempts: Option<Arc<BTreeMap<Pos, u32>>>,
}

impl Key {
    /// Of a state that is being played, with no encounter open.
    pub fn of(adventure: &Adventure, survey: &Survey) -> Self {
        let CrawlState {
            mut hero,
            at: _,
            outcome: _,
            purse,
            // No rule reads it.
            steps: _,
            spawns_used,
            cleared,
            wounded,
            lying,
            pulled,
            shed,
            purchases,
        } = adventure.crawl().state().clone();
        let Progress {
            // Only a restart changes these two.
            arrival: _,
            on_loan: _,
            company,
            open: _,
            attempts,
        } = adventure.progress();
        hero.fighter.health.fill();
        if !survey.mana_has_a_use() {
            hero.fighter.mana.fill();
        }
        Self {
            hero,
            purse,
            spawns_used,
            cleared,
            wounded,
            lying,
            pulled,
            shed,
            purchases,
            company: survey.contests.are_any().then(|| company.clone()),
            attempts: survey.contests.have_dice().then(|| attempts.clone()),
        }
    }
}

/// About how much memory `after` holds that it does not share with `before`, its own size aside.
pub fn bytes_added(before: &Adventure, after: &Adventure) -> usize {
    let old = before.crawl().state();
    let new = after.crawl().state();
    let mut bytes = tree_bytes(&old.wounded, &new.wounded)
        + tree_bytes(&old.lying, &new.lying)
        + tree_bytes(&old.shed, &new.shed)
        + tree_bytes(&old.purchases, &new.purchases);
    if !Arc::ptr_eq(&old.cleared, &new.cleared) {
        bytes += 2 * size_of_val(new.cleared.blocks());
    }
    if !Arc::ptr_eq(&before.progress().company, &after.progress().company) {
        let company = after.company();
        bytes += 2 * BYTES_PER_MEMBER * (1 + company.party.len() + company.items.len());
    }
    bytes
}

fn tree_bytes<T>(old: &Arc<BTreeMap<Pos, T>>, new: &Arc<BTreeMap<Pos, T>>) -> usize {
    if Arc::ptr_eq(old, new) {
        return 0;
    }
    size_of::<(Pos, T)>() * ENTRIES_PER_NODE.max(2 * new.len())
}
