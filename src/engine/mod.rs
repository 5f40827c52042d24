//! What both games share: the contract of their rules, contests, seeded randomness, and the record of a game.

mod action;
mod contest;
mod fields;
mod game;
mod header;
#[cfg(test)]
pub mod laws;
mod lines;
mod name;
mod opponent;
mod random;
mod record;
mod round;
mod rules;
#[cfg(test)]
mod tests;
pub mod text;
mod timeline;

pub use action::{Action, ActionOf, Input, Side};
pub use contest::Contest;
pub use fields::{FieldError, Fields};
pub use game::{Game, Status};
pub use header::{Deal, Header, HeaderError, Origin};
pub use name::{Name, NameError};
pub use opponent::{Difficulty, Opponent, Strength};
pub use random::Random;
pub use record::{Flaw, MAX_BYTES, MAX_MILLIS, Mark, Record, RecordError, action_lines};
pub use round::{Round, scoreline};
pub use rules::{Finish, GameName, Outcome, Ranking, Rules, Setup, Timing};
pub use timeline::Timeline;
