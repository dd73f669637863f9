//! The one door into a match: `check` and `play`.

use crate::rules::RuleSet;
use crate::rules::fingerprint::Fingerprint;
use std::cmp::Reverse;

use super::{
    Card, Command, Edition, Environment, Event, HeroKind, Kind, Match, Minion, MinionKind,
    ROW_LENGTH, ROWS, Refusal, Slot, home_row, mirror, owner,
};
use crate::rules::player::{Ending, Player};
use crate::rules::require;

impl RuleSet for Match {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = Self;

    fn check(&self, command: Command) -> Result<(), Refusal> {
        require(self.state.ending.is_none(), Refusal::Over)?;
        let side = &self.state.sides[self.state.turn];
        let pays = |cost| require(side.mana >= cost, Refusal::NotEnoughMana);
        let is_ours = |row| owner(row) == self.state.turn;
        match command {
            Command::EndTurn | Command::Concede => Ok(()),
            Command::Place { hand } => {
                let card = side.hand.get(hand).ok_or(Refusal::NoSuchCard)?;
                let kind = card.kind.minion().ok_or(Refusal::NotAMinion)?;
                pays(card.mana)?;
                require(
                    self.state.rows[home_row(self.state.turn, kind)].len() < ROW_LENGTH,
                    Refusal::RowIsFull,
                )
            }
            Command::Environment { hand, row } => {
                let card = side.hand.get(hand).ok_or(Refusal::NoSuchCard)?;
                require(row < ROWS, Refusal::NoSuchRow)?;
                let Kind::Environment(kind) = card.kind else {
                    return Err(Refusal::NotAnEnvironment);
                };
                pays(card.mana)?;
                require(!is_ours(row), Refusal::NotAnEnemyRow)?;
                require(
                    kind != Environment::HeartHound
                        || self.state.rows[mirror(row)].len() < ROW_LENGTH,
                    Refusal::NoRoomToSteal,
                )
            }
            Command::Attack { by, target } => {
                let (attacker, victim) = (
                    self.own_minion(by)?,
                    self.minion(target).ok_or(Refusal::NoSuchMinion)?,
                );
                require(!is_ours(target.row), Refusal::NotAnEnemy)?;
                require(!attacker.acted, Refusal::HasActed)?;
                require(!attacker.frozen, Refusal::Frozen)?;
                self.check_tanks(Some(victim))
            }
            Command::Ability { by, target } => {
                let (user, victim) = (
                    self.own_minion(by)?,
                    self.minion(target).ok_or(Refusal::NoSuchMinion)?,
                );
                require(
                    user.card.kind.minion().is_some_and(MinionKind::has_ability),
                    Refusal::NoAbility,
                )?;
                user.check_ready()?;
                if user.card.kind == Kind::Minion(MinionKind::Disciple) {
                    return require(is_ours(target.row), Refusal::NotAFriend);
                }
                require(!is_ours(target.row), Refusal::NotAnEnemy)?;
                self.check_tanks(Some(victim))
            }
            Command::AttackHero { by } => {
                self.own_minion(by)?.check_ready()?;
                self.check_tanks(None)
            }
            Command::HeroAbility { row } => {
                require(row < ROWS, Refusal::NoSuchRow)?;
                pays(side.hero.mana)?;
                require(!side.hero_acted, Refusal::HeroHasActed)?;
                match side.hero.kind.targets_enemy() {
                    true => require(!is_ours(row), Refusal::NotAnEnemyRow),
                    false => require(is_ours(row), Refusal::NotYourRow),
                }
            }
        }
    }

    fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let (player, mut events) = (self.state.turn, Vec::new());
        match command {
            Command::EndTurn => self.end_turn(&mut events),
            Command::Place { hand } => {
                let card = self.pay_for(hand);
                let row = home_row(player, card.kind.minion().ok_or(Refusal::NotAMinion)?);
                self.state.rows[row].push(Minion {
                    card,
                    frozen: false,
                    acted: false,
                });
                events.push(Event::Placed { by: player, card });
            }
            Command::Environment { hand, row } => self.use_environment(hand, row, &mut events),
            Command::Attack { by, target } => {
                let attacker = self.exhaust(by);
                events.push(Event::Attacked {
                    by: attacker,
                    target: self.at(target).card,
                });
                self.change(target, &mut events, |card| {
                    card.health = card.health.saturating_sub(attacker.attack)
                });
            }
            Command::Ability { by, target } => self.use_ability(by, target, &mut events),
            Command::AttackHero { by } => {
                let (attacker, enemy) = (self.exhaust(by), &mut self.state.sides[player.other()]);
                enemy.health = enemy.health.saturating_sub(attacker.attack);
                events.push(Event::HeroHit {
                    by: attacker,
                    hero: enemy.hero.kind,
                    left: enemy.health,
                });
                self.state.ending = (enemy.health == 0).then_some(Ending::Won(player));
            }
            Command::HeroAbility { row } => self.use_hero(row, &mut events),
            Command::Concede => {
                events.push(Event::Conceded(player));
                self.state.ending = Some(Ending::Won(player.other()));
            }
        }
        for row in &mut self.state.rows {
            events.extend(
                row.extract_if(.., |minion| minion.card.health == 0)
                    .map(|dead| Event::Destroyed(dead.card)),
            );
        }
        events.extend(self.state.ending.map(Event::Ended));
        Ok(events)
    }

    fn chooser(&self) -> Option<Player> {
        self.state.ending.is_none().then_some(self.state.turn)
    }

    fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    /// Without the other hand or either deck.
    fn view(&self, player: Player) -> Self {
        let mut view = self.clone();
        view.state.sides[player.other()].hand.clear();
        view.state
            .sides
            .iter_mut()
            .for_each(|side| side.deck.clear());
        view
    }

    fn fingerprint(&self, print: Fingerprint) -> Fingerprint {
        let sides = self
            .state
            .sides
            .iter()
            .flat_map(|side| [side.health, side.mana, side.hand.len() as u64]);
        print.numbers(sides).numbers(
            self.state
                .rows
                .iter()
                .flatten()
                .flat_map(|minion| [minion.card.attack, minion.card.health]),
        )
    }
}

impl Match {
    fn own_minion(&self, slot: Slot) -> Result<&Minion, Refusal> {
        let minion = self.minion(slot).ok_or(Refusal::NoSuchMinion)?;
        require(owner(slot.row) == self.state.turn, Refusal::NotYourMinion).map(|()| minion)
    }

    /// `None` is the enemy hero.
    fn check_tanks(&self, victim: Option<&Minion>) -> Result<(), Refusal> {
        let guarded = self
            .minions(self.state.turn.other())
            .any(|(_, minion)| minion.card.kind.is_tank());
        require(
            !guarded || victim.is_some_and(|victim| victim.card.kind.is_tank()),
            Refusal::TankFirst,
        )
    }

    fn at(&mut self, slot: Slot) -> &mut Minion {
        &mut self.state.rows[slot.row][slot.place]
    }

    fn pay_for(&mut self, hand: usize) -> Card {
        let side = &mut self.state.sides[self.state.turn];
        let card = side.hand.remove(hand);
        side.mana -= card.mana;
        card
    }

    fn exhaust(&mut self, slot: Slot) -> Card {
        self.at(slot).acted = true;
        self.at(slot).card
    }

    fn change(&mut self, slot: Slot, events: &mut Vec<Event>, how: impl Fn(&mut Card)) {
        let card = &mut self.at(slot).card;
        let from = *card;
        how(card);
        if card.health > 0 && *card != from {
            events.push(Event::Changed { from, to: *card });
        }
    }

    fn change_row(&mut self, row: usize, events: &mut Vec<Event>, how: impl Fn(&mut Card)) {
        (0..self.state.rows[row].len())
            .for_each(|place| self.change(Slot { row, place }, events, &how));
    }

    fn freeze(
        &mut self,
        row: usize,
        places: impl IntoIterator<Item = usize>,
        events: &mut Vec<Event>,
    ) {
        for place in places {
            self.state.rows[row][place].frozen = true;
            events.push(Event::Froze(self.state.rows[row][place].card));
        }
    }

