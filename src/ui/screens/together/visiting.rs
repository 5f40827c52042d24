//! What only the guest of a match has: a place in line, and a host who may go and come back.

use super::local_player;
use super::lookout::Lookout;
use crate::net::{Endpoint, Guest, HostInfo, Identity, JoinStage, LinkPhase, Transport};
use crate::ui::screens::{Answer, Destination, Env, Outbox, Part};
use crate::ui::widgets::OnScreen;

pub struct Visiting<G: OnScreen> {
    pub guest: Guest<G>,
    pub lookout: Lookout,
    identity: Identity,
    was_in_line: bool,
}

impl<G: OnScreen> Visiting<G> {
    pub fn new(
        host: HostInfo,
        identity: Identity,
        transport: Box<dyn Transport>,
        env: &Env,
    ) -> Self {
        let guest = Guest::new(local_player(identity, env), host, transport, env.now);
        Self { guest, lookout: Lookout::default(), identity, was_in_line: false }
    }

    pub fn advance(&mut self, env: &Env, out: &mut Outbox) {
        let had_seat = self.guest.session().is_some_and(|session| session.is_connected());
        self.guest.advance(env.now);
        self.lookout.advance(self.guest.has_lost_host().then(|| self.guest.host()), env);
        if self.identity.is_bot {
            self.answer_call(Answer::Yes, out);
        }
        let is_in_line =
            matches!(self.guest.phase(), LinkPhase::Joining { stage: JoinStage::InLine, .. });
        if is_in_line && had_seat {
            out.toast("Someone else has the seat now");
        }
        if std::mem::replace(&mut self.was_in_line, is_in_line) && !is_in_line {
            out.surface();
        } else if is_in_line && !self.identity.is_bot {
            // Once the match is being watched this screen is covered, and so opens no other.
            let part = Part::InLine(self.identity.name);
            out.open_over(Destination::visit(self.guest.host().clone(), part));
        }
    }

    pub fn is_with_oneself(&self) -> bool {
        self.guest.host().peer.is_oneself(self.identity.name)
    }

    pub fn answer_call(&mut self, answer: Answer, out: &mut Outbox) {
        self.lookout.answer(answer, Part::Guest(self.identity), out);
    }
}
