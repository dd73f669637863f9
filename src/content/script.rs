//! Reading a GwentStone JSON script.

use std::path::Path;

use serde::de::{self, Deserializer};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::cards::{CARD_NAMES, HERO_NAMES};
use super::shelf::suggest;
use super::{Problem, Problems, Source, files};
use crate::rules::cards::{self, Card, Command, Deck, Edition, Hero, Kind, Slot};
use crate::rules::player::Player;

const MOST_SCRIPT_BYTES: u64 = 16 << 20;

/// The words printed on a card, which are only echoed.
#[derive(Debug, Deserialize, Serialize)]
pub struct Face {
    description: String,
    colors: Vec<String>,
}

#[derive(Clone, Copy, Debug)]
pub enum Query {
    Deck(Player),
    Hand(Player),
    EnvironmentInHand(Player),
    Hero(Player),
    Mana(Player),
    Turn,
    Table,
    Frozen,
    CardAt(Slot),
    Wins(Player),
    GamesPlayed,
}

#[derive(Clone, Copy, Debug)]
pub enum Request {
    Ask(Query),
    Play(Command),
}

#[derive(Debug)]
pub struct Action {
    pub request: Request,
    /// The action's own keys, to be echoed.
    pub keys: Keys,
}

#[derive(Debug)]
pub struct Game {
    deck_places: [usize; 2],
    heroes: [Hero; 2],
    pub hero_faces: [Face; 2],
    shuffle_seed: i32,
    starter: Player,
    pub actions: Vec<Action>,
}

#[derive(Debug)]
pub struct Script {
    /// By a card's `print`.
    pub faces: Vec<Face>,
    decks: [Vec<Vec<Card>>; 2],
    edition: Edition,
    pub games: Vec<Game>,
    pub warnings: Problems,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RawScript<'a> {
    #[serde(borrow)]
    player_one_decks: &'a RawValue,
    player_two_decks: &'a RawValue,
    games: Vec<RawGame<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RawDecks<'a> {
    nr_cards_in_deck: Option<i64>,
    nr_decks: Option<i64>,
    #[serde(borrow)]
    decks: Vec<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RawCard<'a> {
    mana: u64,
    attack_damage: Option<u64>,
    health: Option<u64>,
    description: String,
    colors: Vec<String>,
    #[serde(borrow)]
    name: &'a RawValue,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RawGame<'a> {
    #[serde(borrow)]
    start_game: RawStart<'a>,
    actions: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RawStart<'a> {
    #[serde(borrow)]
    player_one_deck_idx: &'a RawValue,
    player_two_deck_idx: &'a RawValue,
    shuffle_seed: i32,
    player_one_hero: RawCard<'a>,
    player_two_hero: RawCard<'a>,
    starting_player: Seat,
}

/// A player as a script numbers them: 1 or 2.
#[derive(Clone, Copy, Debug)]
pub struct Seat(pub Player);

impl<'de> Deserialize<'de> for Seat {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match i64::deserialize(deserializer)? {
            1 => Ok(Self(Player::One)),
            2 => Ok(Self(Player::Two)),
            other => Err(de::Error::custom(format!("a player is 1 or 2, not {other}"))),
        }
    }
}

impl Serialize for Seat {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.0 as u8 + 1)
    }
}

#[derive(Clone, Copy, Debug, Deserialize, Serialize)]
struct Position {
    x: i64,
    y: i64,
}

#[derive(Debug, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Keys {
    command: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    player_idx: Option<Seat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hand_idx: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    affected_row: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    card_attacker: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    card_attacked: Option<Position>,
    #[serde(skip_serializing_if = "Option::is_none")]
    x: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    y: Option<i64>,
}

/// Builds a request from an action's keys, or names the key that it lacks.
type Build = fn(&Keys) -> Result<Request, &'static str>;

