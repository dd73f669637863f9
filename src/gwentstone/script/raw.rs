//! The shape of a script's JSON. A `RawValue` is parsed later, so that a mistake in it has a place.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::Seat;

/// A whole script.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawScript<'a> {
    #[serde(borrow)]
    pub player_one_decks: &'a RawValue,
    pub player_two_decks: &'a RawValue,
    pub games: Vec<RawGame<'a>>,
}

/// One player's decks, and how many there are said to be.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawDecks<'a> {
    pub nr_cards_in_deck: Option<i64>,
    pub nr_decks: Option<i64>,
    #[serde(borrow)]
    pub decks: Vec<Vec<&'a RawValue>>,
}

/// A card or a hero.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawCard<'a> {
    pub mana: u64,
    pub attack_damage: Option<u64>,
    pub health: Option<u64>,
    pub description: String,
    pub colors: Vec<String>,
    #[serde(borrow)]
    pub name: &'a RawValue,
}

/// One game and its actions.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawGame<'a> {
    #[serde(borrow)]
    pub start_game: RawStart<'a>,
    pub actions: Vec<&'a RawValue>,
}

/// How a game begins.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RawStart<'a> {
    #[serde(borrow)]
    pub player_one_deck_idx: &'a RawValue,
    pub player_two_deck_idx: &'a RawValue,
    pub shuffle_seed: i32,
    pub player_one_hero: RawCard<'a>,
    pub player_two_hero: RawCard<'a>,
    pub starting_player: Seat,
}

/// Only the name of an action.
#[derive(Deserialize)]
pub struct RawCommand<'a> {
    #[serde(borrow)]
    pub command: &'a RawValue,
}
