//! What a game competes in. It is made of the fields of a record's header, never of the words that
//! describe them, so those words can change and the bests stay.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::stored::Stored;
use crate::engine::{Deal, Fields, GameName, Name, Setup};
use crate::games::dispatch;

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Category {
    pub game: GameName,
    /// The setup's fields in the order of their names, such as `level=1;mode=sprint`.
    fields: String,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub practice: bool,
    /// The seed if one was asked for. It is text, because a JSON number cannot hold every seed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<String>,
    /// The day of a daily game.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub day: Option<Date>,
    /// Who played a remote person, which keeps apart the tallies of people who share an account.
    /// It is boxed because few games have one, and a long history is quicker to sort without it.
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<Box<Name>>,
}

impl Category {
    pub fn of<G: Stored>(setup: &G::Setup, deal: Deal) -> Self {
        let (seed, day) = match deal {
            Deal::Random => (None, None),
            Deal::Chosen(seed) => (Some(seed.to_string()), None),
            Deal::Daily(day) => (None, Some(day)),
        };
        let plain = Self::new(G::NAME, &G::category_setup(setup).to_fields());
        Self { practice: setup.is_practice(), seed, day, ..plain }
    }

    pub(super) fn played_as(self, player: Option<Name>) -> Self {
        Self { player: player.map(Box::new), ..self }
    }

    pub(super) fn player(&self) -> Option<Name> {
        self.player.as_deref().copied()
    }

    /// The same for the daily game of a day, or with `None` for any other game.
    pub fn on(&self, day: Option<Date>) -> Self {
        Self { day, ..self.clone() }
    }

    /// That of a game with a random deal and no practice position.
    pub(super) fn new(game: GameName, fields: &Fields) -> Self {
        let pairs: Vec<_> = fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
        Self { game, fields: pairs.join(";"), ..Self::default() }
    }

    /// Whether it was left out of a line of the score file.
    pub(super) fn is_missing(&self) -> bool {
        self.fields.is_empty()
    }

    /// The setup, if this is a category of `G` that this version knows.
    pub fn setup<G: Stored>(&self) -> Option<G::Setup> {
        let fields = self.fields.split(';').filter_map(|field| field.split_once('=')).collect();
        G::Setup::from_fields(fields).ok().filter(|_| self.game == G::NAME)
    }

    /// Such as `Tetris sprint, level 5, daily`, in today's words however old its games are.
    pub fn title(&self) -> String {
        format!("{} {}", self.game.title(), self.describe())
    }

    /// The title without the name of the game.
    pub fn describe(&self) -> String {
        let setup = dispatch!(self.game, G => self.setup::<G>().map(|setup| setup.describe()));
        let mut title = setup.unwrap_or_else(|| self.fields.clone());
        if let Some(player) = &self.player {
            title += &format!(", as {player}");
        }
        if self.practice {
            title += ", practice";
        }
        if let Some(seed) = &self.seed {
            title += &format!(", seed {seed}");
        }
        if self.day.is_some() {
            title += ", daily";
        }
        title
    }

    /// Whether games of both belong to one [`Standing`](super::Standing).
    pub fn stands_with(&self, other: &Self) -> bool {
        self.standing_key() == other.standing_key()
    }

    /// What the categories of one standing share: everything but which day it was.
    pub(super) fn standing_key(&self) -> impl Ord + use<'_> {
        (self.game, &self.fields, self.practice, &self.seed, self.day.is_some(), &self.player)
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = &String> {
        [&self.fields].into_iter().chain(&self.seed)
    }
}
