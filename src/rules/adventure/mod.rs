//! A run: the level being played, the open encounter, and what the hero takes from level to level.

mod arena;
mod check;
mod command;
mod company;
mod contest;
mod encounter;
mod event;
mod gift;
mod level;
mod play;
mod run;
mod state;
mod supposing;
mod validate;

#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use arena::Arena;
pub use command::{Command, DeckEdit, Move, Refusal, Restart};
pub use company::{Collection, Company};
pub use contest::{Contest, ContestSetup, Pairing};
pub use event::Event;
pub use gift::{DESCENT_FLOORS, GIFTS_OFFERED, Gift, GiftKind, Outfit, Stat, offer};
pub use level::{Band, Encounter, EncounterKind, Level, Prize, Rival, Scenery, Table, TableGame};
pub use run::Run;
pub use state::{ActiveEncounter, ArenaState, Arrival, Progress, Seed, Victory};

use super::crawl::{Crawl, CrawlState, Hero, Pos};
use super::player::{Ending, Player};
use super::{Impossible, RuleSet, Text};

/// A run through levels, at one moment on one of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Adventure {
    level: Arc<Level>,
    crawl: Crawl,
    progress: Progress,
}

impl Adventure {
    /// Starts a run on `level`, with the level's own hero.
    pub fn begin(level: Arc<Level>, seed: Seed, depth: usize) -> Self {
        let arrival = Arrival {
            seed,
            depth,
            hero: None,
            company: Arc::default(),
            victories: Vec::new(),
            gifts: Vec::new(),
        };
        Self::arrive(level, Arc::new(arrival), Restart::AsHeCame)
    }

    /// Goes through the gateway into `level`. Gear, allies, the pack and cards come along; keys do not.
    pub fn descend(&self, level: Arc<Level>) -> Self {
        let Progress {
            arrival,
            on_loan,
            company,
            ..
        } = &self.progress;
        let hero = match &arrival.hero {
            Some(own) if *on_loan => own,
            _ => self.crawl.hero(),
        };
        let mut company = company.rested();
        if self.level.alone {
            company.party.clone_from(&arrival.company.party);
            company.items.clone_from(&arrival.company.items);
        }
        let arrival = Arrival {
            seed: arrival.seed,
            depth: arrival.depth + 1,
            hero: Some(hero.clone()),
            company: Arc::new(company),
            victories: self.victories(),
            gifts: arrival.gifts.clone(),
        };
        Self::arrive(level, Arc::new(arrival), Restart::AsHeCame)
    }

    /// Goes through a gateway of the Descent. `hero` is as the `gift` with this key has left him.
    pub fn descend_with(&self, gift: Text, hero: Hero, level: Arc<Level>) -> Self {
        let below = self.descend(level.clone());
        let mut arrival = Arc::unwrap_or_clone(below.progress.arrival);
        arrival.hero = Some(hero);
        arrival.gifts.push(gift);
        Self::arrive(level, Arc::new(arrival), Restart::AsHeCame)
    }

    /// The start that this level's proof is from: with its own hero, or in the Descent with him who came.
    pub fn as_proven(&self) -> Self {
        let arrival = &self.progress.arrival;
        if arrival.keeps_wounds() {
            Self::arrive(self.level.clone(), arrival.clone(), Restart::AsHeCame)
        } else {
            Self::begin(self.level.clone(), arrival.seed, arrival.depth)
        }
    }

    /// Starts over on a new version of this level, with the hero as he entered it.
    pub fn reload(&self, level: Arc<Level>, depth: usize) -> Self {
        let mut arrival = Arrival::clone(&self.progress.arrival);
        arrival.depth = depth;
        Self::arrive(level, Arc::new(arrival), Restart::AsHeCame)
    }

    fn arrive(level: Arc<Level>, arrival: Arc<Arrival>, with: Restart) -> Self {
        let on_loan = level.exact || (with == Restart::LevelsOwn && !arrival.keeps_wounds());
        let hero = match &arrival.hero {
            Some(carried) if !on_loan && arrival.keeps_wounds() => carried.clone(),
            Some(carried) if !on_loan => carried.raised_to(&level.hero),
            _ => level.hero.clone(),
        };
        let seed = arrival.seed.for_level(&level);
        let mut crawl = Crawl::new(level.map.clone(), seed, level.hero.clone());
        crawl.enter(hero);
        if let Some(spell) = &level.hero.fighter.spell {
            crawl.offer_on_entry(spell);
        }
        let mut company = arrival.company.clone();
        if level.alone {
            let Company { party, items, .. } = Arc::make_mut(&mut company);
            party.clear();
            items.clear();
        }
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

    /// Whether he has allies or a pack that wait outside this level.
    pub fn has_left_company_outside(&self) -> bool {
        let Company { party, items, .. } = &*self.progress.arrival.company;
        self.level.alone && !(party.is_empty() && items.is_empty())
    }

    /// How this level was won, if it has been.
    pub fn victory(&self) -> Option<Victory> {
        if self.crawl.ending() != Some(Ending::Won(Player::One)) {
            return None;
        }
        let health = self.crawl.hero().health();
        Some(Victory {
            title: self.level.title.clone(),
            unscathed: !self.crawl.has_lost_a_life(),
            made_par: self.level.par.is_none_or(|par| health >= par),
            health,
            steps: self.crawl.steps(),
        })
    }

    /// Every level won in this run, this one included.
    pub fn victories(&self) -> Vec<Victory> {
        let mut victories = self.progress.arrival.victories.clone();
        victories.extend(self.victory());
        victories
    }

    fn company_mut(&mut self) -> &mut Company {
        Arc::make_mut(&mut self.progress.company)
    }
}
