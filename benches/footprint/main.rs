//! Measures the release binary on a pseudo-terminal, beside whichever peers are installed, and
//! prints the figures of `docs/performance.md`. It needs Linux, for `/proc`.

mod boss;
mod hands_off;
mod hint;
mod keys;
mod league;
mod pane;
mod programs;
mod records;
mod review;
mod scores;
mod start;
mod stored;
mod table;
mod together;
mod usage;

use anyhow::{Result, ensure};

use programs::Programs;

type Section = fn(&Programs) -> Result<()>;

const SECTIONS: [(&str, Section); 10] = [
    ("start", start::report),
    ("keys", keys::report),
    ("hands-off", hands_off::report),
    ("stored", stored::report),
    ("scores", scores::report),
    ("league", league::report),
    ("boss", boss::report),
    ("together", together::report),
    ("hint", hint::report),
    ("review", review::report),
];

fn main() -> Result<()> {
    let (flags, wanted): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with('-'));
    // `cargo test --all-targets` runs this too, without the flag and against a debug build.
    if !flags.iter().any(|flag| flag == "--bench") {
        return Ok(());
    }
    let names = SECTIONS.map(|(name, _)| name);
    for name in &wanted {
        ensure!(names.contains(&name.as_str()), "'{name}' is none of {}", names.join(", "));
    }
    let programs = Programs::find();
    for (name, report) in SECTIONS {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            report(&programs)?;
        }
    }
    Ok(())
}
