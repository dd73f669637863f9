//! What a file says that a thing looks like. The rules carry it and never read it.

use super::Text;

/// Whatever is `None` is the usual one for the kind of thing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Appearance {
    pub sprite: Option<Text>,
    /// Red, green and blue.
    pub colour: Option<[u8; 3]>,
}

impl Appearance {
    /// This, with the rest from `start`. Another sprite does not take on the old one's colour.
    pub fn over(self, start: &Self) -> Self {
        match self.sprite {
            Some(_) => self,
            None => Self {
                sprite: start.sprite.clone(),
                colour: self.colour.or(start.colour),
            },
        }
    }
}
