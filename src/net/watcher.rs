//! Someone who follows a match from its first line, and has no say in it.

use super::allowance::Allowance;
use super::caller::Caller;
use super::link::{Link, Loss, Source};
use super::linked::setup_against;
use super::protocol::{Fault, Handshake, Message, Presence, Terms};
use super::{Invitation, Linked, Series};
use crate::engine::{MAX_BYTES, Name, Side};
use crate::play::Millis;

/// The bytes that may be heard: the whole match so far at once, and then both players.
const ALLOWANCE: Allowance = Allowance::new(30_000, 2 * MAX_BYTES as u64);

pub struct Watcher<G: Linked> {
    name: Name,
    caller: Caller,
    link: Option<Link>,
    /// From the host's point of view.
    series: Option<Series<G>>,
    presences: [Presence; 2],
    events: Vec<G::Event>,
    /// Why it is all over.
    fault: Option<Fault>,
}

impl<G: Linked> Watcher<G> {
    pub fn new(name: Name, invitation: Invitation, source: Box<dyn Source>, now: Millis) -> Self {
        Self {
            name,
            fault: setup_against::<G>(&invitation.offer, name).err(),
            caller: Caller::new(source, invitation, now),
            link: None,
            series: None,
            presences: [Presence::Here; 2],
            events: Vec::new(),
        }
    }

    pub fn invitation(&self) -> &Invitation {
        &self.caller.invitation
    }

    /// Whether the host is there, whether or not it has let the watcher in.
    pub fn has_host(&self) -> bool {
        self.link.is_some() || self.caller.has_knocked()
    }

    pub fn series(&self) -> Option<&Series<G>> {
        self.series.as_ref()
    }

    pub fn presence(&self, side: Side) -> Presence {
        self.presences[side as usize]
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// What the rules have reported since the last call.
    pub fn take_events(&mut self) -> Vec<G::Event> {
        std::mem::take(&mut self.events)
    }

    pub fn deadline(&self) -> Option<Millis> {
        let deadline = self.link.as_ref().map(Link::deadline).or(self.caller.deadline());
        deadline.filter(|_| self.fault.is_none())
    }

    pub fn advance(&mut self, now: Millis) {
        if self.fault.is_some() {
            return;
        }
        match self.listen(now) {
            Ok(()) => {}
            Err(Loss::Cut) => self.link = None,
            Err(Loss::Fault(fault)) => {
                (self.link, self.series, self.fault) = (None, None, Some(fault))
            }
        }
    }

    fn listen(&mut self, now: Millis) -> Result<(), Loss> {
        if self.link.is_none()
            && let Some(mut admission) =
                self.caller.advance(&Handshake::Watch { name: self.name }, now)?
        {
            admission.link.allowance = ALLOWANCE;
            self.link = Some(admission.link);
            self.begin(admission.terms)?;
        }
        while let (Some(link), Some(series)) = (&mut self.link, &mut self.series)
            && let Some(message) = link.receive(now)?
        {
            match message {
                Message::Line(side, line) => {
                    series.add(side, line, &mut |event| self.events.push(event))?;
                }
                Message::Presence(side, presence) => self.presences[side as usize] = presence,
                Message::Handshake(Handshake::Welcome { terms, .. }) => self.begin(terms)?,
                _ => return Err(Fault::OutOfTurn.into()),
            }
        }
        Ok(())
    }

    /// Every welcome is followed by its match from the first line.
    fn begin(&mut self, terms: Terms) -> Result<(), Fault> {
        let offer = &self.caller.invitation.offer;
        let setup = setup_against::<G>(offer, terms.guest)?;
        self.series = Some(Series::new(setup, terms.seed, offer.first_to));
        Ok(())
    }
}
