//! Reading a GwentStone JSON script.

mod action;
mod json;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use action::{Action, Keys, Query, Request, Seat};

use crate::content::cards::{CARD_NAMES, HERO_NAMES};
use crate::content::{Problem, Problems, Source};
use crate::rules::cards::{self, Card, Command, Deck, Edition, Hero, Kind};
use crate::rules::player::Player;
use action::{COMMANDS, index};
use json::Json;

pub const MOST_SCRIPT_BYTES: u64 = 16 << 20;

/// The words printed on a card, which are only echoed.
#[derive(Debug, Deserialize, Serialize)]
pub struct Face {
    description: String,
    colors: Vec<String>,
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

impl Script {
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
        script.decks = [
            script.read_decks(json, raw.player_one_decks)?,
            script.read_decks(json, raw.player_two_decks)?,
        ];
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
        let Game {
            shuffle_seed,
            starter,
            ..
        } = *game;
        cards::Setup {
            decks: Player::BOTH.map(deck),
            shuffle_seed,
            starter,
            edition: self.edition,
            round_limit: None,
        }
    }

    fn read_decks(&mut self, json: Json, raw: &RawValue) -> Result<Vec<Vec<Card>>, Problem> {
        let RawDecks {
            nr_cards_in_deck,
            nr_decks,
            decks,
        } = json.parse(raw.get())?;
        let differs =
            |said: Option<i64>, length: usize| said.is_some_and(|said| said != length as i64);
        let miscounts = [
            ("nrDecks", differs(nr_decks, decks.len())),
            (
                "nrCardsInDeck",
                decks
                    .iter()
                    .any(|deck| differs(nr_cards_in_deck, deck.len())),
            ),
        ];
        for (key, _) in miscounts.into_iter().filter(|&(_, wrong)| wrong) {
            self.warnings.add(|| {
                json.error(raw, format!("`{key}` disagrees with the decks"))
                    .help("the decks are used as listed")
                    .warning()
            });
        }
        decks
            .iter()
            .map(|deck| deck.iter().map(|card| self.read_card(json, card)).collect())
            .collect()
    }

    fn read_card(&mut self, json: Json, raw: &RawValue) -> Result<Card, Problem> {
        let RawCard {
            mana,
            attack_damage,
            health,
            description,
            colors,
            name,
        } = json.parse(raw.get())?;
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
        self.faces.push(Face {
            description,
            colors,
        });
        Ok(Card {
            kind,
            mana,
            attack,
            health,
            print: self.faces.len() - 1,
        })
    }

    fn read_game(
        &self,
        json: Json,
        number: usize,
        RawGame {
            start_game: start,
            actions,
        }: RawGame,
    ) -> Result<Game, Problem> {
        let deck_place = |player: Player, key: &str, raw: &RawValue| {
            let (place, count) = (index(json.parse(raw.get())?), self.decks[player].len());
            let problem = || {
                json.error(
                    raw,
                    format!("the deck index games[{number}].startGame.{key} is out of range"),
                )
            };
            if place < count {
                Ok(place)
            } else {
                Err(problem().help(format!("this player has {count} decks, counted from 0")))
            }
        };
        let hero = |raw: &RawCard| {
            json.named(raw.name, HERO_NAMES, "hero").map(|kind| Hero {
                kind,
                mana: raw.mana,
            })
        };
        Ok(Game {
            deck_places: [
                deck_place(Player::One, "playerOneDeckIdx", start.player_one_deck_idx)?,
                deck_place(Player::Two, "playerTwoDeckIdx", start.player_two_deck_idx)?,
            ],
            heroes: [hero(&start.player_one_hero)?, hero(&start.player_two_hero)?],
            hero_faces: [start.player_one_hero, start.player_two_hero].map(|raw| Face {
                description: raw.description,
                colors: raw.colors,
            }),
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
        match request
            .map_err(|key| json.error(raw, format!("`{}` needs its `{key}`", keys.command)))?
        {
            Request::Ask(Query::EnvironmentInHand(_))
            | Request::Play(Command::Environment { .. })
                if self.edition == Edition::Lite =>
            {
                Err(not_in_lite(json, command))
            }
            request => Ok(Action { request, keys }),
        }
    }
}

fn not_in_lite(json: Json, name: &RawValue) -> Problem {
    json.error(
        name,
        format!(
            "{} is not in the Lite edition, which has no environment cards",
            name.get()
        ),
    )
    .help("use `--edition 2022`")
}
