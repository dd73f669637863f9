//! All of a table that still bears on winning in this turn, and the most damage that it could give.

use std::cmp::Reverse;

use crate::rules::cards::{
    Card, Environment, Hero, HeroKind, Kind, Match, MinionKind, ROW_LENGTH, home_row, mirror,
};

pub const MIRAJ: Kind = Kind::Minion(MinionKind::Miraj);
pub const CURSED_ONE: Kind = Kind::Minion(MinionKind::CursedOne);
pub const DISCIPLE: Kind = Kind::Minion(MinionKind::Disciple);
pub const FIRESTORM: Kind = Kind::Environment(Environment::Firestorm);
pub const HEART_HOUND: Kind = Kind::Environment(Environment::HeartHound);

/// How far the turn has come. It never goes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stage {
    Placing,
    Preparing,
    Attacking,
}

/// Two tables with the same prospect are both won or both lost.
#[derive(PartialEq, Eq, Hash)]
pub struct Prospect {
    pub stage: Stage,
    /// Whether a Heart Hound can still be played.
    pub can_steal: bool,
    /// The hero, while his ability can be used.
    pub hero: Option<Hero>,
    mana: u64,
    /// The empty places in the back row and the front row.
    room: [usize; 2],
    /// These two are sorted.
    ready: Vec<Card>,
    hand: Vec<Card>,
    /// As they stand, each with whether it could act if it were stolen.
    theirs: Vec<(Card, bool)>,
}

impl Prospect {
    pub fn of(table: &Match, stage: Stage) -> Self {
        let me = table.turn();
        let side = table.side(me);
        let own_rows = [MinionKind::Sentinel, MinionKind::Warden].map(|kind| home_row(me, kind));
        let room = |row: usize| ROW_LENGTH - table.rows()[row].len();
        let is_attacking = stage == Stage::Attacking;
        let can_pay = |mana: u64| mana <= side.mana && !is_attacking;

        let has_prey = |&row: &usize| room(row) > 0 && !table.rows()[mirror(row)].is_empty();
        let is_a_hound = |card: &Card| card.kind == HEART_HOUND && can_pay(card.mana);
        let can_steal = side.hand.iter().any(is_a_hound) && own_rows.iter().any(has_prey);
        let hero = side
            .hero
            .filter(|hero| !side.hero_acted && can_pay(hero.mana));

        let is_of_use = |card: &&Card| match card.kind {
            Kind::Minion(kind) => stage == Stage::Placing && room(home_row(me, kind)) > 0,
            kind => kind == FIRESTORM || (kind == HEART_HOUND && can_steal),
        };
        let hand = side
            .hand
            .iter()
            .filter(is_of_use)
            .filter(|card| can_pay(card.mana));
        let hand = sorted(hand.map(|&card| Card {
            mana: card.mana,
            ..essence(card, stage)
        }));
        let ready = table.minions(me).filter(|(_, minion)| minion.is_ready());

        // Without a Hound, only tanks are in the way, and only those beside them distract Thorina.
        let has_thorina = hero.is_some_and(|hero| hero.kind == HeroKind::Thorina);
        let matters =
            |card: Card| can_steal || card.kind.is_tank() || (has_thorina && is_in_front(card));
        let theirs = table
            .minions(me.other())
            .filter(|(_, minion)| matters(minion.card));
        let theirs = theirs.map(|(_, minion)| {
            let attack = if is_attacking { 0 } else { minion.card.attack };
            let card = Card {
                attack,
                mana: 0,
                print: 0,
                ..minion.card
            };
            (card, minion.is_ready())
        });
        Self {
            stage,
            can_steal,
            hero,
            mana: if is_attacking { 0 } else { side.mana },
            room: if is_attacking {
                [0; 2]
            } else {
                own_rows.map(room)
            },
            ready: sorted(ready.map(|(_, minion)| essence(minion.card, stage))),
            hand,
            theirs: theirs.collect(),
        }
    }

    pub fn has_hero(&self, kind: HeroKind) -> bool {
        self.hero.is_some_and(|hero| hero.kind == kind)
    }

    /// The cards of this kind that could yet be used.
    pub fn count(&self, kind: Kind) -> usize {
        self.usable().filter(|card| card.kind == kind).count()
    }

    /// No line deals more than this to the hero.
    pub fn most_damage(&self) -> u64 {
        let ready: u64 = self.ready.iter().map(|card| card.attack).sum();
        let attack = ready + self.most_from_the_hand() + self.most_from_kocioraw();
        let Some(other_hounds) = self.hounds().checked_sub(1) else {
            return attack.saturating_sub(self.least_spent_on_tanks(None, 0));
        };
        // One Hound is followed to each catch in turn. Any other is given the best of everything.
        let best_catch = self.prey().map(|card| self.most_attack_of(*card)).max();
        let attack = attack + other_hounds as u64 * best_catch.unwrap_or(0);
        let with_catch = |(place, &(card, _)): (usize, &(Card, bool))| {
            let left = |attack: u64, tricks| {
                attack.saturating_sub(
                    self.least_spent_on_tanks(Some(place), 2 * other_hounds + tricks),
                )
            };
            let by_its_trick = is_a_trickster(card).then(|| left(attack, 1));
            left(attack + self.most_attack_of(card), 0).max(by_its_trick.unwrap_or(0))
        };
        self.theirs
            .iter()
            .enumerate()
            .map(with_catch)
            .max()
            .unwrap_or(0)
    }

