//! The one door into a crawl: `check` and `play`.

use crate::rules::RuleSet;
use crate::rules::fingerprint::Fingerprint;
use crate::rules::player::{Ending, Player};
use std::sync::Arc;

use super::fight::fight_out;
use super::{
    Command, Crawl, CrawlState, Direction, Event, Fight, Outcome, PickupResult, Pos, Refusal,
    Reward, Side, Spell, Tile, Treasure,
};
use crate::rules::require;

/// An enemy that a command would start a fight with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub at: Pos,
    pub towards: Direction,
    pub distance: u32,
}

impl RuleSet for Crawl {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = &'a Self;

    fn check(&self, command: Command) -> Result<(), Refusal> {
        require(self.state.outcome != Outcome::Dead, Refusal::NoHero)?;
        require(self.state.outcome != Outcome::Won, Refusal::AlreadyWon)?;
        match command {
            Command::Step(towards) => self.check_step(self.state.at.step(towards))?,
            Command::Cast(line) => self.check_cast(line)?,
            Command::Rest => self.check_rest()?,
            Command::Swap => require(
                self.state.lying.contains_key(&self.state.at),
                Refusal::NoSpellHere,
            )?,
            Command::Yield => require(!self.spare_spawns().is_empty(), Refusal::NoLifeToSpare)?,
        }
        let Some(target) = self.target(command) else {
            return Ok(());
        };
        let ends = self
            .enemy(target.at)
            .is_some_and(|enemy| fight_out(self.hero(), enemy, target.distance, drop).is_ok());
        require(ends, Refusal::EndlessFight)
    }

    fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let mut events = Vec::new();
        match (self.target(command), command) {
            (Some(target), _) => self.fight(target, &mut events),
            (None, Command::Step(towards)) => self.step(self.state.at.step(towards), &mut events),
            (None, Command::Cast(_)) => unreachable!("a cast that passes `check` has a target"),
            (None, Command::Rest) => events.push(self.rest()),
            (None, Command::Swap) => events.extend(self.swap()),
            (None, Command::Yield) => events.extend([Event::Yielded, self.lose_life()]),
        }
        Ok(events)
    }

    fn chooser(&self) -> Option<Player> {
        self.ending().is_none().then_some(Player::One)
    }

    fn ending(&self) -> Option<Ending> {
        match self.outcome() {
            Outcome::Playing => None,
            Outcome::Won => Some(Ending::Won(Player::One)),
            Outcome::Dead => Some(Ending::Won(Player::Two)),
        }
    }

    fn view(&self, _: Player) -> &Self {
        self
    }

    fn fingerprint(&self, print: Fingerprint) -> Fingerprint {
        let CrawlState {
            hero,
            at,
            outcome,
            keys,
            steps,
            spawns_used,
            cleared,
            ..
        } = &self.state;
        let spell = hero
            .fighter
            .spell
            .as_ref()
            .map_or(0, |spell| spell.damage.hundredths());
        let amounts = [
            hero.health(),
            hero.mana(),
            hero.fighter.weapon_damage(),
            hero.fighter.armour,
        ];
        print
            .numbers(amounts.map(|amount| amount.hundredths()))
            .numbers([
                spell,
                u32::from(*at).into(),
                *outcome as u64,
                (*keys).into(),
                *steps,
                *spawns_used as u64,
                cleared.len() as u64,
            ])
    }
}

impl Crawl {
    /// The enemy that `command` is aimed at, whether or not the hero has the mana.
    pub fn target(&self, command: Command) -> Option<Target> {
        match command {
            Command::Step(towards) => {
                let at = self.state.at.step(towards);
                self.enemy(at).map(|_| Target {
                    at,
                    towards,
                    distance: 0,
                })
            }
            Command::Cast(Some(towards)) => {
                let range = self.hero().fighter.spell.as_ref()?.cast_range;
                let mut line = self.state.at.line(towards).take(range as usize);
                let (distance, at) = line.find(|&(_, pos)| self.tile(pos).blocks_spells())?;
                self.enemy(at).map(|_| Target {
                    at,
                    towards,
                    distance,
                })
            }
            Command::Cast(None) => {
                let targets = Direction::ALL
                    .into_iter()
                    .filter_map(|line| self.target(Command::Cast(Some(line))));
                targets.min_by_key(|target| target.distance)
            }
            Command::Rest | Command::Swap | Command::Yield => None,
        }
    }

