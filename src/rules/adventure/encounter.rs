//! What the hero brings into an encounter, and what he takes out.

use std::sync::Arc;

use super::{
    ActiveEncounter, Adventure, Band, Contest, Encounter, EncounterKind, Event, Prize, Rival,
    TableGame,
};
use crate::rules::Text;
use crate::rules::battle::{self, Ability, Aim, Amount, Battle, Effect, Field, Fighter, Profile};
use crate::rules::cards::Match;
use crate::rules::crawl::{EncounterId, Hero, Pos, Tile};
use crate::rules::dice::Dice;
use crate::rules::duel::{Duel, Entrant, Terms};
use crate::rules::player::{Ending, Player};
use crate::rules::points::{Points, Pool};

impl Adventure {
    pub fn contest(&self) -> Option<&Contest> {
        match self.active_encounter()? {
            ActiveEncounter::Contest { contest, .. } => Some(contest),
            ActiveEncounter::Recruit(_) => None,
        }
    }

    /// The health that losing the open contest would cost, if that is a match at a table.
    pub fn stake(&self) -> Option<Points> {
        let ActiveEncounter::Contest { at, .. } = self.active_encounter()? else {
            return None;
        };
        match &self.encounter_at(*at)?.kind {
            EncounterKind::Table(table) => Some(table.stake),
            _ => None,
        }
    }

    pub fn contest_seed(&self) -> u64 {
        match self.active_encounter() {
            Some(ActiveEncounter::Contest { at, .. }) => self.encounter_seed(*at),
            _ => self.seed(),
        }
    }

    /// The encounter that holds `pos` now.
    pub fn encounter_at(&self, pos: Pos) -> Option<&Encounter> {
        let (Tile::Friend(id) | Tile::Challenger(id)) = self.crawl.tile(pos) else {
            return None;
        };
        Some(self.level.encounter(id))
    }

    /// The contest that `encounter` would be for the hero as he is, with these dice. `None` for an ally.
    pub fn contest_with(&self, encounter: &Encounter, mut dice: Dice) -> Option<Contest> {
        match &encounter.kind {
            EncounterKind::Ally(_) => None,
            EncounterKind::Band(band) => Some(Contest::Battle(self.battle_with(band, dice))),
            EncounterKind::Rival(rival) => {
                Some(Contest::Duel(self.duel_with(rival, &encounter.name)))
            }
            EncounterKind::Table(table) => match &table.game {
                TableGame::Match { deck, terms } => {
                    let collection = self.company().collection.as_ref()?;
                    let decks = [collection.deck.clone(), deck.clone()];
                    let starter = Player::BOTH[dice.index(2)];
                    Some(Contest::at_table(decks, *terms, starter, &mut dice))
                }
                TableGame::Riddle(riddle) => Some(Contest::Cards(Match::of_riddle(riddle.clone()))),
            },
        }
    }

    fn battle_with(&self, band: &Band, dice: Dice) -> Battle {
        let mut allies = vec![as_fighter(self.crawl.hero(), band)];
        allies.extend_from_slice(&self.company().party);
        let setup = battle::Setup {
            allies,
            enemies: band.members.clone(),
            items: self.company().items.clone(),
            order: band.order,
            may_escape: band.may_escape,
            tactics: band.tactics,
        };
        Battle::new(setup, dice)
    }

    fn duel_with(&self, rival: &Rival, name: &Text) -> Duel {
        let hero = self.crawl.hero();
        let ours = Entrant {
            name: hero.name.clone(),
            class: rival.hero_class,
            health: Some(hero.fighter.health.stretched()),
            bonus_damage: hero.melee().share(1, 4),
        };
        let theirs = Entrant {
            name: name.clone(),
            class: Some(rival.class),
            health: Some(Pool::new(rival.health)),
            bonus_damage: Points::ZERO,
        };
        // What one rival keeps to himself is not offered in front of another.
        let withheld = self.level.rivals().flat_map(|any| &any.terms.withheld);
        let terms = Terms {
            routine: rival.terms.routine.clone(),
            withheld: withheld.copied().collect(),
        };
        Duel::on_terms(terms, rival.classes.clone(), [ours, theirs])
    }

    /// From the run, the level, the tile and the attempt, so that nothing done elsewhere changes it.
    pub(super) fn encounter_seed(&self, at: Pos) -> u64 {
        let attempt = self.attempts().get(&at).copied().unwrap_or(0);
        Dice::mixed([
            self.seed(),
            self.level.map.fingerprint(),
            at.number(),
            attempt.into(),
        ])
        .seed()
    }

    pub(super) fn meet(&mut self, id: EncounterId, at: Pos) -> Event {
        let level = self.level.clone();
        let encounter = level.encounter(id);
        if let EncounterKind::Ally(candidates) = &encounter.kind {
            return self.recruit(candidates);
        }
        if let Some(contest) = self.contest_with(encounter, Dice::new(self.encounter_seed(at))) {
            let contest = Box::new(contest);
            self.open(ActiveEncounter::Contest { at, contest });
        }
        Event::Challenged(encounter.name.clone())
    }

    fn recruit(&mut self, candidates: &[Fighter]) -> Event {
        let newcomer = self.company().recruit(candidates).clone();
        let name = newcomer.profile.name.clone();
        if self.company().is_full() {
            // A gaze on the ally's tile may have taken his last life, and then nobody can choose.
            if self.crawl.hero().is_alive() {
                self.open(ActiveEncounter::Recruit(newcomer));
            }
            return Event::PartyIsFull(name);
        }
        self.company_mut().party.push(newcomer);
        Event::Joined(name)
    }

