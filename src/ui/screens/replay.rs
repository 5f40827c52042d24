//! A record played back, with its mistakes marked, hints on request, and a way to take it over.

use std::sync::Arc;

use super::copy::CopyScreen;
use super::playhead::{Feed, Playhead};
use super::reviewer::Reviewer;
use super::task::{Task, take_done};
use super::{AS_HELP, Destination, Env, Keys, Outbox, Place};
use crate::config::{AfterGame, Command, Common, Playback, Role};
use crate::engine::text::capitalised;
use crate::engine::{Name, Record, Setup, Side, Timeline};
use crate::play::{Adviser, Millis};
use crate::review::{Grade, Mistake};
use crate::store::{InPlay, Marked};
use crate::ui::widgets::review::explanation;
use crate::ui::widgets::{Advice, GameView, KeyHint, OnScreen, Skin};

/// A game of more turns would keep a core busy for minutes, so it is reviewed only when asked.
const LONGEST_REVIEWED_UNASKED: usize = 20_000;

pub struct Replay<G: OnScreen> {
    record: Arc<Record<G>>,
    /// At another terminal.
    opponent: Option<Name>,
    /// The last position of the record.
    end: G,
    head: Playhead<G>,
    /// It is there while hints are on.
    adviser: Option<Adviser<G>>,
    /// It finds the mistakes. In an unfinished game that is help, which waits to be asked for.
    reviewer: Option<Reviewer<G>>,
    /// A jump that waits for the review, and the turn that it starts from.
    jump: Option<(Jump, usize)>,
    /// The mistake that the last jump stopped at, until the playhead is beyond its turn.
    explained: Option<Mistake<G>>,
    /// Whether help must first be noted in a saved game.
    is_unfinished: bool,
    /// The noting of it, with the help that is to follow.
    noting: Option<Task<(Assistance, Marked)>>,
}

#[derive(Clone, Copy)]
enum Assistance {
    Hints,
    Jump(Jump),
}

/// To the mistake before the playhead, or to the one after it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Jump {
    Back,
    On,
}

impl<G: OnScreen> Replay<G> {
    pub fn open(
        record: Record<G>,
        timeline: Timeline<G>,
        is_unfinished: bool,
        env: &Env,
        out: &mut Outbox,
    ) -> Self {
        out.note_damage(record.flaw);
        let mut replay = Self {
            end: timeline.game().player().clone(),
            head: Playhead::new(record.setup.clone(), timeline, env.now),
            opponent: record.setup.remote(),
            record: Arc::new(record),
            adviser: None,
            reviewer: None,
            jump: None,
            explained: None,
            is_unfinished,
            noting: None,
        };
        if replay.head.turns() <= LONGEST_REVIEWED_UNASKED && !is_unfinished {
            replay.start_review(env);
        }
        replay
    }

    fn add_take_over(&self, keys: &mut Keys<Self>) {
        if self.opponent.is_some() {
            keys.refuse(&[Common::Confirm], "This game takes two");
        } else if self.head.shown.is_over() {
            keys.refuse(&[Common::Confirm], "Over: step back first");
        } else {
            keys.legend.purpose += " To take over is to play on from here.";
            keys.add(Place::Button, Common::Confirm, "take over", |replay, _, out| {
                let record = Record::clone(&replay.record).with_actions(replay.head.played());
                out.go(Destination::TakeOver(G::any_record(record)))
            });
            // The same key opens a replay, and may have been pressed twice.
            keys.guard(Common::Confirm, "to take over");
        }
    }

    /// A game that is still to be finished is first marked as assisted.
    fn ask(&mut self, help: Assistance, env: &Env) {
        if self.is_unfinished {
            let record = Arc::clone(&self.record);
            self.noting =
                Some(Task::start(env, move |store, _| (help, store.mark_helped(&record))));
        } else {
            self.give(help, env);
        }
    }

    fn follow_noting(&mut self, env: &Env, out: &mut Outbox) {
        match take_done(&mut self.noting, out) {
            Some((help, Ok(news))) => {
                news.into_iter().for_each(|news| out.toast(capitalised(news)));
                self.is_unfinished = false;
                self.give(help, env);
            }
            Some((_, Err(InPlay))) => out.toast("No hints while it is open"),
            None => {}
        }
    }

    fn give(&mut self, help: Assistance, env: &Env) {
        match help {
            Assistance::Hints => self.adviser = Some(env.adviser()),
            Assistance::Jump(jump) => self.begin_jump(jump, env),
        }
        self.head.pause();
    }

    fn toggle_hints(&mut self, env: &Env, _: &mut Outbox) {
        if self.adviser.take().is_none() {
            self.ask(Assistance::Hints, env);
        }
    }

    /// Asks once a turn, so that a hint stays where it is while the piece moves.
    fn keep_hint(&mut self, env: &Env) {
        let Some(adviser) = &mut self.adviser else { return };
        if !self.head.is_playing() {
            self.head.bring_on_piece(env);
        }
        if adviser.forget_other_turns(self.head.shown.player()) {
            adviser.ask(self.head.shown.player());
        }
    }

