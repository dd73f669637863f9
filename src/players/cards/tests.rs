use crate::content::Data;
use crate::content::drawn::{adventure, commands};
use crate::players::Style;
use crate::players::simulation::series;
use crate::rules::adventure::{Command, Contest, ContestSetup};
use crate::rules::cards::Terms;
use crate::rules::dice::Dice;
use crate::rules::player::Player;

#[test]
fn the_expert_beats_smart_with_the_same_deck() {
    let data = Data::default();
    let wins = |deck: usize| {
        let setup = ContestSetup::Cards(data.cards().pairing([deck; 2], Terms::default()));
        series(&setup, [Style::Expert, Style::Smart], 10, 0)
            .tally
            .wins[Player::One]
    };
    let wins: u64 = (0..4).map(wins).sum();
    assert!(wins * 100 >= 40 * 65, "{wins} of 40");
}

#[test]
fn a_table_says_how_its_gambler_plays() {
    let styles = |keys: &str| {
        let mut adventure = adventure(&format!("SCG\n---\ntables.C = {{ {keys} }}"));
        adventure
            .play(&Command::Crawl(commands("right")[0]))
            .unwrap();
        Style::of_sides(adventure.contest().unwrap())
    };
    assert_eq!(styles(""), [Style::Smart; 2]);
    assert_eq!(styles("strength = 'random'"), [Style::Smart, Style::Random]);
    assert_eq!(styles("strength = 'expert'"), [Style::Smart, Style::Expert]);
}

#[test]
fn an_opening_hand_always_has_a_first_play() {
    let data = Data::default();
    let pairing = data.cards().pairing([0, 2], data.cards().arena_terms());
    for seed in 0..40 {
        let contest = ContestSetup::Cards(pairing.clone()).begin(seed, &mut Dice::new(seed));
        let Contest::Cards(table) = contest else {
            unreachable!("it is a card match");
        };
        for side in &table.state().sides {
            assert_eq!((side.hand.len(), side.deck.len()), (4, 16));
            assert!(side.hand.iter().any(|card| card.mana <= side.mana));
        }
    }
}
