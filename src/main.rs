mod engine;
mod tetris;
mod twenty48;
fn main() {}
