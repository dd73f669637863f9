//! Battles, duels and card matches.

use super::rig::Rig;
use crate::game::Lineup;

#[test]
fn two_players_never_see_each_others_plan() {
    let mut rig = Rig::arena(Lineup::Duel {
        classes: [Some(0); 2],
        two_players: true,
    });
    rig.keys("Enter Enter").shows("Advance 1 @1");
    rig.keys("f").shows("Player 2's turn").hides("@");
    rig.keys("Enter").hides("@");
}

#[test]
fn two_players_never_see_each_others_hand() {
    let mut rig = Rig::arena(Lineup::Cards {
        decks: [0, 1],
        two_players: true,
    });
    rig.keys("Enter").shows("Play ");
    rig.keys("f x").hides("Play ");
}

#[test]
fn a_duels_round_can_be_watched_again_step_by_step() {
    let mut rig = Rig::arena(Lineup::Duel {
        classes: [Some(0); 2],
        two_players: false,
    });
    rig.keys("Enter f End Enter").shows("step 1 of");
    rig.keys("Right Right Left").shows("step 2 of");
    rig.keys("Enter").shows("round 2");
}
