//! What no level could give, and no play could reach, is refused.

use super::*;
use crate::content::drawn::EVERY_RULE;

fn resumed(change: fn(&mut CrawlState)) -> Result<(), Impossible> {
    let played = after(EVERY_RULE, "right buy-1");
    let mut state = played.state().clone();
    change(&mut state);
    Crawl::resume(played.map.clone(), 0, state).map(drop)
}

fn sold(state: &mut CrawlState, shop: Pos, times: u32) {
    state.purchases = Arc::new([(shop, times)].into());
}

fn shed(state: &mut CrawlState, floor: u8, row: u16, column: u16, kind: u8) {
    state.shed = Arc::new([(Pos { floor, row, column }, kind)].into());
}

#[test]
fn a_state_that_play_could_reach_is_resumed() {
    assert_eq!(resumed(|_| {}), Ok(()));
    assert_eq!(
        resumed(|state| shed(state, 1, 0, 2, 4)),
        Err(Impossible::Contradiction)
    );
    let with_its_pay = |state: &mut CrawlState| {
        shed(state, 1, 0, 2, 4);
        state.purse.gold += 3.into();
    };
    assert_eq!(resumed(with_its_pay), Ok(()));
}

#[test]
fn he_cannot_be_where_he_could_not_stand() {
    let changes: [fn(&mut CrawlState); 5] = [
        |state| state.at.floor = 2,
        |state| state.at = at(3),
        |state| state.at = at(4),
        |state| state.at = Pos { row: 2, ..at(0) },
        |state| Arc::make_mut(&mut state.cleared).insert(at(4)),
    ];
    for (case, change) in changes.into_iter().enumerate() {
        assert_eq!(resumed(change), Err(Impossible::Place), "{case}");
    }
}

#[test]
fn the_purse_and_the_levers_must_agree_with_the_map() {
    let changes: [fn(&mut CrawlState); 5] = [
        |state| state.purse.gold = 17.into(),
        |state| state.purse.gold = 7.into(),
        |state| state.purse.keys[Colour::Red] = 2,
        |state| state.purse.keys[Colour::Blue] = 1,
        |state| state.pulled[Colour::Blue] = true,
    ];
    for (case, change) in changes.into_iter().enumerate() {
        assert_eq!(resumed(change), Err(Impossible::Contradiction), "{case}");
    }
}

#[test]
fn purchases_are_at_shops_and_within_their_prices() {
    assert_eq!(
        resumed(|state| sold(state, at(0), 1)),
        Err(Impossible::Place)
    );
    assert_eq!(
        resumed(|state| sold(state, at(1), 0)),
        Err(Impossible::Number)
    );
    assert_eq!(
        resumed(|state| sold(state, at(1), 4)),
        Err(Impossible::Number)
    );
}

#[test]
fn an_enemy_can_only_have_become_one_of_its_later_stages() {
    assert_eq!(
        resumed(|state| shed(state, 0, 0, 0, 4)),
        Err(Impossible::Place)
    );
    let changes: [fn(&mut CrawlState); 3] = [
        |state| shed(state, 1, 0, 2, 3),
        |state| shed(state, 1, 0, 2, 200),
        |state| shed(state, 0, 1, 3, 4),
    ];
    for change in changes {
        assert_eq!(resumed(change), Err(Impossible::Contradiction));
    }
}

#[test]
fn health_passes_full_only_with_overheal() {
    let plain = crawl("SG");
    let mut state = plain.state().clone();
    state.hero.fighter.health.overfill(1.into());
    let resumed = Crawl::resume(plain.map, 0, state);
    assert_eq!(resumed, Err(Impossible::Number));
}

#[test]
fn a_legend_that_the_loader_would_refuse_is_refused() {
    let map = crawl(EVERY_RULE).map;
    let resume = |change: fn(&mut Legend)| {
        let mut legend = map.legend().clone();
        change(&mut legend);
        Map::resume(
            map.floors().to_vec(),
            legend,
            map.loot().clone(),
            map.allowance(),
        )
    };
    assert_eq!(resume(|_| {}).as_ref(), Ok(&*map));
    let changes: [fn(&mut Legend); 12] = [
        |legend| legend.enemy_kinds[3].becomes = Some(3),
        |legend| legend.enemy_kinds[3].becomes = Some(9),
        |legend| legend.enemy_kinds[3].spoils.drops = Some(Reward::Key),
        |legend| legend.enemy_kinds[4].spoils.boss = true,
        |legend| legend.enemy_kinds[0].enemy.traits.strikes = 0,
        |legend| legend.define(b'y', Tile::Wall),
        |legend| legend.define(b'<', Tile::Floor),
        |legend| legend.guards[0].clear(),
        |legend| legend.guards[0].push(b'e'),
        |legend| legend.guards[0].push(200),
        |legend| legend.shops[0].wares.clear(),
        |legend| legend.shops[0].prices.clear(),
    ];
    for (case, change) in changes.into_iter().enumerate() {
        assert!(resume(change).is_err(), "{case}");
    }
}
