//! The rows of the launcher: which there are, what each says, and where each leads.

use std::path::PathBuf;

use strum::VariantArray;

use super::offer::{AnySetup, Offer};
use super::past::Past;
use crate::config::Settings;
use crate::engine::text::counted;
use crate::engine::{Deal, Name, Origin};
use crate::store::{Best, Daily, GameName, State, Summary, Unfinished};
use crate::terminal::platform::today;
use crate::tetris::{Mode, Tetris};
use crate::twenty48::Twenty48;
use crate::ui::screens::preview::Preview;
use crate::ui::screens::{Destination, Start};
use crate::ui::widgets::{Heading, MenuRow, Skin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Saved,
    Game(GameName),
    More,
}

pub enum Row {
    Continue(Box<Saved>),
    /// 2048, or a mode of Tetris.
    New(Option<Mode>, Offer),
    Daily(GameName, Offer),
    /// With the hosts who are waiting for a player.
    TwoPlayers(Vec<Name>),
    Watch(Offer),
    Scores,
    Settings,
}

pub struct Saved {
    path: PathBuf,
    summary: Summary,
    pub preview: Preview,
}

/// Every row but those of saved games, from the top.
pub fn fixed_rows(settings: &Settings) -> Vec<Row> {
    let mut rows = vec![
        Row::New(None, Offer::sizes(settings)),
        Row::Daily(GameName::Twenty48, Offer::sizes(settings)),
    ];
    for &mode in Mode::VARIANTS {
        rows.push(Row::New(Some(mode), Offer::variants(mode, settings)));
    }
    rows.extend([
        Row::Daily(GameName::Tetris, Offer::modes(settings)),
        Row::TwoPlayers(Vec::new()),
        Row::Watch(Offer::both_games(settings)),
        Row::Scores,
        Row::Settings,
    ]);
    rows
}

impl Section {
    pub fn heading(self, past: &Past, skin: &Skin) -> Heading {
        match self {
            Self::Saved => Heading { title: "Continue".into(), note: "" },
            Self::Game(game) => {
                let note = if past.has_a_best(game) { skin.word("best", "") } else { "" };
                Heading { title: skin.game_name(game).into(), note }
            }
            Self::More => Heading::default(),
        }
    }
}

impl Row {
    pub fn of_saved(Unfinished { path, record, summary }: Unfinished) -> Self {
        Self::Continue(Box::new(Saved { path, summary, preview: Preview::of(record) }))
    }

    pub fn section(&self) -> Section {
        match *self {
            Self::Continue(_) => Section::Saved,
            Self::New(None, _) => Section::Game(GameName::Twenty48),
            Self::New(Some(_), _) => Section::Game(GameName::Tetris),
            Self::Daily(game, _) => Section::Game(game),
            Self::TwoPlayers(_) | Self::Watch(_) | Self::Scores | Self::Settings => Section::More,
        }
    }

    pub fn offer(&self) -> Option<&Offer> {
        match self {
            Self::New(_, offer) | Self::Daily(_, offer) | Self::Watch(offer) => Some(offer),
            _ => None,
        }
    }

    pub fn offer_mut(&mut self) -> Option<&mut Offer> {
        match self {
            Self::New(_, offer) | Self::Daily(_, offer) | Self::Watch(offer) => Some(offer),
            _ => None,
        }
    }

    /// Turns to the choice that was played last, and says how many games ago this row was played.
    pub fn recall(&mut self, past: &Past) -> Option<usize> {
        match self {
            Self::Continue(saved) => past.age(&saved.summary.category),
            Self::New(_, offer) => {
                offer.choose_latest(|setup| past.age(&setup.category(Deal::Random)))
            }
            Self::Daily(_, offer) => {
                offer.choose_latest(|setup| past.age(&setup.category(daily_deal())))
            }
            _ => None,
        }
    }

    pub fn destination(&self) -> Destination {
        match self {
            Self::Continue(saved) => match saved.summary.game {
                GameName::Twenty48 => Start::<Twenty48>::Saved(saved.path.clone()).into(),
                GameName::Tetris => Start::<Tetris>::Saved(saved.path.clone()).into(),
            },
            Self::New(_, offer) => offer.setup().destination(Deal::Random, Origin::Player),
            Self::Daily(_, offer) => offer.setup().destination(daily_deal(), Origin::Player),
            Self::Watch(offer) => offer.setup().destination(Deal::Random, Origin::Bot),
            Self::TwoPlayers(_) => Destination::Lounge,
            Self::Scores => Destination::Scores,
            Self::Settings => Destination::Settings,
        }
    }

