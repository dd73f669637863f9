//! The questions that are asked on the map.

use super::{Act, Choice, Focus, Menu};
use crate::game::reload::Reload;
use crate::game::{Game, Request};
use crate::narration::places::bearing;
use crate::narration::prices;
use crate::rules::adventure::{self, Adventure, Restart};
use crate::rules::crawl::{Command, Direction};

/// The casts that are allowed now, nearest target first.
pub fn casts(game: &Game) -> Vec<Command> {
    let distance = |cast: Command| Some(game.adventure()?.crawl().target(cast)?.distance);
    let mut casts: Vec<Command> = Direction::ALL.map(|line| Command::Cast(Some(line))).into();
    casts.retain(|&cast| game.check(&cast.into()).is_ok());
    casts.sort_by_key(|&cast| distance(cast));
    casts
}

pub fn cast_at(game: &Game, adventure: &Adventure) -> Menu {
    let crawl = adventure.crawl();
    let choice = |cast: Command| {
        let at = crawl.target(cast)?.at;
        let label = format!("{}, {}", crawl.enemy(at)?.name, bearing(crawl.at(), at));
        let price = prices::price(crawl.price(cast)?);
        Some(
            Choice::new(label, Act::Cast(cast))
                .note(price)
                .focus(Focus::Tile(at)),
        )
    };
    // So that Enter is never fatal while another target is not.
    let mut casts = casts(game);
    casts.sort_by_key(|&cast| crawl.is_lethal(cast));
    Menu::new("Cast at which?", casts.into_iter().filter_map(choice))
}

pub fn restart(game: &Game, adventure: &Adventure) -> Menu {
    let restart = |label: &str, with: Restart| {
        let request = Request::Play(adventure::Command::Restart(with));
        Choice::request(label, game, request)
    };
    let own_hero = restart("With the level's own hero", Restart::LevelsOwn);
    let mut choices = if game.descent().is_some() {
        vec![
            restart("With your hero as he arrived", Restart::AsHeCame)
                .detail("The floor is proven for him. It counts as one undo."),
        ]
    } else if adventure.was_carried_in() {
        let detail = "The one that the level is proven winnable for. \
                      Your gear comes back at the gateway.";
        vec![
            restart("With your hero as he arrived", Restart::AsHeCame),
            own_hero.detail(detail),
        ]
    } else {
        vec![own_hero.detail("The one that the level was made for.")]
    };
    choices.push(Choice::new("Not now", Act::Back));
    Menu::new("Restart the level", choices)
}

pub fn files_changed(reload: &Reload) -> Menu {
    let choices = [
        Choice::new("Carry on as saved", Act::Close),
        Choice::new("Load the new version", Act::TakeFiles(reload.clone()))
            .detail("If this level changed, it starts over."),
    ];
    Menu::new("The file has changed", choices)
        .says("This dungeon has been edited since the run was saved.")
}
