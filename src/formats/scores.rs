//! The best results so far, and how they are read and written.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::descent_score::DescentScore;
use super::json::{self, CURRENT, Unreadable, Version};
use super::{v1, v2};
use crate::content::clean;
use crate::rules::points::Points;

const RUNS_KEPT: usize = 10;
const MOST_STARS: u8 = 3;
/// A JSON tool would round a number past this.
const MOST_STEPS: u64 = 1 << 53;

/// Each figure is the best of any win, except that `undos` and `hints` go with the best stars.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelScore {
    pub title: String,
    pub stars: u8,
    pub medal: bool,
    pub health: Points,
    pub steps: u64,
    pub undos: u32,
    pub hints: u32,
}

/// A run of endless mode.
#[derive(Clone, Debug, PartialEq)]
pub struct EndlessScore {
    pub depth: u32,
    pub stars: u32,
    pub seed: u64,
    pub daily: bool,
}

/// Every score that is kept.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scores {
    /// By the level's file name.
    pub campaign: BTreeMap<String, LevelScore>,
    /// By the level's path.
    pub dungeons: BTreeMap<String, LevelScore>,
    /// The best first.
    pub endless: Vec<EndlessScore>,
    /// The daily runs from the latest, and then the others from the best.
    pub descents: Vec<DescentScore>,
}

/// `scores.json`. Version 2 adds its checksum, and medals.
#[derive(Serialize, Deserialize)]
struct ScoresFile {
    version: u32,
    campaign: BTreeMap<String, v2::LevelScore>,
    dungeons: BTreeMap<String, v2::LevelScore>,
    /// Of endless mode.
    descents: Vec<v1::scores::Descent>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    the_descent: Vec<v2::DescentScore>,
}

impl LevelScore {
    /// Keeps the best of this and of what `table` has under `key`.
    pub fn enter(self, table: &mut BTreeMap<String, Self>, key: String) {
        let best = table.entry(key).or_insert_with(|| self.clone());
        let health = best.health.max(self.health);
        let steps = best.steps.min(self.steps);
        let rank = |score: &Self| {
            (
                score.stars,
                Reverse(score.undos.saturating_add(score.hints)),
            )
        };
        let medal = best.medal || self.medal;
        if rank(&self) >= rank(best) {
            *best = self;
        }
        best.health = health;
        best.steps = steps;
        best.medal = medal;
    }

    fn written(&self) -> v2::LevelScore {
        let best = v1::scores::LevelScore {
            title: self.title.clone(),
            stars: self.stars,
            health: self.health.into(),
            steps: self.steps.min(MOST_STEPS),
            undos: self.undos,
            hints: self.hints,
        };
        v2::LevelScore {
            best,
            medal: self.medal,
        }
    }

    /// `None` if no win could have given it.
    fn read(json: &Value) -> Option<Self> {
        let v2::LevelScore { best: score, medal } = Deserialize::deserialize(json).ok()?;
        let health = score.health.restore().ok()?;
        let is_possible = (1..=MOST_STARS).contains(&score.stars)
            && !health.is_zero()
            && (1..=MOST_STEPS).contains(&score.steps);
        is_possible.then(|| Self {
            title: clean(&score.title),
            stars: score.stars,
            medal,
            health,
            steps: score.steps,
            undos: score.undos,
            hints: score.hints,
        })
    }
}

impl EndlessScore {
    fn written(&self) -> v1::scores::Descent {
        v1::scores::Descent {
            depth: self.depth,
            stars: self.stars,
            seed: self.seed.to_string(),
            daily: self.daily,
        }
    }

    /// `None` if no run could have given it.
    fn read(json: &Value) -> Option<Self> {
        let descent = v1::scores::Descent::deserialize(json).ok()?;
        let levels_won = descent.depth.checked_sub(1)?..=descent.depth;
        let stars = *levels_won.start()..=levels_won.end().saturating_mul(MOST_STARS.into());
        let seed = descent.seed.parse().ok()?;
        stars.contains(&descent.stars).then_some(Self {
            depth: descent.depth,
            stars: descent.stars,
            seed,
            daily: descent.daily,
        })
    }
}

impl Scores {
    pub fn read(bytes: &[u8]) -> Result<Self, Unreadable> {
        let json = json::parse(bytes)?;
        let scores = Self::possible_entries(&json);
        let file: ScoresFile = match Version::of(&json)? {
            Version::One => serde_json::from_value(json)?,
            Version::Two => json::unseal(json)?,
        };
        let is_whole = scores.campaign.len() == file.campaign.len()
            && scores.dungeons.len() == file.dungeons.len()
            && scores.endless.len() == file.descents.len()
            && scores.descents.len() == file.the_descent.len();
        if is_whole {
            Ok(scores)
        } else {
            Err(Unreadable::Damaged)
        }
    }

    /// What still makes sense in a damaged file.
    pub fn salvage(bytes: &[u8]) -> Self {
        json::parse(bytes)
            .map(|json| Self::possible_entries(&json))
            .unwrap_or_default()
    }

    fn possible_entries(json: &Value) -> Self {
        let table = |name: &str| {
            let entries = json[name].as_object().into_iter().flatten();
            entries
                .filter_map(|(key, score)| Some((key.clone(), LevelScore::read(score)?)))
                .collect()
        };
        let list = |name: &str| json[name].as_array().into_iter().flatten();
        Self {
            campaign: table("campaign"),
            dungeons: table("dungeons"),
            endless: list("descents").filter_map(EndlessScore::read).collect(),
            descents: list("the_descent").filter_map(DescentScore::read).collect(),
        }
    }

    pub fn write(&self) -> Vec<u8> {
        let table = |scores: &BTreeMap<String, LevelScore>| {
            scores
                .iter()
                .map(|(key, score)| (key.clone(), score.written()))
                .collect()
        };
        json::sealed_line(&ScoresFile {
            version: CURRENT as u32,
            campaign: table(&self.campaign),
            dungeons: table(&self.dungeons),
            descents: self.endless.iter().map(EndlessScore::written).collect(),
            the_descent: self.descents.iter().map(DescentScore::written).collect(),
        })
    }

    /// Only the best run on each seed is kept.
    pub fn enter_endless(&mut self, descent: EndlessScore) {
        self.endless.push(descent);
        self.endless
            .sort_by_key(|descent| Reverse((descent.depth, descent.stars)));
        let mut seeds = BTreeSet::new();
        self.endless.retain(|descent| seeds.insert(descent.seed));
        self.endless.truncate(RUNS_KEPT);
    }
}
