//! The choices open in a state: which chest, door or enemy next, and from which tile.

use super::Budget;
use super::graph::{LevelGraph, Node};
use crate::players::close_encounter;
use crate::rules::adventure::{self, Adventure, EncounterKind, Refusal};
use crate::rules::crawl::{
    Command, Crawl, Direction, Event, PickupResult, Pos, Price, Reward, SpellStats, Tile, Treasure,
};
use crate::rules::points::Points;

/// A card game can be lost again and again; past this many tries the search moves on.
const MOST_ATTEMPTS: u32 = 6;

/// How finely a search tells states and moves apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchMode {
    /// Takes it that stronger is never worse. So it rests before each decision, takes whatever can only
    /// help at once, ignores fights that lead nowhere, and drops a state that another beats on health.
    Quick,
    /// Every decision, for a hero whose steps give no mana: to him one walk is as good as another.
    Decisions,
    Steps,
}

impl SearchMode {
    pub fn exact_for(crawl: &Crawl) -> Self {
        if crawl.hero().mana_per_step.is_zero() {
            Self::Decisions
        } else {
            Self::Steps
        }
    }

    /// Whether a search at this grain that finds no win proves that there is none.
    ///
    /// Stronger can be worse in two ways. Mana that does not come back may be spent on the wrong
    /// enemy, by a hero who had enough to cast. And with a life to spare, a weaker hero can wound
    /// where a stronger one kills, which matters if the enemy drops something, has mana to use up, or
    /// if the hero has to choose which spell to leave behind for a later life.
    pub fn is_sound(self, graph: &LevelGraph, crawl: &Crawl) -> bool {
        let mana_is_scarce = crawl.hero().mana_per_step.is_zero() && !graph.spells.is_empty();
        let wounds_matter = graph
            .enemies
            .iter()
            .map(|&node| graph.place(node))
            .any(|pos| {
                crawl.enemy(pos).is_some_and(|enemy| enemy.can_cast())
                    || !matches!(crawl.map().reward(pos), None | Some(Reward::Key))
            });
        let spare_lives = crawl.spare_spawns().len();
        let spells_matter =
            spare_lives > 1 && !graph.spells.windows(2).all(|pair| pair[1].covers(pair[0]));
        self != Self::Quick
            || !(mana_is_scarce || spells_matter || (spare_lives > 0 && wounds_matter))
    }
}

/// What a search may do.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// An enemy that must be left alive.
    pub spared: Option<Pos>,
    pub deaths: bool,
    /// Whether to take on rivals and card tables.
    pub long_games: bool,
}

/// Walk to `from`, and play `command` there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decision {
    pub from: Pos,
    pub command: Command,
}

impl Decision {
    pub fn apply(
        self,
        adventure: &mut Adventure,
        mode: SearchMode,
        budget: &Budget,
    ) -> Result<(), Refusal> {
        adventure.skip_walk_to(self.from);
        if mode == SearchMode::Quick {
            // Refused whenever it would do nothing.
            _ = adventure.play(&adventure::Command::Crawl(Command::Rest));
        }
        let events = adventure.play(&adventure::Command::Crawl(self.command))?;
        charge_for(&events, adventure, budget);
        close_encounter(adventure);
        Ok(())
    }
}

/// Charges for the fights among `events`, and for playing out the encounter that they opened.
pub fn charge_for(events: &[adventure::Event], adventure: &Adventure, budget: &Budget) {
    for event in events {
        if let adventure::Event::Crawl(Event::Fought { blows, .. }) = event {
            budget.charge_parts(blows.len() as u64);
        }
    }
    budget.charge_parts(100);
    budget.charge_states(match adventure.contest() {
        None => 0,
        Some(adventure::Contest::Battle(_)) => 20,
        Some(adventure::Contest::Cards(_)) => 200,
        Some(adventure::Contest::Duel(_)) => 1_000,
    });
}

/// The floor that the hero can walk over in one state, and the things at its edge.
pub struct Region<'a> {
    graph: &'a LevelGraph,
    pub tiles: Vec<Tile>,
    inside: Vec<bool>,
    pub edge: Vec<Node>,
}

impl<'a> Region<'a> {
    pub fn of(graph: &'a LevelGraph, crawl: &Crawl) -> Self {
        let mut region = Self {
            graph,
            tiles: graph.tiles(crawl),
            inside: vec![false; graph.len()],
            edge: Vec::new(),
        };
        graph
            .node(crawl.at())
            .into_iter()
            .for_each(|start| region.grow(start));
        region
    }

    /// Takes in `cleared`, and all the floor behind it. The edge may hold a thing more than once.
    pub fn grow(&mut self, cleared: Node) {
        (self.tiles[cleared], self.inside[cleared]) = (Tile::Floor, true);
        let mut open = vec![cleared];
        while let Some(node) = open.pop() {
            for next in self.graph.neighbours(node) {
                if self.tiles[next] != Tile::Floor {
                    self.edge.push(next);
                } else if !std::mem::replace(&mut self.inside[next], true) {
                    open.push(next);
                }
            }
        }
    }

