//! `blockgames tbp`: the Tetris Bot Protocol on stdin and stdout, one JSON object a line.

use std::io::{self, BufRead, Read, Write};

use anyhow::{Result, bail};

use super::failure::warn;
use super::values::names;
use crate::engine::Strength;
use crate::tetris::bot::tbp::{BotMessage, Conversation, FrontEndMessage};

/// About thirty times the longest message that a game needs.
const LONGEST_LINE: usize = 64 << 10;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(clap::Args)]
pub struct TbpFlags {
    /// How hard the bot thinks
    #[arg(long, value_name = "S", default_value_t, value_parser = names::<Strength>())]
    strength: Strength,
}

impl TbpFlags {
    /// Serves until `quit` or the end of the input. A bad message is skipped with a warning.
    pub fn run(self) -> Result<()> {
        let mut conversation = Conversation::new(self.strength);
        send(&conversation.info())?;
        let mut input = io::stdin().lock();
        for number in 1_u64.. {
            let mut line = Vec::new();
            if input.by_ref().take(LONGEST_LINE as u64 + 1).read_until(b'\n', &mut line)? == 0 {
                break;
            }
            // Such a line may never end, so there is no next one to skip to.
            if line.len() > LONGEST_LINE {
                bail!("line {number} is longer than the limit of {} KiB", LONGEST_LINE >> 10);
            }
            let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line);
            if line.trim_ascii().is_empty() {
                continue;
            }
            match serde_json::from_slice(line) {
                Ok(FrontEndMessage::Quit) => break,
                Ok(message) => match conversation.receive(message) {
                    Ok(Some(reply)) => send(&reply)?,
                    Ok(None) => {}
                    Err(error) => warn(&format!("line {number} is refused: {error}")),
                },
                Err(error) => warn(&format!("line {number} is not a message: {error}")),
            }
        }
        Ok(())
    }
}

fn send(reply: &BotMessage) -> Result<()> {
    Ok(writeln!(io::stdout(), "{}", serde_json::to_string(reply)?)?)
}
