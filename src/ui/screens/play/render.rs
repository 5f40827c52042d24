//! What is shown of a game in play.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{StatefulWidget, Widget};

use super::PlayScreen;
use super::result::ResultPage;
use crate::config::{Command, Common, Role};
use crate::engine::{Deal, Side};
use crate::play::State;
use crate::store::{Best, Ranking};
use crate::tetris::{Move, Rotation};
use crate::ui::screens::Env;
use crate::ui::screens::games::OnScreen;
use crate::ui::screens::prompt::PausePrompt;
use crate::ui::widgets::{
    Buttons, Footer, GameView, KeyHint, KeyHints, Regions, Skin, Targets, last_row,
};

impl<G: OnScreen> PlayScreen<G> {
    pub(super) fn render_game(
        &self,
        pane: Rect,
        buf: &mut Buffer,
        env: &Env,
        targets: &mut Targets,
    ) {
        let (view, skin) = (self.view(env), &env.skin);
        if self.has_result() && self.result_page != ResultPage::Position {
            return self.render_result(&view, pane, buf, targets);
        }
        let mut regions = Regions::default();
        view.render(pane, buf, &mut regions);
        if let Some(area) = regions.buttons {
            Buttons { hints: &self.buttons(), skin }.render(area, buf, targets);
        }
        if self.save().trouble().is_some() {
            let row = if regions.footer.is_some() { pane } else { last_row(pane) };
            skin.bold(Role::Danger, " not saved").into_right_aligned_line().render(row, buf);
        }
        match regions.footer {
            // Every word for a key would give the game away.
            Some(row) if skin.is_plain() => Footer { hints: &[], skin }.render(row, buf, targets),
            Some(row) => Footer { hints: &self.footer(regions), skin }.render(row, buf, targets),
            None => render_help_key(last_row(pane), skin, buf, targets),
        }
        if let State::Paused(pause) = view.state {
            PausePrompt { pause, board: regions.board, skin }.render(pane, buf, targets);
        }
    }

    pub(super) fn view<'a>(&'a self, env: &'a Env) -> GameView<'a, G> {
        let (game, summary) = (self.play.game(), self.save().summary());
        let previous_best = self.previous_best.as_ref().unwrap_or(&Best::None);
        let mut best = previous_best.clone();
        best.count(&summary);
        let tag = match self.save().request().deal {
            _ if self.bot_plays() => format!("bot {}", self.bot_speed.name()),
            _ if summary.assisted => "assisted".into(),
            Deal::Daily(_) => "daily".into(),
            Deal::Chosen(_) => "seeded".into(),
            Deal::Random => String::new(),
        };
        GameView {
            state: self.play.state(),
            now: env.now,
            effects: Some(&self.effects),
            hint: self.adviser.hint(game),
            best: (summary.ranking != Ranking::Unranked).then_some(best),
            previous_best,
            tag,
            ..GameView::new(game, self.save().setup(), &env.config.settings, &env.skin)
        }
    }

    fn buttons(&self) -> Vec<KeyHint> {
        let mut buttons = Vec::new();
        if G::allows_undo(self.save().setup()) {
            buttons.push(KeyHint::new(Common::Undo, "undo"));
        }
        buttons.extend([
            KeyHint::new(Common::Hint, "hint"),
            KeyHint::new(Common::Bot, if self.bot_plays() { "stop bot" } else { "bot" }),
            KeyHint::new(
                Common::NewGame,
                if self.retries_at_once() { "retry" } else { "new game" },
            ),
        ]);
        buttons
    }

    fn footer(&self, regions: Regions) -> Vec<KeyHint> {
        if self.is_shared() {
            let people = Side::BOTH.into_iter().filter(|&side| !self.play.is_bot(side));
            return people.flat_map(shared_hints).collect();
        }
        let pace = [KeyHint::new(Common::Faster, "faster"), KeyHint::new(Common::Slower, "slower")];
        let mut hints = if self.bot_plays() { pace.into() } else { G::move_hints() };
        hints.push(KeyHint::new(Common::Boss, "boss"));
        if regions.buttons.is_none() {
            // Starting again matters most, and it is the last of the buttons.
            let mut buttons = self.buttons();
            buttons.rotate_right(1);
            hints.extend(buttons);
        }
        hints.push(KeyHint::new(Common::Launcher, "menu"));
        hints
    }
}

fn shared_hints(side: Side) -> [KeyHint; 3] {
    let command = |step| Command::Shared(side, step);
    [
        KeyHint::group([Move::Left, Move::Right].map(command), "move"),
        KeyHint::new(command(Move::Rotate(Rotation::Clockwise)), "rotate"),
        KeyHint::new(command(Move::HardDrop), "drop"),
    ]
}

/// For a pane with no footer: the key for help, if the end of the last row is free.
fn render_help_key(row: Rect, skin: &Skin, buf: &mut Buffer, targets: &mut Targets) {
    let help = [KeyHint::new(Common::Help, "help")];
    let hints = KeyHints::new(&help, skin);
    let width = (hints.width() + 2).min(row.width);
    let corner = Rect { x: row.right() - width, width, ..row };
    if corner.positions().all(|at| buf[at].symbol() == " ") {
        hints.render(corner, buf, targets);
    }
}
