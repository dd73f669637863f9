//! The end of a level, of a run, and of the last life.

use super::common::{keep_floor, to_title, with_medal};
use super::{Actor, Choice, Context, Entry, Form, Menu, Mood, Page, Section, descent};
use crate::content::art::{Gallery, Prop};
use crate::game::{Game, Request};
use crate::narration::{Ink, Line, MEDAL, Tone, counted, stars, story};
use crate::rules::adventure::{Adventure, Level, Victory};

const STARS_A_LEVEL: usize = 3;
/// With a longer one, a row of the summary would not fit the smallest window.
const LONGEST_TITLE: usize = 28;

pub fn victory(context: &Context, game: &Game, adventure: &Adventure) -> Option<Menu> {
    let won = adventure.victory()?;
    let level = adventure.level();
    let mut text = Vec::from(star_lines(&won, level));
    text.extend(medal_line(&won, level));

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
    if game.levels().is_endless() {
        choices.push(keep_floor(game));
    }

    let title = if game.has_next_level() {
        "Victory"
    } else {
        "Victory: the end"
    };
    let cast = honours(game.levels().gallery(), &won, level);
    Some(Menu {
        story: story(&level.outro).collect(),
        ..Menu::new(title, choices)
            .text(text)
            .banner(Mood::Warm, cast)
    })
}

pub fn stairs(game: &Game, adventure: &Adventure) -> Menu {
    let hero = game.levels().gallery().hero(adventure.level());
    let coming = format!("Floor {} is a moment away.", adventure.depth() + 2);
    Menu::reading("Down the stairs", [Tone::Plain.says(coming)])
        .banner(Mood::Warm, [Actor::present(hero)])
}

/// The hero, and all that the level has to give.
fn honours(gallery: Gallery, won: &Victory, level: &Level) -> Vec<Actor> {
    let star = |is_earned| Actor::earned_if(is_earned, gallery.prop(Prop::Star));
    let mut cast = vec![Actor::present(gallery.hero(level))];
    cast.extend([true, won.unscathed, won.made_par].map(star));
    if level.medal.is_some() {
        let is_earned = level.awards_its_medal(won.health);
        cast.push(Actor::earned_if(is_earned, gallery.prop(Prop::Medal)));
    }
    cast
}

fn medal_line(won: &Victory, level: &Level) -> Option<Line> {
    let best = level.medal?;
    Some(if level.awards_its_medal(won.health) {
        Ink::Thing.on(format!("{MEDAL} The medal")) + format!(", for {best} health or more")
    } else {
        Ink::Aside.on(format!("· The medal takes {best} health"))
    })
}

fn star_lines(won: &Victory, level: &Level) -> [Line; STARS_A_LEVEL] {
    let star = |is_earned: bool, text: &str| {
        if is_earned {
            Ink::Thing.on("★ ") + text
        } else {
            Ink::Aside.on(format!("☆ {text}"))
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

pub fn summary(game: &Game, adventure: &Adventure) -> Menu {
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
    let mut text = vec![Tone::Good.says(total)];
    let build = game
        .descent()
        .map(|run| descent::build(game, run))
        .unwrap_or_default();
    text.extend(descent::result(game).into_iter().chain(build.text));
    let mut sections = build.sections;
    sections.insert(0, levels_won(game, adventure));
    let gallery = game.levels().gallery();
    let mut cast = vec![gallery.prop(Prop::Star), gallery.hero(adventure.level())];
    let party = adventure.company().party.iter();
    cast.extend(party.map(|ally| gallery.fighter(&ally.profile)));
    cast.push(gallery.prop(Prop::Star));
    Menu::reading("The whole run", text)
        .sections(sections)
        .banner(Mood::Warm, cast.into_iter().map(Actor::present))
}

/// A table with a row for each, no wider than it need be. A wide window has two or three side by side.
fn levels_won(game: &Game, adventure: &Adventure) -> Section {
    let victories = adventure.victories();
    // The levels were won one after another, up to this one or the one before it.
    let next_depth = adventure.depth() + usize::from(adventure.victory().is_some());
    let first_depth = next_depth.saturating_sub(victories.len());
    let title_of = |won: &Victory| cut_to_fit(game.levels().without_its_number(&won.title));
    let widest = |cell: &dyn Fn(&Victory) -> String| {
        let widths = victories.iter().map(|won| cell(won).chars().count());
        widths.max().unwrap_or(0)
    };
    let numbers = next_depth.to_string().len();
    let titles = widest(&title_of);
    let healths = widest(&|won| won.health.to_string());
    let counts = widest(&|won| won.steps.to_string());
    let row = |(depth, won): (usize, &Victory)| {
        let level = game.levels().pack().level(depth);
        let has_medal = level.is_some_and(|level| level.awards_its_medal(won.health));
        let (title, health, steps) = (title_of(won), won.health.to_string(), won.steps);
        let unit = match (steps, has_medal) {
            (1, true) => "step ",
            (1, false) => "step",
            _ => "steps",
        };
        let row = Ink::Aside.on(format!("{:>numbers$} ", depth + 1))
            + Ink::Thing.on(stars(won.stars()))
            + format!(" {title:<titles$}  {health:>healths$} health")
            + format!("  {steps:>counts$} {unit}");
        with_medal(row, has_medal)
    };
    let rows: Vec<Line> = (first_depth..).zip(&victories).map(row).collect();
    let longest = rows.iter().map(|row| row.text.chars().count()).max();
    let entry = |row| Entry::portrait(None, vec![row]);
    Section {
        measure: longest.unwrap_or(0) as u16,
        entries: rows.into_iter().map(entry).collect(),
        ..Section::default()
    }
}

fn cut_to_fit(title: &str) -> String {
    if title.chars().count() <= LONGEST_TITLE {
        return title.into();
    }
    title.chars().take(LONGEST_TITLE - 1).chain(['…']).collect()
}

pub fn death(context: &Context, game: &Game, adventure: &Adventure) -> Menu {
    let hero = adventure.crawl().hero().known_as();
    let mut text = vec![Tone::Bad.says(format!("{hero} is dead, and no spawn point is left."))];
    if game.levels().is_endless() {
        text.push(Tone::Plain.says(format!("He reached depth {}.", adventure.depth() + 1)));
    }
    text.extend(descent::result(game));

    let mut choices = vec![
        Choice::request("Undo the last move", game, Request::Undo),
        Choice::page("Restart the level", Page::Restart),
    ];
    if !adventure.victories().is_empty() {
        choices.push(Choice::page("The whole run", Page::Summary));
    }
    choices.extend(descent::copy_the_result(game));
    choices.push(to_title(context));
    let grave = game.levels().gallery().prop(Prop::Grave);
    Menu::new("Game over", choices)
        .banner(Mood::Grim, [Actor::present(grave)])
        .text(text)
        .form(Form::Question)
}
