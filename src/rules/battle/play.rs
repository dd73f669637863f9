//! Playing one turn of a battle.

use super::{
    Ability, Aim, Amount, Battle, BattleState, Command, Effect, Event, Field, Fighter, Outcome,
    Profile, ROUND_LIMIT, Refusal, Seat, Team,
};
use crate::rules::RuleSet;
use crate::rules::fingerprint::Fingerprint;
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

impl RuleSet for Battle {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = &'a Field;

    fn check(&self, command: Command) -> Result<(), Refusal> {
        self.state.field.check(command)
    }

    fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.state.field.check(command)?;
        let mut events = Vec::with_capacity(4);
        self.act(command, &mut events);
        self.begin_next_turn(&mut events);
        Ok(events)
    }

    fn chooser(&self) -> Option<Player> {
        let is_an_allys_turn = self.state.field.team(self.state.field.actor()) == Team::Allies;
        (is_an_allys_turn && self.ending().is_none()).then_some(Player::One)
    }

    fn ending(&self) -> Option<Ending> {
        self.state.field.ending()
    }

    fn view(&self, _: Player) -> &Field {
        &self.state.field
    }

    fn fingerprint(&self, print: Fingerprint) -> Fingerprint {
        let pools = self
            .state
            .field
            .fighters
            .iter()
            .flat_map(|fighter| [fighter.health, fighter.mana]);
        print
            .numbers(pools.map(|pool| pool.now().hundredths()))
            .numbers([self.state.field.actor() as u64])
    }
}

impl Battle {
    fn act(&mut self, command: Command, events: &mut Vec<Event>) {
        let by = self.state.field.actor();
        match command {
            Command::Attack(target) => self.attack(by, target, events),
            Command::Skill(skill, target) => {
                let user = self.state.field.fighters[by].profile.clone();
                self.state.field.fighters[by]
                    .mana
                    .lose(user.skills[skill].mana);
                events.push(Event::UsedSkill { by, skill });
                self.apply(&user.skills[skill], Some(&user), target, events);
            }
            Command::Item(item, target) => {
                let item = self.state.field.items.remove(item);
                events.push(Event::UsedItem {
                    by,
                    item: item.name.clone(),
                });
                self.apply(&item, None, target, events);
            }
            Command::Rest => {
                let actor = &mut self.state.field.fighters[by];
                events.push(Event::Rested {
                    by,
                    mana: actor.mana.gain(actor.rest_gain()),
                });
            }
            Command::Wait => events.push(Event::Waited(by)),
            Command::Escape
                if self
                    .state
                    .dice
                    .percent(self.state.field.escape_chance().unwrap_or(0)) =>
            {
                self.state.field.outcome = Some(Outcome::Escaped);
            }
            Command::Escape => events.push(Event::FailedToEscape(by)),
            Command::Instinct => {
                let chosen = self.instinct(by);
                self.act(chosen, events);
            }
        }
    }

    /// An enemy attacks a random target, or picks evenly among its skills and rests if it cannot pay.
    fn instinct(&mut self, by: Seat) -> Command {
        let BattleState { field, dice } = &mut self.state;
        let actor = &field.fighters[by];
        let skills = &actor.profile.skills;
        if skills.is_empty() || dice.percent(actor.profile.attack_chance) {
            return dice
                .pick(field.living(Team::Allies))
                .map_or(Command::Wait, Command::Attack);
        }
        let skill = dice.index(skills.len());
        let aim = skills[skill].aim;
        if !actor.pays_for(&skills[skill]) {
            return Command::Rest;
        }
        Command::Skill(
            skill,
            aim.is_chosen()
                .then(|| dice.pick(field.living(field.aimed_at(aim))))
                .flatten(),
        )
    }

    fn attack(&mut self, by: Seat, target: Seat, events: &mut Vec<Event>) {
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

    fn apply(
        &mut self,
        ability: &Ability,
        user: Option<&Profile>,
        chosen: Option<Seat>,
        events: &mut Vec<Event>,
    ) {
        if ability.fails_one_in > 0 && self.state.dice.roll(ability.fails_one_in) == 1 {
            return events.push(Event::Fizzled);
        }
        let team = self.state.field.aimed_at(ability.aim);
        let only = if ability.aim == Aim::RandomEnemy {
            self.state.dice.pick(self.state.field.living(team))
        } else {
            chosen
        };
        for &effect in &ability.effects {
            // One roll serves every target.
            let roll = match effect {
                Effect::Damage {
                    amount: Amount { sides, .. },
                    ..
                }
                | Effect::Heal(Amount { sides, .. })
                    if sides > 0 =>
                {
                    self.state.dice.roll(sides)
                }
                Effect::Poison {
                    least_turns,
                    most_turns,
                    ..
                } => self.state.dice.between(least_turns, most_turns),
                _ => 0,
            };
            for target in self
                .state
                .field
                .seats(team)
                .filter(|&seat| only.is_none_or(|only| only == seat))
            {
                if self.state.field.fighters[target].is_alive() {
                    self.affect(target, effect, roll, user, events);
                }
            }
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
                fighter.poison_damage = lingering.max(damage * user.map_or(1, |user| user.level));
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

    fn wound(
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
            (fighter.poison_turns, fighter.buffed) = (0, false);
            events.push(Event::Fell(target));
        }
    }

    /// Ends the battle if a side is down; else finds the next fighter who survives its poison.
    fn begin_next_turn(&mut self, events: &mut Vec<Event>) {
        loop {
            let field = &mut self.state.field;
            let down = |team| field.living(team).next().is_none();
            field.outcome = match field.outcome {
                None if down(Team::Enemies) => Some(Outcome::Won),
                None if down(Team::Allies) => Some(Outcome::Lost),
                None if field.round() > ROUND_LIMIT => Some(Outcome::Escaped),
                outcome => outcome,
            };
            if let Some(outcome) = field.outcome {
                return events.push(Event::Ended(outcome));
            }
            field
                .turns
                .advance(&field.fighters, field.allies, &mut self.state.dice);
            let target = field.actor();
            let Fighter {
                poison_turns: turns @ 1..,
                poison_damage: damage,
                ..
            } = field.fighters[target]
            else {
                return;
            };
            field.fighters[target].poison_turns = turns - 1;
            self.wound(target, damage, events, |left| Event::PoisonBit {
                target,
                damage,
                left,
            });
            if self.state.field.fighters[target].is_alive() {
                return;
            }
        }
    }
}
