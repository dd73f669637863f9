use std::collections::BTreeSet;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::random_play::{CROWDED, begin, play_on, starts};
use crate::content::drawn::{self, EVERY_RULE, commands, drawn_level, perilous, tiny};
use crate::content::{Data, Source, builtin};
use crate::formats::{v1, v2};
use crate::players::Style;
use crate::rules::Impossible;
use crate::rules::adventure::{
    ActiveEncounter, Arena, Command, Contest, ContestSetup, Level, Move, Pairing, Run,
};
use crate::rules::cards::{Terms, Titles};
use crate::rules::crawl::{Pos, TileSet};
use crate::rules::dice::Dice;
use crate::rules::duel;

fn has_only_small_numbers(json: &Value) -> bool {
    match json {
        Value::Number(number) => number.as_i64().is_some_and(|number| number < 1 << 53),
        Value::Array(items) => items.iter().all(has_only_small_numbers),
        Value::Object(fields) => fields.values().all(has_only_small_numbers),
        Value::Null | Value::Bool(_) | Value::String(_) => true,
    }
}

fn through_json<T: Serialize + DeserializeOwned>(frozen: &T) -> T {
    let json = serde_json::to_value(frozen).unwrap();
    assert!(has_only_small_numbers(&json), "{json}");
    serde_json::from_value(json).unwrap()
}

fn assert_comes_back(run: &Run) {
    let level = run.adventure().map(|adventure| adventure.level());
    let restored = through_json(&v1::Run::of(run)).restore(|_| level.cloned());
    assert_eq!(restored.as_ref(), Ok(run));
}

fn situation(run: &Run) -> String {
    let Some(adventure) = run.adventure() else {
        return "arena".into();
    };
    match (adventure.active_encounter(), adventure.contest()) {
        (_, Some(Contest::Battle(battle))) => format!("{:?}", battle.field().order()),
        (_, Some(Contest::Duel(_))) => "duel".into(),
        (_, Some(Contest::Cards(_))) => "cards".into(),
        (Some(ActiveEncounter::Recruit(_)), _) => "recruiting".into(),
        _ => format!("{:?}", adventure.crawl().state().outcome),
    }
}

#[test]
fn every_state_and_command_of_random_play_comes_back_the_same() {
    let mut met = BTreeSet::new();
    let mut runs = starts(u64::MAX);
    runs.extend((0..30).map(|seed| begin(drawn_level(&tiny(seed)), seed)));
    for map in ["SAAAAG", "SRG", "SCG", "SBG", "SxG", "SyG"] {
        let (_, definitions) = CROWDED.split_once("\n---").unwrap();
        runs.push(begin(drawn_level(&format!("{map}\n---{definitions}")), 1));
    }
    for (seed, mut run) in (0..).zip(runs) {
        let mut dice = Dice::new(seed);
        for _ in 0..150 {
            for command in play_on(&mut run, Style::Random, &mut dice) {
                assert_eq!(
                    through_json(&v1::Command::from(&command)).restore(),
                    command
                );
            }
            assert_comes_back(&run);
            met.insert(situation(&run));
        }
    }
    assert_eq!(
        Vec::from_iter(met).join(" "),
        "Alternating Dead Initiative Playing Speed Won arena cards duel recruiting"
    );
}

#[test]
fn random_play_under_every_rule_of_the_depths_comes_back_the_same() {
    let mut met = BTreeSet::new();
    for seed in 0..8 {
        let mut run = begin(drawn_level(EVERY_RULE), seed);
        let mut dice = Dice::new(seed);
        for _ in 0..300 {
            for command in play_on(&mut run, Style::Random, &mut dice) {
                let written = through_json(&v1::Command::from(&command));
                assert_eq!(written.restore(), command);
            }
            assert_comes_back(&run);
            let state = run.adventure().unwrap().crawl().state();
            let health = state.hero.fighter.health;
            let news = [
                (state.at.floor > 0, "floor"),
                (health.now() > health.full(), "overheal"),
                (state.pulled.0.contains(&true), "pulled"),
                (!state.purchases.is_empty(), "purchases"),
                (!state.shed.is_empty(), "shed"),
                (!state.wounded.is_empty(), "wounded"),
            ];
            met.extend(
                news.iter()
                    .filter(|(is_so, _)| *is_so)
                    .map(|(_, name)| *name),
            );
        }
    }
    let met = Vec::from_iter(met).join(" ");
    assert_eq!(met, "floor overheal pulled purchases shed wounded");
}

