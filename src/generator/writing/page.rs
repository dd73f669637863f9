//! The map of a floor, and a section for everything on it.

use super::glyphs::{self, FOUNTAIN, SPRING};
use super::keys::{self, Keys};
use crate::content::floors::{Boon, Creature, Mark, Species};
use crate::content::moves::Word;
use crate::content::{DEFAULT_ENEMY, Data};
use crate::generator::brief::{Purpose, Visitor};
use crate::generator::dials::{Breed, Dials};
use crate::generator::draft::Draft;
use crate::generator::order::{Floor, Mode, Newcomer, Order};
use crate::generator::scale::percent;
use crate::generator::tiles::Spot;
use crate::rules::Text;
use crate::rules::crawl::{Colour, Command, Direction, EnemyKind, Spell, Weapon};
use crate::rules::points::Points;

/// A floor, ready to be written.
pub struct Page<'a> {
    order: &'a Order,
    data: &'a Data,
    draft: &'a Draft<'a>,
    dials: &'a Dials,
}

/// A floor that any hero wins.
pub fn empty_hall(order: &Order, data: &Data) -> Floor {
    let heading = Keys::default()
        .with_text("title", format!("Floor {}", order.depth))
        .with_text("seed", order.seed);
    let mut text = format!(".....\nS...G\n.....\n---\n{}\n", heading.lines());
    if let Some(newcomer) = &order.newcomer {
        text += &format!("\n{}\n", hero_section(newcomer, data));
    }
    Floor {
        file: order.file(&text),
        moves: vec![Word::Crawl(Command::Step(Direction::Right)); 4],
    }
}

impl<'a> Page<'a> {
    pub fn new(order: &'a Order, data: &'a Data, draft: &'a Draft, dials: &'a Dials) -> Self {
        Self {
            order,
            data,
            draft,
            dials,
        }
    }

    pub fn text(&self, par: Option<Points>) -> String {
        let brief = self.draft.brief;
        let heading = Keys::default()
            .with_text("title", format!("Floor {}: {}", brief.depth, brief.name))
            .with_any(brief.kind.intro.as_ref(), |it, text| {
                it.with_text("intro", text)
            })
            .with_text("hint", &brief.kind.hint)
            .with_text("seed", self.order.seed)
            .with_text("theme", brief.theme)
            .with_any(par, |keys, par| keys.with("par", par));
        let map = self.map();
        let mut sections = vec![
            format!("{map}\n---\n{}", heading.lines()),
            hero_section(&self.draft.newcomer, self.data),
        ];
        sections.extend(self.dials.breeds.iter().map(|&it| self.enemy_section(it)));
        for (family, glyph, keys) in self.definitions() {
            if map.contains(glyph) {
                sections.push(section(family, glyph, &keys));
            }
        }
        if matches!(self.visitor(), Some(Visitor::Band | Visitor::Rival)) {
            sections.push(format!("[[loot]]\n{}", self.prize().lines()));
        }
        sections.join("\n\n") + "\n"
    }

    fn creature(&self, species: Species) -> &Creature {
        &self.draft.brief.floors.creatures[species]
    }

    fn visitor(&self) -> Option<Visitor> {
        self.draft.layout.visitor.and(self.draft.brief.visitor)
    }

    fn map(&self) -> String {
        let layout = &self.draft.layout;
        let row = |row| {
            let spots = (0..layout.width).map(|column| Spot::new(row, column));
            spots.map(|spot| self.glyph(spot)).collect()
        };
        let rows: Vec<String> = (0..layout.height).map(row).collect();
        rows.join("\n")
    }

    fn glyph(&self, spot: Spot) -> char {
        let Draft { layout, chart, .. } = self.draft;
        if let Some(actor) = chart.actors.iter().position(|actor| actor.at == spot) {
            let breed = self.dials.breeds[self.dials.parts[actor]];
            return self.creature(breed.species).glyph;
        }
        if let Some(&(_, boon)) = self.dials.treasures.iter().find(|(at, _)| *at == spot) {
            return glyphs::of_boon(boon).0;
        }
        let visitor = self.visitor();
        // Whoever is met there is met with some health.
        let has_a_fountain = self.order.mode == Mode::Descent || visitor.is_some();
        match layout.mark(spot) {
            _ if !self.draft.spring.is_zero() && layout.spring() == Some(spot) => SPRING,
            Some(Mark::Landing) if has_a_fountain => FOUNTAIN,
            Some(mark) => glyphs::of_mark(mark),
            None if layout.visitor == Some(spot) => visitor.map_or('#', glyphs::of_visitor),
            None => '#',
        }
    }

