//! The palette, the forms, and par.

use crate::screens::Input;
use crate::screens::tests::rig::Rig;

const NEST: &str = "Sp..G\n---\n# a note\n[enemies.p]\nhealth = 30 # frail\n";

#[test]
fn the_palette_gives_a_glyph_when_a_brush_is_first_used() {
    let mut rig = Rig::editing("S...G\n");
    rig.keys("Right Tab")
        .types("boa")
        .keys("Enter Space Right Tab")
        .types("boa")
        .keys("Enter Space");
    assert_eq!(rig.saved(), "Sbb.G\n---\n[enemies.b]\nlike = \"boa\"\n");
}

#[test]
fn a_form_changes_one_value_and_nothing_else() {
    let mut rig = Rig::editing(NEST);
    rig.keys("Right Enter Down Down Down Right");
    assert_eq!(rig.saved(), NEST.replace("30", "35"));
    assert_eq!(
        rig.types("12.5").keys("Enter").saved(),
        NEST.replace("30", "12.5")
    );
    assert_eq!(
        rig.click_beside("health", '◂').saved(),
        NEST.replace("30", "11.5")
    );
    assert!(!rig.keys("Delete").saved().contains("health"));
}

#[test]
fn a_value_that_will_not_do_is_refused_and_can_be_mended() {
    let mut rig = Rig::editing(NEST);
    rig.keys("Right Enter Down Down Down")
        .types("4x")
        .keys("Enter")
        .shows("» 4x");
    assert_eq!(rig.keys("Backspace Enter").saved(), NEST.replace("30", "4"));
}

#[test]
fn pasted_text_goes_into_a_field_and_never_reaches_the_screen_as_control_codes() {
    let mut rig = Rig::editing("SG\n");
    _ = rig
        .keys("Ctrl-E Down")
        .ui
        .handle(Input::Paste("One.\n\nTwo.\x1b[2J\n".into()));
    rig.keys("Enter Esc").solved().shows("Winnable");
    assert!(rig.saved().contains("One.\n\nTwo.\u{fffd}[2J"));
}

#[test]
fn par_waits_for_the_best_finish() {
    let mut rig = Rig::editing("SE.G\n");
    rig.keys("Ctrl-P")
        .shows("Looking for the best finish")
        .solved();
    assert_eq!(rig.saved(), "SE.G\n---\npar = 60\n");
}

#[test]
fn broken_toml_leads_to_the_line_to_mend() {
    let mut rig = Rig::editing("S.G\n---\ntitle = \"Open\n");
    rig.solved()
        .shows("1 error")
        .keys("Ctrl-E")
        .shows("The file as text");
    rig.keys("Enter \" Enter Esc").solved().shows("Winnable");
    assert_eq!(rig.saved(), "S.G\n---\ntitle = \"Open\"\n");
}

#[test]
fn loot_and_data_come_from_beside_the_level() {
    let mut rig = Rig::editing("STEG\n");
    rig.bench
        .write("data/mine.toml", "[enemies.python]\nhealth = 900\n");
    rig.bench
        .write("loot/mine.toml", "[[loot]]\nkind = 'gold'\namount = 1\n");
    rig.solved().shows("Unwinnable");
    rig.bench.write(
        "loot/mine.toml",
        "[[loot]]\nkind = 'weapon'\nname = 'Maul'\ndamage = 900\n",
    );
    rig.solved().shows("best finish 100");
}
