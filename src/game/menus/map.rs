//! The menus and questions of the map.

use super::{Choice, Context, Focus, Form, Menu, Page};
use crate::formats::Origin;
use crate::game::keys::Intent;
use crate::game::reload::Reload;
use crate::game::{Act, Game, Request};
use crate::narration::crawl::bearing;
use crate::narration::{Line, Tone, counted, look, stars};
use crate::rules::adventure::{self, Adventure, Restart, Victory};
use crate::rules::crawl::{Command, Direction, Price};

const NOT_SAVED: &str = "The run is not saved. The game will try once more as you leave.";

/// The casts that are allowed now, nearest target first.
pub fn casts(game: &Game) -> Vec<Command> {
    let mut casts: Vec<Command> = Direction::ALL.map(|line| Command::Cast(Some(line))).into();
    casts.retain(|&cast| game.check(&cast.into()).is_ok());
    casts.sort_by_key(|&cast| {
        game.adventure()
            .and_then(|adventure| adventure.crawl().target(cast))
            .map(|target| target.distance)
    });
    casts
}

pub fn pause(context: &Context, game: &Game) -> Menu {
    let keyed = |choice: Choice, intent| Choice {
        key: Some(intent),
        ..choice.note(context.settings.keys.first_name(intent))
    };
    let key = |label: &str, intent: Intent| keyed(Choice::new(label, Act::Intent(intent)), intent);
    let allowed = |command: Command| game.check(&command.into());
    let history = |label, intent, request| keyed(Choice::request(label, game, request), intent);
    let mut choices = vec![Choice::new("Back to the game", Act::Close)];
    if game.check(&Request::Auto).is_ok() {
        choices.push(Choice::auto(game));
    }
    if let Some(adventure) = game.adventure() {
        if context.contest.is_none() {
            choices.extend([
                key("Cast", Intent::Cast).barred_by(if casts(game).is_empty() {
                    allowed(Command::Cast(None))
                } else {
                    Ok(())
                }),
                key("Rest", Intent::Rest).barred_by(allowed(Command::Rest)),
                key("Swap spells", Intent::Swap).barred_by(allowed(Command::Swap)),
                key("Look", Intent::Look),
                key("Travel", Intent::Travel),
            ]);
            choices.extend(
                adventure
                    .level()
                    .fog
                    .then(|| key("Explore", Intent::Explore)),
            );
            choices.push(key("Hint", Intent::Hint));
        }
        let has_cards = adventure
            .company()
            .collection
            .as_ref()
            .map(drop)
            .ok_or(adventure::Refusal::NoCards);
        choices.extend([
            history("Undo", Intent::Undo, Request::Undo),
            history("Redo", Intent::Redo, Request::Redo),
            key("Party and pack", Intent::Party),
            Choice::page("Deck", Page::Deck).barred_by(has_cards),
            Choice::request("Yield", game, Command::Yield.into())
                .detail("Give up this life, and wake at the next spawn point."),
            Choice::page("Restart level", Page::Restart),
        ]);
    }
    choices.extend(keep_floor(game));
    choices.extend([
        key("Log", Intent::Log),
        key("Help", Intent::Help),
        Choice::page("Settings", Page::Settings),
        to_title(context),
        key("Quit", Intent::Quit).detail(if context.can_save {
            "The run is already saved."
        } else {
            NOT_SAVED
        }),
    ]);
    Menu::new("Menu", choices)
}

fn keep_floor(game: &Game) -> Option<Choice> {
    let choice = Choice::new("Save this floor as a level", Act::KeepFloor)
        .detail("It will be under My dungeons.");
    matches!(game.levels().origin(), Origin::Endless { .. }).then_some(choice)
}

pub fn to_title(context: &Context) -> Choice {
    let detail = if context.can_save {
        "The run is saved, and Continue picks it up."
    } else {
        NOT_SAVED
    };
    Choice::new("Title screen", Act::Title).detail(detail)
}

pub fn cast_at(game: &Game, adventure: &Adventure) -> Menu {
    let crawl = adventure.crawl();
    let choice = |cast: Command| {
        let at = crawl.target(cast)?.at;
        let label = format!("{}, {}", crawl.enemy(at)?.name, bearing(crawl.at(), at));
        Some(
            Choice::new(label, Act::Try(cast))
                .note(look::price(crawl.price(cast)?))
                .focus(Focus::Tile(at)),
        )
    };
    Menu::new("Cast at which?", casts(game).into_iter().filter_map(choice))
}

pub fn lethal(game: &Game, adventure: &Adventure, command: Command) -> Menu {
    let crawl = adventure.crawl();
    let mut text = Vec::new();
    if let (Some(enemy), Some(Price::Life(left))) = (
        crawl
            .target(command)
            .and_then(|target| crawl.enemy(target.at)),
        crawl.price(command),
    ) {
        text.push(Tone::Bad.says(format!(
            "{} would die, leaving {} on {left} health.",
            crawl.hero().name,
            enemy.name
        )));
    }
    text.push(Tone::Plain.says(match crawl.spare_spawns().len() {
        0 => "This is your last life.".into(),
        spare => format!(
            "You have {} to spare, and its wounds would stay.",
            counted(spare, "life")
        ),
    }));
    let choices = [
        Choice::new("No, stay back", Act::Back).shortcut('n'),
        Choice::request("Yes, fight anyway", game, command.into()).shortcut('y'),
    ];
    Menu::new("This fight is lethal. Go on?", choices)
        .text(text)
        .form(Form::Question)
}

