//! Going from one level to the next: by itself, or in the Descent with a gift.

use super::Game;
use crate::content::PackLevel;
use crate::formats::{DescentScore, Entry};
use crate::game::descent::Descent;
use crate::game::request::{Refusal, Request};
use crate::generator::{Floor, Order};
use crate::narration::{Ink, Tone, gifts};
use crate::rules::adventure::{GIFTS_OFFERED, Run};

impl Game {
    /// `None` for any other kind of run.
    pub fn descent(&self) -> Option<Descent<'_>> {
        Descent::of(&self.levels, self.adventure()?)
    }

    pub fn descent_score(&self) -> Option<DescentScore> {
        Some(self.descent()?.score(&self.knowledge, self.ironman))
    }

    /// The floor that `request` would have to wait for.
    pub fn missing_floor(&self, request: &Request) -> Option<Order> {
        let order = match *request {
            Request::Descend => self.levels.order_below(self.adventure()?)?,
            Request::TakeGift(place) => {
                let descent = self.descent()?;
                descent.order_below(&descent.outfit().with(&descent.offer().get(place)?.gift))
            }
            _ => return None,
        };
        let is_wanted = self.check(request).is_ok() && self.levels.made_ahead(&order).is_none();
        is_wanted.then_some(order)
    }

    /// The first that any way down from here would have to wait for.
    pub fn next_missing_floor(&self) -> Option<Order> {
        self.adventure()?.victory()?;
        let mut ways = (0..GIFTS_OFFERED)
            .map(Request::TakeGift)
            .chain([Request::Descend]);
        ways.find_map(|way| self.missing_floor(&way))
    }

    pub fn keep_ready(&mut self, order: Order, floor: Floor) {
        self.levels.keep_ready(order, floor);
    }

    /// Whether undo has led to an earlier level that has counts of its own.
    pub fn has_gone_back_a_level(&self) -> bool {
        self.help_used.has_gone_back()
    }

    /// `run` may be on another level. Each has its own count of undos and hints, but for the Descent's.
    pub(super) fn go_to(&mut self, run: Run) {
        if let (Some(from), Some(to)) = (self.run.adventure(), run.adventure())
            && from.depth() != to.depth()
            && self.descent().is_none()
        {
            self.help_used
                .change_level(&mut self.knowledge, from.depth(), to.depth());
        }
        self.run = run;
    }

    pub(super) fn entry_for_descending(&self) -> Result<Entry, Refusal> {
        let order = self
            .adventure()
            .and_then(|above| self.levels.order_below(above));
        let floor = order.map(|order| self.levels.floor(&order, 0)).transpose();
        Ok(Entry::Descend(floor.map_err(Refusal::Unloadable)?))
    }

    pub(super) fn entry_for_gift(&self, place: usize) -> Result<Entry, Refusal> {
        let descent = self.descent().ok_or(Refusal::NoSuchGift)?;
        let entry = *descent.offer().get(place).ok_or(Refusal::NoSuchGift)?;
        let outfit = descent.outfit().with(&entry.gift);
        let floor = self
            .levels
            .floor(&descent.order_below(&outfit), outfit.keys);
        Ok(Entry::TakeGift {
            gift: entry.key.clone(),
            floor: floor.map_err(Refusal::Unloadable)?,
        })
    }

    pub(super) fn descend(&mut self, floor: Option<&PackLevel>) -> Result<(), Refusal> {
        self.check(&Request::Descend)?;
        let above = self.run.adventure().ok_or(Refusal::NoNextLevel)?;
        let depth = above.depth() + 1;
        if let Some(floor) = floor {
            self.levels.set_floor(depth, floor.clone());
            // After an undo, this may not be the floor that was seen before.
            self.knowledge.known.remove(&depth);
        }
        let level = self
            .levels
            .pack()
            .level(depth)
            .ok_or(Refusal::NoNextLevel)?;
        self.go_to(Run::Adventure(Box::new(above.descend(level))));
        self.history.enter_level(&self.run);
        self.announce_level();
        Ok(())
    }

    /// Any gift of the run's data will do, so that a replay does not depend on how an offer is drawn.
    pub(super) fn take_gift(&mut self, key: &str, floor: &PackLevel) -> Result<(), Refusal> {
        let descent = self.descent().filter(|descent| descent.is_at_a_gateway());
        let descent = descent.ok_or(Refusal::NoSuchGift)?;
        let entry = self
            .levels
            .data()
            .gifts()
            .get(key)
            .ok_or(Refusal::NoSuchGift)?;
        let before = descent.outfit();
        let after = before.with(&entry.gift);
        let told = Tone::Good.says("You take ")
            + Ink::Thing.on(&*entry.gift.name)
            + format!(": {}.", gifts::changes(&before, &after, " to "));
        let below =
            descent
                .adventure
                .descend_with(entry.key.clone(), after.hero, floor.level.clone());

        self.levels.set_floor(below.depth(), floor.clone());
        self.knowledge.known.remove(&below.depth());
        self.run = Run::Adventure(Box::new(below));
        self.history.push_level(&self.run);
        self.say(told);
        self.announce_level();
        Ok(())
    }
}
