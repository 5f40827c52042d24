//! A review on the screen: the game as a whole, and one mistake at a time.

mod chart;
mod mistake;
mod overview;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

pub use self::mistake::MistakeView;
pub use self::overview::Overview;
use super::Skin;
use crate::config::Role;
use crate::review::{Grade, Mistake, Reviewable};

/// A game whose mistakes can be named and drawn.
pub trait Illustrated: Reviewable {
    /// What a turn is called, such as `move`.
    const TURN: &str;
    /// The diagrams of a mistake that come before those of the better line.
    const DIAGRAMS: &[Diagram];
    /// The most columns that [`Self::render_margins`] takes at each side.
    const MARGIN: u16 = 0;

    /// What the chart of its danger measures.
    fn danger_name(&self) -> &'static str;
    /// A choice as a caption gives it.
    fn name(choice: Self::Choice) -> String;

    /// A choice as the subject of a sentence.
    fn subject(choice: Self::Choice) -> String {
        Self::name(choice)
    }

    fn narrowest_diagram(&self, skin: &Skin) -> u16;
    fn render_diagram(
        mistake: &Mistake<Self>,
        diagram: Diagram,
        area: Rect,
        buf: &mut Buffer,
        skin: &Skin,
    );

    /// Draws what else the player could see, at the left and the right of the diagrams.
    fn render_margins(&self, _: [Rect; 2], _: &mut Buffer, _: &Skin) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diagram {
    Before,
    Played,
    /// After so many more moves of the better line than its first.
    Better(usize),
}

impl Diagram {
    /// The choice that it shows the result of.
    pub fn choice<G: Reviewable>(self, mistake: &Mistake<G>) -> Option<G::Choice> {
        match self {
            Self::Before => None,
            Self::Played => Some(mistake.turn.played),
            Self::Better(step) => mistake.fault.line.get(step).copied(),
        }
    }
}

/// What is wrong with a choice, such as `Left pulls 1024 out of its corner.`
pub fn explanation<G: Illustrated>(choice: G::Choice, reason: G::Reason) -> String {
    format!("{} {reason}.", G::subject(choice))
}

pub fn grade_role(grade: Grade) -> Role {
    match grade {
        Grade::Inaccuracy => Role::Text,
        Grade::Mistake | Grade::Blunder => Role::Danger,
    }
}

/// One character that tells the grades apart, with or without colour.
pub fn grade_mark(grade: Grade, skin: &Skin) -> &'static str {
    match grade {
        Grade::Inaccuracy => skin.glyph("·", "."),
        Grade::Mistake => "?",
        Grade::Blunder => "!",
    }
}