const COMMANDS: &[(&str, Build)] = &[
    ("getPlayerDeck", |keys| Ok(Request::Ask(Query::Deck(keys.player()?)))),
    ("getCardsInHand", |keys| Ok(Request::Ask(Query::Hand(keys.player()?)))),
    ("getEnvironmentCardsInHand", |keys| Ok(Request::Ask(Query::EnvironmentInHand(keys.player()?)))),
    ("getPlayerHero", |keys| Ok(Request::Ask(Query::Hero(keys.player()?)))),
    ("getPlayerMana", |keys| Ok(Request::Ask(Query::Mana(keys.player()?)))),
    ("getPlayerTurn", |_| Ok(Request::Ask(Query::Turn))),
    ("getCardsOnTable", |_| Ok(Request::Ask(Query::Table))),
    ("getFrozenCardsOnTable", |_| Ok(Request::Ask(Query::Frozen))),
    ("getCardAtPosition", |keys| {
        Ok(Request::Ask(Query::CardAt(slot(Position { x: keys.x.ok_or("x")?, y: keys.y.ok_or("y")? }))))
    }),
    ("getPlayerOneWins", |_| Ok(Request::Ask(Query::Wins(Player::One)))),
    ("getPlayerTwoWins", |_| Ok(Request::Ask(Query::Wins(Player::Two)))),
    ("getTotalGamesPlayed", |_| Ok(Request::Ask(Query::GamesPlayed))),
    // A common misspelling.
    ("getTotalGamesPlayer", |_| Ok(Request::Ask(Query::GamesPlayed))),
    ("endPlayerTurn", |_| Ok(Request::Play(Command::EndTurn))),
    ("placeCard", |keys| Ok(Request::Play(Command::Place { hand: keys.hand()? }))),
    ("useEnvironmentCard", |keys| {
        Ok(Request::Play(Command::Environment { hand: keys.hand()?, row: keys.row()? }))
    }),
    ("cardUsesAttack", |keys| {
        Ok(Request::Play(Command::Attack { by: keys.attacker()?, target: keys.attacked()? }))
    }),
    ("cardUsesAbility", |keys| {
        Ok(Request::Play(Command::Ability { by: keys.attacker()?, target: keys.attacked()? }))
    }),
    ("useAttackHero", |keys| Ok(Request::Play(Command::AttackHero { by: keys.attacker()? }))),
    ("useHeroAbility", |keys| Ok(Request::Play(Command::HeroAbility { row: keys.row()? }))),
];

/// A negative index is as far out of range as one can be, and is refused like any other.
fn index(number: i64) -> usize {
    usize::try_from(number).unwrap_or(usize::MAX)
}

fn slot(Position { x, y }: Position) -> Slot {
    Slot { row: index(x), place: index(y) }
}

impl Keys {
    fn player(&self) -> Result<Player, &'static str> {
        self.player_idx.map(|seat| seat.0).ok_or("playerIdx")
    }

    fn hand(&self) -> Result<usize, &'static str> {
        self.hand_idx.map(index).ok_or("handIdx")
    }

    fn row(&self) -> Result<usize, &'static str> {
        self.affected_row.map(index).ok_or("affectedRow")
    }

    fn attacker(&self) -> Result<Slot, &'static str> {
        self.card_attacker.map(slot).ok_or("cardAttacker")
    }

    fn attacked(&self) -> Result<Slot, &'static str> {
        self.card_attacked.map(slot).ok_or("cardAttacked")
    }
}

impl Script {
    pub fn open(path: &Path, edition: Edition) -> Result<Self, Problem> {
        Self::read(&files::read_within(path, MOST_SCRIPT_BYTES)?, edition)
    }

    pub fn read(source: &Source, edition: Edition) -> Result<Self, Problem> {
        let json = Json(source);
        let raw: RawScript = json.parse(&source.text)?;
        let mut script = Self {
            faces: vec![],
            decks: Default::default(),
            edition,
            games: vec![],
            warnings: Problems::default(),
        };
        script.decks =
            [script.read_decks(json, raw.player_one_decks)?, script.read_decks(json, raw.player_two_decks)?];
        for (number, game) in raw.games.into_iter().enumerate() {
            script.games.push(script.read_game(json, number, game)?);
        }
        Ok(script)
    }

    /// How `game` begins, with fresh copies of its decks.
    pub fn setup(&self, game: &Game) -> cards::Setup {
        let deck = |player: Player| Deck {
            hero: game.heroes[player],
            cards: self.decks[player][game.deck_places[player]].clone(),
        };
        let Game { shuffle_seed, starter, .. } = *game;
        cards::Setup {
            decks: Player::BOTH.map(deck),
            shuffle_seed,
            starter,
            edition: self.edition,
            round_limit: None,
        }
    }

    fn read_decks(&mut self, json: Json, raw: &RawValue) -> Result<Vec<Vec<Card>>, Problem> {
        let RawDecks { nr_cards_in_deck, nr_decks, decks } = json.parse(raw.get())?;
        let differs = |said: Option<i64>, length: usize| said.is_some_and(|said| said != length as i64);
        let miscounts = [
            ("nrDecks", differs(nr_decks, decks.len())),
            ("nrCardsInDeck", decks.iter().any(|deck| differs(nr_cards_in_deck, deck.len()))),
        ];
        for (key, _) in miscounts.into_iter().filter(|&(_, wrong)| wrong) {
            self.warnings.add(|| {
                json.error(raw, format!("`{key}` disagrees with the decks"))
                    .help("the decks are used as listed")
                    .warning()
            });
        }
        decks.iter().map(|deck| deck.iter().map(|card| self.read_card(json, card)).collect()).collect()
    }

