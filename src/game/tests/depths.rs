//! Floors, tolls and shops, and the questions that come with them.

use super::desk::{Desk, last_line, map, said};
use crate::content::drawn::{commands, perilous};
use crate::game::keys::Intent;
use crate::game::map_view::MapCache;
use crate::game::{Act, App, MapView};
use crate::rules::crawl::{Command, Crawl, Direction, Outcome, Pos};
use crate::rules::dice::Dice;

const CELLAR: &str = r#"== The Cellar
S..~~p.>
.#^.D.#.
K./#e..r
== The Cistern
<.|.$d.G
---
hero.health = 500
enemies.p.gold = 12
enemies.e.gaze = { damage = 5, range = 2 }
treasures.r = { kind = "key", colour = "red" }
tiles.d = { kind = "door", colour = "red" }

[shops."$"]
name = "Pedlar"
prices = [10, 20, 40]
wares = [{ kind = "health", amount = 30 }, { kind = "whetstone", amount = 5 }]
"#;

/// The key, the lever, the spikes, the door, the fight and the stairs.
const TO_THE_CISTERN: &str =
    "down down right right left up up right right down right right right up right right";

fn place(floor: u8, row: u16, column: u16) -> Pos {
    Pos { floor, row, column }
}

fn view(app: &App) -> MapView<'_> {
    app.game().unwrap().map_view().unwrap()
}

fn crawl(app: &App) -> &Crawl {
    view(app).adventure.crawl()
}

fn question(app: &App) -> String {
    app.menu()
        .map(|menu| menu.title.to_string())
        .unwrap_or_default()
}

#[test]
fn two_floors_are_played_undone_continued_and_replayed() {
    let desk = Desk::with(CELLAR);
    let mut app = desk.start(TO_THE_CISTERN);
    assert_eq!(map(&app), "H._.$d.G");
    desk.play(&mut app, "undo");
    assert_eq!(crawl(&app).at(), place(0, 0, 6));
    desk.play(&mut app, "right right right right right buy-2");
    let before = app.game().unwrap().run().clone();
    app.close();

    let mut app = desk.resume();
    assert_eq!(app.game().unwrap().run(), &before);
    assert_eq!(crawl(&app).purse().gold, 2.into());
    desk.act(&mut app, Act::Intent(Intent::Rewind));
    assert_eq!(crawl(&app).purse().gold, 12.into());
    desk.act(&mut app, Act::Travel(place(0, 2, 7)));
    assert_eq!(crawl(&app).at(), place(0, 2, 7));
    desk.act(&mut app, Act::Travel(place(1, 0, 5)));
    desk.act(&mut app, Act::Travel(place(1, 0, 7)));
    assert_eq!(crawl(&app).outcome(), Outcome::Won);
    app.close();
    desk.bench.assert_replays_verify();
}

#[test]
fn rewind_takes_back_one_fight_or_door_at_a_time() {
    let mut app = Desk::with(CELLAR).start(TO_THE_CISTERN);
    for before_it in [place(0, 1, 5), place(0, 1, 3)] {
        app.act(Act::Intent(Intent::Rewind));
        assert_eq!(crawl(&app).at(), before_it);
    }
    app.act(Act::Intent(Intent::Rewind));
    assert_eq!(
        last_line(&app),
        "There is no fight, door or purchase to take back."
    );
}

#[test]
fn rewind_forgets_a_fight_that_was_undone_and_played_over() {
    let mut app = Desk::with("S.E.G").start("cast undo right left");
    app.act(Act::Intent(Intent::Rewind));
    assert!(said(&app, "no fight, door or purchase"));
}

#[test]
fn travel_and_explore_ask_before_a_toll() {
    for errand in [Act::Travel(place(0, 0, 3)), Act::Explore] {
        let mut app = Desk::with("S^.........G\n---\nfog = true").start("");
        app.act(errand.clone());
        assert_eq!(question(&app), "The way there has a toll. Go on?");
        app.choose(0);
        assert_eq!(crawl(&app).steps(), 0);
        app.act(errand);
        app.choose(1);
        assert_eq!(crawl(&app).hero().health(), 90.into());
    }
}

