//! Computer players against each other, many times over.

use super::choice::choose;
use super::style::Style;
use crate::rules::adventure::{Adventure, Contest, ContestSetup, Encounter};
use crate::rules::dice::Dice;
use crate::rules::player::{Ending, Player, Tally};

/// How some games went.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Results {
    pub tally: Tally,
    rounds: u64,
}

impl Results {
    pub fn mean_rounds(self) -> f64 {
        self.rounds as f64 / self.tally.games().max(1) as f64
    }

    /// The results of both, in whichever order they are merged.
    pub fn merge(self, other: Self) -> Self {
        let wins = Player::BOTH.map(|player| self.tally.wins[player] + other.tally.wins[player]);
        Self {
            tally: Tally {
                wins,
                draws: self.tally.draws + other.tally.draws,
            },
            rounds: self.rounds + other.rounds,
        }
    }
}

pub fn play_out(contest: &mut Contest, styles: [Style; 2], dice: &mut Dice) -> Ending {
    loop {
        if let Some(ending) = contest.ending() {
            return ending;
        }
        let style = styles[contest.chooser().unwrap_or(Player::Two)];
        for play in choose(contest, style, dice) {
            contest
                .play(&play)
                .expect("computer players make only legal moves");
        }
    }
}

/// Game `number` of a series. It has dice of its own, so results do not depend on the number of cores.
pub fn one_game(setup: &ContestSetup, styles: [Style; 2], seed: u64, number: u64) -> Results {
    let mut dice = Dice::mixed([seed, number]);
    let mut contest = setup.begin(number, &mut dice);
    let mut tally = Tally::default();
    tally.count(play_out(&mut contest, styles, &mut dice));
    Results {
        tally,
        rounds: contest.round().into(),
    }
}

/// The first `games` of a series, one after another.
#[cfg(test)]
pub fn series(setup: &ContestSetup, styles: [Style; 2], games: u64, seed: u64) -> Results {
    (0..games)
        .map(|number| one_game(setup, styles, seed, number))
        .fold(Results::default(), Results::merge)
}

/// In how many of ten tries the built-in player would win `encounter`. It uses other dice than the real thing will.
pub fn rough_odds(adventure: &Adventure, encounter: &Encounter) -> Option<u32> {
    let tries = match adventure.contest_with(encounter, Dice::new(0))? {
        // A duel is slow to play out.
        Contest::Duel(_) => 20,
        Contest::Battle(_) | Contest::Cards(_) => 100,
    };
    let mut wins = 0;
    for attempt in 0..tries {
        let mut dice = Dice::mixed([u64::from(attempt)]);
        let mut contest = adventure.contest_with(encounter, Dice::new(dice.seed()))?;
        let styles = Style::of_sides(&contest);
        if play_out(&mut contest, styles, &mut dice) == Ending::Won(Player::One) {
            wins += 1;
        }
    }
    Some((wins * 10 + tries / 2) / tries)
}
