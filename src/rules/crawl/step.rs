//! Walking: steps, what they set off, and levers.

use super::{Colour, Crawl, Event, Outcome, Pos, Tile, Walk, Way};
use crate::rules::points::Points;

impl Crawl {
    pub(super) fn carry_out(&mut self, walk: Walk, events: &mut Vec<Event>) {
        match walk {
            Walk::Pass(way) => self.step(way, events),
            Walk::Clear(onto) | Walk::Leave(onto) => self.step(Way { onto, lands: onto }, events),
            Walk::Challenge(at, encounter) => events.push(Event::Met { encounter, at }),
            Walk::Pull(at, colour) => events.push(self.pull(at, colour)),
            Walk::Fight(_) => unreachable!("a walk into an enemy has a target"),
        }
    }

    /// In order: mana comes; the tile takes effect; and if he lives and has not won, gazes hurt him.
    fn step(&mut self, way: Way, events: &mut Vec<Event>) {
        events.push(Event::Stepped {
            from: self.at(),
            to: way.onto,
        });
        self.state.at = way.lands;
        self.state.steps += 1;
        self.state.hero.take_mana(self.state.hero.mana_per_step);
        self.set_off(way, events);
        if self.hero().is_alive() && self.state.outcome == Outcome::Playing {
            self.suffer_gazes(events);
        }
        if !self.hero().is_alive() {
            events.push(self.lose_life());
        }
    }

    /// Does what a tile does to a hero who has just stepped onto it.
    fn set_off(&mut self, way: Way, events: &mut Vec<Event>) {
        let at = way.onto;
        match self.tile(at) {
            Tile::Gateway => {
                self.state.outcome = Outcome::Won;
                events.push(Event::Won { at });
            }
            Tile::Door(colour) => {
                self.state.purse.keys[colour] -= 1;
                let keys = self.state.purse.keys[colour];
                events.push(Event::OpenedDoor { at, colour, keys });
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
            Tile::Spikes(damage) => {
                let left = self.hurt(damage);
                events.push(Event::Spiked { at, damage, left });
            }
            Tile::Stairs(_) => events.push(Event::TookStairs {
                from: at,
                to: way.lands,
            }),
            Tile::Gate { .. } | Tile::Slope(_) | Tile::Shop(_) => {}
            Tile::Wall | Tile::Water | Tile::Lever(_) | Tile::Enemy(_) | Tile::Challenger(_) => {
                unreachable!("no step ends on these")
            }
        }
    }

    fn suffer_gazes(&mut self, events: &mut Vec<Event>) {
        let at = self.at();
        let damage = self.gaze_damage(at);
        if !damage.is_zero() {
            let by = self.gazes_on(at).map(|(source, _)| source).collect();
            let left = self.hurt(damage);
            events.push(Event::Gazed {
                at,
                by,
                damage,
                left,
            });
        }
    }

    /// Gives the health that is left.
    fn hurt(&mut self, damage: Points) -> Points {
        self.state.hero.take_damage(damage);
        self.hero().health()
    }

    fn pull(&mut self, at: Pos, colour: Colour) -> Event {
        self.state.pulled[colour] = !self.state.pulled[colour];
        let opened = self
            .gates_of(colour)
            .filter(|&gate| self.tile(gate).is_floor())
            .count();
        let shut = self.gates_of(colour).count() - opened;
        Event::PulledLever {
            at,
            colour,
            opened,
            shut,
        }
    }

    /// The gates that a lever of `colour` moves, on every floor.
    pub fn gates_of(&self, colour: Colour) -> impl Iterator<Item = Pos> + '_ {
        let gates = self.map.gates().iter().copied();
        gates.filter(move |&gate| self.map.tile(gate).is_gate_of(colour))
    }
}
