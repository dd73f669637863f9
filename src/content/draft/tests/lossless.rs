//! Nothing of a file is lost, whatever it is and whatever is done to it.

use include_dir::{Dir, include_dir};

use super::{at, open, path, text};
use crate::content::draft::lines::lines_of;
use crate::content::draft::{Draft, Refusal};
use crate::content::drawn::{EVERY_RULE, load};
use crate::content::mutation::mutated;
use crate::content::schema::{KeyPath, Literal};
use crate::content::{Source, builtin};
use crate::rules::crawl::{Direction, Pos};
use crate::rules::dice::Dice;

static SAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/levels");

fn files() -> Vec<Vec<u8>> {
    let samples = SAMPLES
        .files()
        .filter(|file| file.path().extension().is_some_and(|end| end == "txt"));
    let campaign = builtin::everything()
        .into_iter()
        .filter(|file| file.name.ends_with(".txt"));
    let samples = samples.map(|file| file.contents().to_vec());
    samples
        .chain(campaign.map(|file| file.text.as_bytes().to_vec()))
        .collect()
}

fn saved_every_way(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.replace('\n', "\r").into(),
        text.replacen('\n', "\r\n", 3).trim_end().into(),
        format!("{marked}\x1a").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        [text.as_bytes(), b"\n# caf\xe9"].concat(),
    ]
}

fn any_pos(draft: &Draft, dice: &mut Dice) -> Pos {
    let floor = dice.index(draft.floor_count());
    let (width, height) = draft.size(floor);
    at(
        floor as u8,
        dice.index(height.into()) as u16,
        dice.index(width.into()) as u16,
    )
}

fn any_path(draft: &Draft, dice: &mut Dice) -> KeyPath {
    let mut path = KeyPath::root();
    loop {
        let mut fields = draft.fields(&path);
        if fields.iter().any(|field| field.value.is_some()) && dice.percent(60) {
            fields.retain(|field| field.value.is_some());
        }
        match dice.pick(fields.iter()) {
            Some(field) if dice.percent(80) => path = field.path.clone(),
            Some(field) => return field.path.clone(),
            None => return path,
        }
    }
}

fn edit_the_map(draft: &mut Draft, dice: &mut Dice) -> Result<(), Refusal> {
    let pos = any_pos(draft, dice);
    let floor = usize::from(pos.floor);
    let glyph = dice.pick("#.#.SGTE~^".chars()).unwrap();
    match dice.index(12) {
        0..=2 => draft.resize(
            floor,
            Direction::ALL[dice.index(4)],
            dice.index(4) as i32 - 1,
            glyph,
        ),
        3 => draft.add_floor(floor + dice.index(2), 4, 3),
        4 => draft.remove_floor(floor),
        5 => draft.rename_floor(floor, ["", "The Deep"][dice.index(2)]),
        6 => draft.move_floor(floor, 0),
        _ => draft.paint([(pos, glyph)]),
    }
}

fn edit_the_toml(draft: &mut Draft, dice: &mut Dice) -> Result<(), Refusal> {
    let path = any_path(draft, dice);
    match dice.index(3) {
        0 => draft.remove(&path),
        1 => draft.add(&path).map(drop),
        _ => {
            let choice = dice.pick(draft.choices(&path).into_iter());
            draft.enter(&path, choice.as_deref().unwrap_or("7"))
        }
    }
}

fn edit(draft: &mut Draft, dice: &mut Dice) {
    let edit = [edit_the_map, edit_the_toml][dice.index(2)];
    let before = draft.bytes();
    if let Err(refusal) = edit(draft, dice) {
        assert_ne!(
            refusal,
            Refusal::Unwritable,
            "{}",
            String::from_utf8_lossy(&before)
        );
        assert_eq!(draft.bytes(), before);
    }
}

#[test]
fn every_file_comes_back_byte_for_byte_however_it_was_saved() {
    let files = files();
    assert!(files.len() > 50);
    for bytes in files {
        let ways = Source::decode("", &bytes).map(|source| saved_every_way(&source.text));
        for bytes in ways.into_iter().flatten().chain([bytes]) {
            let draft = open(&bytes);
            assert_eq!(draft.bytes(), bytes);
            assert!(!draft.is_modified());
        }
    }
}

#[test]
fn random_edits_are_undone_and_redone_to_the_byte() {
    let dice = &mut Dice::new(1);
    for bytes in files() {
        let mut draft = open(&bytes);
        (0..20).for_each(|_| edit(&mut draft, dice));
        let edited = draft.bytes();
        while draft.undo() {}
        assert_eq!(draft.bytes(), bytes);
        assert!(!draft.is_modified());
        while draft.redo() {}
        assert_eq!(draft.bytes(), edited);
    }
}

