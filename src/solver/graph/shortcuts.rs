//! What a search leaves out, and when leaving it out cannot lose a win.

use super::nodes::{LevelGraph, Node};
use super::region::Region;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Crawl, Direction, PickupResult, Pos, Reward, Spoils, Tile, Treasure};
use crate::solver::assumptions::Assumption;
use crate::solver::budget::Budget;
use crate::solver::decision::Resting;
use crate::solver::record::Thoroughness;

/// For what is free to be harmless, and what leads nowhere to be useless.
pub const NEEDS: &[Assumption] = &[
    Assumption::GearNeverHurts,
    Assumption::KillsNeverHurt,
    Assumption::FightsStandAlone,
    Assumption::EveryGainIsKnown,
    Assumption::LinesCanBeWalked,
    Assumption::WoundsLast,
];

/// How finely a search tells states and moves apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchMode {
    /// Takes it that stronger is never worse. So it rests before each decision, takes whatever can only
    /// help at once, ignores fights that lead nowhere, and drops a state that another beats on health.
    Quick,
    /// Every decision, for a hero whose steps give no mana: to him one walk is as good as another.
    Decisions,
    /// Every single move.
    Steps,
}

impl SearchMode {
    /// For an exact search, the coarsest that is sound whatever the level holds.
    pub fn of(thoroughness: Thoroughness, crawl: &Crawl) -> Self {
        match thoroughness {
            Thoroughness::Quick => Self::Quick,
            Thoroughness::Exact if crawl.hero().mana_per_step.is_zero() => Self::Decisions,
            Thoroughness::Exact => Self::Steps,
        }
    }

    /// Whether a search in this mode that finds no win proves that there is none.
    pub fn is_sound(self, graph: &LevelGraph, crawl: &Crawl) -> bool {
        match self {
            Self::Quick => !stronger_can_be_worse(graph, crawl),
            Self::Decisions | Self::Steps => true,
        }
    }

    pub fn resting(self) -> Resting {
        match self {
            Self::Quick => Resting::BeforeEachDecision,
            Self::Decisions | Self::Steps => Resting::OnlyWhenTold,
        }
    }
}

fn stronger_can_be_worse(graph: &LevelGraph, crawl: &Crawl) -> bool {
    let spare_lives = crawl.spare_spawns().len();
    // A hero who has enough mana to cast must cast, perhaps at the wrong enemy.
    let may_waste_mana = mana_is_scarce(graph, crawl);
    // A weaker hero can wound and die where a stronger one kills.
    let may_kill_too_soon = spare_lives > 0 && wounds_matter(graph, crawl);
    // He may have to leave a spell behind for a later life.
    let may_learn_too_soon = spare_lives > 1 && !spells_have_one_order(graph);
    may_waste_mana || may_kill_too_soon || may_learn_too_soon
}

/// Whether mana has a use, and does not come back.
fn mana_is_scarce(graph: &LevelGraph, crawl: &Crawl) -> bool {
    !graph.spells.is_empty() && crawl.hero().mana_per_step.is_zero()
}

/// Whether some enemy has mana to use up, or drops what is better found later.
fn wounds_matter(graph: &LevelGraph, crawl: &Crawl) -> bool {
    graph.enemies.iter().any(|&node| {
        let pos = graph.place(node);
        let casts = crawl.enemy(pos).is_some_and(|enemy| enemy.can_cast());
        casts || drops_treasure(crawl, pos)
    })
}

fn drops_treasure(crawl: &Crawl, pos: Pos) -> bool {
    !matches!(crawl.map().reward(pos), None | Some(Reward::Key))
}

/// Whether of any two spells one is plainly the better.
fn spells_have_one_order(graph: &LevelGraph) -> bool {
    graph.spells.windows(2).all(|pair| pair[1].covers(pair[0]))
}

/// Whether the enemy on `pos` may be killed at once, if that costs no health.
pub fn is_free_to_kill(graph: &LevelGraph, crawl: &Crawl, pos: Pos, mode: SearchMode) -> bool {
    mode == SearchMode::Quick && !mana_is_scarce(graph, crawl) && !drops_treasure(crawl, pos)
}

