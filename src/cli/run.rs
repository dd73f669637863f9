//! `undercoil run`

use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use super::flags::GlobalFlags;
use super::output::{json_keyring, json_number, print, warn_of};
use crate::content::{Problems, Source, moves};
use crate::disk::DiskHost;
use crate::game::{Game, Launch};
use crate::plain;
use crate::rules::crawl::{Crawl, Outcome};

const MOST_MOVES_BYTES: u64 = 64 << 20;

/// The arguments of `run`.
#[derive(clap::Args)]
pub struct Run {
    /// A level file, a folder of them, or a code
    path: PathBuf,
    /// Words separated by spaces or commas, or - to read them from standard input: up down left right,
    /// cast, cast-up (and the other three), rest, swap, yield, buy-1 to buy-9, undo, auto,
    /// and auto-2 and up for the other ways that an exact encounter can end
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

impl Run {
    pub fn execute(self, flags: GlobalFlags) -> Result<ExitCode> {
        let launch = Launch::Path(self.path);
        let launched = launch.begin(
            &DiskHost::without_jobs(),
            flags.repeatable_seed(),
            flags.ironman,
        )?;
        let words = match self.moves.as_str() {
            "-" => moves::parse(&read_moves()?.text)?,
            given => moves::parse(given)?,
        };
        warn_of(&launched.warnings);

        let mut game = Game::new(launched.start);
        let mut refused = 0;
        for word in words {
            if !game.play_word(word) {
                refused += 1;
            }
            // Nothing saves them, so they would only pile up.
            game.take_unsaved();
        }

        let crawl = game
            .adventure()
            .context("a path is played as an adventure")?
            .crawl();
        let log = game.log().text_since(0);
        if self.json {
            print([as_json(crawl, log, refused)])
        } else {
            print(as_text(crawl, log))
        }
    }
}

fn outcome(crawl: &Crawl) -> &'static str {
    match crawl.outcome() {
        Outcome::Playing => "playing",
        Outcome::Won => "won",
        Outcome::Dead => "dead",
    }
}

fn as_text(crawl: &Crawl, log: Vec<String>) -> Vec<String> {
    let hero = &crawl.hero().fighter;
    let status = format!(
        "Health {}, Mana {}, {}, Steps {}: {}",
        hero.health,
        hero.mana,
        plain::belongings(crawl),
        crawl.steps(),
        outcome(crawl)
    );
    let gap = vec![String::new()];
    [log, gap.clone(), crawl.rows(), gap, vec![status]].concat()
}

fn as_json(crawl: &Crawl, log: Vec<String>, refused: usize) -> Value {
    let hero = &crawl.hero().fighter;
    let purse = crawl.purse();
    let floors = (0..=u8::MAX).take(crawl.map().floors().len());
    json!({
        "outcome": outcome(crawl),
        "map": crawl.rows(),
        "floors": floors.map(|floor| crawl.rows_of(floor)).collect::<Value>(),
        "refused": refused,
        "log": log,
        "hero": {
            "floor": crawl.at().floor,
            "row": crawl.at().row,
            "column": crawl.at().column,
            "health": json_number(hero.health.now()),
            "full_health": json_number(hero.health.full()),
            "armour": json_number(hero.armour),
            "ward": json_number(hero.ward),
            "gold": json_number(purse.gold),
            "keyring": json_keyring(purse.keys),
            "mana": json_number(hero.mana.now()),
            "keys": crawl.keys(),
            "steps": crawl.steps(),
            "weapon": hero.weapon.as_ref().map(|weapon| weapon.name()),
            "spell": hero.spell.as_ref().map(|spell| spell.name()),
        },
    })
}

fn read_moves() -> Result<Source> {
    let mut bytes = Vec::new();
    io::stdin()
        .take(MOST_MOVES_BYTES + 1)
        .read_to_end(&mut bytes)
        .context("cannot read the moves from standard input")?;
    ensure!(
        bytes.len() as u64 <= MOST_MOVES_BYTES,
        "the moves are past the limit of {} MiB",
        MOST_MOVES_BYTES >> 20
    );
    Ok(Source::decode("standard input", &bytes).map_err(Problems::from)?)
}
