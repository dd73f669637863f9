//! The questions that come before a move that costs more than it seems to.

use super::{Act, Choice, Form, Menu};
use crate::game::map_view::MapView;
use crate::game::playthrough::Game;
use crate::game::travel::Errand;
use crate::narration::{Line, Tone, counted, prices};
use crate::rules::RuleSet;
use crate::rules::crawl::{Command, Crawl, Enemy, Price, Trip};

/// For a fight or a step that would cost a life.
pub fn lethal(game: &Game, crawl: &Crawl, command: Command) -> Option<Menu> {
    let (deed, text) = match (crawl.target(command), command) {
        (Some(target), _) => ("fight", death_by(crawl, crawl.enemy(target.at)?, command)),
        (None, Command::Step(towards)) => ("step", cost_of(crawl, &crawl.trip(&[towards]))),
        (None, _) => return None,
    };
    let choices = [
        Choice::new("No, stay back", Act::Back).shortcut('n'),
        Choice::request(format!("Yes, {deed} anyway"), game, command.into()).shortcut('y'),
    ];
    let menu = Menu::new(format!("This {deed} is lethal. Go on?"), choices);
    Some(menu.text(text).form(Form::Question))
}

pub fn toll(view: MapView, errand: Errand) -> Option<Menu> {
    let trip = errand.plan(view)?;
    let title = if trip.is_lethal {
        "The way there is lethal. Go on?"
    } else {
        "The way there has a toll. Go on?"
    };
    let choices = [
        Choice::new("No, stay here", Act::Back).shortcut('n'),
        Choice::new("Yes, walk there", Act::PayToll(errand)).shortcut('y'),
    ];
    let text = cost_of(view.adventure.crawl(), &trip);
    Some(Menu::new(title, choices).text(text).form(Form::Question))
}

pub fn rest_first(crawl: &Crawl, cast: Command) -> Option<Menu> {
    let enemy = crawl.enemy(crawl.target(cast)?.at)?;
    let rested = prices::price(crawl.price_after_a_rest(cast)?);
    let mut choices = vec![
        Choice::new("Rest, then cast", Act::RestAndCast(cast))
            .note(rested)
            .shortcut('r'),
    ];
    if crawl.check(cast).is_ok() {
        let now = prices::price(crawl.price(cast)?);
        choices.push(
            Choice::new("Cast now", Act::Try(cast))
                .note(now)
                .shortcut('c'),
        );
    }
    choices.push(Choice::new("Not now", Act::Back).shortcut('n'));
    let why = format!(
        "{}: this fight goes better with full mana, and a rest is free.",
        enemy.name
    );
    Some(
        Menu::new("Rest first?", choices)
            .says(why)
            .form(Form::Question),
    )
}

fn cost_of(crawl: &Crawl, trip: &Trip) -> Vec<Line> {
    let hero = crawl.hero();
    let cost = format!(
        "It costs {} health, and {} has {}.",
        trip.toll,
        hero.name,
        hero.health()
    );
    if !trip.is_lethal {
        return vec![Tone::Plain.says(cost)];
    }
    vec![Tone::Bad.says(cost), spare_lives(crawl, "")]
}

fn death_by(crawl: &Crawl, enemy: &Enemy, command: Command) -> Vec<Line> {
    let mut text = Vec::new();
    if let Some(Price::Life(left)) = crawl.price(command) {
        text.push(Tone::Bad.says(format!(
            "{} would die, leaving {} on {left} health.",
            crawl.hero().name,
            enemy.name
        )));
    }
    text.push(spare_lives(crawl, ", and its wounds would stay"));
    text
}

/// `comfort` ends the sentence if he has any.
fn spare_lives(crawl: &Crawl, comfort: &str) -> Line {
    Tone::Plain.says(match crawl.spare_spawns().len() {
        0 => "This is your last life.".into(),
        spare => format!("You have {} to spare{comfort}.", counted(spare, "life")),
    })
}
