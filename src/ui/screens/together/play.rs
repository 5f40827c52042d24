//! A match against a person at another terminal, as its host or as its guest.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::hosting::Hosting;
use super::prompt::{self, prize, score_tag};
use super::visiting::Visiting;
use crate::engine::text::grouped;
use crate::engine::{Setup, Side};
use crate::net::{Endpoint, Host, LinkPhase, Presence, Session};
use crate::play::{Millis, Pause, State};
use crate::store::{Tally, verdict};
use crate::ui::screens::live::{Activity, LivePane, Play};
use crate::ui::screens::task::{Task, take_done};
use crate::ui::screens::{Answer, Call, Env, Keys, Outbox};
use crate::ui::widgets::{
    GameResult, GameView, OnScreen, Prompt, Regions, ResultCard, Skin, Stat, last_row, render_news,
};

pub struct RemoteMatch<G: OnScreen> {
    pub(super) seat: Seat<G>,
    pub(super) question: Option<Question>,
    /// Whether the opponent was gone or away when the link was last looked at.
    was_missing: bool,
    /// The id of the last round to end.
    last_ended: String,
    /// All the matches of these two, if that round settled one.
    tally: Option<Tally>,
    counting: Option<Task<Option<Tally>>>,
}

pub enum Seat<G: OnScreen> {
    Host(Hosting<G>),
    Guest(Visiting<G>),
}

/// What the player is asked before a match is left unfinished.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Leave,
    GiveSeat,
}

impl<G: OnScreen> RemoteMatch<G> {
    pub fn open(seat: Seat<G>) -> LivePane<Self> {
        LivePane::new(Self {
            seat,
            question: None,
            was_missing: true,
            last_ended: String::new(),
            tally: None,
            counting: None,
        })
    }

    pub(super) fn endpoint(&self) -> &dyn Endpoint<G> {
        match &self.seat {
            Seat::Host(hosting) => &hosting.host,
            Seat::Guest(visiting) => &visiting.guest,
        }
    }

    fn endpoint_mut(&mut self) -> &mut dyn Endpoint<G> {
        match &mut self.seat {
            Seat::Host(hosting) => &mut hosting.host,
            Seat::Guest(visiting) => &mut visiting.guest,
        }
    }

    pub(super) fn hosting(&self) -> Option<&Hosting<G>> {
        if let Seat::Host(hosting) = &self.seat { Some(hosting) } else { None }
    }

    /// Does something that only a host can.
    pub(super) fn as_host(&mut self, act: impl FnOnce(&mut Host<G>)) {
        if let Seat::Host(hosting) = &mut self.seat {
            act(&mut hosting.host);
        }
        self.note_attention();
    }

    pub(super) fn confirm(&mut self) {
        self.endpoint_mut().confirm();
        self.note_attention();
    }

    /// The player is at this screen, so a guest who is there by now is no news.
    fn note_attention(&mut self) {
        if let Seat::Host(hosting) = &mut self.seat {
            hosting.is_unattended = false;
        }
        self.was_missing = self.is_opponent_missing();
    }

    pub(super) fn ask(&mut self, question: Question) {
        self.question = Some(question);
        self.step_away();
    }

    fn command(&self) -> Option<&str> {
        self.hosting().map(|hosting| hosting.command.as_str())
    }

    fn is_opponent_missing(&self) -> bool {
        let is_there =
            |it: &Session<G>| it.is_connected() && it.presence(Side::Opponent) != Presence::Away;
        !self.endpoint().session().is_some_and(is_there)
    }

    /// A sentence on who could have the seat.
    fn next_in_line(&self) -> String {
        let next = self.hosting().and_then(|hosting| hosting.host.next_in_line());
        next.map(|peer| format!("{} is in line.", peer.name)).unwrap_or_default()
    }

    /// `None` once the question no longer arises.
    fn question_prompt(&self, skin: &Skin) -> Option<Prompt> {
        let awaited = self.endpoint().session()?.unsettled()?;
        match self.question? {
            Question::Leave => Some(prompt::on_leaving(awaited)),
            Question::GiveSeat => {
                let caller = self.hosting()?.host.next_in_line()?;
                prompt::of_phase(LinkPhase::Asked { caller, awaited: Some(awaited) }, None, skin)
            }
        }
    }

    fn count_matches(&mut self, env: &Env, out: &mut Outbox) {
        let last_round = self.play().filter(|play| play.has_result()).map(|play| play.history());
        if let Some(game) =
            last_round.filter(|it| it.id() != self.last_ended).map(|it| it.summary())
        {
            (self.last_ended, self.tally) = (game.id.clone(), None);
            let is_tallied = game.match_winner().is_some() && game.round_won().is_some();
            self.counting = is_tallied.then(|| {
                Task::start(env, move |store, notices| {
                    Tally::of(store.games(notices).iter().filter(|it| it.category == game.category))
                })
            });
        }
        if let Some(tally) = take_done(&mut self.counting, out) {
            self.tally = tally;
        }
    }

