//! The other words that people have for ours. Another spelling works; another word is corrected.

use crate::content::{fold, nearest};

/// Each American spelling with ours, folded.
const SPELLINGS: &[(&str, &str)] = &[
    ("armor", "armour"),
    ("color", "colour"),
    ("defense", "defence"),
    ("defenseup", "defenceup"),
    ("defensedown", "defencedown"),
];

/// Each of our words with what other games call it. The first that fits a table is the guess.
#[rustfmt::skip]
const SYNONYMS: &[(&str, &[&str])] = &[
    ("health", &["hp", "hitpoints", "life", "maxhp", "maxhealth", "heal", "healing"]),
    ("damage", &["attack", "atk", "dmg", "power", "strength", "str", "attackdamage"]),
    ("attack", &["damage", "atk", "dmg", "power", "attackdamage"]),
    ("armour", &["defence", "def", "shield", "protection"]),
    ("defence", &["armour", "def", "shield", "protection"]),
    ("ward", &["resistance", "resist", "magicresistance"]),
    ("mana_cost", &["mana", "mp", "cost", "mpcost"]),
    ("mana", &["mp", "maxmp", "maxmana", "manacost"]),
    ("mana_regeneration_rate", &["regen", "manaregen", "mpregen", "manaregeneration"]),
    ("cast_range", &["range", "distance", "reach"]),
    ("amount", &["value", "heal", "heals", "hp", "health", "mp", "mana"]),
    ("towards", &["direction", "dir", "facing", "to"]),
    ("prices", &["price", "cost", "costs"]),
    ("wares", &["items", "goods", "stock", "sells"]),
    ("range", &["radius", "distance", "reach", "castrange"]),
    ("gold", &["coins", "money"]),
    ("count", &["quantity", "qty", "copies"]),
    ("kind", &["type"]),
    ("like", &["type", "kind", "base"]),
    ("drops", &["drop", "loot", "reward"]),
    ("description", &["desc"]),
    ("text", &["message", "msg", "says", "description"]),
    ("title", &["name"]),
    ("intro", &["story", "description"]),
];

/// Each section with the names that it is given by mistake.
#[rustfmt::skip]
const SECTION_SYNONYMS: &[(&str, &[&str])] = &[
    ("hero", &["heroes", "player"]),
    ("enemies", &["enemy", "enemys", "monster", "monsters"]),
    ("treasures", &["treasure", "chest", "chests"]),
    ("tiles", &["tile", "terrain"]),
    ("shops", &["shop", "trader", "traders"]),
    ("signs", &["sign"]),
    ("allies", &["ally", "allys"]),
    ("bands", &["band"]),
    ("rivals", &["rival"]),
    ("tables", &["table"]),
    ("fighters", &["fighter"]),
    ("skills", &["skill"]),
    ("items", &["item"]),
    ("actions", &["action"]),
    ("classes", &["class"]),
    ("cards", &["card"]),
    ("decks", &["deck"]),
];

/// The same for every way of writing a key or a fixed word. Not for names that files choose: two
/// of those may differ by their spelling alone.
pub fn standard(word: &str) -> String {
    let word = fold(word);
    match SPELLINGS.iter().find(|(american, _)| *american == word) {
        Some(&(_, ours)) => ours.into(),
        None => word,
    }
}

/// Whether `typed` is a wrong name for `section`.
pub fn is_mistaken_for(section: &str, typed: &str) -> bool {
    SECTION_SYNONYMS
        .iter()
        .any(|&(ours, others)| ours == section && others.contains(&fold(typed).as_str()))
}

/// The word that someone most likely meant, and how to tell them.
pub struct Guess<'a> {
    pub meant: &'a str,
    pub help: String,
}

/// Which of `known` was meant by `typed`, if any plainly was.
pub fn guess<'a>(typed: &str, known: &[&'a str]) -> Option<Guess<'a>> {
    let word = standard(typed);
    let fits =
        |(ours, others): &&(&str, &[&str])| known.contains(ours) && others.contains(&word.as_str());
    if let Some(&(meant, _)) = SYNONYMS.iter().find(fits) {
        let help = format!("`{typed}` is `{meant}` here");
        return Some(Guess { meant, help });
    }
    let meant = nearest(typed, known.iter().copied())?;
    let help = format!("did you mean `{meant}`?");
    Some(Guess { meant, help })
}
