//! How the editor's screens look.

use crate::screens::tests::rig::{CISTERN, Rig};

#[test]
fn each_screen_looks_as_it_should() {
    let mut rig = Rig::editing(CISTERN);
    rig.solved();
    for (name, keys) in [
        ("map", "Down"),
        ("help", "?"),
        ("menu", "Esc Esc"),
        ("floors", "Ctrl-O"),
        ("tune", "Esc Ctrl-W Down Down Down Down"),
        ("form", "Esc Ctrl-E"),
        ("prompt", "Enter"),
    ] {
        insta::assert_snapshot!(name, rig.keys(keys).text());
    }
}
