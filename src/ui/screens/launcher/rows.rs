//! The rows of the launcher's two pages, and the choices that the arrows go round in each.

use jiff::civil::Date;
use strum::VariantArray;

use super::choice::Choice;
use super::past::{Past, latest};
use crate::config::Settings;
use crate::engine::text::capitalised;
use crate::engine::{Deal, GameName, Origin};
use crate::games::dispatch;
use crate::store::{AnyRequest, Request};
use crate::tetris::{self, Mode};
use crate::twenty48::{self, Size};
use crate::ui::screens::Env;
use crate::ui::screens::cursor::cycled;
use crate::ui::widgets::{MenuRow, Skin};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Title {
    Continue,
    Game(GameName),
    Mode(Mode),
    Daily,
    Train,
    TwoPlayers,
    Watch,
    Scores,
    Settings,
}

pub struct Row {
    pub title: Title,
    /// There is at least one.
    choices: Vec<Choice>,
    chosen: usize,
}

/// Every row of the first page but that of the saved games.
pub fn first_page(settings: &Settings, past: &Past, today: Date) -> Vec<Row> {
    let sizes = (Size::MIN..=Size::MAX).filter_map(Size::new);
    let sizes = sizes.map(|size| Choice::New(format!("{size}x{size}"), board(size)));
    let usual_mode = well(settings.tetris_setup(settings.mode));
    let (training, modes): (Vec<_>, _) = Mode::VARIANTS.iter().partition(|it| it.is_training());
    let as_last_played = |&mode: &Mode| mode_as_last_played(mode, settings, past);
    let modes = modes.into_iter().map(as_last_played).chain([Choice::Modes]);
    let watched = [board(settings.size), well(settings.tetris_setup(Mode::default()))];
    let watched = watched.map(|mut request| {
        dispatch!(&mut request, |it| it.origin = Origin::Bot);
        Choice::Watch(request)
    });
    vec![
        Row::new(Title::Game(GameName::Twenty48), sizes).turned_to(&board(settings.size)),
        Row::new(Title::Game(GameName::Tetris), modes).turned_to(&usual_mode),
        Row::new(Title::Daily, daily_games(today)),
        Row::new(Title::Train, training.into_iter().rev().map(as_last_played)),
        Row::new(Title::TwoPlayers, [Choice::TwoPlayers(Vec::new())]),
        Row::new(Title::Watch, watched),
        Row::new(Title::Scores, [Choice::Scores]),
        Row::new(Title::Settings, [Choice::Settings]),
    ]
}

pub fn page_of_modes(settings: &Settings) -> Vec<Row> {
    Mode::VARIANTS.iter().map(|&mode| variants(mode, settings)).collect()
}

/// One mode, with each of its levels, goals or opponents.
fn variants(mode: Mode, settings: &Settings) -> Row {
    let (usual, delay) = (settings.tetris_setup(mode), settings.delay_in(mode));
    let variants = usual.variants().into_iter().map(|(name, setup)| {
        Choice::New(name, well(tetris::Setup { delay: delay.unwrap_or(setup.delay), ..setup }))
    });
    Row::new(Title::Mode(mode), variants).turned_to(&well(usual))
}

/// Such as `sprint`, or `sprint, 100 lines` for whoever played that last.
fn mode_as_last_played(mode: Mode, settings: &Settings, past: &Past) -> Choice {
    let mut row = variants(mode, settings);
    let usual = row.chosen;
    row.turn_to_latest(past);
    match row.choices.swap_remove(row.chosen) {
        Choice::New(name, request) if row.chosen != usual => {
            Choice::New(format!("{mode}, {name}"), request)
        }
        _ => Choice::New(mode.to_string(), well(settings.tetris_setup(mode))),
    }
}

/// No setting changes them, so that everyone plays the same two.
fn daily_games(day: Date) -> [Choice; 2] {
    [board(Size::default()), well(tetris::Setup::standard(Mode::default()))].map(|mut request| {
        dispatch!(&mut request, |it| it.deal = Deal::Daily(day));
        Choice::Daily(request)
    })
}

fn board(size: Size) -> AnyRequest {
    AnyRequest::Twenty48(Request::plain(twenty48::Setup::fresh(size)))
}

fn well(setup: tetris::Setup) -> AnyRequest {
    AnyRequest::Tetris(Request::plain(setup))
}

impl Row {
    pub fn new(title: Title, choices: impl IntoIterator<Item = Choice>) -> Self {
        Self { title, choices: choices.into_iter().collect(), chosen: 0 }
    }

    fn turned_to(self, usual: &AnyRequest) -> Self {
        let usual = usual.category();
        let is_usual = |it: &_| matches!(it, Choice::New(_, it) if it.category() == usual);
        Self { chosen: self.choices.iter().position(is_usual).unwrap_or(0), ..self }
    }

    pub fn choice(&self) -> &Choice {
        &self.choices[self.chosen]
    }

    pub fn choice_mut(&mut self) -> &mut Choice {
        &mut self.choices[self.chosen]
    }

    pub fn is_adjustable(&self) -> bool {
        self.choices.len() > 1
    }

    pub fn chosen(&self) -> usize {
        self.chosen
    }

    pub fn turn_to(&mut self, choice: usize) {
        self.chosen = choice.min(self.choices.len() - 1);
    }

    pub fn turn(&mut self, by: isize) {
        self.chosen = cycled(self.chosen, by, self.choices.len());
    }

    /// Turns to what was played last, if anything was, and says how many games ago that was.
    pub fn turn_to_latest(&mut self, past: &Past) -> Option<usize> {
        let (age, index) = latest(self.choices.iter().map(|choice| choice.age(past)))?;
        self.chosen = index;
        Some(age)
    }

    pub fn set_day(&mut self, day: Date) {
        if self.title == Title::Daily {
            self.choices = daily_games(day).into();
        }
    }

    pub fn menu_row(&self, past: &Past, env: &Env) -> MenuRow {
        MenuRow {
            heading: None,
            label: self.title.words(&env.skin),
            value: self.choice().name(&env.skin),
            is_adjustable: self.is_adjustable(),
            note: self.choice().note(past, env),
        }
    }
}

impl Title {
    /// Whether the row leads to a game that the history will have, once a move is made in it.
    pub fn is_played(self) -> bool {
        matches!(self, Self::Game(_) | Self::Daily)
    }

    fn words(self, skin: &Skin) -> String {
        match self {
            Self::Continue => "Continue".into(),
            Self::Game(game) => capitalised(skin.game_name(game)),
            Self::Mode(mode) => capitalised(skin.disguised(mode.into())),
            Self::Daily => "Daily".into(),
            Self::Train => "Train".into(),
            Self::TwoPlayers => skin.word("Two players", "Shared").into(),
            Self::Watch => skin.word("Watch bot", "Auto").into(),
            Self::Scores => skin.word("Scores", "History").into(),
            Self::Settings => "Settings".into(),
        }
    }
}
