//! A level that can be drawn whatever state its file is in, without waiting for the loader.

use std::sync::Arc;

use super::surroundings::Surroundings;
use crate::content::clean;
use crate::content::draft::Draft;
use crate::content::schema::KeyPath;
use crate::rules::adventure::Level;
use crate::rules::crawl::{Floor, Map, Pos, Tile};

/// Stands for every glyph that means nothing. It is drawn as floor.
const UNKNOWN: u8 = 0x7f;

/// The draft's tiles, with the meanings that its TOML last gave without an error.
pub struct Sketch {
    meanings: Arc<Level>,
    level: Arc<Level>,
}

impl Sketch {
    pub fn of(draft: &Draft, surroundings: &Surroundings) -> Self {
        let meanings = meanings_of(draft, surroundings)
            .or_else(|| surroundings.sampler(""))
            .or_else(|| Surroundings::built_in(surroundings.name()).sampler(""))
            .expect("the built-in data is valid");
        let level = assemble(&meanings, floors_of(draft, &meanings));
        Self { meanings, level }
    }

    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// After any edit.
    pub fn redraw(&mut self, draft: &Draft, surroundings: &Surroundings) {
        if let Some(meanings) = meanings_of(draft, surroundings) {
            self.meanings = meanings;
        }
        self.level = assemble(&self.meanings, floors_of(draft, &self.meanings));
    }

    /// After an edit that only painted these `places`.
    pub fn touch_up(&mut self, draft: &Draft, places: impl Iterator<Item = Pos>) {
        let mut floors = self.level.map.floors().to_vec();
        for pos in places.filter(|&pos| self.level.map.index(pos).is_some()) {
            let floor = &mut floors[usize::from(pos.floor)];
            let index = usize::from(pos.row) * usize::from(floor.width) + usize::from(pos.column);
            floor.glyphs[index] = drawn_as(draft.glyph_at(pos), &self.meanings);
        }
        self.level = assemble(&self.meanings, floors);
    }

    /// `None` if it means nothing yet.
    pub fn meaning(&self, glyph: char) -> Option<Tile> {
        let glyph = drawn_as(Some(glyph), &self.meanings);
        (glyph != UNKNOWN).then(|| self.meanings.map.legend().tile(glyph))
    }
}

/// Only the keys of the schema are passed on, so a stray one at the top does no harm.
fn meanings_of(draft: &Draft, surroundings: &Surroundings) -> Option<Arc<Level>> {
    draft.check_toml().ok()?;
    let fields = draft.fields(&KeyPath::root());
    let lines = fields.iter().filter_map(|field| {
        let value = field.value.as_ref()?;
        Some(format!("{} = {value}\n", field.path))
    });
    surroundings.sampler(&lines.collect::<String>())
}

fn drawn_as(glyph: Option<char>, meanings: &Level) -> u8 {
    match glyph.unwrap_or('#') {
        '#' => b'#',
        other if other.is_ascii() && meanings.map.legend().tile(other as u8) != Tile::Wall => {
            other as u8
        }
        _ => UNKNOWN,
    }
}

fn floors_of(draft: &Draft, meanings: &Level) -> Vec<Floor> {
    let floor_of = |floor: u8| {
        let (width, height) = draft.size(floor.into());
        let (width, height) = (width.max(1), height.max(1));
        let mut glyphs = Vec::with_capacity(usize::from(width) * usize::from(height));
        for row in 0..height {
            let glyph = |column| drawn_as(draft.glyph_at(Pos { floor, row, column }), meanings);
            glyphs.extend((0..width).map(glyph));
        }
        Floor {
            name: draft
                .floor_name(floor.into())
                .map(|name| clean(&name).into()),
            width,
            glyphs,
        }
    };
    (0..=u8::MAX)
        .take(draft.floor_count())
        .map(floor_of)
        .collect()
}

fn assemble(meanings: &Level, floors: Vec<Floor>) -> Arc<Level> {
    let mut legend = meanings.map.legend().clone();
    legend.define(UNKNOWN, Tile::Floor);
    let (loot, allowance) = (meanings.map.loot().clone(), meanings.map.allowance());
    Arc::new(Level {
        map: Arc::new(Map::new(floors, legend, loot, allowance)),
        ..meanings.clone()
    })
}
