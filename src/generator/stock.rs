//! Filling a floor with guards, chests and a vault, and writing it as a level file.

use super::layout::Layout;
use crate::content::endless::EndlessData;
use crate::content::{Data, LARGEST_NUMBER};
use crate::rules::Text;
use crate::rules::crawl::{Enemy, Hero, Spell, Weapon};
use crate::rules::dice::Dice;
use crate::rules::points::{Points, Pool};

/// Numbers stop growing here, well inside what a level file may hold.
const DEEPEST: u32 = 500;
const KINDS_A_FLOOR: usize = 4;
/// `v` is the vault's chest.
const ENEMY_GLYPHS: &str = "abcdefghijklmnopqrstuwxyz";

pub struct Stock<'a> {
    data: &'a Data,
    numbers: &'a EndlessData,
    seed: u64,
    depth: u32,
    /// The hero that a floor this deep is made for, and the one who comes, raised to him.
    usual: Hero,
    hero: Hero,
}

impl<'a> Stock<'a> {
    pub fn new(data: &'a Data, seed: u64, depth: u32, arriving: Option<&Hero>) -> Self {
        let (numbers, mut usual) = (data.endless(), data.hero().clone());
        let grown = |amount: Points, growth: u32| percent(amount, growth_at(depth, growth));
        usual.fighter.health = Pool::new(grown(usual.fighter.health.full(), numbers.health_growth));
        usual
            .fighter
            .weapon
            .iter_mut()
            .for_each(|weapon| weapon.damage = grown(weapon.damage, numbers.growth));
        usual
            .fighter
            .spell
            .iter_mut()
            .for_each(|spell| spell.damage = grown(spell.damage, numbers.growth));
        let hero = arriving.map_or_else(|| usual.clone(), |arriving| arriving.raised_to(&usual));
        Self {
            data,
            numbers,
            seed,
            depth,
            usual,
            hero,
        }
    }

    /// `toughness` scales the enemies, in percent.
    pub fn furnish(&self, mut layout: Layout, toughness: u32, dice: &mut Dice) -> String {
        let kinds = self.pick_kinds(dice);
        let some_enemy = |dice: &mut Dice| kinds[dice.index(kinds.len())].0;
        let start = dice.index(layout.rooms.len());
        let distances = layout.distances_from(start);
        let goal = (0..layout.rooms.len())
            .max_by_key(|&room| distances[room])
            .unwrap_or(start);
        layout.place(start, 'S', dice);
        layout.place(goal, 'G', dice);

        let mut others: Vec<usize> = (0..layout.rooms.len())
            .filter(|room| ![start, goal].contains(room))
            .collect();
        dice.shuffle(&mut others);
        let vault = others
            .iter()
            .position(|&room| layout.corridors_of(room).count() == 1)
            .map(|place| others.remove(place));
        let guard_chance = (self.numbers.guard_chance
            + self.numbers.guard_chance_growth * self.depth.min(DEEPEST))
        .min(95);
        for corridor in &layout.corridors {
            let (row, column) = corridor.spots[dice.index(corridor.spots.len())];
            if vault.is_some_and(|vault| corridor.rooms.contains(&vault)) {
                layout.tiles[row][column] = 'D';
            } else if corridor.rooms.contains(&goal) || dice.percent(guard_chance) {
                layout.tiles[row][column] = some_enemy(dice);
            }
        }
        if let Some(vault) = vault {
            [(vault, 'v'), (vault, 'T'), (others[0], 'K')]
                .into_iter()
                .for_each(|(room, glyph)| layout.place(room, glyph, dice));
        }
        for &room in others.iter().chain([&start]) {
            if dice.percent(self.numbers.chest_chance) {
                layout.place(room, 'T', dice);
            }
        }
        let encounter = dice
            .percent(self.numbers.encounter_chance)
            .then(|| ['A', 'A', 'B', 'R', 'C'][dice.index(5)]);
        encounter
            .into_iter()
            .for_each(|glyph| layout.place(others[others.len() - 1], glyph, dice));

        let mut parts: Vec<String> = vec![self.heading(&layout, dice), self.hero_section()];
        let on_the_map = |glyph: char| layout.tiles.iter().flatten().any(|&tile| tile == glyph);
        parts.extend(
            kinds
                .iter()
                .filter(|kind| on_the_map(kind.0))
                .map(|&(glyph, key, enemy)| self.enemy_section(glyph, key, enemy, toughness)),
        );
        parts.extend(vault.map(|_| {
            format!(
                "[treasures.v]\n{}",
                self.gear(dice.percent(50), self.numbers.vault_find, dice)
            )
        }));
        parts.extend(
            self.loot(dice)
                .into_iter()
                .map(|entry| format!("[[loot]]\n{entry}")),
        );
        parts.join("\n\n") + "\n"
    }

    /// Each with a glyph from its own name, where that is free.
    fn pick_kinds(&self, dice: &mut Dice) -> Vec<(char, &str, &Enemy)> {
        let mut met: Vec<&Text> = self
            .numbers
            .roster
            .iter()
            .filter(|&&(_, first)| first <= self.depth)
            .map(|(key, _)| key)
            .collect();
        dice.shuffle(&mut met);
        let mut kinds: Vec<(char, &str, &Enemy)> = Vec::new();
        for (key, enemy_kind) in met
            .into_iter()
            .filter_map(|key| Some((key, self.data.bestiary().get(key)?)))
            .take(KINDS_A_FLOOR)
        {
            let is_free = |&glyph: &char| {
                ENEMY_GLYPHS.contains(glyph) && kinds.iter().all(|kind| kind.0 != glyph)
            };
            kinds.extend(
                key.chars()
                    .chain(ENEMY_GLYPHS.chars())
                    .find(is_free)
                    .map(|glyph| (glyph, &**key, &enemy_kind.enemy)),
            );
        }
        kinds
    }

