//! Asking the advisor for a hint or for `auto`'s line, and telling a hint that has come.

use super::state::App;
use crate::formats::Entry;
use crate::game::hint::Advice;
use crate::game::job_result::CancelToken;
use crate::game::menus::{self, Waypoint};
use crate::narration::{Line, Tone, advice, hint};
use crate::players::exact;

impl App {
    /// The choices that make the move of the latest hint in a contest, until he has made it or another.
    pub fn way_to_the_hint(&self) -> Vec<Waypoint> {
        menus::way_to_the_hint(&self.context())
    }

    pub(super) fn ask_for_hint(&mut self) {
        self.pages.clear();
        let is_seated = self.viewer().is_some();
        let Some(game) = self
            .game
            .as_mut()
            .filter(|_| !self.advisor.is_seeking_a_hint())
        else {
            return;
        };
        let is_a_help = match (game.run().contest(), game.adventure()) {
            (None, Some(adventure)) => {
                // A hint after the win helped with nothing, so it does not count against the score.
                let is_a_help = adventure.victory().is_none();
                match self.advisor.take_idea(adventure) {
                    Some(idea) => game.say(hint::idea(&idea)),
                    None => self.advisor.seek_hint(&*self.host, game, adventure),
                }
                is_a_help
            }
            (Some(contest), _) if is_seated && contest.chooser().is_some() => {
                self.advisor.seek_advice(&*self.host, game, contest);
                true
            }
            _ => return game.say(Tone::Notice.says("A hint is for when it is your turn.")),
        };
        if is_a_help {
            _ = game.apply(Entry::Hint);
        }
    }

    /// With threads, the search that priced the encounter is remembered. A worker's is not.
    pub(super) fn auto_would_freeze_the_page(&self) -> bool {
        let contest = self.game().and_then(|game| game.run().contest());
        self.host.web_page().is_some() && contest.is_some_and(exact::is_exact)
    }

    pub(super) fn seek_auto_line(&mut self) {
        self.pages.clear();
        if let Some(game) = &mut self.game {
            game.say(Tone::Notice.says("The built-in player looks for the best line."));
            self.advisor.seek_auto_line(&*self.host, game.run().clone());
        }
    }

    pub(super) fn take_advice(&mut self, token: &CancelToken, advice: Advice) {
        if self.advisor.accept_advice(token, advice)
            && let Some(line) = self.advice_in_words()
        {
            self.say(line);
            self.refresh();
        }
    }

    fn advice_in_words(&self) -> Option<Line> {
        let given = self.advisor.advice()?;
        let next = if self.game()?.has_two_players() {
            advice::THE_MARKED_CHOICE.into()
        } else if let Some(planned) = given.planned() {
            advice::fight_with(planned, self.contest()?, self.viewer()?)
        } else {
            let way = self.way_to_the_hint();
            advice::choose(&Vec::from_iter(way.iter().map(|step| &*step.label)))
        };
        Some(advice::hint(given.outlook, &next))
    }
}
