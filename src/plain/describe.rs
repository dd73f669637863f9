//! What the screen would show, as sentences.

use crate::game::menus::Menu;
use crate::game::{Game, MapView};
use crate::narration::cards::{self, Seats};
use crate::narration::crawl::{bearing, spell};
use crate::narration::{battle, duel, listed, look};
use crate::players::simulation::rough_odds;
use crate::rules::adventure::Contest;
use crate::rules::battle::{Field, Team, Turn};
use crate::rules::cards::{Match, Minion};
use crate::rules::crawl::{Direction, Pos, Tile};
use crate::rules::duel::{Duel, Phase};
use crate::rules::player::Player;

/// After each move, the nearest few things within this many tiles are told. `look` and `travel` go farther.
const NEAR: (u16, usize) = (12, 6);
const FAR: (u16, usize) = (60, 40);

pub fn menu(menu: &Menu, can_go_back: bool) -> Vec<String> {
    let mut lines = vec![menu.title.clone()];
    lines.extend(
        menu.text
            .iter()
            .map(|line| line.text.clone())
            .filter(|line| !line.is_empty()),
    );
    for (number, choice) in (1..).zip(&menu.choices) {
        let note = choice.spoken_note.as_ref().unwrap_or(&choice.note).clone();
        let note = if note.is_empty() {
            note
        } else {
            format!(" ({note})")
        };
        let detail = choice
            .barred
            .as_ref()
            .map_or_else(|| choice.detail.clone(), |why| format!("Not now. {why}"));
        lines.push(format!(
            "{number}. {}{note}{}{detail}",
            choice.label.trim(),
            if detail.is_empty() { "" } else { ": " }
        ));
    }
    lines.extend((can_go_back && !menu.choices.is_empty()).then(|| "0. Back".into()));
    lines
}

fn nearest(map_view: MapView, (radius, count): (u16, usize)) -> Vec<Pos> {
    map_view
        .things_near(radius)
        .into_iter()
        .take(count)
        .collect()
}

/// `python 2 right, cast costs 20`
fn brief(map_view: MapView, pos: Pos) -> String {
    let crawl = map_view.adventure.crawl();
    let name = crawl.enemy(pos).map_or_else(
        || look::describe(map_view.adventure, pos, None, None).name,
        |enemy| enemy.name.to_string(),
    );
    let mut parts = vec![format!(
        "{} {}",
        name.to_lowercase(),
        bearing(crawl.at(), pos)
    )];
    if let Some(forecast) = map_view.forecast(pos) {
        parts.extend(
            look::ways(&forecast).into_iter().map(|(way, price)| {
                format!("{} {}", way.replace(", ", " then "), look::cost(price))
            }),
        );
        let stands = forecast.best_stands().iter();
        let best = stands
            .min_by_key(|stand| stand.distance(crawl.at()))
            .filter(|&&stand| stand != crawl.at());
        parts.push(if forecast.in_reach {
            best.map(|&stand| format!("cast from {}", bearing(crawl.at(), stand)))
                .unwrap_or_default()
        } else {
            "out of reach".into()
        });
    }
    parts.retain(|part| !part.is_empty());
    parts.join(", ")
}

pub fn surroundings(map_view: MapView) -> Vec<String> {
    let (crawl, hero) = (
        map_view.adventure.crawl(),
        &map_view.adventure.crawl().hero().fighter,
    );
    let open = Direction::ALL.into_iter().filter_map(|towards| {
        let floor = crawl
            .at()
            .line(towards)
            .take_while(|&(_, pos)| crawl.tile(pos).is_floor() && map_view.knows(pos))
            .count();
        (crawl.tile(crawl.at().step(towards)) != Tile::Wall)
            .then(|| format!("{towards} {}", floor.max(1)))
    });
    let (lives, open) = (crawl.spare_spawns().len() + 1, listed(open));
    let status = format!(
        "Health {}, Mana {}, Lives {lives}, Keys {}, Steps {}.",
        hero.health,
        hero.mana,
        crawl.keys(),
        crawl.steps()
    );
    let ways = if open.is_empty() {
        "Walls all round.".into()
    } else {
        format!("Open: {open}.")
    };
    [format!("{status} {ways}")]
        .into_iter()
        .chain(
            nearest(map_view, NEAR)
                .into_iter()
                .map(|pos| brief(map_view, pos)),
        )
        .collect()
}

/// The hero's gear, and each thing in full.
pub fn everything(map_view: MapView) -> Vec<String> {
    let (adventure, at) = (map_view.adventure, map_view.adventure.crawl().at());
    let (hero, own) = (adventure.crawl().hero(), &adventure.crawl().hero().fighter);
    let weapon = own.weapon.as_ref().map_or("no weapon".into(), |weapon| {
        format!("{} ({} damage)", weapon.name, weapon.damage)
    });
    let gear = format!(
        "{weapon}, {}, armour {} and ward {}",
        own.spell.as_ref().map_or("no spell".into(), spell),
        own.armour,
        own.ward
    );
    let thing = |pos: Pos| {
        let odds = adventure
            .encounter_at(pos)
            .and_then(|encounter| rough_odds(adventure, encounter));
        let sight = look::describe(adventure, pos, map_view.forecast(pos).as_ref(), odds);
        let details: Vec<&str> = sight
            .facts
            .iter()
            .chain(&sight.more)
            .map(|line| line.text.trim_end_matches('.'))
            .collect();
        format!(
            "{}, {}: {}.",
            sight.name,
            bearing(at, pos),
            details.join("; ")
        )
    };
    let you = format!(
        "{} is at row {}, column {}, with {gear}.",
        hero.known_as(),
        at.row + 1,
        at.column + 1
    );
    std::iter::once(you)
        .chain(nearest(map_view, FAR).into_iter().map(thing))
        .collect()
}

