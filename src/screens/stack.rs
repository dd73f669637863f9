//! The open screens, from the bottom up.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::paint::TerminalCaps;
use super::screen::{Presence, Reply, Screen, View};
use crate::game::App;

/// Where in the stack a screen goes, from the bottom up. Within a tier, the latest is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tier {
    /// The title, the map or a contest. There is always one.
    Play,
    /// The app's open menu, where that is a box of its own.
    Menu,
    /// What the player has opened, or is being shown.
    Opened,
    /// What nothing may cover.
    Warning,
}

struct Entry {
    tier: Tier,
    screen: Box<dyn Screen>,
}

/// The open screens. Input goes to the top one first.
#[derive(Default)]
pub struct Stack {
    entries: Vec<Entry>,
}

impl Stack {
    pub fn push(&mut self, tier: Tier, screen: Box<dyn Screen>) {
        let place = self.entries.partition_point(|entry| entry.tier <= tier);
        self.entries.insert(place, Entry { tier, screen });
    }

    pub fn height(&self) -> usize {
        self.entries.len()
    }

    pub fn has(&self, tier: Tier) -> bool {
        self.entries.iter().any(|entry| entry.tier == tier)
    }

    pub fn clear(&mut self, tier: Tier) {
        self.entries.retain(|entry| entry.tier != tier);
    }

    pub fn top(&mut self) -> &mut dyn Screen {
        let top = self.entries.last_mut();
        &mut *top.expect("a screen of play is always open").screen
    }

    /// Asks each screen from the top until one answers, and closes those that ask for it.
    pub fn offer(&mut self, mut ask: impl FnMut(&mut dyn Screen) -> Reply) -> Reply {
        for place in (0..self.entries.len()).rev() {
            let reply = ask(&mut *self.entries[place].screen);
            if matches!(
                reply,
                Reply::Close | Reply::CloseAndAct(_) | Reply::CloseAndPass
            ) {
                self.entries.remove(place);
            }
            if !matches!(reply, Reply::Pass | Reply::CloseAndPass) {
                return reply;
            }
        }
        Reply::Unused
    }

    /// Lets every screen take in what has changed, and drops those that are over.
    pub fn follow(&mut self, app: &mut App) {
        self.entries
            .retain_mut(|entry| entry.screen.follow(app) == Presence::Stays);
    }

    pub fn skip_motion(&mut self) {
        for entry in &mut self.entries {
            entry.screen.skip_motion();
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.entries
            .iter()
            .filter_map(|entry| entry.screen.deadline())
            .min()
    }

    /// Draws the highest screen that is not an overlay, and the overlays on it.
    pub fn draw(&mut self, frame: &mut Buffer, mut area: Rect, app: &App, caps: TerminalCaps) {
        let lowest = self
            .entries
            .iter()
            .rposition(|entry| !entry.screen.is_overlay());
        let menu_waits = self
            .entries
            .iter()
            .any(|entry| entry.screen.holds_back_the_menu(app));
        for place in lowest.unwrap_or(0)..self.entries.len() {
            if menu_waits && self.entries[place].tier == Tier::Menu {
                continue;
            }
            let mut above = self.entries[place + 1..].iter_mut().rev();
            let focus = above.find_map(|entry| entry.screen.focus(app));
            area = self.entries[place]
                .screen
                .draw(frame, area, View { app, caps, focus });
        }
    }
}
