//! Battles, duels and card matches.

use ratatui::layout::Size;

use super::rig::{Rig, start_level};
use crate::content::Data;
use crate::game::{App, Launch, Lineup};
use crate::screens::{ColourDepth, Mouse};

/// Four against four, with the hero first to act.
const FULL_BATTLE: &str = "SAAABG\n---\nbands.B = { order = 'speed', level = 1, members = \
    ['slug', 'slug', 'slug', 'wall'] }\n\
    fighters.slug = { health = 25, damage = 1, initiative = 0 }\n\
    fighters.wall = { health = 25, damage = 1, initiative = 0, armour = 99 }";

fn duel(two_players: bool) -> Lineup {
    Lineup::Duel {
        classes: [Some(1), Some(2)],
        two_players,
    }
}

fn cards(two_players: bool) -> Lineup {
    Lineup::Cards {
        decks: Data::default().cards().usual_decks(),
        terms: Default::default(),
        two_players,
    }
}

fn enter(app: &mut App, lineup: Lineup) {
    app.start(&Launch::Arena(lineup, None)).unwrap();
}

/// The hero alone, against a band that is written as `band`.
fn alone_against(band: &str, is_animated: bool) -> Rig {
    let level = format!(
        "SBG\n---\nbands.B = {{ order = 'speed', level = 1, members = [{band}] }}\n\
         hero.weapon.damage = 10\n\
         fighters.slug = {{ health = 25, damage = 1, initiative = 0 }}\n\
         fighters.wall = {{ health = 25, damage = 1, initiative = 0, armour = 99 }}"
    );
    let mut rig = Rig::new(|app, bench| {
        app.settings.animation = is_animated;
        start_level(app, bench, &level);
    });
    rig.keys("Right");
    rig
}

impl Rig {
    #[track_caller]
    fn mouse_on(&mut self, mouse: Mouse, words: &str) -> &mut Self {
        let cell = self.place_of(words);
        self.mouse(mouse, cell)
    }
}

#[test]
fn a_battles_target_is_picked_by_the_arrows_and_kept_for_the_next_turn() {
    let mut rig = alone_against("'slug', 'slug'", false);
    rig.shows("Slug 1: would have 15 health").shows("25 → 15");
    rig.keys("Right").shows("Slug 2: would have 15 health");
    rig.keys("Enter").shows("Slug 2: would have 5 health");
    rig.keys("Enter").shows("10 damage, kills").shows("▼ kill");
    rig.keys("Enter")
        .shows("fallen")
        .shows("Slug 1: would have 15 health");
}

#[test]
fn a_fighter_is_aimed_at_by_hovering_and_struck_by_a_click() {
    let mut rig = alone_against("'wall', 'slug'", false);
    rig.mouse_on(Mouse::Hover, "armour 99");
    rig.shows("Wall: no change");
    rig.mouse_on(Mouse::Click, "armour 99");
    rig.shows("hits Wall for 0");
}

#[test]
fn the_key_bar_tells_undo_from_leaving() {
    let mut rig = alone_against("'slug'", false);
    rig.shows("z leave").shows("n hint").hides("u undo");
    rig.keys("u").shows("▸ Attack");
    rig.keys("Enter").shows("15 → 5").shows("u undo");
    rig.keys("u").shows("25 → 15");
    rig.keys("z").hides("Attack").shows("U redo");
}

#[test]
fn a_hint_moves_the_cursor_and_the_aim() {
    let mut rig = alone_against("'wall', 'slug'", false);
    rig.keys("Right Right").shows("Slug: would have 15 health");
    rig.keys("End n").settle().shows("Hint: ");
    rig.shows("▸ Fireball").shows("Wall: falls for certain");
}

#[test]
fn the_first_choice_and_its_target_are_never_idle() {
    alone_against("'wall', 'slug'", false).shows("Slug: would have 15 health");
    let mut rig = alone_against("'wall'", false);
    rig.hides("▸ Attack").hides("▸ Wait").hides("▸ Rest");
}

