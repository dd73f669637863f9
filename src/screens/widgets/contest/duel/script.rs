//! One action of a duel, as what is seen.

use super::ground::Ground;
use crate::content::art::Prop;
use crate::narration::duel::mark;
use crate::rules::adventure::{self, Contest};
use crate::rules::duel::{Action, Duel, Effect, Event, MarkKind, Whom};
use crate::rules::player::Player;
use crate::screens::paint::theme::{ACCENT, BAD, MAGIC, NOTICE};
use crate::screens::widgets::contest::motion::Motion;
use crate::screens::widgets::contest::stage::{Deed, Script};
use crate::screens::widgets::contest::wording::{BOON, MUTED};

/// An attack that reaches no farther than this is made by hand.
const ARMS_LENGTH: usize = 2;

/// `duel` is as it was before the move. The stage's first two actors are its players.
pub fn of(duel: &Duel, motion: Motion, ground: &Ground) -> Script {
    let mut script = Script::default();
    let mut events = motion.events.iter().filter_map(|event| match event {
        adventure::Event::Duel(event) => Some(*event),
        _ => None,
    });
    let (Some(Event::Acted { by, action }), Contest::Duel(after)) = (events.next(), motion.after)
    else {
        return script;
    };
    script.deeds.push(Deed::Walk {
        who: actor(by),
        x: ground.place_of(after.line(), by),
    });
    let deed = deed_of(&duel.class(by).actions[action], by);
    let is_by_hand = matches!(deed, Some(Deed::Charge { .. }));
    // A blow from too far off is swung where he stands.
    let is_short = |event: Event| is_by_hand && matches!(event, Event::Missed { .. });
    script
        .deeds
        .extend(deed.filter(|_| !events.clone().any(is_short)));
    script.deeds.push(Deed::Reel {
        who: actor(by.other()),
        x: ground.place_of(after.line(), by.other()),
    });
    let flash = match deed {
        Some(Deed::Throw {
            prop: Prop::Fireball,
            ..
        }) => Prop::Burst,
        Some(Deed::Throw { .. }) => Prop::Spark,
        _ => Prop::Slash,
    };
    for event in events {
        show(&mut script, by, event, flash);
    }
    script
        .blows
        .dedup_by(|one, other| one.words == "miss" && other.words == "miss");
    script
}

fn actor(player: Player) -> usize {
    usize::from(player == Player::Two)
}

/// How the action reaches the other fighter, if it does.
fn deed_of(action: &Action, player: Player) -> Option<Deed> {
    let (by, at) = (actor(player), actor(player.other()));
    let throw = |prop| Some(Deed::Throw { by, at, prop });
    action.effects.iter().find_map(|effect| match effect {
        Effect::Attack { percents, piercing } => match (percents.len(), piercing) {
            (..=ARMS_LENGTH, _) => Some(Deed::Charge { by, at }),
            (7.., _) => throw(Prop::Fireball),
            (_, true) => throw(Prop::Bolt),
            (_, false) => throw(Prop::Arrow),
        },
        Effect::Mark {
            whom: Whom::Opponent,
            mark,
            ..
        } if mark.kind == MarkKind::Poison => throw(Prop::Venom),
        Effect::Mark {
            whom: Whom::Opponent,
            ..
        }
        | Effect::Undo => throw(Prop::Bolt),
        _ => None,
    })
}

fn show(script: &mut Script, by: Player, event: Event, flash: Prop) {
    let (on, words, style, flash) = match event {
        Event::Hit { target, damage, .. } => (target, format!("-{damage}"), BAD, Some(flash)),
        Event::Missed { .. } => (by.other(), "miss".into(), MUTED, None),
        Event::Healed { who, amount, .. } => (who, format!("+{amount}"), BOON, Some(Prop::Glint)),
        Event::Marked { who, mark: given } if who == by => {
            (who, mark(given), ACCENT, Some(Prop::Glint))
        }
        Event::Marked { who, mark: given } => (who, mark(given), NOTICE, Some(Prop::Puff)),
        Event::Ticked {
            who, kind, amount, ..
        } => match kind {
            MarkKind::Poison => (who, format!("-{amount} poison"), NOTICE, None),
            _ => (who, format!("+{amount}"), BOON, None),
        },
        Event::Undid { of, .. } => (of, "reversed".into(), MAGIC, Some(Prop::Puff)),
        Event::NothingToUndo => (by, "no effect".into(), MUTED, None),
        _ => return,
    };
    script.blow(actor(on), words, style, flash);
}