    fn heading(&self, layout: &Layout, dice: &mut Dice) -> String {
        let map: Vec<String> = layout
            .tiles
            .iter()
            .map(|row| row.iter().collect())
            .collect();
        let title = quoted(&format!(
            "Floor {}: {}",
            self.depth,
            self.numbers.places[dice.index(self.numbers.places.len())]
        ));
        let par = percent(self.hero.fighter.health.full(), 50);
        format!(
            "{}\n---\ntitle = {title}\nseed = \"{}\"\nfog = true\npar = {par}",
            map.join("\n"),
            self.seed
        )
    }

    fn hero_section(&self) -> String {
        let own = &self.hero.fighter;
        let mut lines = vec![
            "[hero]".to_owned(),
            format!("health = {}", own.health.full()),
        ];
        lines.extend((!own.armour.is_zero()).then(|| format!("armour = {}", own.armour)));
        lines.extend(
            own.weapon
                .iter()
                .map(|weapon| format!("weapon = {{ {} }}", weapon_keys(weapon).join(", "))),
        );
        lines.extend(
            own.spell
                .iter()
                .map(|spell| format!("spell = {{ {} }}", spell_keys(spell).join(", "))),
        );
        lines.join("\n")
    }

    fn enemy_section(&self, glyph: char, key: &str, enemy: &Enemy, toughness: u32) -> String {
        let grown = |amount: Points, growth: u32| {
            percent(amount, growth_at(self.depth, growth) * toughness / 100)
        };
        let (own, harm) = (&enemy.fighter, |amount| {
            grown(amount, self.numbers.health_growth)
        });
        let mut lines = vec![
            format!("[enemies.{glyph}]\nlike = {}", quoted(key)),
            format!(
                "health = {}",
                grown(own.health.full(), self.numbers.enemy_growth).max(1.into())
            ),
            format!("damage = {}", harm(enemy.melee())),
        ];
        let guards = [("armour", own.armour), ("ward", own.ward)]
            .into_iter()
            .filter(|(_, amount)| !amount.is_zero());
        lines.extend(
            guards.map(|(key, amount)| format!("{key} = {}", grown(amount, self.numbers.growth))),
        );
        lines.extend(own.weapon.iter().map(|_| "weapon = \"none\"".to_owned()));
        let spell = own.spell.iter().map(|spell| Spell {
            damage: harm(spell.damage),
            ..spell.clone()
        });
        lines.extend(spell.map(|spell| format!("spell = {{ {} }}", spell_keys(&spell).join(", "))));
        lines.join("\n")
    }

    fn loot(&self, dice: &mut Dice) -> Vec<String> {
        let potion = |&share: &u32| {
            format!(
                "kind = \"health\"\namount = {}",
                percent(self.hero.fighter.health.full(), share)
            )
        };
        let armour = format!(
            "kind = \"armour\"\namount = {}",
            percent(self.usual.melee(), self.numbers.armour)
        );
        let gear = [true, false].map(|is_weapon| self.gear(is_weapon, self.numbers.find, dice));
        self.numbers
            .potions
            .iter()
            .map(potion)
            .chain(gear)
            .chain([armour])
            .collect()
    }

    /// A weapon or spell that is `better` percent above the usual.
    fn gear(&self, is_weapon: bool, better: u32, dice: &mut Dice) -> String {
        let mut named = |names: &[Text]| names[dice.index(names.len())].clone();
        match &self.usual.fighter.spell {
            Some(usual) if !is_weapon => {
                let (damage, cast_range) =
                    (percent(usual.damage, 100 + better), usual.cast_range + 1);
                let spell = Spell {
                    name: named(&self.numbers.spells),
                    damage,
                    cast_range,
                    ..usual.clone()
                };
                format!("kind = \"spell\"\n{}", spell_keys(&spell).join("\n"))
            }
            _ => {
                let weapon = Weapon {
                    name: named(&self.numbers.weapons),
                    damage: percent(self.usual.melee(), 100 + better),
                };
                format!("kind = \"weapon\"\n{}", weapon_keys(&weapon).join("\n"))
            }
        }
    }
}

/// In percent of the first floor.
fn growth_at(depth: u32, growth: u32) -> u32 {
    100 + growth * (depth.clamp(1, DEEPEST) - 1)
}

fn percent(amount: Points, percent: u32) -> Points {
    amount
        .share(percent, 100)
        .floor()
        .min(LARGEST_NUMBER.into())
}

fn quoted(text: &str) -> String {
    toml_edit::Value::from(text).to_string()
}

fn weapon_keys(weapon: &Weapon) -> [String; 2] {
    [
        format!("name = {}", quoted(&weapon.name)),
        format!("damage = {}", weapon.damage),
    ]
}

fn spell_keys(spell: &Spell) -> [String; 4] {
    let Spell {
        name,
        damage,
        mana_cost,
        cast_range,
    } = spell;
    [
        format!("name = {}", quoted(name)),
        format!("damage = {damage}"),
        format!("mana_cost = {mana_cost}"),
        format!("cast_range = {cast_range}"),
    ]
}
