//! A player who knows nothing but what he sees and what a hint tells him.

use std::sync::Arc;

use crate::content::drawn::{adventure, commands};
use crate::content::moves::Rank;
use crate::content::{Proof, Source};
use crate::game::hint::{Answer, Hint, Question, answer, hint};
use crate::game::history::History;
use crate::players::{towards_closing, ways};
use crate::rules::adventure::{Adventure, Command, Restart, Run};
use crate::rules::crawl::{self, Crawl, Direction, Outcome, Pos, Price, TileSet};
use crate::solver::{AutoResult, Budget, DEFAULT_BUDGET, Instruction};

/// Whether each hint is handed the one before it, or is asked for as by a new process.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Memory {
    Kept,
    Lost,
}

#[derive(Clone)]
pub struct Player {
    run: Run,
    history: History,
    known: Option<TileSet>,
    proof: Option<Proof>,
    previous: Option<Hint>,
}

impl Player {
    pub fn on(level: &str) -> Self {
        Self::starting(adventure(level))
    }

    pub fn starting(adventure: Adventure) -> Self {
        let known = adventure.level().fog.then(TileSet::default);
        let run = Run::Adventure(Box::new(adventure));
        let mut player = Self {
            history: History::new(&run),
            run,
            known,
            proof: None,
            previous: None,
        };
        player.look_around();
        player
    }

    /// On a level that has these `words` for its proof.
    pub fn with_proof(mut self, words: &str) -> Self {
        self.proof = Some(Proof::read(&Source::new("drawn.moves", words)).unwrap());
        self
    }

    pub fn adventure(&self) -> &Adventure {
        self.run.adventure().unwrap()
    }

    pub fn crawl(&self) -> &Crawl {
        self.adventure().crawl()
    }

    pub fn question(&self) -> Question {
        Question {
            adventure: self.adventure().clone(),
            history: self.history.clone(),
            known: self.known.clone().map(Arc::new),
            proof: self.proof.clone(),
            previous: self.previous.clone(),
        }
    }

    pub fn hint(&self) -> Hint {
        let question = self.question();
        hint(&question, &Budget::new(DEFAULT_BUDGET)).about(question.adventure)
    }

    pub fn remember(&mut self, hint: Hint) {
        self.previous = Some(hint);
    }

    /// Gives whether the rules allowed it. As in the game, a whole encounter is one move.
    pub fn try_command(&mut self, command: &Command) -> bool {
        let is_restart = matches!(command, Command::Restart(_));
        let is_new_move = is_restart || self.adventure().active_encounter().is_none();
        if self.run.play(command).is_err() {
            return false;
        }
        if is_new_move {
            self.history.push(command, &self.run, false);
        } else {
            self.history.amend(&self.run);
        }
        self.look_around();
        true
    }

    pub fn play(&mut self, words: &str) {
        for command in commands(words) {
            self.must(command);
        }
    }

    pub fn restart(&mut self) {
        assert!(self.try_command(&Command::Restart(Restart::AsHeCame)));
    }

    pub fn undo(&mut self) {
        self.run = self.history.undo().unwrap();
    }

    pub fn auto(&mut self) {
        while self.adventure().active_encounter().is_some() {
            for command in towards_closing(self.adventure()) {
                assert!(self.try_command(&command));
            }
        }
    }

    /// Follows hints to the letter until the level is won. The error is what he was told, if it never is.
    pub fn follow_hints(&mut self, memory: Memory) -> Result<(), String> {
        let mut told = Vec::new();
        // Each hint clears a tile, shows one, or uses up a life or one of a few attempts.
        for _ in 0..8 * self.crawl().map().area() {
            if self.crawl().outcome() == Outcome::Won {
                return Ok(());
            }
            let answer = answer(&self.question(), &Budget::new(DEFAULT_BUDGET));
            let instructions = match &answer {
                Answer::Next { instructions, .. } => instructions.clone(),
                _ => Vec::new(),
            };
            let hint = answer
                .in_words(self.adventure())
                .about(self.adventure().clone());
            told.push(hint.line.text.clone());
            if instructions.is_empty() {
                break;
            }
            for tile in instructions.iter().filter_map(Instruction::tile) {
                assert!(self.knows(tile), "an unseen tile is named: {told:#?}");
            }
            for instruction in &instructions {
                self.follow(instruction);
            }
            self.previous = (memory == Memory::Kept).then_some(hint);
        }
        Err(told.join("\n"))
    }

