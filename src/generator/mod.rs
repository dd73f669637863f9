//! Floors for endless mode and the Descent: drawn, filled, and then proven winnable or thrown away.

mod contents;
mod layout;
mod level_file;
mod order;
mod placing;

#[cfg(test)]
mod tests;

use crate::content::moves::Word;
use crate::content::{Data, Pack, Source};
use crate::rules::adventure::Adventure;
use crate::rules::crawl::{Command, Direction};
use crate::rules::dice::Dice;
use crate::solver::{self, Budget, Solution};
use contents::Contents;
use layout::Layout;
pub use order::{Floor, Mode, Order};

/// For each draft. One that is harder than this to prove is not worth keeping.
const BUDGET: u64 = 1_500;
/// On these floors a rush may win.
const GENTLE_FLOORS: u32 = 2;
/// After this many drafts, one that a rush wins will do.
const PATIENCE: u32 = 24;
/// Enough for the enemies to dwindle to nothing, with many drafts to spare.
const MOST_DRAFTS: u32 = 200;

impl Order {
    /// The floor that is asked for. Data from which none can be made gives an empty hall.
    ///
    /// It takes up to a second, so a front end calls it in the background.
    pub fn floor(&self) -> Floor {
        self.first_good_draft().unwrap_or_else(|| Floor {
            file: self.file(&level_file::empty_hall(self.seed, self.depth)),
            moves: vec![Word::Crawl(Command::Step(Direction::Right)); 4],
        })
    }

    fn first_good_draft(&self) -> Option<Floor> {
        let data = Pack::with_data(Vec::new(), self.data.clone());
        let data = data.read_data().ok()?;
        // In percent.
        let mut toughness: u32 = 100;
        for number in 0..MOST_DRAFTS {
            let file = self.draft(&data, number, toughness);
            let start = self.start_in(&file);
            let Some((win, start)) = start.and_then(|start| Some((win_from(&start)?, start)))
            else {
                toughness = toughness * 96 / 100;
                continue;
            };
            let may_be_rushed = self.depth <= GENTLE_FLOORS || number >= PATIENCE;
            if may_be_rushed || solver::rush(&start).is_none() {
                let moves = win.moves;
                return Some(Floor { file, moves });
            }
            toughness += 8;
        }
        None
    }

    fn draft(&self, data: &Data, number: u32, toughness: u32) -> Source {
        let dice = &mut Dice::mixed([self.seed, self.depth.into(), number.into()]);
        let contents = Contents::new(data, self);

        let mut layout = Layout::draw(self.depth, dice);
        let guards = contents.guards(toughness, dice);
        placing::fill(&mut layout, &contents, &guards, dice);
        self.file(&level_file::write(
            self.seed, &layout, &contents, &guards, dice,
        ))
    }
}

fn win_from(start: &Adventure) -> Option<Solution> {
    let win = solver::solve_by_search(start, &Budget::new(BUDGET)).into_solution()?;
    (!win.moves.contains(&Word::Auto)).then_some(win)
}
