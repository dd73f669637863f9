//! The keys of the hero, of an enemy, and of their gear.

use super::Type::{EnemyGlyph, Flag, Health, Name, Named, Points, Table, TreasureGlyph};
use super::looks::{COLOUR, DESCRIPTION, SPRITE, name};
use super::{Form, Key, Names, Type};

#[rustfmt::skip]
pub const HERO: Form = Form::of(&[
    Key::new("name", Name, "'Bron'", "What he is called."),
    Key::new("title", Name, "'Dragonslayer'", "What he is known as."),
    HEALTH,
    Key::new("wounds", Points, "10", "The health that he has already lost when the level begins."),
    MANA,
    Key::new("mana_regeneration_rate", Points, "2", "The mana that each step gives back."),
    ARMOUR,
    WARD,
    WEAPON,
    SPELL,
    Key::new("gold", Points, "20", "The gold that he starts the level with."),
    Key::new("keys", Table(&KEYS), "{ yellow = 1 }", "The keys that he starts the level with."),
    Key::new("overheal", Flag, "true", "Lets health potions take him past his full health."),
    Key::new("exact", Flag, "true", "Lends this hero to whoever arrives from an earlier level."),
    Key::new("alone", Flag, "true", "The allies and the pack that he arrives with wait outside this level."),
    SPRITE,
    COLOUR,
]);

#[rustfmt::skip]
pub const ENEMY: Form = Form::of(&[
    Key::new("like", Named(Names::Enemies), "'python'", "The creature of the bestiary that gives whatever is left out here."),
    name("'Lurker'"),
    DESCRIPTION,
    HEALTH,
    Key::new("damage", Points, "10", "What each of its blows deals."),
    ARMOUR,
    WARD,
    MANA,
    WEAPON,
    SPELL,
    BOSS,
    DROPS,
    Key::new("gold", Points, "10", "The gold that it pays when it dies."),
    Key::new("quick", Flag, "true", "The step that brings it to the hero comes with its blows."),
    Key::new("strikes", Type::POSITIVE, "2", "How many blows it lands in a turn."),
    Key::new("pierces", Flag, "true", "Its blows ignore armour."),
    Key::new("mends", Points, "5", "The health that it gets back on each of its turns."),
    Key::new("swims", Flag, "true", "It crosses water to reach the hero."),
    Key::new("gaze", Table(&GAZE), "{ damage = 5, range = 3 }", "Hurts a hero who steps into its line.").or_none(),
    Key::new("aura", Table(&AURA), "{ damage = 5, range = 2 }", "Strengthens the enemies around it while it lives.").or_none(),
    Key::new("becomes", EnemyGlyph, "'E'", "The enemy that stands on its tile when it dies.").or_none(),
    SPRITE,
    COLOUR,
]);

#[rustfmt::skip]
pub const BOSS: Key = Key::new("boss", Flag, "true", "The gateway is sealed until it is beaten.");
#[rustfmt::skip]
pub const DROPS: Key = Key::new("drops", TreasureGlyph, "'K'", "What it leaves: K for a key, T for loot, or a treasure's glyph.").or_none();

#[rustfmt::skip]
pub const WEAPON_DAMAGE: Key = Key::new("damage", Points, "25", "What each blow deals.").needed();
#[rustfmt::skip]
pub const SPELL_DAMAGE: Key = Key::new("damage", Points, "30", "What each cast deals.").needed();
#[rustfmt::skip]
pub const MANA_COST: Key = Key::new("mana_cost", Points, "40", "The mana that each cast costs.");
#[rustfmt::skip]
pub const CAST_RANGE: Key = Key::new("cast_range", Type::COUNT, "2", "How many tiles away it can be cast.");

const HEALTH: Key = Key::new("health", Health, "100", "Health when unhurt.");
const MANA: Key = Key::new("mana", Points, "100", "Mana when full.");
const ARMOUR: Key = Key::new("armour", Points, "5", "Taken off each blow that lands.");
const WARD: Key = Key::new("ward", Points, "5", "Taken off each spell that lands.");

#[rustfmt::skip]
const WEAPON: Key = Key::new(
    "weapon",
    Table(&Form::of(&[name("'Sword'"), WEAPON_DAMAGE])),
    "{ name = 'Sword', damage = 25 }",
    "What it fights with at close quarters.",
).or_none();

#[rustfmt::skip]
const SPELL: Key = Key::new(
    "spell",
    Table(&Form::of(&[name("'Spark'"), SPELL_DAMAGE, MANA_COST, CAST_RANGE])),
    "{ name = 'Spark', damage = 30, mana_cost = 40, cast_range = 2 }",
    "What it casts, for mana.",
).or_none();

#[rustfmt::skip]
const KEYS: Form = Form::of(&[
    Key::new("yellow", Type::COUNT, "1", "How many yellow keys he has."),
    Key::new("red", Type::COUNT, "1", "How many red keys he has."),
    Key::new("blue", Type::COUNT, "1", "How many blue keys he has."),
    Key::new("green", Type::COUNT, "1", "How many green keys he has."),
]);

#[rustfmt::skip]
const GAZE: Form = Form::of(&[
    Key::new("damage", Points, "5", "What each step under it costs, whatever his armour and ward.").needed(),
    Key::new("range", Type::COUNT, "3", "How many tiles it reaches along a line.").needed(),
]);

#[rustfmt::skip]
const AURA: Form = Form::of(&[
    Key::new("damage", Points, "5", "What it adds to their damage."),
    Key::new("armour", Points, "5", "What it adds to their armour."),
    Key::new("ward", Points, "5", "What it adds to their ward."),
    Key::new("range", Type::COUNT, "2", "How far it reaches, in rows apart plus columns apart.").needed(),
]);
