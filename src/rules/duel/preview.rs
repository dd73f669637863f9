//! What one more action in the queue would do: against the other's plan if that is foretold, or else
//! if he stands still.

use super::{Action, Event, LENGTH, Line, View};
use crate::rules::player::Player;
use crate::rules::points::Points;

/// One more action at the end of a queue.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub by: Player,
    /// The action's place in the class's list.
    pub action: usize,
    /// Whether it reckons with what the other will really do.
    pub is_certain: bool,
    /// As the action would find it.
    pub before: Line,
    /// As the round would leave it, with the longer queue.
    pub after: Line,
    /// What the action itself would bring about. There are none if the duel is over before it.
    pub events: Vec<Event>,
    /// Whether the duel would end with it.
    pub is_final: bool,
    /// Whether the other would undo it.
    pub is_reversed: bool,
    pub reach: Vec<Reach>,
}

/// A tile on which the other fighter would be touched, were he standing there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    pub position: i32,
    /// `None` where the action would only mark or move him.
    pub damage: Option<Points>,
}

impl Preview {
    /// `None` if no attack of the action's would hit.
    pub fn damage(&self) -> Option<Points> {
        damage_in(&self.events)
    }

    pub fn changes_nothing(&self) -> bool {
        let changes = |event: &Event| match *event {
            Event::Moved { tiles, .. } => tiles != 0,
            Event::Hit { damage: amount, .. } | Event::Healed { amount, .. } => !amount.is_zero(),
            Event::Marked { .. } | Event::Undid { .. } => true,
            _ => false,
        };
        self.is_reversed || !self.events.iter().any(changes)
    }
}

impl View<'_> {
    pub fn preview(&self, plan: &[usize], action: usize) -> Preview {
        let (me, longer) = (self.me, [plan, &[action]].concat());
        let mut round = self.queues(&longer, self.their_plan.unwrap_or_default());
        let mut line = self.line.clone();
        while let Some(next) = round.next_to_act(&line)
            && (next != me || round.played()[me] < plan.len())
        {
            round.play_next(&mut line, &mut drop);
        }
        let before = line.clone();
        let is_played = round.play_next(&mut line, &mut drop);
        let is_final = is_played && line.ending().is_some();
        let mut is_reversed = false;
        round.play_out(&mut line, &mut |event| {
            is_reversed |= matches!(event, Event::Undid { .. });
        });
        let added = &self.classes[me].actions[action];
        let (mut events, mut reach) = (Vec::new(), Vec::new());
        if is_played {
            events = events_of(before.clone(), me, added);
            reach = reach_of(&before, me, added);
        }
        Preview {
            by: me,
            action,
            is_certain: self.their_plan.is_some(),
            before,
            after: line,
            events,
            is_final,
            is_reversed,
            reach,
        }
    }
}

fn events_of(mut line: Line, by: Player, action: &Action) -> Vec<Event> {
    let mut events = Vec::new();
    line.apply(by, action, &mut |event| events.push(event));
    events
}

fn damage_in(events: &[Event]) -> Option<Points> {
    let hits = events.iter().filter_map(|event| match event {
        Event::Hit { damage, .. } => Some(*damage),
        _ => None,
    });
    hits.reduce(|sum, damage| sum + damage)
}

