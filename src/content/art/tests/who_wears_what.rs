//! What the keys of a level and its data make each thing look like.

use super::{NEWT, pack_with};
use crate::content::art::{Figure, Gallery, Rgb, Size};
use crate::content::drawn::adventure;
use crate::content::{Data, LoadedPack};
use crate::rules::RuleSet;
use crate::rules::adventure::{EncounterKind, Level};
use crate::rules::crawl::{Command, Direction, Pos};

const RED: Rgb = Rgb(255, 0, 0);

struct Loaded {
    pack: LoadedPack,
    data: Data,
}

impl Loaded {
    fn new(level: &str, data: &str) -> Self {
        let pack = pack_with(level, data);
        Self {
            data: pack.read_data().unwrap(),
            pack: pack.load_whole().unwrap().0,
        }
    }

    fn gallery(&self) -> Gallery<'_> {
        Gallery::new(&self.data, &self.pack.levels)
    }

    fn level(&self) -> &Level {
        &self.pack.levels[0].level
    }

    fn glyph(&self, glyph: char) -> Figure<'_> {
        let tile = self.level().map.legend().tile(glyph as u8);
        self.gallery().tile(self.level(), tile).unwrap()
    }

    fn sprite(&self, name: &str) -> Figure<'_> {
        self.data.art().sprite(name).figure()
    }
}

#[test]
fn letters_become_pixels_and_only_the_three_shades_take_a_colour() {
    let loaded = Loaded::new("SG", NEWT);
    let picture = loaded.sprite("Newt").tinted(RED).picture(Size::Large);
    let colours: Vec<Rgb> = picture.pixels().map(|(_, _, colour)| colour).collect();
    let [own, white] = [0x102030, 0xf8f8f0].map(Rgb::hex);
    assert_eq!(colours, [own, RED.light(), RED, RED.dark(), white]);
    assert_eq!(picture.pixel(0, 0), Some(own));
}

#[test]
fn a_custom_thing_looks_like_its_like_or_kind_unless_it_says_otherwise() {
    let loaded = Loaded::new(
        r##"SabcdefghiG
---
enemies.a = { like = "adder", becomes = "z" }
enemies.z = { sprite = "ghost" }
enemies.b = { like = "boa", colour = "#f00" }
enemies.c = { like = "eft" }
treasures.d = { kind = "heart", amount = 1 }
treasures.e = { kind = "heart", amount = 1, sprite = "mushroom" }
treasures.f = { kind = "key", colour = "blue" }
allies.g = { like = "priest" }
rivals.h = { class = "archer" }
shops.i = { sprite = "toad", prices = [1], wares = [{ kind = "mana", amount = 5, colour = "#f00" }] }
"##,
        &format!("{NEWT}[enemies.eft]\nsprite = \"newt\""),
    );
    let expected = [
        ('a', "adder"),
        ('z', "ghost"),
        ('c', "newt"),
        ('d', "heart"),
        ('e', "mushroom"),
        ('f', "blue_key"),
        ('g', "priest"),
        ('h', "archer"),
        ('i', "toad"),
        ('T', "chest"),
    ];
    for (glyph, name) in expected {
        assert_eq!(loaded.glyph(glyph), loaded.sprite(name), "{glyph}");
    }
    assert_eq!(loaded.glyph('b'), loaded.sprite("boa").tinted(RED));
    let ware = &loaded.level().map.shop(0).wares[0];
    let figure = loaded.gallery().treasure(loaded.level(), ware);
    assert_eq!(figure, loaded.sprite("mana").tinted(RED));
}

#[test]
fn a_renamed_ally_and_a_levels_own_fighter_keep_their_looks_in_battle() {
    let loaded = Loaded::new(
        r##"SaBG
---
fighters.thug = { like = "fat_goblin" }
allies.a = { like = "rogue", name = "Wren", colour = "#f00" }
bands.B = { members = ["thug"] }
"##,
        "",
    );
    let figure_of = |place: usize| match &loaded.level().encounters[place].kind {
        EncounterKind::Ally(side) => loaded.gallery().fighter(&side[0].profile),
        EncounterKind::Band(band) => loaded.gallery().fighter(&band.members[0].profile),
        other => panic!("{other:?}"),
    };
    assert_eq!(figure_of(0), loaded.sprite("rogue").tinted(RED));
    assert_eq!(figure_of(1), loaded.sprite("fat_goblin"));
}

#[test]
fn a_pack_can_redraw_a_built_in_sprite_and_change_part_of_a_theme() {
    let theme = "[themes.bog]\nlike = \"grove\"\nvoid = \"#f00\"";
    let data = NEWT.replace("newt", "hero") + theme;
    let loaded = Loaded::new("SG\n---\ntheme = \"bog\"", &data);
    let hero = loaded.gallery().hero(loaded.level());
    assert_eq!(hero.picture(Size::Small).pixels().count(), 1);
    let bog = loaded.gallery().theme(loaded.level());
    assert_eq!(bog.void, RED);
    assert_eq!(bog.floor, loaded.data.art().theme(Some("grove")).floor);
}

#[test]
fn the_examples_in_the_manual_load() {
    let manual = include_str!("../../../../docs/art.md");
    let blocks = manual.split("```toml\n").skip(1);
    let examples: Vec<&str> = blocks.filter_map(|rest| rest.split("```").next()).collect();
    let loaded = Loaded::new(
        &format!("SgG\n---\n{}", examples[0]),
        &examples[1..].concat(),
    );
    let abbot = loaded.sprite("ghost").tinted(Rgb::hex(0xcc9424));
    assert_eq!(loaded.glyph('g'), abbot);
}

#[test]
fn levers_and_gates_are_drawn_as_they_are_now() {
    let start = adventure("S/\n|G");
    let mut crawl = start.crawl().clone();
    crawl.play(Command::Step(Direction::Right)).unwrap();
    let data = Data::default();
    let gallery = Gallery::new(&data, &[]);
    for (row, column, name) in [(0, 1, "yellow_lever_pulled"), (1, 0, "yellow_gate_open")] {
        let pos = Pos {
            floor: 0,
            row,
            column,
        };
        let drawn = gallery.at(start.level(), &crawl, pos);
        assert_eq!(drawn, Some(data.art().sprite(name).figure()));
    }
}

#[test]
fn an_enemy_that_is_like_nothing_looks_like_its_name() {
    let loaded = Loaded::new(
        r#"SabcdeG
---
enemies.a = { name = "Skeleton soldier" }
enemies.b = { name = "Rat King" }
enemies.c = { name = "Key keeper" }
enemies.d = { name = "Giant bat", like = "boa" }
enemies.e = { name = "Giant bat", sprite = "python" }"#,
        "",
    );
    let expected = ["skeleton", "rat_king", "python", "boa", "python"];
    for (glyph, sprite) in "abcde".chars().zip(expected) {
        assert_eq!(loaded.glyph(glyph), loaded.sprite(sprite), "{glyph}");
    }
}