#[test]
fn a_lethal_walk_ends_where_he_dies() {
    let mut app = Desk::with("S^..G\n##S..\n---\nhero.health = 10").start("");
    app.act(Act::Travel(place(0, 0, 3)));
    assert_eq!(question(&app), "The way there is lethal. Go on?");
    app.choose(1);
    assert_eq!(map(&app), ".^..G/##H..");
}

#[test]
fn a_step_asks_only_if_it_would_kill() {
    let asked = |thing: char| {
        let level = format!(
            "S{thing}EG\n---\nenemies.E.gaze = {{ damage = 100, range = 1 }}\n\
             treasures.h = {{ kind = 'heart', amount = 1 }}"
        );
        let mut app = Desk::with(&level).start("");
        app.act(Act::Intent(Intent::Right));
        question(&app)
    };
    assert_eq!(asked('.'), "This step is lethal. Go on?");
    assert_eq!(asked('h'), "");
}

#[test]
fn a_floor_is_seen_once_the_stairs_are_explored() {
    let desk = Desk::with("==\nS.>\n==\n<.G\n---\nfog = true");
    let mut app = desk.start("");
    assert!(view(&app).of_floor(1).is_none());
    desk.act(&mut app, Act::Explore);
    desk.play(&mut app, "undo");
    app.close();
    let app = desk.resume();
    assert_eq!(view(&app).seen_floors(), [0, 1]);
    let below = view(&app).of_floor(1).unwrap();
    assert_eq!(below.things_near(1), [place(1, 0, 0), place(1, 0, 2)]);
}

#[test]
fn a_cast_offers_a_rest_only_where_that_is_cheaper() {
    let desk = Desk::with("E.S.E.G");
    let mut app = desk.start("");
    app.act(Act::Cast(commands("cast-left")[0]));
    assert_eq!(map(&app), "..H.E.G");
    app.act(Act::Intent(Intent::Cast));
    assert_eq!(question(&app), "Rest first?");
    app.choose(0);
    assert_eq!(crawl(&app).hero().health(), 60.into());
}

#[test]
fn prices_are_never_stale() {
    for seed in 0..60 {
        let dice = &mut Dice::new(seed);
        let level = perilous(seed).replace("[hero]", "[hero]\narmour = 9");
        let mut app = Desk::with(&level).start("");
        for _ in 0..40 {
            let step = Command::Step(Direction::ALL[dice.index(4)]);
            let cast = Command::Cast(None);
            app.act(Act::Request(
                if dice.percent(20) { cast } else { step }.into(),
            ));
            let cache = MapCache::default();
            let fresh = MapView::new(view(&app).adventure, None, &cache);
            for pos in crawl(&app).map().places() {
                assert_eq!(view(&app).forecast(pos), fresh.forecast(pos), "seed {seed}");
            }
        }
    }
}

#[test]
fn a_lever_changes_the_prices_of_a_hero_who_has_not_moved() {
    let mut app = Desk::with("/S|..EG").start("");
    let is_in_reach = |app: &App| view(app).forecast(place(0, 0, 5)).unwrap().in_reach;
    assert!(!is_in_reach(&app));
    app.act(Act::Intent(Intent::Left));
    assert!(is_in_reach(&app));
}

#[test]
fn a_rewind_is_one_undo_however_many_moves_it_takes_back() {
    let desk = Desk::with("SE....G");
    let mut app = desk.start("cast right right right");
    desk.act(&mut app, Act::Intent(Intent::Rewind));
    assert_eq!(last_line(&app), "Took back 4 moves.");
    app.close();
    desk.bench.assert_replays_verify();

    let mut app = desk.resume();
    assert_eq!(map(&app), "HE....G");
    assert_eq!(app.game().unwrap().knowledge().undos, 1);
    app.act(Act::Intent(Intent::Redo));
    assert_eq!(map(&app), "H.....G");
}