    pub fn follow(&mut self, instruction: &Instruction) {
        match *instruction {
            Instruction::Rest => self.must(crawl::Command::Rest),
            Instruction::ExactSteps(ref steps) => self.walk(steps),
            Instruction::Swap { at, .. } => {
                self.walk_to(at);
                self.must(crawl::Command::Swap);
            }
            Instruction::Explore { to, .. } | Instruction::WalkTo(to) => self.walk_to(to),
            Instruction::Buy { at, number, .. } => {
                self.walk_to(at);
                self.must(crawl::Command::Buy(number));
            }
            Instruction::StepOnto { at, .. }
            | Instruction::Meet { at, .. }
            | Instruction::Pull { at }
            | Instruction::Cross { at, .. } => {
                let step = self.walk_up_to(at);
                self.must(step);
            }
            Instruction::WalkInto { at, price, .. } => {
                let step = self.walk_up_to(at);
                self.fight(step, price);
            }
            Instruction::Cast {
                at, from, price, ..
            } => {
                self.walk_to(from);
                self.fight(crawl::Command::Cast(Some(direction(from, at))), price);
            }
            Instruction::CastUnseen { from, towards } => {
                self.walk_to(from);
                self.must(crawl::Command::Cast(Some(towards)));
            }
            Instruction::Auto(promised) => self.auto_as_promised(promised),
            Instruction::OtherWay { rank, .. } => self.finish_by(rank),
            Instruction::Yield => self.must(crawl::Command::Yield),
        }
    }

    fn finish_by(&mut self, rank: Rank) {
        loop {
            let ways = ways(self.adventure());
            let way = ways.as_ref().map(|ways| ways.get(rank).unwrap().to_vec());
            for command in way.unwrap_or_else(|| towards_closing(self.adventure())) {
                assert!(self.try_command(&command));
            }
            if self.adventure().active_encounter().is_none() {
                return;
            }
        }
    }

    fn auto_as_promised(&mut self, promised: AutoResult) {
        let cleared_before = self.crawl().cleared().len();
        self.auto();
        let has_won = self.crawl().cleared().len() > cleared_before;
        assert_eq!(has_won, promised == AutoResult::Wins);
    }

    fn fight(&mut self, command: crawl::Command, promised: Price) {
        assert_eq!(self.crawl().price(command), Some(promised));
        self.must(command);
    }

    fn must(&mut self, command: crawl::Command) {
        assert!(
            self.try_command(&Command::Crawl(command)),
            "{command:?} is refused"
        );
    }

    fn walk(&mut self, steps: &[Direction]) {
        for &towards in steps {
            self.must(crawl::Command::Step(towards));
        }
    }

    fn walk_to(&mut self, goal: Pos) {
        let route = self.crawl().route(|pos| self.knows(pos), |pos| pos == goal);
        self.walk(&route.expect("he knows a way there"));
    }

    /// Goes as travel would to a side of `thing`, and gives the step onto it.
    fn walk_up_to(&mut self, thing: Pos) -> crawl::Command {
        let goal = self.crawl().map().landing(thing);
        let route = self.crawl().route_into(|pos| self.knows(pos), goal);
        let mut route = route.expect("he knows a way there");
        let last = route.pop().expect("he is not there yet");
        self.walk(&route);
        crawl::Command::Step(last)
    }

    fn knows(&self, pos: Pos) -> bool {
        self.known.as_ref().is_none_or(|known| known.contains(pos))
    }

    fn look_around(&mut self) {
        if let Some(known) = &mut self.known {
            self.run.adventure().unwrap().crawl().reveal(known);
        }
    }
}

fn direction(from: Pos, to: Pos) -> Direction {
    let is_nearer = |&towards: &Direction| from.step(towards).distance(to) < from.distance(to);
    Direction::ALL.into_iter().find(is_nearer).unwrap()
}
