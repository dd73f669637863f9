//! A player's choices at the card table.

use super::common::auto;
use super::targeting::RowAction;
use super::{Act, Choice, Focus, Menu, Page, Preview};
use crate::game::Game;
use crate::narration::cards::{self, CardNames, ability_name, hero_ability, row_name, rule};
use crate::narration::{Group, counted, grouped};
use crate::rules::RuleSet;
use crate::rules::adventure::{Adventure, Move};
use crate::rules::cards::{Card, Command, Kind, Match, Minion, MinionKind, Slot};

pub fn turn(game: &Game, table: &Match) -> Menu {
    let me = table.turn();
    let play = |label: &str, command| Choice::play(label, game, Move::Cards(command));
    let mut choices = Vec::new();
    for group in hand_in_order(&table.side(me).hand) {
        choices.push(play_card(game, table, &group));
    }
    for (slot, minion) in table.minions(me) {
        choices.push(use_minion(game, table, slot, minion));
    }
    choices.extend(use_hero(game, table));
    choices.push(end_turn(game, table));
    put_the_useless_last(&mut choices);
    choices.push(Choice::page("Inspect a card", Page::Inspector));
    if !table.is_a_riddle() {
        choices.push(Choice::page("View your deck", Page::DrawPile));
    }
    choices.extend([
        auto(game),
        play("Concede", Command::Concede).detail(what_conceding_costs(game)),
    ]);
    let player = game.seats().name(me);
    Menu::docked(format!("{player} to play"), choices)
}

/// The cheapest first, so that what can be played is together.
pub fn hand_in_order(hand: &[Card]) -> Vec<Group<&Card>> {
    let mut groups = grouped(hand);
    groups.sort_by_key(|group| (group.item.mana, *group.item));
    groups
}

fn what_conceding_costs(game: &Game) -> String {
    match game.adventure().and_then(Adventure::stake) {
        Some(stake) if !stake.is_zero() => {
            format!("Conceding is losing, and costs the stake of {stake} health.")
        }
        _ => "Conceding is losing.".into(),
    }
}

fn name(game: &Game, card: Card) -> String {
    CardNames::of(game.run()).name(card)
}

fn end_turn(game: &Game, table: &Match) -> Choice {
    let choice = Choice::play("End turn", game, Move::Cards(Command::EndTurn));
    if !table.is_a_riddle() {
        return choice.detail("Unspent mana is kept.");
    }
    let left = table.side(table.turn().other()).health;
    choice.detail(format!(
        "With {left} health still to take, this loses the stake."
    ))
}

/// So that a large hand does not bury what can be done.
fn put_the_useless_last(choices: &mut [Choice]) {
    choices.sort_by_key(|choice| (choice.barred.is_some(), choice.is_idle));
}

fn play_card(game: &Game, table: &Match, group: &Group<&Card>) -> Choice {
    let card = *group.item;
    let hand = group.place;
    let label = format!("Play {}", group.label(name(game, card)));
    let choice = match card.kind {
        Kind::Minion(_) => previewed(label, game, table, Command::Place { hand }),
        Kind::Environment(_) => on_a_row(&label, game, table, RowAction::Environment(hand)),
    };
    choice
        .note(format!("{} mana", card.mana))
        .detail(rule(card.kind))
        .focus(Focus::Hand(hand))
}

fn use_minion(game: &Game, table: &Match, slot: Slot, minion: &Minion) -> Choice {
    let label = format!("Use {}", name(game, minion.card));
    let actions = minion_actions(game, table, slot).unwrap_or_default();
    Choice::page(label, Page::MinionActions(slot))
        .barred_by(minion.check_ready())
        .leading_to(actions.choices)
        .note(cards::states(minion).join(", "))
        .detail(rule(minion.card.kind))
        .focus(Focus::Minion(slot))
}

fn use_hero(game: &Game, table: &Match) -> Option<Choice> {
    let hero = table.side(table.turn()).hero?;
    let (ability, its_rule) = hero_ability(hero.kind);
    let choice = on_a_row(ability, game, table, RowAction::Hero)
        .note(format!("{} mana", hero.mana))
        .detail(its_rule)
        .focus(Focus::CardHero(table.turn()));
    Some(choice)
}

/// Leads on to the action's rows, if it is allowed on any that has a minion in it.
fn on_a_row(label: &str, game: &Game, table: &Match, action: RowAction) -> Choice {
    let occupied = action
        .rows(table)
        .filter(|&row| !table.rows()[row].is_empty());
    let on_any_row = occupied
        .map(|row| table.check(action.on(row)))
        .reduce(Result::or);
    let choice =
        Choice::page(label, Page::CardRow(action)).leading_to(rows(game, table, action).choices);
    match on_any_row {
        Some(allowed) => choice.barred_by(allowed),
        None => choice.barred_by(Err("There is no minion for it to work on.")),
    }
}

