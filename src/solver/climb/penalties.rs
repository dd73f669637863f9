//! How a changed route is judged: what debts count for, and how much worse it may be.

use super::position::Debts;
use super::route::Standing;
use crate::rules::crawl::{ByColour, Colour};
use crate::rules::dice::Dice;

/// What a point of borrowed health counts for, at the least.
const LEAST_INTEREST: f64 = 1.3;
const MOST_INTEREST: f64 = 50.0;
/// What a borrowed key counts for, in fights.
const FIRST_KEY_PRICE: f64 = 4.0;
const LEAST_KEY_PRICE: f64 = 1.0;
const MOST_KEY_PRICE: f64 = 1_000.0;
/// A price is multiplied by this while its debt stays, and by the other while there is none.
const RISE: f64 = 1.25;
const FALL: f64 = 0.98;
/// How many more faults are often put up with, while there are any.
const FAULT_HEAT: f64 = 0.6;

/// The prices of debts, in health. They rise until the debts go.
pub struct Penalties {
    /// The health that an ordinary fight costs.
    fight: f64,
    interest: f64,
    key_prices: ByColour<f64>,
}

/// How much worse one changed route may be than the route that it would replace.
#[derive(Clone, Copy)]
pub struct Leeway {
    pub health: f64,
    pub faults: u32,
}

impl Penalties {
    pub fn new(fight: f64) -> Self {
        Self {
            fight,
            interest: LEAST_INTEREST,
            key_prices: ByColour([FIRST_KEY_PRICE * fight; 4]),
        }
    }

    /// `heat` is the loss that is often put up with, in fights.
    pub fn draw_leeway(&self, heat: f64, dice: &mut Dice) -> Leeway {
        let luck = -libm::log(f64::from(dice.roll(u32::MAX)) / f64::from(u32::MAX));
        Leeway {
            health: luck * heat * self.fight,
            faults: (luck * FAULT_HEAT) as u32,
        }
    }

    /// More is better.
    pub fn score(&self, standing: &Standing) -> f64 {
        standing.health.approximate() - self.price_of(&standing.debts)
    }

    /// The same for a route that is not at its end, where a potion that is left is as good as drunk.
    pub fn score_so_far(&self, standing: &Standing) -> f64 {
        self.score(standing) - standing.health_drunk.approximate()
    }

    fn price_of(&self, debts: &Debts) -> f64 {
        let keys =
            Colour::ALL.map(|colour| self.key_prices[colour] * f64::from(debts.keys[colour]));
        self.interest * debts.health.approximate() + keys.iter().sum::<f64>()
    }

    /// `end` is that of the route that is being changed.
    pub fn adjust(&mut self, end: &Standing) {
        let trend = |is_too_cheap| if is_too_cheap { RISE } else { FALL };
        // A loan that he ends without the health to repay is a plain shortage, which no price cures.
        let borrows_for_profit = !end.debts.health.is_zero() && end.health > end.debts.health;
        self.interest *= trend(borrows_for_profit);
        self.interest = self.interest.clamp(LEAST_INTEREST, MOST_INTEREST);
        for colour in Colour::ALL {
            let price = self.key_prices[colour] * trend(end.debts.keys[colour] > 0);
            self.key_prices[colour] =
                price.clamp(LEAST_KEY_PRICE * self.fight, MOST_KEY_PRICE * self.fight);
        }
    }
}
