//! The one door into a crawl: `check` and `play`.

use std::sync::Arc;

use super::fight::fight_out;
use super::{
    Command, Crawl, Direction, Event, Fate, Fight, Outcome, Pos, Refusal, Reward, Side, Spell,
    Tile, Treasure,
};
use crate::rules::require;

/// An enemy that a command would start a fight with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub at: Pos,
    pub towards: Direction,
    pub distance: u32,
}

impl Crawl {
    /// Whether `command` is allowed. It reveals no roll, so menus and bots can ask too.
    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        require(self.now.outcome != Outcome::Dead, Refusal::NoHero)?;
        require(self.now.outcome != Outcome::Won, Refusal::AlreadyWon)?;
        match command {
            Command::Step(towards) => self.check_step(self.now.at.step(towards))?,
            Command::Cast(line) => self.check_cast(line)?,
            Command::Rest => self.check_rest()?,
            Command::Swap => require(
                self.now.lying.contains_key(&self.now.at),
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

    /// Plays one move. A refusal changes nothing.
    pub fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let mut events = Vec::new();
        match (self.target(command), command) {
            (Some(target), _) => self.fight(target, &mut events),
            (None, Command::Step(towards)) => self.step(self.now.at.step(towards), &mut events),
            (None, Command::Cast(_)) => unreachable!("a cast that passes `check` has a target"),
            (None, Command::Rest) => events.push(self.rest()),
            (None, Command::Swap) => events.extend(self.swap()),
            (None, Command::Yield) => events.extend([Event::Yielded, self.lose_life()]),
        }
        Ok(events)
    }

    /// The enemy that `command` is aimed at, whether or not the hero has the mana.
    pub fn target(&self, command: Command) -> Option<Target> {
        match command {
            Command::Step(towards) => {
                let at = self.now.at.step(towards);
                self.enemy(at).map(|_| Target {
                    at,
                    towards,
                    distance: 0,
                })
            }
            Command::Cast(Some(towards)) => {
                let range = self.hero().fighter.spell.as_ref()?.cast_range;
                let mut line = self.now.at.line(towards).take(range as usize);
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
        self.now
            .at
            .neighbours()
            .iter()
            .any(|&pos| self.tile(pos).is_floor())
    }

    /// Puts the hero, as he is, on the first unused spawn point.
    pub fn spawn(&mut self) -> Option<Event> {
        self.now.at = *self.spare_spawns().first()?;
        self.now.spawns_used += 1;
        self.now.outcome = Outcome::Playing;
        let (lives_left, again) = (self.spare_spawns().len(), self.now.spawns_used > 1);
        Some(Event::Spawned {
            hero: Box::new(self.hero().clone()),
            lives_left,
            again,
        })
    }

    pub fn lose_life(&mut self) -> Event {
        self.now.hero.fighter.refill();
        self.spawn().unwrap_or_else(|| {
            self.now.hero.take_damage(self.hero().health());
            self.now.outcome = Outcome::Dead;
            Event::OutOfLives
        })
    }

    /// Makes `pos` floor, and gives the hero what it held.
    pub fn clear(&mut self, pos: Pos, events: &mut Vec<Event>) {
        Arc::make_mut(&mut self.now.cleared).insert(pos);
        let spoils = self.level.spoils(pos);
        match (spoils.drops, self.treasure(pos).cloned()) {
            (None, _) => {}
            (Some(Reward::Key), _) => {
                self.now.keys += 1;
                events.push(Event::FoundKey {
                    keys: self.now.keys,
                });
            }
            (Some(_), None) => events.push(Event::FoundNothing),
            (Some(_), Some(treasure)) => {
                let fate = treasure.give_to(&mut self.now.hero);
                if let (Fate::LeftLying, Treasure::Spell(spell)) = (fate, &treasure) {
                    self.lay(pos, spell.clone());
                }
                events.push(Event::Found {
                    treasure,
                    fate,
                    hero: Box::new(self.hero().clone()),
                });
            }
        }
        if spoils.boss && self.living_bosses().next().is_none() {
            events.push(Event::GatewayUnsealed);
        }
    }

    pub fn lay(&mut self, pos: Pos, spell: Spell) {
        Arc::make_mut(&mut self.now.lying).insert(pos, spell);
    }

    /// Stands the hero on floor that he could walk to, without the walk. The solver's one shortcut:
    /// whatever it finds this way is replayed step by step before it is believed.
    pub fn stride_to(&mut self, pos: Pos) {
        self.now.at = pos;
    }

    fn check_step(&self, to: Pos) -> Result<(), Refusal> {
        match self.tile(to) {
            Tile::Wall if self.level.index(to).is_none() => Err(Refusal::Edge),
            Tile::Wall => Err(Refusal::Wall),
            Tile::Door => require(self.now.keys > 0, Refusal::NeedsKey),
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
        self.now.at = to;
        self.now.steps += 1;
        self.now.hero.take_mana(self.now.hero.mana_per_step);
        match tile {
            Tile::Gateway => {
                self.now.outcome = Outcome::Won;
                events.push(Event::Won);
            }
            Tile::Door => {
                self.now.keys -= 1;
                events.push(Event::OpenedDoor {
                    keys: self.now.keys,
                });
                self.clear(to, events);
            }
            Tile::Pickup(_) => self.clear(to, events),
            Tile::Friend(encounter) => {
                events.push(Event::Met { encounter, at: to });
                self.clear(to, events);
            }
            Tile::Sign(kind) => events.push(Event::Read(self.level.sign(kind).clone())),
            _ => events.extend(self.now.lying.get(&to).cloned().map(Event::SteppedOnSpell)),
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
        let fight = Fight::new(&mut self.now.hero, &mut enemy).at_distance(distance);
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
            Arc::make_mut(&mut self.now.wounded).insert(at, enemy);
            return events.push(self.lose_life());
        }
        if self.now.wounded.contains_key(&at) {
            Arc::make_mut(&mut self.now.wounded).remove(&at);
        }
        if distance == 0 {
            self.now.at = at;
        }
        self.clear(at, events);
    }

    fn rest(&mut self) -> Event {
        let hero = &mut self.now.hero;
        let there_and_back = hero
            .fighter
            .mana
            .missing()
            .hundredths()
            .div_ceil(2 * hero.mana_per_step.hundredths());
        hero.fighter.mana.fill();
        self.now.steps = self.now.steps.saturating_add(2 * there_and_back);
        Event::Rested {
            steps: 2 * there_and_back,
            mana: hero.mana(),
        }
    }

    fn swap(&mut self) -> Option<Event> {
        let learned = Arc::make_mut(&mut self.now.lying).remove(&self.now.at)?;
        let left = self.now.hero.fighter.spell.replace(learned.clone());
        if let Some(spell) = &left {
            self.lay(self.now.at, spell.clone());
        }
        Some(Event::Swapped { learned, left })
    }
}
