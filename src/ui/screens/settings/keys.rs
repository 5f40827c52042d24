//! The keys, with a tab for each scope. A key that is in use offers a swap.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::widgets::StatefulWidget;

use super::MENU_WIDTH;
use crate::config::{BINDINGS, Binding, Command, Common, Rebinding, Scope};
use crate::engine::GameName;
use crate::terminal::{Key, KeyEvent, KeyState};
use crate::ui::screens::cursor::{Cursor, cycled};
use crate::ui::screens::{ConfigChange, Env, Interruption, Keys, Outbox, Place, Screen};
use crate::ui::widgets::{
    Dialog, Menu, MenuRow, Page, Prompt, Skin, TabBar, Targets, whole_words, width_of,
};

const TABS: [Scope; 8] = [
    Scope::Tetris,
    Scope::Twenty48,
    Scope::Everywhere,
    Scope::Menu,
    Scope::Result,
    Scope::Replay,
    Scope::TwoPlayers,
    Scope::Call,
];
/// Every tab is given so many rows, so that the tabs stay where they are.
const ROWS: u16 = 16;

#[derive(Default)]
pub struct KeysPage {
    tab: usize,
    cursor: Cursor,
    step: Step,
}

#[derive(Default)]
enum Step {
    #[default]
    Browsing,
    /// The next key is for the selected command.
    AwaitingKey,
    Confirming(Rebinding),
}

impl KeysPage {
    fn bindings(&self) -> Vec<&'static Binding> {
        BINDINGS.iter().filter(|binding| binding.command.scope() == TABS[self.tab]).collect()
    }

    fn confirm(&mut self, _: &Env, out: &mut Outbox) {
        if let Step::Confirming(rebinding) = std::mem::replace(&mut self.step, Step::Browsing) {
            out.config_change = Some(ConfigChange::Rebind(rebinding));
        }
    }

    fn prompt(&self, skin: &Skin) -> Option<Prompt> {
        match &self.step {
            Step::Browsing => None,
            Step::AwaitingKey => {
                let label = skin.disguised(self.bindings()[self.cursor.row].label);
                Some(Prompt::new("Press a key").saying(format!("for \"{label}\"")))
            }
            Step::Confirming(rebinding) => Some(question(rebinding, skin)),
        }
    }

    fn row(binding: &Binding, width: u16, skin: &Skin) -> MenuRow {
        let names: Vec<_> = skin.key_names(binding.command).collect();
        let value = match names.first() {
            None => "none".into(),
            Some(first) => {
                let room = width
                    .saturating_sub(width_of(binding.label) + if width >= 30 { 10 } else { 4 });
                whole_words(&names.join("  "), room.max(width_of(first))).into()
            }
        };
        MenuRow { label: skin.disguised(binding.label), value, ..MenuRow::default() }
    }
}

fn scope_title(scope: Scope, skin: &Skin) -> &'static str {
    match scope {
        Scope::Twenty48 => skin.game_name(GameName::Twenty48),
        Scope::Tetris => skin.game_name(GameName::Tetris),
        Scope::TwoPlayers => skin.word(scope.title(), "Shared"),
        Scope::Replay => skin.word(scope.title(), "History"),
        _ => scope.title(),
    }
}

