//! The result of a game, beside its final position where there is room.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::PlayScreen;
use crate::config::{AfterGame, Common, Role};
use crate::engine::text::{clock, grouped};
use crate::play::State;
use crate::store::{Best, Ranking};
use crate::ui::screens::games::OnScreen;
use crate::ui::widgets::{
    Blank, Confetti, Dialog, Fade, GameResult, GameView, KeyHint, KeyHints, Regions, ResultCard,
    Skin, Targets, last_row,
};

/// In a lower pane a card would hide the whole board, so the result takes one line.
const CARD_HEIGHT: u16 = 10;
const GAP: u16 = 2;

/// What the result screen shows.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ResultPage {
    #[default]
    Card,
    /// The player has put the card away to look at the final position.
    Position,
    Share(String),
}

impl<G: OnScreen> PlayScreen<G> {
    pub(super) fn render_result(
        &self,
        view: &GameView<G>,
        pane: Rect,
        buf: &mut Buffer,
        targets: &mut Targets,
    ) {
        let (skin, result, buttons) =
            (view.skin, &G::result(view), &self.result_buttons(view.skin));
        let standing = &self.standing(view, result.opponent.as_deref());
        let card = ResultCard { result, standing, is_best: view.is_best(), buttons, skin };
        if let ResultPage::Share(text) = &self.result_page {
            let buttons = &[KeyHint::new(Common::Pause, "back")];
            let remark = &format!("{text}\nCopied, if the terminal allows it.");
            Dialog { title: "Share", remark, buttons, focus: pane, skin }
                .render(pane, buf, targets);
        } else if pane.height < CARD_HEIGHT {
            view.render(pane, buf, &mut Regions::default());
            render_as_line(result, &buttons[0], last_row(pane), buf, skin, targets);
        } else {
            render_card(card, view, pane, buf, targets);
        }
        if let Some(began) = self.celebration_began {
            Confetti { age: view.now - began, skin }.render(pane, buf);
        }
    }

    fn result_buttons(&self, skin: &Skin) -> Vec<Vec<KeyHint>> {
        if self.play.state() != State::Over {
            let go_on = KeyHint::new(Common::Confirm, skin.word("keep going", "continue"));
            return vec![
                vec![go_on],
                vec![KeyHint::new(Common::NewGame, "new"), KeyHint::new(AfterGame::Share, "share")],
            ];
        }
        let other = match G::allows_undo(self.save().setup()) && !self.is_shared() {
            true => KeyHint::new(Common::Undo, "undo"),
            false => KeyHint::new(Common::Launcher, "menu"),
        };
        vec![
            vec![KeyHint::new(Common::Confirm, "again"), other],
            vec![
                KeyHint::new(AfterGame::Review, "review"),
                KeyHint::new(AfterGame::Replay, skin.word("replay", "log")),
            ],
            vec![KeyHint::new(AfterGame::Share, "share")],
        ]
    }

    /// How the game compares with the best of its setup.
    fn standing(&self, view: &GameView<G>, opponent: Option<&str>) -> String {
        let summary = self.save().summary();
        let seconds = |millis: u64| format!("{}.{:03}s", millis / 1000, millis % 1000);
        match (view.previous_best, summary.ranked_figure()) {
            _ if view.skin.is_plain() || summary.ranking == Ranking::Unranked => String::new(),
            _ if summary.ranking == Ranking::Wins => {
                let name = opponent.unwrap_or_default();
                match view.best {
                    Some(Best::Wins { won, played }) => format!("vs {name}: {won} of {played}"),
                    _ => format!("vs {name}"),
                }
            }
            (_, Some(figure)) if summary.assisted => {
                format!("Assisted: {} counts, from before the help", grouped(figure))
            }
            _ if summary.assisted => "Assisted: no best".into(),
            (Best::None, Some(_)) => "Your first result".into(),
            (&Best::Score(best), Some(score)) if score > best => {
                format!("A new best, by {}", grouped(score - best))
            }
            (&Best::Score(best), Some(score)) if score < best => {
                format!("{} short of your best, {}", grouped(best - score), grouped(best))
            }
            (&Best::Time { millis: best, .. }, Some(time)) if time < best => {
                format!("A new best, by {}", seconds(best - time))
            }
            (&Best::Time { millis: best, .. }, Some(time)) if time > best => {
                format!("{} behind your best, {}", seconds(time - best), clock(best, 3))
            }
            (_, Some(_)) => "Level with your best".into(),
            (Best::None, None) => String::new(),
            (best, None) => format!("Your best is {best}"),
        }
    }
}

/// Beside the final position, or over it where there is no room for both.
pub fn render_card<G: OnScreen>(
    card: ResultCard,
    view: &GameView<G>,
    pane: Rect,
    buf: &mut Buffer,
    targets: &mut Targets,
) {
    let beside = Rect { width: pane.width.saturating_sub(ResultCard::WIDTH + GAP), ..pane };
    if let Some(board) = G::render_position(view, beside, buf) {
        let room = Rect { x: board.right() + GAP, width: ResultCard::WIDTH, ..pane };
        card.render(room, buf, targets);
    } else {
        view.render(pane, buf, &mut Regions::default());
        Fade(view.skin).render(pane, buf);
        card.render(pane, buf, targets);
    }
}

/// The title and the result, with the first button if it fits and else with its key.
fn render_as_line(
    result: &GameResult,
    buttons: &[KeyHint],
    row: Rect,
    buf: &mut Buffer,
    skin: &Skin,
    targets: &mut Targets,
) {
    let room = row.width.saturating_sub(result.title.len() as u16 + 1);
    let line = skin.bold(Role::Accent, format!("{} ", result.title))
        + skin.bold(Role::Text, result.headline.value(room.min(7)));
    let taken = (line.width() as u16 + 1).min(row.width);
    Blank(skin.colour(Role::Background)).render(row, buf);
    line.render(row, buf);
    let rest = Rect { x: row.x + taken, width: row.width - taken, ..row };
    KeyHints::new(buttons, skin).render(rest, buf, targets);
}
