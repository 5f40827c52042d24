//! What each strength of the 2048 bot gives away on late boards whose exact chances are known.

use std::fs;
use std::io::Write;
use std::iter::zip;
use std::path::Path;

use anyhow::{Context, Result};
use strum::VariantArray;

use crate::cli::bench::estimate::{Estimate, ratio};
use crate::engine::Strength;
use crate::terminal::platform::thread_time;
use crate::twenty48::bot::Bot;
use crate::twenty48::bot::solver::LatePosition;

/// A line for each: the board, a bar, and the chances after left, right, up and down.
pub fn to_text(positions: &[LatePosition]) -> String {
    let line = |LatePosition { board, chances }: &LatePosition| {
        format!("{board}|{}\n", chances.map(|chance| format!("{chance:.5}")).join(" "))
    };
    positions.iter().map(line).collect()
}

fn from_line(line: &str) -> Option<LatePosition> {
    let (board, chances) = line.split_once('|')?;
    let chances = chances.split_whitespace().map(|chance| chance.parse().ok());
    let chances = chances.collect::<Option<Vec<f32>>>()?;
    Some(LatePosition { board: board.parse().ok()?, chances: chances.try_into().ok()? })
}

fn read(path: &Path) -> Result<Vec<LatePosition>> {
    let file = path.display();
    let text = fs::read_to_string(path).with_context(|| format!("cannot read {file}"))?;
    let misfit = |number| format!("line {number} of {file} is not a board, a bar and four chances");
    zip(1.., text.lines()).map(|(at, line)| from_line(line).with_context(|| misfit(at))).collect()
}

pub fn strengths(file: &Path, out: &mut impl Write) -> Result<()> {
    let positions = read(file)?;
    let mut losses_below = Vec::new();
    for &strength in Strength::VARIANTS {
        let (mut bot, start) = (Bot::new(strength), thread_time());
        let losses = Vec::from_iter(positions.iter().map(|it| points_given_away(&mut bot, it)));
        let millis = ratio((thread_time() - start).as_secs_f64() * 1000.0, losses.len() as u64);
        let Estimate { mean, ci95 } = Estimate::of(losses.iter().copied());
        write!(out, "{strength}: {millis:.2} ms a move, gives away {mean:.3} ± {ci95:.3} points")?;
        if !losses_below.is_empty() {
            let leads = zip(&losses_below, &losses).map(|(below, own)| below - own);
            let Estimate { mean, ci95 } = Estimate::of(leads);
            write!(out, ", {mean:.3} ± {ci95:.3} less than the one before")?;
        }
        writeln!(out)?;
        losses_below = losses;
    }
    Ok(())
}

/// How far the chance after the bot's push is under that after the best, in percentage points.
fn points_given_away(bot: &mut Bot, LatePosition { board, chances }: &LatePosition) -> f64 {
    let chance = bot.choose(board).map_or(0.0, |direction| chances[direction as usize]);
    100.0 * f64::from(chances.iter().copied().fold(0.0, f32::max) - chance)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVED: &str = include_str!("../../../tests/fixtures/late-positions.txt");

    #[test]
    fn the_saved_positions_are_written_as_they_are_read() {
        let positions = Vec::from_iter(SAVED.lines().filter_map(from_line));
        assert!(to_text(&positions) == SAVED);
    }

    #[test]
    fn only_the_worse_of_two_pushes_gives_anything_away() {
        // The bot pushes down, since right loses at once.
        let given_away = |chances| {
            let line = format!("1024 512 256 128/8 16 128 64/256 128 64 16/8 32 4 0|{chances}");
            points_given_away(&mut Bot::new(Strength::Fast), &from_line(&line).unwrap())
        };
        assert_eq!((given_away("0 0.25 0 0.5"), given_away("0 0.75 0 0.5")), (0.0, 25.0));
    }
}
