//! Turning what has just happened on the map into moments to be shown.

use std::time::Duration;

use super::viewport::Place;
use crate::rules::crawl::{
    Attack, Blow, Colour, Crawl, Direction, Enemy, Event, Map, Pos, Side, Tile, Treasure,
};
use crate::rules::points::{Points, Pool};
use crate::screens::paint::Timeline;

/// Whatever has happened is shown within this time.
const LONGEST: Duration = Duration::from_millis(950);
/// Of a long fight, only this many blows at each end are shown.
const BLOWS_AT_EACH_END: usize = 5;
/// How far apart two fighters stand at close quarters, in tiles.
const CLOSE_QUARTERS: f32 = 0.85;

/// One thing that is seen to happen, and how everything stands while it does.
#[derive(Clone, Debug)]
pub struct Moment {
    pub deed: Deed,
    pub hero: Pos,
    pub fight: Option<Fight>,
    /// Doors and chests that are gone already, but that he has not yet been seen to reach.
    pub untouched: Vec<Pos>,
    /// The colour of a lever whose gates have moved, but have not yet been seen to.
    pub unpulled: Option<Colour>,
}

#[derive(Clone, Debug)]
pub enum Deed {
    Walk(Pos),
    Open(Pos),
    /// The gates of the `unpulled` lever swing.
    Pull,
    Take(Treasure),
    /// From spikes or a gaze.
    Hurt(Points),
    /// A spell of this side's is in flight.
    Cast(Side),
    /// A blow of this side's lands.
    Hit(Side, Attack),
    /// The enemy comes from this place to where it now is.
    CloseIn(Place),
    Fall(Side),
}

impl Deed {
    fn length(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Walk(_) => 55,
            Self::CloseIn(_) => 80,
            Self::Cast(_) => 130,
            Self::Hit(..) | Self::Fall(_) => 160,
            Self::Open(_) => 180,
            Self::Pull | Self::Take(_) | Self::Hurt(_) => 300,
        })
    }
}

/// A fight, part of the way through.
#[derive(Clone, Debug)]
pub struct Fight {
    /// The enemy's own tile, and its place in the legend.
    pub home: Pos,
    pub kind: u8,
    pub towards: Direction,
    pub enemy_at: Place,
    /// The hero's health before the latest blow, and after it.
    pub health: [Pool; 2],
    /// What the latest blow on each of them took.
    pub hero_lost: Option<Points>,
    pub enemy_lost: Option<Points>,
}

/// `None` if there is nothing to show, as for one plain step.
pub fn timeline(events: &[Event], crawl: &Crawl, now: Duration) -> Option<Timeline<Moment>> {
    let map = crawl.map();
    let steps = events
        .iter()
        .filter(|event| matches!(event, Event::Stepped { .. }));
    let is_a_journey = steps.count() > 1;
    let touched = events.iter().filter_map(|event| touched(event, map));
    let mut script = Script {
        timeline: Timeline::starting(now),
        untouched: touched.collect(),
        unpulled: events.iter().find_map(pulled),
        hero: crawl.at(),
        map,
    };
    for event in events {
        script.add(event, is_a_journey);
    }
    script.timeline.fit_into(LONGEST);
    (!script.timeline.length().is_zero()).then_some(script.timeline)
}

fn touched(event: &Event, map: &Map) -> Option<Pos> {
    match *event {
        Event::OpenedDoor { at, .. } | Event::GateOpened { at } => Some(at),
        Event::Found { at, .. } | Event::FoundKey { at, .. } | Event::FoundNothing { at } => {
            matches!(map.tile(at), Tile::Pickup(_)).then_some(at)
        }
        _ => None,
    }
}

fn pulled(event: &Event) -> Option<Colour> {
    match *event {
        Event::PulledLever { colour, .. } => Some(colour),
        _ => None,
    }
}

struct Script<'a> {
    timeline: Timeline<Moment>,
    untouched: Vec<Pos>,
    unpulled: Option<Colour>,
    /// Where his latest step took him, or else where he is now.
    hero: Pos,
    map: &'a Map,
}

