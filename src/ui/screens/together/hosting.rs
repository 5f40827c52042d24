//! What only the host of a match has: callers to answer, and a game of their own meanwhile.

use super::local_player;
use crate::engine::GameName;
use crate::net::{Endpoint, Host, HostConfig, LinkPhase, Transport};
use crate::play::Pause;
use crate::store::{AnyRequest, Request};
use crate::twenty48;
use crate::ui::screens::{Answer, Call, CallKind, Destination, Env, Outbox, Start};
use crate::ui::widgets::{OnScreen, Skin};

pub struct Hosting<G: OnScreen> {
    pub host: Host<G>,
    /// What a guest types to get in.
    pub command: String,
    /// Whether it goes on waiting when the player leaves its screen.
    pub stays_open: bool,
    /// Whether the player has been elsewhere since the guest went.
    pub is_unattended: bool,
}

impl<G: OnScreen> Hosting<G> {
    pub fn new(
        config: HostConfig,
        command: String,
        transport: Box<dyn Transport>,
        env: &Env,
    ) -> Self {
        let identity = config.identity;
        let host = Host::new(local_player(identity, env), config, transport, env.now);
        Self { host, command, stays_open: !identity.is_bot, is_unattended: false }
    }

    pub fn advance(&mut self, env: &Env) {
        self.host.is_away = env.is_boss_up;
        self.host.advance(env.now);
    }

    pub fn park(&mut self) -> bool {
        self.is_unattended = self.stays_open && !self.host.has_guest();
        if self.is_unattended {
            self.host.step_away(Pause::Asked);
            self.host.wait_again();
        }
        self.is_unattended
    }

    pub fn call(&self, skin: &Skin) -> Option<Call> {
        let (texts, kind) = match (self.host.phase(), self.host.would_be_watcher()) {
            (LinkPhase::Asked { caller, .. }, _) => {
                let long = format!("{caller} asks to {}", skin.word("play", "join"));
                (vec![long, format!("{} calls", caller.name)], CallKind::Play)
            }
            _ if self.is_guest_back() => {
                (vec![format!("{} is back", self.host.session()?.opponent().name)], CallKind::Play)
            }
            (_, watcher) => {
                let watcher = watcher?;
                let line =
                    if self.host.caller() == Some(watcher) { " is in line, and" } else { "" };
                let texts = [
                    format!("{watcher}{line} asks to watch"),
                    format!("{watcher} asks to watch"),
                    format!("{} watch?", watcher.name),
                    format!("Watch: {}", watcher.name),
                ];
                (texts.into(), CallKind::Watch)
            }
        };
        Some(Call { texts, kind })
    }

    pub fn answer_call(&mut self, answer: Answer, out: &mut Outbox) {
        match self.host.phase() {
            LinkPhase::Asked { .. } if answer == Answer::No => return self.host.decline_caller(),
            LinkPhase::Asked { awaited: None, .. } => self.host.seat_caller(),
            // Its own screen says what would be lost, and asks again.
            LinkPhase::Asked { .. } => {}
            _ if self.is_guest_back() => {}
            _ => return self.host.answer_watcher(answer == Answer::Yes),
        }
        self.is_unattended = false;
        if answer == Answer::Yes {
            out.surface();
        }
    }

    fn is_guest_back(&self) -> bool {
        self.is_unattended && self.host.has_guest()
    }
}

/// The game that the bare command would play.
pub fn game_alone(game: GameName, env: &Env) -> Destination {
    let settings = &env.config.settings;
    let request = match game {
        GameName::Twenty48 => {
            AnyRequest::Twenty48(Request::plain(twenty48::Setup::fresh(settings.size)))
        }
        GameName::Tetris => {
            AnyRequest::Tetris(Request::plain(settings.tetris_setup(settings.mode)))
        }
    };
    Destination::play(request, Start::Resume)
}
