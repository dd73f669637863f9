//! However a level is saved, it is the same dungeon.

use proptest::prelude::*;

use super::{CLEAN, from_bytes};
use crate::content::drawn::{drawn_level, seeded};
use crate::rules::dice::Dice;

fn any_of<'a>(choices: &[&'a str], dice: &mut Dice) -> &'a str {
    choices[dice.index(choices.len())]
}

fn typed_with_habits(map: &str, dice: &mut Dice) -> String {
    let separator = any_of(&["", "", " ", "\t", ",", ";", ", "], dice);
    let indent = any_of(&["", "  ", "\t"], dice);
    let trail = any_of(&["", " ", " \t"], dice);
    let mut map = map.to_owned();
    if dice.percent(30) {
        map = map.replace('S', "H");
    }
    if dice.percent(30) {
        map = map.to_lowercase();
    }
    let typed_row = |row: &str| {
        let cells: Vec<String> = row.chars().map(String::from).collect();
        format!("{indent}{}{trail}", cells.join(separator))
    };
    let rows: Vec<String> = map.lines().map(typed_row).collect();
    rows.join(any_of(&["\n", "\n\n"], dice))
}

fn laid_out_with_habits(map: &str, toml: &str, dice: &mut Dice) -> String {
    let level = match dice.index(4) {
        0 => format!("```text\n{map}\n---\n{toml}\n```"),
        1 => format!("```\n{map}\n```\n-----\n{toml}"),
        _ => format!("{map}\n--- \n{toml}"),
    };
    let before = any_of(&["", "\n \n", "My First Level\n\n"], dice);
    let after = any_of(&["", "\n", "\n\n"], dice);
    format!("{before}{level}{after}")
}

fn saved_with_habits(text: &str, dice: &mut Dice) -> Vec<u8> {
    let text = text.replace('\n', any_of(&["\n", "\r\n", "\r"], dice));
    let marked = format!("\u{feff}{text}");
    match dice.index(6) {
        0 => marked.into_bytes(),
        1 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        2 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        3 => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        // Its only letter beyond ASCII has the same number in Windows-1252.
        4 => text.chars().map(|letter| letter as u8).collect(),
        _ => text.into_bytes(),
    }
}

proptest! {
    #![proptest_config(seeded(1_500))]

    #[test]
    fn any_mix_of_habits_gives_the_same_dungeon(seed: u64) {
        let dice = &mut Dice::new(seed);
        let map = any_of(&[CLEAN, "SpG", "S.p\nKDG", "S\nE\nG"], dice);
        let toml = "title = \"Café\"\n[enemies.p]\nhealth = 5";
        let text = laid_out_with_habits(&typed_with_habits(map, dice), toml, dice);
        let loaded = from_bytes(&saved_with_habits(&text, dice));
        let level = loaded.map(|loaded| loaded.level);
        prop_assert_eq!(level, Ok(drawn_level(&format!("{map}\n---\n{toml}"))), "{}", text);
    }
}
