//! The card player who plans a whole turn, and weighs the answer to it.

use super::smart;
use super::worth::{worth, worth_at_rest};
use crate::players::exact::Allowance;
use crate::players::exact::riddle::{Answer, win_in_one_turn};
use crate::rules::RuleSet;
use crate::rules::cards::{Card, Command, Kind, Match, MinionKind};

/// The states that he spends on looking for a kill, and then on making plans.
const STATES_FOR_A_KILL: u64 = 2_000;
const STATES_FOR_PLANS: u64 = 6_000;
/// How many plans of each length are made longer, and how many in all are played through.
const PLANS_FOLLOWED: usize = 8;
const PLANS_WEIGHED: usize = 20;
/// With more cards than this in sight, he plays fewer plans through.
const CROWD: usize = 14;

/// What he supposes that the other side will play, since he sees no hand but his own.
const UNSEEN_CARD: Card = Card {
    kind: Kind::Minion(MinionKind::Sentinel),
    mana: 3,
    attack: 3,
    health: 3,
    print: 0,
};

/// Some moves of this turn. Only the first is kept, since he plans afresh after it.
#[derive(Clone)]
struct Plan {
    first: Option<Command>,
    table: Match,
    worth: f64,
}

pub fn choose(view: &Match) -> Command {
    if let Answer::Win(line) = win_in_one_turn(view, &mut Allowance::new(STATES_FOR_A_KILL)) {
        return line[0];
    }
    let mut plans = plans(view);
    narrow(&mut plans, plans_to_weigh(view), |table| {
        worth_at_rest(table, view.turn())
    });
    if plans.iter().any(|plan| plan.first != plans[0].first) {
        narrow(&mut plans, 1, worth_once_answered);
    }
    plans[0].first.unwrap_or(Command::EndTurn)
}

/// The work of playing one through grows with the square of the cards.
fn plans_to_weigh(view: &Match) -> usize {
    let cards = view.rows().iter().flatten().count() + view.side(view.turn()).hand.len();
    (PLANS_WEIGHED * CROWD.pow(2) / cards.max(CROWD).pow(2)).max(1)
}

/// The most promising plans of each length, and the one of doing nothing.
fn plans(view: &Match) -> Vec<Plan> {
    let mut allowance = Allowance::new(STATES_FOR_PLANS);
    let mut followed = vec![Plan {
        first: None,
        table: view.clone(),
        worth: 0.0,
    }];
    let mut all = Vec::new();
    while !followed.is_empty() {
        let mut longer: Vec<Plan> = followed.iter().flat_map(continuations).collect();
        all.append(&mut followed);
        if allowance.spend(longer.len() as u64) {
            narrow(&mut longer, PLANS_FOLLOWED, |table| {
                worth(table, view.turn())
            });
            followed = longer;
        }
    }
    all
}

/// `plan` with each move that changes something.
fn continuations(plan: &Plan) -> impl Iterator<Item = Plan> {
    let moves = plan.table.legal_moves().into_iter().skip(1);
    moves.filter_map(|command| {
        let mut longer = plan.clone();
        let events = longer.table.play(command).ok()?;
        longer.first.get_or_insert(command);
        plan.table.is_changed_by(&events).then_some(longer)
    })
}

/// Keeps the `count` best by `judge`. Plans of equal worth are taken for one plan in two orders.
fn narrow(plans: &mut Vec<Plan>, count: usize, judge: impl Fn(&Match) -> f64) {
    for plan in plans.iter_mut() {
        plan.worth = judge(&plan.table);
    }
    plans.sort_by(|one, other| other.worth.total_cmp(&one.worth));
    plans.dedup_by(|one, other| (one.worth - other.worth).abs() < 1e-9);
    plans.truncate(count);
}

/// After the other side's turn, and again after his own next.
fn worth_once_answered(planned: &Match) -> f64 {
    let me = planned.turn();
    let mut table = planned.clone();
    table.suppose_in_hand(me.other(), UNSEEN_CARD);
    end_turn(&mut table);
    play_simply(&mut table);
    end_turn(&mut table);
    let answered = worth(&table, me);
    play_simply(&mut table);
    answered + worth(&table, me)
}

/// Up to the end of the turn.
fn play_simply(table: &mut Match) {
    while table.ending().is_none() {
        match smart::choose(table) {
            Command::EndTurn => return,
            command => table.play(command).expect("`smart` makes only legal moves"),
        };
    }
}

fn end_turn(table: &mut Match) {
    if table.ending().is_none() {
        table
            .play(Command::EndTurn)
            .expect("a turn can always be ended");
    }
}
