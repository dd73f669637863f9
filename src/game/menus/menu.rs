//! A menu as a value.

use std::mem::{Discriminant, discriminant};
use std::sync::Arc;

use super::act::Act;
use super::exhibits::{Actor, Banner, LevelCard, Mood, Section};
use super::page::Page;
use crate::content::LazyPack;
use crate::game::keys::Intent;
use crate::game::playthrough::Game;
use crate::game::request::Request;
use crate::narration::{InWords, Line, Tone};
use crate::rules::adventure::{Command, Move};
use crate::rules::battle::Seat;
use crate::rules::cards::Slot;
use crate::rules::crawl::Pos;
use crate::rules::player::Player;
use crate::rules::{battle, cards, duel};

/// Something on screen that a choice is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Tile(Pos),
    Fighter(Seat),
    Minion(Slot),
    Row(usize),
    CardHero(Player),
    /// The place of a card in the hand.
    Hand(usize),
    /// The place of a class among a duel's.
    Class(usize),
}

/// What a choice in a contest would do, for a screen to draw.
#[derive(Clone, Debug, PartialEq)]
pub enum Preview {
    Battle(Vec<battle::Fate>),
    Duel(Box<duel::Preview>),
    Cards(cards::Preview),
}

/// One line of a menu.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub label: String,
    /// What an earlier release called it, which a script may still type.
    pub former_label: &'static str,
    /// A few words beside the label.
    pub note: String,
    /// The note as it is read aloud, where it is a row of a table.
    pub spoken_note: Option<String>,
    /// A sentence or two, shown while the choice is selected.
    pub detail: String,
    /// Why it cannot be taken now.
    pub barred: Option<String>,
    pub focus: Option<Focus>,
    pub preview: Option<Preview>,
    /// It can be taken, but would change nothing.
    pub is_idle: bool,
    /// It is the move that a hint gave, or leads to it.
    pub is_hinted: bool,
    /// The choices of the page that it opens, where that is a page of targets.
    pub targets: Vec<Choice>,
    /// The key that does the same.
    pub key: Option<Intent>,
    /// The letter that answers a question with this choice.
    pub shortcut: Option<char>,
    /// The level that it starts, on a page of levels.
    pub card: Option<LevelCard>,
    pub act: Act,
    /// For a choice that goes round some values: what goes to the one before.
    pub step_back: Option<Act>,
}

/// How a menu is shown.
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
    /// The levels of a pack, with the window to themselves.
    Levels,
}

/// A title, some text, and choices.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Menu {
    /// Tells menus apart. It stays the same while the choices under it change.
    pub id: MenuId,
    pub title: String,
    pub banner: Option<Banner>,
    pub text: Vec<Line>,
    /// Paragraphs that give way to everything else.
    pub story: Vec<Line>,
    pub sections: Vec<Section>,
    /// The pack that its levels are from.
    pub pack: Option<Arc<LazyPack>>,
    pub choices: Vec<Choice>,
    /// Headings for the choices' notes, where those are a table.
    pub columns: &'static str,
    pub form: Form,
}

/// Which menu this is, whatever it shows now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MenuId {
    page: Option<Discriminant<Page>>,
    subject: Option<Subject>,
    /// The choice that a hint points at, so that the cursor goes there.
    hinted: Option<usize>,
}

/// What a turn's menu is about. When that changes, the cursor starts afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Subject {
    /// The move that follows this many.
    Move(usize),
    /// Picking a class, as a duel begins.
    Classes,
    Queue {
        player: Player,
        round: u32,
        /// Whether no action is worth adding.
        is_complete: bool,
        /// How often the action that the cursor started on has had no more to give.
        defaults_spent: usize,
    },
}

/// The choice to start on: one that is hinted, or the first that does something, or else the first that can be taken.
pub fn first_worth_taking(choices: &[Choice]) -> usize {
    let rank = |choice: &Choice| (!choice.is_hinted, choice.barred.is_some(), choice.is_idle);
    (0..choices.len())
        .min_by_key(|&index| rank(&choices[index]))
        .unwrap_or(0)
}

impl MenuId {
    pub fn is_of(self, page: &Page) -> bool {
        self.page == Some(discriminant(page))
    }

    pub(super) fn new(page: &Page, subject: Option<Subject>, hinted: Option<usize>) -> Self {
        Self {
            page: Some(discriminant(page)),
            subject,
            hinted,
        }
    }
}

