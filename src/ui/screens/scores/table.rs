//! The table of a tab of the scores. Only the rows in view are put into words.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Row, StatefulWidget, Table, Widget};

use super::tabs::Listing;
use crate::config::{Common, Role};
use crate::league::{LeagueWords, Subject};
use crate::store::{RowWords, ScoreRow, Summary, Vocabulary};
use crate::ui::widgets::{Click, Scroll, ScrollMark, Skin, Targets, selection_mark, whole_words};

const PLACE_WIDTH: u16 = 2;
const RESULT_WIDTH: u16 = 9;
const DETAIL_WIDTH: u16 = 11;
const DATE_WIDTH: u16 = 12;
/// The date without the time of day.
const DAY_WIDTH: u16 = 6;
const SHORTEST_TITLE: u16 = 15;

pub struct GameTable<'a> {
    pub rows: &'a [ScoreRow],
    pub games: &'a [Summary],
    pub listing: Listing<'a>,
    pub selected: usize,
    pub targets: &'a mut Targets,
    pub skin: &'a Skin,
}

#[derive(PartialEq)]
enum TableLine {
    Heading(&'static str),
    Gap,
    Row(usize),
}

impl GameTable<'_> {
    fn lines(&self) -> Vec<TableLine> {
        let (heading, top) = match self.listing {
            Listing::All => ("", 0),
            Listing::Own(standing) => ("Top ten", standing.top.len()),
            Listing::League(_, table) => (table.subject.heading(), table.ranked.len()),
        };
        let mut lines = Vec::new();
        if top > 0 {
            lines.push(TableLine::Heading(heading));
            lines.extend((0..top).map(TableLine::Row));
        }
        if top < self.rows.len() {
            lines.extend((top > 0).then_some(TableLine::Gap));
            let has_top_ten = top > 0 && matches!(self.listing, Listing::Own(_));
            lines.push(TableLine::Heading(if has_top_ten { "Others" } else { "Latest" }));
            lines.extend((top..self.rows.len()).map(TableLine::Row));
        }
        lines
    }

    /// A league's matches have both names in the title, and nothing for the detail.
    fn lists_matches(&self) -> bool {
        matches!(self.listing, Listing::League(_, table) if matches!(table.subject, Subject::Matches(_)))
    }

    /// The widths of the place, result, title, detail and date. A column with no room has none.
    fn widths(&self, width: u16) -> [u16; 5] {
        let place = match self.listing {
            Listing::All => 0,
            Listing::Own(_) => PLACE_WIDTH,
            Listing::League(_, table) => {
                PLACE_WIDTH.max(table.ranked.len().to_string().len() as u16)
            }
        };
        let result = RESULT_WIDTH - u16::from(self.lists_matches());
        // The selection mark and the scrollbar take a column each.
        let mut spare = width.saturating_sub(2 + place + result);
        let mut take = |choices: &[u16], gap: u16| {
            let width = choices.iter().copied().find(|width| width + gap <= spare);
            spare -= width.map_or(0, |width| width + gap);
            width.unwrap_or(0)
        };
        if let Listing::Own(_) = self.listing {
            let detail = if width >= 34 { take(&[DETAIL_WIDTH], 2) } else { 0 };
            let date = take(&[DATE_WIDTH, DAY_WIDTH], 2);
            return [place, result, 0, detail, date];
        }
        let title = take(&[SHORTEST_TITLE, width.saturating_sub(4 + place + result)], 2);
        let date = match self.listing {
            // A league knows no hours.
            Listing::League(..) => take(&[DAY_WIDTH], 2),
            Listing::All | Listing::Own(_) => take(&[DATE_WIDTH, DAY_WIDTH], 2),
        };
        let detail = if self.lists_matches() { 0 } else { take(&[DETAIL_WIDTH], 2) };
        [place, result, title + spare, detail, date]
    }

