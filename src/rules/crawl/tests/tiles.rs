//! Water, spikes, levers, gates, doors and slopes; and where he can rest.

use super::*;

const TILES: &str = "[tiles]
    w = { kind = 'water' }
    k = { kind = 'spikes', damage = 60 }
    l = { kind = 'lever', colour = 'red' }
    g = { kind = 'gate', colour = 'red' }
    o = { kind = 'gate', open = true }
    d = { kind = 'door', colour = 'blue' }
    e = { kind = 'slope', towards = 'right' }
    v = { kind = 'slope', towards = 'left' }";

fn level(map: &str) -> String {
    with(map, &[TILES])
}

#[test]
fn water_refuses_a_step() {
    for map in ["S~G", "SwG"] {
        assert_eq!(refusal(&level(map), "right"), Refusal::Water);
    }
}

#[test]
fn spikes_cost_health_each_time_whatever_his_armour() {
    let level = with("S^.G", &["hero = { armour = 50, ward = 50 }"]);
    assert_eq!(state(&level, "right right left left"), "H^.G 80 100 4");
    let blunted = with("S^G", &["tiles.'^'.damage = 0.5"]);
    assert_eq!(health(&blunted, "right"), 99.5.into());
}

#[test]
fn spikes_can_take_a_life_and_the_last_one() {
    assert_eq!(state(&level("SkkSG"), "right right"), ".kkHG 100 100 2");
    assert_eq!(state(&level("SkkG"), "right right"), ".kkG 0 100 2");
}

#[test]
fn a_lever_flips_each_gate_of_its_colour_on_every_floor_and_is_not_a_step() {
    let level = level("/S|og>\n==\n<|gG");
    let floors = |words| {
        let crawl = after(&level, words);
        [0, 1].map(|floor| crawl.rows_of(floor).concat()).join(" ")
    };
    assert_eq!(floors(""), "/H|_g> <|gG");
    assert_eq!(floors("left"), "/H_og> <_gG");
    assert_eq!(floors("left left"), floors(""));
    assert_eq!(after(&level, "left").steps(), 0);
}

#[test]
fn a_gate_is_refused_while_shut_and_a_step_while_open() {
    let shut = Refusal::GateIsShut(Opener::Lever(Colour::Red));
    assert_eq!(refusal(&level("lSgG"), "right"), shut);
    assert_eq!(state(&level("lSgG"), "left right"), "l.HG 100 100 1");
}

#[test]
fn a_lever_is_refused_only_from_one_of_its_own_gates() {
    let refused = refusal(&level("GSo/"), "right right");
    assert_eq!(refused, Refusal::StandsInGate);
    assert_eq!(state(&level("gGSol"), "right right"), "_G.Hl 100 100 1");
}

#[test]
fn levers_stay_as_they_are_when_he_dies() {
    assert_eq!(state("/SS|G", "left yield"), "/.H_G 100 100 0");
}

#[test]
fn a_guarded_gate_ignores_levers_and_opens_when_its_last_guard_is_gone() {
    let level = with(
        "/SppqzEG",
        &[
            "enemies = { p.health = 1, q.health = 1 }",
            "tiles.z = { kind = 'gate', guards = 'pq' }",
        ],
    );
    let rows = |words| after(&level, words).rows().concat();
    assert_eq!(rows("left right right"), "/..HqzEG");
    assert_eq!(rows("right right right"), "/...H_EG");
    assert_eq!(rows("right right right left left left left"), "/H..._EG");
}

#[test]
fn a_door_takes_one_key_of_its_own_colour() {
    let keys = |keys| with("SddG", &[&format!("hero.keys = {keys}"), TILES]);
    let needs_blue = Refusal::NeedsKey(Colour::Blue);
    assert_eq!(refusal(&keys("{ yellow = 1 }"), "right"), needs_blue);
    let level = keys("{ yellow = 1, blue = 1 }");
    assert_eq!(after(&level, "right").purse().keys.0, [1, 0, 0, 0]);
    assert_eq!(refusal(&level, "right right"), needs_blue);
}

#[test]
fn no_walk_against_a_slope_goes_onto_it_or_off_it() {
    assert_eq!(refusal(&level("SvG"), "right"), Refusal::Uphill);
    assert_eq!(refusal(&level("SeG"), "right left"), Refusal::Uphill);
    assert_eq!(
        state(&level("S\ne\n.\nG"), "down down up up"),
        "H/e/./G 100 100 4"
    );
}

#[test]
fn a_slope_keeps_him_from_an_enemy_or_a_lever_uphill_but_not_his_spell() {
    for map in ["GS\nEe", "GS\n/e"] {
        assert_eq!(refusal(&level(map), "down left"), Refusal::Uphill);
    }
    assert_eq!(state(&level("GS\nEe"), "down cast"), "G./.H 60 0 1");
}

#[test]
fn levers_doors_and_shut_gates_block_a_line_and_nothing_else_new_does() {
    let reaches = |between: char| {
        let crawl = crawl(&level(&format!("S{between}EG")));
        crawl.target(Command::Cast(None)).is_some()
    };
    assert_eq!(
        String::from_iter("~^/|wklgodev".chars().filter(|&c| reaches(c))),
        "~^wkoev"
    );
    assert!(crawl("S>EG\n==\n<.").target(Command::Cast(None)).is_some());
}

/// Whether he could rest on `own`, with only `beside` next to it.
fn can_rest(own: char, beside: char) -> bool {
    let level = with(
        &format!(
            "S#{own}{beside}#G>\n==\n.<{}",
            if [own, beside].contains(&'>') {
                "<"
            } else {
                ""
            }
        ),
        &[
            "signs.'!'.text = 'Hush.'",
            "shops.'$' = { prices = [1], wares = [{ kind = 'key' }] }",
            TILES,
        ],
    );
    crawl(&level).can_pace_on(at(2))
}

#[test]
fn rest_needs_his_own_tile_and_one_beside_it_to_be_quiet() {
    for quiet in ".S!$o".chars() {
        assert!(can_rest('.', quiet) && can_rest(quiet, '.'), "{quiet}");
    }
    for other in "#~^/|>eDKTEG".chars() {
        assert!(!can_rest('.', other) && !can_rest(other, '.'), "{other}");
    }
    assert_eq!(refusal("SE^.G", "right right rest"), Refusal::NoRoomToPace);
}
