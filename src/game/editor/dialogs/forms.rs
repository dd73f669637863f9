//! Forms, which are built from the schema: a row for each key, with what it means.

use crate::content::draft::Field;
use crate::content::schema::{KeyPath, Literal, Names, Section, Step, Type};
use crate::content::{capitalise, clean};
use crate::game::editor::action::{Action, Dialog, Question};
use crate::game::editor::defining::glyph_of;
use crate::game::editor::panel::{Panel, Portrait, Row};
use crate::game::editor::state::Editor;
use crate::narration::{Ink, Line, Tone};
use crate::rules::crawl::{Fighter, Tile};
use crate::rules::points::Points;

/// From here up, a number steps by fives.
const LARGE: u32 = 20;

pub fn form(editor: &Editor, path: &KeyPath) -> Panel {
    let glyph = glyph_of(path).map(|(_, glyph)| glyph);
    let fields = editor.fields(path);
    let mut rows: Vec<Row> = fields.iter().map(|field| row(editor, field)).collect();
    let own = editor.field(path);
    if let Some(Field {
        holds: Type::List { .. } | Type::Entries(_),
        meaning,
        ..
    }) = own
    {
        rows.push(Row::new("+ Add one", Action::Add(path.clone())).help(meaning));
    }
    if editor
        .draft
        .choices(path)
        .iter()
        .any(|choice| choice == "none")
    {
        let none = Action::Settle(path.clone(), "none".into());
        rows.push(Row::new("Have none", none).help("Takes away the one that it would have had."));
    }
    let title = match (glyph_of(path), path.steps().len()) {
        (Some((section, glyph)), 2) => {
            rows.push(
                Row::new("Paint with it", Action::Dip(glyph))
                    .help("Back to the map, with it on the brush."),
            );
            format!(
                "{} {glyph} · {}",
                capitalise(section.noun()),
                editor.name_of(glyph)
            )
        }
        (_, 0) => "The level".into(),
        _ => path.to_string(),
    };
    for row in &mut rows {
        row.portrait = row.portrait.take().or(glyph.map(Portrait::Glyph));
    }
    Panel::new(clean(&title), rows)
}

fn row(editor: &Editor, field: &Field) -> Row {
    let path = &field.path;
    let choices = editor.draft.choices(path);
    let typed = field.value.as_ref().map(Literal::as_typed);
    let usual = usual(editor, path);
    let enter = |text: String| Action::Enter(path.clone(), text);
    let mut row = Row::new(
        clean(&field.label),
        Action::Ask(Question::Value(path.clone())),
    )
    .value(value(editor, field, usual))
    .help(field.meaning);
    match field.holds {
        holds if holds.opens() => row.action = Action::OpenForm(path.clone()),
        Type::Flag => {
            row.action = enter((field.value != Some(Literal::Flag(true))).to_string());
            row.steps = Some([row.action.clone(), row.action.clone()]);
        }
        Type::Points | Type::Health | Type::Count { .. } => {
            let given = typed.and_then(|typed| typed.parse::<f64>().ok());
            let now = given.map(Points::from).or(usual).unwrap_or(Points::ZERO);
            row.steps = Some(steps_from(now).map(|next| enter(next.to_string())));
        }
        _ if choices.is_empty() => {}
        _ => {
            let count = choices.len();
            let place = choices
                .iter()
                .position(|choice| Some(choice) == typed.as_ref());
            let beside = place.map_or([count - 1, 0], |place| [place + count - 1, place + 1]);
            row.steps = Some(beside.map(|place| enter(choices[place % count].clone())));
            row.action = Action::Open(Dialog::Pick(path.clone()));
        }
    }
    if editor.billed(path).is_some() {
        row.label += " (in its pack)";
        row.help += " A change is saved at once, in pack.toml.";
    }
    if field.value.is_some() && !field.is_needed {
        row.clear = Some(Action::Remove(path.clone()));
    }
    row.portrait = glyph_of(path).map(|(_, glyph)| Portrait::Glyph(glyph));
    row
}

/// One step down, and one up.
fn steps_from(now: Points) -> [Points; 2] {
    let step = |is_large| Points::from(if is_large { 5_u32 } else { 1 });
    let large = Points::from(LARGE);
    [now - step(now > large), now + step(now >= large)]
}

