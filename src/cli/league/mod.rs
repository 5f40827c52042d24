//! `blockgames league`.

mod report;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};

use super::common::{CommonFlags, store};
use super::failure::{UsageError, warn};
use crate::config::Config;
use crate::engine::text::{counted, printable};
use crate::engine::{Deal, Name};
use crate::league::{Audience, Membership, audience, is_standard};
use crate::store::Category;
use crate::terminal::platform::today;
use crate::tetris::{Mode, Tetris};
use crate::twenty48::{self, Twenty48};
use crate::users::login_name;

const TO_MAKE: &str = "'mkdir -m 1777 FOLDER' makes one for everyone on a machine";

#[derive(clap::Args)]
pub struct LeagueFlags {
    /// Join the league in a folder that you and your colleagues can all write
    #[arg(long, value_name = "FOLDER", conflicts_with_all = ["leave", "json"])]
    join: Option<PathBuf>,
    /// What you are called there [default: your login name]
    #[arg(long, requires = "join", value_parser = Name::typed)]
    name: Option<Name>,
    /// Leave the league, and take your files out of its folder
    #[arg(long, conflicts_with_all = ["json", "name"])]
    leave: bool,
    /// Print the tables as JSON
    #[arg(long, conflicts_with = "name")]
    json: bool,
}

impl LeagueFlags {
    pub fn run(self, common: &CommonFlags) -> anyhow::Result<()> {
        let mut config = common.config()?;
        let text = match (&self.join, config.membership()) {
            (Some(folder), _) => join(folder, self.name, &mut config)?,
            (None, None) => {
                bail!("you are in no league; 'blockgames league --join FOLDER' joins one")
            }
            (None, Some(membership)) if self.leave => leave(&membership, &mut config)?,
            (None, Some(membership)) => {
                return self.print_tables(&membership);
            }
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }

    /// The warnings come last, so that long tables do not scroll them away.
    fn print_tables(&self, membership: &Membership) -> anyhow::Result<()> {
        let league = membership.sync(&store(), today());
        let text = if self.json { report::json(&league)? } else { report::of(&league) };
        writeln!(io::stdout(), "{text}")?;
        let folder = membership.folder.display();
        league.warnings().iter().for_each(|warning| warn(&format!("{folder}: {warning}")));
        Ok(())
    }
}

fn join(folder: &Path, name: Option<Name>, config: &mut Config) -> anyhow::Result<String> {
    let folder = std::path::absolute(folder)?;
    let shown = printable(&folder.display().to_string());
    let spelt = folder.to_str().ok_or_else(|| UsageError(format!("{shown} is not UTF-8")))?;
    if !folder.is_dir() {
        bail!("there is no folder {shown}; {TO_MAKE}");
    }
    let earlier = config.membership();
    let name = name.or(earlier.as_ref().map(|it| it.name)).unwrap_or_else(login_name);
    // Logins are taken as they are spelt, and names in a league as they are typed.
    let name = Name::typed(name.as_str())?;
    let membership = Membership { folder: folder.clone(), name };
    let failure = || format!("cannot join {shown}");
    membership.check(&store()).with_context(failure)?;
    // Nothing is published until the config says so, or --leave could not take it away.
    config.set_league(Some((spelt, name))).with_context(failure)?;
    if let Some(earlier) = earlier.filter(|earlier| *earlier != membership) {
        take_files_away(&earlier);
    }
    let league = membership.sync(&store(), today());
    league.trouble.iter().for_each(|trouble| warn(trouble));
    if league.members.iter().any(|member| member.name == name && *member != league.me) {
        warn(&format!("another member is called {name}; only your logins tell you apart"));
    }
    warn_of_own_setups(config);
    let published = league.players.iter().filter(|&&player| player == league.me).count();
    Ok(format!(
        "You have joined the league in {shown} as {name}.\n\
         It has {}, and {} of yours.\n\
         {}\n\
         It holds your name and login, and the moves and the day of your bests, daily\n\
         games and matches. The tables are in 'blockgames league' and the menu's Scores.\n\
         'blockgames league --leave' takes your files away.",
        counted(league.members.len() as u64, "member"),
        counted(published as u64, "game"),
        who_can_read(&folder),
    ))
}

fn who_can_read(folder: &Path) -> String {
    let Some([readers, writers]) = audience(folder) else {
        return "Whoever the folder is shared with can read it.".into();
    };
    if writers == Audience::Nobody {
        warn(&format!(
            "no other user can write this folder, which will do if it is synced; {TO_MAKE}"
        ));
    }
    let who = match readers {
        Audience::Nobody => "Its owner",
        Audience::Group => "Everyone in its group",
        Audience::Everyone => "Every user of this machine",
    };
    format!("{who} can read it, and anyone it is synced with.")
}

fn warn_of_own_setups(Config { settings, .. }: &Config) {
    let board = Category::of::<Twenty48>(&twenty48::Setup::fresh(settings.size), Deal::Random);
    let well = Category::of::<Tetris>(&settings.tetris_setup(Mode::Marathon), Deal::Random);
    for category in [board, well].iter().filter(|category| !is_standard(category)) {
        warn(&format!("your settings play {}, and only standard setups count", category.title()));
    }
}

fn leave(membership: &Membership, config: &mut Config) -> anyhow::Result<String> {
    config.set_league(None).context("cannot leave the league")?;
    let folder = printable(&membership.folder.display().to_string());
    Ok(match take_files_away(membership) {
        Some(files) => format!(
            "You have left the league in {folder}, and taken {} away.",
            counted(files as u64, "file")
        ),
        None => format!("You have left the league in {folder}."),
    })
}

/// A folder that is gone for good must not keep anyone in its league.
fn take_files_away(membership: &Membership) -> Option<usize> {
    let complain = |cause| {
        let folder = membership.folder.display();
        warn(&format!(
            "your files may still be in {folder}: {cause}; to remove them, join and leave again"
        ));
    };
    membership.leave(&store()).map_err(complain).ok()
}
