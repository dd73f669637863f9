//! Whether a level, a run on it, or a series in the arena could have come about.

use super::{
    ActiveEncounter, Adventure, ArenaState, Arrival, Collection, Company, Contest, ContestSetup,
    Encounter, EncounterKind, Level, Prize, TableGame,
};
use crate::rules::battle::{self, Ability, Fighter, MAX_PER_SIDE};
use crate::rules::cards::{self, Card};
use crate::rules::crawl::{Hero, Pos, Tile, Treasure};
use crate::rules::dice::Dice;
use crate::rules::limits::{self, LARGEST_NUMBER, MOST_STEPS, MOST_TIMES, consistent};
use crate::rules::{Impossible, RuleSet, duel, require};

impl Level {
    /// For all but the map, which is checked as it is made.
    pub fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.title)?;
        limits::amount(self.par.unwrap_or_default())?;
        self.hero.validate_fresh()?;
        self.encounters.iter().try_for_each(Encounter::validate)?;
        self.prizes.iter().try_for_each(Prize::validate)?;
        self.starter.iter().try_for_each(Collection::validate)?;
        consistent(self.starter.is_some() || !self.has_cards())?;
        self.validate_references()
    }

    fn has_cards(&self) -> bool {
        let is_table = |encounter: &Encounter| matches!(encounter.kind, EncounterKind::Table(_));
        let is_card = |prize: &Prize| matches!(prize, Prize::Card(_));
        self.encounters.iter().any(is_table) || self.prizes.iter().any(is_card)
    }

    /// The map knows its encounters and prizes only by their ids.
    fn validate_references(&self) -> Result<(), Impossible> {
        let legend = self.map.legend();
        consistent(legend.encounters.len() == self.encounters.len())?;
        for (_, tile) in legend.defined() {
            if let Tile::Friend(id) | Tile::Challenger(id) = tile {
                let is_ally = matches!(self.encounter(id).kind, EncounterKind::Ally(_));
                consistent(is_ally == matches!(tile, Tile::Friend(_)))?;
            }
        }
        let loot = self.map.loot().entries().map(|(treasure, _)| treasure);
        let wares = legend.shops.iter().flat_map(|shop| &shop.wares);
        for treasure in loot.chain(&legend.treasures).chain(wares) {
            if let Treasure::Prize(id) = treasure {
                limits::index(id.0, &self.prizes)?;
            }
        }
        Ok(())
    }
}

impl Encounter {
    fn validate(&self) -> Result<(), Impossible> {
        limits::name(&self.name)?;
        match &self.kind {
            EncounterKind::Ally(candidates) => battle::validate_side(candidates),
            EncounterKind::Band(band) => {
                limits::within(band.hero_level, 1..=LARGEST_NUMBER)?;
                limits::count(band.hero_initiative)?;
                battle::validate_side(&band.members)
            }
            EncounterKind::Rival(rival) => {
                limits::index(rival.class, &rival.classes)?;
                limits::index(rival.hero_class.unwrap_or(0), &rival.classes)?;
                limits::health(rival.health)?;
                rival.terms.validate(&rival.classes[rival.class])?;
                duel::validate_entry(&rival.classes, &[])
            }
            EncounterKind::Table(table) => {
                limits::amount(table.stake)?;
                table.prize.iter().try_for_each(Card::validate)?;
                match &table.game {
                    TableGame::Match { deck, terms } => {
                        terms.validate()?;
                        deck.validate()
                    }
                    TableGame::Riddle(riddle) => riddle.validate(),
                }
            }
        }
    }
}

impl Prize {
    fn validate(&self) -> Result<(), Impossible> {
        match self {
            Self::Item(item) => item.validate(),
            Self::Card(card) => card.validate(),
        }
    }
}

