//! What an action does to the line, and how it is reversed.

use super::{Action, Change, Class, Duellist, Effect, Event, Line, MarkKind};
use crate::rules::player::Player;
use crate::rules::points::Points;

impl Line {
    /// Whose action comes first, of two at these times. `None` stands for a queue that is done.
    pub fn first_to_act(&self, times: [Option<u32>; 2]) -> Option<Player> {
        let on_a_tie = self.acted_last.map_or(Player::One, Player::other);
        [on_a_tie, on_a_tie.other()]
            .into_iter()
            .filter(|&player| times[player].is_some())
            .min_by_key(|&player| times[player])
    }

    /// Plays the action at `chosen` in the list of `class`, and then the statuses of the one who took it.
    pub fn act(&mut self, by: Player, class: &Class, chosen: usize, tell: &mut impl FnMut(Event)) {
        tell(Event::Acted { by, action: chosen });
        let action = &class.actions[chosen];
        let changes = self.apply(by, action, tell);
        self.latest[by] = if action.undoes() {
            None
        } else {
            Some((chosen, changes))
        };
        self.acted_last = Some(by);
        self.tick(by, tell);
    }

    pub fn end_round(&mut self) {
        self.latest = [None, None];
        for fighter in &mut self.fighters {
            fighter.marks.retain(|mark| mark.times > 0);
        }
    }

    /// Applies each effect in turn, and gives what really changed.
    pub fn apply(
        &mut self,
        by: Player,
        action: &Action,
        tell: &mut impl FnMut(Event),
    ) -> Vec<Change> {
        let mut changes = Vec::new();
        for effect in &action.effects {
            match *effect {
                Effect::Move { reach, .. } | Effect::Mark { reach, .. }
                    if self.distance() > reach =>
                {
                    tell(Event::Missed {
                        distance: self.distance(),
                    })
                }
                Effect::Move { whom, tiles, .. } => {
                    let who = whom.of(by);
                    let tiles = self.shift(who, tiles);
                    changes.push(Change::Moved(who, tiles));
                    tell(Event::Moved {
                        who,
                        tiles,
                        distance: self.distance(),
                    });
                }
                Effect::Attack {
                    ref percents,
                    piercing,
                } => tell(self.attack(by, percents, piercing, &mut changes)),
                Effect::Heal(amount) => {
                    let amount = self.fighters[by].health.gain(amount);
                    changes.push(Change::Gained(by, amount));
                    tell(Event::Healed {
                        who: by,
                        amount,
                        now: self.fighters[by].health.now(),
                    });
                }
                Effect::Mark { whom, mark, .. } => {
                    let who = whom.of(by);
                    changes.push(Change::Marked(who, self.fighters[who].marks.len()));
                    self.fighters[who].marks.push(mark);
                    tell(Event::Marked { who, mark });
                }
                Effect::Undo => match self.latest[by.other()].take() {
                    Some((action, undone)) => {
                        self.reverse(&undone);
                        tell(Event::Undid {
                            of: by.other(),
                            action,
                        });
                    }
                    None => tell(Event::NothingToUndo),
                },
            }
        }
        changes
    }

    /// Takes `changes` back, last first.
    pub fn reverse(&mut self, changes: &[Change]) {
        for &change in changes.iter().rev() {
            match change {
                Change::Moved(who, tiles) => _ = self.shift(who, -tiles),
                Change::Lost(who, amount) => _ = self.fighters[who].health.gain(amount),
                Change::Gained(who, amount) => _ = self.fighters[who].health.lose(amount),
                Change::Marked(who, place) => _ = self.fighters[who].marks.remove(place),
                Change::Spent(who, place) => self.fighters[who].marks[place].times += 1,
            }
        }
    }

    /// Moves `who` as far as the line and the other fighter allow, and gives how far that was.
    fn shift(&mut self, who: Player, tiles: i32) -> i32 {
        let tiles = tiles.clamp(-self.room_behind(who), self.distance() as i32 - 1);
        self.fighters[who].position += if who == Player::One { tiles } else { -tiles };
        tiles
    }

    fn attack(
        &mut self,
        by: Player,
        percents: &[u32],
        piercing: bool,
        changes: &mut Vec<Change>,
    ) -> Event {
        let target = by.other();
        let distance = self.distance();
        let damage = self.damage(by, percents, piercing, distance);
        self.spend(by, [MarkKind::DamageUp, MarkKind::DamageDown], changes);
        let Some(damage) = damage else {
            return Event::Missed { distance };
        };
        self.spend(
            target,
            [MarkKind::DefenceUp, MarkKind::DefenceDown],
            changes,
        );
        let lost = self.fighters[target].health.lose(damage);
        changes.push(Change::Lost(target, lost));
        Event::Hit {
            target,
            damage,
            left: self.fighters[target].health.now(),
        }
    }

    fn spend(&mut self, who: Player, kinds: [MarkKind; 2], changes: &mut Vec<Change>) {
        for (place, mark) in self.fighters[who].marks.iter_mut().enumerate() {
            if mark.times > 0 && kinds.contains(&mark.kind) {
                mark.times -= 1;
                changes.push(Change::Spent(who, place));
            }
        }
    }

    fn tick(&mut self, who: Player, tell: &mut impl FnMut(Event)) {
        let Duellist { health, marks, .. } = &mut self.fighters[who];
        for kind in [MarkKind::Poison, MarkKind::Mending] {
            let mut total = Points::ZERO;
            for mark in marks
                .iter_mut()
                .filter(|mark| mark.times > 0 && mark.kind == kind)
            {
                mark.times -= 1;
                total += mark.amount;
            }
            if !total.is_zero() {
                let amount = if kind == MarkKind::Poison {
                    health.lose(total)
                } else {
                    health.gain(total)
                };
                tell(Event::Ticked {
                    who,
                    kind,
                    amount,
                    now: health.now(),
                });
            }
        }
    }
}
