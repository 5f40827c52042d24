//! The settings, and under them a page of keys for each scope. A change is in force, and saved, at
//! once.

mod keys;
mod values;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::widgets::StatefulWidget;

use self::keys::KeysPage;
pub use self::values::next_theme;
use super::cursor::Cursor;
use super::preview::Preview;
use super::{ConfigChange, Env, Keys, Outbox, Place, Screen};
use crate::config::{BINDINGS, Common, Config, SETTINGS, Scope, Section, Setting};
use crate::engine::GameName;
use crate::twenty48;
use crate::ui::widgets::{Heading, Menu, MenuRow, Page, Skin, Targets};

const MENU_WIDTH: u16 = 40;
const PREVIEW: Size = Size::new(38, 15);
const LARGE_PREVIEW: Size = Size::new(64, 26);
const KEY_PAGES: [Scope; 8] = [
    Scope::Tetris,
    Scope::Twenty48,
    Scope::Everywhere,
    Scope::Menu,
    Scope::Result,
    Scope::Replay,
    Scope::TwoPlayers,
    Scope::Call,
];

#[derive(Clone, Copy)]
enum Entry {
    Setting(&'static Setting),
    Keys(Scope),
}

#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
}

fn entries(config: &Config) -> Vec<Entry> {
    let offered = SETTINGS.iter().filter(|setting| !(setting.choices)(config).is_empty());
    offered.map(Entry::Setting).chain(KEY_PAGES.map(Entry::Keys)).collect()
}

impl Entry {
    fn section(self) -> Section {
        match self {
            Self::Setting(setting) => setting.section,
            Self::Keys(_) => Section::Keys,
        }
    }

    fn row(self, env: &Env) -> MenuRow {
        let (label, value, is_adjustable) = match self {
            Self::Setting(setting) => {
                (setting.label.into(), values::shown(setting, &env.config), true)
            }
            Self::Keys(scope) => {
                (scope_title(scope, &env.skin).into(), first_keys(scope, &env.skin), false)
            }
        };
        MenuRow { label, value, is_adjustable, ..MenuRow::default() }
    }
}

/// A taste of the keys of a scope, such as `p Tab ...`.
fn first_keys(scope: Scope, skin: &Skin) -> String {
    let bindings = BINDINGS.iter().filter(|binding| binding.command.scope() == scope);
    let mut keys: Vec<_> =
        bindings.filter_map(|binding| skin.key_names(binding.command).next()).take(2).collect();
    keys.push("...".into());
    keys.join(" ")
}

fn section_title(section: Section, skin: &Skin) -> &'static str {
    match section {
        Section::General => "General",
        Section::Twenty48 => skin.game_name(GameName::Twenty48),
        Section::Tetris => skin.game_name(GameName::Tetris),
        Section::Handling => "Handling",
        Section::Keys => "Keys",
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

impl Screen for SettingsScreen {
    fn keys(&self, env: &Env) -> Keys<Self> {
        let entries = entries(&env.config);
        let mut keys = Keys::<Self>::new("A change is saved at once, in config.toml.");
        keys.menu(entries.len(), |screen| &mut screen.cursor);
        match entries[self.cursor.row] {
            Entry::Keys(scope) => {
                keys.add(Place::Footer, Common::Confirm, "open", move |_, _, out| {
                    out.push(KeysPage::new(scope))
                })
            }
            Entry::Setting(setting) => {
                let set = move |value: Option<String>, out: &mut Outbox| {
                    out.config_change = value.map(|value| ConfigChange::Set(setting, value))
                };
                keys.sideways("change", move |_, by, env, out| {
                    set(values::beside(setting, by, &env.config), out)
                });
                keys.add(
                    Place::Help,
                    Common::Confirm,
                    "next value",
                    move |_, Env { config, .. }, out| {
                        set(
                            values::beside(setting, 1, config)
                                .or_else(|| values::going_round(setting, 1, config)),
                            out,
                        );
                    },
                );
            }
        }
        keys.back(Place::Footer);
        keys
    }

    fn select(&mut self, row: usize) {
        self.cursor.row = row;
    }

    fn render(&mut self, pane: Rect, buf: &mut Buffer, env: &Env, targets: &mut Targets) {
        let (skin, entries) = (&env.skin, entries(&env.config));
        let (mut rows, mut section) = (Vec::new(), None);
        for entry in &entries {
            let is_first = section.replace(entry.section()) != Some(entry.section());
            let title = section_title(entry.section(), skin).into();
            rows.push(MenuRow {
                heading: is_first.then_some(Heading { title, note: "" }),
                ..entry.row(env)
            });
        }
        let selected = entries[self.cursor.row];
        let remark = match selected {
            Entry::Setting(setting) => setting.about,
            Entry::Keys(_) => "See and change these keys.",
        };

        let fits =
            |size: &Size| pane.width >= MENU_WIDTH + size.width && pane.height >= size.height + 5;
        let small = skin.has_half_blocks().then_some(PREVIEW);
        let preview = [LARGE_PREVIEW].into_iter().chain(small).find(fits).unwrap_or_default();
        let content = Size::new(MENU_WIDTH + preview.width, Menu::full_height(&rows));
        let page = Page {
            title: "Settings",
            remark: Some(remark),
            hints: &self.keys(env).legend.hints(Place::Footer, env),
            content,
            skin,
        };
        page.render(pane, buf, targets);
        let [left, right] =
            Layout::horizontal([Fill(1), Length(preview.width)]).areas(page.inner(pane));
        let menu = Menu { rows: &rows, selected: self.cursor.row, targets, skin };
        menu.render(left, buf, &mut self.cursor.scroll);
        if !right.is_empty() {
            let area = right.centered_vertically(Length(preview.height));
            sample(selected.section(), &env.config).render(area, buf, env);
        }
    }
}

/// A game on which the settings of a section can be seen.
fn sample(section: Section, Config { settings, .. }: &Config) -> Preview {
    match section {
        Section::Twenty48 => Preview::of_twenty48(twenty48::Setup::fresh(settings.size)),
        _ => Preview::of_tetris(settings.tetris_setup(settings.mode)),
    }
}