#[test]
fn a_move_is_seen_with_its_number_and_then_nothing_runs() {
    let mut rig = alone_against("'slug'", true);
    assert_eq!(rig.ui.next_change_in(), None);
    rig.keys("Enter").shows("25/25").hides("-10");
    rig.wait(400).shows("15/25").shows("-10");
    rig.wait(5_000).hides("-10").shows("▸ Attack");
    assert_eq!(rig.ui.next_change_in(), None);
}

#[test]
fn a_key_skips_the_motion_and_is_not_lost() {
    let mut rig = alone_against("'slug'", true);
    rig.keys("Enter").wait(100).at_once("Down");
    rig.shows("15 → 0").shows("▸ Fireball");
    assert_eq!(rig.ui.next_change_in(), None);
}

#[test]
fn with_animation_off_nothing_moves() {
    let mut rig = alone_against("'slug'", false);
    rig.keys("Enter").shows("15 → 5");
    assert_eq!(rig.ui.next_change_in(), None);
}

#[test]
fn two_players_never_see_each_others_plan() {
    let mut rig = Rig::arena(duel(true));
    rig.keys("Enter Enter Enter")
        .shows("─ at 2")
        .shows("Advance 1 ");
    rig.keys("f").shows("Player 2's turn").hides("@");
    rig.keys("Enter").shows("hidden until").hides("─ at 2");
}

#[test]
fn the_rivals_queue_shows_only_as_it_is_played() {
    let mut rig = Rig::arena(duel(false));
    rig.keys("Enter f End Enter").shows("step 1 of");
    let their_lane = |rig: &mut Rig| {
        let row = rig.place_of("time").y + 1;
        rig.text().lines().nth(row.into()).unwrap().to_owned()
    };
    assert!(their_lane(&mut rig).contains("hidden until"));
    rig.keys("Right").shows("step 2 of");
    assert_eq!(their_lane(&mut rig).matches('▸').count(), 1);
    rig.keys("Left").shows("step 1 of");
    rig.keys("Enter").shows("round 2");
}

#[test]
fn an_actions_reach_follows_the_queue() {
    let mut rig = Rig::arena(duel(false));
    let to_the_firebolt = "Down ".repeat(9);
    rig.keys(&to_the_firebolt).shows("misses at distance 11");
    rig.hides("[17]").keys("Home Down Down Enter Home");
    rig.keys(&to_the_firebolt).shows("[17]").shows("→78");
}

#[test]
fn two_players_never_see_each_others_hand() {
    let mut rig = Rig::arena(cards(true));
    rig.keys("Enter").hides("The hand is hidden");
    let cost_of_a_card = rig.find("†");
    rig.keys("f x").shows("The hand is hidden").hides("†");
    rig.keys("Enter");
    assert_eq!(rig.find("†").y, cost_of_a_card.y);
}

/// Round 5, with Miraj in the hand, and a Goliath among their minions.
fn a_table_with_a_tank() -> Rig {
    let mut rig = Rig::arena(cards(false));
    rig.keys("f f f f");
    rig
}

#[test]
fn a_card_is_placed_and_aimed_by_the_mouse() {
    let mut rig = a_table_with_a_tank();
    rig.mouse_on(Mouse::Hover, "Miraj").shows("goes here");
    let in_hand = rig.place_of("◆4     ×2");
    rig.mouse(Mouse::Click, in_hand);
    rig.mouse_on(Mouse::Click, "Miraj").shows("♥7→4");
    rig.mouse_on(Mouse::Click, "Skyjack");
    rig.shows("†3─────♥7").shows("spent");
}

#[test]
fn the_arrows_reach_every_choice_at_the_table() {
    let mut rig = a_table_with_a_tank();
    rig.keys("Enter Enter");
    let mut seen = String::new();
    for _ in 0..16 {
        seen += &rig.keys("Right").text();
    }
    for words in ["Use ", "Play ", "Earth Born (", "▸ End turn", "▸ Concede"] {
        assert!(seen.contains(words), "{words}");
    }
}

#[test]
fn the_fullest_contests_look_as_they_should() {
    let mut battle = Rig::level(FULL_BATTLE);
    insta::assert_snapshot!("full_battle", battle.keys("l l l l Enter Right").text());
    let mut table = Rig::arena(cards(true));
    table.keys(&"Enter f ".repeat(38)).keys("Enter");
    insta::assert_snapshot!("large_hand", table.keys("Right Right").text());
}

