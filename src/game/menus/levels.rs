//! The levels of the campaign, to choose from.

use std::sync::Arc;

use super::common::{OLD_RUN_IS_KEPT, continue_if_saved};
use super::{Act, Choice, Context, Form, LevelCard, Menu};
use crate::content::{LazyPack, builtin};
use crate::formats::{LevelScore, Origin};
use crate::game::{Launch, saving};
use crate::narration::{MEDAL, stars};

pub fn campaign(context: &Context) -> Menu {
    let levels = LazyPack::new(builtin::campaign());
    let loaded = saving::scores::load(context.host);
    let mut choices = continue_if_saved(context, Some(&Origin::Campaign));
    choices.push(
        Choice::new("Start from the beginning", Act::Start(Launch::Campaign))
            .detail(OLD_RUN_IS_KEPT),
    );

    let mut has_won_the_one_before = true;
    for (depth, source) in levels.pack.levels.iter().enumerate() {
        let best = loaded.scores.campaign.get(source.level.stem());
        let is_open = has_won_the_one_before || best.is_some();
        choices.push(level(&levels, depth, is_open, best));
        has_won_the_one_before = best.is_some();
    }
    Menu {
        pack: Some(Arc::new(levels)),
        ..Menu::new("Campaign", choices)
            .text(loaded.notice)
            .form(Form::Levels)
    }
}

/// A level that is not open keeps its title to itself, and is not read.
fn level(levels: &LazyPack, depth: usize, is_open: bool, best: Option<&LevelScore>) -> Choice {
    let level = is_open.then(|| levels.level(depth)).flatten();
    let title = level.map_or("...", |level| &level.title);
    let mut card = LevelCard {
        depth,
        stars: 0,
        has_medal: false,
    };
    let mut choice = Choice::new(
        format!("{:>2} {title}", depth + 1),
        Act::Start(Launch::Level(depth)),
    )
    .detail("Play from this level, with its own hero. Your campaign run is kept.")
    .barred_if(!is_open, "Win the level before it first.");
    if let Some(best) = best {
        card.stars = best.stars;
        // A win from before the level had a medal counts too.
        card.has_medal =
            best.medal || level.is_some_and(|level| level.awards_its_medal(best.health));
        choice = with_honours(choice, card);
    }
    Choice {
        card: Some(card),
        ..choice
    }
}

fn with_honours(choice: Choice, card: LevelCard) -> Choice {
    if !card.has_medal {
        return choice.note(stars(card.stars));
    }
    choice
        .note(format!("{} {MEDAL}", stars(card.stars)))
        .spoken_note(format!("{} and the medal", stars(card.stars)))
}
