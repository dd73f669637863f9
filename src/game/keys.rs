//! The one table of keys. Input, the hint bar, help and the manual all read it, and settings rebind it.

use std::collections::BTreeMap;
use std::fmt;

use crate::content::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Intent {
    Up,
    Down,
    Left,
    Right,
    Cast,
    Rest,
    Swap,
    Undo,
    Rewind,
    Redo,
    Look,
    Travel,
    Explore,
    Hint,
    Party,
    Bestiary,
    ZoomIn,
    ZoomOut,
    Prices,
    Commit,
    Log,
    ScrollUp,
    ScrollDown,
    Confirm,
    Back,
    Help,
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    /// A small letter, with Ctrl. Only the editor has a use for these.
    Control(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
}

pub struct Binding {
    pub intent: Intent,
    /// What `settings.toml` calls it.
    pub name: &'static str,
    keys: &'static [Key],
    pub help: &'static str,
}

const fn bind(
    intent: Intent,
    name: &'static str,
    keys: &'static [Key],
    help: &'static str,
) -> Binding {
    Binding {
        intent,
        name,
        keys,
        help,
    }
}

use Key::Char;
pub const BINDINGS: &[Binding] = &[
    bind(
        Intent::Up,
        "up",
        &[Key::Up, Char('k'), Char('w')],
        "Move up",
    ),
    bind(
        Intent::Down,
        "down",
        &[Key::Down, Char('j'), Char('s')],
        "Move down",
    ),
    bind(
        Intent::Left,
        "left",
        &[Key::Left, Char('h'), Char('a')],
        "Move left",
    ),
    bind(
        Intent::Right,
        "right",
        &[Key::Right, Char('l'), Char('d')],
        "Move right",
    ),
    bind(
        Intent::Cast,
        "cast",
        &[Char('c')],
        "Cast along a straight line",
    ),
    bind(
        Intent::Rest,
        "rest",
        &[Char('r')],
        "Rest until mana is full",
    ),
    bind(
        Intent::Swap,
        "swap",
        &[Char('g')],
        "Swap your spell for the one underfoot, or shop",
    ),
    bind(
        Intent::Undo,
        "undo",
        &[Char('u'), Key::Backspace],
        "Undo, even through death",
    ),
    bind(
        Intent::Rewind,
        "rewind",
        &[Char('z')],
        "Undo the last fight, door or purchase; leave an encounter",
    ),
    bind(Intent::Redo, "redo", &[Char('U')], "Redo"),
    bind(
        Intent::Look,
        "look",
        &[Char('x')],
        "Look at any tile, or inspect a card",
    ),
    bind(
        Intent::Travel,
        "travel",
        &[Key::Tab],
        "Pick a place; Enter then travels there",
    ),
    bind(
        Intent::Explore,
        "explore",
        &[Char('e')],
        "Walk to the nearest unseen place",
    ),
    bind(
        Intent::Hint,
        "hint",
        &[Char('n')],
        "Hint: can this be won, and what next?",
    ),
    bind(Intent::Party, "party", &[Char('p')], "Party and pack"),
    bind(
        Intent::Bestiary,
        "bestiary",
        &[Char('b')],
        "Bestiary: this floor's enemies",
    ),
    bind(
        Intent::ZoomIn,
        "zoom_in",
        &[Char('+'), Char('=')],
        "Zoom in",
    ),
    bind(Intent::ZoomOut, "zoom_out", &[Char('-')], "Zoom out"),
    bind(
        Intent::Prices,
        "prices",
        &[Char('$')],
        "Flip enemies to their prices, and back",
    ),
    bind(
        Intent::Commit,
        "commit",
        &[Char('f')],
        "Fight out a duel's round, or end a turn at cards",
    ),
    bind(Intent::Log, "log", &[Char('m')], "Open the whole log"),
    bind(Intent::ScrollUp, "scroll_up", &[Key::PageUp], "Scroll back"),
    bind(
        Intent::ScrollDown,
        "scroll_down",
        &[Key::PageDown],
        "Scroll forward",
    ),
    bind(
        Intent::Confirm,
        "confirm",
        &[Key::Enter],
        "Open the menu, or choose",
    ),
    bind(
        Intent::Back,
        "back",
        &[Key::Esc],
        "Open the menu, or go back",
    ),
    bind(Intent::Help, "help", &[Char('?')], "Keys and rules"),
    bind(Intent::Quit, "quit", &[Char('q')], "Save and quit at once"),
];

const NAMED_KEYS: &[(&str, Key)] = &[
    ("Up", Key::Up),
    ("Down", Key::Down),
    ("Left", Key::Left),
    ("Right", Key::Right),
    ("Enter", Key::Enter),
    ("Esc", Key::Esc),
    ("Tab", Key::Tab),
    ("Space", Char(' ')),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
];

impl Key {
    /// One character, `F1` to `F12`, or a key's name in any letter case.
    pub fn parse(name: &str) -> Option<Self> {
        let function = || {
            name.strip_prefix(['f', 'F'])?
                .parse()
                .ok()
                .filter(|number| (1..=12).contains(number))
        };
        let named = NAMED_KEYS
            .iter()
            .find(|(known, _)| fold(known) == fold(name))
            .map(|&(_, key)| key);
        name.parse()
            .ok()
            .filter(|typed: &char| !typed.is_control())
            .map(Char)
            .or(named)
            .or_else(|| function().map(Self::Function))
    }

    pub fn names() -> impl Iterator<Item = &'static str> + Clone {
        NAMED_KEYS.iter().map(|&(name, _)| name)
    }

    /// The small letter of a capital. `None` for any other key.
    pub fn in_lower_case(self) -> Option<Self> {
        match self {
            Char(capital) if capital.is_uppercase() => capital.to_lowercase().next().map(Char),
            _ => None,
        }
    }

    /// Arrows, Enter and Esc reach everything, so no setting can take them away.
    pub fn is_fixed(self) -> bool {
        matches!(
            self,
            Self::Up | Self::Down | Self::Left | Self::Right | Self::Enter | Self::Esc
        )
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (NAMED_KEYS.iter().find(|(_, key)| key == self), self) {
            (Some((name, _)), _) => f.write_str(name),
            (None, Char(typed)) => write!(f, "{typed}"),
            (None, Self::Control(letter)) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            (None, Self::Function(number)) => write!(f, "F{number}"),
            (None, _) => unreachable!("every other key has a name"),
        }
    }
}