    pub fn holds(&self, pos: Pos) -> bool {
        self.graph.node(pos).is_some_and(|node| self.inside[node])
    }

    /// The same for every state with this region.
    pub fn name(&self) -> Pos {
        self.graph
            .place(self.inside.iter().position(|&inside| inside).unwrap_or(0))
    }

    /// Stepping onto a thing from the side nearest the hero.
    pub fn step_onto(&self, node: Node, crawl: &Crawl) -> Option<Decision> {
        let sides = Direction::ALL
            .into_iter()
            .map(|towards| (self.graph.place(node).step(towards.opposite()), towards));
        let (from, towards) = sides
            .filter(|&(from, _)| self.holds(from))
            .min_by_key(|&(from, _)| from.distance(crawl.at()))?;
        Some(Decision {
            from,
            command: Command::Step(towards),
        })
    }

    pub fn way_out(&self, crawl: &Crawl) -> Option<Decision> {
        let open = self
            .graph
            .gateways
            .iter()
            .filter(|_| crawl.living_bosses().next().is_none());
        open.filter_map(|&gateway| self.step_onto(gateway, crawl))
            .min_by_key(|decision| decision.from.distance(crawl.at()))
    }

    /// One way into the fight with the enemy on `node` from each distance that is open, nearest first.
    pub fn fights(&self, node: Node, crawl: &Crawl, budget: &Budget) -> Vec<(u32, Decision)> {
        let mut ways: Vec<(u32, Decision)> = self
            .step_onto(node, crawl)
            .map(|walk_in| (0, walk_in))
            .into_iter()
            .collect();
        let range = crawl
            .hero()
            .fighter
            .spell
            .as_ref()
            .map_or(0, |spell| spell.cast_range);
        for towards in Direction::ALL {
            let line = crawl
                .free_line(self.graph.place(node), towards.opposite(), range)
                .inspect(|_| budget.charge_parts(2));
            let stands = line.filter(|&(_, from)| self.holds(from));
            ways.extend(stands.map(|(distance, from)| {
                (
                    distance,
                    Decision {
                        from,
                        command: Command::Cast(Some(towards)),
                    },
                )
            }));
        }
        ways.sort_by_key(|&(distance, way)| (distance, way.from.distance(crawl.at())));
        ways.dedup_by_key(|&mut (distance, _)| distance);
        ways
    }

    /// The best way for a rested hero to fight the enemy on `node`. On a tie, the nearest.
    pub fn best_fight(
        &self,
        node: Node,
        crawl: &Crawl,
        budget: &Budget,
    ) -> Option<(Price, Decision)> {
        let (ways, enemy) = (
            self.fights(node, crawl, budget),
            crawl.enemy(self.graph.place(node))?,
        );
        let mut hero = (!ways.is_empty()).then(|| crawl.hero().clone())?;
        if !hero.mana_per_step.is_zero() && crawl.can_pace() {
            hero.fighter.mana.fill();
        }
        let can_cast = hero.can_cast()
            && hero
                .fighter
                .spell
                .as_ref()
                .is_some_and(|spell| spell.damage > enemy.fighter.ward);
        let price = |(distance, way): (u32, Decision)| {
            let (price, rounds) = Price::timed(&hero, enemy, distance);
            budget.charge_parts(rounds.into());
            (price, way)
        };
        let allowed = ways
            .into_iter()
            .filter(|&(distance, _)| (distance == 0 || can_cast) && !budget.is_spent());
        allowed.map(price).min_by_key(|&(price, _)| price)
    }

    /// Whether the thing on `node` can be taken now with no loss, whatever is done later.
    pub fn is_free(&self, node: Node, adventure: &Adventure, mode: SearchMode) -> bool {
        let (crawl, stronger_is_better) = (adventure.crawl(), mode == SearchMode::Quick);
        let own = &crawl.hero().fighter;
        match self.tiles[node] {
            Tile::Pickup(_) => {}
            Tile::Friend(_) if !adventure.company().is_full() || !self.graph.has_contests => {}
            _ => return false,
        }
        match crawl.treasure(self.graph.place(node)) {
            None | Some(Treasure::Prize(_)) => true,
            Some(Treasure::Health(_)) => false,
            Some(Treasure::Mana(_)) => {
                self.graph.spells.is_empty() || !crawl.hero().mana_per_step.is_zero()
            }
            Some(Treasure::Weapon(weapon)) => {
                stronger_is_better || weapon.damage <= own.weapon_damage()
            }
            Some(Treasure::Armour(amount)) => stronger_is_better || *amount <= own.armour,
            Some(spell @ Treasure::Spell(_)) => {
                stronger_is_better
                    || spell.give_to(&mut crawl.hero().clone()) == PickupResult::LeftLying
            }
            // A whetstone is best kept for the last weapon.
            Some(Treasure::Whetstone(_)) => {
                stronger_is_better && own.weapon.is_some() && !self.holds_a_better_weapon(crawl)
            }
        }
    }

    fn holds_a_better_weapon(&self, crawl: &Crawl) -> bool {
        let mut better = self
            .graph
            .weapons
            .iter()
            .take_while(|&&(damage, _)| damage > crawl.hero().melee());
        better.any(|&(_, node)| self.tiles[node] != Tile::Floor)
    }

