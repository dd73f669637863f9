//! Fitting the actions of two queues along one axis, in the order of their times.

use std::collections::BTreeMap;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::rules::player::Player;
use crate::screens::paint::theme::FAINT;
use crate::screens::paint::{Canvas, Cut, width};

/// The most that an action's name may take.
const ACTION_COLUMNS: u16 = 16;

/// One action on the line.
pub struct Entry {
    pub words: String,
    pub style: Style,
    /// Whether it must stay in view.
    pub is_latest: bool,
}

/// What each player does, by the time, and then by how many actions he has already had at that time.
pub type Moments = BTreeMap<(u32, usize), [Option<Entry>; 2]>;

/// Some words, and where they go.
struct Placed<'a> {
    cells: Rect,
    words: &'a str,
    style: Style,
}

/// A moment with its time in words.
struct Labelled<'a> {
    label: String,
    entries: &'a [Option<Entry>; 2],
}

pub fn lane(area: Rect, player: Player) -> Rect {
    match player {
        Player::One => area.row(0),
        Player::Two => area.row(2),
    }
}

/// `area` has both lanes, and between them the axis, of which `axis_columns` are free.
pub fn draw(frame: &mut Buffer, area: Rect, axis_columns: u16, moments: &Moments) {
    let axis = area.row(1).first_columns(axis_columns);
    let rows = [lane(area, Player::One), lane(area, Player::Two), axis];
    let labelled = |word: &str| -> Vec<Labelled> {
        let label = |(&(time, _), entries)| Labelled {
            label: format!(" {word}{time} "),
            entries,
        };
        moments.iter().map(label).collect()
    };
    let mut all = labelled("at ");
    if fit(&all, rows).len() < all.len() {
        all = labelled("");
    }
    let has_latest = |moment: &Labelled| moment.entries.iter().flatten().any(|it| it.is_latest);
    let latest = all.iter().rposition(has_latest).unwrap_or(0);
    let from = |first: usize| match first {
        0 => fit(&all, rows),
        _ => fit(&all[first..], rows.map(|row| row.skip_left(2))),
    };
    let shows_the_latest = |&first: &usize| first + from(first).len() > latest;
    let first = (0..latest).find(shows_the_latest).unwrap_or(latest);
    let shown = from(first);
    for placed in shown.iter().flatten() {
        frame.put(placed.cells, placed.words, placed.style);
    }
    if first > 0 {
        frame.put(axis, "…", FAINT);
    }
    if first + shown.len() < all.len() {
        frame.put_right(axis, "…", FAINT);
    }
}

/// As many of `moments` as fit in the two lanes and the axis. One lane's may overlap the other's.
fn fit<'a>(moments: &'a [Labelled], mut free: [Rect; 3]) -> Vec<Vec<Placed<'a>>> {
    let place = |moment: &'a Labelled| {
        let [above, below] = moment.entries.each_ref().map(|entry| {
            let entry = entry.as_ref()?;
            Some((entry.words.as_str(), entry.style))
        });
        let parts = [above, below, Some((moment.label.as_str(), FAINT))];
        let columns = |words: &str| width(words).min(ACTION_COLUMNS);
        let middles = parts
            .iter()
            .zip(free)
            .filter_map(|(part, row)| part.map(|(words, _)| row.x + columns(words).div_ceil(2)));
        let middle = middles.max()?;
        let mut placed = Vec::new();
        for (part, row) in parts.into_iter().zip(&mut free) {
            let Some((words, style)) = part else { continue };
            let start = middle - columns(words).div_ceil(2);
            let (cells, rest) = row.skip_left(start - row.x).cut_left(columns(words));
            if cells.width < columns(words) {
                return None;
            }
            *row = rest.skip_left(1);
            placed.push(Placed {
                cells,
                words,
                style,
            });
        }
        Some(placed)
    };
    moments.iter().map_while(place).collect()
}
