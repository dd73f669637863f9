//! Running a GwentStone script, and writing its answers as JSON.

use std::io::{self, Write};

use serde::Serialize;

use super::official;
use crate::gwentstone::script::{Action, Face, Game, Keys, Query, Request, Script, Seat};
use crate::narration::InWords;
use crate::narration::cards;
use crate::rules::RuleSet;
use crate::rules::cards::{Card, Kind, Match, ROWS, Refusal};
use crate::rules::player::{Ending, Player, Tally};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Printed<'a> {
    mana: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    attack_damage: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    health: Option<u64>,
    #[serde(flatten)]
    face: &'a Face,
    name: &'static str,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Output<'a> {
    Number(u64),
    Player(Seat),
    Text(&'static str),
    Card(Printed<'a>),
    Cards(Vec<Printed<'a>>),
    Rows(Vec<Vec<Printed<'a>>>),
}

#[derive(Serialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
enum Answer<'a> {
    Output {
        #[serde(flatten)]
        keys: &'a Keys,
        output: Output<'a>,
    },
    Error {
        #[serde(flatten)]
        keys: &'a Keys,
        error: String,
    },
    Ended {
        game_ended: &'static str,
    },
}

/// Answers are written as they come, because a short script can ask for a great deal.
pub fn run(script: &Script, out: &mut impl Write) -> io::Result<()> {
    let (mut tally, mut separator) = (Tally::default(), "");
    write!(out, "[")?;
    for game in &script.games {
        let mut table = Match::new(script.setup(game));
        for Action { request, keys } in &game.actions {
            let answer = match *request {
                Request::Ask(query) => match ask(script, game, &table, tally, query) {
                    Ok(output) => Answer::Output { keys, output },
                    Err(refusal) => Answer::Error {
                        keys,
                        error: refusal.in_words(),
                    },
                },
                Request::Play(command) => match (table.play(command), table.ending()) {
                    (Err(refusal), _) => Answer::Error {
                        keys,
                        error: official::error(command, refusal),
                    },
                    (Ok(_), Some(ending @ Ending::Won(winner))) => {
                        tally.count(ending);
                        Answer::Ended {
                            game_ended: official::game_ended(winner),
                        }
                    }
                    (Ok(_), _) => continue,
                },
            };
            // JSON escapes most control characters, but lets these through to the terminal.
            let json = serde_json::to_string(&answer)?;
            let escape = |c: char| {
                if c.is_control() {
                    format!("\\u{:04x}", c as u32)
                } else {
                    c.to_string()
                }
            };
            let json = if json.contains(char::is_control) {
                json.chars().map(escape).collect()
            } else {
                json
            };
            write!(out, "{}\n{json}", std::mem::replace(&mut separator, ","))?;
        }
    }
    writeln!(out, "\n]")
}

fn ask<'a>(
    script: &'a Script,
    game: &'a Game,
    table: &Match,
    tally: Tally,
    query: Query,
) -> Result<Output<'a>, Refusal> {
    let print = |card: &Card| {
        let if_minion = |number| card.kind.minion().map(|_| number);
        let (face, name) = (&script.faces[card.print], cards::kind_name(card.kind));
        Printed {
            mana: card.mana,
            attack_damage: if_minion(card.attack),
            health: if_minion(card.health),
            face,
            name,
        }
    };
    let hand = |player: Player| table.side(player).hand.iter();
    Ok(match query {
        Query::Deck(player) => Output::Cards(table.side(player).deck.iter().map(print).collect()),
        Query::Hand(player) => Output::Cards(hand(player).map(print).collect()),
        Query::EnvironmentInHand(player) => Output::Cards(
            hand(player)
                .filter(|card| matches!(card.kind, Kind::Environment(_)))
                .map(print)
                .collect(),
        ),
        Query::Hero(player) => {
            let side = table.side(player);
            let (face, name) = (&game.hero_faces[player], cards::hero_name(side.hero.kind));
            Output::Card(Printed {
                mana: side.hero.mana,
                attack_damage: None,
                health: Some(side.health),
                face,
                name,
            })
        }
        Query::Mana(player) => Output::Number(table.side(player).mana),
        Query::Turn => Output::Player(Seat(table.turn())),
        Query::Table => Output::Rows(
            table
                .rows()
                .iter()
                .map(|row| row.iter().map(|minion| print(&minion.card)).collect())
                .collect(),
        ),
        Query::Frozen => Output::Cards(
            table
                .rows()
                .iter()
                .flatten()
                .filter(|minion| minion.frozen)
                .map(|minion| print(&minion.card))
                .collect(),
        ),
        Query::CardAt(slot) if slot.row >= ROWS => return Err(Refusal::NoSuchRow),
        Query::CardAt(slot) if slot.place == usize::MAX => return Err(Refusal::NoSuchMinion),
        Query::CardAt(slot) => table
            .minion(slot)
            .map_or(Output::Text(official::NO_CARD), |minion| {
                Output::Card(print(&minion.card))
            }),
        Query::Wins(player) => Output::Number(tally.wins[player]),
        Query::GamesPlayed => Output::Number(tally.games()),
    })
}
