//! Slow work, such as a bot's thinking, done where no key has to wait for it.

use std::cell::LazyCell;
use std::sync::{Arc, Mutex, OnceLock, mpsc};
use std::thread;

/// Every thread takes this one type, because each type of channel adds much code.
type Work = Box<dyn FnOnce() + Send>;

/// Where work is done.
#[derive(Clone)]
pub enum Workers {
    /// On threads, which call this function after each answer.
    Threads(Arc<dyn Fn() + Send + Sync>),
    /// At once, by the caller. Benchmarks and tests repeat exactly this way.
    Inline,
}

impl Workers {
    /// Tells the caller that a thread has something for it.
    pub fn wake(&self) {
        if let Self::Threads(wake) = self {
            wake();
        }
    }

    /// Does one job on a thread of its own, or at once if the system has no thread to give.
    pub fn run(&self, job: Work) {
        let Self::Threads(wake) = self else { return job() };
        let (wake, (sender, inbox)) = (Arc::clone(wake), mpsc::channel::<Work>());
        let work = move || {
            inbox.into_iter().take(1).for_each(|job| job());
            wake();
        };
        match thread::Builder::new().spawn(work) {
            Ok(_) => _ = sender.send(job),
            Err(_) => job(),
        }
    }
}

struct Job<Q, A> {
    question: Q,
    answer: OnceLock<A>,
}

type Answerer<Q, A> = Mutex<dyn FnMut(&Q) -> A + Send>;

/// Answers questions of type `Q`, and cares only for the latest.
pub struct Worker<Q, A> {
    answerer: Arc<Answerer<Q, A>>,
    submit: Box<dyn Fn(Work)>,
    latest: Option<Arc<Job<Q, A>>>,
}

impl<Q: PartialEq + Send + Sync + 'static, A: Send + Sync + 'static> Worker<Q, A> {
    /// Its thread starts with the first question, so a worker that is never asked costs nothing.
    pub fn new(workers: &Workers, answer: impl FnMut(&Q) -> A + Send + 'static) -> Self {
        let submit: Box<dyn Fn(Work)> = match workers {
            Workers::Threads(wake) => Box::new(on_a_thread(Arc::clone(wake))),
            Workers::Inline => Box::new(|work| work()),
        };
        Self { answerer: Arc::new(Mutex::new(answer)), submit, latest: None }
    }

    /// Asking the latest question again changes nothing.
    pub fn ask(&mut self, question: Q) {
        if self.latest.as_ref().is_none_or(|job| job.question != question) {
            let job = Arc::new(Job { question, answer: OnceLock::new() });
            self.latest = Some(Arc::clone(&job));
            let answerer = Arc::clone(&self.answerer);
            (self.submit)(Box::new(move || {
                if let Ok(mut answer) = answerer.lock() {
                    job.answer.get_or_init(|| answer(&job.question));
                }
            }));
        }
    }

    /// The latest question, once it has its answer.
    pub fn answer(&self) -> Option<(&Q, &A)> {
        let job = self.latest.as_ref()?;
        Some((&job.question, job.answer.get()?))
    }

    pub fn forget(&mut self) {
        self.latest = None;
    }
}

/// Sends work to a thread that starts with the first job, and always skips to the latest one.
fn on_a_thread(wake: Arc<dyn Fn() + Send + Sync>) -> impl Fn(Work) {
    let jobs = LazyCell::new(move || {
        let (jobs, inbox) = mpsc::channel::<Work>();
        // A system that has no thread to give leaves the bot silent, and the game playable.
        _ = thread::Builder::new().spawn(move || {
            while let Ok(oldest) = inbox.recv() {
                let latest = inbox.try_iter().last().unwrap_or(oldest);
                latest();
                wake();
            }
        });
        jobs
    });
    move |job| _ = jobs.send(job)
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    #[test]
    fn a_busy_worker_holds_nobody_up_and_skips_to_the_latest_question() {
        let (waker, wakes) = mpsc::channel();
        let workers = Workers::Threads(Arc::new(move || _ = waker.send(())));
        let meeting = Arc::new(Barrier::new(2));
        let (their_meeting, mut heard) = (Arc::clone(&meeting), Vec::new());
        let mut worker = Worker::new(&workers, move |&question| {
            // The first job lasts from one meeting with the test to the next.
            if heard.is_empty() {
                their_meeting.wait();
                their_meeting.wait();
            }
            heard.push(question);
            heard.clone()
        });
        worker.ask('a');
        meeting.wait();
        "abcc".chars().for_each(|question| worker.ask(question));
        assert_eq!(worker.answer(), None);
        meeting.wait();
        assert_eq!(wakes.iter().take(2).count(), 2);
        assert_eq!(worker.answer(), Some((&'c', &vec!['a', 'c'])));
    }
}
