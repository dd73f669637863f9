//! The whole of a state, as a key. Nothing is destructured with `..`, so a new field cannot be missed.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::survey::Survey;
use crate::rules::adventure::{Adventure, Company, Progress};
use crate::rules::crawl::{ByColour, CrawlState, Enemy, Hero, Pos, Purse, Spell, TileSet};

/// A tree takes room for this many entries at a time.
const ENTRIES_PER_NODE: u64 = 11;
// About what each takes. With `size_of`, a budget would go farther on some machines than on others.
const BYTES_PER_ENEMY: u64 = 240;
const BYTES_PER_SPELL: u64 = 48;
const BYTES_PER_COUNT: u64 = 12;
const BYTES_PER_BLOCK: u64 = 16;
/// An ally or an item.
const BYTES_PER_MEMBER: u64 = 150;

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
pub fn bytes_added(before: &Adventure, after: &Adventure) -> u64 {
    let old = before.crawl().state();
    let new = after.crawl().state();
    let mut bytes = BYTES_PER_ENEMY * entries_added(&old.wounded, &new.wounded)
        + BYTES_PER_SPELL * entries_added(&old.lying, &new.lying)
        + BYTES_PER_COUNT * entries_added(&old.shed, &new.shed)
        + BYTES_PER_COUNT * entries_added(&old.purchases, &new.purchases);
    if !Arc::ptr_eq(&old.cleared, &new.cleared) {
        bytes += 2 * BYTES_PER_BLOCK * new.cleared.blocks().len() as u64;
    }
    if !Arc::ptr_eq(&before.progress().company, &after.progress().company) {
        let company = after.company();
        bytes += 2 * BYTES_PER_MEMBER * (1 + company.party.len() + company.items.len()) as u64;
    }
    bytes
}

/// The entries that `new` has room for, unless it is shared with `old`.
fn entries_added<T>(old: &Arc<BTreeMap<Pos, T>>, new: &Arc<BTreeMap<Pos, T>>) -> u64 {
    if Arc::ptr_eq(old, new) {
        return 0;
    }
    ENTRIES_PER_NODE.max(2 * new.len() as u64)
}
