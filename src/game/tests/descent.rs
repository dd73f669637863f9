//! The Descent, from its first floor to its last.

use crate::content::drawn;
use crate::game::menus::Page;
use crate::game::result_line::result_line;
use crate::game::saving::scores;
use crate::game::testing::Bench;
use crate::game::{Act, App, Game, Launch, Request};
use crate::rules::adventure::{Adventure, Command, DESCENT_FLOORS, Restart, Run, Seed};
use crate::rules::crawl::{self, Direction};
use crate::solver;

fn begin(bench: &Bench, launch: Launch) -> App {
    let mut app = bench.app();
    app.start(&launch).unwrap();
    app
}

fn game(app: &App) -> &Game {
    app.game().unwrap()
}

fn adventure(app: &App) -> &Adventure {
    game(app).adventure().unwrap()
}

fn ask(app: &mut App, request: Request) {
    app.act(Act::Request(request));
}

fn follow_the_proof(app: &mut App) {
    let proof = game(app).levels().proof(adventure(app).depth()).unwrap();
    for word in proof.words().to_vec() {
        ask(app, word.into());
    }
    assert!(
        adventure(app).victory().is_some(),
        "{}",
        game(app).heading()
    );
}

/// With only the floor that it leads to made, and not those of the other gifts.
fn take_gift(app: &mut App, place: usize) {
    app.act(Act::Adjust(Request::TakeGift(place)));
}

#[test]
fn it_is_won_by_its_proofs_with_wounds_and_gold_carried_and_leaves_a_line() {
    let bench = Bench::new();
    let mut app = begin(&bench, Launch::Descent(Some(5)));
    let mut has_come_wounded = false;
    for floor in 1..DESCENT_FLOORS {
        assert!(
            game(&app)
                .heading()
                .starts_with(&format!("Floor {floor} of 12: "))
        );
        assert!(game(&app).known_tiles().is_none());
        follow_the_proof(&mut app);
        let descent = game(&app).descent().unwrap();
        let promised = descent.outfit().with(&descent.offer()[floor % 3].gift);
        take_gift(&mut app, floor % 3);

        let crawl = adventure(&app).crawl();
        assert_eq!(*crawl.hero(), promised.hero);
        assert_eq!(
            (crawl.purse().gold, crawl.keys()),
            (promised.gold, promised.keys)
        );
        has_come_wounded |= !crawl.hero().fighter.health.missing().is_zero();
    }
    follow_the_proof(&mut app);
    assert!(has_come_wounded);
    assert_eq!(app.menu().unwrap().title, "The Descent is won");
    assert!(game(&app).check(&Request::TakeGift(0)).is_err());

    app.act(Act::Open(Page::Summary));
    let last_row = &app.menu().unwrap().sections[0].entries[11].lines[0].text;
    let (_, name) = adventure(&app).level().title.split_once(": ").unwrap();
    assert!(
        last_row.contains(name) && !last_row.contains("Floor 12"),
        "{last_row}"
    );

    let best = scores::load(&*bench.host).scores.descents.remove(0);
    assert_eq!((best.floors, best.build.iter().sum::<u8>()), (12, 11));
    let line = result_line(&best);
    assert!(
        line.starts_with("Undercoil Descent seed 5: 12/12 floors, "),
        "{line}"
    );
    app.show_title();
    assert_eq!(app.close()[0].text, line);
}

#[test]
fn undo_goes_back_to_the_gifts_and_through_the_gateway_in_a_continued_run() {
    let bench = Bench::new();
    let mut app = begin(&bench, Launch::Descent(Some(1)));
    follow_the_proof(&mut app);
    let (at_the_gateway, offer) = (adventure(&app).clone(), app.menu().unwrap().clone());
    take_gift(&mut app, 0);
    let below = adventure(&app).clone();
    app.close();

    let mut app = bench.app();
    app.resume(None).unwrap();
    assert_eq!(*adventure(&app), below);
    ask(&mut app, Request::Undo);
    assert_eq!(
        (adventure(&app), app.menu()),
        (&at_the_gateway, Some(&offer))
    );
    ask(&mut app, Request::Redo);
    assert_eq!(*adventure(&app), below);
    ask(&mut app, Request::Undo);
    ask(&mut app, Request::Undo);
    assert!(adventure(&app).victory().is_none());

    ask(&mut app, Request::Redo);
    take_gift(&mut app, 1);
    assert_ne!(
        adventure(&app).progress().arrival.gifts,
        below.progress().arrival.gifts
    );
    assert_eq!(game(&app).descent_score().unwrap().undos, 3);
    app.close();
    bench.assert_replays_verify();
}

