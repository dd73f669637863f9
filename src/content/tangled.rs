//! Tiny random levels for tests, each with its own handful of the rules and encounters.

use super::drawn::random::{tiny_spell, tiny_treasure};
use crate::rules::dice::Dice;

/// Its numbers are small enough that each one matters, and it has few enough states to try them all.
pub fn tangled(seed: u64) -> String {
    let mut dice = Dice::new(seed);
    let richness = [8, 25, 50][dice.index(3)];
    let mut author = Author { dice, richness };
    let glyphs = author.glyphs();
    let lines = [
        author.floors(&glyphs),
        "---".into(),
        author.hero(),
        author.enemies(),
        author.treasures(),
        author.tiles(),
        author.shop(),
        author.encounters(),
    ];
    lines.join("\n")
}

const COLOURS: [&str; 4] = ["yellow", "red", "blue", "green"];
const DIRECTIONS: [&str; 4] = ["up", "down", "left", "right"];

struct Author {
    dice: Dice,
    /// The chance, in percent, that the level uses any one rule.
    richness: u32,
}

impl Author {
    fn uses_a_rule(&mut self) -> bool {
        self.dice.percent(self.richness)
    }

    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.dice.index(choices.len())]
    }

    /// Each of `keys` that is used, with a comma before it.
    fn some_of(&mut self, keys: impl IntoIterator<Item = String>) -> String {
        let used = keys.into_iter().filter(|_| self.uses_a_rule());
        used.map(|key| format!(", {key}")).collect()
    }

    /// What the map is filled from.
    fn glyphs(&mut self) -> Vec<char> {
        let mut glyphs = String::from(self.one_of(&["......#EEppqabT", "...#EEppqqabT"]));
        for more in ["~~", "^^", "//||", "lo", "gg", "nw", "KD", "rd", "$$", "S"] {
            if self.uses_a_rule() {
                glyphs += more;
            }
        }
        // Contests are slow to play, and a duel the slowest.
        for (chance, encounter) in [(10, 'A'), (6, 'B'), (2, 'C'), (1, 'R')] {
            if self.dice.percent(chance) {
                glyphs.push(encounter);
            }
        }
        glyphs.chars().collect()
    }

    fn floors(&mut self, glyphs: &[char]) -> String {
        let count = 1 + usize::from(self.uses_a_rule()) + usize::from(self.dice.percent(5));
        let mut stairs_up = 0;
        let mut floors = Vec::new();
        for floor in 1..=count {
            let stairs_down = if floor < count {
                self.one_of(&[1, 1, 2])
            } else {
                0
            };
            let mut tiles = vec!['<'; stairs_up];
            tiles.extend(vec!['>'; stairs_down]);
            tiles.extend((floor == 1).then_some('S'));
            tiles.extend((floor == count).then_some('G'));
            floors.push(self.floor(tiles, glyphs, count));
            stairs_up = stairs_down;
        }
        floors.join("\n")
    }

    /// One of `count`, with the `landmarks` on it. The first and the last of them are far apart.
    fn floor(&mut self, landmarks: Vec<char>, glyphs: &[char], count: usize) -> String {
        let (width, height) = match count {
            1 => self.one_of(&[(7, 1), (4, 2), (5, 2), (6, 2), (3, 3), (4, 3)]),
            2 => self.one_of(&[(5, 1), (3, 2), (4, 2)]),
            _ => self.one_of(&[(5, 1), (3, 2)]),
        };
        let mut tiles = landmarks;
        let last = tiles.pop().expect("a floor has a way in and a way out");
        while tiles.len() < width * height - 1 {
            tiles.push(self.one_of(glyphs));
        }
        self.dice.shuffle(&mut tiles);
        tiles.push(last);
        let has_a_guard = tiles.contains(&'p');
        // A wall at the end keeps a row of marks from reading as a note.
        let rows = tiles.chunks(width).map(|row| String::from_iter(row) + "#");
        let map = format!("==\n{}", Vec::from_iter(rows).join("\n"));
        if has_a_guard {
            map
        } else {
            map.replace('g', "p")
        }
    }

    fn hero(&mut self) -> String {
        let spell = match self.dice.percent(70) {
            true => format!("{{ {} }}", tiny_spell(&mut self.dice)),
            false => "'none'".into(),
        };
        let keys = [
            "overheal = true".into(),
            format!("keys = {{ {} = 1 }}", self.one_of(&COLOURS)),
        ];
        let more = self.some_of(keys);
        format!(
            "hero = {{ health = {}, mana = {}, mana_regeneration_rate = {}, gold = {}, \
             weapon = {{ damage = {} }}, spell = {spell}{more} }}",
            self.dice.between(3, 10),
            self.dice.roll(5),
            self.one_of(&[0, 1, 1, 2]),
            self.dice.between(0, 4),
            self.dice.between(0, 4),
        )
    }

    /// `x` is only ever a later stage.
    fn enemies(&mut self) -> String {
        let enemies = ['E', 'p', 'q', 'x'].map(|glyph| {
            let keys = self.numbers() + &self.traits() + &self.spoils(glyph);
            format!("enemies.{glyph} = {{ {keys} }}")
        });
        enemies.join("\n")
    }

    fn numbers(&mut self) -> String {
        let dice = &mut self.dice;
        let basics = format!(
            "health = {}, mana = {}, damage = {}, gold = {}",
            dice.between(2, 10),
            dice.roll(4),
            dice.between(0, 5),
            dice.between(0, 3),
        );
        let keys = [
            format!("spell = {{ {} }}", tiny_spell(dice)),
            format!("armour = {}", dice.roll(2)),
            format!("ward = {}", dice.roll(3)),
        ];
        let used = keys.into_iter().filter(|_| dice.percent(20));
        used.fold(basics, |all, key| all + ", " + &key)
    }

    fn traits(&mut self) -> String {
        let dice = &mut self.dice;
        let traits = [
            "quick = true".into(),
            "pierces = true".into(),
            "swims = true".into(),
            format!("strikes = {}", dice.between(2, 3)),
            format!("mends = {}", dice.roll(2)),
            format!(
                "gaze = {{ damage = {}, range = {} }}",
                dice.roll(3),
                dice.roll(3)
            ),
            format!(
                "aura = {{ damage = {}, armour = {}, ward = {}, range = {} }}",
                dice.between(0, 2),
                dice.between(0, 2),
                dice.between(0, 2),
                dice.roll(4)
            ),
        ];
        match dice.percent(60) {
            true => self.some_of(traits),
            false => String::new(),
        }
    }

    fn spoils(&mut self, glyph: char) -> String {
        let is_a_first_stage = matches!(glyph, 'E' | 'p');
        let boss = match is_a_first_stage && self.dice.percent(25) {
            true => ", boss = true",
            false => "",
        };
        if glyph != 'x' && self.uses_a_rule() && self.dice.percent(50) {
            let next = if is_a_first_stage { "qx" } else { "xx" };
            let next = self.dice.pick(next.chars()).unwrap();
            return format!("{boss}, becomes = '{next}'");
        }
        let drops = self.one_of(&["none", "none", "none", "none", "K", "T", "a", "b"]);
        format!("{boss}, drops = '{drops}'")
    }

    fn treasures(&mut self) -> String {
        let [a, b, first, second] = [(); 4].map(|()| self.treasure());
        format!("treasures.a = {a}\ntreasures.b = {b}\nloot = [{first}, {second}]")
    }

    fn treasure(&mut self) -> String {
        if !self.uses_a_rule() {
            return tiny_treasure(&mut self.dice);
        }
        let amount = self.dice.roll(3);
        match self.one_of(&["key", "gold", "plating", "charm", "heart", "tome", "item"]) {
            "key" => format!(
                "{{ kind = 'key', colour = '{}', amount = {amount} }}",
                self.one_of(&COLOURS)
            ),
            "item" => "{ kind = 'item', name = 'salve' }".into(),
            kind => format!("{{ kind = '{kind}', amount = {amount} }}"),
        }
    }

    fn tiles(&mut self) -> String {
        let [of_a_lever, of_a_door] = [(); 2].map(|()| self.one_of(&COLOURS));
        let [first, second] = [(); 2].map(|()| self.one_of(&DIRECTIONS));
        let [is_open, other_is_open] = [(); 2].map(|()| self.dice.percent(35));
        let damage = self.dice.roll(4);
        format!(
            "tiles.'^' = {{ kind = 'spikes', damage = {damage} }}
            tiles.'|' = {{ kind = 'gate', open = {is_open} }}
            tiles.l = {{ kind = 'lever', colour = '{of_a_lever}' }}
            tiles.o = {{ kind = 'gate', colour = '{of_a_lever}', open = {other_is_open} }}
            tiles.g = {{ kind = 'gate', guards = 'p' }}
            tiles.n = {{ kind = 'slope', towards = '{first}' }}
            tiles.w = {{ kind = 'slope', towards = '{second}' }}
            tiles.d = {{ kind = 'door', colour = '{of_a_door}' }}
            treasures.r = {{ kind = 'key', colour = '{of_a_door}' }}"
        )
    }

    /// Its prices need not rise.
    fn shop(&mut self) -> String {
        let [first, second] = [(); 2].map(|()| self.treasure());
        let [price, next_price] = [(); 2].map(|()| self.dice.between(0, 3));
        format!("shops.'$' = {{ prices = [{price}, {next_price}], wares = [{first}, {second}] }}")
    }

    fn encounters(&mut self) -> String {
        let [health, damage, rival, stake] = [6, 4, 3, 4].map(|most| self.dice.roll(most));
        format!(
            "fighters.imp = {{ like = 'red_goblin', health = {health}, damage = {damage} }}
            bands.B = {{ members = ['imp'], level = 1, drops = 'a' }}
            rivals.R.health = {rival}
            tables.C.stake = {stake}"
        )
    }
}