    /// It says whatever differs from the run's own bestiary, which may be from before the creature was.
    fn enemy_section(&self, breed: Breed) -> String {
        let Draft { scale, .. } = self.draft;
        let creature = self.creature(breed.species);
        let kind = EnemyKind {
            enemy: scale.enemy(breed, self.dials),
            gold: scale.bounty(breed, self.draft.has_a_shop),
            ..creature.kind.clone()
        };
        let bestiary = self.data.bestiary();
        let like = Some(&*creature.key).filter(|key| bestiary.has(key));
        let given = bestiary.get(like.unwrap_or(DEFAULT_ENEMY));
        let next = creature.becomes.map(|next| self.creature(next).glyph);
        let keys = Keys::default()
            .with_any(like, |keys, like| keys.with_text("like", like))
            .and(keys::of_enemy(&kind).unlike(&given.map(keys::of_enemy).unwrap_or_default()))
            .with_any(next, |keys, next| keys.with_text("becomes", next));
        section("enemies", creature.glyph, &keys)
    }

    /// Every glyph that would need a section if it were on the map, but for the enemies'.
    fn definitions(&self) -> Vec<(&'static str, char, Keys)> {
        let scale = &self.draft.scale;
        let amount_of = |kind, amount: Points| keys::of_kind(kind).with("amount", amount);
        let boon = |boon| ("treasures", glyphs::of_boon(boon).0, self.boon(boon));
        let mut all = Vec::from(Boon::ALL.map(boon));
        all.push(("treasures", SPRING, amount_of("health", self.draft.spring)));
        let fountain = scale.fountain(self.draft.spring);
        all.push(("treasures", FOUNTAIN, amount_of("health", fountain)));

        let mut add = |family, mark, keys| all.push((family, glyphs::of_mark(mark), keys));
        add("treasures", Mark::Gold, amount_of("gold", scale.purse()));
        add("shops", Mark::Shop, self.shop());
        for colour in [Colour::Red, Colour::Blue] {
            let coloured = |kind| keys::of_kind(kind).with_text("colour", colour.name());
            add("treasures", Mark::Key(colour), coloured("key"));
            add("tiles", Mark::Door(colour), coloured("door"));
        }
        for towards in Direction::ALL {
            let slope = keys::of_kind("slope").with_text("towards", towards);
            add("tiles", Mark::Slope(towards), slope);
        }
        let spikes = Keys::default().with("damage", scale.toll(self.dials));
        add("tiles", Mark::Spikes, spikes);
        let gate = || keys::of_kind("gate");
        add(
            "tiles",
            Mark::Gate { open: true },
            gate().with("open", true),
        );
        if let Some(guards) = self.draft.layout.guards {
            let guarded = gate().with_text("guards", self.creature(guards).glyph);
            add("tiles", Mark::GuardedGate, guarded);
        }
        all
    }

    fn boon(&self, boon: Boon) -> Keys {
        let amount = self.draft.scale.amount(boon, self.dials);
        keys::of_kind(glyphs::of_boon(boon).1).with("amount", amount)
    }

    fn shop(&self) -> Keys {
        let list = |items: Vec<String>| format!("[{}]", items.join(", "));
        let prices = self.draft.scale.prices(self.dials);
        let wares = self.dials.wares.iter().map(|&it| self.boon(it).inline());
        Keys::default()
            .with_text("name", "Pedlar")
            .with(
                "prices",
                list(prices.iter().map(Points::to_string).collect()),
            )
            .with("wares", list(wares.collect()))
    }

    /// What a band or a rival leaves: better than what he came with.
    fn prize(&self) -> Keys {
        let numbers = self.data.endless();
        let hero = &self.draft.newcomer.hero;
        let dice = &mut self.order.dice(Purpose::Prizes, [self.order.depth, 0]);
        let spell = hero.fighter.spell.as_ref().filter(|_| dice.percent(50));
        let mut name = |names: &[Text]| dice.pick(names.iter()).cloned().unwrap_or_default();
        let better = |damage| percent(damage, 100 + numbers.find).max(1.into());
        match spell {
            Some(own) => keys::of_kind("spell").and(keys::of_spell(&Spell {
                name: name(&numbers.spells),
                damage: better(own.damage),
                ..own.clone()
            })),
            None => keys::of_kind("weapon").and(keys::of_weapon(&Weapon {
                name: name(&numbers.weapons),
                damage: better(hero.melee()),
            })),
        }
    }
}

fn hero_section(newcomer: &Newcomer, data: &Data) -> String {
    let with_gold = |hero, gold| keys::of_hero(hero).with("gold", gold);
    let keys =
        with_gold(&newcomer.hero, newcomer.gold).unlike(&with_gold(data.hero(), Points::ZERO));
    format!("[hero]\n{}", keys.lines()).trim_end().to_owned()
}

fn section(family: &str, glyph: char, keys: &Keys) -> String {
    let glyph = toml_edit::Key::new(glyph.to_string());
    format!("[{family}.{glyph}]\n{}", keys.lines())
}