#[test]
fn a_gift_waits_on_the_stairs_for_its_floor_and_no_gateway_is_passed_without_one() {
    let bench = Bench::new();
    let mut app = begin(&bench, Launch::Descent(Some(1)));
    assert!(game(&app).check(&Request::TakeGift(0)).is_err());
    follow_the_proof(&mut app);
    assert!(game(&app).check(&Request::Descend).is_err());
    app.choose(2);
    assert!(app.is_searching() && adventure(&app).depth() == 0);
    bench.settle(&mut app);
    assert_eq!((adventure(&app).depth(), app.menu()), (1, None));
}

#[test]
fn spare_keys_are_in_his_hand_and_the_floors_proof_still_wins() {
    let mut app = begin(&Bench::new(), Launch::Descent(Some(1)));
    follow_the_proof(&mut app);
    let descent = game(&app).descent().unwrap();
    let outfit = descent.outfit();
    let floor = game(&app)
        .levels()
        .floor(&descent.order_below(&outfit), 2)
        .unwrap();
    let below = adventure(&app).descend_with("keys".into(), outfit.hero, floor.level);
    assert_eq!(
        (below.crawl().keys(), below.crawl().purse().gold),
        (2, outfit.gold)
    );
    assert!(solver::replay_proof(&below, &floor.proof.unwrap()).is_ok());
}

#[test]
fn a_restart_heals_nothing_and_counts_as_an_undo() {
    let mut app = begin(&Bench::new(), Launch::Descent(Some(1)));
    follow_the_proof(&mut app);
    take_gift(&mut app, 0);
    let arrived = adventure(&app).clone();
    assert!(!arrived.crawl().hero().fighter.health.missing().is_zero());
    app.act(Act::Open(Page::Restart));
    assert_eq!(app.menu().unwrap().choices.len(), 2);
    ask(
        &mut app,
        Request::Play(Command::Restart(Restart::LevelsOwn)),
    );
    assert_eq!(
        (adventure(&app), game(&app).knowledge().undos),
        (&arrived, 1)
    );
}

#[test]
fn a_shared_line_says_ironman_only_until_a_floor_is_started_again() {
    let launched = Launch::Descent(Some(1)).begin(&*Bench::new().host, Seed::Fallback(0), true);
    let mut game = Game::new(launched.unwrap().start);
    let line = |game: &Game| result_line(&game.descent_score().unwrap());
    assert!(line(&game).contains(", ironman, "));
    assert!(game.request(Request::Play(Command::Restart(Restart::AsHeCame))));
    assert!(line(&game).contains(", 1 undo, "));
}

#[test]
fn a_daily_run_that_ends_in_death_has_its_dated_line_in_the_scores() {
    let bench = Bench::new();
    let launched = Launch::DailyDescent.begin(&*bench.host, Seed::Fallback(0), false);
    let mut start = launched.unwrap().start;
    let seed = start.run.adventure().unwrap().progress().arrival.seed;
    let deadly = drawn::adventure("SEG\n---\nhero.health = 1")
        .level()
        .clone();
    start.run = Run::Adventure(Box::new(Adventure::begin(deadly, seed, 0)));
    let mut app = bench.app();
    app.begin_trial(start);
    ask(&mut app, crawl::Command::Step(Direction::Right).into());
    assert_eq!(scores::record(&*bench.host, game(&app)), None);

    let day = seed.number().to_string();
    let line = format!(
        "Undercoil Descent {}-{}-{}: 0/12 floors, 0 health, 0 undos, 0 hints; no gifts",
        &day[..4],
        &day[4..6],
        &day[6..]
    );
    let shows_it = |app: &App| app.menu().unwrap().text.iter().any(|it| it.text == line);
    assert!(shows_it(&app));
    app.show_title();
    app.act(Act::Open(Page::Scores));
    assert!(shows_it(&app));
}

#[test]
fn a_floor_that_is_kept_has_the_hero_as_he_came_and_its_proof() {
    let bench = Bench::new();
    let mut app = begin(&bench, Launch::Descent(Some(7)));
    while adventure(&app)
        .crawl()
        .hero()
        .fighter
        .health
        .missing()
        .is_zero()
    {
        follow_the_proof(&mut app);
        take_gift(&mut app, 0);
    }
    let came = adventure(&app).clone();
    follow_the_proof(&mut app);
    app.act(Act::KeepFloor);

    let path = format!("/data/levels/floor{}.txt", came.depth() + 1);
    let mut kept = begin(&bench, Launch::Path(path.into()));
    assert_eq!(adventure(&kept).crawl().state(), came.crawl().state());
    follow_the_proof(&mut kept);
    assert_eq!(adventure(&kept).victory(), adventure(&app).victory());

    kept.close();
    let mut resumed = bench.app();
    resumed.resume(None).unwrap();
    assert_eq!(adventure(&resumed).level().hero, *came.crawl().hero());
}
