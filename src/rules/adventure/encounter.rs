//! What the hero brings into an encounter, and what he takes out.

use std::sync::Arc;

use super::{
    ActiveEncounter, Adventure, Band, Contest, Encounter, EncounterKind, Event, Prize, Refusal,
};
use crate::rules::battle::{self, Ability, Aim, Amount, Battle, Effect, Field, Fighter, Profile};
use crate::rules::crawl::{self, EncounterId, Hero, Pos, Tile};
use crate::rules::dice::Dice;
use crate::rules::duel::{Duel, Entrant};
use crate::rules::player::{Ending, Player};
use crate::rules::points::{Points, Pool};
use crate::rules::require;

impl Adventure {
    /// The encounter that holds `pos` now.
    pub fn encounter_at(&self, pos: Pos) -> Option<&Encounter> {
        let (Tile::Friend(id) | Tile::Challenger(id)) = self.crawl.tile(pos) else {
            return None;
        };
        Some(self.level.encounter(id))
    }

    /// The contest that `encounter` would be for the hero as he is, with these dice. `None` for an ally.
    pub fn contest_with(&self, encounter: &Encounter, mut dice: Dice) -> Option<Contest> {
        let (hero, company) = (self.crawl.hero(), self.company());
        Some(match &encounter.kind {
            EncounterKind::Ally(_) => return None,
            EncounterKind::Band(band) => {
                let allies = std::iter::once(as_fighter(hero, band))
                    .chain(company.party.iter().cloned())
                    .collect();
                let (enemies, items) = (band.members.clone(), company.items.clone());
                let setup = battle::Setup {
                    allies,
                    enemies,
                    items,
                    order: band.order,
                    may_escape: band.may_escape,
                };
                Contest::Battle(Battle::new(setup, dice))
            }
            EncounterKind::Rival(rival) => {
                let bonus_damage = hero.melee().share(1, 4);
                let ours = Entrant {
                    name: hero.name.clone(),
                    class: None,
                    health: Some(hero.fighter.health),
                    bonus_damage,
                };
                let (class, health) = (Some(rival.class), Some(Pool::new(rival.health)));
                let theirs = Entrant {
                    name: encounter.name.clone(),
                    class,
                    health,
                    bonus_damage: Points::ZERO,
                };
                Contest::Duel(Duel::new(rival.classes.clone(), [ours, theirs]))
            }
            EncounterKind::Table(table) => {
                let decks = [
                    company.collection.as_ref()?.deck.clone(),
                    table.deck.clone(),
                ];
                Contest::at_table(decks, Player::BOTH[dice.index(2)], &mut dice)
            }
        })
    }

    /// From the run, the level, the tile and the attempt, so that nothing done elsewhere changes it.
    pub fn encounter_seed(&self, at: Pos) -> u64 {
        let attempt = self.attempts().get(&at).copied().unwrap_or(0);
        Dice::mixed([
            self.seed(),
            self.level.map.fingerprint(),
            u32::from(at).into(),
            attempt.into(),
        ])
        .seed()
    }

    pub(super) fn check_stake(&self, command: crawl::Command) -> Result<(), Refusal> {
        let crawl::Command::Step(towards) = command else {
            return Ok(());
        };
        match self.encounter_at(self.crawl.at().step(towards)) {
            Some(Encounter {
                kind: EncounterKind::Table(table),
                ..
            }) => require(
                self.crawl.hero().health() > table.stake,
                Refusal::CannotCoverStake(table.stake),
            ),
            _ => Ok(()),
        }
    }

    pub(super) fn meet(&mut self, id: EncounterId, at: Pos) -> Event {
        let level = self.level.clone();
        let encounter = level.encounter(id);
        let EncounterKind::Ally(candidates) = &encounter.kind else {
            let contest = self.contest_with(encounter, Dice::new(self.encounter_seed(at)));
            self.progress.open = contest.map(|contest| {
                Box::new(ActiveEncounter::Contest {
                    at,
                    contest: Box::new(contest),
                })
            });
            return Event::Challenged(encounter.name.clone());
        };
        let newcomer = self.company().recruit(candidates).clone();
        let name = newcomer.profile.name.clone();
        if self.company().is_full() {
            self.progress.open = Some(Box::new(ActiveEncounter::Recruit(newcomer)));
            return Event::PartyIsFull(name);
        }
        self.company_mut().party.push(newcomer);
        Event::Joined(name)
    }

    pub(super) fn dismiss(&mut self, who: usize, events: &mut Vec<Event>) {
        let Some(ActiveEncounter::Recruit(newcomer)) = self.progress.open.take().map(|open| *open)
        else {
            return;
        };
        let party = &mut self.company_mut().party;
        let joined = (who < party.len()).then(|| Event::Joined(newcomer.profile.name.clone()));
        party.push(newcomer);
        events.push(Event::Left(party.remove(who).profile.name.clone()));
        events.extend(joined);
    }

    pub(super) fn settle(&mut self, events: &mut Vec<Event>) {
        let Some(ActiveEncounter::Contest { at, contest }) =
            self.progress.open.take().map(|open| *open)
        else {
            return;
        };
        let level = self.level.clone();
        let (Tile::Challenger(id), Some(ending)) = (self.crawl.tile(at), contest.ending()) else {
            return;
        };
        let Encounter { name, kind, .. } = level.encounter(id);
        match &*contest {
            Contest::Battle(battle) => self.leave_battle(battle.field(), ending),
            Contest::Duel(duel) => {
                let health = &mut self.crawl.hero_mut().fighter.health;
                health.set(
                    got_up(*health, duel.line().fighters[Player::One].health.now())
                        .min(health.now()),
                );
            }
            Contest::Cards(_) => {}
        }
        if ending != Ending::Won(Player::One) {
            *Arc::make_mut(&mut self.progress.attempts)
                .entry(at)
                .or_default() += 1;
        }
        match (ending, kind) {
            (Ending::Drawn, _) => events.push(Event::Parted(name.clone())),
            (Ending::Won(Player::Two), EncounterKind::Table(table)) => {
                self.crawl.hero_mut().take_damage(table.stake);
                events.push(Event::PaidStake {
                    stake: table.stake,
                    left: self.crawl.hero().health(),
                });
            }
            (Ending::Won(Player::Two), _) => events.extend([
                Event::LostTo(name.clone()),
                Event::Crawl(self.crawl.lose_life()),
            ]),
            (Ending::Won(Player::One), _) => {
                events.push(Event::Beat(name.clone()));
                let mut happened = Vec::new();
                self.crawl.clear(at, &mut happened);
                self.follow_up(happened, events);
                if let EncounterKind::Table(table) = kind {
                    events.extend(table.prize.map(|card| self.keep(Prize::Card(card))));
                }
            }
        }
    }

    fn leave_battle(&mut self, field: &Field, ending: Ending) {
        let (fought, own) = (&field.fighters[0], &mut self.crawl.hero_mut().fighter);
        own.health
            .set(got_up(own.health, fought.health.now()).min(own.health.now() + fought.salved));
        own.mana.set(fought.mana.now().min(own.mana.now()));
        let company = self.company_mut();
        company.items.clone_from(&field.items);
        for (ally, fought) in company.party.iter_mut().zip(&field.fighters[1..]) {
            match ending {
                Ending::Won(Player::Two) => ally.health.fill(),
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
        health: own.health.full(),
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
        health: own.health,
        mana: own.mana,
        ..Fighter::new(profile)
    }
}
