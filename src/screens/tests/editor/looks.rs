//! How the editor's screens look.

use ratatui::layout::Size;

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

#[test]
fn the_help_leaves_the_side_panel_whole_or_covers_all_its_width() {
    for width in [80, 100, 105, 106, 120, 160] {
        let mut rig = Rig::editing(CISTERN);
        rig.size = Size::new(width, 30);
        let side = |rig: &mut Rig| {
            let frame = rig.frame();
            let cells = (width - 26..width).map(|x| frame[(x, 4)].symbol().to_owned());
            cells.collect::<String>()
        };
        let before = side(&mut rig);
        let is_whole = side(rig.keys("?")) == before;
        let is_covered = rig.place_of("close").x > width - 12;
        assert_eq!(
            (is_whole, is_covered),
            (width > 105, width <= 105),
            "{width}"
        );
    }
}
