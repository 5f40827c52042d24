//! The screen of a watcher: the round as it is played, in which they can also look back.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::notice::{Notice, render_line, wins};
use crate::config::{Command, Common, Playback, Scope};
use crate::engine::{Name, Setup, Side, Status, Timeline};
use crate::net::{Linked, Presence, Series, Watcher};
use crate::play::{Millis, State};
use crate::ui::screens::games::OnScreen;
use crate::ui::screens::screen::{MENU_MINIMUM, WATCHING_FRAME};
use crate::ui::screens::{Env, Outbox, Screen, Topic};
use crate::ui::widgets::{
    Effects, Footer, GameView, Input, KeyHint, Regions, Skin, Targets, last_row,
};

const TURNS_PER_SEEK: isize = 10;

pub struct WatchScreen<G: OnScreen + Linked> {
    watcher: Watcher<G>,
    effects: G::Effects,
    /// The round as it stood when the watcher began to look back.
    past: Option<Timeline<G>>,
}

impl<G: OnScreen + Linked> WatchScreen<G> {
    pub fn new(watcher: Watcher<G>) -> Self {
        Self { watcher, effects: G::Effects::default(), past: None }
    }

    /// Going past the last turn comes back to the present.
    fn seek(&mut self, turns: isize) {
        let Some(series) = self.watcher.series() else { return };
        let past = self.past.get_or_insert_with(|| {
            Timeline::new(G::new(series.setup(), series.round_seed()), series.actions())
        });
        let turn = past.turn().saturating_add_signed(turns);
        if turn > past.turns() {
            self.past = None;
        } else {
            past.seek_turn(turn);
        }
    }

    fn name(&self, side: Side, series: &Series<G>) -> Name {
        let guest = series.setup().remote().filter(|_| side == Side::Opponent);
        guest.unwrap_or(self.watcher.invitation().host.name)
    }

    /// Why nothing moves, if nothing does, in longer and shorter words.
    fn news(&self, series: &Series<G>) -> Vec<String> {
        let name = |side| self.name(side, series);
        let is_away = |&side: &Side| self.watcher.presence(side) == Presence::Away;
        let winner = Side::BOTH
            .into_iter()
            .find(|&side| series.game().status().seen_by(side) == Status::Won);
        let (long, short) = if self.past.is_some() {
            return Vec::new();
        } else if !self.watcher.has_host() {
            (format!("{} has gone", name(Side::Player)), "Host gone")
        } else if let Some(winner) = winner {
            let prize = if series.winner().is_some() { "match" } else { "round" };
            (format!("{} wins the {prize}", name(winner)), "Round over")
        } else if series.round() == 0 {
            ("Waiting for the players".into(), "Waiting")
        } else if !series.is_in_round() {
            ("A draw".into(), "A draw")
        } else if let Some(side) = Side::BOTH.into_iter().find(is_away) {
            (format!("{} is away", name(side)), "Paused")
        } else if Side::BOTH.iter().any(|&side| self.watcher.presence(side) == Presence::Waiting) {
            ("The players have lost touch".into(), "Paused")
        } else {
            return Vec::new();
        };
        vec![long, short.into()]
    }

    fn notice(&self) -> Notice {
        let (host, game) = (self.watcher.invitation().host, self.watcher.invitation().describe());
        match self.watcher.fault() {
            Some(fault) => Notice::breakdown(fault),
            None => Notice::new("Watching").saying(format!("{game}, with {host}.")).saying(
                match self.watcher.has_host() {
                    true => "Waiting to be let in, and for a match.".into(),
                    false => format!("Calling {}.", host.name),
                },
            ),
        }
    }
}

impl<G: OnScreen + Linked> Screen for WatchScreen<G> {
    fn scope(&self) -> Scope {
        Scope::Replay
    }

    fn topic(&self, _: &Env) -> Topic {
        Topic::new("Watch a match, or look back over its round.", Scope::Replay, &[])
    }

    fn minimum(&self, skin: &Skin) -> Size {
        self.watcher.series().map_or(MENU_MINIMUM, |series| series.game().minimum(skin))
    }

    fn runs_while_hidden(&self) -> bool {
        true
    }

    fn handle(&mut self, input: Input, _: &Env, _: &mut Outbox) {
        let Input::Command(Command::Replay(control)) = input else { return };
        match control {
            // Advice during a match could be passed on to a player.
            Playback::PreviousMistake | Playback::NextMistake => {}
            Playback::Play if self.past.is_none() => self.seek(0),
            Playback::Play | Playback::End => self.past = None,
            Playback::StepBack => self.seek(-1),
            Playback::Step => self.seek(1),
            Playback::SeekBack => self.seek(-TURNS_PER_SEEK),
            Playback::Seek => self.seek(TURNS_PER_SEEK),
            Playback::Start => self.seek(isize::MIN),
        }
    }

    fn advance(&mut self, env: &Env, _: &mut Outbox) {
        self.watcher.advance(env.now);
        for event in self.watcher.take_events() {
            self.effects.observe(event, env.now, env.is_animated());
        }
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        self.watcher.deadline().into_iter().chain(self.effects.deadline(env.now)).min()
    }

    fn frame_interval(&self) -> Millis {
        WATCHING_FRAME
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let skin = &env.skin;
        let Some(series) = self.watcher.series() else {
            return self.notice().render(pane, buf, skin, targets);
        };
        let game = self.past.as_ref().map_or(series.game(), Timeline::game);
        let names = Side::BOTH.map(|side| self.name(side, series));
        let view = GameView {
            names: Some(names.each_ref().map(Name::as_str)),
            state: if game.is_over() { State::Over } else { State::Running },
            now: env.now,
            effects: self.past.is_none().then_some(&self.effects),
            tag: if self.past.is_some() { "earlier".into() } else { wins(series) },
            ..GameView::new(game, series.setup(), &env.config.settings, skin)
        };
        let mut regions = Regions::default();
        view.render(pane, buf, &mut regions);
        if regions.footer.is_some() {
            let hints = &[
                KeyHint::new(Command::Replay(Playback::StepBack), "back"),
                KeyHint::new(Command::Replay(Playback::Step), "on"),
                KeyHint::new(Command::Replay(Playback::End), "live"),
                KeyHint::new(Common::Boss, "boss"),
            ];
            Footer { hints, skin }.render(last_row(pane), buf, targets);
        }
        render_line(&self.news(series), last_row(pane), buf, skin);
    }
}