pub fn rows(game: &Game, table: &Match, action: RowAction) -> Menu {
    let choice = |row: usize| {
        previewed(row_name(row, table.turn()), game, table, action.on(row))
            .note(counted(table.rows()[row].len(), "minion"))
            .focus(Focus::Row(row))
    };
    let mut choices: Vec<Choice> = action.rows(table).map(choice).collect();
    put_the_useless_last(&mut choices);
    Menu::docked("On which row?", choices)
}

pub fn minion_actions(game: &Game, table: &Match, by: Slot) -> Option<Menu> {
    let card = table.minion(by)?.card;
    let me = table.turn();
    let enemy = me.other();

    let label = format!("Attack {}", game.seats().target(enemy));
    let attack_hero = previewed(label, game, table, Command::AttackHero { by });
    let mut choices = vec![attack_hero.focus(Focus::CardHero(enemy))];
    for (target, minion) in table.minions(enemy) {
        let label = format!("Attack {}", name(game, minion.card));
        let attack = previewed(label, game, table, Command::Attack { by, target });
        choices.push(on_a_minion(attack, table, target));
    }
    if let Some(ability) = ability_name(card.kind) {
        let is_friendly = card.kind == Kind::Minion(MinionKind::Disciple);
        let side = if is_friendly { me } else { enemy };
        for (target, minion) in table.minions(side) {
            let label = format!("{ability}: {}", name(game, minion.card));
            let used = previewed(label, game, table, Command::Ability { by, target });
            choices.push(on_a_minion(used, table, target));
        }
    }
    put_the_useless_last(&mut choices);
    Some(Menu::docked(name(game, card), choices))
}

/// Where there is no table to see, only its place tells one minion from its twin.
fn on_a_minion(choice: Choice, table: &Match, slot: Slot) -> Choice {
    let row = row_name(slot.row, table.turn()).to_lowercase();
    let place = format!("{row}, place {}", slot.place + 1);
    choice.focus(Focus::Minion(slot)).spoken_note(place)
}

/// A move, with what it would do.
fn previewed(label: String, game: &Game, table: &Match, command: Command) -> Choice {
    let preview = table.preview(command);
    let results: Vec<String> = preview
        .events
        .iter()
        .filter(|event| cards::is_result(event))
        .map(|event| cards::tell(event, game.seats()).text)
        .collect();
    let detail = if preview.changes_nothing {
        "This would change nothing.".into()
    } else {
        results.join(" ")
    };
    Choice::play(label, game, Move::Cards(command))
        .detail(detail)
        .idle_if(preview.changes_nothing)
        .preview(Preview::Cards(preview))
}

pub fn inspector(game: &Game, table: &Match) -> Menu {
    let me = table.turn();
    let inspect = |card: Card, place: &str| {
        let data = game.levels().data();
        let description = data.cards().description(card);
        Choice::new(CardNames::of(game.run()).with_cost(card), Act::Back)
            .note(place)
            .detail(format!("{} {description}", rule(card.kind)))
    };
    let mut choices = Vec::new();
    for (player, whose) in [(me.other(), "theirs"), (me, "yours")] {
        let ability = table.side(player).hero.map(cards::ability_in_full);
        choices.push(
            Choice::new(game.seats().hero(player), Act::Back)
                .note(whose)
                .detail(ability.unwrap_or_else(|| "No hero ability.".into()))
                .focus(Focus::CardHero(player)),
        );
        for (slot, minion) in table.minions(player) {
            choices.push(inspect(minion.card, whose).focus(Focus::Minion(slot)));
        }
    }
    for group in hand_in_order(&table.side(me).hand) {
        choices.push(inspect(*group.item, "hand").focus(Focus::Hand(group.place)));
    }
    Menu::docked("Inspect a card", choices)
}

/// Sorted, so that it gives nothing of the order away.
pub fn draw_pile(game: &Game, table: &Match) -> Menu {
    let mut pile: Vec<Card> = table.side(table.turn()).deck.iter().copied().collect();
    pile.sort_by_key(|card| (card.mana, *card));
    let choice = |group: Group<Card>| {
        let card = group.item;
        Choice::new(group.label(name(game, card)), Act::Back)
            .note(format!("{} mana", card.mana))
            .detail(rule(card.kind))
    };
    let menu = Menu::new("Still in your deck", grouped(pile).into_iter().map(choice));
    if menu.choices.is_empty() {
        menu.says("Every card has been drawn.")
    } else {
        menu
    }
}
