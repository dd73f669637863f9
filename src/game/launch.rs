//! The ways to start a run.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use time::UtcDateTime;

use super::host::Host;
use super::lineup::Lineup;
use crate::content::{Data, LevelSource, LoadedPack, Pack, Problems, builtin, files};
use crate::formats::{Origin, PlayerKnowledge, Snapshot, Timestamp};
use crate::generator::{Mode, Order};
use crate::rules::adventure::{Adventure, Arena, Run, Seed};

/// A kind of run that the player has asked for.
#[derive(Clone, Debug, PartialEq)]
pub enum Launch {
    Campaign,
    /// A level of the campaign, by its depth.
    Level(usize),
    Endless,
    Daily,
    /// On this seed, or else as any other run.
    Descent(Option<u64>),
    DailyDescent,
    /// A level, a pack or a code.
    Path(PathBuf),
    /// A level of a pack, by its depth.
    PackLevel(PathBuf, usize),
    /// With the built-in data, unless a pack of other data is given.
    Arena(Lineup, Option<Arc<Pack>>),
}

/// A run that is ready to be played.
pub struct Launched {
    pub start: Snapshot,
    /// What its files were warned of.
    pub warnings: Problems,
}

impl Launch {
    pub fn begin(&self, host: &dyn Host, seed: Seed, ironman: bool) -> Result<Launched, Problems> {
        let seed = match self {
            Self::Endless | Self::Descent(None) => Seed::Chosen(seed.number()),
            Self::Descent(Some(given)) => Seed::Chosen(*given),
            Self::Daily | Self::DailyDescent => Seed::Chosen(daily_seed(host.date())),
            _ => seed,
        };
        let (pack, warnings) = self.pack(host, seed)?.load_whole()?;
        let start = Snapshot {
            origin: self.origin(host),
            ironman,
            run: self.run(&pack, seed),
            pack: Arc::new(pack),
            knowledge: PlayerKnowledge::default(),
            moves: 0,
        };
        Ok(Launched { start, warnings })
    }

    fn origin(&self, host: &dyn Host) -> Origin {
        match self {
            Self::Campaign => Origin::Campaign,
            Self::Level(_) => Origin::LevelSelect,
            Self::Endless => Origin::Endless { daily: false },
            Self::Daily => Origin::Endless { daily: true },
            Self::Descent(_) => Origin::Descent { daily: false },
            Self::DailyDescent => Origin::Descent { daily: true },
            Self::Path(given) | Self::PackLevel(given, _) => origin_of(host, given),
            Self::Arena(..) => Origin::Arena,
        }
    }

    fn pack(&self, host: &dyn Host, seed: Seed) -> Result<Pack, Problems> {
        Ok(match self {
            Self::Campaign | Self::Level(_) => builtin::campaign(),
            Self::Endless | Self::Daily => first_floor(Mode::Endless, seed),
            Self::Descent(_) | Self::DailyDescent => first_floor(Mode::Descent, seed),
            Self::Path(given) | Self::PackLevel(given, _) => files::open(host, given)?,
            Self::Arena(_, Some(pack)) => Pack::clone(pack),
            Self::Arena(_, None) => Pack::new(Vec::new()),
        })
    }

    fn run(&self, pack: &LoadedPack, seed: Seed) -> Run {
        let depth = match self {
            Self::Arena(lineup, _) => {
                let (data, _) = Data::read(&pack.data);
                let arena = Arena::new(lineup.setup(&data), seed.number(), lineup.two_players());
                return Run::Arena(Box::new(arena));
            }
            Self::Level(depth) => *depth,
            // The pack may have lost levels since they were listed.
            Self::PackLevel(_, depth) => (*depth).min(pack.levels.len() - 1),
            _ => 0,
        };
        let level = pack.levels[depth].level.clone();
        Run::Adventure(Box::new(Adventure::begin(level, seed, depth)))
    }
}

fn first_floor(mode: Mode, seed: Seed) -> Pack {
    let floor = Order::new(builtin::data(), seed.number(), mode, 1).floor();
    Pack::new(vec![LevelSource {
        proof: Some(Ok(floor.proof_file())),
        ..LevelSource::with_default_loot(floor.file)
    }])
}

/// The same for every way of spelling a path, or of sending a code.
pub fn origin_of(host: &dyn Host, given: &Path) -> Origin {
    if files::is_a_code(host, given)
        && let Ok(bundle) = files::open_code(host, given)
    {
        return Origin::Code(bundle.fingerprint().to_string());
    }
    Origin::Path(files::true_path(host, given).to_string_lossy().into_owned())
}

/// The UTC date as a number: 20260131.
fn daily_seed(now: Timestamp) -> u64 {
    let seconds = i64::try_from(now.0.as_secs()).unwrap_or(0);
    let date = UtcDateTime::from_unix_timestamp(seconds).unwrap_or(UtcDateTime::UNIX_EPOCH);
    let year = u64::from(date.year().unsigned_abs());
    year * 10_000 + u64::from(u8::from(date.month())) * 100 + u64::from(date.day())
}

#[test]
fn the_daily_seed_is_the_utc_date() {
    let at = |seconds| daily_seed(Timestamp(std::time::Duration::from_secs(seconds)));
    assert_eq!(at(0), 19_700_101);
    assert_eq!(at(951_868_799), 20_000_229);
    assert_eq!(at(951_868_800), 20_000_301);
}
