//! Choosing a move at the card table.

use super::style::Style;
use crate::rules::RuleSet;
use crate::rules::cards::{Command, Match, Minion, MinionKind, ROWS};
use crate::rules::dice::Dice;
use crate::rules::player::{Ending, Player};

/// The health that he likes to have left after all that the opponent could throw at him.
const SAFE_MARGIN: f64 = 4.0;

/// Everything that the player to move may do, short of conceding. Ending the turn comes first.
fn legal_moves(game: &Match) -> Vec<Command> {
    let me = game.turn();
    let mut moves = vec![Command::EndTurn];
    for hand in 0..game.side(me).hand.len() {
        moves.push(Command::Place { hand });
        moves.extend((0..ROWS).map(|row| Command::Environment { hand, row }));
    }
    for (by, _) in game.minions(me) {
        moves.push(Command::AttackHero { by });
        for (target, _) in game.minions(me.other()).chain(game.minions(me)) {
            moves.extend([
                Command::Attack { by, target },
                Command::Ability { by, target },
            ]);
        }
    }
    moves.extend((0..ROWS).map(|row| Command::HeroAbility { row }));
    moves.retain(|&command| game.check(command).is_ok());
    moves
}

pub fn choose(view: &Match, style: Style, dice: &mut Dice) -> Command {
    let moves = legal_moves(view);
    if style == Style::Random {
        return moves[dice.index(moves.len())];
    }
    best_move(view, &moves[1..])
}

/// Looks one move ahead, and ends the turn when none of `moves` improves the table. Of equals, the last.
fn best_move(view: &Match, moves: &[Command]) -> Command {
    let me = view.turn();
    let mut best = Command::EndTurn;
    let mut best_standing = standing(view, me);
    for &command in moves.iter().rev() {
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
            if minion.check_ready().is_ok() {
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
