//! Actions that have been chosen, but not yet aimed.

use crate::rules::battle::{self, Ability, Aim, Field, Profile, Seat};
use crate::rules::cards::{self, Match, ROWS, owner};

/// An action in a battle that still needs its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BattleAction {
    Attack,
    Skill(usize),
    Item(usize),
}

/// An action at cards that still needs its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowAction {
    Environment(usize),
    Hero,
}

impl BattleAction {
    pub(super) fn on(self, target: Option<Seat>) -> battle::Command {
        match self {
            Self::Attack => battle::Command::Attack(target.unwrap_or_default()),
            Self::Skill(skill) => battle::Command::Skill(skill, target),
            Self::Item(item) => battle::Command::Item(item, target),
        }
    }

    /// The skill or item that is used.
    pub(super) fn ability(self, field: &Field) -> Option<&Ability> {
        match self {
            Self::Attack => None,
            Self::Skill(skill) => self.user(field)?.skills.get(skill),
            Self::Item(item) => field.items.get(item),
        }
    }

    /// Whose numbers count. An item does the same in any hands.
    pub(super) fn user(self, field: &Field) -> Option<&Profile> {
        match self {
            Self::Attack | Self::Skill(_) => Some(&field.fighters[field.actor()].profile),
            Self::Item(_) => None,
        }
    }

    pub(super) fn aim(self, field: &Field) -> Aim {
        self.ability(field)
            .map_or(Aim::Enemy, |ability| ability.aim)
    }

    /// The living fighters on the side that it is for.
    pub(super) fn targets(self, field: &Field) -> Vec<Seat> {
        field.living(field.aimed_at(self.aim(field))).collect()
    }
}

impl RowAction {
    pub(super) fn on(self, row: usize) -> cards::Command {
        match self {
            Self::Environment(hand) => cards::Command::Environment { hand, row },
            Self::Hero => cards::Command::HeroAbility { row },
        }
    }

    /// The rows on the side that it is for.
    pub(super) fn rows(self, table: &Match) -> impl Iterator<Item = usize> {
        let me = table.turn();
        let is_friendly = self == Self::Hero
            && !table
                .side(me)
                .hero
                .is_some_and(|hero| hero.kind.targets_enemy());
        let side = if is_friendly { me } else { me.other() };
        (0..ROWS).filter(move |&row| owner(row) == side)
    }
}
