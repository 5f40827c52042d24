//! Telling the user what went wrong, and choosing the exit code.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::config::ConfigError;
use crate::engine::text::printable;

const WRONG_USAGE: u8 = 2;

/// Flags that parse one by one, but cannot be used as they are.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct UsageError(pub String);

/// Output that nobody reads is no error, and an error that cannot be printed keeps its code.
pub fn report(error: &anyhow::Error) -> ExitCode {
    if let Some(error) = error.downcast_ref::<clap::Error>() {
        let text: String = error.to_string().lines().map(|line| printable(line) + "\n").collect();
        if !error.use_stderr() {
            let printed = io::stdout().write_all(text.as_bytes());
            return printed.map_or_else(|cause| report(&cause.into()), |()| ExitCode::SUCCESS);
        }
        _ = io::stderr().write_all(text.as_bytes());
        return WRONG_USAGE.into();
    }
    if error.downcast_ref().map(io::Error::kind) == Some(io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    _ = writeln!(io::stderr(), "error: {}", printable(&format!("{error:#}")));
    if error.is::<UsageError>() || error.is::<ConfigError>() {
        WRONG_USAGE.into()
    } else {
        ExitCode::FAILURE
    }
}

pub fn warn(notice: &str) {
    _ = writeln!(io::stderr(), "warning: {}", printable(notice));
}
