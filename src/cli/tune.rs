//! `blockgames tune`, `train-2048` and `solve-2048`, which make the data of the two bots.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};

use super::survey::late_positions;
use crate::engine::text::by_name;
use crate::tetris::bot::Style;
use crate::tetris::bot::training::{self as tetris_training, NETWORK_BYTES, SearchSize};
use crate::twenty48::bot::solver::{Solved, Writer};
use crate::twenty48::bot::training as twenty48_training;

/// A step is a round of the Tetris trainer, or a batch of the 2048 one.
const STEPS_A_STAGE: u32 = 1000;

#[derive(clap::Args)]
pub struct Tune {
    /// What to play for: attack, versus, score, race or classic
    #[arg(value_parser = by_name::<Style>)]
    style: Style,
    /// Where to write the network, after every stage
    output: PathBuf,
    /// A network to start from, in place of random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// How long to train; a stage is 256,000 searches
    #[arg(long, value_name = "N", default_value = "10")]
    stages: NonZeroU16,
    /// The most pieces that a search plays
    #[arg(long, value_name = "N", default_value = "3")]
    depth: NonZeroU16,
    /// The positions that a search keeps after each piece
    #[arg(long, value_name = "N", default_value = "3")]
    width: NonZeroU16,
    /// The learning rate at the start; it falls evenly to nothing
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// Added at the start to the weights of T-spin slots, in 64ths; it falls with the rate
    #[arg(long, value_name = "N", default_value_t = 0)]
    optimism: u8,
    /// The seed of the self-play games
    #[arg(long, default_value_t = 1_000_000)]
    seed: u64,
}

impl Tune {
    pub fn run(self) -> Result<()> {
        let start = self.from.as_deref().map(read_network).transpose()?;
        let mut trainer = tetris_training::Trainer::new(self.style, start.as_deref(), self.seed);
        let size = SearchSize { depth: self.depth.get().into(), width: self.width.get().into() };
        for stage in 1..=self.stages.get() {
            let mut progress = tetris_training::TrainingCounts::default();
            for left in shares_left(stage, self.stages) {
                let optimism = left * f32::from(self.optimism);
                trainer.round(size, left * self.rate, optimism, &mut progress);
            }
            write(&self.output, &*trainer.to_bytes())?;
            let tetris_training::TrainingCounts { pieces, reward, top_outs } = progress;
            let reward = reward / pieces as f64;
            writeln!(
                io::stdout(),
                "stage {stage}: {reward:.4} reward a piece, {top_outs} top-outs in {pieces} pieces"
            )?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct TrainFlags {
    /// The board to train for
    size: TrainedSize,
    /// Where to write the network, after every stage
    output: PathBuf,
    /// A network to start from, in place of random weights
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// An endgame book to practise with, on 4x4
    #[arg(long, value_name = "FILE")]
    book: Option<PathBuf>,
    /// How long to train; a stage is about 16 million moves
    #[arg(long, value_name = "N", default_value = "30")]
    stages: NonZeroU16,
    /// The seed of the first weights and of the practice games
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    seed: u64,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum TrainedSize {
    #[value(name = "3x3", alias = "3")]
    Three,
    #[value(name = "4x4", alias = "4")]
    Four,
}

impl TrainFlags {
    pub fn run(&self) -> Result<()> {
        match self.size {
            TrainedSize::Three if self.book.is_some() => bail!("a book is for 4x4 alone"),
            TrainedSize::Three => self.train::<3>(),
            TrainedSize::Four => self.train::<4>(),
        }
    }

    fn train<const SIDE: usize>(&self) -> Result<()> {
        let mut trainer = twenty48_training::Trainer::<SIDE>::new(self.seed);
        if let Some(path) = &self.from {
            let misfit = || format!("{} is not a {SIDE}x{SIDE} network", path.display());
            trainer = trainer.with_weights(&read(path)?).with_context(misfit)?;
        }
        let book;
        if let Some(path) = &self.book {
            book = read(path)?;
            let misfit = || format!("{} is not an endgame book", path.display());
            trainer = trainer.with_book(&book).with_context(misfit)?;
        }
        let stages = self.stages;
        for stage in 1..=stages.get() {
            let mut progress = twenty48_training::TrainingCounts::default();
            for left in shares_left(stage, stages) {
                trainer.train_batch(left, &mut progress);
            }
            write(&self.output, &trainer.to_bytes())?;
            let twenty48_training::TrainingCounts { moves, losses } = progress;
            writeln!(io::stdout(), "stage {stage} of {stages}: {losses} losses in {moves} moves")?;
        }
        Ok(())
    }
}

#[derive(clap::Args)]
pub struct SolveFlags {
    /// Where to write the book, after every endgame
    book: PathBuf,
    /// Where to write late positions that the book lacks, for `survey strengths-2048`
    positions: PathBuf,
}

impl SolveFlags {
    pub fn run(&self) -> Result<()> {
        let mut writer = Writer::default();
        for goal in Writer::goals() {
            let Solved { positions, chance, boards_kept, late_positions } = writer.add(goal);
            write(&self.book, &writer.to_bytes())?;
            write(&self.positions, late_positions::to_text(&late_positions).as_bytes())?;
            let percent = 100.0 * chance;
            writeln!(
                io::stdout(),
                "{goal}: made in {percent:.2}%; {positions} positions, {boards_kept} boards kept"
            )?;
        }
        Ok(())
    }
}

/// For each step of a stage, the share of all the training that is to come. The first stage is 1.
fn shares_left(stage: u16, stages: NonZeroU16) -> impl Iterator<Item = f32> {
    let steps = u32::from(stages.get()) * STEPS_A_STAGE;
    let first = u32::from(stage - 1) * STEPS_A_STAGE;
    (first..first + STEPS_A_STAGE).map(move |step| (steps - step) as f32 / steps as f32)
}

fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", path.display()))
}

fn read_network(path: &Path) -> Result<Box<[u8; NETWORK_BYTES]>> {
    let misfit = |_| anyhow!("{} is not a network of {NETWORK_BYTES} bytes", path.display());
    read(path)?.try_into().map_err(misfit)
}
