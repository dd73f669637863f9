//! `undercoil simulate`

use std::process::ExitCode;

use anyhow::Result;
use rayon::prelude::*;
use serde_json::json;

use super::arena::{Kind, Sides, named, pair};
use super::output::{misuse, print, progress_bar};
use super::shared::Shared;
use crate::content::name_in;
use crate::players::simulation::{self, Results};
use crate::players::{BATTLE_STYLES, CARD_STYLES, DUEL_STYLES, Style};
use crate::rules::player::Tally;

#[derive(clap::Args)]
pub struct Simulate {
    #[command(flatten)]
    sides: Sides,
    /// Battle: random, focus, casual or smart. Duel: random, spam or smart. Cards: random or smart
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
    pub fn execute(self, shared: Shared) -> Result<ExitCode> {
        let known = match self.sides.kind {
            Kind::Battle if self.players.len() > 1 => {
                return Err(misuse(
                    "a battle takes one player: the enemies follow their own rules",
                ));
            }
            Kind::Battle => BATTLE_STYLES,
            Kind::Duel => DUEL_STYLES,
            Kind::Cards => CARD_STYLES,
        };
        let styles = pair(&self.players, |name| named(known, name))?.unwrap_or([Style::Smart; 2]);
        let data = self.sides.pack()?.read_data()?;
        let setup = self.sides.lineup(&data, false)?.setup(&data);

        let bar = progress_bar(self.games, "games");
        let results = (0..self.games)
            .into_par_iter()
            .map(|number| simulation::one_game(&setup, styles, shared.seed.unwrap_or(0), number))
            .inspect(|_| bar.inc(1))
            .reduce(Results::default, Results::merge);
        bar.finish_and_clear();

        let (Tally { wins, draws }, games, mean_rounds) = (
            results.tally,
            self.games,
            (results.mean_rounds() * 100.0).round() / 100.0,
        );
        if self.json {
            return print([
                json!({ "games": games, "wins": wins, "draws": draws, "mean_rounds": mean_rounds }),
            ]);
        }
        let [first, second] = styles.map(|style| name_in(known, style));
        let labels = match self.sides.kind {
            Kind::Battle => [
                format!("allies ({first})"),
                "enemies".into(),
                "draws".into(),
            ],
            Kind::Duel | Kind::Cards => [
                format!("player 1 ({first})"),
                format!("player 2 ({second})"),
                "draws".into(),
            ],
        };
        let row = |(label, count): (String, u64)| {
            format!(
                "{label:<20}{count:>9}{:>8.1}%",
                100.0 * count as f64 / games as f64
            )
        };
        print(
            labels
                .into_iter()
                .zip([wins[0], wins[1], draws])
                .map(row)
                .chain([format!("{games} games, {mean_rounds} rounds on average")]),
        )
    }
}
