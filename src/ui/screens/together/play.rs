//! The screen of a host or a guest.

use std::cell::Cell;
use std::rc::Rc;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::{StatefulWidget, Widget};

use super::notice::{Notice, render_line, wins};
use super::party::Party;
use crate::config::{Command, Common, Scope};
use crate::engine::{Name, Side};
use crate::net::{Entrant, Linked, Obstacle, Session};
use crate::play::{Keyboard, Millis, Pause, Player, State, Timing};
use crate::store::Save;
use crate::terminal::KeyEvent;
use crate::ui::screens::games::OnScreen;
use crate::ui::screens::play::{KeysDown, handling};
use crate::ui::screens::screen::{MENU_MINIMUM, WATCHING_FRAME};
use crate::ui::screens::speed::Speed;
use crate::ui::screens::{Env, FRAME, Interruption, Outbox, Screen, Topic};
use crate::ui::widgets::{
    Effects, Fade, Footer, GameView, Input, KeyHint, Regions, Skin, Targets, last_row,
};

/// A faster bot would send more than the other side allows.
const FASTEST_PACE: Millis = 33;

pub struct MatchScreen<G: OnScreen + Linked> {
    party: Party<G>,
    effects: G::Effects,
    keys_down: KeysDown,
    /// `None` if a person plays. The bot of each round starts at this speed.
    bot_speed: Option<Rc<Cell<Speed>>>,
    /// The player has put the result away to look at the final position.
    hides_result: bool,
    has_announced_trouble: bool,
}

impl<G: OnScreen + Linked> MatchScreen<G> {
    pub fn new(
        name: Name,
        is_bot: bool,
        env: &Env,
        party: impl FnOnce(Entrant<G>) -> Party<G>,
    ) -> Self {
        let bot_speed = is_bot.then(|| Rc::new(Cell::new(Speed::BOT)));
        let (speed, handling) = (bot_speed.clone(), handling(env));
        let (strength, workers) = (env.strength, env.workers.clone());
        let player = Rc::new(move || match &speed {
            Some(speed) => Player::Bot(G::bot(strength, &workers).at_pace(speed.get().value())),
            None => Player::Person(Keyboard::new(handling)),
        });
        let minds_absence = env.config.settings.pause_when_idle && !is_bot;
        Self {
            party: party(Entrant { name, is_bot, minds_absence, player, store: env.store.clone() }),
            effects: G::Effects::default(),
            keys_down: KeysDown::default(),
            bot_speed,
            hides_result: false,
            has_announced_trouble: false,
        }
    }

    fn obey(&mut self, command: Common, out: &mut Outbox) {
        let notice = Notice::of(&self.party);
        let obstacle = self.party.session().and_then(Session::obstacle);
        match command {
            Common::Confirm => self.party.confirm(),
            Common::Pause => match notice {
                Some(_) if self.party.knock().is_some() => self.party.refuse(),
                Some(notice) if notice.is_result => self.hides_result = !self.hides_result,
                _ if matches!(obstacle, Some(Obstacle::Away(_))) => self.party.confirm(),
                _ => self.party.step_away(Pause::Asked),
            },
            Common::Faster => self.change_pace(1, out),
            Common::Slower => self.change_pace(-1, out),
            Common::Undo | Common::Redo | Common::Hint | Common::Bot => {
                out.toast("No help in a match");
            }
            _ => {}
        }
    }

    fn change_pace(&mut self, steps: isize, out: &mut Outbox) {
        let Some(shared) = &self.bot_speed else { return };
        let mut speed = shared.get();
        speed.step(steps);
        if speed.value() >= FASTEST_PACE {
            shared.set(speed);
        }
        if let Some(session) = self.party.session_mut() {
            session.use_keys(|play| play.set_pace(Side::Player, shared.get().value()));
        }
        out.toast(format!("Bot's pace: {}", shared.get().name()));
    }

    /// Shows whatever the last key, the link or the passing of time has brought about.
    fn follow_up(&mut self, env: &Env, out: &mut Outbox) {
        let Some(session) = self.party.session_mut() else { return };
        for event in session.take_events() {
            self.effects.observe(event, env.now, env.is_animated());
        }
        if let Some(trouble) = session.save().and_then(Save::trouble)
            && !std::mem::replace(&mut self.has_announced_trouble, true)
        {
            out.toast(format!("Not saved: {trouble}"));
        }
        self.hides_result &= !session.series().is_ready(Side::Player) && session.state().is_none();
    }

