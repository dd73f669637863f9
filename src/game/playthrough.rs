//! One run being played: take a request, let the computer answer, and keep the record.

mod auto;
mod gateways;
mod reloading;
mod undoing;

use std::collections::BTreeSet;
use std::sync::Arc;

use super::cues::Cues;
use super::descent::Descent;
use super::fog;
use super::help_used::HelpUsed;
use super::history::{History, is_a_deed};
use super::journal::Journal;
use super::levels::Levels;
use super::log::Log;
use super::map_view::{MapCache, MapView};
use super::request::{Refusal, Request};
use crate::content::moves::Word;
use crate::formats::{CheckedEntry, Entry, PlayerKnowledge, Snapshot};
use crate::narration::cards::Seats;
use crate::narration::{self, InWords, Line, Tone};
use crate::players;
use crate::rules::Text;
use crate::rules::adventure::{Adventure, Command, Event, Run};
use crate::rules::crawl::{self, TileSet};

/// A run, with everything that follows from its replay. It knows no file, clock or screen.
#[derive(Clone, Debug)]
pub struct Game {
    run: Run,
    levels: Levels,
    ironman: bool,
    history: History,
    knowledge: PlayerKnowledge,
    help_used: HelpUsed,
    log: Log,
    /// The text of each sign that the log has had since the level began.
    signs_read: BTreeSet<Text>,
    journal: Journal,
    cues: Cues,
    map_cache: MapCache,
}

impl Game {
    /// The run of a snapshot, with no history behind it.
    pub fn new(start: Snapshot) -> Self {
        let mut game = Self {
            history: History::new(&start.run),
            run: start.run,
            levels: Levels::new(start.origin, start.pack),
            ironman: start.ironman,
            knowledge: start.knowledge,
            help_used: HelpUsed::default(),
            log: Log::default(),
            signs_read: BTreeSet::new(),
            journal: Journal::default(),
            cues: Cues::default(),
            map_cache: MapCache::default(),
        };
        game.announce_level();
        game.look_around();
        game
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot {
            origin: self.levels.origin().clone(),
            ironman: self.ironman,
            pack: self.levels.pack().clone(),
            run: self.run.clone(),
            knowledge: self.knowledge.clone(),
            moves: self.journal.len(),
        }
    }

    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn adventure(&self) -> Option<&Adventure> {
        self.run.adventure()
    }

    pub fn levels(&self) -> &Levels {
        &self.levels
    }

    pub fn is_ironman(&self) -> bool {
        self.ironman
    }

    pub fn has_two_players(&self) -> bool {
        self.run.arena().is_some_and(|arena| arena.two_players)
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn knowledge(&self) -> &PlayerKnowledge {
        &self.knowledge
    }

    pub fn log(&self) -> &Log {
        &self.log
    }

    /// How many entries the replay has.
    pub fn recorded(&self) -> usize {
        self.journal.len()
    }

    pub fn heading(&self) -> String {
        match self.adventure() {
            Some(adventure) => self.levels.heading(adventure),
            None => "Arena".into(),
        }
    }

    pub fn has_next_level(&self) -> bool {
        self.adventure()
            .is_some_and(|adventure| self.levels.has_one_after(adventure.depth()))
    }

    /// `None` where there is no fog.
    pub fn known_tiles(&self) -> Option<&Arc<TileSet>> {
        fog::known_tiles(&self.knowledge, self.adventure()?)
    }

    /// `None` in the arena.
    pub fn map_view(&self) -> Option<MapView<'_>> {
        Some(MapView::new(
            self.adventure()?,
            self.known_tiles(),
            &self.map_cache,
        ))
    }

