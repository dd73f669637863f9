//! The commands of a script, and their arguments.

use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize};

use crate::rules::cards::{Command, Slot};
use crate::rules::player::Player;

#[derive(Clone, Copy, Debug)]
pub enum Query {
    Deck(Player),
    Hand(Player),
    EnvironmentInHand(Player),
    Hero(Player),
    Mana(Player),
    Turn,
    Table,
    Frozen,
    CardAt(Slot),
    Wins(Player),
    GamesPlayed,
}

#[derive(Clone, Copy, Debug)]
pub enum Request {
    Ask(Query),
    Play(Command),
}

#[derive(Debug)]
pub struct Action {
    pub request: Request,
    /// The action's own keys, to be echoed.
    pub keys: Keys,
}

/// A player as a script numbers them: 1 or 2.
#[derive(Clone, Copy, Debug)]
pub struct Seat(pub Player);

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match i64::deserialize(deserializer)? {
            1 => Ok(Self(Player::One)),
            2 => Ok(Self(Player::Two)),
            other => Err(de::Error::custom(format!(
                "a player is 1 or 2, not {other}"
            ))),
        }
    }
}

impl Serialize for Seat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0 as u8 + 1)
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
struct Position {
    x: i64,
    y: i64,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Keys {
    pub command: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    player_idx: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand_idx: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    affected_row: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    card_attacker: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    card_attacked: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<i64>,
}

/// Builds a request from an action's keys, or names the key that it lacks.
type Build = fn(&Keys) -> Result<Request, &'static str>;

pub const COMMANDS: &[(&str, Build)] = &[
    ("getPlayerDeck", |keys| {
        Ok(Request::Ask(Query::Deck(keys.player()?)))
    }),
    ("getCardsInHand", |keys| {
        Ok(Request::Ask(Query::Hand(keys.player()?)))
    }),
    ("getEnvironmentCardsInHand", |keys| {
        Ok(Request::Ask(Query::EnvironmentInHand(keys.player()?)))
    }),
    ("getPlayerHero", |keys| {
        Ok(Request::Ask(Query::Hero(keys.player()?)))
    }),
    ("getPlayerMana", |keys| {
        Ok(Request::Ask(Query::Mana(keys.player()?)))
    }),
    ("getPlayerTurn", |_| Ok(Request::Ask(Query::Turn))),
    ("getCardsOnTable", |_| Ok(Request::Ask(Query::Table))),
    ("getFrozenCardsOnTable", |_| Ok(Request::Ask(Query::Frozen))),
    ("getCardAtPosition", |keys| {
        Ok(Request::Ask(Query::CardAt(slot(Position {
            x: keys.x.ok_or("x")?,
            y: keys.y.ok_or("y")?,
        }))))
    }),
    ("getPlayerOneWins", |_| {
        Ok(Request::Ask(Query::Wins(Player::One)))
    }),
    ("getPlayerTwoWins", |_| {
        Ok(Request::Ask(Query::Wins(Player::Two)))
    }),
    ("getTotalGamesPlayed", |_| {
        Ok(Request::Ask(Query::GamesPlayed))
    }),
    // A common misspelling.
    ("getTotalGamesPlayer", |_| {
        Ok(Request::Ask(Query::GamesPlayed))
    }),
    ("endPlayerTurn", |_| Ok(Request::Play(Command::EndTurn))),
    ("placeCard", |keys| {
        Ok(Request::Play(Command::Place { hand: keys.hand()? }))
    }),
    ("useEnvironmentCard", |keys| {
        Ok(Request::Play(Command::Environment {
            hand: keys.hand()?,
            row: keys.row()?,
        }))
    }),
    ("cardUsesAttack", |keys| {
        Ok(Request::Play(Command::Attack {
            by: keys.attacker()?,
            target: keys.attacked()?,
        }))
    }),
    ("cardUsesAbility", |keys| {
        Ok(Request::Play(Command::Ability {
            by: keys.attacker()?,
            target: keys.attacked()?,
        }))
    }),
    ("useAttackHero", |keys| {
        Ok(Request::Play(Command::AttackHero {
            by: keys.attacker()?,
        }))
    }),
    ("useHeroAbility", |keys| {
        Ok(Request::Play(Command::HeroAbility { row: keys.row()? }))
    }),
];

/// A negative index is as far out of range as one can be, and is refused like any other.
pub fn index(number: i64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

fn slot(Position { x, y }: Position) -> Slot {
    Slot {
        row: index(x),
        place: index(y),
    }
}

impl Keys {
    fn player(&self) -> Result<Player, &'static str> {
        self.player_idx.map(|seat| seat.0).ok_or("playerIdx")
    }

    fn hand(&self) -> Result<usize, &'static str> {
        self.hand_idx.map(index).ok_or("handIdx")
    }

    fn row(&self) -> Result<usize, &'static str> {
        self.affected_row.map(index).ok_or("affectedRow")
    }

    fn attacker(&self) -> Result<Slot, &'static str> {
        self.card_attacker.map(slot).ok_or("cardAttacker")
    }

    fn attacked(&self) -> Result<Slot, &'static str> {
        self.card_attacked.map(slot).ok_or("cardAttacked")
    }
}
