//! What every kind of contest has: changing seats, and how it ended.

use super::common::{rewatch, to_title};
use super::{Act, Choice, Context, Form, Menu, Page};
use crate::formats::PlayerKnowledge;
use crate::game::{Game, Request};
use crate::narration::{Line, Tone, counted};
use crate::rules::adventure::{Command, Contest};
use crate::rules::player::{Ending, Player, Tally};

pub fn handover(player: Player) -> Menu {
    let you = number(player);
    let other = number(player.other());
    let ready = Choice::new("I am ready", Act::Seat(player));
    Menu::docked(format!("Player {you}'s turn"), [ready]).says(format!(
        "Pass the keyboard to player {you}. Player {other}, look away."
    ))
}

pub fn auto_for_both(game: &Game) -> Menu {
    let choices = [
        Choice::new("No, play on", Act::Close).shortcut('n'),
        Choice::request("Yes, finish it", game, Request::Auto).shortcut('y'),
    ];
    Menu::new("Finish the game for both players?", choices)
        .says("The built-in player plays both sides to the end, and that cannot be undone.")
        .form(Form::Question)
}

fn number(player: Player) -> u8 {
    match player {
        Player::One => 1,
        Player::Two => 2,
    }
}

pub fn over(context: &Context, game: &Game, contest: &Contest) -> Menu {
    let result = result(game, contest);
    let banner = format!("* * *  {}  * * *", result.text.to_uppercase());
    let mut text = vec![result.tone.says(banner)];
    let mut choices = Vec::new();
    if let Some(arena) = game.run().arena() {
        text.push(score(arena.tally(), game, contest));
        text.extend(help_taken(game.knowledge()));
        choices.extend([
            Choice::request("Play again", game, Request::Play(Command::Again)),
            Choice::page("Change the sides", Page::Arena),
            to_title(context),
        ]);
    } else {
        choices.push(Choice::new("Back to the map", Act::LeaveContest));
    }
    if game.check(&Request::Undo).is_ok() {
        choices.push(Choice::request("Undo the last move", game, Request::Undo));
    }
    if matches!(contest, Contest::Duel(_)) {
        choices.push(rewatch());
    }
    Menu::docked(result.text, choices).text(text)
}

fn result(game: &Game, contest: &Contest) -> Line {
    match contest.ending() {
        Some(Ending::Won(winner)) if game.has_two_players() => {
            Tone::Good.says(format!("{} wins", game.seats().name(winner)))
        }
        Some(Ending::Won(Player::One)) => Tone::Good.says("Victory"),
        Some(Ending::Won(Player::Two)) => Tone::Bad.says("Defeat"),
        _ if matches!(contest, Contest::Battle(_)) => Tone::Notice.says("Escaped"),
        _ => Tone::Notice.says("A draw"),
    }
}

fn help_taken(&PlayerKnowledge { undos, hints, .. }: &PlayerKnowledge) -> Option<Line> {
    let help = format!(
        "With {} and {}.",
        counted(undos, "undo"),
        counted(hints, "hint")
    );
    (undos > 0 || hints > 0).then(|| Tone::Plain.says(help))
}

fn score(tally: Tally, game: &Game, contest: &Contest) -> Line {
    let name = |player| match contest {
        Contest::Duel(duel) => duel.name(player).to_string(),
        _ => game.seats().name(player).to_string(),
    };
    let games = counted(tally.games(), "game");
    let [first, second] =
        Player::BOTH.map(|player| format!("{} won {}", name(player), tally.wins[player]));
    Tone::Plain.says(format!(
        "{games}. {first}. {second}, {} drawn.",
        tally.draws
    ))
}
