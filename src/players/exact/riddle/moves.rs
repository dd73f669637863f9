//! The moves that a win in one turn could need. Freezing, for one, never helps.

use super::prospect::{
    CURSED_ONE, DISCIPLE, FIRESTORM, HEART_HOUND, MIRAJ, Prospect, Stage, essence,
};
use crate::rules::RuleSet;
use crate::rules::cards::{Command, HeroKind, Kind, Match, MinionKind, ROWS, Slot};

/// Each with the stage that it leads to. Attacks come first, so that a line that is found plays
/// few cards that it does not need.
pub fn worth_trying(table: &Match, prospect: &Prospect) -> Vec<(Command, Stage)> {
    let turn = Turn { table, prospect };
    let mut moves = turn.attacks();
    if prospect.stage != Stage::Attacking {
        moves.extend(turn.abilities());
        moves.extend(turn.uses_of_the_hero());
        moves.extend(turn.cards());
    }
    moves.retain(|&command| table.check(command).is_ok());
    moves
        .into_iter()
        .map(|command| (command, turn.stage_after(command)))
        .collect()
}

struct Turn<'a> {
    table: &'a Match,
    prospect: &'a Prospect,
}

impl Turn<'_> {
    fn stage_after(&self, command: Command) -> Stage {
        let Prospect {
            stage, can_steal, ..
        } = *self.prospect;
        match command {
            Command::Place { .. } => stage,
            // A Miraj may have to stay in the hand while another gains health.
            _ if can_steal && self.prospect.has_hero(HeroKind::Mudface) => stage,
            Command::Attack { .. } if !can_steal => Stage::Attacking,
            _ => Stage::Preparing,
        }
    }

    fn attacks(&self) -> Vec<Command> {
        let mut targets = self.targets();
        if !self.prospect.can_steal {
            targets.truncate(1);
        }
        let mut attacks = Vec::new();
        for by in self.actors() {
            if self
                .table
                .minion(by)
                .is_some_and(|minion| minion.card.attack > 0)
            {
                attacks.extend(targets.iter().map(|&target| Command::Attack { by, target }));
            }
        }
        attacks
    }

    fn abilities(&self) -> Vec<Command> {
        let prospect = self.prospect;
        // Health that Miraj hands over can only draw a Hound or Thorina to its new owner.
        let wants_health = prospect.can_steal || prospect.has_hero(HeroKind::Thorina);
        let mut abilities = Vec::new();
        for by in self.actors() {
            let targets = match self.kind_at(by) {
                Some(MIRAJ | CURSED_ONE) => self.targets(),
                Some(Kind::Minion(MinionKind::Ripper)) if prospect.count(CURSED_ONE) > 0 => {
                    self.targets()
                }
                Some(DISCIPLE) if wants_health => self.mirajes(),
                _ => continue,
            };
            abilities.extend(
                targets
                    .into_iter()
                    .map(|target| Command::Ability { by, target }),
            );
        }
        abilities
    }

    fn uses_of_the_hero(&self) -> Vec<Command> {
        let slots = match self.prospect.hero.map(|hero| hero.kind) {
            Some(HeroKind::Thorina) => self.targets(),
            Some(HeroKind::Kocioraw) => self.actors(),
            Some(HeroKind::Mudface) if self.prospect.can_steal => self.mirajes(),
            _ => Vec::new(),
        };
        rows_of(&slots)
            .map(|row| Command::HeroAbility { row })
            .collect()
    }

    fn cards(&self) -> Vec<Command> {
        let held = &self.table.side(self.table.turn()).hand;
        let targets = self.targets();
        let mut plays = Vec::new();
        for (hand, card) in held.iter().enumerate() {
            match card.kind {
                _ if held[..hand].contains(card) => {}
                Kind::Minion(_) if self.prospect.stage == Stage::Placing => {
                    plays.push(Command::Place { hand })
                }
                FIRESTORM | HEART_HOUND => {
                    plays.extend(rows_of(&targets).map(|row| Command::Environment { hand, row }));
                }
                _ => {}
            }
        }
        plays
    }

    /// One of each sort of minion that can act.
    fn actors(&self) -> Vec<Slot> {
        let mut sorts = Vec::new();
        let mut actors = Vec::new();
        for (slot, minion) in self.table.minions(self.table.turn()) {
            let sort = essence(minion.card, self.prospect.stage);
            if minion.is_ready() && !sorts.contains(&sort) {
                sorts.push(sort);
                actors.push(slot);
            }
        }
        actors
    }

    fn mirajes(&self) -> Vec<Slot> {
        let mut actors = self.actors();
        actors.retain(|&slot| self.kind_at(slot) == Some(MIRAJ));
        actors
    }

    /// The enemies that are in the way, or that could be stolen.
    fn targets(&self) -> Vec<Slot> {
        let enemies = self.table.minions(self.table.turn().other());
        enemies
            .filter(|(_, minion)| self.prospect.can_steal || minion.card.kind.is_tank())
            .map(|(slot, _)| slot)
            .collect()
    }

    fn kind_at(&self, slot: Slot) -> Option<Kind> {
        Some(self.table.minion(slot)?.card.kind)
    }
}

fn rows_of(slots: &[Slot]) -> impl Iterator<Item = usize> {
    (0..ROWS).filter(|&row| slots.iter().any(|slot| slot.row == row))
}
