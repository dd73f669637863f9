//! The art that the game comes with is whole, and can be told apart.

use std::collections::BTreeMap;

use crate::content::art::built_in::{SPRITES, THEMES};
use crate::content::art::{Art, Figure, Gallery, Pattern, Prop, Rgb, Size};
use crate::content::cards::HERO_NAMES;
use crate::content::drawn::drawn_level;
use crate::content::{Data, Source, builtin};
use crate::rules::crawl::{Colour, Direction, Opener, Stairs as End};

const SIZES: [Size; 2] = [Size::Small, Size::Large];

fn named(name: &str) -> Figure<'static> {
    SPRITES.get(name).unwrap().figure()
}

fn grey(Rgb(red, green, blue): Rgb) -> u32 {
    (30 * u32::from(red) + 59 * u32::from(green) + 11 * u32::from(blue)) / 100
}

/// Black cannot be seen on a dark floor, so it is no part of an outline.
fn outline(figure: Figure, size: Size) -> Vec<(usize, usize)> {
    let picture = figure.picture(size);
    let seen = picture.pixels().filter(|&(_, _, colour)| grey(colour) > 24);
    seen.map(|(x, y, _)| (x, y)).collect()
}

/// That each has a drawing that no other has, whatever their colours.
#[track_caller]
fn assert_each_its_own<'a>(figures: impl IntoIterator<Item = Figure<'a>>) {
    let figures: Vec<Figure> = figures.into_iter().collect();
    for size in SIZES {
        let uncoloured = |figure: Figure| figure.tinted(Rgb(99, 99, 99)).picture(size);
        let mut seen = vec![uncoloured(named("unknown"))];
        for (place, &figure) in figures.iter().enumerate() {
            let picture = uncoloured(figure);
            assert!(!seen.contains(&picture), "number {place}, {size:?}");
            seen.push(picture);
        }
    }
}

#[test]
fn the_files_read_cleanly_as_a_packs_own_and_give_what_the_index_gives() {
    let is_art = |file: &Source| file.name.starts_with("data/art/");
    let copy = |file: Source| Source::new("copy.toml", &file.text);
    let files = builtin::everything().into_iter().filter(is_art).map(copy);
    let files: Vec<Source> = files.collect();
    assert!(!files.is_empty());
    let (data, problems) = Data::read(&files);
    assert!(problems.is_empty(), "{problems}");
    for name in SPRITES.names() {
        assert_eq!(Some(data.art().sprite(name)), SPRITES.get(name));
    }
    for name in THEMES.names() {
        assert_eq!(Some(data.art().theme(Some(name))), THEMES.get(name));
    }
}

#[test]
fn no_sprite_is_another_in_a_new_colour() {
    let names = SPRITES.names().filter(|&name| name != "unknown");
    assert_each_its_own(names.map(named));
}

#[test]
fn no_two_creatures_or_keys_share_an_outline() {
    let files = ["enemies", "monsters", "people", "treasures"];
    let texts = files
        .map(|name| String::from_utf8_lossy(builtin::art_text(&format!("{name}.toml")).unwrap()));
    let is_in_them = |name: &&str| {
        let header = format!("[sprites.{name}]");
        texts.iter().any(|text| text.contains(&header))
    };
    for size in SIZES {
        let mut seen = BTreeMap::new();
        for name in SPRITES.names().filter(is_in_them) {
            let twin = seen.insert(outline(named(name), size), name);
            assert_eq!(twin, None, "{name}, {size:?}");
        }
        assert!(seen.len() > 60);
    }
}

#[test]
fn everyone_in_the_data_has_a_sprite_of_their_own() {
    let data = Data::default();
    let gallery = Gallery::new(&data, &[]);
    let classes = data.duel().all_classes();
    let fighters = data.party().fighters.values();
    let mut all = vec![gallery.hero(&drawn_level("SG"))];
    all.extend(data.bestiary().values().map(|kind| gallery.enemy(kind)));
    all.extend(fighters.map(|entry| gallery.fighter(&entry.profile)));
    all.extend(classes.iter().map(|class| gallery.class(class)));
    all.extend(
        data.cards()
            .cards
            .values()
            .map(|entry| gallery.card(entry.card)),
    );
    all.extend(HERO_NAMES.iter().map(|&(_, kind)| gallery.deck_hero(kind)));
    all.extend(["ally", "band", "rival", "table", "shop"].map(named));
    assert_each_its_own(all);
}

#[test]
fn every_kind_of_treasure_has_a_sprite_of_its_own() {
    let level = drawn_level(
        r#"STG
---
loot = [
    { kind = "health", amount = 1 }, { kind = "mana", amount = 1 }, { kind = "armour", amount = 1 },
    { kind = "whetstone", amount = 1 }, { kind = "gold", amount = 1 }, { kind = "plating", amount = 1 },
    { kind = "charm", amount = 1 }, { kind = "heart", amount = 1 }, { kind = "tome", amount = 1 },
    { kind = "weapon", damage = 1 }, { kind = "spell", damage = 1 }, { kind = "key" },
    { kind = "item", name = "salve" }, { kind = "card", name = "goliath" },
]"#,
    );
    let data = Data::default();
    let gallery = Gallery::new(&data, &[]);
    let loot = level.map.loot().entries();
    assert_each_its_own(loot.map(|(treasure, _)| gallery.treasure(&level, treasure)));
}

#[test]
fn every_prop_has_a_sprite_of_its_own_in_each_colour_and_position() {
    use Prop::*;
    let mut props = vec![
        Spawn,
        Gateway,
        ShutGateway,
        Sign,
        Spikes,
        Chest,
        LyingSpell,
        Grave,
        Fireball,
        Venom,
        Bolt,
        Arrow,
        Spark,
        Slash,
        Burst,
        Puff,
        Glint,
    ];
    props.extend([End::ToNextFloor, End::ToFloorBefore].map(Stairs));
    props.extend(Direction::ALL.map(Slope));
    props.extend(Colour::ALL.map(Key));
    props.extend(Colour::ALL.map(Door));
    for open in [false, true] {
        let openers = Colour::ALL
            .map(Opener::Lever)
            .into_iter()
            .chain([Opener::Guards(0)]);
        props.extend(openers.map(|opener| Gate { opener, open }));
        props.extend(Colour::ALL.map(|colour| Lever {
            colour,
            pulled: open,
        }));
    }
    let art = Art::default();
    assert_each_its_own(props.into_iter().map(|prop| art.prop(prop)));
}

/// The mean grey of each variant.
fn greys(pattern: &Pattern, size: Size) -> impl Iterator<Item = u32> {
    (0..8).map(move |variant| {
        let pixels = pattern.picture(size, variant).pixels();
        let total: u32 = pixels.map(|(_, _, colour)| grey(colour)).sum();
        total / size.side().pow(2) as u32
    })
}

#[test]
fn in_every_theme_a_wall_is_twice_as_bright_as_the_floor_and_the_torch_exists() {
    assert!(THEMES.names().count() >= 6);
    for name in THEMES.names() {
        let theme = THEMES.get(name).unwrap();
        assert!(SPRITES.has(&theme.torch), "{name}");
        for size in SIZES {
            let floor = greys(&theme.floor, size).max().unwrap();
            let walls = greys(&theme.wall_top, size).chain(greys(&theme.wall_face, size));
            assert!(walls.min().unwrap() >= 2 * floor, "{name}, {size:?}");
        }
    }
}

#[test]
fn every_region_of_generated_floors_has_a_theme() {
    for region in &crate::content::floors::Floors::built_in().kinds.regions {
        assert!(THEMES.has(&region.theme), "{}", region.theme);
    }
}
