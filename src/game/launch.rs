//! The ways to start a run.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use rand::TryRng;

use super::Game;
use crate::content::{Data, Loaded, Pack, Problems, builtin, files};
use crate::formats::record::Origin;
use crate::generator;
use crate::narration::Tone;
use crate::rules::adventure::{Adventure, Arena, ContestSetup, Run, Seed};
use crate::rules::battle::Order;
use crate::rules::duel::Entrant;
use crate::rules::player::Player;
use crate::rules::points::Points;

#[derive(Clone, Debug, PartialEq)]
pub enum Launch {
    Campaign,
    /// A level of the campaign, by its depth.
    Level(usize),
    Endless,
    Daily,
    Path(PathBuf),
    /// With the built-in data, unless a book of other data is given.
    Arena(Lineup, Option<Arc<Pack>>),
}

/// Who meets in the arena, as places on the data's shelves.
#[derive(Clone, Debug, PartialEq)]
pub enum Lineup {
    Battle {
        sides: [Vec<usize>; 2],
        order: Order,
    },
    /// A class left `None` is picked as the duel begins.
    Duel {
        classes: [Option<usize>; 2],
        two_players: bool,
    },
    Cards {
        decks: [usize; 2],
        two_players: bool,
    },
}

impl Lineup {
    pub fn classic_battle(data: &Data) -> Self {
        Self::Battle {
            sides: [
                data.party().recruits.clone(),
                data.party().classic_band.clone(),
            ],
            order: Order::Initiative,
        }
    }

    pub fn usual_cards(data: &Data) -> Self {
        Self::Cards {
            decks: data.cards().usual_decks(),
            two_players: false,
        }
    }

    pub fn two_players(&self) -> bool {
        matches!(
            self,
            Self::Duel {
                two_players: true,
                ..
            } | Self::Cards {
                two_players: true,
                ..
            }
        )
    }

    pub fn setup(&self, data: &Data) -> ContestSetup {
        match self {
            Self::Battle {
                sides: [allies, enemies],
                order,
            } => ContestSetup::Battle(data.party().battle(allies, enemies, *order)),
            Self::Cards { decks, .. } => {
                ContestSetup::Cards(decks.map(|deck| data.cards().deck(deck)))
            }
            Self::Duel {
                classes,
                two_players,
            } => {
                let names = if *two_players {
                    ["Player 1", "Player 2"]
                } else {
                    ["Player", "Computer"]
                };
                let entrant = |player: Player| Entrant {
                    name: names[player].into(),
                    class: classes[player],
                    health: None,
                    bonus_damage: Points::ZERO,
                };
                ContestSetup::Duel {
                    classes: data.duel().all_classes(),
                    entrants: Player::BOTH.map(entrant),
                }
            }
        }
    }
}

impl Launch {
    pub fn begin(&self, seed: Seed, ironman: bool) -> Result<Game, Problems> {
        let number = seed.number();
        let endless = |number| Pack::of_one(generator::floor(number, 1, None));
        let (origin, pack, depth, seed) = match self {
            Self::Campaign => (Origin::Campaign, builtin::campaign(), 0, seed),
            Self::Level(depth) => (Origin::LevelSelect, builtin::campaign(), *depth, seed),
            Self::Endless => (
                Origin::Endless { daily: false },
                endless(number),
                0,
                Seed::Chosen(number),
            ),
            Self::Daily => {
                let today = daily_seed(SystemTime::now());
                (
                    Origin::Endless { daily: true },
                    endless(today),
                    0,
                    Seed::Chosen(today),
                )
            }
            Self::Path(given) => (
                Origin::Path(files::true_path(given).to_string_lossy().into_owned()),
                files::open(given)?,
                0,
                seed,
            ),
            Self::Arena(lineup, pack) => {
                let pack = pack
                    .clone()
                    .unwrap_or_else(|| Arc::new(Pack::new(Vec::new())));
                let arena = Arena::new(
                    lineup.setup(&pack.read_data()?),
                    number,
                    lineup.two_players(),
                );
                return Ok(Game::new(
                    Origin::Arena,
                    pack,
                    Run::Arena(Box::new(arena)),
                    ironman,
                ));
            }
        };
        // A player's own levels are all read first. The built-in ones are parsed as they are reached.
        let levels = if matches!(self, Self::Path(_)) {
            pack.load_all()?
        } else {
            vec![pack.load(depth)?]
        };
        let adventure = Adventure::begin(levels[0].level.clone(), seed, depth);
        let mut game = Game::new(
            origin,
            Arc::new(pack),
            Run::Adventure(Box::new(adventure)),
            ironman,
        );
        game.warnings = Loaded::all_warnings(levels);
        Ok(game)
    }
}

impl Game {
    /// Moves the warnings that its files came with into the log.
    pub(super) fn log_warnings(&mut self) {
        let warnings = std::mem::take(&mut self.warnings);
        warnings.shown().into_iter().for_each(|warning| {
            self.say(Tone::Notice.says(format!("Warning: {}", warning.brief())))
        });
    }
}

/// From the system's randomness, or failing that its clock.
pub fn fresh_seed() -> u64 {
    let clock = || {
        SystemTime::now()
            .duration_since(UNIX_EPOCH)
            .map_or(0, |since| since.as_nanos() as u64)
    };
    rand::rngs::SysRng
        .try_next_u64()
        .unwrap_or_else(|_| clock())
}

/// The UTC date as a number: 20260131.
fn daily_seed(now: SystemTime) -> u64 {
    let mut days = now
        .duration_since(UNIX_EPOCH)
        .map_or(0, |since| since.as_secs() / 86_400);
    for (year, month) in (1970_u64..).flat_map(|year| (1..=12).map(move |month| (year, month))) {
        let length = match month {
            2 if year % 4 == 0 && (year % 100 != 0 || year % 400 == 0) => 29,
            2 => 28,
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        match days.checked_sub(length) {
            Some(left) => days = left,
            None => return year * 10_000 + month * 100 + days + 1,
        }
    }
    unreachable!("the years never run out")
}

#[test]
fn the_daily_seed_is_the_utc_date() {
    let at = |seconds| daily_seed(UNIX_EPOCH + std::time::Duration::from_secs(seconds));
    assert_eq!(
        [at(0), at(951_868_799), at(951_868_800)],
        [19_700_101, 20_000_229, 20_000_301]
    );
}
