//! An ally's choices in a battle.

use super::common::auto;
use super::groups::grouped;
use super::targeting::BattleAction;
use super::{Choice, Focus, Menu, Page};
use crate::game::Game;
use crate::narration::battle::{effects, effects_in_brief, explain, name, range, stats};
use crate::rules::adventure::Move;
use crate::rules::battle::{Command, Field, Seat};
use crate::rules::points::Points;

pub fn turn(game: &Game, field: &Field) -> Menu {
    let actor = &field.fighters[field.actor()];
    let play = |label: &str, command| Choice::play(label, game, Move::Battle(command));
    let mut choices = vec![attack(game, field)];
    for (place, skill) in actor.profile.skills.iter().enumerate() {
        let effects = effects_in_brief(skill, &actor.profile);
        let choice = action(&skill.name, game, field, BattleAction::Skill(place));
        choices.push(choice.note(format!("{effects}, {} mana", skill.mana)));
    }
    let chance = match field.escape_chance() {
        Some(chance) => format!("{chance}% chance"),
        None => String::new(),
    };
    choices.extend([
        Choice::page("Item", Page::Items)
            .note(format!("{} in the pack", field.items.len()))
            .barred_if(field.items.is_empty(), "The pack is empty."),
        play("Rest", Command::Rest).note(format!("+{} mana", actor.rest_gain())),
        play("Wait", Command::Wait).detail("Pass this turn."),
        play("Escape", Command::Escape)
            .note(chance)
            .detail("Wounds stay, and the band recovers. Failing spends the turn."),
        auto(game),
    ]);
    Menu::docked(format!("{}'s turn", name(field, field.actor())), choices)
}

pub fn items(game: &Game, field: &Field) -> Menu {
    let mut choices = Vec::new();
    for group in grouped(&field.items) {
        let label = group.label(&group.item.name);
        let choice = action(&label, game, field, BattleAction::Item(group.place));
        choices.push(choice.note(effects(group.item, None, None)));
    }
    Menu::docked("Use which item?", choices)
}

pub fn targets(game: &Game, field: &Field, action: BattleAction) -> Menu {
    let ability = action.ability(field);
    let choice = |seat: Seat| {
        let target = &field.fighters[seat];
        let note = match ability {
            Some(ability) => effects(ability, action.user(field), Some(target)),
            None => attack_damage(field, &[seat]),
        };
        Choice::play(name(field, seat), game, Move::Battle(action.on(Some(seat))))
            .note(note)
            .detail(stats(target))
            .focus(Focus::Fighter(seat))
    };
    let title = match ability {
        Some(ability) => format!("{} on whom?", ability.name),
        None => "Attack whom?".into(),
    };
    Menu::docked(title, action.targets(field).into_iter().map(choice))
}

/// Leads on to the action's targets, or takes it at once if it has none to choose.
fn action(label: &str, game: &Game, field: &Field, action: BattleAction) -> Choice {
    let choice = match action.targets(field).first() {
        Some(&target) if action.aim(field).is_chosen() => {
            let allowed = field.check(action.on(Some(target)));
            Choice::page(label, Page::BattleTarget(action)).barred_by(allowed)
        }
        _ => Choice::play(label, game, Move::Battle(action.on(None))),
    };
    match action.ability(field) {
        Some(ability) => choice.detail(explain(ability, action.user(field))),
        None => choice,
    }
}

fn attack(game: &Game, field: &Field) -> Choice {
    let detail = if field.fighters[field.actor()].profile.crits {
        "Times 0.5, 1, 1.5 or 2, evenly; less armour."
    } else {
        "Less the target's armour."
    };
    action("Attack", game, field, BattleAction::Attack)
        .note(attack_damage(field, &BattleAction::Attack.targets(field)))
        .detail(detail)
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