impl Script<'_> {
    fn add(&mut self, event: &Event, is_a_journey: bool) {
        match event {
            &Event::Stepped { from, to } => {
                let is_a_door = matches!(self.map.tile(to), Tile::Door(_)) && self.reach(to);
                if is_a_door {
                    self.show(Deed::Open(to), from, None);
                }
                if is_a_journey || is_a_door {
                    self.show(Deed::Walk(to), from, None);
                }
                self.reach(to);
                self.hero = to;
            }
            Event::Found { at, treasure, .. } => self.take(*at, treasure.clone()),
            &Event::FoundKey { at, .. } => {
                let (colour, amount) = (Colour::Yellow, 1);
                self.take(at, Treasure::Key { colour, amount });
            }
            &Event::Spiked { at, damage, .. } | &Event::Gazed { at, damage, .. } => {
                self.show(Deed::Hurt(damage), at, None);
            }
            &Event::GateOpened { at } => self.open_a_gate(at),
            Event::PulledLever { .. } if self.unpulled.is_some() => {
                self.show(Deed::Pull, self.hero, None);
                self.unpulled = None;
            }
            Event::Fought { .. } => self.fight(event),
            _ => {}
        }
    }

    /// What an enemy drops is not shown, as he need not be standing there.
    fn take(&mut self, at: Pos, treasure: Treasure) {
        if matches!(self.map.tile(at), Tile::Pickup(_)) {
            self.show(Deed::Take(treasure), at, None);
        }
    }

    fn open_a_gate(&mut self, gate: Pos) {
        if let Some(hero) = self.timeline.last().map(|moment| moment.hero) {
            self.reach(gate);
            self.show(Deed::Open(gate), hero, None);
        }
    }

    fn fight(&mut self, event: &Event) {
        let Event::Fought {
            hero,
            enemy,
            from,
            at,
            towards,
            distance,
            blows,
        } = event
        else {
            return;
        };
        let Some(kind) = self.kind_of(enemy, *at) else {
            return;
        };
        let place_at = |distance: u32| {
            let share = (distance as f32).max(CLOSE_QUARTERS) / from.distance(*at).max(1) as f32;
            Place::from(*from).towards((*at).into(), share)
        };
        let mut fight = Fight {
            home: *at,
            kind,
            towards: *towards,
            enemy_at: place_at(*distance),
            health: [hero.fighter.health; 2],
            hero_lost: None,
            enemy_lost: None,
        };
        for (place, &blow) in blows.iter().enumerate() {
            let is_shown = place.min(blows.len() - 1 - place) < BLOWS_AT_EACH_END;
            let mut show = |deed, fight: &Fight| {
                if is_shown {
                    self.show(deed, *from, Some(fight.clone()));
                }
            };
            fight.health[0] = fight.health[1];
            match blow {
                Blow::Approach { distance } => {
                    let before = std::mem::replace(&mut fight.enemy_at, place_at(distance));
                    show(Deed::CloseIn(before), &fight);
                }
                Blow::Hit {
                    by,
                    with,
                    damage,
                    left,
                } => {
                    if with == Attack::Spell {
                        show(Deed::Cast(by), &fight);
                    }
                    let victim = fight.suffer(by, damage);
                    show(Deed::Hit(by, with), &fight);
                    if left.is_zero() {
                        fight.health[0] = fight.health[1];
                        show(Deed::Fall(victim), &fight);
                    }
                }
                Blow::OutOfMana(_) | Blow::Wait(_) | Blow::Mend { .. } => {}
            }
        }
    }

    /// Which stage of the enemy on `home` it was that fought.
    fn kind_of(&self, enemy: &Enemy, home: Pos) -> Option<u8> {
        let Tile::Enemy(first) = self.map.tile(home) else {
            return None;
        };
        let next = |&kind: &u8| self.map.enemy_kind(kind).becomes;
        let mut stages = std::iter::successors(Some(first), next);
        stages.find(|&kind| self.map.enemy_kind(kind).enemy.name == enemy.name)
    }

    /// Whether something was still to be shown there.
    fn reach(&mut self, pos: Pos) -> bool {
        let was_untouched = self.untouched.contains(&pos);
        self.untouched.retain(|&other| other != pos);
        was_untouched
    }

    fn show(&mut self, deed: Deed, hero: Pos, fight: Option<Fight>) {
        let length = deed.length();
        let moment = Moment {
            deed,
            hero,
            fight,
            untouched: self.untouched.clone(),
            unpulled: self.unpulled,
        };
        self.timeline.then(moment, length);
    }
}

impl Fight {
    /// Gives the side that is hit.
    fn suffer(&mut self, by: Side, damage: Points) -> Side {
        match by {
            Side::Hero => {
                self.enemy_lost = Some(damage);
                Side::Enemy
            }
            Side::Enemy => {
                self.hero_lost = Some(damage);
                self.health[1].lose(damage);
                Side::Hero
            }
        }
    }
}
