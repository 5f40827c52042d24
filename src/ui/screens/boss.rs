//! The screen that passes for work: a still build-and-test log, or a text of the player's own.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::play::Millis;

/// The key must rest this long before it brings the game back, so a double tap stays hidden.
const REST: Millis = 700;

#[rustfmt::skip]
const CRATES: [&str; 14] = [
    "libc v0.2.171", "proc-macro2 v1.0.94", "serde v1.0.219", "bytes v1.10.1", "log v0.4.27",
    "tokio v1.44.2", "http v1.3.1", "tracing v0.1.41", "hyper v1.6.0", "rustls v0.23.25",
    "ledger-types v0.9.4", "ledger-schema v0.9.4", "ledger-client v0.9.4", "ledger-api v0.9.4",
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

    pub fn render(pane: Rect, buf: &mut Buffer, own_text: Option<&[String]>) {
        let log = build_log(pane.height.into());
        for (line, row) in own_text.unwrap_or(&log).iter().zip(pane.rows()) {
            line.as_str().render(row, buf);
        }
    }
}

/// The last `rows` lines of a test run that is still under way.
fn build_log(rows: usize) -> Vec<String> {
    let passed = rows.saturating_sub(CRATES.len()).max(rows / 2).max(2);
    let test = |index: usize| {
        let (module, case) = (MODULES[index / 5 % MODULES.len()], CASES[index % CASES.len()]);
        format!("test {module}::tests::{case} ...")
    };
    let mut log = vec!["$ cargo test --workspace".to_owned()];
    log.extend(CRATES.map(|name| format!("   Compiling {name}")));
    log.push("    Finished `test` profile [unoptimized + debuginfo] target(s) in 48.71s".into());
    log.push(
        "     Running unittests src/lib.rs (target/debug/deps/ledger_api-5f0c1e97a3b2d846)".into(),
    );
    log.extend([String::new(), format!("running {} tests", passed + 147)]);
    log.extend((0..passed).map(|index| test(index) + " ok"));
    log.push(test(passed));
    log.split_off(log.len() - rows)
}
