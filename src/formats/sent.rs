//! What a search finds, as it is sent back from a browser's worker.
//!
//! Both ends are the same build and nothing is kept, so these twins may change with their live types.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::json;
use super::v1::added::{Colour, Purse};
use super::v1::crawl::{Command, Spell};
use super::v1::files::Source;
use super::v1::{Points, Run};
use super::v2::{Level, Treasure};
use crate::content::{self, moves};
use crate::rules::{Impossible, adventure, crawl};
use crate::{generator, narration, players, solver};

pub use super::v1::adventure::{Contest, Move};
pub use super::v1::crawl::{Direction, Pos};
pub use super::v1::stored::StoredAs;
pub(crate) use super::v1::stored::frozen as twins;

/// A type that can be sent as JSON, by way of its `Twin`.
#[cfg_attr(not(feature = "web"), allow(dead_code))]
pub trait Sendable<Twin>: Sized {
    fn to_json(&self) -> String;

    fn from_json(json: &str) -> Option<Self>;
}

impl<Twin: Serialize + DeserializeOwned, Live: StoredAs<Twin>> Sendable<Twin> for Live {
    fn to_json(&self) -> String {
        json::to_value(&self.store()).to_string()
    }

    fn from_json(json: &str) -> Option<Self> {
        let twin = serde_json::from_value(json::parse(json.as_bytes()).ok()?).ok()?;
        Self::restore(&twin).ok()
    }
}

twins! {
    enum Verdict for solver::Verdict {
        Winnable(win: Solution),
        Unwinnable(why: Reason),
        Unknown,
    }

    enum Reason for solver::Reason {
        Dead,
        NoPath(to: Option<Pos>),
        TooFewKeys,
        StoppedBy(at: Pos),
        EveryWayFails,
    }

    struct Solution for solver::Solution {
        moves: Vec<Word>,
        steps: Vec<PlanStep>,
        health: Points,
        spare_lives: u32,
        needs_exact_mana: bool,
    }

    enum Word for moves::Word {
        Crawl(command: Command),
        Auto,
        OtherWay(rank: u32),
        Undo,
    }

    struct PlanStep for solver::PlanStep {
        walk: Vec<Direction>,
        from: Pos,
        mana: Points,
        command: Command,
        way: u32,
        at: Pos,
        action: PlanAction,
    }

    enum PlanAction for solver::PlanAction {
        Fight { enemy: String, price: Price },
        Open(treasure: Option<Treasure>),
        Key,
        Door,
        Swap(spell: Spell),
        Yield,
        Meet { name: String, auto: Option<AutoResult> },
        Gateway,
        Pull(colour: Colour),
        Buy { ware: Treasure, number: u8, price: Points },
        Cross(crossing: Crossing),
    }

    enum Price for crawl::Price {
        Health(cost: Points),
        Life(left: Points),
        Endless,
    }

    enum AutoResult for solver::AutoResult {
        Wins,
        DoesNotWin,
        ChoosesWhoLeaves,
    }

    struct Crossing for solver::Crossing {
        ground: Ground,
        lands: Pos,
        toll: Points,
        is_fatal: bool,
    }

    enum Ground for solver::Ground {
        Stairs,
        Slope,
        Spikes,
        UnderAGaze,
    }

    struct Explanation for solver::Explanation {
        best: Solution,
        best_is_proven: bool,
        route: Vec<Milestone>,
        roles: Roles,
        rush_wins: bool,
        cheapest_fight_wins: bool,
        luck: Luck,
    }

    struct Milestone for solver::Milestone {
        at: Pos,
        action: PlanAction,
        cost: Points,
        costs_a_life: bool,
        health: Points,
        purse: Purse,
    }

    struct Roles for solver::Roles {
        needed: Vec<Pos>,
        alternatives: Vec<Vec<Pos>>,
        optional: Vec<Pos>,
        untouched: Vec<Pos>,
        not_settled: Vec<Pos>,
        has_every_alternative: bool,
        idle_chests: Vec<Pos>,
    }

    struct Luck for solver::Luck {
        wins: u32,
        players: u32,
    }

    enum Odds for players::Odds {
        Tenths(tenths: u32),
        Exact(price: ExactPrice),
    }

    struct ExactPrice for players::ExactPrice {
        health: Option<Points>,
        gets_up_with: Option<Points>,
        items: u32,
        is_certain: bool,
    }

    enum Outlook for narration::advice::Outlook {
        Open,
        Won,
        ForTheLevel,
        Lost { winnable_ago: Option<u32> },
        Undecided,
    }

    struct Floor for generator::Floor {
        file: Source,
        moves: Vec<Word>,
    }

    enum Tone for narration::Tone {
        Plain,
        Good,
        Bad,
        Notice,
        Story,
        Heading,
    }

    enum Ink for narration::Ink {
        Friend,
        Foe,
        Harm,
        Gain,
        Mana,
        Gold,
        Thing,
        Key,
        Aside,
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    tone: Tone,
    parts: Vec<(String, Option<Ink>)>,
}

impl StoredAs<Line> for narration::Line {
    fn store(&self) -> Line {
        let parts = self.parts().into_iter();
        Line {
            tone: self.tone.store(),
            parts: Vec::from_iter(parts.map(|(text, ink)| (text.into(), ink.store()))),
        }
    }

    fn restore(twin: &Line) -> Result<Self, Impossible> {
        let mut line = narration::Tone::restore(&twin.tone)?.says("");
        for (text, ink) in &twin.parts {
            match ink {
                Some(ink) => line += narration::Ink::restore(ink)?.on(text),
                None => line += text.as_str(),
            }
        }
        Ok(line)
    }
}

/// With its level, which whoever asked may not have.
#[derive(Serialize, Deserialize)]
pub struct Adventure {
    level: Level,
    run: Run,
}

impl StoredAs<Adventure> for adventure::Adventure {
    fn store(&self) -> Adventure {
        Adventure {
            level: Level::of(self.level()),
            run: Run::of(&adventure::Run::Adventure(Box::new(self.clone()))),
        }
    }

    fn restore(twin: &Adventure) -> Result<Self, Impossible> {
        let level = std::sync::Arc::new(twin.level.restore()?);
        let run = twin.run.restore(|_| Some(level.clone()))?;
        run.adventure().cloned().ok_or(Impossible::MissingLevel)
    }
}

impl StoredAs<Source> for content::Source {
    fn store(&self) -> Source {
        Source::of(self)
    }

    fn restore(twin: &Source) -> Result<Self, Impossible> {
        Ok(twin.restore())
    }
}

impl StoredAs<String> for String {
    fn store(&self) -> String {
        self.clone()
    }

    fn restore(twin: &String) -> Result<Self, Impossible> {
        Ok(twin.clone())
    }
}

impl<Twin, Live: StoredAs<Twin>> StoredAs<Result<Twin, String>> for Result<Live, String> {
    fn store(&self) -> Result<Twin, String> {
        self.as_ref().map(Live::store).map_err(Clone::clone)
    }

    fn restore(twin: &Result<Twin, String>) -> Result<Self, Impossible> {
        match twin {
            Ok(twin) => Live::restore(twin).map(Ok),
            Err(why) => Ok(Err(why.clone())),
        }
    }
}
