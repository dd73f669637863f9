//! A mistake in a sprite, a theme or a name is told once, with its place and its cure.

use super::{NEWT, pack_with};

#[track_caller]
fn assert_told(level: &str, data: &str, expected: &str) {
    let problems = pack_with(level, data).load(0).unwrap_err();
    let told: Vec<String> = problems.shown().iter().map(|one| one.brief()).collect();
    assert_eq!(told.len(), 1, "{told:#?}");
    assert!(told[0].starts_with(expected), "{}", told[0]);
}

#[test]
fn mistakes_in_a_sprite() {
    let level = "SEG\n---\n[enemies.E]\nsprite = \"newt\"";
    let cases = [
        (
            "x123w...",
            "x123w..",
            "5:1: a row of `large` takes 8 letters, not 7: add 1",
        ),
        (
            "2....\n.....",
            "2....\n  .......",
            "16:3: a row of `small` takes 5 letters, not 7: take out 2",
        ),
        (
            "2....\n",
            "",
            "14:9: `small` takes 5 rows, not 4: write 5 lines",
        ),
        (
            "x123w",
            "x123q",
            "5:5: `q` is not in the palette: give it a colour",
        ),
        (
            "x123w",
            "x12█w",
            "5:4: `█` is not in the palette: use a letter",
        ),
        (
            "x123w",
            "x1 3w",
            "5:1: this row has a space in it: write `.`",
        ),
        (
            "orange",
            "ornage",
            "2:10: `ornage` is not a colour: did you mean `orange`?",
        ),
        (
            "#102030",
            "#10203",
            "3:17: `#10203` is not a colour: write it like",
        ),
        (
            "{ x",
            "{ 1 = \"red\", x",
            "3:13: this cannot be a letter of a palette",
        ),
        (
            "small",
            "smal",
            "14:1: unknown key `smal`: did you mean `small`?",
        ),
    ];
    for (right, wrong, told) in cases {
        assert_told(
            level,
            &NEWT.replace(right, wrong),
            &format!("art.toml:{told}"),
        );
    }
}

#[test]
fn mistakes_in_a_theme() {
    let ragged = "floor = { colour = \"black\", large = \"\", small = \"\"\"\n..... .....\n.....\n.\n.\n.\"\"\" }";
    let ragged = ragged.replace(
        "large = \"\"",
        &format!("large = \"{}\"", "........\\n".repeat(8)),
    );
    let cases = [
        (
            "like = \"cript\"",
            "2:8: unknown theme `cript`: did you mean `crypt`?",
        ),
        (
            "torch = \"lanturn\"",
            "2:9: unknown sprite `lanturn`: did you mean `lantern`?",
        ),
        ("void = 0", "2:8: `void` must be text"),
        (
            &ragged,
            "4:1: the number of variants on this line is 1, not 2",
        ),
    ];
    for (keys, told) in cases {
        let data = format!("[themes.bog]\n{keys}");
        assert_told(
            "SG\n---\ntheme = \"bog\"",
            &data,
            &format!("art.toml:{told}"),
        );
    }
}

#[test]
fn unknown_names_and_colours_in_a_level() {
    let cases = [
        (
            "[sprites.eft]",
            "3:2: a level can name art, but not define it: move this",
        ),
        (
            "theme = \"froge\"",
            "3:9: unknown theme `froge`: did you mean `forge`?",
        ),
        (
            "[enemies.E]\nsprite = \"nwet\"",
            "4:10: unknown sprite `nwet`: did you mean `newt`?",
        ),
        (
            "[hero]\nsprite = \"night\"",
            "4:10: unknown sprite `night`: did you mean `knight`?",
        ),
        (
            "[enemies.E]\ncolor = \"grean\"",
            "4:9: `grean` is not a colour: did you mean `green`?",
        ),
        (
            "[[loot]]\nkind = \"key\"\nsprite = \"hart\"",
            "5:10: unknown sprite `hart`",
        ),
        (
            "[[loot]]\nkind = \"key\"\ncolour = \"zzz\"",
            "5:10: unknown colour `zzz`",
        ),
    ];
    for (toml, told) in cases {
        assert_told(
            &format!("SEG\n---\n{toml}"),
            NEWT,
            &format!("drawn.txt:{told}"),
        );
    }
}

#[test]
fn unknown_names_in_the_data() {
    let told = "art.toml:2:10: unknown sprite `batt`: did you mean `bat`?";
    assert_told("SG", "[fighters.rogue]\nsprite = \"batt\"", told);
}

#[test]
fn a_slip_in_a_sprites_toml_is_not_blamed_on_the_level_that_names_it() {
    let level = "SEG\n---\n[enemies.E]\nsprite = \"newt\"";
    let curly = NEWT.replace("\"orange\"", "“orange”");
    assert_told(level, &curly, "art.toml:2:10: this is not valid TOML");
}