impl Screen for KeysPage {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let mut keys = Keys::<Self>::new("A change is saved at once, in config.toml.");
        if let Step::AwaitingKey = self.step {
            keys.add(Place::Dialog, Command::Back, "back", |page, _, _| page.step = Step::Browsing);
        } else if let Step::Confirming(rebinding) = &self.step {
            if rebinding.stranded().is_none() {
                let label = if rebinding.displaced[0].gains.is_some() { "swap" } else { "take" };
                keys.add(Place::Dialog, Common::Confirm, label, Self::confirm);
                // The key that asked for the change may only have been pressed too often.
                if rebinding.displaced.iter().any(|it| it.binding.command == Common::Confirm.into())
                {
                    keys.guard(Common::Confirm, "to change it");
                }
            }
            keys.decline("back", |page, _, _| page.step = Step::Browsing);
        } else {
            keys.menu(self.bindings().len(), |page| &mut page.cursor);
            keys.add(Place::Footer, Common::Confirm, "change", |page, _, _| {
                page.step = Step::AwaitingKey
            });
            keys.sideways("tab", |page, by, _, _| {
                *page = Self { tab: cycled(page.tab, by, TABS.len()), ..Self::default() }
            });
            keys.back(Place::Footer);
        }
        keys
    }

    fn select(&mut self, row: usize) {
        self.cursor.select(row, self.bindings().len());
    }

    fn interrupt(&mut self, _: Interruption, _: &Env) {
        self.step = Step::Browsing;
    }

    /// Takes the key that is awaited, unless it is the boss key or Ctrl-C.
    fn intercept(
        &mut self,
        KeyEvent { key, state }: KeyEvent,
        env: &Env,
        out: &mut Outbox,
    ) -> bool {
        if state != KeyState::Press || !matches!(self.step, Step::AwaitingKey) {
            return false;
        }
        self.step = Step::Browsing;
        let keymap = &env.config.keymap;
        let is_boss = keymap.command(key, |it| Scope::Menu.covers(it)) == Some(Common::Boss.into());
        if is_boss || key.on_qwerty() == Key::INTERRUPT {
            return false;
        }
        let rebinding = Rebinding::new(self.bindings()[self.cursor.row], key, keymap);
        if key == Key::ESCAPE {
            // The old keys stay.
        } else if rebinding.displaced.is_empty() {
            out.config_change = Some(ConfigChange::Rebind(rebinding));
        } else {
            self.step = Step::Confirming(rebinding);
        }
        true
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, legend) = (&env.skin, self.keys(env).legend);
        if let Some(prompt) = &self.prompt(skin) {
            let buttons = &legend.hints(Place::Dialog, env);
            return Dialog { prompt, buttons, focus: pane, skin }.render(pane, buf, targets);
        }
        let width = pane.width.min(MENU_WIDTH);
        let rows: Vec<_> =
            self.bindings().iter().map(|binding| Self::row(binding, width, skin)).collect();
        let remark = "For more, edit the file that 'blockgames config' names.";
        let hints = &legend.hints(Place::Footer, env);
        let content = Size::new(MENU_WIDTH, TabBar::HEIGHT + ROWS);
        let page = Page { title: "Keys", remark: Some(remark), hints, content, skin };
        page.render(pane, buf, targets);
        let titles = &TABS.map(|scope| scope_title(scope, skin).to_owned());
        let list = TabBar { titles, selected: self.tab, skin }.render_above(
            page.inner(pane),
            buf,
            targets,
        );
        let menu = Menu { rows: &rows, selected: self.cursor.row, targets, skin };
        menu.render(list, buf, &mut self.cursor.scroll);
    }
}

fn question(rebinding: &Rebinding, skin: &Skin) -> Prompt {
    let other = &rebinding.displaced[0];
    let mut owner = format!("\"{}\"", skin.disguised(other.binding.label));
    if rebinding.displaced.len() > 1 {
        owner += &format!(" and {} more", rebinding.displaced.len() - 1);
    }
    let kept: Vec<_> = other.keeps.iter().map(|&key| skin.key_name(key)).collect();
    Prompt::new(format!("{} is in use", skin.key_name(rebinding.key))).saying(
        match (rebinding.stranded(), other.gains) {
            (Some(stranded), _) => {
                format!("Give \"{}\" another key first.", skin.disguised(stranded.label))
            }
            (None, Some(key)) => format!("{owner} would get {}.", skin.key_name(key)),
            (None, None) => format!("{owner} would keep {}.", kept.join(" ")),
        },
    )
}