    /// What the two sides at cards are called, even once their game is settled.
    pub fn seats(&self) -> Seats<'_> {
        Seats::of(&self.run).after_meeting(self.cues.last_met.as_deref())
    }

    pub fn cues(&self) -> &Cues {
        &self.cues
    }

    pub fn cues_mut(&mut self) -> &mut Cues {
        &mut self.cues
    }

    pub fn take_unsaved(&mut self) -> Vec<CheckedEntry> {
        self.journal.take_unsaved()
    }

    /// Adds to the log something that is not part of the run.
    pub fn say(&mut self, line: Line) {
        self.log.add(line);
    }

    /// Whether `request` would be allowed.
    pub fn check(&self, request: &Request) -> Result<(), Refusal> {
        let is_won = || {
            self.adventure()
                .is_some_and(|adventure| adventure.victory().is_some())
        };
        match request {
            Request::Play(command) => self.run.check(command).map_err(Refusal::Rules),
            Request::Undo => self.entry_for_undo().map(drop),
            Request::Rewind => self.entry_for_rewind().map(drop),
            Request::Redo if self.ironman => Err(Refusal::Ironman),
            Request::Redo if !self.can_redo() => Err(Refusal::NothingToRedo),
            Request::Auto | Request::AutoAfter(_) if !self.is_in_encounter() => {
                Err(Refusal::NoEncounter)
            }
            Request::TakeGift(place) => {
                let offer = self.descent().map(Descent::offer).unwrap_or_default();
                offer.get(*place).map(drop).ok_or(Refusal::NoSuchGift)
            }
            Request::Descend if self.descent().is_some() => Err(Refusal::NoNextLevel),
            Request::OtherWay(rank) => self.way(*rank).map(drop),
            Request::Descend if !(is_won() && self.has_next_level()) => Err(Refusal::NoNextLevel),
            Request::Redo | Request::Auto | Request::AutoAfter(_) | Request::Descend => Ok(()),
        }
    }

    /// Does what is asked, and lets the computer answer. A refusal is logged, and gives `false`.
    pub fn request(&mut self, request: Request) -> bool {
        self.cues.beats.clear();
        if let Err(refusal) = self.carry_out(request) {
            self.say(Tone::Notice.says(refusal.in_words()));
            return false;
        }
        self.let_the_computer_play();
        true
    }

    /// Plays a move as `run` does: a gateway leads straight on to the next level, and as there
    /// are no words for the decisions of a contest, `undo` leaves it.
    pub fn play_word(&mut self, word: Word) -> bool {
        let is_played = self.request(match word {
            Word::Undo if self.run.contest().is_some() => Request::Rewind,
            _ => word.into(),
        });
        if self.check(&Request::Descend).is_ok() {
            self.request(Request::Descend);
        }
        is_played
    }

    /// The one door through which a run changes, live or from a replay.
    pub fn apply(&mut self, entry: Entry) -> Result<(), Refusal> {
        match &entry {
            Entry::Play(command) => self.play(command, History::amend)?,
            Entry::Decide(command) => self.decide(command)?,
            Entry::Undo => self.undo(1)?,
            Entry::Rewind(moves) => self.undo(*moves as usize)?,
            Entry::TakeBack => self.take_back()?,
            Entry::Redo => self.redo()?,
            Entry::Hint => self.knowledge.hints += 1,
            Entry::Descend(floor) => self.descend(floor.as_ref())?,
            Entry::TakeGift { gift, floor } => self.take_gift(gift, floor)?,
            Entry::Reload {
                pack,
                restart_at: Some(depth),
            } => self.restart_on(pack, *depth)?,
            Entry::Reload {
                pack,
                restart_at: None,
            } => self.carry_on_with(pack)?,
        }
        self.look_around();
        self.map_cache.forget_prices();
        self.journal.record(entry, &self.run);
        Ok(())
    }

    fn carry_out(&mut self, request: Request) -> Result<(), Refusal> {
        self.check(&request)?;
        match request {
            Request::Play(command) => self.apply(self.entry_for(command)),
            Request::Undo => self.apply(self.entry_for_undo()?),
            Request::Rewind => self.apply(self.entry_for_rewind()?),
            Request::Redo => self.apply(Entry::Redo),
            Request::Descend => self.apply(self.entry_for_descending()?),
            Request::TakeGift(place) => self.apply(self.entry_for_gift(place)?),
            Request::Auto => self.finish_with(players::next_in(&self.run)),
            Request::AutoAfter(first) => self.finish_with(first),
            Request::OtherWay(rank) => self.finish_with(self.way(rank)?),
        }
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

    /// Plays the step into a contest, or a decision within one.
    fn decide(&mut self, command: &Command) -> Result<(), Refusal> {
        self.run.check(command).map_err(Refusal::Rules)?;
        if self.run.contest().is_some() {
            self.history.keep_decisions(&self.run);
        }
        self.play(command, History::decide)?;
        if self.run.contest().is_some() {
            self.history.keep_decisions(&self.run);
        }
        Ok(())
    }

    /// `record` puts a command into the history if it is part of an encounter, and no move of its own.
    fn play(&mut self, command: &Command, record: fn(&mut History, &Run)) -> Result<(), Refusal> {
        let is_on_the_map = !self.is_in_encounter() || matches!(command, Command::Restart(_));
        let is_a_new_move = self.adventure().is_some() && is_on_the_map;
        let is_a_deed = self
            .adventure()
            .is_some_and(|adventure| is_a_deed(adventure.crawl(), command));

        let (before, untold) = (self.run.contest().cloned(), self.log.len());
        let events = self.run.play(command).map_err(Refusal::Rules)?;
        for together in events.chunk_by(narration::go_together) {
            self.tell(together);
        }
        if !events.is_empty() {
            let told = untold..self.log.len();
            self.cues.keep_beat(before, &self.run, events, told);
        }
        if matches!(command, Command::Restart(_)) && self.descent().is_some() {
            // Its score is for the whole run, in which this takes back a floor.
            self.knowledge.undos += 1;
        }
        if is_a_new_move {
            self.history.push(command, &self.run, is_a_deed);
        } else if *command == Command::Again {
            self.history = History::new(&self.run);
        } else {
            record(&mut self.history, &self.run);
        }
        Ok(())
    }

    /// Logs events that go together. A sign is told only the first time that it is crossed.
    fn tell(&mut self, events: &[Event]) {
        for event in events {
            self.cues.note(event, self.log.len());
        }
        match events {
            [Event::Crawl(crawl::Event::Read { text, .. })]
                if !self.signs_read.insert(text.clone()) =>
            {
                return;
            }
            [Event::Restarted] => self.signs_read.clear(),
            _ => {}
        }
        self.log.extend(narration::tell(&self.run, events));
    }

    fn announce_level(&mut self) {
        self.signs_read.clear();
        let Some(adventure) = self.run.adventure() else {
            return;
        };
        if self.descent().is_some() {
            self.log.add(Tone::Heading.says(self.heading()));
        } else if adventure.depth() > 0 {
            self.log.add(Tone::Heading.says(&*adventure.level().title));
        }
        self.log.extend(narration::arrival(adventure));
        let pack = self.levels.pack();
        let lends = |depth: usize| pack.level(depth).is_some_and(|level| level.exact);
        let depth = adventure.depth();
        if adventure.is_on_loan() && !depth.checked_sub(1).is_some_and(lends) {
            self.log.add(narration::loan(!lends(depth + 1)));
        }
    }

    fn look_around(&mut self) {
        if let Some(adventure) = self.run.adventure() {
            fog::look_around(&mut self.knowledge, adventure);
        }
    }
}
