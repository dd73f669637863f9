//! Putting frames on the page's canvas.

use std::mem;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::{Color, Modifier};
use ratatui::text::Span;
use undercoil::embedding::Ui;

use crate::page;

/// The classic look leaves these to the terminal.
const PLAIN_INK: u32 = 0xd4d4d4;
const PLAIN_PAPER: u32 = 0x101014;

/// The frame that the canvas shows, and room for the next.
pub struct Display {
    shown: Buffer,
    next: Buffer,
}

impl Display {
    /// Its first frame draws every cell.
    pub fn new(size: Size) -> Self {
        let area = Rect::from((Position::ORIGIN, size));
        Self {
            shown: Buffer::filled(area, Cell::new("?")),
            next: Buffer::empty(area),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.next.reset();
        ui.sketch(&mut self.next).apply(&mut self.next);
        for (column, row, cell) in self.shown.diff_iter(&self.next) {
            draw(column, row, cell);
        }
        mem::swap(&mut self.shown, &mut self.next);
    }

    pub fn text(&self) -> String {
        let rows = self.shown.content.chunks(self.shown.area.width.into());
        Vec::from_iter(rows.map(text_of)).join("\n")
    }
}

fn text_of(row: &[Cell]) -> String {
    let mut text = String::new();
    let mut column = 0;
    while let Some(cell) = row.get(column) {
        text += cell.symbol();
        column += usize::from(width(cell));
    }
    text
}

fn width(cell: &Cell) -> u16 {
    Span::raw(cell.symbol()).width().max(1) as u16
}

fn draw(column: u16, row: u16, cell: &Cell) {
    let has = |mode| cell.modifier.contains(mode);
    let mut ink = rgb(cell.fg).unwrap_or(PLAIN_INK);
    let mut paper = rgb(cell.bg).unwrap_or(PLAIN_PAPER);
    if has(Modifier::DIM) {
        ink = halfway(ink, paper);
    }
    if has(Modifier::REVERSED) {
        mem::swap(&mut ink, &mut paper);
    }
    let (is_bold, is_underlined) = (has(Modifier::BOLD), has(Modifier::UNDERLINED));
    let (width, symbol) = (width(cell), cell.symbol());
    page::draw_cell(
        column,
        row,
        width,
        symbol,
        ink,
        paper,
        is_bold,
        is_underlined,
    );
}

fn halfway(one: u32, other: u32) -> u32 {
    let (one, other) = (one.to_be_bytes(), other.to_be_bytes());
    u32::from_be_bytes(std::array::from_fn(|part| one[part].midpoint(other[part])))
}

fn rgb(colour: Color) -> Option<u32> {
    Some(match colour {
        Color::Rgb(red, green, blue) => u32::from_be_bytes([0, red, green, blue]),
        Color::Black => PLAIN_PAPER,
        Color::Red => 0xd0484a,
        Color::Green => 0x4fae58,
        Color::Yellow => 0xc9a432,
        Color::Blue => 0x4c78d8,
        Color::Magenta => 0xb45cc4,
        Color::Cyan => 0x3aaab4,
        Color::Gray => 0xbcbcbc,
        Color::DarkGray => 0x74747c,
        Color::LightRed => 0xff6e6a,
        Color::LightGreen => 0x78e080,
        Color::LightYellow => 0xf6dc64,
        Color::LightBlue => 0x7ea6ff,
        Color::LightMagenta => 0xe48cf0,
        Color::LightCyan => 0x68dce4,
        Color::White => 0xffffff,
        // With exact colours to be had, the game asks for none of the 256.
        Color::Reset | Color::Indexed(_) => return None,
    })
}
