//! What a player or a watcher is told while a match cannot be played.

use crate::config::Common;
use crate::engine::text::capitalised;
use crate::engine::{Rules, Setup, Side, scoreline};
use crate::net::{HostInfo, JoinStage, LinkPhase, Obstacle, Presence, Series, Session, Unsettled};
use crate::play::Pause;
use crate::store::{Prize, Stored};
use crate::ui::screens::{Keys, Place};
use crate::ui::widgets::{KeyHint, Prompt, Skin};

pub const TO_JOIN: &str = "To join, run:";

/// Before a session, or in place of one. A host knows the `command` that would bring a guest.
pub fn of_phase(phase: LinkPhase, command: Option<&str>, skin: &Skin) -> Option<Prompt> {
    Some(match phase {
        LinkPhase::InSession => return None,
        LinkPhase::Failed(error) => Prompt::new("No game").saying(capitalised(error) + "."),
        LinkPhase::Listening { offer, awaited, error } => {
            let game = skin.word(&format!("{}.", offer.describe()), "").to_owned();
            let news = match (error, awaited) {
                (Some(error), _) => capitalised(error) + ".",
                (None, Some(awaited)) => {
                    format!("{game}\n{} can go on.", capitalised(describe(awaited)))
                }
                (None, None) => game,
            };
            let prompt = Prompt::new("Waiting for a player").saying(news.trim_start());
            prompt.saying(TO_JOIN).quoting(command)
        }
        LinkPhase::Asked { caller, awaited } => Prompt::new("Let them in?")
            .saying(format!("{caller} asks to {}.", skin.word("play", "join")))
            .saying(awaited.map(|it| format!("That ends {}.", describe(it))).unwrap_or_default()),
        LinkPhase::SeatInUse(name) => Prompt::new("The seat is taken")
            .saying(format!("{name} is in this match from another terminal.")),
        LinkPhase::Joining { host, stage, .. } => {
            let name = host.peer.name;
            let news = match stage {
                JoinStage::Calling => format!("Calling {name}."),
                JoinStage::Asked => "Waiting to be let in.".into(),
                JoinStage::HostAway => format!("{name} is away."),
                JoinStage::InLine => "Waiting for the seat.".into(),
            };
            joining(host, &news, skin)
        }
    })
}

pub fn joining(host: &HostInfo, news: &str, skin: &Skin) -> Prompt {
    let game = format!("{}, with {}.", host.offer.describe(), host.peer);
    Prompt::new("Joining").saying(skin.word(&game, "")).saying(news)
}

/// Before the first round, or during a pause. `line` says who could have the seat.
pub fn of_session<G: Stored>(
    session: &Session<G>,
    line: String,
    command: Option<&str>,
    skin: &Skin,
) -> Prompt {
    let series = session.series();
    let game = format!("{}, with {}.", series.setup().describe_match(), session.opponent());
    let prompt = match series.round() {
        0 => Prompt::new(if series.is_ready(Side::Player) { "Ready" } else { "Ready?" })
            .saying(skin.word(&game, "")),
        _ => Prompt::new("Paused"),
    };
    let command = way_back(session, command);
    let prompt = prompt.saying(what_is_awaited(session)).saying(line);
    prompt.saying(command.map_or("", |_| TO_JOIN)).quoting(command)
}

pub fn on_leaving(awaited: Unsettled) -> Prompt {
    let remark = format!("The menu offers {} for a day.", describe(awaited));
    Prompt::new("Leave the match?").saying(remark).saying("Until it goes on, it counts as left.")
}

/// A host's command, while its guest is gone.
pub fn way_back<'a, G: Stored>(session: &Session<G>, command: Option<&'a str>) -> Option<&'a str> {
    command.filter(|_| !session.is_connected())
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
pub fn what_is_awaited<G: Stored>(session: &Session<G>) -> String {
    let (series, name) = (session.series(), session.opponent().name);
    match session.obstacle() {
        Some(Obstacle::Disconnected) if series.winner().is_some() => format!("{name} has gone."),
        Some(Obstacle::Disconnected) => format!("{name} has gone, and may come back."),
        _ if is_due(series) && series.is_ready(Side::Opponent) => format!("{name} is ready."),
        _ if is_due(series) => String::new(),
        Some(Obstacle::Away(reason)) => {
            let cause = match reason {
                Pause::Absent => "Nobody at the keys.\n",
                Pause::Unfocused if session.opponent().shares_account() => {
                    "This pane lost the focus.\nFor two panes of one tmux, turn off pause_on_focus_loss.\n"
                }
                Pause::Unfocused => "This pane lost the focus.\n",
                _ => "",
            };
            match session.presence(Side::Opponent) {
                _ if !session.is_connected() => format!("{cause}{name} has gone."),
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

pub fn add_ways_out<S: 'static>(keys: &mut Keys<S>) {
    keys.show(Place::Dialog, KeyHint::new(Common::Launcher, "menu"));
    keys.show(Place::Dialog, KeyHint::new(Common::Quit, "quit"));
}

/// Whether the player has yet to say that they are ready for the next round.
fn is_due<G: Rules>(series: &Series<G>) -> bool {
    !series.is_in_round() && !series.is_ready(Side::Player)
}

fn describe(Unsettled { opponent, wins }: Unsettled) -> String {
    format!("the match with {opponent} at {}", scoreline(wins))
}

/// The rounds that each side has won, which in a match of one round say nothing.
pub fn score_tag<G: Rules>(series: &Series<G>) -> String {
    if series.first_to() > 1 { scoreline(series.wins()) } else { String::new() }
}
