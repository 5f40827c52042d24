//! A round of the finesse drill, of random targets or of a game's own faults.

use super::{again, hint_label, seated};
use crate::config::{Common, Role};
use crate::engine::text::counted;
use crate::engine::{Game, Rules, Timeline};
use crate::store::Save;
use crate::tetris::{DrillResult, Miss, Move, Piece, Tetris};
use crate::ui::screens::live::{Activity, LivePane, Play};
use crate::ui::screens::task::{Task, take_done};
use crate::ui::screens::{Env, Keys, Outbox, Place};
use crate::ui::widgets::{Advice, GameResult, GameView, KeyHint, Skin};

pub struct DrillRound {
    play: Play<Tetris>,
    /// The targets, if a review has chosen them.
    places: Option<Vec<Piece>>,
    shows_hints: bool,
    /// The best of the earlier rounds.
    best: Option<DrillResult>,
    reading_best: Option<Task<Option<DrillResult>>>,
}

impl DrillRound {
    pub fn open(save: Save<Tetris>, targets: u32, env: &Env) -> LivePane<Self> {
        let task = Task::start(env, move |store, _| store.drill_bests().remove(&targets));
        LivePane::new(Self { reading_best: Some(task), ..Self::new(save, env) })
    }

    /// A drill of these places, in order. Like a second try in a review, it is not saved.
    pub fn of_places(places: Vec<Piece>, env: &Env) -> LivePane<Self> {
        let round = Self::new(scratch(&places), env);
        LivePane::new(Self { places: Some(places), ..round })
    }

    fn new(save: Save<Tetris>, env: &Env) -> Self {
        let play = seated(save, env);
        Self { play, places: None, shows_hints: false, best: None, reading_best: None }
    }

    fn restart(pane: &mut LivePane<Self>, env: &Env, _: &mut Outbox) {
        let round = &mut pane.activity;
        let save = round.places.as_deref().map_or_else(|| again(&round.play, env), scratch);
        round.best = round.best.max(round.result());
        round.play = seated(save, env);
    }

    /// That of a finished round, if it counts toward the best.
    fn result(&self) -> Option<DrillResult> {
        let is_assisted = self.play.history().summary().assisted;
        DrillResult::of(self.play.game().player()).filter(|_| !is_assisted)
    }
}

fn scratch(places: &[Piece]) -> Save<Tetris> {
    let (setup, field) = Tetris::drill_of(places);
    Save::scratch(setup, 0, Timeline::new(Game::Solo(field), &[]))
}

impl Activity for DrillRound {
    type Game = Tetris;

    fn play(&self) -> Option<&Play<Tetris>> {
        Some(&self.play)
    }

    fn play_mut(&mut self) -> Option<&mut Play<Tetris>> {
        Some(&mut self.play)
    }

    fn add_keys(&self, keys: &mut Keys<LivePane<Self>>, _: &Env) {
        keys.add(Place::Footer, Common::Hint, hint_label(self.shows_hints), |pane, _, _| {
            pane.activity.shows_hints ^= true
        });
        let place = if self.play.has_result() { Place::Dialog } else { Place::Footer };
        if self.play.has_result() {
            keys.add(place, Common::Confirm, "again", Self::restart);
        }
        if self.places.is_some() {
            keys.back(place);
        } else if self.play.has_result() {
            keys.show(place, KeyHint::new(Common::Launcher, "menu"));
        }
        keys.add(Place::Footer, Common::NewGame, "restart", Self::restart);
        let could_be_best = self.places.is_none() && !self.play.history().summary().assisted;
        if could_be_best && !self.play.has_result() && self.play.game().has_begun() {
            keys.guard(Common::Hint, "for hints");
            keys.guard(Common::NewGame, "to restart");
        }
        keys.refuse(&[Common::Undo, Common::Redo], "No undo in the drill");
    }

    fn advance(&mut self, env: &Env, out: &mut Outbox) {
        self.play.advance(env.now);
        self.best = self.best.max(take_done(&mut self.reading_best, out).flatten());
        if self.shows_hints && self.play.game().player().has_begun() {
            self.play.history_mut().mark_helped();
        }
    }

    fn amend_view<'a>(&'a self, view: &mut GameView<'a, Tetris>) {
        view.tag = String::new();
    }

    fn amend_result(&self, result: &mut GameResult) {
        match (self.best, self.result()) {
            (Some(best), Some(own)) if own > best => result.remark += "\nA new best!",
            (Some(best), _) => result.remark += &format!("\nYour best: {best}"),
            (None, _) => {}
        }
    }

    fn advice(&self, skin: &Skin) -> Option<Advice> {
        let drill = self.play.game().player().drill()?;
        let moves = match drill.right_keys() {
            _ if !self.shows_hints && drill.miss().is_none() => Vec::new(),
            [] => vec![Move::HardDrop],
            moves => moves.into(),
        };
        let advice = match drill.miss() {
            Some(Miss::TooManyPresses(fault)) => Advice::new(Role::Danger, "Too many keys").saying(
                format!("{}, not {}:", counted(fault.fewest.len() as u64, "key"), fault.presses),
            ),
            Some(Miss::WrongPlace) => Advice::new(Role::Danger, "Wrong place").saying("Try:"),
            None if drill.reached() == 0 => {
                Advice::new(Role::Accent, skin.word("Hit the target", ""))
                    .saying("with as few keys as you can")
            }
            None => Advice::new(Role::Good, "Right"),
        };
        Some(Advice { moves, ..advice })
    }
}
