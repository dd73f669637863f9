//! Making the scene of a game as it stands.

use super::glyph::Symbol;
use super::links::linked_to;
use super::scene::{Actor, Fog, Mark, Scene, Thing};
use super::survey::Survey;
use super::viewport::Viewport;
use crate::content::art::Prop;
use crate::rules::crawl::{Command, Crawl, Direction, Outcome, Pos, Tile, TileSet};

/// Everything but the hero. `known` is `None` where there is no fog.
pub fn scene<'a>(survey: Survey<'a>, viewport: &Viewport, known: Option<&'a TileSet>) -> Scene<'a> {
    let crawl = survey.crawl();
    let mut scene = Scene::bare(survey.map_view.adventure.level(), survey.gallery);
    scene.fog = known.map(|known| {
        let mut seen = TileSet::default();
        crawl.reveal(&mut seen);
        Fog { known, seen }
    });
    scene.things = things(survey, viewport);
    scene.marks = marks(survey, viewport);
    scene
}

pub fn hero<'a>(scene: &Scene<'a>, crawl: &Crawl, faces_left: bool) -> Actor<'a> {
    let (figure, symbol) = match crawl.outcome() {
        Outcome::Dead => (scene.gallery.prop(Prop::Grave), Symbol::GRAVE),
        Outcome::Playing | Outcome::Won => (scene.gallery.hero(scene.level), Symbol::HERO),
    };
    Actor {
        faces_left,
        ..Actor::new(crawl.at(), figure, Some(symbol))
    }
}

fn things<'a>(survey: Survey<'a>, viewport: &Viewport) -> Vec<Thing<'a>> {
    let crawl = survey.crawl();
    let thing_on = |pos| Some(Thing::new(pos, survey.figure(pos)?, Symbol::of(crawl, pos)));
    let supposed = survey
        .marks
        .looked_at()
        .and_then(|pos| survey.if_taken(pos));
    let changes = supposed.map_or_else(Vec::new, |supposed| survey.changes(&supposed));

    // Nothing has a price for a hero who is dead.
    let has_a_price = |pos| match crawl.tile(pos) {
        Tile::Enemy(_) => crawl.hero().is_alive(),
        _ => survey.tag(pos, None).is_some(),
    };
    let places = crawl.places_of_note(viewport.floor(), viewport.rows(), viewport.columns());
    let known = places.into_iter().filter(|&pos| survey.map_view.knows(pos));
    let unpriced = known.filter(|&pos| !has_a_price(pos));
    let mut things: Vec<Thing> = unpriced.filter_map(thing_on).collect();
    for (pos, tag) in survey.tags() {
        let changed = changes.iter().find(|&&(changed, ..)| changed == pos);
        things.extend(thing_on(pos).map(|enemy| Thing {
            faces_left: crawl.at().column < pos.column,
            tag: Some(changed.map_or(tag, |&(.., after)| after)),
            ..enemy
        }));
    }
    things
}

fn marks(survey: Survey, viewport: &Viewport) -> Vec<(Pos, Mark)> {
    let crawl = survey.crawl();
    let looked_at = survey.marks.looked_at();
    let mut marks = Vec::new();
    let mut add = |mark, places: &mut dyn Iterator<Item = Pos>| {
        let is_shown = |&pos: &Pos| pos.floor == viewport.floor() && survey.map_view.knows(pos);
        marks.extend(places.filter(is_shown).map(|pos| (pos, mark)));
    };
    if !crawl.map().gazers().is_empty() {
        add(
            Mark::Gaze,
            &mut viewport.places().filter(|&pos| is_gazed_on(crawl, pos)),
        );
    }
    let enemies = survey.enemies().map(|(pos, _)| pos);
    add(
        Mark::Aura,
        &mut enemies.filter(|&pos| crawl.auras_on(pos).next().is_some()),
    );
    for towards in Direction::ALL {
        if crawl.hero().can_cast()
            && let Some(target) = crawl.target(Command::Cast(Some(towards)))
        {
            let line = crawl.free_line(crawl.at(), towards, target.distance);
            add(Mark::InLine, &mut line.map(|(_, pos)| pos));
            add(Mark::Target, &mut std::iter::once(target.at));
        }
    }
    add(Mark::Stand, &mut best_stand(survey).into_iter());
    if let Some(pos) = looked_at.filter(|&pos| survey.map_view.knows(pos)) {
        add(Mark::Linked, &mut linked_to(crawl, pos).into_iter());
    }
    // These two may point into the fog.
    for (pos, mark) in [
        (survey.marks.hinted, Mark::Hinted),
        (looked_at, Mark::Cursor),
    ] {
        marks.extend(
            pos.filter(|pos| pos.floor == viewport.floor())
                .map(|pos| (pos, mark)),
        );
    }
    marks
}

fn is_gazed_on(crawl: &Crawl, pos: Pos) -> bool {
    let tile = crawl.tile(pos);
    tile != Tile::Water && !tile.blocks_spells() && crawl.gazes_on(pos).next().is_some()
}

/// The nearest of the best tiles from which to cast at the enemy in the side panel, unless he is on one.
fn best_stand(survey: Survey) -> Option<Pos> {
    let subject = survey.subject()?;
    let hero = survey.crawl().at();
    let (_, forecast) = survey.enemies().find(|&(pos, _)| pos == subject)?;
    let is_wanted = forecast.in_reach || survey.marks.looked_at().is_some();
    let stands = forecast.best_stands().iter().copied();
    let nearest = stands.min_by_key(|stand| stand.distance(hero))?;
    (is_wanted && nearest != hero).then_some(nearest)
}
