//! Turning the dials of one draft until it is a good puzzle, or as near as it will come.

use super::dials::{Dials, Freedom};
use super::draft::Draft;
use super::trial::{Routes, Trial, Win};
use crate::content::floors::Fitting;
use crate::rules::dice::Dice;
use crate::rules::points::Points;
use crate::solver::Stop;

/// After this many, enemies are next to nothing.
const MOST_EASINGS: u32 = 40;
/// In choices weighed.
const WORK_OF_A_TRIAL: u64 = 400;
/// A floor may have this many enemies that cost nothing, so that a spell over water is worth seeing.
const FAIR_PUSHOVERS: u32 = 1;

// What each fault counts for. A percent of random players too many counts for 1.
const FOR_A_PERCENT_OF_SLACK: u32 = 4;
const FOR_GREED_WINNING: u32 = 25;
const FOR_A_MISSING_DECISION: u32 = 5;
/// A win that is too short counts 1 more for each so many percent of health that it has to spare.
const SPARE_A_FAULT: u32 = 5;
const FOR_A_PUSHOVER: u32 = 4;
const FOR_A_THING_OUT_OF_REACH: u32 = 3;
const FOR_AN_IDLE_SHOP: u32 = 6;
const FOR_A_LOCK: u32 = 3;

/// Dials with which a draft can be won.
#[derive(Clone)]
pub struct Setting {
    pub dials: Dials,
    pub win: Win,
    /// 0 if it is all that its grade asks.
    pub faults: u32,
}

/// The search on one draft.
pub struct Search<'a> {
    draft: &'a Draft<'a>,
    /// The health that the best route should never go below.
    pub slack: Points,
    /// In choices weighed.
    pub work: u64,
    /// The percent of random players who may win.
    luck: u32,
    /// Whether a win with too few decisions is a fault.
    bars_short_cuts: bool,
    /// Whether its shape counts, or only how hard it is.
    is_designing: bool,
}

impl<'a> Search<'a> {
    pub fn to_design(draft: &'a Draft) -> Self {
        let full = draft.newcomer.hero.fighter.health.full();
        Self {
            draft,
            slack: full.share(draft.brief.grade.slack, 100),
            work: 0,
            luck: draft.brief.grade.luck,
            bars_short_cuts: true,
            is_designing: true,
        }
    }

    pub fn to_refit(draft: &'a Draft, fitting: &Fitting) -> Self {
        Self {
            luck: fitting.luck.unwrap_or(draft.brief.grade.luck),
            bars_short_cuts: fitting.bars_short_cuts,
            is_designing: false,
            ..Self::to_design(draft)
        }
    }

    /// `dials`, eased until the hero can win.
    pub fn make_winnable(&mut self, mut dials: Dials) -> Option<Setting> {
        for _ in 0..MOST_EASINGS {
            if let Some(setting) = self.judge(&dials, u32::MAX) {
                return Some(setting);
            }
            dials.ease();
        }
        None
    }

    /// Strengthens the gateway's keepers for as long as that does no harm. It spares the search a long climb.
    pub fn harden(&mut self, mut best: Setting) -> Setting {
        let mut dials = best.dials.clone();
        while best.faults > 0
            && dials.harden_keepers(self.draft.brief)
            && let Some(setting) = self.judge(&dials, best.faults)
        {
            best = setting;
        }
        best
    }

    /// Keeps each change that does no harm, until there is no fault or it has done `most_work`.
    pub fn improve(
        &mut self,
        mut best: Setting,
        freedom: Freedom,
        most_work: u64,
        dice: &mut Dice,
    ) -> Setting {
        let brief = self.draft.brief;
        for _ in 0..brief.floors.tuning.effort.changes {
            if best.faults == 0 || self.work >= most_work {
                break;
            }
            let mut dials = best.dials.clone();
            for _ in 0..dice.roll(3) {
                dials.change(brief, freedom, dice);
            }
            best = self.judge(&dials, best.faults).unwrap_or(best);
        }
        best
    }

    /// `None` if they leave less than half the slack, or have more than `most` faults.
    pub fn judge(&mut self, dials: &Dials, most: u32) -> Option<Setting> {
        let mut trial = Trial::new(self.draft, dials);
        let found = self.faults(&mut trial, most);
        self.work += WORK_OF_A_TRIAL + trial.work;
        let (faults, win) = found?;
        let dials = dials.clone();
        Some(Setting { dials, win, faults })
    }

    /// The quickest questions come first, as most changes fail one of them.
    fn faults(&self, trial: &mut Trial, most: u32) -> Option<(u32, Win)> {
        let brief = self.draft.brief;
        let within = |faults: u32| Some(faults).filter(|&it| it <= most);
        let mut faults = 0;
        if self.is_designing {
            faults += FOR_A_PUSHOVER * trial.pushovers().count().saturating_sub(FAIR_PUSHOVERS);
        }
        if !brief.grade.greed_may_win && trial.greed_wins() {
            faults += FOR_GREED_WINNING;
        }
        within(faults)?;
        let routes = trial.routes()?;
        if routes.best.low * 2 < self.slack {
            return None;
        }
        faults = within(faults + self.faults_of(&routes))?;

        let players = brief.floors.tuning.effort.players;
        let too_many = (self.luck + 1).saturating_add(most - faults);
        let wins = trial.lucky_wins(players, too_many.saturating_mul(players).div_ceil(100));
        faults += (wins * 100 / players).saturating_sub(self.luck);
        faults += FOR_A_LOCK * u32::from(wins == 0);
        Some((within(faults)?, routes.best))
    }

    fn faults_of(&self, routes: &Routes) -> u32 {
        let mut faults = FOR_A_PERCENT_OF_SLACK * self.in_percent(self.slack - routes.best.low);
        if self.bars_short_cuts {
            faults += self.faults_of_short_cuts(routes);
        }
        if self.is_designing {
            let buys = |stop: &Stop| matches!(stop, Stop::Buy(_));
            let is_idle = self.draft.has_a_shop && !routes.best.stops.iter().any(buys);
            faults += FOR_A_THING_OUT_OF_REACH * routes.untouched.count();
            faults += FOR_AN_IDLE_SHOP * u32::from(is_idle);
        }
        faults
    }

    /// Counting the health that each has to spare shows the search which way to go.
    fn faults_of_short_cuts(&self, routes: &Routes) -> u32 {
        let Draft { brief, chart, .. } = self.draft;
        let wanted = brief
            .grade
            .decisions
            .max(chart.straight_way + brief.grade.detours);
        let fault_of = |length| {
            let wins = routes.wins.iter().filter(|win| win.decisions <= length);
            let spare = wins.map(|win| win.low).max()?;
            Some(FOR_A_MISSING_DECISION + self.in_percent(spare) / SPARE_A_FAULT)
        };
        (0..wanted).filter_map(fault_of).sum()
    }

    /// Of his full health, rounded up.
    fn in_percent(&self, health: Points) -> u32 {
        let full = self.draft.newcomer.hero.fighter.health.full();
        (health.hundredths() * 100).div_ceil(full.hundredths()) as u32
    }
}
