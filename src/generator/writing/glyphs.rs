//! The glyph of everything on a generated floor but its enemies. Each means the same on every floor.

use crate::content::floors::{Boon, Mark};
use crate::generator::brief::Visitor;
use crate::rules::crawl::{Colour, Direction};

pub const SPRING: char = 'F';
pub const FOUNTAIN: char = 'N';

/// Its glyph, and its `kind` in a level file.
pub fn of_boon(boon: Boon) -> (char, &'static str) {
    match boon {
        Boon::Whetstone => ('W', "whetstone"),
        Boon::Plating => ('L', "plating"),
        Boon::Tome => ('M', "tome"),
        Boon::Charm => ('O', "charm"),
        Boon::Heart => ('V', "heart"),
        Boon::Potion => ('P', "health"),
    }
}

pub fn of_visitor(visitor: Visitor) -> char {
    match visitor {
        Visitor::Ally => 'A',
        Visitor::Band => 'B',
        Visitor::Rival => 'R',
        Visitor::Table => 'C',
    }
}

/// Bare floor for a mark that only says where something goes.
///
/// Digits look like prices, so they go only to keys, doors, gates and slopes, which are drawn by their kind.
pub fn of_mark(mark: Mark) -> char {
    match mark {
        Mark::Floor | Mark::Aisle | Mark::Landing | Mark::Treasure | Mark::Enemy | Mark::Cast => {
            '.'
        }
        Mark::Start => 'S',
        Mark::Gateway => 'G',
        Mark::Gold => '%',
        Mark::Shop => '$',
        Mark::Key(Colour::Red) => '1',
        Mark::Key(Colour::Blue) => '3',
        Mark::Key(_) => 'K',
        Mark::Door(Colour::Red) => '7',
        Mark::Door(Colour::Blue) => '9',
        Mark::Door(_) => 'D',
        Mark::Lever => '/',
        Mark::Gate { open: false } => '|',
        Mark::Gate { open: true } => '0',
        Mark::GuardedGate => '5',
        Mark::Water => '~',
        Mark::Spikes => '^',
        // As on a numeric keypad.
        Mark::Slope(Direction::Up) => '8',
        Mark::Slope(Direction::Down) => '2',
        Mark::Slope(Direction::Left) => '4',
        Mark::Slope(Direction::Right) => '6',
    }
}
