//! What a player is told while there is nothing to play, and what they can do about it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::party::Party;
use crate::config::{Common, Role};
use crate::engine::{Side, Status};
use crate::net::{Fault, Guest, Host, Knock, Linked, Obstacle, Presence, Series, Session, Wish};
use crate::play::{Pause, State};
use crate::ui::screens::games::OnScreen;
use crate::ui::screens::play::render_card;
use crate::ui::widgets::{Blank, Dialog, GameResult, GameView, KeyHint, ResultCard, Skin, Targets};

pub struct Notice {
    title: &'static str,
    /// Sentences, each of which starts a line.
    remarks: Vec<String>,
    /// What can be said to it.
    answers: Vec<KeyHint>,
    ways_out: Vec<KeyHint>,
    /// Whether it gives the result of a round.
    pub is_result: bool,
}

impl Notice {
    pub fn new(title: &'static str) -> Self {
        let ways_out =
            vec![KeyHint::new(Common::Launcher, "menu"), KeyHint::new(Common::Quit, "quit")];
        Self { title, remarks: Vec::new(), answers: Vec::new(), ways_out, is_result: false }
    }

    /// `None` while a round can be played.
    pub fn of<G: Linked>(party: &Party<G>) -> Option<Self> {
        let state = party.session().and_then(Session::state);
        let is_in_play = matches!(state, Some(State::Running | State::Countdown { .. }));
        match party {
            _ if is_in_play => None,
            Party::Host { host, command } => Some(match (host.knock(), host.session()) {
                (Some(knock), _) => Self::question(knock, host),
                (None, Some(session)) if session.is_linked() || session.series().round() > 0 => {
                    Self::of_session(session, Some(command))
                }
                (None, _) => Self::lobby(host, command),
            }),
            Party::Guest(guest) => Some(match (guest.fault(), guest.session()) {
                (Some(fault), _) => Self::breakdown(fault),
                (None, Some(session)) if !guest.has_knocked() => Self::of_session(session, None),
                (None, _) => Self::doorstep(guest),
            }),
        }
    }

    pub fn breakdown(fault: &Fault) -> Self {
        Self::new("No game").saying(sentence(fault))
    }

    /// As a card, with both sides' figures.
    pub fn render_result<G: OnScreen>(
        &self,
        view: &GameView<G>,
        pane: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let skin = view.skin;
        let result = &GameResult { title: skin.word(self.title, "Done"), ..G::result(view) };
        let rows = [self.answers.clone(), self.ways_out.clone()];
        let buttons = &rows.into_iter().filter(|row| !row.is_empty()).collect::<Vec<_>>();
        let standing = &self.remarks.join("\n");
        let card = ResultCard { result, standing, is_best: false, buttons, skin };
        render_card(card, view, pane, buf, targets);
    }

    pub fn render(&self, pane: Rect, buf: &mut Buffer, skin: &Skin, targets: &mut Targets) {
        let (title, remark) = (self.title, &self.remarks.join("\n"));
        let buttons = &[&self.answers[..], &self.ways_out].concat();
        Dialog { title, remark, buttons, focus: pane, skin }.render(pane, buf, targets);
    }

    pub fn saying(mut self, remark: impl Into<Option<String>>) -> Self {
        self.remarks.extend(remark.into());
        self
    }

    fn confirmed_as(mut self, label: &'static str) -> Self {
        self.answers.push(KeyHint::new(Common::Confirm, label));
        self
    }

    fn lobby<G: Linked>(host: &Host<G>, command: &str) -> Self {
        let news = match (host.fault(), host.awaited()) {
            (Some(fault), _) => sentence(fault),
            (None, Some(person)) => format!("The match with {} can go on.", person.name),
            (None, None) => format!("{}.", host.describe()),
        };
        Self::new("Waiting for a player").saying(news).saying(format!("To join, run:\n{command}"))
    }

    fn question<G: Linked>(Knock { person, wish }: Knock, host: &Host<G>) -> Self {
        let (verb, lost_match) = match wish {
            Wish::Play { .. } => ("play", host.awaited()),
            Wish::Watch => ("watch", None),
        };
        let answers = vec![KeyHint::new(Common::Confirm, "yes"), KeyHint::escape("no")];
        Self { answers, ways_out: Vec::new(), ..Self::new("Let them in?") }
            .saying(format!("{person} asks to {verb}."))
            .saying(lost_match.map(|awaited| format!("That ends the match with {}.", awaited.name)))
    }

