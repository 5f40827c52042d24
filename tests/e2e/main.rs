//! Tests of the real binary: by itself, on a pseudo-terminal, in tmux, in screen and over SSH.
//!
//! They wait for conditions and set no limit on speed, so a loaded machine only makes them slower.
//! Those that need tmux, screen or sshd are ignored by default: `cargo test -- --ignored` runs them.

// Processes are watched through /proc.
#![cfg(target_os = "linux")]

mod harness;

mod attention;
mod bench;
mod commands;
mod copies;
mod disks;
mod drawing;
mod flags;
mod gnu_screen;
mod held_keys;
mod input;
mod job_control;
mod league;
mod leaving;
mod long_reads;
mod mouse;
mod names;
mod naming;
mod office;
mod playing;
mod positions;
mod records;
mod review;
mod saving;
mod ssh;
mod tbp;
mod tmux;
mod together;
mod unsaved;
