//! Playing one turn of a battle.

use super::rolls::Rolls;
use super::{
    Battle, BattleState, Command, Event, Field, Outcome, ROUND_LIMIT, Refusal, Seat, Tactics, Team,
};
use crate::rules::RuleSet;
use crate::rules::fingerprint::Fingerprint;
use crate::rules::player::{Ending, Player};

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

    fn fingerprint(&self, mut print: Fingerprint) -> Fingerprint {
        for fighter in &self.field().fighters {
            let pools = [fighter.health, fighter.mana];
            print = print.numbers(pools.map(|pool| pool.now().hundredths()));
        }
        print.numbers([self.field().actor() as u64])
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
            Command::Escape => {
                let chance = self.field().escape_chance().unwrap_or(0);
                if self.state.dice.percent(chance) {
                    self.state.field.outcome = Some(Outcome::Escaped);
                } else {
                    events.push(Event::FailedToEscape(by));
                }
            }
            Command::Instinct if self.field().tactics() == Tactics::Open => {
                self.do_as_shown(by, events);
            }
            Command::Instinct => {
                let chosen = self.instinct(by);
                self.act(chosen, events);
            }
        }
    }

    fn do_as_shown(&mut self, by: Seat, events: &mut Vec<Event>) {
        let field = self.field();
        let target = field.intended_target(by);
        let can_be_done = target.is_none_or(|target| field.fighters[target].is_alive());
        match field.intent(by).filter(|_| can_be_done) {
            Some(intent) => self.act(intent.command, events),
            None => events.push(Event::Thwarted(by)),
        }
        self.state.field.move_on(by);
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
        if !aim.is_chosen() {
            return Command::Skill(skill, None);
        }
        Command::Skill(skill, dice.pick(field.living(field.aimed_at(aim))))
    }

    /// Ends the battle if a side is down; else finds the next fighter who survives its poison.
    fn begin_next_turn(&mut self, events: &mut Vec<Event>) {
        loop {
            let BattleState { field, dice } = &mut self.state;
            field.outcome = field.outcome.or_else(|| outcome_now(field));
            if let Some(outcome) = field.outcome {
                events.push(Event::Ended(outcome));
                return;
            }
            let rolls = Rolls::of(field.tactics(), dice);
            field.turns.advance(&field.fighters, field.allies, rolls);
            let actor = field.actor();
            self.suffer_poison(actor, events);
            if self.field().fighters[actor].is_alive() {
                return;
            }
        }
    }

    fn suffer_poison(&mut self, target: Seat, events: &mut Vec<Event>) {
        let fighter = &mut self.state.field.fighters[target];
        if fighter.poison_turns == 0 {
            return;
        }
        fighter.poison_turns -= 1;
        let damage = fighter.poison_damage;
        self.wound(target, damage, events, |left| Event::PoisonBit {
            target,
            damage,
            left,
        });
    }
}

fn outcome_now(field: &Field) -> Option<Outcome> {
    let is_down = |team| field.living(team).next().is_none();
    if is_down(Team::Enemies) {
        Some(Outcome::Won)
    } else if is_down(Team::Allies) {
        Some(Outcome::Lost)
    } else if field.round() > ROUND_LIMIT {
        Some(Outcome::Escaped)
    } else {
        None
    }
}
