//! Sharing a dungeon as a code, and opening one.

use std::path::Path;

use crate::content::files::code::{MOST_UNPACKED_BYTES, code_of};
use crate::content::files::{Bundle, open};
use crate::content::mutation::mutated;
use crate::content::{Pack, builtin};
use crate::game::testing::Bench;
use crate::rules::crawl::Treasure;
use crate::rules::dice::Dice;

/// Written by the first release that made codes. It must always open.
const FIRST_CODE: &str = "\
    coil1.ePl9xj2qMzJRADszEeI0ePZNTc2JRWRZUxMFqKMTQfUkV3CIq7uxMUwsCSqW6g52P8KMWFghoA40Tt3YTA\
    EzLNAjXB2S29QRCcrc3MxMARGosNBRDwa6LTczL1UdaAaWWl_dBRhD6ki1vnqSug7QePVYAKvcTlQ";

fn shared(bench: &Bench, path: &str) -> String {
    let pack = open(&*bench.host, &bench.path(path)).unwrap();
    Bundle::of(&pack).unwrap().to_code().unwrap()
}

fn opened(code: &str) -> Pack {
    open(&*Bench::new().host, Path::new(code)).unwrap()
}

fn refusal(code: &str) -> String {
    Bundle::from_code(code).unwrap_err().message
}

fn a_rich_pack() -> Bench {
    let bench = Bench::new();
    let pack_file = "title = 'Saltmine'\n[[chapters]]\ntitle = 'Down'\nlevels = ['b', 'a']";
    bench.write("mine/pack.toml", pack_file);
    bench.write("mine/levels/a.txt", "STEG\n---\ntitle = 'Café ❤️'");
    bench.write("mine/levels/b.txt", "STeG\n---\n[enemies.e]\nlike = 'eel'");
    bench.write("mine/levels/b.moves", "right right right");
    bench.write(
        "mine/loot/default.toml",
        "[[loot]]\nkind = 'armour'\namount = 77",
    );
    bench.write("mine/loot/a.toml", &builtin::default_loot().text);
    bench.write("mine/data/a.toml", "[enemies.eel]\nhealth = 5");
    bench.write(
        "mine/levels/data/z.toml",
        "[enemies.eel]\nhealth = 6\ndamage = 1",
    );
    bench
}

#[track_caller]
fn assert_plays_the_same(one: &Pack, other: &Pack) {
    assert_eq!(one.cover.title, other.cover.title);
    assert_eq!(one.cover.chapters, other.cover.chapters);
    let [one, other] = [one, other].map(|pack| pack.load_whole().unwrap().0.levels);
    assert_eq!(one.len(), other.len());
    for (one, other) in one.iter().zip(&other) {
        assert!(one.is_same_as(other), "{}", one.file.name);
        assert_eq!(one.proof.is_some(), other.proof.is_some());
    }
}

#[test]
fn a_code_plays_as_its_files_do() {
    let bench = a_rich_pack();
    for path in [
        "mine",
        "mine/levels",
        "mine/levels/a.txt",
        "mine/levels/b.txt",
    ] {
        let pack = open(&*bench.host, &bench.path(path)).unwrap();
        assert_plays_the_same(&opened(&shared(&bench, path)), &pack);
    }
}

#[test]
fn the_first_code_still_opens() {
    let bench = a_rich_pack();
    let pack = open(&*bench.host, &bench.path("mine")).unwrap();
    let first = opened(FIRST_CODE);
    assert_eq!(first.levels.len(), 2);
    assert_eq!(first.levels[0].level.text, pack.levels[0].level.text);
    assert_eq!(first.cover.title, pack.cover.title);
    let level = first.load(0).unwrap().level;
    assert_eq!(level.map.loot().treasure(0), &Treasure::Armour(77.into()));
}

