//! Words for a run: arriving on a level, its encounters, and winning it.

use super::english::{Name, thing};
use super::{Line, Tone, battle, cards, counted, crawl, duel};
use crate::rules::adventure::{Adventure, Contest, Event, Prize, Run, Victory};
use crate::rules::crawl::Event as OnTheMap;

/// What is said as a level begins.
pub fn arrival(adventure: &Adventure) -> Vec<Line> {
    let start = adventure.crawl();
    let mut lines = vec![crawl::entrance(start.hero())];
    if let Some(intro) = adventure.level().intro.as_deref() {
        lines.push(Tone::Story.says(intro));
    }
    if adventure.is_on_loan() {
        lines.push(
            Tone::Notice.says("This level lends its own gear. Yours comes back at the gateway."),
        );
    }
    if let Some(spell) = start.lying().get(&start.at()) {
        lines.push(crawl::spell_underfoot(spell));
    }
    lines
}

/// What is said once a level is won.
fn departure(adventure: &Adventure) -> Vec<Line> {
    let mut lines = Vec::new();
    if let Some(outro) = adventure.level().outro.as_deref() {
        lines.push(Tone::Story.says(outro));
    }
    if let Some(won) = adventure.victory() {
        lines.push(Tone::Good.says(victory(&won)));
    }
    lines
}

fn victory(victory: &Victory) -> String {
    let Victory { health, steps, .. } = victory;
    format!(
        "{} of 3, with {health} health, in {}.",
        counted(victory.stars(), "star"),
        counted(steps, "step")
    )
}

/// Words `event`. `run` is as the command that gave it left things.
pub fn tell(run: &Run, event: &Event) -> Vec<Line> {
    let mut lines = match (event, run.adventure()) {
        (Event::Crawl(event), Some(adventure)) => crawl::tell(adventure.crawl().map(), event),
        _ => vec![line(run, event)],
    };
    match (event, run.adventure()) {
        (Event::Crawl(OnTheMap::Won { .. }), Some(adventure)) => lines.extend(departure(adventure)),
        (Event::Restarted, Some(adventure)) => lines.extend(arrival(adventure)),
        _ => {}
    }
    lines
}

fn line(run: &Run, event: &Event) -> Line {
    match (event, run.contest()) {
        (Event::Battle(event), Some(Contest::Battle(fight))) => battle::tell(fight.field(), event),
        (Event::Duel(event), Some(Contest::Duel(fight))) => duel::tell(fight, event),
        (Event::Cards(event), _) => cards::tell(event, cards::Seats::of(run)),
        (Event::Restarted, _) => Tone::Notice.says("The level starts over."),
        (Event::Kept { prize, .. }, _) => Tone::Good.says(kept(prize)),
        (Event::Joined(name), _) => {
            Tone::Good.says(format!("{} the party.", Name::new(name).does("join")))
        }
        (Event::PartyIsFull(name), _) => Tone::Notice.says(format!(
            "{} would join, but the party is full. Who stays behind?",
            Name::new(name).first()
        )),
        (Event::Left(name), _) => {
            Tone::Plain.says(format!("{} behind.", Name::new(name).does("stay")))
        }
        (Event::Challenged(name), contest) => {
            Tone::Heading.says(challenge(&Name::new(name), contest))
        }
        (Event::Beat(name), _) => Tone::Good.says(format!(
            "You have beaten {}, and the way is clear.",
            Name::new(name)
        )),
        (Event::LostTo(name), _) => {
            Tone::Bad.says(format!("Losing to {} costs a life.", Name::new(name)))
        }
        (Event::PaidStake { stake, left }, _) => Tone::Bad.says(format!(
            "The stake is paid: {stake} health, which leaves {left}."
        )),
        (Event::Parted(name), _) => {
            Tone::Plain.says(format!("The tile is still held by {}.", Name::new(name)))
        }
        (Event::NextGame(number), _) => Tone::Heading.says(format!("Game {number}.")),
        (Event::Crawl(_) | Event::Battle(_) | Event::Duel(_), _) => {
            unreachable!("an event comes from the run that it is told of")
        }
    }
}

fn challenge(name: &Name, contest: Option<&Contest>) -> String {
    match contest {
        Some(Contest::Cards(_)) => format!("A card match with {name}!"),
        Some(Contest::Duel(_)) => format!("A duel with {name}!"),
        Some(Contest::Battle(_)) | None => format!("A battle with {name}!"),
    }
}

fn kept(prize: &Prize) -> String {
    match prize {
        Prize::Item(item) => format!("Put {} in the pack.", thing(&item.name)),
        Prize::Card(card) => format!(
            "{} joins the collection. The deck is in the menu.",
            cards::with_cost(*card)
        ),
    }
}
