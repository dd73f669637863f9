//! The key bar: what is possible now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::game::App;
use crate::game::keys::{Intent, Key, Keymap};
use crate::screens::paint::theme::{FAINT, HEADING, NOTICE};
use crate::screens::paint::{Canvas, Cut, width};

pub const ARROWS: &str = "←↑↓→";
pub const UP_DOWN: &str = "↑↓";
pub const LEFT_RIGHT: &str = "←→";
pub const MENU: Hint = Hint::of(Intent::Confirm, "menu");
pub const BACK: Hint = Hint::of(Intent::Back, "back");
/// Ends the bar of a screen that takes every key as it is typed, so that help and quit have none.
pub const CANCEL: Hint = Hint::key(Key::Esc, "cancel");
const HELP: Hint = Hint::of(Intent::Help, "help");
const GAP: u16 = 2;

/// The keys to press, and what they do.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Hint {
    keys: Keys,
    action: &'static str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Keys {
    For(Intent),
    ForEither([Intent; 2]),
    Fixed(Key),
    Drawn(&'static str),
}

impl Hint {
    /// Shown with whichever key the player has for `intent`.
    pub const fn of(intent: Intent, action: &'static str) -> Self {
        Self {
            keys: Keys::For(intent),
            action,
        }
    }

    pub const fn of_either(intents: [Intent; 2], action: &'static str) -> Self {
        Self {
            keys: Keys::ForEither(intents),
            action,
        }
    }

    /// For a key that cannot be rebound.
    pub const fn key(key: Key, action: &'static str) -> Self {
        Self {
            keys: Keys::Fixed(key),
            action,
        }
    }

    /// For several such keys: arrows, and names with spaces between them.
    pub const fn drawn(keys: &'static str, action: &'static str) -> Self {
        Self {
            keys: Keys::Drawn(keys),
            action,
        }
    }

    /// A mouse has no other way to the menu, or back.
    fn is_essential(self) -> bool {
        matches!(self.keys, Keys::For(Intent::Back) | Keys::Fixed(Key::Esc))
            || self == MENU
            || matches!(self.keys, Keys::For(Intent::Help | Intent::Quit))
    }

    fn spelt_with(self, keymap: &Keymap) -> Spelt {
        let named = |key: Key| (key.to_string(), Some(key));
        let bound = |intent| keymap.keys(intent).first().copied().map(named);
        let mut names = Vec::new();
        let mut add = |word: Vec<Name>| {
            if !names.is_empty() {
                names.push((" ".into(), None));
            }
            names.extend(word);
        };
        match self.keys {
            Keys::For(intent) => add(Vec::from_iter(bound(intent))),
            Keys::ForEither(intents) => {
                for name in intents.into_iter().filter_map(bound) {
                    add(vec![name]);
                }
            }
            Keys::Fixed(key) => add(vec![named(key)]),
            Keys::Drawn(keys) => {
                for word in keys.split(' ') {
                    add(names_in(word));
                }
            }
        }
        Spelt { hint: self, names }
    }
}

/// What is written for a key, and the key, if a click can press it.
type Name = (String, Option<Key>);

fn names_in(word: &str) -> Vec<Name> {
    let keys = [Key::Left, Key::Up, Key::Down, Key::Right];
    let arrow = |drawn: char| {
        let (_, key) = ARROWS.chars().zip(keys).find(|&(one, _)| one == drawn)?;
        Some((drawn.to_string(), Some(key)))
    };
    let arrows: Option<Vec<Name>> = word.chars().map(arrow).collect();
    arrows.unwrap_or_else(|| vec![(word.to_owned(), Key::parse(word))])
}

/// A hint with the names of its keys.
struct Spelt {
    hint: Hint,
    names: Vec<Name>,
}

impl Spelt {
    /// With the gap after it.
    fn columns(&self) -> u16 {
        let names: u16 = self.names.iter().map(|(name, _)| width(name)).sum();
        names + 1 + width(self.hint.action) + GAP
    }

    /// A click on its words presses the last key, unless that is one direction of four. Gives what is left of the row.
    fn draw(&self, frame: &mut Buffer, mut row: Rect, buttons: &mut Buttons) -> Rect {
        for (name, key) in &self.names {
            buttons.add(row.first_columns(width(name)), *key);
            row = frame.put(row, name, HEADING);
        }
        if let Some(&(_, key)) = self.names.last()
            && self.hint.keys != Keys::Drawn(ARROWS)
        {
            buttons.add(row.first_columns(1 + width(self.hint.action)), key);
        }
        frame
            .put(row.skip_left(1), self.hint.action, FAINT)
            .skip_left(GAP)
    }
}

/// Where each key is named, so that a click can press it.
#[derive(Default)]
pub struct Buttons(pub Vec<(Rect, Key)>);

impl Buttons {
    pub fn key_at(&self, cell: Position) -> Option<Key> {
        let &(_, key) = self.0.iter().find(|(area, _)| area.contains(cell))?;
        Some(key)
    }

    fn add(&mut self, area: Rect, key: Option<Key>) {
        self.0.extend(key.map(|key| (area, key)));
    }
}

/// A `remark` comes first, and help and quit come last.
pub fn draw(
    frame: &mut Buffer,
    area: Rect,
    app: &App,
    remark: Option<&str>,
    hints: &[Hint],
) -> Buttons {
    let mut rest = area.skip_left(1);
    if let Some(remark) = remark {
        rest = frame.put(rest, remark, NOTICE).skip_left(GAP);
    }
    let mut hints = hints.to_vec();
    if !hints.contains(&CANCEL) {
        hints.push(HELP);
        hints.extend(way_out(app).map(|does| Hint::of(Intent::Quit, does)));
    }
    draw_hints(frame, rest, &app.settings.keys, &hints)
}

/// Where the key that quits leads. A page cannot quit.
fn way_out(app: &App) -> Option<&'static str> {
    if app.is_a_trial() {
        Some("edit")
    } else if app.is_in_a_browser() {
        app.game().map(|_| "title")
    } else {
        Some("quit")
    }
}

/// Those that are not essential are dropped from the end, if they do not fit.
pub fn draw_hints(frame: &mut Buffer, mut row: Rect, keymap: &Keymap, hints: &[Hint]) -> Buttons {
    let mut spelt: Vec<Spelt> = hints.iter().map(|hint| hint.spelt_with(keymap)).collect();
    spelt.retain(|one| !one.names.is_empty());
    // The last needs only half of its gap.
    while spelt.iter().map(Spelt::columns).sum::<u16>() > row.width + 1
        && let Some(last) = spelt.iter().rposition(|one| !one.hint.is_essential())
    {
        spelt.remove(last);
    }
    let mut buttons = Buttons::default();
    for one in spelt {
        row = one.draw(frame, row, &mut buttons);
    }
    buttons
}
