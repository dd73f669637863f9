//! The library's front door: one level, played by calling methods.

use std::fmt;
use std::path::Path;

use crate::content::{Problem, Problems, files};
use crate::disk::Disk;
use crate::narration;
use crate::narration::InWords;
use crate::rules::RuleSet;
use crate::rules::adventure::Seed;
use crate::rules::crawl::{
    self, Attack, Colour, Command, Crawl, Dealer, Direction, Hero, Treasure, Walk,
};
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

/// A level loaded from a text file, with its treasure dealt.
///
/// It prints as the map of the hero's floor, with the hero as `H`.
#[derive(Clone, Debug)]
pub struct Dungeon {
    crawl: Crawl,
    dealer: Dealer,
}

/// Why a level could not be loaded. It prints every problem, each with its place.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct LoadError(Problems);

/// Why a move was not made. A refused move changes nothing.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Refused(Why);

#[derive(Debug, thiserror::Error)]
enum Why {
    #[error("{}", .0.in_words())]
    Rules(crawl::Refusal),
    #[error("A band, rival or card table is in the way, and only the whole game can play those.")]
    Challenger,
}

impl Dungeon {
    /// Loads a level with its loot and data, and deals the treasure with the level's own seed, or else 0.
    ///
    /// # Errors
    /// If the file cannot be read, or has mistakes in it.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = path.as_ref();
        if path.is_dir() {
            let problem = Problem::error(&path.display().to_string(), "this is a folder");
            return Err(LoadError(problem.help("name one level in it").into()));
        }
        let level = files::open(&Disk, path)
            .and_then(|pack| pack.load(0))
            .map_err(LoadError)?
            .level;
        let seed = Seed::Fallback(0).for_level(&level);
        Ok(Self {
            crawl: Crawl::new(level.map.clone(), seed, level.hero.clone()),
            dealer: Dealer::new(seed),
        })
    }

    /// Puts `hero` on the first unused `S` in reading order, refilled if he is dead. `false` if none is left.
    pub fn spawn(&mut self, mut hero: Hero) -> bool {
        if !hero.is_alive() {
            hero.fighter.refill();
        }
        self.crawl.enter(hero).is_some()
    }

    /// The hero, while he is alive on the map.
    pub fn hero(&self) -> Option<&Hero> {
        match self.crawl.ending() {
            Some(Ending::Won(Player::Two)) => None,
            _ => Some(self.crawl.hero()),
        }
    }

    /// Whether the hero has reached the gateway.
    pub fn is_won(&self) -> bool {
        self.crawl.ending() == Some(Ending::Won(Player::One))
    }

    /// The floor that the hero is on, counted from 0.
    pub fn floor(&self) -> usize {
        self.crawl.at().floor.into()
    }

    /// The hero's gold.
    pub fn gold(&self) -> Points {
        self.crawl.purse().gold
    }

    /// How many keys of `colour` the hero has.
    pub fn keys(&self, colour: Colour) -> u32 {
        self.crawl.purse().keys[colour]
    }

    /// Buys from the shop underfoot. Its wares count from 1, as in `buy-1`. Gives the lines of the log.
    ///
    /// # Errors
    /// If there is no such shop or ware, it is sold out, he lacks the gold, or it would change nothing.
    pub fn buy(&mut self, ware: usize) -> Result<Vec<String>, Refused> {
        let place = ware
            .checked_sub(1)
            .and_then(|place| u8::try_from(place).ok());
        self.play(Command::Buy(place.unwrap_or(u8::MAX)))
    }

    /// Takes one step, or fights the enemy or pulls the lever that is there. Gives the lines of the combat log.
    ///
    /// # Errors
    /// If the way is blocked, the fight would never end, or no hero is playing.
    pub fn move_hero(&mut self, towards: Direction) -> Result<Vec<String>, Refused> {
        let ahead = self.crawl.walk(self.crawl.at(), towards);
        if self.hero().is_some() && matches!(ahead, Ok(Walk::Challenge(..))) {
            return Err(Refused(Why::Challenger));
        }
        self.play(Command::Step(towards))
    }

    /// Casts at the nearest enemy in range, or walks into an adjacent one. Gives the lines of the combat log.
    ///
    /// # Errors
    /// If there is no such enemy, or the hero cannot cast at it.
    pub fn hero_attack(&mut self, by: Attack) -> Result<Vec<String>, Refused> {
        if by == Attack::Spell {
            return self.play(Command::Cast(None));
        }
        let mut steps = Direction::ALL.into_iter().map(Command::Step);
        match steps.find(|&step| self.crawl.target(step).is_some()) {
            Some(step) => self.play(step),
            None => Err(Refused(Why::Rules(crawl::Refusal::NothingAdjacent))),
        }
    }

    /// Deals one treasure from the level's loot table, or `None` if that is empty. The chests keep theirs.
    pub fn pick_treasure(&mut self) -> Option<Treasure> {
        let loot = self.crawl.map().loot();
        self.dealer
            .deal(loot)
            .map(|entry| loot.treasure(entry).clone())
    }

    /// Prints the hero's floor to standard output.
    pub fn print_map(&self) {
        print!("{self}");
    }

    fn play(&mut self, command: Command) -> Result<Vec<String>, Refused> {
        let events = self
            .crawl
            .play(command)
            .map_err(|refusal| Refused(Why::Rules(refusal)))?;
        Ok(events
            .iter()
            .filter_map(|event| narration::crawl::tell(self.crawl.map(), event))
            .flat_map(|passage| passage.lines().to_vec())
            .map(|line| line.text)
            .collect())
    }
}

impl fmt::Display for Dungeon {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.crawl
            .rows()
            .iter()
            .try_for_each(|row| writeln!(f, "{row}"))
    }
}
