//! The risks of the positions that have one sum.

use std::iter;

const BLOCK: usize = u32::BITS as usize;

/// Few of the positions that have a number can arise. So a number takes a bit, which says whether
/// it is listed, and only a listed one has a risk.
pub struct Layer {
    blocks: Vec<Block>,
    /// In the order of their numbers.
    risks: Vec<f32>,
}

#[derive(Clone, Copy, Default)]
struct Block {
    listed: u32,
    /// How many numbers the earlier blocks list.
    before: u32,
}

impl Layer {
    /// For the numbers below `size`, with none listed.
    pub fn new(size: usize) -> Self {
        Self { blocks: vec![Block::default(); size.div_ceil(BLOCK)], risks: Vec::new() }
    }

    pub fn list(&mut self, number: usize) {
        self.blocks[number / BLOCK].listed |= 1 << (number % BLOCK);
    }

    /// The listed numbers, from the least.
    pub fn numbers(&self) -> impl Iterator<Item = usize> {
        self.blocks.iter().enumerate().flat_map(|(index, block)| {
            let mut left = block.listed;
            iter::from_fn(move || {
                let bit = left.trailing_zeros() as usize;
                left &= left.checked_sub(1)?;
                Some(index * BLOCK + bit)
            })
        })
    }

    /// Takes a risk for each of `numbers`. No more can be listed after this.
    pub fn set_risks(&mut self, risks: Vec<f32>) {
        let mut count = 0;
        for block in &mut self.blocks {
            block.before = count;
            count += block.listed.count_ones();
        }
        self.risks = risks;
    }

    pub fn risk(&self, number: usize) -> f32 {
        let Block { listed, before } = self.blocks[number / BLOCK];
        let bit = 1 << (number % BLOCK);
        assert!(listed & bit != 0, "the position cannot arise from the start");
        self.risks[(before + (listed & (bit - 1)).count_ones()) as usize]
    }

    pub fn len(&self) -> usize {
        self.risks.len()
    }
}
