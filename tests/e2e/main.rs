//! Tests of the real binary: by itself, on a pseudo-terminal, in tmux and over SSH.
//!
//! They wait for conditions and set no limit on speed, so a loaded machine only makes them slower.
//! Those that need tmux or sshd are ignored by default: `cargo test -- --ignored` runs them.

// Processes are watched through /proc.
#![cfg(target_os = "linux")]

#[allow(dead_code, unused_imports)]
mod harness;

mod bench;
mod commands;
mod flags;
mod leaving;
mod records;