    /// What there is to say during play, in longer and shorter words.
    fn news(view: &GameView<G>) -> Vec<String> {
        let [own, theirs] = Side::BOTH.map(|side| view.game.field(side));
        let name = view.name(Side::Opponent).unwrap_or_default();
        let (long, short) = match view.state {
            // A well shows its own countdown.
            State::Countdown { until } if !G::IS_REAL_TIME => {
                let seconds = until.saturating_sub(view.now).div_ceil(1000);
                let long = format!("{}: starting in {seconds}", view.setup.describe_match());
                (long, format!("Starting in {seconds}"))
            }
            // In the smallest panes this takes the row of the scores.
            _ if own.must_pass(theirs) => {
                let [own, theirs] = [own, theirs].map(|field| grouped(field.score()));
                (format!("{name} is stuck: pass {theirs} to win"), format!("{own}: pass {theirs}"))
            }
            _ if theirs.must_pass(own) => {
                let [own, theirs] = [own, theirs].map(|field| grouped(field.score()));
                (format!("You are stuck: {name} must pass {own}"), format!("Stuck: {theirs}/{own}"))
            }
            _ => return Vec::new(),
        };
        vec![view.skin.word(&long, &short).into(), short]
    }
}

impl<G: OnScreen> Activity for RemoteMatch<G> {
    type Game = G;

    fn play(&self) -> Option<&Play<G>> {
        self.endpoint().session().map(|session| &session.play)
    }

    fn play_mut(&mut self) -> Option<&mut Play<G>> {
        self.endpoint_mut().session_mut().map(|session| &mut session.play)
    }

    fn add_keys(&self, keys: &mut Keys<LivePane<Self>>, env: &Env) {
        self.add_own_keys(keys, env);
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        match &mut self.seat {
            Seat::Host(hosting) => hosting.advance(env),
            Seat::Guest(visiting) => visiting.advance(env, out),
        }
        if self.question_prompt(&env.skin).is_none() {
            self.question = None;
        }
        let is_missing = self.is_opponent_missing();
        let is_back = std::mem::replace(&mut self.was_missing, is_missing) && !is_missing;
        out.rings |= is_back && !self.play().is_some_and(|play| play.is_bot(Side::Player));
        self.count_matches(env, out);
    }

    fn deadline(&self) -> Option<Millis> {
        let lookout = if let Seat::Guest(it) = &self.seat { it.lookout.deadline() } else { None };
        self.endpoint().deadline().into_iter().chain(lookout).min()
    }

    fn runs_while_hidden(&self) -> bool {
        true
    }

    fn step_away(&mut self) {
        self.endpoint_mut().step_away(Pause::Asked);
    }

    /// Of two panes that one person is trying out, one always lacks the focus.
    fn lose_focus(&mut self) {
        let is_with_oneself = match &self.seat {
            Seat::Host(hosting) => hosting.host.session().is_some_and(Session::is_with_oneself),
            Seat::Guest(visiting) => visiting.is_with_oneself(),
        };
        if !is_with_oneself {
            self.endpoint_mut().step_away(Pause::Unfocused);
        }
    }

    fn call(&self, skin: &Skin) -> Option<Call> {
        match &self.seat {
            Seat::Host(hosting) => hosting.call(skin),
            Seat::Guest(visiting) => visiting.lookout.call(skin),
        }
    }

    fn answer_call(&mut self, answer: Answer, out: &mut Outbox) {
        match &mut self.seat {
            Seat::Host(hosting) => hosting.answer_call(answer, out),
            Seat::Guest(visiting) => visiting.answer_call(answer, out),
        }
        self.was_missing = self.is_opponent_missing();
    }

    fn park(&mut self) -> bool {
        if let Seat::Host(hosting) = &mut self.seat { hosting.park() } else { false }
    }

    fn prompt(&self, skin: &Skin) -> Option<Prompt> {
        if self.play().is_some_and(|play| !play.is_stopped()) {
            return None;
        }
        let of_phase = || prompt::of_phase(self.endpoint().phase(), self.command(), skin);
        let of_session = || {
            let session = self.endpoint().session().filter(|session| !session.play.has_result())?;
            Some(prompt::of_session(session, self.next_in_line(), self.command(), skin))
        };
        self.question_prompt(skin).or_else(of_phase).or_else(of_session)
    }

    fn amend_view<'a>(&'a self, view: &mut GameView<'a, G>) {
        let series = self.endpoint().session().map(Session::series);
        view.tag = series.map(score_tag).unwrap_or_default();
    }

    fn amend_result(&self, result: &mut GameResult) {
        let Some(session) = self.endpoint().session() else { return };
        let series = session.series();
        let standing = match self.tally {
            _ if series.winner().is_none() => format!("First to {}.", series.first_to()),
            _ if session.is_with_oneself() => "A tally needs --name.".into(),
            Some(tally) => {
                format!("All time {}", tally.describe_with_opponent())
            }
            None => String::new(),
        };
        let command = prompt::way_back(session, self.command());
        let remarks = [
            standing,
            prompt::what_is_awaited(session),
            self.next_in_line(),
            command.map(|command| format!("{}\n{command}", prompt::TO_JOIN)).unwrap_or_default(),
        ];
        let remarks: Vec<_> = remarks.into_iter().filter(|it| !it.is_empty()).collect();
        result.title = verdict(series.game().status().winner(), None, prize(series));
        result.headline = Stat::scoreline("rounds", series.wins());
        result.remark = remarks.join("\n");
    }

    /// A command that the card has broken across lines could not be pasted.
    fn under_card(&self) -> Option<String> {
        let command = prompt::way_back(self.endpoint().session()?, self.command())?;
        (!ResultCard::fits_on_a_line(command)).then(|| command.into())
    }

    fn render_over(&self, view: &GameView<G>, _: Regions, pane: Rect, buf: &mut Buffer) {
        render_news(&Self::news(view), last_row(pane), buf, view.skin);
    }
}