    fn open(&mut self, encounter: ActiveEncounter) {
        self.progress.open = Some(Box::new(encounter));
    }

    fn close(&mut self) -> Option<ActiveEncounter> {
        self.progress.open.take().map(|open| *open)
    }

    pub(super) fn dismiss(&mut self, who: usize, events: &mut Vec<Event>) {
        let Some(ActiveEncounter::Recruit(newcomer)) = self.close() else {
            return;
        };
        let name = newcomer.profile.name.clone();
        let party = &mut self.company_mut().party;
        if who == party.len() {
            events.push(Event::Left(name));
            return;
        }
        let dismissed = party.remove(who);
        party.push(newcomer);
        events.push(Event::Left(dismissed.profile.name.clone()));
        events.push(Event::Joined(name));
    }

    pub(super) fn settle(&mut self, events: &mut Vec<Event>) {
        let Some(ActiveEncounter::Contest { at, contest }) = self.close() else {
            return;
        };
        let (Tile::Challenger(id), Some(ending)) = (self.crawl.tile(at), contest.ending()) else {
            return;
        };
        self.leave(&contest);
        if ending != Ending::Won(Player::One) {
            let attempts = Arc::make_mut(&mut self.progress.attempts);
            *attempts.entry(at).or_default() += 1;
        }
        let level = self.level.clone();
        let encounter = level.encounter(id);
        match ending {
            Ending::Won(Player::One) => self.beat(encounter, at, events),
            Ending::Won(Player::Two) => self.lose_to(encounter, events),
            Ending::Drawn => events.push(Event::Parted(encounter.name.clone())),
        }
    }

    /// Takes out of a contest that is over the wounds, the mana and the pack that it has left.
    pub(super) fn leave(&mut self, finished: &Contest) {
        match finished {
            Contest::Battle(battle) => self.leave_battle(battle.field()),
            Contest::Duel(duel) => self.leave_duel(duel),
            Contest::Cards(_) => {}
        }
    }

    fn beat(&mut self, encounter: &Encounter, at: Pos, events: &mut Vec<Event>) {
        events.push(Event::Beat(encounter.name.clone()));
        let happened = self.crawl.win_contest(at);
        self.follow_up(happened, events);
        if let EncounterKind::Table(table) = &encounter.kind
            && let Some(card) = table.prize
        {
            events.push(self.keep(Prize::Card(card), at));
        }
    }

    /// A table takes its stake. Anyone else takes a life.
    fn lose_to(&mut self, encounter: &Encounter, events: &mut Vec<Event>) {
        if let EncounterKind::Table(table) = &encounter.kind {
            let stake = table.stake;
            let left = self.crawl.hero().health() - stake;
            self.crawl
                .leave_contest_with(left, self.crawl.hero().mana());
            events.push(Event::PaidStake { stake, left });
        } else {
            events.push(Event::LostTo(encounter.name.clone()));
            events.push(Event::Crawl(self.crawl.lose_contest()));
        }
    }

    /// He never leaves with more health than he brought.
    fn leave_duel(&mut self, duel: &Duel) {
        let own = &self.crawl.hero().fighter;
        let fought = &duel.line().fighters[Player::One];
        let health = got_up(own.health, fought.health.now()).min(own.health.now());
        self.crawl.leave_contest_with(health, own.mana.now());
    }

    /// He never leaves with more than he brought, but for what items have healed.
    fn leave_battle(&mut self, field: &Field) {
        let own = &self.crawl.hero().fighter;
        let fought = &field.fighters[0];
        let most_health = own.health.now() + fought.salved;
        let health = got_up(own.health, fought.health.now()).min(most_health);
        let mana = fought.mana.now().min(own.mana.now());
        self.crawl.leave_contest_with(health, mana);

        let company = self.company_mut();
        company.items = field.left_of(&company.items);
        for (ally, fought) in company.party.iter_mut().zip(&field.fighters[1..]) {
            match field.ending() {
                Some(Ending::Won(Player::Two)) => ally.health.fill(),
                _ => ally.health.set(got_up(ally.health, fought.health.now())),
            }
        }
    }
}

/// The fallen get up with a quarter of their health, or what they came with if that is less.
fn got_up(came_with: Pool, left: Points) -> Points {
    let quarter = came_with.full().share(1, 4).max(Points::from_hundredths(1));
    if left.is_zero() {
        quarter.min(came_with.now())
    } else {
        left
    }
}

/// The hero's own numbers, which no level multiplies. His spell is a skill that ignores armour.
fn as_fighter(hero: &Hero, band: &Band) -> Fighter {
    let own = &hero.fighter;
    let skills = own.spell.iter().map(|spell| Ability {
        name: spell.name.clone(),
        mana: spell.mana_cost,
        aim: Aim::Enemy,
        fails_one_in: 0,
        effects: vec![Effect::Damage {
            amount: Amount {
                fixed: spell.damage,
                ..Amount::default()
            },
            piercing: true,
        }],
    });
    let profile = Profile {
        name: hero.name.clone(),
        level: band.hero_level,
        health: own.health.stretched().full(),
        mana: own.mana.full(),
        armour: own.armour,
        damage: hero.melee(),
        initiative: band.hero_initiative,
        crits: false,
        rests_fully: false,
        attack_chance: 100,
        skills: skills.collect(),
    };
    Fighter {
        health: own.health.stretched(),
        mana: own.mana,
        ..Fighter::new(profile)
    }
}
