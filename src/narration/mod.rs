//! Events into sentences: the one place that words the log.

pub mod battle;
pub mod cards;
pub mod crawl;
pub mod duel;
pub mod look;
mod refusal;
pub mod verdict;

pub use refusal::InWords;

use crate::rules::adventure::{Adventure, Contest, Event, Prize, Run, Victory};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    /// A refusal, or word from the program rather than the dungeon.
    Notice,
    Story,
    Heading,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub text: String,
    pub tone: Tone,
}

impl Tone {
    pub fn says(self, text: impl Into<String>) -> Line {
        Line {
            text: text.into(),
            tone: self,
        }
    }

    /// Good or bad news, by whose it is.
    fn for_us(is_good: bool) -> Self {
        if is_good { Self::Good } else { Self::Bad }
    }
}

/// `1 key`, `2 keys`.
pub fn counted(count: impl ToString, noun: &str) -> String {
    let count = count.to_string();
    let plural = match noun {
        _ if count == "1" => return format!("1 {noun}"),
        "life" => "lives".to_owned(),
        _ => format!("{noun}s"),
    };
    format!("{count} {plural}")
}

/// `a`, `a and b`, `a, b and c`.
pub fn listed(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

pub fn stars(count: u8) -> String {
    (0..3)
        .map(|star| if star < count { '★' } else { '☆' })
        .collect()
}

/// The nearest ASCII to a character that the game draws.
pub fn ascii(wide: char) -> char {
    const PAIRS: &[(&str, char)] = &[
        ("█▇", '#'),
        ("▁·…", '.'),
        ("─–—☆", '-'),
        ("│", '|'),
        ("┌┐└┘├┤╭╮╰╯•", '+'),
        ("★", '*'),
        ("×", 'x'),
        ("←◂", '<'),
        ("→▸", '>'),
        ("↑▴", '^'),
        ("↓▾", 'v'),
        ("‘’", '\''),
        ("“”", '"'),
    ];
    if wide.is_ascii() {
        wide
    } else {
        PAIRS
            .iter()
            .find(|(from, _)| from.contains(wide))
            .map_or('?', |&(_, to)| to)
    }
}

/// What is said as a level begins.
pub fn arrival(adventure: &Adventure) -> Vec<Line> {
    let (crawl, mut lines) = (adventure.crawl(), Vec::new());
    lines.push(Tone::Plain.says(format!("{} enters the dungeon.", crawl.hero().known_as())));
    lines.extend(
        adventure
            .level()
            .intro
            .as_deref()
            .map(|intro| Tone::Story.says(intro)),
    );
    if adventure.is_on_loan() {
        lines.push(
            Tone::Notice.says("This level lends its own gear. Yours comes back at the gateway."),
        );
    }
    lines.extend(crawl.lying().get(&crawl.at()).map(crawl::spell_underfoot));
    lines
}

pub fn victory(victory: &Victory) -> String {
    let Victory { health, steps, .. } = victory;
    format!(
        "{} of 3, with {health} health, in {}.",
        counted(victory.stars(), "star"),
        counted(steps, "step")
    )
}

/// Words `event`. `run` is as the command that gave it left things.
pub fn tell(run: &Run, event: &Event) -> Vec<Line> {
    let line = match (event, run.contest(), run.adventure()) {
        (Event::Crawl(event), _, adventure) => {
            let mut lines = crawl::tell(event);
            if let Some((adventure, won)) =
                adventure.and_then(|adventure| Some((adventure, adventure.victory()?)))
            {
                lines.extend(
                    adventure
                        .level()
                        .outro
                        .as_deref()
                        .map(|outro| Tone::Story.says(outro)),
                );
                lines.push(Tone::Good.says(victory(&won)));
            }
            return lines;
        }
        (Event::Battle(event), Some(Contest::Battle(fight)), _) => {
            battle::tell(fight.field(), event)
        }
        (Event::Duel(event), Some(Contest::Duel(fight)), _) => duel::tell(fight, event),
        (Event::Cards(event), _, _) => cards::tell(event, cards::Seats::of(run)),
        (Event::Restarted, _, Some(adventure)) => {
            return std::iter::once(Tone::Notice.says("The level starts over."))
                .chain(arrival(adventure))
                .collect();
        }
        (Event::Kept(Prize::Item(item)), ..) => {
            Tone::Good.says(format!("{} goes into the pack.", item.name))
        }
        (Event::Kept(Prize::Card(card)), ..) => Tone::Good.says(format!(
            "{} joins the collection. The deck is in the menu.",
            cards::with_cost(*card)
        )),
        (Event::Joined(name), ..) => Tone::Good.says(format!("{name} joins the party.")),
        (Event::PartyIsFull(name), ..) => Tone::Notice.says(format!(
            "{name} would join, but the party is full. Who stays behind?"
        )),
        (Event::Left(name), ..) => Tone::Plain.says(format!("{name} stays behind.")),
        (Event::Challenged(name), Some(Contest::Cards(_)), _) => {
            Tone::Heading.says(format!("{name} deals the cards."))
        }
        (Event::Challenged(name), Some(Contest::Duel(_)), _) => {
            Tone::Heading.says(format!("A duel with {name}!"))
        }
        (Event::Challenged(name), ..) => Tone::Heading.says(format!("A battle with {name}!")),
        (Event::Beat(name), ..) => {
            Tone::Good.says(format!("{name} is beaten, and the way is clear."))
        }
        (Event::LostTo(name), ..) => Tone::Bad.says(format!("Losing to {name} costs a life.")),
        (Event::PaidStake { stake, left }, ..) => Tone::Bad.says(format!(
            "The stake is paid: {stake} health, which leaves {left}."
        )),
        (Event::Parted(name), ..) => Tone::Plain.says(format!("{name} still holds the tile.")),
        (Event::NextGame(number), ..) => Tone::Heading.says(format!("Game {number}.")),
        (Event::Battle(_) | Event::Duel(_) | Event::Restarted, ..) => {
            unreachable!("an event comes from the run that it is told of")
        }
    };
    vec![line]
}

#[test]
fn counts_and_lists_read_as_english() {
    assert_eq!(
        [counted(1, "key"), counted(0, "key"), counted(2, "life")],
        ["1 key", "0 keys", "2 lives"]
    );
    assert_eq!(
        [listed(["a"]), listed(["a", "b"]), listed(["a", "b", "c"])],
        ["a", "a and b", "a, b and c"]
    );
}
