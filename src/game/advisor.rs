//! The solver's work in the background: hints, `auto` in a browser, and the verdict on a level that has been edited.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::hint::{self, Advice, ContestQuestion, Hint, Question};
use super::host::Host;
use super::job_result::{CancelToken, JobResult};
use super::playthrough::Game;
use super::search::search;
use crate::formats::sent::Sendable;
use crate::narration::{Tone, verdict};
use crate::players;
use crate::rules::Text;
use crate::rules::adventure::{Adventure, Contest, Run};
use crate::rules::crawl::{ByColour, Pos};
use crate::solver::{self, Budget, Verdict};

/// The searches under way for one run, and the latest hint.
#[derive(Default)]
pub struct Advisor {
    hint_search: Option<UnderWay>,
    verdict_search: Option<UnderWay>,
    latest_hint: Option<Hint>,
    latest_advice: Option<Advice>,
    marked_tile: Option<Pos>,
    idea_told: Option<Text>,
    /// As they were when the latest hint was asked for.
    levers: ByColour<bool>,
}

/// A search under way. Dropping it calls the search off.
struct UnderWay(CancelToken);

impl Drop for UnderWay {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl UnderWay {
    fn start<Found: Sendable<Twin> + 'static, Twin: 'static>(
        host: &dyn Host,
        work: impl FnOnce(&Budget) -> Found + Send + 'static,
        label: impl FnOnce(CancelToken, Found) -> JobResult + Send + 'static,
    ) -> Self {
        let token = CancelToken::default();
        let own = token.clone();
        host.search(search(token.clone(), work, |found| label(own, found)));
        Self(token)
    }

    /// Ends the search in `slot` if `token` is its own, and gives whether it was.
    fn finish(slot: &mut Option<Self>, token: &CancelToken) -> bool {
        slot.take_if(|search| Arc::ptr_eq(&search.0, token))
            .is_some()
    }
}

impl Advisor {
    pub fn is_searching(&self) -> bool {
        self.hint_search.is_some() || self.verdict_search.is_some()
    }

    pub fn is_seeking_a_hint(&self) -> bool {
        self.hint_search.is_some()
    }

    /// The tile that the latest hint is about, until he has dealt with it.
    pub fn marked_tile(&self) -> Option<Pos> {
        self.marked_tile
    }

    /// The level's idea, the first time that it is asked for.
    pub fn take_idea(&mut self, adventure: &Adventure) -> Option<Text> {
        let idea = adventure.level().hint.clone()?;
        let told_before = self.idea_told.replace(idea.clone());
        let is_wanted = told_before.as_ref() != Some(&idea) && adventure.victory().is_none();
        is_wanted.then_some(idea)
    }

    pub fn seek_hint(&mut self, host: &dyn Host, game: &Game, adventure: &Adventure) {
        self.levers = adventure.crawl().state().pulled;
        let question = self.question(game, adventure);
        let start = adventure.clone();
        self.hint_search = Some(UnderWay::start(
            host,
            move |budget| hint::hint(&question, budget),
            |token, finding| JobResult::Hint(token, finding.about(start)),
        ));
    }

    fn question(&self, game: &Game, adventure: &Adventure) -> Question {
        Question {
            adventure: adventure.clone(),
            history: game.history().clone(),
            known: game.known_tiles().cloned(),
            proof: game.levels().proof(adventure.depth()).cloned(),
            previous: self.latest_hint.clone(),
        }
    }

    /// The latest hint that was given within a contest.
    pub fn advice(&self) -> Option<&Advice> {
        self.latest_advice.as_ref()
    }

    pub fn seek_advice(&mut self, host: &dyn Host, game: &Game, contest: &Contest) {
        let question = ContestQuestion {
            contest: contest.clone(),
            seed: game.run().contest_seed(),
            decisions: game.history().decisions().cloned(),
            previous: self.latest_advice.take(),
            on_the_map: game
                .adventure()
                .map(|adventure| self.question(game, adventure)),
        };
        let work = move |budget: &Budget| hint::advice(&question, budget);
        self.hint_search = Some(UnderWay::start(host, work, JobResult::Advice));
    }

    /// It takes the place of any search for a hint.
    pub fn seek_auto_line(&mut self, host: &dyn Host, run: Run) {
        let work = move |_: &Budget| players::next_in(&run);
        self.hint_search = Some(UnderWay::start(host, work, JobResult::AutoLine));
    }

    /// `false` if the line is for a position that has been left since.
    pub fn accept_auto_line(&mut self, token: &CancelToken) -> bool {
        UnderWay::finish(&mut self.hint_search, token)
    }

    pub fn seek_verdict(&mut self, host: &dyn Host, adventure: Adventure) {
        let work = move |budget: &Budget| {
            let found = solver::solve(&adventure, budget);
            let tone = if matches!(found, Verdict::Winnable(_)) {
                Tone::Good
            } else {
                Tone::Bad
            };
            let words = verdict::verdict(&adventure, &found, &[]);
            tone.says(format!("Verdict: {words}."))
        };
        self.verdict_search = Some(UnderWay::start(host, work, JobResult::Verdict));
    }

    /// `false` if the hint is for a position that has been left since.
    pub fn accept_hint(&mut self, token: &CancelToken, hint: &Hint) -> bool {
        let is_wanted = UnderWay::finish(&mut self.hint_search, token);
        if is_wanted {
            self.marked_tile = hint.tile;
            self.latest_hint = Some(hint.clone());
        }
        is_wanted
    }

    /// `false` if the advice is for a position that has been left since.
    pub fn accept_advice(&mut self, token: &CancelToken, advice: Advice) -> bool {
        let is_wanted = UnderWay::finish(&mut self.hint_search, token);
        if is_wanted {
            self.latest_advice = Some(advice);
        }
        is_wanted
    }

    /// `false` if the verdict is for a version of the level that has been replaced since.
    pub fn accept_verdict(&mut self, token: &CancelToken) -> bool {
        UnderWay::finish(&mut self.verdict_search, token)
    }

    pub fn cancel_verdict(&mut self) {
        self.verdict_search = None;
    }

    pub fn after_a_move(&mut self, game: &Game) {
        self.hint_search = None;
        let Some(crawl) = game.adventure().map(Adventure::crawl) else {
            return;
        };
        let has_pulled_a_lever = crawl.state().pulled != self.levers;
        self.marked_tile.take_if(|&mut pos| {
            let has_come_or_gone = crawl.at() == pos || crawl.at().floor != pos.floor;
            crawl.tile(pos).is_floor() || has_come_or_gone || has_pulled_a_lever
        });
    }

    pub fn unmark_tile(&mut self) {
        self.marked_tile = None;
    }
}
