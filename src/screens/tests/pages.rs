//! The title, the page of levels, and the menus that have pictures.

use std::sync::Arc;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect, Size};

use super::rig::{CISTERN, Rig, TO_THE_PEDLAR, start_level};
use crate::content::{Chapter, LazyPack, builtin};
use crate::formats::{LevelScore, Scores};
use crate::game::testing::Bench;
use crate::game::{Act, App, Launch, Request, menus::Page};
use crate::rules::crawl::{Command, Direction};
use crate::screens::paint::TerminalCaps;
use crate::screens::screen::View;
use crate::screens::widgets::level_grid::LevelGrid;
use crate::screens::widgets::menu_cursor::Cursor;
use crate::screens::{ColourDepth, Mouse};

const HALF_BLOCK: &str = "▄";

/// With the first level won perfectly, and the second barely.
fn open_the_campaign(app: &mut App, bench: &Bench) {
    let mut scores = Scores::default();
    for (stem, stars, medal) in [("level1", 3, true), ("elbow_room", 1, false)] {
        let score = LevelScore {
            title: stem.into(),
            stars,
            medal,
            health: 1.into(),
            steps: 9,
            undos: 0,
            hints: 0,
        };
        score.enter(&mut scores.campaign, stem.into());
    }
    bench
        .host
        .put("/data/scores.json".as_ref(), &scores.write());
    app.act(Act::Open(Page::Campaign));
}

/// The cell on which `words` begin.
fn place_of(rig: &mut Rig, words: &str) -> Position {
    let text = rig.text();
    let mut rows = (0..).zip(text.lines());
    let found = rows.find_map(|(y, row)| Some((row[..row.find(words)?].chars().count() as u16, y)));
    found.unwrap().into()
}

#[test]
fn the_title_is_a_still_picture_with_its_whole_menu_at_every_size() {
    for (columns, rows) in [(80, 24), (120, 30), (200, 60), (300, 24), (80, 90)] {
        let mut rig = Rig::painted(|app, _| app.show_title());
        rig.size = Size::new(columns, rows);
        rig.shows(HALF_BLOCK)
            .shows("▸ Campaign")
            .shows("Quit")
            .shows("stolen bell");
        assert_eq!(rig.ui.next_change_in(), None);
    }
}

#[test]
fn the_page_of_levels_has_stars_medals_and_maps() {
    let mut rig = Rig::new(open_the_campaign);
    rig.shows("★ 4 of")
        .shows("● 1 medal ")
        .shows("★☆☆")
        .shows("locked");
    insta::assert_snapshot!("campaign", rig.keys("Down").text());
    Rig::painted(open_the_campaign)
        .shows(HALF_BLOCK)
        .shows("★★★");
}

#[test]
fn a_level_is_chosen_by_keys_or_by_the_mouse() {
    Rig::new(open_the_campaign)
        .keys("Down Right Enter")
        .shows("Steps 0")
        .shows("2 · ");

    let mut rig = Rig::new(open_the_campaign);
    let locked = place_of(&mut rig, "locked");
    rig.mouse(Mouse::Click, locked)
        .shows("Win the level before it first.");
    let stars = place_of(&mut rig, "★★★");
    rig.mouse(Mouse::Click, stars)
        .shows("Steps 0")
        .shows("1 · ");
}

#[test]
fn the_page_of_levels_scrolls_to_its_end_and_leads_back() {
    let mut rig = Rig::new(open_the_campaign);
    rig.keys("End").hides("★★★").shows("▴");
    rig.keys("Home").shows("★★★");
    rig.keys("Esc").shows("My dungeons");
}

