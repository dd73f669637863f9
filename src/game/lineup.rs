//! Who meets in the arena.

use crate::content::Data;
use crate::rules::adventure::ContestSetup;
use crate::rules::battle::Order;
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

    pub fn usual_cards(data: &Data) -> Self {
        Self::Cards {
            decks: data.cards().usual_decks(),
            two_players: false,
        }
    }

    pub fn two_players(&self) -> bool {
        matches!(
            self,
            Self::Duel {
                two_players: true,
                ..
            } | Self::Cards {
                two_players: true,
                ..
            }
        )
    }

    pub fn setup(&self, data: &Data) -> ContestSetup {
        match self {
            Self::Battle {
                sides: [allies, enemies],
                order,
            } => ContestSetup::Battle(data.party().battle(allies, enemies, *order)),
            Self::Cards { decks, .. } => {
                ContestSetup::Cards(decks.map(|deck| data.cards().deck(deck)))
            }
            Self::Duel {
                classes,
                two_players,
            } => {
                let names = if *two_players {
                    ["Player 1", "Player 2"]
                } else {
                    ["Player", "Computer"]
                };
                let entrant = |player: Player| Entrant {
                    name: names[player].into(),
                    class: classes[player],
                    health: None,
                    bonus_damage: Points::ZERO,
                };
                ContestSetup::Duel {
                    classes: data.duel().all_classes(),
                    entrants: Player::BOTH.map(entrant),
                }
            }
        }
    }
}