pub fn restart(game: &Game, adventure: &Adventure) -> Menu {
    let restart = |label: &str, with| {
        Choice::request(
            label,
            game,
            Request::Play(adventure::Command::Restart(with)),
        )
    };
    let as_he_came = adventure
        .was_carried_in()
        .then(|| restart("With your hero as he arrived", Restart::AsHeCame));
    let own =
        restart("With the level's own hero", Restart::LevelsOwn).detail(match adventure.was_carried_in() {
            true => "The one that the level is proven winnable for. Your gear comes back at the gateway.",
            false => "The one that the level was made for.",
        });
    Menu::new(
        "Restart the level",
        as_he_came
            .into_iter()
            .chain([own, Choice::new("Not now", Act::Back)]),
    )
}

pub fn files_changed(reload: &Reload) -> Menu {
    let choices = [
        Choice::new("Carry on as saved", Act::Close),
        Choice::new("Load the new version", Act::TakeFiles(reload.clone()))
            .detail("If this level changed, it starts over."),
    ];
    Menu::new("The file has changed", choices)
        .says("This dungeon has been edited since the run was saved.")
}

pub fn victory(context: &Context, game: &Game, adventure: &Adventure) -> Option<Menu> {
    let (won, level) = (adventure.victory()?, adventure.level());
    let star = |earned: bool, text: String| {
        if earned {
            Tone::Good.says(format!("★ {text}"))
        } else {
            Tone::Plain.says(format!("☆ {text}"))
        }
    };
    let par = level
        .par
        .map(|par| format!(" (par {par})"))
        .unwrap_or_default();
    let mut text: Vec<Line> = level
        .outro
        .iter()
        .flat_map(|outro| [Tone::Story.says(&**outro), Line::default()])
        .collect();
    text.extend([
        star(
            true,
            format!("The level is won, in {}", counted(won.steps, "step")),
        ),
        star(
            won.unscathed,
            if won.unscathed {
                "No life lost"
            } else {
                "A life was lost"
            }
            .into(),
        ),
        star(won.made_par, format!("{} health left{par}", won.health)),
    ]);
    let mut choices = Vec::new();
    choices.extend(
        game.has_next_level()
            .then(|| Choice::request("On to the next level", game, Request::Descend)),
    );
    choices.extend(
        (!game.has_next_level() && adventure.depth() > 0)
            .then(|| Choice::page("The whole run", Page::Summary)),
    );
    choices.extend([
        to_title(context),
        Choice::page("Play this level again", Page::Restart),
        Choice::request("Undo the last move", game, Request::Undo),
    ]);
    choices.extend(keep_floor(game));
    Some(
        Menu::new(
            if game.has_next_level() {
                "Victory"
            } else {
                "Victory: the end"
            },
            choices,
        )
        .text(text),
    )
}

pub fn summary(adventure: &Adventure) -> Menu {
    let victories = adventure.victories();
    let row = |won: &Victory| {
        Tone::Plain.says(format!(
            "{}  {:<32.32} {:>6} health {:>5} steps",
            stars(won.stars()),
            won.title,
            won.health,
            won.steps
        ))
    };
    let (earned, steps) = victories.iter().fold((0, 0_u64), |(earned, steps), won| {
        (
            earned + usize::from(won.stars()),
            steps.saturating_add(won.steps),
        )
    });
    let total = format!(
        "{} won, with {earned} of {} stars, in {}.",
        counted(victories.len(), "level"),
        3 * victories.len(),
        counted(steps, "step")
    );
    Menu::reading(
        "The whole run",
        [Tone::Good.says(total), Line::default()]
            .into_iter()
            .chain(victories.iter().map(row)),
    )
}

pub fn death(context: &Context, game: &Game, adventure: &Adventure) -> Menu {
    let mut text = vec![Tone::Bad.says(format!(
        "{} is dead, and no spawn point is left.",
        adventure.crawl().hero().known_as()
    ))];
    text.extend(
        matches!(game.levels().origin(), Origin::Endless { .. })
            .then(|| Tone::Plain.says(format!("He reached depth {}.", adventure.depth() + 1))),
    );
    let mut choices = vec![
        Choice::request("Undo the last move", game, Request::Undo),
        Choice::page("Restart the level", Page::Restart),
    ];
    choices.extend(
        (!adventure.victories().is_empty()).then(|| Choice::page("The whole run", Page::Summary)),
    );
    choices.push(to_title(context));
    Menu::new("Game over", choices)
        .text(text)
        .form(Form::Question)
}
