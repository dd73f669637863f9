//! Setting up a contest in the arena.

use super::arena_battle::battle_settings;
use super::common::{next_after, next_in_table};
use super::{Act, Actor, Choice, Menu, Mood, Page, Part};
use crate::content::art::Gallery;
use crate::content::{Data, STRENGTHS, name_in};
use crate::game::{Launch, Lineup};
use crate::narration::cards::{hero_name, way_of_playing};
use crate::rules::cards::Terms;
use crate::rules::player::Player;

/// The largest opening hand that the menu offers.
const FULL_HAND: usize = 5;

/// Each opens as it is in `set_up`, or else as usual.
pub fn kinds(set_up: &[Lineup]) -> Menu {
    let data = Data::default();
    let page = |usual: Lineup| {
        let own = set_up.iter().find(|own| own.is_the_same_contest(&usual));
        Page::Lineup(own.cloned().unwrap_or(usual))
    };
    let choices = [
        Choice::page("Battle", page(Lineup::classic_battle(&data)))
            .detail("A party against a goblin band."),
        Choice::page("Duel", page(Lineup::open_duel(false))).detail("Two secret plans on a line."),
        Choice::page("Cards", page(Lineup::usual_cards(&data))).detail("A match of GwentStone."),
    ];
    let emblems = ["band", "rival", "table"].into_iter().enumerate();
    let cast =
        emblems.map(|(index, name)| Actor::new(data.art().sprite(name).figure(), Part::Of(index)));
    Menu::new("Arena", choices).banner(Mood::Warm, cast)
}

pub fn lineup(lineup: &Lineup) -> Menu {
    let data = Data::default();
    let title = match lineup {
        Lineup::Battle(_) => "Arena: Battle",
        Lineup::Duel { .. } => "Arena: Duel",
        Lineup::Cards { .. } => "Arena: Cards",
    };
    let begin = Act::Start(Launch::Arena(lineup.clone(), None));
    let mut choices = vec![Choice::new("Begin", begin)];
    for (row, choice) in settings(&data, lineup).into_iter().enumerate() {
        let before = value_before(&data, lineup, row);
        choices.push(choice.step_back(before.map(|it| Act::Revise(Page::Lineup(it)))));
    }
    Menu::new(title, choices)
        .says("Choose a line to change it.")
        .banner(Mood::Warm, contenders(&data, lineup))
}

fn settings(data: &Data, lineup: &Lineup) -> Vec<Choice> {
    match *lineup {
        Lineup::Battle(ref battle) => battle_settings(data, battle),
        Lineup::Duel {
            classes,
            two_players,
        } => duel_settings(data, classes, two_players),
        Lineup::Cards {
            decks,
            terms,
            two_players,
        } => card_settings(data, decks, terms, two_players),
    }
}

/// The lineup from which choosing `row` leads to this one. It is found by going round.
fn value_before(data: &Data, lineup: &Lineup, row: usize) -> Option<Lineup> {
    let next = |from: &Lineup| match settings(data, from).into_iter().nth(row)?.act {
        Act::Revise(Page::Lineup(next)) => Some(next),
        _ => None,
    };
    let mut round = vec![lineup.clone()];
    while let Some(further) = next(round.last()?)
        && !round.contains(&further)
    {
        round.push(further);
    }
    round.pop()
}

/// The two sides, face to face. One who is not chosen yet is a shadow.
fn contenders(data: &Data, lineup: &Lineup) -> Vec<Actor> {
    let gallery = Gallery::new(data, &[]);
    let side = |player: Player| match lineup {
        Lineup::Battle(battle) => {
            let fighters = battle.sides[player]
                .iter()
                .map(|&kind| data.party().fighter(kind, 1));
            fighters
                .map(|fighter| Actor::present(gallery.fighter(&fighter.profile)))
                .collect()
        }
        Lineup::Duel { classes, .. } => {
            let class = &data.duel().all_classes()[classes[player].unwrap_or(0)];
            vec![Actor::earned_if(
                classes[player].is_some(),
                gallery.class(class),
            )]
        }
        Lineup::Cards { decks, .. } => {
            let hero = data.cards().decks[decks[player]].hero.kind;
            vec![Actor::present(gallery.deck_hero(hero))]
        }
    };
    let mut cast = side(Player::One);
    cast.extend(side(Player::Two).into_iter().map(Actor::facing_back));
    cast
}

/// A line that shows `value`. Choosing it shows the same page for `next`.
fn setting(label: impl Into<String>, value: &str, next: Lineup) -> Choice {
    Choice::new(label, Act::Revise(Page::Lineup(next))).note(value)
}

fn opponent(two_players: bool, next: Lineup) -> Choice {
    let who = if two_players {
        "a second player"
    } else {
        "the computer"
    };
    setting("Opponent", who, next)
}

fn duel_settings(data: &Data, classes: [Option<usize>; 2], two_players: bool) -> Vec<Choice> {
    let mut choices = vec![opponent(two_players, Lineup::open_duel(!two_players))];
    if !two_players {
        let all = data.duel().all_classes();
        let class = classes[Player::Two];
        let mut options = vec![None];
        options.extend((0..all.len()).map(Some));
        let next = Lineup::Duel {
            classes: [None, next_after(&options, class)],
            two_players,
        };
        let name = class.map_or("a surprise", |class| &all[class].name);
        choices.push(setting("Its class", name, next));
    }
    choices
}

fn card_settings(data: &Data, decks: [usize; 2], terms: Terms, two_players: bool) -> Vec<Choice> {
    let all = &data.cards().decks;
    let lineup = |decks, terms, two_players| Lineup::Cards {
        decks,
        terms,
        two_players,
    };
    let mut choices = vec![opponent(two_players, lineup(decks, terms, !two_players))];
    for (player, label) in [(Player::One, "Your deck"), (Player::Two, "Their deck")] {
        let deck = &all[decks[player]];
        let mut next = decks;
        next[player] = (decks[player] + 1) % all.len();
        let next = lineup(next, terms, two_players);
        choices.push(setting(label, hero_name(deck.hero.kind), next).detail(&*deck.description));
    }
    if !two_players {
        let opponent = next_in_table(STRENGTHS, terms.opponent);
        let next = lineup(decks, Terms { opponent, ..terms }, two_players);
        let strength = setting("Its strength", name_in(STRENGTHS, terms.opponent), next);
        choices.push(strength.detail(way_of_playing(terms.opponent)));
    }
    let opening_hand = (terms.opening_hand + 1) % (FULL_HAND + 1);
    let next = lineup(
        decks,
        Terms {
            opening_hand,
            ..terms
        },
        two_players,
    );
    let hand = setting("Opening hand", &terms.opening_hand.to_string(), next);
    choices.push(hand.detail("The cards that each player draws before the first round."));
    choices
}
