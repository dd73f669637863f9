//! Over each enemy of an open battle: what it will do next, and to whom.

use crate::narration::intents::{Shown, shown};
use crate::rules::battle::{Field, Seat};
use crate::screens::paint::theme::NOTICE;
use crate::screens::paint::width;
use crate::screens::widgets::contest::stage::Stage;
use crate::screens::widgets::contest::wording::fitting;

/// On one row where `columns` allow, and otherwise on two. Gives how many it took.
/// The row next to his head is left for the mark of a target.
pub fn show(stage: &mut Stage, field: &Field, seat: Seat, columns: u16) -> i32 {
    let Some(Shown {
        action,
        amount,
        target,
    }) = shown(field, seat)
    else {
        return 0;
    };
    let amount = amount
        .map(|amount| format!(" {amount}"))
        .unwrap_or_default();
    let room = columns.saturating_sub(width(&amount));
    let is_cramped = width(&action) > room;
    let deed = match is_cramped && field.intended_skill(seat).is_none() && target.is_some() {
        true => format!("Hit{amount}"),
        false => cut(&action, room) + &amount,
    };
    let rows = match target {
        None => vec![deed],
        Some(target) if width(&deed) + width(&target) + 3 <= columns => {
            vec![format!("{deed} → {target}")]
        }
        Some(target) => {
            let target = target.strip_prefix("the ").unwrap_or(&target);
            let amount = amount.trim_start();
            let both = [format!("{amount} → {target}"), format!("{amount}→{target}")];
            let both = fitting(columns, both);
            let tight = format!("→{}", cut(target, columns.saturating_sub(1)));
            if is_cramped && width(&both) <= columns {
                // The amount gives up its place to the name.
                vec![cut(&action, columns), both.trim_start().into()]
            } else {
                vec![deed, fitting(columns, [format!("→ {target}"), tight])]
            }
        }
    };
    let count = rows.len() as i32;
    let widest = rows.iter().map(|words| width(words)).max().unwrap_or(0);
    for words in rows {
        let padding = " ".repeat((widest - width(&words)).into());
        stage.label(seat, count + 1, words + &padding, NOTICE.reversed());
    }
    count
}

/// However a name is cut, it keeps the number that tells it from its namesakes.
fn cut(name: &str, columns: u16) -> String {
    if width(name) <= columns {
        return name.into();
    }
    let number = name.chars().last().filter(char::is_ascii_digit);
    let end = format!("…{}", String::from_iter(number));
    let mut kept = name.to_owned();
    while width(&kept) + width(&end) > columns && kept.pop().is_some() {}
    kept + &end
}