impl Intent {
    pub fn binding(self) -> &'static Binding {
        BINDINGS
            .iter()
            .find(|binding| binding.intent == self)
            .expect("every intent is in the table")
    }

    /// Whether it only changes what a screen shows.
    pub fn needs_a_screen(self) -> bool {
        matches!(
            self,
            Self::ScrollUp | Self::ScrollDown | Self::ZoomIn | Self::ZoomOut | Self::Prices
        )
    }

    /// Whether this is what `key` does before any rebinding.
    pub fn has_by_default(self, key: Key) -> bool {
        self.binding().keys.contains(&key)
    }
}

/// The table, with the player's own bindings over it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Keymap {
    pub rebound: BTreeMap<Intent, Vec<Key>>,
}

impl Keymap {
    /// A rebound intent loses its usual keys, and a key that the player has bound loses its usual meaning.
    pub fn keys(&self, intent: Intent) -> Vec<Key> {
        let own = self.rebound.get(&intent);
        let is_taken = |key: &Key| self.rebound.values().flatten().any(|taken| taken == key);
        let usual = intent
            .binding()
            .keys
            .iter()
            .filter(|key| key.is_fixed() || (own.is_none() && !is_taken(key)));
        usual
            .chain(own.into_iter().flatten().filter(|key| !key.is_fixed()))
            .copied()
            .collect()
    }

    pub fn intent(&self, key: Key) -> Option<Intent> {
        BINDINGS
            .iter()
            .map(|binding| binding.intent)
            .find(|&intent| self.keys(intent).contains(&key))
    }

    pub fn first_name(&self, intent: Intent) -> String {
        self.keys(intent)
            .first()
            .map(Key::to_string)
            .unwrap_or_default()
    }

    pub fn all_names(&self, intent: Intent) -> String {
        self.keys(intent)
            .iter()
            .map(Key::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_key_has_two_meanings_and_every_name_parses_back() {
        for binding in BINDINGS {
            for &key in binding.keys {
                assert_eq!(Keymap::default().intent(key), Some(binding.intent));
                assert_eq!(Key::parse(&key.to_string()), Some(key));
            }
        }
    }

    #[test]
    fn the_manual_lists_the_keys_as_they_are() {
        let row = |binding: &Binding| {
            let keys: Vec<String> = binding.keys.iter().map(|key| format!("`{key}`")).collect();
            format!(
                "| {} | {} | `{}` |\n",
                keys.join(" "),
                binding.help,
                binding.name
            )
        };
        let table = format!(
            "| Keys | What they do | Name in `settings.toml` |\n|---|---|---|\n{}\n",
            BINDINGS.iter().map(row).collect::<String>()
        );
        let manual = include_str!("../../docs/playing.md").replace("\r\n", "\n");
        assert!(
            manual.contains(&table),
            "docs/playing.md is stale; its table of keys should be:\n\n{table}"
        );
    }
}
