//! Who meets in the arena.

use crate::content::Data;
use crate::rules::adventure::ContestSetup;
use crate::rules::battle::{Order, Setup, Tactics};
use crate::rules::cards::Terms;
use crate::rules::duel::Entrant;
use crate::rules::player::Player;
use crate::rules::points::Points;

/// Who meets in the arena, as places on the data's catalogs.
#[derive(Clone, Debug, PartialEq)]
pub enum Lineup {
    Battle(BattleLineup),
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

/// A battle in the arena.
#[derive(Clone, Debug, PartialEq)]
pub struct BattleLineup {
    pub sides: [Vec<usize>; 2],
    pub levels: [u32; 2],
    pub pack: Vec<usize>,
    pub order: Order,
    pub tactics: Tactics,
    pub may_escape: bool,
}

impl BattleLineup {
    /// At level 1, with dice, and with no pack or escape.
    pub fn classic(data: &Data) -> Self {
        let party = data.party();
        Self {
            sides: [party.recruits.clone(), party.classic_band.clone()],
            levels: [1; 2],
            pack: Vec::new(),
            order: Order::Initiative,
            tactics: Tactics::Dice,
            may_escape: false,
        }
    }

    fn setup(&self, data: &Data) -> Setup {
        let party = data.party();
        let [allies, enemies] =
            Player::BOTH.map(|side| party.side(&self.sides[side], self.levels[side]));
        Setup {
            allies,
            enemies,
            items: self
                .pack
                .iter()
                .map(|&item| party.items[item].clone())
                .collect(),
            order: self.order,
            may_escape: self.may_escape,
            tactics: self.tactics,
        }
    }
}

impl Lineup {
    /// Whether both are battles, both duels or both card matches.
    pub fn is_the_same_contest(&self, other: &Self) -> bool {
        std::mem::discriminant(self) == std::mem::discriminant(other)
    }

    pub fn classic_battle(data: &Data) -> Self {
        Self::Battle(BattleLineup::classic(data))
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
            Self::Battle(_) => false,
            Self::Duel { two_players, .. } | Self::Cards { two_players, .. } => two_players,
        }
    }

    pub fn setup(&self, data: &Data) -> ContestSetup {
        match self {
            Self::Battle(battle) => ContestSetup::Battle(battle.setup(data)),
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
