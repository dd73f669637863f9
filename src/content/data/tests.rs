use crate::content::drawn::load;
use crate::content::{Data, builtin};

#[test]
fn the_built_in_data_is_whole() {
    let data = Data::default();
    assert!(data.bestiary().len() >= 12);
    assert_eq!(data.duel().classes.len(), 3);
    assert_eq!(data.cards().decks.len(), 4);
    for (name, _) in &data.endless().roster {
        assert!(data.bestiary().get(name).is_some(), "{name}");
    }
}

#[test]
fn the_built_in_levels_load_without_a_warning() {
    for level in builtin::campaign().load_all().unwrap() {
        assert!(level.warnings.is_empty(), "{}", level.warnings);
    }
    assert!(load(builtin::STARTER_LEVEL).unwrap().warnings.is_empty());
}

#[test]
fn the_default_loot_has_each_of_the_first_four_kinds() {
    for kind in ["health", "mana", "weapon", "spell"] {
        assert!(
            builtin::default_loot()
                .text
                .contains(&format!("kind = \"{kind}\"")),
            "{kind}"
        );
    }
}
