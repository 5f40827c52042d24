//! The keys of a match with another terminal, in each of its phases.

use super::hosting::game_alone;
use super::play::{Question, RemoteMatch, Seat};
use super::prompt::{self, add_ways_out};
use crate::config::{Command, Common};
use crate::net::{Host, LinkPhase, Obstacle, Session};
use crate::play::Match;
use crate::ui::screens::live::{Activity, LivePane};
use crate::ui::screens::{Destination, Env, Keys, Outbox, Place};
use crate::ui::widgets::{KeyHint, OnScreen};

type Pane<G> = LivePane<RemoteMatch<G>>;

fn confirm<G: OnScreen>(pane: &mut Pane<G>, _: &Env, _: &mut Outbox) {
    pane.activity.confirm();
}

impl<G: OnScreen> RemoteMatch<G> {
    pub(super) fn add_own_keys(&self, keys: &mut Keys<Pane<G>>, env: &Env) {
        keys.refuse(&[Common::Undo, Common::Redo, Common::Hint, Common::Bot], "No help in a match");
        if let Some(hosting) = self.hosting().filter(|hosting| !hosting.host.has_guest()) {
            // Help scrolls, so there the command can be read in a pane of any size.
            keys.legend.purpose = format!("{} {}", prompt::TO_JOIN, hosting.command);
        }
        if let Some(question) = self.question {
            return Self::add_answers(keys, question);
        }
        match self.endpoint().phase() {
            LinkPhase::Asked { .. } => {
                let decline = |pane: &mut Pane<G>, _: &Env, _: &mut Outbox| {
                    pane.activity.as_host(Host::decline_caller)
                };
                keys.add(Place::Dialog, Common::Confirm, "yes", confirm);
                keys.add(Place::Dialog, Command::Back, "no", decline);
                return keys.hide(Command::Decline, decline);
            }
            LinkPhase::Listening { awaited, .. } => self.add_lobby_keys(keys, awaited.is_some()),
            LinkPhase::SeatInUse(_) => {
                keys.add(Place::Dialog, Common::Confirm, "wait in line", confirm);
                keys.add(Place::Dialog, Common::NewGame, "that's me", |pane, _, _| {
                    if let Seat::Guest(visiting) = &mut pane.activity.seat {
                        visiting.guest.take_over_seat();
                    }
                });
            }
            LinkPhase::Joining { is_ready: false, .. } if self.call(&env.skin).is_none() => {
                keys.add(Place::Dialog, Common::Confirm, "ready", confirm)
            }
            LinkPhase::InSession => self.add_session_keys(keys),
            LinkPhase::Joining { .. } | LinkPhase::Failed(_) => {}
        }
        keys.hide(Common::Confirm, confirm);
        if self.prompt(&env.skin).is_none() && self.play().is_some_and(Match::has_result) {
            return keys.show(Place::Dialog, KeyHint::new(Common::Launcher, "menu"));
        }
        match self.endpoint().session().and_then(Session::obstacle) {
            Some(Obstacle::Away(_)) => keys.hide(Common::Pause, confirm),
            _ if keys.legend.has(Command::Back) => {}
            _ => keys
                .add(Place::Help, Common::Pause, "pause", |pane, _, _| pane.activity.step_away()),
        }
        add_ways_out(keys);
    }

    fn add_answers(keys: &mut Keys<Pane<G>>, question: Question) {
        keys.add(Place::Dialog, Common::Confirm, "yes", move |pane, _, out| {
            pane.activity.question = None;
            match question {
                Question::Leave => out.go(Destination::Launcher),
                Question::GiveSeat => pane.activity.as_host(Host::seat_caller),
            }
        });
        keys.decline("go back", |pane, _, _| pane.activity.question = None);
    }

    fn add_lobby_keys(&self, keys: &mut Keys<Pane<G>>, awaits_a_guest: bool) {
        if self.hosting().is_some_and(|hosting| hosting.stays_open) {
            keys.add(Place::Dialog, Common::Confirm, "play alone", |_, env, out| {
                out.go(game_alone(G::NAME, env))
            });
        }
        if awaits_a_guest {
            keys.add(Place::Dialog, Common::NewGame, "new match", |pane, _, _| {
                pane.activity.as_host(Host::start_afresh)
            });
        }
        keys.add(Place::Dialog, Command::Back, "stop", |pane, _, out| {
            if let Seat::Host(hosting) = &mut pane.activity.seat {
                hosting.stays_open = false;
            }
            out.go(Destination::Launcher);
        });
    }

    fn add_session_keys(&self, keys: &mut Keys<Pane<G>>) {
        let Some(session) = self.endpoint().session() else { return };
        if let Some(label) = prompt::answer(session) {
            keys.add(Place::Dialog, Common::Confirm, label, confirm);
        }
        let is_unsettled = session.series().is_unsettled();
        if self.hosting().is_some_and(|hosting| hosting.host.next_in_line().is_some()) {
            keys.add(Place::Dialog, Common::NewGame, "give seat", move |pane, _, _| {
                if is_unsettled {
                    pane.activity.ask(Question::GiveSeat)
                } else {
                    pane.activity.as_host(Host::seat_caller)
                }
            });
        }
        if is_unsettled && session.is_connected() {
            keys.list(Common::Launcher, |pane, _, _| pane.activity.ask(Question::Leave));
        }
    }
}