impl Choice {
    pub(super) fn new(label: impl Into<String>, act: Act) -> Self {
        Self {
            label: label.into(),
            former_label: "",
            note: String::new(),
            spoken_note: None,
            detail: String::new(),
            barred: None,
            focus: None,
            preview: None,
            is_idle: false,
            is_hinted: false,
            targets: Vec::new(),
            key: None,
            shortcut: None,
            card: None,
            act,
            step_back: None,
        }
    }

    pub(super) fn page(label: impl Into<String>, page: Page) -> Self {
        Self::new(label, Act::Open(page))
    }

    /// Barred if the game would refuse it.
    pub(super) fn request(label: impl Into<String>, game: &Game, request: Request) -> Self {
        let allowed = game.check(&request);
        Self::new(label, Act::Request(request)).barred_by(allowed)
    }

    pub(super) fn play(label: impl Into<String>, game: &Game, play: Move) -> Self {
        Self::request(label, game, Request::Play(Command::Contest(play)))
    }

    pub(super) fn formerly(self, former_label: &'static str) -> Self {
        Self {
            former_label,
            ..self
        }
    }

    pub(super) fn note(self, note: impl Into<String>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    pub(super) fn spoken_note(self, note: String) -> Self {
        Self {
            spoken_note: Some(note),
            ..self
        }
    }

    /// The letter is shown after any note that it has.
    pub(super) fn shortcut(mut self, letter: char) -> Self {
        if !self.note.is_empty() {
            self.spoken_note = Some(self.note.clone());
            self.note += "  ";
        }
        self.note.push(letter);
        self.shortcut = Some(letter);
        self
    }

    pub(super) fn detail(self, detail: impl Into<String>) -> Self {
        Self {
            detail: detail.into(),
            ..self
        }
    }

    pub(super) fn focus(self, focus: Focus) -> Self {
        Self {
            focus: Some(focus),
            ..self
        }
    }

    pub(super) fn preview(self, preview: Preview) -> Self {
        Self {
            preview: Some(preview),
            ..self
        }
    }

    pub(super) fn step_back(self, step_back: Option<Act>) -> Self {
        Self { step_back, ..self }
    }

    pub(super) fn idle_if(self, is_idle: bool) -> Self {
        Self { is_idle, ..self }
    }

    /// It is idle if it would be on each of them.
    pub(super) fn leading_to(self, targets: Vec<Choice>) -> Self {
        let is_wasted = |target: &Choice| target.is_idle || target.barred.is_some();
        Self {
            is_idle: targets.iter().all(is_wasted),
            targets,
            ..self
        }
    }

    pub(super) fn barred_by(self, allowed: Result<(), impl InWords>) -> Self {
        Self {
            barred: allowed.err().map(|why| why.in_words()),
            ..self
        }
    }

    pub(super) fn barred_if(self, is_barred: bool, why: impl InWords) -> Self {
        if is_barred {
            self.barred_by(Err(why))
        } else {
            self
        }
    }

    /// For a choice that keeps its menu open.
    pub(super) fn staying(self) -> Self {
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
    pub(super) fn new(title: impl Into<String>, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self {
            title: title.into(),
            choices: choices.into_iter().collect(),
            ..Self::default()
        }
    }

    /// Part of a contest's own screen.
    pub(super) fn docked(
        title: impl Into<String>,
        choices: impl IntoIterator<Item = Choice>,
    ) -> Self {
        Self::new(title, choices).form(Form::Docked)
    }

    /// Something to read, with only the way back.
    pub(super) fn reading(title: impl Into<String>, text: impl IntoIterator<Item = Line>) -> Self {
        Self::new(title, []).text(text)
    }

    /// The index of the choice that a hint points at.
    pub fn hinted(&self) -> Option<usize> {
        self.choices.iter().position(|choice| choice.is_hinted)
    }

    pub(super) fn text(self, text: impl IntoIterator<Item = Line>) -> Self {
        Self {
            text: text.into_iter().collect(),
            ..self
        }
    }

    pub(super) fn says(self, text: impl Into<String>) -> Self {
        self.text([Tone::Plain.says(text)])
    }

    pub(super) fn sections(self, sections: impl IntoIterator<Item = Section>) -> Self {
        Self {
            sections: sections.into_iter().collect(),
            ..self
        }
    }

    pub(super) fn banner(self, mood: Mood, cast: impl IntoIterator<Item = Actor>) -> Self {
        let cast = cast.into_iter().collect();
        Self {
            banner: Some(Banner { cast, mood }),
            ..self
        }
    }

    pub(super) fn form(self, form: Form) -> Self {
        Self { form, ..self }
    }
}
