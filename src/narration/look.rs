//! Describing what is on a tile, and what it would cost.

use super::crawl::spell;
use super::{Line, Tone, battle, cards, listed};
use crate::rules::adventure::{Adventure, Encounter, EncounterKind, Prize};
use crate::rules::crawl::{Enemy, Forecast, PickupResult, Pos, Price, Reward, Tile, Treasure};

/// A tile in words.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sight {
    pub name: String,
    /// What a player needs at a glance, each short enough for a side panel.
    pub facts: Vec<Line>,
    /// The rest, for a closer look.
    pub more: Vec<Line>,
}

/// `forecast` is for an enemy, and `odds`, in tenths, for a band, rival or table.
pub fn describe(
    adventure: &Adventure,
    pos: Pos,
    forecast: Option<&Forecast>,
    odds: Option<u32>,
) -> Sight {
    let crawl = adventure.crawl();
    let named = |name: &str, more: &str| Sight {
        name: name.into(),
        facts: Vec::new(),
        more: vec![Tone::Plain.says(more)],
    };
    let mut sight = match (
        crawl.tile(pos),
        crawl.enemy(pos),
        adventure.encounter_at(pos),
    ) {
        (_, Some(enemy), _) => enemy_sight(enemy, forecast),
        (_, _, Some(encounter)) => encounter_sight(adventure, encounter, odds),
        (Tile::Pickup(Reward::Key), ..) => named("Key", "Opens one door."),
        (Tile::Pickup(Reward::Deal), ..) => {
            named("Treasure", "Its contents are dealt from the level's loot.")
        }
        (Tile::Pickup(Reward::Fixed(_)), ..) => Sight {
            name: "Chest".into(),
            facts: contents(adventure, pos),
            more: Vec::new(),
        },
        (Tile::Door, ..) => named("Door", "It takes a key, and uses it up."),
        (Tile::Gateway, ..) if crawl.living_bosses().next().is_some() => {
            named("Gateway, sealed", "It opens when every boss is dead.")
        }
        (Tile::Gateway, ..) => {
            let par = adventure
                .level()
                .par
                .map(|par| format!(" Par is {par} health."))
                .unwrap_or_default();
            named("Gateway", &format!("Step on it to win the level.{par}"))
        }
        (Tile::Spawn, ..) => named(
            "Spawn point",
            "A spare life: you wake here after a death, or if you yield.",
        ),
        (Tile::Sign(sign), ..) => Sight {
            name: "Sign".into(),
            facts: Vec::new(),
            more: vec![Tone::Story.says(&**crawl.map().sign(sign))],
        },
        (Tile::Wall, ..) => named("Wall", "It stops steps and spells."),
        _ => match crawl.lying().get(&pos) {
            Some(lying) => named(
                &lying.name,
                &format!("{}. Stand on it and swap.", spell(lying)),
            ),
            None => Sight {
                name: "Floor".into(),
                ..Sight::default()
            },
        },
    };
    if matches!(
        crawl.tile(pos),
        Tile::Enemy(_) | Tile::Friend(_) | Tile::Challenger(_)
    ) {
        let spoils = crawl.map().spoils(pos);
        sight.facts.extend(
            spoils
                .boss
                .then(|| Tone::Notice.says("boss: seals the gateway")),
        );
        sight.facts.extend(spoils.drops.map(|reward| {
            Tone::Good.says(match (reward, crawl.treasure(pos)) {
                (Reward::Key, _) => "drops a key".into(),
                (Reward::Fixed(_), Some(treasure)) => {
                    format!("drops {}", treasure_name(adventure, treasure))
                }
                _ => "drops treasure".into(),
            })
        }));
    }
    sight
}

pub fn treasure_name(adventure: &Adventure, treasure: &Treasure) -> String {
    let Treasure::Prize(id) = treasure else {
        return treasure.to_string();
    };
    match adventure.level().prize(*id) {
        Prize::Item(item) => format!("{} (for battles)", item.name),
        Prize::Card(card) => format!("the card {}", cards::name(*card)),
    }
}

fn contents(adventure: &Adventure, pos: Pos) -> Vec<Line> {
    let Some(treasure) = adventure.crawl().treasure(pos) else {
        return Vec::new();
    };
    let warning = match (
        treasure,
        treasure.give_to(&mut adventure.crawl().hero().clone()),
    ) {
        (Treasure::Health(amount) | Treasure::Mana(amount), PickupResult::Drunk(room))
            if room < *amount =>
        {
            Some(format!("{} would be wasted", *amount - room))
        }
        (_, PickupResult::Discarded) => Some("no use to you now".into()),
        _ => None,
    };
    std::iter::once(Tone::Good.says(treasure_name(adventure, treasure)))
        .chain(warning.map(|warning| Tone::Notice.says(warning)))
        .collect()
}

pub fn price(price: Price) -> String {
    match price {
        Price::Health(lost) if lost.is_zero() => "free".into(),
        Price::Health(lost) => format!("-{lost} health"),
        Price::Life(_) => "you die".into(),
        Price::Endless => "never ends".into(),
    }
}

