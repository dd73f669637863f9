//! What a search of one contest found: a line of moves for each way that it can end.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::rules::adventure::{Adventure, Contest, Move};
use crate::rules::battle::Ability;
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

/// All that the map can tell of a finished contest. The better of two is the lesser.
///
/// A riddle has one for each ending. A duel has one for each ending and health of the hero's.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Upshot {
    /// A win, then a draw, then a loss.
    rank: u8,
    health: Reverse<Points>,
    /// The rest is for battles.
    items: Pack,
    mana: Reverse<Points>,
    allies: Reverse<Vec<Points>>,
    salved: Reverse<Points>,
}

/// The items that are left. More of them is better.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Pack {
    count: Reverse<usize>,
    /// Whole, since two levels may give one name to different items. Their order ranks the ways
    /// that a solution names, so it must be the same on every machine.
    sorted: Vec<Ability>,
}

impl Pack {
    fn of(items: &[Ability]) -> Self {
        let mut sorted = items.to_vec();
        sorted.sort();
        Self {
            count: Reverse(items.len()),
            sorted,
        }
    }
}

fn rank(ending: Ending) -> u8 {
    match ending {
        Ending::Won(Player::One) => 0,
        Ending::Drawn => 1,
        Ending::Won(Player::Two) => 2,
    }
}

impl Upshot {
    /// As the map has it, once the hero of `adventure` has taken what he may out of the `line`.
    pub fn on_the_map(adventure: &Adventure, line: &Line) -> Self {
        let left = adventure.as_left_by(&line.finished);
        let (hero, company) = (left.crawl().hero(), left.company());
        Self {
            rank: rank(line.ending),
            health: Reverse(hero.health()),
            items: Pack::of(&company.items),
            mana: Reverse(hero.mana()),
            allies: Reverse(company.party.iter().map(|ally| ally.health.now()).collect()),
            salved: Reverse(Points::ZERO),
        }
    }

    /// What a win may be chosen for, besides the hero's health: items, mana and the allies' health.
    pub fn savings(&self) -> [Points; 3] {
        let Reverse(items) = self.items.count;
        let allies = self.allies.0.iter().copied().sum();
        [items.into(), self.mana.0, allies]
    }

    /// `None` until `contest` is over.
    pub fn of(contest: &Contest) -> Option<Self> {
        let mut upshot = Self {
            rank: rank(contest.ending()?),
            ..Self::default()
        };
        match contest {
            Contest::Battle(battle) => {
                let field = battle.field();
                let (hero, allies) = (&field.fighters[0], &field.fighters[1..field.allies]);
                upshot.health = Reverse(hero.health.now());
                upshot.items = Pack::of(&field.items);
                upshot.mana = Reverse(hero.mana.now());
                upshot.allies = Reverse(allies.iter().map(|ally| ally.health.now()).collect());
                upshot.salved = Reverse(hero.salved);
            }
            Contest::Duel(duel) => {
                upshot.health = Reverse(duel.line().fighters[Player::One].health.now());
            }
            Contest::Cards(_) => {}
        }
        Some(upshot)
    }
}

/// One way to play a contest to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    /// Every move of both sides, and those of the rules' own such as `Instinct` and `Next`:
    /// [`Contest::play`] takes each in turn, and after the last the contest is over.
    pub moves: Vec<Move>,
    pub ending: Ending,
    finished: Contest,
}

/// The lines that a search found, one for each [`Upshot`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Findings {
    lines: BTreeMap<Upshot, Line>,
    is_whole: bool,
    is_unbeaten: bool,
}

impl Findings {
    /// Keeps the `moves` that led to `finished`, unless a line that ends alike is known already.
    /// So a search that goes breadth first keeps the shortest. A contest that is not over is ignored.
    pub fn note(&mut self, finished: &Contest, moves: impl FnOnce() -> Vec<Move>) {
        if let (Some(upshot), Some(ending)) = (Upshot::of(finished), finished.ending()) {
            self.lines.entry(upshot).or_insert_with(|| Line {
                moves: moves(),
                ending,
                finished: finished.clone(),
            });
        }
    }

    /// These findings, with the promise that the contest can end in no other way.
    pub fn whole(self) -> Self {
        Self {
            is_whole: true,
            ..self
        }
    }

    /// These findings, with a lesser promise than [`whole`](Self::whole): no win leaves the hero
    /// better off on the map than [`win`](Self::win), and if that is `None` there is no win at all.
    pub fn unbeaten(self) -> Self {
        Self {
            is_unbeaten: true,
            ..self
        }
    }

    pub fn is_unbeaten(&self) -> bool {
        self.is_whole || self.is_unbeaten
    }

    pub fn is_whole(&self) -> bool {
        self.is_whole
    }

    /// The best first.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.values()
    }

    /// The line that `auto` plays and that a hint follows. It is a loss if nothing better was found.
    pub fn best(&self) -> Option<&Line> {
        self.lines().next()
    }

    /// The best line, if it wins.
    pub fn win(&self) -> Option<&Line> {
        self.best()
            .filter(|line| line.ending == Ending::Won(Player::One))
    }
}

#[test]
fn items_of_one_name_rank_by_their_numbers() {
    let holding_one_that_costs = |mana: u32| {
        Pack::of(&[Ability {
            name: "Salve".into(),
            mana: mana.into(),
            aim: crate::rules::battle::Aim::Ally,
            fails_one_in: 0,
            effects: Vec::new(),
        }])
    };
    let packs = (0..20).map(holding_one_that_costs);
    assert!(packs.is_sorted_by(|one, next| one < next));
}
