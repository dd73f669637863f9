//! Words for what an encounter on the map holds in store.

use super::english::Name;
use super::{Line, Tone, counted, listed};
use crate::content::capitalise;
use crate::players::{ExactPrice, Odds};
use crate::rules::adventure::{Band, Encounter, EncounterKind};
use crate::rules::battle::Tactics;

/// Who is in it, and how it is fought.
pub fn band_terms(band: &Band) -> String {
    let names = band
        .members
        .iter()
        .map(|member| Name::new(&member.profile.name));
    let escape = match band.may_escape {
        true => "You may try to escape.",
        false => "There is no escape.",
    };
    let tactics = match band.tactics {
        Tactics::Dice => "",
        Tactics::Open => " No dice are rolled, and each shows its next move.",
    };
    format!("{}.{tactics} {escape}", capitalise(&listed(names)))
}

/// Each line is short enough for the side panel.
pub fn odds_in_words(encounter: &Encounter, odds: Odds) -> Vec<Line> {
    let price = match odds {
        Odds::Tenths(tenths) => {
            let chance = format!("auto wins about {tenths} in 10");
            return vec![Tone::for_us(tenths >= 5).says(chance)];
        }
        Odds::Exact(price) => price,
    };
    let ExactPrice {
        health,
        gets_up_with,
        items,
        is_certain,
    } = price;
    let is_a_riddle = matches!(encounter.kind, EncounterKind::Table(_));
    let best = if is_certain {
        "best line"
    } else {
        "best found"
    };
    let verdict = match health {
        Some(_) if is_a_riddle => "it can be won".into(),
        Some(lost) if lost.is_zero() => format!("{best}: free"),
        Some(lost) => format!("{best}: -{lost} health"),
        None if !is_certain => "no win was found".into(),
        None if is_a_riddle => "it cannot be won".into(),
        None => "no line wins it now".into(),
    };
    let mut lines = vec![Tone::for_us(health.is_some()).says(verdict)];
    if health.is_some() && items > 0 {
        lines.push(Tone::Plain.says(format!("which uses {}", counted(items, "item"))));
    }
    if let Some(left) = gets_up_with {
        let rows = ["he falls in it, and".into(), format!("gets up with {left}")];
        lines.extend(rows.map(|row| Tone::Notice.says(row)));
    }
    lines
}