    fn view<'a>(&'a self, session: &'a Session<G>, env: &'a Env) -> GameView<'a, G> {
        let series = session.series();
        let between_rounds =
            if series.round() == 0 { State::Paused(Pause::Asked) } else { State::Over };
        GameView {
            state: session.state().unwrap_or(between_rounds),
            now: env.now,
            effects: Some(&self.effects),
            tag: if series.first_to() > 1 { wins(series) } else { String::new() },
            ..GameView::new(session.game(), series.setup(), &env.config.settings, &env.skin)
        }
    }

    fn footer(&self, skin: &Skin) -> Vec<KeyHint> {
        // Every word for a key would give the game away.
        if skin.is_plain() {
            return Vec::new();
        }
        let pace = [KeyHint::new(Common::Faster, "faster"), KeyHint::new(Common::Slower, "slower")];
        let mut hints = if self.bot_speed.is_some() { pace.into() } else { G::move_hints() };
        hints.extend([KeyHint::new(Common::Boss, "boss"), KeyHint::new(Common::Launcher, "menu")]);
        hints
    }

    /// What there is to say during play, in longer and shorter words.
    fn news(&self, view: &GameView<G>) -> Vec<String> {
        if let State::Countdown { until } = view.state
            && view.game.timing() == Timing::TurnBased
        {
            let seconds = until.saturating_sub(view.now).div_ceil(1000);
            let game = G::billing(view.setup);
            return vec![
                format!("{game}: starting in {seconds}"),
                format!("Starting in {seconds}"),
            ];
        }
        let Some(knock) = self.party.knock() else { return Vec::new() };
        let key = |command| view.skin.key_names(command).next().unwrap_or_default();
        vec![
            format!("{} asks to watch: {} lets them in", knock.person, key(Common::Confirm)),
            format!("A watcher waits: {}", key(Common::Pause)),
        ]
    }
}

impl<G: OnScreen + Linked> Screen for MatchScreen<G> {
    fn scope(&self) -> Scope {
        G::SCOPE
    }

    fn topic(&self, _: &Env) -> Topic {
        let goal = self.party.session().map(|session| G::blurb(session.series().setup()));
        Topic::new(goal.unwrap_or_default(), G::SCOPE, &[Common::Pause, Common::Confirm])
    }

    fn minimum(&self, skin: &Skin) -> Size {
        self.party.session().map_or(MENU_MINIMUM, |session| session.game().minimum(skin))
    }

    fn runs_while_hidden(&self) -> bool {
        true
    }

    fn intercept(&mut self, event: KeyEvent, env: &Env, _: &mut Outbox) -> bool {
        let mut is_used_up = false;
        if let Some(session) = self.party.session_mut()
            && session.game().timing() != Timing::TurnBased
        {
            session.use_keys(|play| is_used_up = self.keys_down.track(event, G::SCOPE, play, env));
        }
        is_used_up
    }

    fn handle(&mut self, input: Input, env: &Env, out: &mut Outbox) {
        match input {
            Input::Command(Command::Common(command)) => self.obey(command, out),
            Input::Command(command) => {
                if let (Some(step), Some(session)) = (G::move_of(command), self.party.session_mut())
                {
                    session.use_keys(|play| play.press(Side::Player, step));
                }
            }
            _ => {}
        }
        self.follow_up(env, out);
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        self.party.advance(env.now);
        self.follow_up(env, out);
    }

    fn deadline(&self, env: &Env) -> Option<Millis> {
        self.party.deadline().into_iter().chain(self.effects.deadline(env.now)).min()
    }

    fn interrupt(&mut self, interruption: Interruption, env: &Env) {
        self.keys_down = KeysDown::default();
        if let Some(session) = self.party.session_mut() {
            session.use_keys(|play| play.release_all());
        }
        let must_pause = match interruption {
            Interruption::Hidden => true,
            Interruption::FocusLost => {
                env.config.settings.pause_on_focus_loss && self.bot_speed.is_none()
            }
        };
        if must_pause {
            self.party.step_away(Pause::Asked);
        }
    }

    fn frame_interval(&self) -> Millis {
        if self.bot_speed.is_some() { WATCHING_FRAME } else { FRAME }
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let skin = &env.skin;
        let notice =
            Notice::of(&self.party).filter(|notice| !(notice.is_result && self.hides_result));
        if let Some(session) = self.party.session() {
            let (view, mut regions) = (self.view(session, env), Regions::default());
            if let Some(notice) = notice.as_ref().filter(|notice| notice.is_result) {
                return notice.render_result(&view, pane, buf, targets);
            }
            view.render(pane, buf, &mut regions);
            if regions.footer.is_some() {
                Footer { hints: &self.footer(skin), skin }.render(last_row(pane), buf, targets);
            }
            if notice.is_none() {
                render_line(&self.news(&view), last_row(pane), buf, skin);
            }
        }
        if let Some(notice) = notice {
            Fade(skin).render(pane, buf);
            notice.render(pane, buf, skin, targets);
        }
    }
}
