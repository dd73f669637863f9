//! Edits to the TOML are written the way that the file writes it.

use super::{at, open, path, text};
use crate::content::draft::{Draft, Refusal};
use crate::content::schema::Literal;

const MAP: &str = "S.G\n---\n";

fn value(toml: &str) -> Literal {
    Literal::from_toml(toml).unwrap()
}

/// With either line end.
#[track_caller]
fn assert_edit(before: &str, edit: impl Fn(&mut Draft) -> Result<(), Refusal>, after: &str) {
    for end in ["\n", "\r\n"] {
        let mut draft = open([MAP, before].concat().replace('\n', end));
        edit(&mut draft).unwrap();
        assert_eq!(text(&draft), [MAP, after].concat().replace('\n', end));
    }
}

/// A file, a path and a value that it lacks, and the file with it.
#[rustfmt::skip]
const ADDITIONS: &[[&str; 4]] = &[
    ["", "enemies.p.health", "5", "[enemies.p]\nhealth = 5\n"],
    ["# Him\n[hero]\n", "par", "5", "par = 5\n\n# Him\n[hero]\n"],
    ["[Hero]\n  mana = 1 # low\n\n# End\n", "hero.ward", "5", "[Hero]\n  mana = 1 # low\n  ward = 5\n\n# End\n"],
    ["hero = { mana = 1 }\n", "hero.ward", "5", "hero = { mana = 1, ward = 5 }\n"],
    ["hero = { spell.damage = 1 }\n", "hero.spell.mana_cost", "5", "hero = { spell.damage = 1, spell.mana_cost = 5 }\n"],
    ["enemies.p.mana = 1\nfog = true\n", "enemies.p.ward", "5", "enemies.p.mana = 1\nenemies.p.ward = 5\nfog = true\n"],
    ["[enemies]\np = {}\n", "enemies.P", "{ mana = 1 }", "[enemies]\np = {}\nP = { mana = 1 }\n"],
    ["[signs.a]\ntext = 'x'\n\n[hero]\n", "signs.!", "{ text = 'y' }", "[signs.a]\ntext = 'x'\n\n[signs.\"!\"]\ntext = \"y\"\n\n[hero]\n"],
    ["[[loot]]\n\n[[loot]]\n", "loot.#0.count", "2", "[[loot]]\ncount = 2\n\n[[loot]]\n"],
];

#[test]
fn a_key_is_added_in_the_style_of_its_neighbours_and_removed_without_trace() {
    for &[before, key, new, after] in ADDITIONS {
        assert_edit(before, |draft| draft.set(&path(key), value(new)), after);
        if !before.is_empty() {
            assert_edit(after, |draft| draft.remove(&path(key)), before);
        }
    }
}

#[test]
fn an_item_is_added_in_the_style_of_its_list_and_removed_without_trace() {
    for [before, after] in [
        ["loot = [{}]\n", "loot = [{}, { count = 2 }]\n"],
        [
            "loot = [\n  {}, # one\n]\n",
            "loot = [\n  {}, # one\n  { count = 2 },\n]\n",
        ],
        [
            "loot = [\n  {} # one\n]\n",
            "loot = [\n  {}, # one\n  { count = 2 }\n]\n",
        ],
        [
            "[[loot]]\n\n[hero]\n",
            "[[loot]]\n\n[[loot]]\ncount = 2\n\n[hero]\n",
        ],
    ] {
        assert_edit(
            before,
            |draft| draft.push(&path("loot"), value("{ count = 2 }")),
            after,
        );
        assert_edit(after, |draft| draft.remove(&path("loot.#1")), before);
    }
}

#[test]
fn a_value_changes_under_any_spelling_and_its_comment_outlasts_it() {
    let armour = path("hero.armour");
    let set = |draft: &mut Draft| draft.set(&armour, value("2"));
    assert_edit(
        "[HERO]\nArmor=1   # thin\n",
        set,
        "[HERO]\nArmor=2   # thin\n",
    );
    assert_edit(
        "[HERO]\nArmor=1   # thin\n",
        |draft| draft.remove(&armour),
        "[HERO]\n# thin\n",
    );
}

#[test]
fn an_entry_outlasts_its_last_key() {
    let mut draft = open("SpG\n---\nenemies.p.mana = 1\n");
    draft.remove(&path("enemies.p.mana")).unwrap();
    assert!(draft.is_known('p'));
}

#[test]
fn dashes_are_added_and_fences_respected() {
    for [before, after] in [
        ["S.G", "S.G\n---\npar = 5"],
        [
            "```\nS.G\n---\n```\nBye\n",
            "```\nS.G\n---\npar = 5\n```\nBye\n",
        ],
    ] {
        let mut draft = open(before);
        draft.set(&path("par"), value("5")).unwrap();
        assert_eq!(text(&draft), after);
    }
}

#[test]
fn broken_toml_is_left_alone_until_its_line_is_mended() {
    let mut draft = open("S.G\n---\nfog = true\ntitle = Nest\n");
    let refusal = Err(Refusal::BrokenToml { line: 4 });
    assert_eq!(draft.set(&path("par"), value("5")), refusal);
    draft.paint([(at(0, 0, 1), 'T')]).unwrap();
    assert_eq!(draft.line(4).unwrap(), "title = Nest");
    draft.replace_line(4, "title = 'Nest'").unwrap();
    draft.remove_line(3).unwrap();
    draft.set(&path("par"), value("5")).unwrap();
    assert_eq!(text(&draft), "STG\n---\ntitle = 'Nest'\npar = 5\n");
}
