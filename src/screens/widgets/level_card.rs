//! One level on the page of levels: its map, its title, and what it has earned.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::widgets::{Block, BorderType, Widget};

use super::scroll::Scroll;
use super::sheet::Sheet;
use super::thumbnail::{self, Thumbnail};
use crate::content::LazyPack;
use crate::content::art::Size;
use crate::game::menus::{Choice, Entry, LevelCard, Section};
use crate::narration::{Ink, Line, MEDAL, Tone, counted, stars, story};
use crate::rules::adventure::Level;
use crate::rules::crawl::Tile;
use crate::screens::paint::theme::{ACCENT, FAINT, PLAIN, SELECTED};
use crate::screens::paint::{Canvas, Cut, TerminalCaps, width, wrap_paragraphs};

const ENEMY_COLUMNS: u16 = 22;

/// A choice of a level, and all that it takes to draw it.
#[derive(Clone, Copy)]
pub struct Card<'a> {
    pub choice: &'a Choice,
    pub card: LevelCard,
    pub pack: &'a LazyPack,
    pub caps: TerminalCaps,
}

impl<'a> Card<'a> {
    pub fn draw(self, frame: &mut Buffer, area: Rect, is_selected: bool) {
        frame.frame(area, "");
        if is_selected {
            let border = Block::bordered().border_type(BorderType::Double);
            border.border_style(ACCENT).render(area, frame);
        }
        self.draw_map(frame, area.inner(Margin::new(1, 1)));

        let top = area.inner(Margin::new(1, 0));
        let label = self.choice.label.trim();
        let label = if width(label) + 2 <= top.width {
            format!(" {label} ")
        } else {
            label.into()
        };
        let style = match (is_selected, self.level()) {
            (true, _) => PLAIN.patch(SELECTED),
            (false, Some(_)) => PLAIN,
            (false, None) => FAINT,
        };
        frame.put(top, &label, style);

        let bottom = area.last_row().skip_right(2);
        if self.card.has_medal {
            frame.put(bottom.skip_left(2), &format!(" {MEDAL} medal "), ACCENT);
        }
        if self.level().is_some() {
            let style = if self.card.stars > 0 { ACCENT } else { FAINT };
            frame.put_right(bottom, &format!(" {} ", stars(self.card.stars)), style);
        }
    }

    /// The same level at leisure, with its story and what it asks.
    pub fn draw_in_full(self, frame: &mut Buffer, area: Rect) {
        let inside = frame.frame(area, self.choice.label.trim());
        let (map, words) = inside.cut_top(inside.height * 11 / 20);
        self.draw_map(frame, map);
        if let Some(level) = self.level() {
            let paragraphs: Vec<Line> = std::iter::once(terms(level))
                .chain(story(&level.intro))
                .collect();
            let text = wrap_paragraphs(&paragraphs, words.width);
            let enemies = [self.enemies(level)];
            let sheet = Sheet::new(text, &enemies, words.width, self.caps.draws_pictures());
            sheet.draw(frame, words.skip_top(1), &mut Scroll::default());
        }
    }

    /// Those under fog are kept a secret until the level is won.
    fn enemies(self, level: &Level) -> Section {
        let is_a_secret = level.fog && self.card.stars == 0;
        let mut entries: Vec<Entry> = Vec::new();
        for pos in level.map.places().filter(|_| !is_a_secret) {
            if let Tile::Enemy(kind) = level.map.tile(pos) {
                let kind = level.map.enemy_kind(kind);
                let name = Ink::Foe.on(&kind.enemy.name);
                if entries.iter().all(|entry| entry.lines[0] != name) {
                    entries.push(Entry {
                        picture: Some(self.pack.gallery().enemy(kind).picture(Size::Large)),
                        mark: Ink::Harm.on(level.map.glyph(pos)),
                        lines: vec![
                            name,
                            Ink::Aside.on(format!("{} health", kind.enemy.health())),
                        ],
                        ..Entry::default()
                    });
                }
            }
        }
        Section {
            heading: "",
            measure: ENEMY_COLUMNS,
            is_spaced: true,
            entries,
        }
    }

    fn draw_map(self, frame: &mut Buffer, area: Rect) {
        let is_won = self.card.stars > 0;
        let thumbnail = self.level().map(|level| Thumbnail {
            level,
            is_won,
            depth: self.caps.depth,
        });
        match (thumbnail, self.caps.draws_pictures()) {
            (Some(map), true) => map.draw_in_pixels(frame, area, self.pack.gallery()),
            (Some(map), false) => map.draw_in_characters(frame, area),
            (None, true) => {
                thumbnail::draw_a_shut_door(frame, area, self.pack.gallery(), self.caps.depth)
            }
            (None, false) => frame.put_centred(area.middle(area.width, 1), "locked", FAINT),
        }
    }

    /// `None` until it is open.
    fn level(self) -> Option<&'a Level> {
        if self.choice.barred.is_some() {
            return None;
        }
        Some(self.pack.level(self.card.depth)?)
    }
}

fn terms(level: &Level) -> Line {
    let mut terms = Tone::Plain.says(counted(level.map.floors().len(), "floor"));
    for (name, health) in [("par", level.par), ("medal", level.medal)] {
        if let Some(health) = health {
            terms +=
                Tone::Plain.says(format!("   {name} ")) + Ink::Thing.on(format!("{health} health"));
        }
    }
    terms
}
