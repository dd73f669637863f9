//! Playing one command on the map.

use std::sync::Arc;

use super::aim::Target;
use super::{
    Command, Crawl, Event, Fight, Outcome, PickupResult, Pos, Refusal, Reward, Side, Spell, Tile,
    Treasure,
};
use crate::rules::RuleSet;
use crate::rules::fingerprint::Fingerprint;
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

impl RuleSet for Crawl {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = &'a Self;

    fn check(&self, command: Command) -> Result<(), Refusal> {
        self.check_command(command)
    }

    fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let mut events = Vec::new();
        if let Some(target) = self.target(command) {
            self.fight(target, &mut events);
            return Ok(events);
        }
        match command {
            Command::Step(towards) => self.step(self.at().step(towards), &mut events),
            Command::Cast(_) => unreachable!("a cast that passes `check` has a target"),
            Command::Rest => events.push(self.rest()),
            Command::Swap => events.extend(self.swap()),
            Command::Yield => {
                events.push(Event::Yielded { at: self.at() });
                events.push(self.lose_life());
            }
        }
        Ok(events)
    }

    fn chooser(&self) -> Option<Player> {
        self.ending().is_none().then_some(Player::One)
    }

    fn ending(&self) -> Option<Ending> {
        match self.state.outcome {
            Outcome::Playing => None,
            Outcome::Won => Some(Ending::Won(Player::One)),
            Outcome::Dead => Some(Ending::Won(Player::Two)),
        }
    }

    fn view(&self, _: Player) -> &Self {
        self
    }

    fn fingerprint(&self, print: Fingerprint) -> Fingerprint {
        let state = &self.state;
        let own = &state.hero.fighter;
        let spell_damage = own.spell.as_ref().map_or(Points::ZERO, Spell::damage);
        let amounts = [
            own.health.now(),
            own.mana.now(),
            own.weapon_damage(),
            own.armour,
            spell_damage,
        ];
        let counts = [
            u32::from(state.at).into(),
            state.outcome as u64,
            state.keys.into(),
            state.steps,
            state.spawns_used as u64,
            state.cleared.len() as u64,
        ];
        print
            .numbers(amounts.map(Points::hundredths))
            .numbers(counts)
    }
}

impl Crawl {
    fn step(&mut self, to: Pos, events: &mut Vec<Event>) {
        let tile = self.tile(to);
        if let Tile::Challenger(encounter) = tile {
            events.push(Event::Met { encounter, at: to });
            return;
        }
        events.push(Event::Stepped {
            from: self.at(),
            to,
        });
        self.state.at = to;
        self.state.steps += 1;
        self.state.hero.take_mana(self.state.hero.mana_per_step);
        self.set_off(tile, events);
    }

    /// Does what `tile` does to a hero who has just stepped onto it.
    fn set_off(&mut self, tile: Tile, events: &mut Vec<Event>) {
        let at = self.at();
        match tile {
            Tile::Gateway => {
                self.state.outcome = Outcome::Won;
                events.push(Event::Won { at });
            }
            Tile::Door => {
                self.state.keys -= 1;
                let keys = self.state.keys;
                events.push(Event::OpenedDoor { at, keys });
                self.clear(at, events);
            }
            Tile::Pickup(_) => self.clear(at, events),
            Tile::Friend(encounter) => {
                events.push(Event::Met { encounter, at });
                self.clear(at, events);
            }
            Tile::Sign(sign) => {
                let text = self.map.sign(sign).clone();
                events.push(Event::Read { at, text });
            }
            Tile::Floor | Tile::Spawn => {
                if let Some(spell) = self.lying().get(&at).cloned() {
                    events.push(Event::SteppedOnSpell { at, spell });
                }
            }
            Tile::Wall | Tile::Enemy(_) | Tile::Challenger(_) => {
                unreachable!("no step ends on these")
            }
        }
    }

