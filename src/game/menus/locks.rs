//! Which levels of a pack can be played, given those that have been won.

use crate::content::Chapter;

/// How many levels that he has not won are open at once in a chapter, so that a hard one stops nobody.
const OPEN_AT_ONCE: usize = 3;

/// Why a level cannot be played yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// Too few of the levels before it in its chapter are won.
    Level,
    /// The chapter before needs this many more wins.
    Chapter(usize),
}

impl Lock {
    pub fn cure(self) -> String {
        match self {
            Self::Level => "Win the level before it first.".into(),
            Self::Chapter(wins) => format!("Win {wins} more in the chapter before it first."),
        }
    }
}

/// The lock on each level, by depth. `won` has an entry for each.
pub fn locks(chapters: &[Chapter], won: &[bool]) -> Vec<Option<Lock>> {
    let mut locks = Vec::new();
    let mut wins_wanted = 0;
    for chapter in chapters {
        let levels = chapter.levels.clone();
        // Levels in no chapter are a plain row.
        let at_once = chapter.title.as_ref().map_or(1, |_| OPEN_AT_ONCE);
        let mut not_won = 0;
        for depth in levels.clone() {
            let follows_a_win = depth > 0 && won[depth - 1];
            locks.push(if won[depth] || follows_a_win {
                None
            } else if wins_wanted > 0 {
                Some(Lock::Chapter(wins_wanted))
            } else {
                (not_won >= at_once).then_some(Lock::Level)
            });
            not_won += usize::from(!won[depth]);
        }
        let most = levels.len() / 2 + 1;
        wins_wanted = most.saturating_sub(levels.len() - not_won);
    }
    locks
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a chapter, with `*` for a level that is won. Gives `o` for open, `-` or the wins wanted for locked.
    fn drawn(record: &str, title: Option<&str>) -> String {
        let mut chapters = Vec::new();
        let mut won = Vec::new();
        for word in record.split(' ') {
            chapters.push(Chapter {
                title: title.map(Into::into),
                levels: won.len()..won.len() + word.len(),
            });
            won.extend(word.chars().map(|level| level == '*'));
        }
        let locks = locks(&chapters, &won);
        let mark = |depth: usize| match locks[depth] {
            None => "o".into(),
            Some(Lock::Level) => "-".into(),
            Some(Lock::Chapter(wins)) => wins.to_string(),
        };
        let words = chapters.into_iter();
        let words = words.map(|chapter| chapter.levels.map(mark).collect::<String>());
        words.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_chapter_has_three_open_levels_that_are_not_won() {
        assert_eq!(drawn("......", Some("A")), "ooo---");
        assert_eq!(drawn("*.*...", Some("A")), "ooooo-");
    }

    #[test]
    fn most_of_a_chapter_opens_the_next() {
        assert_eq!(drawn("**.*.. ....", Some("A")), "oooooo 1111");
        assert_eq!(drawn("**.**. ....", Some("A")), "oooooo ooo-");
    }

    #[test]
    fn a_win_always_opens_the_level_after_it() {
        assert_eq!(drawn("....* *...", Some("A")), "ooo-o oo22");
    }

    #[test]
    fn levels_in_no_chapter_open_one_at_a_time() {
        assert_eq!(drawn("*...", None), "oo--");
    }
}
