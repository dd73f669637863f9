//! Words for the card table.

use super::{Ink, Line, Tone};
use crate::content::cards::{CARD_NAMES, HERO_NAMES};
use crate::content::name_in;
use crate::rules::adventure::Run;
use crate::rules::cards::{Card, Environment, Event, HeroKind, Kind, Minion, MinionKind, owner};
use crate::rules::player::{Ending, Player};

/// What the two sides are called.
#[derive(Clone, Copy)]
pub struct Seats([&'static str; 2]);

impl Seats {
    pub fn of(run: &Run) -> Self {
        Self(if run.arena().is_some_and(|arena| arena.two_players) {
            ["Player 1", "Player 2"]
        } else {
            ["Your side", "The opponent"]
        })
    }

    pub fn name(self, player: Player) -> &'static str {
        self.0[player]
    }
}

pub fn hero_name(kind: HeroKind) -> &'static str {
    name_in(HERO_NAMES, kind)
}

pub fn kind_name(kind: Kind) -> &'static str {
    name_in(CARD_NAMES, kind)
}

/// `Goliath 2/7`: attack, then health.
pub fn name(card: Card) -> String {
    match card.kind {
        Kind::Minion(_) => format!("{} {}/{}", kind_name(card.kind), card.attack, card.health),
        Kind::Environment(_) => kind_name(card.kind).into(),
    }
}

pub fn with_cost(card: Card) -> String {
    format!("{} ({} mana)", name(card), card.mana)
}

pub fn states(minion: &Minion) -> Vec<&'static str> {
    let states = [
        (minion.card.kind.is_tank(), "tank"),
        (minion.frozen, "frozen"),
        (minion.acted, "acted"),
    ];
    states
        .into_iter()
        .filter(|&(holds, _)| holds)
        .map(|(_, state)| state)
        .collect()
}

/// As `viewer` would call it.
pub fn row_name(row: usize, viewer: Player) -> String {
    let whose = if owner(row) == viewer {
        "Your"
    } else {
        "Their"
    };
    let which = if matches!(row, 1 | 2) {
        "front"
    } else {
        "back"
    };
    format!("{whose} {which} row")
}

/// The name of a minion's ability, if it has one.
pub fn ability_name(kind: Kind) -> Option<&'static str> {
    match kind.minion()? {
        MinionKind::Ripper => Some("Weak Knees"),
        MinionKind::Miraj => Some("Skyjack"),
        MinionKind::CursedOne => Some("Shapeshift"),
        MinionKind::Disciple => Some("God's Plan"),
        MinionKind::Sentinel | MinionKind::Berserker | MinionKind::Goliath | MinionKind::Warden => {
            None
        }
    }
}

pub fn rule(kind: Kind) -> &'static str {
    match kind {
        Kind::Minion(MinionKind::Sentinel | MinionKind::Berserker) => "Back row.",
        Kind::Minion(MinionKind::Goliath | MinionKind::Warden) => {
            "Front row. A tank: enemies must deal with it first."
        }
        Kind::Minion(MinionKind::Ripper) => {
            "Front row. Weak Knees: an enemy minion loses 2 attack."
        }
        Kind::Minion(MinionKind::Miraj) => {
            "Front row. Skyjack: trades health with an enemy minion."
        }
        Kind::Minion(MinionKind::CursedOne) => {
            "Back row. Shapeshift: swaps an enemy minion's attack and health."
        }
        Kind::Minion(MinionKind::Disciple) => {
            "Back row. God's Plan: a friendly minion gains 2 health."
        }
        Kind::Environment(Environment::Firestorm) => "Each minion in an enemy row loses 1 health.",
        Kind::Environment(Environment::Winterfell) => {
            "Freezes each minion in an enemy row for a turn."
        }
        Kind::Environment(Environment::HeartHound) => {
            "Steals the healthiest minion of an enemy row."
        }
    }
}

/// The name of a hero's ability, and what it does.
pub fn hero_ability(kind: HeroKind) -> (&'static str, &'static str) {
    match kind {
        HeroKind::Royce => (
            "Sub-Zero",
            "Freezes the minion with the most attack in an enemy row.",
        ),
        HeroKind::Thorina => (
            "Low Blow",
            "Destroys the minion with the most health in an enemy row.",
        ),
        HeroKind::Mudface => (
            "Earth Born",
            "Each minion in one of your rows gains 1 health.",
        ),
        HeroKind::Kocioraw => (
            "Blood Thirst",
            "Each minion in one of your rows gains 1 attack.",
        ),
    }
}

/// Whether `event` is what a move brought about, rather than the move itself.
pub fn is_result(event: &Event) -> bool {
    matches!(
        event,
        Event::HeroHit { .. }
            | Event::Changed { .. }
            | Event::Froze(_)
            | Event::Stolen { .. }
            | Event::Destroyed(_)
            | Event::Ended(_)
    )
}

pub fn tell(event: &Event, seats: Seats) -> Line {
    let tone = match *event {
        Event::TurnBegan { .. } => Tone::Heading,
        Event::Ended(Ending::Won(winner)) => Tone::for_us(winner == Player::One),
        Event::Ended(Ending::Drawn) => Tone::Notice,
        _ => Tone::Plain,
    };
    tone.of(sentence(event, seats))
}

fn sentence(event: &Event, seats: Seats) -> Line {
    let side = |player: Player| [Ink::Friend, Ink::Foe][player].on(seats.name(player));
    let card = |card: Card| Ink::Thing.on(name(card));
    let kind = |card: Card| Ink::Thing.on(kind_name(card.kind));
    match *event {
        Event::Placed { by, minion } => side(by) + " places " + card(minion.card) + ".",
        Event::UsedEnvironment { by, card: used, .. } => side(by) + " plays " + card(used) + ".",
        Event::UsedHero { hero, .. } => {
            let (ability, _) = hero_ability(hero);
            Ink::Thing.on(hero_name(hero)) + " uses " + Ink::Mana.on(ability) + "."
        }
        Event::Attacked { by, target } => card(by.card) + " attacks " + card(target.card) + ".",
        Event::UsedAbility { by, target } => {
            let ability = Ink::Mana.on(ability_name(by.card.kind).unwrap_or_default());
            card(by.card) + " uses " + ability + " on " + card(target.card) + "."
        }
        Event::HeroHit { by, hero, left } => {
            card(by.card) + format!(" hits {}: ", hero_name(hero)) + Ink::Harm.on(left) + " left."
        }
        Event::Changed { to, .. } => kind(to) + format!(" is now {}/{}.", to.attack, to.health),
        Event::Froze(minion) => card(minion.card) + " is " + Ink::Mana.on("frozen") + ".",
        Event::Stolen { card: stolen, .. } => card(stolen) + " changes sides.",
        Event::Destroyed(minion) => kind(minion.card) + " is " + Ink::Harm.on("destroyed") + ".",
        Event::TurnBegan { player, round } => {
            let side = seats.name(player).to_lowercase();
            Tone::Plain.says(format!("Round {round}: {side} to play."))
        }
        Event::Conceded(player) => side(player) + " concedes.",
        Event::Ended(Ending::Won(winner)) => side(winner) + " wins the match.",
        Event::Ended(Ending::Drawn) => Tone::Plain.says("The match is drawn."),
    }
}
