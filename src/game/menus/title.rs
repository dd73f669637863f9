//! The title menu, and the ways to start a run.

use std::path::Path;

use super::common::{continue_if_saved, new_run};
use super::{Act, Actor, Choice, Context, Form, FrontEndTask, Menu, Mood, Page, editing};
use crate::content::Problems;
use crate::content::art::{Art, Prop};
use crate::content::files::{self, shown};
use crate::formats::Origin;
use crate::game::keys::Intent;
use crate::game::saving;
use crate::game::{Host, Launch};
use crate::narration::{Tone, counted, listed};
use crate::rules::crawl::Stairs;

fn has_begun_the_campaign(context: &Context) -> bool {
    let runs = saving::saved_runs(context.host, Some(&Origin::Campaign));
    let scores = || saving::scores::load(context.host).scores;
    !runs.is_empty() || !scores().campaign.is_empty()
}

pub fn title(context: &Context) -> Menu {
    let campaign = if has_begun_the_campaign(context) {
        Act::Open(Page::Campaign)
    } else {
        Act::Start(Launch::Campaign)
    };
    let mut choices = continue_if_saved(context, None);
    choices.extend([
        Choice::new("Campaign", campaign)
            .detail("Follow the stolen bell down to the root of the Coil."),
        Choice::page("The Descent", Page::Descent)
            .detail("Twelve floors and a gift at each gateway. A new run every day."),
        Choice::page("Endless", Page::Endless)
            .detail("New floors for ever, each one proven winnable."),
        Choice::page("Arena", Page::Arena).detail("A battle, a duel or a game of cards by itself."),
        Choice::page("My dungeons", Page::Dungeons)
            .detail("Make, play and share levels of your own."),
        Choice::page("Saved runs", Page::SavedRuns)
            .detail("Every run is kept, to continue or to watch."),
        Choice::page("Scores", Page::Scores).detail("Your stars, and your deepest runs."),
        Choice::page("Settings", Page::Settings)
            .detail("The look, animation, the mouse and the keys."),
        Choice::new("Help", Act::Intent(Intent::Help)).detail("The keys and the rules."),
    ]);
    if !context.is_in_a_browser() {
        choices.push(Choice::new("Quit", Act::Intent(Intent::Quit)).detail("Nothing is lost."));
    }
    Menu::new("Undercoil", choices).form(Form::Title)
}

pub fn endless(context: &Context) -> Menu {
    let mut choices = continue_if_saved(context, Some(&Origin::Endless { daily: false }));
    choices.extend([
        new_run("New run", Launch::Endless, &choices).formerly("New descent"),
        Choice::new("Today's run", Act::Start(Launch::Daily))
            .formerly("Today's descent")
            .detail("The same seed for everyone, from the UTC date."),
    ]);
    let art = Art::built_in();
    Menu::new("Endless", choices)
        .says("Small, hard floors that never end. Your score is the depth, then the stars.")
        .banner(
            Mood::Warm,
            [art.hero(), art.prop(Prop::Stairs(Stairs::ToNextFloor))].map(Actor::present),
        )
}

pub fn dungeons(context: &Context) -> Menu {
    let paths = editing::own_dungeons(context);
    let mut choices = Vec::from_iter(paths.iter().map(|path| dungeon(context.host, path)));
    choices.extend(editing::ways_in());
    choices.push(
        Choice::new("Open a code", Act::Ask(FrontEndTask::AskForCode))
            .detail("Paste the line that a friend has sent. Its dungeon is kept here."),
    );
    if context.is_in_a_browser() {
        let detail = "A level, the files of a pack, or a replay. Or drop them on the page.";
        choices.push(Choice::new("Open a file", Act::AskForFiles).detail(detail));
        if !paths.is_empty() {
            choices.push(
                Choice::page("Remove a dungeon", Page::RemoveDungeon).detail("It asks first."),
            );
        }
        return Menu::new("My dungeons", choices)
            .says("They are kept in this browser. The editor can download one, or copy its link.");
    }

    let folders = editing::folders(context);
    let places = folders
        .iter()
        .map(|folder| shown(&Path::new(".").join(folder)));
    Menu::new("My dungeons", choices).says(format!("Level files in {}.", listed(places)))
}

fn dungeon(host: &dyn Host, path: &Path) -> Choice {
    let name = shown(Path::new(path.file_name().unwrap_or_default()));
    match files::open(host, path).and_then(|pack| Ok((pack.load_all()?, pack.cover))) {
        Ok((levels, cover)) => {
            let about = match (&levels[..], cover.title) {
                (_, Some(title)) => format!("{title}, {}", counted(levels.len(), "level")),
                ([only], None) => only.level.title.to_string(),
                _ => counted(levels.len(), "level"),
            };
            Choice::new(name, Act::Start(Launch::Path(path.into())))
                .note(about)
                .detail(shown(path))
        }
        Err(problems) => {
            let first = problems.shown()[0].clone();
            Choice::page(name, Page::Problems(problems))
                .note(format!("broken: {}", first.message))
                .detail(first.brief())
        }
    }
}

pub fn problems(problems: &Problems) -> Menu {
    let report = problems.to_string();
    let text = report.lines().map(|line| Tone::Plain.says(line));
    Menu::reading("This dungeon cannot be played yet", text)
}
