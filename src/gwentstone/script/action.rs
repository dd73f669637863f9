//! The actions of a script, and their arguments.

use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize};

use crate::rules::cards::{Command, Slot};
use crate::rules::player::Player;

/// What a negative index becomes: as far out of range as one can be, and refused like any other.
pub const NO_SUCH_INDEX: usize = usize::MAX;

/// The name of a key that an action needs and does not have.
pub type MissingKey = &'static str;

/// A question about the game, which changes nothing.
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

/// What an action wants done.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    Ask(Query),
    Play(Command),
}

/// One entry of a game's `actions`.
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
        serializer.serialize_u8(match self {
            Self(Player::One) => 1,
            Self(Player::Two) => 2,
        })
    }
}

/// `x` is the row, and `y` the place in it.
#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
struct Position {
    x: i64,
    y: i64,
}

/// An action as the script spelt it.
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

pub fn index(number: i64) -> usize {
    usize::try_from(number).unwrap_or(NO_SUCH_INDEX)
}

fn slot(Position { x, y }: Position) -> Slot {
    Slot {
        row: index(x),
        place: index(y),
    }
}

impl Keys {
    pub fn player(&self) -> Result<Player, MissingKey> {
        let Seat(player) = self.player_idx.ok_or("playerIdx")?;
        Ok(player)
    }

    pub fn hand(&self) -> Result<usize, MissingKey> {
        self.hand_idx.map(index).ok_or("handIdx")
    }

    pub fn row(&self) -> Result<usize, MissingKey> {
        self.affected_row.map(index).ok_or("affectedRow")
    }

    pub fn position(&self) -> Result<Slot, MissingKey> {
        let x = self.x.ok_or("x")?;
        let y = self.y.ok_or("y")?;
        Ok(slot(Position { x, y }))
    }

    pub fn attacker(&self) -> Result<Slot, MissingKey> {
        self.card_attacker.map(slot).ok_or("cardAttacker")
    }

    pub fn attacked(&self) -> Result<Slot, MissingKey> {
        self.card_attacked.map(slot).ok_or("cardAttacked")
    }
}
