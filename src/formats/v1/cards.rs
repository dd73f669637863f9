//! Card matches.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::added::{MatchTerms, Unusual};
use super::stored::{StoredAs, frozen};
use super::values::{Ending, Player};
use crate::rules::cards as live;
use crate::rules::{Impossible, adventure};

frozen! {
    enum Command for live::Command {
        EndTurn,
        Place { hand: u32 },
        Environment { hand: u32, row: u32 },
        Attack { by: Slot, target: Slot },
        Ability { by: Slot, target: Slot },
        AttackHero { by: Slot },
        HeroAbility { row: u32 },
        Concede,
    }

    struct Slot for live::Slot {
        row: u32,
        place: u32,
    }

    struct Match for live::MatchState {
        sides: [Side; 2],
        rows: [Vec<Minion>; 4],
        turn: Player,
        starter: Player,
        round: u32,
        edition: Edition,
        round_limit: Option<u32>,
        #[serde(default, skip_serializing_if = "Unusual::is_usual")]
        terms: Unusual<MatchTerms>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        riddle: Option<Riddle>,
        ending: Option<Ending>,
    }

    struct Riddle for live::Riddle {
        mana: u64,
        health: u64,
        yours: Vec<Card>,
        theirs: Vec<Card>,
        hand: Vec<Card>,
        hero: Option<Hero>,
    }

    enum Edition for live::Edition {
        Of2022,
        Lite,
    }

    struct Side for live::Side {
        hero: Option<Hero>,
        health: u64,
        hero_acted: bool,
        mana: u64,
        hand: Vec<Card>,
        deck: Vec<Card>,
    }

    struct Minion for live::Minion {
        card: Card,
        frozen: bool,
        acted: bool,
    }

    struct Deck for live::Deck {
        hero: Hero,
        cards: Vec<Card>,
    }

    struct Hero for live::Hero {
        kind: HeroKind,
        mana: u64,
    }

    enum HeroKind for live::HeroKind {
        Royce,
        Thorina,
        Mudface,
        Kocioraw,
    }

    struct Card for live::Card {
        kind: Kind,
        mana: u64,
        attack: u64,
        health: u64,
        print: u32,
    }

    enum Kind for live::Kind {
        Minion(kind: MinionKind),
        Environment(kind: Environment),
    }

    enum MinionKind for live::MinionKind {
        Sentinel,
        Berserker,
        Goliath,
        Warden,
        Ripper,
        Miraj,
        CursedOne,
        Disciple,
    }

    enum Environment for live::Environment {
        Firestorm,
        Winterfell,
        HeartHound,
    }
}

impl StoredAs<Match> for live::Match {
    fn store(&self) -> Match {
        self.state().store()
    }

    fn restore(frozen: &Match) -> Result<Self, Impossible> {
        Self::resume(StoredAs::restore(frozen)?)
    }
}

/// Bare decks, as version 1 had it, unless there is more to say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Pairing {
    Decks([Deck; 2]),
    Whole {
        decks: [Deck; 2],
        terms: MatchTerms,
        titles: Vec<(u32, String)>,
    },
}

impl StoredAs<Pairing> for adventure::Pairing {
    fn store(&self) -> Pairing {
        let decks = self.decks.store();
        if self.terms == live::Terms::default() && self.titles.is_empty() {
            return Pairing::Decks(decks);
        }
        Pairing::Whole {
            decks,
            terms: self.terms.store(),
            titles: self
                .titles
                .clone()
                .into_iter()
                .map(|title| title.store())
                .collect(),
        }
    }

    fn restore(frozen: &Pairing) -> Result<Self, Impossible> {
        Ok(match frozen {
            Pairing::Decks(decks) => Self {
                decks: StoredAs::restore(decks)?,
                terms: live::Terms::default(),
                titles: BTreeMap::new(),
            },
            Pairing::Whole {
                decks,
                terms,
                titles,
            } => Self {
                decks: StoredAs::restore(decks)?,
                terms: StoredAs::restore(terms)?,
                titles: titles
                    .iter()
                    .map(StoredAs::restore)
                    .collect::<Result<_, _>>()?,
            },
        })
    }
}