#[test]
fn each_contest_in_pictures_is_as_it_should_be() {
    let scenes = [
        (
            "battle_in_pictures",
            Lineup::classic_battle(&Data::default()),
            "",
        ),
        ("duel_in_pictures", duel(false), "Down Down Enter"),
        ("cards_in_pictures", cards(false), "f f f f Enter"),
    ];
    for (name, lineup, keys) in scenes {
        let mut rig = Rig::painted(|app, _| enter(app, lineup));
        insta::assert_snapshot!(name, rig.keys(keys).in_grey());
    }
}

#[test]
fn pictures_keep_their_words_at_every_size() {
    let scenes = [
        (Lineup::classic_battle(&Data::default()), "Goblin"),
        (duel(false), "Health 105/105"),
        (cards(false), "Health 30/30"),
    ];
    for (lineup, words) in scenes {
        let mut rig = Rig::painted(|app, _| enter(app, lineup));
        for size in [Size::new(80, 24), Size::new(120, 30), Size::new(200, 60)] {
            rig.size = size;
            rig.shows(words).shows("Combat log").shows("▄");
        }
    }
}

/// A slug that takes three blows, and deals 4 after each.
const OPEN_BAND: &str = "SBG\n---\nhero = { health = 10, weapon.damage = 10, spell = 'none' }\n\
    fighters.slug = { health = 30, damage = 4 }\n\
    bands.B = { tactics = 'open', level = 1, members = ['slug'], drops = 'none' }";

#[test]
fn an_open_band_has_a_price_and_shows_its_blows_on_the_way_to_a_win() {
    let mut rig = Rig::level(OPEN_BAND);
    rig.text();
    rig.settle().shows("best line: -8 health").shows(" -8");
    rig.keys("Right").shows("Attack 4 → Bron");
    rig.keys("Enter Enter Enter").shows("Victory!");
    rig.keys("Enter").shows("2/10");
}

#[test]
fn an_open_band_beats_a_hero_who_waits_once() {
    let mut rig = Rig::level(OPEN_BAND);
    rig.keys("Right").mouse_on(Mouse::Click, "Wait");
    rig.keys("Home Enter Enter").shows("Defeat.");
}

/// A cook whose skill fells the hero, though his friend outlasts it and wins.
const KITCHEN: &str = "SABG\n---\nhero = { health = 40, weapon.damage = 1, spell = 'none' }\n\
    allies.A = { like = 'warrior' }\n\
    fighters.slug = { health = 1, damage = 1, initiative = 0 }\n\
    fighters.cook = { health = 60, mana = 5, damage = 1, initiative = 0, skills = ['boiling_honey'] }\n\
    skills.boiling_honey = { name = 'Boiling Honey', mana = 5, target = 'all_enemies', \
        effects = [{ kind = 'damage', amount = 50, piercing = true }] }\n\
    bands.B = { tactics = 'open', order = 'alternating', level = 1, members = ['cook', 'slug', 'slug'] }";

#[test]
fn a_price_says_when_it_counts_on_the_hero_getting_up() {
    let mut rig = Rig::level(&KITCHEN.replace("'slug', 'slug'", "'slug'"));
    // One price is worked out at a time, and the first is for the hero alone.
    rig.keys("Right").settle().text();
    rig.settle()
        .shows("best line: -30 health")
        .shows("gets up with 10");
    let mut rig = Rig::level(OPEN_BAND);
    rig.text();
    rig.settle().shows("best line").hides("gets up");
}

#[test]
fn a_small_battle_cuts_no_word_and_marks_its_target_clear_of_his_head() {
    for depth in [ColourDepth::Sixteen, ColourDepth::Full] {
        let mut rig = Rig::with_depth(depth, |app, bench| start_level(app, bench, KITCHEN));
        rig.keys("Right Right")
            .shows("Boiling Honey")
            .shows("50 → party")
            .hides("An attack");
        assert_eq!(rig.place_of("▲").y + 1, rig.place_of("Cook  ").y);
        if depth == ColourDepth::Sixteen {
            insta::assert_snapshot!("open_battle", rig.text());
        }
    }
}
