//! Where a host's visitors wait: each must greet, give the code and say what it wants.

use std::cmp::Reverse;

use super::Code;
use super::link::{Link, Loss, Source};
use super::peer::{Peer, Person};
use super::protocol::{Fault, Handshake, Message, Offer, Refusal};
use crate::play::Millis;

const MAX_VISITORS: usize = 32;
/// How long a visitor has to say what it wants.
const GREETING_TIME: Millis = 10_000;

/// Someone who asks to come in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knock {
    pub person: Person,
    pub wish: Wish,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Play { ticket: u64, heard: u64 },
    Watch,
}

impl Wish {
    pub(super) fn ticket(self) -> Option<u64> {
        match self {
            Self::Play { ticket, .. } => Some(ticket),
            Self::Watch => None,
        }
    }
}

struct Visitor {
    link: Link,
    peer: Peer,
    arrived: Millis,
    /// Whether it has given the code, and been told of the game.
    has_offer: bool,
    knock: Option<Knock>,
}

pub struct Gate {
    source: Box<dyn Source>,
    pub code: Option<Code>,
    /// In the order of their arrival.
    visitors: Vec<Visitor>,
}

impl Gate {
    pub fn new(source: Box<dyn Source>, code: Option<Code>) -> Self {
        Self { source, code, visitors: Vec::new() }
    }

    pub fn deadline(&self) -> Option<Millis> {
        self.visitors.iter().map(|visitor| visitor.link.deadline()).min()
    }

    /// The knock that has waited longest.
    pub fn knock(&self) -> Option<Knock> {
        self.visitors.iter().find_map(|visitor| visitor.knock)
    }

    pub fn advance(&mut self, offer: &Offer, now: Millis) {
        while let Some((connection, peer)) = self.source.connection() {
            self.make_room();
            let link = Link::open(connection, now);
            self.visitors.push(Visitor { link, peer, arrived: now, has_offer: false, knock: None });
        }
        let code = self.code.as_ref();
        self.visitors.retain_mut(|visitor| visitor.listen(code, offer, now).is_ok());
    }

    /// Takes out the first visitor whose knock is `wanted`.
    pub fn take(&mut self, wanted: impl Fn(Knock) -> bool) -> Option<(Link, Knock)> {
        let index = self.visitors.iter().position(|visitor| visitor.knock.is_some_and(&wanted))?;
        let visitor = self.visitors.remove(index);
        Some((visitor.link, visitor.knock?))
    }

    pub fn refuse(&mut self, unwanted: impl Fn(Knock) -> bool, refusal: Refusal) {
        while let Some((link, _)) = self.take(&unwanted) {
            link.refuse(refusal);
        }
    }

    /// Whoever has the most connections loses the one that has got least far. So a crowd of them
    /// cannot keep a real player out.
    fn make_room(&mut self) {
        if self.visitors.len() < MAX_VISITORS {
            return;
        }
        let crowd = |peer| self.visitors.iter().filter(|visitor| visitor.peer == peer).count();
        let claim = |&index: &usize| {
            let visitor = &self.visitors[index];
            (Reverse(crowd(visitor.peer)), visitor.knock.is_some(), visitor.has_offer)
        };
        if let Some(weakest) = (0..self.visitors.len()).min_by_key(claim) {
            self.visitors.remove(weakest);
        }
    }
}

impl Visitor {
    fn listen(&mut self, code: Option<&Code>, offer: &Offer, now: Millis) -> Result<(), Loss> {
        while let Some(message) = self.link.receive(now)? {
            let Message::Handshake(step) = message else { return Err(Fault::OutOfTurn.into()) };
            self.answer(step, code, offer)?;
        }
        let is_late = self.knock.is_none() && now >= self.arrived + GREETING_TIME;
        if is_late { Err(Loss::Cut) } else { Ok(()) }
    }

    fn answer(&mut self, step: Handshake, code: Option<&Code>, offer: &Offer) -> Result<(), Loss> {
        let may_knock = self.has_offer && self.knock.is_none();
        match step {
            Handshake::Hello { code: given } if !self.has_offer => {
                if code.is_some() && given.as_ref() != code {
                    self.link.send(Handshake::Refused(Refusal::Code));
                    return Err(Loss::Cut);
                }
                self.link.send(Handshake::Offer(offer.clone()));
                self.has_offer = true;
            }
            Handshake::Play { name, ticket, heard } if may_knock => {
                let wish = Wish::Play { ticket, heard };
                self.knock = Some(Knock { person: self.peer.claiming(name), wish });
            }
            Handshake::Watch { name } if may_knock => {
                self.knock = Some(Knock { person: self.peer.claiming(name), wish: Wish::Watch });
            }
            _ => return Err(Fault::OutOfTurn.into()),
        }
        Ok(())
    }
}
