//! A dialog: its text, its rows with their steppers, and the help of the row that is chosen.

use std::mem::{Discriminant, discriminant};

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::graph;
use super::hotspots::Hotspots;
use super::panel_row::{self, PORTRAIT_ROWS, draw_help, figure_of};
use crate::game::editor::{Action, Dialog, Editor, Panel, Row};
use crate::narration::Line;
use crate::screens::paint::theme::{FAINT, HEADING, NOTICE};
use crate::screens::paint::{Canvas, Cut, TerminalCaps, width, wrap_all};
use crate::screens::widgets::touch;

const NARROW: u16 = 72;
/// Any window too narrow to have a wide dialog beside the side panel is filled by it.
const WIDE: u16 = 106;
/// A dialog takes all its room, rather than leave so few columns of the map.
const SLIVERS: u16 = 10;
/// A border and a space on each side.
const MARGINS: u16 = 4;
/// Forms are long, so a finger gets less room here than in a menu.
const MOST_ROWS_AN_ENTRY: u16 = 2;
const HELP_ROWS: u16 = 2;

const LONGEST_LABEL: u16 = 26;

/// How far the dialog on top has been scrolled.
#[derive(Default)]
pub struct PanelBox {
    of: Option<Discriminant<Dialog>>,
    top: usize,
    /// The last line that a page can be read from, if it was asked for a later one.
    pub overshot: Option<usize>,
}

