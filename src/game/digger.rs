//! Making the next floor in the background, while the player reads the victory page.

use super::host::Host;
use super::job_result::{CancelToken, JobResult};
use super::playthrough::Game;
use super::request::Request;
use super::search::search;
use crate::generator::Order;

/// Sees to it that each floor is asked for once.
#[derive(Default)]
pub struct Digger {
    latest: Option<Order>,
}

impl Digger {
    /// Starts on a floor that `game` lacks: the one for the request that is `waiting`, before any other.
    pub fn keep_ahead(&mut self, host: &dyn Host, game: &Game, waiting: Option<&Request>) {
        let awaited = waiting.and_then(|request| game.missing_floor(request));
        let Some(order) = awaited.or_else(|| game.next_missing_floor()) else {
            return;
        };
        if self.latest.as_ref() == Some(&order) {
            return;
        }
        self.latest = Some(order.clone());
        let placed = order.clone();
        host.search(search(
            CancelToken::default(),
            move |_| placed.floor(),
            |floor| JobResult::Floor(Box::new((order, floor))),
        ));
    }

    /// Whether `order` is the one under way. If it is, it no longer is.
    pub fn finish(&mut self, order: &Order) -> bool {
        self.latest.take_if(|latest| latest == order).is_some()
    }
}
