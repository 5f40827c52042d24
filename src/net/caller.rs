//! The guest's side of the handshake, which is tried again for as long as the link is down.

use super::Invitation;
use super::link::{BEAT_INTERVAL, Link, Loss, Source};
use super::protocol::{Fault, Handshake, Message, Terms};
use crate::play::Millis;

/// A link on which the host has said welcome.
pub struct Admission {
    pub link: Link,
    pub terms: Terms,
    pub heard: u64,
}

pub struct Caller {
    source: Box<dyn Source>,
    pub invitation: Invitation,
    link: Option<Link>,
    has_knocked: bool,
    /// A host that hangs up at once is not called again before this time.
    rests_until: Option<Millis>,
}

impl Caller {
    pub fn new(source: Box<dyn Source>, invitation: Invitation, now: Millis) -> Self {
        Self { source, invitation, link: None, has_knocked: false, rests_until: Some(now) }
    }

    /// Whether it is the host's answer that is awaited, and not the host.
    pub fn has_knocked(&self) -> bool {
        self.has_knocked
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.link.as_ref().map(Link::deadline).or(self.rests_until)
    }

    /// Takes the handshake as far as it can go for now. `wish` is what to ask of the host.
    pub fn advance(&mut self, wish: &Handshake, now: Millis) -> Result<Option<Admission>, Fault> {
        if self.link.is_none() && self.rests_until.is_none_or(|until| now >= until) {
            self.dial(now);
        }
        let outcome = self.listen(wish, now);
        if !matches!(outcome, Ok(None)) {
            (self.link, self.has_knocked) = (None, false);
            self.rests_until = Some(now + BEAT_INTERVAL);
        }
        match outcome {
            Ok(admission) => Ok(admission),
            Err(Loss::Cut) => Ok(None),
            Err(Loss::Fault(fault)) => Err(fault),
        }
    }

    fn dial(&mut self, now: Millis) {
        self.rests_until = None;
        let Some((connection, peer)) = self.source.connection() else { return };
        // Another user may have taken the socket's name while the host was gone.
        if peer != self.invitation.host.peer {
            self.rests_until = Some(now + BEAT_INTERVAL);
            return;
        }
        let mut link = Link::open(connection, now);
        link.send(Handshake::Hello { code: self.invitation.code.clone() });
        self.link = Some(link);
    }

    fn listen(&mut self, wish: &Handshake, now: Millis) -> Result<Option<Admission>, Loss> {
        let Some(link) = &mut self.link else { return Ok(None) };
        while let Some(message) = link.receive(now)? {
            match message {
                Message::Handshake(Handshake::Offer(offer)) if !self.has_knocked => {
                    if offer.table != self.invitation.offer.table {
                        return Err(Fault::OtherTable.into());
                    }
                    link.send(wish.clone());
                    self.has_knocked = true;
                }
                Message::Handshake(Handshake::Welcome { terms, heard }) if self.has_knocked => {
                    return Ok(self.link.take().map(|link| Admission { link, terms, heard }));
                }
                _ => return Err(Fault::OutOfTurn.into()),
            }
        }
        Ok(None)
    }
}
