//! What each key means in the present state of play. Moving about a menu is the front end's own business.

use super::state::App;
use crate::game::keys::Intent;
use crate::game::menus::{Act, FrontEndTask, Page, Topic, casts, is_at_a_shop};
use crate::game::playthrough::Game;
use crate::game::request::Request;
use crate::rules::adventure::{Command, Contest, Move};
use crate::rules::cards;
use crate::rules::crawl::{self, Direction};
use crate::rules::duel;

impl App {
    pub(super) fn act_for(&self, intent: Intent) -> Option<Act> {
        let is_help_open = matches!(self.pages.last(), Some(Page::Help(_)));
        match intent {
            Intent::Quit => Some(Act::Ask(FrontEndTask::Quit)),
            Intent::Help if is_help_open => Some(Act::Back),
            Intent::Help => Some(Act::Open(Page::Help(self.topic()))),
            Intent::Back if self.can_go_back() => Some(Act::Back),
            _ => self.act_in_a_run(self.game()?, intent),
        }
    }

    fn act_in_a_run(&self, game: &Game, intent: Intent) -> Option<Act> {
        match intent {
            Intent::Confirm | Intent::Back => Some(Act::Open(Page::Pause)),
            Intent::Log => Some(Act::Ask(FrontEndTask::ShowLog)),
            Intent::Party => game.adventure().map(|_| Act::Open(Page::Party)),
            Intent::Undo => Some(Act::Request(Request::Undo)),
            Intent::Rewind => Some(Act::Request(Request::Rewind)),
            Intent::Redo => Some(Act::Request(Request::Redo)),
            Intent::Hint => Some(Act::Hint),
            _ => match self.contest() {
                Some(contest) => self.act_in_a_contest(contest, intent),
                None => act_on_the_map(game, intent),
            },
        }
    }

    fn act_in_a_contest(&self, contest: &Contest, intent: Intent) -> Option<Act> {
        self.viewer()?;
        let commit = match (intent, contest) {
            (Intent::Look, Contest::Cards(_)) => return Some(Act::Open(Page::Inspector)),
            (Intent::Commit, Contest::Duel(_)) => Move::Duel(duel::Command::Commit),
            (Intent::Commit, Contest::Cards(_)) => Move::Cards(cards::Command::EndTurn),
            _ => return None,
        };
        let is_allowed = !self.can_go_back() && contest.check(&commit).is_ok();
        is_allowed.then(|| play(commit))
    }

    fn topic(&self) -> Topic {
        match self.contest() {
            Some(Contest::Battle(_)) => Topic::Battle,
            Some(Contest::Duel(_)) => Topic::Duel,
            Some(Contest::Cards(_)) => Topic::Cards,
            None => Topic::Map,
        }
    }
}

fn act_on_the_map(game: &Game, intent: Intent) -> Option<Act> {
    let step = |towards| Act::Try(crawl::Command::Step(towards));
    Some(match intent {
        Intent::Up => step(Direction::Up),
        Intent::Down => step(Direction::Down),
        Intent::Left => step(Direction::Left),
        Intent::Right => step(Direction::Right),
        Intent::Cast => match casts(game)[..] {
            [] => Act::Cast(crawl::Command::Cast(None)),
            [only] => Act::Cast(only),
            _ => Act::Open(Page::CastAt),
        },
        Intent::Rest => Act::Try(crawl::Command::Rest),
        Intent::Swap if is_at_a_shop(game) => Act::Open(Page::Shop),
        Intent::Bestiary => Act::Open(Page::Bestiary),
        Intent::Swap => Act::Try(crawl::Command::Swap),
        Intent::Look => Act::Ask(FrontEndTask::Look),
        Intent::Travel => Act::Ask(FrontEndTask::PickDestination),
        Intent::Explore => Act::Explore,
        _ => return None,
    })
}

fn play(play: Move) -> Act {
    Act::Request(Request::Play(Command::Contest(play)))
}
