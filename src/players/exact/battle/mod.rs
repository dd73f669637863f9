//! The search of an open battle: a beam that is widened until it leaves nothing out.
//!
//! A layer holds the positions after so many of the party's turns. No position stands in for a
//! weaker one, since who falls when changes the order of turns and the enemies' targets.

mod key;
mod promise;

#[cfg(test)]
mod tests;

use std::collections::HashSet;

use super::{Allowance, Findings};
use crate::rules::RuleSet;
use crate::rules::adventure::{Contest, Move};
use crate::rules::battle::{Ability, Battle, Command, Field, Seat, Team};
use key::key;
use promise::promise;

/// Each beam is this many times as wide as the one before, if the allowance will bear it.
const WIDENING: u64 = 5;
/// A pack of this many items takes about as long to copy as all the rest.
const ITEMS_PER_STATE: usize = 8;
/// The same, of turns that the enemies take in a row.
const TURNS_PER_STATE: u64 = 4;

pub fn search(start: &Battle, allowance: &mut Allowance) -> Findings {
    let mut findings = Findings::default();
    let mut width = 1;
    loop {
        let before = allowance.spent();
        let mut beam = Beam {
            start,
            allowance,
            findings: &mut findings,
            trail: Vec::new(),
        };
        match beam.run(width as usize) {
            Some(Coverage::Everything) => return findings.whole(),
            Some(Coverage::TheMostPromising) => {}
            None => return findings,
        }
        let affordable = width * allowance.left() / (allowance.spent() - before).max(1);
        if affordable <= width {
            return findings;
        }
        width = affordable.min(width * WIDENING);
    }
}

/// What a beam has tried, by the time that it has no position left.
enum Coverage {
    Everything,
    TheMostPromising,
}

/// A place on the trail. `None` is the start.
type Mark = Option<usize>;

struct Position {
    battle: Battle,
    mark: Mark,
    promise: f64,
}

/// One pass through a battle.
struct Beam<'a> {
    start: &'a Battle,
    allowance: &'a mut Allowance,
    findings: &'a mut Findings,
    /// Each command, with the one before it.
    trail: Vec<(Mark, Command)>,
}

impl Beam<'_> {
    /// `None` if the allowance runs out.
    fn run(&mut self, width: usize) -> Option<Coverage> {
        let mut coverage = Coverage::Everything;
        let mut layer = Vec::from_iter(self.carry_on(self.start.clone(), None)?);
        while !layer.is_empty() {
            layer = self.next_layer(&layer)?;
            if layer.len() > width {
                layer.sort_by(|one, other| other.promise.total_cmp(&one.promise));
                layer.truncate(width);
                coverage = Coverage::TheMostPromising;
            }
        }
        Some(coverage)
    }

    fn next_layer(&mut self, layer: &[Position]) -> Option<Vec<Position>> {
        let mut seen = HashSet::new();
        let mut next = Vec::new();
        for position in layer {
            for command in choices(position.battle.field()) {
                let mut battle = position.battle.clone();
                let mark = self.play(&mut battle, position.mark, command);
                if let Some(after) = self.carry_on(battle, mark)?
                    && seen.insert(key(after.battle.field(), self.start.field()))
                {
                    next.push(after);
                }
            }
        }
        Some(next)
    }

    /// Plays the enemies' turns. It gives no position if the battle ends, and `None` if it cannot be afforded.
    fn carry_on(&mut self, mut battle: Battle, mut mark: Mark) -> Option<Option<Position>> {
        let mut turns = 0;
        while battle.ending().is_none() && battle.chooser().is_none() {
            mark = self.play(&mut battle, mark, Command::Instinct);
            turns += 1;
        }
        let pack = (battle.field().items.len() / ITEMS_PER_STATE) as u64;
        if !self.allowance.spend(1 + pack + turns / TURNS_PER_STATE) {
            return None;
        }
        if battle.ending().is_some() {
            let trail = &self.trail;
            self.findings
                .note(&Contest::Battle(battle), || moves_up_to(mark, trail));
            return Some(None);
        }
        let promise = promise(battle.field());
        Some(Some(Position {
            battle,
            mark,
            promise,
        }))
    }

    fn play(&mut self, battle: &mut Battle, before: Mark, command: Command) -> Mark {
        battle.play(command).expect("only legal commands are tried");
        self.trail.push((before, command));
        Some(self.trail.len() - 1)
    }
}

fn moves_up_to(last: Mark, trail: &[(Mark, Command)]) -> Vec<Move> {
    let places = std::iter::successors(last, |&place| trail[place].0);
    let mut moves: Vec<Move> = places.map(|place| Move::Battle(trail[place].1)).collect();
    moves.reverse();
    moves
}

/// Every command but those that do just what another does.
fn choices(field: &Field) -> Vec<Command> {
    let actor = &field.fighters[field.actor()];
    let mut commands: Vec<Command> = field.living(Team::Enemies).map(Command::Attack).collect();
    for (place, skill) in actor.profile.skills.iter().enumerate() {
        if actor.pays_for(skill) {
            commands.extend(targets(field, skill).map(|target| Command::Skill(place, target)));
        }
    }
    if !actor.rest_gain().is_zero() {
        commands.push(Command::Rest);
    }
    commands.push(Command::Wait);
    for (place, item) in field.items.iter().enumerate() {
        if !field.items[..place].contains(item) {
            commands.extend(targets(field, item).map(|target| Command::Item(place, target)));
        }
    }
    if field.escape_chance().is_some_and(|chance| chance > 0) {
        commands.push(Command::Escape);
    }
    commands
}

fn targets(field: &Field, ability: &Ability) -> impl Iterator<Item = Option<Seat>> {
    let is_chosen = ability.aim.is_chosen();
    let side = field.living(field.aimed_at(ability.aim));
    let chosen = side.filter(move |_| is_chosen).map(Some);
    chosen.chain((!is_chosen).then_some(None))
}
