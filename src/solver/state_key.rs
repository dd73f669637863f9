//! Which states count as the same. Of two with one key, a search keeps the one with more health.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use super::assumptions::Assumption;
use super::region::Region;
use super::shortcuts::SearchMode;
use crate::rules::RuleSet;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Crawl, Pos, SpellStats, TileSet};
use crate::rules::points::Points;

/// For what is not in the key to follow from what is.
pub const NEEDS: &[Assumption] = &[
    Assumption::TilesOnlyTurnToFloor,
    Assumption::EveryGainIsKnown,
    Assumption::KeysAreAllAlike,
];

/// All that the future of a state depends on. The keys held follow from what is cleared.
#[derive(PartialEq, Eq, Hash)]
pub struct StateKey {
    cleared: Arc<TileSet>,
    place: Pos,
    /// `None` where more is never worse.
    health: Option<Points>,
    mana: Points,
    weapon: Points,
    armour: Points,
    spell: Option<SpellStats>,
    spare_lives: usize,
    wounded: Vec<WoundedEnemy>,
    lying: Vec<LyingSpell>,
    /// A hash of allies, the pack and attempts, where there are contests for them to matter in.
    /// A clash could only lose a win, at a level that no search calls unwinnable.
    company: Option<u64>,
}

#[derive(PartialEq, Eq, Hash)]
struct WoundedEnemy {
    at: Pos,
    health: Points,
    mana: Points,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct LyingSpell {
    at: Pos,
    spell: SpellStats,
}

impl StateKey {
    pub fn of(state: &Adventure, region: &Region, mode: SearchMode) -> Self {
        let crawl = state.crawl();
        let own = &crawl.hero().fighter;
        let spare_lives = crawl.spare_spawns().len();
        // With a life to spare, dying early in a fight may be just what he wants.
        let more_health_can_be_worse = mode != SearchMode::Quick && spare_lives > 0;
        Self {
            cleared: crawl.cleared().clone(),
            place: whereabouts(crawl.at(), region, mode),
            health: more_health_can_be_worse.then_some(own.health.now()),
            mana: mana_that_counts(crawl, region, mode),
            weapon: own.weapon_damage(),
            armour: own.armour,
            spell: own.spell.as_ref().map(SpellStats::of),
            spare_lives,
            wounded: wounded_enemies(crawl),
            lying: lying_spells(crawl, region, mode),
            company: region.graph.has_contests.then(|| company_hash(state)),
        }
    }
}

/// Unless steps are counted, one tile of the region is as good as another.
fn whereabouts(pos: Pos, region: &Region, mode: SearchMode) -> Pos {
    if mode != SearchMode::Steps && region.holds(pos) {
        region.first_place()
    } else {
        pos
    }
}

fn mana_that_counts(crawl: &Crawl, region: &Region, mode: SearchMode) -> Points {
    let mana = crawl.hero().fighter.mana;
    let has_no_use = region.graph.spells.is_empty();
    let will_rest = mode == SearchMode::Quick && crawl.check(Command::Rest).is_ok();
    if has_no_use || will_rest {
        mana.full()
    } else {
        mana.now()
    }
}

fn wounded_enemies(crawl: &Crawl) -> Vec<WoundedEnemy> {
    let wounded = crawl.wounded().iter();
    wounded
        .map(|(&at, enemy)| WoundedEnemy {
            at,
            health: enemy.health(),
            mana: enemy.mana(),
        })
        .collect()
}

fn lying_spells(crawl: &Crawl, region: &Region, mode: SearchMode) -> Vec<LyingSpell> {
    let held = crawl.hero().fighter.spell.as_ref().map(SpellStats::of);
    let mut lying = Vec::new();
    for (&pos, spell) in crawl.lying() {
        let spell = SpellStats::of(spell);
        let is_outclassed =
            mode == SearchMode::Quick && held.is_some_and(|held| held.covers(spell));
        if !is_outclassed {
            let at = whereabouts(pos, region, mode);
            lying.push(LyingSpell { at, spell });
        }
    }
    lying.sort_unstable();
    lying
}

fn company_hash(state: &Adventure) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one((state.company(), state.attempts()))
}