    /// How many the mana would pay for.
    fn hounds(&self) -> usize {
        let mut mana = Some(self.mana);
        let cheapest_first = self.hand.iter().filter(|card| card.kind == HEART_HOUND);
        let paid_for = cheapest_first.take_while(|card| {
            mana = mana.and_then(|mana| mana.checked_sub(card.mana));
            mana.is_some()
        });
        paid_for.count()
    }

    fn usable(&self) -> impl Iterator<Item = &Card> {
        self.ready.iter().chain(&self.hand).chain(self.prey())
    }

    fn prey(&self) -> impl Iterator<Item = &Card> + Clone {
        self.theirs
            .iter()
            .filter(|_| self.can_steal)
            .map(|(card, _)| card)
    }

    /// The lesser of what there is room for, and what the mana would buy if cards could be cut up.
    fn most_from_the_hand(&self) -> u64 {
        let mut cards: Vec<&Card> = self.hand.iter().filter(|card| card.attack > 0).collect();
        cards.sort_by_key(|card| Reverse(card.attack));
        let in_row = |is_front: bool| -> u64 {
            let of_the_row = cards.iter().filter(|card| is_in_front(***card) == is_front);
            of_the_row
                .take(self.room[usize::from(is_front)])
                .map(|card| card.attack)
                .sum()
        };
        let by_room = in_row(false) + in_row(true);

        cards.sort_by(|one, other| (one.mana * other.attack).cmp(&(other.mana * one.attack)));
        let (mut mana, mut by_mana) = (self.mana, 0);
        for card in cards {
            if card.mana > mana {
                by_mana += card.attack * mana / card.mana;
                break;
            }
            mana -= card.mana;
            by_mana += card.attack;
        }
        by_room.min(by_mana)
    }

    fn most_from_kocioraw(&self) -> u64 {
        if !self.has_hero(HeroKind::Kocioraw) {
            return 0;
        }
        let minions = || self.usable().filter(|card| card.kind.minion().is_some());
        let in_front = minions().filter(|card| is_in_front(**card)).count();
        in_front.max(minions().count() - in_front).min(ROW_LENGTH) as u64
    }

    /// Once it is stolen. A Cursed One can make attack of its health, which Miraj can change first.
    fn most_attack_of(&self, prey: Card) -> u64 {
        let stolen_first = self.prey().filter(|_| self.hounds() > 1);
        let helpers = || {
            self.ready
                .iter()
                .chain(&self.hand)
                .chain(stolen_first.clone())
        };
        let has = |kind: Kind| helpers().any(|card| card.kind == kind);
        if !has(CURSED_ONE) {
            return prey.attack;
        }
        let mut most = prey.attack.max(prey.health);
        if has(MIRAJ) {
            // A stolen Miraj may have had its own numbers swapped.
            let own = self.ready.iter().chain(&self.hand).map(|card| card.health);
            let stolen = stolen_first
                .clone()
                .map(|card| card.attack.max(card.health));
            let healing =
                2 * self.count(DISCIPLE) as u64 + u64::from(self.has_hero(HeroKind::Mudface));
            most = own
                .chain(stolen)
                .map(|health| health + healing)
                .fold(most, u64::max);
        }
        most
    }

    /// At best, each trick is rid of one tank, for the attack that its user goes without. `stolen`
    /// is the place in `theirs` of one that needs none.
    fn least_spent_on_tanks(&self, stolen: Option<usize>, free_tricks: usize) -> u64 {
        let free = free_tricks + usize::from(self.has_hero(HeroKind::Thorina));
        let tricksters = self
            .ready
            .iter()
            .chain(&self.hand)
            .filter(|card| is_a_trickster(**card));
        let prices = sorted(
            tricksters
                .map(|card| card.attack)
                .chain(std::iter::repeat_n(0, free)),
        );

        let burn = self.count(FIRESTORM) as u64;
        let left = self
            .theirs
            .iter()
            .enumerate()
            .filter(|&(place, _)| Some(place) != stolen);
        let tanks = left
            .map(|(_, (card, _))| card)
            .filter(|card| card.kind.is_tank());
        let healths = sorted(tanks.map(|card| card.health.saturating_sub(burn)));
        let prices = prices.into_iter().chain(std::iter::repeat(u64::MAX));
        healths
            .into_iter()
            .rev()
            .zip(prices)
            .map(|(health, price)| health.min(price))
            .sum()
    }
}

fn is_a_trickster(card: Card) -> bool {
    matches!(card.kind, MIRAJ | CURSED_ONE)
}

/// All that tells one of the mover's cards from another, but for its cost.
pub fn essence(card: Card, stage: Stage) -> Card {
    let kind = match card.kind {
        _ if stage == Stage::Attacking => Kind::Minion(MinionKind::Sentinel),
        Kind::Minion(MinionKind::Berserker) => Kind::Minion(MinionKind::Sentinel),
        Kind::Minion(MinionKind::Goliath) => Kind::Minion(MinionKind::Warden),
        kind => kind,
    };
    Card {
        kind,
        mana: 0,
        attack: card.attack,
        // Targets never strike back, so only Miraj has a use for health.
        health: if kind == MIRAJ { card.health } else { 0 },
        print: 0,
    }
}

fn is_in_front(card: Card) -> bool {
    card.kind.minion().is_some_and(MinionKind::stands_in_front)
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.collect();
    items.sort_unstable();
    items
}
