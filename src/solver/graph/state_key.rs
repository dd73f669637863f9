//! Which states count as the same. Of two with one key, a search keeps the one with more health.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::region::Region;
use super::shortcuts::SearchMode;
use crate::rules::RuleSet;
use crate::rules::adventure::{Adventure, Company};
use crate::rules::crawl::{
    Command, Crawl, CrawlState, Enemy, Fighter, Hero, Pos, Spell, SpellStats, TileSet,
};
use crate::rules::points::{Points, Pool};
use crate::solver::assumptions::Assumption;

/// For what is not in the key to follow from what is.
pub const NEEDS: &[Assumption] = &[
    Assumption::TilesOnlyTurnToFloor,
    Assumption::EveryGainIsKnown,
    Assumption::KeysAreAllAlike,
];

/// All that the future of a state depends on. It is made with no `..`, so a new field cannot be missed.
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
    /// `None` where there is no contest for it to matter in.
    company: Option<Arc<Company>>,
    /// Likewise.
    attempts: Option<Arc<BTreeMap<Pos, u32>>>,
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
        let CrawlState {
            hero,
            at,
            cleared,
            wounded,
            lying,
            // A state that is over gets no key, and no rule reads the steps.
            outcome: _,
            steps: _,
            // As the spare lives that are left.
            spawns_used: _,
            // On a level that keeps what this key `NEEDS`, gold buys nothing, the keys follow from
            // what is cleared, and the other three never change.
            purse: _,
            pulled: _,
            shed: _,
            purchases: _,
        } = crawl.state();
        let Hero {
            name: _,
            title: _,
            mana_per_step: _,
            fighter,
        } = hero;
        let Fighter {
            health,
            mana,
            armour,
            spell,
            // Only its damage counts.
            weapon: _,
            // No gain that is known changes it.
            ward: _,
        } = fighter;
        let spare_lives = crawl.spare_spawns().len();
        // With a life to spare, dying early in a fight may be just what he wants.
        let more_health_can_be_worse = mode != SearchMode::Quick && spare_lives > 0;
        let held = spell.as_ref().map(SpellStats::of);
        let has_contests = region.graph.contests.are_any();
        Self {
            cleared: cleared.clone(),
            place: whereabouts(*at, region, mode),
            health: more_health_can_be_worse.then_some(health.now()),
            mana: mana_that_counts(*mana, crawl, region, mode),
            weapon: fighter.weapon_damage(),
            armour: *armour,
            spell: held,
            spare_lives,
            wounded: wounded_enemies(wounded),
            lying: lying_spells(lying, held, region, mode),
            company: has_contests.then(|| state.progress().company.clone()),
            attempts: has_contests.then(|| state.progress().attempts.clone()),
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

fn mana_that_counts(mana: Pool, crawl: &Crawl, region: &Region, mode: SearchMode) -> Points {
    let has_no_use = region.graph.spells.is_empty();
    let will_rest = mode == SearchMode::Quick && crawl.check(Command::Rest).is_ok();
    if has_no_use || will_rest {
        mana.full()
    } else {
        mana.now()
    }
}

fn wounded_enemies(wounded: &BTreeMap<Pos, Enemy>) -> Vec<WoundedEnemy> {
    wounded
        .iter()
        .map(|(&at, enemy)| WoundedEnemy {
            at,
            health: enemy.health(),
            mana: enemy.mana(),
        })
        .collect()
}

fn lying_spells(
    spells: &BTreeMap<Pos, Spell>,
    held: Option<SpellStats>,
    region: &Region,
    mode: SearchMode,
) -> Vec<LyingSpell> {
    let mut lying = Vec::new();
    for (&pos, spell) in spells {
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
