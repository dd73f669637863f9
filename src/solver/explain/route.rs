//! A win as a table: each decision, what it cost, and what the hero had after it.

use crate::content::moves::Word;
use crate::rules::adventure::{self, Adventure};
use crate::rules::crawl::{Command, Event, Pos, Price, Purse};
use crate::rules::points::Points;
use crate::solver::retrace::play_word;
use crate::solver::solution::{PlanAction, Solution};
use crate::solver::walker::tile_acted_on;

/// One decision of a route.
#[derive(Clone, Debug, PartialEq)]
pub struct Milestone {
    pub at: Pos,
    pub action: PlanAction,
    /// In health. With a life, it is all that he had.
    pub cost: Points,
    pub costs_a_life: bool,
    /// Afterwards, as is the purse.
    pub health: Points,
    pub purse: Purse,
}

pub fn of(start: &Adventure, win: &Solution) -> Vec<Milestone> {
    let mut route = Vec::new();
    let mut steps = win.steps.iter().peekable();
    let mut now = start.clone();
    let mut words = win.moves.iter().copied().peekable();
    while let Some(word) = words.next() {
        let Word::Crawl(command) = word else {
            play_word(&mut now, word);
            continue;
        };
        let before = now.crawl().clone();
        let events = now.play(&adventure::Command::Crawl(command));
        let events = events.expect("a solution has been played through the rules");
        if let Some(closing) = words.next_if(|word| word.rank().is_some()) {
            play_word(&mut now, closing);
        }

        let step = steps.next_if(|step| {
            command != Command::Rest
                && step.from == before.at()
                && step.at == tile_acted_on(&before, command)
        });
        let Some(step) = step.filter(|step| !step.is_only_a_walk()) else {
            continue;
        };
        let after = now.crawl();
        let costs_a_life = after.spare_spawns().len() < before.spare_spawns().len();
        let cost = match step.action {
            _ if costs_a_life => before.hero().health(),
            PlanAction::Fight {
                price: Price::Health(lost),
                ..
            } => lost,
            PlanAction::Meet { .. } => before.hero().health() - after.hero().health(),
            _ => events.iter().map(toll_of).sum(),
        };
        route.push(Milestone {
            at: step.at,
            action: step.action.clone(),
            cost,
            costs_a_life,
            health: after.hero().health(),
            purse: after.purse(),
        });
    }
    route
}

fn toll_of(event: &adventure::Event) -> Points {
    match event {
        adventure::Event::Crawl(Event::Spiked { damage, .. } | Event::Gazed { damage, .. }) => {
            *damage
        }
        _ => Points::ZERO,
    }
}
