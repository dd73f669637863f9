//! How far the hero got in many attempts together, and the nearest miss at each place.

use std::collections::BTreeMap;

use super::obstacle::{Obstacle, full_cost};
use crate::rules::crawl::{ByColour, Colour, Crawl, Pos, Price, Tile, TileSet};
use crate::solver::errands::{Deed, Errand, Outlook};

/// It counts only the positions with the fewest bosses alive, so that of two bosses that can each be
/// beaten, the second gets the blame.
#[derive(Default)]
pub struct Ledger {
    pub living_bosses: Vec<Pos>,
    pub stood_on: TileSet,
    pub cleared: TileSet,
    /// The most in any one attempt, the spent ones included.
    pub keys_found: ByColour<u32>,
    misses: BTreeMap<Pos, Miss>,
}

/// The best arrival at one place.
struct Miss {
    /// The enemy's stages, or the shop's purchases.
    stages_left: usize,
    obstacle: Obstacle,
}

impl Ledger {
    pub fn new(start: &Crawl) -> Self {
        Self {
            living_bosses: start.living_bosses().collect(),
            ..Self::default()
        }
    }

    pub fn note(&mut self, crawl: &Crawl, outlook: &Outlook) {
        if crawl.living_bosses().count() < self.living_bosses.len() {
            *self = Self::new(crawl);
        }
        if !crawl.living_bosses().eq(self.living_bosses.iter().copied()) {
            return;
        }
        self.note_what_is_cleared(crawl);
        for stand in &outlook.stands {
            self.stood_on.insert(stand.at);
            self.note_any_shop(crawl, stand.at);
        }
        for step in &outlook.fatal_steps {
            let toll = Obstacle::Toll {
                at: step.onto,
                cost: step.toll,
                health: step.health,
            };
            self.note_miss(0, toll);
        }
        for errand in &outlook.errands {
            self.note_any_lost_fight(crawl, errand);
            self.note_any_contest(crawl, errand);
        }
    }

    /// The best arrival at a fight, a toll or a shop that was too dear for it.
    pub fn miss_on(&self, pos: Pos) -> Option<Obstacle> {
        let miss = &self.misses.get(&pos)?.obstacle;
        let was_won = matches!(miss, Obstacle::Contest { .. }) && self.cleared.contains(pos);
        (!was_won).then(|| miss.clone())
    }

    /// The best arrival at the enemy on `pos`, if none ever beat it.
    pub fn fight_lost_on(&self, pos: Pos) -> Option<Obstacle> {
        let miss = self.miss_on(pos).filter(|_| !self.cleared.contains(pos));
        miss.filter(|miss| matches!(miss, Obstacle::Fight { .. } | Obstacle::Contest { .. }))
    }

    fn note_what_is_cleared(&mut self, crawl: &Crawl) {
        let mut keys = crawl.purse().keys;
        for pos in crawl.cleared().places() {
            self.cleared.insert(pos);
            if let Tile::Door(colour) = crawl.map().tile(pos) {
                keys[colour] = keys[colour].saturating_add(1);
            }
        }
        for colour in Colour::ALL {
            self.keys_found[colour] = self.keys_found[colour].max(keys[colour]);
        }
    }

    fn note_any_shop(&mut self, crawl: &Crawl, at: Pos) {
        let gold = crawl.purse().gold;
        let prices = crawl.prices_left(at);
        if let Some(&price) = prices.first()
            && price > gold
        {
            self.note_miss(prices.len(), Obstacle::Shop { at, price, gold });
        }
    }

    fn note_any_lost_fight(&mut self, crawl: &Crawl, errand: &Errand) {
        let at = errand.target;
        if !matches!(errand.price, Price::Health(_))
            && let Some(opening) = errand.fight
            && let Some(enemy) = crawl.opponent(at)
            && let Tile::Enemy(kind) = crawl.tile(at)
        {
            let fight = Obstacle::Fight {
                at,
                enemy: enemy.name.clone(),
                cost: full_cost(opening.hero(crawl), &enemy, opening.gap),
                health: opening.health,
            };
            self.note_miss(crawl.map().legend().stages(kind).count(), fight);
        }
    }

    /// Whether he wins it shows only in what is cleared later.
    fn note_any_contest(&mut self, crawl: &Crawl, errand: &Errand) {
        let (Deed::Challenge, Price::Health(toll)) = (errand.deed, errand.price) else {
            return;
        };
        let at = errand.target;
        let mut health = crawl.hero().health() - toll;
        if let Some(Obstacle::Contest { health: best, .. }) = self.miss_on(at) {
            health = health.max(best);
        }
        let miss = Miss {
            stages_left: 0,
            obstacle: Obstacle::Contest { at, health },
        };
        self.misses.insert(at, miss);
    }

    /// A miss at a later stage, or a later purchase, is always the nearer.
    fn note_miss(&mut self, stages_left: usize, obstacle: Obstacle) {
        let at = obstacle.at();
        let miss = Miss {
            stages_left,
            obstacle,
        };
        let distance = |miss: &Miss| (miss.stages_left, miss.obstacle.distance());
        let known = self.misses.get(&at);
        if known.is_none_or(|known| distance(&miss) < distance(known)) {
            self.misses.insert(at, miss);
        }
    }
}
