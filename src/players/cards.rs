//! Choosing a move at the card table.

use super::Style;
use crate::rules::RuleSet;
use crate::rules::cards::{Command, Match, Minion, MinionKind, ROWS};
use crate::rules::dice::Dice;
use crate::rules::player::{Ending, Player};

/// Everything that the player to move may do, short of conceding. Ending the turn comes first.
pub fn legal_moves(game: &Match) -> Vec<Command> {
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
    // Looks one move ahead, and ends the turn when no move improves the table.
    let after = |command| {
        let mut imagined = view.clone();
        imagined
            .play(command)
            .map_or(f64::MIN, |_| standing(&imagined, view.turn()))
    };
    let scored = moves
        .into_iter()
        .skip(1)
        .map(|command| (after(command), command));
    let best = scored
        .chain([(standing(view, view.turn()), Command::EndTurn)])
        .max_by(|a, b| a.0.total_cmp(&b.0));
    best.map_or(Command::EndTurn, |(_, command)| command)
}

fn standing(game: &Match, me: Player) -> f64 {
    if game.ending() == Some(Ending::Won(me)) {
        return f64::MAX;
    }
    let board = |player| {
        game.minions(player)
            .map(|(_, minion)| strength(minion))
            .sum::<f64>()
    };
    let ready_attack = |player| {
        let ready = game
            .minions(player)
            .filter(|(_, minion)| minion.check_ready().is_ok());
        ready
            .map(|(_, minion)| minion.card.attack as f64)
            .sum::<f64>()
    };
    let tank_health = |player| {
        let tanks = game
            .minions(player)
            .filter(|(_, minion)| minion.card.kind.is_tank());
        tanks.map(|(_, tank)| tank.card.health as f64).sum::<f64>()
    };
    let (own, enemy) = (game.side(me), game.side(me.other()));
    // With a kill on the table, only what brings it nearer counts.
    let short_of_a_kill = enemy.health as f64 + tank_health(me.other()) - ready_attack(me);
    let kill = if short_of_a_kill <= 0.0 {
        1_000.0 - 10.0 * (enemy.health as f64 + tank_health(me.other()))
    } else {
        0.0
    };
    let danger = (ready_attack(me.other()) - tank_health(me) - own.health as f64 + 4.0).max(0.0);
    let in_reserve = 0.15 * own.mana as f64 + 0.9 * own.hand.len() as f64 + 0.3 * ready_attack(me);
    board(me) - board(me.other()) - 0.7 * enemy.health as f64 + in_reserve + kill - 2.0 * danger
}

fn strength(minion: &Minion) -> f64 {
    let (attack, health) = (minion.card.attack as f64, minion.card.health as f64);
    let ability = if minion
        .card
        .kind
        .minion()
        .is_some_and(MinionKind::has_ability)
    {
        1.0
    } else {
        0.0
    };
    let frozen = if minion.frozen {
        0.6 * (attack + ability)
    } else {
        0.0
    };
    1.0 + 1.3 * attack + 0.7 * health + ability - frozen
}
