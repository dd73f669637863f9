//! The questions that come before a walk or a cast that costs more than it seems to.

use super::{Act, Choice, Form, Menu};
use crate::game::map_view::MapView;
use crate::game::playthrough::Game;
use crate::game::travel::Errand;
use crate::narration::{Line, Tone, counted, prices};
use crate::rules::RuleSet;
use crate::rules::crawl::{Command, Crawl, Trip};

pub fn lethal_step(game: &Game, crawl: &Crawl, step: Command) -> Option<Menu> {
    let Command::Step(towards) = step else {
        return None;
    };
    let choices = [
        Choice::new("No, stay back", Act::Back).shortcut('n'),
        Choice::request("Yes, step anyway", game, step.into()).shortcut('y'),
    ];
    let text = cost_of(crawl, &crawl.trip(&[towards]));
    Some(
        Menu::new("This step is lethal. Go on?", choices)
            .text(text)
            .form(Form::Question),
    )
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
    let lives = match crawl.spare_spawns().len() {
        0 => "This is your last life.".into(),
        spare => format!("You have {} to spare.", counted(spare, "life")),
    };
    vec![Tone::Bad.says(cost), Tone::Plain.says(lives)]
}