impl Adventure {
    /// For all but the crawl and the open contest's own state, which are checked as they are made.
    pub(super) fn validate(&self) -> Result<(), Impossible> {
        self.progress.arrival.validate()?;
        self.company().validate()?;
        consistent(self.progress.on_loan || !self.level.exact)?;
        consistent(self.company().collection.is_some() || self.level.starter.is_none())?;
        for (&pos, &attempts) in self.attempts() {
            let is_challenger = matches!(self.level.map.tile(pos), Tile::Challenger(_));
            require(is_challenger, Impossible::Place)?;
            limits::within(attempts, 1..=MOST_TIMES)?;
        }
        let Some(open) = self.active_encounter() else {
            return Ok(());
        };
        consistent(self.crawl.ending().is_none())?;
        match open {
            ActiveEncounter::Recruit(newcomer) => {
                consistent(self.company().is_full())?;
                newcomer.validate_between_battles()
            }
            ActiveEncounter::Contest { at, contest } => self.validate_contest(*at, contest),
        }
    }

    fn validate_contest(&self, at: Pos, contest: &Contest) -> Result<(), Impossible> {
        require(
            self.crawl.at().neighbours().contains(&at),
            Impossible::Place,
        )?;
        let encounter = self.encounter_at(at).ok_or(Impossible::Place)?;
        if let EncounterKind::Table(table) = &encounter.kind {
            consistent(self.crawl.hero().health() > table.stake)?;
        }
        let start = self.contest_with(encounter, Dice::new(0));
        consistent(start.is_some_and(|start| contest.follows_from(&start)))
    }
}

impl Arrival {
    fn validate(&self) -> Result<(), Impossible> {
        limits::within(self.depth, ..=LARGEST_NUMBER as usize)?;
        self.company.validate()?;
        match &self.hero {
            Some(hero) => hero.validate()?,
            None => consistent(self.victories.is_empty() && *self.company == Company::default())?,
        }
        if self.keeps_wounds() {
            consistent(
                self.gifts.len() == self.depth && self.hero.as_ref().is_some_and(Hero::is_alive),
            )?;
        }
        let mut steps: u64 = 0;
        for victory in &self.victories {
            limits::name(&victory.title)?;
            require(!victory.health.is_zero(), Impossible::Number)?;
            steps = steps.saturating_add(victory.steps);
        }
        limits::within(steps, ..=MOST_STEPS)
    }
}

impl Company {
    fn validate(&self) -> Result<(), Impossible> {
        // The hero takes one place on his side.
        limits::length(&self.party, ..MAX_PER_SIDE)?;
        self.party
            .iter()
            .try_for_each(Fighter::validate_between_battles)?;
        self.items.iter().try_for_each(Ability::validate)?;
        self.collection.iter().try_for_each(Collection::validate)
    }
}

impl Collection {
    fn validate(&self) -> Result<(), Impossible> {
        self.deck.validate()?;
        self.spares.iter().try_for_each(Card::validate)?;
        self.heroes.iter().try_for_each(cards::Hero::validate)?;
        for hero in &self.heroes {
            let of_its_kind = self.heroes.iter().filter(|other| other.kind == hero.kind);
            consistent(of_its_kind.count() == 1)?;
        }
        consistent(self.heroes.contains(&self.deck.hero))
    }
}

impl ArenaState {
    pub(super) fn validate(&self) -> Result<(), Impossible> {
        match &*self.setup {
            ContestSetup::Battle(setup) => {
                setup.validate()?;
                consistent(!self.two_players)?;
            }
            ContestSetup::Duel { classes, entrants } => duel::validate_entry(classes, entrants)?,
            ContestSetup::Cards(pairing) => {
                pairing.terms.validate()?;
                for deck in &pairing.decks {
                    deck.validate()?;
                }
            }
        }
        for &games in self.earlier.wins.iter().chain([&self.earlier.draws]) {
            limits::within(games, ..=u64::from(MOST_TIMES))?;
        }
        let start = self.setup.begin(0, &mut Dice::new(0));
        consistent(self.contest.follows_from(&start))
    }
}

impl Contest {
    /// Whether this is the contest that began as `start`, whatever the dice.
    fn follows_from(&self, start: &Self) -> bool {
        match (self, start) {
            (Self::Battle(now), Self::Battle(start)) => now.field().follows_from(start.field()),
            (Self::Duel(now), Self::Duel(start)) => now.state().follows_from(start.state()),
            (Self::Cards(now), Self::Cards(start)) => now.state().follows_from(start.state()),
            _ => false,
        }
    }
}
