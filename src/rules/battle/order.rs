//! Who acts next.

use std::cmp::Reverse;

use super::rolls::Rolls;
use super::{Fighter, Seat, Tactics};

/// How turns are handed out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Initiative,
    Alternating,
    Speed,
}

/// One fighter's place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub seat: Seat,
    /// What placed it: d20 + initiative, or the fighter's clock. `None` when sides alternate.
    pub roll: Option<u32>,
}

/// What each [`Order`] remembers between turns.
#[derive(Clone, Debug, PartialEq)]
pub enum Queue {
    /// This round's order, and how many of its turns have begun.
    Initiative { ranking: Vec<Turn>, begun: usize },
    /// The side to act next, and the seat to try first on each side that has had a turn.
    Alternating {
        side: usize,
        first_side: usize,
        next: [Option<Seat>; 2],
    },
    /// The turns that each fighter has had. Its clock is that times 600 / (10 + initiative).
    Speed { had: Vec<u32> },
}

/// Whose turn it is, and what decides the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Turns {
    pub queue: Queue,
    pub current: Turn,
    pub round: u32,
}

impl Turns {
    pub(super) fn new(order: Order, fighters: &[Fighter], allies: usize, mut rolls: Rolls) -> Self {
        let queue = match order {
            Order::Initiative => {
                let ranking = (0..fighters.len())
                    .map(|seat| Turn { seat, roll: None })
                    .collect();
                Queue::Initiative {
                    ranking,
                    begun: fighters.len(),
                }
            }
            Order::Alternating => {
                let side = rolls.between(0, 1) as usize;
                Queue::Alternating {
                    side,
                    first_side: side,
                    next: [None; 2],
                }
            }
            Order::Speed => Queue::Speed {
                had: vec![0; fighters.len()],
            },
        };
        let mut turns = Self {
            queue,
            current: Turn {
                seat: 0,
                roll: None,
            },
            round: 0,
        };
        turns.advance(fighters, allies, rolls);
        turns
    }

    pub fn order(&self) -> Order {
        match self.queue {
            Queue::Initiative { .. } => Order::Initiative,
            Queue::Alternating { .. } => Order::Alternating,
            Queue::Speed { .. } => Order::Speed,
        }
    }

    /// Moves on to the next living fighter. Both sides must have one.
    pub(super) fn advance(&mut self, fighters: &[Fighter], allies: usize, mut rolls: Rolls) {
        while self.advance_without_dice(fighters, allies).is_none() {
            if let Queue::Initiative { ranking, begun } = &mut self.queue {
                let initiative = |turn: &Turn| fighters[turn.seat].profile.initiative;
                ranking.retain(|turn| fighters[turn.seat].is_alive());
                for turn in ranking.iter_mut() {
                    turn.roll = Some(rolls.between(1, 20) + initiative(turn));
                }
                // A stable sort leaves full ties in last round's order.
                ranking.sort_by_key(|turn| Reverse((turn.roll, initiative(turn))));
                *begun = 0;
                self.round += 1;
            }
        }
    }

    /// This turn and those after it, as far as they are known.
    pub fn coming(
        &self,
        fighters: &[Fighter],
        allies: usize,
        tactics: Tactics,
    ) -> impl Iterator<Item = Turn> {
        let mut ahead = self.clone();
        let later = std::iter::from_fn(move || match tactics {
            Tactics::Dice => ahead.advance_without_dice(fighters, allies),
            Tactics::Open => {
                ahead.advance(fighters, allies, Rolls::Middle);
                Some(ahead.current)
            }
        });
        std::iter::once(self.current).chain(later)
    }

    /// `None` when the next turn is not known until initiative is rolled again.
    fn advance_without_dice(&mut self, fighters: &[Fighter], allies: usize) -> Option<Turn> {
        let alive = |seat: Seat| fighters[seat].is_alive();
        self.current = match &mut self.queue {
            Queue::Initiative { ranking, begun } => {
                let fallen = ranking[*begun..].iter().position(|turn| alive(turn.seat))?;
                *begun += fallen + 1;
                ranking[*begun - 1]
            }
            Queue::Alternating {
                side,
                first_side,
                next,
            } => {
                let seats = if *side == 0 {
                    0..allies
                } else {
                    allies..fighters.len()
                };
                let mut members = seats.filter(|&seat| alive(seat));
                let onwards =
                    next[*side].and_then(|next| members.clone().find(|&seat| seat >= next));
                // A round begins each time that the first side starts over.
                if onwards.is_none() && side == first_side {
                    self.round += 1;
                }
                let seat = onwards.or_else(|| members.next())?;
                next[*side] = Some(seat + 1);
                *side = 1 - *side;
                Turn { seat, roll: None }
            }
            Queue::Speed { had } => {
                let pace = |seat: Seat| pace(&fighters[seat]);
                // Clocks are compared as exact fractions, so that rounding breaks no tie.
                let earlier = |&a: &Seat, &b: &Seat| {
                    let clock_a = u64::from(had[a]) * pace(b);
                    let clock_b = u64::from(had[b]) * pace(a);
                    let quicker_first = pace(b).cmp(&pace(a));
                    clock_a.cmp(&clock_b).then(quicker_first)
                };
                let seat = (0..fighters.len())
                    .filter(|&seat| alive(seat))
                    .min_by(earlier)?;
                let clock = clock(&fighters[seat], had[seat]) as u32;
                had[seat] += 1;
                self.round = round_at(clock);
                Turn {
                    seat,
                    roll: Some(clock),
                }
            }
        };
        Some(self.current)
    }
}

fn pace(fighter: &Fighter) -> u64 {
    10 + u64::from(fighter.profile.initiative)
}

/// When `fighter` acts next by speed, once it has had `turns`.
pub fn clock(fighter: &Fighter, turns: u32) -> u64 {
    u64::from(turns) * 600 / pace(fighter)
}

/// A round is the time that a fighter with no initiative takes.
pub fn round_at(clock: u32) -> u32 {
    clock / 60 + 1
}
