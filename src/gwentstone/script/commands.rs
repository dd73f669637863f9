//! The commands that a script can give.

use super::Request::{self, Ask, Play};
use super::action::MissingKey;
use super::{Keys, Query};
use crate::rules::cards::Command;
use crate::rules::player::Player;

type Build = fn(&Keys) -> Result<Request, MissingKey>;

/// Each with how to build its request from an action's keys.
#[rustfmt::skip]
pub const COMMANDS: &[(&str, Build)] = &[
    ("getPlayerDeck", |keys| Ok(Ask(Query::Deck(keys.player()?)))),
    ("getCardsInHand", |keys| Ok(Ask(Query::Hand(keys.player()?)))),
    ("getEnvironmentCardsInHand", |keys| Ok(Ask(Query::EnvironmentInHand(keys.player()?)))),
    ("getPlayerHero", |keys| Ok(Ask(Query::Hero(keys.player()?)))),
    ("getPlayerMana", |keys| Ok(Ask(Query::Mana(keys.player()?)))),
    ("getPlayerTurn", |_| Ok(Ask(Query::Turn))),
    ("getCardsOnTable", |_| Ok(Ask(Query::Table))),
    ("getFrozenCardsOnTable", |_| Ok(Ask(Query::Frozen))),
    ("getCardAtPosition", |keys| Ok(Ask(Query::CardAt(keys.position()?)))),
    ("getPlayerOneWins", |_| Ok(Ask(Query::Wins(Player::One)))),
    ("getPlayerTwoWins", |_| Ok(Ask(Query::Wins(Player::Two)))),
    ("getTotalGamesPlayed", |_| Ok(Ask(Query::GamesPlayed))),
    // A common misspelling.
    ("getTotalGamesPlayer", |_| Ok(Ask(Query::GamesPlayed))),
    ("endPlayerTurn", |_| Ok(Play(Command::EndTurn))),
    ("placeCard", |keys| Ok(Play(Command::Place { hand: keys.hand()? }))),
    ("useEnvironmentCard", |keys| {
        Ok(Play(Command::Environment { hand: keys.hand()?, row: keys.row()? }))
    }),
    ("cardUsesAttack", |keys| {
        Ok(Play(Command::Attack { by: keys.attacker()?, target: keys.attacked()? }))
    }),
    ("cardUsesAbility", |keys| {
        Ok(Play(Command::Ability { by: keys.attacker()?, target: keys.attacked()? }))
    }),
    ("useAttackHero", |keys| Ok(Play(Command::AttackHero { by: keys.attacker()? }))),
    ("useHeroAbility", |keys| Ok(Play(Command::HeroAbility { row: keys.row()? }))),
];
