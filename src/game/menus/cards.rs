//! A player's choices at the card table.

use super::page::RowAction;
use super::tally::{tallied, with_count};
use super::{Choice, Focus, Menu, Page};
use crate::game::{Act, Game};
use crate::narration::InWords;
use crate::narration::cards::{
    self, Seats, ability_name, hero_ability, hero_name, name, row_name, rule, with_cost,
};
use crate::narration::counted;
use crate::rules::RuleSet;
use crate::rules::adventure::Move;
use crate::rules::cards::{
    Card, Command, Kind, Match, Minion, MinionKind, ROWS, Slot, home_row, owner,
};
use crate::rules::player::Player;

impl RowAction {
    fn on(self, row: usize) -> Command {
        match self {
            Self::Environment(hand) => Command::Environment { hand, row },
            Self::Hero => Command::HeroAbility { row },
        }
    }

    /// The rows on the side that it is for.
    fn rows(self, table: &Match) -> impl Iterator<Item = usize> + Clone {
        let is_friendly = self == Self::Hero && !table.side(table.turn()).hero.kind.targets_enemy();
        (0..ROWS).filter(move |&row| (owner(row) == table.turn()) == is_friendly)
    }

    /// Offered if it is allowed on any row with a minion in it.
    fn check(self, table: &Match) -> Result<(), String> {
        let occupied = self
            .rows(table)
            .filter(|&row| !table.rows()[row].is_empty());
        let allowed = occupied
            .map(|row| table.check(self.on(row)))
            .reduce(Result::or);
        allowed
            .ok_or("There is no minion for it to work on.")?
            .map_err(|refusal| refusal.in_words())
    }
}

/// A move, with what it would do.
fn previewed(label: String, game: &Game, table: &Match, command: Command) -> Choice {
    let events = table.clone().play(command).unwrap_or_default();
    let results: Vec<String> = events
        .iter()
        .filter(|event| cards::is_result(event))
        .map(|event| cards::tell(event, Seats::of(game.run())).text)
        .collect();
    Choice::play(label, game, Move::Cards(command)).detail(if results.is_empty() {
        "This would change nothing.".into()
    } else {
        results.join(" ")
    })
}

pub fn turn(game: &Game, table: &Match) -> Menu {
    let (me, side) = (table.turn(), table.side(table.turn()));
    let from_hand = |(card, hand, count): (&Card, usize, usize)| {
        let label = format!("Play {}", with_count(name(*card), count));
        let choice = match card.kind {
            Kind::Minion(kind) => Choice::play(label, game, Move::Cards(Command::Place { hand }))
                .focus(Focus::Row(home_row(me, kind))),
            Kind::Environment(_) => {
                Choice::page(label, Page::CardRow(RowAction::Environment(hand)))
                    .barred_by(RowAction::Environment(hand).check(table))
            }
        };
        choice
            .note(format!("{} mana", card.mana))
            .detail(rule(card.kind))
    };
    let on_table = table.minions(me).map(|(slot, minion)| {
        let choice = Choice::page(
            format!("Use {}", name(minion.card)),
            Page::MinionActions(slot),
        )
        .barred_by(minion.check_ready());
        choice
            .note(cards::states(minion).join(", "))
            .detail(rule(minion.card.kind))
            .focus(Focus::Minion(slot))
    });
    let (ability, its_rule) = hero_ability(side.hero.kind);
    let hero = Choice::page(ability, Page::CardRow(RowAction::Hero))
        .note(format!("{} mana", side.hero.mana))
        .detail(its_rule);

    let mut choices: Vec<Choice> = tallied(&side.hand)
        .into_iter()
        .map(from_hand)
        .chain(on_table)
        .collect();
    choices.push(
        hero.focus(Focus::CardHero(me))
            .barred_by(RowAction::Hero.check(table)),
    );
    choices.push(
        Choice::play("End turn", game, Move::Cards(Command::EndTurn))
            .detail("Unspent mana is kept."),
    );
    // What can be done comes first, so that a large hand does not bury it.
    choices.sort_by_key(|choice| choice.barred.is_some());
    choices.extend([
        Choice::page("Inspect a card", Page::Inspector),
        Choice::page("View your deck", Page::DrawPile),
        Choice::auto(game),
        Choice::play("Concede", game, Move::Cards(Command::Concede)).detail("Conceding is losing."),
    ]);
    Menu::new(
        format!("{} to play", Seats::of(game.run()).name(me)),
        choices,
    )
}