    /// The mistakes and blunders that have been found so far. Inaccuracies would crowd the bar.
    fn mistakes(&self) -> impl DoubleEndedIterator<Item = &Mistake<G>> {
        let all = self.reviewer.iter().flat_map(|reviewer| reviewer.review.mistakes());
        all.filter(|mistake| mistake.fault.grade >= Grade::Mistake)
    }

    fn start_review(&mut self, env: &Env) {
        self.reviewer.get_or_insert_with(|| Reviewer::start(&self.record, self.end.clone(), env));
    }

    fn begin_jump(&mut self, jump: Jump, env: &Env) {
        self.start_review(env);
        if jump == Jump::On {
            self.head.rewind_if_at_end();
        }
        self.jump = Some((jump, self.head.turn()));
    }

    /// Carries out a jump as soon as the review has got far enough, unless the player moves on.
    fn try_jump(&mut self, env: &Env, out: &mut Outbox) {
        let turn = self.head.turn();
        self.jump.take_if(|(_, from)| *from != turn);
        self.explained.take_if(|it| !(it.number - 1..=it.number).contains(&turn));
        let (Some((jump, _)), Some(reviewer)) = (self.jump, &self.reviewer) else { return };
        // A mistake just ahead counts, unless a jump has stopped at it already.
        let passed = turn + usize::from(self.explained.as_ref().is_some_and(|it| it.number > turn));
        let found = match jump {
            Jump::Back if reviewer.review.turns() < turn && !reviewer.is_done() => return,
            Jump::Back => self.mistakes().rfind(|mistake| mistake.number <= turn),
            Jump::On => self.mistakes().find(|mistake| mistake.number > passed),
        };
        match (found.cloned(), jump) {
            (None, Jump::On) if !reviewer.is_done() => return,
            (None, Jump::On) => out.toast("No later mistake"),
            (None, Jump::Back) => out.toast("No earlier mistake"),
            (Some(mistake), _) => {
                self.head.seek_turn(mistake.number - 1);
                self.head.bring_on_piece(env);
                self.explained = Some(mistake);
            }
        }
        self.jump = None;
    }
}

impl<G: OnScreen> Feed for Replay<G> {
    type Game = G;

    fn head(&self) -> Option<&Playhead<G>> {
        Some(&self.head)
    }

    fn head_mut(&mut self) -> Option<&mut Playhead<G>> {
        Some(&mut self.head)
    }

    fn own_keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new("Watch a game again.");
        keys.list(Playback::NextMistake, |it, env, _| it.ask(Assistance::Jump(Jump::On), env));
        keys.show(Place::Button, KeyHint::new(Playback::NextMistake, "mistake"));
        keys.list(Playback::PreviousMistake, |it, env, _| {
            it.ask(Assistance::Jump(Jump::Back), env)
        });
        self.add_take_over(&mut keys);
        keys.add(Place::Button, AfterGame::Review, "review", |replay, _, out| {
            out.open_over(Destination::Review(G::any_record(Record::clone(&replay.record))))
        });
        keys.add(Place::Help, AfterGame::Share, "copy position", |replay, env, out| {
            replay.head.pause();
            out.push(CopyScreen::open(replay.head.shown.player(), env))
        });
        keys.list(Common::Hint, Self::toggle_hints);
        keys.back(Place::Footer);
        if self.is_unfinished && self.record.score_before_help.is_none() {
            let jumps = [Playback::NextMistake, Playback::PreviousMistake].map(Command::from);
            let help = [Common::Hint.into(), AfterGame::Review.into()].into_iter().chain(jumps);
            help.for_each(|command| keys.guard(command, AS_HELP));
        }
        keys
    }

    fn follow(&mut self, env: &Env, out: &mut Outbox) {
        self.follow_noting(env, out);
        self.reviewer.iter_mut().for_each(Reviewer::advance);
        self.try_jump(env, out);
        self.keep_hint(env);
    }

    fn is_busy(&self) -> bool {
        self.noting.is_some()
    }

    fn own_deadline(&self, env: &Env) -> Option<Millis> {
        self.reviewer.as_ref()?.deadline(env.now)
    }

    fn marks(&self) -> Vec<(usize, Grade)> {
        self.mistakes().map(|mistake| (mistake.number - 1, mistake.fault.grade)).collect()
    }

    fn amend_view<'a>(&'a self, view: &mut GameView<'a, G>) {
        let adviser = self.adviser.as_ref().filter(|_| view.side == Side::Player);
        view.hint = adviser.and_then(|adviser| adviser.hint(view.field));
        let player = self.record.header.player.as_ref();
        view.tag =
            player.filter(|_| view.game.opponent().is_none()).map_or("replay", Name::as_str).into();
        view.names =
            player.zip(self.opponent.as_ref()).map(|(own, other)| [own.as_str(), other.as_str()]);
    }

    fn advice(&self, skin: &Skin) -> Option<Advice> {
        let Mistake { number, turn, fault } = self.explained.as_ref()?;
        let message = capitalised(format!("{} {number}: {}", skin.disguised(G::TURN), fault.grade));
        Some(Advice::new(Role::Danger, message).saying(explanation::<G>(turn.played, fault.reason)))
    }

    fn news(&self) -> Vec<String> {
        self.jump.iter().map(|_| "Searching".into()).collect()
    }
}
