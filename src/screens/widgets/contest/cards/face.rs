//! One card: its name, its art, its numbers, and what is stamped on it.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::content::art::{Figure, Rgb, Size};
use crate::narration::cards::CardNames;
use crate::rules::cards::{Card, Environment, Kind, MinionKind};
use crate::screens::paint::theme::{
    ACCENT, BAD, FAINT, FRIEND, HEADING, MAGIC, PLAIN, STRONG, exactly,
};
use crate::screens::paint::{
    BACKDROP, Canvas, ColourDepth, Cut, Pixels, Point, Pose, Tint, ink_of, width,
};
use crate::screens::widgets::contest::scene::Scene;
use crate::screens::widgets::contest::wording::{BOON, MUTED, fitting};
use crate::screens::widgets::hall::falloff;

const ICE: Rgb = Rgb(170, 226, 255);
const STEEL: Rgb = Rgb(176, 186, 206);
const WHITE: Rgb = Rgb(248, 246, 240);

/// A card as it is to be drawn.
#[derive(Clone)]
pub struct Face {
    pub card: Card,
    pub frame: Frame,
    /// How many of it are in the hand. There, its cost is shown.
    pub copies: Option<usize>,
    pub is_frozen: bool,
    pub faces_left: bool,
    pub stamp: Option<Stamp>,
}

/// What a card's border says of it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Frame {
    Ours,
    Theirs,
    /// In the hand, and ready to be played.
    Held,
    Selected,
    /// It can do nothing now, or nothing can be done to it.
    Faded,
}

/// A word or two across a card's art.
#[derive(Clone)]
pub struct Stamp {
    pub words: Cow<'static, str>,
    pub style: Style,
}

impl Stamp {
    pub const FROZEN: Self = Self::new("frozen", FRIEND);
    pub const SPENT: Self = Self::new("spent", MUTED);

    pub const fn new(words: &'static str, style: Style) -> Self {
        let words = Cow::Borrowed(words);
        Self { words, style }
    }

    pub fn good(words: impl Into<Cow<'static, str>>) -> Self {
        let words = words.into();
        Self { words, style: BOON }
    }

    pub fn draw(&self, frame: &mut Buffer, row: Rect) {
        let words = fitting(
            row.width,
            [format!(" {} ", self.words), self.words.to_string()],
        );
        let cells = row.middle(width(&words), 1);
        frame.erase(cells);
        frame.put(cells, &words, self.style.bold().reversed());
    }
}

impl Frame {
    pub fn colour(self) -> Rgb {
        match self {
            Self::Ours => Rgb(52, 98, 176),
            Self::Theirs => Rgb(160, 48, 58),
            Self::Held => Rgb(36, 128, 112),
            Self::Selected => ink_of(ACCENT),
            Self::Faded => Rgb(62, 60, 78),
        }
    }

    /// For its border, where nothing is painted.
    pub fn style(self) -> Style {
        match self {
            Self::Ours => MAGIC,
            Self::Theirs => BAD,
            Self::Held => PLAIN,
            Self::Selected => HEADING,
            Self::Faded => FAINT,
        }
    }

    /// For the name, on the border.
    pub fn lettering(self, is_painted: bool) -> Style {
        match (self, is_painted) {
            (Self::Selected, true) => Style::new().fg(exactly(BACKDROP)).bold(),
            (Self::Selected, false) => STRONG.reversed(),
            (Self::Faded, true) => PLAIN,
            (Self::Faded, false) => FAINT,
            (_, true) => Style::new().fg(exactly(WHITE)).bold(),
            (_, false) => STRONG,
        }
    }
}

impl Face {
    pub fn of(card: Card) -> Self {
        Self {
            card,
            frame: Frame::Ours,
            copies: None,
            is_frozen: false,
            faces_left: false,
            stamp: None,
        }
    }

    pub fn draw(&self, frame: &mut Buffer, area: Rect, scene: &Scene) {
        let is_painted = scene.caps.is_painted();
        frame.erase(area);
        if is_painted {
            self.paint(frame, area, scene);
        } else {
            let border = Block::bordered().border_type(BorderType::Rounded);
            border.border_style(self.frame.style()).render(area, frame);
        }
        let title = CardNames::of(scene.game.run()).title(self.card);
        let name = title.strip_prefix("The ").unwrap_or(title);
        if !scene.caps.draws_pictures() {
            let middle = area.row(area.height / 2);
            frame.put_centred(middle, emblem(self.card.kind), STRONG);
        }
        frame.put_centred(area, name, self.frame.lettering(is_painted));
        self.badges(frame, area, is_painted);
        if let Some(stamp) = &self.stamp {
            stamp.draw(frame, area.skip_bottom(1).last_row());
        }
    }

