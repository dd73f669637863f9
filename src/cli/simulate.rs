//! `undercoil simulate`

use std::process::ExitCode;

use anyhow::Result;
use rayon::prelude::*;
use serde_json::{Value, json};

use super::flags::GlobalFlags;
use super::output::{misuse, print, progress_bar};
use super::sides::{ContestKind, Sides, named, pair};
use crate::content::name_in;
use crate::narration::counted;
use crate::players::simulation::{self, Results};
use crate::players::{BATTLE_STYLES, CARD_STYLES, DUEL_STYLES, Style};
use crate::rules::adventure::ContestSetup;
use crate::rules::cards::Terms;
use crate::rules::player::Player;

/// The arguments of `simulate`.
#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    sides: Sides,
    /// Battle: random, focus, casual or smart. Duel: random, spam or smart. Cards: random, smart or expert
    #[arg(
        long,
        value_delimiter = ',',
        value_name = "A[,B]",
        default_value = "smart"
    )]
    players: Vec<String>,
    /// How many to play
    #[arg(long, value_name = "N", default_value_t = 1_000, value_parser = clap::value_parser!(u64).range(1..))]
    games: u64,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
}

impl Simulate {
    pub fn execute(self, flags: GlobalFlags) -> Result<ExitCode> {
        let styles = self.styles()?;
        let data = self.sides.pack()?.read_data()?;
        let setup = self
            .sides
            .lineup(&data, Terms::default(), false)?
            .setup(&data);
        let results = self.play(&setup, styles, flags.seed.unwrap_or(0));
        if self.json {
            print([as_json(results)])
        } else {
            print(as_text(results, self.side_names(styles)))
        }
    }

    fn known_styles(&self) -> &'static [(&'static str, Style)] {
        match self.sides.kind {
            ContestKind::Battle => BATTLE_STYLES,
            ContestKind::Duel => DUEL_STYLES,
            ContestKind::Cards => CARD_STYLES,
        }
    }

    fn styles(&self) -> Result<[Style; 2]> {
        if self.sides.kind == ContestKind::Battle && self.players.len() > 1 {
            return Err(misuse(
                "a battle takes one player: the enemies follow their own rules",
            ));
        }
        let styles = pair(&self.players, |name| named(self.known_styles(), name))?;
        Ok(styles.unwrap_or([Style::Smart; 2]))
    }

    /// Plays every game, on all cores.
    fn play(&self, setup: &ContestSetup, styles: [Style; 2], seed: u64) -> Results {
        let bar = progress_bar(self.games, "games");
        let results = (0..self.games)
            .into_par_iter()
            .map(|number| simulation::one_game(setup, styles, seed, number))
            .inspect(|_| bar.inc(1))
            .reduce(Results::default, Results::merge);
        bar.finish_and_clear();
        results
    }

    fn side_names(&self, styles: [Style; 2]) -> [String; 2] {
        let [first, second] = styles.map(|style| name_in(self.known_styles(), style));
        match self.sides.kind {
            ContestKind::Battle => [format!("allies ({first})"), "enemies".into()],
            ContestKind::Duel | ContestKind::Cards => [
                format!("player 1 ({first})"),
                format!("player 2 ({second})"),
            ],
        }
    }
}

/// To two places.
fn mean_rounds(results: Results) -> f64 {
    (results.mean_rounds() * 100.0).round() / 100.0
}

fn as_json(results: Results) -> Value {
    let tally = results.tally;
    json!({
        "games": tally.games(),
        "wins": tally.wins,
        "draws": tally.draws,
        "mean_rounds": mean_rounds(results),
    })
}

fn as_text(results: Results, side_names: [String; 2]) -> Vec<String> {
    let tally = results.tally;
    let row = |label: &str, count: u64| {
        let percent = 100.0 * count as f64 / tally.games() as f64;
        format!("{label:<20}{count:>9}{percent:>8.1}%")
    };
    let games = counted(tally.games(), "game");
    let rounds = counted(mean_rounds(results), "round");
    vec![
        row(&side_names[Player::One], tally.wins[Player::One]),
        row(&side_names[Player::Two], tally.wins[Player::Two]),
        row("draws", tally.draws),
        format!("{games}, {rounds} on average"),
    ]
}
