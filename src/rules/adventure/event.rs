//! What happens in a run.

use super::Prize;
use crate::rules::crawl::Pos;
use crate::rules::points::Points;
use crate::rules::{Text, battle, cards, crawl, duel};

/// One thing that a command brought about. Each `Text` is the name of an ally or a challenger.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Crawl(crawl::Event),
    Battle(battle::Event),
    Duel(duel::Event),
    Cards(cards::Event),
    /// An item or a card, from the chest or creature on `at`.
    Kept {
        at: Pos,
        prize: Prize,
    },
    Joined(Text),
    PartyIsFull(Text),
    Left(Text),
    Challenged(Text),
    Beat(Text),
    LostTo(Text),
    PaidStake {
        stake: Points,
        left: Points,
    },
    /// An escape or a draw.
    Parted(Text),
    Restarted,
    NextGame(u64),
}
