//! The table of a tab of the scores. Only the rows in view are put into words.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{self, Length};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::list::Item;
use crate::config::Role;
use crate::engine::text::{clock, counted, grouped};
use crate::store::{Ranking, State, Summary};
use crate::ui::widgets::{Input, Scroll, ScrollMark, Skin, Targets, selection_mark, whole_words};

const PLACE_WIDTH: u16 = 2;
const RESULT_WIDTH: u16 = 9;
const DETAIL_WIDTH: u16 = 11;
const DATE_WIDTH: u16 = 12;
/// The date without the time of day.
const DAY_WIDTH: u16 = 6;
const SHORTEST_TITLE: u16 = 15;

pub struct GameTable<'a> {
    pub items: &'a [Item],
    pub games: &'a [Summary],
    /// The games are of several categories, so each row says which. Such a table has no places.
    pub is_mixed: bool,
    pub selected: usize,
    pub targets: &'a mut Targets,
    pub skin: &'a Skin,
}

enum TableLine {
    TopHeading,
    Gap,
    LatestHeading,

    Item(usize),
}

#[derive(Default)]
struct Cells {
    place: String,
    result: String,
    title: String,
    detail: String,
    date: String,
}

impl GameTable<'_> {
    fn lines(&self) -> Vec<TableLine> {
        let top = self.items.iter().take_while(|item| matches!(item, Item::Top { .. })).count();
        let mut lines = Vec::new();
        if top > 0 {
            lines.push(TableLine::TopHeading);
            lines.extend((0..top).map(TableLine::Item));
            lines.push(TableLine::Gap);
        }
        lines.push(TableLine::LatestHeading);
        lines.extend((top..self.items.len()).map(TableLine::Item));
        lines
    }

    /// The widths of the place, result, title, detail and date. A column with no room has none.
    fn widths(&self, width: u16) -> [u16; 5] {
        let place = if self.is_mixed { 0 } else { PLACE_WIDTH };
        // The selection mark and the scrollbar take a column each.
        let mut spare = width.saturating_sub(2 + place + RESULT_WIDTH);
        let mut take = |choices: &[u16], gap: u16| {
            let width = choices.iter().copied().find(|width| width + gap <= spare);
            spare -= width.map_or(0, |width| width + gap);
            width.unwrap_or(0)
        };
        if !self.is_mixed {
            let detail = if width >= 34 { take(&[DETAIL_WIDTH], 2) } else { 0 };
            let date = take(&[DATE_WIDTH, DAY_WIDTH], 2);
            return [place, RESULT_WIDTH, 0, detail, date];
        }
        let title = take(&[SHORTEST_TITLE, width.saturating_sub(4 + RESULT_WIDTH)], 2);
        let date = take(&[DATE_WIDTH, DAY_WIDTH], 2);
        let detail = take(&[DETAIL_WIDTH], 2);
        [place, RESULT_WIDTH, title + spare, detail, date]
    }

    fn cells(&self, item: &Item, date_width: u16) -> Cells {
        let game = match item {
            Item::Top { game, .. } | Item::Game(game) => &self.games[*game],
            Item::Aborted(runs) => &self.games[runs[0]],
        };
        let mut cells = Cells { date: date(game, date_width), ..Cells::default() };
        if self.is_mixed {
            cells.title = super::title(&game.category, self.skin);
        }
        match item {
            Item::Top { place, figure, .. } => {
                (cells.place, cells.result) = (place.to_string(), game.ranking.show(*figure));
                cells.detail =
                    if game.assisted { "before help".into() } else { reached(game, self.skin) };
            }
            Item::Game(_) => (cells.result, cells.detail) = (result(game), detail(game, self.skin)),
            Item::Aborted(runs) => {
                (cells.result, cells.detail) =
                    ("aborted".into(), counted(runs.len() as u64, "run"));
            }
        }
        cells
    }

    fn detail_heading(&self) -> &'static str {
        let game = self.items.iter().find_map(Item::game).filter(|_| !self.is_mixed);
        match game.map(|game| self.games[game].ranking) {
            Some(Ranking::Time) => "speed",
            Some(Ranking::Wins) => "time",
            _ => "reached",
        }
    }

    fn row(&self, line: &TableLine, widths: [u16; 5]) -> Row<'static> {
        let skin = self.skin;
        let heading = |title| Cells {
            result: skin.label(title),
            detail: self.detail_heading().into(),
            date: skin.word("played", "date").into(),
            ..Cells::default()
        };
        let is_selected = matches!(*line, TableLine::Item(index) if index == self.selected);
        let (cells, result_style) = match *line {
            TableLine::Gap => (Cells::default(), Style::new()),
            TableLine::TopHeading => (heading("Top ten"), skin.strong(Role::Accent)),
            TableLine::LatestHeading => (heading("Latest"), skin.strong(Role::Accent)),
            TableLine::Item(index) => {
                let style = match self.items[index] {
                    _ if is_selected => skin.strong(Role::PanelAccent),
                    Item::Top { place: 1, .. } => skin.strong(Role::Text),
                    Item::Aborted(_) => skin.ink(Role::Label),
                    _ => skin.ink(Role::Text),
                };
                (self.cells(&self.items[index], widths[4]), style)
            }
        };
        let ink = |usual| skin.ink(if is_selected { Role::PanelText } else { usual });
        let fitted = |text: &str, width| whole_words(text, width).to_owned();
        let words =
            |text: &str, width, role| Line::styled(format!("  {}", fitted(text, width)), ink(role));
        let row = Row::new([
            Line::from(if is_selected { selection_mark(skin) } else { Span::raw("") }),
            Line::styled(cells.place, ink(Role::Label)).right_aligned(),
            Line::styled(fitted(&cells.result, widths[1]), result_style).right_aligned(),
            words(&cells.title, widths[2], Role::Text),
            words(&cells.detail, widths[3], Role::Label),
            words(&cells.date, widths[4], Role::Label),
        ]);
        if is_selected { row.style(Style::new().bg(skin.colour(Role::Panel))) } else { row }
    }
}

