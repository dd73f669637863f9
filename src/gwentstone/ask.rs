//! Answering a script's queries.

use super::answer::{Output, Printed};
use super::official;
use super::script::{Game, NO_SUCH_INDEX, Query, Script, Seat};
use crate::narration::cards::{hero_name, kind_name};
use crate::rules::cards::{Card, Kind, Match, Minion, ROWS, Refusal, Slot};
use crate::rules::player::{Player, Tally};

/// Everything that a query can ask about, at one point of a script.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub script: &'a Script,
    pub game: &'a Game,
    pub table: &'a Match,
    pub tally: Tally,
}

impl<'a> Scene<'a> {
    pub fn find(self, query: Query) -> Result<Output<'a>, Refusal> {
        let table = self.table;
        Ok(match query {
            Query::Deck(player) => Output::Cards(self.cards(&table.side(player).deck)),
            Query::Hand(player) => Output::Cards(self.cards(&table.side(player).hand)),
            Query::EnvironmentInHand(player) => {
                let is_environment = |card: &&Card| matches!(card.kind, Kind::Environment(_));
                let hand = table.side(player).hand.iter();
                Output::Cards(self.cards(hand.filter(is_environment)))
            }
            Query::Hero(player) => Output::Card(self.hero(player)),
            Query::Mana(player) => Output::Number(table.side(player).mana),
            Query::Turn => Output::Player(Seat(table.turn())),
            Query::Table => {
                let rows = table.rows().iter().map(|row| self.minions(row));
                Output::Rows(rows.collect())
            }
            Query::Frozen => {
                let minions = table.rows().iter().flatten();
                Output::Cards(self.minions(minions.filter(|minion| minion.frozen)))
            }
            Query::CardAt(slot) => self.card_at(slot)?,
            Query::Wins(player) => Output::Number(self.tally.wins[player]),
            Query::GamesPlayed => Output::Number(self.tally.games()),
        })
    }

    fn card_at(self, slot: Slot) -> Result<Output<'a>, Refusal> {
        if slot.row >= ROWS {
            return Err(Refusal::NoSuchRow);
        }
        if slot.place == NO_SUCH_INDEX {
            return Err(Refusal::NoSuchMinion);
        }
        Ok(match self.table.minion(slot) {
            Some(minion) => Output::Card(self.card(&minion.card)),
            None => Output::Text(official::NO_CARD),
        })
    }

    fn minions(self, minions: impl IntoIterator<Item = &'a Minion>) -> Vec<Printed<'a>> {
        self.cards(minions.into_iter().map(|minion| &minion.card))
    }

    fn cards(self, cards: impl IntoIterator<Item = &'a Card>) -> Vec<Printed<'a>> {
        cards.into_iter().map(|card| self.card(card)).collect()
    }

    fn card(self, card: &Card) -> Printed<'a> {
        let is_a_minion = matches!(card.kind, Kind::Minion(_));
        Printed {
            mana: card.mana,
            attack_damage: is_a_minion.then_some(card.attack),
            health: is_a_minion.then_some(card.health),
            face: &self.script.faces[card.print],
            name: kind_name(card.kind),
        }
    }

    fn hero(self, player: Player) -> Printed<'a> {
        let hero = self.game.heroes[player];
        Printed {
            mana: hero.mana,
            attack_damage: None,
            health: Some(self.table.side(player).health),
            face: &self.game.hero_faces[player],
            name: hero_name(hero.kind),
        }
    }
}
