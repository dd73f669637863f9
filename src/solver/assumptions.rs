//! What the searches take for granted, and which rules keep it.
//!
//! Each shortcut and each bound has a list of what it `NEEDS`. Each rule answers here with no
//! wildcard and no `..`, so a new one does not compile until it has been thought about. If in doubt,
//! have it break an assumption: that can make a search slower, but never wrong.

use crate::rules::crawl::{
    Allowance, Colour, Crawl, Enemy, EnemyKind, Fighter, Hero, Purse, Tile, Traits, Treasure,
};

use Assumption::{
    EveryGainIsKnown, FightsStandAlone, HealthStopsAtFull, HeroStrikesFirst, KeysAreAllAlike,
    KillsNeverHurt, LinesCanBeWalked, OneFloor, TilesOnlyTurnToFloor, WalkingIsFree,
    WalksCanBeReversed, WoundsLast,
};

/// Something that is true of some levels only.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assumption {
    /// A row and a column name a tile.
    OneFloor,
    /// Whatever is not floor or wall is dealt with once, and then is floor for good.
    TilesOnlyTurnToFloor,
    WalkingIsFree,
    WalksCanBeReversed,
    /// A spell flies only over tiles that the hero could come to stand on, and the gateway.
    LinesCanBeWalked,
    /// A fight depends only on the hero, the enemy and the distance.
    FightsStandAlone,
    HeroStrikesFirst,
    /// An enemy never regains health.
    WoundsLast,
    KillsNeverHurt,
    /// He gains only by potions, weapons, armour, whetstones and spells, which he finds. So his
    /// ward, his full health and mana, and the mana that a step gives, never change.
    EveryGainIsKnown,
    /// Every door is yellow, and every key that is found is a plain one.
    KeysAreAllAlike,
    HealthStopsAtFull,
    /// Contests aside, no rule goes harder on a hero for his having more health, mana, keys, gold or items.
    PlentyNeverHurts,
    /// Nor for his having more weapon damage, armour or ward.
    GearNeverHurts,
    /// A step with no toll, onto a tile that is not cleared by it, changes only his place and mana.
    StepsLeaveNoTrace,
    /// Walls, water, slopes, stairs and levers stay where they are, and only a key opens a door.
    TheGroundStays,
}

/// The assumptions that a rule keeps, or a whole level.
#[derive(Clone, Copy, Default)]
pub struct Kept {
    /// A bit for each assumption that is not kept.
    broken: u32,
}

impl Kept {
    const ALL: Self = Self { broken: 0 };

    /// By the level as it began, with the treasure that it was dealt and the hero who came.
    pub fn by_level(crawl: &Crawl) -> Self {
        let map = crawl.map();
        let mut kept = by_hero(crawl.hero()).and(by_allowance(map.allowance()));
        kept = kept.unless(map.floors().len() > 1, &[OneFloor]);
        for pos in map.places() {
            let tile = map.tile(pos);
            if matches!(tile, Tile::Wall | Tile::Floor) {
                continue;
            }
            kept = kept.and(by_tile(tile));
            if let Tile::Enemy(kind) = tile {
                kept = kept.and(by_enemy(map.enemy_kind(kind)));
            }
            if let Some(treasure) = crawl.treasure(pos) {
                kept = kept.and(by_treasure(treasure));
            }
        }
        kept
    }

    pub fn covers(self, needs: &[Assumption]) -> bool {
        self.broken & bits(needs) == 0
    }

    fn all_but(broken: &[Assumption]) -> Self {
        Self {
            broken: bits(broken),
        }
    }

    fn and(self, other: Self) -> Self {
        Self {
            broken: self.broken | other.broken,
        }
    }

    fn unless(self, applies: bool, broken: &[Assumption]) -> Self {
        if applies {
            self.and(Self::all_but(broken))
        } else {
            self
        }
    }
}

fn bits(assumptions: &[Assumption]) -> u32 {
    let each = assumptions.iter().map(|&one| 1 << one as u32);
    each.fold(0, |all, bit| all | bit)
}

