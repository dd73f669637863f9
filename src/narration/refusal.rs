//! Why a move was refused.

use super::english::Name;
use crate::rules::adventure::Refusal;
use crate::rules::cards::SMALLEST_DECK;
use crate::rules::crawl::{Colour, EndlessFight, NotEnoughMana, Opener};
use crate::rules::{battle, cards, crawl, duel};

/// Something that stops a move, and can be put into words.
pub trait InWords {
    /// A sentence for the player.
    fn in_words(&self) -> String;
}

impl InWords for &str {
    fn in_words(&self) -> String {
        (*self).to_owned()
    }
}

impl InWords for String {
    fn in_words(&self) -> String {
        self.clone()
    }
}

impl InWords for Refusal {
    fn in_words(&self) -> String {
        match self {
            Self::Crawl(refusal) => refusal.in_words(),
            Self::Battle(refusal) => refusal.in_words(),
            Self::Duel(refusal) => refusal.in_words(),
            Self::Cards(refusal) => refusal.in_words(),
            Self::EncounterIsOpen => "Finish the encounter first; `auto` plays it out.".into(),
            Self::NothingToDo => "There is nothing to do that to.".into(),
            Self::CannotCoverStake(stake) => {
                format!("The stake is {stake} health, and you need more than that to sit down.")
            }
            Self::NoCards => "You have no cards yet.".into(),
            Self::DeckTooSmall => format!("A deck needs at least {SMALLEST_DECK} cards."),
        }
    }
}

impl InWords for crawl::Refusal {
    fn in_words(&self) -> String {
        String::from(match self {
            Self::NotEnoughMana { has, needs } => {
                return NotEnoughMana {
                    has: *has,
                    needs: *needs,
                }
                .to_string();
            }
            Self::NothingInRange(range) => return format!("Nothing in casting range {range}."),
            Self::Warded(name) => {
                return format!(
                    "{} warded: the spell would deal 0.",
                    Name::new(name).does("be")
                );
            }
            Self::EndlessFight => return EndlessFight.to_string(),
            Self::NoHero => "No living hero is on the map.",
            Self::AlreadyWon => "The level is already won.",
            Self::Wall => "A wall is in the way.",
            Self::Edge => "The map ends here.",
            Self::NeedsKey(Colour::Yellow) => "The door is locked. It needs a key.",
            Self::NeedsKey(colour) => {
                return format!("The door is locked. It needs a {} key.", colour.name());
            }
            Self::Water => "Water is in the way.",
            Self::Uphill => "You cannot walk against the slope.",
            Self::GateIsShut(Opener::Lever(colour)) => {
                return format!("The gate is shut. A {} lever opens it.", colour.name());
            }
            Self::GateIsShut(Opener::Guards(_)) => "The gate is shut while its guards live.",
            Self::StandsInGate => "The lever would shut the gate on you. Step out of it first.",
            Self::NoShopHere => "There is no shop here.",
            Self::NoSuchWare => "The shop has no such ware.",
            Self::SoldOut => "The shop is sold out.",
            Self::NotEnoughGold { has, needs } => {
                return format!("That costs {needs} gold, and you have {has}.");
            }
            Self::UselessWare => "That would do nothing for you now.",
            Self::BossLives => "The gateway is sealed while a boss lives.",
            Self::NoSpell => "You know no spell.",
            Self::NothingAdjacent => "No enemy is next to you.",
            Self::ManaIsFull => "No need to rest: mana is already full.",
            Self::StepsGiveNoMana => "Resting is no use: steps give no mana here.",
            Self::NoRoomToPace => {
                "To rest, you need level floor underfoot and next to you, under no gaze."
            }
            Self::NoSpellHere => "No spell lies here to swap.",
            Self::NoLifeToSpare => "There is no spawn point left to yield to.",
        })
    }
}

impl InWords for battle::Refusal {
    fn in_words(&self) -> String {
        String::from(match self {
            Self::NotEnoughMana { needs } => return format!("That needs {needs} mana."),
            Self::Over => "The battle is over.",
            Self::OutOfTurn => "It is the other side's turn.",
            Self::NoSuchAbility => "There is no such skill or item.",
            Self::BadTarget => "That cannot be the target.",
            Self::NoEscape => "There is no escape from this battle.",
        })
    }
}

impl InWords for duel::Refusal {
    fn in_words(&self) -> String {
        String::from(match self {
            Self::Over => "The duel is over.",
            Self::OutOfTurn => "This is not the moment for that.",
            Self::NoSuchChoice => "There is no such choice.",
            Self::NotEnoughEnergy => "Not enough energy is left this round.",
        })
    }
}

impl InWords for cards::Refusal {
    fn in_words(&self) -> String {
        String::from(match self {
            Self::Over => "The game is over.",
            Self::NoSuchCard => "There is no such card in the hand.",
            Self::NoSuchRow => "There is no such row.",
            Self::NoSuchMinion => "There is no minion at that position.",
            Self::NotYourMinion => "That minion belongs to the other player.",
            Self::NoAbility => "That minion has no ability.",
            Self::NotAMinion => "An environment card is used on a row, not placed.",
            Self::NotAnEnvironment => "That is not an environment card.",
            Self::NotEnoughMana => "Not enough mana.",
            Self::RowIsFull => "Its row is full.",
            Self::NoRoomToSteal => "Your matching row is full.",
            Self::NotAnEnemyRow => "That must be an enemy row.",
            Self::NotYourRow => "That must be one of your rows.",
            Self::NotAnEnemy => "The target must be an enemy.",
            Self::NotAFriend => "The target must be one of yours.",
            Self::HasActed => "It has already acted this turn.",
            Self::Frozen => "It is frozen for this turn.",
            Self::TankFirst => "A tank stands in the way, and must be the target.",
            Self::NoHero => "This riddle gives you no hero ability.",
            Self::HeroHasActed => "Your hero has already acted this turn.",
        })
    }
}
