//! An ally's choices in a battle.

use super::page::BattleAction;
use super::tally::{tallied, with_count};
use super::{Choice, Focus, Menu, Page};
use crate::game::Game;
use crate::narration::battle::{effects, explain, name, range, stats};
use crate::rules::adventure::Move;
use crate::rules::battle::{Ability, Aim, Command, Field, Profile, Seat, Team};
use crate::rules::points::Points;

impl BattleAction {
    fn on(self, target: Option<Seat>) -> Command {
        match self {
            Self::Attack => Command::Attack(target.unwrap_or_default()),
            Self::Skill(skill) => Command::Skill(skill, target),
            Self::Item(item) => Command::Item(item, target),
        }
    }

    /// The skill or item, and the user whose numbers count.
    fn ability(self, field: &Field) -> Option<(&Ability, Option<&Profile>)> {
        let user = &*field.fighters[field.actor()].profile;
        match self {
            Self::Attack => None,
            Self::Skill(skill) => Some((user.skills.get(skill)?, Some(user))),
            Self::Item(item) => Some((field.items.get(item)?, None)),
        }
    }

    fn aim(self, field: &Field) -> Aim {
        self.ability(field)
            .map_or(Aim::Enemy, |(ability, _)| ability.aim)
    }

    /// Takes the deed at once if it has no target to choose.
    fn choice(self, label: String, game: &Game, field: &Field) -> Choice {
        let aim = self.aim(field);
        let target = field
            .living(field.aimed_at(aim))
            .next()
            .filter(|_| aim.is_chosen());
        let choice = match target {
            Some(_) => Choice::page(label, Page::BattleTarget(self))
                .barred_by(field.check(self.on(target))),
            None => Choice::play(label, game, Move::Battle(self.on(None))),
        };
        self.ability(field)
            .into_iter()
            .fold(choice, |choice, (ability, user)| {
                choice
                    .note(effects(ability, user, None))
                    .detail(explain(ability, user))
            })
    }
}

/// The least and most that the actor's attack can deal to any of `targets`.
fn attack_range(field: &Field, targets: impl Iterator<Item = Seat>) -> (Points, Points) {
    let actor = &field.fighters[field.actor()];
    let blows = targets.flat_map(|seat| {
        actor
            .crits()
            .iter()
            .map(move |&crit| actor.attack_on(&field.fighters[seat], crit))
    });
    blows.fold((Points::MAX, Points::ZERO), |(least, most), blow| {
        (least.min(blow), most.max(blow))
    })
}

pub fn turn(game: &Game, field: &Field) -> Menu {
    let actor = &field.fighters[field.actor()];
    let play = |label: &str, command| Choice::play(label, game, Move::Battle(command));
    let crits = if actor.profile.crits {
        "Times 0.5, 1, 1.5 or 2, evenly; less armour."
    } else {
        "Less the target's armour."
    };
    let damage = format!(
        "{} damage",
        range(attack_range(field, field.living(Team::Enemies)))
    );
    let mut choices = vec![
        BattleAction::Attack
            .choice("Attack".into(), game, field)
            .note(damage)
            .detail(crits),
    ];
    for (place, skill) in actor.profile.skills.iter().enumerate() {
        let choice = BattleAction::Skill(place).choice(skill.name.to_string(), game, field);
        let (note, detail) = (
            format!(
                "{}, {} mana",
                choice.note.replace(" damage", ""),
                skill.mana
            ),
            choice.detail.clone(),
        );
        choices.push(choice.note(note).detail(detail));
    }
    choices.extend([
        Choice::page("Item", Page::Items)
            .note(format!("{} in the pack", field.items.len()))
            .barred_by(field.items.first().map(drop).ok_or("The pack is empty.")),
        play("Rest", Command::Rest).note(format!("+{} mana", actor.rest_gain())),
        play("Wait", Command::Wait).detail("Pass this turn."),
        play("Escape", Command::Escape)
            .note(
                field
                    .escape_chance()
                    .map(|chance| format!("{chance}% chance"))
                    .unwrap_or_default(),
            )
            .detail("Wounds stay, and the band recovers. Failing spends the turn."),
        Choice::auto(game),
    ]);
    Menu::new(format!("{}'s turn", name(field, field.actor())), choices)
}

pub fn items(game: &Game, field: &Field) -> Menu {
    let choice = |(item, place, count): (&Ability, usize, usize)| {
        BattleAction::Item(place).choice(with_count(&item.name, count), game, field)
    };
    Menu::new(
        "Use which item?",
        tallied(&field.items).into_iter().map(choice),
    )
}

pub fn targets(game: &Game, field: &Field, action: BattleAction) -> Menu {
    let choice = |seat: Seat| {
        let target = &field.fighters[seat];
        let note = match action.ability(field) {
            Some((ability, user)) => effects(ability, user, Some(target)),
            None => format!("{} damage", range(attack_range(field, [seat].into_iter()))),
        };
        let choice = Choice::play(name(field, seat), game, Move::Battle(action.on(Some(seat))));
        choice
            .note(note)
            .detail(stats(target))
            .focus(Focus::Fighter(seat))
    };
    let title = action
        .ability(field)
        .map_or("Attack whom?".into(), |(ability, _)| {
            format!("{} on whom?", ability.name)
        });
    Menu::new(
        title,
        field.living(field.aimed_at(action.aim(field))).map(choice),
    )
}
