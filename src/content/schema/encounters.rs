//! The keys of allies, bands, rivals and card tables, and of fighters, skills and items.

use super::Type::{Flag, Health, Named, Points, Table, Word};
use super::creatures::{BOSS, DROPS};
use super::looks::{COLOUR, DESCRIPTION, SPRITE, name};
use super::types::words_of;
use super::{Form, Key, Kind, Names, Type};
use crate::rules::battle::{Aim, MAX_PER_SIDE, Order, Tactics};
use crate::rules::cards::{LARGEST_OPENING_HAND, LARGEST_RIDDLE_HAND, ROW_LENGTH, Strength};
use crate::rules::duel::ROUND_LIMIT;

pub const ORDERS: &[(&str, Order)] = &[
    ("initiative", Order::Initiative),
    ("alternating", Order::Alternating),
    ("speed", Order::Speed),
];
pub const TACTICS: &[(&str, Tactics)] = &[("dice", Tactics::Dice), ("open", Tactics::Open)];
pub const STRENGTHS: &[(&str, Strength)] = &[
    ("random", Strength::Random),
    ("smart", Strength::Smart),
    ("expert", Strength::Expert),
];
pub const AIMS: &[(&str, Aim)] = &[
    ("enemy", Aim::Enemy),
    ("random_enemy", Aim::RandomEnemy),
    ("all_enemies", Aim::AllEnemies),
    ("ally", Aim::Ally),
    ("all_allies", Aim::AllAllies),
];
pub const MOST_SKILLS: usize = 8;
pub const MOST_EFFECTS: usize = 8;
pub const MOST_ROUNDS: usize = ROUND_LIMIT as usize;

#[rustfmt::skip]
pub const ALLY: Form = Form::of(&[
    Key::new("like", Named(Names::Fighters), "'rogue'", "The fighter who joins; without it, the first recruit not yet in the party."),
    name("'Wren'"),
    DESCRIPTION,
    Key::new("level", Type::POSITIVE, "4", "The level at which the fighter joins."),
    BOSS, DROPS, SPRITE, COLOUR,
]);

#[rustfmt::skip]
pub const BAND: Form = Form::of(&[
    Key::new("members", Type::list(&Named(Names::Fighters), 1, MAX_PER_SIDE), "'red_goblin'", "Who is in it."),
    name("'Goblin band'"),
    DESCRIPTION,
    Key::new("level", Type::POSITIVE, "3", "The level of each of its members."),
    Key::new("order", Word(|| words_of(ORDERS)), "'speed'", "How the turns of the battle are ordered."),
    Key::new("tactics", Word(|| words_of(TACTICS)), "'open'", "When open, no dice are rolled, and each enemy shows its next action."),
    Key::new("escape", Flag, "false", "Whether the party may run away, which it never may from a boss."),
    BOSS, DROPS, SPRITE, COLOUR,
]);

/// Only his energy limits its length.
const ROUND: Type = Type::list(&Named(Names::Actions), 0, usize::MAX);

#[rustfmt::skip]
pub const RIVAL: Form = Form::of(&[
    Key::new("class", Named(Names::Classes), "'archer'", "How the rival fights."),
    name("'Sable'"),
    DESCRIPTION,
    Key::new("health", Health, "60", "The rival's health, in place of the class's own."),
    Key::new("plan", Type::list(&ROUND, 1, MOST_ROUNDS), "'advance_3'", "The actions of each round, which the rival shows and repeats."),
    Key::new("hero_class", Named(Names::Classes), "'wizard'", "The class that the hero must fight as; without it, he picks."),
    BOSS, DROPS, SPRITE, COLOUR,
]);

#[rustfmt::skip]
pub const CARD_TABLE: Form = Form::of(&[
    Key::new("deck", Named(Names::Decks), "'royce'", "The deck that the gambler plays."),
    name("'Gambler'"),
    DESCRIPTION,
    Key::new("stake", Points, "10", "The health that losing costs."),
    Key::new("prize", Named(Names::Cards), "'elder_goliath'", "The card that winning gives.").or_none(),
    Key::new("opening_hand", Type::count(0, LARGEST_OPENING_HAND as u32), "3", "The cards that each player draws before the first round."),
    Key::new("strength", Word(|| words_of(STRENGTHS)), "'expert'", "How well the gambler plays."),
    Key::new("riddle", Table(&RIDDLE), "{ mana = 0, health = 4, yours = ['berserker'], theirs = ['sentinel'] }", "A board to be won in one turn, in place of a match."),
    BOSS, DROPS, SPRITE, COLOUR,
]);

