//! Reading and changing a draft's map.

use std::mem;
use std::sync::Arc;

use super::floor::Floor;
use super::sheet::Sheet;
use super::{Draft, Refusal};
use crate::content::map::{can_be_defined, is_a_mark, is_built_in};
use crate::content::text::check_name_length;
use crate::content::{MOST_TILES_A_SIDE, clean};
use crate::rules::crawl::{Direction, Pos};
use crate::rules::limits::{MOST_FLOORS, MOST_TILES};

impl Draft {
    /// At least 1: a file with no map shows a blank floor, which its first edit writes.
    pub fn floor_count(&self) -> usize {
        self.sheet().floors.len()
    }

    /// Its width and height, which are 0 if there is no such floor.
    pub fn size(&self, floor: usize) -> (u16, u16) {
        let floor = self.sheet().floors.get(floor);
        floor.map_or((0, 0), |floor| {
            (floor.width as u16, floor.rows.len() as u16)
        })
    }

    pub fn floor_name(&self, floor: usize) -> Option<String> {
        let name = self.sheet().floors.get(floor)?.name();
        (!name.is_empty()).then(|| clean(name))
    }

    /// `None` off the floor. What means nothing is given as it was typed, and may be any character.
    pub fn glyph_at(&self, pos: Pos) -> Option<char> {
        let sheet = self.sheet();
        typed_at(sheet, pos).map(|typed| sheet.shown(typed))
    }

    /// Whether it is built in, or the level defines it.
    pub fn is_known(&self, glyph: char) -> bool {
        is_built_in(glyph) || is_a_mark(glyph) || self.sheet().definitions.own.contains(glyph)
    }

    /// Places off their floor are skipped. A glyph need not be defined yet.
    pub fn paint(&mut self, tiles: impl IntoIterator<Item = (Pos, char)>) -> Result<(), Refusal> {
        self.edit_floors(|sheet| {
            for (pos, glyph) in tiles {
                check_glyph(glyph)?;
                if typed_at(sheet, pos).is_some_and(|typed| sheet.shown(typed) != glyph) {
                    let typed = sheet.spelling_of(glyph);
                    let floor = Arc::make_mut(&mut sheet.floors[usize::from(pos.floor)]);
                    floor.put(pos.row.into(), pos.column.into(), typed);
                }
            }
            Ok(())
        })
    }

    /// Adds rows or columns of `fill` at `edge`, or takes them away if `by` is negative.
    pub fn resize(
        &mut self,
        floor: usize,
        edge: Direction,
        by: i32,
        fill: char,
    ) -> Result<(), Refusal> {
        check_glyph(fill)?;
        let old = self.sheet().floors.get(floor).ok_or(Refusal::NoSuchPlace)?;
        let (length, across) = match edge {
            Direction::Up | Direction::Down => (old.rows.len(), old.width),
            Direction::Left | Direction::Right => (old.width, old.rows.len()),
        };
        let count = by.unsigned_abs() as usize;
        if by > 0 {
            self.check_room(length + count, across, old.area())?;
        } else if count >= length {
            return Err(Refusal::Size);
        }
        self.edit_floors(|sheet| {
            if by > 0 {
                let typed = sheet.spelling_of(fill);
                Arc::make_mut(&mut sheet.floors[floor]).grow(edge, count, typed);
            } else if by < 0 {
                Arc::make_mut(&mut sheet.floors[floor]).shrink(edge, count);
            }
            Ok(())
        })
    }

    /// A walled room, which becomes floor `at`.
    pub fn add_floor(&mut self, at: usize, width: u16, height: u16) -> Result<(), Refusal> {
        self.check_room(width.into(), height.into(), 0)?;
        self.edit_floors(|sheet| {
            let floors = &mut sheet.floors;
            if floors.len() >= MOST_FLOORS {
                return Err(Refusal::FloorCount);
            }
            let last = &floors[floors.len() - 1];
            let mut room = Floor::room(width.into(), height.into(), Arc::clone(&last.style));
            if floors.len() > 1 && last.lead.trim().is_empty() {
                room.lead = Arc::clone(&last.lead);
            }
            floors.push(Arc::new(room));
            let new = floors.len() - 1;
            move_floor(floors, new, at)
        })
    }

