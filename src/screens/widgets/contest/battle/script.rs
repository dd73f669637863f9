//! A turn of a battle, as what is seen.

use crate::content::art::Prop;
use crate::rules::adventure;
use crate::rules::battle::{Ability, Aim, Effect, Event, Field, Seat};
use crate::screens::paint::theme::{ACCENT, BAD, MAGIC, NOTICE, WARNING};
use crate::screens::widgets::contest::stage::{Deed, Script};
use crate::screens::widgets::contest::wording::{BOON, MUTED};

/// `field` is as it was before the `events`. Its seats are the stage's actors.
pub fn of(field: &Field, events: &[adventure::Event]) -> Script {
    let by = field.actor();
    let mut script = Script::default();
    let mut missile = None;
    for event in events {
        let adventure::Event::Battle(event) = event else {
            continue;
        };
        let used = match event {
            Event::UsedSkill { skill, .. } => field.fighters[by].profile.skills.get(*skill),
            Event::UsedItem { item, .. } => field.items.iter().find(|held| held.name == *item),
            _ => None,
        };
        if let Some(ability) = used {
            missile = Some(missile_of(ability));
            script.deeds.push(Deed::Hop(by));
        }
        if let (Some(prop), Some(at)) = (missile, reached(event)) {
            script.deeds.push(Deed::Throw { by, at, prop });
        }
        let flash = match missile {
            Some(Prop::Fireball) => Prop::Burst,
            _ => Prop::Spark,
        };
        show(&mut script, by, event, flash);
    }
    script
}

fn missile_of(ability: &Ability) -> Prop {
    match ability.effects.first() {
        Some(Effect::Poison { .. }) => Prop::Venom,
        Some(Effect::Damage { amount, .. }) if amount.sides == 0 => Prop::Fireball,
        Some(Effect::Damage { piercing, .. }) => match (piercing, ability.aim) {
            (false, _) => Prop::Arrow,
            (true, Aim::AllEnemies) => Prop::Fireball,
            (true, _) => Prop::Bolt,
        },
        _ => Prop::Glint,
    }
}

/// Whom a skill or an item has fallen on.
fn reached(event: &Event) -> Option<Seat> {
    match *event {
        Event::Hurt { target, .. }
        | Event::Healed { target, .. }
        | Event::Poisoned { target, .. }
        | Event::Cured(target)
        | Event::Buffed(target) => Some(target),
        _ => None,
    }
}

fn show(script: &mut Script, by: Seat, event: &Event, flash: Prop) {
    match *event {
        Event::Attacked {
            target,
            crit,
            damage,
            ..
        } => {
            script.deeds.push(Deed::Charge { by, at: target });
            let (words, style) = match crit {
                101.. => (format!("-{damage} crit"), WARNING),
                _ => (format!("-{damage}"), BAD),
            };
            script.blow(target, words, style, Some(Prop::Slash));
        }
        Event::Hurt { target, damage, .. } => {
            script.blow(target, format!("-{damage}"), BAD, Some(flash));
        }
        Event::Healed { target, amount, .. } => {
            script.blow(target, format!("+{amount}"), BOON, Some(Prop::Glint));
        }
        Event::PoisonBit { target, damage, .. } => {
            script.blow(target, format!("-{damage} poison"), NOTICE, None);
        }
        Event::Poisoned { target, .. } => script.blow(target, "poisoned", NOTICE, Some(Prop::Puff)),
        Event::Cured(target) => script.blow(target, "cured", BOON, Some(Prop::Glint)),
        Event::Buffed(target) => script.blow(target, "buffed", ACCENT, Some(Prop::Glint)),
        Event::Fell(seat) => script.blow(seat, "falls", MUTED, Some(Prop::Puff)),
        Event::Rested { mana, .. } => script.blow(by, format!("+{mana} mana"), MAGIC, None),
        Event::Fizzled => script.blow(by, "fizzles", MUTED, Some(Prop::Puff)),
        Event::Waited(_) => script.blow(by, "waits", MUTED, None),
        Event::Thwarted(_) => script.blow(by, "no target", MUTED, None),
        Event::FailedToEscape(_) => script.blow(by, "no escape", WARNING, None),
        Event::UsedSkill { .. } | Event::UsedItem { .. } | Event::Ended(_) => {}
    }
}
