//! Words for the card table.

use super::english::Name;
use super::{Ink, Line, Tone};
use crate::content::cards::{CARD_NAMES, HERO_NAMES};
use crate::content::name_in;
use crate::rules::adventure::{
    ActiveEncounter, Adventure, Contest, ContestSetup, Run, Table, TableGame,
};
use crate::rules::cards::{
    Card, Environment, Event, Hero, HeroKind, Kind, Match, Minion, MinionKind, Strength, Titles,
    owner,
};
use crate::rules::player::{Ending, Player};

static NO_TITLES: Titles = Titles::new();

/// What the cards are called.
#[derive(Clone, Copy)]
pub struct CardNames<'a>(&'a Titles);

impl<'a> CardNames<'a> {
    pub fn of(run: &'a Run) -> Self {
        match run {
            Run::Adventure(adventure) => Self::on(adventure),
            Run::Arena(arena) => match &*arena.setup {
                ContestSetup::Cards(pairing) => Self(&pairing.titles),
                _ => Self(&NO_TITLES),
            },
        }
    }

    pub fn on(adventure: &'a Adventure) -> Self {
        Self(&adventure.level().scenery.card_titles)
    }

    /// Its own, or else the name of its kind.
    pub fn title(self, card: Card) -> &'a str {
        self.0
            .get(&card.print)
            .map_or(kind_name(card.kind), |title| title)
    }

    /// `Goliath 2/7`: attack, then health.
    pub fn name(self, card: Card) -> String {
        match card.kind {
            Kind::Minion(_) => format!("{} {}/{}", self.title(card), card.attack, card.health),
            Kind::Environment(_) => self.title(card).into(),
        }
    }

    pub fn with_cost(self, card: Card) -> String {
        format!("{} ({} mana)", self.name(card), card.mana)
    }
}

/// What the two sides are called. In a dungeon they are people, who keep their names.
#[derive(Clone, Copy)]
pub struct Seats<'a> {
    run: &'a Run,
    /// Who was met last, for a game that is still shown though it is settled.
    last_met: Option<&'a str>,
}

impl<'a> Seats<'a> {
    pub fn of(run: &'a Run) -> Self {
        Self {
            run,
            last_met: None,
        }
    }

    pub fn after_meeting(self, last_met: Option<&'a str>) -> Self {
        Self { last_met, ..self }
    }

    pub fn name(self, player: Player) -> &'a str {
        let has_two_players = self.run.arena().is_some_and(|arena| arena.two_players);
        self.person(player).unwrap_or(match has_two_players {
            true => ["Player 1", "Player 2"][player],
            false => ["Your side", "The opponent"][player],
        })
    }

    /// Whose health is at stake. In the arena, where there are no people, it is the deck's hero.
    pub fn hero(self, player: Player) -> &'a str {
        let of_the_deck = self.table().and_then(|table| table.side(player).hero);
        self.person(player)
            .or(of_the_deck.map(|hero| hero_name(hero.kind)))
            .unwrap_or(self.name(player))
    }

    /// As `hero`, within a sentence.
    pub fn target(self, player: Player) -> String {
        self.as_named(player)
            .map_or_else(|| self.hero(player).into(), |name| name.to_string())
    }

    fn person(self, player: Player) -> Option<&'a str> {
        let adventure = self.run.adventure()?;
        match (player, adventure.active_encounter()) {
            (Player::One, _) => Some(&adventure.crawl().hero().name),
            (_, Some(ActiveEncounter::Contest { at, .. })) => {
                Some(&adventure.encounter_at(*at)?.name)
            }
            (_, Some(ActiveEncounter::Recruit(_)) | None) => self.last_met,
        }
    }

    /// The other person, whose name may need a `the`. The hero's never does.
    fn as_named(self, player: Player) -> Option<Name> {
        self.person(player)
            .filter(|_| player == Player::Two)
            .map(Name::new)
    }

    /// To begin a sentence.
    fn does(self, player: Player, verb: &str) -> Line {
        let ink = [Ink::Friend, Ink::Foe][player];
        match self.as_named(player) {
            Some(name) => name.inked_does(ink, verb),
            None => ink.on(self.name(player)) + format!(" {verb}s"),
        }
    }

    /// As `name`, within a sentence.
    fn in_a_sentence(self, player: Player) -> String {
        match self.person(player) {
            Some(_) => self.target(player),
            None => self.name(player).to_lowercase(),
        }
    }

    fn table(self) -> Option<&'a Match> {
        match self.run.contest()? {
            Contest::Cards(table) => Some(table),
            _ => None,
        }
    }
}

