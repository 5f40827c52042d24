//! `blockgames tune`: trains one of the Tetris bot's networks.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use crate::engine::text::by_name;
use crate::tetris::bot::Style;
use crate::tetris::bot::training::{NETWORK_BYTES, Progress, SearchSize, Trainer};

const ROUNDS_A_STAGE: u32 = 1000;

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
        let mut trainer = Trainer::new(self.style, start.as_deref(), self.seed);
        for stage in 0..self.stages.get() {
            let Progress { pieces, reward, top_outs } = self.train(&mut trainer, stage.into());
            fs::write(&self.output, *trainer.to_bytes())
                .with_context(|| format!("cannot write {}", self.output.display()))?;
            writeln!(
                io::stdout(),
                "stage {}: {:.4} reward a piece, {top_outs} top-outs in {pieces} pieces",
                stage + 1,
                reward / pieces as f64,
            )?;
        }
        Ok(())
    }

    fn train(&self, trainer: &mut Trainer, stage: u32) -> Progress {
        let rounds = u32::from(self.stages.get()) * ROUNDS_A_STAGE;
        let size = SearchSize { depth: self.depth.get().into(), width: self.width.get().into() };
        let mut progress = Progress::default();
        for round in stage * ROUNDS_A_STAGE..(stage + 1) * ROUNDS_A_STAGE {
            let left = (rounds - round) as f32 / rounds as f32;
            trainer.round(size, left * self.rate, left * f32::from(self.optimism), &mut progress);
        }
        progress
    }
}

fn read_network(path: &Path) -> Result<Box<[u8; NETWORK_BYTES]>> {
    let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let misfit = |_| anyhow!("{} is not a network of {NETWORK_BYTES} bytes", path.display());
    bytes.try_into().map_err(misfit)
}
