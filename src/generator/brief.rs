//! What the seed and the depth settle about a floor, before anything is drawn: its kind, name, look and company.

use super::order::{Mode, Order};
use crate::content::Data;
use crate::content::floors::{Floors, Grade, Kind, Species};
use crate::rules::Text;
use crate::rules::dice::Dice;

/// What a set of dice is for, so that no two purposes share their rolls.
#[derive(Clone, Copy)]
pub enum Purpose {
    Kinds,
    Words,
    Brief,
    Draft,
    Refit,
    Prizes,
}

/// Someone who is met beside the gateway, and guards nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visitor {
    Ally,
    Band,
    Rival,
    Table,
}

/// The same for every hero.
pub struct Brief {
    pub floors: &'static Floors,
    pub mode: Mode,
    pub depth: u32,
    pub kind: &'static Kind,
    pub grade: &'static Grade,
    pub name: String,
    pub theme: &'static Text,
    /// Those that may stand on any enemy's tile.
    pub roster: Vec<Species>,
    pub visitor: Option<Visitor>,
    /// Whether to add a shop, if the kind has none.
    pub wants_a_shop: bool,
}

impl Order {
    pub(super) fn dice(&self, purpose: Purpose, numbers: [u32; 2]) -> Dice {
        let parts = [self.mode as u64, purpose as u64, self.seed];
        Dice::mixed(parts.into_iter().chain(numbers.map(u64::from)))
    }
}

impl Brief {
    pub fn new(order: &Order, data: &Data) -> Self {
        let floors = Floors::built_in();
        let depth = order.depth;
        let is_endless = order.mode == Mode::Endless;
        let dice = &mut order.dice(Purpose::Brief, [depth, 0]);
        let kind = kind_of(order, floors);
        let (theme, name) =
            theme_and_name(order, floors, &kind.nouns[dice.index(kind.nouns.len())]);

        let roster = data.endless().roster.iter();
        let roster = roster.filter(|(_, first_floor)| *first_floor <= depth);
        let visitors = [Visitor::Ally, Visitor::Band, Visitor::Rival, Visitor::Table];
        let has_a_visitor = is_endless && dice.percent(data.endless().encounter_chance);
        let visitor = visitors[dice.index(visitors.len())];
        let is_past_the_openings = depth as usize > floors.kinds.openings.len();
        Self {
            floors,
            mode: order.mode,
            depth,
            kind,
            grade: floors.tuning.grade_at(depth),
            name,
            theme,
            roster: roster
                .filter_map(|(key, _)| floors.creatures.find(key))
                .collect(),
            visitor: has_a_visitor.then_some(visitor),
            wants_a_shop: !is_endless
                && is_past_the_openings
                && dice.percent(floors.tuning.descent.shop_chance),
        }
    }
}

fn kind_of(order: &Order, floors: &'static Floors) -> &'static Kind {
    let kinds = &floors.kinds;
    let depth = order.depth.max(1) as usize;
    let lair_every = match order.mode {
        Mode::Endless => floors.tuning.endless_lair_every,
        Mode::Descent => floors.tuning.descent.lair_every,
    } as usize;
    if let Some(opening) = kinds.openings.get(depth - 1) {
        return opening;
    }
    let lairs = depth / lair_every;
    if depth.is_multiple_of(lair_every) {
        return &kinds.lairs[(lairs - 1) % kinds.lairs.len()];
    }
    let count = kinds.usual.len();
    let dealt = depth - 1 - kinds.openings.len() - lairs;
    let pack = |round: usize| shuffled(count, order.dice(Purpose::Kinds, [round as u32, 0]));
    let round = dealt / count;
    let mut this_pack = pack(round);
    if round > 0 && this_pack.first() == pack(round - 1).last() {
        this_pack.swap(0, 1);
    }
    &kinds.usual[this_pack[dealt % count]]
}

/// A region's words are used up one by one, and after that names are numbered.
fn theme_and_name(order: &Order, floors: &'static Floors, noun: &str) -> (&'static Text, String) {
    let regions = &floors.kinds.regions;
    let above = order.depth.saturating_sub(1) as usize;
    let stay = floors.tuning.floors_a_region as usize;
    let place = above / stay % regions.len();
    let region = &regions[place];
    let earlier = above / (stay * regions.len()) * stay + above % stay;

    let count = region.words.len();
    let words = shuffled(count, order.dice(Purpose::Words, [place as u32, 0]));
    let word = &region.words[words[earlier % count]];
    let name = match earlier / count {
        0 => format!("The {word} {noun}"),
        laps => format!("{word} {noun} No. {}", laps + 1),
    };
    (&region.theme, name)
}

fn shuffled(count: usize, mut dice: Dice) -> Vec<usize> {
    let mut places: Vec<usize> = (0..count).collect();
    dice.shuffle(&mut places);
    places
}