#[rustfmt::skip]
const RIDDLE: Form = Form::of(&[
    Key::new("mana", Type::COUNT, "3", "The mana that the hero has to spend.").needed(),
    Key::new("health", Type::POSITIVE, "4", "The health that he must take in one turn.").needed(),
    Key::new("yours", MINIONS, "'berserker'", "His minions on the table, ready to act.").needed(),
    Key::new("theirs", MINIONS, "'warden'", "The other side's minions.").needed(),
    Key::new("hand", Type::list(&Named(Names::Cards), 0, LARGEST_RIDDLE_HAND), "'firestorm'", "The cards in his hand."),
    Key::new("hero", Named(Names::Decks), "'kocioraw'", "The deck whose hero lends him an ability.").or_none(),
]);

const MINIONS: Type = Type::list(&Named(Names::Minions), 0, 2 * ROW_LENGTH);

#[rustfmt::skip]
pub const FIGHTER: Form = Form::of(&[
    Key::new("like", Named(Names::Fighters), "'red_goblin'", "The fighter who gives whatever is left out here."),
    name("'Ogre'"),
    Key::new("health", Health, "30", "Health at level 1, which a new fighter who is like nobody needs."),
    Key::new("mana", Points, "10", "Mana at level 1."),
    Key::new("armour", Points, "1", "Armour at level 1."),
    Key::new("damage", Points, "5", "Damage at level 1."),
    Key::new("initiative", Type::count(0, 1_000), "5", "The higher it is, the sooner the fighter acts."),
    Key::new("crits", Flag, "true", "Whether the fighter's attacks can be critical hits."),
    Key::new("rests_fully", Flag, "true", "Whether a rest gives back all of the fighter's mana."),
    Key::new("attack_chance", Type::count(0, 100), "50", "How often in a hundred it attacks, as an enemy, when it could use a skill."),
    Key::new("skills", Type::list(&Named(Names::Skills), 0, MOST_SKILLS), "'rushdown'", "What it can do besides attacking and resting."),
    SPRITE, COLOUR,
]);

#[rustfmt::skip]
pub const SKILL: Form = Form::of(&[
    name("'Stomp'"),
    Key::new("mana", Points, "5", "The mana that it costs."),
    TARGET, EFFECTS, FAILS,
]);

pub const ITEM: Form = Form::of(&[name("'Tonic'"), TARGET, EFFECTS, FAILS]);

#[rustfmt::skip]
const TARGET: Key = Key::new("target", Word(|| words_of(AIMS)), "'enemy'", "Whom it is used on.").needed();
#[rustfmt::skip]
const EFFECTS: Key = Key::new("effects", Type::list(&Table(&EFFECT), 1, MOST_EFFECTS), "{ kind = 'damage', amount = 5 }", "What it does to each target.").needed();
#[rustfmt::skip]
const FAILS: Key = Key::new("fails_one_in", Type::COUNT, "6", "It fails one time in this many, or never for 0.");

#[rustfmt::skip]
const EFFECT: Form = Form {
    keys: &[Key::new("kind", Type::Kind, "'damage'", "What sort of effect it is.").needed()],
    kinds: &[
        Kind::new("damage", &[AMOUNT, PERCENT, DIE, TIMES, Key::new("piercing", Flag, "true", "It ignores armour.")], "Hurts the target."),
        Kind::new("heal", &[AMOUNT, PERCENT, DIE, TIMES], "Heals the target."),
        Kind::new("poison", POISON, "Hurts the target on each of its turns."),
        Kind::new("cure", &[], "Ends the target's poison."),
        Kind::new("buff", &[], "Doubles the target's next attack."),
    ],
};

const AMOUNT: Key = Key::new("amount", Points, "5", "The part of it that is fixed.");
#[rustfmt::skip]
const PERCENT: Key = Key::new("percent_of_damage", Type::COUNT, "50", "Adds this share of the user's damage.");
#[rustfmt::skip]
const DIE: Key = Key::new("die", Type::COUNT, "6", "Adds a roll of a die with this many sides.");
const TIMES: Key = Key::new("times", Type::COUNT, "2", "What the roll is multiplied by.");

#[rustfmt::skip]
const POISON: &[Key] = &[
    Key::new("amount", Points, "3", "What it deals on each turn.").needed(),
    Key::new("turns", Type::POSITIVE, "1", "The fewest turns that it lasts.").needed(),
    Key::new("most_turns", Type::POSITIVE, "4", "The most turns that it lasts, if that is more."),
];
