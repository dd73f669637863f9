//! What a hint says, on drawn levels.

use super::player::{Memory, Player};
use crate::game::hint::{Answer, answer, hint};
use crate::narration;
use crate::rules::crawl::Pos;
use crate::solver::{Budget, DEFAULT_BUDGET, Solution, next_instructions, rush, solve};

const BAND_AFTER_A_FIGHT: &str = "S.E.B.G\n---\nseed = 2\nhero.health = 100\n\
    enemies.E = { health = 60, damage = 1 }\nbands.B.level = 2";

/// Two spells, of which either will do.
const TWO_SPELLS: &str = "S##T##\n.#####\n.#####\ns...a#\n###.##\n###..a\n#####G\n---\n\
    hero = { health = 60, mana = 50, mana_regeneration_rate = 0 }\n\
    enemies.a = { like = 'mamba', boss = true, drops = 'T' }\n\
    treasures.s = { kind = 'spell', name = 'Zap', damage = 18, mana_cost = 0, cast_range = 5 }";

/// It is lost by walking into the first python.
const NO_HEALTH_TO_SPARE: &str = "S.E.EEG";

fn after(level: &str, words: &str) -> Player {
    let mut player = Player::on(level);
    player.play(words);
    player
}

fn said(player: &Player) -> String {
    player.hint().line.text
}

#[track_caller]
fn assert_next(player: &Player, next: &str) {
    assert_eq!(said(player), format!("Hint: this can be won. Next, {next}"));
}

#[track_caller]
fn assert_lost_since(player: &Player, moves: &str) {
    let expected = format!("Hint: this position is lost. It was still winnable {moves} ago.");
    assert_eq!(said(player), expected);
}

#[test]
fn after_a_win_it_says_so() {
    assert_eq!(
        said(&after("SG", "right")),
        "Hint: the level is already won."
    );
}

#[test]
fn a_cast_comes_with_where_to_stand_and_its_price() {
    let player = Player::on("S....E.G");
    assert_next(
        &player,
        "cast at Python (5 right) from the tile 3 right; it costs 20.",
    );
    assert_eq!(
        player.hint().tile,
        Some(Pos {
            floor: 0,
            row: 0,
            column: 5
        })
    );
}

#[test]
fn a_band_comes_with_the_rest_before_it_and_with_auto() {
    let mut player = after(BAND_AFTER_A_FIGHT, "cast right right right");
    assert_next(
        &player,
        "rest, then go to the goblin band (1 right), then choose auto, which wins it.",
    );
    player.follow_hints(Memory::Lost).unwrap();
}

#[test]
fn an_open_encounter_is_left_to_auto() {
    let player = after(BAND_AFTER_A_FIGHT, "cast right right right rest right");
    assert_next(&player, "choose auto, which wins it.");
}

#[test]
fn an_open_encounter_that_auto_would_lose_is_not_called_lost() {
    let player = after(BAND_AFTER_A_FIGHT, "cast right right right right");
    assert_eq!(
        said(&player),
        "Hint: the search cannot tell: it found no sure win from here, though there may be one. \
         It was still winnable 1 move ago."
    );
}

#[test]
fn a_spent_budget_is_not_called_a_loss() {
    let question = Player::on(NO_HEALTH_TO_SPARE).question();
    let text = hint(&question, &Budget::new(0)).line.text;
    assert!(text.starts_with("Hint: the search cannot tell"), "{text}");
}

#[test]
fn a_swap_comes_with_what_it_is_for() {
    let level = "Ss..EG\n---\nenemies.E = { health = 10, damage = 999, armour = 999, ward = 40 }\n\
        treasures.s = { kind = 'spell', name = 'Zap', damage = 50, cast_range = 1 }";
    assert_next(
        &after(level, "right left"),
        "swap your spell for Zap (1 right), then walk into Python (4 right); \
         it costs 0. All places are counted from where you stand now.",
    );
}

#[test]
fn asking_again_after_each_single_instruction_does_not_swap_to_and_fro() {
    for memory in [Memory::Lost, Memory::Kept] {
        let mut player = after(TWO_SPELLS, "down down down");
        for _ in 0..20 {
            let found = answer(&player.question(), &Budget::new(DEFAULT_BUDGET));
            let Answer::Next { instructions, .. } = &found else {
                break;
            };
            let asked_from = player.adventure().clone();
            player.follow(&instructions[0]);
            if memory == Memory::Kept {
                player.remember(found.in_words(&asked_from).about(asked_from.clone()));
            }
        }
        assert_eq!(
            said(&player),
            "Hint: the level is already won.",
            "{memory:?}"
        );
    }
}

