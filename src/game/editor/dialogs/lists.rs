//! The menu, the help, the palette, the floors, the problems and the file's own lines.

use crate::content::clean;
use crate::content::draft::{Brush, Shelf};
use crate::content::schema::{KeyPath, Section};
use crate::game::editor::action::{Action, Question};
use crate::game::editor::commands::{Command, commands_on};
use crate::game::editor::findings::Flaw;
use crate::game::editor::panel::{Panel, Portrait, Row};
use crate::game::editor::state::Editor;
use crate::narration::places::place;
use crate::narration::{Ink, Line, Tone};
use crate::rules::crawl::Direction;

const STEPS: [(&str, &str); 7] = [
    (
        "Paint",
        "Arrows move, and typing a glyph paints it: # wall, . floor, S start, G gateway, E enemy, T chest, K key, D door, / lever, | gate. Tab has all the rest. With the mouse, pick a brush and a tool, and drag.",
    ),
    (
        "Define",
        "Enter on an enemy, treasure, shop or tile opens its form. For a shop, give the hero or an enemy some `gold`.",
    ),
    (
        "Floors",
        "Ctrl-O adds one. A > leads to the < on the next floor.",
    ),
    (
        "See",
        "The verdict is under the map, and the best route is drawn on it. A number on an enemy is the health that it costs. Where there is no room for it, a sign follows the letter, and * shows the numbers.",
    ),
    (
        "Tune",
        "F7. A level takes thought once the cheapest-fight player loses and luck is low. Then Ctrl-P sets its par.",
    ),
    ("Try", "F5 plays it, and q comes back."),
    (
        "Share",
        "F8 puts it into a pack, sets the pack's order and chapters, and gives the code of either. In a pack the hero brings his gear from the levels before: F6 tries the level with him, and `exact` in its hero's form keeps that gear out.",
    ),
];

fn key_names(command: &Command) -> String {
    Vec::from_iter(command.keys.iter().map(ToString::to_string)).join("  ")
}

pub fn menu(editor: &Editor) -> Panel {
    let row = |command: Command| {
        let keys = Ink::Key.on(key_names(&command));
        Row::new(command.name, command.action)
            .under(command.group)
            .value(keys)
            .help(command.help)
    };
    Panel::new("Menu", commands_on(&*editor.host).into_iter().map(row)).searchable()
}

pub fn help(editor: &Editor) -> Panel {
    let key_line =
        |keys: &str, name: &str| Ink::Key.on(format!("{keys:<17}")) + format!("{name:<21}");
    let mut entries = vec![
        ("Arrows Home End".to_owned(), "Move the cursor"),
        ("Any glyph".to_owned(), "Paint it"),
    ];
    let mut all = commands_on(&*editor.host);
    all.retain(|command| !command.keys.is_empty());
    entries.extend(all.iter().map(|command| (key_names(command), command.name)));
    let (left, right) = entries.split_at(entries.len().div_ceil(2));
    let mut text: Vec<Line> = vec![
        Ink::Aside.on("Esc opens a menu of them all. How a level is made is below these keys."),
    ];
    for (place, (keys, name)) in left.iter().enumerate() {
        let beside = right
            .get(place)
            .map(|(keys, name)| Ink::Key.on(format!("{keys:<18}")) + *name);
        text.push(key_line(keys, name) + beside.unwrap_or_default());
    }
    for (step, how) in STEPS {
        text.extend([Line::default(), Ink::Thing.on(format!("{step}. ")) + how]);
    }
    Panel {
        text,
        ..Panel::new("Keys and help", [])
    }
}

