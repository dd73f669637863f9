//! Picking a class, and planning a round.

use super::{Choice, Menu, Page};
use crate::game::{Act, FrontEndTask, Game};
use crate::narration::duel::explain;
use crate::narration::listed;
use crate::rules::RuleSet;
use crate::rules::adventure::Move;
use crate::rules::duel::{Action, Class, Command, Duel, Effect, Phase, Plan};
use crate::rules::player::Player;

fn planner(duel: &Duel) -> Option<Player> {
    match duel.phase() {
        Phase::Planning(player) => Some(player),
        _ => None,
    }
}

fn replan(label: impl Into<String>, game: &Game, plan: Plan) -> Choice {
    Choice::play(label, game, Move::Duel(Command::Plan(plan)))
}

pub fn turn(game: &Game, duel: &Duel) -> Option<Menu> {
    if let Phase::Picking(player) = duel.phase() {
        return Some(classes(game, duel, player));
    }
    let me = planner(duel)?;
    let (class, plan, view) = (duel.class(me), duel.plan(me), duel.view(me));
    let their_health = |plan: &[usize]| view.imagine(plan, &[]).fighters[me.other()].health.now();
    let add = |place: usize| {
        let (action, longer) = (&class.actions[place], [plan, &[place]].concat());
        let attacks = action
            .effects
            .iter()
            .any(|effect| matches!(effect, Effect::Attack { .. }));
        let damage = if attacks {
            (their_health(plan) - their_health(&longer)).to_string()
        } else {
            String::new()
        };
        let note = format!("{damage:>3} {:>4} {:>4}", action.cost, action.priority);
        let price = format!("cost {}, prio {}", action.cost, action.priority);
        let spoken_note = Some(if attacks {
            format!("dmg {damage}, {price}")
        } else {
            price
        });
        let choice = replan(&*action.name, game, longer)
            .note(note)
            .detail(explain(duel, me, action));
        Choice {
            spoken_note,
            ..choice
        }
    };
    let has_a_queue = plan.first().map(drop).ok_or("The queue is empty.");
    let mut choices: Vec<Choice> = (0..class.actions.len()).map(add).collect();
    choices.extend((duel.round() > 1).then(|| {
        Choice::new(
            "Watch the last round again",
            Act::Ask(FrontEndTask::Rewatch),
        )
    }));
    choices.extend([
        Choice::auto(game),
        Choice::page("Edit the queue", Page::Queue)
            .detail("Reorder or trim it, for a full refund.")
            .barred_by(has_a_queue),
        Choice::play("Fight", game, Move::Duel(Command::Commit))
            .detail("Lock the plan in, and play the round."),
    ]);
    Some(Menu {
        columns: "dmg cost prio",
        ..Menu::new(format!("{} plans", duel.name(me)), choices)
    })
}

fn classes(game: &Game, duel: &Duel, player: Player) -> Menu {
    let pick = |(place, class): (usize, &Class)| {
        let is_own = |action: &&Action| {
            duel.classes()
                .iter()
                .any(|other| !other.actions.contains(action))
        };
        let own = listed(
            class
                .actions
                .iter()
                .filter(is_own)
                .map(|action| &action.name),
        );
        Choice::play(&*class.name, game, Move::Duel(Command::Pick(place)))
            .note(format!(
                "damage {}, defence {}",
                duel.damage_as(player, place),
                class.defence
            ))
            .detail(format!("{} {own}.", class.description))
    };
    let choices = duel
        .classes()
        .iter()
        .enumerate()
        .map(pick)
        .chain([Choice::auto(game)]);
    Menu::new(format!("{}: pick a class", duel.name(player)), choices)
}

pub fn queue(game: &Game, duel: &Duel) -> Option<Menu> {
    let me = planner(duel)?;
    let (class, plan) = (duel.class(me), duel.plan(me));
    let entry = |place: usize| {
        Choice::page(&*class.actions[plan[place]].name, Page::QueueEntry(place))
            .note(format!("at time {}", class.time(&plan[..=place])))
    };
    Some(Menu::new(
        "Edit the queue",
        (0..plan.len())
            .map(entry)
            .chain([replan("Clear it all", game, Plan::new())]),
    ))
}

pub fn queue_entry(game: &Game, duel: &Duel, place: usize) -> Option<Menu> {
    let me = planner(duel)?;
    let plan = duel.plan(me);
    let action = &duel.class(me).actions[*plan.get(place)?];
    let swapped = |label: &str, other: usize| {
        let mut changed = plan.get(other).map(|_| plan.to_vec())?;
        changed.swap(place, other);
        Some(replan(label, game, changed))
    };
    let removed = replan(
        "Remove",
        game,
        [&plan[..place], &plan[place + 1..]].concat(),
    )
    .note(format!("+{} energy", action.cost));
    let choices = [
        Some(removed),
        swapped("Move earlier", place.wrapping_sub(1)),
        swapped("Move later", place + 1),
    ];
    Some(Menu::new(&*action.name, choices.into_iter().flatten()))
}
