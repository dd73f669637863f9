//! The wares of the shop underfoot.

use super::bestiary::{Alike, groups};
use super::{Actor, Choice, Menu, Mood, Part};
use crate::content::capitalise;
use crate::game::{Game, MapView};
use crate::narration::{Ink, Tone, bestiary, counted, listed, look};
use crate::rules::crawl::{Command, Treasure};
use crate::rules::points::Points;

/// How many changed prices, and how many purchases, are spelt out.
const MOST_LISTED: usize = 4;

pub fn is_at_a_shop(game: &Game) -> bool {
    game.adventure().is_some_and(|adventure| {
        let crawl = adventure.crawl();
        crawl.shop_at(crawl.at()).is_some()
    })
}

pub fn shop(game: &Game, view: MapView) -> Option<Menu> {
    let crawl = view.adventure.crawl();
    let shop = crawl.shop_at(crawl.at())?;
    let prices = crawl.prices_left(crawl.at());
    let price = prices
        .first()
        .map_or("sold out".into(), |price| format!("{price} gold"));
    let enemies = groups(view);

    let mut choices = Vec::new();
    for ((place, digit), ware) in (0..).zip('1'..='9').zip(&shop.wares) {
        let label = capitalise(&look::treasure_name(view.adventure, ware));
        let effect = effect(view, &enemies, ware);
        let mut choice = Choice::request(label, game, Command::Buy(place).into())
            .note(&price)
            .shortcut(digit);
        if prices.len() > 1 {
            choice = choice.staying();
        }
        // What he is saving up for is worth knowing too.
        if let Some(why) = &mut choice.barred
            && !prices.is_empty()
            && !effect.is_empty()
        {
            *why += &format!(" {effect}");
        }
        choices.push(choice.detail(effect));
    }
    let own = &crawl.hero().fighter;
    let text = [
        Tone::Plain.says("You have ")
            + Ink::Gold.on(format!("{} gold", crawl.purse().gold))
            + format!(", and {} health.", own.health),
        Ink::Aside.on(purchases_left(prices)),
    ];
    let gallery = game.levels().gallery();
    let mut cast = vec![Actor::present(gallery.shop(shop))];
    for (index, ware) in shop.wares.iter().enumerate() {
        cast.push(Actor::new(
            gallery.treasure(view.adventure.level(), ware),
            Part::Of(index),
        ));
    }
    Some(
        Menu::new(&*shop.name, choices)
            .text(text)
            .banner(Mood::Warm, cast),
    )
}

fn purchases_left(prices: &[Points]) -> String {
    match prices.len() {
        0 => "It is sold out.".into(),
        left => format!(
            "{} left, at {}.",
            counted(left, "purchase"),
            first_few(prices)
        ),
    }
}

/// What buying `ware` would do to the price of each enemy on the floor.
fn effect(view: MapView, enemies: &[Alike], ware: &Treasure) -> String {
    let crawl = view.adventure.crawl();
    let richer = crawl.if_bought(ware);
    let mut changes = Vec::new();
    for group in enemies {
        if let Some(enemy) = crawl.enemy(group.nearest)
            && let Some(after) = view.best_price_in(&richer, group.nearest)
            && let Some(change) =
                bestiary::change(&enemy.name, group.forecast.unhurried().best(), after)
            && !changes.contains(&change)
        {
            changes.push(change);
        }
    }
    match ware {
        _ if !changes.is_empty() => format!("Fights: {}.", first_few(&changes)),
        Treasure::Key { .. } => "Each key opens one door of its colour.".into(),
        Treasure::Health(_) | Treasure::Heart(_) | Treasure::Gold(_) | Treasure::Prize(_) => {
            String::new()
        }
        _ => "With it, no fight here would cost less.".into(),
    }
}

/// `a, b, c, d and 3 more`
fn first_few(items: &[impl ToString]) -> String {
    let mut named: Vec<String> = items
        .iter()
        .take(MOST_LISTED)
        .map(ToString::to_string)
        .collect();
    if items.len() > MOST_LISTED {
        named.push(format!("{} more", items.len() - MOST_LISTED));
    }
    listed(named)
}