fn played(level: &str, words: &str) -> Run {
    let mut run = begin(drawn_level(level), 0);
    for command in commands(words) {
        run.play(&Command::Crawl(command)).unwrap();
    }
    run
}

#[test]
fn a_contest_comes_back_when_treasure_has_taken_him_past_what_a_level_can_give() {
    for contest in ['R', 'B', 'C'] {
        let level = format!(
            "Svt{contest}G\n---\n\
             treasures.v = {{ kind = 'heart', amount = 1_000_000 }}\n\
             treasures.t = {{ kind = 'tome', amount = 1_000_000 }}"
        );
        assert_comes_back(&played(&level, "right right right"));
    }
}

#[test]
fn a_duel_comes_back_after_a_wound_larger_than_a_level_can_give() {
    let data = "actions.doom = { cost = 1, priority = 1, effects = [\
        { kind = 'move', tiles = 11 }, { kind = 'attack', percents = [150] }] }\n\
        classes.titan = { health = 1, damage = 1_000_000, defence = 0, energy = 1, actions = ['doom'] }";
    let mut pack = drawn::pack(
        "SvRG\n---\n\
         treasures.v = { kind = 'heart', amount = 1_000_000 }\n\
         rivals.R = { class = 'titan', hero_class = 'warrior', plan = [['doom']] }",
    );
    pack.data.push(Source::new("titan.toml", data));
    let mut run = begin(pack.load(0).unwrap().level, 0);
    for command in commands("right right") {
        run.play(&Command::Crawl(command)).unwrap();
    }
    for command in [duel::Command::Commit, duel::Command::Next] {
        run.play(&Command::Contest(Move::Duel(command))).unwrap();
    }
    assert!(run.contest().unwrap().ending().is_some());
    assert_comes_back(&run);
}

#[test]
fn a_run_comes_back_when_a_gaze_ends_it_on_an_ally_too_many() {
    let level = "SAAAAEG\n---\nenemies.E.gaze = { damage = 100, range = 1 }";
    let run = played(level, "right right right right");
    assert_eq!(situation(&run), "Dead");
    assert_comes_back(&run);
}

#[test]
fn every_level_comes_back_the_same() {
    let mut levels = vec![drawn_level(CROWDED), drawn_level(EVERY_RULE)];
    levels.extend((0..20).map(|seed| drawn_level(&perilous(seed))));
    levels.extend((0..100).map(|seed| drawn_level(&tiny(seed))));
    let shipped = builtin::campaign().load_all().unwrap();
    levels.extend(shipped.into_iter().map(|loaded| loaded.level));
    for level in levels {
        let restored = through_json(&v2::Level::of(&level)).restore();
        assert_eq!(restored.as_ref(), Ok(&*level));
    }
}

#[test]
fn a_packs_own_art_comes_back_with_its_levels() {
    let mut pack = drawn::pack("SaG\n---\ntheme = \"bog\"\nallies.a = { sprite = \"toad\" }");
    pack.data
        .push(Source::new("art.toml", "themes.bog = { void = \"moss\" }"));
    let (pack, _) = pack.load_whole().unwrap();
    let restored = through_json(&v2::files::Book::of(&pack)).restore();
    assert_eq!(*restored.unwrap(), pack);
}

#[test]
fn the_largest_word_of_either_size_is_read_as_no_seat() {
    let run = v1::Run::of(&starts(0)[4]);
    let json = serde_json::to_string(&run).unwrap();
    let (before, after) = json.split_once("\"next\":").unwrap();
    for largest in [u64::MAX, u32::MAX.into()] {
        let after = after.replacen("null", &largest.to_string(), 1);
        let old = format!("{before}\"next\":{after}");
        assert_eq!(serde_json::from_str::<v1::Run>(&old).unwrap(), run);
    }
}

