//! The card player who looks one move ahead.

use crate::rules::RuleSet;
use crate::rules::cards::{Command, Match, Minion, MinionKind};
use crate::rules::player::{Ending, Player};

/// The health that he likes to have left after all that the opponent could throw at him.
const SAFE_MARGIN: f64 = 4.0;

/// Ends the turn when no move improves the table. Of equals, the last.
pub fn choose(view: &Match) -> Command {
    let me = view.turn();
    let mut best = Command::EndTurn;
    let mut best_standing = standing(view, me);
    for &command in view.legal_moves()[1..].iter().rev() {
        let mut imagined = view.clone();
        if imagined.play(command).is_err() {
            continue;
        }
        let after = standing(&imagined, me);
        if after > best_standing {
            best = command;
            best_standing = after;
        }
    }
    best
}

/// One player's minions, summed up.
#[derive(Default)]
struct Board {
    strength: f64,
    ready_attack: f64,
    tank_health: f64,
}

impl Board {
    fn of(game: &Match, player: Player) -> Self {
        let mut board = Self::default();
        for (_, minion) in game.minions(player) {
            board.strength += strength(minion);
            if minion.is_ready() {
                board.ready_attack += minion.card.attack as f64;
            }
            if minion.card.kind.is_tank() {
                board.tank_health += minion.card.health as f64;
            }
        }
        board
    }
}

/// How good the table is for `me`.
fn standing(game: &Match, me: Player) -> f64 {
    if game.ending() == Some(Ending::Won(me)) {
        return f64::MAX;
    }
    let ours = Board::of(game, me);
    let theirs = Board::of(game, me.other());
    let own = game.side(me);
    let their_health = game.side(me.other()).health as f64;

    // With a kill on the table, only what brings it nearer counts.
    let left_to_kill = their_health + theirs.tank_health;
    let kill = if ours.ready_attack >= left_to_kill {
        1_000.0 - 10.0 * left_to_kill
    } else {
        0.0
    };
    let overkill = theirs.ready_attack - ours.tank_health - own.health as f64;
    let danger = (overkill + SAFE_MARGIN).max(0.0);
    let in_reserve = 0.15 * own.mana as f64 + 0.9 * own.hand.len() as f64 + 0.3 * ours.ready_attack;
    let lead = ours.strength - theirs.strength - 0.7 * their_health;
    lead + in_reserve + kill - 2.0 * danger
}

fn strength(minion: &Minion) -> f64 {
    let attack = minion.card.attack as f64;
    let health = minion.card.health as f64;
    let has_ability = minion
        .card
        .kind
        .minion()
        .is_some_and(MinionKind::has_ability);
    let ability = f64::from(has_ability);
    let mut strength = 1.0 + 1.3 * attack + 0.7 * health + ability;
    if minion.frozen {
        strength -= 0.6 * (attack + ability);
    }
    strength
}
