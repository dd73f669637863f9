//! The menu that Enter and Esc open during a run.

use super::common::{NOT_SAVED, auto, keep_floor, to_title};
use super::map::casts;
use super::shop::is_at_a_shop;
use super::{Act, Choice, Context, Menu, Page};
use crate::formats::Origin;
use crate::game::keys::Intent;
use crate::game::{Game, Request};
use crate::narration::contest_name;
use crate::rules::adventure::{Adventure, Contest, Refusal};
use crate::rules::crawl::Command;

pub fn pause(context: &Context, game: &Game) -> Menu {
    let mut choices = vec![Choice::new("Back to the game", Act::Close)];
    if game.check(&Request::Auto).is_ok() {
        choices.push(auto(game));
    }
    if let Some(adventure) = game.adventure() {
        choices.extend(
            adventure
                .contest()
                .map(|contest| leave(context, game, contest)),
        );
        if context.contest.is_none() {
            choices.extend(on_the_map(context, game, adventure));
        }
    }
    choices.extend(second_thoughts(context, game));
    if context.contest.is_none() && game.check(&Request::Rewind).is_ok() {
        let rewind = Choice::request("Rewind", game, Request::Rewind)
            .detail("Back to before the last fight, door or purchase. It counts as one undo.");
        choices.push(showing_key(context, rewind, Intent::Rewind));
    }
    if game.adventure().is_some() {
        choices.extend(in_an_adventure(context, game));
    } else {
        choices.push(Choice::page("Change the sides", Page::Arena));
    }
    if context.contest.is_none() {
        choices.push(key(context, "Bestiary", Intent::Bestiary));
    }
    if matches!(
        game.levels().origin(),
        Origin::Campaign | Origin::LevelSelect
    ) {
        let detail = "A level that is too hard today can wait. This run is kept.";
        choices.push(Choice::page("Another level", Page::Campaign).detail(detail));
    }
    if game.descent().is_some() {
        choices.push(Choice::page("Your build", Page::Build));
    }
    if game.levels().is_endless() || game.descent().is_some() {
        choices.push(keep_floor(game));
    }
    let on_quitting = if context.can_save {
        "The run is already saved."
    } else {
        NOT_SAVED
    };
    choices.extend([
        key(context, "Log", Intent::Log),
        key(context, "Help", Intent::Help),
        Choice::page("Settings", Page::Settings),
        to_title(context),
    ]);
    if !context.is_a_trial && !context.is_in_a_browser() {
        choices.push(key(context, "Quit", Intent::Quit).detail(on_quitting));
    }
    Menu::new("Menu", choices)
}

fn on_the_map(context: &Context, game: &Game, adventure: &Adventure) -> Vec<Choice> {
    let allowed = |command: Command| game.check(&command.into());
    let mut cast = key(context, "Cast", Intent::Cast);
    if casts(game).is_empty() {
        cast = cast.barred_by(allowed(Command::Cast(None)));
    }
    let underfoot = if is_at_a_shop(game) {
        key(context, "Shop", Intent::Swap)
    } else {
        key(context, "Swap spells", Intent::Swap).barred_by(allowed(Command::Swap))
    };
    let mut choices = vec![
        cast,
        key(context, "Rest", Intent::Rest).barred_by(allowed(Command::Rest)),
        underfoot,
        key(context, "Look", Intent::Look),
        key(context, "Travel", Intent::Travel),
    ];
    if adventure.level().fog {
        choices.push(key(context, "Explore", Intent::Explore));
    }
    choices
}

fn leave(context: &Context, game: &Game, contest: &Contest) -> Choice {
    let label = format!("Leave the {}", contest_name(contest));
    let leave = Choice::request(label, game, Request::Rewind)
        .detail("Back to the map, as if it had never begun. It counts as one undo.");
    showing_key(context, leave, Intent::Rewind)
}

fn second_thoughts(context: &Context, game: &Game) -> [Choice; 3] {
    let undo = Choice::request("Undo", game, Request::Undo);
    let redo = Choice::request("Redo", game, Request::Redo);
    [
        key(context, "Hint", Intent::Hint),
        showing_key(context, undo, Intent::Undo),
        showing_key(context, redo, Intent::Redo),
    ]
}

fn in_an_adventure(context: &Context, game: &Game) -> Vec<Choice> {
    vec![
        key(context, "Party and pack", Intent::Party),
        Choice::page("Deck", Page::Deck)
            .barred_if(context.collection().is_none(), Refusal::NoCards),
        Choice::request("Yield", game, Command::Yield.into())
            .detail("Give up this life, and wake at the next spawn point."),
        Choice::page("Restart level", Page::Restart),
    ]
}

/// A choice that does what a key does.
fn key(context: &Context, label: &str, intent: Intent) -> Choice {
    showing_key(context, Choice::new(label, Act::Intent(intent)), intent)
}

fn showing_key(context: &Context, choice: Choice, intent: Intent) -> Choice {
    Choice {
        key: Some(intent),
        ..choice.note(context.settings.keys.first_name(intent))
    }
}
