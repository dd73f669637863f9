//! Words for the card table.

use super::{Line, Tone};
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
    tone.says(sentence(event, seats))
}

fn sentence(event: &Event, seats: Seats) -> String {
    match *event {
        Event::Placed { by, minion } => format!("{} places {}.", seats.name(by), name(minion.card)),
        Event::UsedEnvironment { by, card, .. } => {
            format!("{} plays {}.", seats.name(by), name(card))
        }
        Event::UsedHero { hero, .. } => {
            let (ability, _) = hero_ability(hero);
            format!("{} uses {ability}.", hero_name(hero))
        }
        Event::Attacked { by, target } => {
            format!("{} attacks {}.", name(by.card), name(target.card))
        }
        Event::UsedAbility { by, target } => {
            let ability = ability_name(by.card.kind).unwrap_or_default();
            format!("{} uses {ability} on {}.", name(by.card), name(target.card))
        }
        Event::HeroHit { by, hero, left } => {
            format!("{} hits {}: {left} left.", name(by.card), hero_name(hero))
        }
        Event::Changed { to, .. } => {
            format!("{} is now {}/{}.", kind_name(to.kind), to.attack, to.health)
        }
        Event::Froze(minion) => format!("{} is frozen.", name(minion.card)),
        Event::Stolen { card, .. } => format!("{} changes sides.", name(card)),
        Event::Destroyed(minion) => format!("{} is destroyed.", kind_name(minion.card.kind)),
        Event::TurnBegan { player, round } => {
            let side = seats.name(player).to_lowercase();
            format!("Round {round}: {side} to play.")
        }
        Event::Conceded(player) => format!("{} concedes.", seats.name(player)),
        Event::Ended(Ending::Won(winner)) => format!("{} wins the match.", seats.name(winner)),
        Event::Ended(Ending::Drawn) => "The match is drawn.".into(),
    }
}
