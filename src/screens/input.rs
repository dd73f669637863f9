//! What a screen can be told, in the game's own terms.

use ratatui::layout::Position;

use crate::game::JobResult;
use crate::game::keys::Key;

#[derive(Debug)]
pub enum Input {
    Key(Key),
    Mouse(Mouse, Position),
    Job(JobResult),
    /// The time that `Ui::next_change_in` asked for has passed.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Hover,
    Click,
    WheelUp,
    WheelDown,
}
