//! The levels of the campaign or of a pack, to choose from.

use std::path::Path;
use std::sync::Arc;

use super::common::{continue_if_saved, new_run};
use super::locks::{Lock, locks};
use super::{Act, Choice, Context, Form, LevelCard, Menu};
use crate::content::{Cover, LazyPack, LevelSource, Pack, Problems, builtin, clean, files};
use crate::formats::{LevelScore, Origin};
use crate::game::launch::origin_of;
use crate::game::{Launch, saving};
use crate::narration::{Line, MEDAL, Tone, stars};

/// Levels to list, and how each is started.
struct Shelf<'a> {
    title: String,
    pack: Pack,
    origin: Origin,
    from_the_beginning: Launch,
    from_level: &'a dyn Fn(usize) -> Launch,
    /// What starting from a level does to the run that is saved.
    promise: &'a str,
}

pub fn campaign(context: &Context) -> Menu {
    let shelf = Shelf {
        title: "Campaign".into(),
        pack: builtin::campaign(),
        origin: Origin::Campaign,
        from_the_beginning: Launch::Campaign,
        from_level: &Launch::Level,
        promise: "Your campaign run is kept.",
    };
    menu(context, shelf, None)
}

pub fn pack(context: &Context, path: &Path) -> Result<Menu, Problems> {
    let pack = files::open(context.host, path)?;
    let origin = origin_of(context.host, path);
    let title = match (&pack.cover.title, &origin) {
        (Some(title), _) => title.to_string(),
        (None, Origin::Path(folder)) => clean(&files::file_name(Path::new(folder))),
        (None, _) => "A shared pack".into(),
    };
    let blurb = blurb(&pack.cover);
    let shelf = Shelf {
        title,
        pack,
        origin,
        from_the_beginning: Launch::PackLevel(path.into(), 0),
        from_level: &|depth| Launch::PackLevel(path.into(), depth),
        promise: "Earlier runs stay under Saved runs.",
    };
    Ok(menu(context, shelf, blurb))
}

fn blurb(cover: &Cover) -> Option<Line> {
    let mut sentences = Vec::new();
    sentences.extend(cover.author.as_ref().map(|author| format!("By {author}.")));
    sentences.extend(cover.description.as_ref().map(ToString::to_string));
    (!sentences.is_empty()).then(|| Tone::Story.says(sentences.join(" ")))
}

fn menu(context: &Context, shelf: Shelf, blurb: Option<Line>) -> Menu {
    let levels = LazyPack::new(shelf.pack);
    let loaded = saving::scores::load(context.host);
    let mut choices = continue_if_saved(context, Some(&shelf.origin));
    choices.push(new_run(
        "Start from the beginning",
        shelf.from_the_beginning,
        &choices,
    ));

    let detail = format!("Play from this level, with its own hero. {}", shelf.promise);
    let best_of = |source: &LevelSource| {
        saving::scores::best(&loaded.scores, &shelf.origin, source.level.stem())
    };
    let bests: Vec<_> = levels.pack.levels.iter().map(best_of).collect();
    let won: Vec<bool> = bests.iter().map(Option::is_some).collect();
    for (depth, lock) in locks(&levels.pack.cover.chapters, &won)
        .into_iter()
        .enumerate()
    {
        let start = Act::Start((shelf.from_level)(depth));
        choices.push(level(&levels, depth, start, lock, bests[depth]).detail(detail.clone()));
    }
    Menu {
        pack: Some(Arc::new(levels)),
        ..Menu::new(shelf.title, choices)
            .text(loaded.notice.into_iter().chain(blurb))
            .form(Form::Levels)
    }
}

/// A level that is not open keeps its title to itself, and is not read.
fn level(
    levels: &LazyPack,
    depth: usize,
    start: Act,
    lock: Option<Lock>,
    best: Option<&LevelScore>,
) -> Choice {
    let level = lock.is_none().then(|| levels.level(depth)).flatten();
    let title = level.map_or("...", |level| &level.title);
    let mut card = LevelCard {
        depth,
        stars: 0,
        has_medal: false,
    };
    let mut choice = Choice::new(format!("{:>2} {title}", depth + 1), start);
    if let Some(lock) = lock {
        choice = choice.barred_by(Err(lock.cure()));
    }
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
