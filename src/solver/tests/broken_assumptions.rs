//! Levels on which a shortcut for plain floors would go wrong. The oracle vouches for each claim.

use super::oracle;
use super::winning::{budget, played};
use crate::content::drawn::adventure;
use crate::content::moves::spell_out;
use crate::solver::{Reason, Verdict, proven_best_finish, solve};

/// A hero with 10 health, no spell and a weapon of 5.
fn level(map: &str, keys: &str) -> String {
    format!("{map}\n---\nhero.health = 10\nhero.spell = 'none'\nhero.weapon.damage = 5\n{keys}")
}

/// The moves of its win.
#[track_caller]
fn won(level: &str) -> String {
    let start = adventure(level);
    let verdict = solve(&start, &budget());
    let solution = verdict.into_solution().expect("it can be won");
    played(&start, &solution);
    let best = oracle::best_finish(&start);
    assert_eq!(proven_best_finish(&start, &budget()), best);
    spell_out(&solution.moves)
}

#[track_caller]
fn lost(level: &str) -> Reason {
    let start = adventure(level);
    assert!(!oracle::can_be_won(&start));
    match solve(&start, &budget()) {
        Verdict::Unwinnable(reason) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_free_kill_is_left_undone_when_it_would_unblock_a_gaze() {
    let keys = "enemies.p = { health = 1, damage = 0, drops = 'K' }
        enemies.q = { health = 999, damage = 99, gaze = { damage = 99, range = 3 } }";
    assert_eq!(won(&level("#q#\n#p#\nS.G", keys)), "right right");
    lost(&level("#q##\n#p##\nS.DG", keys));
}

#[test]
fn a_gaze_is_paid_on_every_step_under_it() {
    let keys = "enemies.q = { health = 999, damage = 99, gaze = { damage = 5, range = 1 } }";
    won(&level("#q##\nS..G", keys));
    lost(&level("#q##\nS.DG\n#K##", keys));
}

#[test]
fn a_key_is_fetched_before_a_slope_and_never_from_below_one() {
    let slope = "tiles.v = { kind = 'slope', towards = 'right' }";
    assert!(won(&level("K.SvDG", slope)).starts_with("left left"));
    lost(&level("GDSvK", slope));
    assert_eq!(lost(&level("GvS", slope)), Reason::NoPath(None));
}

#[test]
fn a_lever_is_pulled_twice() {
    let gate = "tiles.o = { kind = 'gate', open = true }";
    let moves = won(&level("##/###\nK|SoDG", gate));
    assert_eq!(moves.matches("up").count(), 2, "{moves}");
    lost(&level("/###\nS|oG", gate));
}

#[test]
fn a_gate_waits_for_all_of_its_guards() {
    let keys = "tiles.g = { kind = 'gate', guards = 'p' }\nenemies.p = { health = 10, damage = 5 }";
    won(&level("pSgG", keys));
    lost(&level("ppSgG", keys));
}

#[test]
fn a_potion_is_left_until_the_spikes_have_made_room_for_it() {
    let keys = "tiles.'^' = { kind = 'spikes', damage = 3 }\ntreasures.h = { kind = 'health', amount = 6 }";
    let moves = won(&level("###h###\nK^.S^^DG", keys));
    assert!(moves.starts_with("left left"), "{moves}");
}

#[test]
fn with_overheal_a_potion_on_the_way_is_not_wasted() {
    let keys = "treasures.h = { kind = 'health', amount = 5 }";
    lost(&level("Sh^G", keys));
    won(&level("Sh^G", &format!("{keys}\nhero.overheal = true")));
}

#[test]
fn plating_waits_for_the_armour_that_would_replace_it() {
    let keys = "enemies.E = { health = 100, damage = 5 }
        treasures = { a = { kind = 'armour', amount = 3 }, p = { kind = 'plating', amount = 2 } }";
    assert!(won(&level("pS.a\n#E##\n#G##", keys)).starts_with("right right"));
    lost(&level("SpaEG", keys));
}

#[test]
fn a_weapon_is_taken_before_the_whetstone_that_would_make_it_seem_worse() {
    let keys = "enemies.E = { health = 9, damage = 99 }\nhero.gold = 1
        treasures.k = { kind = 'weapon', damage = 6 }
        shops.'$' = { prices = [1], wares = [{ kind = 'whetstone', amount = 3 }] }";
    assert!(won(&level("k.S$EG", keys)).starts_with("left left"));
}

#[test]
fn a_weaker_spell_is_bought_for_its_range() {
    let moves = won("S$~~E\nG####\n---\nenemies.E = { health = 4, boss = true }
        hero = { gold = 1, spell = { damage = 50, cast_range = 1 } }
        shops.'$' = { prices = [1], wares = [{ kind = 'spell', damage = 1, cast_range = 3 }] }");
    assert!(moves.starts_with("right buy-1 cast-right"), "{moves}");
}

#[test]
fn a_charm_is_left_when_it_would_bring_a_caster_to_blows() {
    let moves = won("#c##\nGS.E\n---\ntreasures.c = { kind = 'charm', amount = 1 }
        hero = { health = 4, weapon = 'none', spell = { damage = 1, cast_range = 1 } }
        enemies.E = { health = 4, damage = 99, mana = 9, boss = true, spell = { damage = 1, cast_range = 1 } }");
    assert!(!moves.contains("up"), "{moves}");
}

#[test]
fn the_bearer_of_an_aura_dies_first() {
    let keys = "enemies.E = { health = 10, damage = 1 }
        enemies.q = { health = 10, damage = 8, aura = { damage = 20, range = 9 } }";
    assert!(won(&level("q.SEG", keys)).starts_with("left left"));
    lost(&level("q#SEG", keys));
}

#[test]
fn gold_is_kept_for_the_ware_that_is_needed() {
    let keys = "enemies.p = { health = 10, damage = 3, gold = 2 }\nhero.gold = 1
        shops.'$' = { prices = [3, 1], wares = [{ kind = 'heart', amount = 9 }, { kind = 'key' }] }";
    let moves = won(&level("pS$DG", keys));
    assert!(
        moves.contains("buy-2") && !moves.contains("buy-1"),
        "{moves}"
    );
    lost(&level("pS$DDG", keys));
}

#[test]
fn a_key_opens_only_its_own_colour() {
    let door = "tiles.d = { kind = 'door', colour = 'red' }";
    assert_eq!(lost(&level("SKdG", door)), Reason::TooFewKeys);
}

#[test]
fn each_stage_of_an_enemy_is_paid_for() {
    let keys = "enemies.p = { health = 10, damage = 5, becomes = 'x' }\nenemies.x.health = 10";
    won(&level("SpG", &format!("{keys}\nenemies.x.damage = 4")));
    lost(&level("SpG", &format!("{keys}\nenemies.x.damage = 5")));
}

#[test]
fn two_lives_do_not_wear_down_an_enemy_that_mends() {
    let enemy = "enemies.E.health = 15\nenemies.E.damage = 5";
    won(&level("SSEG", enemy));
    lost(&level("SSEG", &format!("{enemy}\nenemies.E.mends = 5")));
}

#[test]
fn a_quick_enemy_hurts_even_when_one_blow_kills_it() {
    let enemy = "enemies.E.health = 1\nenemies.E.damage = 10";
    won(&level("SEG", enemy));
    lost(&level("SEG", &format!("{enemy}\nenemies.E.quick = true")));
}

#[test]
fn water_keeps_off_only_what_cannot_swim() {
    let level = "GS~E\n---\nhero = { weapon = 'none', spell = { damage = 1, cast_range = 2 } }
        enemies.E.health = 9\nenemies.E.damage = 999\nenemies.E.boss = true";
    won(level);
    lost(&format!("{level}\nenemies.E.swims = true"));
}

#[test]
fn he_goes_down_the_stairs_and_comes_back() {
    let moves = won(&level("==\n>SDG\n==\n<K", ""));
    assert_eq!(moves, "left right left right right right");
}