pub fn hero_name(kind: HeroKind) -> &'static str {
    name_in(HERO_NAMES, kind)
}

pub fn kind_name(kind: Kind) -> &'static str {
    name_in(CARD_NAMES, kind)
}

/// `Blood Thirst (3 mana)`, and what it does.
pub fn ability_in_full(hero: Hero) -> String {
    let (ability, rule) = hero_ability(hero.kind);
    format!("{ability} ({} mana): {rule}", hero.mana)
}

pub fn way_of_playing(strength: Strength) -> &'static str {
    match strength {
        Strength::Random => "Plays whatever comes to hand.",
        Strength::Smart => "Looks one move ahead.",
        Strength::Expert => "Plans a whole turn, and weighs your answer to it.",
    }
}

/// What a riddle asks, with `health` still to be taken.
pub fn task(seats: Seats, health: u64) -> String {
    let them = seats.target(Player::Two);
    format!("Take {health} health from {them} in this one turn.")
}

/// What is said as the hero sits down: the riddle's task, or the other side's ability.
pub fn opening(run: &Run) -> Option<Line> {
    let seats = Seats::of(run);
    let theirs = seats.table()?.side(Player::Two);
    Some(match theirs.hero {
        Some(hero) => seats.does(Player::Two, "bring") + " " + ability_in_full(hero),
        None => Tone::Notice.says(task(seats, theirs.health)),
    })
}

/// What is played at `table`: in a few words, and in a sentence.
pub(super) fn on_offer(table: &Table) -> (String, String) {
    match &table.game {
        TableGame::Match { deck, terms } => {
            let (ability, _) = hero_ability(deck.hero.kind);
            let way = way_of_playing(terms.opponent);
            (
                format!("cards: {ability}"),
                format!("{way} {}", ability_in_full(deck.hero)),
            )
        }
        TableGame::Riddle(riddle) => (
            "cards: a riddle".into(),
            format!(
                "Take {} health in one turn, with the cards that are laid out.",
                riddle.health
            ),
        ),
    }
}

pub fn states(minion: &Minion) -> Vec<&'static str> {
    let states = [
        (minion.card.kind.is_tank(), "tank"),
        (minion.frozen, "frozen"),
        (minion.acted, "acted"),
    ];
    states
        .into_iter()
        .filter(|&(holds, _)| holds)
        .map(|(_, state)| state)
        .collect()
}

/// As `viewer` would call it.
pub fn row_name(row: usize, viewer: Player) -> String {
    let whose = if owner(row) == viewer {
        "Your"
    } else {
        "Their"
    };
    let which = if matches!(row, 1 | 2) {
        "front"
    } else {
        "back"
    };
    format!("{whose} {which} row")
}

/// The name of a minion's ability, if it has one.
pub fn ability_name(kind: Kind) -> Option<&'static str> {
    match kind.minion()? {
        MinionKind::Ripper => Some("Weak Knees"),
        MinionKind::Miraj => Some("Skyjack"),
        MinionKind::CursedOne => Some("Shapeshift"),
        MinionKind::Disciple => Some("God's Plan"),
        MinionKind::Sentinel | MinionKind::Berserker | MinionKind::Goliath | MinionKind::Warden => {
            None
        }
    }
}

pub fn rule(kind: Kind) -> &'static str {
    match kind {
        Kind::Minion(MinionKind::Sentinel | MinionKind::Berserker) => "Back row.",
        Kind::Minion(MinionKind::Goliath | MinionKind::Warden) => {
            "Front row. A tank: enemies must deal with it first."
        }
        Kind::Minion(MinionKind::Ripper) => {
            "Front row. Weak Knees: an enemy minion loses 2 attack."
        }
        Kind::Minion(MinionKind::Miraj) => {
            "Front row. Skyjack: trades health with an enemy minion."
        }
        Kind::Minion(MinionKind::CursedOne) => {
            "Back row. Shapeshift: swaps an enemy minion's attack and health."
        }
        Kind::Minion(MinionKind::Disciple) => {
            "Back row. God's Plan: a friendly minion gains 2 health."
        }
        Kind::Environment(Environment::Firestorm) => "Each minion in an enemy row loses 1 health.",
        Kind::Environment(Environment::Winterfell) => {
            "Freezes each minion in an enemy row for a turn."
        }
        Kind::Environment(Environment::HeartHound) => {
            "Steals the healthiest minion of an enemy row."
        }
    }
}

