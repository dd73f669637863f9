//! Keeping the scores, in two files that say the same.

use std::io;
use std::path::Path;

use super::reading::{read_json, set_aside};
use crate::formats::{EndlessScore, LevelScore, Origin, Scores, Unreadable};
use crate::game::host::{Durable, Host, no_home};
use crate::game::playthrough::Game;
use crate::narration::{Line, Tone};

const FILES: [&str; 2] = ["scores.json", "scores-backup.json"];

/// The best scores that can be read, and what is wrong with their files.
#[derive(Default)]
pub struct LoadedScores {
    pub scores: Scores,
    pub notice: Option<Line>,
}

pub fn load(host: &dyn Host) -> LoadedScores {
    let Some(folder) = &host.home().data else {
        return LoadedScores::default();
    };
    read(host, folder).map_or_else(
        |why| LoadedScores {
            scores: Scores::default(),
            notice: Some(Tone::Bad.says(format!("The file of scores is left alone: {why}."))),
        },
        |found| LoadedScores {
            notice: found.notice(),
            scores: found.scores,
        },
    )
}

/// Enters the win that `game` stands at, or how deep a generated run has come. Gives what the player should be told.
pub fn record(host: &dyn Host, game: &Game) -> Option<Line> {
    let adventure = game.adventure()?;
    let stem = game.levels().pack().levels[adventure.depth()].file.stem();
    let score = adventure.victory().map(|won| LevelScore {
        title: won.title.to_string(),
        stars: won.stars(),
        medal: adventure.level().awards_its_medal(won.health),
        health: won.health,
        steps: won.steps,
        undos: game.knowledge().undos,
        hints: game.knowledge().hints,
    });
    let updated = match (game.levels().origin(), score) {
        (Origin::Descent { .. }, _) => {
            let run = game
                .descent_score()
                .filter(|run| run.floors > 0 || run.is_over())?;
            update(host, |scores| run.enter(&mut scores.descents))
        }
        (&Origin::Endless { daily }, _) if adventure.crawl().hero().is_alive() => {
            let victories = adventure.victories();
            let run = EndlessScore {
                depth: adventure.depth() as u32 + 1,
                stars: victories.iter().map(|won| u32::from(won.stars())).sum(),
                seed: adventure.seed(),
                daily,
            };
            update(host, |scores| scores.enter_endless(run))
        }
        (Origin::Path(pack) | Origin::Code(pack), Some(score)) => update(host, |scores| {
            score.enter(&mut scores.dungeons, key_in(pack, stem))
        }),
        (_, Some(score)) => update(host, |scores| {
            score.enter(&mut scores.campaign, stem.into())
        }),
        (_, None) => return None,
    };
    updated.unwrap_or_else(|error| {
        Some(Tone::Bad.says(format!("The score cannot be saved: {error}.")))
    })
}

/// The best win of the level whose file is called `stem`.
pub fn best<'a>(scores: &'a Scores, origin: &Origin, stem: &str) -> Option<&'a LevelScore> {
    match origin {
        Origin::Path(pack) | Origin::Code(pack) => scores.dungeons.get(&key_in(pack, stem)),
        Origin::Campaign | Origin::LevelSelect => scores.campaign.get(stem),
        Origin::Endless { .. } | Origin::Descent { .. } | Origin::Arena => None,
    }
}

fn key_in(pack: &str, stem: &str) -> String {
    format!("{pack}#{stem}")
}

/// Changes the scores under a lock, so that two copies of the game both count. It mends a damaged file, and says so.
fn update(host: &dyn Host, change: impl FnOnce(&mut Scores)) -> io::Result<Option<Line>> {
    let folder = host.home().data.as_ref().ok_or_else(no_home)?;
    host.ensure_folder(folder)?;
    let _lock = host.lock(&folder.join("scores.lock"))?;
    let mut found = read(host, folder).map_err(io::Error::other)?;
    for name in &found.damaged {
        set_aside(host, &folder.join(name))?;
    }
    change(&mut found.scores);
    let bytes = found.scores.write();
    for name in FILES {
        host.replace(&folder.join(name), &bytes, Durable::Now)?;
    }
    Ok(found.notice())
}

struct Found {
    scores: Scores,
    damaged: Vec<&'static str>,
    /// Whether one of the files was whole.
    is_complete: bool,
}

impl Found {
    fn notice(&self) -> Option<Line> {
        let name = self.damaged.first()?;
        Some(match self.is_complete {
            true => Tone::Notice.says(format!(
                "{name} was damaged. The scores come from its copy, and none is lost."
            )),
            false => Tone::Bad.says(format!(
                "{name} was damaged. The scores are those that could still be read."
            )),
        })
    }
}

/// It fails only for a file that must be left alone.
fn read(host: &dyn Host, folder: &Path) -> Result<Found, Unreadable> {
    let mut whole = None;
    let mut salvaged = None;
    let mut damaged = Vec::new();
    for name in FILES {
        let bytes = match read_json(host, &folder.join(name)) {
            Err(_) if !host.exists(&folder.join(name)) => continue,
            bytes => bytes?,
        };
        match Scores::read(&bytes) {
            Ok(scores) => _ = whole.get_or_insert(scores),
            Err(Unreadable::Damaged) => {
                damaged.push(name);
                salvaged.get_or_insert_with(|| Scores::salvage(&bytes));
            }
            Err(other) => return Err(other),
        }
    }
    Ok(Found {
        is_complete: whole.is_some(),
        scores: whole.or(salvaged).unwrap_or_default(),
        damaged,
    })
}