pub fn rows(game: &Game, table: &Match, action: RowAction) -> Menu {
    let choice = |row: usize| {
        let count = counted(table.rows()[row].len(), "minion");
        previewed(row_name(row, table.turn()), game, table, action.on(row))
            .note(count)
            .focus(Focus::Row(row))
    };
    Menu::new("On which row?", action.rows(table).map(choice))
}

pub fn minion_actions(game: &Game, table: &Match, by: Slot) -> Option<Menu> {
    let (me, card) = (table.turn(), table.minion(by)?.card);
    let enemy_hero = format!("Attack {}", hero_name(table.side(me.other()).hero.kind));
    let mut choices = vec![
        previewed(enemy_hero, game, table, Command::AttackHero { by })
            .focus(Focus::CardHero(me.other())),
    ];
    let mut aim = |verb: &str, at: Player, command: &dyn Fn(Slot) -> Command| {
        let choice = |(target, minion): (Slot, &Minion)| {
            previewed(
                format!("{verb} {}", name(minion.card)),
                game,
                table,
                command(target),
            )
            .focus(Focus::Minion(target))
        };
        choices.extend(table.minions(at).map(choice));
    };
    aim("Attack", me.other(), &|target| Command::Attack {
        by,
        target,
    });
    if let Some(ability) = ability_name(card.kind) {
        let at = if card.kind == Kind::Minion(MinionKind::Disciple) {
            me
        } else {
            me.other()
        };
        aim(&format!("{ability}:"), at, &|target| Command::Ability {
            by,
            target,
        });
    }
    choices.sort_by_key(|choice| choice.barred.is_some());
    Some(Menu::new(name(card), choices))
}

pub fn inspector(game: &Game, table: &Match) -> Menu {
    let me = table.turn();
    let card = |card: Card, place: String| {
        Choice::new(with_cost(card), Act::Back)
            .note(place)
            .detail(format!(
                "{} {}",
                rule(card.kind),
                game.levels().data().cards().description(card)
            ))
    };
    let mut choices = Vec::new();
    for (player, whose) in [(me.other(), "theirs"), (me, "yours")] {
        let hero = table.side(player).hero;
        let (ability, its_rule) = hero_ability(hero.kind);
        let about = format!("{ability} ({} mana): {its_rule}", hero.mana);
        choices.push(
            Choice::new(hero_name(hero.kind), Act::Back)
                .note(whose)
                .detail(about)
                .focus(Focus::CardHero(player)),
        );
        choices.extend(
            table
                .minions(player)
                .map(|(slot, minion)| card(minion.card, whose.into()).focus(Focus::Minion(slot))),
        );
    }
    choices.extend(
        tallied(&table.side(me).hand)
            .into_iter()
            .map(|(held, ..)| card(*held, "hand".into())),
    );
    Menu::new("Inspect a card", choices)
}

/// Sorted, so that it gives nothing of the order away.
pub fn draw_pile(table: &Match) -> Menu {
    let mut pile: Vec<Card> = table.side(table.turn()).deck.iter().copied().collect();
    pile.sort_by_key(|card| (card.mana, *card));
    let choice = |(card, _, count): (Card, usize, usize)| {
        Choice::new(with_count(name(card), count), Act::Back)
            .note(format!("{} mana", card.mana))
            .detail(rule(card.kind))
    };
    let menu = Menu::new("Still in your deck", tallied(pile).into_iter().map(choice));
    if menu.choices.is_empty() {
        menu.says("Every card has been drawn.")
    } else {
        menu
    }
}