    fn doorstep<G: Linked>(guest: &Guest<G>) -> Self {
        let (host, game) = (guest.invitation().host, guest.invitation().describe());
        let news = match guest.has_knocked() {
            true => "Waiting to be let in.".into(),
            false => format!("Calling {}.", host.name),
        };
        let notice = Self::new("Joining").saying(format!("{game}, with {host}.")).saying(news);
        if guest.is_ready { notice } else { notice.confirmed_as("ready") }
    }

    /// A host knows the `command` that would bring a guest.
    fn of_session<G: Linked>(session: &Session<G>, command: Option<&str>) -> Self {
        let (series, name) = (session.series(), session.opponent().name);
        let notice = match series.game().status() {
            _ if series.round() == 0 => {
                let title = if series.is_ready(Side::Player) { "Ready" } else { "Ready?" };
                let game = G::billing(series.setup());
                Self::new(title).saying(format!("{game}, with {}.", session.opponent()))
            }
            Status::Playing => Self::new("Paused"),
            _ => Self::result(series),
        };
        let is_due = !series.is_in_round() && !series.is_ready(Side::Player);
        let label = if series.winner().is_some() { "rematch" } else { "ready" };
        match session.obstacle() {
            Some(Obstacle::NoLink) => notice.saying(match (command, series.winner()) {
                (Some(command), _) => format!("{name} has gone.\nTo join, run:\n{command}"),
                (None, Some(_)) => format!("{name} has gone."),
                (None, None) => format!("{name} has gone, and may come back."),
            }),
            _ if is_due && series.is_ready(Side::Opponent) => {
                notice.saying(format!("{name} is ready.")).confirmed_as(label)
            }
            _ if is_due => notice.confirmed_as(label),
            Some(Obstacle::Away(reason)) => notice
                .saying((reason == Pause::Absent).then(|| "Nobody at the keys.".into()))
                .saying(match session.presence(Side::Opponent) {
                    Presence::Away => format!("{name} is away too."),
                    Presence::Here | Presence::Waiting => format!("{name} is waiting for you."),
                })
                .confirmed_as("resume"),
            Some(Obstacle::OpponentAway) => notice.saying(format!("{name} is away.")),
            Some(Obstacle::SilentLink) => notice.saying(format!("No word from {name}.")),
            None => notice.saying(format!("Waiting for {name}.")),
        }
    }

    fn result<G: Linked>(series: &Series<G>) -> Self {
        let is_single_round = series.first_to() == 1;
        let title = match (series.game().status(), series.winner()) {
            (Status::Won, _) if is_single_round => "You win!",
            (Status::Lost, _) if is_single_round => "You lose",
            (_, Some(Side::Player)) => "You win the match!",
            (_, Some(Side::Opponent)) => "You lose the match",
            (Status::Won, None) => "You win the round",
            (Status::Lost, None) => "You lose the round",
            (Status::Drawn | Status::Playing, None) => "A draw",
        };
        let rounds = format!("{}, first to {}.", wins(series), series.first_to());
        let [won, lost] = Side::BOTH.map(|side| series.matches_won(side));
        let matches = format!("{won}-{lost} in matches.");
        Self { is_result: true, ..Self::new(title) }
            .saying((!is_single_round).then_some(rounds))
            .saying((series.winner().is_some() && won + lost > 1).then_some(matches))
    }
}

/// Such as `2-1`.
pub fn wins<G: Linked>(series: &Series<G>) -> String {
    format!("{}-{}", series.wins(Side::Player), series.wins(Side::Opponent))
}

/// News that takes one row, and so hides nothing of the game: the first of the texts that fits.
pub fn render_line(texts: &[String], row: Rect, buf: &mut Buffer, skin: &Skin) {
    let mut lines = texts.iter().map(|text| skin.bold(Role::Accent, text));
    if let Some(line) = lines.find(|line| line.width() <= row.width.into()) {
        Blank(skin.colour(Role::Background)).render(row, buf);
        line.into_centered_line().render(row, buf);
    }
}

fn sentence(fault: &Fault) -> String {
    let mut text = format!("{fault}.");
    text[..1].make_ascii_uppercase();
    text
}
