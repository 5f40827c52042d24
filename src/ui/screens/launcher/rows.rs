//! The rows of the launcher: which there are, what each says, and where each leads.

use std::path::PathBuf;

use jiff::civil::Date;
use strum::VariantArray;

use super::past::Past;
use super::picker::Picker;
use crate::config::Settings;
use crate::engine::text::{capitalised, counted};
use crate::engine::{Deal, GameName, Name, scoreline};
use crate::league::{League, LeagueWords, Table};
use crate::net::{PlayerRole, SavedSession, Unsettled};
use crate::store::{Daily, SaveState, Summary, Unfinished, Vocabulary};
use crate::tetris::Mode;
use crate::ui::screens::preview::Preview;
use crate::ui::screens::{Destination, Env, Meeting};
use crate::ui::widgets::{Heading, MenuRow, Skin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Saved,
    Game(GameName),
    More,
}

pub enum Item {
    Continue(Box<Saved>),
    /// A match with another terminal.
    Rejoin(Box<SavedSession>, Unsettled),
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

    /// `None` for a match that the player could not carry on from here.
    pub fn of_match(saved: SavedSession) -> Option<Self> {
        let is_reachable = saved.info.role == PlayerRole::Host || saved.info.address.is_some();
        let is_offered = is_reachable && !saved.is_in_use && !saved.info.is_bot;
        let unsettled = is_offered.then(|| saved.unsettled())??;
        Some(Self::Rejoin(Box::new(saved), unsettled))
    }

    pub fn group(&self) -> Group {
        match *self {
            Self::Continue(_) | Self::Rejoin(..) => Group::Saved,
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
            Self::Rejoin(saved, _) => {
                Destination::Together(Box::new(Meeting::Rejoin(SavedSession::clone(saved))))
            }
            Self::New(_, picker) | Self::Daily(_, picker) | Self::Watch(picker) => {
                picker.destination()
            }
            Self::TwoPlayers(_) => Destination::TwoPlayers,
            Self::Scores => Destination::Scores,
            Self::Settings => Destination::Settings,
        }
    }

    pub fn menu_row(&self, past: &Past, env: &Env) -> MenuRow {
        let skin = &env.skin;
        let mut row = MenuRow { label: self.label(skin), ..MenuRow::default() };
        if let Some(picker) = self.picker() {
            (row.value, row.is_adjustable) = (picker.name().into(), picker.is_adjustable());
        }
        match self {
            Self::Continue(saved) => row.note = saved.summary.marked_headline().trim_end().into(),
            Self::Rejoin(_, unsettled) => {
                (row.note, row.is_news) = (scoreline(unsettled.wins), true)
            }
            Self::New(_, picker) => row.note = past.note(picker).unwrap_or_default(),
            Self::Watch(picker) if picker.category().game == GameName::Twenty48 => {
                row.value = skin.game_name(GameName::Twenty48).into();
            }
            Self::TwoPlayers(_) if env.is_hosting => {
                (row.note, row.is_news) = ("hosting".into(), true)
            }
            Self::TwoPlayers(hosts) if !hosts.is_empty() => {
                (row.note, row.is_news) = (format!("{} waiting", hosts.len()), true);
            }
            Self::Daily(_, picker) => {
                if let Some(daily) = past.daily(&picker.category()) {
                    (row.note, row.is_news) = daily_note(&daily, league_today(picker, env), skin);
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
            Self::Rejoin(saved, Unsettled { opponent, .. }) => {
                format!(
                    "{} {} {opponent}",
                    skin.game_name(saved.info.offer.game),
                    skin.word("vs", "with")
                )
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

    pub fn remark(&self, past: &Past, env: &Env) -> String {
        match self {
            Self::Continue(saved) => {
                format!("Saved on {}, at {}", saved.summary.played_on(), saved.summary.progress())
            }
            Self::Rejoin(saved, Unsettled { opponent, .. }) => {
                format!("{}, with {opponent}", saved.info.offer.describe())
            }
            Self::New(_, picker) => picker.blurb(),
            Self::Daily(_, picker) => {
                let own = past.daily(&picker.category()).map(|daily| daily_remark(&daily));
                league_today(picker, env).and_then(leader).or(own).unwrap_or_default()
            }
            Self::TwoPlayers(_) if env.is_hosting => "You are waiting for a player".into(),
            Self::TwoPlayers(hosts) => match hosts.first() {
                Some(host) => format!("{host} is waiting for a player"),
                None => "Play a colleague, or share a keyboard".into(),
            },
            Self::Watch(_) => "Take over whenever you like".into(),
            Self::Scores if env.league.is_some() => "The league, top tens and replays".into(),
            Self::Scores => "Top tens, progress and replays".into(),
            Self::Settings => "Themes, handling and keys".into(),
        }
    }
}

/// The league's table of the chosen daily game, once anyone is in it.
fn league_today<'a>(picker: &Picker, env: &'a Env) -> Option<(&'a League, &'a Table)> {
    let league = env.league.as_deref()?;
    Some((league, league.table_of(&picker.category()).filter(|table| !table.ranked.is_empty())?))
}

fn leader((league, table): (&League, &Table)) -> Option<String> {
    let LeagueWords { name, row, .. } = league.words(table.ranked.first()?, Vocabulary::Usual);
    let is_own = league.own_row(table).is_some_and(|(place, _)| place == 1);
    let who = if is_own { "You lead".into() } else { format!("{name} leads") };
    Some(format!("{who} today with {}", row.result))
}

/// How today's game stands and the streak, and whether that asks for attention.
fn daily_note(daily: &Daily, league: Option<(&League, &Table)>, skin: &Skin) -> (String, bool) {
    let is_to_play = daily.attempts.is_empty();
    if let Some((league, table)) = league {
        match league.own_row(table) {
            Some((place, _)) => return (table.place_in_words(place), false),
            None if is_to_play => return (format!("{} played", table.ranked.len()), true),
            None => {}
        }
    }
    let state = match daily.attempts.first() {
        None => skin.word("to play", "to do"),
        Some(first) if first.state == SaveState::Saved => "saved",
        Some(_) => "done",
    };
    let note = match daily.streak {
        0 | 1 => state.into(),
        days => format!("{state} {}{days}", skin.glyph("×", "x")),
    };
    (note, is_to_play && daily.streak > 0)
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
