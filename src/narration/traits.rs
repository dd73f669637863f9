//! Words for what sets an enemy apart.

use super::english::Name;
use super::groups::tallied;
use super::{counted, listed};
use crate::rules::crawl::{Aura, Crawl, Enemy, Pos, Tile, Traits};

/// After the next one.
const MOST_STAGES_TOLD: usize = 3;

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
    let mut traits = its_own(crawl.map().enemy_kind(kind).enemy.traits);
    let later = crawl.map().legend().stages(kind).skip(1);
    traits.extend(later_stages(later.map(|stage| &stage.enemy)));
    traits.extend(help_from_auras(crawl, pos));
    traits
}

/// All that reach `pos`, added up.
fn help_from_auras(crawl: &Crawl, pos: Pos) -> Option<Trait> {
    let (sources, auras): (Vec<Pos>, Vec<Aura>) = crawl.auras_on(pos).unzip();
    let in_all = auras.into_iter().reduce(|sum, aura| Aura {
        damage: sum.damage + aura.damage,
        armour: sum.armour + aura.armour,
        ward: sum.ward + aura.ward,
        ..sum
    })?;
    let bearers = sources.iter().filter_map(|&source| crawl.enemy(source));
    let bearers = tallied(bearers.map(|bearer| Name::new(&bearer.name)));
    let noun = if sources.len() == 1 { "aura" } else { "auras" };
    Some(Trait::new(
        format!("helped by {bearers}"),
        format!(
            "Its numbers include {} from the {noun} of {bearers}.",
            bonuses(in_all)
        ),
    ))
}

/// `100 health`, `hits 20`, `armour 2` and so on.
pub fn numbers(enemy: &Enemy) -> Vec<String> {
    let mut parts = vec![
        format!("{} health", enemy.health()),
        format!("hits {}", enemy.melee()),
    ];
    parts.extend(defences(enemy));
    if enemy.can_cast()
        && let Some(spell) = &enemy.fighter.spell
    {
        parts.push(format!(
            "casts {} at range {}",
            spell.damage, spell.cast_range
        ));
    }
    parts
}

/// `armour 2` and `ward 1`, as far as it has them.
pub fn defences(enemy: &Enemy) -> Vec<String> {
    let own = &enemy.fighter;
    [("armour", own.armour), ("ward", own.ward)]
        .into_iter()
        .filter(|(_, amount)| !amount.is_zero())
        .map(|(defence, amount)| format!("{defence} {amount}"))
        .collect()
}

/// Each is told in full, since what he prepares for the first may be wrong for the next.
fn later_stages<'a>(mut stages: impl Iterator<Item = &'a Enemy>) -> Option<Trait> {
    let in_full = |enemy: &Enemy| {
        let mut parts = numbers(enemy);
        parts.extend(its_own(enemy.traits).into_iter().map(|one| one.brief));
        format!("{} ({})", Name::new(&enemy.name), parts.join(", "))
    };
    let next = stages.next()?;
    let mut sentence = format!("When it dies it becomes {}", in_full(next));
    for stage in stages.take(MOST_STAGES_TOLD) {
        sentence += &format!(", and then {}", in_full(stage));
    }
    let brief = format!("becomes {}", Name::new(&next.name));
    Some(Trait::new(brief, sentence + "."))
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

#[test]
fn every_later_stage_is_told_with_its_traits() {
    let crawl = crate::content::drawn::crawl(
        "SEG\n---\n[enemies]\nE.becomes = 'x'\ny = { name = 'A moth', health = 9, damage = 1 }\n\
         x = { name = 'A grub', health = 5, ward = 3, quick = true, becomes = 'y' }",
    );
    let pos = crawl.at().step(crate::rules::crawl::Direction::Right);
    assert_eq!(
        of_enemy(&crawl, pos)[0].sentence,
        "When it dies it becomes a grub (5 health, hits 20, ward 3, quick), and then a moth (9 health, hits 1)."
    );
}
