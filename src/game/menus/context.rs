//! What menus are built from.

use crate::game::host::Host;
use crate::game::playthrough::Game;
use crate::game::settings::Settings;
use crate::rules::adventure::Contest;

/// All of the program that a menu may look at.
pub struct Context<'a> {
    pub host: &'a dyn Host,
    pub settings: &'a Settings,
    pub draws_ascii: bool,
    pub game: Option<&'a Game>,
    /// The open contest, or one that has just ended.
    pub contest: Option<&'a Contest>,
    pub can_save: bool,
}
