//! Which menu is shown, and what it is built from.

use super::state::App;
use crate::game::menus::{self, Context, Page};
use crate::rules::adventure::ActiveEncounter;
use crate::rules::crawl::Outcome;

impl App {
    pub(super) fn refresh(&mut self) {
        if let Some(game) = &self.game {
            let waiting = self.waiting_on_the_stairs().cloned();
            self.digger.keep_ahead(&*self.host, game, waiting.as_ref());
        }
        let page = self.pages.last().cloned().or_else(|| self.page_of_play());
        self.menu = page.map(|page| menus::build(&page, &self.context()));
    }

    pub(super) fn context(&self) -> Context<'_> {
        let advice = self.advisor.advice().zip(self.contest());
        Context {
            host: &*self.host,
            settings: &self.settings,
            look: self.look(),
            draws_ascii: self.draws_ascii(),
            game: self.game(),
            contest: self.contest(),
            hinted: advice.and_then(|(advice, contest)| advice.move_in(contest)),
            lineups: &self.lineups,
            is_a_trial: self.is_a_trial,
            can_save: !self.autosave.is_failing(),
        }
    }

    /// The page that the state of play calls for by itself.
    fn page_of_play(&self) -> Option<Page> {
        let Some(game) = self.game() else {
            return Some(Page::Title);
        };
        if let Some(contest) = self.contest() {
            return Some(match contest.chooser() {
                None => Page::ContestOver,
                Some(chooser) if self.viewer().is_none() => Page::Handover(chooser),
                Some(_) => Page::Turn,
            });
        }
        let adventure = game.adventure()?;
        match (adventure.active_encounter(), adventure.crawl().outcome()) {
            (Some(ActiveEncounter::Recruit(_)), _) => Some(Page::Recruit),
            (_, Outcome::Playing) => None,
            (_, Outcome::Won) if game.descent().is_some() => Some(Page::Gateway),
            (_, Outcome::Won) => Some(Page::Victory),
            (_, Outcome::Dead) => Some(Page::Death),
        }
    }
}
