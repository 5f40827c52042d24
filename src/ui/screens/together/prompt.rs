//! What a player or a watcher is told while a match cannot be played.

use crate::config::Common;
use crate::engine::text::capitalised;
use crate::engine::{Rules, Setup, Side};
use crate::net::{JoinRequest, LinkPhase, Obstacle, Presence, RequestKind, Series, Session};
use crate::play::Pause;
use crate::store::{Prize, Stored};
use crate::ui::screens::{Keys, Place};
use crate::ui::widgets::{KeyHint, Prompt, Skin};

/// Before a session, or in place of one. A host knows the `command` that would bring a guest.
pub fn of_phase(phase: LinkPhase, command: Option<&str>, skin: &Skin) -> Option<Prompt> {
    Some(match phase {
        LinkPhase::InSession => return None,
        LinkPhase::Failed(error) => Prompt::new("No game").saying(capitalised(error) + "."),
        LinkPhase::Listening { offer, awaited, error } => {
            let news = match (error, awaited) {
                (Some(error), _) => capitalised(error) + ".",
                (None, Some(peer)) => format!("The match with {} can go on.", peer.name),
                (None, None) => skin.word(&format!("{}.", offer.describe()), "").into(),
            };
            Prompt::new("Waiting for a player").saying(news).saying(how_to_join(command))
        }
        LinkPhase::Asked { request: JoinRequest { peer, kind }, awaited } => {
            let question = Prompt::new("Let them in?");
            let loss = awaited.map(|awaited| format!("That ends the match with {}.", awaited.name));
            match kind {
                RequestKind::Watch => question.saying(format!("{peer} asks to watch.")),
                RequestKind::Play { .. } => question
                    .saying(format!("{peer} asks to {}.", skin.word("play", "join")))
                    .saying(loss.unwrap_or_default()),
            }
        }
        LinkPhase::Joining { host, has_asked, .. } => {
            let news = if has_asked {
                "Waiting to be let in.".into()
            } else {
                format!("Calling {}.", host.peer.name)
            };
            let game = format!("{}, with {}.", host.offer.describe(), host.peer);
            Prompt::new("Joining").saying(skin.word(&game, "")).saying(news)
        }
    })
}

/// Before the first round, or during a pause.
pub fn of_session<G: Stored>(session: &Session<G>, command: Option<&str>, skin: &Skin) -> Prompt {
    let series = session.series();
    let game = format!("{}, with {}.", series.setup().describe_match(), session.opponent());
    let prompt = match series.round() {
        0 => Prompt::new(if series.is_ready(Side::Player) { "Ready" } else { "Ready?" })
            .saying(skin.word(&game, "")),
        _ => Prompt::new("Paused"),
    };
    prompt.saying(what_is_awaited(session, command))
}

/// What the player can say yes to, in a word.
pub fn answer<G: Stored>(session: &Session<G>) -> Option<&'static str> {
    match session.obstacle() {
        Some(Obstacle::Disconnected) => None,
        _ if is_due(session.series()) => {
            Some(if session.series().winner().is_some() { "rematch" } else { "ready" })
        }
        Some(Obstacle::Away(_)) => Some("resume"),
        _ => None,
    }
}

/// Nothing, if it is only the player's word that the next round waits for.
pub fn what_is_awaited<G: Stored>(session: &Session<G>, command: Option<&str>) -> String {
    let (series, name) = (session.series(), session.opponent().name);
    match session.obstacle() {
        Some(Obstacle::Disconnected) => match (command, series.winner()) {
            (Some(_), _) => format!("{name} has gone.\n{}", how_to_join(command)),
            (None, Some(_)) => format!("{name} has gone."),
            (None, None) => format!("{name} has gone, and may come back."),
        },
        _ if is_due(series) && series.is_ready(Side::Opponent) => format!("{name} is ready."),
        _ if is_due(series) => String::new(),
        Some(Obstacle::Away(reason)) => {
            let cause = if reason == Pause::Absent { "Nobody at the keys.\n" } else { "" };
            match session.presence(Side::Opponent) {
                Presence::Away => format!("{cause}{name} is away too."),
                Presence::Here | Presence::Waiting => format!("{cause}{name} is waiting for you."),
            }
        }
        Some(Obstacle::OpponentAway) => format!("{name} is away."),
        Some(Obstacle::Silence) => format!("No word from {name}."),
        None => format!("Waiting for {name}."),
    }
}

/// What the winner of the latest round has won.
pub fn prize<G: Rules>(series: &Series<G>) -> Prize {
    match series.winner() {
        _ if series.first_to() == 1 => Prize::Game,
        Some(_) => Prize::Match,
        None => Prize::Round,
    }
}

/// Such as `2-1`.
pub fn wins<G: Rules>(series: &Series<G>) -> String {
    format!("{}-{}", series.wins(Side::Player), series.wins(Side::Opponent))
}

pub fn add_ways_out<S: 'static>(keys: &mut Keys<S>) {
    keys.show(Place::Dialog, KeyHint::new(Common::Launcher, "menu"));
    keys.show(Place::Dialog, KeyHint::new(Common::Quit, "quit"));
}

/// Whether the player has yet to say that they are ready for the next round.
fn is_due<G: Rules>(series: &Series<G>) -> bool {
    !series.is_in_round() && !series.is_ready(Side::Player)
}

fn how_to_join(command: Option<&str>) -> String {
    command.map(|command| format!("To join, run:\n{command}")).unwrap_or_default()
}
