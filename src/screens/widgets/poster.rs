//! The title picture: the name, the serpent with the bell, and the hero with his torch.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::etching;
use super::hall::{Glow, Hall};
use crate::content::art::{Art, Format, Picture, Rgb, Title};
use crate::screens::paint::theme::{GOOD, STRONG};
use crate::screens::paint::{Canvas, ColourDepth, Cut, Pixels, Point, Pose, Tint, width};

const MOTTO_COLUMNS: u16 = 36;
const MENU_COLUMNS: u16 = 18;
/// With the caption.
const UPRIGHT_MENU_ROWS: u16 = 36;
/// What shines from the serpent's side of the hall.
const COLD_LIGHT: Rgb = Rgb::hex(0x1878a0);

/// The room that the picture leaves for words.
pub struct Room {
    /// Everything below the lettering.
    pub under_the_name: Rect,
    pub menu: Rect,
    /// Two rows, or one that is wide enough for it all.
    pub motto: Rect,
    /// One row.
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
    grain: i32,
}

/// The largest first.
const PLANS: [Plan; 3] = [
    Plan {
        format: Format::Large,
        columns: 184,
        rows: 58,
        margin: 6,
        standoff: 2,
        grain: 2,
    },
    Plan {
        format: Format::Medium,
        columns: 108,
        rows: 29,
        margin: 4,
        standoff: 8,
        grain: 1,
    },
    Plan {
        format: Format::Small,
        columns: 80,
        rows: 23,
        margin: 3,
        standoff: 2,
        grain: 1,
    },
];

/// Where the parts of the picture go, in pixels from the top left of the window.
struct Scene {
    plan: &'static Plan,
    title: &'static Title<Picture>,
    stage: Rect,
    name_at: Point,
    serpent_at: Point,
    hero_at: Point,
    ground: i32,
}

impl Room {
    /// In an upright window, all the words go under the picture's `stage`.
    fn under(stage: Rect, under_the_name: Rect) -> Self {
        let below = under_the_name.skip_top(stage.bottom() + 1 - under_the_name.y);
        let (motto, rest) = below.cut_top(2);
        let (menu, caption) = rest.first_rows(UPRIGHT_MENU_ROWS).cut_bottom(2);
        Self {
            under_the_name,
            motto: motto.row(0).middle(MOTTO_COLUMNS, 1),
            menu: menu.middle(MOTTO_COLUMNS, menu.height),
            caption: caption.last_row(),
        }
    }
}

fn for_the_picture(area: Rect) -> Rect {
    if area.is_upright() {
        area.first_rows(area.height / 2)
    } else {
        area
    }
}

impl Plan {
    fn for_window(area: Rect) -> &'static Self {
        let area = for_the_picture(area);
        let fits = |plan: &&Plan| plan.columns <= area.width && plan.rows <= area.height;
        PLANS.iter().find(fits).unwrap_or(&PLANS[2])
    }
}

impl Scene {
    fn of(area: Rect) -> Self {
        let plan = Plan::for_window(area);
        let title = Title::in_pixels(plan.format);
        let stage = for_the_picture(area).middle(plan.columns, plan.rows);
        let [lettering, serpent, hero] =
            [&title.lettering, &title.serpent, &title.hero].map(size_of);

        let corner = Point::new((stage.x - area.x).into(), 2 * i32::from(stage.y - area.y));
        let ground = corner.y + 2 * i32::from(stage.height) - 2;
        let headroom = (ground - corner.y - lettering.y - serpent.y) / 2;
        let margin = if area.is_upright() {
            (i32::from(stage.width) - serpent.x - plan.standoff - hero.x) / 2
        } else {
            plan.margin.into()
        };
        let right = corner.x + i32::from(stage.width) - margin;
        let serpent_at = Point::new(right - serpent.x, ground - serpent.y);
        Self {
            plan,
            title,
            stage,
            name_at: corner.moved((i32::from(stage.width) - lettering.x) / 2, headroom.max(1)),
            serpent_at,
            hero_at: Point::new(serpent_at.x - plan.standoff - hero.x, ground - hero.y),
            ground,
        }
    }

    fn room(&self, area: Rect) -> Room {
        let name_rows = (self.name_at.y + size_of(&self.title.lettering).y + 1) / 2;
        let under_the_name = area.skip_top(name_rows as u16);
        if area.is_upright() {
            return Room::under(self.stage, under_the_name);
        }
        let beside = under_the_name
            .first_columns(self.serpent_at.x.max(0) as u16)
            .intersection(self.stage.skip_left(self.plan.margin));
        let (motto, below) = beside.cut_top(2);
        Room {
            under_the_name,
            motto,
            menu: below.skip_bottom(2).first_columns(MENU_COLUMNS),
            caption: self.stage.last_row(),
        }
    }
}

pub fn draw_in_pixels(frame: &mut Buffer, area: Rect, depth: ColourDepth) -> Room {
    let scene = Scene::of(area);
    let Scene {
        plan,
        title,
        serpent_at,
        hero_at,
        ..
    } = scene;
    let [serpent, hero] = [&title.serpent, &title.hero].map(size_of);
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
        horizon: scene.ground - serpent.y / 6,
        grain: plan.grain,
        bay: None,
        glows: &[torch, cold],
        depth,
    };
    let mut pixels = Pixels::new(area, theme.void);
    hall.paint(&mut pixels);
    let shadow = Pose::PLAIN.tinted(Tint::Flash(theme.void, 100));
    pixels.stamp(&title.serpent, serpent_at.moved(plan.grain, 0), shadow);
    pixels.stamp(&title.serpent, serpent_at, Pose::PLAIN);
    pixels.stamp(&title.hero, hero_at, Pose::PLAIN);
    pixels.stamp(&title.lettering, scene.name_at, Pose::PLAIN);
    pixels.blit(frame);
    scene.room(area)
}

fn size_of(picture: &Picture) -> Point {
    Point::new(picture.width() as i32, picture.height() as i32)
}

pub fn is_large(area: Rect) -> bool {
    Plan::for_window(area).format == Format::Large
}

/// Only the largest picture has the detail to be shaded in characters. A smaller window gets a line drawing.
pub fn draw_in_characters(frame: &mut Buffer, area: Rect) -> Room {
    if !is_large(area) {
        return draw_in_lines(frame, area);
    }
    let scene = Scene::of(area);
    etching::solid(frame, area, &scene.title.lettering, scene.name_at);
    etching::shaded(frame, area, &scene.title.serpent, scene.serpent_at);
    etching::shaded(frame, area, &scene.title.hero, scene.hero_at);
    scene.room(area)
}

fn draw_in_lines(frame: &mut Buffer, area: Rect) -> Room {
    let title = Title::in_characters();
    let stage = for_the_picture(area).middle(76, 21);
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
    let under_the_name = area.skip_top(below.y - area.y);
    if area.is_upright() {
        return Room::under(stage, under_the_name);
    }
    Room {
        under_the_name,
        motto: name.last_row().middle(MOTTO_COLUMNS, 1),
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
