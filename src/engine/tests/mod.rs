//! Records and timelines, tested on a game that is as simple as one can be.

mod header;
mod record;
mod timeline;

use std::cmp::Reverse;

use super::*;

const HEADER: &str = "\
blockgames record 1
game: tetris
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

/// Its one move, which ends a turn.
#[derive(Clone, Copy, Debug, PartialEq, strum::Display, strum::EnumString)]
enum Move {
    #[strum(serialize = "x")]
    Stroke,
}

impl Rules for Tally {
    /// A header can name only a real game.
    const NAME: GameName = GameName::Tetris;
    const VERSION: u32 = 2;
    const IS_REAL_TIME: bool = true;

    type Setup = Goal;
    type Move = Move;
    type Event = ();

    fn deal(&Goal(goal): &Goal, _seed: u64, _: Side, _version: u32) -> Self {
        Self { goal, strokes: 0, clock: 0 }
    }

    fn play(&mut self, input: Input<Move>, _: &mut impl FnMut(())) -> Outcome {
        match input {
            Input::Wait(millis @ 1..) => {
                self.clock += u64::from(millis);
                Outcome::Changed
            }
            Input::Press(Move::Stroke) => {
                self.strokes += 1;
                Outcome::TurnEnded
            }
            _ => Outcome::Ignored,
        }
    }

    fn score(&self) -> u64 {
        self.strokes
    }

    fn turns(&self) -> u64 {
        self.strokes
    }

    fn has_begun(&self) -> bool {
        self.strokes > 0
    }

    fn finish(&self) -> Option<Finish> {
        (self.strokes == self.goal).then_some(Finish::ReachedGoal { after: Reverse(self.clock) })
    }

    fn fingerprint(&self) -> impl Iterator<Item = u64> {
        [self.strokes].into_iter()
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

    fn blurb(&self) -> String {
        self.describe()
    }

    fn describe_match(&self) -> String {
        self.describe()
    }

    fn timing(&self) -> Timing {
        Timing::RealTime
    }

    fn ranking(&self) -> Ranking {
        Ranking::Score
    }

    fn allows_undo(&self) -> bool {
        true
    }

    fn opponent(&self) -> Option<Opponent> {
        None
    }

    fn is_practice(&self) -> bool {
        false
    }
}

fn actions(script: &str) -> Vec<Action<Move>> {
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
