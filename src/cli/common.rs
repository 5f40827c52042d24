//! The flags that every command takes, and the way from them to a screen.

use std::path::PathBuf;

use clap::builder::StringValueParser;

use super::failure::{UsageError, warn};
use super::values::suggesting;
use crate::config::{BUILT_IN_THEMES, Config};
use crate::engine::Strength;
use crate::store::Store;
use crate::terminal::{Colours, Glyphs, platform, require_terminal};
use crate::ui::{self, Destination, Startup};

#[derive(clap::Args)]
#[command(next_help_heading = "Display and settings", next_display_order = 100)]
pub struct CommonFlags {
    /// One of the built-in themes, or of your own
    #[arg(long, global = true, value_name = "NAME")]
    #[arg(value_parser = suggesting(BUILT_IN_THEMES.into(), StringValueParser::new()))]
    #[arg(hide_short_help = true)]
    theme: Option<String>,
    /// How many colours to use
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto", ignore_case = true)]
    #[arg(hide_short_help = true)]
    color: ColourChoice,
    /// Draw with ASCII alone
    #[arg(long, global = true, conflicts_with = "unicode", hide_short_help = true)]
    ascii: bool,
    /// Draw with Unicode, whatever the locale
    #[arg(long, global = true, hide_short_help = true)]
    unicode: bool,
    /// Show each move at once
    #[arg(long, global = true, hide_short_help = true)]
    no_animation: bool,
    /// Leave the mouse to the terminal
    #[arg(long, global = true, hide_short_help = true)]
    no_mouse: bool,
    /// Read the settings from this file
    #[arg(long, global = true, value_name = "FILE", hide_short_help = true)]
    config: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum ColourChoice {
    Auto,
    Always,
    Truecolor,
    #[value(name = "256")]
    Palette,
    #[value(name = "16")]
    Sixteen,
    Never,
}

pub fn store() -> Store {
    Store::new(platform::data_folder())
}

impl CommonFlags {
    /// `None` for a player with no home.
    pub fn config_path(&self) -> Option<PathBuf> {
        self.config.clone().or_else(|| Some(platform::config_folder()?.join("config.toml")))
    }

    /// The file's settings, and over them those of the flags.
    pub fn config(&self) -> anyhow::Result<Config> {
        if let Some(path) = self.config.as_ref().filter(|path| !path.exists()) {
            let remedy = "'blockgames config --defaults' prints one to start from";
            let message = format!("there is no config file {}; {remedy}", path.display());
            return Err(UsageError(message).into());
        }
        let mut config =
            self.config_path().map_or_else(|| Ok(Config::default()), |path| Config::load(&path))?;
        if let Some(name) = &self.theme {
            let theme = config
                .theme_named(name)
                .map_err(|cause| UsageError(format!("--theme: {cause}")))?;
            config.settings.theme = theme.name.clone();
        }
        config.settings.animation &= !self.no_animation;
        config.settings.mouse &= !self.no_mouse;
        Ok(config)
    }

    /// For a command that needs no settings: only what was named on the command line can be wrong.
    pub fn check(&self) -> anyhow::Result<()> {
        if self.config.is_some() || self.theme.is_some() { self.config().map(drop) } else { Ok(()) }
    }

    pub fn glyphs(&self) -> Glyphs {
        match (self.ascii, self.unicode) {
            (true, _) => Glyphs::Ascii,
            (_, true) => Glyphs::Unicode,
            _ => Glyphs::detect(),
        }
    }

    pub fn show(
        &self,
        config: Config,
        strength: Strength,
        first: Destination,
    ) -> anyhow::Result<()> {
        require_terminal()?;
        let store = store();
        let (colours, glyphs) = (self.colours(), self.glyphs());
        let outcome =
            ui::run(Startup { config, store: store.clone(), colours, glyphs, strength }, first);
        store.save_unsaved();
        if let losses @ [.., cause] = &store.losses()[..] {
            let games = match losses.len() {
                1 => "the game was".into(),
                count => format!("{count} games were"),
            };
            let place = store.root().map(|root| format!(" in {}", root.display()));
            warn(&format!("{games} not saved{}: {cause}", place.unwrap_or_default()));
        }
        outcome
    }

    fn colours(&self) -> Colours {
        match self.color {
            ColourChoice::Auto => Colours::detect(),
            ColourChoice::Always => Colours::detect_some(),
            ColourChoice::Truecolor => Colours::True,
            ColourChoice::Palette => Colours::Palette,
            ColourChoice::Sixteen => Colours::Sixteen,
            ColourChoice::Never => Colours::None,
        }
    }
}
