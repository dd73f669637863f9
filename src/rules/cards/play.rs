//! Playing one command of a match.

use std::cmp::Reverse;

use super::{
    Card, Command, Edition, Environment, Event, Hero, HeroKind, Kind, Match, Minion, MinionKind,
    OnTable, ROWS, Refusal, Slot, home_row, mirror, owner,
};
use crate::rules::RuleSet;
use crate::rules::fingerprint::Fingerprint;
use crate::rules::player::{Ending, Player};

impl RuleSet for Match {
    type Command = Command;
    type Event = Event;
    type Refusal = Refusal;
    type View<'a> = Self;

    fn check(&self, command: Command) -> Result<(), Refusal> {
        self.check_command(command)
    }

    fn play(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let mut events = Vec::new();
        match command {
            Command::EndTurn if self.is_a_riddle() => {
                events.push(Event::FellShort(self.side(Player::Two).health));
                self.state.ending = Some(Ending::Won(Player::Two));
            }
            Command::EndTurn => self.end_turn(&mut events),
            Command::Place { hand } => events.push(self.place(hand)),
            Command::Environment { hand, row } => self.use_environment(hand, row, &mut events),
            Command::Attack { by, target } => self.attack(by, target, &mut events),
            Command::Ability { by, target } => self.use_ability(by, target, &mut events),
            Command::AttackHero { by } => events.push(self.attack_hero(by)),
            Command::HeroAbility { row } => self.use_hero(row, &mut events),
            Command::Concede => {
                events.push(Event::Conceded(self.turn()));
                self.state.ending = Some(Ending::Won(self.turn().other()));
            }
        }
        self.remove_the_dead(&mut events);
        if let Some(ending) = self.ending() {
            events.push(Event::Ended(ending));
        }
        Ok(events)
    }

    fn chooser(&self) -> Option<Player> {
        self.ending().is_none().then_some(self.turn())
    }

    fn ending(&self) -> Option<Ending> {
        self.state.ending
    }

    /// Without the other hand or either deck.
    fn view(&self, player: Player) -> Self {
        let mut state = self.state.clone();
        state.sides[player.other()].hand.clear();
        for side in &mut state.sides {
            side.deck.clear();
        }
        Self { state }
    }

    fn fingerprint(&self, mut print: Fingerprint) -> Fingerprint {
        for side in &self.state.sides {
            print = print.numbers([side.health, side.mana, side.hand.len() as u64]);
        }
        for minion in self.rows().iter().flatten() {
            print = print.numbers([minion.card.attack, minion.card.health]);
        }
        print
    }
}

impl Match {
    fn place(&mut self, hand: usize) -> Event {
        let by = self.turn();
        let card = self.pay_for(hand);
        let kind = card.kind.minion().expect("`check` refuses any other card");
        let slot = self.add_to_row(home_row(by, kind), Minion::ready(card));
        let minion = OnTable { slot, card };
        Event::Placed { by, minion }
    }

    fn attack(&mut self, by: Slot, target: Slot, events: &mut Vec<Event>) {
        let by = self.exhaust(by);
        let target = self.on_table(target);
        events.push(Event::Attacked { by, target });
        self.change(target.slot, events, |card| {
            card.health = card.health.saturating_sub(by.card.attack);
        });
    }

    fn attack_hero(&mut self, by: Slot) -> Event {
        let player = self.turn();
        let by = self.exhaust(by);
        let enemy = &mut self.state.sides[player.other()];
        enemy.health = enemy.health.saturating_sub(by.card.attack);
        if enemy.health == 0 {
            self.state.ending = Some(Ending::Won(player));
        }
        Event::HeroHit {
            by,
            whose: player.other(),
            left: enemy.health,
        }
    }

    fn use_environment(&mut self, hand: usize, row: usize, events: &mut Vec<Event>) {
        let by = self.turn();
        let card = self.pay_for(hand);
        events.push(Event::UsedEnvironment { by, card, row });
        let Kind::Environment(kind) = card.kind else {
            unreachable!("`check` refuses a minion");
        };
        match kind {
            Environment::Firestorm => self.change_row(row, events, |card| card.health -= 1),
            Environment::Winterfell => self.freeze_row(row, events),
            Environment::HeartHound => {
                if let Some(from) = self.most(row, |card| card.health) {
                    let stolen = self.state.rows[row].remove(from.place);
                    let to = self.add_to_row(mirror(row), stolen);
                    let card = stolen.card;
                    events.push(Event::Stolen { card, from, to });
                }
            }
        }
    }

