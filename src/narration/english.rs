//! Counts, lists, and names from a file in a sentence.

use std::fmt;

use super::line::{Ink, Line};
use crate::content::{capitalise, is_a_usual_name};

/// `1 key`, `2 keys`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    if count == "1" {
        return format!("1 {noun}");
    }
    format!("{count} {}", with_s(noun))
}

/// The plural of a noun, or the form of a verb that goes with `he`.
fn with_s(word: &str) -> String {
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
    match word {
        "life" => "lives".into(),
        "be" => "is".into(),
        "have" => "has".into(),
        "go" | "hero" => format!("{word}es"),
        _ if ends_in(&["s", "x", "ch", "sh"]) => format!("{word}es"),
        _ => match word.strip_suffix('y') {
            Some(stem) if !ends_in(&["ay", "ey", "oy"]) => format!("{stem}ies"),
            _ => format!("{word}s"),
        },
    }
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

/// Someone whom a file has named. It prints as in the middle of a sentence: `the door guard`.
///
/// A name does not always show its number, so a sentence about a whole encounter gives it no verb.
pub struct Name {
    text: String,
    is_plural: bool,
}

impl Name {
    pub fn new(name: &str) -> Self {
        let text = match name.strip_prefix("The ") {
            Some(rest) => format!("the {rest}"),
            None => thing(name),
        };
        Self {
            text,
            is_plural: is_plainly_plural(name),
        }
    }

    /// Of a band, a rival or a table. One that only says what it is gets an article: `the goblin band`.
    pub fn of_an_encounter(name: &str) -> Self {
        let mut named = Self::new(name);
        if is_a_usual_name(name) {
            named.text = format!("the {}", name.to_lowercase());
        } else if is_a_bare_description(name) {
            named.text = format!("the {name}");
        }
        named
    }

    /// For one of several namesakes.
    pub fn numbered(mut self, number: usize) -> Self {
        self.text += &format!(" {number}");
        self
    }

    /// To begin a sentence.
    pub fn first(&self) -> String {
        capitalise(&self.text)
    }

    /// To begin a sentence: `The guard waits`, `The twins wait`.
    pub fn does(&self, verb: &str) -> String {
        format!("{} {}", self.first(), self.verb(verb))
    }

    /// As `does`, with the name in `ink`.
    pub fn inked_does(&self, ink: Ink, verb: &str) -> Line {
        ink.on(self.first()) + " " + self.verb(verb)
    }

    /// The form of `verb`, which is given as after `to`, that agrees with this name.
    pub fn verb(&self, verb: &str) -> String {
        match verb {
            _ if !self.is_plural => with_s(verb),
            "be" => "are".into(),
            _ => verb.into(),
        }
    }

    pub fn its(&self) -> &'static str {
        if self.is_plural { "their" } else { "its" }
    }

    /// To begin a sentence: `The guard's`, `The twins'`.
    pub fn possessive(&self) -> String {
        if self.is_plural && self.text.ends_with('s') {
            self.first() + "'"
        } else {
            self.first() + "'s"
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// The name of a thing, for the middle of a sentence: `a rusty key`. A title, such as `The Axe of
/// Destiny`, keeps its capital.
pub fn thing(name: &str) -> String {
    match name.split_once(' ') {
        Some((article @ ("The" | "A" | "An"), rest)) if rest.starts_with(char::is_lowercase) => {
            format!("{} {rest}", article.to_lowercase())
        }
        _ => name.into(),
    }
}

/// `Cave rats` is. `The twins`, `Two rats`, `Hob's men` and `Sable the bold` need no article.
fn is_a_bare_description(name: &str) -> bool {
    let Some((first, rest)) = name.split_once(' ') else {
        return false;
    };
    let determiners = [
        "the", "a", "an", "some", "two", "three", "four", "your", "his", "her",
    ];
    let is_bare =
        first.chars().all(char::is_alphabetic) && !determiners.contains(&&*first.to_lowercase());
    is_bare
        && rest
            .split(' ')
            .all(|word| word.starts_with(char::is_lowercase) && !["the", "and"].contains(&word))
}

/// Plurals that are nobody's name, so that they show their number even with a capital.
const CREATURES: [&str; 22] = [
    "Adders",
    "Ants",
    "Bats",
    "Bees",
    "Beetles",
    "Crabs",
    "Eels",
    "Ghosts",
    "Goblins",
    "Guards",
    "Hounds",
    "Mice",
    "Moths",
    "Orcs",
    "Pythons",
    "Rats",
    "Skeletons",
    "Snakes",
    "Spiders",
    "Toads",
    "Wasps",
    "Wolves",
];

/// `The Twins`, `Cave rats`, `Market Rats` and `Hob and Nob` are. `Twins` is not, because nothing
/// tells it from `Hans`.
fn is_plainly_plural(name: &str) -> bool {
    let is_a_preposition = |word: &&str| ["of", "in", "at", "from", "with"].contains(word);
    let words: Vec<&str> = name
        .split(' ')
        .take_while(|word| !is_a_preposition(word))
        .collect();
    let is_of_creatures = words.last().is_some_and(|noun| CREATURES.contains(noun));
    let [first, .., noun] = words[..] else {
        return is_of_creatures;
    };
    let first = first.to_lowercase();
    if ["a", "an"].contains(&first.as_str()) {
        return false;
    }
    if is_of_creatures
        || ["two", "three", "four"].contains(&first.as_str())
        || (first != "the" && words.contains(&"and"))
    {
        return true;
    }
    let is_a_common_noun = first == "the" || noun.starts_with(char::is_lowercase);
    let ends_in = |endings: &[&str]| endings.iter().any(|ending| noun.ends_with(ending));
    is_a_common_noun && ends_in(&["s", "men", "folk"]) && !ends_in(&["ss", "us", "is", "'s"])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_encounter_that_is_only_described_gets_an_article() {
        for (name, said) in [
            ("Goblin band", "the goblin band"),
            ("Rival", "the rival"),
            ("Cave rats", "the Cave rats"),
            ("The twins", "the twins"),
            ("Hob's men", "Hob's men"),
            ("Sable the bold", "Sable the bold"),
            ("Old Tallow", "Old Tallow"),
        ] {
            assert_eq!(Name::of_an_encounter(name).to_string(), said);
        }
    }

    #[test]
    fn a_count_agrees_with_its_noun() {
        assert_eq!(counted(1, "step"), "1 step");
        assert_eq!(counted(0, "key"), "0 keys");
        assert_eq!(counted(2, "life"), "2 lives");
        assert_eq!(counted(2, "enemy"), "2 enemies");
        assert_eq!(counted(2, "match"), "2 matches");
    }

    #[test]
    fn a_list_ends_with_and() {
        assert_eq!(listed(["a"]), "a");
        assert_eq!(listed(["a", "b"]), "a and b");
        assert_eq!(listed(["a", "b", "c"]), "a, b and c");
    }

    #[test]
    fn an_article_has_a_capital_only_at_the_start() {
        for (name, in_the_middle, first) in [
            ("The door guard", "the door guard", "The door guard"),
            ("the Black Hand", "the Black Hand", "The Black Hand"),
            ("An old man", "an old man", "An old man"),
            ("An Li", "An Li", "An Li"),
            ("Theo", "Theo", "Theo"),
            ("", "", ""),
        ] {
            assert_eq!(Name::new(name).to_string(), in_the_middle);
            assert_eq!(Name::new(name).first(), first);
        }
    }

    #[test]
    fn a_verb_agrees_with_its_name() {
        for name in [
            "The bell-ringers",
            "The Sisters of Ash",
            "Cave rats",
            "Hob and Nob",
            "Two Thieves",
            "Market Rats",
            "Wolves",
        ] {
            assert_eq!(Name::new(name).verb("be"), "are", "{name}");
        }
        for name in [
            "Hans",
            "Old Silas",
            "The Abbess",
            "The King of Rats",
            "A pack of wolves",
            "The Colossus",
        ] {
            assert_eq!(Name::new(name).verb("be"), "is", "{name}");
        }
    }
}
