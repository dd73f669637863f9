//! The mistakes of a first level are each told with their cure.

use super::{assert_all_told, assert_clean, assert_told, assert_warned, problems};
use crate::content::drawn::drawn_level;
use crate::content::{Data, Source, nearest};

#[track_caller]
fn assert_not_told(text: &str, words: &str) {
    let told = problems(text).join("\n");
    assert!(!told.is_empty(), "{text}");
    assert!(!told.contains(words), "{told}");
}

#[test]
fn another_games_start_and_exit_are_s_and_g() {
    let told = [("2:2", "`@` is `S`"), ("2:6", "`>` is `G`")];
    assert_all_told("#######\n#@.E.>#\n#######", &told);
    assert_told("S..<", "1:4", "`<` is `G`");
    assert_all_told("S..X", &[("1:4", "`X` is `G`"), ("", "no gateway")]);
    assert_all_told("P..G", &[("1:1", "`P` is `S`"), ("", "no spawn point")]);
}

#[test]
fn a_glyph_is_not_taken_for_a_start_or_exit_without_reason() {
    assert_not_told("S.@.G", "is `S`");
    assert_not_told("S.X.G", "is `G`");
    assert_not_told("S....\n.XX..", "is `G`");
    assert_not_told("S..X\n---\n[enemies.x]", "is `G`");
}

#[test]
fn a_glyph_defined_in_the_other_case_is_pointed_out() {
    assert_told("S.P.G\n---\n[enemies.p]", "1:3", "defined `p`, not `P`");
    assert_told("S.p.G\n---\n[enemies.P]", "1:3", "defined `P`, not `p`");
    assert_warned("S.E.G\n---\n[enemies.e]", "3:10", "the map's `E`");
}

#[test]
fn a_number_with_separators_is_written_out() {
    let numbers = [
        ("1,000", "1000"),
        ("1 000", "1000"),
        ("1\u{a0}000", "1000"),
        ("1'000", "1000"),
        ("1.000.000", "1000000"),
        ("12,5", "12.5"),
        ("1,000.25", "1000.25"),
        ("1.000,5", "1000.5"),
    ];
    for (typed, meant) in numbers {
        for line in [
            format!("health = {typed}"),
            format!("health = {typed} # a note"),
            format!("weapon = {{ name = 'Axe', damage = {typed} }}"),
            format!("weapon = {{ damage = {typed}, name = 'Axe' }}"),
        ] {
            let told = problems(&format!("SG\n---\n[hero]\n{line}")).join("\n");
            assert!(told.ends_with(&format!("write {meant}")), "{line}: {told}");
        }
    }
    assert_not_told("SG\n---\npar = 10,", "write 10");
    assert_not_told("SG\n---\npar = 1 2", "write 1");
    assert_not_told("SG\n---\ntitle = 'a = 1,000' x", "write 1");
}

#[test]
fn an_empty_name_is_warned_of() {
    for name in ["''", "'  '", "\"\\t\"", "'\u{200b}'"] {
        let loot = format!("STG\n---\n[[loot]]\nkind = 'weapon'\nname = {name}\ndamage = 25");
        assert_warned(&loot, "5:8", "a name cannot be empty");
        let enemy = format!("SEG\n---\nenemies.E.name = {name}");
        assert_warned(&enemy, "3:18", "a name cannot be empty");
    }
    assert_clean("SG\n---\nhero.title = ''");
}

