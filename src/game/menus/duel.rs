//! Picking a class, and planning a round.

use std::collections::BTreeSet;

use super::common::{auto, rewatch};
use super::menu::Subject;
use super::{Choice, Focus, Menu, Page, Preview};
use crate::game::Game;
use crate::narration::duel::{explain, outlook, routine, whose_plan};
use crate::narration::previews::{action_in_brief, action_in_full, tells_it_all};
use crate::narration::{Ink, Line, Tone, listed};
use crate::rules::RuleSet;
use crate::rules::adventure::{Contest, Move};
use crate::rules::duel::{Action, Class, Command, Duel, Phase, Plan};
use crate::rules::player::Player;

pub fn turn(game: &Game, duel: &Duel) -> Option<Menu> {
    match duel.phase() {
        Phase::Picking(player) => Some(classes(game, duel, player)),
        Phase::Planning(player) => Some(planning(game, duel, player)),
        Phase::Playing(_) | Phase::Over(_) => None,
    }
}

pub(super) fn subject(duel: &Duel) -> Subject {
    let Some(player) = planner(duel) else {
        return Subject::Classes;
    };
    Subject::Queue {
        player,
        round: duel.round(),
        is_complete: first_worth_queueing(duel, player, duel.plan(player)).is_none(),
        defaults_spent: defaults_spent(duel, player),
    }
}

/// Whether `action` can be paid for after `plan`, and would do something.
fn is_worth_queueing(duel: &Duel, me: Player, plan: &[usize], action: usize) -> bool {
    let class = duel.class(me);
    class.cost(plan) + class.actions[action].cost <= class.energy
        && !duel.view(me).preview(plan, action).changes_nothing()
}

fn first_worth_queueing(duel: &Duel, me: Player, plan: &[usize]) -> Option<usize> {
    (0..duel.class(me).actions.len()).find(|&action| is_worth_queueing(duel, me, plan, action))
}

/// How many actions have been queued until they had no more to give, for as long as each was the one
/// that the cursor started on. Once he has picked another, the cursor is his, and stays where he puts it.
fn defaults_spent(duel: &Duel, me: Player) -> usize {
    let plan = duel.plan(me);
    let mut default = first_worth_queueing(duel, me, &[]);
    let mut spent = 0;
    for (place, &action) in plan.iter().enumerate() {
        if default != Some(action) {
            break;
        }
        if !is_worth_queueing(duel, me, &plan[..=place], action) {
            spent += 1;
            default = first_worth_queueing(duel, me, &plan[..=place]);
        }
    }
    spent
}

fn classes(game: &Game, duel: &Duel, player: Player) -> Menu {
    let mut choices = Vec::new();
    for place in duel.offered_classes() {
        let class = &duel.classes()[place];
        let (defence, energy) = (class.defence, class.energy);
        let damage = duel.damage_as(player, place);
        choices.push(
            Choice::play(&*class.name, game, Move::Duel(Command::Pick(place)))
                .focus(Focus::Class(place))
                .note(format!("{damage} {defence:>3} {energy:>6}"))
                .spoken_note(format!(
                    "damage {damage}, defence {defence}, energy {energy}"
                ))
                .detail(format!(
                    "{} {}.",
                    class.description,
                    own_actions(duel, class)
                )),
        );
    }
    choices.push(auto(game));
    choices.extend(read_the_plan(duel));
    let menu = Menu::docked(format!("{}: pick a class", duel.name(player)), choices);
    Menu {
        columns: "dmg def energy",
        ..menu
    }
}

/// Those that not every class has.
fn own_actions(duel: &Duel, class: &Class) -> String {
    let is_common = |action: &Action| {
        duel.classes()
            .iter()
            .all(|other| other.actions.contains(action))
    };
    let own = class.actions.iter().filter(|action| !is_common(action));
    listed(own.map(|action| &action.name))
}

fn planning(game: &Game, duel: &Duel, me: Player) -> Menu {
    let mut choices: Vec<Choice> = (0..duel.class(me).actions.len())
        .map(|place| add_to_plan(game, duel, me, place))
        .collect();
    choices.extend([
        Choice::play("Fight", game, Move::Duel(Command::Commit))
            .detail(format!(
                "Lock the plan in, and play the round. {}",
                outlook(duel, me)
            ))
            .idle_if(duel.plan(me).is_empty()),
        Choice::page("Edit the queue", Page::Queue)
            .detail("Reorder or trim it, for a full refund.")
            .barred_if(duel.plan(me).is_empty(), "The queue is empty."),
        auto(game),
    ]);
    choices.extend(read_the_plan(duel));
    if duel.round() > 1 {
        choices.push(rewatch());
    }
    Menu {
        columns: "result cost prio",
        ..Menu::docked(format!("{} plans", duel.name(me)), choices)
    }
}

