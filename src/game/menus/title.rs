//! The title menu, and the ways to start a run.

use std::path::{Path, PathBuf};

use super::{Act, Choice, Context, Form, Menu, Page};
use crate::content::files::{self, shown};
use crate::content::{Problems, builtin};
use crate::formats::Origin;
use crate::game::Launch;
use crate::game::keys::Intent;
use crate::game::saving;
use crate::narration::{Tone, counted, listed, stars};

fn resume_latest(context: &Context, origin: Option<&Origin>) -> Option<Choice> {
    let run = saving::saved_runs(context.host, origin)
        .into_iter()
        .next()?;
    Some(Choice::new("Continue", Act::Resume(run.folder)).detail(run.about))
}

pub fn title(context: &Context) -> Menu {
    let is_new = resume_latest(context, Some(&Origin::Campaign)).is_none()
        && saving::scores::load(context.host)
            .scores
            .campaign
            .is_empty();
    let campaign = if is_new {
        Act::Start(Launch::Campaign)
    } else {
        Act::Open(Page::Campaign)
    };
    let choices = [
        Choice::new("Campaign", campaign)
            .detail("Follow the stolen bell down to the root of the Coil."),
        Choice::page("Endless", Page::Endless)
            .detail("New floors for ever, each one proven winnable."),
        Choice::page("Arena", Page::Arena).detail("A battle, a duel or a game of cards by itself."),
        Choice::page("My dungeons", Page::Dungeons)
            .detail("Play the levels that you write in any text editor."),
        Choice::page("Saved runs", Page::SavedRuns)
            .detail("Every run is kept, to continue or to watch."),
        Choice::page("Scores", Page::Scores).detail("Your stars, and your deepest descents."),
        Choice::page("Settings", Page::Settings)
            .detail("Animation, ASCII, the mouse and the keys."),
        Choice::new("Help", Act::Intent(Intent::Help)).detail("The keys and the rules."),
        Choice::new("Quit", Act::Intent(Intent::Quit)).detail("Nothing is lost."),
    ];
    Menu::new(
        "Undercoil",
        resume_latest(context, None).into_iter().chain(choices),
    )
    .form(Form::Title)
}

pub fn campaign(context: &Context) -> Menu {
    let pack = builtin::campaign();
    let loaded = saving::scores::load(context.host);
    let scores = &loaded.scores;
    let score = |depth: usize| scores.campaign.get(pack.levels[depth].level.stem());
    let level = |depth: usize| {
        let is_open = depth == 0 || score(depth - 1).is_some() || score(depth).is_some();
        let title = pack
            .load(depth)
            .ok()
            .filter(|_| is_open)
            .map_or("...".into(), |level| level.level.title.to_string());
        Choice::new(
            format!("{:>2} {title}", depth + 1),
            Act::Start(Launch::Level(depth)),
        )
        .note(
            score(depth)
                .map(|best| stars(best.stars))
                .unwrap_or_default(),
        )
        .detail("Play from this level, with its own hero. Your campaign run is kept.")
        .barred_by(
            is_open
                .then_some(())
                .ok_or("Win the level before it first."),
        )
    };
    let start = Choice::new("Start from the beginning", Act::Start(Launch::Campaign))
        .detail("The run that this replaces stays under Saved runs.");
    let first = resume_latest(context, Some(&Origin::Campaign))
        .into_iter()
        .chain([start]);
    Menu::new("Campaign", first.chain((0..pack.levels.len()).map(level)))
        .text(loaded.notice.clone())
}

pub fn endless(context: &Context) -> Menu {
    let choices = [
        Choice::new("New descent", Act::Start(Launch::Endless))
            .detail("The run that this replaces stays under Saved runs."),
        Choice::new("Today's descent", Act::Start(Launch::Daily))
            .detail("The same seed for everyone, from the UTC date."),
    ];
    Menu::new(
        "Endless",
        resume_latest(context, Some(&Origin::Endless { daily: false }))
            .into_iter()
            .chain(choices),
    )
    .says("Floors under fog, each deeper and harder. Your score is the depth, then the stars.")
}

pub fn dungeons(context: &Context) -> Menu {
    let folders: Vec<PathBuf> = std::iter::once("levels".into())
        .chain(context.host.home().levels())
        .collect();
    let is_dungeon = |path: &PathBuf| !files::files_in(context.host, path, "txt").is_empty();
    let paths = folders.iter().flat_map(|folder| {
        files::files_in(context.host, folder, "txt")
            .into_iter()
            .chain(context.host.entries(folder).into_iter().filter(is_dungeon))
    });
    let choice = |path: PathBuf| {
        let name = shown(Path::new(path.file_name().unwrap_or_default()));
        match files::open(context.host, &path).and_then(|pack| pack.load_all()) {
            Ok(levels) => {
                let about = if let [only] = &levels[..] {
                    only.level.title.to_string()
                } else {
                    counted(levels.len(), "level")
                };
                Choice::new(name, Act::Start(Launch::Path(path.clone())))
                    .note(about)
                    .detail(shown(&path))
            }
            Err(problems) => {
                let first = problems.shown()[0].clone();
                Choice::page(name, Page::Problems(problems))
                    .note(format!("broken: {}", first.message))
                    .detail(first.brief())
            }
        }
    };
    let new = Choice::new("Make a new dungeon", Act::NewDungeon)
        .detail("Writes a starter level, with notes, for you to edit.");
    let places = listed(
        folders
            .iter()
            .map(|folder| shown(&Path::new(".").join(folder))),
    );
    Menu::new("My dungeons", paths.map(choice).chain([new]))
        .says(format!("Level files in {places}."))
}

pub fn problems(problems: &Problems) -> Menu {
    Menu::reading(
        "This dungeon cannot be played yet",
        problems
            .to_string()
            .lines()
            .map(|line| Tone::Plain.says(line)),
    )
}
