mod config;
mod engine;
mod files;
mod store;
mod terminal;
mod tetris;
mod twenty48;
fn main() {}
