//! A way to each `Page`, for the tests that play at random from every one.

use super::bench::Bench;
use crate::content::Data;
use crate::game::keys::Intent::{self, Bestiary, Cast, Commit, Confirm, Help, Party, Right, Swap};
use crate::game::menus::{Beginning, MenuId, Page};
use crate::game::{Act, App, Launch, Lineup, Request};
use crate::rules::crawl::{Command, Direction, Pos};

/// How many variants `Page` has.
const PAGES: usize = 52;

/// Brings a fresh game to some state of play.
type Setting = fn(&mut App, &Bench);

/// A setting, and the choices that lead from it to one page.
#[derive(Clone, Debug)]
pub struct Route {
    setting: Setting,
    choices: Vec<usize>,
}

impl Route {
    pub fn follow(&self, app: &mut App, bench: &Bench) {
        (self.setting)(app, bench);
        for &index in &self.choices {
            app.choose(index);
        }
    }
}

/// The pages that the settings open, and all those that their choices lead on to.
pub fn routes_to_every_page() -> Vec<Route> {
    let from = |&setting| Route {
        setting,
        choices: Vec::new(),
    };
    let mut waiting: Vec<Route> = SETTINGS.iter().map(from).collect();
    let mut found: Vec<(MenuId, Route)> = Vec::new();
    while let Some(route) = waiting.pop() {
        let bench = Bench::new();
        let mut app = bench.app();
        route.follow(&mut app, &bench);
        let Some(menu) = app.menu().filter(|menu| !menu.title.is_empty()) else {
            continue;
        };
        if found.iter().any(|(id, _)| *id == menu.id) && !route.choices.is_empty() {
            continue;
        }
        for (index, choice) in menu.choices.iter().enumerate() {
            if choice.barred.is_none() && matches!(choice.act, Act::Open(_)) {
                let mut further = route.clone();
                further.choices.push(index);
                waiting.push(further);
            }
        }
        if found.iter().all(|(id, _)| *id != menu.id) {
            found.push((menu.id, route));
        }
    }
    // A turn has an id for each kind of contest.
    let others = found.iter().filter(|(id, _)| !id.is_of(&Page::Turn));
    assert_eq!(
        others.count() + 1,
        PAGES,
        "reached: {:?}",
        Vec::from_iter(found.iter().map(|(id, _)| id))
    );
    found.into_iter().map(|(_, route)| route).collect()
}

const DEADLY: &str = "SEG\n---\nenemies.E.damage = 99";
const WEAK_THEN_STRONG: &str = "S.aEG\n---\nenemies.a.health = 1";
const SHOP: &str = "S$G\n---\n[shops.'$']\nprices = [0]\nwares = [{ kind = 'key' }]";
const SALVE: &str = "SaBG\n---\ntreasures.a = { kind = 'item', name = 'salve' }";
const PLAN: &str = "SRG\n---\nrivals.R = { hero_class = 'warrior', plan = [['cleave']] }";

const SETTINGS: &[Setting] = &[
    |app, bench| {
        play(app, bench, "S..G", &[Right]);
        app.show_title();
        bench.settle(app);
        app.show_title();
    },
    |app, _| open_from_the_title(app, Act::Open(Page::Campaign)),
    |app, bench| open_from_the_title(app, Act::Open(Page::Pack(bench.write("mine.txt", "SG")))),
    |app, bench| {
        let broken = Launch::Path(bench.write("mine.txt", "S+"));
        open_from_the_title(app, Act::Start(broken));
    },
    |app, bench| {
        app.show_title();
        app.act(Act::NewDungeon(Beginning::EmptyRoom));
        bench.settle(app);
        app.act(Act::Open(Page::Dungeons));
    },
    |app, bench| {
        play(app, bench, "S..G", &[Right]);
        app.show_title();
        bench.settle(app);
        bench.write("mine.txt", "S...G");
        app.resume(None).unwrap();
    },
    |app, bench| {
        bench.host.state().is_a_browser = true;
        app.show_title();
        app.act(Act::NewDungeon(Beginning::Starter));
        app.act(Act::Open(Page::Dungeons));
    },
    |app, bench| play(app, bench, "SCG", &[Confirm]),
    |app, bench| play(app, bench, "SAG", &[Right, Party]),
    |app, bench| play(app, bench, "E.SEG", &[Cast]),
    |app, bench| play(app, bench, "SEG", &[Bestiary]),
    |app, bench| play(app, bench, SHOP, &[Right, Swap]),
    |app, bench| play(app, bench, DEADLY, &[Right]),
    |app, bench| play(app, bench, WEAK_THEN_STRONG, &[Cast, Right, Cast]),
    |app, bench| play(app, bench, "SG", &[Right]),
    |app, bench| play(app, bench, "SG", &[Help]),
    |app, bench| {
        play(app, bench, "SG", &[Right]);
        app.act(Act::Open(Page::Summary));
    },
    |app, bench| {
        play(app, bench, "SEG", &[]);
        app.act(Act::Open(Page::BestiaryOf(0)));
    },
    |app, bench| play(app, bench, "SAAAAG", &[Right; 4]),
    |app, bench| play(app, bench, SALVE, &[Right; 2]),
    |app, bench| play(app, bench, PLAN, &[Right]),
    |app, bench| {
        play(app, bench, DEADLY, &[]);
        app.act(Act::Request(Command::Step(Direction::Right).into()));
    },
    |app, bench| {
        play(app, bench, "S^.G", &[]);
        app.act(Act::Travel(Pos {
            floor: 0,
            row: 0,
            column: 2,
        }));
    },
    |app, _| win_a_floor_of_the_descent(app),
    |app, _| {
        win_a_floor_of_the_descent(app);
        app.act(Act::Request(Request::TakeGift(0)));
    },
    |app, _| arena(app, Lineup::open_duel(true)),
    |app, _| {
        arena(app, Lineup::open_duel(true));
        app.choose(0);
        app.act(Act::Open(Page::AutoForBoth));
    },
    |app, _| {
        arena(app, Lineup::open_duel(false));
        app.choose(0);
        app.choose(0);
    },
    |app, _| {
        arena(app, Lineup::classic_battle(&Data::default()));
        app.act(Act::Request(Request::Auto));
    },
    |app, _| {
        arena(
            app,
            Lineup::Cards {
                decks: [0, 1],
                terms: Default::default(),
                two_players: true,
            },
        );
        // Each sits down, plays a card, and ends his turn.
        for _ in 0..4 {
            app.choose(0);
            app.choose(0);
            app.act(Act::Close);
            press(app, &[Commit]);
        }
        app.choose(0);
    },
    |app, _| {
        arena(app, Lineup::usual_cards(&Data::default()));
        press(app, &[Commit; 3]);
        app.choose(0);
    },
];

fn press(app: &mut App, intents: &[Intent]) {
    for &intent in intents {
        app.act(Act::Intent(intent));
    }
}

fn play(app: &mut App, bench: &Bench, level: &str, intents: &[Intent]) {
    app.start(&Launch::Path(bench.write("mine.txt", level)))
        .unwrap();
    press(app, intents);
}

fn open_from_the_title(app: &mut App, act: Act) {
    app.show_title();
    app.act(act);
}

fn arena(app: &mut App, lineup: Lineup) {
    app.start(&Launch::Arena(lineup, None)).unwrap();
}

fn win_a_floor_of_the_descent(app: &mut App) {
    app.start(&Launch::Descent(Some(1))).unwrap();
    let proof = app.game().unwrap().levels().proof(0).unwrap();
    for word in proof.words().to_vec() {
        app.act(Act::Request(word.into()));
    }
}