#[test]
fn each_chapter_begins_a_row_under_its_title() {
    let bench = Bench::new();
    let mut app = bench.app();
    open_the_campaign(&mut app, &bench);
    let mut pack = builtin::campaign();
    let chapters = [("The Cellars", 0..2), ("The Deep", 2..pack.levels.len())];
    pack.cover.chapters = Vec::from(chapters.map(|(title, levels)| Chapter {
        title: Some(title.into()),
        levels,
    }));
    let mut menu = app.menu().unwrap().clone();
    menu.pack = Some(Arc::new(LazyPack::new(pack)));

    let view = View {
        app: &app,
        caps: TerminalCaps::new(ColourDepth::Sixteen, &app),
        focus: None,
    };
    let area = Rect::new(0, 0, 80, 23);
    let (mut grid, mut frame) = (LevelGrid::default(), Buffer::empty(area));
    grid.draw(&mut frame, area, &menu, &Cursor::new(&menu), view);
    let text: String = frame.content.iter().map(Cell::symbol).collect();
    assert!(text.contains("The Cellars") && text.contains("The Deep"));
    // The first choice is not a level, so the third level is at 3.
    assert_eq!(grid.neighbour(1, Direction::Down), 3);
}

#[test]
fn the_medal_takes_at_least_its_health() {
    let won = |medal| {
        Rig::level(&format!("SG\n---\nmedal = {medal}"))
            .keys("Right")
            .text()
    };
    assert!(won(100).contains("● The medal"));
    assert!(won(101).contains("The medal takes 101 health"));
    Rig::level("SG").keys("Right").hides("medal");
}

#[test]
fn help_explains_the_marks_of_the_look_in_use() {
    let whole_help = |mut rig: Rig| {
        rig.size = Size::new(100, 200);
        rig.keys("?").text()
    };
    let in_glyphs = whole_help(Rig::level("S.EG"));
    assert!(
        in_glyphs.contains("( )") && in_glyphs.contains("E  Python"),
        "{in_glyphs}"
    );
    assert!(!in_glyphs.contains("A mana potion"));
    let in_pictures = whole_help(Rig::painted(|app, bench| start_level(app, bench, "S.EG")));
    assert!(in_pictures.contains("A mana potion") && !in_pictures.contains("( )"));
}

#[test]
fn pictures_take_no_words_from_a_menu() {
    let mut rig = Rig::painted(|app, bench| start_level(app, bench, CISTERN));
    let mut classic = Rig::level(CISTERN);
    for rig in [&mut rig, &mut classic] {
        rig.keys("b").shows("Bestiary").shows("health, hits");
        rig.keys("Esc")
            .keys(TO_THE_PEDLAR)
            .keys("g")
            .shows("You have")
            .shows("gold  1");
    }
}

#[test]
fn a_click_on_a_replays_bar_goes_to_that_move() {
    let mut rig = Rig::replay_of_a_step();
    let status = place_of(&mut rig, "Replay: move 0");
    rig.mouse(Mouse::Click, Position::new(76, status.y))
        .shows("Replay: move 1 of 1");
}

#[test]
fn a_long_run_is_summed_up_with_one_row_for_each_level() {
    let mut rig = Rig::new(|app, bench| {
        for number in 1..=39 {
            let level = format!("S.G\n---\ntitle = 'The Long Way Round, {number}'\nmedal = 1");
            bench.write(&format!("{number:02}.txt"), &level);
        }
        app.start(&Launch::Path(bench.path(""))).unwrap();
        for _ in 0..39 {
            app.act(Act::Request(Request::Descend));
            for _ in 0..2 {
                app.act(Act::Try(Command::Step(Direction::Right)));
            }
        }
    });
    rig.keys("Enter").shows("39 levels won");
    rig.shows(" 1 ★★★ The Long Way Round, 1   100 health  2 steps");
    insta::assert_snapshot!("whole_run", rig.text());
    let last = "39 ★★★ The Long Way Round, 39  100 health  2 steps";
    rig.hides(last).keys("PageDown PageDown").shows(last);
    rig.size = Size::new(140, 40);
    rig.shows("Round, 1 ").shows(last);
}
