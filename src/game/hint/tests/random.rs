//! Hints on random levels, from random positions. `HINT_CASES` asks for more of them.

use std::ops::Range;

use super::player::{Memory, Player};
use crate::content::builtin;
use crate::content::drawn::{adventure, every_command, tiny};
use crate::content::moves::spell_out;
use crate::content::tangled::tangled;
use crate::game::hint::earlier::last_winnable;
use crate::generator::{Mode, Order};
use crate::rules::adventure::{Adventure, Command};
use crate::rules::dice::Dice;
use crate::solver::{self, Budget, DEFAULT_BUDGET, Verdict};

/// One in `share` of the cases asked for.
fn seeds(share: u64) -> Range<u64> {
    let cases = std::env::var("HINT_CASES").map_or(600, |cases| cases.parse().unwrap());
    0..cases / share
}

fn is_winnable(adventure: &Adventure, states: u64) -> bool {
    matches!(
        solver::solve(adventure, &Budget::new(states)),
        Verdict::Winnable(_)
    )
}

/// A few winding rooms with every kind of encounter, for the usual hero.
fn with_encounters(seed: u64) -> String {
    let dice = &mut Dice::new(seed);
    let width = 6 + dice.index(12);
    let height = 1 + dice.index(4);
    let glyphs = "..........#####EEEBBATKDs";
    let mut tiles: Vec<char> = (0..width * height)
        .filter_map(|_| dice.pick(glyphs.chars()))
        .collect();
    let mut place = |glyph: char, dice: &mut Dice| tiles[dice.index(width * height - 1)] = glyph;
    for rare in ['R', 'C', 'S'] {
        if dice.percent(15) {
            place(rare, dice);
        }
    }
    tiles[0] = 'S';
    tiles[width * height - 1] = 'G';
    let rows: Vec<String> = tiles.chunks(width).map(String::from_iter).collect();
    let spell = format!(
        "kind = 'spell', damage = {}, mana_cost = {}, cast_range = {}",
        dice.between(10, 40),
        dice.between(0, 30),
        dice.roll(10)
    );
    [
        rows.join("\n"),
        "---".into(),
        format!("seed = {seed}"),
        format!("fog = {}", dice.percent(60)),
        format!(
            "hero.mana_regeneration_rate = {}",
            [0, 1, 1, 5][dice.index(4)]
        ),
        format!("bands.B.level = {}", dice.roll(2)),
        format!("rivals.R.health = {}", dice.between(5, 40)),
        format!("treasures.s = {{ {spell} }}"),
    ]
    .join("\n")
}

fn wander(player: &mut Player, moves: usize, dice: &mut Dice) {
    let commands = every_command();
    for _ in 0..moves {
        player.try_command(&Command::Crawl(commands[dice.index(commands.len())]));
        // The last encounter may be left open.
        if dice.percent(70) {
            player.auto();
        }
    }
}

/// From the start or from some way in, wherever that can be won.
fn hints_win_on(levels: impl Iterator<Item = String>) {
    let mut tried = 0;
    let mut won = 0;
    for (number, level) in levels.enumerate() {
        let dice = &mut Dice::new(number as u64);
        let mut player = Player::starting(adventure(&level));
        wander(&mut player, [0, 5, 30][dice.index(3)], dice);
        tried += 1;
        if !is_winnable(player.adventure(), DEFAULT_BUDGET) {
            continue;
        }
        for memory in [Memory::Lost, Memory::Kept] {
            if let Err(told) = player.clone().follow_hints(memory) {
                panic!("case {number}, {memory:?}:\n{level}\n{told}");
            }
        }
        won += 1;
    }
    assert!(won * 5 >= tried, "only {won} of {tried} could be won");
}

#[test]
fn following_hints_wins_where_every_point_matters() {
    hints_win_on(seeds(1).map(|seed| format!("{}\nfog = {}", tiny(seed), seed % 2 == 0)));
}

#[test]
fn following_hints_wins_with_every_rule() {
    hints_win_on(seeds(1).map(|seed| format!("{}\nfog = {}", tangled(seed), seed % 2 == 0)));
}

#[test]
fn following_hints_wins_on_and_off_the_path_of_a_proof() {
    for seed in seeds(1) {
        let level = tangled(seed);
        let start = adventure(&level);
        let Verdict::Winnable(win) = solver::solve(&start, &Budget::new(DEFAULT_BUDGET)) else {
            continue;
        };
        let dice = &mut Dice::new(seed);
        let mut player = Player::starting(start).with_proof(&spell_out(&win.moves));
        wander(&mut player, [0, 3, 10][dice.index(3)], dice);
        if is_winnable(player.adventure(), DEFAULT_BUDGET)
            && let Err(told) = player.follow_hints(Memory::Lost)
        {
            panic!("seed {seed}:\n{level}\n{told}");
        }
    }
}

#[test]
fn following_hints_wins_among_encounters() {
    hints_win_on(seeds(6).map(with_encounters));
}

#[test]
fn following_hints_wins_endless_floors() {
    let floor = |seed: u64| {
        Order::new(builtin::data(), seed, Mode::Endless, 1 + seed as u32 % 12)
            .floor()
            .file
    };
    hints_win_on(seeds(150).map(|seed| floor(seed).text.to_string()));
}

#[test]
fn the_way_back_is_the_fewest_undos_that_lead_to_a_winnable_position() {
    for seed in seeds(3) {
        let dice = &mut Dice::new(seed);
        let level = if seed % 4 == 0 {
            with_encounters(seed)
        } else {
            tiny(seed)
        };
        let mut player = Player::on(&level);
        for _ in 0..dice.index(3) {
            wander(&mut player, dice.index(30), dice);
            player.restart();
        }
        wander(&mut player, dice.index(30), dice);

        let history = player.question().history;
        let told = last_winnable(&history, 0, None, &Budget::new(DEFAULT_BUDGET));
        for undos in 1..=told.unwrap_or(history.past()) {
            player.undo();
            let then = player.adventure();
            if told == Some(undos) {
                assert!(is_winnable(then, DEFAULT_BUDGET), "seed {seed}:\n{level}");
            } else {
                // Each position gets only a share of the budget, so a hard one may be passed over.
                assert!(
                    !is_winnable(then, DEFAULT_BUDGET / 30),
                    "seed {seed}:\n{level}"
                );
            }
        }
    }
}
