//! Planning a round of a duel.

use super::Style;
use crate::rules::dice::Dice;
use crate::rules::duel::{
    Action, Class, Duellist, Effect, LENGTH, Line, MarkKind, Plan, View, Whom,
};
use crate::rules::player::{Ending, Player};

/// `smart`'s budget: plans drafted for each side, how many rival drafts each is tried against, and how many are kept.
const DRAFTS: usize = 48;
const TRIALS: usize = 5;
const KEPT: usize = 12;
const MIXING_STEPS: usize = 60;
/// How much the opponent's last plan counts, beside the best that he could think of.
const HABIT: f64 = 0.4;

pub fn plan(view: View, style: Style, dice: &mut Dice) -> Plan {
    let class = view.classes[view.me];
    match style {
        Style::Random => fill(class, |affordable| dice.pick(affordable.iter().copied())),
        Style::Spam => spam(view),
        Style::Focus | Style::Casual | Style::Smart => smart(view, dice),
    }
}

/// Queues actions until the energy is gone or `pick` has no more to add.
fn fill(class: &Class, mut pick: impl FnMut(&[usize]) -> Option<usize>) -> Plan {
    let (mut plan, mut affordable): (Plan, Vec<usize>) =
        (Vec::new(), (0..class.actions.len()).collect());
    loop {
        let left = class.energy - class.cost(&plan);
        affordable.retain(|&action| class.actions[action].cost <= left);
        match pick(&affordable) {
            Some(action) => plan.push(action),
            None => return plan,
        }
    }
}

/// The damage of `action` from `distance`, and the distance that it leaves.
fn project(line: &Line, by: Player, action: &Action, mut distance: i32) -> (f64, i32) {
    let mut damage = 0.0;
    for effect in &action.effects {
        match effect {
            Effect::Move { tiles, reach, .. } if distance as u32 <= *reach => {
                distance = (distance - tiles).clamp(1, LENGTH - 1)
            }
            Effect::Attack { percents, piercing } => {
                damage += line
                    .damage(by, percents, *piercing, distance as u32)
                    .map_or(0.0, |hit| hit.approximate());
            }
            _ => {}
        }
    }
    (damage, distance)
}

/// Closes in, and repeats the attack that deals most for its cost.
fn spam(
    View {
        me, line, classes, ..
    }: View,
) -> Plan {
    let actions = &classes[me].actions;
    let rate = |(action, distance): &(usize, i32)| {
        project(line, me, &actions[*action], *distance).0 / f64::from(actions[*action].cost)
    };
    let every_use =
        (0..actions.len()).flat_map(|action| (1..LENGTH).map(move |distance| (action, distance)));
    let Some((best, its_distance)) = every_use.max_by(|a, b| rate(a).total_cmp(&rate(b))) else {
        return Plan::new();
    };
    let mut distance = line.distance() as i32;
    fill(classes[me], |affordable| {
        let after = |action: usize| project(line, me, &actions[action], distance).1;
        let is_advance = |&action: &usize| {
            matches!(
                actions[action].effects[..],
                [Effect::Move {
                    whom: Whom::Oneself,
                    tiles: 1..,
                    ..
                }]
            )
        };
        let advances = affordable
            .iter()
            .copied()
            .filter(is_advance)
            .filter(|&action| after(action) >= its_distance);
        let chosen = advances
            .filter(|_| distance > its_distance)
            .min_by_key(|&action| after(action));
        let chosen = chosen.or(affordable.contains(&best).then_some(best))?;
        distance = after(chosen);
        Some(chosen)
    })
}

/// Drafts plans for both sides, keeps the promising ones, and picks among its own as a mixed
/// strategy would, so that there is no one answer to learn.
fn smart(view: View, dice: &mut Dice) -> Plan {
    let mut drafts = [view.me, view.me.other()].map(|player| {
        let mut plans: Vec<Plan> = (0..DRAFTS).map(|_| draft(view, player, dice)).collect();
        let mut seen = std::collections::BTreeSet::new();
        plans.retain(|plan| seen.insert(plan.clone()));
        plans
    });
    let score = |mine: &[usize], theirs: &[usize]| standing(&view.imagine(mine, theirs), view.me);
    // An opponent may well do again what he did last round, and one who always does is punished for it.
    let if_repeated = |mine: &Plan| {
        if view.their_last_plan.is_empty() {
            0.0
        } else {
            HABIT * score(mine, view.their_last_plan)
        }
    };
    let [mine, theirs] = &mut drafts;
    keep_best(theirs, |plan| {
        -mine
            .iter()
            .take(TRIALS)
            .map(|ours| score(ours, plan))
            .sum::<f64>()
    });
    let against = |ours: &Plan, rivals: usize| {
        let habit = if_repeated(ours);
        theirs
            .iter()
            .take(rivals)
            .map(|rival| score(ours, rival) + habit)
            .collect::<Vec<f64>>()
    };
    keep_best(mine, |plan| against(plan, TRIALS).iter().sum());
    let payoffs: Vec<Vec<f64>> = mine.iter().map(|ours| against(ours, KEPT)).collect();
    let chosen = weighted(&mixed_strategy(&payoffs), dice).unwrap_or(0);
    mine.swap_remove(chosen)
}

