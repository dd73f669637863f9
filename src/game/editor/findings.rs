//! What the background finds out about a level, a step at a time.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::surroundings::Surroundings;
use crate::content::draft::Draft;
use crate::content::schema::Section;
use crate::content::{LoadedPack, Problem, Proof, Severity, capitalise, clean};
use crate::formats::sent::{self, StoredAs, twins};
use crate::narration::{Line, Tone, verdict};
use crate::rules::Impossible;
use crate::rules::adventure::{Adventure, Level, Seed};
use crate::rules::crawl::{Direction, Forecast, Pos, Reach};
use crate::solver::{self, Budget, Explanation, Solution, Verdict};

/// The result of one of the editor's jobs. Each `u64` is the version of the level that it is about.
#[derive(Debug)]
pub enum News {
    Read(u64, Box<Reading>),
    /// With the position that was solved.
    Solved(u64, Box<Adventure>, Box<Ruling>),
    Explained(u64, Box<Explanation>, Trail),
    /// The hero as he leaves the level before this one in its pack, or why he cannot.
    Arrived(u64, Result<Box<Adventure>, String>),
    /// That hero and how he fares in this level, or why there is none.
    Carried(u64, Result<(Box<Adventure>, Verdict), String>),
    /// The level's file, or one beside it, may have changed.
    Disk(Box<Surroundings>),
    /// Why unsaved work could not be put aside.
    CannotKeep(String),
}

/// What needs no search.
#[derive(Debug)]
pub struct Reading {
    pub prices: Option<Prices>,
    /// `None` if the problems keep it from loading.
    pub pack: Option<Arc<LoadedPack>>,
    /// Errors first.
    pub flaws: Vec<Flaw>,
}

/// A problem, and the tile that it is about.
#[derive(Debug)]
pub struct Flaw {
    pub problem: Problem,
    pub pos: Option<Pos>,
    /// Counted from 1. `None` if it is in another file, or in no one place.
    pub line: Option<usize>,
}

/// The level as the hero would find it, and where he can go in it.
#[derive(Debug)]
pub struct Prices {
    pub start: Adventure,
    reach: Reach,
}

/// Whether the level can be won.
#[derive(Debug)]
pub struct Ruling {
    pub verdict: Verdict,
    pub in_words: String,
    pub trail: Trail,
}

/// The tiles that a win walks over, and the ways in which it enters and leaves each.
#[derive(Debug, Default)]
pub struct Trail {
    ways: BTreeMap<Pos, Vec<Direction>>,
}

twins! {
    struct SentRuling for Ruling {
        verdict: sent::Verdict,
        in_words: String,
        trail: SentTrail,
    }

    struct SentTrail for Trail {
        ways: BTreeMap<sent::Pos, Vec<sent::Direction>>,
    }
}

impl Reading {
    /// Prices come from the `sketch`, so that a level has them before it is whole.
    pub fn of(draft: &Draft, surroundings: &Surroundings, sketch: Arc<Level>, seed: Seed) -> Self {
        let (pack, problems) = match surroundings.load(&draft.bytes()) {
            Ok((pack, warnings)) => (Some(Arc::new(pack)), warnings),
            Err(problems) => (None, problems),
        };
        let level = pack.as_ref().and_then(|pack| pack.level(0));
        let own_file = clean(surroundings.name());
        let place = |problem: &Problem| Flaw::of(problem, draft, &own_file);
        let mut flaws: Vec<Flaw> = problems.shown().into_iter().map(place).collect();
        if let Some(misread) = draft.misreading() {
            let problem = Problem::error(&own_file, misread.message).help(misread.help);
            flaws.push(Flaw {
                problem: problem.warning(),
                pos: Some(misread.pos),
                line: None,
            });
        }
        Self {
            prices: Prices::of(level.unwrap_or(sketch), seed),
            pack,
            flaws,
        }
    }
}