/// The action at `place` in the class's list, as a row of the table.
fn add_to_plan(game: &Game, duel: &Duel, me: Player, place: usize) -> Choice {
    let action = &duel.class(me).actions[place];
    let Action { cost, priority, .. } = action;
    let plan = duel.plan(me);
    let choice = replan(&action.name, game, [plan, &[place]].concat());
    let with_result = |choice: Choice, result: &str| {
        choice
            .note(format!("{result} {cost:>4} {priority:>4}"))
            .spoken_note(format!("{result}, cost {cost}, prio {priority}"))
    };
    if choice.barred.is_some() {
        return with_result(choice, "too dear");
    }
    let preview = duel.view(me).preview(plan, place);
    let mut detail = action_in_full(duel, &preview);
    if !tells_it_all(&preview, action) {
        detail = format!("{detail} {}", explain(duel, me, me, action));
    }
    with_result(choice, &action_in_brief(&preview))
        .detail(detail)
        .idle_if(preview.changes_nothing())
        .preview(Preview::Duel(Box::new(preview)))
}

fn read_the_plan(duel: &Duel) -> Option<Choice> {
    let choice = Choice::page("Read their plan", Page::RivalsPlan)
        .detail("Every round of it, and what each action does.");
    duel.terms().has_a_routine().then_some(choice)
}

/// Its rounds, and then each action that is in them.
pub fn rivals_plan(duel: &Duel) -> Menu {
    let rounds = routine(duel)
        .into_iter()
        .map(|round| Tone::Plain.says(round));
    let used: BTreeSet<&usize> = duel.terms().routine.iter().flatten().collect();
    let actions = used.into_iter().map(|&place| {
        let action = &duel.class(Player::Two).actions[place];
        Ink::Thing.on(&action.name)
            + format!(": {}", explain(duel, Player::One, Player::Two, action))
    });
    let gap = Line::default();
    Menu::reading(whose_plan(duel), rounds.chain([gap]).chain(actions))
}

pub fn queue(game: &Game, duel: &Duel) -> Option<Menu> {
    let me = planner(duel)?;
    let class = duel.class(me);
    let plan = duel.plan(me);
    let mut choices = Vec::new();
    for (place, &action) in plan.iter().enumerate() {
        let time = class.time(&plan[..=place]);
        let entry = Choice::page(&*class.actions[action].name, Page::QueueEntry(place));
        choices.push(entry.note(format!("at time {time}")));
    }
    choices.push(replan("Clear it all", game, Plan::new()));
    Some(Menu::docked("Edit the queue", choices))
}

pub fn queue_entry(game: &Game, duel: &Duel, place: usize) -> Option<Menu> {
    let me = planner(duel)?;
    let plan = duel.plan(me);
    let action = &duel.class(me).actions[*plan.get(place)?];
    let swapped_with = |other: usize| {
        let mut changed = plan.to_vec();
        changed.swap(place, other);
        changed
    };
    let mut shorter = plan.to_vec();
    shorter.remove(place);

    let refund = format!("+{} energy", action.cost);
    let mut choices = vec![replan("Remove", game, shorter).note(refund)];
    if place > 0 {
        choices.push(replan("Move earlier", game, swapped_with(place - 1)));
    }
    if place + 1 < plan.len() {
        choices.push(replan("Move later", game, swapped_with(place + 1)));
    }
    Some(Menu::docked(&*action.name, choices))
}

fn planner(duel: &Duel) -> Option<Player> {
    match duel.phase() {
        Phase::Planning(player) => Some(player),
        _ => None,
    }
}

/// With what the new queue would do.
fn replan(label: &str, game: &Game, plan: Plan) -> Choice {
    let play = Move::Duel(Command::Plan(plan));
    let mut choice = Choice::play(label, game, play.clone());
    if let Some(mut after) = game.run().contest().cloned()
        && after.play(&play).is_ok()
        && let Contest::Duel(duel) = &after
        && let Some(me) = planner(duel)
    {
        choice.detail = outlook(duel, me);
    }
    choice
}
