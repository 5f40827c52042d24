//! Reading the score lines of the first release, which have no `category`, `origin` or `race`.

use super::category::Category;
use super::stored::Race;
use super::summary::Summary;
use crate::engine::{Fields, GameName, Origin, Status};
use crate::tetris::Mode;

/// The length of every sprint in that release.
const SPRINT_LINES: u32 = 40;

impl Summary {
    /// Fills in what a line from the first release lacks, as far as the line itself can tell.
    pub(super) fn upgraded(mut self) -> Self {
        if !self.category.is_missing() {
            return self;
        }
        self.category = category_of(self.game, &self.setup);
        // Help from the very start most likely means that the bot played.
        if self.assisted && self.unassisted_score == 0 && !self.category.practice {
            self.origin = Origin::Bot;
        }
        if self.is_in(Mode::Sprint) {
            let goal = SPRINT_LINES;
            self.race = self.lines.map(|lines| Race { done: lines.min(goal), goal });
        }
        self
    }

    /// Whether it is an old line of an unfinished dig, whose rows only its record can give.
    pub(super) fn lacks_its_race(&self) -> bool {
        self.is_in(Mode::Dig) && self.race.is_none() && self.result != Status::Won
    }
}

/// Reads a phrase such as `marathon, level 2, seed 7`. The words here are that release's, and
/// must never change.
fn category_of(game: GameName, phrase: &str) -> Category {
    let mut fields = Fields::default();
    let mut parts = phrase.split(", ");
    let first = parts.next().unwrap_or_default();
    if game == GameName::Twenty48 {
        fields.insert("size", first.split('x').next().unwrap_or_default());
    } else {
        fields.insert("mode", first);
        fields.insert("level", if first == "classic" { 0 } else { 1 });
    }
    let (mut practice, mut seed, mut day) = (false, None, None);
    for part in parts {
        match part.split_once(' ') {
            Some(("seed", number)) => seed = Some(number.into()),
            Some(("daily", date)) => day = date.parse().ok(),
            Some((name, value)) => _ = fields.insert(name, value),
            None if part == "practice" => practice = true,
            None => _ = fields.insert("opponent", part),
        }
    }
    let mut category = Category::new(game, &fields);
    (category.practice, category.seed, category.day) = (practice, seed, day);
    category
}