    fn fight(&mut self, target: Target, events: &mut Vec<Event>) {
        let Target {
            at,
            towards,
            distance,
        } = target;
        let mut enemy = self.enemy(at).expect("a target is an enemy").clone();
        let hero_before = Box::new(self.hero().clone());
        let enemy_before = Box::new(enemy.clone());
        let mut blows = Vec::new();
        let winner = Fight::new(&mut self.state.hero, &mut enemy)
            .at_distance(distance)
            .resolve_telling(|blow| blows.push(blow))
            .expect("`check` refuses an endless fight");
        events.push(Event::Fought {
            hero: hero_before,
            enemy: enemy_before,
            from: self.at(),
            at,
            towards,
            distance,
            blows,
        });
        if winner == Side::Enemy {
            Arc::make_mut(&mut self.state.wounded).insert(at, enemy);
            events.push(self.lose_life());
            return;
        }
        // Asking first spares copying a map that other states share.
        if self.state.wounded.contains_key(&at) {
            Arc::make_mut(&mut self.state.wounded).remove(&at);
        }
        if distance == 0 {
            self.state.at = at;
        }
        self.clear(at, events);
    }

    /// The hero paces to the next tile and back, so a rest is an even number of steps.
    fn rest(&mut self) -> Event {
        let hero = &mut self.state.hero;
        let steps = hero.steps_to_full_mana().next_multiple_of(2);
        hero.fighter.mana.fill();
        self.state.steps = self.state.steps.saturating_add(steps);
        Event::Rested {
            at: self.state.at,
            steps,
            mana: hero.mana(),
        }
    }

    fn swap(&mut self) -> Option<Event> {
        let at = self.at();
        let learned = Arc::make_mut(&mut self.state.lying).remove(&at)?;
        let left = self.state.hero.fighter.spell.replace(learned.clone());
        if let Some(spell) = &left {
            self.lay(at, spell.clone());
        }
        Some(Event::Swapped { at, learned, left })
    }

    /// Puts the hero, as he is, on the first unused spawn point.
    pub(super) fn spawn(&mut self) -> Option<Event> {
        self.state.at = *self.spare_spawns().first()?;
        self.state.spawns_used += 1;
        self.state.outcome = Outcome::Playing;
        Some(Event::Spawned {
            at: self.at(),
            hero: Box::new(self.hero().clone()),
            lives_left: self.spare_spawns().len(),
            again: self.state.spawns_used > 1,
        })
    }

    pub(super) fn lose_life(&mut self) -> Event {
        self.state.hero.fighter.refill();
        if let Some(spawned) = self.spawn() {
            return spawned;
        }
        self.state.hero.fighter.health.set(Points::ZERO);
        self.state.outcome = Outcome::Dead;
        Event::OutOfLives { at: self.at() }
    }

    /// Makes `at` floor, and gives the hero what it held.
    pub(super) fn clear(&mut self, at: Pos, events: &mut Vec<Event>) {
        Arc::make_mut(&mut self.state.cleared).insert(at);
        let spoils = self.map.spoils(at);
        match spoils.drops {
            None => {}
            Some(Reward::Key) => {
                self.state.keys += 1;
                let keys = self.state.keys;
                events.push(Event::FoundKey { at, keys });
            }
            Some(Reward::Deal | Reward::Fixed(_)) => events.push(self.take_treasure(at)),
        }
        if spoils.boss && self.living_bosses().next().is_none() {
            events.push(Event::GatewayUnsealed);
        }
    }

    fn take_treasure(&mut self, at: Pos) -> Event {
        let Some(treasure) = self.treasure(at).cloned() else {
            return Event::FoundNothing { at };
        };
        let result = treasure.give_to(&mut self.state.hero);
        if let (PickupResult::LeftLying, Treasure::Spell(spell)) = (result, &treasure) {
            self.lay(at, spell.clone());
        }
        let hero = Box::new(self.hero().clone());
        Event::Found {
            at,
            treasure,
            result,
            hero,
        }
    }

    pub(super) fn lay(&mut self, at: Pos, spell: Spell) {
        Arc::make_mut(&mut self.state.lying).insert(at, spell);
    }
}
