//! `undercoil run`

use std::io::{self, Read};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::{Shared, json_number, print, problem, warn_of};
use crate::content::{Source, moves};
use crate::game::Launch;
use crate::rules::crawl::Outcome;

const MOST_MOVES_BYTES: u64 = 64 << 20;

#[derive(clap::Args)]
pub struct Run {
    /// A level file, or a folder of them
    path: PathBuf,
    /// Words separated by spaces or commas, or - to read them from standard input: up down left right,
    /// cast, cast-up (and the other three), rest, swap, yield, undo, auto
    #[arg(long, default_value = "", hide_default_value = true)]
    moves: String,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

impl Run {
    pub fn execute(self, shared: Shared) -> Result<ExitCode> {
        let mut game = Launch::Path(self.path).begin(shared.repeatable_seed(), shared.ironman)?;
        let words = if self.moves == "-" {
            moves::parse(&read_moves()?.text)
        } else {
            moves::parse(&self.moves)
        }?;
        warn_of(&game.warnings);
        for word in words {
            game.play_word(word);
            game.take_unsaved();
        }

        let crawl = game
            .adventure()
            .context("a path is played as an adventure")?
            .crawl();
        let (hero, log) = (
            &crawl.hero().fighter,
            game.log()
                .since(0)
                .into_iter()
                .map(|line| line.text.clone()),
        );
        let outcome = match crawl.outcome() {
            Outcome::Playing => "playing",
            Outcome::Won => "won",
            Outcome::Dead => "dead",
        };
        if !self.json {
            let status = format!(
                "Health {}, Mana {}, Keys {}, Steps {}: {outcome}",
                hero.health,
                hero.mana,
                crawl.keys(),
                crawl.steps()
            );
            return print(
                log.chain([String::new()])
                    .chain(crawl.rows())
                    .chain([String::new(), status]),
            );
        }
        print([json!({
            "outcome": outcome,
            "map": crawl.rows(),
            "refused": game.refused(),
            "log": log.collect::<Vec<_>>(),
            "hero": {
                "row": crawl.at().row,
                "column": crawl.at().column,
                "health": json_number(hero.health.now()),
                "mana": json_number(hero.mana.now()),
                "keys": crawl.keys(),
                "steps": crawl.steps(),
                "weapon": hero.weapon.as_ref().map(|weapon| weapon.name()),
                "spell": hero.spell.as_ref().map(|spell| spell.name()),
            },
        })])
    }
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
    Source::decode("standard input", &bytes).map_err(problem)
}
