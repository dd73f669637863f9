//! Which function builds each page.

use super::context::Context;
use super::menu::{Form, Menu, MenuId};
use super::page::Page;
use super::{arena, battle, cards, company, duel, help, map, records, settings, title};
use crate::game::playthrough::Game;
use crate::rules::adventure::{Adventure, Contest};

pub fn build(page: &Page, context: &Context) -> Menu {
    let subject = match (page, context.contest) {
        (Page::Turn, Some(Contest::Battle(battle))) => battle.field().actor(),
        (Page::Turn, Some(Contest::Duel(duel)))
            if matches!(duel.phase(), crate::rules::duel::Phase::Picking(_)) =>
        {
            2
        }
        (Page::Turn, Some(contest)) => contest.chooser().map_or(0, |player| player as usize),
        _ => 0,
    };
    let page_kind = Some(std::mem::discriminant(page));
    Menu {
        id: MenuId {
            page: page_kind,
            subject,
        },
        ..contents(page, context)
    }
}

fn contents(page: &Page, context: &Context) -> Menu {
    match page {
        Page::Title => title::title(context),
        Page::Campaign => title::campaign(context),
        Page::Endless => title::endless(context),
        Page::Arena => arena::kinds(),
        Page::Lineup(lineup) => arena::lineup(lineup),
        Page::Dungeons => title::dungeons(context),
        Page::Problems(problems) => title::problems(problems),
        Page::SavedRuns => records::saved_runs(context),
        Page::SavedRun(run) => records::saved_run(run),
        Page::Scores => records::scores(context),
        Page::Settings => settings::settings(context),
        Page::Keys => settings::keys(context),
        Page::Help(topic) => help::help(*topic, &context.settings.keys),
        _ => context
            .game
            .and_then(|game| in_play(page, context, game))
            .unwrap_or_default(),
    }
}

/// `None` for a page that does not fit the state of play, which is never opened.
fn in_play(page: &Page, context: &Context, game: &Game) -> Option<Menu> {
    let docked = match (page, context.contest, game.adventure()) {
        (Page::FilesChanged(reload), ..) => return Some(map::files_changed(reload)),
        (Page::Pause, ..) => return Some(map::pause(context, game)),
        (Page::Inspector, Some(Contest::Cards(table)), _) => cards::inspector(game, table),
        (Page::DrawPile, Some(Contest::Cards(table)), _) => cards::draw_pile(table),
        (Page::Handover(player), ..) => arena::handover(*player),
        (Page::ContestOver, Some(contest), _) => arena::contest_over(context, game, contest),
        (Page::Turn, Some(Contest::Battle(fight)), _) => battle::turn(game, fight.field()),
        (Page::BattleTarget(action), Some(Contest::Battle(fight)), _) => {
            battle::targets(game, fight.field(), *action)
        }
        (Page::Items, Some(Contest::Battle(fight)), _) => battle::items(game, fight.field()),
        (Page::Turn, Some(Contest::Duel(fight)), _) => duel::turn(game, fight)?,
        (Page::Queue, Some(Contest::Duel(fight)), _) => duel::queue(game, fight)?,
        (Page::QueueEntry(place), Some(Contest::Duel(fight)), _) => {
            duel::queue_entry(game, fight, *place)?
        }
        (Page::Turn, Some(Contest::Cards(table)), _) => cards::turn(game, table),
        (Page::CardRow(action), Some(Contest::Cards(table)), _) => {
            cards::rows(game, table, *action)
        }
        (Page::MinionActions(by), Some(Contest::Cards(table)), _) => {
            cards::minion_actions(game, table, *by)?
        }
        (page, _, adventure) => return on_the_map(page, context, game, adventure?),
    };
    Some(docked.form(Form::Docked))
}

fn on_the_map(page: &Page, context: &Context, game: &Game, adventure: &Adventure) -> Option<Menu> {
    Some(match page {
        Page::CastAt => map::cast_at(game, adventure),
        Page::Lethal(command) => map::lethal(game, adventure, *command),
        Page::Restart => map::restart(game, adventure),
        Page::Victory => map::victory(context, game, adventure)?,
        Page::Summary => map::summary(adventure),
        Page::Death => map::death(context, game, adventure),
        Page::Party => company::party(adventure),
        Page::Recruit => company::recruit(game, adventure)?,
        Page::Deck => company::deck(game, adventure.company().collection.as_ref()?),
        Page::DeckCard(card) => {
            company::deck_card(game, adventure.company().collection.as_ref()?, *card)
        }
        _ => return None,
    })
}
