//! The top-level keys of a level, and its sections.

use super::Type::{Entries, Flag, Name, Named, Paragraphs, Points, Seed, Table};
use super::creatures::{ENEMY, HERO};
use super::encounters::{ALLY, BAND, CARD_TABLE, FIGHTER, ITEM, RIVAL, SKILL};
use super::tiles::{SIGN, TILE};
use super::treasures::{LOOT, POTION, SHOP, TREASURE};
use super::{Form, Key, Names, Section, Type};

/// The whole of a level's TOML.
pub const LEVEL: Key = Key::new("level", Table(&TOP), "{}", "The level itself.");

#[rustfmt::skip]
pub const TOP: Form = Form::of(&[
    TITLE,
    INTRO,
    OUTRO,
    HINT,
    THEME,
    PAR,
    MEDAL,
    Key::new("seed", Seed, "1", "Fixes the treasure and the dice, so that every play is the same."),
    Key::new("fog", Flag, "true", "Hides what has not been seen."),
    Key::new("hero", Table(&HERO), "{}", "Who plays the level, and what he starts with."),
    section(Section::Enemies, &ENEMY, "{ like = 'python' }", "An enemy under a glyph of your own."),
    section(Section::Treasures, &TREASURE, POTION, "A chest that shows what it holds."),
    Key::new("loot", Type::list(&Table(&LOOT), 0, usize::MAX), POTION, "What each T is dealt from."),
    section(Section::Tiles, &TILE, "{ kind = 'spikes' }", "Terrain, or a door, lever or gate, under a glyph of your own."),
    section(Section::Shops, &SHOP, "{ prices = [10], wares = [{ kind = 'health', amount = 30 }] }", "A trader, who sells treasures for gold."),
    section(Section::Signs, &SIGN, "{ text = 'Mind your step.' }", "Words that a player reads by stepping on them."),
    section(Section::Allies, &ALLY, "{ like = 'warrior' }", "Someone who joins the hero's party."),
    section(Section::Bands, &BAND, "{ members = ['red_goblin'] }", "Fighters who meet the party in a battle."),
    section(Section::Rivals, &RIVAL, "{ class = 'warrior' }", "Someone who meets the hero in a duel."),
    section(Section::Tables, &CARD_TABLE, "{ deck = 'royce' }", "A gambler, who plays the hero at cards."),
    section(Section::Fighters, &FIGHTER, "{ like = 'red_goblin' }", "A fighter of your own, for allies and bands."),
    section(Section::Skills, &SKILL, "{ target = 'enemy', effects = [{ kind = 'damage', amount = 5 }] }", "A skill of your own, for fighters."),
    section(Section::Items, &ITEM, "{ target = 'ally', effects = [{ kind = 'heal', amount = 10 }] }", "An item of your own, for use in battles."),
]);

/// The keys that a pack can give in place of the level.
pub const BILLING: Form = Form::of(&[TITLE, INTRO, OUTRO, HINT, PAR, MEDAL, THEME]);

#[rustfmt::skip]
const TITLE: Key = Key::new("title", Name, "'My Dungeon'", "The level's name, in place of its file's.");
#[rustfmt::skip]
const INTRO: Key = Key::new("intro", Paragraphs, "'Something hisses in the dark.'", "The story that is told at the start.");
#[rustfmt::skip]
const OUTRO: Key = Key::new("outro", Paragraphs, "'Daylight, at last.'", "The story that is told at the gateway.");
#[rustfmt::skip]
const HINT: Key = Key::new("hint", Type::Text, "'Not every door is worth its key.'", "The level's idea, which the first hint gives in place of a move.");
#[rustfmt::skip]
const PAR: Key = Key::new("par", Points, "50", "The health at the gateway that earns the third star.");
#[rustfmt::skip]
const MEDAL: Key = Key::new("medal", Points, "80", "The health of the best finish known, which earns a medal.");
#[rustfmt::skip]
const THEME: Key = Key::new("theme", Named(Names::Themes), "'crypt'", "What its walls and ground look like.");

const fn section(
    section: Section,
    form: &'static Form,
    start: &'static str,
    meaning: &'static str,
) -> Key {
    Key::new(section.key(), Entries(form), start, meaning)
}