#[test]
fn a_section_in_the_singular_is_corrected_and_still_checked() {
    let told = [
        ("3:2", "write `[enemies.p]`"),
        ("4:1", "`hp` is `health`"),
        ("5:1", "`attack` is `damage`"),
    ];
    assert_all_told("S.p.G\n---\n[enemy.p]\nhp = 30\nattack = 5", &told);
    assert_told("SpqG\n---\n[enemies.p]\n[enemy.q]", "4:2", "[enemies.q]");
    assert_told("S!G\n---\n[sign.'!']\ntext = ''", "3:2", "[signs.\"!\"]");
    assert_told("SG\n---\n[player]\nhealth = 1", "3:2", "write `[hero]`");
    let sections = [
        ("treasure", "treasures"),
        ("sign", "signs"),
        ("ally", "allies"),
        ("band", "bands"),
        ("rival", "rivals"),
        ("table", "tables"),
        ("fighter", "fighters"),
        ("skill", "skills"),
        ("item", "items"),
    ];
    for (singular, plural) in sections {
        let told = problems(&format!("SG\n---\n[{singular}.x]\nnonsense = 1"));
        let cure = format!("write `[{plural}.x]`");
        assert!(told.iter().any(|told| told.ends_with(&cure)), "{told:#?}");
        assert!(told.iter().any(|told| told.starts_with("4:")), "{told:#?}");
    }
}

#[test]
fn a_name_of_another_kind_is_told_where_it_goes() {
    let cases = [
        (
            "enemies.x.like = 'red_goblin'",
            "a band's fighter, not an enemy",
        ),
        (
            "bands.x.members = ['python']",
            "an enemy, not a band's fighter",
        ),
        ("allies.x.like = 'wizard'", "a rival's class, not"),
        ("fighters.x.like = 'boa'", "`like` under [enemies.x]"),
        ("rivals.x.class = 'rogue'", "not a rival's class"),
        ("tables.x.deck = 'goliath'", "a card, not a deck"),
        ("tables.x.prize = 'royce'", "a deck, not a card"),
        (
            "loot = [{ kind = 'card', name = 'salve' }]",
            "an item, not a card",
        ),
        (
            "loot = [{ kind = 'item', name = 'miraj' }]",
            "a card, not an item",
        ),
        (
            "enemies.x.like = 'ogre'\nfighters.ogre.health = 9",
            "a band's fighter",
        ),
    ];
    for (toml, words) in cases {
        assert_told(&format!("SG\n---\n{toml}"), "3:", words);
    }
}

#[test]
fn another_games_word_is_given_ours() {
    let cases = [
        ("enemies.E.HP = 1", "`HP` is `health`"),
        ("enemies.E.atk = 1", "`atk` is `damage`"),
        ("enemies.E.dmg = 1", "`dmg` is `damage`"),
        ("enemies.E.defense = 1", "`defense` is `armour`"),
        ("enemies.E.defence = 1", "`defence` is `armour`"),
        ("enemies.E.loot = 'K'", "`loot` is `drops`"),
        ("hero.mp = 1", "`mp` is `mana`"),
        ("hero.weapon = { attack = 1 }", "`attack` is `damage`"),
        ("hero.spell = { damage = 1, mana = 1 }", "is `mana_cost`"),
        ("loot = [{ kind = 'health', hp = 1 }]", "`hp` is `amount`"),
        ("loot = [{ kind = 'hp', amount = 1 }]", "`hp` is `health`"),
        ("name = 'Nest'", "`name` is `title`"),
    ];
    for (toml, words) in cases {
        assert_told(&format!("SEG\n---\n{toml}"), "3:", words);
    }
}

#[test]
fn a_different_word_is_not_taken_for_a_slip() {
    let keys = ["ward", "spell", "damage", "health", "cast_range"];
    for word in ["par", "speed", "reward", "age", "hp"] {
        assert_eq!(nearest(word, keys), None, "{word}");
    }
    assert_eq!(nearest("helth", keys), Some("health"));
    assert_eq!(nearest("range", keys), Some("cast_range"));
    assert_eq!(nearest("max_health", keys), Some("health"));
}

#[test]
fn american_spellings_simply_work() {
    let level = |armour: &str| {
        let chest = format!("treasures.a = {{ kind = '{armour}', amount = 1 }}");
        format!("SaEG\n---\nhero.{armour} = 3\nenemies.E.{armour} = 2\n{chest}")
    };
    assert_clean(&level("armor"));
    assert_eq!(drawn_level(&level("Armor")), drawn_level(&level("armour")));

    let file = Source::new("data.toml", "classes.warrior.defense = 77");
    let (data, _) = Data::read(&[file]);
    assert_eq!(data.duel().all_classes()[0].defence, 77.into());
}