impl Flaw {
    fn of(problem: &Problem, draft: &Draft, own_file: &str) -> Self {
        let place = problem.place.as_ref().filter(|_| problem.file == own_file);
        let pos = place.and_then(|place| draft.pos_at(place.line, place.column));
        let glyph = pos.and_then(|pos| draft.glyph_at(pos));
        let wants_a_meaning =
            glyph.is_some_and(|glyph| !draft.is_known(glyph) && Section::Signs.can_define(glyph));
        let is_on_the_last_floor =
            pos.is_some_and(|pos| usize::from(pos.floor) + 1 == draft.floor_count());
        // The loader's own cures are for a text editor.
        let cure = match glyph {
            _ if wants_a_meaning => Some("press Enter on it to say what it is"),
            Some('>') if is_on_the_last_floor => Some("Ctrl-O adds a floor: put a `<` on it"),
            _ => None,
        };
        Self {
            problem: match cure {
                Some(cure) => problem.clone().help(cure),
                None => problem.clone(),
            },
            pos,
            line: place.map(|place| place.line),
        }
    }

    pub fn in_words(&self) -> Line {
        let tone = match self.problem.severity {
            Severity::Error => Tone::Bad,
            Severity::Warning => Tone::Notice,
        };
        tone.says(capitalise(&self.problem.sentence()))
    }
}

impl Prices {
    fn of(level: Arc<Level>, seed: Seed) -> Option<Self> {
        level.map.spawns().first()?;
        let start = Adventure::begin(level, seed, 0);
        let reach = start.crawl().reach(|_| true);
        let prices = Self { start, reach };
        // The first price walks the whole map for all the rest, and no frame should wait for that.
        let mut places = prices.start.crawl().map().places();
        places.find_map(|pos| prices.forecast(pos));
        Some(prices)
    }

    /// Whether they were worked out with this `glyph` on `pos`.
    pub fn knows(&self, pos: Pos, glyph: char) -> bool {
        let map = self.start.crawl().map();
        map.index(pos).is_some() && map.glyph(pos) == glyph
    }

    pub fn forecast(&self, pos: Pos) -> Option<Forecast> {
        let crawl = self.start.crawl();
        crawl.enemy(pos)?;
        crawl.forecast(pos, &self.reach, |_| true)
    }
}

impl Ruling {
    pub fn of(start: &Adventure, proof: Option<&Proof>, budget: &Budget) -> Self {
        let found = solver::prove(start, proof, budget);
        let (trail, obstacles) = match &found {
            Verdict::Winnable(win) => (Trail::of(start, win), Vec::new()),
            Verdict::Unwinnable(reason) => (
                Trail::default(),
                solver::what_stops_him(start, *reason, budget),
            ),
            Verdict::Unknown => Default::default(),
        };
        Self {
            in_words: verdict::verdict(start, &found, &obstacles),
            verdict: found,
            trail,
        }
    }
}

impl Trail {
    pub fn of(start: &Adventure, win: &Solution) -> Self {
        let mut trail = Self::default();
        let mut now = start.clone();
        for &word in &win.moves {
            let from = now.crawl().at();
            solver::play_word(&mut now, word);
            trail.join(from, now.crawl().at(), &now);
        }
        trail
    }

    /// A step onto stairs ends on another floor, and a fight may end several tiles away.
    fn join(&mut self, from: Pos, to: Pos, now: &Adventure) {
        let to = match now.crawl().map().other_end(to) {
            Some(stairs) if to.floor != from.floor => stairs,
            _ => to,
        };
        let length = from.distance(to) as usize;
        for towards in Direction::ALL {
            let line = from.line(towards).take(length).map(|(_, pos)| pos);
            let line: Vec<Pos> = line.collect();
            if line.last() == Some(&to) {
                for pos in line {
                    self.add(pos, towards.opposite());
                    self.add(pos.step(towards.opposite()), towards);
                }
            }
        }
    }

    fn add(&mut self, pos: Pos, way: Direction) {
        let ways = self.ways.entry(pos).or_default();
        if !ways.contains(&way) {
            ways.push(way);
        }
    }

    pub fn ways_from(&self, pos: Pos) -> &[Direction] {
        self.ways.get(&pos).map_or(&[], Vec::as_slice)
    }
}
