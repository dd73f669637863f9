//! Playing one command of an adventure.

use super::{ActiveEncounter, Adventure, Command, Event, Prize, Refusal};
use crate::rules::RuleSet;
use crate::rules::crawl::{self, Pos, Treasure};

impl Adventure {
    /// Plays one command. A refusal changes nothing.
    pub fn play(&mut self, command: &Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let mut events = Vec::new();
        match (command, self.progress.open.as_deref_mut()) {
            (Command::Crawl(command), _) => {
                let happened = self.crawl.play(*command).map_err(Refusal::Crawl)?;
                self.follow_up(happened, &mut events);
            }
            (Command::Contest(play), Some(ActiveEncounter::Contest { contest, .. })) => {
                return contest.play(play);
            }
            (Command::Settle, _) => self.settle(&mut events),
            (Command::Dismiss(who), _) => self.dismiss(*who, &mut events),
            (Command::Deck(edit), _) => {
                if let Some(collection) = &mut self.company_mut().collection {
                    collection.edit(*edit);
                }
            }
            (Command::Restart(with), _) => {
                *self = Self::arrive(self.level.clone(), self.progress.arrival.clone(), *with);
                events.push(Event::Restarted);
            }
            (Command::Contest(_) | Command::Again, _) => unreachable!("`check` refuses these"),
        }
        Ok(events)
    }

    /// Gives meaning to the encounters and prizes that the crawl knows only by id.
    pub(super) fn follow_up(&mut self, happened: Vec<crawl::Event>, events: &mut Vec<Event>) {
        for event in happened {
            events.push(match event {
                crawl::Event::Met { encounter, at } => self.meet(encounter, at),
                crawl::Event::Found {
                    at,
                    treasure: Treasure::Prize(id),
                    ..
                } => self.keep(self.level.prize(id).clone(), at),
                event => Event::Crawl(event),
            });
        }
    }

    pub(super) fn keep(&mut self, prize: Prize, at: Pos) -> Event {
        let company = self.company_mut();
        match &prize {
            Prize::Item(item) => company.items.push(item.clone()),
            Prize::Card(card) => {
                if let Some(collection) = &mut company.collection {
                    collection.spares.push(*card);
                }
            }
        }
        Event::Kept { at, prize }
    }
}
