//! Mistakes in the keys of the depths: each is told once, at its place, with its cure.

use super::{assert_clean, assert_told, assert_warned};
use crate::content::drawn::{drawn_level, load};
use crate::rules::crawl::{Colour, Tile, Traits};

/// Each case is some TOML with `→` before the place of its one mistake, and words of its cure.
#[track_caller]
fn assert_refused(map: &str, cases: &[(&str, &str)]) {
    for (toml, cure) in cases {
        let marked = format!("{map}\n---\n{toml}");
        let (before, after) = marked.split_once('→').unwrap();
        let (line, column) = (
            before.split('\n').count(),
            before.rsplit('\n').next().unwrap().len() + 1,
        );
        let text = format!("{before}{after}");
        assert_told(&text, &format!("{line}:{column}:"), cure);
        assert!(load(&text).is_err(), "{text}");
    }
}

#[test]
fn mistakes_in_a_tile() {
    let cases = [
        ("→[tiles.x]", "add `kind = ...`"),
        ("tiles.x.kind = →'watter'", "did you mean `water`?"),
        ("tiles.x = →5", "as a [section]"),
        ("tiles.x = →{ kind = 'slope' }", "add `towards = ...`"),
        ("tiles.x = { kind = 'slope', towards = →'north' }", "up"),
        (
            "tiles.x = { kind = 'slope', →direction = 'up' }",
            "is `towards` here",
        ),
        ("tiles.x = { kind = 'door', colour = →'pink' }", "green"),
        (
            "tiles.x = { kind = 'spikes', damage = →-1 }",
            "give 0 or more",
        ),
        (
            "tiles.x = { kind = 'gate', open = →'yes' }",
            "`true`, without quotes",
        ),
        (
            "tiles.x = { kind = 'water', →damage = 1 }",
            "a kind that has: spikes",
        ),
        (
            "tiles.x = { kind = 'door', →open = true }",
            "a kind that has: gate",
        ),
        (
            "tiles.x.kind = 'water'\ntiles.'^'.kind = →'water'",
            "a letter of your own",
        ),
        (
            "tiles = { x.kind = 'water', →'~'.kind = 'water' }",
            "only `^`, `/` and `|`",
        ),
        (
            "tiles = { x.kind = 'water', →D.colour = 'red' }",
            "pick another letter",
        ),
        (
            "[enemies.x]\n[tiles.→x]\nkind = 'water'",
            "pick another letter",
        ),
        ("[enemies.x]\n[enemies.→'^']", "pick a letter"),
        ("[→tile.x]\nkind = 'water'", "write `[tiles.x]`"),
    ];
    assert_refused("S.G\n.x.", &cases);
}

#[test]
fn mistakes_in_guards() {
    let cases = [
        (
            "tiles.x = { kind = 'gate', guards = →'' }",
            "one or more enemies",
        ),
        (
            "tiles.x = { kind = 'gate', guards = →'EK' }",
            "one or more enemies",
        ),
        (
            "tiles.x = { kind = 'gate', guards = →'é' }",
            "one or more enemies",
        ),
        ("tiles.x = { kind = 'gate', guards = →['E'] }", "in quotes"),
        (
            "tiles.x = { kind = 'gate', guards = 'E', →open = true }",
            "delete one",
        ),
        (
            "tiles.x = { kind = 'gate', guards = 'E', →colour = 'red' }",
            "delete one",
        ),
        (
            "tiles.x = { kind = 'lever', →guards = 'E' }",
            "a kind that has: gate",
        ),
        (
            "tiles.x = { kind = 'gate', guards = →'Ep' }\n[enemies.p]",
            "put a `p` on that floor",
        ),
    ];
    let p_is_an_enemy = |(toml, cure): (&str, &'static str)| {
        let rest = if toml.contains("enemies") {
            ""
        } else {
            "\n[enemies.p]"
        };
        (format!("{toml}{rest}"), cure)
    };
    for (toml, cure) in cases.map(p_is_an_enemy) {
        assert_refused("SEx>\n==\n<.pG", &[(&toml, cure)]);
    }
}

#[test]
fn mistakes_in_an_enemys_traits() {
    let cases = [
        ("enemies.E.gold = →'lots'", "without quotes"),
        ("enemies.E.quick = →1", "`true`"),
        ("enemies.E.→pierce = true", "did you mean `pierces`?"),
        ("enemies.E.strikes = →0", "from 1 to"),
        ("enemies.E.strikes = →1.5", "drop the decimals"),
        ("enemies.E.mends = →true", "25 or 12.5"),
        ("enemies.E.gaze = →5", "gaze = { damage = 5, range = 2 }"),
        ("enemies.E.gaze = →{ damage = 5 }", "add `range = ...`"),
        ("enemies.E.gaze = →{ range = 5 }", "add `damage = ...`"),
        (
            "enemies.E.gaze = { damage = 5, range = →2.5 }",
            "drop the decimals",
        ),
        ("enemies.E.aura = →{ ward = 5 }", "add `range = ...`"),
        (
            "enemies.E.aura = { ward = 5, →radius = 2 }",
            "is `range` here",
        ),
        (
            "enemies.E.aura = { armour = →-1, range = 2 }",
            "give 0 or more",
        ),
    ];
    assert_refused("SEG", &cases);
}

