//! A duel against a routine, part of the way through a round: the hero's queue is played as it is made.

use crate::rules::duel::{Action, Class, Duel, Line, ROUND_LIMIT, Round, Terms};
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

pub const HERO: Player = Player::One;
pub const RIVAL: Player = Player::Two;
/// About how many marks can be looked at in the time that a state may take.
const MARKS_A_STATE: usize = 512;

/// The start of a round, or just after one of the hero's actions.
#[derive(Clone)]
pub struct Moment {
    pub line: Line,
    pub round: u32,
    /// What the hero has left this round.
    pub energy: u32,
    /// That of each one's latest action.
    pub times: [u32; 2],
    /// How many of the rival's actions have been played.
    pub played: usize,
}

/// What stays the same once the hero has his class.
#[derive(Clone, Copy)]
pub struct Pairing<'a> {
    pub classes: [&'a Class; 2],
    pub terms: &'a Terms,
    /// In any one action.
    most_effects: usize,
}

impl Moment {
    pub fn health(&self, player: Player) -> Points {
        self.line.fighters[player].health.now()
    }

    pub fn ending(&self) -> Option<Ending> {
        let is_out_of_time = self.round > ROUND_LIMIT;
        self.line
            .ending()
            .or(is_out_of_time.then_some(Ending::Drawn))
    }
}

impl<'a> Pairing<'a> {
    /// With the first moment of `duel`, in which the hero is planning.
    pub fn of(duel: &'a Duel) -> (Self, Moment) {
        let classes = Player::BOTH.map(|player| duel.class(player));
        let actions = classes.iter().flat_map(|class| &class.actions);
        let pairing = Self {
            classes,
            terms: duel.terms(),
            most_effects: actions
                .map(|action| action.effects.len())
                .max()
                .unwrap_or(0),
        };
        (
            pairing,
            pairing.round_begins(duel.line().clone(), duel.round()),
        )
    }

    /// What the rival has still to do this round.
    pub fn still_to_come(&self, moment: &Moment) -> &'a [usize] {
        &self.terms.foretold(moment.round).unwrap_or_default()[moment.played..]
    }

    /// Any of his class's for the hero, and those of his routine for the rival.
    pub fn actions_of(&self, player: Player) -> impl Iterator<Item = &'a Action> + use<'a> {
        let (actions, routine) = (&self.classes[player].actions, &self.terms.routine);
        let is_used =
            move |place: &usize| player == HERO || routine.iter().any(|plan| plan.contains(place));
        (0..actions.len())
            .filter(is_used)
            .map(move |place| &actions[place])
    }

    pub fn affordable(&self, moment: &Moment) -> impl Iterator<Item = usize> + use<'a> {
        let (actions, energy) = (&self.classes[HERO].actions, moment.energy);
        (0..actions.len()).filter(move |&action| actions[action].cost <= energy)
    }

    /// In states, for one step from `moment`. It is 1 but for very long rounds or very many marks.
    pub fn cost_of_a_step(&self, moment: &Moment) -> u64 {
        let effects = (1 + self.still_to_come(moment).len()) * self.most_effects;
        let marks: usize = moment.line.fighters.iter().map(|it| it.marks.len()).sum();
        (1 + (effects + 8) * (effects / 2 + marks) / MARKS_A_STATE) as u64
    }

    /// After one more action of the hero's, and whatever the rival does before it.
    pub fn queue(&self, from: &Moment, action: usize) -> Moment {
        let class = self.classes[HERO];
        let mut moment = from.clone();
        moment.energy -= class.actions[action].cost;
        moment.times[HERO] += class.actions[action].priority;
        self.let_the_rival_act(&mut moment, true);
        if moment.line.ending().is_none() {
            moment.line.act(HERO, class, action, &mut drop);
        }
        moment
    }

    /// After the rest of the rival's round.
    pub fn commit(&self, from: &Moment) -> Moment {
        let mut moment = from.clone();
        self.let_the_rival_act(&mut moment, false);
        moment.line.end_round();
        self.round_begins(moment.line, moment.round + 1)
    }

    /// `from` is the start of a round.
    pub fn play_round(&self, from: &Moment, plan: &[usize]) -> Moment {
        let mut line = from.line.clone();
        Round::new(self.classes, [plan, self.still_to_come(from)], [0, 0])
            .play_out(&mut line, &mut drop);
        line.end_round();
        self.round_begins(line, from.round + 1)
    }

    fn round_begins(&self, line: Line, round: u32) -> Moment {
        Moment {
            line,
            round,
            energy: self.classes[HERO].energy,
            times: [0, 0],
            played: 0,
        }
    }

    fn let_the_rival_act(&self, moment: &mut Moment, hero_is_waiting: bool) {
        let class = self.classes[RIVAL];
        let heros_time = hero_is_waiting.then_some(moment.times[HERO]);
        for &action in self.still_to_come(moment) {
            let time = moment.times[RIVAL] + class.actions[action].priority;
            let line = &mut moment.line;
            if line.ending().is_some() || line.first_to_act([heros_time, Some(time)]) == Some(HERO)
            {
                return;
            }
            line.act(RIVAL, class, action, &mut drop);
            moment.times[RIVAL] = time;
            moment.played += 1;
        }
    }
}
