//! Which function builds each page.

use super::context::Context;
use super::menu::{Menu, MenuId, Subject};
use super::page::Page;
use super::pointing::{Pointer, Waypoint};
use super::{
    arena, battle, bestiary, cards, company, contest, descent, duel, editing, endings, help,
    levels, map, pause, records, removing, settings, shop, title, warnings,
};
use crate::rules::adventure::Contest;

/// A page that does not fit the state of play is empty.
pub fn build(page: &Page, context: &Context) -> Menu {
    let mut menu = contents(page, context).unwrap_or_default();
    if let Some(pointer) = pointer(context) {
        pointer.mark(&mut menu.choices);
    }
    menu.id = MenuId::new(page, subject(page, context), menu.hinted());
    menu
}

/// The choices that make the hinted move, one from each menu on the way to it.
pub fn way_to_the_hint(context: &Context) -> Vec<Waypoint> {
    let choices = build(&Page::Turn, context).choices;
    pointer(context)
        .and_then(|pointer| pointer.way(&choices))
        .unwrap_or_default()
}

fn pointer<'a>(context: &'a Context) -> Option<Pointer<'a, impl Fn(&Page) -> Option<Menu>>> {
    Some(Pointer {
        contest: context.contest?,
        hinted: context.hinted?,
        open: |page: &Page| contents(page, context),
    })
}

fn contents(page: &Page, context: &Context) -> Option<Menu> {
    let game = context.game;
    Some(match page {
        Page::Title => title::title(context),
        Page::Campaign => levels::campaign(context),
        Page::Pack(path) => levels::pack(context, path).unwrap_or_else(|it| title::problems(&it)),
        Page::Descent => descent::ways_to_begin(context),
        Page::Endless => title::endless(context),
        Page::Arena => arena::kinds(context.lineups),
        Page::Lineup(lineup) => arena::lineup(lineup),
        Page::Dungeons => title::dungeons(context),
        Page::Edit => editing::own_levels(context),
        Page::CopyBuiltIn => editing::built_in_levels(),
        Page::RemoveDungeon => removing::dungeons(context),
        Page::Removal(unwanted) => removing::question(unwanted),
        Page::Problems(problems) => title::problems(problems),
        Page::SavedRuns => records::saved_runs(context),
        Page::SavedRun(run) => records::saved_run(context, run),
        Page::Scores => records::scores(context),
        Page::Settings => settings::settings(context),
        Page::Keys => settings::keys(context),
        Page::Help(topic) => help::help(*topic, context),

        Page::Pause => pause::pause(context, game?),
        Page::CastAt => map::cast_at(game?, context.adventure()?),
        Page::Lethal(command) => warnings::lethal(game?, context.adventure()?.crawl(), *command)?,
        Page::Toll(errand) => warnings::toll(game?.map_view()?, *errand)?,
        Page::RestFirst(cast) => warnings::rest_first(context.adventure()?.crawl(), *cast)?,
        Page::Shop => shop::shop(game?, game?.map_view()?)?,
        Page::Bestiary => bestiary::bestiary(game?, game?.map_view()?),
        Page::BestiaryOf(floor) => bestiary::bestiary(game?, game?.map_view()?.of_floor(*floor)?),
        Page::Restart => map::restart(game?, context.adventure()?),
        Page::FilesChanged(reload) => map::files_changed(reload),
        Page::Victory => endings::victory(context, game?, context.adventure()?)?,
        Page::Gateway => descent::gateway(context, game?, game?.descent()?)?,
        Page::Build => descent::build(game?, game?.descent()?),
        Page::Stairs(_) => endings::stairs(game?, context.adventure()?),
        Page::Summary => endings::summary(game?, context.adventure()?),
        Page::Death => endings::death(context, game?, context.adventure()?),

        Page::Party => company::party(game?, context.adventure()?),
        Page::Recruit => company::recruit(game?, context.adventure()?)?,
        Page::Deck => company::deck(game?, context.collection()?),
        Page::DeckCard(card) => company::deck_card(game?, context.collection()?, *card),

        Page::Turn => match context.contest? {
            Contest::Battle(battle) => battle::turn(game?, battle.field()),
            Contest::Duel(duel) => duel::turn(game?, duel)?,
            Contest::Cards(table) => cards::turn(game?, table),
        },
        Page::Handover(player) => contest::handover(*player),
        Page::AutoForBoth => contest::auto_for_both(game?),
        Page::ContestOver => contest::over(context, game?, context.contest?),
        Page::BattleTarget(action) => battle::targets(game?, context.battlefield()?, *action),
        Page::Items => battle::items(game?, context.battlefield()?),
        Page::Queue => duel::queue(game?, context.duel()?)?,
        Page::QueueEntry(place) => duel::queue_entry(game?, context.duel()?, *place)?,
        Page::RivalsPlan => duel::rivals_plan(context.duel()?),
        Page::CardRow(action) => cards::rows(game?, context.card_table()?, *action),
        Page::MinionActions(by) => cards::minion_actions(game?, context.card_table()?, *by)?,
        Page::Inspector => cards::inspector(game?, context.card_table()?),
        Page::DrawPile => cards::draw_pile(game?, context.card_table()?),
    })
}

fn subject(page: &Page, context: &Context) -> Option<Subject> {
    if !matches!(page, Page::Turn) {
        return None;
    }
    Some(match context.contest? {
        Contest::Duel(duel) => duel::subject(duel),
        Contest::Battle(_) | Contest::Cards(_) => Subject::Move(context.game?.recorded()),
    })
}