#[test]
fn a_hint_from_another_level_does_no_harm() {
    let mut player = Player::on("S.E.G");
    player.remember(Player::on(TWO_SPELLS).hint());
    assert_next(&player, "cast at Python (2 right) from here; it costs 20.");
}

#[test]
fn the_way_back_stops_at_the_nearest_winnable_position_after_a_restart() {
    let mut player = after(NO_HEALTH_TO_SPARE, "right right right");
    player.play(&"left right ".repeat(15));
    player.restart();
    player.play("right right");
    assert_lost_since(&player, "1 move");
}

#[test]
fn the_way_back_counts_from_where_undo_has_left_him() {
    let mut player = after(NO_HEALTH_TO_SPARE, "right right left right left");
    player.undo();
    assert_lost_since(&player, "3 moves");
}

#[test]
fn a_dead_hero_is_told_the_way_back() {
    let player = after(
        "ES.G\n---\nenemies.E = { health = 999, damage = 999 }",
        "left",
    );
    assert_lost_since(&player, "1 move");
}

#[test]
fn under_fog_it_points_the_way_and_names_nothing_unseen() {
    let player = Player::on("S..#\n##.#\n##.#\n##E#\n##G#\n---\nfog = true");
    assert_next(
        &player,
        "explore: walk to the tile 1 down 2 right and look down.",
    );
    assert_eq!(
        player.hint().tile,
        Some(Pos {
            floor: 0,
            row: 1,
            column: 2
        })
    );
}

#[test]
fn an_enemy_in_range_but_out_of_sight_is_neither_named_nor_priced() {
    let level = "S........EG\n---\nfog = true\nenemies.E = { health = 100, damage = 999 }\n\
        hero = { weapon = 'none', spell = { damage = 10, cast_range = 9 } }";
    assert_next(&Player::on(level), "cast right into the dark from here.");
}

#[test]
fn a_win_that_more_mana_would_lose_is_spelled_out_step_by_step() {
    let player = after("S.E..T.G\n---\nloot = []", "cast");
    let plan = Solution {
        needs_exact_mana: true,
        ..rush(player.adventure(), &crate::solver::Budget::new(1_000)).unwrap()
    };
    let instructions = next_instructions(player.crawl(), &plan, None);
    assert_eq!(
        narration::hint::next(player.adventure(), &instructions).text,
        "Hint: this can be won. Next, take just these steps and no rest (right right right right), \
         then open the chest 5 right. All places are counted from where you stand now."
    );
}

#[test]
fn a_win_that_only_a_search_of_single_moves_finds_can_be_followed() {
    let level = "pTSSG\n---\n\
        hero = { health = 6, mana = 4, mana_regeneration_rate = 1, weapon = 'none', \
        spell = { damage = 6, mana_cost = 2, cast_range = 2 } }\n\
        enemies.p = { health = 14, mana = 3, damage = 1, boss = true }\n\
        loot = [{ kind = 'armour', amount = 1 }]";
    let mut player = Player::on(level);
    let found = solve(player.adventure(), &Budget::new(DEFAULT_BUDGET));
    assert!(found.into_solution().unwrap().needs_exact_mana);
    player.follow_hints(Memory::Lost).unwrap();
}

#[test]
fn a_rest_is_told_where_the_shortest_walk_gives_too_little_mana() {
    let level = "S.E....E.G\n---\nhero.mana_regeneration_rate = ";
    let cast = "cast at Python (7 right) from the tile 5 right; it costs 20.";
    assert_next(
        &after(&format!("{level}1"), "cast"),
        &format!("rest, then {cast}"),
    );
    assert_next(&after(&format!("{level}50"), "cast"), cast);
}

#[test]
fn a_restart_is_not_offered_where_it_cannot_help() {
    let level = "S.pG\n---\nenemies.p = { health = 900, damage = 90 }";
    let lost = "Hint: this position is lost.";
    assert_eq!(
        said(&after(level, "")),
        format!("{lost} This is how the level starts, so a restart will not help.")
    );
    assert_eq!(
        said(&after(level, "right")),
        format!("{lost} The level is lost from its start, so a restart will not help.")
    );
}
