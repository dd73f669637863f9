//! Builds a tower room by room, along with a route through it.
//!
//! There is a key for each door on that route and no other. Side rooms that it leaves out are poorer than
//! they look, and vaults are put off until a floor later, when their keepers have become cheap.

use super::legend::{Flavour, LARGE, LARGE_POTION, Legend, Monster, PRICES, SMALL_POTION, Tier};
use super::rooms::{Doorway, Room, spanning_tree, walls};
use crate::rules::crawl::{ByColour, Colour, Command, Pos};
use crate::rules::dice::Dice;
use crate::solver::climb::position::Leg;

const PERCENT_SIDE_ROOMS: u32 = 15;
const PERCENT_VAULTS: u32 = 10;
const PERCENT_LOOPS: u32 = 12;
const FLOORS_PER_SHOP: u8 = 3;

/// A tower, but for the hero's health and the size of its potions.
pub struct Blueprint {
    floors: Vec<Vec<Vec<char>>>,
    legend: Legend,
    pub route: Vec<Leg>,
    /// On the route, counted in small ones.
    pub potions: u32,
}

impl Blueprint {
    pub fn draw(flavour: Flavour, floors: u8, dice: &mut Dice) -> Self {
        let mut legend = Legend::new(flavour);
        let tiers = legend.tiers(floors, dice);
        let mut builder = Builder {
            tower: Self {
                floors: vec![walls(); floors.into()],
                legend,
                route: Vec::new(),
                potions: 0,
            },
            flavour,
            dice,
            tier: tiers[0],
            open_rooms: Vec::new(),
            vaults: Vec::new(),
            pulled: ByColour::default(),
            gold: 0,
        };
        for floor in 0..floors {
            builder.tier = tiers[usize::from(floor)];
            let last_room = builder.build_floor(floor, &tiers[usize::from(floor) + 1]);
            if floor + 1 < floors {
                builder.put(last_room, '>');
            } else {
                builder.build_the_end(last_room);
            }
        }
        builder.tower
    }

    pub fn text(&self, health: u32, potion: u32) -> String {
        let mut text = String::new();
        for floor in &self.floors {
            text += "==\n";
            for row in floor {
                text.extend(row.iter().chain(&['\n']));
            }
        }
        text + "---\n" + &self.legend.text(health, potion)
    }

    fn tile(&mut self, pos: Pos) -> &mut char {
        &mut self.floors[usize::from(pos.floor)][usize::from(pos.row)][usize::from(pos.column)]
    }
}

/// A blueprint in the making, and how its route stands.
struct Builder<'a> {
    tower: Blueprint,
    flavour: Flavour,
    dice: &'a mut Dice,
    tier: Tier,
    /// The rooms of this floor that the route has been to and can come back to.
    open_rooms: Vec<Room>,
    /// What has been put off.
    vaults: Vec<Leg>,
    pulled: ByColour<bool>,
    gold: u32,
}

