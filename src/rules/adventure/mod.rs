//! A run: the level being played, the open encounter, and what the hero takes from level to level.

mod arena;
mod command;
mod company;
mod contest;
mod encounter;
mod level;
mod run;
mod saved;
mod state;
mod validate;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use arena::{Arena, ArenaState, ContestSetup};
pub use command::{Command, Event, Refusal, Restart};
pub use company::{Collection, Company, DeckEdit, SMALLEST_DECK};
pub use contest::{Contest, Move};
pub use level::{Band, Encounter, EncounterKind, Level, Prize, Rival, Table};
pub use run::Run;
pub use saved::Saved;
pub use state::{ActiveEncounter, Arrival, Progress, Seed, Victory};

use super::crawl::{self, Crawl, CrawlState, Hero, Outcome, Pos, Treasure};
use super::points::Pool;
use super::{Impossible, require};
use crate::rules::RuleSet;

#[derive(Clone, Debug, PartialEq)]
pub struct Adventure {
    level: Arc<Level>,
    crawl: Crawl,
    progress: Progress,
}

impl Adventure {
    /// Starts a run on `stage`, with the level's own hero.
    pub fn begin(level: Arc<Level>, seed: Seed, depth: usize) -> Self {
        let arrival = Arrival {
            seed,
            depth,
            hero: None,
            company: Arc::default(),
            victories: Vec::new(),
        };
        Self::arrive(level, Arc::new(arrival), Restart::AsHeCame)
    }

    /// Goes through the gateway into `stage`. Gear, allies, the pack and cards come along; keys do not.
    pub fn descend(&self, level: Arc<Level>) -> Self {
        let Progress {
            arrival,
            on_loan,
            company,
            ..
        } = &self.progress;
        let hero = arrival
            .hero
            .as_ref()
            .filter(|_| *on_loan)
            .unwrap_or(self.crawl.hero());
        let arrival = Arrival {
            seed: arrival.seed,
            depth: arrival.depth + 1,
            hero: Some(hero.clone()),
            company: Arc::new(company.rested()),
            victories: self.victories(),
        };
        Self::arrive(level, Arc::new(arrival), Restart::AsHeCame)
    }

    /// Starts over on a new version of this level, with the hero as he entered it.
    pub fn reload(&self, level: Arc<Level>, depth: usize) -> Self {
        Self::arrive(
            level,
            Arc::new(Arrival {
                depth,
                ..Arrival::clone(&self.progress.arrival)
            }),
            Restart::AsHeCame,
        )
    }

    fn arrive(level: Arc<Level>, arrival: Arc<Arrival>, with: Restart) -> Self {
        let on_loan = level.exact || with == Restart::LevelsOwn;
        let hero = match &arrival.hero {
            Some(carried) if !on_loan => carried.raised_to(&level.hero),
            _ => level.hero.clone(),
        };
        let mut crawl = Crawl::new(level.map.clone(), arrival.seed.for_level(&level), hero);
        crawl.spawn();
        if let Some(spell) = level
            .hero
            .fighter
            .spell
            .as_ref()
            .filter(|&own| crawl.hero().fighter.spell.as_ref() != Some(own))
        {
            crawl.lay(crawl.at(), spell.clone());
        }
        let mut company = arrival.company.clone();
        if let (None, Some(starter)) = (&company.collection, &level.starter) {
            Arc::make_mut(&mut company).collection = Some(starter.clone());
        }
        let progress = Progress {
            arrival,
            on_loan,
            company,
            open: None,
            attempts: Arc::default(),
        };
        Self {
            level,
            crawl,
            progress,
        }
    }

