//! Playing one command on the map.

use std::sync::Arc;

use super::{
    Colour, Command, Crawl, Event, Outcome, PickupResult, Pos, Refusal, Reward, Spell, Tile,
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
            Command::Step(towards) => self.carry_out(self.walk(self.at(), towards)?, &mut events),
            Command::Buy(ware) => self.buy(ware, &mut events)?,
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
            state.at.number(),
            state.outcome as u64,
            self.keys().into(),
            state.steps,
            state.spawns_used as u64,
            state.cleared.len() as u64,
        ];
        let print = print
            .numbers(amounts.map(Points::hundredths))
            .numbers(counts);

        // Only what is not 0 counts, so a level with none of these has the fingerprints of format 1.
        let [_, red, blue, green] = state.purse.keys.0.map(u64::from);
        let levers = state.pulled.0.map(u64::from);
        let later = [
            state.purse.gold.hundredths(),
            red,
            blue,
            green,
            state.shed.len() as u64,
        ];
        let numbered = (0..).zip(later.into_iter().chain(levers));
        print.numbers(
            numbered
                .filter(|&(_, number)| number != 0)
                .flat_map(|(place, number)| [place, number]),
        )
    }
}

impl Crawl {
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
                let keys = self.keys().saturating_add(1);
                self.state.purse.keys[Colour::Yellow] = keys;
                events.push(Event::FoundKey { at, keys });
            }
            Some(Reward::Deal | Reward::Fixed(_)) => events.push(self.take_treasure(at)),
        }
        if matches!(self.map.tile(at), Tile::Enemy(_)) {
            events.extend(self.gates_opened_by(at).map(|at| Event::GateOpened { at }));
        }
        if spoils.boss && self.living_bosses().next().is_none() {
            events.push(Event::GatewayUnsealed);
        }
    }

    fn take_treasure(&mut self, at: Pos) -> Event {
        let Some(treasure) = self.treasure(at).cloned() else {
            return Event::FoundNothing { at };
        };
        let result = self.receive(&treasure);
        if let (PickupResult::LeftLying, Treasure::Spell(spell)) = (result, &treasure) {
            self.lay(at, spell.clone());
        }
        self.found(at, treasure, result)
    }

    pub(super) fn receive(&mut self, treasure: &Treasure) -> PickupResult {
        let overheal = self.map.allowance().overheal;
        treasure.give_to(&mut self.state.hero, &mut self.state.purse, overheal)
    }

    pub(super) fn found(&self, at: Pos, treasure: Treasure, result: PickupResult) -> Event {
        Event::Found {
            at,
            treasure,
            result,
            hero: Box::new(self.hero().clone()),
            purse: self.purse(),
        }
    }

    /// A copy in which he has found `treasure` in a chest, and what became of it.
    pub fn if_found(&self, treasure: &Treasure) -> (Self, PickupResult) {
        let mut copy = self.clone();
        let result = copy.receive(treasure);
        (copy, result)
    }

    /// The gates that clearing the enemy on `at` has just opened.
    fn gates_opened_by(&self, at: Pos) -> impl Iterator<Item = Pos> + '_ {
        let gates = self.map.gates().iter().copied();
        gates.filter(move |&gate| {
            self.map.guards(gate).binary_search(&at).is_ok() && self.tile(gate).is_floor()
        })
    }

    pub(super) fn lay(&mut self, at: Pos, spell: Spell) {
        Arc::make_mut(&mut self.state.lying).insert(at, spell);
    }
}
