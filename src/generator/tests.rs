use std::collections::BTreeSet;

use super::*;
use crate::content::drawn::{adventure, load};

#[test]
fn a_few_floors_are_pinned() {
    insta::assert_snapshot!(
        [(0, 1), (1, 5), (2, 20)]
            .map(|(seed, depth)| floor(seed, depth, None).text.to_string())
            .join("\n==========\n")
    );
}

#[test]
fn floors_differ_load_cleanly_are_winnable_and_past_the_first_few_seldom_fall_to_a_rush() {
    let (mut maps, mut rushed) = (BTreeSet::new(), 0);
    for (seed, depth) in (0..5).flat_map(|seed| (1..=20).map(move |depth| (seed, depth))) {
        let text = floor(seed, depth, None).text;
        let start = adventure(&text);
        assert!(
            load(&text).unwrap().warnings.is_empty() && start.level().fog && start.seed() == seed
        );
        assert!(matches!(
            solver::solve(&start, &Budget::new(solver::DEFAULT_BUDGET)),
            Verdict::Winnable(_)
        ));
        rushed += usize::from(depth > GENTLE_FLOORS && solver::rush(&start).is_some());
        maps.insert(start.crawl().rows());
    }
    assert!(maps.len() == 100 && rushed <= 5, "{rushed}");
}

#[test]
fn even_the_deepest_floor_is_a_valid_level() {
    assert!(load(&floor(u64::MAX, u32::MAX, None).text).is_ok());
}