/// One line of a list.
enum Entry<'a> {
    Heading(&'static str),
    Row(usize, &'a Row),
}

impl PanelBox {
    pub fn draw(
        &mut self,
        frame: &mut Buffer,
        room: Rect,
        editor: &Editor,
        caps: TerminalCaps,
        hotspots: &mut Hotspots,
    ) {
        let Some((panel, place)) = editor.panel() else {
            self.of = None;
            return;
        };
        if self.of.replace(discriminant(&place.dialog)) != Some(discriminant(&place.dialog)) {
            self.top = 0;
        }
        let chosen = place.row.unwrap_or(0);
        let most = if is_wide(&place.dialog) { WIDE } else { NARROW };
        let columns = if room.width <= most + SLIVERS {
            room.width
        } else {
            most
        };
        let text = wrap_all(&panel.text, columns.saturating_sub(MARGINS).max(1));
        let entries = entries(panel);
        let shows_a_portrait =
            caps.draws_pictures() && panel.rows.iter().any(|row| row.portrait.is_some());
        let help_rows = match panel.rows.iter().any(|row| !row.help.is_empty()) {
            _ if shows_a_portrait => PORTRAIT_ROWS + 1,
            true if panel.graph.is_some() => HELP_ROWS,
            true => HELP_ROWS + 1,
            false => 0,
        };
        let graph_rows = panel.graph.as_ref().map_or(0, |_| room.height * 2 / 5);
        let gap = usize::from(!text.is_empty() && !entries.is_empty() && graph_rows == 0);
        let pitch = touch::rows_a_line(frame).min(MOST_ROWS_AN_ENTRY);
        let wanted = text.len()
            + gap
            + entries.len() * usize::from(pitch)
            + usize::from(graph_rows + help_rows + 2);
        // One that shrank with every letter of a search would be hard to follow.
        let rows = if place.search.is_empty() {
            wanted.min(room.height.into()) as u16
        } else {
            room.height
        };
        let outline = room.middle(columns, rows);
        let inside = draw_outline(frame, outline, panel, &place.search, hotspots);
        if panel.rows.is_empty() {
            return self.draw_page(frame, inside, &text, chosen, hotspots);
        }

        let (above, rest) = inside.cut_top((text.len() + gap) as u16);
        frame.put_lines(above, &text);
        let (plot, rest) = rest.cut_top(graph_rows);
        let (list, help) = rest.cut_bottom(help_rows);
        let row = &panel.rows[chosen];
        if let Some(graph) = &panel.graph {
            graph::draw(frame, plot, graph, row.bar, caps.ascii);
        }
        self.draw_list(frame, list, &entries, chosen, hotspots);
        draw_groups(frame, outline.last_row(), panel, row.group, hotspots);
        let figure = row
            .portrait
            .as_ref()
            .filter(|_| shows_a_portrait)
            .and_then(|it| figure_of(it, editor));
        draw_help(frame, help, row, figure);
    }

    fn draw_page(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        text: &[Line],
        first: usize,
        hotspots: &mut Hotspots,
    ) {
        let last = text.len().saturating_sub(area.height.into());
        self.overshot = (first > last).then_some(last);
        self.top = first.min(last);
        frame.put_lines(area, &text[self.top..]);
        let page = usize::from(area.height);
        let turns = [self.top.saturating_sub(page), self.top + page];
        self.draw_arrows(frame, area, self.top < last, turns, hotspots);
        let (upper, lower) = area.cut_top(area.height / 2);
        hotspots.add(upper, Action::Select(turns[0]));
        hotspots.add(lower, Action::Select(turns[1]));
    }

    fn draw_list(
        &mut self,
        frame: &mut Buffer,
        area: Rect,
        entries: &[Entry],
        chosen: usize,
        hotspots: &mut Hotspots,
    ) {
        let pitch = touch::rows_a_line(frame).min(MOST_ROWS_AN_ENTRY);
        let page = usize::from(area.height / pitch);
        let is_chosen = |entry: &Entry| matches!(entry, Entry::Row(index, _) if *index == chosen);
        let line = entries.iter().position(is_chosen).unwrap_or(0);
        let is_under_a_heading = line > 0 && matches!(entries[line - 1], Entry::Heading(_));
        if line >= self.top + page && is_under_a_heading {
            self.top = line - 1;
        }
        self.top = self
            .top
            .min(line - usize::from(is_under_a_heading))
            .max((line + 1).saturating_sub(page));
        self.top = self.top.min(entries.len().saturating_sub(page));

        let labels = entries.iter().filter_map(|entry| match entry {
            Entry::Row(_, row) if !row.value.text.is_empty() => Some(width(&row.label)),
            _ => None,
        });
        let label_columns = labels.max().unwrap_or(0).min(LONGEST_LABEL);
        for (cells, entry) in touch::bands(area, pitch).zip(entries.iter().skip(self.top)) {
            match *entry {
                Entry::Heading(heading) => _ = frame.put(cells, heading, HEADING),
                Entry::Row(index, row) => panel_row::draw(
                    frame,
                    cells,
                    (index, row),
                    label_columns,
                    index == chosen,
                    hotspots,
                ),
            }
        }
        self.draw_arrows(
            frame,
            area,
            self.top + page < entries.len(),
            [chosen.saturating_sub(page), chosen + page],
            hotspots,
        );
    }

    /// In the right margin. A click on one moves to that row of `turns`.
    fn draw_arrows(
        &self,
        frame: &mut Buffer,
        area: Rect,
        has_more_below: bool,
        [up, down]: [usize; 2],
        hotspots: &mut Hotspots,
    ) {
        let margin = Rect {
            x: area.right(),
            width: 2,
            ..area
        };
        let (upper, lower) = margin.cut_top(margin.height / 2);
        if self.top > 0 {
            frame.put(margin.row(0), "▴", NOTICE);
            hotspots.add(upper, Action::Select(up));
        }
        if has_more_below {
            frame.put(margin.last_row(), "▾", NOTICE);
            hotspots.add(lower, Action::Select(down));
        }
    }
}

/// The others leave the side panel in view, so that a price can be watched as a form is changed.
pub fn is_wide(dialog: &Dialog) -> bool {
    matches!(
        dialog,
        Dialog::Help
            | Dialog::Tune
            | Dialog::Explanation
            | Dialog::Lines
            | Dialog::Problems
            | Dialog::Code { .. }
    )
}

fn entries(panel: &Panel) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    let mut group = "";
    for (index, row) in panel.rows.iter().enumerate() {
        if row.group != group {
            group = row.group;
            entries.push(Entry::Heading(group));
        }
        entries.push(Entry::Row(index, row));
    }
    entries
}

fn draw_outline(
    frame: &mut Buffer,
    outline: Rect,
    panel: &Panel,
    search: &str,
    hotspots: &mut Hotspots,
) -> Rect {
    let title = match search {
        "" => panel.title.clone(),
        _ => format!("{}: {search}", panel.title),
    };
    let inside = frame.popup(outline, &title);
    hotspots.cover(outline);
    hotspots.button(
        frame,
        outline.row(0).skip_right(2).last_columns(7),
        " close ",
        FAINT,
        Action::Back,
    );
    if panel.rows.is_empty() && !search.is_empty() {
        frame.put(inside, "Nothing has that in its name.", FAINT);
    }
    inside
}

/// On the lower border, to jump to.
fn draw_groups(
    frame: &mut Buffer,
    border: Rect,
    panel: &Panel,
    chosen: &str,
    hotspots: &mut Hotspots,
) {
    let mut rest = border.skip_left(1).skip_right(1);
    let mut first = 0;
    for rows in panel.rows.chunk_by(|one, next| one.group == next.group) {
        let group = rows[0].group;
        if !group.is_empty() {
            let style = if group == chosen { HEADING } else { FAINT };
            rest = hotspots.button(
                frame,
                rest,
                &format!(" {group} "),
                style,
                Action::Select(first),
            );
        }
        first += rows.len();
    }
}
