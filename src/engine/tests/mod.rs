//! Records and timelines, tested on a game that is as simple as one can be.

mod header;
mod record;
mod timeline;

use std::fmt;
use std::str::FromStr;

use super::{FieldError, Fields, Game, Outcome, Record, RecordError, Setup, Status, laws};

const HEADER: &str = "\
blockgames record 1
game: tally
rules: 2
seed: 7
deal: chosen
origin: player
started: 1970-01-01T00:00:00Z
goal: 9000
actions:
";

/// Strokes are counted up to a goal.
#[derive(Clone, Debug, PartialEq)]
struct Tally {
    goal: u64,
    strokes: u64,
    clock: u64,
}

#[derive(Clone, Debug, PartialEq)]
struct Goal(u64);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Action {
    /// Written `x`. It ends a turn.
    Stroke,
    /// Written as its milliseconds. `0` is ignored.
    Wait(u32),
}

impl Game for Tally {
    const NAME: &str = "tally";
    const RULES: u32 = 2;

    type Setup = Goal;
    type Action = Action;
    type Event = ();

    fn under_rules(_: u32, &Goal(goal): &Goal, _seed: u64) -> Self {
        Self { goal, strokes: 0, clock: 0 }
    }

    fn play(&mut self, action: Action, _: &mut impl FnMut(())) -> Outcome {
        match action {
            _ if self.is_over() => Outcome::Ignored,
            Action::Wait(0) => Outcome::Ignored,
            Action::Wait(millis) => {
                self.clock += u64::from(millis);
                Outcome::Changed
            }
            Action::Stroke => {
                self.strokes += 1;
                Outcome::TurnEnded
            }
        }
    }

    fn score(&self) -> u64 {
        self.strokes
    }

    fn status(&self) -> Status {
        if self.is_over() { Status::Won } else { Status::Playing }
    }

    fn is_over(&self) -> bool {
        self.strokes == self.goal
    }

    fn has_begun(&self) -> bool {
        self.strokes > 0
    }

    fn millis(action: Action) -> u32 {
        if let Action::Wait(millis) = action { millis } else { 0 }
    }

    fn merge(first: Action, second: Action) -> Option<Action> {
        match (first, second) {
            (Action::Wait(a), Action::Wait(b)) => a.checked_add(b).map(Action::Wait),
            _ => None,
        }
    }
}

impl Setup for Goal {
    fn to_fields(&self) -> Fields {
        Fields::default().with("goal", Some(self.0))
    }

    fn from_fields(mut fields: Fields) -> Result<Self, FieldError> {
        fields.require("goal", str::parse).map(Self)
    }

    fn describe(&self) -> String {
        format!("to {}", self.0)
    }

    fn is_practice(&self) -> bool {
        false
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stroke => f.write_str("x"),
            Self::Wait(millis) => write!(f, "{millis}"),
        }
    }
}

impl FromStr for Action {
    type Err = ();

    fn from_str(word: &str) -> Result<Self, ()> {
        if word == "x" { Ok(Self::Stroke) } else { word.parse().map(Self::Wait).map_err(drop) }
    }
}

fn actions(script: &str) -> Vec<Action> {
    script.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

fn parse(text: impl AsRef<[u8]>) -> Result<Record<Tally>, RecordError> {
    Record::parse(text.as_ref())
}

#[test]
fn the_laws_hold_over_many_snapshots() {
    let choices = actions("x x 0 5 40");
    laws::check::<Tally>(&Goal(9000), |random| choices[random.below(choices.len())]);
}
