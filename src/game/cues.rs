//! What the latest request did, for a front end to animate.

use std::collections::VecDeque;
use std::ops::Range;

use crate::rules::adventure::{Contest, Event, Run};
use crate::rules::{Text, crawl, duel};

/// Of a longer journey only the end is shown, and where nothing is shown they do not pile up.
const MOST_ON_THE_MAP: usize = 64;

/// A contest as one command left it, so that a front end can show the commands one by one.
#[derive(Clone, Debug)]
pub struct Beat {
    /// `None` if the command began it.
    pub before: Option<Contest>,
    pub contest: Contest,
    pub events: Vec<Event>,
    /// The lines of the log that tell it.
    pub told: Range<usize>,
}

/// What is waiting to be shown. It has all happened already.
#[derive(Clone, Debug, Default)]
pub struct Cues {
    pub beats: Vec<Beat>,
    /// The latest events of the crawl, over any number of requests.
    pub on_the_map: VecDeque<crawl::Event>,
    /// The log's length as the latest round of a duel began.
    pub round_began: usize,
    /// The name of the latest band, rival or table.
    pub last_met: Option<Text>,
}

impl Cues {
    /// Takes note of an event before it is told, while the log has `told` lines.
    pub fn note(&mut self, event: &Event, told: usize) {
        match event {
            Event::Crawl(event) => {
                if self.on_the_map.len() == MOST_ON_THE_MAP {
                    self.on_the_map.pop_front();
                }
                self.on_the_map.push_back(event.clone());
            }
            Event::Duel(duel::Event::RoundBegan(_)) => self.round_began = told,
            Event::Challenged(name) => self.last_met = Some(name.clone()),
            _ => {}
        }
    }

    /// Keeps the contest in `run` as it stands now.
    pub fn keep_beat(
        &mut self,
        before: Option<Contest>,
        run: &Run,
        events: Vec<Event>,
        told: Range<usize>,
    ) {
        if let Some(contest) = run.contest() {
            self.beats.push(Beat {
                before,
                contest: contest.clone(),
                events,
                told,
            });
        }
    }

    pub fn keep_only_the_last_beat(&mut self) {
        self.beats.drain(..self.beats.len().saturating_sub(1));
    }
}
