//! A match against a person at another terminal, as its host or as its guest.

use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::prompt::{self, add_ways_out, prize, wins};
use crate::config::{Command, Common};
use crate::engine::{Setup, Side};
use crate::net::{
    Endpoint, Guest, Host, HostConfig, HostInfo, Identity, LinkPhase, LocalPlayer, Obstacle,
    Session, Transport,
};
use crate::play::{Match, Millis, Player, State};
use crate::store::verdict;
use crate::ui::screens::live::{Activity, LivePane, Play};
use crate::ui::screens::{Env, Keys, Outbox, Place};
use crate::ui::widgets::{
    GameResult, GameView, KeyHint, OnScreen, Prompt, Regions, ResultCard, Skin, last_row,
    render_news,
};

pub struct RemoteMatch<G: OnScreen> {
    endpoint: Box<dyn Endpoint<G>>,
    /// What a guest types to get in, if this is the host.
    command: Option<String>,
}

impl<G: OnScreen> RemoteMatch<G> {
    pub fn host(
        config: HostConfig,
        command: String,
        transport: Box<dyn Transport>,
        env: &Env,
    ) -> LivePane<Self> {
        let host = Host::new(local_player(config.identity, env), config, transport, env.now);
        LivePane::new(Self { endpoint: Box::new(host), command: Some(command) })
    }

    pub fn join(
        host: HostInfo,
        identity: Identity,
        transport: Box<dyn Transport>,
        env: &Env,
    ) -> LivePane<Self> {
        let guest = Guest::new(local_player(identity, env), host, transport, env.now);
        LivePane::new(Self { endpoint: Box::new(guest), command: None })
    }

    fn is_in_play(&self) -> bool {
        self.play().is_some_and(|play| !play.is_stopped())
    }

    /// What there is to say during play, in longer and shorter words.
    fn news(&self, view: &GameView<G>) -> Vec<String> {
        let key = |command| view.skin.key_names(command).next().unwrap_or_default();
        match (view.state, self.endpoint.phase()) {
            // A well shows its own countdown.
            (State::Countdown { until }, _) if !G::IS_REAL_TIME => {
                let seconds = until.saturating_sub(view.now).div_ceil(1000);
                let long = format!("{}: starting in {seconds}", view.setup.describe_match());
                let short = format!("Starting in {seconds}");
                vec![view.skin.word(&long, &short).into(), short]
            }
            (_, LinkPhase::Asked { request, .. }) => vec![
                format!("{} asks to watch: {} lets them in", request.peer, key(Common::Confirm)),
                format!("A watcher waits: {}", key(Common::Pause)),
            ],
            _ => Vec::new(),
        }
    }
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
        minds_absence: settings.pause_when_idle,
        player,
        store: env.store.clone(),
    }
}

impl<G: OnScreen> Activity for RemoteMatch<G> {
    type Game = G;

    fn play(&self) -> Option<&Play<G>> {
        self.endpoint.session().map(|session| &session.play)
    }

    fn play_mut(&mut self) -> Option<&mut Play<G>> {
        self.endpoint.session_mut().map(|session| &mut session.play)
    }

    fn add_keys(&self, keys: &mut Keys<LivePane<Self>>, env: &Env) {
        let confirm =
            |pane: &mut LivePane<Self>, _: &Env, _: &mut Outbox| pane.activity.endpoint.confirm();
        let (session, has_prompt) = (self.endpoint.session(), self.prompt(&env.skin).is_some());
        keys.refuse(&[Common::Undo, Common::Redo, Common::Hint, Common::Bot], "No help in a match");
        let answer = match self.endpoint.phase() {
            LinkPhase::Asked { .. } if has_prompt => {
                keys.add(Place::Dialog, Common::Confirm, "yes", confirm);
                return keys.add(Place::Dialog, Command::Back, "no", |pane, _, _| {
                    pane.activity.endpoint.decline()
                });
            }
            LinkPhase::Joining { is_ready: false, .. } => Some("ready"),
            LinkPhase::InSession => session.and_then(prompt::answer),
            _ => None,
        };
        match answer {
            Some(label) => keys.add(Place::Dialog, Common::Confirm, label, confirm),
            None => keys.hide(Common::Confirm, confirm),
        }
        if !has_prompt && self.play().is_some_and(Match::has_result) {
            return keys.show(Place::Dialog, KeyHint::new(Common::Launcher, "menu"));
        }
        match session.and_then(Session::obstacle) {
            Some(Obstacle::Away(_)) => keys.hide(Common::Pause, confirm),
            _ => keys
                .add(Place::Help, Common::Pause, "pause", |pane, _, _| pane.activity.step_away()),
        }
        add_ways_out(keys);
    }

    fn advance(&mut self, env: &Env, _: &mut Outbox) {
        self.endpoint.advance(env.now);
    }

    fn deadline(&self) -> Option<Millis> {
        self.endpoint.deadline()
    }

    fn runs_while_hidden(&self) -> bool {
        true
    }

    fn step_away(&mut self) {
        self.endpoint.step_away();
    }

    fn prompt(&self, skin: &Skin) -> Option<Prompt> {
        let command = self.command.as_deref();
        let of_session = || {
            let session = self.endpoint.session().filter(|session| !session.play.has_result())?;
            Some(prompt::of_session(session, command, skin))
        };
        if self.is_in_play() {
            None
        } else {
            prompt::of_phase(self.endpoint.phase(), command, skin).or_else(of_session)
        }
    }

    fn amend_view<'a>(&'a self, view: &mut GameView<'a, G>) {
        let series = self.endpoint.session().map(Session::series);
        view.tag = series.filter(|series| series.first_to() > 1).map(wins).unwrap_or_default();
    }

    fn amend_result(&self, result: &mut GameResult) {
        let Some(session) = self.endpoint.session() else { return };
        let series = session.series();
        let [won, lost] = Side::BOTH.map(|side| series.matches_won(side));
        let remarks = [
            (series.first_to() > 1)
                .then(|| format!("{}, first to {}.", wins(series), series.first_to())),
            (series.winner().is_some() && won + lost > 1)
                .then(|| format!("{won}-{lost} in matches.")),
            Some(prompt::what_is_awaited(session, self.command.as_deref()))
                .filter(|it| !it.is_empty()),
        ];
        let remarks: Vec<_> = remarks.into_iter().flatten().collect();
        result.title = verdict(series.game().status().winner(), None, prize(series));
        if !remarks.is_empty() {
            result.remark = remarks.join("\n");
        }
    }

    /// A command that the card has broken across lines could not be pasted.
    fn under_card(&self) -> Option<String> {
        let is_awaited = self.endpoint.session()?.obstacle() == Some(Obstacle::Disconnected);
        self.command.clone().filter(|it| is_awaited && !ResultCard::fits_on_a_line(it))
    }

    fn render_over(&self, view: &GameView<G>, _: Regions, pane: Rect, buf: &mut Buffer) {
        render_news(&self.news(view), last_row(pane), buf, view.skin);
    }
}