    /// Picks up where `state` and `progress` left off, if play on `level` could have led there.
    pub fn resume(
        level: Arc<Level>,
        state: CrawlState,
        progress: Progress,
    ) -> Result<Self, Impossible> {
        let seed = progress.arrival.seed.for_level(&level);
        let crawl = Crawl::resume(level.map.clone(), seed, state)?;
        let adventure = Self {
            level,
            crawl,
            progress,
        };
        adventure.validate()?;
        Ok(adventure)
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    pub fn crawl(&self) -> &Crawl {
        &self.crawl
    }

    /// See [`Crawl::skip_walk_to`].
    pub fn skip_walk_to(&mut self, pos: Pos) {
        self.crawl.skip_walk_to(pos);
    }

    pub fn company(&self) -> &Company {
        &self.progress.company
    }

    pub fn active_encounter(&self) -> Option<&ActiveEncounter> {
        self.progress.open.as_deref()
    }

    pub fn attempts(&self) -> &BTreeMap<Pos, u32> {
        &self.progress.attempts
    }

    pub fn depth(&self) -> usize {
        self.progress.arrival.depth
    }

    /// The seed that this level is played with.
    pub fn seed(&self) -> u64 {
        self.progress.arrival.seed.for_level(&self.level)
    }

    /// Whether the hero walked in from another level, so that there are two ways to restart this one.
    pub fn was_carried_in(&self) -> bool {
        self.progress.arrival.hero.is_some() && !self.level.exact
    }

    pub fn is_on_loan(&self) -> bool {
        self.progress.on_loan && self.progress.arrival.hero.is_some()
    }

    /// How this level was won, if it has been.
    pub fn victory(&self) -> Option<Victory> {
        let health = self.crawl.hero().health();
        (self.crawl.outcome() == Outcome::Won).then(|| Victory {
            title: self.level.title.clone(),
            unscathed: !self.crawl.has_lost_a_life(),
            made_par: self.level.par.is_none_or(|par| health >= par),
            health,
            steps: self.crawl.steps(),
        })
    }

    /// Every level won in this run, this one included.
    pub fn victories(&self) -> Vec<Victory> {
        self.progress
            .arrival
            .victories
            .iter()
            .cloned()
            .chain(self.victory())
            .collect()
    }

    /// Whether `command` is allowed.
    pub fn check(&self, command: &Command) -> Result<(), Refusal> {
        match (command, self.active_encounter()) {
            (Command::Restart(_), _) => Ok(()),
            (Command::Crawl(command), None) => {
                self.crawl.check(*command).map_err(Refusal::Crawl)?;
                self.check_stake(*command)
            }
            (Command::Deck(edit), None) => self
                .company()
                .collection
                .as_ref()
                .ok_or(Refusal::NoCards)?
                .check(*edit),
            (Command::Crawl(_) | Command::Deck(_), Some(_)) => Err(Refusal::EncounterIsOpen),
            (Command::Contest(play), Some(ActiveEncounter::Contest { contest, .. })) => {
                contest.check(play)
            }
            (Command::Settle, Some(ActiveEncounter::Contest { contest, .. })) => {
                require(contest.ending().is_some(), Refusal::EncounterIsOpen)
            }
            (Command::Dismiss(who), Some(ActiveEncounter::Recruit(_))) => {
                require(*who <= self.company().party.len(), Refusal::NothingToDo)
            }
            _ => Err(Refusal::NothingToDo),
        }
    }

    /// Plays one command. A refusal changes nothing.
    pub fn play(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let mut events = Vec::new();
        match (command, self.progress.open.as_deref_mut()) {
            (Command::Crawl(command), _) => {
                let happened = self.crawl.play(*command).map_err(Refusal::Crawl)?;
                self.follow_up(happened, &mut events);
            }
            (Command::Contest(play), Some(ActiveEncounter::Contest { contest, .. })) => {
                return contest.play(play);
            }
            (Command::Settle, _) => self.settle(&mut events),
            (Command::Dismiss(who), _) => self.dismiss(*who, &mut events),
            (Command::Deck(edit), _) => self
                .company_mut()
                .collection
                .iter_mut()
                .for_each(|cards| cards.edit(*edit)),
            (Command::Restart(with), _) => {
                *self = Self::arrive(self.level.clone(), self.progress.arrival.clone(), *with);
                events.push(Event::Restarted);
            }
            (Command::Contest(_) | Command::Again, _) => unreachable!("`check` refuses these"),
        }
        Ok(events)
    }

    fn company_mut(&mut self) -> &mut Company {
        Arc::make_mut(&mut self.progress.company)
    }

    /// Gives meaning to the encounters and prizes that the crawl knows only by id.
    fn follow_up(&mut self, happened: Vec<crawl::Event>, events: &mut Vec<Event>) {
        for event in happened {
            match event {
                crawl::Event::Met { encounter, at } => events.push(self.meet(encounter, at)),
                crawl::Event::Found {
                    treasure: Treasure::Prize(id),
                    ..
                } => {
                    events.push(self.keep(self.level.prize(id).clone()));
                }
                event => events.push(Event::Crawl(event)),
            }
        }
    }

    fn keep(&mut self, prize: Prize) -> Event {
        let company = self.company_mut();
        match &prize {
            Prize::Item(item) => company.items.push(item.clone()),
            Prize::Card(card) => company
                .collection
                .iter_mut()
                .for_each(|cards| cards.add(*card)),
        }
        Event::Kept(prize)
    }
}

impl Hero {
    /// This hero refilled, with his stats and weapon raised to those of the `level`'s own.
    pub(crate) fn raised_to(&self, level: &Self) -> Self {
        let mut hero = self.clone();
        let (own, floor) = (&mut hero.fighter, &level.fighter);
        own.health = Pool::new(own.health.full().max(floor.health.full()));
        own.mana = Pool::new(own.mana.full().max(floor.mana.full()));
        own.armour = own.armour.max(floor.armour);
        own.ward = own.ward.max(floor.ward);
        if floor.weapon_damage() > own.weapon_damage() {
            own.weapon.clone_from(&floor.weapon);
        }
        hero.mana_per_step = hero.mana_per_step.max(level.mana_per_step);
        hero
    }
}