impl StatefulWidget for GameTable<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buf: &mut Buffer, scroll: &mut Scroll) {
        let lines = self.lines();
        let is_selected =
            |line: &_| matches!(line, &TableLine::Item(index) if index == self.selected);
        let selected = lines.iter().position(is_selected).unwrap_or(0);
        let shown = scroll.follow(selected, lines.len(), area.height);

        let widths @ [place, result, title, detail, date] = self.widths(area.width);
        let indented = |width| if width > 0 { width + 2 } else { 0 };
        let columns: [Constraint; 6] =
            [1, place, result, indented(title), indented(detail), indented(date)].map(Length);
        let rows = lines[shown.clone()].iter().map(|line| self.row(line, widths));
        Widget::render(Table::new(rows, columns).column_spacing(0), area, buf);
        for (line, place) in lines[shown.clone()].iter().zip(area.rows()) {
            if let TableLine::Item(index) = *line {
                self.targets.add(place, Input::Choose(index));
            }
        }
        ScrollMark { shown, length: lines.len(), skin: self.skin }.render(area, buf, self.targets);
    }
}

/// A match is judged by its outcome, and any other game by its figure.
pub fn result(game: &Summary) -> String {
    match game.ranking {
        Ranking::Wins => game.outcome().into(),
        _ => game.marked_headline().trim_end().into(),
    }
}

/// Whatever most needs saying of a game beside its result.
fn detail(game: &Summary, skin: &Skin) -> String {
    match game.state {
        _ if game.ranking == Ranking::Wins => clock(game.time_ms.unwrap_or(0), 0),
        State::Saved => "saved".into(),
        State::Finished if game.is_aborted() => skin.word("topped out", "failed").into(),
        _ if game.is_aborted() => "abandoned".into(),
        _ if game.assisted => "assisted".into(),
        _ => reached(game, skin),
    }
}

/// How far a game got, or how fast if it was a race that was run to its end.
fn reached(game: &Summary, skin: &Skin) -> String {
    match (game.finishing_time(), game.pieces, game.tile) {
        (Some(millis @ 1..), Some(pieces), _) => {
            format!("{:.2}{}", pieces as f64 * 1000.0 / millis as f64, skin.word(" PPS", "/s"))
        }
        (_, _, Some(tile)) if skin.is_plain() => format!("max {}", grouped(tile)),
        _ => game.progress(),
    }
}

/// The day, and if there is room the time of day, or the year for a game of another year.
fn date(game: &Summary, width: u16) -> String {
    let played = TimeZone::system().to_datetime(game.played);
    let now = TimeZone::system().to_datetime(Timestamp::now());
    let format = match width {
        ..DATE_WIDTH => "%e %b",
        _ if played.year() == now.year() => "%e %b %H:%M",
        _ => "%e %b %Y",
    };
    played.strftime(format).to_string()
}
