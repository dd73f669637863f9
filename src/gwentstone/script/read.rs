//! From a script's text to a [`Script`]. The first error ends the reading.

use serde_json::value::RawValue;

use super::action::index;
use super::commands::COMMANDS;
use super::json::Json;
use super::raw::{RawCard, RawCommand, RawDecks, RawGame, RawScript};
use super::{Action, Face, Game, Keys, Query, Request, Script, Seat};
use crate::content::cards::{CARD_NAMES, HERO_NAMES};
use crate::content::{Problem, Problems, Source};
use crate::rules::cards::{Card, Command, Edition, Hero, Kind};
use crate::rules::player::Player;

pub const MOST_SCRIPT_BYTES: u64 = 16 << 20;

impl Script {
    pub fn read(source: &Source, edition: Edition) -> Result<Self, Problem> {
        let json = Json::new(source);
        let raw: RawScript = json.parse(&source.text)?;
        let mut script = Self {
            faces: Vec::new(),
            decks: Default::default(),
            edition,
            games: Vec::new(),
            warnings: Problems::default(),
        };
        script.decks = [
            script.read_decks(json, raw.player_one_decks)?,
            script.read_decks(json, raw.player_two_decks)?,
        ];
        for game in raw.games {
            script.games.push(script.read_game(json, game)?);
        }
        Ok(script)
    }

    fn read_decks(&mut self, json: Json, raw: &RawValue) -> Result<Vec<Vec<Card>>, Problem> {
        let listed: RawDecks = json.parse(raw.get())?;
        for key in miscounts(&listed) {
            let message = format!("`{key}` disagrees with the decks");
            let help = "the decks are used as listed";
            self.warnings.warn(|| json.error(raw, message).help(help));
        }
        let mut decks = Vec::new();
        for deck in listed.decks {
            let cards = deck.into_iter().map(|card| self.read_card(json, card));
            decks.push(cards.collect::<Result<_, _>>()?);
        }
        Ok(decks)
    }

    fn read_card(&mut self, json: Json, raw: &RawValue) -> Result<Card, Problem> {
        let card: RawCard = json.parse(raw.get())?;
        let kind = json.named(card.name, CARD_NAMES, "card")?;
        let (attack, health) = match kind {
            Kind::Minion(_) => {
                let lacking = || json.error(raw, "a minion needs its `attackDamage` and `health`");
                card.attack_damage.zip(card.health).ok_or_else(lacking)?
            }
            Kind::Environment(_) => {
                self.check_has_environments(json, card.name)?;
                (0, 0)
            }
        };
        let mana = card.mana;
        let print = self.faces.len();
        self.faces.push(face_of(card));
        Ok(Card {
            kind,
            mana,
            attack,
            health,
            print,
        })
    }

    fn read_game(&self, json: Json, raw: RawGame) -> Result<Game, Problem> {
        let start = raw.start_game;
        let deck_places = [
            self.read_deck_place(json, Player::One, start.player_one_deck_idx)?,
            self.read_deck_place(json, Player::Two, start.player_two_deck_idx)?,
        ];
        let heroes = [
            read_hero(json, &start.player_one_hero)?,
            read_hero(json, &start.player_two_hero)?,
        ];
        let Seat(starter) = start.starting_player;
        let actions = raw.actions.iter().map(|raw| self.read_action(json, raw));
        Ok(Game {
            deck_places,
            heroes,
            hero_faces: [start.player_one_hero, start.player_two_hero].map(face_of),
            shuffle_seed: start.shuffle_seed,
            starter,
            actions: actions.collect::<Result<_, _>>()?,
        })
    }

    /// Which deck `player` takes in the next game.
    fn read_deck_place(
        &self,
        json: Json,
        player: Player,
        raw: &RawValue,
    ) -> Result<usize, Problem> {
        let place = index(json.parse(raw.get())?);
        let count = self.decks[player].len();
        if place < count {
            return Ok(place);
        }
        let game = self.games.len();
        let key = match player {
            Player::One => "playerOneDeckIdx",
            Player::Two => "playerTwoDeckIdx",
        };
        let message = format!("the deck index games[{game}].startGame.{key} is out of range");
        let decks = if count == 1 { "deck" } else { "decks" };
        let help = format!("this player has {count} {decks}, counted from 0");
        Err(json.error(raw, message).help(help))
    }

    fn read_action(&self, json: Json, raw: &RawValue) -> Result<Action, Problem> {
        let keys: Keys = json.parse(raw.get())?;
        let RawCommand { command } = json.parse(raw.get())?;
        let build = json.named(command, COMMANDS, "command")?;
        let lacking = |key| json.error(raw, format!("`{}` needs its `{key}`", keys.command));
        let request = build(&keys).map_err(lacking)?;
        if let Request::Ask(Query::EnvironmentInHand(_))
        | Request::Play(Command::Environment { .. }) = request
        {
            self.check_has_environments(json, command)?;
        }
        Ok(Action { request, keys })
    }

    /// `name` is the card or command that needs them.
    fn check_has_environments(&self, json: Json, name: &RawValue) -> Result<(), Problem> {
        if self.edition != Edition::Lite {
            return Ok(());
        }
        let message = format!("{name} is not in the Lite edition, which has no environment cards");
        Err(json.error(name, message).help("use `--edition 2022`"))
    }
}

/// The keys whose counts are not those of the decks.
fn miscounts(raw: &RawDecks) -> Vec<&'static str> {
    let differs = |said: Option<i64>, length: usize| said.is_some_and(|said| said != length as i64);
    let mut keys = Vec::new();
    if differs(raw.nr_decks, raw.decks.len()) {
        keys.push("nrDecks");
    }
    let mut lengths = raw.decks.iter().map(Vec::len);
    if lengths.any(|length| differs(raw.nr_cards_in_deck, length)) {
        keys.push("nrCardsInDeck");
    }
    keys
}

fn read_hero(json: Json, raw: &RawCard) -> Result<Hero, Problem> {
    Ok(Hero {
        kind: json.named(raw.name, HERO_NAMES, "hero")?,
        mana: raw.mana,
    })
}

fn face_of(raw: RawCard) -> Face {
    Face {
        description: raw.description,
        colors: raw.colors,
    }
}
