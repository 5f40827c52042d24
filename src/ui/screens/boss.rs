//! The screen that passes for work: a still build-and-test log, or a text of the player's own.

use ratatui::buffer::{Buffer, CellWidth};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::play::Millis;

/// The key must rest this long before it brings the game back, so a double tap stays hidden.
const REST: Millis = 700;

#[rustfmt::skip]
const CRATES: [&str; 14] = [
    "libc v0.2.171", "proc-macro2 v1.0.94", "serde v1.0.219", "bytes v1.10.1", "log v0.4.27",
    "tokio v1.44.2", "http v1.3.1", "tracing v0.1.41", "hyper v1.6.0", "rustls v0.23.25",
    "ledger-types v0.9.4 (/srv/ledger/crates/types)", "ledger-schema v0.9.4 (/srv/ledger/crates/schema)",
    "ledger-client v0.9.4 (/srv/ledger/crates/client)", "ledger-api v0.9.4 (/srv/ledger/crates/api)",
];
const MODULES: [&str; 7] =
    ["accounts", "audit", "billing", "export", "invoices", "sync", "webhooks"];
#[rustfmt::skip]
const CASES: [&str; 13] = [
    "accepts_empty_request", "retries_after_timeout", "rejects_expired_token", "keeps_column_order",
    "paginates_large_result", "rolls_back_on_conflict", "parses_legacy_header", "rounds_half_even",
    "ignores_duplicate_id", "honours_rate_limit", "closes_idle_connection", "migrates_old_schema",
    "reports_missing_field",
];

#[derive(Clone, Copy, Debug)]
pub struct Boss {
    last_key: Millis,
}

impl Boss {
    pub fn since(now: Millis) -> Self {
        Self { last_key: now }
    }

    /// What is shown after the boss key.
    pub fn toggled(boss: Option<Self>, now: Millis) -> Option<Self> {
        match boss {
            Some(boss) if now >= boss.last_key + REST => None,
            _ => Some(Self::since(now)),
        }
    }
}

/// The boss screen's text. The last row is left for the cursor, as a running command leaves it.
pub struct BossText {
    pub own_lines: Option<Vec<String>>,
    pub has_colour: bool,
}

impl Widget for &BossText {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let height = usize::from(pane.height.saturating_sub(1));
        let mut rows = Vec::new();
        if let Some(lines) = &self.own_lines {
            for line in lines.iter().take(height) {
                rows.extend(wrapped(&Line::raw(line), pane.width));
            }
            rows.truncate(height);
        } else {
            for line in build_log(height, self.has_colour) {
                rows.extend(wrapped(&line, pane.width));
            }
            rows.drain(..rows.len().saturating_sub(height));
        }
        for (line, row) in rows.into_iter().zip(pane.rows()) {
            line.render(row, buf);
        }
    }
}

/// A line as a terminal wraps it: at the last column, even in mid-word.
fn wrapped(line: &Line, width: u16) -> Vec<Line<'static>> {
    let (mut rows, mut row, mut filled) = (Vec::new(), Line::default(), 0);
    for grapheme in line.styled_graphemes(Style::new()) {
        let cells = grapheme.symbol.cell_width();
        if filled + cells > width {
            rows.push(std::mem::take(&mut row));
            filled = 0;
        }
        row.push_span(Span::styled(grapheme.symbol.to_owned(), grapheme.style));
        filled += cells;
    }
    rows.push(row);
    rows
}

/// At least `rows` lines of a `cargo test` that is still under way, in cargo's own colours.
fn build_log(rows: usize, has_colour: bool) -> Vec<Line<'static>> {
    let (heading, success) = match has_colour {
        true => (Style::new().light_green().bold(), Style::new().green()),
        false => Default::default(),
    };
    let status = |verb: &str, rest: &str| {
        Line::from(vec![Span::styled(format!("{verb:>12}"), heading), format!(" {rest}").into()])
    };
    let passed = rows.saturating_sub(CRATES.len()).max(rows / 3).max(2);

    let mut log = vec![Line::raw("$ cargo test --workspace")];
    log.extend(CRATES.map(|name| status("Compiling", name)));
    log.push(status("Finished", "`test` profile [unoptimized + debuginfo] target(s) in 48.71s"));
    log.push(status(
        "Running",
        "unittests src/lib.rs (target/debug/deps/ledger_api-5f0c1e97a3b2d846)",
    ));
    log.extend([Line::default(), Line::raw(format!("running {} tests", passed + 147))]);
    for index in 0..passed {
        let (module, case) = (MODULES[index / 5 % MODULES.len()], CASES[index % CASES.len()]);
        let test = format!("test {module}::tests::{case} ... ");
        log.push(Line::from(vec![test.into(), Span::styled("ok", success)]));
    }
    log
}
