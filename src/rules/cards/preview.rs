//! What a command would do to the table.

use super::{Card, Command, Event, Match, Slot};
use crate::rules::RuleSet;

/// A command, and what would come of it. It shows no card that is hidden.
#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub command: Command,
    /// None, for a command that is refused.
    pub events: Vec<Event>,
    pub changes_nothing: bool,
}

/// What a command does to one minion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Becomes(Card),
    Frozen,
    Stolen,
    Destroyed,
}

impl Fate {
    /// That of the minion which was on `slot` before `events`.
    pub fn of(slot: Slot, events: &[Event]) -> Option<Self> {
        events.iter().rev().find_map(|event| match *event {
            Event::Changed { slot: at, to, .. } if at == slot => Some(Self::Becomes(to)),
            Event::Froze(minion) if minion.slot == slot => Some(Self::Frozen),
            Event::Stolen { from, .. } if from == slot => Some(Self::Stolen),
            Event::Destroyed(minion) if minion.slot == slot => Some(Self::Destroyed),
            _ => None,
        })
    }
}

impl Match {
    pub fn preview(&self, command: Command) -> Preview {
        let events = self.view(self.turn()).play(command).unwrap_or_default();
        Preview {
            command,
            changes_nothing: !self.is_changed_by(&events),
            events,
        }
    }

    /// Whether `events`, of a command played from here, do more than use something up.
    pub fn is_changed_by(&self, events: &[Event]) -> bool {
        events.iter().any(|event| self.is_a_change(event))
    }

    fn is_a_change(&self, event: &Event) -> bool {
        match event {
            Event::UsedEnvironment { .. }
            | Event::UsedHero { .. }
            | Event::Attacked { .. }
            | Event::UsedAbility { .. } => false,
            Event::HeroHit { by, .. } => by.card.attack > 0,
            Event::Froze(minion) => self.minion(minion.slot).is_some_and(|it| !it.frozen),
            _ => true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::Data;
    use crate::players::{Style, choose};
    use crate::rules::adventure::{Contest, Move};
    use crate::rules::cards::{Minion, Terms};
    use crate::rules::dice::Dice;
    use crate::rules::player::Player;

    /// The minions of `player` that `events` leave where they are, as their fates make them.
    fn foretold(table: &Match, player: Player, events: &[Event]) -> Vec<(Card, bool)> {
        let after = |(slot, &Minion { card, frozen, .. })| match Fate::of(slot, events) {
            None => Some((card, frozen)),
            Some(Fate::Becomes(card)) => Some((card, frozen)),
            Some(Fate::Frozen) => Some((card, true)),
            Some(Fate::Stolen | Fate::Destroyed) => None,
        };
        table.minions(player).filter_map(after).collect()
    }

    #[test]
    fn a_preview_agrees_with_every_move_of_random_matches() {
        let data = Data::default();
        let mut idle_moves = 0;
        for seed in 0..8 {
            let mut dice = Dice::new(seed);
            let decks = [0, 1].map(|side| data.cards().deck((seed as usize + side) % 4));
            let mut contest = Contest::at_table(decks, Terms::default(), Player::One, &mut dice);
            while contest.ending().is_none() {
                for play in choose(&contest, Style::Random, &mut dice) {
                    let (Contest::Cards(table), Move::Cards(command)) = (&mut contest, play) else {
                        unreachable!("it is a card match");
                    };
                    let before = table.clone();
                    let them = before.turn().other();
                    let preview = before.preview(command);
                    assert_eq!(preview.events, table.play(command).unwrap());
                    let theirs = foretold(table, them, &[]);
                    assert_eq!(foretold(&before, them, &preview.events), theirs);
                    if preview.changes_nothing {
                        idle_moves += 1;
                        assert_eq!(before.side(them), table.side(them));
                        for player in Player::BOTH {
                            let now = foretold(table, player, &[]);
                            assert_eq!(foretold(&before, player, &[]), now);
                        }
                    }
                }
            }
        }
        assert!(idle_moves > 0);
    }
}
