//! The title picture: the name, the serpent with the bell, and the hero with his torch.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::hall::{Glow, Hall};
use crate::content::art::{Art, Format, Picture, Rgb, Title};
use crate::screens::paint::theme::{GOOD, STRONG};
use crate::screens::paint::{Canvas, ColourDepth, Cut, Pixels, Point, Pose, Tint, width};

const MOTTO_COLUMNS: u16 = 36;
const MENU_COLUMNS: u16 = 18;
/// What shines from the serpent's side of the hall.
const COLD_LIGHT: Rgb = Rgb::hex(0x1878a0);

/// The room that the picture leaves for words.
pub struct Room {
    /// Everything below the lettering.
    pub under_the_name: Rect,
    pub menu: Rect,
    /// These two are a row each.
    pub motto: Rect,
    pub caption: Rect,
}

/// How a format is laid out, in cells.
struct Plan {
    format: Format,
    columns: u16,
    rows: u16,
    /// From the left edge to the menu, and from the serpent to the right edge.
    margin: u16,
    /// Between the hero and the serpent.
    standoff: i32,
    brick_height: i32,
}

/// The largest first.
const PLANS: [Plan; 3] = [
    Plan {
        format: Format::Large,
        columns: 184,
        rows: 58,
        margin: 6,
        standoff: 2,
        brick_height: 7,
    },
    Plan {
        format: Format::Medium,
        columns: 108,
        rows: 29,
        margin: 4,
        standoff: 8,
        brick_height: 5,
    },
    Plan {
        format: Format::Small,
        columns: 80,
        rows: 23,
        margin: 3,
        standoff: 2,
        brick_height: 4,
    },
];

pub fn draw_in_pixels(frame: &mut Buffer, area: Rect, depth: ColourDepth) -> Room {
    let fits = |plan: &&Plan| plan.columns <= area.width && plan.rows <= area.height;
    let plan = PLANS.iter().find(fits).unwrap_or(&PLANS[2]);
    let title = Title::in_pixels(plan.format);
    let stage = area.middle(plan.columns, plan.rows);
    let [lettering, serpent, hero] = [&title.lettering, &title.serpent, &title.hero].map(size_of);

    let corner = Point::new((stage.x - area.x).into(), 2 * i32::from(stage.y - area.y));
    let ground = corner.y + 2 * i32::from(stage.height) - 2;
    let headroom = (ground - corner.y - lettering.y - serpent.y) / 2;
    let name_at = corner.moved((i32::from(stage.width) - lettering.x) / 2, headroom.max(1));
    let right = corner.x + i32::from(stage.width) - i32::from(plan.margin);
    let serpent_at = Point::new(right - serpent.x, ground - serpent.y);
    let hero_at = Point::new(serpent_at.x - plan.standoff - hero.x, ground - hero.y);

    let theme = Art::built_in().theme(None);
    let torch = Glow {
        at: hero_at.moved(hero.x * 4 / 5, hero.y / 6),
        colour: theme.torchlight,
        reach: serpent.y * 6 / 5,
    };
    let cold = Glow {
        at: serpent_at.moved(serpent.x, serpent.y / 3),
        colour: COLD_LIGHT,
        reach: serpent.y,
    };
    let hall = Hall {
        theme,
        horizon: ground - serpent.y / 6,
        brick_height: plan.brick_height,
        glows: &[torch, cold],
        depth,
    };
    let mut pixels = Pixels::new(area, theme.void);
    hall.paint(&mut pixels);
    let shadow = Pose::PLAIN.tinted(Tint::Flash(theme.void, 100));
    pixels.stamp(
        &title.serpent,
        serpent_at.moved(plan.brick_height / 3, 0),
        shadow,
    );
    pixels.stamp(&title.serpent, serpent_at, Pose::PLAIN);
    pixels.stamp(&title.hero, hero_at, Pose::PLAIN);
    pixels.stamp(&title.lettering, name_at, Pose::PLAIN);
    pixels.blit(frame);

    let name_rows = (name_at.y - corner.y + lettering.y + 1) / 2;
    let beside = stage.skip_top(name_rows as u16).skip_left(plan.margin);
    Room {
        under_the_name: area.skip_top(beside.y - area.y),
        motto: beside.row(0).first_columns(MOTTO_COLUMNS),
        menu: beside
            .skip_top(1)
            .skip_bottom(3)
            .first_columns(MENU_COLUMNS),
        caption: stage.last_row(),
    }
}

fn size_of(picture: &Picture) -> Point {
    Point::new(picture.width() as i32, picture.height() as i32)
}

pub fn draw_in_characters(frame: &mut Buffer, area: Rect) -> Room {
    let title = Title::in_characters();
    let stage = area.middle(76, 21);
    let (name, below) = stage.cut_top(7);
    put_drawing(
        frame,
        name.middle(columns_of(title.lettering), name.height),
        title.lettering,
        GOOD,
    );

    let scene = below.skip_bottom(2);
    let (beside, lair) = scene.cut_right(columns_of(title.serpent) + 2);
    put_drawing(frame, lair, title.serpent, GOOD);
    let (_, doorway) = beside.cut_right(columns_of(title.hero) + 2);
    let (_, standing) = doorway.cut_bottom(title.hero.lines().count() as u16);
    put_drawing(frame, standing, title.hero, STRONG);
    Room {
        under_the_name: area.skip_top(below.y - area.y),
        motto: name.last_row(),
        menu: scene.skip_left(4).first_columns(MENU_COLUMNS),
        caption: stage.last_row(),
    }
}

fn columns_of(drawing: &str) -> u16 {
    drawing.lines().map(width).max().unwrap_or(0)
}

fn put_drawing(frame: &mut Buffer, area: Rect, drawing: &str, style: Style) {
    for (row, text) in area.rows().zip(drawing.lines()) {
        frame.put(row, text, style);
    }
}