/// The name of a hero's ability, and what it does.
pub fn hero_ability(kind: HeroKind) -> (&'static str, &'static str) {
    match kind {
        HeroKind::Royce => (
            "Sub-Zero",
            "Freezes the minion with the most attack in an enemy row.",
        ),
        HeroKind::Thorina => (
            "Low Blow",
            "Destroys the minion with the most health in an enemy row.",
        ),
        HeroKind::Mudface => (
            "Earth Born",
            "Each minion in one of your rows gains 1 health.",
        ),
        HeroKind::Kocioraw => (
            "Blood Thirst",
            "Each minion in one of your rows gains 1 attack.",
        ),
    }
}

/// Whether `event` is what a move brought about, rather than the move itself.
pub fn is_result(event: &Event) -> bool {
    matches!(
        event,
        Event::HeroHit { .. }
            | Event::Changed { .. }
            | Event::Froze(_)
            | Event::Stolen { .. }
            | Event::Destroyed(_)
            | Event::FellShort(_)
            | Event::Ended(_)
    )
}

pub fn tell(event: &Event, seats: Seats) -> Line {
    let tone = match *event {
        Event::TurnBegan { .. } => Tone::Heading,
        Event::Ended(Ending::Won(winner)) => Tone::for_us(winner == Player::One),
        Event::Ended(Ending::Drawn) => Tone::Notice,
        _ => Tone::Plain,
    };
    tone.of(sentence(event, seats))
}

fn sentence(event: &Event, seats: Seats) -> Line {
    let names = CardNames::of(seats.run);
    let card = |card: Card| Ink::Thing.on(names.name(card));
    let kind = |card: Card| Ink::Thing.on(names.title(card));
    let is_a_riddle = seats.table().is_some_and(Match::is_a_riddle);
    match *event {
        Event::Placed { by, minion } => seats.does(by, "place") + " " + card(minion.card) + ".",
        Event::UsedEnvironment { by, card: used, .. } => {
            seats.does(by, "play") + " " + card(used) + "."
        }
        Event::UsedHero { by, hero, .. } => {
            let user = match seats.person(by) {
                Some(_) => seats.does(by, "use"),
                None => Ink::Thing.on(hero_name(hero)) + " uses",
            };
            user + " " + Ink::Mana.on(hero_ability(hero).0) + "."
        }
        Event::Attacked { by, target } => card(by.card) + " attacks " + card(target.card) + ".",
        Event::UsedAbility { by, target } => {
            let ability = Ink::Mana.on(ability_name(by.card.kind).unwrap_or_default());
            card(by.card) + " uses " + ability + " on " + card(target.card) + "."
        }
        Event::HeroHit { by, whose, left } => {
            card(by.card)
                + format!(" hits {}: ", seats.target(whose))
                + Ink::Harm.on(left)
                + " left."
        }
        Event::Changed { to, .. } => kind(to) + format!(" is now {}/{}.", to.attack, to.health),
        Event::Froze(minion) => card(minion.card) + " is " + Ink::Mana.on("frozen") + ".",
        Event::Stolen { card: stolen, .. } => card(stolen) + " changes sides.",
        Event::Destroyed(minion) => kind(minion.card) + " is " + Ink::Harm.on("destroyed") + ".",
        Event::TurnBegan { player, round } => Tone::Plain.says(format!(
            "Round {round}: {} to play.",
            seats.in_a_sentence(player)
        )),
        Event::FellShort(left) => {
            Tone::Plain.says("The turn ends ") + Ink::Harm.on(format!("{left} health")) + " short."
        }
        Event::Conceded(player) => seats.does(player, "concede") + ".",
        Event::Ended(Ending::Won(Player::One)) if is_a_riddle => {
            Tone::Plain.says("The riddle is solved.")
        }
        Event::Ended(_) if is_a_riddle => Tone::Plain.says("The riddle is lost."),
        Event::Ended(Ending::Won(winner)) => seats.does(winner, "win") + " the match.",
        Event::Ended(Ending::Drawn) => Tone::Plain.says("The match is drawn."),
    }
}