impl Builder<'_> {
    /// Gives the last room of the route.
    fn build_floor(&mut self, floor: u8, tier_above: &Tier) -> Room {
        let first = self.dice.pick(Room::all(floor)).expect("a floor has rooms");
        self.put(first, if floor == 0 { 'S' } else { '<' });
        self.open_rooms = vec![first];
        if self.flavour.has(Flavour::Shops) && floor % FLOORS_PER_SHOP == 1 {
            self.build_shop(first);
        }
        let vaults_below = std::mem::take(&mut self.vaults);
        let mut tree = spanning_tree(first, self.dice);
        let way_on = tree.pop().expect("a floor has rooms");
        let mut must_be_passed = vec![way_on.from];
        for doorway in tree.iter().rev() {
            if must_be_passed.contains(&doorway.leads_to()) {
                must_be_passed.push(doorway.from);
            }
        }
        for doorway in tree {
            let is_optional = !must_be_passed.contains(&doorway.leads_to());
            let is_on_the_route = self.open_rooms.contains(&doorway.from);
            if !is_on_the_route || (is_optional && self.dice.percent(PERCENT_SIDE_ROOMS)) {
                self.build_side_room(doorway);
            } else if is_optional && self.dice.percent(PERCENT_VAULTS) {
                self.build_vault(doorway, tier_above);
            } else {
                self.build_room(doorway);
            }
        }
        self.tower.route.extend(vaults_below);
        self.build_way_on(way_on);
        self.build_loops(floor);
        way_on.leads_to()
    }

    fn build_room(&mut self, doorway: Doorway) {
        let glyph = match self.dice.index(10) {
            0 | 1 if self.flavour.has(Flavour::Gates) => self.build_gate(doorway),
            2 if self.flavour.has(Flavour::Perils) => Some('^'),
            3..7 => self.build_door(doorway),
            _ => None,
        };
        match glyph {
            Some(glyph) => *self.tower.tile(doorway.pos()) = glyph,
            None => {
                let monster = self.tier.common[self.dice.index(3)];
                self.fight(doorway.pos(), monster);
            }
        }
        self.open_rooms.push(doorway.leads_to());
        for _ in 0..self.dice.index(3) {
            let found = self.put_treasure(doorway.leads_to(), true);
            self.tower.route.extend(found);
        }
    }

    fn build_door(&mut self, doorway: Doorway) -> Option<char> {
        let colour = self.door_colour();
        let key = self.tower.legend.key(colour);
        let key = self.put_in_an_open_room(key)?;
        self.tower
            .route
            .extend([key, doorway.pos()].map(Leg::Enter));
        Some(self.tower.legend.door(colour))
    }

    /// A floor has one gate that waits for a guard, and one that waits for its lever, at most.
    fn build_gate(&mut self, doorway: Doorway) -> Option<char> {
        let floor = doorway.pos().floor;
        let colour = lever_colour(floor);
        let is_guarded = self.dice.percent(40);
        let opener = if is_guarded {
            self.tier.guard.glyph
        } else {
            self.tower.legend.lever(colour)
        };
        if self.tower.floors[usize::from(floor)]
            .concat()
            .contains(&opener)
        {
            return None;
        }
        let pos = self.put_in_an_open_room(opener)?;
        if is_guarded {
            self.fight(pos, self.tier.guard);
            return Some(self.tower.legend.guarded_gate(self.tier.guard));
        }
        self.tower.route.push(Leg::Enter(pos));
        self.pulled[colour] = !self.pulled[colour];
        Some(self.tower.legend.gate(colour, !self.pulled[colour]))
    }

    fn build_shop(&mut self, room: Room) {
        let shop = self.tower.legend.shop();
        let Some(from) = self.put(room, shop) else {
            return;
        };
        for price in PRICES {
            let Some(left) = self.gold.checked_sub(price) else {
                return;
            };
            self.gold = left;
            let command = Command::Buy(self.dice.index(2) as u8);
            self.tower.route.push(Leg::Play { from, command });
        }
    }

    fn build_side_room(&mut self, doorway: Doorway) {
        *self.tower.tile(doorway.pos()) = self.obstacle(doorway);
        if self.dice.percent(60) {
            self.put_treasure(doorway.leads_to(), false);
        } else if self.dice.percent(50) {
            let key = self.tower.legend.key(Colour::Yellow);
            self.put(doorway.leads_to(), key);
        }
    }

    fn build_vault(&mut self, doorway: Doorway, tier_above: &Tier) {
        let keeper = tier_above.common[2];
        *self.tower.tile(doorway.pos()) = keeper.glyph;
        self.vaults
            .extend(vec![Leg::Enter(doorway.pos()); keeper.stages]);
        for _ in 0..3 {
            let found = self.put_treasure(doorway.leads_to(), true);
            self.vaults.extend(found);
        }
    }

    /// It may be a slope, after which there is no way back.
    fn build_way_on(&mut self, doorway: Doorway) {
        if self.flavour.has(Flavour::Gates) && self.dice.percent(30) {
            self.tower.route.append(&mut self.vaults);
            *self.tower.tile(doorway.pos()) = self.tower.legend.slope(doorway.towards);
        } else {
            self.build_room(doorway);
        }
    }

    fn build_loops(&mut self, floor: u8) {
        for doorway in Room::all(floor).flat_map(Room::doorways) {
            if *self.tower.tile(doorway.pos()) != '#' {
                continue;
            }
            if self.dice.percent(PERCENT_LOOPS) {
                *self.tower.tile(doorway.pos()) = self.obstacle(doorway);
            } else if self.flavour.has(Flavour::Spells) && self.dice.percent(25) {
                *self.tower.tile(doorway.pos()) = '~';
            }
        }
    }

    fn build_the_end(&mut self, room: Room) {
        self.tower.route.append(&mut self.vaults);
        let boss = self.tower.legend.boss(&self.tier, self.dice);
        for glyph in [boss, 'G'] {
            let pos = self.put(room, glyph);
            self.tower.route.extend(pos.map(Leg::Enter));
        }
    }

    /// Something that the route has no need to pass.
    fn obstacle(&mut self, doorway: Doorway) -> char {
        let has_gates = self.flavour.has(Flavour::Gates);
        let door = self.door_colour();
        let legend = &mut self.tower.legend;
        match self.dice.index(10) {
            0 if has_gates => legend.slope(doorway.towards),
            1 if has_gates => legend.gate(lever_colour(doorway.pos().floor), self.dice.percent(50)),
            2 if self.flavour.has(Flavour::Perils) => '^',
            3..7 => legend.door(door),
            _ => self.tier.common[1 + self.dice.index(2)].glyph,
        }
    }

    fn door_colour(&mut self) -> Colour {
        match self.dice.index(10) {
            0 => Colour::Red,
            1 | 2 => Colour::Blue,
            _ => Colour::Yellow,
        }
    }

    fn fight(&mut self, pos: Pos, monster: Monster) {
        *self.tower.tile(pos) = monster.glyph;
        self.tower
            .route
            .extend(vec![Leg::Enter(pos); monster.stages]);
        self.gold += monster.gold;
    }

    /// Gives the leg that takes it.
    fn put_treasure(&mut self, room: Room, is_on_the_route: bool) -> Option<Leg> {
        let has_gear = self.flavour.has(Flavour::Gear);
        let has_spells = self.flavour.has(Flavour::Spells);
        let legend = &mut self.tower.legend;
        let (glyph, potions) = match self.dice.index(24) {
            0..4 => (legend.treasure("whetstone", 1), 0),
            4..8 => (legend.treasure("plating", 1), 0),
            8 if has_gear => (legend.weapon(&self.tier), 0),
            9 if has_gear => (legend.armour(&self.tier), 0),
            10 if has_gear => (legend.treasure("heart", 20), 0),
            11 if has_spells => (legend.treasure("tome", 2), 0),
            12..15 if has_spells => (legend.treasure("mana", 40), 0),
            15..18 => (LARGE_POTION, LARGE),
            _ => (SMALL_POTION, 1),
        };
        if is_on_the_route {
            self.tower.potions += potions;
        }
        self.put(room, glyph).map(Leg::Enter)
    }

    fn put_in_an_open_room(&mut self, glyph: char) -> Option<Pos> {
        let room = *self.dice.pick(self.open_rooms.iter())?;
        self.put(room, glyph)
    }

    /// In a corner, where it is in nobody's way. `None` if all four are taken.
    fn put(&mut self, room: Room, glyph: char) -> Option<Pos> {
        let pos = room
            .corners()
            .into_iter()
            .find(|&pos| *self.tower.tile(pos) == '.')?;
        *self.tower.tile(pos) = glyph;
        Some(pos)
    }
}

/// A lever also moves the gates that are three floors away.
fn lever_colour(floor: u8) -> Colour {
    Colour::ALL[usize::from(floor % 3)]
}
