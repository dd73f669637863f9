//! The Descent: its ways to begin, the gifts at each gateway, the hero's build, and its end.

use super::common::{continue_if_saved, new_run, to_title};
use super::{Act, Actor, Choice, Context, Entry, FrontEndTask, Menu, Mood, Page, Part, Section};
use crate::content::art::{Art, Prop};
use crate::content::capitalise;
use crate::content::gifts::GiftEntry;
use crate::formats::Origin;
use crate::game::descent::Descent;
use crate::game::result_line::result_line;
use crate::game::{Game, Launch, Request};
use crate::narration::{Ink, Line, Tone, gifts, listed, stars, story};
use crate::rules::Text;
use crate::rules::adventure::{DESCENT_FLOORS, Outfit};
use crate::rules::crawl::Stairs;

/// The width in which a gift of the build reads well beside its picture.
const GIFT_MEASURE: u16 = 35;

pub fn ways_to_begin(context: &Context) -> Menu {
    let mut choices = continue_if_saved(context, Some(&Origin::Descent { daily: false }));
    choices.extend([
        new_run("New run", Launch::Descent(None), &choices),
        Choice::new("Today's run", Act::Start(Launch::DailyDescent))
            .detail("The same seed and gifts for everyone, from the UTC date. It ends with a line to share."),
        Choice::new("From a seed", Act::Ask(FrontEndTask::AskForSeed))
            .detail("Play a run again, or one that a friend has played."),
    ]);
    let art = Art::built_in();
    let props = [Prop::Chest, Prop::Stairs(Stairs::ToNextFloor)].map(|prop| art.prop(prop));
    Menu::new("The Descent", choices)
        .says("Twelve floors, each proven winnable. Wounds and gold go with you, and each gateway offers a gift.")
        .banner(Mood::Warm, [art.hero()].into_iter().chain(props).map(Actor::present))
}

/// A floor has been won: the gifts, or after the last one the ending.
pub fn gateway(context: &Context, game: &Game, descent: Descent) -> Option<Menu> {
    if descent.is_at_a_gateway() {
        offer(game, descent)
    } else {
        Some(ending(context, game, descent))
    }
}

fn offer(game: &Game, descent: Descent) -> Option<Menu> {
    let won = descent.adventure.victory()?;
    let gallery = game.levels().gallery();
    let before = descent.outfit();
    let (mut choices, mut cast) = (Vec::new(), Vec::new());
    for (place, entry) in descent.offer().into_iter().enumerate() {
        let GiftEntry {
            gift, description, ..
        } = entry;
        let after = before.with(gift);
        choices.push(
            Choice::request(&*gift.name, game, Request::TakeGift(place))
                .note(gifts::changes(&before, &after, "→"))
                .spoken_note(gifts::changes(&before, &after, " to "))
                .detail(format!("{}. {description}", capitalise(gift.kind.name())))
                .idle_if(after == before),
        );
        cast.push(Actor::new(gallery.gift(entry), Part::Of(place)));
    }
    choices.push(Choice::page("Your build so far", Page::Build));

    let mut text = vec![Ink::Thing.on(stars(won.stars())) + "  " + progress(descent.floors_won())];
    text.extend(belongings(&before));
    text.extend(gifts::gear(&before).map(|gear| Ink::Aside.on(gear)));
    let title = format!(
        "Floor {} of {DESCENT_FLOORS} is won: take one gift",
        descent.floors_won()
    );
    Some(
        Menu::new(title, choices)
            .text(text)
            .banner(Mood::Warm, cast),
    )
}

/// `●●●·········`
fn progress(floors_won: usize) -> Line {
    Ink::Gain.on("●".repeat(floors_won)) + Ink::Aside.on("·".repeat(DESCENT_FLOORS - floors_won))
}

fn belongings(outfit: &Outfit) -> Vec<Line> {
    let mut lines = vec![
        Tone::Plain.says("You have ")
            + Ink::Gain.on(format!("{} health", outfit.hero.fighter.health))
            + " and "
            + Ink::Gold.on(format!("{} gold", outfit.gold))
            + ".",
    ];
    let given = [(outfit.mending, "health"), (outfit.income, "gold")];
    let given = given.into_iter().filter(|(amount, _)| !amount.is_zero());
    let given = Vec::from_iter(given.map(|(amount, what)| format!("{amount} {what}")));
    if !given.is_empty() {
        lines.push(Tone::Plain.says(format!("That is with your gifts' {}.", listed(given))));
    }
    lines
}

fn ending(context: &Context, game: &Game, descent: Descent) -> Menu {
    let mut choices = vec![Choice::page("The whole run", Page::Summary)];
    choices.extend(copy_the_result(game));
    choices.push(to_title(context));
    let gallery = game.levels().gallery();
    let hero = gallery.hero(descent.adventure.level());
    let [star, medal] = [Prop::Star, Prop::Medal].map(|prop| gallery.prop(prop));
    Menu {
        story: story(&gifts::ENDING.map(Text::from)).collect(),
        ..Menu::new("The Descent is won", choices)
            .text(result(game))
            .banner(Mood::Warm, [star, hero, medal, star].map(Actor::present))
    }
}

/// `None` for any other kind of run.
pub fn result(game: &Game) -> Option<Line> {
    Some(Tone::Good.says(result_line(&game.descent_score()?)))
}

pub fn copy_the_result(game: &Game) -> Option<Choice> {
    let copy = Act::Ask(FrontEndTask::Copy(result(game)?.text));
    Some(
        Choice::new("Copy the result", copy)
            .detail("One line to send to a friend. A terminal keeps it too, when you quit."),
    )
}

pub fn build(game: &Game, descent: Descent) -> Menu {
    let mut text = vec![Tone::Plain.says(gifts::gear(&descent.outfit()).join(" "))];
    if descent.taken().next().is_none() {
        text.push(Ink::Aside.on("No gift has been taken."));
    }
    Menu::reading("Your build", text).sections(gifts_taken(game, descent))
}

/// Each gift once, with how often he took it. `None` before the first.
fn gifts_taken(game: &Game, descent: Descent) -> Option<Section> {
    let mut taken: Vec<&GiftEntry> = descent.taken().collect();
    taken.sort_by_key(|entry| (entry.gift.kind, &entry.key));
    let entry = |alike: &[&GiftEntry]| {
        let gift = &alike[0].gift;
        let mut name = Ink::Thing.on(&*gift.name);
        if alike.len() > 1 {
            name += format!(" ×{}", alike.len());
        }
        let lines = vec![
            name + Ink::Aside.on(format!("  {}", gift.kind.name())),
            Tone::Plain.says(gifts::effects(gift)),
        ];
        Entry::portrait(Some(game.levels().gallery().gift(alike[0])), lines)
    };
    let entries: Vec<Entry> = taken
        .chunk_by(|one, other| one.key == other.key)
        .map(entry)
        .collect();
    (!entries.is_empty()).then_some(Section {
        heading: "Gifts",
        measure: GIFT_MEASURE,
        is_spaced: true,
        entries,
    })
}
