//! A card table, which has either a deck or a riddle.

use serde::{Deserialize, Serialize};

use crate::formats::v1::Points;
use crate::formats::v1::added::{MatchTerms, Unusual};
use crate::formats::v1::cards::{Card, Deck, Riddle};
use crate::formats::v1::stored::StoredAs;
use crate::rules::Impossible;
use crate::rules::adventure::{self, TableGame};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deck: Option<Deck>,
    #[serde(default, skip_serializing_if = "Unusual::is_usual")]
    terms: Unusual<MatchTerms>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    riddle: Option<Riddle>,
    stake: Points,
    prize: Option<Card>,
}

impl StoredAs<Table> for adventure::Table {
    fn store(&self) -> Table {
        let (deck, terms, riddle) = match &self.game {
            TableGame::Match { deck, terms } => (Some(deck.store()), terms.store(), None),
            TableGame::Riddle(riddle) => (None, Unusual::default(), Some(riddle.store())),
        };
        Table {
            deck,
            terms,
            riddle,
            stake: self.stake.store(),
            prize: self.prize.store(),
        }
    }

    fn restore(frozen: &Table) -> Result<Self, Impossible> {
        let game = match (&frozen.deck, &frozen.riddle) {
            (Some(deck), None) => TableGame::Match {
                deck: StoredAs::restore(deck)?,
                terms: StoredAs::restore(&frozen.terms)?,
            },
            (None, Some(riddle)) => TableGame::Riddle(StoredAs::restore(riddle)?),
            _ => return Err(Impossible::Reference),
        };
        Ok(Self {
            game,
            stake: StoredAs::restore(&frozen.stake)?,
            prize: StoredAs::restore(&frozen.prize)?,
        })
    }
}
