//! One run being played: take a request, let the bots answer, narrate, record.

mod levels;

use std::cell::OnceCell;
use std::sync::Arc;

use super::history::History;
use super::log::Log;
use super::map_view::ReachCache;
use crate::content::moves::Word;
use crate::content::{Data, LevelSource, Pack, Problems};
use crate::formats::record::{Checked, Entry, Origin, PlayerKnowledge, Snapshot};
use crate::narration::InWords;
use crate::narration::{self, Line, Tone};
use crate::players;
use crate::rules::adventure::{Adventure, Command, Contest, Event, Refusal, Run};
use crate::rules::crawl::{self, Outcome, Pos};
use crate::rules::player::Player;

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Play(Command),
    /// The built-in player finishes the open encounter.
    Auto,
    Undo,
    Redo,
    /// Through the gateway, to the next level.
    Descend,
}

#[derive(Debug, thiserror::Error)]
pub enum Denied {
    #[error("{}", .0.in_words())]
    Rules(Refusal),
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("This is an ironman run: no move can be taken back.")]
    Ironman,
    #[error("There is no battle, duel or card match to finish.")]
    NothingOpen,
    #[error("There is no next level to go to.")]
    NoNextLevel,
    #[error("That level cannot be loaded. {}", .0.shown()[0].brief())]
    Unloadable(Problems),
}

/// A contest as one command left it, so that a front end can show the commands one by one.
#[derive(Clone, Debug)]
pub struct Beat {
    pub contest: Contest,
    /// The log's length at that moment.
    pub told: usize,
}

/// A fight on the map, for a front end to mark.
#[derive(Clone, Copy, Debug)]
pub struct Clash {
    pub from: Pos,
    pub at: Pos,
}

#[derive(Clone, Debug)]
pub struct Game {
    origin: Origin,
    ironman: bool,
    pack: Arc<Pack>,
    data: OnceCell<Data>,
    run: Run,
    history: History,
    notes: PlayerKnowledge,
    log: Log,
    refused: usize,
    recorded: usize,
    unsaved: Vec<Checked>,
    beats: Vec<Beat>,
    clash: Option<Clash>,
    pub(super) reach: ReachCache,
    /// What its files were warned of, until someone has told the player.
    pub warnings: Problems,
}

impl Game {
    pub fn new(origin: Origin, pack: Arc<Pack>, run: Run, ironman: bool) -> Self {
        let mut game = Self {
            origin,
            ironman,
            pack,
            data: OnceCell::new(),
            history: History::new(&run),
            run,
            notes: PlayerKnowledge::default(),
            log: Log::default(),
            refused: 0,
            recorded: 0,
            unsaved: Vec::new(),
            beats: Vec::new(),
            clash: None,
            reach: ReachCache::default(),
            warnings: Problems::default(),
        };
        game.announce_level();
        game.look_around();
        game
    }

    /// The run of a snapshot, with no history behind it.
    pub fn restore(snapshot: Snapshot, pack: Arc<Pack>) -> Result<Self, Problems> {
        let run = Run::resume(snapshot.run, |depth| levels::level_at(&pack, depth))?;
        Ok(Self {
            notes: snapshot.notes,
            ..Self::new(snapshot.origin, pack, run, snapshot.ironman)
        })
    }