    fn paint(&self, frame: &mut Buffer, area: Rect, scene: &Scene) {
        let figure = scene.gallery().card(self.card);
        let tint = match self.frame {
            _ if self.is_frozen => Tint::Flash(ICE, 55),
            Frame::Faded if scene.caps.depth == ColourDepth::Full => Tint::Dim,
            Frame::Faded => Tint::Grey,
            _ => Tint::None,
        };
        let is_plated =
            self.card.kind.is_tank() && !matches!(self.frame, Frame::Selected | Frame::Faded);
        let border = if is_plated {
            STEEL
        } else {
            self.frame.colour()
        };
        let mut pixels = Pixels::new(area, border);
        pixels.fill(Point::default(), pixels.width(), 2, self.frame.colour());
        // The smallest card of large art has no pixel to spare for a lower edge.
        let foot = if area.height == 5 { 0 } else { 1 };
        let window = (pixels.width() - 2, pixels.height() - 2 - foot);
        let pose = Pose::PLAIN.flipped(self.faces_left).tinted(tint);
        let art = Portrait {
            figure,
            pose,
            is_drawn: scene.caps.draws_pictures(),
        };
        art.paint(&mut pixels, Point::new(1, 2), window);
        pixels.blit(frame);
    }

    fn badges(&self, frame: &mut Buffer, area: Rect, is_painted: bool) {
        let mut badge = |cells: Rect, words: String, style: Style, at_right: bool| {
            let words = if area.width >= 16 {
                format!(" {words} ")
            } else {
                words
            };
            let style = match (is_painted, self.frame) {
                (true, Frame::Faded) => Style::new()
                    .fg(exactly(ink_of(style).dark()))
                    .bold()
                    .reversed(),
                (true, _) => style.bold().reversed(),
                (false, _) => style.bold(),
            };
            if at_right {
                frame.put_right(cells, &words, style);
            } else {
                frame.put(cells, &words, style);
            }
        };
        let has_room = area.width > 10;
        let area = if is_painted {
            area
        } else {
            area.skip_left(1).skip_right(1)
        };
        let Card {
            attack,
            health,
            mana,
            ..
        } = self.card;
        if self.card.kind.minion().is_some() {
            let (left, right) = area.last_row().cut_left(area.width / 2);
            badge(left, format!("†{attack}"), ACCENT, false);
            badge(right, format!("♥{health}"), BAD, true);
        }
        if self.copies.is_some() {
            badge(area.row(1), format!("◆{mana}"), MAGIC, false);
        }
        match self.copies {
            Some(copies @ 2..) => badge(area.row(1), format!("×{copies}"), MUTED, true),
            _ if self.card.kind.is_tank() && has_room => {
                badge(
                    area.row(1),
                    "tank".into(),
                    Style::new().fg(exactly(STEEL)),
                    true,
                );
            }
            _ => {}
        }
    }
}

/// In place of its art, in the looks that draw no pictures.
fn emblem(kind: Kind) -> &'static str {
    match kind {
        Kind::Minion(MinionKind::Sentinel) => "o|-->",
        Kind::Minion(MinionKind::Berserker) => r"\(><)/",
        Kind::Minion(MinionKind::Goliath) => "d[oo]b",
        Kind::Minion(MinionKind::Warden) => "[-+-]",
        Kind::Minion(MinionKind::Ripper) => "///",
        Kind::Minion(MinionKind::Miraj) => "(o|o)",
        Kind::Minion(MinionKind::CursedOne) => "{x_x}",
        Kind::Minion(MinionKind::Disciple) => "~(+)~",
        Kind::Environment(Environment::Firestorm) => "^^^^^",
        Kind::Environment(Environment::Winterfell) => "* * *",
        Kind::Environment(Environment::HeartHound) => "V(..)V",
    }
}

/// A figure against a glow of its own colour.
pub struct Portrait<'a> {
    pub figure: Figure<'a>,
    pub pose: Pose,
    /// Without the figure, only the glow is painted.
    pub is_drawn: bool,
}

impl Portrait<'_> {
    /// As large as the window allows.
    pub fn paint(&self, pixels: &mut Pixels, corner: Point, (width, height): (i32, i32)) {
        let glow = self.pose.tint.on(self.figure.colour).dark();
        pixels.shade(corner, width, height, |at, _| {
            let down = if self.is_drawn { at.y - height / 2 } else { 0 };
            let light = falloff(at.x - width / 2, down, width.max(height));
            BACKDROP.towards(glow, (8.0 + 36.0 * light) as u8)
        });
        if !self.is_drawn {
            return;
        }
        let room = width.min(height);
        let size = if room < 8 { Size::Small } else { Size::Large };
        let scale = (room / size.side() as i32).max(1);
        let side = scale * size.side() as i32;
        let corner = corner.moved((width - side) / 2, (height - side + 1) / 2);
        pixels.stamp(
            &self.figure.picture(size),
            corner,
            Pose { scale, ..self.pose },
        );
    }
}
