//! Runs of every kind, played at random.

use std::sync::Arc;

use crate::content::drawn::{drawn_level, every_command};
use crate::content::{Data, ORDERS};
use crate::narration::{self, look};
use crate::players::{self, Style};
use crate::rules::adventure::{
    ActiveEncounter, Adventure, Arena, Command, ContestSetup, DeckEdit, Level, Restart, Run, Seed,
};
use crate::rules::crawl::{self, Direction};
use crate::rules::dice::Dice;
use crate::rules::duel::Entrant;
use crate::rules::points::Points;

/// Something of every kind, within a few steps.
pub const CROWDED: &str = "\
    SAAAAR\n\
    sKiwcC\n\
    EpBDx?\n\
    SSTyTG\n\
    ---\n\
    seed = '18446744073709551615'\n\
    par = 10\n\
    intro = 'In.'\n\
    signs.'?'.text = 'Hello.'\n\
    enemies.p = { health = 400, boss = false, drops = 'K', spell = { damage = 5 } }\n\
    bands.x = { order = 'alternating', level = 1 }\n\
    bands.y = { order = 'speed', level = 1 }\n\
    [treasures]\n\
    s = { kind = 'spell', damage = 1 }\n\
    w = { kind = 'whetstone', amount = 1 }\n\
    i = { kind = 'item', name = 'Fire Flask' }\n\
    c = { kind = 'card', name = 'elder_goliath' }";

pub fn begin(level: Arc<Level>, seed: u64) -> Run {
    Run::Adventure(Box::new(Adventure::begin(level, Seed::Chosen(seed), 0)))
}

/// An adventure, and the arena with each kind of contest.
pub fn starts(seed: u64) -> Vec<Run> {
    let data = Data::default();
    let party = data.party();
    let entrant = Entrant {
        name: "Player".into(),
        class: None,
        health: None,
        bonus_damage: Points::ZERO,
    };
    let mut setups = vec![
        ContestSetup::Duel {
            classes: data.duel().all_classes(),
            entrants: [entrant.clone(), entrant],
        },
        ContestSetup::Cards(
            data.cards()
                .pairing(data.cards().usual_decks(), data.cards().arena_terms()),
        ),
    ];
    for &(_, order) in ORDERS {
        setups.push(ContestSetup::Battle(party.battle(
            &party.recruits,
            &party.classic_band,
            order,
        )));
    }
    let arena = |setup| Run::Arena(Box::new(Arena::new(setup, seed, false)));
    let mut runs = vec![begin(drawn_level(CROWDED), seed)];
    runs.extend(setups.into_iter().map(arena));
    runs
}

/// Plays and narrates a move or two. Gives the commands that were accepted.
pub fn play_on(run: &mut Run, style: Style, dice: &mut Dice) -> Vec<Command> {
    if let Some(adventure) = run.adventure()
        && adventure.victory().is_some()
    {
        let next = adventure.descend(adventure.level().clone());
        *run = Run::Adventure(Box::new(next));
        return Vec::new();
    }
    let mut accepted = Vec::new();
    for command in choose(run, style, dice) {
        let Ok(events) = run.play(&command) else {
            continue;
        };
        for event in &events {
            narration::tell(run, std::slice::from_ref(event));
        }
        accepted.push(command);
    }
    accepted
}

/// Describes and prices every tile.
pub fn look_at_everything(adventure: &Adventure) {
    let crawl = adventure.crawl();
    let reach = crawl.reach(|_| true);
    narration::arrival(adventure);
    for pos in crawl.map().places() {
        let forecast = crawl.forecast(pos, &reach, |_| true);
        look::describe(adventure, pos, forecast.as_ref(), None);
    }
}

fn choose(run: &Run, style: Style, dice: &mut Dice) -> Vec<Command> {
    match (run.contest(), run.adventure()) {
        (Some(contest), _) if contest.ending().is_none() => {
            let moves = players::choose(contest, style, dice);
            moves.into_iter().map(Command::Contest).collect()
        }
        (None, Some(adventure)) => vec![on_the_map(adventure, dice)],
        _ => vec![Command::Settle, Command::Again],
    }
}

fn on_the_map(adventure: &Adventure, dice: &mut Dice) -> Command {
    if let Some(ActiveEncounter::Recruit(_)) = adventure.active_encounter() {
        return Command::Dismiss(dice.index(4));
    }
    if !adventure.crawl().hero().is_alive() || dice.percent(1) {
        return Command::Restart([Restart::AsHeCame, Restart::LevelsOwn][dice.index(2)]);
    }
    if let Some(cards) = &adventure.company().collection
        && dice.percent(5)
    {
        let mut edits = vec![DeckEdit::TakeOut(cards.deck.cards[0])];
        edits.extend(cards.spares.iter().copied().map(DeckEdit::PutIn));
        edits.extend(cards.heroes.iter().copied().map(DeckEdit::Lead));
        return Command::Deck(edits[dice.index(edits.len())]);
    }
    let crawl = adventure.crawl();
    if crawl.shop_at(crawl.at()).is_some() && dice.percent(50) {
        return Command::Crawl(crawl::Command::Buy(dice.index(4) as u8));
    }
    if dice.percent(70) {
        return Command::Crawl(crawl::Command::Step(Direction::ALL[dice.index(4)]));
    }
    Command::Crawl(dice.pick(every_command().into_iter()).unwrap())
}
