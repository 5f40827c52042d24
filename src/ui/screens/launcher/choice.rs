//! What a row of the launcher can be turned to: what it says there, and where it leads.

use std::path::PathBuf;

use super::daily;
use super::past::Past;
use crate::engine::{GameName, Name, Setup, scoreline};
use crate::games::dispatch;
use crate::net::{PlayerRole, SavedSession, Unsettled};
use crate::store::{AnyRequest, Summary, Unfinished};
use crate::ui::screens::preview::Preview;
use crate::ui::screens::{Destination, Env, Meeting, Start};
use crate::ui::widgets::{Note, Skin};

pub enum Choice {
    Continue(Box<Saved>),
    /// A match with another terminal.
    Rejoin(Box<SavedSession>, Unsettled),
    /// With the name of its size, mode or variant.
    New(String, AnyRequest),
    Daily(AnyRequest),
    Watch(AnyRequest),
    /// The page that has a row for each mode of Tetris.
    Modes,
    /// With the hosts who are waiting for a player.
    TwoPlayers(Vec<Name>),
    Scores,
    Settings,
}

pub struct Saved {
    path: PathBuf,
    summary: Summary,
    preview: Preview,
}

impl Choice {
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

    /// How many games ago the player last played it.
    pub fn age(&self, past: &Past) -> Option<usize> {
        match self {
            Self::Continue(saved) => past.age(&saved.summary.category),
            // It lapses in a day, so it goes before any game that can wait.
            Self::Rejoin(..) => Some(0),
            Self::New(_, request) | Self::Daily(request) => past.age(&request.category()),
            _ => None,
        }
    }

    /// What choosing it does, in a word.
    pub fn verb(&self) -> &'static str {
        match self {
            Self::Continue(_) | Self::Rejoin(..) | Self::New(..) | Self::Daily(_) => "play",
            Self::Watch(_) => "watch",
            Self::Modes | Self::TwoPlayers(_) | Self::Scores | Self::Settings => "open",
        }
    }

    /// A daily game is carried on, and any other new one leaves the saved ones alone. `None` for
    /// the page of modes, which is the launcher's own.
    pub fn destination(&self) -> Option<Destination> {
        Some(match self {
            Self::Continue(saved) => Destination::Continue(saved.summary.game, saved.path.clone()),
            Self::Rejoin(saved, _) => {
                Destination::Together(Box::new(Meeting::Rejoin(SavedSession::clone(saved))))
            }
            Self::New(_, request) | Self::Watch(request) => {
                Destination::play(request.clone(), Start::Begin)
            }
            Self::Daily(request) => Destination::play(request.clone(), Start::Resume),
            Self::Modes => return None,
            Self::TwoPlayers(_) => Destination::TwoPlayers,
            Self::Scores => Destination::Scores,
            Self::Settings => Destination::Settings,
        })
    }

    pub fn name(&self, skin: &Skin) -> String {
        match self {
            Self::Continue(saved) => skin.category_name(&saved.summary.category),
            Self::Rejoin(saved, Unsettled { opponent, .. }) => {
                let game = skin.game_name(saved.info.offer.game);
                format!("{game} {} {opponent}", skin.word("vs", "with"))
            }
            Self::New(name, _) => skin.disguised(name),
            Self::Daily(request) | Self::Watch(request) => {
                skin.game_name(request.category().game).into()
            }
            Self::Modes => "more options".into(),
            Self::TwoPlayers(_) | Self::Scores | Self::Settings => String::new(),
        }
    }

    pub fn note(&self, past: &Past, env: &Env) -> Note {
        match self {
            Self::Continue(saved) => Note::plain(saved.summary.marked_headline().trim_end()),
            Self::Rejoin(_, unsettled) => Note::news(scoreline(unsettled.wins)),
            Self::New(_, request) => past.note(request, &env.skin).unwrap_or_default(),
            Self::Daily(request) => daily::note(&request.category(), past, env).unwrap_or_default(),
            Self::TwoPlayers(_) if env.is_hosting => Note::news("hosting"),
            Self::TwoPlayers(hosts) if !hosts.is_empty() => {
                Note::news(format!("{} waiting", hosts.len()))
            }
            _ => Note::default(),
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
            Self::New(_, request) => dispatch!(request, |request| request.setup.blurb()),
            Self::Daily(request) => {
                daily::remark(&request.category(), past, env).unwrap_or_default()
            }
            Self::Watch(_) => "Take over whenever you like".into(),
            Self::Modes => "Other levels, goals and bots".into(),
            Self::TwoPlayers(_) if env.is_hosting => "You are waiting for a player".into(),
            Self::TwoPlayers(hosts) => match hosts.first() {
                Some(host) => format!("{host} is waiting for a player"),
                None => "Play a colleague, or share a keyboard".into(),
            },
            Self::Scores if env.league.is_some() => "The league, top tens and replays".into(),
            Self::Scores => "Top tens, progress and replays".into(),
            Self::Settings => "Themes, handling and keys".into(),
        }
    }

    pub fn preview(&self, env: &Env) -> Preview {
        match self {
            Self::Continue(saved) => saved.preview.clone(),
            Self::Rejoin(saved, _) if saved.info.offer.game == GameName::Twenty48 => {
                Preview::of_twenty48(Default::default())
            }
            Self::New(_, request) | Self::Daily(request) | Self::Watch(request) => {
                Preview::sample(request)
            }
            _ => Preview::of_tetris(env.config.settings.tetris_setup(Default::default())),
        }
    }
}
