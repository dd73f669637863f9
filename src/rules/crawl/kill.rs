//! A fight on the map, and what it leaves behind.

use std::sync::Arc;

use super::aim::Target;
use super::fight::fight_out;
use super::{Crawl, Event, Pos, Tile};

impl Crawl {
    pub(super) fn fight(&mut self, target: Target, events: &mut Vec<Event>) {
        let Target {
            at,
            towards,
            distance,
            ..
        } = target;
        let opponent = self
            .opponent(at)
            .expect("a target is an enemy")
            .into_owned();
        let mut blows = Vec::new();
        let after = fight_out(self.hero(), &opponent, target.gap(), |blow| {
            blows.push(blow)
        })
        .expect("`check` refuses an endless fight");
        events.push(Event::Fought {
            hero: Box::new(self.hero().clone()),
            enemy: Box::new(opponent),
            from: self.at(),
            at,
            towards,
            distance,
            blows,
        });
        after.hero.leave_to(&mut self.state.hero.fighter);
        if self.hero().is_alive() {
            return self.kill(target, events);
        }
        // It keeps its wounds, but not the auras, whose bearers may die first.
        let mut wounded = self.enemy(at).expect("a target is an enemy").clone();
        after.enemy.leave_to(&mut wounded.fighter);
        debug_assert!(wounded.is_alive(), "only one side of a fight dies");
        Arc::make_mut(&mut self.state.wounded).insert(at, wounded);
        events.push(self.lose_life());
    }

    fn kill(&mut self, target: Target, events: &mut Vec<Event>) {
        let at = target.at;
        let Tile::Enemy(kind) = self.tile(at) else {
            unreachable!("a target is an enemy")
        };
        let amount = self.map.enemy_kind(kind).gold;
        self.forget_enemy(at);
        if !amount.is_zero() {
            self.state.purse.gold += amount;
            events.push(Event::Paid {
                at,
                amount,
                gold: self.state.purse.gold,
            });
        }
        if let Some(next) = self.map.enemy_kind(kind).becomes {
            Arc::make_mut(&mut self.state.shed).insert(at, next);
            let enemy = Box::new(self.map.enemy_kind(next).enemy.clone());
            return events.push(Event::Became { at, enemy });
        }
        if target.distance == 0 {
            self.state.at = at;
        }
        self.clear(at, events);
    }

    /// Asking first spares copying a map that other states share.
    fn forget_enemy(&mut self, at: Pos) {
        if self.state.wounded.contains_key(&at) {
            Arc::make_mut(&mut self.state.wounded).remove(&at);
        }
        if self.state.shed.contains_key(&at) {
            Arc::make_mut(&mut self.state.shed).remove(&at);
        }
    }
}
