//! How problems are gathered and printed.

use super::problems;
use crate::content::drawn::load;

#[test]
fn all_problems_are_told_together_and_the_first_fifty_are_shown() {
    let told = problems(
        "S+G\n---\nfgo = true\n[hero]\nhealth = -1\nweapon = { name = 'Pin' }\n[enemies.H]\n[[loot]]\nkind = 'helth'",
    );
    let places: Vec<&str> = told
        .iter()
        .map(|problem| problem.split(": ").next().unwrap())
        .collect();
    assert_eq!(
        places,
        ["1:2", "3:1", "5:10", "6:10", "7:10", "9:8"],
        "{told:#?}"
    );
    assert_eq!(problems(&format!("S{}G", ".+".repeat(300))).len(), 50);
}

#[test]
fn a_problem_is_printed_with_its_line_and_a_caret() {
    let expected = "error: unknown key `damge`\n --> drawn.txt:4:1\n  |\n4 | damge = 12\n  | ^^^^^\n  |\n  = help: did you mean `damage`?";
    assert_eq!(
        load("SEG\n---\n[enemies.E]\ndamge = 12")
            .unwrap_err()
            .to_string(),
        expected
    );
}

#[test]
fn a_flood_of_warnings_hides_no_error() {
    let nameless = "[[loot]]\nkind = 'weapon'\nname = ''\ndamage = 1\n".repeat(500);
    assert!(load(&format!("STG\n---\n{nameless}")).is_ok());
    assert!(load(&format!("ST+G\n---\n{nameless}")).is_err());
}
