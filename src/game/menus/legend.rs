//! What every mark on the map's screen means, as a picture and as a glyph.

use super::{Entry, Section, Shown};
use crate::content::art::{Art, Figure, Marking, Picture, Size, Theme};
use crate::game::MapView;
use crate::game::playthrough::Game;
use crate::narration::{Ink, MEDAL, Tone};
use crate::rules::crawl::Tile;

const MEASURE: u16 = 34;
const ANY_LETTER: &str = "a-z";

/// A sprite's name, the glyph that stands for it, and what it means. One with no glyph is told apart only in pictures.
type Meaning = (&'static str, &'static str, Ink, &'static str);

#[rustfmt::skip]
const THINGS: &[Meaning] = &[
    ("gateway", "G", Ink::Gain, "The gateway: reach it to win"),
    ("gateway_shut", "", Ink::Gain, "A gateway is sealed while a boss lives"),
    ("python", "E", Ink::Harm, "An enemy. It stands still until you attack"),
    ("chest", "T", Ink::Thing, "Treasure"),
    ("spawn", "S", Ink::Gain, "A spawn point: a spare life"),
    ("yellow_key", "K", Ink::Thing, "A key"),
    ("yellow_door", "D", Ink::Thing, "A door takes a key of its colour"),
    ("yellow_lever", "/", Ink::Thing, "A lever moves the gates of its colour"),
    ("yellow_gate", "|", Ink::Thing, "A gate, shut"),
    ("yellow_gate_open", "_", Ink::Thing, "A gate, open"),
    ("guarded_gate", "|x", Ink::Foe, "This gate opens when its guards are dead"),
    ("stairs_down", ">", Ink::Friend, "Stairs to the next floor"),
    ("stairs_up", "<", Ink::Friend, "Stairs to the floor before"),
    ("spikes", "^", Ink::Harm, "Spikes cost health at each step"),
    ("slope_right", "→→", Ink::Aside, "A slope cannot be walked against its arrows"),
    ("lying_spell", "*", Ink::Mana, "A spell to swap yours for"),
    ("ally", "A", Ink::Friend, "An ally, to recruit"),
    ("band", "B", Ink::Foe, "A band: a battle"),
    ("rival", "R", Ink::Foe, "A rival: a duel"),
    ("table", "C", Ink::Foe, "A card table"),
    ("grave", "=", Ink::Harm, "Where you fell"),
    ("sign", "", Ink::Mana, "A sign, to read"),
    ("shop", "", Ink::Friend, "A shop"),
    ("health", "", Ink::Thing, "A health potion"),
    ("mana", "", Ink::Thing, "A mana potion"),
    ("weapon", "", Ink::Thing, "A weapon"),
    ("armour", "", Ink::Thing, "Armour"),
    ("spell", "", Ink::Thing, "A spell"),
    ("whetstone", "", Ink::Thing, "A whetstone adds to your weapon"),
    ("tome", "", Ink::Thing, "A tome adds to your spell"),
    ("plating", "", Ink::Thing, "Plating adds to armour"),
    ("charm", "", Ink::Thing, "A charm adds to ward"),
    ("heart", "", Ink::Thing, "A heart adds to full health"),
    ("gold", "", Ink::Thing, "Gold, for shops"),
    ("item", "", Ink::Thing, "An item, for battles"),
    ("card", "", Ink::Thing, "A card, for the deck"),
];

#[rustfmt::skip]
const MARKS: &[(Marking, &str, Ink, &str)] = &[
    (Marking::Stand, "( )", Ink::Mana, "The best tile to fight the nearest enemy from"),
    (Marking::InLine, "+", Ink::Mana, "In range of your spell"),
    (Marking::Gaze, "::", Ink::Harm, "A gaze: each step costs health, and you cannot rest"),
    (Marking::Aura, "'", Ink::Foe, "An aura: enemies are stronger here"),
    (Marking::Linked, "{ }", Ink::Foe, "Tied to what you are looking at"),
    (Marking::Hinted, "> <", Ink::Gain, "What the hint is about"),
    (Marking::Cursor, "[ ]", Ink::Thing, "What you are looking at"),
];

#[rustfmt::skip]
const PRICES: &[(&str, Ink, &str)] = &[
    ("-20", Ink::Thing, "The health that the cheapest way into the fight costs"),
    ("~20", Ink::Thing, "A guess: you cannot get there yet"),
    ("→20", Ink::Thing, "The price if you took what you are looking at"),
    ("30m", Ink::Mana, "The mana that it costs, where mana does not come back"),
    ("die", Ink::Harm, "It would kill you"),
    ("no", Ink::Harm, "The fight would never end"),
    ("0 -", Ink::Gain, "With no room for a number: free; cheap"),
    ("$ !", Ink::Harm, "A third of your health or more; fatal"),
];

/// With no `game`, it has the built-in art and no level's own enemies.
pub fn legend(game: Option<&Game>) -> Vec<Section> {
    let gallery = game.map(|game| game.levels().gallery());
    let level = game
        .and_then(Game::adventure)
        .map(|adventure| adventure.level());
    let art = gallery.map_or(Art::built_in(), |gallery| gallery.art());
    let (hero, theme) = match gallery.zip(level) {
        Some((gallery, level)) => (gallery.hero(level), gallery.theme(level)),
        None => (art.hero(), art.theme(None)),
    };
    let mut things = vec![entry(small(hero), "H", Ink::Friend, "You")];
    things.extend(ground(theme));
    things.extend(THINGS.iter().map(|meaning| meant(art, meaning)));
    things.extend(only_among_glyphs());

    let floor = theme.floor.picture(Size::Small, 0);
    let marks = MARKS
        .iter()
        .map(|&(marking, glyph, ink, words)| entry(marking.on(floor), glyph, ink, words));
    let prices = PRICES
        .iter()
        .map(|&(mark, ink, words)| written(mark, ink, words));
    let enemies = game.and_then(|game| Some(enemies(game, game.map_view()?)));
    // A map that is printed has one letter for each tile, and no marks.
    for thing in &mut things {
        thing.needs_a_screen = thing.mark.text.len() > 1 && thing.mark.text != ANY_LETTER;
    }
    let on_a_screen = |entry: Entry| entry.needing_a_screen(true);
    let mut sections = vec![
        section("On the map", things),
        section("The enemies of this floor", enemies.unwrap_or_default()),
        section("On the ground", marks.map(on_a_screen).collect()),
        section("On an enemy", prices.map(on_a_screen).collect()),
        section(
            "In the log and the scores",
            in_the_log().map(on_a_screen).into(),
        ),
    ];
    sections.retain(|section| !section.entries.is_empty());
    sections
}

fn section(heading: &'static str, entries: Vec<Entry>) -> Section {
    Section {
        heading,
        measure: MEASURE,
        is_spaced: false,
        entries,
    }
}

fn ground(theme: &Theme) -> [Entry; 3] {
    let water = "Water stops you, but not spells";
    [
        (&theme.wall_face, "░░", Ink::Aside, "A wall"),
        (
            &theme.floor,
            "·",
            Ink::Aside,
            "The floor. Each step gives a little mana",
        ),
        (&theme.water, "~~", Ink::Mana, water),
    ]
    .map(|(pattern, glyph, ink, words)| {
        entry(pattern.picture(Size::Small, 0).clone(), glyph, ink, words)
    })
}

fn only_among_glyphs() -> [Entry; 2] {
    [
        (
            "Dr",
            "A letter after it is its colour: r, b or g, and none for yellow",
        ),
        (
            ANY_LETTER,
            "The level's own enemies, chests, shops and signs. Look at them",
        ),
    ]
    .map(|(mark, words)| Entry {
        shown: Shown::WithoutPictures,
        ..written(mark, Ink::Thing, words)
    })
}

fn in_the_log() -> [Entry; 7] {
    [
        written("»", Ink::Harm, "A fight, with its blows beneath it"),
        written("30 → 70", Ink::Aside, "A blow of 30 leaves 70"),
        written("◆", Ink::Gain, "A gain"),
        written("▾", Ink::Harm, "A loss"),
        written("!", Ink::Friend, "Word from the game"),
        written("★ ☆", Ink::Thing, "A star, earned or not"),
        written(&MEDAL.to_string(), Ink::Thing, "A medal"),
    ]
}

/// One entry for each kind that he has seen.
fn enemies(game: &Game, view: MapView) -> Vec<Entry> {
    let crawl = view.adventure.crawl();
    let mut kinds = Vec::new();
    let mut entries = Vec::new();
    for pos in view.all_things() {
        if let Tile::Enemy(kind) = crawl.tile(pos)
            && !kinds.contains(&kind)
        {
            kinds.push(kind);
            let kind = crawl.map().enemy_kind(kind);
            let picture = small(game.levels().gallery().enemy(kind));
            let glyph = crawl.ground_glyph(pos).to_string();
            entries.push(entry(picture, &glyph, Ink::Harm, &kind.enemy.name));
        }
    }
    entries
}

fn meant(art: &Art, &(sprite, glyph, ink, words): &Meaning) -> Entry {
    entry(small(art.sprite(sprite).figure()), glyph, ink, words)
}

fn entry(picture: Picture, glyph: &str, ink: Ink, words: &str) -> Entry {
    Entry {
        picture: Some(picture),
        shown: if glyph.is_empty() {
            Shown::WithPictures
        } else {
            Shown::Always
        },
        ..written(glyph, ink, words)
    }
}

fn written(mark: &str, ink: Ink, words: &str) -> Entry {
    Entry::marked(ink.on(mark), Tone::Plain.says(words))
}

fn small(figure: Figure) -> Picture {
    figure.picture(Size::Small)
}

#[test]
fn every_sprite_that_it_names_is_drawn() {
    let art = Art::built_in();
    for (name, ..) in THINGS {
        assert_ne!(art.sprite(name), art.sprite("unknown"), "{name}");
    }
}
