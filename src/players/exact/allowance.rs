//! How much work a search of one contest may do. It counts states, not seconds, so that answers repeat.

/// The states that a search may still make. One is a microsecond or two of work: a copy of a
/// small position, one move played on it, and a look in a table.
#[derive(Clone, Debug)]
pub struct Allowance {
    left: u64,
    spent: u64,
}

impl Allowance {
    /// What `auto`, hints and price tags allow one search.
    pub const USUAL: u64 = 100_000;

    pub fn new(states: u64) -> Self {
        Self {
            left: states,
            spent: 0,
        }
    }

    pub fn usual() -> Self {
        Self::new(Self::USUAL)
    }

    /// Charges for `states`, and says whether they could be afforded. Dearer work counts as several.
    pub fn spend(&mut self, states: u64) -> bool {
        let is_affordable = states <= self.left;
        let charged = states.min(self.left);
        self.left -= charged;
        self.spent += charged;
        is_affordable
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    pub fn spent(&self) -> u64 {
        self.spent
    }
}
