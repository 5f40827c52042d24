//! `blockgames train-2048`: trains one of the 2048 bot's networks.

use std::fs;
use std::io::{self, Write};
use std::num::NonZeroU16;
use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::twenty48::bot::training::{Tally, Trainer};

const BATCHES_A_STAGE: u32 = 1000;

#[derive(clap::Args)]
pub struct TrainFlags {
    /// The board to train for
    size: TrainedSize,
    /// Where to write the network, after every stage
    output: PathBuf,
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
            TrainedSize::Three => self.train(Trainer::<3>::new(self.seed)),
            TrainedSize::Four => self.train(Trainer::<4>::new(self.seed)),
        }
    }

    fn train<const SIDE: usize>(&self, mut trainer: Trainer<SIDE>) -> Result<()> {
        let stages = u32::from(self.stages.get());
        let batches = stages * BATCHES_A_STAGE;
        for stage in 0..stages {
            let mut tally = Tally::default();
            for batch in stage * BATCHES_A_STAGE..(stage + 1) * BATCHES_A_STAGE {
                trainer.train_batch((batches - batch) as f32 / batches as f32, &mut tally);
            }
            fs::write(&self.output, trainer.to_bytes())
                .with_context(|| format!("cannot write {}", self.output.display()))?;
            let Tally { moves, losses } = tally;
            writeln!(
                io::stdout(),
                "stage {} of {stages}: {losses} losses in {moves} moves",
                stage + 1
            )?;
        }
        Ok(())
    }
}
