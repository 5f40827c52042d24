//! What is shown of a game in play: the game with its keys, and a dialog or a result over it.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::{Activity, LivePane, Play, ResultPage, Scene, has_bests};
use crate::config::{Common, Role};
use crate::engine::{Deal, Ranking};
use crate::play::Pause;
use crate::store::{Best, Summary};
use crate::ui::screens::copy::copy_report;
use crate::ui::screens::{Env, Legend, Place};
use crate::ui::widgets::{
    Blank, Buttons, Coach, Confetti, Dialog, Fade, Footer, GameResult, GameView, KeyHint, KeyHints,
    OnScreen, Prompt, Regions, ResultCard, Skin, Targets, last_row, render_beside_coach,
    render_news, width_of,
};

/// In a lower pane a card would hide the whole board, so the result takes one line.
const CARD_HEIGHT: u16 = 10;
const GAP: u16 = 2;

impl<A: Activity> LivePane<A> {
    pub(super) fn render_scene(
        &self,
        pane: Rect,
        buf: &mut Buffer,
        env: &Env,
        targets: &mut Targets,
    ) {
        let (skin, scene, legend) = (&env.skin, self.scene(&env.skin), self.all_keys(env).legend);
        let (mut buttons, mut focus) = (legend.hints(Place::Dialog, env), pane);
        if let Some(play) = self.activity.play() {
            let view = self.view(play, env);
            match scene {
                // The card's keys still work, but only the way back to it is named.
                Scene::Result(ResultPage::Share(..)) => buttons.truncate(1),
                Scene::Result(ResultPage::Card) => {
                    let result = &self.result(&view, &play.history().summary(), env);
                    render_card(
                        ResultCard { result, is_best: view.is_best(), buttons: &buttons, skin },
                        &view,
                        pane,
                        buf,
                        targets,
                    );
                    if pane.height >= CARD_HEIGHT {
                        render_news(
                            self.activity.under_card().as_slice(),
                            last_row(pane),
                            buf,
                            skin,
                        );
                    }
                    self.shown
                        .celebration_began
                        .map(|began| Confetti { age: env.now - began, skin })
                        .render(pane, buf);
                }
                _ => {
                    let advice =
                        self.activity.advice(skin).filter(|_| !matches!(scene, Scene::Result(_)));
                    let (regions, card) = render_beside_coach(&view, advice.is_some(), pane, buf);
                    // What is said of a match is for both wells.
                    focus = if play.is_remote() { pane } else { regions.board };
                    if play.history().trouble().is_some() {
                        let row = if regions.footer.is_some() { pane } else { last_row(pane) };
                        skin.bold(Role::Danger, " not saved")
                            .into_right_aligned_line()
                            .render(row, buf);
                    }
                    render_keys(&legend, &scene, regions, pane, buf, env, targets);
                    if let Scene::Playing = scene {
                        self.activity.render_over(&view, regions, pane, buf);
                    }
                    if let (Some(advice), Scene::Playing | Scene::Judged) = (&advice, &scene) {
                        Coach { advice, buttons: &buttons, skin }.render(card, buf, targets);
                    }
                }
            }
        }
        if let Some(prompt) = &self.prompt(scene, skin) {
            Dialog { prompt, buttons: &buttons, focus, skin }.render(pane, buf, targets);
        }
    }

    fn view<'a>(&'a self, play: &'a Play<A::Game>, env: &'a Env) -> GameView<'a, A::Game> {
        let (save, summary) = (play.history(), play.history().summary());
        let previous_best = self.shown.previous_best.as_ref().unwrap_or(&Best::None);
        let mut best = previous_best.clone();
        // Until the others have been read, nothing is known to be a best.
        if self.shown.previous_best.is_some() {
            best.count(&summary);
        }
        let tag = match save.request().deal {
            _ if self.bot_plays() => format!("bot {}", self.bot_speed.name()),
            _ if summary.assisted => "assisted".into(),
            Deal::Daily(_) => "daily".into(),
            Deal::Chosen(_) => "seeded".into(),
            Deal::Random => String::new(),
        };
        let mut view = GameView {
            state: play.state(),
            now: env.now,
            effects: Some(&self.shown.effects),
            best: has_bests(save).then_some(best),
            previous_best,
            tag,
            ..GameView::new(play.game(), save.setup(), &env.config.settings, &env.skin)
        };
        self.activity.amend_view(&mut view);
        view
    }

    fn result(&self, view: &GameView<A::Game>, summary: &Summary, env: &Env) -> GameResult {
        let mut result = A::Game::result(view);
        result.remark = match (summary.ranking, &view.best) {
            _ if view.skin.is_plain() => String::new(),
            (Ranking::Unranked, _) => result.remark,
            (Ranking::Wins, best) => {
                let tally = best.as_ref().and_then(Best::won_and_lost);
                tally.map(|tally| format!("All time {tally}")).unwrap_or_default()
            }
            _ if self.shown.previous_best.is_none() => String::new(),
            (Ranking::Score | Ranking::Time, _) => summary.compared_with(view.previous_best),
        };
        let place = env.league.as_ref().and_then(|league| league.news_of(summary));
        if let Some(place) = place.filter(|_| !view.skin.is_plain()) {
            result.remark = format!("{place}\n{}", result.remark).trim_end().into();
        }
        self.activity.amend_result(&mut result);
        if view.skin.is_plain() {
            (result.title, result.stats) = ("Done".into(), Vec::new());
        }
        result
    }

    fn is_daily(&self) -> bool {
        let deal = self.activity.play().map(|play| play.history().request().deal);
        matches!(deal, Some(Deal::Daily(_)))
    }

    fn prompt(&self, scene: Scene, skin: &Skin) -> Option<Prompt> {
        let paused = Prompt::new("Paused");
        Some(match scene {
            Scene::Prompt(prompt) => prompt,
            Scene::Paused(Pause::Asked | Pause::Unfocused | Pause::Won) => paused,
            Scene::Paused(Pause::Resumed) => {
                paused.saying(skin.word("Saved game resumed", "Resumed"))
            }
            Scene::Paused(Pause::Absent) => paused.saying(skin.word("Nobody at the keys", "Idle")),
            Scene::Paused(Pause::Stalled) => paused.saying("The link stalled"),
            Scene::Paused(Pause::Restart) if self.is_daily() => Prompt::new("Start again?")
                .saying(skin.word("Only the day's first try counts.", "")),
            Scene::Paused(Pause::Restart) => Prompt::new(skin.word("New game?", "Restart?"))
                .saying(skin.word("This one goes to the history.", "")),
            Scene::Result(ResultPage::Share(text, copied)) => {
                Prompt::new(copy_report(copied).trim_end_matches('.'))
                    .quoting(Some(text.trim_end()))
            }
            Scene::Playing | Scene::Judged | Scene::Result(_) => return None,
        })
    }
}

