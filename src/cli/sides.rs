//! The choice of sides, which `arena` and `simulate` share.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::output::misuse;
use crate::content::{Catalog, Data, ORDERS, Pack, Problems, TACTICS, files, fold, suggest};
use crate::disk::Disk;
use crate::game::{BattleLineup, Lineup};
use crate::rules::battle::MAX_PER_SIDE;
use crate::rules::cards::{LARGEST_OPENING_HAND, Terms};

/// Which of the three contests is played.
#[derive(clap::ValueEnum, Clone, Copy, PartialEq, Eq)]
pub enum ContestKind {
    Battle,
    Duel,
    Cards,
}

/// Who meets whom, as it was typed.
#[derive(clap::Args)]
pub struct Sides {
    pub kind: ContestKind,
    /// For a battle: up to four fighters [default: warrior,priest,rogue]
    #[arg(long, value_delimiter = ',', value_name = "FIGHTERS")]
    allies: Vec<String>,
    /// For a battle: up to four fighters [default: the four goblins]
    #[arg(long, value_delimiter = ',', value_name = "FIGHTERS")]
    enemies: Vec<String>,
    /// For a battle: initiative, alternating or speed
    #[arg(long)]
    order: Option<String>,
    /// For a battle: dice, or open for no dice and enemies who show their next move
    #[arg(long)]
    tactics: Option<String>,
    /// For a battle: the level of the allies and of the enemies [default: 1]
    #[arg(long, value_delimiter = ',', value_name = "A[,B]", value_parser = clap::value_parser!(u32).range(1..=1_000))]
    levels: Vec<u32>,
    /// For a battle: the allies' items, of salve, antidote, throwing_knife and fire_flask
    #[arg(long, value_delimiter = ',', value_name = "ITEMS")]
    pack: Vec<String>,
    /// For a battle: let the allies try to escape, which counts as a draw
    #[arg(long)]
    escape: bool,
    /// For a duel: warrior, wizard or archer. Without it, each side picks
    #[arg(long, value_delimiter = ',', value_name = "X,Y")]
    classes: Vec<String>,
    /// For cards: royce, thorina, mudface or kocioraw
    #[arg(long, value_delimiter = ',', value_name = "X,Y")]
    decks: Vec<String>,
    /// For cards: how many each player draws before the first round [default: 3 in the arena, 0 in a simulation]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(..=LARGEST_OPENING_HAND as i64))]
    opening_hand: Option<u8>,
    /// A folder of data files to lay over the built-in ones
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
}

impl Sides {
    /// The built-in data, with any of the player's own over it.
    pub fn pack(&self) -> Result<Pack> {
        let mut pack = Pack::new(Vec::new());
        if let Some(folder) = &self.data {
            let found = files::read_data(&Disk, folder).map_err(Problems::from)?;
            ensure!(
                !found.is_empty(),
                "{} is not a folder of .toml files",
                folder.display()
            );
            pack.data.extend(found);
        }
        Ok(pack)
    }

    /// `terms` are for cards, where no flag says otherwise.
    pub fn lineup(&self, data: &Data, terms: Terms, two_players: bool) -> Result<Lineup> {
        self.refuse_flags_of_other_kinds()?;
        match self.kind {
            ContestKind::Battle => self.battle(data),
            ContestKind::Duel => self.duel(data, two_players),
            ContestKind::Cards => self.cards(data, terms, two_players),
        }
    }

    fn refuse_flags_of_other_kinds(&self) -> Result<()> {
        let for_battle = !self.allies.is_empty()
            || !self.enemies.is_empty()
            || self.order.is_some()
            || self.tactics.is_some()
            || !self.levels.is_empty()
            || !self.pack.is_empty()
            || self.escape;
        let for_duel = !self.classes.is_empty();
        let for_cards = !self.decks.is_empty() || self.opening_hand.is_some();
        let has_others = match self.kind {
            ContestKind::Battle => for_duel || for_cards,
            ContestKind::Duel => for_battle || for_cards,
            ContestKind::Cards => for_battle || for_duel,
        };
        if has_others {
            return Err(misuse(
                "--allies, --enemies, --order, --tactics, --levels, --pack and --escape are for a battle, --classes for a duel, and --decks and --opening-hand for cards",
            ));
        }
        Ok(())
    }

    fn battle(&self, data: &Data) -> Result<Lineup> {
        let classic = BattleLineup::classic(data);
        let [allies, enemies] = &classic.sides;
        let order = self.order.as_ref().map(|name| named(ORDERS, name));
        let tactics = self.tactics.as_ref().map(|name| named(TACTICS, name));
        let items = self
            .pack
            .iter()
            .map(|name| in_catalog(&data.party().items, name));
        Ok(Lineup::Battle(BattleLineup {
            order: order.unwrap_or(Ok(classic.order))?,
            sides: [
                fighters(data, &self.allies, allies)?,
                fighters(data, &self.enemies, enemies)?,
            ],
            levels: match self.levels[..] {
                [] => classic.levels,
                [both] => [both; 2],
                [ours, theirs] => [ours, theirs],
                _ => return Err(misuse("give one or two levels, separated by a comma")),
            },
            pack: items.collect::<Result<_>>()?,
            tactics: tactics.unwrap_or(Ok(classic.tactics))?,
            may_escape: self.escape,
        }))
    }

    fn duel(&self, data: &Data, two_players: bool) -> Result<Lineup> {
        let named = pair(&self.classes, |name| in_catalog(&data.duel().classes, name))?;
        Ok(match named {
            Some(classes) => Lineup::Duel {
                classes: classes.map(Some),
                two_players,
            },
            None => Lineup::open_duel(two_players),
        })
    }

    fn cards(&self, data: &Data, mut terms: Terms, two_players: bool) -> Result<Lineup> {
        let named = pair(&self.decks, |name| in_catalog(&data.cards().decks, name))?;
        let decks = named.unwrap_or(data.cards().usual_decks());
        terms.opening_hand = self.opening_hand.map_or(terms.opening_hand, usize::from);
        Ok(Lineup::Cards {
            decks,
            terms,
            two_players,
        })
    }
}

/// One side of a battle, which is `usual` if nobody is named.
fn fighters(data: &Data, names: &[String], usual: &[usize]) -> Result<Vec<usize>> {
    if names.is_empty() {
        return Ok(usual.to_vec());
    }
    if names.len() > MAX_PER_SIDE {
        return Err(misuse("a side has at most four fighters"));
    }
    let catalog = &data.party().fighters;
    names.iter().map(|name| in_catalog(catalog, name)).collect()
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

pub fn named<T: Copy>(table: &[(&str, T)], typed: &str) -> Result<T> {
    for &(name, value) in table {
        if fold(name) == fold(typed) {
            return Ok(value);
        }
    }
    let names = table.iter().map(|&(name, _)| name);
    Err(unknown_name(typed, &suggest(typed, names)))
}

fn in_catalog<T>(catalog: &Catalog<T>, typed: &str) -> Result<usize> {
    catalog
        .find(typed)
        .ok_or_else(|| unknown_name(typed, &catalog.suggest(typed)))
}

fn unknown_name(typed: &str, suggestion: &str) -> anyhow::Error {
    misuse(format!("unknown name `{typed}`: {suggestion}"))
}
