//! All that one frame of a contest is drawn from.

use super::motion::Motion;
use crate::content::art::{Gallery, Theme};
use crate::game::Game;
use crate::game::menus::{Choice, Focus, Menu, Preview};
use crate::narration::{Ink, Line};
use crate::rules::adventure::Contest;
use crate::rules::player::Player;
use crate::screens::paint::TerminalCaps;

/// A contest as one player sees it.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    pub game: &'a Game,
    pub contest: &'a Contest,
    /// Whose hand or plan may be shown.
    pub viewer: Option<Player>,
    pub caps: TerminalCaps,
    pub pick: Option<Pick<'a>>,
    /// The move that is being made on `contest`.
    pub motion: Option<Motion<'a>>,
}

/// What the player is choosing from, and where he has got to.
#[derive(Clone, Copy)]
pub struct Pick<'a> {
    pub menu: &'a Menu,
    pub selected: usize,
}

impl Pick<'_> {
    /// The selected choice, for where there is no list to read its label in.
    pub fn in_full(self) -> Line {
        let Some(choice) = self.menu.choices.get(self.selected) else {
            return Line::default();
        };
        let mut line = Ink::Thing.on(&choice.label);
        if !choice.note.is_empty() {
            line += Ink::Aside.on(format!(" ({})", choice.note));
        }
        if let Some(why) = &choice.barred {
            line += Ink::Harm.on(format!("  {why}"));
        }
        line + "  " + choice.detail.as_str()
    }
}

impl<'a> Scene<'a> {
    /// With nothing picked, and nothing moving.
    pub fn still(
        game: &'a Game,
        contest: &'a Contest,
        viewer: Option<Player>,
        caps: TerminalCaps,
    ) -> Self {
        Self {
            game,
            contest,
            viewer,
            caps,
            pick: None,
            motion: None,
        }
    }

    pub(super) fn choice(&self) -> Option<&'a Choice> {
        let Pick { menu, selected } = self.pick?;
        menu.choices.get(selected)
    }

    pub(super) fn focus(&self) -> Option<Focus> {
        self.choice()?.focus
    }

    /// That of the selected choice, if it can be taken.
    pub(super) fn preview(&self) -> Option<&'a Preview> {
        let choice = self.choice().filter(|choice| choice.barred.is_none())?;
        choice.preview.as_ref()
    }

    /// The contest as the move leaves it, once the move has landed.
    pub(super) fn outcome(&self) -> Option<&'a Contest> {
        let motion = self.motion.filter(|motion| motion.has_landed())?;
        Some(motion.after)
    }

    pub(super) fn gallery(&self) -> Gallery<'a> {
        self.game.levels().gallery()
    }

    pub(super) fn theme(&self) -> &'a Theme {
        match self.game.adventure() {
            Some(adventure) => self.gallery().theme(adventure.level()),
            None => self.gallery().art().theme(None),
        }
    }
}
