//! The ways in which the game can be drawn.

/// How the game is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Look {
    /// The largest picture in which the floor fits, or else glyphs. Classic in a terminal of few colours.
    #[default]
    Auto,
    Pictures,
    /// The file's letters, on lit tiles.
    Glyphs,
    /// The 16 standard colours, on the terminal's own background.
    Classic,
}

impl Look {
    pub const ALL: [Self; 4] = [Self::Auto, Self::Pictures, Self::Glyphs, Self::Classic];

    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Pictures => "pictures",
            Self::Glyphs => "glyphs",
            Self::Classic => "classic",
        }
    }

    /// The one that the settings menu goes on to.
    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub fn before(self) -> Self {
        Self::ALL[(self as usize + Self::ALL.len() - 1) % Self::ALL.len()]
    }
}