#[test]
fn a_key_in_both_spellings_is_given_twice() {
    let level = "SG\n---\n[hero]\narmour = 1\narmor = 2";
    assert_told(level, "5:1", "`armour` is given twice");
}

#[test]
fn text_over_several_lines_wants_three_quotes() {
    for text in ["\"Once\nupon a time.\"", "'Once\n\nupon\na time.' # note"] {
        let level = format!("SG\n---\nintro = {text}\npar = 1");
        assert_told(&level, "3:", "use `\"\"\"`");
    }
    let unclosed = "SG\n---\nintro = \"Once\noutro = \"The end\"";
    assert_told(unclosed, "3:", "end the text with the quote");
}

#[test]
fn a_mark_that_is_a_glyph_wants_quotes() {
    for glyph in "!?$%&".chars() {
        let level = format!("S.{glyph}.G\n---\n[signs.{glyph}]\ntext = 'hello'");
        let cure = format!("quote the `{glyph}`: write `[signs.\"{glyph}\"]`");
        assert_told(&level, "3:8", &cure);
    }
    assert_told("SG\n---\nsigns.!.text = ''", "3:7", "quote the `!`");
    assert_told("SG\n---\nenemies.E.drops = $", "3:19", "quote the `$`");
    assert_not_told("SG\n---\ntitle = 'Hello'!", "quote the `!`");
}

#[test]
fn a_key_on_the_wrong_side_of_a_header_is_told_to_move() {
    let level = "S.p.G\n---\n[enemies.p]\nhealth = 30\n\ntitle = 'Mine'\npar = 50";
    let told = [("6:1", "move `title` above"), ("7:1", "move `par` above")];
    assert_all_told(level, &told);
    assert_told("SG\n---\n[hero]\nfog = true", "4:1", "move `fog` above");
    assert_told("SG\n---\nhealth = 5", "3:1", "under a line of `[hero]`");
    assert_not_told("SG\n---\nhero.weapon = { damage = 1, title = '' }", "move");
}

#[test]
fn a_glyph_that_is_never_placed_or_dropped_is_warned_of() {
    assert_warned("SEG\n---\n[enemies.p]", "3:10", "`p` is never placed");
    assert_warned("SG\n---\n[bands.B]", "3:8", "`B` is never placed");
    let chest = "treasures.a = { kind = 'mana', amount = 1 }";
    assert_warned(&format!("SG\n---\n{chest}"), "3:11", "`a` is never placed");
    assert_clean(&format!("SEG\n---\n{chest}\nenemies.E.drops = 'a'"));
    assert_clean(&format!("SRG\n---\n{chest}\nrivals.R.drops = 'a'"));
    assert_clean("s.p.g\n---\n[enemies.P]");
}

#[test]
fn a_slip_in_the_toml_is_not_blamed_on_the_glyphs_that_it_defines() {
    let definitions = "[enemies.p]\n[signs.'!']\ntext = 'x'\n[treasures]\na = { kind = 'key' }";
    for slip in [
        "intro = \"\"\"Once",
        "\x1b[32mpar = 1",
        "loot = [{ kind = 'key' },",
    ] {
        let told = problems(&format!("Sp!aqG\n---\n{slip}\n{definitions}"));
        let (of_the_map, of_the_toml) = told.split_first().unwrap();
        assert!(
            of_the_map.starts_with("1:5: unknown glyph `q`"),
            "{told:#?}"
        );
        let are_of_syntax = of_the_toml.iter().all(|it| it.contains("not valid TOML"));
        assert!(are_of_syntax && !of_the_toml.is_empty(), "{told:#?}");
    }
}
