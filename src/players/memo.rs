//! Remembering the ways through exact contests, by what the hero brings to them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::exact;
use super::ways::Ways;
use crate::rules::adventure::{ActiveEncounter, Adventure, Contest};
use crate::rules::fingerprint::Fingerprint;
use crate::rules::player::Player;
use crate::rules::points::Points;

/// So that a price tag, a hint, `auto` and the replays of a solution share one search.
/// An answer depends only on its question, so this changes nothing but the time taken.
static LATELY: Memo = Memo::holding(8 << 20);

/// The answers to the questions asked so far.
#[derive(Debug)]
pub struct Memo {
    /// Past this it starts over.
    most_bytes: usize,
    known: Mutex<Known>,
}

#[derive(Debug, Default)]
struct Known {
    answers: BTreeMap<u64, Vec<(Question, Arc<Ways>)>>,
    bytes: usize,
}

/// All that the ways depend on.
#[derive(Clone, Debug, PartialEq)]
struct Question {
    contest: Contest,
    /// What limits all that is taken out of it, and the gear that sets one hero's contest apart.
    brought: Vec<Points>,
    allowance: u64,
}

/// The ways through an encounter.
pub struct Answer {
    pub ways: Arc<Ways>,
    /// Whether this memo had not been asked before.
    pub is_new: bool,
}

/// With the usual allowance. See [`Memo::ways`].
pub fn ways(adventure: &Adventure) -> Option<Arc<Ways>> {
    let answer = LATELY.ways(adventure, exact::Allowance::USUAL)?;
    Some(answer.ways)
}

impl Memo {
    pub const fn holding(most_bytes: usize) -> Self {
        let known = Known {
            answers: BTreeMap::new(),
            bytes: 0,
        };
        Self {
            most_bytes,
            known: Mutex::new(known),
        }
    }

    /// `None` unless the hero has a choice to make in an exact contest, or of who leaves the party.
    pub fn ways(&self, adventure: &Adventure, allowance: u64) -> Option<Answer> {
        let question = match adventure.active_encounter()? {
            ActiveEncounter::Contest { contest, .. } => {
                Question::of(adventure, contest, allowance)?
            }
            ActiveEncounter::Recruit(newcomer) => {
                let ways = Arc::new(Ways::of_leaving(&adventure.company().party, newcomer));
                return Some(Answer {
                    ways,
                    is_new: false,
                });
            }
        };
        if let Some(ways) = self.recall(&question) {
            return Some(Answer {
                ways,
                is_new: false,
            });
        }
        let ways = match LATELY.recall(&question) {
            Some(ways) => ways,
            None => Arc::new(Ways::search(adventure, &question.contest, allowance)?),
        };
        LATELY.keep(&question, &ways);
        self.keep(&question, &ways);
        Some(Answer { ways, is_new: true })
    }

    fn recall(&self, question: &Question) -> Option<Arc<Ways>> {
        let known = self.known();
        let mut alike = known.answers.get(&question.likeness())?.iter();
        alike
            .find(|(asked, _)| asked == question)
            .map(|(_, ways)| ways.clone())
    }

    fn keep(&self, question: &Question, ways: &Arc<Ways>) {
        if self.recall(question).is_some() {
            return;
        }
        let mut known = self.known();
        if known.bytes > self.most_bytes {
            *known = Known::default();
        }
        known.bytes += ways.bytes();
        let alike = known.answers.entry(question.likeness()).or_default();
        alike.push((question.clone(), ways.clone()));
    }

    fn known(&self) -> MutexGuard<'_, Known> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Question {
    fn of(adventure: &Adventure, contest: &Contest, allowance: u64) -> Option<Self> {
        if contest.chooser() != Some(Player::One) || !exact::is_exact(contest) {
            return None;
        }
        let hero = adventure.crawl().hero();
        let own = &hero.fighter;
        // The fallen get up with a share of their full health, which a contest hides for one who is past it.
        let mut brought = vec![own.health.now(), own.health.full(), hero.melee()];
        match contest {
            Contest::Battle(_) => {
                let allies = adventure.company().party.iter();
                brought.extend([hero.mana(), own.armour]);
                brought.extend(allies.map(|ally| ally.health.now()));
            }
            Contest::Duel(_) => {}
            Contest::Cards(_) => brought.clear(),
        }
        Some(Self {
            contest: contest.clone(),
            brought,
            allowance,
        })
    }

    fn likeness(&self) -> u64 {
        let brought = self.brought.iter().map(|amount| amount.hundredths());
        let print = self.contest.fingerprint(Fingerprint::EMPTY);
        print.numbers(brought).value()
    }
}

#[test]
fn heroes_who_would_get_up_with_different_health_ask_different_questions() {
    use crate::content::drawn::{adventure, commands};
    use crate::rules::adventure::Command;

    let memo = Memo::holding(usize::MAX);
    for (health, potion) in [(40, 60), (80, 20)] {
        let mut adventure = adventure(&format!(
            "SvRG\n---\nhero = {{ health = {health}, overheal = true }}\n\
             treasures.v = {{ kind = 'health', amount = {potion} }}\n\
             rivals.R = {{ health = 1, hero_class = 'wizard', plan = [[]] }}"
        ));
        for command in commands("right right") {
            adventure.play(&Command::Crawl(command)).unwrap();
        }
        assert!(memo.ways(&adventure, 100).unwrap().is_new);
        assert!(!memo.ways(&adventure, 100).unwrap().is_new);
    }
}