#[test]
fn known_tiles_must_be_on_the_map() {
    let level = drawn_level("S.G");
    let restored = |column| {
        let mut tiles = TileSet::default();
        tiles.insert(Pos {
            floor: 0,
            row: 0,
            column,
        });
        v1::TileSet::from(&tiles)
            .restore(&level.map)
            .map(|tiles| tiles.len())
    };
    assert_eq!(restored(2), Ok(1));
    assert_eq!(restored(3), Err(Impossible::Place));
}

/// What comes of a fresh run on `SS#KEG` with the value at `pointer` changed.
fn changed(pointer: &str, value: Value) -> Result<Run, Impossible> {
    let level = drawn_level("SS#KEG");
    let mut json = json!(v1::Run::of(&begin(level.clone(), 0)));
    *json["Adventure"].pointer_mut(pointer).unwrap() = value;
    let run: v1::Run = serde_json::from_value(json).unwrap();
    run.restore(|depth| (depth == 0).then(|| level.clone()))
}

#[test]
fn what_play_cannot_reach_is_refused() {
    let cases = [
        ("/changes/spawns_used", json!(7), Impossible::Number),
        ("/changes/spawns_used", json!(0), Impossible::Number),
        ("/changes/at", json!(2), Impossible::Place),
        ("/changes/at", json!(4), Impossible::Place),
        ("/changes/at", json!(65_536), Impossible::Place),
        ("/changes/outcome", json!("Won"), Impossible::Place),
        ("/changes/outcome", json!("Dead"), Impossible::Contradiction),
        ("/changes/keys", json!(1), Impossible::Contradiction),
        ("/changes/steps", json!(u64::MAX), Impossible::Number),
        ("/changes/cleared", json!([[0, 4]]), Impossible::Place),
        (
            "/changes/hero/fighter/mana/now",
            json!(10_001),
            Impossible::Number,
        ),
        (
            "/changes/hero/fighter/weapon/damage",
            json!(u64::MAX),
            Impossible::Number,
        ),
        ("/progress/attempts", json!({ "4": 1 }), Impossible::Place),
        (
            "/progress/arrival/depth",
            json!(1),
            Impossible::MissingLevel,
        ),
    ];
    for (pointer, value, why) in cases {
        assert_eq!(changed(pointer, value).err(), Some(why), "{pointer}");
    }
}

#[test]
fn text_comes_back_without_control_codes() {
    let run = changed("/changes/hero/name", json!("\u{1b}[2J")).unwrap();
    assert_eq!(
        &*run.adventure().unwrap().crawl().hero().name,
        "\u{fffd}[2J"
    );
}

#[test]
fn riddles_terms_and_titles_come_back() {
    let riddle = include_str!("../../../tests/levels/riddle.txt");
    let on_terms = "SCG\n---\ntables.C = { opening_hand = 15, strength = 'random' }";
    let titles = Titles::from([(3, "Turnkey".into())]);
    let pairing = Pairing {
        titles: titles.clone(),
        ..Data::default().cards().pairing([0, 1], Terms::default())
    };
    let arena = Arena::new(ContestSetup::Cards(pairing), 0, false);
    assert_comes_back(&Run::Arena(Box::new(arena)));
    for text in [riddle, on_terms] {
        let mut level = Level::clone(&drawn_level(text));
        level.scenery.card_titles = titles.clone();
        assert_eq!(through_json(&v2::Level::of(&level)).restore(), Ok(level));
        let mut run = Run::Adventure(Box::new(drawn::adventure(text)));
        run.play(&Command::Crawl(commands("right")[0])).unwrap();
        let mut dice = Dice::new(1);
        while run.contest().is_some() {
            assert_comes_back(&run);
            play_on(&mut run, Style::Smart, &mut dice);
        }
    }
}
