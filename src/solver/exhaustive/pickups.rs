//! What can be picked up at once, because that is never worse than leaving it.
//!
//! A chest blocks no line, so taking it changes no gaze. Between quiet tiles he can always walk back.

use super::seen::HealthRule;
use crate::rules::crawl::{Command, Crawl, Pos, Tile, Treasure, Walk};
use crate::solver::assumptions::Assumption;
use crate::solver::budget::Budget;
use crate::solver::decision::Decision;
use crate::solver::paths::Paths;

pub const NEEDS: &[Assumption] = &[
    Assumption::GearNeverHurts,
    Assumption::PlentyNeverHurts,
    Assumption::StepsLeaveNoTrace,
];

/// The steps onto every such pickup that quiet floor and the others lead to, in an order that can be played.
///
/// Only for a hero whose mana no walk changes.
pub fn within_reach(crawl: &Crawl, rule: HealthRule, budget: &Budget) -> Vec<Decision> {
    if !crawl.is_quiet(crawl.at()) {
        return Vec::new();
    }
    let step = |from, towards| match crawl.walk(from, towards).ok()? {
        Walk::Pass(way) => crawl.is_quiet(way.lands).then_some(way.lands),
        Walk::Clear(onto) => is_free(crawl, onto, rule).then_some(onto),
        Walk::Leave(_) | Walk::Fight(_) | Walk::Challenge(..) | Walk::Pull(..) => None,
    };
    let paths = Paths::from_hero(crawl, step);
    paths.charge(crawl, budget);
    let last_steps = paths.last_legs();
    last_steps
        .filter(|leg| !crawl.tile(leg.from.step(leg.towards)).is_floor())
        .map(|leg| Decision::new(leg.from, Command::Step(leg.towards)))
        .collect()
}

fn is_free(crawl: &Crawl, pos: Pos, rule: HealthRule) -> bool {
    matches!(crawl.tile(pos), Tile::Pickup(_))
        && crawl.gazes_on(pos).next().is_none()
        && crawl
            .treasure(pos)
            .is_none_or(|treasure| is_never_better_later(treasure, crawl, rule))
}

fn is_never_better_later(treasure: &Treasure, crawl: &Crawl, rule: HealthRule) -> bool {
    let own = &crawl.hero().fighter;
    let wants_health = rule == HealthRule::MoreIsNeverWorse;
    match treasure {
        // Nothing makes him use these.
        Treasure::Key { .. } | Treasure::Gold(_) | Treasure::Prize(_) => true,
        Treasure::Heart(_) => wants_health,
        Treasure::Health(_) => wants_health && crawl.map().allowance().overheal,
        // His own only get better, so these will never change anything.
        Treasure::Weapon(weapon) => weapon.damage <= own.weapon_damage(),
        Treasure::Armour(amount) => *amount <= own.armour,
        // These may be worth more after another find, and a charm may make a caster come to blows.
        Treasure::Mana(_)
        | Treasure::Whetstone(_)
        | Treasure::Spell(_)
        | Treasure::Plating(_)
        | Treasure::Charm(_)
        | Treasure::Tome(_) => false,
    }
}