    /// The place in `row` with the most of something. Ties go to the leftmost.
    fn most(&self, row: usize, of: impl Fn(&Card) -> u64) -> Option<usize> {
        (0..self.state.rows[row].len())
            .min_by_key(|&place| Reverse(of(&self.state.rows[row][place].card)))
    }

    fn use_environment(&mut self, hand: usize, row: usize, events: &mut Vec<Event>) {
        let card = self.pay_for(hand);
        events.push(Event::UsedEnvironment {
            by: self.state.turn,
            card,
        });
        match card.kind {
            Kind::Environment(Environment::Firestorm) => {
                self.change_row(row, events, |card| card.health -= 1)
            }
            Kind::Environment(Environment::Winterfell) => {
                self.freeze(row, 0..self.state.rows[row].len(), events)
            }
            Kind::Environment(Environment::HeartHound) => {
                if let Some(place) = self.most(row, |card| card.health) {
                    let stolen = self.state.rows[row].remove(place);
                    self.state.rows[mirror(row)].push(stolen);
                    events.push(Event::Stolen(stolen.card));
                }
            }
            Kind::Minion(_) => unreachable!("`check` refuses a minion"),
        }
    }

    fn use_ability(&mut self, by: Slot, target: Slot, events: &mut Vec<Event>) {
        let (user, victim) = (self.exhaust(by), self.at(target).card);
        events.push(Event::UsedAbility {
            by: user,
            target: victim,
        });
        match user.kind.minion() {
            Some(MinionKind::Ripper) => self.change(target, events, |card| {
                card.attack = card.attack.saturating_sub(2)
            }),
            Some(MinionKind::Miraj) => {
                self.change(by, events, |card| card.health = victim.health);
                self.change(target, events, |card| card.health = user.health);
            }
            Some(MinionKind::CursedOne) => self.change(target, events, |card| {
                std::mem::swap(&mut card.attack, &mut card.health)
            }),
            Some(MinionKind::Disciple) => self.change(target, events, |card| {
                card.health = card.health.saturating_add(2)
            }),
            _ => unreachable!("`check` refuses a minion with no ability"),
        }
    }

    fn use_hero(&mut self, row: usize, events: &mut Vec<Event>) {
        let side = &mut self.state.sides[self.state.turn];
        side.mana -= side.hero.mana;
        side.hero_acted = true;
        let hero = side.hero.kind;
        events.push(Event::UsedHero {
            by: self.state.turn,
            hero,
        });
        match hero {
            HeroKind::Royce if self.state.edition == Edition::Lite => {
                self.freeze(row, 0..self.state.rows[row].len(), events)
            }
            HeroKind::Royce => self.freeze(row, self.most(row, |card| card.attack), events),
            HeroKind::Thorina => {
                if let Some(place) = self.most(row, |card| card.health) {
                    self.state.rows[row][place].card.health = 0;
                }
            }
            HeroKind::Mudface => self.change_row(row, events, |card| {
                card.health = card.health.saturating_add(1)
            }),
            HeroKind::Kocioraw => self.change_row(row, events, |card| {
                card.attack = card.attack.saturating_add(1)
            }),
        }
    }

    fn end_turn(&mut self, events: &mut Vec<Event>) {
        let player: Player = self.state.turn;
        self.state.sides[player].hero_acted = false;
        for row in (0..ROWS).filter(|&row| owner(row) == player) {
            self.state.rows[row]
                .iter_mut()
                .for_each(|minion| (minion.frozen, minion.acted) = (false, false));
        }
        self.state.turn = player.other();
        if self.state.turn == self.state.starter {
            if self.state.round_limit == Some(self.state.round) {
                self.state.ending = Some(Ending::Drawn);
                return;
            }
            self.state.begin_round();
        }
        events.push(Event::TurnBegan {
            player: self.state.turn,
            round: self.state.round,
        });
    }
}

impl Minion {
    pub fn check_ready(&self) -> Result<(), Refusal> {
        require(!self.frozen, Refusal::Frozen)?;
        require(!self.acted, Refusal::HasActed)
    }
}
