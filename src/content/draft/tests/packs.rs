//! Changing a `pack.toml`.

use std::cell::RefCell;

use super::path;
use crate::content::draft::{PackDraft, Refusal};
use crate::content::pack_file::PackFile;
use crate::content::schema::Literal;
use crate::content::{Data, Problems, Source};
use crate::rules::dice::Dice;

const NAMES: [&str; 4] = ["1-1.txt", "11.txt", "b.txt", "c.txt"];
const TIDY: &str = "\
# Mine.
title = 'Salt'

[[chapters]]
title = 'Above'
levels = [
  '1-1.txt', # easy
  \"11\" # hard
]

[[chapters]] # the deep end
levels = ['b.txt', 'c.txt']

[levels.'1-1.txt'] # tuned
par = 4

[levels.11]
par = 5
";

fn names() -> Vec<String> {
    NAMES.map(String::from).into()
}

fn edited(text: &str, edit: impl FnOnce(&mut PackDraft) -> Result<(), Refusal>) -> String {
    let mut pack = PackDraft::open(text.as_bytes(), names()).unwrap();
    edit(&mut pack).unwrap();
    String::from_utf8(pack.bytes()).unwrap()
}

/// Each level with its par, in the order that the loader plays them.
fn played(text: &str, names: &[String]) -> Vec<(String, Option<String>)> {
    let problems = RefCell::<Problems>::default();
    let pack = PackFile::read(Source::new("", text), names, &Data::default(), &problems);
    assert!(
        !problems.borrow().has_errors(),
        "{text}\n{}",
        problems.borrow()
    );
    let levels = pack.placements.iter();
    levels
        .map(|it| {
            (
                names[it.place].clone(),
                it.billing.par.map(|par| par.to_string()),
            )
        })
        .collect()
}

#[test]
fn two_levels_change_places_with_their_comments_and_nothing_else_changes() {
    let text = TIDY.replace('\n', "\r\n");
    let moved = edited(&text, |pack| pack.play_later("1-1.txt"));
    let expected = text.replace(
        "'1-1.txt', # easy\r\n  \"11\" # hard",
        "\"11\", # hard\r\n  '1-1.txt' # easy",
    );
    assert_eq!(moved, expected);
    assert_eq!(edited(&moved, |pack| pack.play_earlier("1-1.txt")), text);
}

#[test]
fn an_entry_is_not_taken_for_one_with_a_like_name() {
    let set = |pack: &mut PackDraft| {
        let par = pack.entry_of("11.txt").unwrap().key("par");
        pack.set(&par, Some(Literal::number(9)))
    };
    assert_eq!(edited(TIDY, set), TIDY.replace("par = 5", "par = 9"));
    let alike = "[levels.'1-1.txt']\npar = 4\n[levels.'11.txt']\npar = 5\n";
    assert_eq!(edited(alike, set), alike.replace('5', "9"));
}

#[test]
fn a_renamed_level_keeps_its_place_and_its_entry() {
    let rename = |pack: &mut PackDraft| pack.rename("1-1.txt", "z.txt");
    assert_eq!(edited(TIDY, rename), TIDY.replace("'1-1.txt'", "\"z.txt\""));
    let renamed = ["11.txt", "b.txt", "c.txt", "z.txt"].map(String::from);
    for text in [
        "levels.'1-1'.par = 4\n",
        "[levels]\n'1-1.txt' = { par = 4 }\n",
        "levels = { '1-1' = { par = 4 } }",
    ] {
        let first = played(&edited(text, rename), &renamed).remove(0);
        assert_eq!(first, ("z.txt".into(), Some("4".into())), "{text}");
    }
}

#[test]
fn broken_toml_is_refused_at_its_line() {
    let refusal = PackDraft::open(b"title = 'a'\nauthor = \n", names()).err();
    assert_eq!(refusal, Some(Refusal::BrokenToml { line: 2 }));
}

#[test]
fn after_any_changes_the_loader_plays_what_the_draft_shows() {
    let inline = "# Mine.\nChapters = [{ levels = ['c'] }, { levels = [] }]";
    for (seed, start) in [TIDY, inline, "", "title = 'a' # Mine."]
        .into_iter()
        .enumerate()
    {
        let mut dice = Dice::new(seed as u64);
        let mut pack = PackDraft::open(start.as_bytes(), names()).unwrap();
        let mut pars = played(start, &names());
        pars.sort();
        for _ in 0..80 {
            let (level, chapters) = (dice.pick(NAMES.into_iter()).unwrap(), pack.chapters());
            let chapter = dice.pick(0..chapters.len()).unwrap();
            let title = Some(Literal::text("It's \"deep\""));
            let changed = match dice.pick(0..10).unwrap() {
                0 => pack.name_chapter(chapter + 1, title),
                1 => pack.name_chapter(chapter, None),
                2 => pack.set(&path("author"), title.filter(|_| chapter == 0)),
                3 | 4 if chapters[chapter].levels.is_empty() => pack.remove_chapter(chapter),
                3 | 4 => pack.put_in(level, chapter),
                5..8 => pack.play_later(level),
                _ => pack.play_earlier(level),
            };
            let text = String::from_utf8(pack.bytes()).unwrap();
            assert_eq!(changed, Ok(()), "{text}");
            assert_eq!(text.matches('#').count(), start.matches('#').count());
            let shown = pack.chapters().into_iter().flat_map(|it| it.levels);
            let mut played = played(&text, &names());
            assert!(
                shown.eq(played.iter().map(|(name, _)| name.clone())),
                "{text}"
            );
            played.sort();
            assert_eq!(played, pars);
        }
    }
}
