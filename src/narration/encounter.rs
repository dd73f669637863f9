//! Words for what an encounter on the map holds in store.

use super::english::Name;
use super::sight::Sight;
use super::{Line, Tone, battle, cards, counted, duel, listed};
use crate::content::capitalise;
use crate::players::{ExactPrice, Odds};
use crate::rules::adventure::{Adventure, Band, Encounter, EncounterKind};
use crate::rules::battle::Tactics;

pub fn sight(adventure: &Adventure, encounter: &Encounter, odds: Option<Odds>) -> Sight {
    let mut sight = Sight::named(&encounter.name);
    let facts: [String; 2] = match &encounter.kind {
        EncounterKind::Ally(candidates) => {
            let ally = adventure.company().recruit(candidates);
            sight.name = ally.profile.name.to_string();
            sight.add_more(Tone::Plain, &battle::stats(ally));
            let who = format!("an ally, level {}", ally.profile.level);
            [who, "joins you for battles".into()]
        }
        EncounterKind::Band(band) => {
            sight.add_more(Tone::Plain, &band_terms(band));
            let level = band.members.first().map_or(1, |first| first.profile.level);
            let who = format!(
                "battle: {}, level {level}",
                counted(band.members.len(), "foe")
            );
            [who, "losing costs a life".into()]
        }
        EncounterKind::Rival(rival) => {
            let class = &rival.classes[rival.class];
            sight.add_more(Tone::Plain, &duel::terms_of(rival));
            let who = format!("duel: {}, {}", class.name, rival.health);
            [who, "losing costs a life".into()]
        }
        EncounterKind::Table(table) => {
            let (who, game) = cards::on_offer(table);
            sight.add_more(Tone::Plain, &game);
            if let Some(card) = table.prize {
                let prize = format!(
                    "The prize is {}.",
                    cards::CardNames::on(adventure).with_cost(card)
                );
                sight.add_more(Tone::Plain, &prize);
            }
            [who, format!("stake: {} health", table.stake)]
        }
    };
    sight.facts = facts.map(|fact| Tone::Plain.says(fact)).into();
    sight.facts.extend(
        odds.into_iter()
            .flat_map(|odds| odds_in_words(encounter, odds)),
    );
    sight.add_more(Tone::Story, &encounter.description);
    sight
}

/// Who is in it, and how it is fought.
fn band_terms(band: &Band) -> String {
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
fn odds_in_words(encounter: &Encounter, odds: Odds) -> Vec<Line> {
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
