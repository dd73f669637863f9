//! From an order to a floor: drafts are searched, the best is fitted to the hero, and the real rules prove it.

use super::brief::{Brief, Purpose};
use super::dials::{Dials, Freedom};
use super::draft::Draft;
use super::layout::Layout;
use super::order::{Floor, Mode, Newcomer, Order};
use super::scale::{Strength, grown};
use super::search::{Search, Setting};
use super::writing::Page;
use crate::content::Data;
use crate::rules::points::Points;
use crate::solver;

/// In a batch. It is reached only where layouts keep failing, as the work runs out long before.
const MOST_DRAFTS: u32 = 60;
const MOST_BATCHES: u32 = 5;
// In choices weighed.
const WORK_OF_A_LAYOUT: u64 = 3_000;
const WORK_OF_A_FORK: u64 = 150;
/// One draft, or one refitting, gets at most one part in this many of a floor's work.
const SHARE_OF_A_DRAFT: u64 = 4;
/// Par is the known route's finish, rounded down to a multiple of this.
const PAR_STEP: u32 = 5;

/// Makes the floor of one order.
pub struct Designer<'a> {
    order: &'a Order,
    data: &'a Data,
    brief: &'a Brief,
    /// The hero whom the depth is meant for.
    usual: Newcomer,
    /// The hero who comes, as he starts the floor.
    newcomer: Newcomer,
}

/// A draft, and the best dials that were found for it.
type Design<'a> = (Draft<'a>, Setting);

impl<'a> Designer<'a> {
    pub fn new(order: &'a Order, data: &'a Data, brief: &'a Brief) -> Self {
        let descent = &brief.floors.tuning.descent;
        let growth = match order.mode {
            Mode::Endless => data.endless().growth,
            Mode::Descent => descent.growth,
        };
        let mut usual = Newcomer {
            hero: grown(data.hero(), growth, order.depth),
            gold: Points::ZERO,
        };
        let mut newcomer = order.newcomer.as_ref().unwrap_or(&usual).clone();
        match order.mode {
            Mode::Endless => newcomer.hero = newcomer.hero.raised_to(&usual.hero),
            Mode::Descent if order.depth > 1 => {
                let health = &mut usual.hero.fighter.health;
                health.set(health.full().share(descent.health, 100));
                usual.gold = descent.gold.into();
            }
            Mode::Descent => {}
        }
        Self {
            order,
            data,
            brief,
            usual,
            newcomer,
        }
    }

    /// `None` if nothing that was drafted could be proven.
    pub fn floor(&self) -> Option<Floor> {
        let prove = |(draft, setting): Design| self.prove(&draft, &setting);
        let for_everyone = || {
            let designs = self.designs_for(&self.usual);
            designs.filter_map(|it| self.refit(it)).find_map(prove)
        };
        let for_him_alone = || self.designs_for(&self.newcomer).find_map(prove);
        match self.order.mode {
            Mode::Endless => for_him_alone(),
            Mode::Descent => for_everyone().or_else(for_him_alone),
        }
    }

    /// The best design of one batch after another. The chart is seldom wrong, so the first is nearly always kept.
    fn designs_for(&self, newcomer: &Newcomer) -> impl Iterator<Item = Design<'a>> {
        (0..MOST_BATCHES).filter_map(move |batch| self.best_of_batch(batch, newcomer))
    }

    /// It stops at a design that has no fault, or when the work runs out.
    fn best_of_batch(&self, batch: u32, newcomer: &Newcomer) -> Option<Design<'a>> {
        // A floor that has had to start again is in more of a hurry.
        let most_work = self.brief.floors.tuning.effort.work >> batch;
        let faults = |(_, setting): &Design| setting.faults;
        let mut best = None;
        let mut work = 0;
        for number in batch * MOST_DRAFTS..(batch + 1) * MOST_DRAFTS {
            let design = self.design(number, newcomer, &mut work);
            best = best.into_iter().chain(design).min_by_key(faults);
            if work >= most_work || best.as_ref().map(faults) == Some(0) {
                break;
            }
        }
        best
    }

    fn design(&self, number: u32, newcomer: &Newcomer, work: &mut u64) -> Option<Design<'a>> {
        let effort = &self.brief.floors.tuning.effort;
        let dice = &mut self.order.dice(Purpose::Draft, [self.order.depth, number]);
        *work += WORK_OF_A_LAYOUT * u64::from(effort.layouts);
        let layout = Layout::draw(self.brief, dice)?;
        let draft = Draft::new(self.brief, layout, newcomer, Strength::of(&newcomer.hero));
        let forks = draft
            .as_ref()
            .map_or(effort.forks, |it| it.chart.forks.len());
        *work += WORK_OF_A_FORK * forks as u64;
        let draft = draft?;

        let dials = Dials::deal(self.brief, &draft.layout, &draft.chart, dice)?;
        let mut search = Search::to_design(&draft);
        let first = search.make_winnable(dials).map(|it| search.harden(it));
        let share = effort.work / SHARE_OF_A_DRAFT;
        let setting = first.map(|first| search.improve(first, Freedom::Whole, share, dice));
        *work += search.work;
        Some((draft, setting?))
    }

    /// The usual hero's floor, changed as little as will make it a puzzle for the one who comes.
    fn refit(&self, (draft, setting): Design<'a>) -> Option<Design<'a>> {
        let tuning = &self.brief.floors.tuning;
        let fitting = tuning.descent.fitting_at(self.order.depth);
        let strength =
            Strength::of(&self.usual.hero).following(Strength::of(&self.newcomer.hero), fitting);
        let draft = Draft::new(self.brief, draft.layout, &self.newcomer, strength)?;

        let mut search = Search::to_refit(&draft, fitting);
        let unchanged = search.judge(&setting.dials, u32::MAX);
        if let Some(unchanged) = &unchanged {
            search.slack += (unchanged.win.low - search.slack).share(fitting.kept, 100);
        }
        let mut first = unchanged.or_else(|| search.make_winnable(setting.dials))?;
        if fitting.bars_short_cuts {
            first = search.harden(first);
        }
        let dials = first.dials.clone();
        let setting = search.improve(
            first,
            Freedom::Near(&dials, fitting.refit),
            tuning.effort.work / SHARE_OF_A_DRAFT,
            &mut self.order.dice(Purpose::Refit, [self.order.depth, 0]),
        );
        Some((draft, setting))
    }

    /// Loads the floor as any level is loaded, and plays the chart's best route on it.
    fn prove(&self, draft: &Draft, setting: &Setting) -> Option<Floor> {
        let page = Page::new(self.order, self.data, draft, &setting.dials);
        let start = self.order.start_in(&self.order.file(&page.text(None)))?;
        let win = solver::follow_itinerary(&start, &setting.win.stops)?;

        let finish = win.health.min(draft.newcomer.hero.fighter.health.full());
        let round = finish.share(1, PAR_STEP).floor() * PAR_STEP;
        let par = if round.is_zero() { finish } else { round };
        Some(Floor {
            file: self.order.file(&page.text(Some(par))),
            moves: win.moves,
        })
    }
}
