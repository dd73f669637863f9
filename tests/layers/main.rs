//! Imports point only downwards, no files go round in a circle, and only the top touches the machine.

mod sources;

use petgraph::algo::tarjan_scc;
use petgraph::graph::DiGraph;

use sources::{Segments, Sources};

/// From the top.
const LAYERS: [&str; 16] = [
    "cli",
    "terminal",
    "plain",
    "embedding",
    "dungeon",
    "disk",
    "screens",
    "gwentstone",
    "game",
    "formats",
    "narration",
    "generator",
    "solver",
    "players",
    "content",
    "rules",
];
const RULE_SETS: [&str; 4] = ["crawl", "battle", "duel", "cards"];

/// What only the `Host` and the front ends may touch.
const THE_MACHINE: [&str; 14] = [
    "std::fs",
    "std::thread",
    "std::env",
    "std::process",
    "std::io::stdin",
    "std::io::stdout",
    "std::io::stderr",
    "std::time::Instant",
    "std::time::SystemTime",
    "rand::rngs",
    "crossterm",
    "rayon",
    "notify",
    "etcetera",
];

const NOTHING: [&str; 0] = [];

/// 0 is the top. The crate's root is above them all.
fn depth(module: &[String]) -> Option<usize> {
    let layer = module.first()?;
    let place = LAYERS.iter().position(|known| known == layer);
    Some(place.unwrap_or_else(|| panic!("`{layer}` is not in the list of layers")))
}

fn upward_uses(sources: &Sources) -> Vec<String> {
    let mut found = Vec::new();
    for module in sources.0.keys() {
        for used in sources.used_by(module) {
            if depth(&used) < depth(module) {
                found.push(format!("{} uses {}", module.join("::"), used.join("::")));
            }
        }
    }
    found
}

fn circles(sources: &Sources) -> Vec<String> {
    let modules: Vec<&Segments> = sources.0.keys().collect();
    let mut uses = Vec::new();
    for (from, module) in modules.iter().enumerate() {
        for used in sources.used_by(module) {
            let to = modules.binary_search(&&used).unwrap();
            uses.push((from as u32, to as u32));
        }
    }
    let graph = DiGraph::<(), ()>::from_edges(uses);
    let mut found = Vec::new();
    for group in tarjan_scc(&graph)
        .into_iter()
        .filter(|group| group.len() > 1)
    {
        let mut names: Vec<String> = group
            .iter()
            .map(|node| modules[node.index()].join("::"))
            .collect();
        names.sort();
        found.push(names.join(", "));
    }
    found
}

/// An `impl` in a higher layer hands the lower one its methods, with no import to show for it.
fn upward_impls(sources: &Sources) -> Vec<String> {
    let mut found = Vec::new();
    for (path, module) in &sources.0 {
        let is_of_this_layer = |name: &Segments| {
            sources
                .home_of(path, name)
                .is_some_and(|home| home.first() == path.first())
        };
        for (own_type, of_trait) in &module.impls {
            // A trait of the prelude is not imported, and is nobody's own.
            let is_own_trait = of_trait
                .as_ref()
                .is_some_and(|name| is_of_this_layer(name) && !PRELUDE.contains(&name[0].as_str()));
            let is_ours = sources.home_of(path, own_type).is_some();
            let is_conversion = of_trait
                .as_ref()
                .is_some_and(|name| name[0].ends_with("From"));
            if is_ours && !is_of_this_layer(own_type) && !is_own_trait && !is_conversion {
                found.push(format!(
                    "{} has an impl for {}",
                    path.join("::"),
                    own_type.join("::")
                ));
            }
        }
    }
    found
}

const PRELUDE: [&str; 9] = [
    "std",
    "core",
    "Default",
    "Drop",
    "Clone",
    "PartialEq",
    "Extend",
    "Iterator",
    "ToString",
];

/// The uses of any of `forbidden` in `top` and the layers below it.
fn uses_from(sources: &Sources, top: &str, forbidden: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for module in sources
        .0
        .keys()
        .filter(|module| depth(module) >= depth(&[top.into()]))
    {
        for path in sources.paths_in(module) {
            let is_under = |root: &&str| path == **root || path.starts_with(&format!("{root}::"));
            if forbidden.iter().any(is_under) {
                found.push(format!("{} uses {path}", module.join("::")));
            }
        }
    }
    found
}

#[test]
fn no_layer_uses_one_above_it() {
    assert_eq!(upward_uses(Sources::of_this_crate()), NOTHING);
}

#[test]
fn no_files_use_each_other_in_a_circle() {
    assert_eq!(circles(Sources::of_this_crate()), NOTHING);
}

#[test]
fn a_types_methods_live_in_its_own_layer() {
    assert_eq!(upward_impls(Sources::of_this_crate()), NOTHING);
}

#[test]
fn from_the_screens_down_only_the_host_reaches_the_machine() {
    assert_eq!(
        uses_from(Sources::of_this_crate(), "screens", &THE_MACHINE),
        NOTHING
    );
}

#[test]
fn the_rules_know_no_screen_format_or_hash_order() {
    let forbidden = [
        "ratatui",
        "serde",
        "std::io",
        "std::time",
        "std::collections::HashMap",
        "std::collections::HashSet",
    ];
    assert_eq!(
        uses_from(Sources::of_this_crate(), "rules", &forbidden),
        NOTHING
    );
}

#[test]
fn the_four_rule_sets_know_nothing_of_each_other_and_have_the_same_files() {
    let sources = Sources::of_this_crate();
    for set in RULE_SETS {
        let folder = ["rules".to_owned(), set.to_owned()];
        for module in sources
            .0
            .keys()
            .filter(|module| module.starts_with(&folder))
        {
            for used in sources.used_by(module) {
                let is_shared = used
                    .get(1)
                    .is_none_or(|name| name != "adventure" && !RULE_SETS.contains(&name.as_str()));
                assert!(
                    used.starts_with(&folder) || is_shared,
                    "{module:?} uses {used:?}"
                );
            }
        }
        for file in ["command", "event", "state", "check", "play", "validate"] {
            let module = [&folder[..], &[file.to_owned()]].concat();
            assert!(sources.0.contains_key(&module), "{set} has no {file}.rs");
        }
    }
}

#[test]
fn each_kind_of_mistake_is_found() {
    let sources = Sources::read(&|module| {
        match module.join("::").as_str() {
            "" => "mod game; mod rules;",
            "game" => "mod a; mod b; pub use a::A; pub use b::B;",
            "game::a" => "use super::B; pub struct A(B); impl crate::rules::Hero {}",
            "game::b" => "use std::fs; pub struct B; fn f() { vec![super::A::new(fs::read(1))]; }",
            _ => "pub struct Hero(crate::game::B);",
        }
        .into()
    });
    assert_eq!(upward_uses(&sources), ["rules uses game::b"]);
    assert_eq!(circles(&sources), ["game::a, game::b, rules"]);
    assert_eq!(
        upward_impls(&sources),
        ["game::a has an impl for crate::rules::Hero"]
    );
    assert_eq!(
        uses_from(&sources, "screens", &THE_MACHINE),
        ["game::b uses std::fs::read"]
    );
}
