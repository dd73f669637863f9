//! Playing a script's games, and writing the answers.

use std::io::{self, Write};

use super::answer::Answer;
use super::ask::Scene;
use super::official;
use super::script::{Action, Keys, Query, Request, Script};
use crate::narration::InWords;
use crate::rules::RuleSet;
use crate::rules::cards::{Command, Match};
use crate::rules::player::{Ending, Tally};

/// Answers are written as they come, because a short script can ask for a great deal.
pub fn run(script: &Script, out: &mut impl Write) -> io::Result<()> {
    let mut tally = Tally::default();
    let mut separator = "";
    write!(out, "[")?;
    for game in &script.games {
        let mut table = Match::new(script.setup(game));
        for Action { request, keys } in &game.actions {
            let answer = match *request {
                Request::Play(command) => play(&mut table, &mut tally, command, keys),
                Request::Ask(query) => {
                    let scene = Scene {
                        script,
                        game,
                        table: &table,
                        tally,
                    };
                    Some(ask(scene, query, keys))
                }
            };
            if let Some(answer) = answer {
                write!(out, "{separator}\n{}", answer.to_json()?)?;
                separator = ",";
            }
        }
    }
    writeln!(out, "\n]")
}

fn play<'a>(
    table: &mut Match,
    tally: &mut Tally,
    command: Command,
    keys: &'a Keys,
) -> Option<Answer<'a>> {
    if let Err(refusal) = table.play(command) {
        let error = official::error(command, refusal);
        return Some(Answer::Error { keys, error });
    }
    let ending = table.ending()?;
    let Ending::Won(winner) = ending else {
        return None;
    };
    tally.count(ending);
    let game_ended = official::game_ended(winner);
    Some(Answer::Ended { game_ended })
}

fn ask<'a>(scene: Scene<'a>, query: Query, keys: &'a Keys) -> Answer<'a> {
    match scene.find(query) {
        Ok(output) => Answer::Output { keys, output },
        Err(refusal) => Answer::Error {
            keys,
            error: refusal.in_words(),
        },
    }
}
