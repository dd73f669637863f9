//! `undercoil arena`, and the choice of sides that `simulate` shares.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Result, ensure};

use super::output::{misuse, problem};
use super::play::{self, FirstScreen};
use super::shared::Shared;
use crate::content::{Catalog, Data, ORDERS, Pack, files, fold, suggest};
use crate::disk::Disk;
use crate::game::{Launch, Lineup};
use crate::rules::battle::{MAX_PER_SIDE, Order};

#[derive(clap::Args)]
pub struct Arena {
    #[command(flatten)]
    sides: Sides,
    /// Play a duel or cards against a second person at this keyboard
    #[arg(long)]
    two_players: bool,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Battle,
    Duel,
    Cards,
}

#[derive(clap::Args)]
pub struct Sides {
    pub kind: Kind,
    /// For a battle: up to four fighters [default: warrior,priest,rogue]
    #[arg(long, value_delimiter = ',', value_name = "FIGHTERS")]
    allies: Vec<String>,
    /// For a battle: up to four fighters [default: the four goblins]
    #[arg(long, value_delimiter = ',', value_name = "FIGHTERS")]
    enemies: Vec<String>,
    /// For a battle: initiative, alternating or speed
    #[arg(long)]
    order: Option<String>,
    /// For a duel: warrior, wizard or archer. Without it, each side picks
    #[arg(long, value_delimiter = ',', value_name = "X,Y")]
    classes: Vec<String>,
    /// For cards: royce, thorina, mudface or kocioraw
    #[arg(long, value_delimiter = ',', value_name = "X,Y")]
    decks: Vec<String>,
    /// A folder of data files to lay over the built-in ones
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Arena {
    pub fn execute(self, shared: Shared) -> Result<ExitCode> {
        if self.two_players && self.sides.kind == Kind::Battle {
            return Err(misuse("--two-players is for a duel or cards"));
        }
        let pack = self.sides.pack()?;
        let lineup = self.sides.lineup(&pack.read_data()?, self.two_players)?;
        play::open(
            FirstScreen::Start(Launch::Arena(lineup, Some(Arc::new(pack)))),
            shared,
        )
    }
}

impl Sides {
    pub fn pack(&self) -> Result<Pack> {
        let mut pack = Pack::new(Vec::new());
        if let Some(folder) = &self.data {
            let found = files::read_data(&Disk, folder).map_err(problem)?;
            ensure!(
                !found.is_empty(),
                "{} is not a folder of .toml files",
                folder.display()
            );
            pack.data.extend(found);
        }
        Ok(pack)
    }

    pub fn lineup(&self, data: &Data, two_players: bool) -> Result<Lineup> {
        let is_for_battle =
            !self.allies.is_empty() || !self.enemies.is_empty() || self.order.is_some();
        let flags = [
            (Kind::Battle, is_for_battle),
            (Kind::Duel, !self.classes.is_empty()),
            (Kind::Cards, !self.decks.is_empty()),
        ];
        if flags
            .iter()
            .any(|&(kind, is_given)| is_given && kind != self.kind)
        {
            return Err(misuse(
                "--allies, --enemies and --order are for a battle, --classes for a duel, and --decks for cards",
            ));
        }
        Ok(match self.kind {
            Kind::Battle => {
                let party = data.party();
                let side = |names: &[String], usual: &Vec<usize>| match names.len() {
                    0 => Ok(usual.clone()),
                    1..=MAX_PER_SIDE => names
                        .iter()
                        .map(|name| in_catalog(&party.fighters, name))
                        .collect(),
                    _ => Err(misuse("a side has at most four fighters")),
                };
                let order = self
                    .order
                    .as_deref()
                    .map_or(Ok(Order::Initiative), |order| named(ORDERS, order))?;
                Lineup::Battle {
                    sides: [
                        side(&self.allies, &party.recruits)?,
                        side(&self.enemies, &party.classic_band)?,
                    ],
                    order,
                }
            }
            Kind::Duel => {
                let classes = pair(&self.classes, |name| in_catalog(&data.duel().classes, name))?;
                Lineup::Duel {
                    classes: classes.map_or([None; 2], |classes| classes.map(Some)),
                    two_players,
                }
            }
            Kind::Cards => {
                let decks = pair(&self.decks, |name| in_catalog(&data.cards().decks, name))?;
                Lineup::Cards {
                    decks: decks.unwrap_or(data.cards().usual_decks()),
                    two_players,
                }
            }
        })
    }
}

/// One name serves for both sides. `None` if there are none.
pub fn pair<T>(names: &[String], find: impl Fn(&str) -> Result<T>) -> Result<Option<[T; 2]>> {
    match names {
        [] => Ok(None),
        [both] => Ok(Some([find(both)?, find(both)?])),
        [first, second] => Ok(Some([find(first)?, find(second)?])),
        _ => Err(misuse("give one or two names, separated by a comma")),
    }
}

pub fn named<T: Copy>(names: &[(&str, T)], typed: &str) -> Result<T> {
    let found = names
        .iter()
        .find(|(name, _)| fold(name) == fold(typed))
        .map(|&(_, found)| found);
    found.ok_or_else(|| {
        misuse(format!(
            "unknown name `{typed}`: {}",
            suggest(typed, names.iter().map(|&(name, _)| name))
        ))
    })
}

fn in_catalog<T>(catalog: &Catalog<T>, typed: &str) -> Result<usize> {
    catalog.find(typed).ok_or_else(|| {
        misuse(format!(
            "unknown name `{typed}`: {}",
            catalog.suggest(typed)
        ))
    })
}
