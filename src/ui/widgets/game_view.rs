//! A game and all that is shown with it, whether it is played, replayed or previewed.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::review::Illustrated;
use super::{GameResult, KeyHint, Skin, Stat, cut_to, width_of};
use crate::config::{Command, Role, Scope, Settings};
use crate::engine::{Game, Opponent, Ranking, Setup, Side, Status};
use crate::play::{Millis, State};
use crate::store::{Best, Prize, Stored, verdict};

/// Of the opponent's column on a result, which leaves room for the player's.
const WIDEST_NAME: u16 = 10;
const NARROWEST_COLUMN: u16 = 6;

/// A game that has widgets and keys.
pub trait OnScreen: Stored + Illustrated {
    /// Where the keys of its moves are bound.
    const SCOPE: Scope;
    type Effects: Effects<Self::Event>;

    fn move_of(command: Command) -> Option<Self::Move>;
    /// Whether the rules of a setup have this move.
    fn has_move(_: &Self::Setup, _: Self::Move) -> bool {
        true
    }
    /// The moves that a footer names.
    fn move_hints(setup: &Self::Setup) -> Vec<KeyHint>;

    /// The smallest pane that it can be played in.
    fn minimum(game: &Game<Self>, skin: &Skin) -> Size;
    /// The fewest columns that it can be drawn in, beside a card that says the rest.
    fn narrowest(game: &Game<Self>, skin: &Skin) -> u16 {
        Self::minimum(game, skin).width
    }
    fn render(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Regions;
    /// Only the board, as large as fits, for a result to stand beside. Returns where it is, or
    /// `None`, having drawn nothing, if it does not fit.
    fn render_position(view: &GameView<Self>, area: Rect, buf: &mut Buffer) -> Option<Rect>;
    fn result(view: &GameView<Self>) -> GameResult;
    /// The ways of writing its position, the most useful first.
    fn notations(&self) -> Vec<Notation>;
}

pub struct Notation {
    pub name: &'static str,
    pub text: String,
}

/// The animations and captions that a game's events set off. They never hold up the game.
pub trait Effects<E>: Default {
    fn observe(&mut self, side: Side, event: E, now: Millis, is_animated: bool);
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

/// A label, and how to read its value off a field.
pub(super) type Figure<G> = (&'static str, fn(&G) -> String);

pub struct GameView<'a, G: OnScreen> {
    pub game: &'a Game<G>,
    /// Whose field is drawn.
    pub side: Side,
    pub field: &'a G,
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

impl<'a, G: OnScreen> GameView<'a, G> {
    /// A still picture of a game, with nothing added.
    pub fn new(
        game: &'a Game<G>,
        setup: &'a G::Setup,
        settings: &'a Settings,
        skin: &'a Skin,
    ) -> Self {
        Self {
            game,
            side: Side::Player,
            field: game.player(),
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

    /// The same with the field of this side in the player's place.
    pub fn seen_from(self, side: Side) -> Self {
        Self { side, field: self.game.field(side), ..self }
    }

    /// The view of the other field, if there is one. Hints and bests are the player's alone.
    pub(super) fn opponent(&self) -> Option<Self> {
        let other = Self { hint: None, best: None, tag: String::new(), ..*self };
        self.game.contest().map(|_| other.seen_from(self.side.other()))
    }

    /// What a side is called. `None` in a game for one, and in plain text.
    pub fn name(&self, side: Side) -> Option<String> {
        let opponent = self.game.contest().filter(|_| !self.skin.is_plain())?.opponent;
        Some(match (self.names, side, opponent) {
            (Some(names), ..) => names[side].into(),
            (None, Side::Player, Opponent::Beside(_)) => "player 1".into(),
            (None, Side::Player, _) => "you".into(),
            (None, Side::Opponent, Opponent::Bot(difficulty)) => format!("{difficulty} bot"),
            (None, Side::Opponent, person) => person.to_string(),
        })
    }

    /// The result of a contest: who won, and some figures of both sides. `None` in a game for one.
    pub(super) fn contest_result(
        &self,
        headline: Stat,
        figures: &[Figure<G>],
    ) -> Option<GameResult> {
        let theirs = self.game.opponent()?;
        let [own_name, other_name] = Side::BOTH.map(|side| self.name(side).unwrap_or_default());
        let other = cut_to(&other_name, WIDEST_NAME);
        let column = usize::from(width_of(other).max(NARROWEST_COLUMN));
        let padding = " ".repeat(column - usize::from(width_of(other)));
        let mut stats = vec![Stat::text("", format!("{own_name}  {padding}{other}"))];
        for &(label, figure) in figures {
            let [own, other] = [self.field, theirs].map(figure);
            stats.push(Stat::text(label, format!("{own}  {other:>column$}")));
        }
        let names = self.game.is_shared().then_some([own_name.as_str(), other_name.as_str()]);
        let title = verdict(self.game.status().winner(), names, Prize::Game);
        let is_success = names.is_some() || self.game.status() == Status::Won;
        Some(GameResult { title, is_success, headline, remark: String::new(), stats })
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
            Best::None if self.setup.ranking() == Ranking::Wins => Stat::text(wins, 0),
            Best::Wins { won, played } => Stat::text(wins, format!("{won}/{played}")),
            Best::None => Stat::text(best, "-"),
        };
        let beats_another = self.is_best() && *self.previous_best != Best::None;
        Some(if beats_another { stat.highlighted(Role::Good) } else { stat })
    }

    pub(super) fn score_stat(&self) -> Stat {
        Stat::number(self.skin.word("score", "total"), self.field.score())
    }

    pub(super) fn title_span(&self, title: &str) -> Span<'static> {
        self.skin.bold(Role::Accent, self.skin.label(self.skin.word(title, "")))
    }

    pub(super) fn tag_span(&self) -> Span<'_> {
        self.skin.span(Role::Label, self.skin.word(&self.tag, ""))
    }
}