    /// The notes above its heading stay.
    pub fn remove_floor(&mut self, floor: usize) -> Result<(), Refusal> {
        self.edit_floors(|sheet| {
            if floor >= sheet.floors.len() {
                return Err(Refusal::NoSuchPlace);
            } else if sheet.floors.len() == 1 {
                return Err(Refusal::FloorCount);
            }
            let lead = Arc::clone(&sheet.floors.remove(floor).lead);
            match sheet.floors.get_mut(floor).map(Arc::make_mut) {
                Some(next) if next.lead.trim().is_empty() => next.lead = lead,
                Some(next) => next.lead = [&*lead, &*next.lead].concat().into(),
                None if lead.trim().is_empty() => {}
                None => sheet.notes = [&*lead, &*sheet.notes].concat().into(),
            }
            Ok(())
        })
    }

    /// An empty `name` takes its name away.
    pub fn rename_floor(&mut self, floor: usize, name: &str) -> Result<(), Refusal> {
        let name = clean(name);
        let name = name.trim_matches(|c: char| c.is_whitespace() || "=,;".contains(c));
        check_name_length(name).map_err(Refusal::BadValue)?;
        self.edit_floors(|sheet| {
            let is_the_only_one = sheet.floors.len() == 1;
            let floor = sheet.floors.get_mut(floor).ok_or(Refusal::NoSuchPlace)?;
            if floor.name() == name {
                return Ok(());
            }
            let floor = Arc::make_mut(floor);
            if name.is_empty() && is_the_only_one {
                floor.heading = "".into();
            } else {
                floor.rename(name);
            }
            Ok(())
        })
    }

    /// Floor `from` becomes floor `to`.
    pub fn move_floor(&mut self, from: usize, to: usize) -> Result<(), Refusal> {
        self.edit_floors(|sheet| move_floor(&mut sheet.floors, from, to))
    }

    fn edit_floors(
        &mut self,
        change: impl FnOnce(&mut Sheet) -> Result<(), Refusal>,
    ) -> Result<(), Refusal> {
        self.edit(|sheet| {
            change(sheet)?;
            sheet.settle();
            Ok(())
        })
    }

    /// That a floor of these sides fits the level, in place of `replaced` tiles.
    fn check_room(&self, one: usize, other: usize, replaced: usize) -> Result<(), Refusal> {
        let tiles: usize = self.sheet().floors.iter().map(|floor| floor.area()).sum();
        let sides = 1..=MOST_TILES_A_SIDE;
        let fits = sides.contains(&one)
            && sides.contains(&other)
            && tiles - replaced + one * other <= MOST_TILES;
        fits.then_some(()).ok_or(Refusal::Size)
    }
}

fn typed_at(sheet: &Sheet, pos: Pos) -> Option<char> {
    let floor = sheet.floors.get(usize::from(pos.floor))?;
    let row = floor.rows.get(usize::from(pos.row))?;
    let column = usize::from(pos.column);
    (column < floor.width).then(|| row.typed(column))
}

fn check_glyph(glyph: char) -> Result<(), Refusal> {
    let is_a_glyph = is_built_in(glyph) || is_a_mark(glyph) || can_be_defined(glyph);
    is_a_glyph.then_some(()).ok_or(Refusal::NotAGlyph(glyph))
}

/// What is above each heading stays in its place, and every floor but the first needs a heading.
fn move_floor(floors: &mut Vec<Arc<Floor>>, from: usize, to: usize) -> Result<(), Refusal> {
    if from.max(to) >= floors.len() {
        return Err(Refusal::NoSuchPlace);
    }
    let take_lead = |floor: &mut Arc<Floor>| mem::take(&mut Arc::make_mut(floor).lead);
    let leads: Vec<Arc<str>> = floors.iter_mut().map(take_lead).collect();
    let moved = floors.remove(from);
    floors.insert(to, moved);
    for (index, (floor, lead)) in floors.iter_mut().zip(leads).enumerate() {
        let floor = Arc::make_mut(floor);
        floor.lead = lead;
        if index > 0 && floor.heading.is_empty() {
            floor.rename("");
        }
    }
    Ok(())
}