    /// The place, result, title, detail and date.
    fn texts(&self, line: &TableLine, date_width: u16) -> [String; 5] {
        let skin = self.skin;
        let vocabulary = if skin.is_plain() { Vocabulary::Stealth } else { Vocabulary::Usual };
        match (line, self.listing) {
            (TableLine::Gap, _) => Default::default(),
            (TableLine::Heading(heading), listing) => {
                let detail = match listing {
                    Listing::All => "reached",
                    Listing::Own(standing) => standing.ranking.reached_heading(),
                    Listing::League(..) => "",
                };
                ["", &skin.label(heading), "", detail, skin.word("played", "date")]
                    .map(String::from)
            }
            (&TableLine::Row(index), Listing::League(league, _)) => {
                let LeagueWords { name, day, row } = league.words(&self.rows[index], vocabulary);
                let name =
                    if self.lists_matches() { format!("{name} {}", row.reached) } else { name };
                [row.place, row.result, name, row.reached, day.strftime("%e %b").to_string()]
            }
            (&TableLine::Row(index), _) => {
                let words = self.rows[index].words(self.games, vocabulary);
                let (detail, RowWords { game, place, result, .. }) = (words.detail(), words);
                let title = skin.category_name(&game.category);
                [place, result, title, detail, date(game, date_width)]
            }
        }
    }

    fn row(&self, line: &TableLine, widths: [u16; 5]) -> Row<'static> {
        let (skin, is_selected) = (self.skin, *line == TableLine::Row(self.selected));
        let [place, result, title, detail, date] = self.texts(line, widths[4]);
        let result_style = match *line {
            _ if is_selected => skin.strong(Role::PanelAccent),
            TableLine::Heading(_) | TableLine::Gap => skin.strong(Role::Accent),
            TableLine::Row(index) => match self.rows[index] {
                ref row if row.place() == Some(1) => skin.strong(Role::Text),
                ScoreRow::Aborted(_) => skin.ink(Role::Label),
                _ => skin.ink(Role::Text),
            },
        };
        let ink = |usual| skin.ink(if is_selected { Role::PanelText } else { usual });
        let fitted = |text: &str, width| whole_words(text, width).to_owned();
        let words =
            |text: &str, width, role| Line::styled(format!("  {}", fitted(text, width)), ink(role));
        let title = match (line, self.listing) {
            // A name that is cut short says more than none.
            (&TableLine::Row(index), Listing::League(league, _)) => {
                let is_own =
                    self.rows[index].game().is_some_and(|it| league.players[it] == league.me);
                Line::styled(
                    format!("  {title}"),
                    ink(if is_own { Role::Accent } else { Role::Text }),
                )
            }
            _ => words(&title, widths[2], Role::Text),
        };
        let row = Row::new([
            Line::from(if is_selected { selection_mark(skin) } else { Span::raw("") }),
            Line::styled(place, ink(Role::Label)).right_aligned(),
            Line::styled(fitted(&result, widths[1]), result_style).right_aligned(),
            title,
            words(&detail, widths[3], Role::Label),
            words(&date, widths[4], Role::Label),
        ]);
        if is_selected { row.style(Style::new().bg(skin.colour(Role::Panel))) } else { row }
    }
}

impl StatefulWidget for GameTable<'_> {
    type State = Scroll;

    fn render(self, area: Rect, buf: &mut Buffer, scroll: &mut Scroll) {
        let lines = self.lines();
        let selected = lines.iter().position(|line| *line == TableLine::Row(self.selected));
        let shown = scroll.follow(selected.unwrap_or(0), lines.len(), area.height);

        let widths @ [place, result, title, detail, date] = self.widths(area.width);
        let indented = |width| if width > 0 { width + 2 } else { 0 };
        let columns =
            [1, place, result, indented(title), indented(detail), indented(date)].map(Length);
        let rows = lines[shown.clone()].iter().map(|line| self.row(line, widths));
        Widget::render(Table::new(rows, columns).column_spacing(0), area, buf);
        for (line, place) in lines[shown.clone()].iter().zip(area.rows()) {
            if let TableLine::Row(index) = *line {
                // The first click only selects, or the mouse could never reach a game to delete it.
                let click = if index == self.selected {
                    Click::giving(Common::Confirm)
                } else {
                    Click::selecting(index)
                };
                self.targets.add(place, click);
            }
        }
        ScrollMark { shown, length: lines.len(), skin: self.skin }.render(area, buf, self.targets);
    }
}

/// The day, and if there is room the time of day, or the year for a game of another year.
fn date(game: &Summary, width: u16) -> String {
    let year = |time| TimeZone::system().to_datetime(time).year();
    game.played_as(match width {
        ..DATE_WIDTH => "%e %b",
        _ if year(game.played) == year(Timestamp::now()) => "%e %b %H:%M",
        _ => "%e %b %Y",
    })
}
