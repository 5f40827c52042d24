//! How a game is shown, whether it is played, replayed or previewed.

use ratatui::layout::{Alignment, Rect, Size};
use ratatui::text::Line;

use crate::config::{Role, Settings};
use crate::engine::Game;
use crate::store::{Best, Ranking, Stored};
use crate::ui::Millis;
use crate::ui::context::Context;
use crate::ui::draw::{Canvas, Figure, KeyHint, Look, row_of};

type Action<V> = <<V as View>::Game as Game>::Action;

pub trait View: 'static {
    type Game: Stored;

    fn new(cx: &Context) -> Self;
    fn minimum(game: &Self::Game, look: &Look) -> Size;
    fn draw(&self, scene: &Scene<Self::Game>, area: Rect, canvas: &mut Canvas) -> Stage;

    /// When an animation next needs a frame.
    fn deadline(&self, _now: Millis) -> Option<Millis> {
        None
    }

    /// Begins to show an action that is about to be applied.
    fn animate(&mut self, _: &Self::Game, _: Action<Self>, _: &Context) {}

    /// Asks the bot for a hint, which is shown for as long as it applies.
    fn ask_hint(&mut self, game: &Self::Game);

    /// How long an action takes in a replay.
    fn duration(action: Action<Self>) -> Millis;

    /// The action that lets time pass, in a game that has one.
    fn waiting(_: Millis) -> Option<Action<Self>> {
        None
    }

    /// What a finished game comes to, the most important first.
    fn summary(scene: &Scene<Self::Game>) -> Vec<Figure>;
}

/// A game and all that is shown with it.
pub struct Scene<'a, G: Game> {
    pub game: &'a G,
    pub setup: &'a G::Setup,
    pub settings: &'a Settings,
    pub now: Millis,
    /// Counting this game. `None` where bests do not apply.
    pub best: Option<Best>,
    /// The best without this game.
    pub rival: &'a Best,
    /// A word on how the game is played, such as `daily` or `assisted`.
    pub tag: String,
    pub curtain: Curtain,
    /// For a view that has room for buttons.
    pub buttons: Vec<KeyHint>,
}

impl<'a, G: Stored> Scene<'a, G> {
    pub fn of(game: &'a G, setup: &'a G::Setup, cx: &'a Context) -> Self {
        Self {
            game,
            setup,
            settings: &cx.config.settings,
            now: cx.now,
            best: None,
            rival: &Best::None,
            tag: String::new(),
            curtain: Curtain::Open,
            buttons: Vec::new(),
        }
    }

    /// This game is the best of its setup.
    pub fn leads(&self) -> bool {
        matches!(&self.best, Some(best @ (Best::Score(_) | Best::Time { .. })) if best != self.rival)
    }

    /// Takes two rows: the title, and under it the tag.
    pub fn draw_title(&self, title: &str, area: Rect, alignment: Alignment, canvas: &mut Canvas) {
        let look = canvas.look;
        let title = Line::styled(look.label(title), look.strong(Role::Accent));
        canvas.write(area, title.alignment(alignment));
        let tag = Line::styled(&self.tag, look.ink(Role::Label));
        canvas.write(row_of(area, 1), tag.alignment(alignment));
    }

    pub fn best_figure(&self) -> Option<Figure> {
        let figure = match self.best.as_ref()? {
            &Best::Score(score) => Figure::number("best", score),
            Best::None if G::ranking(self.setup) == Ranking::Wins => Figure::text("wins", 0),
            wins @ Best::Wins { .. } => Figure::text("wins", wins),
            best => Figure::text("best", best),
        };
        let beats_another = self.leads() && *self.rival != Best::None;
        Some(if beats_another { figure.coloured(Role::Accent) } else { figure })
    }
}

/// How much of a game that runs by itself may be seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Curtain {
    Open,
    /// It is paused, and must not be studied.
    Closed,
    /// It starts in this many seconds.
    Countdown(u64),
    /// It stands still, about to go on.
    Ready,
    /// A dialog sums it up.
    Summary,
}

/// Where a view put things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    /// The board, which dialogs are centred on.
    pub focus: Rect,
    /// The bottom row was left free.
    pub has_footer: bool,
    pub has_buttons: bool,
}
