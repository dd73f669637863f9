//! The saved runs, and the scores.

use std::collections::BTreeMap;
use std::time::Duration;

use super::common::with_medal;
use super::{Act, Actor, Choice, Context, FrontEndTask, Menu, Mood, Page, Unwanted};
use crate::content::art::{Art, Prop};
use crate::content::builtin;
use crate::content::files::{natural_order, shown};
use crate::formats::{DescentScore, EndlessScore, LevelScore, Scores, Timestamp};
use crate::game::result_line::result_line;
use crate::game::saving::{self, REPLAY, SavedRun};
use crate::narration::{Ink, Line, Tone, counted, stars};

pub fn saved_runs(context: &Context) -> Menu {
    let runs = saving::saved_runs(context.host, None);
    let text = if runs.is_empty() {
        "No run has been saved yet."
    } else {
        "The latest first."
    };
    let Timestamp(now) = context.host.date();
    let choice = |run: SavedRun| {
        let Timestamp(played) = run.played;
        let age = now.saturating_sub(played);
        Choice::page(run.about.clone(), Page::SavedRun(run)).note(ago(age))
    };
    Menu::new("Saved runs", runs.into_iter().map(choice)).says(text)
}

fn ago(age: Duration) -> String {
    let minutes = age.as_secs() / 60;
    for (length, unit) in [(24 * 60, "day"), (60, "hour"), (1, "minute")] {
        if minutes >= length {
            return format!("{} ago", counted(minutes / length, unit));
        }
    }
    "just now".into()
}

pub fn saved_run(context: &Context, run: &SavedRun) -> Menu {
    let mut choices = vec![
        Choice::new("Continue", Act::Resume(run.folder.clone())),
        Choice::new(
            "Watch the replay",
            Act::Ask(FrontEndTask::Watch(run.folder.clone())),
        ),
    ];
    let replay = run.folder.join(REPLAY);
    if context.is_in_a_browser() {
        choices.push(Choice::new("Download the replay", Act::Download(replay)));
        let question = Page::Removal(Unwanted::Run(run.clone()));
        choices.push(Choice::page("Remove it", question));
        return Menu::new(&run.about, choices);
    }
    Menu::new(&run.about, choices).says(format!("Its replay is {}", shown(&replay)))
}

pub fn scores(context: &Context) -> Menu {
    let loaded = saving::scores::load(context.host);
    let Scores {
        campaign,
        dungeons,
        endless,
        descents,
    } = &loaded.scores;
    let mut text: Vec<Line> = loaded.notice.into_iter().collect();
    if !campaign.is_empty() || !dungeons.is_empty() {
        text.push(Tone::Story.says("Health and steps are each the best of any win."));
        text.push(Line::default());
    } else if endless.is_empty() && descents.is_empty() {
        text.push(Tone::Plain.says("No level has been won yet."));
    }

    let levels = builtin::campaign().levels;
    let stems: Vec<&str> = levels.iter().map(|source| source.level.stem()).collect();
    let in_order = stems.iter().filter_map(|&stem| campaign.get(stem));
    text.extend(table("Campaign", in_order.collect()));
    text.extend(table(
        "Levels of an earlier campaign",
        retired(campaign, &stems),
    ));
    text.extend(table("My dungeons", dungeons.values().collect()));
    if !descents.is_empty() {
        text.push(Tone::Heading.says("The Descent"));
        let tone = |run: &DescentScore| {
            if run.is_won() {
                Tone::Good
            } else {
                Tone::Plain
            }
        };
        text.extend(descents.iter().map(|run| tone(run).says(result_line(run))));
        text.push(Line::default());
    }
    if !endless.is_empty() {
        text.push(Tone::Heading.says("Endless"));
        text.extend(endless.iter().map(endless_row));
    }
    text.pop_if(|last| last.text.is_empty());
    let all = || campaign.values().chain(dungeons.values());
    let most_stars = all().map(|score| score.stars).max().unwrap_or(0);
    let art = Art::built_in();
    let stars = [1, 2, 3].map(|star| Actor::earned_if(star <= most_stars, art.prop(Prop::Star)));
    let medal = Actor::earned_if(all().any(|score| score.medal), art.prop(Prop::Medal));
    Menu::reading("Scores", text).banner(Mood::Warm, stars.into_iter().chain([medal]))
}

/// The scores of levels that the campaign no longer has.
fn retired<'a>(scores: &'a BTreeMap<String, LevelScore>, stems: &[&str]) -> Vec<&'a LevelScore> {
    let mut retired: Vec<_> = scores.iter().collect();
    retired.retain(|(stem, _)| !stems.contains(&stem.as_str()));
    retired.sort_by_cached_key(|(stem, _)| natural_order(stem));
    retired.into_iter().map(|(_, score)| score).collect()
}

fn table(name: &str, scores: Vec<&LevelScore>) -> Vec<Line> {
    if scores.is_empty() {
        return Vec::new();
    }
    let mut lines = vec![Tone::Heading.says(format!("{name:<33} health  steps  undos  hints"))];
    for score in scores {
        let LevelScore {
            title,
            health,
            steps,
            undos,
            hints,
            ..
        } = score;
        let stars = stars(score.stars);
        let row = Ink::Thing.on(stars)
            + format!("  {title:<28.28} {health:>6} {steps:>6} {undos:>6} {hints:>6}");
        lines.push(with_medal(row, score.medal));
    }
    lines.push(Line::default());
    lines
}

fn endless_row(run: &EndlessScore) -> Line {
    let kind = if run.daily { "daily" } else { "seed" };
    let stars = counted(run.stars, "star");
    Tone::Plain.says(format!(
        "Depth {}, {stars} ({kind} {})",
        run.depth, run.seed
    ))
}