/// Apart from any enemy or treasure on it.
fn by_tile(tile: Tile) -> Kept {
    match tile {
        Tile::Wall
        | Tile::Floor
        | Tile::Spawn
        | Tile::Gateway
        | Tile::Door(Colour::Yellow)
        | Tile::Sign(_)
        | Tile::Pickup(_)
        | Tile::Enemy(_)
        | Tile::Friend(_)
        // It stops mattering once it is beaten, so `Contests` answers for it, state by state.
        | Tile::Challenger(_) => Kept::ALL,
        Tile::Door(Colour::Red | Colour::Blue | Colour::Green) => Kept::all_but(&[KeysAreAllAlike]),
        Tile::Water => Kept::all_but(&[TilesOnlyTurnToFloor, LinesCanBeWalked, FightsStandAlone]),
        Tile::Spikes(_) => Kept::all_but(&[TilesOnlyTurnToFloor, WalkingIsFree]),
        Tile::Lever(_) | Tile::Gate { opener: _, open: _ } | Tile::Slope(_) => {
            Kept::all_but(&[TilesOnlyTurnToFloor, WalksCanBeReversed])
        }
        Tile::Stairs(_) => Kept::all_but(&[OneFloor, TilesOnlyTurnToFloor, WalksCanBeReversed]),
        Tile::Shop(_) => Kept::all_but(&[EveryGainIsKnown, KeysAreAllAlike]),
    }
}

fn by_treasure(treasure: &Treasure) -> Kept {
    match treasure {
        Treasure::Health(_)
        | Treasure::Mana(_)
        | Treasure::Weapon(_)
        | Treasure::Armour(_)
        | Treasure::Whetstone(_)
        | Treasure::Spell(_)
        | Treasure::Prize(_)
        // It does nothing without a shop, which answers for itself.
        | Treasure::Gold(_) => Kept::ALL,
        Treasure::Key {
            colour: _,
            amount: _,
        } => Kept::all_but(&[KeysAreAllAlike]),
        Treasure::Plating(_) | Treasure::Charm(_) | Treasure::Tome(_) => {
            Kept::all_but(&[EveryGainIsKnown])
        }
        Treasure::Heart(_) => Kept::all_but(&[EveryGainIsKnown, HealthStopsAtFull]),
    }
}

fn by_enemy(kind: &EnemyKind) -> Kept {
    let EnemyKind {
        enemy,
        // What it drops answers for itself, and so does any shop that takes its gold.
        spoils: _,
        gold: _,
        becomes,
        appearance: _,
    } = kind;
    let Enemy {
        name: _,
        description: _,
        damage: _,
        fighter,
        traits,
    } = enemy;
    by_fighter(fighter)
        .and(by_traits(*traits))
        .unless(becomes.is_some(), &[TilesOnlyTurnToFloor, KillsNeverHurt])
}

fn by_traits(traits: Traits) -> Kept {
    let Traits {
        quick,
        // With these two, its melee is still one number for the fight, which more armour never raises.
        strikes: _,
        pierces: _,
        mends,
        // It does nothing without water, which answers for itself.
        swims: _,
        gaze,
        aura,
    } = traits;
    Kept::ALL
        .unless(quick, &[HeroStrikesFirst])
        .unless(!mends.is_zero(), &[WoundsLast])
        .unless(gaze.is_some(), &[WalkingIsFree, KillsNeverHurt])
        .unless(aura.is_some(), &[FightsStandAlone])
}

fn by_allowance(allowance: Allowance) -> Kept {
    let Allowance {
        // The keys in hand are counted, and those of other colours need doors that answer for them.
        purse: Purse { keys: _, gold: _ },
        overheal,
    } = allowance;
    Kept::ALL.unless(overheal, &[HealthStopsAtFull])
}

/// What a hero has gained on other levels is only in his numbers, and every search reads those from him.
fn by_hero(hero: &Hero) -> Kept {
    let Hero {
        name: _,
        title: _,
        mana_per_step: _,
        fighter,
    } = hero;
    by_fighter(fighter)
}

fn by_fighter(fighter: &Fighter) -> Kept {
    let Fighter {
        health,
        mana: _,
        armour: _,
        ward: _,
        weapon: _,
        spell: _,
    } = fighter;
    Kept::ALL.unless(health.now() > health.full(), &[HealthStopsAtFull])
}
