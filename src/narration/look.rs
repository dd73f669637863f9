//! Describing what is on a tile, and what it would cost.

use super::english::thing;
use super::places::{coloured, floor_name, floor_number};
use super::prices::{price, ways};
pub use super::sight::Sight;
use super::{Line, Tone, cards, counted, encounter, listed, terrain, traits};
use crate::content::capitalise;
use crate::players::Odds;
use crate::rules::adventure::{Adventure, Prize};
use crate::rules::crawl::{
    Colour, Crawl, Enemy, Forecast, PickupResult, Pos, Price, Reward, Shop, Tile, Treasure,
};

/// `forecast` is for an enemy, and `odds` for a band, rival or table.
pub fn describe(
    adventure: &Adventure,
    pos: Pos,
    forecast: Option<&Forecast>,
    odds: Option<Odds>,
) -> Sight {
    let mut sight = if let Some(enemy) = adventure.crawl().opponent(pos) {
        let mut sight = enemy_sight(&enemy, forecast);
        add_traits(&mut sight, adventure.crawl(), pos);
        sight
    } else if let Some(met) = adventure.encounter_at(pos) {
        encounter::sight(adventure, met, odds)
    } else {
        let mut sight = ground_sight(adventure, pos);
        add_gazes(&mut sight, adventure.crawl(), pos);
        return sight;
    };
    let spoils = adventure.crawl().map().spoils(pos);
    if spoils.boss {
        sight
            .facts
            .push(Tone::Notice.says("boss: seals the gateway"));
    }
    if let Some(reward) = spoils.drops {
        let dropped = match (reward, adventure.crawl().treasure(pos)) {
            (Reward::Key, _) => format!(
                "a {}",
                coloured(adventure.crawl().map(), Colour::Yellow, "key")
            ),
            (Reward::Fixed(_), Some(treasure)) => thing(&treasure_name(adventure, treasure)),
            _ => "treasure".into(),
        };
        sight
            .facts
            .push(Tone::Good.says(format!("drops {dropped}")));
    }
    sight
}

/// What is on `pos`, with none of an enemy's numbers.
pub fn name(adventure: &Adventure, pos: Pos) -> String {
    match adventure.crawl().enemy(pos) {
        Some(enemy) => enemy.name.to_string(),
        None => describe(adventure, pos, None, None).name,
    }
}

fn add_traits(sight: &mut Sight, crawl: &Crawl, enemy: Pos) {
    let traits = traits::of_enemy(crawl, enemy);
    if !traits.is_empty() {
        let briefs: Vec<&str> = traits.iter().map(|one| one.brief.as_str()).collect();
        let sentences: Vec<&str> = traits.iter().map(|one| one.sentence.as_str()).collect();
        sight.facts.push(Tone::Notice.says(briefs.join(", ")));
        sight.more.insert(0, Tone::Plain.says(sentences.join(" ")));
    }
    if let Some(pay) = traits::pay(crawl, enemy) {
        sight.facts.push(Tone::Good.says(pay));
    }
}

fn add_gazes(sight: &mut Sight, crawl: &Crawl, pos: Pos) {
    let damage = crawl.gaze_damage(pos);
    let tile = crawl.tile(pos);
    if !damage.is_zero()
        && !matches!(
            tile,
            Tile::Wall | Tile::Water | Tile::Lever(_) | Tile::Gateway | Tile::Stairs(_)
        )
    {
        sight
            .facts
            .push(Tone::Bad.says(format!("gaze: -{damage} health")));
        sight.add_more(Tone::Plain, &terrain::gazes(crawl, pos));
    }
}

/// For a tile with no creature on it.
fn ground_sight(adventure: &Adventure, pos: Pos) -> Sight {
    let crawl = adventure.crawl();
    let map = crawl.map();
    match crawl.tile(pos) {
        Tile::Pickup(Reward::Key) => keys_sight(crawl, Colour::Yellow, 1),
        Tile::Pickup(Reward::Deal) => {
            Sight::explained("Treasure", "Its contents are dealt from the level's loot.")
        }
        Tile::Pickup(Reward::Fixed(kind)) => match *map.treasure(kind) {
            Treasure::Key { colour, amount } => keys_sight(crawl, colour, amount),
            _ => Sight {
                facts: contents(adventure, pos),
                ..Sight::named("Chest")
            },
        },
        Tile::Door(colour) => Sight::explained(
            &capitalise(&coloured(map, colour, "door")),
            format!(
                "It takes a {}, and uses it up.",
                coloured(map, colour, "key")
            ),
        ),
        Tile::Gateway => gateway_sight(adventure),
        Tile::Spawn => Sight::explained(
            "Spawn point",
            "A spare life: you wake here after a death, or if you yield.",
        ),
        Tile::Sign(sign) => Sight {
            more: vec![Tone::Story.says(&**crawl.map().sign(sign))],
            ..Sight::named("Sign")
        },
        Tile::Water => Sight::explained(
            "Water",
            "It stops steps, and enemies that cannot swim, but not spells.",
        ),
        Tile::Spikes(damage) => Sight::explained(
            &format!("Spikes, -{damage} health"),
            "Each step onto them costs that much. Armour is no help.",
        ),
        Tile::Lever(colour) => Sight::explained(
            &format!("{} lever", capitalise(colour.name())),
            terrain::lever(crawl, pos, colour),
        ),
        Tile::Gate { opener, open } => Sight::explained(
            &capitalise(&terrain::gate_name(opener, open)),
            terrain::gate(crawl, pos, opener, open),
        ),
        Tile::Stairs(_) => stairs_sight(crawl, pos),
        Tile::Slope(towards) => Sight::explained(
            &format!("Slope, {towards}"),
            format!("You cannot walk {} onto it or off it.", towards.opposite()),
        ),
        Tile::Shop(kind) => shop_sight(adventure, pos, map.shop(kind)),
        Tile::Wall => Sight::explained("Wall", "It stops steps and spells."),
        Tile::Floor | Tile::Enemy(_) | Tile::Friend(_) | Tile::Challenger(_) => {
            match crawl.lying().get(&pos) {
                Some(lying) => Sight::explained(
                    &lying.name,
                    format!("{}. Stand on it and swap.", lying.in_full()),
                ),
                None => Sight::named("Floor"),
            }
        }
    }
}

