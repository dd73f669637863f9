//! Which commands a match allows. Scripts see which rule refuses first, so their order is fixed.

use super::{
    Card, Command, Environment, Kind, Match, Minion, MinionKind, ROW_LENGTH, ROWS, Refusal, Side,
    Slot, home_row, mirror, owner,
};
use crate::rules::require;

impl Match {
    /// Everything that the player to move may do, short of conceding. Ending the turn comes first.
    pub fn legal_moves(&self) -> Vec<Command> {
        let me = self.turn();
        let mut moves = vec![Command::EndTurn];
        for hand in 0..self.side(me).hand.len() {
            moves.push(Command::Place { hand });
            moves.extend((0..ROWS).map(|row| Command::Environment { hand, row }));
        }
        for (by, _) in self.minions(me).filter(|(_, minion)| minion.is_ready()) {
            moves.push(Command::AttackHero { by });
            for (target, _) in self.minions(me.other()).chain(self.minions(me)) {
                moves.extend([
                    Command::Attack { by, target },
                    Command::Ability { by, target },
                ]);
            }
        }
        moves.extend((0..ROWS).map(|row| Command::HeroAbility { row }));
        moves.retain(|&command| self.check_command(command).is_ok());
        moves
    }

    pub(super) fn check_command(&self, command: Command) -> Result<(), Refusal> {
        require(self.state.ending.is_none(), Refusal::Over)?;
        match command {
            Command::EndTurn | Command::Concede => Ok(()),
            Command::Place { hand } => self.check_place(self.in_hand(hand)?),
            Command::Environment { hand, row } => self.check_environment(self.in_hand(hand)?, row),
            Command::Attack { by, target } => self.check_attack(by, target),
            Command::Ability { by, target } => self.check_ability(by, target),
            Command::AttackHero { by } => {
                self.own_minion(by)?.check_ready()?;
                self.check_tanks(None)
            }
            Command::HeroAbility { row } => self.check_hero_ability(row),
        }
    }

    fn check_place(&self, card: Card) -> Result<(), Refusal> {
        let kind = card.kind.minion().ok_or(Refusal::NotAMinion)?;
        self.check_mana(card.mana)?;
        require(
            self.has_room(home_row(self.turn(), kind)),
            Refusal::RowIsFull,
        )
    }

    fn check_environment(&self, card: Card, row: usize) -> Result<(), Refusal> {
        require(row < ROWS, Refusal::NoSuchRow)?;
        let Kind::Environment(kind) = card.kind else {
            return Err(Refusal::NotAnEnvironment);
        };
        self.check_mana(card.mana)?;
        require(!self.is_own(row), Refusal::NotAnEnemyRow)?;
        if kind == Environment::HeartHound {
            require(self.has_room(mirror(row)), Refusal::NoRoomToSteal)?;
        }
        Ok(())
    }

    fn check_attack(&self, by: Slot, target: Slot) -> Result<(), Refusal> {
        let attacker = self.own_minion(by)?;
        let victim = self.minion(target).ok_or(Refusal::NoSuchMinion)?;
        require(!self.is_own(target.row), Refusal::NotAnEnemy)?;
        require(!attacker.acted, Refusal::HasActed)?;
        require(!attacker.frozen, Refusal::Frozen)?;
        self.check_tanks(Some(victim))
    }

    fn check_ability(&self, by: Slot, target: Slot) -> Result<(), Refusal> {
        let user = self.own_minion(by)?;
        let victim = self.minion(target).ok_or(Refusal::NoSuchMinion)?;
        let kind = user.card.kind.minion();
        require(
            kind.is_some_and(MinionKind::has_ability),
            Refusal::NoAbility,
        )?;
        user.check_ready()?;
        if kind == Some(MinionKind::Disciple) {
            return require(self.is_own(target.row), Refusal::NotAFriend);
        }
        require(!self.is_own(target.row), Refusal::NotAnEnemy)?;
        self.check_tanks(Some(victim))
    }

    fn check_hero_ability(&self, row: usize) -> Result<(), Refusal> {
        let side = self.own_side();
        require(row < ROWS, Refusal::NoSuchRow)?;
        let hero = side.hero.ok_or(Refusal::NoHero)?;
        self.check_mana(hero.mana)?;
        require(!side.hero_acted, Refusal::HeroHasActed)?;
        if hero.kind.targets_enemy() {
            require(!self.is_own(row), Refusal::NotAnEnemyRow)
        } else {
            require(self.is_own(row), Refusal::NotYourRow)
        }
    }

    /// `None` is the enemy hero.
    fn check_tanks(&self, victim: Option<&Minion>) -> Result<(), Refusal> {
        let is_tank = |minion: &Minion| minion.card.kind.is_tank();
        let mut enemies = self.minions(self.turn().other());
        let is_guarded = enemies.any(|(_, minion)| is_tank(minion));
        require(
            !is_guarded || victim.is_some_and(is_tank),
            Refusal::TankFirst,
        )
    }

    fn check_mana(&self, cost: u64) -> Result<(), Refusal> {
        require(self.own_side().mana >= cost, Refusal::NotEnoughMana)
    }

    fn in_hand(&self, place: usize) -> Result<Card, Refusal> {
        self.own_side()
            .hand
            .get(place)
            .copied()
            .ok_or(Refusal::NoSuchCard)
    }

    fn own_minion(&self, slot: Slot) -> Result<&Minion, Refusal> {
        let minion = self.minion(slot).ok_or(Refusal::NoSuchMinion)?;
        require(self.is_own(slot.row), Refusal::NotYourMinion)?;
        Ok(minion)
    }

    fn own_side(&self) -> &Side {
        self.side(self.turn())
    }

    fn is_own(&self, row: usize) -> bool {
        owner(row) == self.turn()
    }

    fn has_room(&self, row: usize) -> bool {
        self.rows()[row].len() < ROW_LENGTH
    }
}

impl Minion {
    pub fn is_ready(&self) -> bool {
        self.check_ready().is_ok()
    }

    pub fn check_ready(&self) -> Result<(), Refusal> {
        require(!self.frozen, Refusal::Frozen)?;
        require(!self.acted, Refusal::HasActed)
    }
}
