//! Which deed of a list is done next: the first that can be.

use super::fights::Fights;
use super::model::{Act, Deed, Kind, Model, Timing};
use super::plan::{Hitch, Plan};
use super::position::Position;
use crate::rules::dice::Dice;

/// The deeds of a list that have not been done.
pub struct Agenda<'d> {
    /// Their turn came when they could not be done.
    waiting: Vec<Deed>,
    coming: std::slice::Iter<'d, Deed>,
}

impl<'d> Agenda<'d> {
    pub fn new(deeds: &'d [Deed]) -> Self {
        Self {
            waiting: Vec::new(),
            coming: deeds.iter(),
        }
    }

    /// Takes out the first deed that can be done by a plan that `will_do`.
    pub fn next<'a>(
        &mut self,
        position: &mut Position<'a>,
        fights: &mut Fights,
        will_do: impl Fn(&Plan) -> bool,
    ) -> Option<Plan<'a>> {
        let mut place = 0;
        loop {
            if place == self.waiting.len() {
                self.waiting.push(*self.coming.next()?);
            }
            match position.plan(self.waiting[place], fights) {
                Ok(plan) if will_do(&plan) => {
                    self.waiting.remove(place);
                    return Some(plan);
                }
                Err(Hitch::Gone) => _ = self.waiting.remove(place),
                Ok(_) | Err(_) => place += 1,
            }
        }
    }

    /// Takes out the first waiting deed that only this `hitch` prevents.
    pub fn force<'a>(
        &mut self,
        hitch: Hitch,
        position: &mut Position<'a>,
        fights: &mut Fights,
    ) -> Option<Plan<'a>> {
        let mut waiting = self.waiting.iter();
        let place = waiting.position(|&deed| position.plan(deed, fights).err() == Some(hitch))?;
        Some(position.plain_plan(self.waiting.remove(place)))
    }
}

/// Every deed, as often as it is likely to be needed, in the order of a player who does not plan.
pub fn everything(model: &Model, dice: &mut Dice) -> Vec<Deed> {
    let mut deeds = Vec::new();
    for &deed in &model.deeds {
        let node = &model.nodes[deed.node];
        let times = match (deed.act, &node.kind) {
            (Act::Swap | Act::WalkIn, _) => 0,
            (_, Kind::Enemy(foe)) => foe.stages.len(),
            (_, Kind::Shop(shop)) => shop.prices.len().div_ceil(shop.wares.len()),
            (_, Kind::Lever(_)) => 2,
            _ => 1,
        };
        deeds.extend(std::iter::repeat_n(deed, times));
    }
    dice.shuffle(&mut deeds);
    deeds.sort_by_key(|deed| Urgency::of(&model.nodes[deed.node].kind));
    deeds
}

/// The first is the most urgent.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    Gateway,
    Gain,
    /// With its health times its damage.
    Enemy(u64),
    Door,
    Potion,
    Lever,
}

impl Urgency {
    fn of(kind: &Kind) -> Self {
        match kind {
            Kind::Gateway => Self::Gateway,
            Kind::Pickup(Timing::WhenWounded(_) | Timing::WhenDrained(_)) => Self::Potion,
            Kind::Enemy(foe) => {
                let enemy = foe.stages[0].enemy;
                let health = enemy.health().hundredths();
                Self::Enemy(health.saturating_mul(enemy.melee().hundredths()))
            }
            Kind::Contest => Self::Enemy(u64::MAX),
            Kind::Door(_) => Self::Door,
            Kind::Lever(_) => Self::Lever,
            _ => Self::Gain,
        }
    }
}