fn value(editor: &Editor, field: &Field, usual: Option<Points>) -> Line {
    let glyph = glyph_of(&field.path).filter(|_| field.path.steps().len() == 2);
    Tone::Plain.says(clean(&match (&field.value, field.holds, glyph) {
        (Some(_), _, Some((_, glyph))) => editor.name_of(glyph),
        (Some(Literal::Table(entries)), Type::Entries(_), _) => {
            Vec::from_iter(entries.iter().map(|(key, _)| key.as_str())).join("  ")
        }
        (Some(value), ..) => summary(value),
        (None, ..) if field.is_needed => return Ink::Harm.on("needed"),
        (None, ..) => return Ink::Aside.on(usual.map_or("-".into(), |usual| usual.to_string())),
    }))
}

/// Without the quotes and brackets of TOML.
fn summary(value: &Literal) -> String {
    match value {
        Literal::List(items) => Vec::from_iter(items.iter().map(summary)).join("; "),
        Literal::Table(entries) => {
            let pair = |(key, value): &(String, Literal)| match key.as_str() {
                "kind" | "name" => summary(value),
                _ => format!("{key} {}", summary(value)),
            };
            Vec::from_iter(entries.iter().map(pair)).join(", ")
        }
        _ => value.as_typed(),
    }
}

/// The number that the hero or an enemy has where the level gives none.
fn usual(editor: &Editor, path: &KeyPath) -> Option<Points> {
    let level = editor.sketch.level();
    let (fighter, key): (&Fighter, _) = match (path.steps(), glyph_of(path)) {
        ([Step::Key(hero), Step::Key(key)], _) if hero == "hero" => (&level.hero.fighter, key),
        ([_, _, Step::Key(key)], Some((_, glyph))) => match editor.sketch.meaning(glyph)? {
            Tile::Enemy(kind) if key == "gold" => return Some(level.map.enemy_kind(kind).gold),
            Tile::Enemy(kind) if key == "damage" => {
                return Some(level.map.enemy_kind(kind).enemy.damage);
            }
            Tile::Enemy(kind) => (&level.map.enemy_kind(kind).enemy.fighter, key),
            Tile::Spikes(damage) if key == "damage" => return Some(damage),
            _ => return None,
        },
        _ => return None,
    };
    match key.as_str() {
        "health" => Some(fighter.health.full()),
        "mana" => Some(fighter.mana.full()),
        "armour" => Some(fighter.armour),
        "ward" => Some(fighter.ward),
        _ => None,
    }
}

pub fn pick(editor: &Editor, path: &KeyPath) -> Panel {
    let Some(field) = editor.field(path) else {
        return Panel::new(clean(&path.to_string()), []);
    };
    let choices = editor.draft.choices(path);
    let typed = field.value.as_ref().map(Literal::as_typed);
    let row = |choice: &String| {
        let mut row = Row::new(clean(choice), Action::Settle(path.clone(), choice.clone()))
            .help(field.meaning);
        match (field.holds, choice.parse()) {
            (Type::Named(Names::Sprites), _) => {
                row.portrait = Some(Portrait::Sprite(choice.clone()))
            }
            (Type::Named(Names::Enemies), _) => {
                row.portrait = Some(Portrait::Enemy(choice.clone()))
            }
            (Type::TreasureGlyph | Type::EnemyGlyph | Type::EnemyGlyphs, Ok(glyph)) => {
                row.value = Tone::Plain.says(editor.name_of(glyph));
                row.portrait = Some(Portrait::Glyph(glyph));
            }
            (Type::Kind, _) => {
                row.help = meaning_of_kind(editor, path, choice)
                    .unwrap_or(field.meaning)
                    .into()
            }
            _ => {}
        }
        row
    };
    let mut rows: Vec<Row> = choices.iter().map(row).collect();
    if !matches!(field.holds, Type::Kind | Type::Word(_)) {
        rows.push(
            Row::new("Type it…", Action::Ask(Question::Value(path.clone()))).help(field.meaning),
        );
    }
    Panel {
        first: choices
            .iter()
            .position(|choice| Some(choice) == typed.as_ref())
            .unwrap_or(0),
        ..Panel::new(clean(&path.to_string()), rows).searchable()
    }
}

fn meaning_of_kind(editor: &Editor, key: &KeyPath, kind: &str) -> Option<&'static str> {
    let Type::Table(form) = editor.field(&key.parent()?)?.holds else {
        return None;
    };
    Some(form.kinds.iter().find(|it| it.name == kind)?.meaning)
}

pub fn claim(glyph: char) -> Panel {
    let mut sections = Section::ALL.to_vec();
    sections.retain(|section| section.can_define(glyph));
    sections.sort_by_key(|&section| section != Section::Enemies);
    let row =
        |section: Section| Row::new(capitalise(section.noun()), Action::Claim(section, glyph));
    Panel::new(format!("What is {glyph}?"), sections.into_iter().map(row))
        .says("A tile is a lever, gate, door, slope, spikes or water. Its form opens next.")
}
