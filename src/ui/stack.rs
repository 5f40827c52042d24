//! The screens that are open: those over the launcher, and a host that waits behind them all.

use super::screens::{self, AnyScreen, Destination, Env, Launcher, Outbox, Transition};

#[derive(Default)]
pub struct Stack {
    launcher: Launcher,
    /// Only the last is seen.
    screens: Vec<Box<dyn AnyScreen>>,
    parked: Option<Box<dyn AnyScreen>>,
}

impl Stack {
    pub fn top(&self) -> &dyn AnyScreen {
        self.screens.last().map_or(&self.launcher, Box::as_ref)
    }

    pub fn top_mut(&mut self) -> &mut dyn AnyScreen {
        self.screens.last_mut().map_or(&mut self.launcher, Box::as_mut)
    }

    /// All but the launcher, from the bottom. A link's screen is always the first.
    pub fn iter(&self) -> impl Iterator<Item = &dyn AnyScreen> {
        self.parked.iter().chain(&self.screens).map(Box::as_ref)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Box<dyn AnyScreen>> {
        self.parked.iter_mut().chain(&mut self.screens)
    }

    /// How many of those are under the top screen.
    pub fn covered(&self) -> usize {
        usize::from(self.is_hosting()) + self.screens.len().saturating_sub(1)
    }

    /// Whether going back would lead to a screen other than the launcher.
    pub fn is_deep(&self) -> bool {
        self.screens.len() > 1
    }

    pub fn is_hosting(&self) -> bool {
        self.parked.is_some()
    }

    /// Whether any screen that is not parked needs to know when a key comes up.
    pub fn holds_keys(&self) -> bool {
        self.screens.iter().any(|screen| screen.holds_keys())
    }

    pub fn follow(&mut self, transition: Transition, env: &Env, out: &mut Outbox) {
        match transition {
            Transition::Go(Destination::TwoPlayers) if self.is_hosting() => self.surface(),
            Transition::Go(destination) => {
                // The old screens are closed first, since the new one may want a game that they have open.
                self.close_all(&destination, env, out);
                self.screens.extend(screens::open(destination, env, out));
            }
            Transition::Over(destination) => {
                self.screens.extend(screens::open(destination, env, out))
            }
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Replace(screen) => {
                self.screens.pop();
                self.screens.extend(screen);
            }
            Transition::Back => drop(self.screens.pop()),
            Transition::Surface => self.surface(),
        }
        if self.screens.is_empty() {
            self.launcher.refresh(env, out);
        }
    }

    fn close_all(&mut self, next: &Destination, env: &Env, out: &mut Outbox) {
        self.screens.truncate(1);
        let first = self.screens.pop();
        if let Destination::Together(_) = next {
            self.parked = None;
        } else if let Some(mut first) = first
            && first.park()
        {
            self.parked = Some(first);
            out.toast(env.skin.word("Still hosting", "Still listening"));
        }
    }

    fn surface(&mut self) {
        match self.parked.take() {
            Some(parked) => self.screens = vec![parked],
            None => self.screens.truncate(1),
        }
    }
}
