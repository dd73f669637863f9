//! A table that has a form cannot be read in any other way.
#![cfg(debug_assertions)]

use std::cell::RefCell;

use super::{Document, Table, Value};
use crate::content::Source;
use crate::content::schema::{Form, HERO, SKILL, TILE};

fn read(form: &'static Form, toml: &str, read: impl FnOnce(&mut Table)) {
    let (source, problems) = (Source::new("", toml), RefCell::default());
    let document = Document::whole(&source, &problems);
    let mut root = document.root_of(form);
    read(&mut root);
    root.finish();
}

#[test]
#[should_panic(expected = "`luck` is read, but has no row")]
fn a_key_with_no_row_cannot_be_asked_for() {
    read(&HERO, "", |hero| _ = hero.get("luck"));
}

#[test]
#[should_panic(expected = "`damage` is read, but has no row")]
fn nor_can_a_key_of_another_kind() {
    read(&TILE, "", |tile| {
        tile.is_of_kind("water");
        tile.get("damage");
    });
}

#[test]
#[should_panic(expected = "`damage` is read as a flag")]
fn a_key_of_an_inner_table_cannot_be_read_as_another_type() {
    read(&HERO, "weapon.damage = true", |hero| {
        hero.read("weapon", |weapon| {
            weapon.table(|weapon| weapon.read("damage", Value::flag))
        });
    });
}

#[test]
#[should_panic(expected = "`target` is read with other words")]
fn a_choice_cannot_have_other_words() {
    read(&SKILL, "target = 'enemy'", |skill| {
        skill.read("target", |target| target.one_of(&[("enemy", ())]));
    });
}

#[test]
#[should_panic(expected = "nothing reads them")]
fn a_row_cannot_be_left_unread() {
    read(&SKILL, "", |skill| _ = skill.get("name"));
}
