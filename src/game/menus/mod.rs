//! Every menu as a value, so that the screen and `--plain` offer the same choices in the same words.

mod arena;
mod battle;
mod cards;
mod company;
mod duel;
mod help;
mod map;
mod title;

use std::path::PathBuf;
use std::sync::Arc;

pub use help::Topic;
pub use map::casts;

use super::{Act, App, Game, Lineup, Request};
use crate::content::{Pack, Problems};
use crate::game::keys::Intent;
use crate::narration::InWords;
use crate::narration::{Line, Tone};
use crate::rules::adventure::{Adventure, Command, Contest, Move};
use crate::rules::battle::Seat;
use crate::rules::cards::{Card, Slot};
use crate::rules::crawl::{self, Pos};
use crate::rules::player::Player;

#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    Title,
    Campaign,
    Endless,
    Arena,
    Lineup(Lineup),
    Dungeons,
    Problems(Problems),
    SavedRuns,
    SavedRun(PathBuf),
    Scores,
    Settings,
    Keys,
    Help(Topic),

    Pause,
    CastAt,
    Lethal(crawl::Command),
    Restart,
    FilesChanged(Arc<Pack>),
    Victory,
    Summary,
    Death,

    Party,
    Recruit,
    Deck,
    DeckCard(Card),

    /// The first choice of a turn in any contest.
    Turn,
    Handover(Player),
    ContestOver,
    BattleTarget(battle::Deed),
    Items,
    Queue,
    QueueEntry(usize),
    CardRow(cards::RowDeed),
    MinionDeed(Slot),
    Inspector,
    DrawPile,
}

/// Something on screen that a choice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Tile(Pos),
    Fighter(Seat),
    Minion(Slot),
    Row(usize),
    CardHero(Player),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    /// A few words beside the label.
    pub note: String,
    /// A sentence or two, shown while the choice is selected.
    pub detail: String,
    /// Why it cannot be taken now.
    pub barred: Option<String>,
    pub focus: Option<Focus>,
    /// The key that does the same.
    pub key: Option<Intent>,
    /// The letter that answers a question with this choice.
    pub shortcut: Option<char>,
    pub act: Act,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// In a box over whatever is behind.
    #[default]
    Popup,
    /// A popup that keys typed ahead must not answer.
    Question,
    /// Part of a contest's own screen.
    Docked,
    Title,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    /// Tells menus apart. It stays the same while the choices under it change.
    pub id: MenuId,
    pub title: String,
    pub text: Vec<Line>,
    pub choices: Vec<Choice>,
    /// Headings for the choices' notes, where those are a table.
    pub columns: &'static str,
    pub form: Form,
}

/// Which menu this is, whatever it shows now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MenuId {
    page: Option<std::mem::Discriminant<Page>>,
    /// Whose turn it is about, so that each fighter starts at the top of his own choices.
    subject: usize,
}

impl Choice {
    fn shortcut(self, letter: char) -> Self {
        Self {
            shortcut: Some(letter),
            ..self.note(letter)
        }
    }

    fn new(label: impl Into<String>, act: Act) -> Self {
        Self {
            label: label.into(),
            note: String::new(),
            detail: String::new(),
            barred: None,
            focus: None,
            key: None,
            shortcut: None,
            act,
        }
    }

    fn page(label: impl Into<String>, page: Page) -> Self {
        Self::new(label, Act::Open(page))
    }

    /// Barred if the game would refuse it.
    fn request(label: impl Into<String>, game: &Game, request: Request) -> Self {
        Self::new(label, Act::Request(request.clone())).barred_by(game.check(&request))
    }

    fn play(label: impl Into<String>, game: &Game, play: Move) -> Self {
        Self::request(label, game, Request::Play(Command::Contest(play)))
    }

    fn auto(game: &Game) -> Self {
        Self::request("Auto", game, Request::Auto)
            .detail("The built-in player finishes this for you.")
    }

    fn note(self, note: impl Into<String>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    fn detail(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }

    fn focus(self, focus: Focus) -> Self {
        Self {
            focus: Some(focus),
            ..self
        }
    }

    fn barred_by(self, allowed: Result<(), impl InWords>) -> Self {
        Self {
            barred: allowed.err().map(|why| why.in_words()),
            ..self
        }
    }

    /// For a choice that keeps its menu open.
    fn staying(self) -> Self {
        match self.act {
            Act::Request(request) => Self {
                act: Act::Adjust(request),
                ..self
            },
            _ => self,
        }
    }
}

impl Menu {
    fn new(title: impl Into<String>, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self {
            title: title.into(),
            choices: choices.into_iter().collect(),
            ..Self::default()
        }
    }

    /// Something to read, with only the way back.
    fn reading(title: impl Into<String>, text: impl IntoIterator<Item = Line>) -> Self {
        Self::new(title, []).text(text)
    }

    fn text(self, text: impl IntoIterator<Item = Line>) -> Self {
        Self {
            text: text.into_iter().collect(),
            ..self
        }
    }

