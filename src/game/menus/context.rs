//! What menus are built from.

use crate::game::host::Host;
use crate::game::lineup::Lineup;
use crate::game::playthrough::Game;
use crate::game::settings::{Look, Settings};
use crate::rules::adventure::{Adventure, Collection, Contest, Move};
use crate::rules::battle::Field;
use crate::rules::cards::Match;
use crate::rules::duel::Duel;

/// All of the program that a menu may look at.
pub struct Context<'a> {
    pub host: &'a dyn Host,
    pub settings: &'a Settings,
    pub look: Look,
    pub draws_ascii: bool,
    pub game: Option<&'a Game>,
    /// The open contest, or one that has just ended.
    pub contest: Option<&'a Contest>,
    /// The move in it that a hint points at.
    pub hinted: Option<&'a Move>,
    /// The arena's contests that have been set up in some way of the player's own.
    pub lineups: &'a [Lineup],
    /// Whether the run was begun from the editor.
    pub is_a_trial: bool,
    pub can_save: bool,
}

impl<'a> Context<'a> {
    pub(super) fn is_in_a_browser(&self) -> bool {
        self.host.web_page().is_some()
    }

    pub(super) fn adventure(&self) -> Option<&'a Adventure> {
        self.game?.adventure()
    }

    pub(super) fn collection(&self) -> Option<&'a Collection> {
        self.adventure()?.company().collection.as_ref()
    }

    pub(super) fn battlefield(&self) -> Option<&'a Field> {
        match self.contest? {
            Contest::Battle(battle) => Some(battle.field()),
            _ => None,
        }
    }

    pub(super) fn duel(&self) -> Option<&'a Duel> {
        match self.contest? {
            Contest::Duel(duel) => Some(duel),
            _ => None,
        }
    }

    pub(super) fn card_table(&self) -> Option<&'a Match> {
        match self.contest? {
            Contest::Cards(table) => Some(table),
            _ => None,
        }
    }
}
