//! What can be asked of the editor, and what it can ask of its screen.

use std::path::PathBuf;

use super::trial::{Outset, Player};
use crate::content::moves::Word;
use crate::content::schema::{KeyPath, Section};
use crate::formats::Snapshot;
use crate::game::keys::Key;
use crate::rules::crawl::{Direction, Pos};

/// One thing that the author does, by a key or a click.
#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Press(Key),

    Move(Direction, u16),
    /// Puts the cursor on a tile, and brings it into view.
    Show(Pos),
    TurnFloor(isize),
    /// Paints with this glyph, which becomes the brush.
    Type(char),
    /// Uses the tool at the cursor.
    Apply,
    /// The mouse goes down on a tile, moves to one while it is down, and comes up.
    Touch(Pos),
    Drag(Pos),
    Lift,
    /// Takes up a tool for the mouse.
    Hold(Tool),
    /// Takes up a tool for one use, from the cursor.
    Begin(Tool),
    Cut,
    Dip(char),
    /// Takes the brush at this place in the palette.
    Take(usize),
    Undo,
    Redo,

    Resize(Direction, i32),
    AddFloor,
    RemoveFloor,
    MoveFloor(isize),

    /// Opens the form of this glyph.
    Define(char),
    DefineHere,
    Claim(Section, char),
    OpenForm(KeyPath),
    Add(KeyPath),
    Enter(KeyPath, String),
    /// As `Enter`, and closes the dialog.
    Settle(KeyPath, String),
    Remove(KeyPath),
    RemoveLine(usize),
    SetPar,
    SetMedal,
    NextProblem,

    Open(Dialog),
    Ask(Question),
    /// Moves to this row of the open dialog; or takes it.
    Select(usize),
    Choose(usize),
    /// Moves to this row, and does this.
    OnRow(usize, Box<Action>),
    Back,

    Save,
    Overwrite,
    Reload,
    Recover,
    DropRecovered,
    Leave,
    SaveAndLeave,
    Abandon,

    Try(Outset),
    Cast(Player),
    KeepProof(Vec<Word>),
    PutInPack(PathBuf),
    /// By its file's name.
    MoveInPack(String, Move),
    RemoveChapter(usize),
    ShareLevel,
    SharePack,
    /// Only in a browser.
    Download,

    ToggleSolution,
    FlipPrices,
    Zoom(isize),
}

/// Where a level is to go in its pack's order of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Earlier,
    Later,
    /// To the end of this chapter.
    Into(usize),
}

/// What a press of the mouse, or of Space, does on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    /// It only moves the cursor.
    Point,
    Pen,
    Line,
    Outline,
    Block,
    Fill,
    Copy,
    Paste,
}

/// The name of a box over the map.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    Menu,
    Help,
    Palette,
    Floors,
    Form(KeyPath),
    Pick(KeyPath),
    /// What a glyph that means nothing yet should be.
    Claim(char),
    Problems,
    Lines,
    Tune,
    Advice,
    Explanation,
    Try,
    Naming,
    Share,
    /// The level's pack, from the row of the level with this file name.
    Pack(String),
    /// Those that the level with this file name could be in.
    Chapters(String),
    Code {
        code: String,
        file: Result<PathBuf, String>,
    },
    /// In a browser, it takes the place of the code.
    Link(String),
    Proof(Vec<Word>),
    Leaving,
    Conflict,
    Recovery,
}

/// What a line of text is wanted for.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Value(KeyPath),
    FloorName,
    /// The floor's size, changed at this edge.
    Size(Direction),
    /// Counted from 1.
    Line(usize),
    SaveAs,
    Rename,
    /// The title of a new pack, with a folder of its own.
    PackName,
    /// The title of this level, which has come into a pack without one.
    LevelTitle,
    /// The title of a new level, at the end of this one's pack.
    NewLevel,
    /// The title of the pack that the level's own folder is to be.
    FolderTitle,
    /// This key of the pack's file.
    Cover(&'static str),
    /// The title of this chapter. The one after the last is new.
    Chapter(usize),
}

/// What only the front end can do.
#[derive(Debug)]
pub enum Wish {
    Play(Box<Snapshot>),
    Copy(String),
    FlipPrices,
    Zoom(isize),
    Leave,
}

impl Tool {
    pub const ALL: [Self; 8] = [
        Self::Point,
        Self::Pen,
        Self::Line,
        Self::Outline,
        Self::Block,
        Self::Fill,
        Self::Copy,
        Self::Paste,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Point => "Point",
            Self::Pen => "Pen",
            Self::Line => "Line",
            Self::Outline => "Box",
            Self::Block => "Block",
            Self::Fill => "Fill",
            Self::Copy => "Copy",
            Self::Paste => "Paste",
        }
    }

    /// Whether it works from one corner to another.
    pub fn has_two_ends(self) -> bool {
        matches!(self, Self::Line | Self::Outline | Self::Block | Self::Copy)
    }
}
