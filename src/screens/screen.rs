//! What every screen does, and what it can ask for.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::held_key::Protection;
use super::input::{Mouse, Press};
use super::paint::TerminalCaps;
use super::widgets::key_bar::Hint;
use crate::game::menus::Focus;
use crate::game::{Act, App};

/// One layer of what the player sees. It keeps only its own cursors and scrolling; the game is in the [`App`].
pub trait Screen {
    /// Gives the area that a screen over this one should keep to.
    fn draw(&mut self, frame: &mut Buffer, area: Rect, view: View) -> Rect;

    /// As `draw`, on the last frame, when only the keys that move have been pressed since. Gives all that it drew on.
    ///
    /// With `None`, the frame is cleared and drawn afresh.
    fn retouch(&mut self, _frame: &mut Buffer, _area: Rect, _view: View) -> Option<Vec<Rect>> {
        None
    }

    /// What the key bar offers while this screen is on top. With nothing, there is no bar.
    fn key_bar(&self, app: &App) -> Vec<Hint>;

    fn press(&mut self, press: Press, app: &App) -> Reply;

    fn point(&mut self, _mouse: Mouse, _cell: Position, _app: &App) -> Reply {
        Reply::Done
    }

    /// Pasted text is never played as keys. It is only ever looked at for a code.
    fn paste(&mut self, text: &str, _app: &App) -> Reply {
        Reply::Act(Act::Paste(text.to_owned()))
    }

    /// Called after every input, to take in what has changed and the time that has passed.
    fn follow(&mut self, _app: &mut App) -> Presence {
        Presence::Stays
    }

    /// When `follow` should next be called, by the app's clock, even if nothing happens.
    fn deadline(&self) -> Option<Duration> {
        None
    }

    /// Called once the player can see this screen on top.
    fn after_drawing(&mut self, _app: &App) {}

    /// Whether it is acting out what led to the open menu, whose box then waits.
    fn holds_back_the_menu(&self, _app: &App) -> bool {
        false
    }

    /// Called at every key and click, whichever screen they are for.
    fn skip_motion(&mut self) {}

    /// Whether the screens under this one are drawn too.
    fn is_overlay(&self) -> bool {
        false
    }

    /// What the screen under this one should point out.
    fn focus(&mut self, _app: &App) -> Option<Focus> {
        None
    }

    /// How it is kept from this key, if the same key has just brought it up.
    fn protection(&self, _press: Press, _app: &App) -> Protection {
        Protection::Usual
    }

    /// Whether it takes every key just as it was typed, even the one that quits.
    fn takes_any_key(&self) -> bool {
        false
    }
}

/// What a screen draws from.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub app: &'a App,
    pub caps: TerminalCaps,
    /// What a screen over this one is pointing at.
    pub focus: Option<Focus>,
}

/// A screen's answer to a key or to the mouse.
pub enum Reply {
    /// It is dealt with.
    Done,
    /// The key means nothing here.
    Unused,
    /// It is for the screen underneath.
    Pass,
    Act(Act),
    /// Take the open menu's choice at this index.
    Choose(usize),
    Open(Box<dyn Screen>),
    Close,
    CloseAndAct(Act),
    CloseAndPass,
    Quit,
}

/// Whether a screen still has a place on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Stays,
    Leaves,
}

impl Presence {
    pub fn stays_if(is_wanted: bool) -> Self {
        if is_wanted { Self::Stays } else { Self::Leaves }
    }
}
