//! The best results so far.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;

use serde::{Deserialize, Serialize};

use super::home::{Home, no_home, replace, set_aside};
use crate::formats::record::{Unreadable, VERSION, parse_versioned, to_json};
use crate::rules::points::Points;

const FILE: &str = "scores.json";
const DESCENTS_KEPT: usize = 10;

/// Each figure is the best of any win, except that `undos` and `hints` go with the best stars.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LevelScore {
    pub title: String,
    pub stars: u8,
    pub health: Points,
    pub steps: u64,
    pub undos: u32,
    pub hints: u32,
}

/// A run of endless mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Descent {
    pub depth: usize,
    pub stars: u32,
    pub seed: String,
    pub daily: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    version: u64,
    /// By the level's file name.
    pub campaign: BTreeMap<String, LevelScore>,
    /// By the level's path.
    pub dungeons: BTreeMap<String, LevelScore>,
    /// The best first.
    pub descents: Vec<Descent>,
}

impl LevelScore {
    pub fn enter(self, table: &mut BTreeMap<String, Self>, key: String) {
        let best = table.entry(key).or_insert_with(|| self.clone());
        let (health, steps) = (best.health.max(self.health), best.steps.min(self.steps));
        let rank = |score: &Self| {
            (
                score.stars,
                std::cmp::Reverse(score.undos.saturating_add(score.hints)),
            )
        };
        if rank(&self) >= rank(best) {
            *best = self;
        }
        (best.health, best.steps) = (health, steps);
    }
}

impl Scores {
    /// Empty if there are none, or none that can be read.
    pub fn load(home: &Home) -> Self {
        Self::read(home).unwrap_or_default()
    }

    fn read(home: &Home) -> Result<Self, Unreadable> {
        parse_versioned(&fs::read(
            home.data.as_ref().ok_or_else(no_home)?.join(FILE),
        )?)
    }

    /// Changes the scores on disk, under a lock, so that two copies of the game both count.
    pub fn update(home: &Home, change: impl FnOnce(&mut Self)) -> io::Result<()> {
        let folder = home.data.as_ref().ok_or_else(no_home)?;
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("scores.lock"))?;
        lock.lock()?;
        let mut scores = match Self::read(home) {
            Ok(scores) => scores,
            Err(Unreadable::Io(error)) if error.kind() == io::ErrorKind::NotFound => {
                Self::default()
            }
            Err(Unreadable::Damaged) => set_aside(&folder.join(FILE)).map(|_| Self::default())?,
            Err(other) => return Err(io::Error::other(other)),
        };
        change(&mut scores);
        replace(
            &folder.join(FILE),
            &to_json(&Self {
                version: VERSION,
                ..scores
            }),
            None,
        )
    }

    /// Only the best run on each seed is kept.
    pub fn enter_descent(&mut self, descent: Descent) {
        self.descents.push(descent);
        self.descents
            .sort_by_key(|descent| std::cmp::Reverse((descent.depth, descent.stars)));
        let mut seeds = std::collections::BTreeSet::new();
        self.descents
            .retain(|descent| seeds.insert(descent.seed.clone()));
        self.descents.truncate(DESCENTS_KEPT);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn win(stars: u8, health: u32, steps: u64, undos: u32) -> impl FnOnce(&mut Scores) {
        let score = LevelScore {
            title: "One".into(),
            stars,
            health: health.into(),
            steps,
            undos,
            hints: 0,
        };
        move |scores| score.enter(&mut scores.campaign, "one".into())
    }

    fn scratch_home() -> (tempfile::TempDir, Home) {
        let folder = tempfile::tempdir().unwrap();
        let home = Home {
            data: Some(folder.path().into()),
            config: None,
        };
        (folder, home)
    }

    #[test]
    fn each_figure_keeps_its_best() {
        let (_folder, home) = scratch_home();
        Scores::update(&home, win(3, 40, 90, 7)).unwrap();
        Scores::update(&home, win(2, 55, 30, 0)).unwrap();
        let best = &Scores::load(&home).campaign["one"];
        assert_eq!(
            (best.stars, best.health, best.steps, best.undos),
            (3, 55.into(), 30, 7)
        );
    }

    #[test]
    fn damaged_scores_are_set_aside_and_newer_ones_left_alone() {
        let (folder, home) = scratch_home();
        fs::write(folder.path().join(FILE), "{oops").unwrap();
        Scores::update(&home, win(1, 1, 1, 0)).unwrap();
        assert_eq!(
            fs::read_to_string(folder.path().join("scores.json.damaged-1")).unwrap(),
            "{oops"
        );

        fs::write(folder.path().join(FILE), r#"{"version":2}"#).unwrap();
        assert!(Scores::update(&home, win(1, 1, 1, 0)).is_err());
        assert_eq!(
            fs::read_to_string(folder.path().join(FILE)).unwrap(),
            r#"{"version":2}"#
        );
    }
}
