use std::collections::BTreeSet;

use crate::content::drawn::{adventure, commands};
use crate::players::Style;
use crate::players::exact::everything::{every_end, tiny_band};
use crate::players::exact::{Allowance, Findings, Upshot, search};
use crate::players::simulation::play_out;
use crate::rules::adventure::{Command, Contest};
use crate::rules::dice::Dice;
use crate::rules::player::{Ending, Player};

/// The battle at the end of a corridor.
fn battle(level: &str) -> Contest {
    let mut adventure = adventure(level);
    while adventure.contest().is_none() {
        adventure
            .play(&Command::Crawl(commands("right")[0]))
            .unwrap();
    }
    adventure.contest().unwrap().clone()
}

fn upshots(start: &Contest, findings: &Findings) -> Vec<Upshot> {
    let upshot = |line: &crate::players::exact::Line| {
        let mut contest = start.clone();
        for play in &line.moves {
            contest.play(play).unwrap();
        }
        Upshot::of(&contest).unwrap()
    };
    findings.lines().map(upshot).collect()
}

#[test]
fn the_search_finds_every_upshot_that_trying_everything_does() {
    let mut best_endings = Vec::new();
    for seed in 0..80 {
        let dice = &mut Dice::new(seed);
        let level = format!(
            "{}\n---\nhero = {{ health = {}, weapon.damage = 3 }}\n{}",
            ["SBG", "SvBG", "SABG", "SAvBG"][dice.index(4)],
            dice.between(3, 9),
            tiny_band(dice)
        );
        let start = battle(&level);
        let findings = search(&start, &mut Allowance::usual()).unwrap();
        let ends = every_end(&start);
        let all: BTreeSet<Upshot> = ends.iter().filter_map(|(end, _)| Upshot::of(end)).collect();
        assert!(findings.is_whole(), "{level}");
        assert_eq!(upshots(&start, &findings), Vec::from_iter(all), "{level}");
        best_endings.push(findings.best().unwrap().ending);
    }
    for ending in [
        Ending::Won(Player::One),
        Ending::Drawn,
        Ending::Won(Player::Two),
    ] {
        assert!(best_endings.contains(&ending), "{ending:?}");
    }
}

#[test]
fn a_search_that_is_cut_short_says_so_and_still_beats_the_smart_player() {
    let start = battle(
        "SAAABG\n---\nbands.B = { tactics = 'open', level = 5, members = \
         ['red_goblin', 'green_goblin', 'goblin_shaman', 'fat_goblin'] }",
    );
    let mut allowance = Allowance::new(5_000);
    let findings = search(&start, &mut allowance).unwrap();
    assert!(!findings.is_whole() && findings.win().is_some());
    let mut smart = start.clone();
    play_out(&mut smart, [Style::Smart; 2], &mut Dice::new(0));
    assert!(upshots(&start, &findings)[0] < Upshot::of(&smart).unwrap());
}

#[test]
fn a_band_with_dice_has_no_answer() {
    assert_eq!(search(&battle("SBG"), &mut Allowance::usual()), None);
}
