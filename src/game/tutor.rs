//! The first level teaches each key, once, at the moment that it is wanted.

use super::app::{App, Opening};
use super::keys::{Intent, Keymap};
use super::menus::casts;
use super::playthrough::Game;
use super::request::Request;
use crate::content::builtin;
use crate::narration::{Ink, Line, Tone};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Outcome};
use crate::rules::points::Points;

/// By now he has the hang of walking.
const STEPS_BEFORE_LOOKING: u64 = 2;
const STEPS_BEFORE_TRAVEL: u64 = 12;
/// A fight is dear if it takes one part in this many of the health that he had, or more.
const DEAR_SHARE: u64 = 3;

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lesson {
    Move,
    UndoDeath,
    Cast,
    Undo,
    Rest,
    Look,
    Hint,
    Travel,
}

/// What the player of one run has been told.
#[derive(Debug, Default)]
pub struct Tutor {
    run: Opening,
    taught: Vec<Lesson>,
    /// How things stood when it last looked. It says at most one thing for each move.
    moves: Option<usize>,
    health: Points,
}

impl Tutor {
    /// What there is to learn from the latest move.
    pub fn lesson(&mut self, app: &App) -> Option<Line> {
        let (game, keys) = (app.game()?, &app.settings.keys);
        if self.run != app.opening() {
            *self = Self {
                run: app.opening(),
                ..Self::default()
            };
        }
        if self.moves.replace(game.recorded()) == Some(game.recorded()) {
            return None;
        }
        let adventure = game
            .adventure()
            .filter(|now| is_the_first_level(game, now))?;
        let health_before = std::mem::replace(&mut self.health, adventure.crawl().hero().health());
        let is_due = |lesson: &Lesson| {
            !self.taught.contains(lesson)
                && lesson.is_wanted(game, adventure, health_before)
                && !keys.keys(lesson.intent()).is_empty()
        };
        let lesson = Lesson::BY_URGENCY.into_iter().find(is_due)?;
        self.taught.push(lesson);
        Some(lesson.in_words(keys))
    }
}

/// By its map, so that it teaches from a copy of its file too.
fn is_the_first_level(game: &Game, adventure: &Adventure) -> bool {
    let file = &game.levels().pack().levels[adventure.depth()].file;
    adventure.depth() == 0 && file.text.starts_with(builtin::FIRST_MAP)
}

impl Lesson {
    const BY_URGENCY: [Self; 8] = [
        Self::Move,
        Self::UndoDeath,
        Self::Cast,
        Self::Undo,
        Self::Rest,
        Self::Look,
        Self::Hint,
        Self::Travel,
    ];

    fn is_wanted(self, game: &Game, adventure: &Adventure, health_before: Points) -> bool {
        let crawl = adventure.crawl();
        let can = |request: Request| game.check(&request).is_ok();
        let own = &crawl.hero().fighter;
        let lost = health_before - own.health.now();
        match self {
            Self::UndoDeath => crawl.outcome() == Outcome::Dead && can(Request::Undo),
            _ if crawl.outcome() != Outcome::Playing => false,
            Self::Move => game.recorded() == 0,
            Self::Cast => !casts(game).is_empty(),
            Self::Undo => {
                let is_dear = lost.hundredths() * DEAR_SHARE >= health_before.hundredths();
                !lost.is_zero() && is_dear && can(Request::Undo)
            }
            Self::Rest => own.mana.fraction() < 0.5 && can(Command::Rest.into()),
            Self::Look => crawl.steps() >= STEPS_BEFORE_LOOKING,
            Self::Hint => own.health.fraction() < 0.5,
            Self::Travel => crawl.steps() >= STEPS_BEFORE_TRAVEL,
        }
    }

    fn intent(self) -> Intent {
        match self {
            Self::Move => Intent::Help,
            Self::Undo | Self::UndoDeath => Intent::Undo,
            Self::Cast => Intent::Cast,
            Self::Rest => Intent::Rest,
            Self::Look => Intent::Look,
            Self::Hint => Intent::Hint,
            Self::Travel => Intent::Travel,
        }
    }

    fn in_words(self, keys: &Keymap) -> Line {
        let (before, after) = match self {
            Self::Move => (
                "to the gateway. An enemy's number is its price. ",
                " helps.",
            ),
            Self::UndoDeath => ("Even death can be taken back: press ", "."),
            Self::Cast => (
                "An enemy is in line. Press ",
                " to cast before it can reach you.",
            ),
            Self::Undo => (
                "That fight was dear. Press ",
                " to take it back, and try another way.",
            ),
            Self::Rest => (
                "Spells take mana. Press ",
                " to rest until it is full; that is free.",
            ),
            Self::Look => (
                "Press ",
                " to look at anything, and see what it would cost or give.",
            ),
            Self::Hint => ("Can this still be won? Press ", " for a hint."),
            Self::Travel => (
                "To spare your feet, pick a place with ",
                ", or click on it.",
            ),
        };
        let mut line = Tone::Notice.says("");
        if self == Self::Move {
            line = line + "Walk with " + Ink::Key.on("←↑↓→") + " ";
        }
        line + before + Ink::Key.on(keys.first_name(self.intent())) + after
    }
}
