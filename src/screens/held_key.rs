//! Keeping a held key from dismissing the page that it brought up.
//!
//! A terminal does not say that a key is held. It sends it once, again after a delay, and then in a
//! quick stream. The first repeat looks just like a second press, so a key that might be one waits
//! a moment, and counts only if no stream follows it.

use std::time::Duration;

use crate::game::keys::Key;
use crate::game::menus::MenuId;

/// Keys this close were sent together.
const TOGETHER: Duration = Duration::from_millis(5);
/// Most keyboards repeat about every 30 ms.
const QUICK_REPEAT: Duration = Duration::from_millis(60);
/// macOS takes up to 90 ms, after a delay of more than [`LONG_DELAY`].
const SLOW_REPEAT: Duration = Duration::from_millis(95);
// From a key going down to its first repeat.
const SHORTEST_DELAY: Duration = Duration::from_millis(150);
const LONG_DELAY: Duration = Duration::from_millis(400);
const LONGEST_DELAY: Duration = Duration::from_millis(900);

/// How a page is kept from the key that brought it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protection {
    /// The key is meant to be held.
    None,
    /// From the key being held, but not from its being typed ahead.
    Usual,
    /// From both, for a page that the player did not ask for and must not miss.
    Full,
}

/// Tells one page from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PageId {
    pub menu: Option<MenuId>,
    pub open_screens: usize,
}

/// What has come of the latest key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Fate {
    Acted,
    /// It acts unless it comes again within this time.
    Waiting(Duration, Protection),
    /// It was a repeat, as is the next one within this time.
    Dropped(Duration),
}

#[derive(Clone, Copy, Debug)]
struct Latest {
    key: Key,
    at: Duration,
    fate: Fate,
    /// Where this key last acted.
    page: PageId,
}

/// Tells a held key from one that is pressed again.
#[derive(Debug, Default)]
pub struct HeldKey {
    latest: Option<Latest>,
}

impl HeldKey {
    /// Whether `key` acts at once on `page`. If not, it is dropped or comes out of `release`.
    pub fn admits(
        &mut self,
        key: Key,
        now: Duration,
        page: PageId,
        protection: Protection,
    ) -> bool {
        let mut next = Latest {
            key,
            at: now,
            fate: Fate::Acted,
            page,
        };
        if let Some(latest) = self.latest
            && latest.key == key
            && latest.page != page
        {
            next.fate = fate_of_the_next(latest.fate, now - latest.at, protection);
            if next.fate != Fate::Acted {
                next.page = latest.page;
            }
        }
        self.latest = Some(next);
        next.fate == Fate::Acted
    }

    /// When a waiting key will have proved to be a press.
    pub fn deadline(&self) -> Option<Duration> {
        let latest = self.latest?;
        match latest.fate {
            Fate::Waiting(time, _) => Some(latest.at + time),
            Fate::Acted | Fate::Dropped(_) => None,
        }
    }

    /// The waiting key, if the time or the `next` key shows that it was a press. It is to act on `page`.
    pub fn release(&mut self, next: Option<Key>, now: Duration, page: PageId) -> Option<Key> {
        let latest = self.latest.as_mut()?;
        let Fate::Waiting(time, protection) = latest.fate else {
            return None;
        };
        let gap = now - latest.at;
        let is_typed_ahead = protection == Protection::Usual && gap < TOGETHER;
        let is_followed = next.is_some_and(|next| next != latest.key || is_typed_ahead);
        if gap < time && !is_followed {
            return None;
        }
        latest.fate = Fate::Acted;
        latest.page = page;
        Some(latest.key)
    }
}

/// For a key that comes again after `gap`, on a page that it brought up.
fn fate_of_the_next(fate: Fate, gap: Duration, protection: Protection) -> Fate {
    match (fate, protection) {
        (_, Protection::None) => Fate::Acted,
        _ if gap > LONGEST_DELAY => Fate::Acted,
        (Fate::Waiting(time, _) | Fate::Dropped(time), _) if gap < time => Fate::Dropped(time),
        (Fate::Acted, Protection::Usual) if gap < SHORTEST_DELAY => Fate::Acted,
        _ if gap < QUICK_REPEAT => Fate::Dropped(QUICK_REPEAT),
        _ if gap < SLOW_REPEAT || gap > LONG_DELAY => Fate::Waiting(SLOW_REPEAT, protection),
        _ => Fate::Waiting(QUICK_REPEAT, protection),
    }
}
