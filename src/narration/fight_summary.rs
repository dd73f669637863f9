//! A fight on the map at a glance: one line for the whole, and a few words for each blow.

use super::fight::Telling;
use super::{Ink, Line, Tone, counted};
use crate::rules::crawl::{Attack, Blow, Side};
use crate::rules::points::Points;

/// `Python is dead in 4 rounds, for 20 health and 50 mana.`
pub fn headline(fight: &Telling) -> Line {
    let rounds = counted(rounds(fight), "round");
    let (hero, enemy_is) = (fight.named(Side::Hero), fight.does(Side::Enemy, "be"));
    let health = fight.health_left(Side::Hero);
    if health.is_zero() {
        let left = fight.health_left(Side::Enemy);
        return Tone::Bad.of(hero)
            + Ink::Harm.on(format!(" {} dead", fight.verb(Side::Hero, "be")))
            + format!(" in {rounds}. ")
            + enemy_is
            + format!(" left with {left} health.");
    }
    let cost = cost(fight.hero.health() - health, mana_spent(fight));
    Tone::Good.of(enemy_is) + format!(" dead in {rounds}, ") + cost + "."
}

fn cost(health: Points, mana: Points) -> Line {
    let paid = if health.is_zero() {
        Ink::Gain.on("no health")
    } else {
        Ink::Harm.on(format!("{health} health"))
    };
    let line = Tone::Plain.says("for ") + paid;
    if mana.is_zero() {
        return line;
    }
    line + " and " + Ink::Mana.on(format!("{mana} mana"))
}

/// The two take turns, and one turn may be several blows.
fn rounds(fight: &Telling) -> usize {
    let whose = |blow: &Blow| match *blow {
        Blow::Hit { by, .. } | Blow::Wait(by) | Blow::OutOfMana(by) => by,
        Blow::Approach { .. } | Blow::Mend { .. } => Side::Enemy,
    };
    let turns = fight.blows.chunk_by(|one, next| whose(one) == whose(next));
    turns.count().div_ceil(2)
}

fn mana_spent(fight: &Telling) -> Points {
    let Some(spell) = &fight.hero.fighter.spell else {
        return Points::ZERO;
    };
    let mut spent = Points::ZERO;
    for blow in fight.blows {
        if let Blow::Hit {
            by: Side::Hero,
            with: Attack::Spell,
            ..
        } = blow
        {
            spent += spell.mana_cost;
        }
    }
    spent
}

/// `Fireball 30 → 70`, `it closes in`, `it hits 20 → you 80`
pub fn blows(fight: &Telling) -> Vec<Line> {
    let in_brief = |&blow: &Blow| match blow {
        Blow::Hit {
            by,
            with,
            damage,
            left,
        } => {
            let attack = match (by, with) {
                (Side::Hero, Attack::Weapon) => "you hit".into(),
                (Side::Hero, Attack::Spell) => fight.spell_name(by).to_owned(),
                (Side::Enemy, Attack::Weapon) => "it hits".into(),
                (Side::Enemy, Attack::Spell) => "it casts".into(),
            };
            let (damage, whose) = match by {
                Side::Hero => (Tone::Plain.says(damage.to_string()), ""),
                Side::Enemy => (Ink::Harm.on(damage), "you "),
            };
            Ink::Aside.on(attack + " ") + damage + Ink::Aside.on(format!(" → {whose}{left}"))
        }
        Blow::OutOfMana(Side::Hero) => Ink::Aside.on("out of mana"),
        Blow::OutOfMana(Side::Enemy) => Ink::Aside.on("its mana is out"),
        Blow::Mend { amount, now } => Ink::Aside.on(format!("it mends {amount} → {now}")),
        Blow::Approach { .. } => Ink::Aside.on("it closes in"),
        Blow::Wait(Side::Hero) => Ink::Aside.on("you wait"),
        Blow::Wait(Side::Enemy) => Ink::Aside.on("it waits"),
    };
    fight.blows.iter().map(in_brief).collect()
}