    pub fn menu_row(&self, past: &Past, skin: &Skin) -> MenuRow {
        let mut row = MenuRow { label: self.label(skin), ..MenuRow::default() };
        if let Some(offer) = self.offer() {
            (row.value, row.is_adjustable) = (offer.name().into(), offer.is_adjustable());
        }
        match self {
            Self::Continue(saved) => row.note = saved.summary.marked_headline().trim_end().into(),
            Self::New(_, offer) => {
                row.note = best(offer, past).map(Best::to_string).unwrap_or_default()
            }
            Self::Watch(offer) if matches!(offer.setup(), AnySetup::Twenty48(_)) => {
                row.value = skin.game_name(GameName::Twenty48).into();
            }
            Self::TwoPlayers(hosts) if !hosts.is_empty() => {
                (row.note, row.is_news) = (format!("{} waiting", hosts.len()), true);
            }
            Self::Daily(_, offer) => {
                if let Some(daily) = daily(offer, past) {
                    row.note = daily_note(&daily, skin);
                    row.is_news = daily.attempts.is_empty() && daily.streak > 0;
                }
            }
            _ => {}
        }
        row
    }

    fn label(&self, skin: &Skin) -> String {
        match self {
            Self::Continue(saved) => {
                let Summary { game, category, .. } = &saved.summary;
                format!("{} {}", skin.game_name(*game), category.describe())
            }
            Self::New(None, _) => skin.word("New game", "New").into(),
            Self::New(Some(mode), _) => {
                let mut name = mode.to_string();
                name[..1].make_ascii_uppercase();
                name
            }
            Self::Daily(..) => "Daily".into(),
            Self::TwoPlayers(_) => skin.word("Two players", "Shared").into(),
            Self::Watch(_) => skin.word("Watch bot", "Auto").into(),
            Self::Scores => skin.word("Scores", "History").into(),
            Self::Settings => "Settings".into(),
        }
    }

    pub fn remark(&self, past: &Past) -> String {
        match self {
            Self::Continue(saved) => {
                format!("Saved on {}, at {}", saved.summary.played_on(), saved.summary.progress())
            }
            Self::New(Some(Mode::Puzzle), _) => "T-spins, perfect clears, digging, openers".into(),
            Self::New(_, offer) => offer.setup().blurb(),
            Self::Daily(_, offer) => {
                daily(offer, past).map(|daily| daily_remark(&daily)).unwrap_or_default()
            }
            Self::TwoPlayers(hosts) => match hosts.first() {
                Some(host) => format!("{host} is waiting for a player"),
                None => "Play a colleague, or share a keyboard".into(),
            },
            Self::Watch(_) => "Take over whenever you like".into(),
            Self::Scores => "Top tens, progress and replays".into(),
            Self::Settings => "Themes, handling and keys".into(),
        }
    }
}

fn daily_deal() -> Deal {
    Deal::Daily(today())
}

fn best<'a>(offer: &Offer, past: &'a Past) -> Option<&'a Best> {
    past.best(&offer.setup().category(Deal::Random))
}

fn daily<'a>(offer: &Offer, past: &'a Past) -> Option<Daily<'a>> {
    past.daily(&offer.setup().category(daily_deal()))
}

/// Whether today's game is still to play, and the streak.
fn daily_note(daily: &Daily, skin: &Skin) -> String {
    let state = match daily.attempts.first() {
        None => skin.word("to play", "to do"),
        Some(first) if first.state == State::Saved => "saved",
        Some(_) => "done",
    };
    match daily.streak {
        0 | 1 => state.into(),
        days => format!("{state} {}{days}", skin.glyph("×", "x")),
    }
}

fn daily_remark(daily: &Daily) -> String {
    let today = match daily.attempts.first() {
        None if daily.streak == 0 => "The same game for everyone today".into(),
        None => "Not yet played".into(),
        Some(first) if first.state == State::Saved => format!("Saved at {}", first.headline()),
        Some(first) => format!("Today: {}", first.marked_headline().trim_end()),
    };
    match daily.streak {
        0 => today,
        days => format!("{today}. Streak: {}", counted(days as u64, "day")),
    }
}
