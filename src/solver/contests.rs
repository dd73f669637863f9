//! The bands, rivals and card tables that are left on a level, taken all together.

use crate::players::exact::is_exact_at;
use crate::rules::adventure::{Adventure, EncounterKind};
use crate::rules::crawl::{Crawl, Pos};

/// What a search must know of them.
#[derive(Default)]
pub struct Contests {
    are_any: bool,
    have_dice: bool,
    have_long_games: bool,
    /// All but the riddles, which are the same for every hero, and the rivals with a plan, against
    /// whom a healthier hero can copy any line.
    swayed: Vec<Pos>,
}

impl Contests {
    /// Takes in whoever is on `pos`, if anyone is.
    pub fn note(&mut self, adventure: &Adventure, pos: Pos) {
        let kind = match adventure.encounter_at(pos).map(|encounter| &encounter.kind) {
            None | Some(EncounterKind::Ally(_)) => return,
            Some(kind) => kind,
        };
        let is_exact = is_exact_at(adventure, pos);
        self.are_any = true;
        self.have_dice |= !is_exact;
        self.have_long_games |= is_a_long_game(adventure, pos);
        if !is_exact || matches!(kind, EncounterKind::Band(_)) {
            self.swayed.push(pos);
        }
    }

    pub fn are_any(&self) -> bool {
        self.are_any
    }

    /// Whether any has dice or hides something, so that a player might do better in it than any search.
    pub fn have_dice(&self) -> bool {
        self.have_dice
    }

    pub fn have_long_games(&self) -> bool {
        self.have_long_games
    }

    /// Whether one is left that might go better for a hero with less health or mana. With dice, what
    /// he has sways what `auto` does. In an open battle, one who falls sooner changes whom the enemies aim at.
    pub fn may_favour_the_weak(&self, crawl: &Crawl) -> bool {
        self.swayed
            .iter()
            .any(|&pos| !crawl.cleared().contains(pos))
    }
}

/// Whether `pos` has a rival or a card table that is slow to play out, and is never sure.
pub fn is_a_long_game(adventure: &Adventure, pos: Pos) -> bool {
    match adventure.encounter_at(pos).map(|encounter| &encounter.kind) {
        None | Some(EncounterKind::Ally(_) | EncounterKind::Band(_)) => false,
        Some(EncounterKind::Rival(_) | EncounterKind::Table(_)) => !is_exact_at(adventure, pos),
    }
}
