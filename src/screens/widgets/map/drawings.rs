//! What is drawn round a letter, on the largest tiles of the classic look.

/// Three rows, each centred on the letter, which is in the second.
pub type Drawing = [&'static str; 3];

pub const NONE: Drawing = [""; 3];
pub const PERSON: Drawing = ["  o  ", r"/   \", r" / \ "];
/// Its last row is left for its price.
pub const BEAST: Drawing = [r"/\___/\", r"\     /", ""];
pub const CHEST: Drawing = [".-----.", "|     |", "'-----'"];
pub const KEY: Drawing = ["", "O-   -m", ""];
pub const DOOR: Drawing = [" .-----. ", " |     | ", " |____o| "];
pub const GATE: Drawing = ["+-+-+-+-+", "| |   | |", "+-+-+-+-+"];
pub const GATEWAY: Drawing = [" .--^--. ", "||     ||", "||     ||"];
pub const LEVER: Drawing = ["   o ", "     ", "====="];
pub const SPIKES: Drawing = ["^ ^ ^ ^", " ^   ^ ", "^ ^ ^ ^"];
