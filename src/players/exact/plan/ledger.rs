//! What a search has found and spent. Each line is played by the real rules before it is believed.

use super::moment::{HERO, Pairing};
use crate::players::exact::allowance::Allowance;
use crate::players::exact::findings::Findings;
use crate::rules::RuleSet;
use crate::rules::adventure::{Contest, Move};
use crate::rules::duel::{Command, Duel, Phase, Plan};
use crate::rules::player::Ending;
use crate::rules::points::Points;

/// A duel, with the commands that brought it from where the search was asked to start.
#[derive(Clone)]
pub struct Opening {
    pub duel: Duel,
    commands: Vec<Command>,
}

impl Opening {
    /// One for each class that the hero may have. In each, he is planning or the duel is over.
    pub fn all_from(duel: &Duel) -> Vec<Self> {
        let start = Self {
            duel: duel.clone(),
            commands: Vec::new(),
        };
        let mut openings = match duel.phase() {
            Phase::Picking(_) => {
                let picking = |class| start.clone().then(Command::Pick(class));
                duel.offered_classes().into_iter().map(picking).collect()
            }
            _ => vec![start],
        };
        openings.iter_mut().for_each(Self::play_the_round_out);
        openings
    }

    fn then(mut self, command: Command) -> Self {
        self.play(command);
        self
    }

    fn play(&mut self, command: Command) {
        let played = self.duel.play(command.clone());
        played.expect("the search makes only legal moves");
        self.commands.push(command);
    }

    fn play_the_round_out(&mut self) {
        while let Phase::Playing(_) = self.duel.phase() {
            self.play(Command::Next);
        }
    }
}

/// Why a sweep was left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    OutOfStates,
    /// A win has left the hero all the health that he can take away.
    Flawless,
}

pub struct Ledger<'a> {
    allowance: &'a mut Allowance,
    /// What must be left of the allowance.
    reserve: u64,
    findings: Findings,
    endings: Vec<(Ending, Points)>,
    /// The health at which a win is flawless. `None` once one has been found.
    enough: Option<Points>,
}

impl<'a> Ledger<'a> {
    pub fn new(duel: &Duel, allowance: &'a mut Allowance) -> Self {
        let brought = duel.state().entrants[HERO].health;
        Self {
            allowance,
            reserve: 0,
            findings: Findings::default(),
            endings: Vec::new(),
            enough: Some(brought.map_or(Points::MAX, |health| health.now())),
        }
    }

    pub fn has_a_win(&self) -> bool {
        self.findings.win().is_some()
    }

    pub fn into_findings(self) -> Findings {
        self.findings
    }

    /// From now on, only one in `parts` of what is left may be spent.
    pub fn ration(&mut self, parts: u64) {
        self.reserve = self.allowance.left() - self.allowance.left() / parts;
    }

    pub fn spend(&mut self, states: u64) -> Result<(), Stop> {
        let is_rationed = self.reserve > 0 && self.allowance.left() < self.reserve + states;
        if is_rationed || !self.allowance.spend(states) {
            return Err(Stop::OutOfStates);
        }
        Ok(())
    }

    /// The hero's `plans`, round by round from `opening`, end so and with so much health.
    pub fn note(
        &mut self,
        opening: &Opening,
        (ending, health): (Ending, Points),
        plans: impl FnOnce() -> Vec<Plan>,
    ) -> Result<(), Stop> {
        if self.endings.contains(&(ending, health)) {
            return Ok(());
        }
        self.endings.push((ending, health));
        let (mut played, mut cost) = (opening.clone(), 0);
        for plan in plans() {
            let (pairing, moment) = Pairing::of(&played.duel);
            cost += pairing.cost_of_a_step(&moment) * (1 + plan.len() as u64);
            played = played.then(Command::Plan(plan)).then(Command::Commit);
            played.play_the_round_out();
        }
        debug_assert_eq!(played.duel.ending(), Some(ending));
        let moves = || played.commands.into_iter().map(Move::Duel).collect();
        self.findings.note(&Contest::Duel(played.duel), moves);
        let is_flawless = |enough: &mut Points| ending == Ending::Won(HERO) && health >= *enough;
        if self.enough.take_if(is_flawless).is_some() {
            self.allowance.spend(cost);
            return Err(Stop::Flawless);
        }
        self.spend(cost)
    }
}
