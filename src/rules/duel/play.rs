//! Playing one command of a duel.

use super::{Command, Duel, Event, Phase, ROUND_LIMIT, Refusal, Round, View};
use crate::rules::RuleSet;
use crate::rules::fingerprint::Fingerprint;
use crate::rules::player::{Ending, Player};

impl RuleSet for Duel {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = View<'a>;

    fn check(&self, command: Command) -> Result<(), Refusal> {
        self.check_command(&command)
    }

    fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check_command(&command)?;
        let mut events = Vec::new();
        match (self.phase(), command) {
            (Phase::Picking(player), Command::Pick(class)) => {
                self.pick(player, class);
                events.push(Event::Picked(player));
            }
            (Phase::Planning(player), Command::Plan(plan)) => self.state.plans[player] = plan,
            (Phase::Planning(player), Command::Commit) => self.commit(player, &mut events),
            (Phase::Playing(played), Command::Next) => self.next(played, &mut events),
            _ => unreachable!("`check` refuses these"),
        }
        Ok(events)
    }

    fn chooser(&self) -> Option<Player> {
        match self.state.phase {
            Phase::Picking(player) | Phase::Planning(player) => Some(player),
            Phase::Playing(_) | Phase::Over(_) => None,
        }
    }

    fn ending(&self) -> Option<Ending> {
        match self.state.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    fn view(&self, me: Player) -> View<'_> {
        let classes = Player::BOTH.map(|player| self.class(player));
        View {
            me,
            round: self.round(),
            line: &self.state.line,
            classes,
            their_plan: self.foretold(me.other()),
            their_last_plan: self.last_plan(me.other()),
        }
    }

    fn fingerprint(&self, mut print: Fingerprint) -> Fingerprint {
        for fighter in &self.line().fighters {
            print = print.numbers([fighter.health.now().hundredths(), fighter.position as u64]);
        }
        print.numbers([self.round().into()])
    }
}

impl Duel {
    /// A class decides a fighter's numbers, so the duel is set up again.
    fn pick(&mut self, player: Player, class: usize) {
        let mut entrants = self.state.entrants.clone();
        entrants[player].class = Some(class);
        *self = Self::on_terms(self.terms().clone(), self.state.classes.clone(), entrants);
    }

    /// One who has a routine is not asked for his queue.
    fn commit(&mut self, player: Player, events: &mut Vec<Event>) {
        if let Some(foretold) = self.foretold(Player::Two) {
            self.state.plans[Player::Two] = foretold.to_vec();
        } else if player == Player::One {
            self.state.phase = Phase::Planning(Player::Two);
            return;
        }
        self.state.phase = Phase::Playing([0, 0]);
        events.push(Event::RoundBegan(self.round()));
    }

    fn next(&mut self, played: [usize; 2], events: &mut Vec<Event>) {
        let state = &mut self.state;
        let classes = state
            .entrants
            .each_ref()
            .map(|entrant| entrant.class_among(&state.classes));
        let plans = state.plans.each_ref().map(Vec::as_slice);
        let mut round = Round::new(classes, plans, played);
        let acted = round.play_next(&mut state.line, &mut |event| events.push(event));
        state.phase = match state.line.ending() {
            Some(ending) => Phase::Over(ending),
            None if acted => Phase::Playing(round.played()),
            None if state.round == ROUND_LIMIT => Phase::Over(Ending::Drawn),
            None => {
                state.line.end_round();
                state.last_plans = std::mem::take(&mut state.plans);
                state.round += 1;
                Phase::Planning(Player::One)
            }
        };
        if let Some(ending) = self.ending() {
            events.push(Event::Ended(ending));
        }
    }
}
