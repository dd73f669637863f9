//! What the selected choice could be aimed at, and what it would do there.

use super::face::Stamp;
use crate::game::menus::{Choice, Focus, Preview};
use crate::rules::cards::{self, Card, Command, Event, Fate, Slot};
use crate::screens::paint::theme::{BAD, FRIEND, NOTICE, WARNING};
use crate::screens::widgets::contest::scene::Scene;
use crate::screens::widgets::contest::wording::MUTED;

/// The results to stamp on the table: those that could come, or those that just have.
pub struct Aims<'a> {
    selected: Option<&'a cards::Preview>,
    /// The legal targets. Those of the same action as the selected choice come first.
    others: Vec<(Focus, &'a cards::Preview)>,
    /// What a move that has landed has done.
    happened: &'a [Event],
}

impl<'a> Aims<'a> {
    pub fn of(scene: &Scene<'a>, happening: &'a [Event]) -> Self {
        let selected = scene.choice().and_then(preview_of);
        let targets = match (scene.pick, scene.choice()) {
            (Some(pick), _) if pick.menu.is_of_targets() => &pick.menu.choices[..],
            (_, Some(choice)) if choice.barred.is_none() => &choice.targets,
            _ => &[],
        };
        let mut targets: Vec<&Choice> = targets.iter().collect();
        targets.sort_by_key(|target| !scene.choice().is_some_and(|it| it.is_like(target)));
        let aim = |target: &'a Choice| Some((target.focus?, preview_of(target)?));
        Self {
            selected,
            others: targets.into_iter().filter_map(aim).collect(),
            happened: scene.outcome().map_or(&[], |_| happening),
        }
    }

    pub fn selected_events(&self) -> &'a [Event] {
        self.selected.map_or(&[], |preview| &preview.events)
    }

    pub fn is_choosing_a_target(&self) -> bool {
        self.selected.is_some() && !self.others.is_empty()
    }

    /// Whether it is the minion on `slot` that would act.
    pub fn is_by(&self, slot: Slot) -> bool {
        matches!(self.selected.map(|preview| preview.command),
            Some(Command::Attack { by, .. } | Command::Ability { by, .. } | Command::AttackHero { by })
            if by == slot)
    }

    pub fn on_minion(&self, slot: Slot, card: Card) -> Option<Stamp> {
        let certain = Fate::of(slot, self.selected_events()).or(Fate::of(slot, self.happened));
        if let Some(fate) = certain {
            return Some(stamp(card, fate));
        }
        self.others.iter().find_map(|&(focus, preview)| {
            let fate = Fate::of(slot, &preview.events).map(|fate| stamp(card, fate));
            match focus {
                Focus::Row(_) => fate,
                Focus::Minion(target) if target == slot => {
                    fate.or(Some(Stamp::new("no change", MUTED)))
                }
                _ => None,
            }
        })
    }

    /// The health that the other hero would be left with.
    pub fn on_the_other_hero(&self) -> Option<u64> {
        let possible = self.others.iter().flat_map(|(_, preview)| &preview.events);
        possible
            .chain(self.happened)
            .find_map(|event| match *event {
                Event::HeroHit { left, .. } => Some(left),
                _ => None,
            })
    }
}

fn preview_of(choice: &Choice) -> Option<&cards::Preview> {
    match (&choice.barred, &choice.preview) {
        (None, Some(Preview::Cards(preview))) => Some(preview),
        _ => None,
    }
}

fn stamp(card: Card, fate: Fate) -> Stamp {
    let to = match fate {
        Fate::Destroyed => return Stamp::new("dies", BAD),
        Fate::Frozen => return Stamp::new("freezes", FRIEND),
        Fate::Stolen => return Stamp::new("stolen", NOTICE),
        Fate::Becomes(to) => to,
    };
    let words = match (card.attack == to.attack, card.health == to.health) {
        (true, _) => format!("♥{}→{}", card.health, to.health),
        (_, true) => format!("†{}→{}", card.attack, to.attack),
        _ => format!("→ †{} ♥{}", to.attack, to.health),
    };
    let stamp = Stamp::good(words);
    if to.attack < card.attack || to.health < card.health {
        return Stamp {
            style: WARNING,
            ..stamp
        };
    }
    stamp
}
