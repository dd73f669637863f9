//! The only ways to change a crawl without a command. Each skips `check`, and says what stands in for it.

use std::sync::Arc;

use super::{Crawl, Enemy, Event, Hero, Pos, Spell};
use crate::rules::points::Points;

impl Crawl {
    /// Puts `hero` on the first unused spawn point, in place of any hero before him.
    /// With none left, it changes nothing and gives `None`.
    pub fn enter(&mut self, hero: Hero) -> Option<Event> {
        self.spare_spawns().first()?;
        self.state.hero = hero;
        self.spawn()
    }

    /// Stands the hero on floor that he could walk to, without the walk. The solver's one shortcut:
    /// whatever it finds this way is replayed step by step before it is believed.
    pub fn skip_walk_to(&mut self, pos: Pos) {
        self.state.at = pos;
    }

    /// Has `enemy` stand in for the one on `pos`, to ask what would happen then. No play leads to such a
    /// state: whatever is found from it is replayed on the real level.
    pub fn suppose(&mut self, pos: Pos, enemy: Enemy) {
        Arc::make_mut(&mut self.state.wounded).insert(pos, enemy);
    }

    /// The same, for the hero himself.
    pub fn suppose_hero(&mut self, hero: Hero) {
        self.state.hero = hero;
    }

    /// Leaves a level's own spell under a hero who has entered it with another.
    pub fn offer_on_entry(&mut self, spell: &Spell) {
        if self.hero().fighter.spell.as_ref() != Some(spell) {
            self.lay(self.at(), spell.clone());
        }
    }

    /// Gives the hero the health and mana that a contest, played by other rules, has left him.
    pub fn leave_contest_with(&mut self, health: Points, mana: Points) {
        let own = &mut self.state.hero.fighter;
        own.health.set(health);
        own.mana.set(mana);
    }

    /// Clears the challenger on `at`, whom the hero has beaten by other rules.
    pub fn win_contest(&mut self, at: Pos) -> Vec<Event> {
        let mut events = Vec::new();
        self.clear(at, &mut events);
        events
    }

    /// Takes the life that a contest, played by other rules, has cost.
    pub fn lose_contest(&mut self) -> Event {
        self.lose_life()
    }
}