    /// The tiles that a spell of `range` crosses from `from` before anything blocks it.
    pub fn free_line(
        &self,
        from: Pos,
        towards: Direction,
        range: u32,
    ) -> impl Iterator<Item = (u32, Pos)> + '_ {
        from.line(towards)
            .take(range as usize)
            .take_while(|&(_, pos)| !self.tile(pos).blocks_spells())
    }

    pub fn can_pace(&self) -> bool {
        self.state
            .at
            .neighbours()
            .iter()
            .any(|&pos| self.tile(pos).is_floor())
    }

    /// Puts the hero, as he is, on the first unused spawn point.
    pub fn spawn(&mut self) -> Option<Event> {
        self.state.at = *self.spare_spawns().first()?;
        self.state.spawns_used += 1;
        self.state.outcome = Outcome::Playing;
        let (lives_left, again) = (self.spare_spawns().len(), self.state.spawns_used > 1);
        Some(Event::Spawned {
            hero: Box::new(self.hero().clone()),
            lives_left,
            again,
        })
    }

    pub fn lose_life(&mut self) -> Event {
        self.state.hero.fighter.refill();
        self.spawn().unwrap_or_else(|| {
            self.state.hero.take_damage(self.hero().health());
            self.state.outcome = Outcome::Dead;
            Event::OutOfLives
        })
    }

    /// Makes `pos` floor, and gives the hero what it held.
    pub fn clear(&mut self, pos: Pos, events: &mut Vec<Event>) {
        Arc::make_mut(&mut self.state.cleared).insert(pos);
        let spoils = self.map.spoils(pos);
        match (spoils.drops, self.treasure(pos).cloned()) {
            (None, _) => {}
            (Some(Reward::Key), _) => {
                self.state.keys += 1;
                events.push(Event::FoundKey {
                    keys: self.state.keys,
                });
            }
            (Some(_), None) => events.push(Event::FoundNothing),
            (Some(_), Some(treasure)) => {
                let result = treasure.give_to(&mut self.state.hero);
                if let (PickupResult::LeftLying, Treasure::Spell(spell)) = (result, &treasure) {
                    self.lay(pos, spell.clone());
                }
                events.push(Event::Found {
                    treasure,
                    result,
                    hero: Box::new(self.hero().clone()),
                });
            }
        }
        if spoils.boss && self.living_bosses().next().is_none() {
            events.push(Event::GatewayUnsealed);
        }
    }

    pub fn lay(&mut self, pos: Pos, spell: Spell) {
        Arc::make_mut(&mut self.state.lying).insert(pos, spell);
    }

    /// Stands the hero on floor that he could walk to, without the walk. The solver's one shortcut:
    /// whatever it finds this way is replayed step by step before it is believed.
    pub fn skip_walk_to(&mut self, pos: Pos) {
        self.state.at = pos;
    }

    fn check_step(&self, to: Pos) -> Result<(), Refusal> {
        match self.tile(to) {
            Tile::Wall if self.map.index(to).is_none() => Err(Refusal::Edge),
            Tile::Wall => Err(Refusal::Wall),
            Tile::Door => require(self.state.keys > 0, Refusal::NeedsKey),
            Tile::Gateway => require(self.living_bosses().next().is_none(), Refusal::BossLives),
            _ => Ok(()),
        }
    }

    fn check_cast(&self, line: Option<Direction>) -> Result<(), Refusal> {
        let hero = self.hero();
        let spell = hero.fighter.spell.as_ref().ok_or(Refusal::NoSpell)?;
        require(
            hero.can_cast(),
            Refusal::NotEnoughMana {
                has: hero.mana(),
                needs: spell.mana_cost,
            },
        )?;
        let enemy = self
            .target(Command::Cast(line))
            .and_then(|target| self.enemy(target.at));
        let enemy = enemy.ok_or(Refusal::NothingInRange(spell.cast_range))?;
        require(
            spell.damage > enemy.fighter.ward,
            Refusal::Warded(enemy.name.clone()),
        )
    }

    fn check_rest(&self) -> Result<(), Refusal> {
        require(
            !self.hero().fighter.mana.missing().is_zero(),
            Refusal::ManaIsFull,
        )?;
        require(
            !self.hero().mana_per_step.is_zero(),
            Refusal::StepsGiveNoMana,
        )?;
        require(self.can_pace(), Refusal::NoRoomToPace)
    }

    fn step(&mut self, to: Pos, events: &mut Vec<Event>) {
        let tile = self.tile(to);
        if let Tile::Challenger(encounter) = tile {
            return events.push(Event::Met { encounter, at: to });
        }
        self.state.at = to;
        self.state.steps += 1;
        self.state.hero.take_mana(self.state.hero.mana_per_step);
        match tile {
            Tile::Gateway => {
                self.state.outcome = Outcome::Won;
                events.push(Event::Won);
            }
            Tile::Door => {
                self.state.keys -= 1;
                events.push(Event::OpenedDoor {
                    keys: self.state.keys,
                });
                self.clear(to, events);
            }
            Tile::Pickup(_) => self.clear(to, events),
            Tile::Friend(encounter) => {
                events.push(Event::Met { encounter, at: to });
                self.clear(to, events);
            }
            Tile::Sign(kind) => events.push(Event::Read(self.map.sign(kind).clone())),
            _ => events.extend(
                self.state
                    .lying
                    .get(&to)
                    .cloned()
                    .map(Event::SteppedOnSpell),
            ),
        }
    }

    fn fight(
        &mut self,
        Target {
            at,
            towards,
            distance,
        }: Target,
        events: &mut Vec<Event>,
    ) {
        let mut enemy = self.enemy(at).expect("a target is an enemy").clone();
        let (hero_before, enemy_before) = (Box::new(self.hero().clone()), Box::new(enemy.clone()));
        let mut blows = Vec::new();
        let fight = Fight::new(&mut self.state.hero, &mut enemy).at_distance(distance);
        let winner = fight
            .resolve_telling(|blow| blows.push(blow))
            .expect("`check` refuses an endless fight");
        events.push(Event::Fought {
            hero: hero_before,
            enemy: enemy_before,
            at,
            towards,
            distance,
            blows,
        });
        if winner == Side::Enemy {
            Arc::make_mut(&mut self.state.wounded).insert(at, enemy);
            return events.push(self.lose_life());
        }
        if self.state.wounded.contains_key(&at) {
            Arc::make_mut(&mut self.state.wounded).remove(&at);
        }
        if distance == 0 {
            self.state.at = at;
        }
        self.clear(at, events);
    }

    fn rest(&mut self) -> Event {
        let hero = &mut self.state.hero;
        let there_and_back = hero
            .fighter
            .mana
            .missing()
            .hundredths()
            .div_ceil(2 * hero.mana_per_step.hundredths());
        hero.fighter.mana.fill();
        self.state.steps = self.state.steps.saturating_add(2 * there_and_back);
        Event::Rested {
            steps: 2 * there_and_back,
            mana: hero.mana(),
        }
    }

    fn swap(&mut self) -> Option<Event> {
        let learned = Arc::make_mut(&mut self.state.lying).remove(&self.state.at)?;
        let left = self.state.hero.fighter.spell.replace(learned.clone());
        if let Some(spell) = &left {
            self.lay(self.state.at, spell.clone());
        }
        Some(Event::Swapped { learned, left })
    }
}
