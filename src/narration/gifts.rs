//! Words for the Descent: what a gift would change, and what a hero has become.

use crate::content::capitalise;
use crate::rules::adventure::{Gift, Outfit, Stat};
use crate::rules::crawl::Spell;

pub const ENDING: [&str; 2] = [
    "The last stair ends at a pool no wider than a shield, and quite still. This is where the Coil began, \
     when it was one small snake with nothing above it but the idea of a hill.",
    "You wash your hands in it. Twelve floors up, every gateway swings open at once, and a draught comes \
     down to meet you. It smells of rain.",
];

fn name(stat: Stat) -> &'static str {
    match stat {
        Stat::Weapon => "weapon",
        Stat::Spell => "spell",
        Stat::Range => "range",
        Stat::Mana => "mana",
        Stat::Cost => "cost",
        Stat::Armour => "armour",
        Stat::Ward => "ward",
        Stat::Hearts => "full health",
        Stat::Health => "health",
        Stat::Gold => "gold",
        Stat::Keys => "keys each floor",
        Stat::Mending => "health each gateway",
        Stat::Income => "gold each gateway",
    }
}

/// Each of an outfit's numbers. Health is told with full health.
fn numbers(outfit: &Outfit) -> [(Stat, String); 12] {
    let own = &outfit.hero.fighter;
    let of_the_spell =
        |number: fn(&Spell) -> String| own.spell.as_ref().map_or("none".into(), number);
    [
        (Stat::Weapon, own.weapon_damage().to_string()),
        (Stat::Spell, of_the_spell(|spell| spell.damage.to_string())),
        (
            Stat::Range,
            of_the_spell(|spell| spell.cast_range.to_string()),
        ),
        (
            Stat::Cost,
            of_the_spell(|spell| spell.mana_cost.to_string()),
        ),
        (Stat::Mana, own.mana.full().to_string()),
        (Stat::Armour, own.armour.to_string()),
        (Stat::Ward, own.ward.to_string()),
        (Stat::Health, own.health.to_string()),
        (Stat::Gold, outfit.gold.to_string()),
        (Stat::Keys, outfit.keys.to_string()),
        (Stat::Mending, outfit.mending.to_string()),
        (Stat::Income, outfit.income.to_string()),
    ]
}

/// `weapon 20→30, health 100/100→85/85`, with `arrow` between the numbers.
pub fn changes(before: &Outfit, after: &Outfit, arrow: &str) -> String {
    let pairs = numbers(before).into_iter().zip(numbers(after));
    let changed: Vec<String> = pairs
        .filter(|(old, new)| old != new)
        .map(|((stat, old), (_, new))| format!("{} {old}{arrow}{new}", name(stat)))
        .collect();
    if changed.is_empty() {
        return "it would change nothing".into();
    }
    changed.join(", ")
}

/// `weapon +10, full health -15`
pub fn effects(gift: &Gift) -> String {
    let effect = |&(stat, by): &(Stat, i32)| format!("{} {by:+}", name(stat));
    Vec::from_iter(gift.changes.iter().map(effect)).join(", ")
}

/// `Weapon 25, armour 0, ward 0.` and `Spell 30, range 2, cost 50, mana 100.`
pub fn gear(outfit: &Outfit) -> [String; 2] {
    let steel = [Stat::Weapon, Stat::Armour, Stat::Ward];
    let fire = [Stat::Spell, Stat::Range, Stat::Cost, Stat::Mana];
    [&steel[..], &fire].map(|stats| {
        let wanted = numbers(outfit)
            .into_iter()
            .filter(|(stat, _)| stats.contains(stat));
        let parts = wanted.map(|(stat, number)| format!("{} {number}", name(stat)));
        capitalise(&Vec::from_iter(parts).join(", ")) + "."
    })
}
