//! The settings, and under them the pages of keys. A change is in force, and saved, at once.

mod dial;
mod keys;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::StatefulWidget;

use self::dial::Dial;
pub use self::dial::next_theme;
use self::keys::KeysPage;
use super::cursor::Cursor;
use super::preview::Preview;
use super::{ConfigChange, Env, Keys, Outbox, Place, Screen};
use crate::config::{Common, Section, Setting};
use crate::engine::GameName;
use crate::ui::widgets::{Menu, MenuRow, Page, Skin, Targets};

const MENU_WIDTH: u16 = 40;

pub struct SettingsScreen {
    dials: Vec<Dial>,
    cursor: Cursor,
}

impl SettingsScreen {
    pub fn new() -> Self {
        Self { dials: Dial::all().collect(), cursor: Cursor::default() }
    }

    fn dial(&self) -> Dial {
        self.dials[self.cursor.row]
    }

    /// The row of the preset also leads to each key.
    fn leads_to_keys(&self) -> bool {
        self.dial().setting.name == Setting::KEYS_PRESET
    }

    fn rows(&self, env: &Env) -> Vec<MenuRow> {
        let mut section = Section::General;
        let row = |dial: &Dial| {
            let is_first = std::mem::replace(&mut section, dial.offer.section) != section;
            MenuRow {
                heading: heading(section, &env.skin).filter(|_| is_first),
                label: dial.offer.label.into(),
                value: dial.shown(&env.config),
                is_adjustable: true,
                ..MenuRow::default()
            }
        };
        self.dials.iter().map(row).collect()
    }

    fn remark(&self, env: &Env) -> &'static str {
        match self.dial().offer.section {
            _ if self.leads_to_keys() => "Choose a preset, or open it to change any key.",
            Section::HeldKeys if !env.config.settings.key_releases => {
                "No effect while key_releases is off in config.toml."
            }
            Section::HeldKeys if !env.has_releases() => {
                "No effect here: this terminal has not reported a key release."
            }
            _ => self.dial().setting.about,
        }
    }

    /// A game on which the selected setting can be seen.
    fn preview(&self, env: &Env) -> Preview {
        match self.dial().offer.section {
            Section::General => Preview::of_twenty48(Default::default()),
            _ => Preview::of_tetris(env.config.settings.tetris_setup(Default::default())),
        }
    }
}

fn heading(section: Section, skin: &Skin) -> Option<&'static str> {
    match section {
        Section::General => None,
        Section::Tetris => Some(skin.game_name(GameName::Tetris)),
        Section::HeldKeys => Some("Held keys"),
    }
}

impl Screen for SettingsScreen {
    fn keys(&self, _: &Env) -> Keys<Self> {
        let (mut keys, dial) =
            (Keys::<Self>::new("A change is saved at once, in config.toml."), self.dial());
        let set = move |value: Option<String>, out: &mut Outbox| {
            out.config_change = value.map(|value| ConfigChange::Set(dial.setting, value))
        };
        keys.menu(self.dials.len(), |screen| &mut screen.cursor);
        if self.leads_to_keys() {
            keys.add(Place::Footer, Common::Confirm, "open", |_, _, out| {
                out.push(KeysPage::default())
            });
        }
        keys.sideways("change", move |_, by, env, out| set(dial.beside(by, &env.config), out));
        keys.add(Place::Help, Common::Confirm, "next value", move |_, Env { config, .. }, out| {
            set(dial.beside(1, config).or_else(|| Some(dial.going_round(1, config))), out)
        });
        keys.back(Place::Footer);
        keys
    }

    fn select(&mut self, row: usize) {
        self.cursor.select(row, self.dials.len());
    }

    /// So the way down to the held keys shows whether this terminal has them.
    fn holds_keys(&self) -> bool {
        self.dial().offer.section != Section::General
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, rows) = (&env.skin, self.rows(env));
        let fits =
            |size: &Size| pane.width >= MENU_WIDTH + size.width && pane.height >= size.height + 5;
        let small = skin.has_half_blocks().then_some(Preview::SMALL);
        let preview = [Preview::LARGE].into_iter().chain(small).find(fits).unwrap_or_default();
        let height = Menu::full_height(&rows);
        let page = Page {
            title: "Settings",
            remark: Some(self.remark(env)),
            hints: &self.keys(env).legend.hints(Place::Footer, env),
            content: Size::new(MENU_WIDTH + preview.width, height.max(preview.height)),
            skin,
        };
        page.render(pane, buf, targets);
        let [left, right] =
            Layout::horizontal([Fill(1), Length(preview.width)]).areas(page.inner(pane));
        let menu = Menu { rows: &rows, selected: self.cursor.row, targets, skin };
        menu.render(left.centered_vertically(Length(height)), buf, &mut self.cursor.scroll);
        if !right.is_empty() {
            self.preview(env).render(right.centered_vertically(Length(preview.height)), buf, env);
        }
    }
}