/// Whether the thing on `node` can be stepped on now with no loss, whatever is done later.
pub fn is_free_to_take(
    region: &Region,
    adventure: &Adventure,
    node: Node,
    mode: SearchMode,
) -> bool {
    let can_be_taken = match region.tile(node) {
        Tile::Pickup(_) => true,
        // In a full party somebody has to leave, who might have won a battle.
        Tile::Friend(_) => !adventure.company().is_full() || !region.graph.contests.are_any(),
        _ => false,
    };
    let crawl = adventure.crawl();
    can_be_taken
        && crawl
            .treasure(region.graph.place(node))
            .is_none_or(|treasure| is_never_better_later(treasure, region, crawl, mode))
}

fn is_never_better_later(
    treasure: &Treasure,
    region: &Region,
    crawl: &Crawl,
    mode: SearchMode,
) -> bool {
    let stronger_is_better = mode == SearchMode::Quick;
    let own = &crawl.hero().fighter;
    match treasure {
        Treasure::Prize(_) | Treasure::Gold(_) => true,
        Treasure::Health(_) => false,
        Treasure::Mana(_) => !mana_is_scarce(region.graph, crawl),
        // Gear that changes nothing is free in any mode.
        Treasure::Weapon(weapon) => stronger_is_better || weapon.damage <= own.weapon_damage(),
        Treasure::Armour(amount) => stronger_is_better || *amount <= own.armour,
        Treasure::Spell(_) => {
            stronger_is_better || crawl.if_found(treasure).1 == PickupResult::LeftLying
        }
        Treasure::Key { .. }
        | Treasure::Plating(_)
        | Treasure::Charm(_)
        | Treasure::Heart(_)
        | Treasure::Tome(_) => false,
        // A whetstone is best kept for the last weapon.
        Treasure::Whetstone(_) => {
            stronger_is_better && own.weapon.is_some() && !a_better_weapon_is_left(region, crawl)
        }
    }
}

fn a_better_weapon_is_left(region: &Region, crawl: &Crawl) -> bool {
    let best_first = region.graph.weapons.iter();
    best_first
        .take_while(|weapon| weapon.damage > crawl.hero().melee())
        .any(|weapon| region.tile(weapon.holder) != Tile::Floor)
}

/// For each node outside the region, whether getting through it could ever be of use.
///
/// What is outside falls into parts that touch only the region. A part is of use if it holds
/// something to gain, or lies on a line to an enemy in a part that is.
pub fn leads_somewhere(
    region: &Region,
    crawl: &Crawl,
    mode: SearchMode,
    budget: &Budget,
) -> Vec<bool> {
    let graph = region.graph;
    if mode != SearchMode::Quick {
        return vec![true; graph.len()];
    }
    let mut open: Vec<Node> = graph
        .things()
        .filter(|&node| is_a_gain(region, crawl, node))
        .collect();
    for &pos in crawl.lying().keys().chain(crawl.spare_spawns()) {
        open.extend(graph.node(pos));
    }

    let mut is_of_use = vec![false; graph.len()];
    while let Some(node) = open.pop() {
        if region.has_node(node) || is_of_use[node] {
            continue;
        }
        is_of_use[node] = true;
        open.extend(graph.neighbours(node));
        if !matches!(region.tile(node), Tile::Enemy(_)) || budget.is_spent() {
            continue;
        }
        for towards in Direction::ALL {
            for on_the_line in graph.line(node, towards, graph.longest_range) {
                budget.charge_parts(1);
                if !is_of_use[on_the_line] && !region.has_node(on_the_line) {
                    open.push(on_the_line);
                }
            }
        }
    }
    is_of_use
}

fn is_a_gain(region: &Region, crawl: &Crawl, node: Node) -> bool {
    match region.tile(node) {
        Tile::Floor | Tile::Door(_) => false,
        Tile::Enemy(kind) => crawl.map().enemy_kind(kind).spoils != Spoils::default(),
        _ => !is_lone_potion(region, crawl, node),
    }
}

/// A potion with only the region round it is worth drinking, but leads nowhere.
fn is_lone_potion(region: &Region, crawl: &Crawl, node: Node) -> bool {
    let mut neighbours = region.graph.neighbours(node).peekable();
    region.potion_on(node, crawl).is_some()
        && neighbours.peek().is_some()
        && neighbours.all(|next| region.has_node(next))
}
