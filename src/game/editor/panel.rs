//! What a dialog shows, as a value.

use super::action::{Action, Question};
use super::line_editor::LineEditor;
use crate::narration::{Line, Tone};
use crate::rules::points::Points;

/// A box of text, and rows to choose from.
#[derive(Clone, Debug, Default)]
pub struct Panel {
    pub title: String,
    pub text: Vec<Line>,
    pub graph: Option<Graph>,
    pub rows: Vec<Row>,
    /// The row to start on.
    pub first: usize,
    /// Whether typing narrows the rows down.
    pub is_searchable: bool,
}

/// One thing to choose or change.
#[derive(Clone, Debug)]
pub struct Row {
    /// The heading that it comes under.
    pub group: &'static str,
    pub label: String,
    pub value: Line,
    pub help: String,
    pub action: Action,
    /// For less, and for more.
    pub steps: Option<[Action; 2]>,
    pub clear: Option<Action>,
    pub portrait: Option<Portrait>,
    /// Its place in the graph.
    pub bar: Option<usize>,
}

/// What is drawn beside a row's help.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Portrait {
    Glyph(char),
    Sprite(String),
    /// Of the bestiary.
    Enemy(String),
}

/// The hero's health at the start, and after each decision.
#[derive(Clone, Debug)]
pub struct Graph {
    pub health: Vec<Points>,
    pub par: Option<Points>,
}

/// A line of text that is being asked for.
#[derive(Clone, Debug)]
pub struct Prompt {
    pub question: Question,
    pub title: String,
    pub help: String,
    pub line: LineEditor,
    /// Why what was last entered would not do.
    pub refusal: Option<String>,
    pub wants_a_number: bool,
}

impl Panel {
    pub(super) fn new(title: impl Into<String>, rows: impl IntoIterator<Item = Row>) -> Self {
        Self {
            title: title.into(),
            rows: rows.into_iter().collect(),
            ..Self::default()
        }
    }

    pub(super) fn says(mut self, text: impl Into<String>) -> Self {
        self.text.push(Tone::Plain.says(text));
        self
    }

    pub(super) fn searchable(self) -> Self {
        Self {
            is_searchable: true,
            ..self
        }
    }
}

impl Row {
    pub(super) fn new(label: impl Into<String>, action: Action) -> Self {
        Self {
            group: "",
            label: label.into(),
            value: Line::default(),
            help: String::new(),
            action,
            steps: None,
            clear: None,
            portrait: None,
            bar: None,
        }
    }

    pub(super) fn under(self, group: &'static str) -> Self {
        Self { group, ..self }
    }

    pub(super) fn value(self, value: Line) -> Self {
        Self { value, ..self }
    }

    pub(super) fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: help.into(),
            ..self
        }
    }

    pub(super) fn steps(self, less: Action, more: Action) -> Self {
        Self {
            steps: Some([less, more]),
            ..self
        }
    }
}
