//! Card matches.

use super::stored::{StoredAs, frozen};
use super::values::{Ending, Player};
use crate::rules::Impossible;
use crate::rules::cards as live;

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
        ending: Option<Ending>,
    }

    enum Edition for live::Edition {
        Of2022,
        Lite,
    }

    struct Side for live::Side {
        hero: Hero,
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
