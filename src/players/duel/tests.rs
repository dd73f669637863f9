//! `smart` against the simplest opponents, and on the most extreme data.

use super::effort::{Effort, condensed};
use super::expectation::misses;
use super::planning::LONGEST_QUEUE;
use super::prospects::Prospects;
use super::smart;
use super::spam::{self, Favourite};
use crate::content::{Data, Source};
use crate::rules::RuleSet;
use crate::rules::dice::Dice;
use crate::rules::duel::{Action, Command, Duel, Entrant, LENGTH, Mark, MarkKind, Phase, View};
use crate::rules::player::{Ending, Player};
use crate::rules::points::Points;

fn duel(data: &Data, classes: [usize; 2]) -> Duel {
    let entrant = |class| Entrant {
        name: "".into(),
        class: Some(class),
        health: None,
        bonus_damage: Points::ZERO,
    };
    Duel::new(data.duel().all_classes(), classes.map(entrant))
}

/// Each action from where he stands, from as far as it reaches, and from where it deals most.
fn every_plan(duel: &Duel, by: Player) -> Vec<Favourite> {
    let prospects = Prospects::of(duel.line(), by, duel.class(by));
    let mut plans = Vec::new();
    for action in 0..duel.class(by).actions.len() {
        let at = |distance| prospects.at(distance, action);
        let in_range = (1..LENGTH).filter(|&distance| !at(distance).falls_short);
        let best = in_range
            .clone()
            .max_by(|&a, &b| at(a).damage_rate.total_cmp(&at(b).damage_rate));
        let distances = [Some(LENGTH - 1), in_range.max(), best]
            .into_iter()
            .flatten();
        plans.extend(distances.map(|distance| Favourite { action, distance }));
    }
    plans.dedup();
    plans
}

fn smart_wins(mut duel: Duel, smart: Player, against: Favourite, dice: &mut Dice) -> bool {
    let prospects = Prospects::of(duel.line(), smart.other(), duel.class(smart.other()));
    while duel.ending().is_none() {
        let Phase::Planning(me) = duel.phase() else {
            duel.play(Command::Next).unwrap();
            continue;
        };
        let plan = match me == smart {
            true => smart::plan(duel.view(me), dice),
            false => spam::repeat(duel.view(me), &prospects, against),
        };
        duel.play(Command::Plan(plan)).unwrap();
        duel.play(Command::Commit).unwrap();
    }
    duel.ending() == Some(Ending::Won(smart))
}

/// `ONE_ACTION_GAMES` sets the duels against each plan, from either seat in turn. With enough of
/// them each plan is held to 80%, and otherwise all of a pairing's together.
#[test]
fn smart_beats_every_one_action_plan() {
    const ENOUGH: usize = 50;
    let games = std::env::var("ONE_ACTION_GAMES").map_or(1, |games| games.parse().unwrap());
    let data = Data::default();
    for (mine, theirs) in (0..3).flat_map(|mine| (0..3).map(move |theirs| (mine, theirs))) {
        let seatings = [duel(&data, [mine, theirs]), duel(&data, [theirs, mine])];
        let mut dice = Dice::new(0);
        let mut seats = Player::BOTH.into_iter().cycle();
        let mut results = Vec::new();
        for plan in every_plan(&seatings[0], Player::Two) {
            let wins = |&seat: &Player| smart_wins(seatings[seat].clone(), seat, plan, &mut dice);
            results.push((
                100 * seats.by_ref().take(games).filter(wins).count() / games,
                plan,
            ));
        }
        let mean = results.iter().map(|(percent, _)| percent).sum::<usize>() / results.len();
        let &(worst, plan) = results.iter().min_by_key(|(percent, _)| percent).unwrap();
        let [me, them] = Player::BOTH.map(|player| seatings[0].class(player));
        let action = &them.actions[plan.action].name;
        println!(
            "{} against {}: {worst}% at worst, against {action} from {}",
            me.name, them.name, plan.distance
        );
        assert!(if games < ENOUGH { mean } else { worst } >= 80);
    }
}

#[test]
fn smart_queues_nothing_that_cannot_hit_one_who_has_never_moved() {
    for class in 0..3 {
        let duel = duel(&Data::default(), [2, class]);
        let is_the_dart = |action: &Action| &*action.name == "Venom Dart";
        let darts = [duel
            .class(Player::One)
            .actions
            .iter()
            .position(is_the_dart)
            .unwrap(); 3];
        for (position, seed) in (5..LENGTH).flat_map(|at| (0..4).map(move |seed| (at, seed))) {
            let mut line = duel.line().clone();
            line.fighters[Player::Two].position = position;
            let view = View {
                round: 2,
                line: &line,
                their_last_plan: &darts,
                ..duel.view(Player::Two)
            };
            let plan = smart::plan(view, &mut Dice::new(seed));
            assert!(
                !misses(view, &plan, &[]).contains(&true),
                "{class} at {position}: {plan:?}"
            );
        }
    }
}

#[test]
fn extreme_data_is_thought_about_less() {
    let marks = ["{ kind = 'damage_up', amount = 1, times = 1000000 }"; 8].join(", ");
    let toml = format!(
        "actions.swell = {{ cost = 1, priority = 0, effects = [{marks}] }}\n\
         classes.warrior = {{ energy = 200, actions = ['swell'] }}"
    );
    let (data, problems) = Data::read(&[Source::new("extreme.toml", &toml)]);
    assert!(!problems.has_errors());
    let duel = duel(&data, [0, 0]);
    let mut line = duel.line().clone();
    let mark = |times| Mark {
        kind: MarkKind::DamageUp,
        amount: 1.into(),
        times,
    };
    line.fighters[Player::One]
        .marks
        .extend((1..=40_000).map(mark));

    let bulk = &condensed(&line).fighters[Player::One];
    assert_eq!(bulk.marks.len(), 1);
    assert_eq!(bulk.damage(), line.fighters[Player::One].damage());
    let view = View {
        line: &line,
        ..duel.view(Player::One)
    };
    assert_eq!(Effort::for_classes(view.classes).drafts, 1);
    assert!(smart::plan(view, &mut Dice::new(0)).len() <= LONGEST_QUEUE);
}
