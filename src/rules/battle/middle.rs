//! Fighters and abilities as open tactics have them: each roll fixed at its middle value.

use std::sync::Arc;

use super::rolls::middle;
use super::{Ability, Amount, Effect, Field, Fighter, Profile, Tactics};

impl Field {
    /// Those of the items that were `brought` which are still in the pack, with their dice.
    pub fn left_of(&self, brought: &[Ability]) -> Vec<Ability> {
        if self.tactics() == Tactics::Dice {
            return self.items.clone();
        }
        let mut left = self.items.iter().peekable();
        let is_left = |item: &&Ability| left.next_if_eq(&&item.without_dice(None)).is_some();
        brought.iter().filter(is_left).cloned().collect()
    }
}

impl Fighter {
    pub(super) fn without_dice(self) -> Self {
        let user = &*self.profile;
        let skills = user.skills.iter();
        let profile = Profile {
            // The middle crit is ×1.
            crits: false,
            skills: skills.map(|skill| skill.without_dice(Some(user))).collect(),
            ..user.clone()
        };
        Self {
            profile: Arc::new(profile),
            ..self
        }
    }
}

impl Ability {
    /// In the hands of `user`. An item has none.
    pub(super) fn without_dice(&self, user: Option<&Profile>) -> Self {
        let always_fails = self.fails_one_in == 1;
        let effects = self.effects.iter();
        Self {
            fails_one_in: always_fails.into(),
            effects: effects.map(|effect| effect.without_dice(user)).collect(),
            ..self.clone()
        }
    }
}

impl Effect {
    fn without_dice(self, user: Option<&Profile>) -> Self {
        let fixed = |amount: Amount| Amount {
            fixed: amount.with(middle(amount.sides.min(1), amount.sides), user),
            ..Amount::default()
        };
        match self {
            Self::Damage { amount, piercing } => Self::Damage {
                amount: fixed(amount),
                piercing,
            },
            Self::Heal(amount) => Self::Heal(fixed(amount)),
            Self::Poison {
                damage,
                least_turns,
                most_turns,
            } => Self::Poison {
                damage,
                least_turns: middle(least_turns, most_turns),
                most_turns: middle(least_turns, most_turns),
            },
            Self::Cure | Self::Buff => self,
        }
    }
}
