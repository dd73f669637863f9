//! Enemies that become others.

use super::*;

/// `x` becomes `y`, which becomes `z`. One blow fells each.
fn level(map: &str) -> String {
    let keys = [
        "enemies.x = { health = 1, gold = 1, boss = true, becomes = 'y' }",
        "enemies.y = { health = 2, gold = 10, becomes = 'z', gaze = { damage = 5, range = 2 } }",
        "enemies.z = { health = 3, gold = 100, drops = 'K' }",
        "hero.spell.damage = 5",
        "tiles.g = { kind = 'gate', guards = 'x' }",
    ];
    with(map, &keys)
}

#[test]
fn each_stage_pays_and_he_walks_in_only_on_the_last() {
    let seen = |words| {
        let crawl = after(&level("SxgG"), words);
        format!(
            "{} {} {}",
            crawl.rows()[0],
            crawl.purse().gold,
            crawl.keys()
        )
    };
    assert_eq!(seen("right"), "HygG 1 0");
    assert_eq!(seen("right right"), "HzgG 11 0");
    assert_eq!(seen("right right right"), ".H_G 111 1");
}

#[test]
fn a_tile_is_a_boss_by_the_glyph_that_it_began_with() {
    let level = level("GSx\n#y#");
    assert_eq!(
        refusal(&level, "cast-right cast-right left"),
        Refusal::BossLives
    );
    let won = after(&level, "cast-right cast-right cast-right left");
    assert_eq!(won.outcome(), Outcome::Won);
}

#[test]
fn what_an_enemy_becomes_is_no_guard() {
    let keys = [
        "enemies = { x = { health = 1, becomes = 'y' }, y.health = 1 }",
        "tiles.g = { kind = 'gate', guards = 'y' }",
    ];
    assert_eq!(after(&with("xSygG", &keys), "left right").rows(), ["y.H_G"]);
}

#[test]
fn a_stage_has_its_own_traits() {
    let level = level("G.Sx");
    assert_eq!(health(&level, "left"), 100.into());
    assert_eq!(health(&level, "right left"), 95.into());
    assert_eq!(health(&level, "right right left"), 100.into());
}

#[test]
fn the_next_stage_is_fresh_and_keeps_only_its_own_wounds() {
    let level = with("SxSG", &["enemies.x = { health = 130, becomes = 'E' }"]);
    let left = |words| after(&level, words).enemy(at(1)).map(Enemy::health);
    assert_eq!(left("right"), Some(10.into()));
    assert_eq!(left("right left"), Some(100.into()));
}
