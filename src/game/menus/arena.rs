//! Setting up a contest, changing seats, and how it ended.

use super::map::to_title;
use super::{Choice, Context, Menu, Page};
use crate::content::{Data, ORDERS, name_in};
use crate::game::{Act, FrontEndTask, Game, Launch, Lineup, Request};
use crate::narration::cards::{Seats, hero_name};
use crate::narration::{Tone, battle, counted};
use crate::rules::adventure::{Command, Contest};
use crate::rules::battle::{MAX_PER_SIDE, Order};
use crate::rules::player::{Ending, Player};

pub fn kinds() -> Menu {
    let data = Data::default();
    let choices = [
        Choice::page("Battle", Page::Lineup(Lineup::classic_battle(&data)))
            .detail("A party against a goblin band."),
        Choice::page(
            "Duel",
            Page::Lineup(Lineup::Duel {
                classes: [None; 2],
                two_players: false,
            }),
        )
        .detail("Two secret plans on a line."),
        Choice::page("Cards", Page::Lineup(Lineup::usual_cards(&data)))
            .detail("A match of GwentStone."),
    ];
    Menu::new("Arena", choices)
}

/// Each choice but the first shows the same page with its own setting moved on by one.
pub fn lineup(lineup: &Lineup) -> Menu {
    let data = Data::default();
    let setting = |label: String, value: &str, next: Lineup| {
        Choice::new(label, Act::Revise(Page::Lineup(next))).note(value)
    };
    let opponent = |next| {
        setting(
            "Opponent".into(),
            if lineup.two_players() {
                "a second player"
            } else {
                "the computer"
            },
            next,
        )
    };
    let mut choices = vec![Choice::new(
        "Begin",
        Act::Start(Launch::Arena(lineup.clone(), None)),
    )];
    let title = match lineup.clone() {
        Lineup::Battle { sides, order } => {
            let fighters = &data.party().fighters;
            let next_order = ORDERS
                .iter()
                .cycle()
                .skip_while(|&&(_, named)| named != order)
                .nth(1)
                .map_or(order, |&(_, next)| next);
            choices.push(
                setting(
                    "Turn order".into(),
                    name_in(ORDERS, order),
                    Lineup::Battle {
                        sides: sides.clone(),
                        order: next_order,
                    },
                )
                .detail(order_rule(order)),
            );
            for (side, word) in ["Ally", "Enemy"].into_iter().enumerate() {
                for place in 0..MAX_PER_SIDE.min(sides[side].len() + 1) {
                    let (now, mut next) = (sides[side].get(place).copied(), sides.clone());
                    match now.map(|now| now + 1) {
                        None => next[side].push(0),
                        Some(after)
                            if after < fighters.len()
                                || place == 0
                                || place + 1 < sides[side].len() =>
                        {
                            next[side][place] = after % fighters.len()
                        }
                        Some(_) => _ = next[side].pop(),
                    }
                    let fighter = now.map(|now| data.party().fighter(now, 1));
                    let name = fighter
                        .as_ref()
                        .map_or("nobody", |fighter| &fighter.profile.name);
                    let choice = setting(
                        format!("{word} {}", place + 1),
                        name,
                        Lineup::Battle { sides: next, order },
                    );
                    choices.push(
                        choice.detail(fighter.as_ref().map(battle::stats).unwrap_or_default()),
                    );
                }
            }
            "Battle"
        }
        Lineup::Duel {
            classes,
            two_players,
        } => {
            let all = data.duel().all_classes();
            choices.push(opponent(Lineup::Duel {
                classes: [None; 2],
                two_players: !two_players,
            }));
            if !two_players {
                let next =
                    Some(classes[1].map_or(0, |class| class + 1)).filter(|&next| next < all.len());
                let name = classes[1].map_or("a surprise", |class| &all[class].name);
                choices.push(setting(
                    "Its class".into(),
                    name,
                    Lineup::Duel {
                        classes: [None, next],
                        two_players,
                    },
                ));
            }
            "Duel"
        }
        Lineup::Cards { decks, two_players } => {
            choices.push(opponent(Lineup::Cards {
                decks,
                two_players: !two_players,
            }));
            for (player, label) in Player::BOTH.into_iter().zip(["Your deck", "Their deck"]) {
                let (deck, mut next) = (&data.cards().decks[decks[player]], decks);
                next[player] = (decks[player] + 1) % data.cards().decks.len();
                choices.push(
                    setting(
                        label.into(),
                        hero_name(deck.hero.kind),
                        Lineup::Cards {
                            decks: next,
                            two_players,
                        },
                    )
                    .detail(&*deck.description),
                );
            }
            "Cards"
        }
    };
    Menu::new(format!("Arena: {title}"), choices).says("Choose a line to change it.")
}

fn order_rule(order: Order) -> &'static str {
    match order {
        Order::Initiative => "Each round, everyone rolls d20 + initiative; the highest goes first.",
        Order::Alternating => "The sides take turns, each cycling through its members.",
        Order::Speed => "Quick fighters act more often than slow ones.",
    }
}

pub fn handover(player: Player) -> Menu {
    let (you, other) = (player as u8 + 1, player.other() as u8 + 1);
    Menu::new(
        format!("Player {you}'s turn"),
        [Choice::new("I am ready", Act::Seat(player))],
    )
    .says(format!(
        "Pass the keyboard to player {you}. Player {other}, look away."
    ))
}

pub fn contest_over(context: &Context, game: &Game, contest: &Contest) -> Menu {
    let (arena, seats) = (game.run().arena(), Seats::of(game.run()));
    let (tone, title) = match (contest.ending(), contest) {
        (Some(Ending::Won(winner)), _) if arena.is_some_and(|arena| arena.two_players) => {
            (Tone::Good, format!("{} wins", seats.name(winner)))
        }
        (Some(Ending::Won(Player::One)), _) => (Tone::Good, "Victory".into()),
        (Some(Ending::Won(Player::Two)), _) => (Tone::Bad, "Defeat".into()),
        (_, Contest::Battle(_)) => (Tone::Notice, "Escaped".into()),
        _ => (Tone::Notice, "A draw".into()),
    };
    let mut text = vec![tone.says(format!("* * *  {}  * * *", title.to_uppercase()))];
    let mut choices = vec![Choice::new("Back to the map", Act::LeaveContest)];
    if let Some(tally) = arena.map(|arena| arena.tally()) {
        let score = Player::BOTH
            .map(|player| format!("{} {}", seats.name(player), tally.wins[player]))
            .join(", ");
        text.push(Tone::Plain.says(format!(
            "{}: {score}, drawn {}.",
            counted(tally.games(), "game"),
            tally.draws
        )));
        choices = vec![
            Choice::request("Play again", game, Request::Play(Command::Again)),
            Choice::page("Change the sides", Page::Arena),
            to_title(context),
        ];
    }
    choices.extend(matches!(contest, Contest::Duel(_)).then(|| {
        Choice::new(
            "Watch the last round again",
            Act::Ask(FrontEndTask::Rewatch),
        )
    }));
    Menu::new(title, choices).text(text)
}
