//! `blockgames completions` and `blockgames man`.

use std::io::{self, Write};

use clap::{CommandFactory, ValueHint};
use clap_complete::Shell;
use clap_mangen::Man;

use super::arguments::Arguments;

/// The day of the last change to the commands or their flags.
const REVISED: &str = "2026-12-30";

const CLOSING_SECTIONS: &str = r".SH FILES
.TP
$XDG_CONFIG_HOME/blockgames/config.toml
Settings, key bindings and themes. The default folder is ~/.config.
.TP
$XDG_DATA_HOME/blockgames
Saved games, replays and scores. The default folder is ~/.local/share.
.SH EXIT STATUS
0 on success, 2 for a wrong flag or config file, and 1 for any other failure.
";

pub fn completions(shell: Shell) -> anyhow::Result<()> {
    let mut program = Arguments::command();
    // The flags of a subcommand do not exist until it is built.
    program.build();
    let mut program = offering_files_only_for_paths(program);
    // The generator panics if it cannot write, as it cannot to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, env!("CARGO_PKG_NAME"), &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Without a hint, a shell offers file names for a flag that takes, say, a number.
fn offering_files_only_for_paths(command: clap::Command) -> clap::Command {
    let hinted = |flag: clap::Arg| {
        let needs_hint =
            flag.get_action().takes_values() && flag.get_value_hint() == ValueHint::Unknown;
        if needs_hint { flag.value_hint(ValueHint::Other) } else { flag }
    };
    command.mut_args(hinted).mut_subcommands(offering_files_only_for_paths)
}

/// One page for the program and all of its commands.
pub fn man_page() -> anyhow::Result<()> {
    let program = Arguments::command().disable_help_subcommand(true);
    let man = Man::new(program.clone()).date(REVISED);
    let mut page = Vec::new();
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    describe_commands(&program, program.get_name(), &mut page)?;
    let examples = program.get_after_long_help().unwrap_or_default().to_string();
    let examples = examples.trim_start_matches("Examples:").replace('-', r"\-");
    writeln!(page, ".SH EXAMPLES\n.nf{examples}\n.fi")?;
    page.extend(CLOSING_SECTIONS.bytes());
    Ok(io::stdout().write_all(&page)?)
}

fn describe_commands(parent: &clap::Command, path: &str, page: &mut Vec<u8>) -> io::Result<()> {
    for command in parent.get_subcommands() {
        let path = format!("{path} {}", command.get_name());
        writeln!(page, ".SS \"{path}\"\n{}.", command.get_about().unwrap_or_default())?;
        let mut options = Vec::new();
        Man::new(command.clone().disable_help_flag(true)).render_options_section(&mut options)?;
        let options = String::from_utf8_lossy(&options);
        for line in options.lines().filter(|line| !line.starts_with(".SH")) {
            writeln!(page, "{line}")?;
        }
        describe_commands(command, &path, page)?;
    }
    Ok(())
}
