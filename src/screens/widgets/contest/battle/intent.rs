//! Over each enemy of an open battle: what it will do next, and to whom.

use crate::narration::intents::{Shown, shown};
use crate::rules::battle::{Field, Seat};
use crate::screens::paint::theme::NOTICE;
use crate::screens::paint::width;
use crate::screens::widgets::contest::stage::Stage;

/// On one row where `columns` allow, and otherwise on two.
pub fn show(stage: &mut Stage, field: &Field, seat: Seat, columns: u16) {
    let Some(Shown {
        action,
        amount,
        target,
    }) = shown(field, seat)
    else {
        return;
    };
    let amount = amount
        .map(|amount| format!(" {amount}"))
        .unwrap_or_default();
    let deed = cut(&action, columns.saturating_sub(width(&amount))) + &amount;
    let rows = match target {
        None => vec![deed],
        Some(target) if width(&deed) + width(&target) + 3 <= columns => {
            vec![format!("{deed} → {target}")]
        }
        Some(target) => {
            let target = target.strip_prefix("the ").unwrap_or(&target);
            vec![
                deed,
                format!("→ {}", cut(target, columns.saturating_sub(2))),
            ]
        }
    };
    for words in rows {
        stage.label(seat, 2, words, NOTICE.bold());
    }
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
