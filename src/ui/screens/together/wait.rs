//! The wait for a host, of `join --wait`.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::StatefulWidget;

use super::prompt::add_ways_out;
use crate::net::HostInfo;
use crate::play::Millis;
use crate::ui::screens::search::Search;
use crate::ui::screens::{Destination, Env, FindHost, Keys, Outbox, Part, Place, Screen};
use crate::ui::widgets::{Dialog, Prompt, Targets};

pub struct WaitForHost {
    search: Search<Result<HostInfo, String>>,
    part: Part,
    /// Why the last look found nobody.
    news: String,
}

impl WaitForHost {
    pub fn new(find: FindHost, part: Part, env: &Env) -> Self {
        Self { search: Search::new(env, move || find()), part, news: String::new() }
    }
}

impl Screen for WaitForHost {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::new("The bell rings when a host turns up.");
        add_ways_out(&mut keys);
        keys
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        match self.search.advance(env.now) {
            Some(Ok(host)) => {
                out.rings = true;
                out.go(Destination::visit(host, self.part));
            }
            Some(Err(news)) => self.news = news,
            None => {}
        }
    }

    fn deadline(&self, _: &Env) -> Option<Millis> {
        self.search.deadline()
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let prompt = &Prompt::new("Waiting for a host").saying(&self.news);
        let buttons = &self.keys(env).legend.hints(Place::Dialog, env);
        Dialog { prompt, buttons, focus: pane, skin: &env.skin }.render(pane, buf, targets);
    }
}
