//! Buying.

use super::*;

/// A hero with 100 gold, between two shops with these `wares`.
fn shops(prices: &str, wares: &str) -> String {
    let shop = format!("shops.'$' = {{ prices = [{prices}], wares = [{wares}] }}");
    with("$S$^G", &["hero.gold = 100", &shop])
}

const GEAR: &str = "{ kind = 'plating', amount = 1 }, { kind = 'charm', amount = 2 }";

fn gold(level: &str, words: &str) -> Points {
    after(level, words).purse().gold
}

#[test]
fn the_nth_purchase_costs_the_nth_price_whichever_the_ware() {
    let level = shops("10, 20, 40", GEAR);
    let crawl = after(&level, "right buy-2 buy-1 buy-2");
    let own = &crawl.hero().fighter;
    assert_eq!([own.armour, own.ward], [1.into(), 4.into()]);
    assert_eq!((crawl.purse().gold, crawl.steps()), (30.into(), 1));
    let fourth = refusal(&level, "right buy-2 buy-1 buy-2 buy-1");
    assert_eq!(fourth, Refusal::SoldOut);
}

#[test]
fn each_tile_counts_its_own_purchases() {
    let level = shops("10, 20", GEAR);
    assert_eq!(gold(&level, "right buy-1 left left buy-1"), 80.into());
}

#[test]
fn a_purchase_needs_a_shop_the_ware_and_the_gold() {
    assert_eq!(refusal(&shops("1", GEAR), "buy-1"), Refusal::NoShopHere);
    assert_eq!(
        refusal(&shops("1", GEAR), "right buy-3"),
        Refusal::NoSuchWare
    );
    assert_eq!(gold(&shops("100", GEAR), "right buy-1"), 0.into());
    assert_eq!(
        refusal(&shops("100.01", GEAR), "right buy-1"),
        Refusal::NotEnoughGold {
            has: 100.into(),
            needs: 100.01.into()
        }
    );
}

#[test]
fn a_ware_that_would_change_none_of_his_numbers_is_refused() {
    for ware in [
        "{ kind = 'health', amount = 5 }",
        "{ kind = 'mana', amount = 5 }",
        "{ kind = 'weapon', damage = 20 }",
        "{ kind = 'armour', amount = 0 }",
        "{ kind = 'key', amount = 0 }",
        "{ kind = 'spell', name = 'Twin', damage = 30, mana_cost = 50, cast_range = 2 }",
    ] {
        let refused = refusal(&shops("1", ware), "right buy-1");
        assert_eq!(refused, Refusal::UselessWare, "{ware}");
    }
    let potions = shops("1", "{ kind = 'health', amount = 50 }");
    assert_eq!(health(&potions, "right right left buy-1"), 100.into());
}

#[test]
fn a_spell_that_is_bought_replaces_even_a_better_one() {
    let level = shops("1", "{ kind = 'spell', name = 'Fizzle', damage = 1 }");
    let crawl = after(&level, "right buy-1");
    assert_eq!(
        crawl.hero().fighter.spell.as_ref().unwrap().name(),
        "Fizzle"
    );
    assert!(crawl.lying().is_empty());
}
