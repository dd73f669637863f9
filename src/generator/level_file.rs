//! Writing a floor as the text of a level file.

use super::contents::{Contents, Find, Guard, VAULT_CHEST};
use super::layout::Layout;
use crate::rules::crawl::{Spell, Weapon};
use crate::rules::dice::Dice;

pub fn write(
    seed: u64,
    layout: &Layout,
    contents: &Contents,
    guards: &[Guard],
    dice: &mut Dice,
) -> String {
    let place = contents.place_name(dice);
    let title = format!("Floor {}: {place}", contents.depth);
    let mut heading = vec![
        layout.drawing(),
        "---".to_owned(),
        format!("title = {}", quoted(&title)),
        format!("seed = \"{seed}\""),
        format!("par = {}", contents.par()),
    ];
    if let Some(theme) = contents.theme_of(&place) {
        heading.push(format!("theme = {}", quoted(theme)));
    }
    let mut sections = vec![heading.join("\n"), hero_section(contents)];
    for guard in guards {
        if layout.has(guard.glyph) {
            sections.push(enemy_section(guard));
        }
    }
    if layout.has(VAULT_CHEST) {
        let keys = find_keys(&contents.vault_find(dice));
        sections.push(format!("[treasures.{VAULT_CHEST}]\n{keys}"));
    }
    for find in contents.loot(dice) {
        sections.push(format!("[[loot]]\n{}", find_keys(&find)));
    }
    sections.join("\n\n") + "\n"
}

/// A floor that asks nothing of the data, and that any hero wins.
pub fn empty_hall(seed: u64, depth: u32) -> String {
    let map = "#########\n#.......#\n#.S...G.#\n#.......#\n#########";
    format!("{map}\n---\ntitle = \"Floor {depth}\"\nseed = \"{seed}\"\nloot = []\n")
}

fn hero_section(contents: &Contents) -> String {
    let own = &contents.hero.fighter;
    let mut lines = vec![
        "[hero]".to_owned(),
        format!("health = {}", own.health.full()),
    ];
    if !contents.gold.is_zero() {
        lines.push(format!("gold = {}", contents.gold));
    }
    if !own.armour.is_zero() {
        lines.push(format!("armour = {}", own.armour));
    }
    if let Some(weapon) = &own.weapon {
        lines.push(format!("weapon = {}", inline(&weapon_keys(weapon))));
    }
    if let Some(spell) = &own.spell {
        lines.push(format!("spell = {}", inline(&spell_keys(spell))));
    }
    lines.join("\n")
}

fn enemy_section(guard: &Guard) -> String {
    let mut lines = vec![
        format!("[enemies.{}]", guard.glyph),
        format!("like = {}", quoted(&guard.like)),
        format!("health = {}", guard.health),
        format!("damage = {}", guard.damage),
    ];
    if let Some(armour) = guard.armour {
        lines.push(format!("armour = {armour}"));
    }
    if let Some(ward) = guard.ward {
        lines.push(format!("ward = {ward}"));
    }
    if guard.was_armed {
        lines.push("weapon = \"none\"".to_owned());
    }
    if let Some(spell) = &guard.spell {
        lines.push(format!("spell = {}", inline(&spell_keys(spell))));
    }
    lines.join("\n")
}

fn find_keys(find: &Find) -> String {
    match find {
        Find::Potion(amount) => format!("kind = \"health\"\namount = {amount}"),
        Find::Armour(amount) => format!("kind = \"armour\"\namount = {amount}"),
        Find::Weapon(weapon) => format!("kind = \"weapon\"\n{}", weapon_keys(weapon).join("\n")),
        Find::Spell(spell) => format!("kind = \"spell\"\n{}", spell_keys(spell).join("\n")),
    }
}

fn weapon_keys(weapon: &Weapon) -> [String; 2] {
    [
        format!("name = {}", quoted(&weapon.name)),
        format!("damage = {}", weapon.damage),
    ]
}

fn spell_keys(spell: &Spell) -> [String; 4] {
    [
        format!("name = {}", quoted(&spell.name)),
        format!("damage = {}", spell.damage),
        format!("mana_cost = {}", spell.mana_cost),
        format!("cast_range = {}", spell.cast_range),
    ]
}

fn inline(keys: &[String]) -> String {
    format!("{{ {} }}", keys.join(", "))
}

fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}