fn keys_sight(crawl: &Crawl, colour: Colour, amount: u32) -> Sight {
    let key = coloured(crawl.map(), colour, "key");
    let door = coloured(crawl.map(), colour, "door");
    match amount {
        1 => Sight::explained(&capitalise(&key), format!("Opens one {door}.")),
        _ => Sight::explained(&counted(amount, &key), format!("Each opens one {door}.")),
    }
}

fn stairs_sight(crawl: &Crawl, pos: Pos) -> Sight {
    let end = crawl.map().other_end(pos).unwrap_or(pos);
    let mut sight = Sight::explained(
        &format!("Stairs to floor {}", floor_number(end.floor)),
        format!(
            "Step on them to go to {}.",
            floor_name(crawl.map(), end.floor)
        ),
    );
    let toll = crawl.toll(end);
    if !toll.is_zero() {
        sight
            .facts
            .push(Tone::Bad.says(format!("gaze there: -{toll} health")));
    }
    sight
}

fn shop_sight(adventure: &Adventure, pos: Pos, shop: &Shop) -> Sight {
    let mut sight = Sight::named(&shop.name);
    let prices = adventure.crawl().prices_left(pos);
    let Some(price) = prices.first() else {
        sight.facts.push(Tone::Notice.says("shop: sold out"));
        return sight;
    };
    sight.facts = vec![
        Tone::Plain.says(format!("shop: {price} gold")),
        Tone::Plain.says(format!("{} left", counted(prices.len(), "purchase"))),
    ];
    let wares = shop
        .wares
        .iter()
        .map(|ware| thing(&treasure_name(adventure, ware)));
    sight.add_more(
        Tone::Plain,
        &format!("Stand here to buy. It sells {}.", listed(wares)),
    );
    sight
}

fn gateway_sight(adventure: &Adventure) -> Sight {
    if adventure.crawl().living_bosses().next().is_some() {
        return Sight::explained("Gateway, sealed", "It opens when every boss is dead.");
    }
    let mut text = String::from("Step on it to win the level.");
    if let Some(par) = adventure.level().par {
        text += &format!(" Par is {par} health.");
    }
    Sight::explained("Gateway", text)
}

pub fn treasure_name(adventure: &Adventure, treasure: &Treasure) -> String {
    let Treasure::Prize(id) = treasure else {
        return treasure.to_string();
    };
    match adventure.level().prize(*id) {
        Prize::Item(item) => format!("{} (for battles)", item.name),
        Prize::Card(card) => format!("the card {}", cards::CardNames::on(adventure).name(*card)),
    }
}

fn contents(adventure: &Adventure, pos: Pos) -> Vec<Line> {
    let Some(treasure) = adventure.crawl().treasure(pos) else {
        return Vec::new();
    };
    let mut lines = vec![Tone::Good.says(treasure_name(adventure, treasure))];
    let (_, result) = adventure.crawl().if_found(treasure);
    match (treasure, result) {
        (Treasure::Health(amount) | Treasure::Mana(amount), PickupResult::Drunk(room))
            if room < *amount =>
        {
            lines.push(Tone::Notice.says(format!("{} would be wasted", *amount - room)));
        }
        (_, PickupResult::Discarded) => lines.push(Tone::Notice.says("no use to you now")),
        _ => {}
    }
    lines
}

fn enemy_sight(enemy: &Enemy, forecast: Option<&Forecast>) -> Sight {
    let mut sight = Sight::named(&format!(
        "{} {}, hits {}",
        enemy.name,
        enemy.health(),
        enemy.melee()
    ));
    if let Some(forecast) = forecast {
        sight.facts = price_lines(forecast);
    }
    let defences = traits::defences(enemy);
    if !defences.is_empty() {
        sight.facts.push(Tone::Plain.says(defences.join(", ")));
    }
    if enemy.can_cast()
        && let Some(known) = &enemy.fighter.spell
    {
        let in_brief = format!("casts {}, range {}", known.damage, known.cast_range);
        let in_full = format!("{}, with {} mana.", known.in_full(), enemy.mana());
        sight.facts.push(Tone::Plain.says(in_brief));
        sight.add_more(Tone::Plain, &in_full);
    }
    sight.add_more(Tone::Story, &enemy.description);
    sight
}

fn price_lines(forecast: &Forecast) -> Vec<Line> {
    let mut lines = Vec::new();
    for (way, cost) in ways(forecast) {
        let tone = match cost {
            Price::Health(_) => Tone::Plain,
            Price::Life(_) | Price::Endless => Tone::Bad,
        };
        lines.push(tone.says(format!("{}: {}", way.words(", "), price(cost))));
    }
    if !forecast.in_reach {
        lines.push(Tone::Notice.says("not yet in reach"));
    }
    lines
}
