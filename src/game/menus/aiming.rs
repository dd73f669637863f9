//! Picking a choice by what it is aimed at, for a screen that shows the targets themselves.

use std::mem::discriminant;

use super::menu::{Choice, Focus, Menu, Preview, first_worth_taking};

impl Menu {
    /// With each choice that leads to targets already made on one: `aim`, or else the first that is worth it.
    pub fn aimed_at(&self, aim: Option<Focus>) -> Self {
        let mut menu = self.clone();
        for choice in &mut menu.choices {
            if choice.barred.is_none() && !choice.targets.is_empty() {
                choice.aim_at(aim);
            }
        }
        menu
    }

    /// Whether each of its choices is a move on one target.
    pub fn is_of_targets(&self) -> bool {
        let is_a_target = |choice: &Choice| choice.focus.is_some() && choice.preview.is_some();
        self.choices.iter().all(is_a_target)
    }

    /// The index of a choice that is about `focus`. Of two, it is the one most like the `selected`.
    pub fn choice_on(&self, focus: Focus, selected: usize) -> Option<usize> {
        let model = self.choices.get(selected)?;
        let choices = self.choices.iter().enumerate();
        let on_it = choices.filter(|(_, choice)| choice.focus == Some(focus));
        let best =
            on_it.min_by_key(|(_, choice)| (choice.barred.is_some(), !choice.is_like(model)));
        best.map(|(index, _)| index)
    }
}

impl Choice {
    fn aim_at(&mut self, aim: Option<Focus>) {
        let asked_for = self.targets.iter().position(|target| target.focus == aim);
        let target = &self.targets[asked_for.unwrap_or(first_worth_taking(&self.targets))];
        *self = Self {
            label: self.label.clone(),
            detail: format!("{} {}", target.detail, self.detail),
            is_idle: self.is_idle,
            is_hinted: self.is_hinted,
            targets: self.targets.clone(),
            ..target.clone()
        };
    }

    /// Whether both are the same kind of move at cards, such as two attacks on minions.
    pub fn is_like(&self, other: &Self) -> bool {
        let kind = |choice: &Self| match &choice.preview {
            Some(Preview::Cards(preview)) => Some(discriminant(&preview.command)),
            _ => None,
        };
        kind(self) == kind(other)
    }
}
