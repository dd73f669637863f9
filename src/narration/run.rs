//! Words for a run: arriving on a level, its encounters, and winning it.

use super::english::{Name, thing};
use super::{Ink, Line, Passage, Tone, battle, cards, counted, crawl, duel};
use crate::rules::adventure::{Adventure, Contest, Event, Prize, Run, Victory};
use crate::rules::crawl::Event as OnTheMap;

/// What is said as a level begins.
pub fn arrival(adventure: &Adventure) -> Vec<Passage> {
    let start = adventure.crawl();
    let mut told = vec![crawl::entrance(start.hero()).into()];
    let intro = &adventure.level().intro;
    if !intro.is_empty() {
        told.push(Passage::story(intro));
    }
    if adventure.has_left_company_outside() {
        let alone = "You come here alone. Your allies and your pack wait beyond the gateway.";
        told.push(Tone::Notice.says(alone).into());
    }
    if let Some(spell) = start.lying().get(&start.at()) {
        told.push(crawl::spell_underfoot(spell).into());
    }
    told
}

/// What is said on the first of one or more levels that lend their own hero.
pub fn loan(is_the_only_one: bool) -> Line {
    Tone::Notice.says(if is_the_only_one {
        "This level lends its own gear. Yours comes back at the gateway."
    } else {
        "From here on each level lends its own gear, and keeps what you find in it."
    })
}

/// What is said once a level is won.
fn departure(adventure: &Adventure) -> Vec<Passage> {
    let mut told = Vec::new();
    let outro = &adventure.level().outro;
    if !outro.is_empty() {
        told.push(Passage::story(outro));
    }
    if let Some(won) = adventure.victory() {
        told.push(Tone::Good.says(victory(&won)).into());
    }
    told
}

fn victory(victory: &Victory) -> String {
    let Victory { health, steps, .. } = victory;
    format!(
        "{} of 3, with {health} health, in {}.",
        counted(victory.stars(), "star"),
        counted(steps, "step")
    )
}

/// Whether `next` is told in one breath with `event`, as a fight is with what it pays.
pub fn go_together(event: &Event, next: &Event) -> bool {
    matches!(
        (event, next),
        (
            Event::Crawl(OnTheMap::Fought { .. }),
            Event::Crawl(OnTheMap::Paid { .. })
        )
    )
}

/// Words `events`. `run` is as the command that gave them left things.
pub fn tell(run: &Run, events: &[Event]) -> Vec<Passage> {
    let mut told = Vec::new();
    for event in events {
        let passages = passages(run, event);
        if let Event::Crawl(OnTheMap::Paid { amount, .. }) = event
            && let Some(Passage::Fight(account)) = told.last_mut()
        {
            account.headline += Ink::Gold.on(format!(" +{amount} gold"));
            let lines = passages.iter().flat_map(Passage::lines);
            account.in_full.extend(lines.cloned());
        } else {
            told.extend(passages);
        }
    }
    told
}

fn passages(run: &Run, event: &Event) -> Vec<Passage> {
    let mut told = match (event, run.adventure()) {
        (Event::Crawl(event), Some(adventure)) => {
            Vec::from_iter(crawl::tell(adventure.crawl().map(), event))
        }
        _ => vec![line(run, event).into()],
    };
    match (event, run.adventure()) {
        (Event::Crawl(OnTheMap::Won { .. }), Some(adventure)) => told.extend(departure(adventure)),
        (Event::Challenged(_), _) => told.extend(cards::opening(run).map(Passage::from)),
        (Event::Restarted, Some(adventure)) => {
            told.extend(arrival(adventure));
            if adventure.is_on_loan() && !adventure.level().exact {
                told.push(loan(true).into());
            }
        }
        _ => {}
    }
    told
}

fn line(run: &Run, event: &Event) -> Line {
    match (event, run.contest()) {
        (Event::Battle(event), Some(Contest::Battle(fight))) => battle::tell(fight.field(), event),
        (Event::Duel(event), Some(Contest::Duel(fight))) => duel::tell(fight, event),
        (Event::Cards(event), _) => cards::tell(event, cards::Seats::of(run)),
        (Event::Restarted, _) => Tone::Notice.says("The level starts over."),
        (Event::Kept { prize, .. }, _) => Tone::Good.of(kept(run, prize)),
        (Event::Joined(name), _) => {
            Tone::Good.of(Name::new(name).inked_does(Ink::Friend, "join")) + " the party."
        }
        (Event::PartyIsFull(name), _) => Tone::Notice.says(format!(
            "{} would join, but the party is full. Who stays behind?",
            Name::new(name).first()
        )),
        (Event::Left(name), _) => Name::new(name).inked_does(Ink::Friend, "stay") + " behind.",
        (Event::Challenged(name), contest) => {
            Tone::Heading.says(challenge(contest)) + foe(name) + "!"
        }
        (Event::Beat(name), _) => {
            Tone::Good.says("You have beaten ") + foe(name) + ", and the way is clear."
        }
        (Event::LostTo(name), _) => {
            Tone::Bad.says("Losing to ") + foe(name) + " costs " + Ink::Harm.on("a life") + "."
        }
        (Event::PaidStake { stake, left }, _) => {
            Tone::Bad.says("The stake is paid: ")
                + Ink::Harm.on(format!("{stake} health"))
                + format!(", which leaves {left}.")
        }
        (Event::Parted(name), _) => {
            Tone::Plain.says("The tile is still held by ") + foe(name) + "."
        }
        (Event::NextGame(number), _) => Tone::Heading.says(format!("Game {number}.")),
        (Event::Crawl(_) | Event::Battle(_) | Event::Duel(_), _) => {
            unreachable!("an event comes from the run that it is told of")
        }
    }
}

fn foe(name: &str) -> Line {
    Ink::Foe.on(Name::of_an_encounter(name))
}

fn challenge(contest: Option<&Contest>) -> &'static str {
    match contest {
        Some(Contest::Cards(table)) if table.is_a_riddle() => "A riddle from ",
        Some(Contest::Cards(_)) => "A card match with ",
        Some(Contest::Duel(_)) => "A duel with ",
        Some(Contest::Battle(_)) | None => "A battle with ",
    }
}

/// `duel`
pub fn contest_name(contest: &Contest) -> &'static str {
    match contest {
        Contest::Battle(_) => "battle",
        Contest::Duel(_) => "duel",
        Contest::Cards(table) if table.is_a_riddle() => "riddle",
        Contest::Cards(_) => "match",
    }
}

pub fn left_contest(contest: &Contest) -> String {
    let name = contest_name(contest);
    format!("Took back the whole {name}, and the step into it.")
}

fn kept(run: &Run, prize: &Prize) -> Line {
    match prize {
        Prize::Item(item) => {
            Tone::Plain.says("Put ") + Ink::Thing.on(thing(&item.name)) + " in the pack."
        }
        Prize::Card(card) => {
            Ink::Thing.on(cards::CardNames::of(run).with_cost(*card))
                + " joins the collection. The deck is in the menu."
        }
    }
}