#[test]
fn the_loader_reads_the_map_that_is_shown_unless_the_draft_says_not() {
    let dice = &mut Dice::new(2);
    let (mut agreed, mut told) = (0, 0);
    for bytes in files() {
        let mut draft = open(&bytes);
        for _ in 0..8 {
            edit_the_map(&mut draft, dice).ok();
            let Some(loaded) = draft
                .source()
                .ok()
                .and_then(|source| load(&source.text).ok())
            else {
                draft.undo();
                continue;
            };
            let read = loaded.level.map.floors().iter();
            let read: Vec<_> = read
                .map(|floor| (floor.width, floor.glyphs.clone()))
                .collect();
            let is_same = read == shown(&draft);
            assert_eq!(
                is_same,
                draft.misreading().is_none(),
                "{:?}",
                draft.source()
            );
            *(if is_same { &mut agreed } else { &mut told }) += 1;
        }
    }
    assert!(agreed > 200 && told * 8 < agreed, "{agreed} and {told}");
}

fn shown(draft: &Draft) -> Vec<(u16, Vec<u8>)> {
    let floor = |floor: usize| {
        let (width, height) = draft.size(floor);
        let places =
            (0..height).flat_map(|row| (0..width).map(move |column| at(floor as u8, row, column)));
        (
            width,
            places
                .map(|pos| draft.glyph_at(pos).unwrap() as u8)
                .collect(),
        )
    };
    (0..draft.floor_count()).map(floor).collect()
}

#[test]
fn painting_changes_one_line_and_a_form_keeps_every_comment_and_row() {
    let dice = &mut Dice::new(3);
    let lines = |draft: &Draft| -> Vec<String> {
        lines_of(&draft.sheet().body()).map(Into::into).collect()
    };
    for bytes in files() {
        let mut draft = open(&bytes);
        if draft.paint([]).is_err() {
            continue;
        }
        let before = lines(&draft);
        draft.paint([(any_pos(&draft, dice), 'T')]).unwrap();
        let painted = lines(&draft);
        assert_eq!(painted.len(), before.len());
        assert!(
            before
                .iter()
                .zip(&painted)
                .filter(|(old, new)| old != new)
                .count()
                <= 1
        );

        for _ in 0..10 {
            edit_the_toml(&mut draft, dice).ok();
        }
        let after = lines(&draft);
        let mut kept = painted.iter().filter(|line| line.starts_with('#'));
        assert!(kept.all(|line| after.contains(line)), "{after:?}");
    }
}

#[test]
fn spoilt_files_open_and_can_be_edited() {
    let dice = &mut Dice::new(4);
    let files = files();
    for _ in 0..150 {
        let file = String::from_utf8_lossy(&files[dice.index(files.len())]);
        let bytes = mutated(if dice.percent(30) { EVERY_RULE } else { &file }, dice);
        let mut draft = open(&bytes);
        assert_eq!(draft.bytes(), bytes);
        (0..5).for_each(|_| edit(&mut draft, dice));
        while draft.undo() {}
        assert_eq!(draft.bytes(), bytes);
    }
}

#[test]
fn a_character_that_the_encoding_lacks_makes_the_file_utf_8() {
    let mut draft = open(b"S.G\r\n---\r\n# caf\xe9\r\nfog = true");
    draft.set(&path("title"), Literal::text("Å")).unwrap();
    assert_eq!(
        draft.bytes(),
        b"S.G\r\n---\r\n# caf\xe9\r\nfog = true\r\ntitle = \"\xc5\""
    );
    assert!(!draft.outgrows_its_encoding());
    draft.set(&path("title"), Literal::text("蛇")).unwrap();
    assert_eq!(
        text(&draft),
        "S.G\r\n---\r\n# café\r\nfog = true\r\ntitle = \"蛇\""
    );
    assert!(draft.outgrows_its_encoding());
}

#[test]
fn several_edits_can_be_one_step_and_a_reload_is_one_too() {
    let mut draft = open("S...G\n");
    let refused = draft.group(|draft| {
        draft.paint([(at(0, 0, 1), 'T')])?;
        draft.remove_floor(0)
    });
    assert_eq!((refused, draft.steps()), (Err(Refusal::FloorCount), 0));
    (1..4).for_each(|column| draft.paint([(at(0, 0, column), 'T')]).unwrap());
    draft.merge_steps_since(0);
    draft.mark_saved(b"STTTG\n");
    assert!(!draft.is_modified());
    draft.replace_with(b"SG");
    assert!(draft.undo() && !draft.is_modified());
    assert!(draft.undo() && draft.is_modified() && !draft.undo());
    assert_eq!(text(&draft), "S...G\n");
}