pub fn palette(editor: &Editor) -> Panel {
    let row = |(place, brush): (usize, &Brush)| Row {
        portrait: match (brush.glyph, brush.shelf) {
            (Some(glyph), _) => Some(Portrait::Glyph(glyph)),
            (None, Shelf::Enemies) => Some(Portrait::Enemy(brush.name.clone())),
            (None, _) => None,
        },
        ..Row::new(
            clean(&format!("{}  {}", brush.glyph.unwrap_or(' '), brush.name)),
            Action::Take(place),
        )
        .under(brush.shelf.title())
        .value(Ink::Aside.on(clean(&brush.meaning)))
        .help(clean(&brush.meaning))
    };
    let new = |section: Section| {
        Row::new(
            format!("+  New {}", section.noun()),
            Action::Add(KeyPath::of(&[section.key()])),
        )
        .under("New")
        .help("It gets a free glyph, and its form opens.")
    };
    let sections = [
        Section::Enemies,
        Section::Treasures,
        Section::Shops,
        Section::Tiles,
        Section::Signs,
    ];
    let mut rows = Vec::from(sections.map(new));
    for shelf in Shelf::ALL {
        let brushes = editor.palette.iter().enumerate();
        rows.extend(brushes.filter(|(_, brush)| brush.shelf == shelf).map(row));
    }
    Panel::new("Palette", rows).searchable()
}

pub fn floors(editor: &Editor) -> Panel {
    let (floor, count) = (editor.floor(), editor.draft.floor_count());
    let (width, height) = editor.draft.size(floor);
    let plain = |text: String| Tone::Plain.says(clean(&text));
    let size = |label, edge, tiles: u16| {
        Row::new(label, Action::Ask(Question::Size(edge)))
            .value(plain(tiles.to_string()))
            .steps(Action::Resize(edge, -1), Action::Resize(edge, 1))
            .help("In tiles. A wall along the whole edge moves with it.")
    };
    let edge = |label, edge| {
        Row::new(label, Action::Resize(edge, 1))
            .value(Ink::Aside.on("less, more"))
            .steps(Action::Resize(edge, -1), Action::Resize(edge, 1))
            .help("Takes tiles away at this edge, or adds them.")
    };
    let name = editor
        .draft
        .floor_name(floor)
        .map_or(Ink::Aside.on("-"), plain);
    let rows = [
        Row::new("Add a floor", Action::AddFloor)
            .help("A walled room of this size, after this floor."),
        Row::new("Floor", Action::Back)
            .value(plain(format!("{} of {count}", floor + 1)))
            .steps(Action::TurnFloor(-1), Action::TurnFloor(1))
            .help("The one that is being edited."),
        Row::new("Name", Action::Ask(Question::FloorName))
            .value(name)
            .help("It is shown over the map."),
        size("Width", Direction::Right, width),
        size("Height", Direction::Down, height),
        edge("Left edge", Direction::Left),
        edge("Top edge", Direction::Up),
        Row::new("Order", Action::MoveFloor(1))
            .value(Ink::Aside.on("earlier, later"))
            .steps(Action::MoveFloor(-1), Action::MoveFloor(1))
            .help("Moves this floor among the others."),
        Row::new("Remove this floor", Action::RemoveFloor).help("Undo brings it back."),
    ];
    Panel::new("Floors and size", rows)
}

pub fn problems(editor: &Editor) -> Panel {
    let row = |flaw: &Flaw| {
        let (label, action) = match (flaw.pos, flaw.line) {
            (Some(pos), _) => (place(&editor.sketch.level().map, pos), Action::Show(pos)),
            (None, Some(line)) => (format!("line {line}"), Action::Ask(Question::Line(line))),
            (None, None) => ("the level".into(), Action::Back),
        };
        Row::new(label, action)
            .value(flaw.in_words())
            .help(flaw.problem.brief())
    };
    let panel = Panel::new("Problems", editor.judge.flaws().iter().map(row));
    if panel.rows.is_empty() {
        panel.says("There are none.")
    } else {
        panel
    }
}

pub fn lines(editor: &Editor) -> Panel {
    let row = |number: usize| {
        let text = editor.draft.line(number)?;
        let flaw = editor
            .judge
            .flaws()
            .iter()
            .find(|flaw| flaw.line == Some(number));
        let tone = flaw.map_or(Tone::Plain, |flaw| flaw.in_words().tone);
        let row = Row::new(number.to_string(), Action::Ask(Question::Line(number)))
            .value(tone.says(clean(&text)))
            .help(flaw.map_or(String::new(), |flaw| flaw.in_words().text));
        Some(Row {
            clear: Some(Action::RemoveLine(number)),
            ..row
        })
    };
    Panel::new("The file as text", (1..).map_while(row))
}
