//! Reading what the search for a floor aims at. `data/floors/tuning.toml` says what each number is.

use std::ops::RangeInclusive;

use crate::content::endless::Growth;
use crate::content::fields::{Table, Value};

/// What a treasure does for the hero. The first four change what fights cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Boon {
    Whetstone,
    Plating,
    Tome,
    Charm,
    Heart,
    Potion,
}

pub struct Tuning {
    pub floors_a_region: u32,
    pub formal_chance: u32,
    pub species: usize,
    pub treasures: Vec<Boon>,
    pub amounts: Amounts,
    pub leeway: Leeway,
    pub effort: Effort,
    pub endless_lair_every: u32,
    pub descent: Descent,
    /// The shallowest first.
    grades: Vec<Grade>,
}

pub struct Amounts {
    /// In the order of [`Boon::ALL`].
    pub boons: Vec<u32>,
    pub toll: u32,
    pub growth: u32,
    pub bounty: u32,
    pub purse: u32,
    pub prices: Vec<u32>,
}

pub struct Leeway {
    pub health: RangeInclusive<u32>,
    pub damage: RangeInclusive<u32>,
    pub amount: RangeInclusive<u32>,
    pub keeper: RangeInclusive<u32>,
    pub first_health: RangeInclusive<u32>,
    pub first_damage: RangeInclusive<u32>,
}

pub struct Effort {
    pub layouts: u32,
    pub forks: usize,
    pub changes: u32,
    pub work: u64,
    pub players: u32,
}

pub struct Descent {
    pub lair_every: u32,
    pub growth: Growth,
    pub health: u32,
    pub gold: u32,
    pub fountain: u32,
    pub shop_chance: u32,
    pub mercy: u32,
    /// The shallowest first.
    pub fittings: Vec<Fitting>,
}

/// How closely the Descent's floors are fitted to the hero who comes, from one depth on.
pub struct Fitting {
    pub from: u32,
    pub pace: u32,
    pub armour_pace: u32,
    pub refit: u32,
    pub kept: u32,
    /// In place of the grade's.
    pub luck: Option<u32>,
    pub bars_short_cuts: bool,
}

/// How large and how hard floors are, from one depth on.
pub struct Grade {
    pub from: u32,
    pub width: u8,
    pub height: u8,
    pub enemies: usize,
    pub treasures: usize,
    pub slack: u32,
    pub luck: u32,
    pub decisions: u32,
    pub detours: u32,
    pub greed_may_win: bool,
}

impl Boon {
    pub const ALL: [Self; 6] = [
        Self::Whetstone,
        Self::Plating,
        Self::Tome,
        Self::Charm,
        Self::Heart,
        Self::Potion,
    ];

    fn key(self) -> &'static str {
        match self {
            Self::Whetstone => "whetstone",
            Self::Plating => "plating",
            Self::Tome => "tome",
            Self::Charm => "charm",
            Self::Heart => "heart",
            Self::Potion => "potion",
        }
    }
}

impl Tuning {
    pub fn grade_at(&self, depth: u32) -> &Grade {
        let begun = self.grades.iter().rfind(|grade| grade.from <= depth);
        begun.unwrap_or(&self.grades[0])
    }
}

impl Descent {
    pub fn fitting_at(&self, depth: u32) -> &Fitting {
        let begun = self.fittings.iter().rfind(|fitting| fitting.from <= depth);
        begun.unwrap_or(&self.fittings[0])
    }
}

pub fn read_boons(list: Value) -> Option<Vec<Boon>> {
    list.list(|name| name.one_of(&Boon::ALL.map(|boon| (boon.key(), boon))))
}

pub fn read(root: &mut Table) -> Option<Tuning> {
    Some(Tuning {
        floors_a_region: number(root, "floors_a_region")?,
        formal_chance: number(root, "formal_chance")?,
        species: number(root, "species")?,
        treasures: read_boons(root.need("treasures")?)?,
        amounts: root.need("amounts")?.table(read_amounts)?,
        leeway: root.need("leeway")?.table(read_leeway)?,
        effort: root.need("effort")?.table(read_effort)?,
        endless_lair_every: root.need("endless")?.table(|it| number(it, "lair_every"))?,
        descent: root.need("descent")?.table(read_descent)?,
        grades: root.need("grades")?.list(|it| it.table(read_grade))?,
    })
}

fn number<T: TryFrom<u32>>(table: &mut Table, key: &'static str) -> Option<T> {
    table.need(key)?.count()?.try_into().ok()
}

fn pair(table: &mut Table, key: &'static str) -> Option<(u32, u32)> {
    let pair = table.need(key)?.list_of(2..=2, Value::positive)?;
    Some((pair[0], pair[1]))
}

fn read_amounts(table: &mut Table) -> Option<Amounts> {
    let boons = Boon::ALL.map(|boon| number(table, boon.key()));
    Some(Amounts {
        boons: boons.into_iter().collect::<Option<_>>()?,
        toll: number(table, "toll")?,
        growth: number(table, "growth")?,
        bounty: number(table, "bounty")?,
        purse: number(table, "purse")?,
        prices: table.need("prices")?.list(Value::positive)?,
    })
}

fn read_leeway(table: &mut Table) -> Option<Leeway> {
    let mut range = |key| pair(table, key).map(|(least, most)| least..=most);
    Some(Leeway {
        health: range("health")?,
        damage: range("damage")?,
        amount: range("amount")?,
        keeper: range("keeper")?,
        first_health: range("first_health")?,
        first_damage: range("first_damage")?,
    })
}

fn read_effort(table: &mut Table) -> Option<Effort> {
    Some(Effort {
        layouts: number(table, "layouts")?,
        forks: number(table, "forks")?,
        changes: number(table, "changes")?,
        work: number::<u64>(table, "work")? * 1_000,
        players: number(table, "players")?,
    })
}

fn read_descent(table: &mut Table) -> Option<Descent> {
    let mut growth = Growth::default();
    growth.read(table);
    Some(Descent {
        growth,
        lair_every: number(table, "lair_every")?,
        health: number(table, "health")?,
        gold: number(table, "gold")?,
        fountain: number(table, "fountain")?,
        shop_chance: number(table, "shop_chance")?,
        mercy: number(table, "mercy")?,
        fittings: table.need("fittings")?.list(|it| it.table(read_fitting))?,
    })
}

fn read_fitting(table: &mut Table) -> Option<Fitting> {
    Some(Fitting {
        from: number(table, "from")?,
        pace: number(table, "pace")?,
        armour_pace: number(table, "armour_pace")?,
        refit: number(table, "refit")?,
        kept: number(table, "kept")?,
        luck: table.read("luck", Value::count),
        bars_short_cuts: table.read("bars_short_cuts", Value::flag) == Some(true),
    })
}

fn read_grade(table: &mut Table) -> Option<Grade> {
    let (width, height) = pair(table, "size")?;
    Some(Grade {
        from: number(table, "from")?,
        width: width.try_into().ok()?,
        height: height.try_into().ok()?,
        enemies: number(table, "enemies")?,
        treasures: number(table, "treasures")?,
        slack: number(table, "slack")?,
        luck: number(table, "luck")?,
        decisions: number(table, "decisions")?,
        detours: number(table, "detours")?,
        greed_may_win: table.read("greed_may_win", Value::flag) == Some(true),
    })
}
