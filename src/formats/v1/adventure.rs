//! Whole runs, and the commands that they take.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stored::{StoredAs, frozen};
use super::values::{Points, Tally, Wide};
use super::{battle, cards, crawl, duel};
use crate::rules::Impossible;
use crate::rules::adventure as live;

/// A run without its level, which is saved once rather than with every move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Run {
    Adventure {
        changes: Box<crawl::Changes>,
        progress: Box<Progress>,
    },
    Arena(Box<Arena>),
}

impl Run {
    pub fn of(run: &live::Run) -> Self {
        match run {
            live::Run::Adventure(adventure) => Self::Adventure {
                changes: Box::new(adventure.crawl().state().store()),
                progress: Box::new(adventure.progress().store()),
            },
            live::Run::Arena(arena) => Self::Arena(arena.store()),
        }
    }

    /// Puts the run back on its level, which `level_at` gives from its depth.
    pub fn restore(
        &self,
        level_at: impl Fn(usize) -> Option<Arc<live::Level>>,
    ) -> Result<live::Run, Impossible> {
        match self {
            Self::Adventure { changes, progress } => {
                let state = StoredAs::restore(&**changes)?;
                let progress = live::Progress::restore(progress)?;
                let level = level_at(progress.arrival.depth).ok_or(Impossible::MissingLevel)?;
                let adventure = live::Adventure::resume(level, state, progress)?;
                Ok(live::Run::Adventure(Box::new(adventure)))
            }
            Self::Arena(arena) => StoredAs::restore(arena).map(live::Run::Arena),
        }
    }
}

impl Command {
    /// Whether it can be played is for the rules to say.
    pub fn restore(&self) -> live::Command {
        StoredAs::restore(self).expect("a command holds only plain numbers, and any will do")
    }
}

impl From<&live::Command> for Command {
    fn from(command: &live::Command) -> Self {
        command.store()
    }
}

frozen! {
    enum Command for live::Command {
        Crawl(command: crawl::Command),
        Contest(play: Move),
        Settle,
        Dismiss(who: u32),
        Deck(edit: DeckEdit),
        Restart(with: Restart),
        Again,
    }

    enum Move for live::Move {
        Battle(command: battle::Command),
        Duel(command: duel::Command),
        Cards(command: cards::Command),
    }

    enum DeckEdit for live::DeckEdit {
        PutIn(card: cards::Card),
        TakeOut(card: cards::Card),
        Lead(hero: cards::Hero),
    }

    enum Restart for live::Restart {
        AsHeCame,
        LevelsOwn,
    }

    struct Progress for live::Progress {
        arrival: Arrival,
        on_loan: bool,
        company: Company,
        open: Option<Box<ActiveEncounter>>,
        attempts: BTreeMap<crawl::Pos, u32>,
    }

    struct Arrival for live::Arrival {
        seed: Seed,
        depth: u32,
        hero: Option<crawl::Hero>,
        company: Company,
        victories: Vec<Victory>,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        gifts: Vec<String>,
    }

    enum Seed for live::Seed {
        Chosen(seed: Wide),
        Fallback(seed: Wide),
    }

    struct Victory for live::Victory {
        title: String,
        unscathed: bool,
        made_par: bool,
        health: Points,
        steps: u64,
    }

    struct Company for live::Company {
        party: Vec<battle::Fighter>,
        #[serde(rename = "pack")]
        items: Vec<battle::Ability>,
        collection: Option<Collection>,
    }

    struct Collection for live::Collection {
        deck: cards::Deck,
        spares: Vec<cards::Card>,
        heroes: Vec<cards::Hero>,
    }

    enum ActiveEncounter for live::ActiveEncounter {
        Recruit(newcomer: battle::Fighter),
        Contest { at: crawl::Pos, contest: Box<Contest> },
    }

    enum Contest for live::Contest {
        Battle(battle: battle::Battle),
        Duel(duel: duel::Duel),
        Cards(game: cards::Match),
    }

    struct Arena for live::ArenaState {
        #[serde(rename = "bout")]
        setup: ContestSetup,
        seed: Wide,
        two_players: bool,
        contest: Contest,
        earlier: Tally,
    }

    enum ContestSetup for live::ContestSetup {
        Battle(setup: battle::Setup),
        Duel { classes: Vec<duel::Class>, entrants: [duel::Entrant; 2] },
        Cards(pairing: cards::Pairing),
    }
}

impl StoredAs<Arena> for live::Arena {
    fn store(&self) -> Arena {
        self.state().store()
    }

    fn restore(frozen: &Arena) -> Result<Self, Impossible> {
        Self::resume(StoredAs::restore(frozen)?)
    }
}