/// Tries `action` with the other fighter on each tile ahead.
fn reach_of(line: &Line, by: Player, action: &Action) -> Vec<Reach> {
    let them = by.other();
    let here = line.fighters[by].position;
    let ahead = match by {
        Player::One => here + 1..LENGTH,
        Player::Two => 0..here,
    };
    let is_on_them = |event: &Event| {
        matches!(*event,
            Event::Hit { target: who, .. } | Event::Marked { who, .. } | Event::Moved { who, .. }
            if who == them)
    };
    let reach_at = |position| {
        let mut line = line.clone();
        line.fighters[them].position = position;
        let events = events_of(line, by, action);
        let damage = damage_in(&events);
        let is_touched = events.iter().any(is_on_them);
        is_touched.then_some(Reach { position, damage })
    };
    ahead.filter_map(reach_at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Data;
    use crate::rules::RuleSet;
    use crate::rules::dice::Dice;
    use crate::rules::duel::{Command, Duel, Entrant, Phase};

    /// With player two on `position`.
    fn duel(class: usize, position: i32) -> Duel {
        let entrant = Entrant {
            name: "".into(),
            class: Some(class),
            health: None,
            bonus_damage: Points::ZERO,
        };
        let classes = Data::default().duel().all_classes();
        let mut duel = Duel::new(classes, [entrant.clone(), entrant]);
        duel.state.line.fighters[Player::Two].position = position;
        duel
    }

    /// Plays a round in which player two does nothing, up to its last action.
    fn played(mut duel: Duel, plan: Vec<usize>) -> (Line, Vec<Event>) {
        let done = Phase::Playing([plan.len(), 0]);
        for command in [Command::Plan(plan), Command::Commit, Command::Commit] {
            duel.play(command).unwrap();
        }
        let mut last = Vec::new();
        while duel.phase() != done {
            last = duel.play(Command::Next).unwrap();
        }
        (duel.line().clone(), last)
    }

    #[test]
    fn a_preview_and_its_reach_agree_with_playing_the_round() {
        for class in 0..3 {
            let far_apart = duel(class, LENGTH - 1);
            for action in 0..far_apart.class(Player::One).actions.len() {
                let reach = far_apart.view(Player::One).preview(&[], action).reach;
                for position in 1..LENGTH {
                    let mut duel = far_apart.clone();
                    duel.state.line.fighters[Player::Two].position = position;
                    let preview = duel.view(Player::One).preview(&[], action);
                    let (line, _) = played(duel.clone(), vec![action]);
                    assert_eq!(preview.after, line);
                    assert_eq!(
                        preview.changes_nothing(),
                        line.fighters == duel.line().fighters
                    );
                    let lost = line.fighters[Player::Two].health.missing();
                    let there = reach.iter().find(|tile| tile.position == position);
                    assert_eq!(there.and_then(|tile| tile.damage).unwrap_or_default(), lost);
                }
            }
        }
    }

    #[test]
    fn against_a_routine_a_preview_is_what_the_round_brings() {
        let mut dice = Dice::new(1);
        for case in 0..300 {
            let mut duel = duel(case % 3, dice.between(1, 11) as i32);
            let class = duel.class(Player::One).clone();
            let mut any_plan = || {
                let mut plan: Vec<usize> =
                    (0..5).map(|_| dice.index(class.actions.len())).collect();
                while class.cost(&plan) > class.energy {
                    plan.pop();
                }
                plan
            };
            duel.state.terms.routine = vec![any_plan()];
            let plan = any_plan();
            let (&last, earlier) = plan.split_last().unwrap();
            let preview = duel.view(Player::One).preview(earlier, last);

            let done = Phase::Playing([plan.len(), duel.terms().routine[0].len()]);
            duel.play(Command::Plan(plan.clone())).unwrap();
            duel.play(Command::Commit).unwrap();
            let mut mine = Vec::new();
            while duel.phase() != done && duel.ending().is_none() {
                let events = duel.play(Command::Next).unwrap();
                if let Event::Acted {
                    by: Player::One, ..
                } = events[0]
                {
                    mine.push(events[1..].to_vec());
                }
            }
            assert_eq!(&preview.after, duel.line());
            match mine.get(earlier.len()) {
                Some(events) => assert_eq!(events[..preview.events.len().max(1)], preview.events),
                None => assert!(preview.events.is_empty()),
            }
        }
    }

    #[test]
    fn a_preview_follows_on_from_the_queue() {
        let duel = duel(0, 4);
        let place = |name: &str| {
            let actions = &duel.class(Player::One).actions;
            actions.iter().position(|action| &*action.name == name)
        };
        let (advance, strike) = (place("Advance 3").unwrap(), place("Strike").unwrap());
        let view = duel.view(Player::One);
        assert!(view.preview(&[], strike).changes_nothing());
        let preview = view.preview(&[advance], strike);
        let (line, events) = played(duel.clone(), vec![advance, strike]);
        assert_eq!((&preview.after, &preview.events[..]), (&line, &events[1..]));
        assert!(preview.damage().is_some());
    }
}
