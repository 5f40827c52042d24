//! A bot on a thread of its own, so that no key ever waits for it.

use std::cell::LazyCell;
use std::sync::{Arc, OnceLock, mpsc};
use std::thread;

use crate::terminal::Waker;

/// Where bots think.
pub enum Thinking {
    /// On threads, which wake the loop with each answer.
    Apart(Waker),
    /// As they are asked, so that no test of a screen races a thread.
    #[cfg(test)]
    OnTheSpot,
}

struct Slip<Q, A> {
    question: Q,
    answer: OnceLock<A>,
}

type Pose<Q, A> = Box<dyn FnMut(Arc<Slip<Q, A>>)>;

/// Answers questions of type `Q`, and cares only for the latest.
pub struct Thinker<Q, A> {
    pose: Pose<Q, A>,
    latest: Option<Arc<Slip<Q, A>>>,
}

impl<Q, A> Thinker<Q, A>
where
    Q: PartialEq + Send + Sync + 'static,
    A: Send + Sync + 'static,
{
    /// The bot and its thread wait for the first question: a game without a bot pays for neither.
    pub fn new<B: Send + 'static>(
        thinking: &Thinking,
        make_bot: impl FnOnce() -> B + Send + 'static,
        think: fn(&mut B, &Q) -> A,
    ) -> Self {
        let mut bot = LazyCell::new(make_bot);
        let answer = move |slip: Arc<Slip<Q, A>>| {
            slip.answer.get_or_init(|| think(&mut bot, &slip.question));
        };
        let pose: Pose<Q, A> = match thinking {
            Thinking::Apart(waker) => Box::new(on_a_thread(answer, waker.clone())),
            #[cfg(test)]
            Thinking::OnTheSpot => Box::new(answer),
        };
        Self { pose, latest: None }
    }

    /// The answer, if this is the latest question and it has one. Otherwise the loop is woken for it.
    ///
    /// A new question has none, however quick the bot, so the loop gets a turn between two answers.
    pub fn ask(&mut self, question: Q) -> Option<&A> {
        if self.latest.as_ref().is_some_and(|slip| slip.question == question) {
            return self.answered().map(|(_, answer)| answer);
        }
        let slip = Arc::new(Slip { question, answer: OnceLock::new() });
        (self.pose)(Arc::clone(&slip));
        self.latest = Some(slip);
        None
    }

    /// The latest question, once it has its answer.
    pub fn answered(&self) -> Option<(&Q, &A)> {
        let slip = self.latest.as_ref()?;
        Some((&slip.question, slip.answer.get()?))
    }
}

/// Moves `work` to a thread that starts with the first task, and skips to the latest one.
fn on_a_thread<T: Send + 'static>(
    mut work: impl FnMut(T) + Send + 'static,
    waker: Waker,
) -> impl FnMut(T) {
    let tasks = LazyCell::new(move || {
        let (tasks, inbox) = mpsc::channel();
        // A system that has no thread to give leaves the bot silent, and the game playable.
        _ = thread::Builder::new().spawn(move || {
            while let Ok(oldest) = inbox.recv() {
                work(inbox.try_iter().last().unwrap_or(oldest));
                waker.wake();
            }
        });
        tasks
    });
    move |task| _ = tasks.send(task)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn even_an_instant_answer_waits_for_the_next_turn() {
        let mut thinker = Thinker::new(&Thinking::OnTheSpot, || 10, |bot, number| *bot * number);
        let answers = [1, 1, 2, 2].map(|number| thinker.ask(number).copied());
        assert_eq!(answers, [None, Some(10), None, Some(20)]);
    }

    #[test]
    fn a_busy_bot_holds_nobody_up_and_skips_to_the_latest_question() {
        let (waker, wakes) = mpsc::channel();
        let meeting = Arc::new(Barrier::new(2));
        let bot = (Arc::clone(&meeting), Vec::new());
        let mut thinker = Thinker::new(
            &Thinking::Apart(Waker(waker)),
            || bot,
            |(meeting, heard), &question| {
                // The first thought lasts from one meeting with the test to the next.
                if heard.is_empty() {
                    meeting.wait();
                    meeting.wait();
                }
                heard.push(question);
                heard.clone()
            },
        );
        thinker.ask('a');
        meeting.wait();
        assert!(['a', 'b', 'c', 'c'].into_iter().all(|question| thinker.ask(question).is_none()));
        meeting.wait();
        assert_eq!(wakes.iter().take(2).count(), 2);
        assert_eq!(thinker.ask('c'), Some(&vec!['a', 'c']));
    }
}
