//! The title menu, and the pages under it.

use std::path::{Path, PathBuf};

use super::{Choice, Form, Menu, Page};
use crate::content::files::{self, shown};
use crate::content::{Problems, builtin, clean};
use crate::formats::record::Origin;
use crate::game::keys::{BINDINGS, Intent};
use crate::game::saves;
use crate::game::scores::{LevelScore, Scores};
use crate::game::settings::{self, Change};
use crate::game::{Act, App, FrontEndTask, Launch};
use crate::narration::{Line, Tone, counted, listed, stars};

const MOST_RUNS_LISTED: usize = 100;

fn resume_latest(app: &App, origin: Option<&Origin>) -> Option<Choice> {
    let folder = saves::list(&app.home, origin).into_iter().next()?;
    let about = saves::about(&folder);
    Some(Choice::new("Continue", Act::Resume(folder)).detail(about))
}

pub fn title(app: &App) -> Menu {
    let is_new = resume_latest(app, Some(&Origin::Campaign)).is_none()
        && Scores::load(&app.home).campaign.is_empty();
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
        resume_latest(app, None).into_iter().chain(choices),
    )
    .form(Form::Title)
}

pub fn campaign(app: &App) -> Menu {
    let (pack, scores) = (builtin::campaign(), Scores::load(&app.home));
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
    let first = resume_latest(app, Some(&Origin::Campaign))
        .into_iter()
        .chain([start]);
    Menu::new("Campaign", first.chain((0..pack.levels.len()).map(level)))
}

pub fn endless(app: &App) -> Menu {
    let choices = [
        Choice::new("New descent", Act::Start(Launch::Endless))
            .detail("The run that this replaces stays under Saved runs."),
        Choice::new("Today's descent", Act::Start(Launch::Daily))
            .detail("The same seed for everyone, from the UTC date."),
    ];
    Menu::new(
        "Endless",
        resume_latest(app, Some(&Origin::Endless { daily: false }))
            .into_iter()
            .chain(choices),
    )
    .says("Floors under fog, each deeper and harder. Your score is the depth, then the stars.")
}

pub fn dungeons(app: &App) -> Menu {
    let folders: Vec<PathBuf> = std::iter::once("levels".into())
        .chain(app.home.levels())
        .collect();
    let is_dungeon = |path: &PathBuf| path.is_dir() && !files::files_in(path, "txt").is_empty();
    let paths = folders.iter().flat_map(|folder| {
        files::files_in(folder, "txt")
            .into_iter()
            .chain(files::entries(folder).into_iter().filter(is_dungeon))
    });
    let choice = |path: PathBuf| {
        let name = shown(Path::new(path.file_name().unwrap_or_default()));
        match files::open(&path).and_then(|pack| pack.load_all()) {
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

pub fn saved_runs(app: &App) -> Menu {
    let runs = saves::list(&app.home, None)
        .into_iter()
        .take(MOST_RUNS_LISTED);
    let menu = Menu::new(
        "Saved runs",
        runs.map(|folder| {
            Choice::page(saves::about(&folder), Page::SavedRun(folder.clone())).note(age(&folder))
        }),
    );
    if menu.choices.is_empty() {
        menu.says("No run has been saved yet.")
    } else {
        menu.says("The latest first.")
    }
}

fn age(run: &Path) -> String {
    let minutes = saves::played(run)
        .and_then(|played| played.elapsed().ok())
        .map_or(0, |age| age.as_secs() / 60);
    let units = [(24 * 60, "day"), (60, "hour"), (1, "minute")];
    let largest = units.into_iter().find(|&(length, _)| minutes >= length);
    largest.map_or("just now".into(), |(length, unit)| {
        format!("{} ago", counted(minutes / length, unit))
    })
}

pub fn saved_run(folder: &Path) -> Menu {
    let choices = [
        Choice::new("Continue", Act::Resume(folder.into())),
        Choice::new(
            "Watch the replay",
            Act::Ask(FrontEndTask::Watch(folder.into())),
        ),
    ];
    Menu::new(saves::about(folder), choices).says(format!(
        "Its replay is {}",
        shown(&folder.join(saves::REPLAY))
    ))
}

pub fn scores(app: &App) -> Menu {
    let scores = Scores::load(&app.home);
    let row = |best: &LevelScore| {
        let LevelScore {
            title,
            health,
            steps,
            undos,
            hints,
            ..
        } = best;
        Tone::Plain.says(format!(
            "{}  {:<28.28} {health:>6} {steps:>6} {undos:>6} {hints:>6}",
            stars(best.stars),
            clean(title)
        ))
    };
    let table = |name: &str, rows: Vec<Line>| {
        let heading = Tone::Heading.says(format!("{name:<33} health  steps  undos  hints"));
        if rows.is_empty() {
            rows
        } else {
            [vec![heading], rows, vec![Line::default()]].concat()
        }
    };
    let in_order = builtin::campaign()
        .levels
        .iter()
        .filter_map(|level_source| scores.campaign.get(level_source.level.stem()))
        .map(row)
        .collect();
    let mut text = [
        table("Campaign", in_order),
        table("My dungeons", scores.dungeons.values().map(row).collect()),
    ]
    .concat();
    if !text.is_empty() {
        text.splice(
            ..0,
            [
                Tone::Story.says("Health and steps are each the best of any win."),
                Line::default(),
            ],
        );
    }
    text.extend((!scores.descents.is_empty()).then(|| Tone::Heading.says("Endless")));
    text.extend(scores.descents.iter().map(|descent| {
        let seed = if descent.daily { "daily" } else { "seed" };
        Tone::Plain.says(format!(
            "Depth {}, {} ({seed} {})",
            descent.depth,
            counted(descent.stars, "star"),
            clean(&descent.seed)
        ))
    }));
    text.extend(
        text.is_empty()
            .then(|| Tone::Plain.says("No level has been won yet.")),
    );
    Menu::reading("Scores", text)
}

pub fn settings(app: &App) -> Menu {
    let switch = |label: &str, is_on: bool, change: fn(bool) -> Change, detail: &str| {
        Choice::new(label, Act::Change(change(!is_on)))
            .note(if is_on { "on" } else { "off" })
            .detail(detail)
    };
    let choices = [
        switch(
            "Animation",
            app.settings.animation,
            Change::Animation,
            "A flash for each fight, and enemy turns shown one at a time.",
        ),
        switch(
            "ASCII only",
            app.draws_ascii(),
            Change::Ascii,
            "For a terminal or font without box-drawing characters.",
        ),
        switch(
            "Mouse",
            app.settings.mouse,
            Change::Mouse,
            "Hover to look, click to travel. Off, the terminal can select text.",
        ),
        Choice::page("Keys", Page::Keys).detail("Give any action another key."),
    ];
    let file = settings::path(&app.home).map_or(
        "With no home folder, these last until you quit.".into(),
        |path| format!("Kept in {}", shown(&path)),
    );
    Menu::new("Settings", choices).says(file)
}

pub fn keys(app: &App) -> Menu {
    let rebind = BINDINGS.iter().map(|binding| {
        Choice::new(binding.help, Act::Ask(FrontEndTask::Rebind(binding.intent)))
            .note(app.settings.keys.all_names(binding.intent))
    });
    Menu::new(
        "Keys",
        rebind.chain([Choice::new(
            "Go back to the usual keys",
            Act::Change(Change::UsualKeys),
        )]),
    )
    .says("Choose an action, then its new key. Arrows, Enter and Esc always work.")
}
