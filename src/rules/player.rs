//! The two seats of a duel or a card match.

/// One of the two sides. The hero's is always `One`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Player {
    One,
    Two,
}

impl Player {
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    pub fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }
}

impl<T> std::ops::Index<Player> for [T; 2] {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        &self[player as usize]
    }
}

impl<T> std::ops::IndexMut<Player> for [T; 2] {
    fn index_mut(&mut self, player: Player) -> &mut T {
        &mut self[player as usize]
    }
}

/// How a game for two ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Player),
    Drawn,
}

/// Games won and drawn so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: [u64; 2],
    pub draws: u64,
}

impl Tally {
    pub fn count(&mut self, ending: Ending) {
        match ending {
            Ending::Won(winner) => self.wins[winner] += 1,
            Ending::Drawn => self.draws += 1,
        }
    }

    pub fn games(self) -> u64 {
        self.wins[0] + self.wins[1] + self.draws
    }
}