/// For a sentence: `cast costs 20`.
pub fn cost(price: Price) -> String {
    match price {
        Price::Health(lost) => format!("costs {lost}"),
        Price::Life(_) => "is fatal".into(),
        Price::Endless => "never ends".into(),
    }
}

/// Each way into a fight with its price. A rest is listed only where it changes the price.
pub fn ways(forecast: &Forecast) -> Vec<(&'static str, Price)> {
    let (now, rested) = (&forecast.now, forecast.unhurried());
    let (cast, rested_cast) = (
        now.cast.as_ref().map(|cast| cast.0),
        rested.cast.as_ref().map(|cast| cast.0),
    );
    let is_better_elsewhere = forecast
        .here
        .is_some_and(|here| Some(price(here)) != cast.map(price));
    let ways = [
        ("cast here", forecast.here.filter(|_| is_better_elsewhere)),
        (
            if is_better_elsewhere {
                "move, cast"
            } else {
                "cast"
            },
            cast,
        ),
        (
            "rest, cast",
            rested_cast.filter(|&rested| Some(price(rested)) != cast.map(price)),
        ),
        ("walk in", Some(now.walk_in)),
        (
            "rest, walk",
            Some(rested.walk_in).filter(|&rested| price(rested) != price(now.walk_in)),
        ),
    ];
    ways.into_iter()
        .filter_map(|(way, price)| Some((way, price?)))
        .collect()
}

fn enemy_sight(enemy: &Enemy, forecast: Option<&Forecast>) -> Sight {
    let own = &enemy.fighter;
    let mut facts = Vec::new();
    for (way, cost) in forecast.map(ways).unwrap_or_default() {
        let tone = if matches!(cost, Price::Health(_)) {
            Tone::Plain
        } else {
            Tone::Bad
        };
        facts.push(tone.says(format!("{way}: {}", price(cost))));
    }
    facts.extend(
        forecast
            .filter(|forecast| !forecast.in_reach)
            .map(|_| Tone::Notice.says("out of reach")),
    );
    let guards = [("armour", own.armour), ("ward", own.ward)]
        .into_iter()
        .filter(|(_, amount)| !amount.is_zero());
    let guards: Vec<String> = guards
        .map(|(guard, amount)| format!("{guard} {amount}"))
        .collect();
    facts.extend((!guards.is_empty()).then(|| Tone::Plain.says(guards.join(", "))));
    let casts = own.spell.as_ref().filter(|_| enemy.can_cast());
    facts.extend(casts.map(|spell| {
        Tone::Plain.says(format!(
            "casts {}, range {}",
            spell.damage, spell.cast_range
        ))
    }));

    let mut more: Vec<Line> = casts
        .map(|cast| Tone::Plain.says(format!("{}, with {} mana.", spell(cast), enemy.mana())))
        .into_iter()
        .collect();
    more.extend((!enemy.description.is_empty()).then(|| Tone::Story.says(&*enemy.description)));
    Sight {
        name: format!("{} {}, hits {}", enemy.name, enemy.health(), enemy.melee()),
        facts,
        more,
    }
}

fn encounter_sight(adventure: &Adventure, encounter: &Encounter, odds: Option<u32>) -> Sight {
    let mut name = encounter.name.to_string();
    let (who, stakes, more): (String, String, String) = match &encounter.kind {
        EncounterKind::Ally(candidates) => {
            let ally = adventure.company().recruit(candidates);
            name = ally.profile.name.to_string();
            (
                format!("an ally, level {}", ally.profile.level),
                "joins you for battles".into(),
                battle::stats(ally),
            )
        }
        EncounterKind::Band(band) => {
            let level = band
                .members
                .first()
                .map_or(1, |member| member.profile.level);
            let escape = if band.may_escape {
                "You may try to escape."
            } else {
                "There is no escape."
            };
            let members = listed(band.members.iter().map(|member| &member.profile.name));
            (
                format!("battle: {} of level {level}", band.members.len()),
                "losing costs a life".into(),
                format!("{members}. {escape}"),
            )
        }
        EncounterKind::Rival(rival) => {
            let class = &rival.classes[rival.class];
            (
                format!("duel: {}, {}", class.name, rival.health),
                "losing costs a life".into(),
                class.description.to_string(),
            )
        }
        EncounterKind::Table(table) => {
            let prize = table
                .prize
                .map(|card| format!("The prize is {}.", cards::with_cost(card)))
                .unwrap_or_default();
            (
                format!("cards: {}", cards::hero_name(table.deck.hero.kind)),
                format!("stake: {} health", table.stake),
                prize,
            )
        }
    };
    let mut facts = vec![Tone::Plain.says(who), Tone::Plain.says(stakes)];
    facts.extend(
        odds.map(|tenths| {
            Tone::for_us(tenths >= 5).says(format!("auto wins about {tenths} in 10"))
        }),
    );
    let more = [
        Tone::Plain.says(more),
        Tone::Story.says(&*encounter.description),
    ]
    .into_iter()
    .filter(|line| !line.text.is_empty())
    .collect();
    Sight { name, facts, more }
}
