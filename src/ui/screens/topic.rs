//! What help says of each screen: what it is for, and which commands work on it.

use super::games::OnScreen;
use super::{Env, Releases};
use crate::config::{BINDINGS, Binding, Command, Common, Navigate, Scope};
use crate::engine::Side;
use crate::ui::widgets::Skin;

/// They work on every screen, and come last.
const EVERYWHERE: [Common; 3] = [Common::Boss, Common::Theme, Common::Quit];

pub struct Topic {
    pub goal: String,
    scope: Scope,
    /// The commands of the first column, and those of the second.
    pub columns: [Vec<Command>; 2],
    /// The commands that do something of their own on this screen.
    labels: &'static [(Common, &'static str)],
}

impl Topic {
    /// Every command of `scope`, and those of the common ones that do something on this screen.
    pub fn new(goal: impl Into<String>, scope: Scope, common: &[Common]) -> Self {
        let own = BINDINGS.iter().map(|binding| binding.command);
        let own = own.filter(|command| command.scope() == scope).collect();
        let common = common.iter().chain(&[Common::Launcher]).chain(&EVERYWHERE);
        let columns = [own, common.map(|&c| c.into()).collect()];
        Self { goal: goal.into(), scope, columns, labels: &[] }
    }

    pub fn with_labels(self, labels: &'static [(Common, &'static str)]) -> Self {
        Self { labels, ..self }
    }

    pub fn of_game<G: OnScreen>(setup: &G::Setup, bot_plays: bool) -> Self {
        let mut common = vec![Common::Pause, Common::NewGame];
        if G::allows_undo(setup) {
            common.extend([Common::Undo, Common::Redo]);
        }
        common.extend([Common::Hint, Common::Bot]);
        if bot_plays {
            common.extend([Common::Faster, Common::Slower]);
        }
        Self::new(G::blurb(setup), G::SCOPE, &common)
    }

    /// A column for each player.
    pub fn of_two_players() -> Self {
        let goal = "Bury each other in garbage. P1 has the left well.";
        let mut topic = Self::new(goal, Scope::TwoPlayers, &[Common::Pause, Common::NewGame]);
        let [moves, common] = std::mem::take(&mut topic.columns);
        let (left, right): (Vec<_>, _) =
            moves.into_iter().partition(|step| step.side() == Side::Player);
        let (first, second) = common.split_at(common.len() / 2);
        topic.columns = [[&left, first].concat(), [&right, second].concat()];
        topic
    }

    pub fn of_result() -> Self {
        Self::new(
            "This game is over, and is kept in the scores.",
            Scope::Result,
            &[Common::NewGame],
        )
    }

    pub fn of_replay() -> Self {
        let common = [Common::Faster, Common::Slower, Common::Hint, Common::Confirm];
        Self::new("Watch a game again, or take it over from any point.", Scope::Replay, &common)
            .with_labels(&[(Common::Confirm, "take over")])
    }

    /// The arrows, and the `others` that the menu has a use for.
    pub fn of_menu(goal: &str, others: &[Command]) -> Self {
        let arrows = [Navigate::Up, Navigate::Down, Navigate::Left, Navigate::Right];
        let second = [others, &EVERYWHERE.map(Command::from)].concat();
        Self {
            goal: goal.into(),
            scope: Scope::Menu,
            columns: [arrows.map(Command::from).into(), second],
            labels: &[],
        }
    }

    pub fn label(&self, binding: &Binding, skin: &Skin) -> &'static str {
        let own = self.labels.iter().find(|&&(command, _)| binding.command == command.into());
        own.map_or(skin.label_of(binding), |&(_, label)| label)
    }

    /// A line on how the keys behave here, which may be empty.
    pub fn note(&self, env: &Env) -> &'static str {
        let settings = &env.config.settings;
        match self.scope {
            Scope::Tetris | Scope::TwoPlayers
                if settings.key_releases && env.releases != Releases::None =>
            {
                "Held keys use DAS and ARR."
            }
            Scope::Tetris => "Held keys repeat at the terminal's own rate.",
            Scope::TwoPlayers => "A key stops the other's repeat: use the wall keys.",
            Scope::Twenty48 if settings.mouse => "A drag with the mouse slides too.",
            _ => "",
        }
    }
}
