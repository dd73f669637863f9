//! A battle, a duel or a game of cards as it stands.

use crate::game::Game;
use crate::narration::cards::{self, CardNames, Seats};
use crate::narration::{battle, duel, intents, listed};
use crate::rules::adventure::Contest;
use crate::rules::battle::{Field, Seat, Team, Turn};
use crate::rules::cards::{Match, Minion};
use crate::rules::duel::{Duel, Phase};
use crate::rules::player::Player;

const COMING_TURNS_TOLD: usize = 6;

/// Only `viewer`'s plan is told.
pub fn contest(game: &Game, contest: &Contest, viewer: Option<Player>) -> Vec<String> {
    match contest {
        Contest::Battle(battle) => battle_lines(battle.field()),
        Contest::Duel(duel) => duel_lines(duel, viewer),
        Contest::Cards(table) => card_lines(game, table),
    }
}

fn battle_lines(field: &Field) -> Vec<String> {
    let mut lines = Vec::new();
    for (title, team) in [("Party", Team::Allies), ("Enemies", Team::Enemies)] {
        let fighters: Vec<String> = field
            .seats(team)
            .map(|seat| battle_fighter(field, seat))
            .collect();
        lines.push(format!("{title}: {}.", fighters.join("; ")));
    }
    if field.ending().is_none() {
        let turns = field.coming_turns(COMING_TURNS_TOLD);
        let turns = listed(turns.into_iter().map(|turn| coming_turn(field, turn)));
        lines.push(format!("Round {}. Coming turns: {turns}.", field.round()));
        let enemies = field.seats(Team::Enemies);
        lines.extend(enemies.filter_map(|seat| intents::in_full(field, seat)));
    }
    lines
}

fn battle_fighter(field: &Field, seat: Seat) -> String {
    let fighter = &field.fighters[seat];
    let mut parts = vec![format!(
        "{} health {}",
        battle::name(field, seat),
        fighter.health
    )];
    if !fighter.mana.full().is_zero() {
        parts.push(format!("mana {}", fighter.mana));
    }
    let conditions = battle::conditions(fighter);
    if !conditions.is_empty() {
        parts.push(conditions);
    }
    parts.join(", ")
}

fn coming_turn(field: &Field, turn: Turn) -> String {
    let name = battle::name(field, turn.seat);
    match turn.roll {
        Some(roll) => format!("{name} ({roll})"),
        None => name,
    }
}

fn duel_lines(duel: &Duel, viewer: Option<Player>) -> Vec<String> {
    let mut lines = Vec::new();
    for player in Player::BOTH {
        if duel.has_class(player) {
            lines.push(duellist(duel, player));
        }
    }
    if duel.terms().has_a_routine() && !matches!(duel.phase(), Phase::Over(_)) {
        lines.push(duel::whose_plan(duel) + ":");
        lines.extend(duel::routine(duel));
    }
    if let Some(me) = viewer
        && duel.phase() == Phase::Planning(me)
    {
        lines.push(plan(duel, me));
        lines.push(duel::outlook(duel, me));
    }
    lines
}

fn duellist(duel: &Duel, player: Player) -> String {
    let fighter = &duel.line().fighters[player];
    let mut text = format!(
        "{}, {}: health {}, damage {}, defence {}, on tile {}",
        duel.name(player),
        duel.class(player).name,
        fighter.health,
        fighter.damage(),
        fighter.defence(),
        fighter.position + 1
    );
    let marks = duel::marks(fighter);
    if !marks.is_empty() {
        text += &format!(", {marks}");
    }
    text + "."
}

fn plan(duel: &Duel, me: Player) -> String {
    let class = duel.class(me);
    let plan = duel.plan(me);
    let queue = if plan.is_empty() {
        "empty".into()
    } else if duel.foretold(me.other()).is_some() {
        duel::timed(class, plan)
    } else {
        listed(plan.iter().map(|&action| &class.actions[action].name))
    };
    format!(
        "Round {}, distance {}. Energy left {}. Queue: {queue}.",
        duel.round(),
        duel.line().distance(),
        class.energy - class.cost(plan)
    )
}

fn card_lines(game: &Game, table: &Match) -> Vec<String> {
    let (seats, names) = (game.seats(), CardNames::of(game.run()));
    let mut lines = vec![card_player(table, seats, Player::Two)];
    for (row, minions) in table.rows().iter().enumerate() {
        if !minions.is_empty() {
            let name = cards::row_name(row, table.turn());
            let minions = listed(minions.iter().map(|one| minion(names, one)));
            lines.push(format!("{name}: {minions}."));
        }
    }
    lines.push(card_player(table, seats, Player::One));
    if table.is_a_riddle() && table.state().ending.is_none() {
        let task = cards::task(seats, table.side(Player::Two).health);
        lines.push(format!("Riddle: {task} Ending the turn loses the stake."));
    }
    lines
}

fn card_player(table: &Match, seats: Seats, player: Player) -> String {
    let side = table.side(player);
    let name = seats.name(player);
    let mut parts = Vec::new();
    if seats.hero(player) != name {
        parts.push(seats.hero(player).into());
    }
    parts.push(format!("health {}", side.health));
    if !table.is_a_riddle() || player == Player::One {
        parts.push(format!("mana {}, hand {}", side.mana, side.hand.len()));
    }
    if !table.is_a_riddle() {
        parts.push(format!("deck {}", side.deck.len()));
    }
    if let Some(hero) = side.hero.filter(|_| seats.hero(player) == name) {
        let (ability, _) = cards::hero_ability(hero.kind);
        parts.push(format!("{ability} for {} mana", hero.mana));
    }
    format!("{name}: {}.", parts.join(", "))
}

fn minion(names: CardNames, minion: &Minion) -> String {
    let mut text = names.name(minion.card);
    for state in cards::states(minion) {
        text += &format!(" {state}");
    }
    text
}