fn keep_best(plans: &mut Vec<Plan>, score: impl Fn(&Plan) -> f64) {
    let mut scored: Vec<(f64, Plan)> = plans.drain(..).map(|plan| (score(&plan), plan)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    plans.extend(scored.into_iter().take(KEPT).map(|(_, plan)| plan));
}

/// A plausible plan, built on a guess at how the opponent will move.
fn draft(view: View, by: Player, dice: &mut Dice) -> Plan {
    let (line, actions) = (view.line, &view.classes[by].actions);
    let potential: Vec<f64> = (0..LENGTH)
        .map(|distance| {
            actions
                .iter()
                .map(|action| project(line, by, action, distance.max(1)).0 / f64::from(action.cost))
                .fold(0.0, f64::max)
        })
        .collect();
    let (mut distance, drift) = (
        line.distance() as i32,
        [0, 0, 0, -1, -2, -3, 1, 2][dice.index(8)],
    );
    let mut room_behind = line.room_behind(by);
    let hurt = 1.0 - line.fighters[by].health.fraction();
    fill(view.classes[by], |affordable| {
        distance = (distance + drift).clamp(1, LENGTH - 1);
        let appeal = |&action: &usize| {
            let (damage, after) = project(line, by, &actions[action], distance);
            let rate = damage / f64::from(actions[action].cost);
            let better_placed = (potential[after as usize] - potential[distance as usize]).max(0.0);
            let closing = if potential[distance as usize] == 0.0 {
                f64::from((distance - after).max(0)) * 0.3
            } else {
                0.0
            };
            let other = match actions[action].effects[0] {
                Effect::Move {
                    whom: Whom::Oneself,
                    tiles: ..0,
                    ..
                } if room_behind <= 0 => return 0.0,
                Effect::Mark { reach, .. } if distance as u32 > reach => 0.02,
                Effect::Heal(_) => 0.4 * hurt,
                Effect::Mark { .. } | Effect::Undo => 0.2,
                Effect::Move { .. } if after != distance => 0.1,
                Effect::Move { .. } | Effect::Attack { .. } => 0.02,
            };
            2.0 * rate * rate + better_placed + closing + other
        };
        let chosen =
            affordable[weighted(&affordable.iter().map(appeal).collect::<Vec<_>>(), dice)?];
        distance = project(line, by, &actions[chosen], distance).1;
        for effect in &actions[chosen].effects {
            if let Effect::Move {
                whom: Whom::Oneself,
                tiles,
                ..
            } = effect
            {
                room_behind = (room_behind + tiles).max(0);
            }
        }
        Some(chosen)
    })
}

/// How good the line is for `me`. Wounds dealt count for a little more than wounds taken, or nobody would close in.
fn standing(line: &Line, me: Player) -> f64 {
    let strength = |fighter: &Duellist| {
        let marks = fighter.marks().map(|mark| {
            let weight = match mark.kind {
                MarkKind::Mending | MarkKind::DamageUp | MarkKind::DefenceUp => 0.6,
                MarkKind::Poison | MarkKind::DamageDown | MarkKind::DefenceDown => -0.6,
            };
            weight * (mark.amount * mark.times).approximate()
        });
        fighter.health.now().approximate() + marks.sum::<f64>()
    };
    let decided = match line.ending() {
        Some(Ending::Won(winner)) if winner == me => 60.0,
        Some(Ending::Won(_)) => -60.0,
        Some(Ending::Drawn) | None => 0.0,
    };
    strength(&line.fighters[me]) - 1.3 * strength(&line.fighters[me.other()]) + decided
}

/// Fictitious play: each side keeps answering the other's past choices. Gives how often each row was the answer.
fn mixed_strategy(payoffs: &[Vec<f64>]) -> Vec<f64> {
    let mut row_totals: Vec<f64> = payoffs.iter().map(|row| row.iter().sum()).collect();
    let (mut column_totals, mut picks) = (vec![0.0; payoffs[0].len()], vec![0.0; payoffs.len()]);
    let best = |totals: &[f64]| {
        (0..totals.len())
            .max_by(|&a, &b| totals[a].total_cmp(&totals[b]))
            .unwrap_or(0)
    };
    for _ in 0..MIXING_STEPS {
        let row = best(&row_totals);
        picks[row] += 1.0;
        column_totals
            .iter_mut()
            .zip(&payoffs[row])
            .for_each(|(total, payoff)| *total -= payoff);
        let column = best(&column_totals);
        row_totals
            .iter_mut()
            .zip(payoffs)
            .for_each(|(total, row)| *total += row[column]);
    }
    picks
}

fn weighted(weights: &[f64], dice: &mut Dice) -> Option<usize> {
    let mut left = weights.iter().sum::<f64>() * dice.below(1 << 20) as f64 / f64::from(1 << 20);
    weights.iter().position(|weight| {
        left -= weight;
        left < 0.0
    })
}
