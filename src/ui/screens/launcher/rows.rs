//! The rows of the launcher: which there are, what each says, and where each leads.

use std::path::PathBuf;

use jiff::civil::Date;
use strum::VariantArray;

use super::past::Past;
use super::picker::Picker;
use crate::config::Settings;
use crate::engine::text::{capitalised, counted};
use crate::engine::{Deal, GameName, Name};
use crate::store::{Daily, SaveState, Summary, Unfinished};
use crate::tetris::Mode;
use crate::ui::screens::Destination;
use crate::ui::screens::preview::Preview;
use crate::ui::widgets::{Heading, MenuRow, Skin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Saved,
    Game(GameName),
    More,
}

pub enum Item {
    Continue(Box<Saved>),
    /// 2048, or a mode of Tetris.
    New(Option<Mode>, Picker),
    Daily(GameName, Picker),
    /// With the hosts who are waiting for a player.
    TwoPlayers(Vec<Name>),
    Watch(Picker),
    Scores,
    Settings,
}

pub struct Saved {
    path: PathBuf,
    summary: Summary,
    pub preview: Preview,
}

/// Every row but those of saved games, from the top.
pub fn fixed_rows(settings: &Settings) -> Vec<Item> {
    let mut rows = vec![
        Item::New(None, Picker::sizes(settings)),
        Item::Daily(GameName::Twenty48, Picker::sizes(settings)),
    ];
    for &mode in Mode::VARIANTS {
        rows.push(Item::New(Some(mode), Picker::variants(mode, settings)));
    }
    rows.extend([
        Item::Daily(GameName::Tetris, Picker::modes(settings)),
        Item::TwoPlayers(Vec::new()),
        Item::Watch(Picker::for_the_bot(settings)),
        Item::Scores,
        Item::Settings,
    ]);
    rows
}

impl Group {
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

impl Item {
    pub fn of_saved(Unfinished { path, record, summary }: Unfinished) -> Self {
        Self::Continue(Box::new(Saved { path, summary, preview: Preview::of(record) }))
    }

    pub fn group(&self) -> Group {
        match *self {
            Self::Continue(_) => Group::Saved,
            Self::New(None, _) => Group::Game(GameName::Twenty48),
            Self::New(Some(_), _) => Group::Game(GameName::Tetris),
            Self::Daily(game, _) => Group::Game(game),
            Self::TwoPlayers(_) | Self::Watch(_) | Self::Scores | Self::Settings => Group::More,
        }
    }

    pub fn picker(&self) -> Option<&Picker> {
        match self {
            Self::New(_, picker) | Self::Daily(_, picker) | Self::Watch(picker) => Some(picker),
            _ => None,
        }
    }

    pub fn picker_mut(&mut self) -> Option<&mut Picker> {
        match self {
            Self::New(_, picker) | Self::Daily(_, picker) | Self::Watch(picker) => Some(picker),
            _ => None,
        }
    }

    pub fn set_day(&mut self, day: Date) {
        if let Self::Daily(_, picker) = self {
            picker.set_deal(Deal::Daily(day));
        }
    }

    /// Turns to the choice that was played last, and says how many games ago this row was played.
    pub fn recall(&mut self, past: &Past) -> Option<usize> {
        match self {
            Self::Continue(saved) => past.age(&saved.summary.category),
            Self::New(_, picker) | Self::Daily(_, picker) => {
                picker.choose_latest(|it| past.age(it))
            }
            _ => None,
        }
    }

    pub fn destination(&self) -> Destination {
        match self {
            Self::Continue(saved) => Destination::Continue(saved.summary.game, saved.path.clone()),
            Self::New(_, picker) | Self::Daily(_, picker) | Self::Watch(picker) => {
                picker.destination()
            }
            Self::TwoPlayers(_) => Destination::TwoPlayers,
            Self::Scores => Destination::Scores,
            Self::Settings => Destination::Settings,
        }
    }

    pub fn menu_row(&self, past: &Past, skin: &Skin) -> MenuRow {
        let mut row = MenuRow { label: self.label(skin), ..MenuRow::default() };
        if let Some(picker) = self.picker() {
            (row.value, row.is_adjustable) = (picker.name().into(), picker.is_adjustable());
        }
        match self {
            Self::Continue(saved) => row.note = saved.summary.marked_headline().trim_end().into(),
            Self::New(_, picker) => row.note = past.note(picker).unwrap_or_default(),
            Self::Watch(picker) if picker.category().game == GameName::Twenty48 => {
                row.value = skin.game_name(GameName::Twenty48).into();
            }
            Self::TwoPlayers(hosts) if !hosts.is_empty() => {
                (row.note, row.is_news) = (format!("{} waiting", hosts.len()), true);
            }
            Self::Daily(_, picker) => {
                if let Some(daily) = past.daily(&picker.category()) {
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
            Self::New(Some(mode), _) => capitalised(mode),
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
            Self::New(_, picker) => picker.blurb(),
            Self::Daily(_, picker) => {
                past.daily(&picker.category()).map(|daily| daily_remark(&daily)).unwrap_or_default()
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

/// Whether today's game is still to play, and the streak.
fn daily_note(daily: &Daily, skin: &Skin) -> String {
    let state = match daily.attempts.first() {
        None => skin.word("to play", "to do"),
        Some(first) if first.state == SaveState::Saved => "saved",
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
        Some(first) if first.state == SaveState::Saved => format!("Saved at {}", first.headline()),
        Some(first) => format!("Today: {}", first.marked_headline().trim_end()),
    };
    match daily.streak {
        0 => today,
        days => format!("{today}. Streak: {}", counted(days as u64, "day")),
    }
}
