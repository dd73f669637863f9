//! The line and the two on it.

use super::{Class, Mark, MarkKind};
use crate::rules::Text;
use crate::rules::player::{Ending, Player};
use crate::rules::points::{Points, Pool};

pub const LENGTH: i32 = 12;

/// Someone about to duel.
#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    pub name: Text,
    /// `None` to pick one as the duel begins.
    pub class: Option<usize>,
    /// `None` for the class's own.
    pub health: Option<Pool>,
    pub bonus_damage: Points,
}

impl Entrant {
    /// The first class stands in until one is picked.
    pub(super) fn class_among<'a>(&self, classes: &'a [Class]) -> &'a Class {
        &classes[self.class.unwrap_or(0)]
    }

    pub fn damage_as(&self, class: &Class) -> Points {
        class.damage + self.bonus_damage
    }
}

/// One of the two on the line.
#[derive(Clone, Debug, PartialEq)]
pub struct Duellist {
    pub position: i32,
    pub health: Pool,
    pub damage: Points,
    pub defence: Points,
    /// Spent marks stay until the round ends, so that an Undo can find them.
    pub marks: Vec<Mark>,
}

impl Duellist {
    pub fn new(entrant: &Entrant, classes: &[Class], player: Player) -> Self {
        let class = entrant.class_among(classes);
        Self {
            position: if player == Player::One { 0 } else { LENGTH - 1 },
            health: entrant.health.unwrap_or(Pool::new(class.health)),
            damage: entrant.damage_as(class),
            defence: class.defence,
            marks: Vec::new(),
        }
    }

    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.times > 0)
    }

    pub fn damage(&self) -> Points {
        self.damage + self.total(MarkKind::DamageUp) - self.total(MarkKind::DamageDown)
    }

    pub fn defence(&self) -> Points {
        self.defence + self.total(MarkKind::DefenceUp) - self.total(MarkKind::DefenceDown)
    }

    fn total(&self, kind: MarkKind) -> Points {
        self.marks()
            .filter(|mark| mark.kind == kind)
            .map(|mark| mark.amount)
            .sum()
    }
}

/// One thing that an action really changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    Moved(Player, i32),
    Lost(Player, Points),
    Gained(Player, Points),
    /// These two hold a place in the fighter's list of marks.
    Marked(Player, usize),
    Spent(Player, usize),
}

/// Where the two stand, and what can still be undone.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub fighters: [Duellist; 2],
    /// Each fighter's latest action of this round and its changes, while it can still be undone.
    pub latest: [Option<(usize, Vec<Change>)>; 2],
    pub acted_last: Option<Player>,
}

impl Line {
    pub fn new(fighters: [Duellist; 2]) -> Self {
        Self {
            fighters,
            latest: [None, None],
            acted_last: None,
        }
    }

    /// The two where they stand, with no marks and nothing to undo.
    pub fn without_marks(&self) -> Self {
        let bare = |fighter: &Duellist| Duellist {
            marks: Vec::new(),
            ..*fighter
        };
        Self {
            acted_last: self.acted_last,
            ..Self::new(self.fighters.each_ref().map(bare))
        }
    }

    /// Adjacent is 1.
    pub fn distance(&self) -> u32 {
        self.fighters[0]
            .position
            .abs_diff(self.fighters[1].position)
    }

    pub fn room_behind(&self, who: Player) -> i32 {
        let position = self.fighters[who].position;
        if who == Player::One {
            position
        } else {
            LENGTH - 1 - position
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        let has_fallen = |player: Player| self.fighters[player].health.is_empty();
        match Player::BOTH.map(has_fallen) {
            [true, true] => Some(Ending::Drawn),
            [true, false] => Some(Ending::Won(Player::Two)),
            [false, true] => Some(Ending::Won(Player::One)),
            [false, false] => None,
        }
    }

    /// What an attack by `by` would deal from `distance`, or `None` if it would miss.
    pub fn damage(
        &self,
        by: Player,
        percents: &[u32],
        piercing: bool,
        distance: u32,
    ) -> Option<Points> {
        let percent = *percents.get(distance as usize - 1)?;
        if percent == 0 {
            return None;
        }
        let defence = if piercing {
            Points::ZERO
        } else {
            self.fighters[by.other()].defence()
        };
        Some((self.fighters[by].damage().share(percent, 100) - defence).floor())
    }
}
