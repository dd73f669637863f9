//! Computer players. Each is given a view with no dice, hidden cards or hidden plans in it.

mod battle;
mod cards;
mod duel;
pub mod simulation;

use crate::rules::RuleSet;
use crate::rules::adventure::{ActiveEncounter, Adventure, Command, Contest, Move};
use crate::rules::dice::Dice;
use crate::rules::duel::Phase;
use crate::rules::{battle as battle_rules, duel as duel_rules};

/// A way of playing. In a game that a style does not know, it plays as `Smart`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Random,
    Focus,
    Casual,
    Spam,
    Smart,
}

pub const BATTLE_STYLES: &[(&str, Style)] = &[
    ("random", Style::Random),
    ("focus", Style::Focus),
    ("casual", Style::Casual),
    ("smart", Style::Smart),
];
pub const DUEL_STYLES: &[(&str, Style)] = &[
    ("random", Style::Random),
    ("spam", Style::Spam),
    ("smart", Style::Smart),
];
pub const CARD_STYLES: &[(&str, Style)] = &[("random", Style::Random), ("smart", Style::Smart)];

/// The next moves in a contest that is not over, for whoever is up. A duel's plan comes with its commit.
pub fn choose(contest: &Contest, style: Style, dice: &mut Dice) -> Vec<Move> {
    match contest {
        Contest::Battle(_) if contest.chooser().is_none() => {
            vec![Move::Battle(battle_rules::Command::Instinct)]
        }
        Contest::Battle(fight) => vec![Move::Battle(battle::choose(fight.field(), style, dice))],
        Contest::Cards(game) => vec![Move::Cards(cards::choose(
            &game.view(game.turn()),
            style,
            dice,
        ))],
        Contest::Duel(fight) => match fight.phase() {
            Phase::Picking(_) => {
                vec![Move::Duel(duel_rules::Command::Pick(
                    dice.index(fight.classes().len()),
                ))]
            }
            Phase::Planning(me) => {
                let plan = duel::plan(fight.view(me), style, dice);
                vec![
                    Move::Duel(duel_rules::Command::Plan(plan)),
                    Move::Duel(duel_rules::Command::Commit),
                ]
            }
            Phase::Playing(_) | Phase::Over(_) => vec![Move::Duel(duel_rules::Command::Next)],
        },
    }
}

/// What the built-in player does next. It depends only on `contest` and `seed`, so `check` and `run` agree.
pub fn built_in(contest: &Contest, seed: u64) -> Vec<Command> {
    let seat = contest.chooser().map_or(0, |player| player as u64);
    let mut dice = Dice::mixed([seed, contest.round().into(), seat]);
    choose(contest, Style::Smart, &mut dice)
        .into_iter()
        .map(Command::Contest)
        .collect()
}

/// The next commands towards closing the open encounter. Empty if none is open.
pub fn towards_closing(adventure: &Adventure) -> Vec<Command> {
    match adventure.active_encounter() {
        None => Vec::new(),
        Some(ActiveEncounter::Contest { contest, .. }) if contest.ending().is_some() => {
            vec![Command::Settle]
        }
        Some(ActiveEncounter::Contest { contest, .. }) => {
            built_in(contest, adventure.contest_seed())
        }
        Some(ActiveEncounter::Recruit(newcomer)) => {
            // The lowest level leaves; of equals, the last to come.
            let everyone = adventure
                .company()
                .party
                .iter()
                .chain([newcomer])
                .enumerate();
            let weakest = everyone
                .min_by_key(|&(place, ally)| (ally.profile.level, std::cmp::Reverse(place)));
            weakest
                .map(|(place, _)| Command::Dismiss(place))
                .into_iter()
                .collect()
        }
    }
}

/// Plays `auto`.
pub fn close_encounter(adventure: &mut Adventure) {
    while adventure.active_encounter().is_some() {
        for command in towards_closing(adventure) {
            adventure
                .play(&command)
                .expect("the built-in player makes only legal moves");
        }
    }
}
