//! Everything that can be painted, and giving each a glyph when it is first used.

use super::{Draft, Refusal};
use crate::content::bestiary::DEFAULT_ENEMY;
use crate::content::fields::standard;
use crate::content::schema::{Form, KeyPath, Literal, Section, TILE, TREASURE};
use crate::content::{capitalise, clean, shortened};
use crate::rules::crawl::{Colour, Direction};

#[rustfmt::skip]
const BUILT_IN: &[(Shelf, char, &str, &str)] = &[
    (Shelf::Tiles, '#', "Wall", "Nothing passes it."),
    (Shelf::Tiles, '.', "Floor", "Each step on it gives a little mana."),
    (Shelf::Tiles, 'S', "Spawn point", "Where the hero starts. Each further one is a spare life."),
    (Shelf::Tiles, 'G', "Gateway", "Where the level is won."),
    (Shelf::Tiles, 'D', "Door", "Uses up one yellow key."),
    (Shelf::Tiles, '~', "Water", "Nobody walks on it, but spells cross it."),
    (Shelf::Tiles, '^', "Spikes", "Each step onto them costs health."),
    (Shelf::Tiles, '/', "Lever", "Opens and shuts the gates of its colour."),
    (Shelf::Tiles, '|', "Gate", "Bars the way until a lever is pulled."),
    (Shelf::Tiles, '>', "Stairs down", "The first of a floor leads to the first < of the next, and so on."),
    (Shelf::Tiles, '<', "Stairs up", "The other end of a > on the floor before."),
    (Shelf::Treasures, 'T', "Chest", "Holds whatever the loot deals it."),
    (Shelf::Treasures, 'K', "Key", "Opens one yellow door."),
    (Shelf::Encounters, 'A', "Ally", "Someone who joins the hero's party."),
    (Shelf::Encounters, 'B', "Band", "Fighters who meet the party in a battle."),
    (Shelf::Encounters, 'R', "Rival", "Someone who meets the hero in a duel."),
    (Shelf::Encounters, 'C', "Card table", "A gambler, who plays the hero at cards."),
];

/// A part of the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shelf {
    /// What the level defines already.
    Own,
    Tiles,
    Enemies,
    Treasures,
    Encounters,
}

/// Something to paint with. Its words are safe to show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Brush {
    pub shelf: Shelf,
    pub name: String,
    pub meaning: String,
    /// `None` until the level defines it.
    pub glyph: Option<char>,
    /// How to define it, unless its glyph is fixed.
    recipe: Option<(Section, Literal)>,
}

impl Shelf {
    pub const ALL: [Self; 5] = [
        Self::Own,
        Self::Tiles,
        Self::Enemies,
        Self::Treasures,
        Self::Encounters,
    ];

    pub fn title(self) -> &'static str {
        match self {
            Self::Own => "This level",
            Self::Tiles => "Tiles",
            Self::Enemies => "Enemies",
            Self::Treasures => "Treasures",
            Self::Encounters => "Encounters",
        }
    }
}

impl Brush {
    fn fixed(shelf: Shelf, glyph: char, name: &str, meaning: &str) -> Self {
        Self {
            shelf,
            name: name.into(),
            meaning: meaning.into(),
            glyph: Some(glyph),
            recipe: None,
        }
    }

    fn made(shelf: Shelf, name: &str, meaning: &str, section: Section, entry: Literal) -> Self {
        Self {
            shelf,
            name: capitalise(name),
            meaning: meaning.into(),
            glyph: None,
            recipe: Some((section, entry)),
        }
    }
}

impl Draft {
    /// Shelf by shelf.
    pub fn palette(&self) -> Vec<Brush> {
        let built_in = BUILT_IN.iter();
        let built_in = built_in
            .map(|&(shelf, glyph, name, meaning)| Brush::fixed(shelf, glyph, name, meaning));
        let mut brushes: Vec<Brush> = built_in.collect();
        brushes.extend(self.own_brushes());
        brushes.extend(tile_brushes());
        brushes.extend(self.enemy_brushes());
        brushes.extend(treasure_brushes());
        brushes.extend(self.starter(Shelf::Tiles, Section::Signs));
        brushes.extend(self.starter(Shelf::Encounters, Section::Shops));
        for brush in &mut brushes {
            brush.glyph = self.glyph_of(brush);
        }
        brushes.sort_by_key(|brush| brush.shelf);
        brushes
    }

    /// The glyph to paint `brush` with. If it has none, this defines a free one.
    pub fn glyph_for(&mut self, brush: &Brush) -> Result<char, Refusal> {
        if let Some(glyph) = self.glyph_of(brush) {
            return Ok(glyph);
        }
        let (section, entry) = brush.recipe.as_ref().ok_or(Refusal::NoSuchPlace)?;
        let glyph = self.free_glyph(*section, &initials_first(&brush.name))?;
        self.set(&KeyPath::of(&[section.key()]).key(glyph), entry.clone())?;
        Ok(glyph)
    }

    /// That of an entry which says just what the brush's recipe does.
    fn glyph_of(&self, brush: &Brush) -> Option<char> {
        let Some((section, recipe)) = &brush.recipe else {
            return brush.glyph;
        };
        let entries = &self.node(&KeyPath::of(&[section.key()]))?.children;
        entries.iter().find_map(|entry| {
            let glyph = entry.key.as_ref()?.parse().ok()?;
            (section.can_define(glyph) && are_alike(&entry.literal(), recipe)).then_some(glyph)
        })
    }