#[test]
fn mistakes_in_stages() {
    let cases = [
        (
            "enemies.E.becomes = →'x'",
            "use the glyph of an [enemies.x]",
        ),
        (
            "enemies.E.becomes = →'boa'",
            "use the glyph of an [enemies.x]",
        ),
        (
            "enemies.E.becomes = →'K'",
            "use the glyph of an [enemies.x]",
        ),
        ("enemies.E.becomes = →7", "in quotes"),
        ("enemies.E.becomes = →'E'", "out of the last stage"),
        (
            "enemies = { E.becomes = 'x', x.becomes = 'y', y.becomes = →'x' }",
            "out of the last stage",
        ),
        (
            "enemies = { E = { becomes = 'x', drops = →'K' }, x = {} }",
            "give `drops` to its last stage",
        ),
        (
            "enemies = { x.boss = →true, E.becomes = 'x' }",
            "to the first stage",
        ),
    ];
    assert_refused("SEG", &cases);
}

#[test]
fn mistakes_in_treasure_and_in_what_the_hero_is_given() {
    let cases = [
        ("loot = [→{ kind = 'heart' }]", "add `amount = ...`"),
        (
            "loot = [{ kind = →'platting', amount = 1 }]",
            "did you mean `plating`?",
        ),
        (
            "loot = [{ kind = 'key', amount = →0.5 }]",
            "drop the decimals",
        ),
        (
            "loot = [{ kind = 'key', colour = →'gren' }]",
            "did you mean `green`?",
        ),
        (
            "loot = [{ kind = 'gold', amount = 1, →damage = 2 }]",
            "amount",
        ),
        ("hero.keys = →2", "keys = { yellow = 2, red = 1 }"),
        ("hero.keys = { →yelow = 2 }", "did you mean `yellow`?"),
        ("hero.keys = { red = →-1 }", "give 0 or more"),
        ("hero.gold = →1_000_001", "a smaller number"),
        ("hero.overheal = →'true'", "without quotes"),
        ("→gold = 5", "under a line of `[hero]`"),
    ];
    assert_refused("STG", &cases);
}

#[test]
fn mistakes_in_a_shop() {
    let ten_wares = "{ kind = 'key' }, ".repeat(10);
    let too_many = format!("shops.x = {{ prices = [1], wares = →[{ten_wares}] }}");
    let cases = [
        (
            "shops.x = →{ wares = [{ kind = 'key' }] }",
            "add `prices = ...`",
        ),
        ("shops.x = →{ prices = [1] }", "add `wares = ...`"),
        (
            "shops.x = { prices = →5, wares = [{ kind = 'key' }] }",
            "[a, b]",
        ),
        (
            "shops.x = { prices = →[], wares = [{ kind = 'key' }] }",
            "add or remove",
        ),
        (
            "shops.x = { prices = [1, →-2], wares = [{ kind = 'key' }] }",
            "give 0 or more",
        ),
        (
            "shops.x = { →price = [1], wares = [{ kind = 'key' }] }",
            "is `prices` here",
        ),
        ("shops.x = { prices = [1], wares = →[] }", "1 to 9"),
        (
            "shops.x = { prices = [1], wares = [→'K'] }",
            "{ key = value }",
        ),
        (
            "shops.x = { prices = [1], wares = [→{ kind = 'tome' }] }",
            "add `amount = ...`",
        ),
        (&too_many, "1 to 9"),
    ];
    assert_refused("SxG", &cases);
}

#[test]
fn a_later_stage_need_not_be_on_the_map() {
    assert_clean("SxG\n---\nenemies = { x.becomes = 'y', y.becomes = 'E' }");
}

#[test]
fn the_new_keys_take_any_case_and_either_spelling() {
    let level = drawn_level("SxG\n---\n[Tiles.x]\nKIND = 'Door'\ncolor = 'RED'");
    assert_eq!(level.map.legend().tile(b'x'), Tile::Door(Colour::Red));
}

#[test]
fn the_word_none_is_no_gaze_no_aura_and_no_later_stage() {
    let level =
        drawn_level("SEG\n---\nenemies.E = { gaze = 'none', aura = 'none', becomes = 'none' }");
    let kind = level.map.enemy_kind(0);
    assert_eq!((kind.enemy.traits, kind.becomes), (Traits::default(), None));
}

#[test]
fn a_free_spell_is_warned_of_only_if_it_can_cross_water() {
    let spell = |numbers| format!("S~E\n..G\n---\nhero.spell = {{ damage = 1, {numbers} }}");
    assert_warned(&spell("cast_range = 2"), "1:2", "give it a `mana_cost`");
    assert_clean(&spell("cast_range = 1"));
    assert_clean(&spell("cast_range = 2, mana_cost = 0.01"));
    assert_clean(&spell("cast_range = 2").replace('~', "."));

    let free = "{ kind = 'spell', name = 'Gift', damage = 1, cast_range = 2 }";
    for source in [
        format!("treasures.x = {free}"),
        format!("shops.x = {{ prices = [1], wares = [{free}] }}"),
        format!("loot = [{free}]\nenemies.x.drops = 'T'"),
    ] {
        assert_warned(
            &format!("S~x\n...\n..G\n---\n{source}"),
            "1:2",
            "Gift is a free spell",
        );
    }
}

#[test]
fn hearts_and_overheal_let_a_par_pass_full_health() {
    assert_clean("SG\n---\npar = 500\nhero.overheal = true");
    assert_clean("SaG\n---\npar = 500\ntreasures.a = { kind = 'heart', amount = 400 }");
}
