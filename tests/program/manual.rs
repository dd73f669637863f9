//! The examples in the manual work.

use crate::scratch::Scratch;

const DEPTHS: &str = include_str!("../../docs/depths.md");

/// Each fenced block of `page` that is marked as `language`.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let page = page.replace("\r\n", "\n");
    let fenced = page.split("```").skip(1).step_by(2);
    fenced
        .filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'))
        .map(String::from)
        .collect()
}

#[test]
fn every_example_level_loads_cleanly_and_can_be_won() {
    let pages = [
        include_str!("../../README.md"),
        include_str!("../../docs/levels.md"),
        DEPTHS,
        include_str!("../../docs/battles.md"),
        include_str!("../../docs/duels.md"),
        include_str!("../../docs/cards.md"),
    ];
    for page in pages {
        let levels = blocks(page, "level");
        assert!(!levels.is_empty());
        for level in levels {
            let checked = Scratch::with(&level).run(&["check", "mine.txt"]);
            assert_eq!(checked.err, "", "{level}");
            assert_eq!(checked.code, 0, "{level}");
        }
    }
}

#[test]
fn the_moves_under_each_level_of_the_depths_end_as_they_are_said_to() {
    let levels = blocks(DEPTHS, "level");
    let claims: Vec<(&str, &str)> = DEPTHS
        .lines()
        .filter_map(|line| line.strip_prefix('`')?.split_once("` wins with "))
        .collect();
    assert_eq!(claims.len(), levels.len());
    for (level, (moves, ending)) in levels.iter().zip(claims) {
        let arguments = ["run", "mine.txt", "--json", "--moves", moves];
        let result = Scratch::with(level).run(&arguments).json();
        assert_eq!(result["outcome"], "won", "{level}");
        assert_eq!(result["refused"], 0, "{level}");
        let health = format!("{} health", result["hero"]["health"]);
        assert!(ending.starts_with(&health), "{level}\n{health}");
    }
}

#[test]
fn every_example_data_file_loads() {
    let pages = [
        include_str!("../../docs/levels.md"),
        include_str!("../../docs/duels.md"),
        include_str!("../../docs/cards.md"),
    ];
    for data in pages.iter().flat_map(|page| blocks(page, "toml")) {
        let scratch = Scratch::with("SG");
        scratch.write("data/mine.toml", &data);
        assert_eq!(scratch.run(&["check", "mine.txt"]).err, "", "{data}");
    }
}
