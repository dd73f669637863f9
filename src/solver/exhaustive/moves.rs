//! Everything that the hero can do next.

use super::survey::Survey;
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Crawl, Direction, Pos, Treasure};
use crate::solver::assumptions::Assumption;
use crate::solver::budget::Budget;
use crate::solver::limits::Limits;
use crate::solver::paths::free_step;

/// For one walk to be as good as another.
const NEEDS: &[Assumption] = &[Assumption::StepsLeaveNoTrace];

/// Whether a free step changes only his place. If so, he is as good as on every tile that such steps
/// lead to, and they need not be states of their own.
pub fn mana_is_settled(crawl: &Crawl, survey: &Survey) -> bool {
    let hero = crawl.hero();
    let gains_nothing = hero.mana_per_step.is_zero() || hero.fighter.mana.missing().is_zero();
    survey.kept.covers(NEEDS) && (gains_nothing || !survey.mana_has_a_use())
}

/// What is worth trying on `stand`, a yield aside. The rules may still refuse any of it.
pub fn worth_trying(
    adventure: &Adventure,
    stand: Pos,
    survey: &Survey,
    limits: Limits,
    budget: &Budget,
) -> Vec<Command> {
    let crawl = adventure.crawl();
    let is_settled = mana_is_settled(crawl, survey);
    let mut commands = commands_at(crawl, stand, budget);
    commands.retain(|&command| match command {
        Command::Step(towards) => {
            let is_part_of_a_walk = is_settled && free_step(crawl, stand, towards).is_some();
            // With no dice, a second try from the same state is a state that has been seen.
            let may_meet = !survey.contests.have_dice()
                || limits.allow_meeting(adventure, stand.step(towards));
            !is_part_of_a_walk && may_meet
        }
        Command::Buy(ware) => survey.mana_has_a_use() || !is_mana(crawl, stand, ware),
        Command::Cast(_) | Command::Rest | Command::Swap | Command::Yield => true,
    });
    if !is_settled {
        commands.push(Command::Rest);
    }
    commands
}

/// The steps, casts, swaps and purchases that might be allowed to a hero on `stand`.
fn commands_at(crawl: &Crawl, stand: Pos, budget: &Budget) -> Vec<Command> {
    let mut commands = Vec::new();
    for towards in Direction::ALL {
        if crawl.walk(stand, towards).is_ok() {
            commands.push(Command::Step(towards));
        }
        if has_a_target(crawl, stand, towards, budget) {
            commands.push(Command::Cast(Some(towards)));
        }
    }
    if crawl.lying().contains_key(&stand) {
        commands.push(Command::Swap);
    }
    if let Some(shop) = crawl.shop_at(stand) {
        commands.extend((0..=u8::MAX).take(shop.wares.len()).map(Command::Buy));
    }
    commands
}

fn has_a_target(crawl: &Crawl, stand: Pos, towards: Direction, budget: &Budget) -> bool {
    let Some(spell) = &crawl.hero().fighter.spell else {
        return false;
    };
    let last_free = crawl.free_line(stand, towards, spell.cast_range).last();
    let (distance, pos) = last_free.unwrap_or((0, stand));
    budget.charge_parts(distance.into());
    distance < spell.cast_range && crawl.enemy(pos.step(towards)).is_some()
}

fn is_mana(crawl: &Crawl, stand: Pos, ware: u8) -> bool {
    let shop = crawl.shop_at(stand);
    shop.is_some_and(|shop| matches!(shop.wares[usize::from(ware)], Treasure::Mana(_)))
}
