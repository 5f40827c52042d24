//! The screens of a match with a person at another terminal, and the menu that leads to them.

mod hosting;
mod keys;
mod lookout;
mod menu;
mod play;
mod prompt;
mod visiting;
mod wait;
mod watch;

use std::io;
use std::rc::Rc;

use self::hosting::Hosting;
pub use self::menu::TwoPlayersMenu;
use self::play::{RemoteMatch, Seat};
use self::visiting::Visiting;
use self::wait::WaitForHost;
use self::watch::Watching;
use super::{AnyScreen, Env, Meeting, Outbox, Part};
use crate::games::dispatch;
use crate::net::{HostConfig, Identity, Listener, LocalPlayer, PlayerRole};
use crate::play::Player;
use crate::ui::widgets::OnScreen;
use crate::users::login_name;

/// `None` if it cannot listen, or the system has no thread to do it on.
pub fn open(meeting: Meeting, env: &Env, out: &mut Outbox) -> Option<Box<dyn AnyScreen>> {
    try_open(meeting, env).unwrap_or_else(|cause| {
        out.notices.push(cannot_host(&cause));
        None
    })
}

fn try_open(meeting: Meeting, env: &Env) -> io::Result<Option<Box<dyn AnyScreen>>> {
    Ok(Some(match meeting {
        Meeting::Host(config, command, mut transport) => {
            transport.start(&env.workers)?;
            dispatch!(config.offer.game, G => {
                let hosting = Hosting::<G>::new(*config, command, transport, env);
                Box::new(RemoteMatch::open(Seat::Host(hosting)))
            })
        }
        Meeting::Visit(host, part) => {
            let mut transport = (env.connect)(host.address.clone());
            transport.start(&env.workers)?;
            dispatch!(host.offer.game, G => match part {
                Part::Guest(identity) => {
                    let visiting = Visiting::<G>::new(host, identity, transport, env);
                    Box::new(RemoteMatch::open(Seat::Guest(visiting)))
                }
                Part::Watcher(_) | Part::InLine(_) => {
                    Box::new(Watching::<G>::new(host, part, transport, env))
                }
            })
        }
        Meeting::Wait(find, part) => Box::new(WaitForHost::new(find, part, env)),
        Meeting::Rejoin(saved) if saved.info.role == PlayerRole::Host => {
            let mut config = HostConfig::resuming(saved);
            let listener = Listener::bind(&mut config)?;
            return try_open(Meeting::host(config, listener), env);
        }
        Meeting::Rejoin(saved) => {
            let Some(host) = saved.info.host() else { return Ok(None) };
            return try_open(Meeting::Visit(host, Part::Guest(saved.info.identity())), env);
        }
    }))
}

fn local_player<G: OnScreen>(identity: Identity, env: &Env) -> LocalPlayer<G> {
    let (settings, strength, workers) = (&env.config.settings, env.strength, env.workers.clone());
    let handling = settings.handling();
    let player = Rc::new(move || {
        if identity.is_bot {
            Player::Bot(G::bot(strength, &workers))
        } else {
            Player::person(handling)
        }
    });
    LocalPlayer {
        identity,
        login: login_name(),
        minds_absence: settings.pause_when_idle,
        player,
        store: env.store.clone(),
    }
}

fn cannot_host(cause: &io::Error) -> String {
    format!("The game cannot be hosted: {cause}.")
}
