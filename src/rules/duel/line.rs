//! The line and the two on it: applying an action, and reversing one.

use serde::{Deserialize, Serialize};

use super::{Action, Class, Effect, Event, Mark, MarkKind, Whom};
use crate::rules::Text;
use crate::rules::player::{Ending, Player};
use crate::rules::points::{Points, Pool};

pub const LENGTH: i32 = 12;

/// Someone about to duel.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entrant {
    pub name: Text,
    /// `None` to pick one as the duel begins.
    pub class: Option<usize>,
    /// `None` for the class's own.
    pub health: Option<Pool>,
    pub bonus_damage: Points,
}

impl Entrant {
    pub fn damage_as(&self, class: &Class) -> Points {
        class.damage + self.bonus_damage
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Duellist {
    pub position: i32,
    pub health: Pool,
    pub damage: Points,
    pub defence: Points,
    /// Spent marks stay until the round ends, so that an Undo can find them.
    pub marks: Vec<Mark>,
}

impl Duellist {
    pub fn new(entrant: &Entrant, classes: &[Class], player: Player) -> Self {
        let class = &classes[entrant.class.unwrap_or(0)];
        Self {
            position: if player == Player::One { 0 } else { LENGTH - 1 },
            health: entrant.health.unwrap_or(Pool::new(class.health)),
            damage: entrant.damage_as(class),
            defence: class.defence,
            marks: Vec::new(),
        }
    }

    pub fn marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.times > 0)
    }

    pub fn damage(&self) -> Points {
        self.damage + self.total(MarkKind::DamageUp) - self.total(MarkKind::DamageDown)
    }

    pub fn defence(&self) -> Points {
        self.defence + self.total(MarkKind::DefenceUp) - self.total(MarkKind::DefenceDown)
    }

    fn total(&self, kind: MarkKind) -> Points {
        self.marks()
            .filter(|mark| mark.kind == kind)
            .map(|mark| mark.amount)
            .sum()
    }
}

/// One thing that an action really changed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Change {
    Moved(Player, i32),
    Lost(Player, Points),
    Gained(Player, Points),
    /// These two hold a place in the fighter's list of marks.
    Marked(Player, usize),
    Spent(Player, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub fighters: [Duellist; 2],
    /// Each fighter's latest action of this round and its changes, while it can still be undone.
    pub latest: [Option<(usize, Vec<Change>)>; 2],
    pub acted_last: Option<Player>,
}

impl Line {
    pub fn new(fighters: [Duellist; 2]) -> Self {
        Self {
            fighters,
            latest: [None, None],
            acted_last: None,
        }
    }

    pub fn acted_last(&self) -> Option<Player> {
        self.acted_last
    }

    /// Adjacent is 1.
    pub fn distance(&self) -> u32 {
        self.fighters[0]
            .position
            .abs_diff(self.fighters[1].position)
    }

    pub fn room_behind(&self, who: Player) -> i32 {
        let position = self.fighters[who].position;
        if who == Player::One {
            position
        } else {
            LENGTH - 1 - position
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match self
            .fighters
            .each_ref()
            .map(|fighter| fighter.health.is_empty())
        {
            [true, true] => Some(Ending::Drawn),
            [true, false] => Some(Ending::Won(Player::Two)),
            [false, true] => Some(Ending::Won(Player::One)),
            [false, false] => None,
        }
    }

    /// What an attack by `by` would deal from `distance`, or `None` if it would miss.
    pub fn damage(
        &self,
        by: Player,
        percents: &[u32],
        piercing: bool,
        distance: u32,
    ) -> Option<Points> {
        let percent = *percents
            .get(distance as usize - 1)
            .filter(|&&percent| percent > 0)?;
        let defence = if piercing {
            Points::ZERO
        } else {
            self.fighters[by.other()].defence()
        };
        Some((self.fighters[by].damage().share(percent, 100) - defence).floor())
    }

    /// Plays whichever queued action comes first, with its statuses. `false` if both queues are done.
    pub fn play_next(
        &mut self,
        classes: [&Class; 2],
        plans: [&[usize]; 2],
        played: &mut [usize; 2],
        tell: &mut impl FnMut(Event),
    ) -> bool {
        let time =
            |player: Player| Some(classes[player].time(plans[player].get(..=played[player])?));
        let on_a_tie = self.acted_last.map_or(Player::One, Player::other);
        let waiting = [on_a_tie, on_a_tie.other()]
            .into_iter()
            .filter_map(|player| Some((time(player)?, player)));
        let Some((_, by)) = waiting.min_by_key(|&(time, _)| time) else {
            return false;
        };
        let chosen = plans[by][played[by]];
        played[by] += 1;

        tell(Event::Acted { by, action: chosen });
        let action = &classes[by].actions[chosen];
        let changes = self.apply(by, action, tell);
        self.latest[by] = (!action.effects.contains(&Effect::Undo)).then_some((chosen, changes));
        self.acted_last = Some(by);
        self.tick(by, tell);
        true
    }

    pub fn end_round(&mut self) {
        self.latest = [None, None];
        self.fighters
            .iter_mut()
            .for_each(|fighter| fighter.marks.retain(|mark| mark.times > 0));
    }

    /// Applies each effect in turn, and gives what really changed.
    pub fn apply(
        &mut self,
        by: Player,
        action: &Action,
        tell: &mut impl FnMut(Event),
    ) -> Vec<Change> {
        let mut changes = Vec::new();
        let player = |whom| {
            if whom == Whom::Oneself {
                by
            } else {
                by.other()
            }
        };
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
                    let (who, tiles) = (player(whom), self.shift(player(whom), tiles));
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
                    let who = player(whom);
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
        let (target, distance) = (by.other(), self.distance());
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
        changes.push(Change::Lost(
            target,
            self.fighters[target].health.lose(damage),
        ));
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
