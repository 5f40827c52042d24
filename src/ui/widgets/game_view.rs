//! A game and all that is shown with it, whether it is played, replayed or previewed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use super::{GameResult, Skin, Stat};
use crate::config::{Role, Settings};
use crate::play::{Millis, State};
use crate::store::{Best, Ranking, Stored};

/// A game that has widgets.
pub trait Drawable: Stored {
    type Effects: Effects<Self::Event>;
    /// What the bot advises.
    type Hint;

    /// The smallest pane that it can be played in.
    fn minimum(&self, skin: &Skin) -> Size;
    fn render(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Regions;
    /// Only the board, as large as fits, for a result to stand beside. Returns where it is, or
    /// `None`, having drawn nothing, if it does not fit.
    fn render_position(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Option<Rect>;
    fn result(view: &GameView<Self>) -> GameResult;
}

/// The animations and captions that a game's events set off. They never hold up the game.
pub trait Effects<E>: Default {
    fn observe(&mut self, event: E, now: Millis, is_animated: bool);
    /// When they next need a frame.
    fn deadline(&self, now: Millis) -> Option<Millis>;
}

/// Where a view put things, and what it left free.
#[derive(Clone, Copy, Debug, Default)]
pub struct Regions {
    /// Dialogs are centred on it.
    pub board: Rect,
    pub footer: Option<Rect>,
    pub buttons: Option<Rect>,
}

pub struct GameView<'a, G: Drawable> {
    pub game: &'a G,
    pub setup: &'a G::Setup,
    pub state: State,
    pub now: Millis,
    pub effects: Option<&'a G::Effects>,
    pub hint: Option<&'a G::Hint>,
    /// The best of the setup, counting this game. `None` where bests do not apply.
    pub best: Option<Best>,
    /// The best without this game.
    pub previous_best: &'a Best,
    /// A word on how the game is played, such as `daily` or `assisted`.
    pub tag: String,
    /// What the player and the opponent are called, if not "you" and the bot's name.
    pub names: Option<[&'a str; 2]>,
    pub settings: &'a Settings,
    pub skin: &'a Skin,
}

impl<'a, G: Drawable> GameView<'a, G> {
    /// A still picture of a game, with nothing added.
    pub fn new(game: &'a G, setup: &'a G::Setup, settings: &'a Settings, skin: &'a Skin) -> Self {
        Self {
            game,
            setup,
            state: State::Running,
            now: 0,
            effects: None,
            hint: None,
            best: None,
            previous_best: &Best::None,
            tag: String::new(),
            names: None,
            settings,
            skin,
        }
    }

    /// Whether this game is the best of its setup.
    pub fn is_best(&self) -> bool {
        let is_record = |best: &&Best| matches!(best, Best::Score(_) | Best::Time { .. });
        self.best.as_ref().filter(is_record).is_some_and(|best| best != self.previous_best)
    }

    pub(super) fn best_stat(&self) -> Option<Stat> {
        let (best, wins) = (self.skin.word("best", "max"), self.skin.word("wins", "pass"));
        let stat = match self.best.as_ref()? {
            &Best::Score(score) => Stat::number(best, score),
            &Best::Time { millis, .. } => Stat::time(best, millis, 3),
            Best::None if G::ranking(self.setup) == Ranking::Wins => Stat::text(wins, 0),
            Best::Wins { won, played } => Stat::text(wins, format!("{won}/{played}")),
            Best::None => Stat::text(best, "-"),
        };
        let beats_another = self.is_best() && *self.previous_best != Best::None;
        Some(if beats_another { stat.highlighted(Role::Accent) } else { stat })
    }

    pub(super) fn score_stat(&self) -> Stat {
        Stat::number(self.skin.word("score", "total"), self.game.score())
    }

    pub(super) fn title_span(&self, title: &str) -> Span<'static> {
        self.skin.bold(Role::Accent, self.skin.label(self.skin.word(title, "")))
    }

    pub(super) fn tag_span(&self) -> Span<'_> {
        self.skin.span(Role::Label, self.skin.word(&self.tag, ""))
    }
}

impl<G: Drawable> StatefulWidget for &GameView<'_, G> {
    type State = Regions;

    fn render(self, area: Rect, buf: &mut Buffer, regions: &mut Regions) {
        *regions = G::render(self, area, buf);
    }
}
