//! Trying a level out: who plays it, from where, and the proof that a win leaves behind.

use std::path::Path;
use std::sync::Arc;

use super::surroundings::{Overlay, pack_around};
use crate::content::files::file_name;
use crate::content::moves::Word;
use crate::content::{LoadedPack, Pack};
use crate::formats::{Entry, Origin, PlayerKnowledge, Snapshot};
use crate::game::playthrough::Game;
use crate::rules::adventure::{Adventure, Command, Run, Seed};
use crate::solver::{self, Budget, Solution, play_word};

/// Who tries the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Player {
    #[default]
    LevelsOwn,
    Default,
    /// As he comes out of the levels before this one in its pack.
    Arriving,
}

/// Where he starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outset {
    Spawn,
    Cursor,
}

pub fn snapshot(path: &Path, pack: &LoadedPack, start: Adventure) -> Snapshot {
    let mut pack = pack.clone();
    pack.levels[0].level = start.level().clone();
    Snapshot {
        origin: Origin::Path(path.to_string_lossy().into_owned()),
        ironman: false,
        pack: Arc::new(pack),
        run: Run::Adventure(Box::new(start)),
        knowledge: PlayerKnowledge::default(),
        moves: 0,
    }
}

/// Those of its pack that are played before the one that is edited.
pub fn levels_before(level: &Overlay) -> Result<Pack, String> {
    let (mut pack, depth) = pack_around(level)?;
    pack.levels.truncate(depth);
    Ok(pack)
}

/// The hero at the gateway of the last of `levels`, each of which is won as well as the solver can.
pub fn hero_after(levels: &Pack, seed: Seed, budget: &Budget) -> Result<Adventure, String> {
    let (pack, _) = levels
        .load_whole()
        .map_err(|problems| problems.shown()[0].brief())?;
    let mut hero: Option<Adventure> = None;
    for read in &pack.levels {
        let name = file_name(Path::new(&*read.file.name));
        let now = match &hero {
            Some(above) => above.descend(read.level.clone()),
            None => Adventure::begin(read.level.clone(), seed, 0),
        };
        let win = budget.with_part(2, |part| {
            let any = solver::prove(&now, read.proof.as_ref(), part).into_solution()?;
            Some(solver::glean(&now, &any, part))
        });
        let win = win.ok_or_else(|| format!("no win was found for {name}"))?;
        hero = Some(solver::played(&now, &win.moves));
    }
    hero.ok_or_else(|| "this is the first level of its folder".into())
}

/// The moves of `played`, which began at `start`, if they win when `auto` plays each contest.
pub fn proof(start: Snapshot, played: &mut Game) -> Option<Vec<Word>> {
    let first = start.run.adventure()?.clone();
    let mut again = Game::new(start);
    // One for each move in the history. Undo and redo only move along it.
    let mut line: Vec<Command> = Vec::new();
    for checked in played.take_unsaved() {
        let before = again.history().past();
        again.apply(checked.entry.clone()).ok()?;
        if let Entry::Play(command) | Entry::Decide(command) = checked.entry
            && again.history().past() > before
        {
            line.truncate(before);
            line.push(command);
        }
    }
    let end = again.history().past();
    let attempt = line.get(end.checked_sub(again.history().moves_in_this_attempt())?..end)?;

    let mut now = first.clone();
    let mut words = Vec::new();
    for command in attempt {
        let &Command::Crawl(command) = command else {
            continue;
        };
        words.push(Word::Crawl(command));
        play_word(&mut now, Word::Crawl(command));
        if now.active_encounter().is_some() {
            words.push(Word::Auto);
            play_word(&mut now, Word::Auto);
        }
    }
    Solution::from_moves(&first, words).map(|win| win.moves)
}
