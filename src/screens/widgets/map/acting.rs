//! Putting one moment of an animation into a scene.

use super::glyph::Symbol;
use super::moments::{Deed, Fight, Moment};
use super::scene::{Actor, Caption, Mark, Scene};
use super::viewport::Place;
use crate::content::art::{Prop, Rgb};
use crate::rules::crawl::{Attack, Colour, Crawl, Direction, Opener, Side, Tile};
use crate::rules::points::Points;
use crate::screens::paint::Tint;
use crate::screens::paint::theme::{BAD, STRONG};

const STRUCK: Rgb = Rgb::hex(0xffffff);
const HURT: Rgb = Rgb::hex(0xff3030);
/// How much of the way to its target a fighter leans into a blow.
const LUNGE: f32 = 0.35;

/// Adds the hero too. `progress` runs from 0 to 1.
pub fn act_out(scene: &mut Scene, crawl: &Crawl, moment: &Moment, progress: f32, faces_left: bool) {
    // These are about where he ends up.
    scene
        .marks
        .retain(|&(_, mark)| !matches!(mark, Mark::InLine | Mark::Target | Mark::Stand));
    for &pos in moment
        .untouched
        .iter()
        .filter(|pos| pos.floor == moment.hero.floor)
    {
        scene.things.retain(|thing| thing.pos != pos);
        scene.things.extend(scene.as_written(pos));
    }
    if let Some(colour) = moment.unpulled {
        let is_pulling = matches!(moment.deed, Deed::Pull);
        swing_gates(
            scene,
            crawl,
            colour,
            if is_pulling { progress } else { 0.0 },
        );
    }
    let figure = scene.gallery.hero(scene.level);
    let mut hero = Actor::new(moment.hero, figure, Some(Symbol::HERO));
    hero.faces_left = faces_left;
    if let Some(fight) = &moment.fight {
        return act_out_a_fight(scene, hero, fight, &moment.deed, progress);
    }
    let mut held_up = None;
    match &moment.deed {
        &Deed::Walk(to) => {
            hero.faces_left =
                to.column < moment.hero.column || faces_left && to.column == moment.hero.column;
            hero.at = hero.at.towards(to.into(), progress);
        }
        &Deed::Open(pos) if pos.floor == moment.hero.floor => {
            let door = scene.as_written(pos).map(|door| Actor {
                breadth: 1.0 - progress,
                ..Actor::new(pos, door.figure, (progress < 0.5).then_some(door.symbol))
            });
            scene.actors.extend(door);
        }
        Deed::Take(treasure) => {
            let figure = scene.gallery.treasure(scene.level, treasure);
            let height = 0.5 + 0.5 * (2.0 * progress).min(1.0);
            held_up = Some(Actor::new(hero.at.raised(height), figure, None));
        }
        &Deed::Hurt(damage) => {
            hero.tint = flash(HURT, progress);
            scene.captions.push(loss(Side::Hero, hero.at, damage));
        }
        _ => {}
    }
    scene.actors.push(hero);
    scene.actors.extend(held_up);
}

/// The gates in view of a lever of `colour`, `progress` of the way to how they now stand.
fn swing_gates(scene: &mut Scene, crawl: &Crawl, colour: Colour, progress: f32) {
    let opener = Opener::Lever(colour);
    let figure = |open| scene.gallery.prop(Prop::Gate { opener, open });
    for thing in &mut scene.things {
        let breadth = match crawl.tile(thing.pos) {
            Tile::Gate { opener: own, open } if own == opener && open => 1.0 - progress,
            Tile::Gate { opener: own, .. } if own == opener => progress,
            _ => continue,
        };
        (thing.figure, thing.symbol) = (figure(true), Symbol::gate(opener, breadth < 0.5));
        scene.actors.push(Actor {
            breadth,
            ..Actor::new(thing.pos, figure(false), None)
        });
    }
}

fn act_out_a_fight<'a>(
    scene: &mut Scene<'a>,
    mut hero: Actor<'a>,
    fight: &Fight,
    deed: &Deed,
    progress: f32,
) {
    let map = &scene.level.map;
    let figure = scene.gallery.enemy(map.enemy_kind(fight.kind));
    let symbol = Symbol::as_written(map, fight.home);
    let mut enemy = Actor::new(fight.enemy_at, figure, Some(symbol));
    match fight.towards {
        Direction::Left => hero.faces_left = true,
        Direction::Right => (hero.faces_left, enemy.faces_left) = (false, true),
        Direction::Up | Direction::Down => {}
    }
    scene.things.retain(|thing| thing.pos != fight.home);
    // One above the other, the lower one's number goes under him.
    let below = |is_lower: bool| if is_lower { -1.6 } else { 0.0 };
    let hero_number = hero.at.raised(below(fight.towards == Direction::Up));
    let enemy_number = enemy.at.raised(below(fight.towards == Direction::Down));
    scene.captions.extend(
        fight
            .hero_lost
            .map(|lost| loss(Side::Hero, hero_number, lost)),
    );
    scene.captions.extend(
        fight
            .enemy_lost
            .map(|lost| loss(Side::Enemy, enemy_number, lost)),
    );

    let prop = |prop, at: Place, symbol| Actor::new(at, scene.gallery.prop(prop), symbol);
    let mut effect = None;
    match *deed {
        Deed::CloseIn(from) => enemy.at = from.towards(enemy.at, progress),
        Deed::Cast(by) => {
            let (caster, target) = by_side(by, &mut hero, &mut enemy);
            let at = caster.at.towards(target.at, 0.25 + 0.75 * progress);
            let missile = if by == Side::Hero {
                Prop::Fireball
            } else {
                Prop::Venom
            };
            effect = Some(Actor {
                faces_left: caster.faces_left,
                ..prop(missile, at, Some(Symbol::SPELL))
            });
        }
        Deed::Hit(by, with) => {
            let (striker, target) = by_side(by, &mut hero, &mut enemy);
            target.tint = flash(if by == Side::Hero { STRUCK } else { HURT }, progress);
            if with == Attack::Weapon {
                striker.at = striker.at.towards(target.at, LUNGE * (1.0 - progress));
            }
            let mark = if with == Attack::Weapon {
                Prop::Slash
            } else {
                Prop::Burst
            };
            effect = (progress < 0.5).then(|| prop(mark, target.at, None));
        }
        Deed::Fall(side) => {
            let (fallen, _) = by_side(side, &mut hero, &mut enemy);
            *fallen = prop(Prop::Puff, fallen.at, Some(Symbol::GRAVE));
            fallen.tint = if progress < 0.5 {
                Tint::None
            } else {
                Tint::Dim
            };
        }
        _ => {}
    }
    scene.actors.extend([enemy, hero]);
    scene.actors.extend(effect);
}

/// The one on `side`, and then the other.
fn by_side<T>(side: Side, hero: T, enemy: T) -> (T, T) {
    match side {
        Side::Hero => (hero, enemy),
        Side::Enemy => (enemy, hero),
    }
}

fn flash(colour: Rgb, progress: f32) -> Tint {
    if progress < 0.7 {
        Tint::Flash(colour, (85.0 * (1.0 - progress)) as u8)
    } else {
        Tint::None
    }
}

/// With no minus sign, so that it is not taken for a price.
fn loss(whose: Side, at: Place, damage: Points) -> Caption {
    Caption {
        at,
        text: damage.to_string(),
        style: if whose == Side::Hero {
            BAD.bold()
        } else {
            STRONG
        },
    }
}