    fn own_brushes(&self) -> impl Iterator<Item = Brush> {
        self.sheet().definitions.own.iter().map(|glyph| {
            let entry = self.entry_of(glyph).unwrap_or_default();
            let section = entry
                .parent()
                .and_then(|section| Section::called(&section.to_string()));
            let noun = section.map_or("glyph", Section::noun);
            let word = |key: &str| Some(clean(&shortened(self.get(&entry.key(key))?.as_text()?)));
            let kind = || match (word("colour"), word("kind")?) {
                (Some(colour), kind) => Some(format!("{colour} {kind}")),
                (None, kind) => Some(kind),
            };
            let name = word("name").or_else(|| word("like")).or_else(kind);
            let name = capitalise(&name.as_deref().unwrap_or(noun).replace('_', " "));
            let meaning = format!("This level's own {noun}.");
            Brush::fixed(Shelf::Own, glyph, &name, &meaning)
        })
    }

    fn enemy_brushes(&self) -> impl Iterator<Item = Brush> {
        let bestiary = self.setting().data.bestiary();
        bestiary.keys().zip(bestiary.values()).map(|(key, kind)| {
            let enemy = &kind.enemy;
            if key == DEFAULT_ENEMY && !self.sheet().definitions.own.contains('E') {
                return Brush::fixed(Shelf::Enemies, 'E', &enemy.name, &enemy.description);
            }
            let entry = Literal::table([("like", Literal::text(key))]);
            Brush::made(
                Shelf::Enemies,
                &enemy.name,
                &enemy.description,
                Section::Enemies,
                entry,
            )
        })
    }

    /// The entry that `section` starts with.
    fn starter(&self, shelf: Shelf, section: Section) -> Option<Brush> {
        let entry = self.key_at(&KeyPath::of(&[section.key()]))?.inner()?;
        Some(Brush::made(
            shelf,
            section.noun(),
            entry.meaning,
            section,
            entry.start(),
        ))
    }
}

/// Yellow doors, levers and shut gates are built in.
fn tile_brushes() -> Vec<Brush> {
    let mut brushes = Vec::new();
    let mut add = |name: &str, kind: &str, keys: &[(&str, Literal)]| {
        let (meaning, entry) = of_kind(&TILE, kind, keys);
        brushes.push(Brush::made(
            Shelf::Tiles,
            name,
            meaning,
            Section::Tiles,
            entry,
        ));
    };
    for colour in Colour::ALL {
        let name = colour.name();
        let key = || ("colour", Literal::text(name));
        if colour != Colour::Yellow {
            for kind in ["door", "lever", "gate"] {
                add(&format!("{name} {kind}"), kind, &[key()]);
            }
        }
        let open = ("open", Literal::Flag(true));
        add(&format!("open {name} gate"), "gate", &[key(), open]);
    }
    add("guarded gate", "gate", &[("guards", Literal::text("E"))]);
    for towards in Direction::ALL {
        let key = ("towards", Literal::text(towards.to_string()));
        add(&format!("slope {towards}"), "slope", &[key]);
    }
    brushes
}

/// The yellow key is built in.
fn treasure_brushes() -> Vec<Brush> {
    let treasure = |name: &str, meaning, entry| {
        Brush::made(Shelf::Treasures, name, meaning, Section::Treasures, entry)
    };
    let mut brushes = Vec::new();
    for colour in Colour::ALL {
        if colour != Colour::Yellow {
            let name = colour.name();
            let (meaning, entry) = of_kind(&TREASURE, "key", &[("colour", Literal::text(name))]);
            brushes.push(treasure(&format!("{name} key"), meaning, entry));
        }
    }
    for kind in TREASURE.kinds.iter().filter(|kind| kind.name != "key") {
        let entry = TREASURE.start(Some(kind));
        brushes.push(treasure(kind.name, kind.meaning, entry));
    }
    brushes
}

/// What `kind` means, and an entry of that kind with these `keys`.
fn of_kind(form: &Form, kind: &str, keys: &[(&str, Literal)]) -> (&'static str, Literal) {
    let meaning = form.kind(kind).expect("the schema has this kind").meaning;
    let entries = [&[("kind", Literal::text(kind))], keys].concat();
    (meaning, Literal::table(entries))
}

/// The first letter of each word from the last, which is the noun, and then all the letters.
fn initials_first(name: &str) -> String {
    let initials = name.rsplit(' ').filter_map(|word| word.chars().next());
    initials.chain(name.chars()).collect()
}

/// Whether they are the same but for their spelling, and the order of their keys.
fn are_alike(one: &Literal, other: &Literal) -> bool {
    match (one, other) {
        (Literal::Text(one), Literal::Text(other)) if one.len() > 2 => {
            standard(one) == standard(other)
        }
        (Literal::Table(one), Literal::Table(other)) => {
            let is_in_other = |(key, value): &(String, Literal)| {
                other.iter().any(|(its_key, its_value)| {
                    standard(key) == standard(its_key) && are_alike(value, its_value)
                })
            };
            one.len() == other.len() && one.iter().all(is_in_other)
        }
        _ => one == other,
    }
}
