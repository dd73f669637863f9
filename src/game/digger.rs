//! Making the next floor in the background, while the player reads the victory page.

use super::host::Host;
use super::job_result::JobResult;
use super::playthrough::Game;
use crate::generator::Order;

/// Sees to it that each floor is asked for once.
#[derive(Default)]
pub struct Digger {
    latest: Option<Order>,
}

impl Digger {
    /// Starts on the floor that `game` lacks, if it lacks one.
    pub fn keep_ahead(&mut self, host: &dyn Host, game: &Game) {
        let Some(order) = game.missing_floor() else {
            return;
        };
        if self.latest.as_ref() == Some(&order) {
            return;
        }
        self.latest = Some(order.clone());
        host.spawn(Box::new(move || {
            let floor = order.floor();
            Some(JobResult::Floor(Box::new((order, floor))))
        }));
    }

    /// Whether `order` is the one under way. If it is, it no longer is.
    pub fn finish(&mut self, order: &Order) -> bool {
        self.latest.take_if(|latest| latest == order).is_some()
    }
}
