//! An ally's choices in a battle.

use super::common::auto;
use super::targeting::BattleAction;
use super::{Choice, Focus, Menu, Page, Preview};
use crate::game::Game;
use crate::narration::battle::{effects, effects_in_brief, explain, name, range, strengths};
use crate::narration::previews::{fates, kill_odds};
use crate::narration::{grouped, intents};
use crate::rules::adventure::Move;
use crate::rules::battle::{Command, Fate, Field, Seat, Tactics};
use crate::rules::points::Points;

pub fn turn(game: &Game, field: &Field) -> Menu {
    let actor = &field.fighters[field.actor()];
    let play = |label: &str, command| Choice::play(label, game, Move::Battle(command));
    let mut choices = vec![action("Attack", game, field, BattleAction::Attack)];
    for (place, skill) in actor.profile.skills.iter().enumerate() {
        choices.push(action(&skill.name, game, field, BattleAction::Skill(place)));
    }
    let chance = match field.escape_chance() {
        Some(100) => "succeeds".into(),
        Some(0) => "would fail".into(),
        Some(chance) => format!("{chance}% chance"),
        None => String::new(),
    };
    choices.extend([
        Choice::page("Item", Page::Items)
            .idle_if(items(game, field).choices.iter().all(|item| item.is_idle))
            .note(format!("{} in the pack", field.items.len()))
            .barred_if(field.items.is_empty(), "The pack is empty."),
        play("Rest", Command::Rest)
            .note(format!("+{} mana", actor.rest_gain()))
            .detail("Pass this turn, and regain mana.")
            .idle_if(actor.rest_gain().is_zero()),
        play("Wait", Command::Wait)
            .detail("Pass this turn.")
            .idle_if(true),
        play("Escape", Command::Escape)
            .note(chance)
            .idle_if(field.escape_chance() == Some(0))
            .detail("Wounds stay, and the band recovers. Failing spends the turn."),
        auto(game),
    ]);
    let mut title = format!("{}'s turn", name(field, field.actor()));
    if !actor.mana.full().is_zero() {
        title += &format!(", mana {}", actor.mana);
    }
    Menu::docked(title, choices)
}

pub fn items(game: &Game, field: &Field) -> Menu {
    let mut choices = Vec::new();
    for group in grouped(&field.items) {
        let label = group.label(&group.item.name);
        choices.push(action(&label, game, field, BattleAction::Item(group.place)));
    }
    Menu::docked("Use which item?", choices)
}

pub fn targets(game: &Game, field: &Field, action: BattleAction) -> Menu {
    let choice = |seat: Seat| {
        let choice = previewed(&name(field, seat), game, field, action, Some(seat));
        let intent = intents::in_full(field, seat).map(|intent| intent + " ");
        let strengths = intent.unwrap_or_default() + &strengths(&field.fighters[seat]);
        let detail = format!("{} {strengths}", choice.detail);
        choice
            .detail(detail.trim_start())
            .focus(Focus::Fighter(seat))
    };
    let title = match action.ability(field) {
        Some(ability) => format!("{} on whom?", ability.name),
        None => "Attack whom?".into(),
    };
    Menu::docked(title, action.targets(field).into_iter().map(choice))
}

/// A move, with what it would do.
fn previewed(
    label: &str,
    game: &Game,
    field: &Field,
    action: BattleAction,
    target: Option<Seat>,
) -> Choice {
    let command = action.on(target);
    let preview = field.preview(command);
    let is_untouched = |fate: &Fate| fate.changes_nothing(&field.fighters[fate.seat]);
    Choice::play(label, game, Move::Battle(command))
        .note(note(field, action, target, &preview))
        .detail(fates(field, &preview))
        .idle_if(preview.iter().all(is_untouched))
        .preview(Preview::Battle(preview))
}

/// Leads on to the action's targets, or takes it at once if it has none to choose.
fn action(label: &str, game: &Game, field: &Field, action: BattleAction) -> Choice {
    let choice = match action.targets(field).first() {
        Some(&target) if action.aim(field).is_chosen() => {
            Choice::page(label, Page::BattleTarget(action))
                .note(note(field, action, None, &[]))
                .barred_by(field.check(action.on(Some(target))))
                .leading_to(targets(game, field, action).choices)
        }
        _ => previewed(label, game, field, action, None),
    };
    let rule = match action.ability(field) {
        Some(ability) => explain(ability, action.user(field)),
        None if field.fighters[field.actor()].profile.crits => {
            "Your blow is ×0.5, 1, 1.5 or 2, less armour.".into()
        }
        // The target's next move needs the room more.
        None if field.tactics() == Tactics::Open => return choice,
        None => "An attack deals damage less armour.".into(),
    };
    let detail = format!("{} {rule}", choice.detail);
    choice.detail(detail.trim_start())
}

/// `12-48 damage, kills 50%, 5 mana`
fn note(field: &Field, action: BattleAction, target: Option<Seat>, fates: &[Fate]) -> String {
    let odds = kill_odds(fates);
    let Some(ability) = action.ability(field) else {
        let targets = target.map_or_else(|| action.targets(field), |seat| vec![seat]);
        return attack_damage(field, &targets) + &odds;
    };
    let (user, target) = (action.user(field), target.map(|seat| &field.fighters[seat]));
    if ability.mana.is_zero() {
        return effects(ability, user, target) + &odds;
    }
    let effects = effects_in_brief(ability, user, target);
    format!("{effects}{odds}, {} mana", ability.mana)
}

/// The least and most that the actor's attack can deal to any of `targets`.
fn attack_damage(field: &Field, targets: &[Seat]) -> String {
    let actor = &field.fighters[field.actor()];
    let mut least = Points::MAX;
    let mut most = Points::ZERO;
    for &seat in targets {
        for &crit in actor.crits() {
            let damage = actor.attack_on(&field.fighters[seat], crit);
            least = least.min(damage);
            most = most.max(damage);
        }
    }
    format!("{} damage", range((least, most)))
}
