//! Words for what sets an enemy apart.

use super::english::Name;
use super::{counted, listed};
use crate::rules::crawl::{Aura, Crawl, Pos, Tile, Traits};

/// One rule of an enemy's.
pub struct Trait {
    /// Short enough for a side panel.
    pub brief: String,
    pub sentence: String,
}

impl Trait {
    fn new(brief: impl Into<String>, sentence: impl Into<String>) -> Self {
        Self {
            brief: brief.into(),
            sentence: sentence.into(),
        }
    }
}

/// All that is special about the enemy on `pos`, but for its pay.
pub fn of_enemy(crawl: &Crawl, pos: Pos) -> Vec<Trait> {
    let Tile::Enemy(kind) = crawl.tile(pos) else {
        return Vec::new();
    };
    let kind = crawl.map().enemy_kind(kind);
    let mut traits = its_own(kind.enemy.traits);
    if let Some(next) = kind.becomes {
        let next = &crawl.map().enemy_kind(next).enemy;
        let name = Name::new(&next.name);
        traits.push(Trait::new(
            format!("becomes {name}"),
            format!(
                "When it dies it becomes {name} ({} health, hits {}).",
                next.health(),
                next.melee()
            ),
        ));
    }
    for (source, aura) in crawl.auras_on(pos) {
        if let Some(bearer) = crawl.enemy(source) {
            let bearer = Name::new(&bearer.name);
            traits.push(Trait::new(
                format!("helped by {bearer}"),
                format!(
                    "Its numbers include {} from the aura of {bearer}.",
                    bonuses(aura)
                ),
            ));
        }
    }
    traits
}

/// `pays 12 gold`, for an enemy that pays any.
pub fn pay(crawl: &Crawl, pos: Pos) -> Option<String> {
    let Tile::Enemy(kind) = crawl.tile(pos) else {
        return None;
    };
    let gold = crawl.map().enemy_kind(kind).gold;
    (!gold.is_zero()).then(|| format!("pays {gold} gold"))
}

fn its_own(traits: Traits) -> Vec<Trait> {
    let Traits {
        quick,
        strikes,
        pierces,
        mends,
        swims,
        gaze,
        aura,
    } = traits;
    let mut all = Vec::new();
    if quick {
        all.push(Trait::new(
            "quick",
            "It goes first, and hits as it reaches you.",
        ));
    }
    if strikes != 1 {
        let times = counted(strikes, "time");
        all.push(Trait::new(
            format!("strikes {times}"),
            format!("It hits {times} a turn, and armour comes off each."),
        ));
    }
    if pierces {
        all.push(Trait::new("pierces", "Its hits ignore armour."));
    }
    if !mends.is_zero() {
        all.push(Trait::new(
            format!("mends {mends}"),
            format!("It regains {mends} health each turn."),
        ));
    }
    if swims {
        all.push(Trait::new("swims", "Water does not stop it."));
    }
    if let Some(gaze) = gaze {
        all.push(Trait::new(
            format!("gaze {}", gaze.damage),
            format!(
                "Its gaze takes {} health for each step in line with it, within {}.",
                gaze.damage,
                counted(gaze.range, "tile")
            ),
        ));
    }
    if let Some(aura) = aura {
        all.push(Trait::new(
            "aura",
            format!(
                "Its aura gives {} to other enemies within {}.",
                bonuses(aura),
                counted(aura.range, "tile")
            ),
        ));
    }
    all
}

/// `+2 damage and +1 ward`
fn bonuses(aura: Aura) -> String {
    let mut parts = Vec::new();
    for (amount, what) in [
        (aura.damage, "damage"),
        (aura.armour, "armour"),
        (aura.ward, "ward"),
    ] {
        if !amount.is_zero() {
            parts.push(format!("+{amount} {what}"));
        }
    }
    if parts.is_empty() {
        "nothing".into()
    } else {
        listed(parts)
    }
}
