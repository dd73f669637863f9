//! Playing an order on the model.

use super::fights::Fights;
use super::model::{DeedId, Kind, Model, NodeId};
use super::plan::{Hitch, Plan};
use super::position::{Leg, Position, Trip};
use crate::rules::points::Points;
use crate::solver::budget::Budget;

/// The faults for going through a door with no key, or an enemy that he cannot hurt, and for each boss left alive.
const FORCING: u32 = 3;
/// The faults for never coming to the gateway, on top of one for each node short of it.
const STRANDING: u32 = 10;

/// How an ascent came out. It is a win if there is no fault and no loan.
#[derive(Clone, Copy)]
pub struct Finish {
    /// How far it is from a route that only lacks health.
    pub faults: u32,
    pub loan: Points,
    pub health: Points,
}

/// What an ascent is given up for passing.
#[derive(Clone, Copy)]
pub struct Tolerance {
    pub faults: u32,
    pub loan: Points,
}

impl Tolerance {
    pub const ANY: Self = Self {
        faults: u32::MAX,
        loan: Points::MAX,
    };
}

/// Plays orders, one after another.
pub struct Ascent<'a> {
    position: Position<'a>,
    fights: Fights,
    budget: &'a Budget,
    /// Each deed's place in the order.
    ranks: Vec<u32>,
    /// A bit for each rank: the deeds that are worth asking about.
    in_reach: Vec<u64>,
    is_done: Vec<bool>,
    /// The deeds of the last ascent, in turn.
    done: Vec<DeedId>,
}

impl<'a> Ascent<'a> {
    pub fn new(model: &'a Model<'a>, budget: &'a Budget) -> Self {
        let deeds = model.deeds.len();
        Self {
            position: Position::new(model),
            fights: Fights::new(),
            budget,
            ranks: vec![0; deeds],
            in_reach: vec![0; deeds.div_ceil(64)],
            is_done: vec![false; deeds],
            done: Vec::new(),
        }
    }

    pub fn done(&self) -> &[DeedId] {
        &self.done
    }

    pub fn has_done(&self, deed: DeedId) -> bool {
        self.is_done[deed]
    }

    pub fn route(&mut self, order: &[DeedId]) -> Option<Vec<Leg>> {
        self.position.route = Some(Vec::new());
        let finish = self.play(order, Tolerance::ANY);
        let route = self.position.route.take();
        finish.and(route)
    }

    /// `None` if it passes the `tolerance`, or the budget is spent.
    pub fn play(&mut self, order: &[DeedId], tolerance: Tolerance) -> Option<Finish> {
        self.restart(order);
        let model = self.position.model;
        let mut faults = 0;
        let mut loan = Points::ZERO;
        loop {
            let work = std::mem::take(&mut self.position.work);
            self.budget.charge_parts(work);
            if faults > tolerance.faults || loan > tolerance.loan || self.budget.is_spent() {
                return None;
            }
            while !self.position.potions.is_empty() && self.position.drink(self.wounds()) {}

            let (deed, plan) = match self.choose(order) {
                Choice::Do(deed, plan) => (deed, plan),
                Choice::Force(deed) => {
                    faults += FORCING;
                    (deed, self.position.plain_plan(model.deeds[deed]))
                }
                Choice::Stranded => {
                    faults += self.faults_of_stranding();
                    break;
                }
            };
            let is_leaving = matches!(model.nodes[plan.deed.node].kind, Kind::Gateway);
            let needs_health = is_leaving || plan.health() >= self.position.hero.health();
            if needs_health && !self.wounds().is_zero() && self.position.drink(Points::MAX) {
                continue;
            }
            loan += self.position.carry_out(&plan);
            self.done.push(deed);
            self.is_done[deed] = true;
            self.put_out_of_reach(self.ranks[deed] as usize);
            if is_leaving {
                break;
            }
        }
        (faults <= tolerance.faults).then(|| Finish {
            faults,
            loan,
            health: self.position.hero.health(),
        })
    }

    fn restart(&mut self, order: &[DeedId]) {
        for (rank, &deed) in order.iter().enumerate() {
            self.ranks[deed] = rank as u32;
        }
        self.in_reach.fill(0);
        self.is_done.fill(false);
        self.done.clear();
        self.position.restart();
        self.position.work += 10 + order.len() as u64 / 8;
    }

    fn wounds(&self) -> Points {
        self.position.hero.fighter.health.missing()
    }

    /// The first deed in the order that can be done.
    fn choose(&mut self, order: &[DeedId]) -> Choice<'a> {
        self.note_sightings();
        let model = self.position.model;
        let just_pulled = self.lever_just_pulled();
        let mut pull_back = None;
        let mut forced = None;
        for word in 0..self.in_reach.len() {
            let mut bits = self.in_reach[word];
            while bits != 0 {
                let rank = word * 64 + bits.trailing_zeros() as usize;
                bits &= bits - 1;
                let deed = order[rank];
                let fights = &mut self.fights;
                match self.position.plan(model.deeds[deed], fights, self.budget) {
                    Ok(plan) if just_pulled == Some(plan.deed.node) => {
                        pull_back.get_or_insert(Choice::Do(deed, plan));
                    }
                    Ok(plan) => return Choice::Do(deed, plan),
                    Err(Hitch::Lacking) => _ = forced.get_or_insert(Choice::Force(deed)),
                    Err(Hitch::NotNow) => {}
                    Err(Hitch::Gone) => self.put_out_of_reach(rank),
                }
            }
        }
        pull_back.or(forced).unwrap_or(Choice::Stranded)
    }

    fn lever_just_pulled(&self) -> Option<NodeId> {
        let model = self.position.model;
        let node = model.deeds[*self.done.last()?].node;
        matches!(model.nodes[node].kind, Kind::Lever(_)).then_some(node)
    }

    fn note_sightings(&mut self) {
        while let Some(node) = self.position.sighted.pop() {
            let deeds = self.position.model.nodes[node].deeds.clone();
            self.position.work += deeds.len() as u64 / 8;
            for deed in deeds {
                if !self.is_done[deed] {
                    let rank = self.ranks[deed] as usize;
                    self.in_reach[rank / 64] |= 1 << (rank % 64);
                }
            }
        }
    }

    fn put_out_of_reach(&mut self, rank: usize) {
        self.in_reach[rank / 64] &= !(1 << (rank % 64));
    }

    fn faults_of_stranding(&self) -> u32 {
        let Position { model, nodes, .. } = &self.position;
        let reached =
            (model.nodes.iter().zip(nodes)).filter(|(_, state)| state.approach != Trip::IMPOSSIBLE);
        let nearest = reached.filter_map(|(node, _)| node.hops_to_go).min();
        let from_the_start = model.nodes[model.start].hops_to_go;
        STRANDING + nearest.or(from_the_start).unwrap_or(0) + FORCING * self.position.bosses
    }
}

/// What an ascent does next.
enum Choice<'a> {
    Do(DeedId, Plan<'a>),
    /// Nothing can be done, so he is let through this.
    Force(DeedId),
    Stranded,
}
