//! Health along a route, as bars.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::game::editor::Graph;
use crate::rules::points::Points;
use crate::screens::paint::theme::{self, FAINT, HEADING, NOTICE};
use crate::screens::paint::{Canvas, Cut, width};

const EIGHTHS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
const WIDEST_BAR: usize = 10;

/// The last row of `area` points at the `chosen` bar. Where there are more bars than columns, each shows its least.
pub fn draw(frame: &mut Buffer, area: Rect, graph: &Graph, chosen: Option<usize>, is_ascii: bool) {
    let all = graph.health.iter().copied().chain(graph.par);
    let most = all.max().unwrap_or(Points::ZERO).max(1_u32.into());
    let (axis, plot) = area.skip_bottom(1).cut_left(width(&format!("par {most} ")));
    if plot.is_empty() {
        return;
    }
    let share = |health: Points| health.approximate() / most.approximate();
    let eighths = |health| (share(health) * f64::from(8 * plot.height)).ceil() as u16;
    let row_of = |health| plot.height - eighths(health).div_ceil(8).clamp(1, plot.height);
    let mut label = |row, text: String, style| {
        frame.erase(axis.row(row));
        frame.put_right(axis.row(row).skip_right(1), &text, style);
    };
    label(0, most.to_string(), FAINT);
    label(plot.height - 1, "0".into(), FAINT);
    if let Some(par) = graph.par {
        label(row_of(par), format!("par {par}"), NOTICE);
        frame.put(
            plot.row(row_of(par)),
            &"─".repeat(plot.width.into()),
            NOTICE,
        );
    }

    let per_bar = graph.health.len().div_ceil(plot.width.into()).max(1);
    let bars = graph.health.chunks(per_bar);
    let pitch = (usize::from(plot.width) / bars.len().max(1)).clamp(1, WIDEST_BAR);
    let breadth = if pitch > 2 { pitch - 1 } else { pitch };
    for (place, healths) in bars.enumerate() {
        let health = healths.iter().copied().min().unwrap_or(Points::ZERO);
        let column = plot.skip_left((place * pitch) as u16);
        let is_chosen = chosen.is_some_and(|chosen| chosen / per_bar == place);
        let style = if is_chosen {
            HEADING
        } else {
            theme::of_health(share(health))
        };
        for from_the_foot in 0..eighths(health).div_ceil(8).min(plot.height) {
            let filled = (eighths(health) - 8 * from_the_foot).min(8);
            let block = match (is_ascii, filled) {
                (true, ..=4) => "_",
                (true, _) => "#",
                (false, _) => EIGHTHS[usize::from(filled) - 1],
            };
            frame.put(
                column.row(plot.height - 1 - from_the_foot),
                &block.repeat(breadth),
                style,
            );
        }
        let under = area
            .last_row()
            .skip_left(column.x - area.x)
            .first_columns(breadth as u16);
        let number = health.to_string();
        if is_chosen {
            frame.put_centred(under, "▴", HEADING);
        } else if pitch > 2 && number.len() <= breadth {
            frame.put_centred(under, &number, FAINT);
        }
    }
}
