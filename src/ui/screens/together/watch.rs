//! A match of others as it is played, in whose round the watcher can also look back.
//!
//! It gives no hints and marks no mistakes, which could be passed on to a player.

use super::lookout::Lookout;
use super::prompt::{self, add_ways_out, prize, score_tag};
use crate::engine::{Name, Setup, Side};
use crate::net::{HostInfo, JoinStage, LinkPhase, Presence, Series, Transport, Watcher};
use crate::play::Millis;
use crate::store::verdict;
use crate::ui::screens::playhead::{Feed, Playhead};
use crate::ui::screens::{Answer, Call, Env, Keys, Outbox, Part};
use crate::ui::widgets::{GameView, OnScreen, Prompt, Skin};

pub struct Watching<G: OnScreen> {
    watcher: Watcher<G>,
    part: Part,
    round: Option<ShownRound<G>>,
    lookout: Lookout,
}

/// The round that is shown.
struct ShownRound<G: OnScreen> {
    head: Playhead<G>,
    /// Its number and its seed.
    id: (u64, u64),
    /// How many of its actions the playhead has been given.
    actions: usize,
    names: [Name; 2],
}

impl<G: OnScreen> Watching<G> {
    pub fn new(host: HostInfo, part: Part, transport: Box<dyn Transport>, env: &Env) -> Self {
        let watcher = Watcher::new(part.name(), host, transport, env.now);
        Self { watcher, part, round: None, lookout: Lookout::default() }
    }

    fn is_in_line(&self) -> bool {
        matches!(self.part, Part::InLine(_))
    }

    /// Why nothing moves, if nothing does, in longer and shorter words.
    fn why_still(&self, series: &Series<G>, names: [&str; 2]) -> Vec<String> {
        let who_is = |presence| {
            Side::BOTH.into_iter().find(|&side| self.watcher.presences[side] == presence)
        };
        let (long, short) = if !matches!(self.watcher.phase(), LinkPhase::InSession) {
            (format!("{} has gone", names[Side::Player]), "Host gone")
        } else if series.round() == 0 {
            ("Waiting for the players".into(), "Waiting")
        } else if !series.is_in_round() {
            (verdict(series.game().status().winner(), Some(names), prize(series)), "Round over")
        } else if let Some(side) = who_is(Presence::Away) {
            (format!("{} is away", names[side]), "Paused")
        } else if who_is(Presence::Waiting).is_some() {
            ("The players have lost touch".into(), "Paused")
        } else if self.is_in_line() {
            return vec!["In line for the seat".into(), "In line".into()];
        } else {
            return Vec::new();
        };
        let in_line = self.is_in_line().then(|| format!("In line: {long}"));
        in_line.into_iter().chain([long, short.into()]).collect()
    }
}

impl<G: OnScreen> Feed for Watching<G> {
    type Game = G;
    const IS_LINK: bool = true;

    fn head(&self) -> Option<&Playhead<G>> {
        self.round.as_ref().map(|round| &round.head)
    }

    fn head_mut(&mut self) -> Option<&mut Playhead<G>> {
        self.round.as_mut().map(|round| &mut round.head)
    }

    fn own_keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::new("Watch a match, or look back over its round.");
        add_ways_out(&mut keys);
        keys
    }

    fn follow(&mut self, env: &Env, _: &mut Outbox) {
        self.watcher.advance(env.now);
        // Whoever is in line has a lookout as a guest.
        let has_lost_host = self.watcher.has_lost_host() && !self.is_in_line();
        self.lookout.advance(has_lost_host.then(|| self.watcher.host()), env);
        let Some(series) = &self.watcher.series else { return self.round = None };
        let (id, actions) = ((series.round(), series.round_seed()), series.actions());
        match &mut self.round {
            Some(round) if round.id == id && round.actions == actions.len() => {}
            Some(round) if round.id == id && round.actions < actions.len() => {
                round.head.append(&actions[round.actions..], env);
                round.actions = actions.len();
            }
            _ => {
                let host = self.watcher.host().peer.name;
                let names = [host, series.setup().remote().unwrap_or(host)];
                let head = Playhead::live(series.setup().clone(), series.timeline(), env.now);
                self.round = Some(ShownRound { head, id, actions: actions.len(), names });
            }
        }
    }

    fn own_deadline(&self, _: &Env) -> Option<Millis> {
        self.watcher.deadline().into_iter().chain(self.lookout.deadline()).min()
    }

    fn own_call(&self, skin: &Skin) -> Option<Call> {
        self.lookout.call(skin)
    }

    fn answer_own_call(&mut self, answer: Answer, out: &mut Outbox) {
        self.lookout.answer(answer, self.part, out);
    }

    fn prompt(&self, skin: &Skin) -> Prompt {
        if self.is_in_line() {
            let host = self.watcher.host().peer.name;
            let watching = match self.watcher.phase() {
                LinkPhase::Failed(_) => "",
                _ => "Asking to watch meanwhile.",
            };
            let remark = format!("The seat is taken, until {host} passes it on.");
            return Prompt::new("In line").saying(remark).saying(watching);
        }
        match self.watcher.phase() {
            // A host's yes is not heard until there is a match to show.
            LinkPhase::Joining { stage: JoinStage::Asked, host, .. } => {
                prompt::joining(host, "Waiting to be let in, or for a match.", skin)
            }
            phase => prompt::of_phase(phase, None, skin).unwrap_or_default(),
        }
    }

    fn amend_view<'a>(&'a self, view: &mut GameView<'a, G>) {
        let (Some(round), Some(series)) = (&self.round, &self.watcher.series) else { return };
        view.names = Some(round.names.each_ref().map(Name::as_str));
        view.tag = if round.head.is_live() { score_tag(series) } else { "earlier".into() };
    }

    fn news(&self) -> Vec<String> {
        match (&self.round, &self.watcher.series) {
            (Some(round), Some(series)) if round.head.is_live() => {
                self.why_still(series, round.names.each_ref().map(Name::as_str))
            }
            _ => Vec::new(),
        }
    }
}
