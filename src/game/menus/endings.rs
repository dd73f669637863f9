//! The end of a level, of a run, and of the last life.

use super::common::{is_endless, keep_floor, to_title};
use super::{Choice, Context, Form, Menu, Page};
use crate::game::{Game, Request};
use crate::narration::{Line, Tone, counted, stars, story};
use crate::rules::adventure::{Adventure, Level, Victory};

const STARS_A_LEVEL: usize = 3;

pub fn victory(context: &Context, game: &Game, adventure: &Adventure) -> Option<Menu> {
    let won = adventure.victory()?;
    let level = adventure.level();
    let mut text = Vec::new();
    for paragraph in story(&level.outro) {
        text.extend([paragraph, Line::default()]);
    }
    text.extend(star_lines(&won, level));

    let mut choices = Vec::new();
    if game.has_next_level() {
        choices.push(Choice::request(
            "On to the next level",
            game,
            Request::Descend,
        ));
    } else if adventure.depth() > 0 {
        choices.push(Choice::page("The whole run", Page::Summary));
    }
    choices.extend([
        to_title(context),
        Choice::page("Play this level again", Page::Restart),
        Choice::request("Undo the last move", game, Request::Undo),
    ]);
    if is_endless(game) {
        choices.push(keep_floor());
    }

    let title = if game.has_next_level() {
        "Victory"
    } else {
        "Victory: the end"
    };
    Some(Menu::new(title, choices).text(text))
}

fn star_lines(won: &Victory, level: &Level) -> [Line; STARS_A_LEVEL] {
    let star = |is_earned: bool, text: &str| {
        if is_earned {
            Tone::Good.says(format!("★ {text}"))
        } else {
            Tone::Plain.says(format!("☆ {text}"))
        }
    };
    let steps = format!("The level is won, in {}", counted(won.steps, "step"));
    let lives = if won.unscathed {
        "No life lost"
    } else {
        "A life was lost"
    };
    let health = match level.par {
        Some(par) => format!("{} health left (par {par})", won.health),
        None => format!("{} health left", won.health),
    };
    [
        star(true, &steps),
        star(won.unscathed, lives),
        star(won.made_par, &health),
    ]
}

pub fn summary(adventure: &Adventure) -> Menu {
    let victories = adventure.victories();
    let earned: usize = victories.iter().map(|won| usize::from(won.stars())).sum();
    let steps = victories
        .iter()
        .map(|won| won.steps)
        .fold(0, u64::saturating_add);
    let total = format!(
        "{} won, with {earned} of {} stars, in {}.",
        counted(victories.len(), "level"),
        STARS_A_LEVEL * victories.len(),
        counted(steps, "step")
    );
    let mut text = vec![Tone::Good.says(total), Line::default()];
    text.extend(victories.iter().map(summary_row));
    Menu::reading("The whole run", text)
}

fn summary_row(won: &Victory) -> Line {
    let Victory {
        title,
        health,
        steps,
        ..
    } = won;
    let stars = stars(won.stars());
    let unit = if *steps == 1 { "step" } else { "steps" };
    Tone::Plain.says(format!(
        "{stars}  {title:<32.32} {health:>6} health {steps:>5} {unit}"
    ))
}

pub fn death(context: &Context, game: &Game, adventure: &Adventure) -> Menu {
    let hero = adventure.crawl().hero().known_as();
    let mut text = vec![Tone::Bad.says(format!("{hero} is dead, and no spawn point is left."))];
    if is_endless(game) {
        text.push(Tone::Plain.says(format!("He reached depth {}.", adventure.depth() + 1)));
    }

    let mut choices = vec![
        Choice::request("Undo the last move", game, Request::Undo),
        Choice::page("Restart the level", Page::Restart),
    ];
    if !adventure.victories().is_empty() {
        choices.push(Choice::page("The whole run", Page::Summary));
    }
    choices.push(to_title(context));
    Menu::new("Game over", choices)
        .text(text)
        .form(Form::Question)
}
