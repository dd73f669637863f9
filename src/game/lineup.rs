//! Who meets in the arena.

use crate::content::Data;
use crate::rules::adventure::ContestSetup;
use crate::rules::battle::Order;
use crate::rules::cards::Terms;
use crate::rules::duel::Entrant;
use crate::rules::player::Player;
use crate::rules::points::Points;

/// Who meets in the arena, as places on the data's catalogs.
#[derive(Clone, Debug, PartialEq)]
pub enum Lineup {
    Battle {
        sides: [Vec<usize>; 2],
        order: Order,
    },
    /// A class left `None` is picked as the duel begins.
    Duel {
        classes: [Option<usize>; 2],
        two_players: bool,
    },
    Cards {
        decks: [usize; 2],
        terms: Terms,
        two_players: bool,
    },
}

impl Lineup {
    pub fn classic_battle(data: &Data) -> Self {
        Self::Battle {
            sides: [
                data.party().recruits.clone(),
                data.party().classic_band.clone(),
            ],
            order: Order::Initiative,
        }
    }

    /// A duel in which both sides pick their classes as it begins.
    pub fn open_duel(two_players: bool) -> Self {
        Self::Duel {
            classes: [None; 2],
            two_players,
        }
    }

    pub fn usual_cards(data: &Data) -> Self {
        Self::Cards {
            decks: data.cards().usual_decks(),
            terms: data.cards().arena_terms(),
            two_players: false,
        }
    }

    pub fn two_players(&self) -> bool {
        match *self {
            Self::Battle { .. } => false,
            Self::Duel { two_players, .. } | Self::Cards { two_players, .. } => two_players,
        }
    }

    pub fn setup(&self, data: &Data) -> ContestSetup {
        match self {
            Self::Battle { sides, order } => {
                let [allies, enemies] = sides;
                ContestSetup::Battle(data.party().battle(allies, enemies, *order))
            }
            Self::Duel {
                classes,
                two_players,
            } => ContestSetup::Duel {
                classes: data.duel().all_classes(),
                entrants: entrants(*classes, *two_players),
            },
            Self::Cards { decks, terms, .. } => {
                ContestSetup::Cards(data.cards().pairing(*decks, *terms))
            }
        }
    }
}

fn entrants(classes: [Option<usize>; 2], two_players: bool) -> [Entrant; 2] {
    let names = if two_players {
        ["Player 1", "Player 2"]
    } else {
        ["Player", "Computer"]
    };
    Player::BOTH.map(|player| Entrant {
        name: names[player].into(),
        class: classes[player],
        health: None,
        bonus_damage: Points::ZERO,
    })
}
