//! What a typed word means.

use crate::content::{fold, moves, nearest};
use crate::game::App;
use crate::game::keys::{BINDINGS, Intent, Key, Keymap};
use crate::game::menus::{Form, Menu};
use crate::rules::crawl::{self, Pos};

/// A shorter word must be the start of a choice's label.
const SHORTEST_PART_OF_A_LABEL: usize = 5;

/// The words that only `--plain` has.
const OWN_WORDS: &[(&str, Word)] = &[
    ("quit", Word::Quit),
    ("exit", Word::Quit),
    ("q", Word::Quit),
    ("help", Word::Help),
    ("?", Word::Help),
    ("0", Word::Back),
    ("back", Word::Back),
    ("menu", Word::Menu),
    ("map", Word::Map),
];

/// What a misspelt word may have been, besides the name of an action.
const ALSO_GUESSED: [&str; 4] = ["yield", "auto", "map", "menu"];

/// A question that the next word answers.
pub enum Question {
    /// Which of these places to travel to.
    Destination(Vec<Pos>),
    NewKey(Intent),
    Seed,
}

/// The meaning of one word, or of a line that is read as one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Word {
    Quit,
    Help,
    Back,
    Menu,
    Map,
    /// A choice of the open menu, by its index.
    Choice(usize),
    Move(crawl::Command),
    Auto,
    /// An action, by its name or its key.
    Action(Intent),
    Travel(Pos),
    Bind(Intent, Key),
    Seed(u64),
    /// Leaves a question unanswered.
    Cancel,
    Mistake(Mistake),
}

/// Why a word has no meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Unknown,
    NoSuchPlace,
    NoSuchKey,
    NotASeed,
    FixedKey,
}

/// An answer, or the name of a choice, is one word even if it has spaces in it.
pub fn split<'a>(line: &'a str, question: Option<&Question>, app: &App) -> Vec<&'a str> {
    let line = line.trim();
    if question.is_some() || find_choice(line, app.menu()).is_some() {
        return vec![line];
    }
    line.split([' ', ','])
        .filter(|word| !word.is_empty())
        .collect()
}

pub fn read(typed: &str, question: Option<&Question>, app: &App) -> Word {
    match question {
        Some(Question::Destination(places)) => read_destination(typed, places),
        Some(Question::NewKey(intent)) => read_new_key(typed, *intent),
        Some(Question::Seed) => read_seed(typed),
        None => read_command(typed, app).unwrap_or(Word::Mistake(Mistake::Unknown)),
    }
}

/// The word that `typed` is most likely a misspelling of.
pub fn guess(typed: &str) -> Option<&'static str> {
    let actions = BINDINGS.iter().map(|binding| binding.name);
    nearest(typed, actions.chain(ALSO_GUESSED))
}

/// The key that `typed` is, if it is one character.
pub fn as_key(typed: &str) -> Option<Key> {
    typed.parse().ok().map(Key::Char)
}

fn read_destination(typed: &str, places: &[Pos]) -> Word {
    if let Some(index) = index_in_list(typed, places.len()) {
        return Word::Travel(places[index]);
    }
    match own_word(typed) {
        Some(Word::Quit) => Word::Quit,
        Some(Word::Back) => Word::Cancel,
        _ if typed.is_empty() => Word::Cancel,
        _ => Word::Mistake(Mistake::NoSuchPlace),
    }
}

fn read_seed(typed: &str) -> Word {
    match (typed.parse(), own_word(typed)) {
        (Ok(seed), _) => Word::Seed(seed),
        (_, Some(Word::Quit)) => Word::Quit,
        (_, own) if typed.is_empty() || own == Some(Word::Back) => Word::Cancel,
        _ => Word::Mistake(Mistake::NotASeed),
    }
}

fn read_new_key(typed: &str, intent: Intent) -> Word {
    match Key::parse(typed) {
        Some(key) if key.is_fixed() => Word::Mistake(Mistake::FixedKey),
        Some(key) => Word::Bind(intent, key),
        None if typed.is_empty() => Word::Cancel,
        None => Word::Mistake(Mistake::NoSuchKey),
    }
}

fn read_command(typed: &str, app: &App) -> Option<Word> {
    let own = own_word(typed);
    // No menu can take these two away.
    if matches!(own, Some(Word::Quit | Word::Help)) {
        return own;
    }
    if let Some(intent) = second_thought(typed, app) {
        return Some(Word::Action(intent));
    }
    // A word that is typed in full is no slip, so it is not asked about as the choice may be.
    if typed.eq_ignore_ascii_case("auto") && app.contest().is_some() {
        return Some(Word::Auto);
    }
    if let Some(index) = find_choice(typed, app.menu()) {
        return Some(Word::Choice(index));
    }
    if own.is_some() || app.game().is_none() {
        return own;
    }
    match moves::parse(typed).as_deref() {
        Ok(&[moves::Word::Crawl(command)]) => Some(Word::Move(command)),
        Ok([moves::Word::Auto]) => Some(Word::Auto),
        _ => action(typed, &app.settings.keys).map(Word::Action),
    }
}

/// In a contest these come before any choice with a like name, such as a duel's Undo or `u` for Use.
fn second_thought(typed: &str, app: &App) -> Option<Intent> {
    app.menu().filter(|menu| menu.form == Form::Docked)?;
    if typed.eq_ignore_ascii_case("leave") && app.game()?.run().contest().is_some() {
        return Some(Intent::Rewind);
    }
    action(typed, &app.settings.keys).filter(|intent| {
        matches!(
            intent,
            Intent::Undo | Intent::Redo | Intent::Rewind | Intent::Hint
        )
    })
}

fn own_word(typed: &str) -> Option<Word> {
    let (_, word) = OWN_WORDS
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(typed))?;
    Some(*word)
}

/// A capital with no meaning of its own is its small letter, as Caps Lock may be on.
fn action(typed: &str, keymap: &Keymap) -> Option<Intent> {
    let named = BINDINGS
        .iter()
        .find(|binding| binding.name.eq_ignore_ascii_case(typed));
    if let Some(binding) = named {
        return Some(binding.intent);
    }
    let key = as_key(typed)?;
    keymap
        .intent(key)
        .or_else(|| keymap.intent(key.in_lower_case()?))
}

/// By its number, or else by its label.
fn find_choice(typed: &str, menu: Option<&Menu>) -> Option<usize> {
    let choices = &menu?.choices;
    let typed = fold(typed);
    if typed.is_empty() {
        return None;
    }
    if typed.parse::<usize>().is_ok() {
        return index_in_list(&typed, choices.len());
    }
    find_label(&typed, choices.iter().map(|choice| &*choice.label))
        .or_else(|| find_label(&typed, choices.iter().map(|choice| choice.former_label)))
}

/// By all of it, the start of it, or any part of it. `typed` is folded.
fn find_label<'a>(typed: &str, labels: impl Iterator<Item = &'a str>) -> Option<usize> {
    let labels: Vec<String> = labels.map(fold).collect();
    let whole = labels.iter().position(|label| label == typed);
    let start = labels.iter().position(|label| label.starts_with(typed));
    if typed.len() < SHORTEST_PART_OF_A_LABEL {
        return whole.or(start);
    }
    let part = labels.iter().position(|label| label.contains(typed));
    whole.or(start).or(part)
}

/// For a list that is numbered from 1.
fn index_in_list(typed: &str, length: usize) -> Option<usize> {
    match typed.parse() {
        Ok(number) if (1..=length).contains(&number) => Some(number - 1),
        _ => None,
    }
}