#[test]
fn level_1_is_under_200_characters_with_its_loot() {
    let bench = Bench::new();
    for file in builtin::everything() {
        bench.write(&format!("out/{}", file.name), &file.text);
    }
    let code = shared(&bench, "out/levels/level1.txt");
    assert!(code.len() < 200, "{code}");
    let is_url_safe = |c: char| c.is_ascii_alphanumeric() || c == '-' || c == '_';
    assert!(
        code.strip_prefix("coil1.")
            .unwrap()
            .chars()
            .all(is_url_safe)
    );
}

#[test]
fn a_code_survives_chat_and_mail() {
    let bench = a_rich_pack();
    let code = shared(&bench, "mine");
    let wrapped = |width: usize, between: &str| {
        let lines: Vec<_> = code
            .as_bytes()
            .chunks(width)
            .map(String::from_utf8_lossy)
            .collect();
        lines.join(between)
    };
    for sent in [
        wrapped(60, "\r\n"),
        wrapped(3, " "),
        wrapped(70, "\n> "),
        wrapped(75, "=\n"),
        wrapped(40, "%0A"),
        wrapped(40, "\u{200b}"),
        format!("“{code}”"),
        format!("```\n{code}\n```"),
        format!("https://example.org/play/index.html#{code}"),
        format!("Try my coil1. code: `{code}`. Good luck"),
        format!("{code} S.G and have fun"),
    ] {
        assert_eq!(Bundle::from_code(&sent), Bundle::from_code(&code), "{sent}");
        let file = bench.write("mail.txt", &sent);
        assert_eq!(open(&*bench.host, &file).unwrap().levels.len(), 2, "{sent}");
    }
}

#[test]
fn a_level_that_mentions_a_code_is_still_a_level() {
    let bench = a_rich_pack();
    let code = shared(&bench, "mine");
    for map in ["SG", "S.X.G"] {
        let file = bench.write("level.txt", &format!("{map}\n---\n# After {code}"));
        assert_eq!(open(&*bench.host, &file).unwrap().levels.len(), 1);
    }
}

#[test]
fn a_code_that_is_cut_anywhere_says_so() {
    let code = shared(&a_rich_pack(), "mine");
    for end in "coil1.".len()..code.len() {
        assert_eq!(refusal(&code[..end]), "this code is cut short", "at {end}");
    }
}

#[test]
fn a_code_that_unpacks_past_the_limit_is_refused() {
    let code = code_of(&vec![b'#'; MOST_UNPACKED_BYTES + 1]);
    assert!(refusal(&code).contains("more than 16 MiB"));
}

#[test]
fn no_name_leads_out_of_the_folder() {
    for name in [
        "../a.txt",
        "/a.txt",
        "/etc/a.txt",
        "levels/../../a.txt",
        "..\\a.txt",
        "C:a.txt",
        "data/.hidden.toml",
        "bin/a.txt",
        "a.sh",
        "a\u{1b}[2J.txt",
        "",
    ] {
        let code = code_of(format!("2 {name}\nSG").as_bytes());
        assert!(refusal(&code).contains("no part of a pack"), "{name}");
    }
}

#[test]
fn a_changed_code_opens_the_same_or_is_refused() {
    let code = shared(&a_rich_pack(), "mine");
    let bundle = Bundle::from_code(&code).unwrap();
    let mut dice = Dice::new(1);
    for _ in 0..1_000 {
        let changed = mutated(&code, &mut dice);
        if let Ok(opened) = Bundle::from_code(&String::from_utf8_lossy(&changed)) {
            assert_eq!(opened, bundle);
        }
    }
}

#[test]
fn changed_files_under_a_good_checksum_never_panic() {
    let text = Bundle::from_code(&shared(&a_rich_pack(), "mine"))
        .unwrap()
        .to_text();
    let mut dice = Dice::new(2);
    let mut loaded = 0;
    for _ in 0..300 {
        let Ok(bundle) = Bundle::from_code(&code_of(&mutated(&text, &mut dice))) else {
            continue;
        };
        assert_eq!(bundle.first_bad_name(), None);
        loaded += usize::from(bundle.open().and_then(|pack| pack.load_whole()).is_ok());
    }
    assert!(loaded > 0);
}
