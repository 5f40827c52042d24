//! Keeps the league up to date on a thread, so that nothing ever waits for its folder.

use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use super::screens::{Env, LeagueNeed};
use crate::config::Config;
use crate::league::League;
use crate::play::Worker;

/// A sync is given this long from its start, even if the player quits meanwhile. That is less than
/// a person takes to read a result, and enough for a folder that is well to be sent it.
const GRACE: Duration = Duration::from_millis(100);

pub struct LeagueSync {
    /// Its questions are numbered. The first is answered from memory, without the folder.
    worker: Worker<u64, Option<Arc<League>>>,
    asked: u64,
    is_wanted_again: bool,
    /// When a game last ended, and so there was something new to send.
    news_at: Option<Instant>,
}

impl LeagueSync {
    /// `None` for a player who is in no league.
    pub fn start(env: &Env) -> Option<Self> {
        let path = env.config.path.clone().filter(|_| !env.config.settings.league.is_empty())?;
        let (store, today) = (env.store.clone(), env.today);
        let mut worker = Worker::new(&env.workers, move |&question| {
            // The player may have left the league in another pane, and then nothing may be sent.
            let membership = Config::load(&path).ok()?.membership()?;
            Some(Arc::new(match question {
                0 => membership.recall(&store, today()),
                _ => membership.sync(&store, today()),
            }))
        });
        worker.ask(0);
        Some(Self { worker, asked: 0, is_wanted_again: true, news_at: None })
    }

    pub fn request(&mut self, need: LeagueNeed) {
        self.is_wanted_again = true;
        if need == LeagueNeed::ToPublish {
            self.news_at = Some(Instant::now());
        }
    }

    /// Puts any new answer in `league`, and asks again if that is wanted.
    pub fn advance(&mut self, league: &mut Option<Arc<League>>) {
        while let Some((_, answer)) = self.worker.answer() {
            league.clone_from(answer);
            if !std::mem::take(&mut self.is_wanted_again) {
                return;
            }
            self.asked += 1;
            self.worker.ask(self.asked);
        }
    }
}

impl Drop for LeagueSync {
    fn drop(&mut self) {
        while self.news_at.is_some_and(|then| then.elapsed() < GRACE) {
            self.advance(&mut None);
            if !self.is_wanted_again && self.worker.answer().is_some() {
                return;
            }
            thread::sleep(Duration::from_millis(1));
        }
    }
}
