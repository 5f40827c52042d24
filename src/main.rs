//! 2048 and Tetris for the terminal. `docs/architecture.md` is the map.

mod cli;
mod config;
mod engine;
mod files;
mod games;
mod league;
mod net;
mod play;
mod review;
mod store;
mod terminal;
mod tetris;
mod twenty48;
mod ui;
mod users;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run(std::env::args_os()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => cli::report(&error),
    }
}