/// The buttons and the footer. Without a footer, the key for help takes a free corner.
fn render_keys(
    legend: &Legend,
    scene: &Scene,
    regions: Regions,
    pane: Rect,
    buf: &mut Buffer,
    env: &Env,
    targets: &mut Targets,
) {
    let (skin, mut buttons) = (&env.skin, legend.hints(Place::Button, env));
    if let Some(area) = regions.buttons {
        Buttons { hints: &std::mem::take(&mut buttons), skin }.render(area, buf, targets);
    }
    // Starting again matters most, and it is the last of the buttons.
    if let Some(last) = buttons.pop() {
        buttons.insert(0, last);
    }
    let hints = match scene {
        // Every word for a key would give the game away.
        _ if skin.is_plain() => Vec::new(),
        Scene::Result(_) => legend.hints(Place::Dialog, env),
        // No move works, and the dialog or the coach names the keys that do.
        Scene::Paused(_) | Scene::Prompt(_) | Scene::Judged => Vec::new(),
        Scene::Playing => [
            legend.hints(Place::Footer, env),
            buttons,
            vec![KeyHint::new(Common::Launcher, "menu")],
        ]
        .concat(),
    };
    if let Some(row) = regions.footer {
        return Footer { hints: &hints, skin }.render(row, buf, targets);
    }
    let (row, help) = (last_row(pane), [KeyHint::new(Common::Help, "help")]);
    let help = KeyHints::new(&help, skin);
    let width = (help.width() + 2).min(row.width);
    let corner = Rect { x: row.right() - width, width, ..row };
    if corner.positions().all(|at| buf[at].symbol() == " ") {
        help.render(corner, buf, targets);
    }
}

/// Beside the final position, or over it where there is no room for both, or else as one line.
fn render_card<G: OnScreen>(
    card: ResultCard,
    view: &GameView<G>,
    pane: Rect,
    buf: &mut Buffer,
    targets: &mut Targets,
) {
    let beside = Rect { width: pane.width.saturating_sub(ResultCard::WIDTH + GAP), ..pane };
    if pane.height < CARD_HEIGHT {
        G::render(view, pane, buf);
        render_as_line(&card, last_row(pane), buf, targets);
    } else if let Some(board) = G::render_position(view, beside, buf) {
        card.render(
            Rect { x: board.right() + GAP, width: ResultCard::WIDTH, ..pane },
            buf,
            targets,
        );
    } else {
        G::render(view, pane, buf);
        Fade(view.skin).render(pane, buf);
        card.render(pane, buf, targets);
    }
}

/// The title and the result, with the first button if it fits and else with its key.
fn render_as_line(card: &ResultCard, row: Rect, buf: &mut Buffer, targets: &mut Targets) {
    let ResultCard { result, buttons, skin, .. } = *card;
    let room = row.width.saturating_sub(width_of(&result.title) + 1);
    let line = skin.bold(Role::Accent, format!("{} ", result.title))
        + skin.bold(Role::Text, result.headline.value(room.min(7)));
    let taken = (line.width() as u16 + 1).min(row.width);
    Blank(skin.colour(Role::Background)).render(row, buf);
    line.render(row, buf);
    let rest = Rect { x: row.x + taken, width: row.width - taken, ..row };
    KeyHints::new(buttons, skin).render(rest, buf, targets);
}
