//! Whether the two players are there and can hear each other.

use crate::engine::Side;
use crate::net::link::{Link, Loss};
use crate::net::protocol::{Fault, Line, Message, Presence, Refusal};
use crate::play::{Millis, Pause};

/// Why play cannot go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    Away(Pause),
    OpponentAway,
    SilentLink,
    NoLink,
}

/// What the opponent has said.
pub enum News {
    Line(Line),
    Presence,
}

pub struct Contact {
    link: Option<Link>,
    /// Why the player is away, if they are.
    pub away: Option<Pause>,
    /// The presence that the opponent was last told of on this link.
    told: Option<Presence>,
    opponent: Presence,
}

impl Contact {
    pub fn new(away: Option<Pause>) -> Self {
        Self { link: None, away, told: None, opponent: Presence::Waiting }
    }

    pub fn is_linked(&self) -> bool {
        self.link.is_some()
    }

    pub fn obstacle(&self, now: Millis) -> Option<Obstacle> {
        let Some(link) = &self.link else { return Some(Obstacle::NoLink) };
        match (self.away, self.opponent) {
            (Some(reason), _) => Some(Obstacle::Away(reason)),
            (None, Presence::Away) => Some(Obstacle::OpponentAway),
            (None, Presence::Waiting) => Some(Obstacle::SilentLink),
            (None, Presence::Here) => link.is_silent(now).then_some(Obstacle::SilentLink),
        }
    }

    pub fn presence(&self, side: Side, now: Millis) -> Presence {
        match side {
            Side::Player if self.away.is_some() => Presence::Away,
            _ if self.link.as_ref().is_none_or(|link| link.is_silent(now)) => Presence::Waiting,
            Side::Player => Presence::Here,
            Side::Opponent => self.opponent,
        }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.link.as_ref().map(Link::deadline)
    }

    pub fn attach(&mut self, link: Link) {
        self.hang_up(Refusal::Replaced);
        *self = Self { link: Some(link), ..Self::new(self.away) };
    }

    pub fn hang_up(&mut self, why: Refusal) {
        if let Some(link) = self.link.take() {
            link.refuse(why);
        }
    }

    /// Without a link the line is left for the next one.
    pub fn send(&mut self, line: Line) {
        if let Some(link) = &mut self.link {
            link.send(Message::Line(Side::Player, line));
        }
    }

    /// Only a change is sent.
    pub fn tell(&mut self, presence: Presence) {
        if let Some(link) = &mut self.link
            && self.told.replace(presence) != Some(presence)
        {
            link.send(Message::Presence(Side::Player, presence));
        }
    }

    pub fn receive(&mut self, now: Millis) -> Result<Option<News>, Fault> {
        let Some(link) = &mut self.link else { return Ok(None) };
        match link.receive(now) {
            Ok(None) => Ok(None),
            Ok(Some(Message::Line(Side::Player, line))) => Ok(Some(News::Line(line))),
            Ok(Some(Message::Presence(Side::Player, presence))) => {
                self.opponent = presence;
                Ok(Some(News::Presence))
            }
            Ok(Some(_)) => Err(Fault::OutOfTurn),
            Err(Loss::Fault(fault)) => Err(fault),
            Err(Loss::Cut) => {
                self.link = None;
                Ok(None)
            }
        }
    }
}
