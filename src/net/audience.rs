//! A host's watchers, each of whom is told all that the players have said.

use super::link::Link;
use super::protocol::{Handshake, Message, Presence, Terms};
use super::{Linked, Session};
use crate::engine::Side;
use crate::play::Millis;

const MAX_WATCHERS: usize = 8;

#[derive(Default)]
pub struct Audience(Vec<Member>);

/// A watcher, and how much it has been told.
struct Member {
    link: Link,
    terms: Option<Terms>,
    /// In bytes of the transcript.
    told: usize,
    presences: [Option<Presence>; 2],
}

impl Audience {
    pub fn has_room(&self) -> bool {
        self.0.len() < MAX_WATCHERS
    }

    pub fn admit(&mut self, link: Link) {
        self.0.push(Member { link, terms: None, told: 0, presences: [None; 2] });
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.0.iter().map(|member| member.link.deadline()).min()
    }

    pub fn advance<G: Linked>(&mut self, session: Option<&Session<G>>, now: Millis) {
        // A watcher has nothing to say, and is dropped if it says anything.
        self.0.retain_mut(|member| member.link.receive(now) == Ok(None));
        if let Some(session) = session {
            self.0.iter_mut().for_each(|member| member.bring_up_to_date(session));
        }
    }
}

impl Member {
    fn bring_up_to_date<G: Linked>(&mut self, session: &Session<G>) {
        let terms = session.seat().terms;
        if self.terms.replace(terms) != Some(terms) {
            self.link.send(Handshake::Welcome { terms, heard: 0 });
            (self.told, self.presences) = (0, [None; 2]);
        }
        let transcript = session.series().transcript();
        self.link.send_lines(&transcript[self.told..]);
        self.told = transcript.len();
        for side in Side::BOTH {
            let presence = session.presence(side);
            if self.presences[side as usize].replace(presence) != Some(presence) {
                self.link.send(Message::Presence(side, presence));
            }
        }
    }
}