    /// Everything worth trying next, apart from the gateway.
    pub fn decisions(
        &self,
        adventure: &Adventure,
        mode: SearchMode,
        limits: Limits,
        budget: &Budget,
    ) -> Vec<Decision> {
        let crawl = adventure.crawl();
        let needed = if mode == SearchMode::Quick {
            self.needed(crawl, budget)
        } else {
            vec![true; self.graph.len()]
        };
        let (mut decisions, mut potions) = (Vec::new(), Vec::<Points>::new());
        for (node, &tile) in self.tiles.iter().enumerate().take(self.graph.things.len()) {
            let pos = self.graph.place(node);
            let is_wanted = match (tile, crawl.treasure(pos)) {
                (Tile::Floor | Tile::Gateway, _) => false,
                (Tile::Enemy(_), _)
                    if needed[node] && limits.spared != Some(pos) && !budget.is_spent() =>
                {
                    decisions.extend(
                        self.fights(node, crawl, budget)
                            .into_iter()
                            .map(|(_, way)| way),
                    );
                    false
                }
                (Tile::Challenger(_), _) => {
                    let is_band = adventure
                        .encounter_at(pos)
                        .is_some_and(|encounter| matches!(encounter.kind, EncounterKind::Band(_)));
                    (is_band || limits.long_games)
                        && adventure
                            .attempts()
                            .get(&pos)
                            .is_none_or(|&tries| tries < MOST_ATTEMPTS)
                }
                // Potions that are in the way of nothing differ only by their size.
                (Tile::Pickup(_), Some(Treasure::Health(amount))) if !needed[node] => {
                    let is_new = !potions.contains(amount)
                        && !crawl.hero().fighter.health.missing().is_zero();
                    potions.extend(is_new.then_some(amount));
                    is_new
                }
                _ => needed[node],
            };
            decisions.extend(is_wanted.then(|| self.step_onto(node, crawl)).flatten());
        }
        let held = crawl.hero().fighter.spell.as_ref().map(SpellStats::of);
        let is_useful = |spell: SpellStats| {
            held != Some(spell)
                && !(mode == SearchMode::Quick && held.is_some_and(|held| held.covers(spell)))
        };
        let swaps = crawl
            .lying()
            .iter()
            .filter(|&(&pos, spell)| self.holds(pos) && is_useful(SpellStats::of(spell)));
        decisions.extend(swaps.map(|(&from, _)| Decision {
            from,
            command: Command::Swap,
        }));
        decisions.extend(limits.deaths.then_some(Decision {
            from: crawl.at(),
            command: Command::Yield,
        }));
        decisions
    }

    /// For each node outside the region, whether getting through it could ever be of use.
    ///
    /// What is outside falls into parts that touch only the region. A part is of use if it holds
    /// something to gain, or lies on a line to an enemy in a part that is. A lone potion at the edge
    /// does not count: it is worth drinking, but leads nowhere.
    fn needed(&self, crawl: &Crawl, budget: &Budget) -> Vec<bool> {
        let graph = self.graph;
        let is_lone_potion = |node: Node| {
            matches!(
                (self.tiles[node], crawl.treasure(graph.place(node))),
                (Tile::Pickup(_), Some(Treasure::Health(_)))
            ) && graph.neighbours(node).all(|next| self.inside[next])
                && graph.neighbours(node).next().is_some()
        };
        let is_prize = |&node: &Node| match self.tiles[node] {
            Tile::Floor | Tile::Door => false,
            Tile::Enemy(kind) => crawl.map().enemy_kind(kind).spoils != Default::default(),
            _ => !is_lone_potion(node),
        };
        let elsewhere = crawl
            .lying()
            .keys()
            .chain(crawl.spare_spawns())
            .filter_map(|&pos| graph.node(pos));
        let mut open: Vec<Node> = (0..graph.things.len())
            .filter(is_prize)
            .chain(elsewhere)
            .collect();
        let mut needed = vec![false; graph.len()];
        while let Some(node) = open.pop() {
            if self.inside[node] || std::mem::replace(&mut needed[node], true) {
                continue;
            }
            open.extend(graph.neighbours(node));
            if matches!(self.tiles[node], Tile::Enemy(_)) && !budget.is_spent() {
                let lines = Direction::ALL
                    .into_iter()
                    .flat_map(|towards| graph.line(node, towards, graph.longest_range));
                open.extend(
                    lines
                        .inspect(|_| budget.charge_parts(1))
                        .filter(|&next| !needed[next] && !self.inside[next]),
                );
            }
        }
        needed
    }
}

/// Every single move from where the hero stands.
pub fn single_moves(crawl: &Crawl) -> Vec<Decision> {
    let aimed = Direction::ALL
        .into_iter()
        .flat_map(|towards| [Command::Step(towards), Command::Cast(Some(towards))]);
    let commands = aimed.chain([Command::Rest, Command::Swap, Command::Yield]);
    commands
        .map(|command| Decision {
            from: crawl.at(),
            command,
        })
        .collect()
}