    fn read_card(&mut self, json: Json, raw: &RawValue) -> Result<Card, Problem> {
        let RawCard { mana, attack_damage, health, description, colors, name } = json.parse(raw.get())?;
        let kind = json.named(name, CARD_NAMES, "card")?;
        let (attack, health) = match (kind, attack_damage.zip(health)) {
            (Kind::Minion(_), Some(numbers)) => numbers,
            (Kind::Minion(_), None) => {
                return Err(json.error(raw, "a minion needs its `attackDamage` and `health`"));
            }
            (Kind::Environment(_), _) if self.edition == Edition::Lite => {
                return Err(not_in_lite(json, name));
            }
            (Kind::Environment(_), _) => (0, 0),
        };
        self.faces.push(Face { description, colors });
        Ok(Card { kind, mana, attack, health, print: self.faces.len() - 1 })
    }

    fn read_game(
        &self,
        json: Json,
        number: usize,
        RawGame { start_game: start, actions }: RawGame,
    ) -> Result<Game, Problem> {
        let deck_place = |player: Player, key: &str, raw: &RawValue| {
            let (place, count) = (index(json.parse(raw.get())?), self.decks[player].len());
            let problem =
                || json.error(raw, format!("the deck index games[{number}].startGame.{key} is out of range"));
            if place < count {
                Ok(place)
            } else {
                Err(problem().help(format!("this player has {count} decks, counted from 0")))
            }
        };
        let hero = |raw: &RawCard| {
            json.named(raw.name, HERO_NAMES, "hero").map(|kind| Hero { kind, mana: raw.mana })
        };
        Ok(Game {
            deck_places: [
                deck_place(Player::One, "playerOneDeckIdx", start.player_one_deck_idx)?,
                deck_place(Player::Two, "playerTwoDeckIdx", start.player_two_deck_idx)?,
            ],
            heroes: [hero(&start.player_one_hero)?, hero(&start.player_two_hero)?],
            hero_faces: [start.player_one_hero, start.player_two_hero]
                .map(|raw| Face { description: raw.description, colors: raw.colors }),
            shuffle_seed: start.shuffle_seed,
            starter: start.starting_player.0,
            actions: actions
                .into_iter()
                .map(|action| self.read_action(json, action))
                .collect::<Result<_, _>>()?,
        })
    }

    fn read_action(&self, json: Json, raw: &RawValue) -> Result<Action, Problem> {
        #[derive(Deserialize)]
        struct Named<'a> {
            #[serde(borrow)]
            command: &'a RawValue,
        }
        let (keys, Named { command }): (Keys, _) = (json.parse(raw.get())?, json.parse(raw.get())?);
        let request = json.named(command, COMMANDS, "command")?(&keys);
        match request.map_err(|key| json.error(raw, format!("`{}` needs its `{key}`", keys.command)))? {
            Request::Ask(Query::EnvironmentInHand(_)) | Request::Play(Command::Environment { .. })
                if self.edition == Edition::Lite =>
            {
                Err(not_in_lite(json, command))
            }
            request => Ok(Action { request, keys }),
        }
    }
}

fn not_in_lite(json: Json, name: &RawValue) -> Problem {
    json.error(name, format!("{} is not in the Lite edition, which has no environment cards", name.get()))
        .help("use `--edition 2022`")
}

/// Parses pieces of one file. A piece is a slice of the file's text, which is how its place is known.
#[derive(Clone, Copy)]
struct Json<'a>(&'a Source);

impl Json<'_> {
    fn offset(self, piece: &str) -> usize {
        piece.as_ptr().addr() - self.0.text.as_ptr().addr()
    }

    fn error(self, raw: &RawValue, message: impl AsRef<str>) -> Problem {
        let start = self.offset(raw.get());
        Problem::at(self.0, start..start + raw.get().len(), message)
    }

    fn parse<'a, T: Deserialize<'a>>(self, piece: &'a str) -> Result<T, Problem> {
        serde_json::from_str(piece).map_err(|error| {
            let lines_before: usize =
                piece.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
            let at = self.offset(piece) + lines_before + error.column().saturating_sub(1);
            let cause = error.to_string();
            let cause: String = cause
                .rsplit_once(" at line ")
                .map_or(&*cause, |(cause, _)| cause)
                .chars()
                .take(200)
                .collect();
            let what =
                if error.is_data() { "this is not what a script holds" } else { "this is not valid JSON" };
            Problem::at(self.0, at..at + 1, format!("{what}: {cause}"))
        })
    }

    fn named<T: Copy>(self, raw: &RawValue, names: &[(&str, T)], what: &str) -> Result<T, Problem> {
        let name: String = self.parse(raw.get())?;
        names.iter().find(|(known, _)| *known == name).map(|&(_, found)| found).ok_or_else(|| {
            let name: String = name.chars().take(super::LONGEST_NAME).collect();
            self.error(raw, format!("unknown {what} `{name}`"))
                .help(suggest(&name, names.iter().map(|&(known, _)| known)))
        })
    }
}