    pub fn snapshot(&self) -> Snapshot {
        let (origin, notes) = (self.origin.clone(), self.notes.clone());
        Snapshot {
            origin,
            ironman: self.ironman,
            run: self.run.save(),
            notes,
            moves: self.recorded,
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn adventure(&self) -> Option<&Adventure> {
        self.run.adventure()
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn pack(&self) -> &Arc<Pack> {
        &self.pack
    }

    pub fn data(&self) -> &Data {
        self.data
            .get_or_init(|| self.pack.read_data().unwrap_or_default())
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    pub fn notes(&self) -> &PlayerKnowledge {
        &self.notes
    }

    pub(super) fn history(&self) -> &History {
        &self.history
    }

    pub fn is_ironman(&self) -> bool {
        self.ironman
    }

    pub fn refused(&self) -> usize {
        self.refused
    }

    /// How many entries the replay has.
    pub fn recorded(&self) -> usize {
        self.recorded
    }

    /// Adds to the log something that is not part of the run.
    pub fn say(&mut self, line: Line) {
        self.log.add(line);
    }

    pub fn take_unsaved(&mut self) -> Vec<Checked> {
        std::mem::take(&mut self.unsaved)
    }

    pub fn take_beats(&mut self) -> Vec<Beat> {
        std::mem::take(&mut self.beats)
    }

    pub fn take_clash(&mut self) -> Option<Clash> {
        self.clash.take()
    }

    /// Whether `request` would be allowed.
    pub fn check(&self, request: &Request) -> Result<(), Denied> {
        let is_won = self
            .adventure()
            .is_some_and(|adventure| adventure.crawl().outcome() == Outcome::Won);
        match request {
            Request::Play(command) => self.run.check(command).map_err(Denied::Rules),
            Request::Undo | Request::Redo if self.ironman => Err(Denied::Ironman),
            Request::Undo if self.history.past() == 0 => Err(Denied::NothingToUndo),
            Request::Redo if self.history.future() == 0 => Err(Denied::NothingToRedo),
            Request::Auto if !self.is_in_encounter() => Err(Denied::NothingOpen),
            Request::Descend if !(is_won && self.has_next_level()) => Err(Denied::NoNextLevel),
            _ => Ok(()),
        }
    }

    /// Does what is asked and lets the bots answer. A refusal is logged and counted, and gives `false`.
    pub fn request(&mut self, request: Request) -> bool {
        self.beats.clear();
        let done = self.check(&request).and_then(|()| match request {
            Request::Play(command) => self.apply(Entry::Play(command)),
            Request::Undo => self.apply(Entry::Undo),
            Request::Redo => self.apply(Entry::Redo),
            Request::Descend => self.apply(Entry::Descend(self.next_floor())),
            Request::Auto => {
                self.answer(true);
                // Whoever asks for this wants the result, not the show.
                self.beats.drain(..self.beats.len().saturating_sub(1));
                Ok(())
            }
        });
        match &done {
            Ok(()) => self.answer(false),
            Err(denied) => {
                self.refused += 1;
                self.say(Tone::Notice.says(denied.to_string()));
            }
        }
        done.is_ok()
    }

    /// Plays a move as `run` does: a gateway leads straight on to the next level.
    pub fn play_word(&mut self, word: Word) {
        self.request(word.into());
        if self.check(&Request::Descend).is_ok() {
            self.request(Request::Descend);
        }
    }

    /// Plays for the computer until a person has to choose, or with `for_everyone`, until the encounter ends.
    pub fn answer(&mut self, for_everyone: bool) {
        while self.is_in_encounter() {
            let is_a_persons_turn = |contest: &Contest| match contest.chooser() {
                Some(Player::Two) => self.run.arena().is_some_and(|arena| arena.two_players),
                chooser => chooser.is_some(),
            };
            let commands = match (&self.run, self.run.contest()) {
                (_, contest) if !for_everyone && contest.is_none_or(is_a_persons_turn) => return,
                (Run::Adventure(adventure), _) => players::towards_closing(adventure),
                (Run::Arena(_), contest) => contest
                    .map(|contest| players::built_in(contest, self.run.contest_seed()))
                    .unwrap_or_default(),
            };
            for command in commands {
                self.apply(Entry::Play(command))
                    .expect("the built-in player makes only legal moves");
            }
        }
    }

    /// The one door through which a run changes, live or from a replay.
    pub fn apply(&mut self, entry: Entry) -> Result<(), Denied> {
        match &entry {
            Entry::Play(command) => self.play(command)?,
            Entry::Undo => {
                self.run = self.history.undo().ok_or(Denied::NothingToUndo)?;
                self.notes.undos += 1;
                self.say(Tone::Notice.says("Took back a move."));
            }
            Entry::Redo => {
                self.run = self.history.redo().ok_or(Denied::NothingToRedo)?;
                self.say(Tone::Notice.says("Made the move again."));
            }
            Entry::Hint => self.notes.hints += 1,
            Entry::Descend(floor) => {
                self.descend(floor.clone().map(LevelSource::with_default_loot))?
            }
            Entry::Reload { pack, restart_at } => self.reload(pack.clone(), *restart_at)?,
        }
        self.look_around();
        self.recorded += 1;
        self.unsaved.push(Checked {
            entry,
            check: self.run.fingerprint().to_string(),
        });
        Ok(())
    }

    fn is_in_encounter(&self) -> bool {
        match &self.run {
            Run::Adventure(adventure) => adventure.active_encounter().is_some(),
            Run::Arena(_) => self
                .run
                .contest()
                .is_some_and(|contest| contest.ending().is_none()),
        }
    }

    fn play(&mut self, command: &Command) -> Result<(), Denied> {
        let from = self.adventure().map(|adventure| adventure.crawl().at());
        // A whole encounter is one move, and the arena has no undo at all.
        let is_new_move =
            from.is_some() && (!self.is_in_encounter() || matches!(command, Command::Restart(_)));
        let events = self.run.play(command).map_err(Denied::Rules)?;
        for event in &events {
            self.log.extend(narration::tell(&self.run, event));
            if let (Event::Crawl(crawl::Event::Fought { at, .. }), Some(from)) = (event, from) {
                self.clash = Some(Clash { from, at: *at });
            }
        }
        if let Some(contest) = self.run.contest().filter(|_| !events.is_empty()) {
            self.beats.push(Beat {
                contest: contest.clone(),
                told: self.log.len(),
            });
        }
        if is_new_move {
            self.history.push(command, &self.run);
        } else {
            self.history.amend(&self.run);
        }
        Ok(())
    }

    fn look_around(&mut self) {
        let Some(adventure) = self
            .run
            .adventure()
            .filter(|adventure| adventure.level().fog)
        else {
            return;
        };
        let known = self.notes.known.entry(adventure.depth()).or_default();
        let mut seen = (**known).clone();
        adventure.crawl().reveal(&mut seen);
        // An unchanged set keeps its address, by which the reach is known to be still good.
        if seen != **known {
            *known = Arc::new(seen);
        }
    }
}

impl From<crawl::Command> for Request {
    fn from(command: crawl::Command) -> Self {
        Self::Play(Command::Crawl(command))
    }
}

impl From<Word> for Request {
    fn from(word: Word) -> Self {
        match word {
            Word::Crawl(command) => command.into(),
            Word::Auto => Self::Auto,
            Word::Undo => Self::Undo,
        }
    }
}

impl InWords for Denied {
    fn in_words(&self) -> String {
        self.to_string()
    }
}