    fn says(self, text: impl Into<String>) -> Self {
        self.text([Tone::Plain.says(text)])
    }

    fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }
}

pub fn build(page: &Page, app: &App) -> Menu {
    let subject = match (page, app.contest()) {
        (Page::Turn, Some(Contest::Battle(battle))) => battle.field().actor(),
        (Page::Turn, Some(Contest::Duel(duel)))
            if matches!(duel.phase(), crate::rules::duel::Phase::Picking(_)) =>
        {
            2
        }
        (Page::Turn, Some(contest)) => contest.chooser().map_or(0, |player| player as usize),
        _ => 0,
    };
    let page_kind = Some(std::mem::discriminant(page));
    Menu {
        id: MenuId {
            page: page_kind,
            subject,
        },
        ..contents(page, app)
    }
}

fn contents(page: &Page, app: &App) -> Menu {
    match page {
        Page::Title => title::title(app),
        Page::Campaign => title::campaign(app),
        Page::Endless => title::endless(app),
        Page::Arena => arena::kinds(),
        Page::Lineup(lineup) => arena::lineup(lineup),
        Page::Dungeons => title::dungeons(app),
        Page::Problems(problems) => title::problems(problems),
        Page::SavedRuns => title::saved_runs(app),
        Page::SavedRun(folder) => title::saved_run(folder),
        Page::Scores => title::scores(app),
        Page::Settings => title::settings(app),
        Page::Keys => title::keys(app),
        Page::Help(topic) => help::help(*topic, &app.settings.keys),
        _ => app
            .game()
            .and_then(|game| in_play(page, app, game))
            .unwrap_or_default(),
    }
}

/// `None` for a page that does not fit the state of play, which is never opened.
fn in_play(page: &Page, app: &App, game: &Game) -> Option<Menu> {
    let docked = match (page, app.contest(), game.adventure()) {
        (Page::Pause, ..) => return Some(map::pause(app, game)),
        (Page::Inspector, Some(Contest::Cards(table)), _) => cards::inspector(game, table),
        (Page::DrawPile, Some(Contest::Cards(table)), _) => cards::draw_pile(table),
        (Page::Handover(player), ..) => arena::handover(*player),
        (Page::ContestOver, Some(contest), _) => arena::contest_over(game, contest),
        (Page::Turn, Some(Contest::Battle(fight)), _) => battle::turn(game, fight.field()),
        (Page::BattleTarget(deed), Some(Contest::Battle(fight)), _) => {
            battle::targets(game, fight.field(), *deed)
        }
        (Page::Items, Some(Contest::Battle(fight)), _) => battle::items(game, fight.field()),
        (Page::Turn, Some(Contest::Duel(fight)), _) => duel::turn(game, fight)?,
        (Page::Queue, Some(Contest::Duel(fight)), _) => duel::queue(game, fight)?,
        (Page::QueueEntry(place), Some(Contest::Duel(fight)), _) => {
            duel::queue_entry(game, fight, *place)?
        }
        (Page::Turn, Some(Contest::Cards(table)), _) => cards::turn(game, table),
        (Page::CardRow(deed), Some(Contest::Cards(table)), _) => cards::rows(game, table, *deed),
        (Page::MinionDeed(by), Some(Contest::Cards(table)), _) => {
            cards::minion_deeds(game, table, *by)?
        }
        (page, _, adventure) => return on_the_map(page, game, adventure?),
    };
    Some(docked.form(Form::Docked))
}

fn on_the_map(page: &Page, game: &Game, adventure: &Adventure) -> Option<Menu> {
    Some(match page {
        Page::CastAt => map::cast_at(game, adventure),
        Page::Lethal(command) => map::lethal(game, adventure, *command),
        Page::Restart => map::restart(game, adventure),
        Page::FilesChanged(pack) => map::files_changed(pack),
        Page::Victory => map::victory(game, adventure)?,
        Page::Summary => map::summary(adventure),
        Page::Death => map::death(game, adventure),
        Page::Party => company::party(adventure),
        Page::Recruit => company::recruit(game, adventure)?,
        Page::Deck => company::deck(game, adventure.company().collection.as_ref()?),
        Page::DeckCard(card) => {
            company::deck_card(game, adventure.company().collection.as_ref()?, *card)
        }
        _ => return None,
    })
}

/// Each different item once, in order, with its first place and how many there are.
fn tallied<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize, usize)> {
    let mut kinds: Vec<(T, usize, usize)> = Vec::new();
    for (place, item) in items.into_iter().enumerate() {
        match kinds.iter_mut().find(|(kind, ..)| *kind == item) {
            Some((.., count)) => *count += 1,
            None => kinds.push((item, place, 1)),
        }
    }
    kinds
}

/// `Salve ×2`
fn with_count(name: impl ToString, count: usize) -> String {
    if count == 1 {
        name.to_string()
    } else {
        format!("{} ×{count}", name.to_string())
    }
}