    fn use_ability(&mut self, by: Slot, target: Slot, events: &mut Vec<Event>) {
        let user = self.exhaust(by);
        let victim = self.on_table(target);
        events.push(Event::UsedAbility {
            by: user,
            target: victim,
        });
        match user.card.kind.minion() {
            Some(MinionKind::Ripper) => self.change(target, events, |card| {
                card.attack = card.attack.saturating_sub(2);
            }),
            Some(MinionKind::Miraj) => {
                self.change(by, events, |card| card.health = victim.card.health);
                self.change(target, events, |card| card.health = user.card.health);
            }
            Some(MinionKind::CursedOne) => self.change(target, events, |card| {
                std::mem::swap(&mut card.attack, &mut card.health);
            }),
            Some(MinionKind::Disciple) => self.change(target, events, |card| {
                card.health = card.health.saturating_add(2);
            }),
            _ => unreachable!("`check` refuses a minion with no ability"),
        }
    }

    fn use_hero(&mut self, row: usize, events: &mut Vec<Event>) {
        let by = self.turn();
        let side = &mut self.state.sides[by];
        let Hero { kind: hero, mana } = side.hero.expect("`check` refuses a side with none");
        side.mana -= mana;
        side.hero_acted = true;
        events.push(Event::UsedHero { by, hero, row });
        match hero {
            HeroKind::Royce if self.state.edition == Edition::Lite => self.freeze_row(row, events),
            HeroKind::Royce => {
                if let Some(slot) = self.most(row, |card| card.attack) {
                    events.push(self.freeze(slot));
                }
            }
            HeroKind::Thorina => {
                if let Some(slot) = self.most(row, |card| card.health) {
                    self.at(slot).card.health = 0;
                }
            }
            HeroKind::Mudface => self.change_row(row, events, |card| {
                card.health = card.health.saturating_add(1);
            }),
            HeroKind::Kocioraw => self.change_row(row, events, |card| {
                card.attack = card.attack.saturating_add(1);
            }),
        }
    }

    fn end_turn(&mut self, events: &mut Vec<Event>) {
        let state = &mut self.state;
        let player = state.turn;
        state.sides[player].hero_acted = false;
        for row in (0..ROWS).filter(|&row| owner(row) == player) {
            for minion in &mut state.rows[row] {
                minion.frozen = false;
                minion.acted = false;
            }
        }
        state.turn = player.other();
        if state.turn == state.starter {
            if state.round_limit == Some(state.round) {
                state.ending = Some(Ending::Drawn);
                return;
            }
            state.begin_round();
        }
        events.push(Event::TurnBegan {
            player: state.turn,
            round: state.round,
        });
    }

    fn remove_the_dead(&mut self, events: &mut Vec<Event>) {
        for row in 0..ROWS {
            for slot in self.slots(row) {
                let minion = self.on_table(slot);
                if minion.card.health == 0 {
                    events.push(Event::Destroyed(minion));
                }
            }
            self.state.rows[row].retain(|minion| minion.card.health > 0);
        }
    }

    fn pay_for(&mut self, hand: usize) -> Card {
        let side = &mut self.state.sides[self.state.turn];
        let card = side.hand.remove(hand);
        side.mana -= card.mana;
        card
    }

    fn add_to_row(&mut self, row: usize, minion: Minion) -> Slot {
        let place = self.rows()[row].len();
        self.state.rows[row].push(minion);
        Slot { row, place }
    }

    fn exhaust(&mut self, slot: Slot) -> OnTable {
        self.at(slot).acted = true;
        self.on_table(slot)
    }

    /// A change that kills is told as a death, once the command is done.
    fn change(&mut self, slot: Slot, events: &mut Vec<Event>, how: impl Fn(&mut Card)) {
        let card = &mut self.at(slot).card;
        let from = *card;
        how(card);
        let to = *card;
        if to.health > 0 && to != from {
            events.push(Event::Changed { slot, from, to });
        }
    }

    fn change_row(&mut self, row: usize, events: &mut Vec<Event>, how: impl Fn(&mut Card)) {
        for slot in self.slots(row) {
            self.change(slot, events, &how);
        }
    }

    fn freeze(&mut self, slot: Slot) -> Event {
        self.at(slot).frozen = true;
        Event::Froze(self.on_table(slot))
    }

    fn freeze_row(&mut self, row: usize, events: &mut Vec<Event>) {
        for slot in self.slots(row) {
            events.push(self.freeze(slot));
        }
    }

    /// The minion in `row` with the most of something. Ties go to the leftmost.
    fn most(&self, row: usize, of: impl Fn(Card) -> u64) -> Option<Slot> {
        self.slots(row)
            .min_by_key(|&slot| Reverse(of(self.on_table(slot).card)))
    }

    /// Those of `row` that hold a minion.
    fn slots(&self, row: usize) -> impl Iterator<Item = Slot> + use<> {
        (0..self.rows()[row].len()).map(move |place| Slot { row, place })
    }

    fn on_table(&self, slot: Slot) -> OnTable {
        let card = self.rows()[slot.row][slot.place].card;
        OnTable { slot, card }
    }

    fn at(&mut self, slot: Slot) -> &mut Minion {
        &mut self.state.rows[slot.row][slot.place]
    }
}
