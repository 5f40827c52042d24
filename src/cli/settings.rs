//! `blockgames config`.

use std::io::{self, Write};

use anyhow::Context;

use super::common::CommonFlags;
use crate::config::{SETTINGS, defaults_file};
use crate::engine::text::printable;

#[derive(clap::Args)]
pub struct ConfigFlags {
    /// Print where the file belongs
    #[arg(long)]
    path: bool,
    /// Print a commented file with every default
    #[arg(long, conflicts_with = "path")]
    defaults: bool,
}

impl ConfigFlags {
    /// The two flags work whatever state the file is in, since they help to mend it.
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let text = if self.defaults {
            defaults_file()
        } else if self.path {
            let path = common
                .config_path()
                .context("there is no home folder; set HOME or XDG_CONFIG_HOME")?;
            printable(&path.display().to_string()) + "\n"
        } else {
            in_force(common)?
        };
        Ok(io::stdout().write_all(text.as_bytes())?)
    }
}

fn in_force(common: &CommonFlags) -> anyhow::Result<String> {
    let config = common.config()?;
    let source = match &config.path {
        Some(path) if path.exists() => format!("# From {}", path.display()),
        Some(path) => format!("# The defaults, since there is no {}", path.display()),
        None => "# The defaults, since there is no home folder".into(),
    };
    let settings = SETTINGS.iter().map(|setting| setting.line(&config.settings));
    Ok([source].into_iter().chain(settings).map(|line| printable(&line) + "\n").collect())
}