pub fn destinations(map_view: MapView) -> (Vec<Pos>, Vec<String>) {
    let mut places = map_view.destinations();
    places.truncate(FAR.1);
    let numbered = (1..)
        .zip(&places)
        .map(|(number, &pos)| format!("{number}. {}", brief(map_view, pos)));
    let lines = ["Travel where?".into()]
        .into_iter()
        .chain(numbered)
        .chain(["0. Stay here".into()])
        .collect();
    (places, lines)
}

pub fn map(map_view: MapView) -> Vec<String> {
    let hide = |(row, text): (u16, String)| {
        (0_u16..)
            .zip(text.chars())
            .map(|(column, glyph)| {
                if map_view.knows(Pos { row, column }) {
                    glyph
                } else {
                    ' '
                }
            })
            .collect()
    };
    (0..)
        .zip(map_view.adventure.crawl().rows())
        .map(hide)
        .collect()
}

pub fn contest(game: &Game, contest: &Contest, viewer: Option<Player>) -> Vec<String> {
    match contest {
        Contest::Battle(fight) => battle_lines(fight.field()),
        Contest::Duel(fight) => duel_lines(fight, viewer),
        Contest::Cards(table) => card_lines(table, Seats::of(game.run())),
    }
}

fn battle_lines(field: &Field) -> Vec<String> {
    let fighter = |seat: usize| {
        let fighter = &field.fighters[seat];
        let mana = if fighter.mana.full().is_zero() {
            String::new()
        } else {
            format!("mana {}", fighter.mana)
        };
        let parts = [
            format!("{} health {}", battle::name(field, seat), fighter.health),
            mana,
            battle::conditions(fighter),
        ];
        parts
            .into_iter()
            .filter(|part| !part.is_empty())
            .collect::<Vec<_>>()
            .join(", ")
    };
    let side = |title: &str, team| {
        format!(
            "{title}: {}.",
            field
                .seats(team)
                .map(fighter)
                .collect::<Vec<_>>()
                .join("; ")
        )
    };
    let turn = |turn: Turn| {
        battle::name(field, turn.seat)
            + &turn
                .roll
                .map(|roll| format!(" ({roll})"))
                .unwrap_or_default()
    };
    let coming = format!(
        "Round {}. Coming turns: {}.",
        field.round(),
        listed(field.coming_turns(6).into_iter().map(turn))
    );
    [side("Party", Team::Allies), side("Enemies", Team::Enemies)]
        .into_iter()
        .chain(field.ending().is_none().then_some(coming))
        .collect()
}

fn duel_lines(fight: &Duel, viewer: Option<Player>) -> Vec<String> {
    let fighter = |player: Player| {
        let (own, class) = (&fight.line().fighters[player], &fight.class(player).name);
        let marks = Some(duel::marks(own))
            .filter(|marks| !marks.is_empty())
            .map(|marks| format!(", {marks}"))
            .unwrap_or_default();
        format!(
            "{}, {class}: health {}, damage {}, defence {}, on tile {}{marks}.",
            fight.name(player),
            own.health,
            own.damage(),
            own.defence(),
            own.position + 1
        )
    };
    let mut lines: Vec<String> = Player::BOTH
        .into_iter()
        .filter(|&player| fight.has_class(player))
        .map(fighter)
        .collect();
    if let Some(me) = viewer.filter(|&me| fight.phase() == Phase::Planning(me)) {
        let (class, plan) = (fight.class(me), fight.plan(me));
        let queue = if plan.is_empty() {
            "empty".into()
        } else {
            listed(plan.iter().map(|&action| &class.actions[action].name))
        };
        let energy = class.energy - class.cost(plan);
        lines.push(format!(
            "Round {}, distance {}. Energy left {energy}. Queue: {queue}.",
            fight.round(),
            fight.line().distance()
        ));
        lines.push(duel::outlook(fight, me));
    }
    lines
}

fn card_lines(table: &Match, seats: Seats) -> Vec<String> {
    let side = |player: Player| {
        let side = table.side(player);
        let hero = cards::hero_name(side.hero.kind);
        format!(
            "{}: {hero}, health {}, mana {}, hand {}, deck {}.",
            seats.name(player),
            side.health,
            side.mana,
            side.hand.len(),
            side.deck.len()
        )
    };
    let minion = |minion: &Minion| {
        [
            vec![cards::name(minion.card)],
            cards::states(minion).into_iter().map(Into::into).collect(),
        ]
        .concat()
        .join(" ")
    };
    let rows = table
        .rows()
        .iter()
        .enumerate()
        .filter(|(_, minions)| !minions.is_empty());
    let rows = rows.map(|(row, minions)| {
        format!(
            "{}: {}.",
            cards::row_name(row, table.turn()),
            listed(minions.iter().map(minion))
        )
    });
    [side(Player::Two)]
        .into_iter()
        .chain(rows)
        .chain([side(Player::One)])
        .collect()
}
