//! Small random levels with the simple rules, or with those that bear on a way.

use crate::rules::dice::Dice;

/// A level of a few tiles with every kind of thing on it, and numbers small enough that each one
/// matters.
pub fn tiny(seed: u64) -> String {
    let dice = &mut Dice::new(seed);
    let map = tiny_map(dice);
    let hero = tiny_hero(dice);
    let [big_e, p] = [(); 2].map(|()| tiny_enemy(dice));
    let [a, b] = [(); 2].map(|()| tiny_treasure(dice));
    let loot = [(); 3].map(|()| tiny_treasure(dice)).join(", ");
    let lines = [
        map,
        "---".into(),
        format!("hero = {hero}"),
        format!("enemies = {{ E = {big_e}, p = {p} }}"),
        format!("treasures = {{ a = {a}, b = {b} }}"),
        format!("loot = [{loot}]"),
    ];
    lines.join("\n")
}

/// Two small floors with every rule that bears on a way or a price.
pub fn perilous(seed: u64) -> String {
    let dice = &mut Dice::new(seed);
    let mut lines = Vec::new();
    for landmarks in ["S>Ep", "<Gqx"] {
        let mut tiles: Vec<char> = (0..16)
            .filter_map(|_| dice.pick("...........#~~^^/|nwEpK".chars()))
            .collect();
        tiles.extend(landmarks.chars());
        dice.shuffle(&mut tiles);
        lines.push("==".to_owned());
        // A wall at the end keeps a row of marks from reading as a note.
        for row in tiles.chunks(5) {
            lines.push(String::from_iter(row) + "#");
        }
    }
    let mut roll = |most| dice.roll(most);
    lines.push(format!(
        "---
        tiles.'^' = {{ kind = 'spikes', damage = {} }}
        tiles.n = {{ kind = 'slope', towards = 'up' }}
        tiles.w = {{ kind = 'slope', towards = 'left' }}
        enemies.E = {{ health = 9, damage = 3, gaze = {{ damage = {}, range = {} }} }}
        enemies.p = {{ health = 12, damage = 2, quick = true, swims = {} }}
        enemies.q = {{ health = 8, damage = 1, strikes = 2, aura = {{ damage = 2, ward = 1, range = 4 }} }}
        enemies.x = {{ health = 7, damage = 2, mends = 1, pierces = true, becomes = 'E' }}
        [hero]
        health = {}
        mana = 24
        mana_regeneration_rate = 1
        weapon = {{ damage = 3 }}
        spell = {{ damage = {}, mana_cost = 6, cast_range = 3 }}",
        roll(6),
        roll(4),
        roll(3),
        roll(2) == 1,
        5 + roll(25),
        2 + roll(4),
    ));
    lines.join("\n")
}

fn tiny_map(dice: &mut Dice) -> String {
    let width = 3 + dice.index(4);
    let height = 1 + dice.index(3);
    let glyphs = ["..##EEppTabKDS", ".#EEEpppabT", "...#EpTTaabb"][dice.index(3)];
    let mut tiles: Vec<char> = (0..width * height)
        .filter_map(|_| dice.pick(glyphs.chars()))
        .collect();
    let last = tiles.len() - 1;
    let spawn = dice.index(last);
    tiles[spawn] = 'S';
    tiles[last] = 'G';
    if spawn + 1 < last && dice.percent(15) {
        tiles.swap(last, last - 1);
    }
    let rows: Vec<String> = tiles.chunks(width).map(String::from_iter).collect();
    rows.join("\n")
}

fn tiny_hero(dice: &mut Dice) -> String {
    let spell = if dice.percent(80) {
        format!("{{ {} }}", tiny_spell(dice))
    } else {
        "'none'".into()
    };
    let health = dice.between(3, 10);
    let mana = dice.roll(5);
    let rate = [0, 1, 1, 2][dice.index(4)];
    let damage = dice.between(0, 4);
    format!(
        "{{ health = {health}, mana = {mana}, mana_regeneration_rate = {rate}, \
         weapon = {{ damage = {damage} }}, spell = {spell} }}"
    )
}

fn tiny_enemy(dice: &mut Dice) -> String {
    let drops = ['K', 'T', 'a'];
    let chances_of_keys = [
        (25, format!(", spell = {{ {} }}", tiny_spell(dice))),
        (20, format!(", armour = {}", dice.roll(2))),
        (20, format!(", ward = {}", dice.roll(3))),
        (15, ", boss = true".into()),
        (25, format!(", drops = '{}'", drops[dice.index(3)])),
    ];
    let mut extras = String::new();
    for (chance, key) in chances_of_keys {
        if dice.percent(chance) {
            extras += &key;
        }
    }
    let health = dice.between(3, 14);
    let mana = dice.roll(4);
    let damage = dice.between(0, 6);
    format!("{{ health = {health}, mana = {mana}, damage = {damage}{extras} }}")
}

pub fn tiny_treasure(dice: &mut Dice) -> String {
    match dice.index(7) {
        0 => format!("{{ kind = 'spell', {} }}", tiny_spell(dice)),
        1 => format!("{{ kind = 'weapon', damage = {} }}", dice.roll(5)),
        other => {
            let kind = ["health", "health", "mana", "armour", "whetstone"][other - 2];
            format!("{{ kind = '{kind}', amount = {} }}", dice.roll(4))
        }
    }
}

pub fn tiny_spell(dice: &mut Dice) -> String {
    let damage = dice.roll(6);
    let cost = dice.between(0, 3);
    let range = dice.roll(3);
    format!("damage = {damage}, mana_cost = {cost}, cast_range = {range}")
}
