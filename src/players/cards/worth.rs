//! What a table is worth to the expert. The weights were tuned in matches against `smart`.

use crate::rules::RuleSet;
use crate::rules::cards::{Card, Match, Minion};
use crate::rules::player::{Ending, Player};

/// More than any table is worth, whatever its cards.
const WIN: f64 = 100_000.0;
/// The share of a card's worth that it has in the hand.
const IN_HAND: f64 = 0.45;
const AN_ENVIRONMENT: f64 = 2.0;

/// For a turn that will go on, so that an attack still to be made counts for something.
pub fn worth(table: &Match, me: Player) -> f64 {
    let ready = table.minions(me).filter(|(_, minion)| minion.is_ready());
    let attack: u64 = ready.map(|(_, minion)| minion.card.attack).sum();
    worth_at_rest(table, me) + 0.3 * attack as f64
}

pub fn worth_at_rest(table: &Match, me: Player) -> f64 {
    let outcome = match table.ending() {
        Some(Ending::Won(winner)) if winner == me => WIN,
        Some(Ending::Won(_)) => -WIN,
        Some(Ending::Drawn) | None => 0.0,
    };
    let side = table.side(me);
    let hand: f64 = side.hand.iter().copied().map(of_card).sum();
    let mana = side.mana as f64;
    let in_reserve = IN_HAND * hand + 0.08 * mana + 0.27 * mana.sqrt();
    outcome + in_reserve + in_play(table, me) - in_play(table, me.other())
}

/// A hero's last points of health are his dearest.
fn in_play(table: &Match, player: Player) -> f64 {
    let minions: f64 = table
        .minions(player)
        .map(|(_, minion)| of_minion(minion))
        .sum();
    let health = table.side(player).health as f64;
    minions + 0.05 * health + 1.9 * health.sqrt()
}

fn of_minion(minion: &Minion) -> f64 {
    let missed = if minion.frozen { minion.card.attack } else { 0 };
    of_card(minion.card) - 0.6 * missed as f64
}

/// Attack is worth more the longer that its owner lives.
fn of_card(card: Card) -> f64 {
    let Some(kind) = card.kind.minion() else {
        return AN_ENVIRONMENT;
    };
    let (attack, health) = (card.attack as f64, card.health as f64);
    let ability = if kind.has_ability() { 1.5 } else { 0.0 };
    let a_point_of_health = if card.kind.is_tank() { 0.55 } else { 0.33 };
    2.1 + ability + a_point_of_health * health + 1.15 * (attack * health).sqrt()
}
