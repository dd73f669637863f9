//! What attacks, skills and items do to those they fall on.

use super::{Ability, Aim, Amount, Battle, Effect, Event, Profile, Seat};
use crate::rules::points::Points;

impl Amount {
    /// With `roll` on the die. An item has no user: it is the same in any hands.
    pub fn with(self, roll: u32, user: Option<&Profile>) -> Points {
        let damage = user.map_or(Points::ZERO, |user| user.damage);
        let share = damage.share(self.percent_of_damage, 100).floor();
        let rolled = Points::from(roll) * self.times * level_of(user);
        self.fixed + share + rolled
    }

    /// The least and the most that it can come to.
    pub fn range(self, user: Option<&Profile>) -> (Points, Points) {
        (
            self.with(self.sides.min(1), user),
            self.with(self.sides, user),
        )
    }
}

fn level_of(user: Option<&Profile>) -> u32 {
    user.map_or(1, |user| user.level)
}

impl Battle {
    pub(super) fn attack(&mut self, by: Seat, target: Seat, events: &mut Vec<Event>) {
        let fighters = &mut self.state.field.fighters;
        let crits = fighters[by].crits();
        let crit = crits[self.state.dice.index(crits.len())];
        let damage = fighters[by].attack_on(&fighters[target], crit);
        let buffed = std::mem::take(&mut fighters[by].buffed);
        self.wound(target, damage, events, |left| Event::Attacked {
            by,
            target,
            crit,
            buffed,
            damage,
            left,
        });
    }

    /// `chosen` is the target, where the ability's user picks one.
    pub(super) fn apply(
        &mut self,
        ability: &Ability,
        user: Option<&Profile>,
        chosen: Option<Seat>,
        events: &mut Vec<Event>,
    ) {
        if ability.fails_one_in > 0 && self.state.dice.roll(ability.fails_one_in) == 1 {
            events.push(Event::Fizzled);
            return;
        }
        let team = self.field().aimed_at(ability.aim);
        let only = match ability.aim {
            Aim::RandomEnemy => {
                let foregone = self.field().foregone_target();
                foregone.or_else(|| self.state.dice.pick(self.state.field.living(team)))
            }
            _ => chosen,
        };
        for &effect in &ability.effects {
            // One roll serves every target.
            let roll = self.roll_for(effect);
            for target in self.field().seats(team) {
                let is_aimed_at = only.is_none_or(|only| only == target);
                if is_aimed_at && self.field().fighters[target].is_alive() {
                    self.affect(target, effect, roll, user, events);
                }
            }
        }
    }

    /// The die of an amount, or the turns of a poison. 0 if there is nothing to roll.
    fn roll_for(&mut self, effect: Effect) -> u32 {
        let dice = &mut self.state.dice;
        match effect {
            Effect::Damage { amount, .. } | Effect::Heal(amount) if amount.sides > 0 => {
                dice.roll(amount.sides)
            }
            Effect::Poison {
                least_turns,
                most_turns,
                ..
            } => dice.between(least_turns, most_turns),
            _ => 0,
        }
    }

    fn affect(
        &mut self,
        target: Seat,
        effect: Effect,
        roll: u32,
        user: Option<&Profile>,
        events: &mut Vec<Event>,
    ) {
        let fighter = &mut self.state.field.fighters[target];
        match effect {
            Effect::Damage { amount, piercing } => {
                let damage = fighter.after_armour(amount.with(roll, user), piercing);
                self.wound(target, damage, events, |left| Event::Hurt {
                    target,
                    damage,
                    left,
                });
            }
            Effect::Heal(amount) => {
                let amount = fighter.health.gain(amount.with(roll, user));
                if user.is_none() {
                    fighter.salved += amount;
                }
                events.push(Event::Healed {
                    target,
                    amount,
                    now: fighter.health.now(),
                });
            }
            Effect::Poison { damage, .. } => {
                let lingering = if fighter.poison_turns > 0 {
                    fighter.poison_damage
                } else {
                    Points::ZERO
                };
                fighter.poison_damage = lingering.max(damage * level_of(user));
                fighter.poison_turns = fighter.poison_turns.saturating_add(roll);
                events.push(Event::Poisoned {
                    target,
                    turns: fighter.poison_turns,
                });
            }
            Effect::Cure => {
                fighter.poison_turns = 0;
                events.push(Event::Cured(target));
            }
            Effect::Buff => {
                fighter.buffed = true;
                events.push(Event::Buffed(target));
            }
        }
    }

    /// `tell` makes the event from the health that is left.
    pub(super) fn wound(
        &mut self,
        target: Seat,
        damage: Points,
        events: &mut Vec<Event>,
        tell: impl FnOnce(Points) -> Event,
    ) {
        let fighter = &mut self.state.field.fighters[target];
        fighter.health.lose(damage);
        events.push(tell(fighter.health.now()));
        if !fighter.is_alive() {
            fighter.poison_turns = 0;
            fighter.buffed = false;
            events.push(Event::Fell(target));
        }
    }
}
