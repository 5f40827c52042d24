//! Medians, and Markdown tables of figures beside their targets.

use std::time::Duration;

#[derive(Clone, Copy)]
pub enum Unit {
    Milliseconds,
    Bytes,
    BytesPerSecond,
    PerSecond,
    Megabytes,
}

impl Unit {
    fn show(self, value: f64) -> String {
        match self {
            Self::Milliseconds if value < 10.0 => format!("{value:.2} ms"),
            Self::Milliseconds => format!("{value:.0} ms"),
            Self::Bytes => format!("{value:.0} B"),
            Self::BytesPerSecond => format!("{value:.0} B/s"),
            Self::PerSecond => format!("{value:.1}/s"),
            Self::Megabytes => format!("{value:.1} MB"),
        }
    }

    /// A figure, and whether it is within its limit if it has one.
    pub fn judged(self, value: f64, limit: Option<f64>) -> String {
        let Some(limit) = limit else { return self.show(value) };
        let verdict = if value <= limit { "met" } else { "**missed**" };
        format!("{} (target {}: {verdict})", self.show(value), self.show(limit))
    }
}

pub fn print_head(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

pub fn print_row(name: &str, cells: &[String]) {
    println!("| {name} | {} |", cells.join(" | "));
}

/// Not a number if there are no samples, which misses any target.
pub fn median(samples: impl IntoIterator<Item = f64>) -> f64 {
    let mut samples: Vec<_> = samples.into_iter().collect();
    samples.sort_by(f64::total_cmp);
    samples.get(samples.len() / 2).copied().unwrap_or(f64::NAN)
}

pub fn median_millis(times: &[Duration]) -> f64 {
    median(times.iter().map(|time| time.as_secs_f64() * 1000.0))
}

/// Two cells, of which the worst is judged.
pub fn median_and_worst(times: &[Duration], most_millis: f64) -> [String; 2] {
    let worst = times.iter().max().copied().unwrap_or_default();
    [
        Unit::Milliseconds.judged(median_millis(times), None),
        Unit::Milliseconds.judged(worst.as_secs_f64() * 1000.0, Some(most_millis)),
    ]
}
