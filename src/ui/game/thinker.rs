//! A bot on a thread of its own, so that no key ever waits for it.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;

use crate::terminal::Waker;

struct Slip<Q, A> {
    question: Q,
    answer: OnceLock<A>,
}

/// Answers questions of type `Q`, and cares only for the latest.
pub struct Thinker<Q, A> {
    slips: Sender<Arc<Slip<Q, A>>>,
    latest: Option<Arc<Slip<Q, A>>>,
    /// The thread's work, until the first question: a game without a bot pays nothing for one.
    unstarted: Option<Box<dyn FnOnce() + Send>>,
}

impl<Q, A> Thinker<Q, A>
where
    Q: PartialEq + Send + Sync + 'static,
    A: Send + Sync + 'static,
{
    pub fn new<B: 'static>(
        waker: &Waker,
        make_bot: impl FnOnce() -> B + Send + 'static,
        think: fn(&mut B, &Q) -> A,
    ) -> Self {
        let (slips, inbox) = mpsc::channel::<Arc<Slip<Q, A>>>();
        let waker = waker.clone();
        let work = move || {
            let mut bot = make_bot();
            while let Ok(oldest) = inbox.recv() {
                let slip = inbox.try_iter().last().unwrap_or(oldest);
                slip.answer.get_or_init(|| think(&mut bot, &slip.question));
                waker.wake();
            }
        };
        Self { slips, latest: None, unstarted: Some(Box::new(work)) }
    }

    /// The answer, if this is the latest question and it has one. Otherwise the loop is woken for it.
    pub fn ask(&mut self, question: Q) -> Option<&A> {
        if let Some(work) = self.unstarted.take() {
            // A system that has no thread to give leaves the bot silent, and the game playable.
            _ = thread::Builder::new().spawn(work);
        }
        if self.latest.as_ref().is_none_or(|slip| slip.question != question) {
            let slip = Arc::new(Slip { question, answer: OnceLock::new() });
            _ = self.slips.send(Arc::clone(&slip));
            self.latest = Some(slip);
        }
        self.answered().map(|(_, answer)| answer)
    }

    /// The latest question, once it has its answer.
    pub fn answered(&self) -> Option<(&Q, &A)> {
        let slip = self.latest.as_ref()?;
        Some((&slip.question, slip.answer.get()?))
    }
}
