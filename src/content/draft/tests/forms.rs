//! Forms and the palette leave a level that loads.

use super::{assert_loads, at, open, path, text};
use crate::content::schema::{KeyPath, Literal, Section};

#[test]
fn every_brush_defines_itself_once_and_loads() {
    let blank = open("SE..G\n");
    for brush in blank
        .palette()
        .iter()
        .filter(|brush| !matches!(brush.glyph, Some('<' | '>')))
    {
        let mut draft = blank.clone();
        let glyph = draft.glyph_for(brush).unwrap();
        draft.paint([(at(0, 0, 2), glyph)]).unwrap();
        assert_loads(&text(&draft));
        let steps = draft.steps();
        assert_eq!((draft.glyph_for(brush), draft.steps()), (Ok(glyph), steps));
    }
}

#[test]
fn every_section_starts_an_entry_that_loads() {
    let mut draft = open("S.G\n");
    for section in Section::ALL.into_iter().chain(Section::ALL) {
        draft.add(&KeyPath::of(&[section.key()])).unwrap();
    }
    for glyph in "ETABRC^/|".chars() {
        let section = Section::ALL
            .into_iter()
            .find(|section| section.can_define(glyph));
        let entry = draft
            .add_entry(section.unwrap(), &glyph.to_string())
            .unwrap();
        assert_eq!(draft.entry_of(glyph), Some(entry));
    }
    assert_loads(&text(&draft));
    assert_eq!(draft.fields(&path("skills")).len(), 2);
}

#[test]
fn a_kind_can_be_changed_to_any_other() {
    let mut draft = open(
        "SEG\n---\n[treasures.a]\nkind = 'spell'\nname = 'Zap'\ndamage = 5\ncolour = 'teal'\n[tiles.b]\nkind = 'water'\n",
    );
    for kind in [path("treasures.a.kind"), path("tiles.b.kind")] {
        for choice in draft.choices(&kind) {
            draft.enter(&kind, &choice).unwrap();
            assert_loads(&text(&draft));
        }
    }
}

#[test]
fn a_key_brings_what_it_needs_and_drives_out_what_it_cannot_stand() {
    let mut draft = open("SEG\n---\nhero.weapon = 'none'\ntiles.'|'.open = true\n");
    draft.enter(&path("hero.weapon.name"), "Pike").unwrap();
    draft.enter(&path("tiles.|.guards"), "e").unwrap();
    assert_loads(&text(&draft));
    assert_eq!(
        draft.get(&path("hero.weapon.damage")),
        Some(Literal::number(25))
    );
}

#[test]
fn what_is_typed_wrongly_is_refused_with_its_cure() {
    for (key, typed, words) in [
        ("par", "lots", "write it like 25"),
        ("par", "1.234", "two decimals"),
        ("hero.health", "0", "already dead"),
        ("enemies.p.like", "pyhton", "did you mean `python`"),
        ("enemies.p.drops", "z", "K, T, none"),
        ("signs.a.text", "", "cannot be left out"),
    ] {
        let refusal = open("S.G")
            .enter(&path(key), typed)
            .unwrap_err()
            .to_string();
        assert!(refusal.contains(words), "{refusal}");
    }
}
