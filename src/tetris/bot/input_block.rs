//! How measurements of a position become the indexes of a network's inputs.

/// A block of inputs, one for each combination of `N` small measurements.
#[derive(Clone, Copy)]
pub struct InputBlock<const N: usize> {
    start: usize,
    /// How many values each measurement can take.
    sides: [i32; N],
}

impl<const N: usize> InputBlock<N> {
    pub const fn first(sides: [i32; N]) -> Self {
        Self { start: 0, sides }
    }

    /// The block that follows this one.
    pub const fn then<const M: usize>(self, sides: [i32; M]) -> InputBlock<M> {
        InputBlock { start: self.end(), sides }
    }

    /// The index after this block's last input.
    pub const fn end(self) -> usize {
        let (mut size, mut axis) = (1, 0);
        while axis < N {
            size *= self.sides[axis] as usize;
            axis += 1;
        }
        self.start + size
    }

    /// The input for these measurements. One that is out of range counts as the nearest in range.
    #[inline(always)]
    pub fn at(self, measurements: [i32; N]) -> usize {
        let mut index = 0;
        for (measurement, side) in measurements.into_iter().zip(self.sides) {
            index = index * side + measurement.clamp(0, side - 1);
        }
        self.start + index as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_measurement_leads_outside_its_block() {
        let block = InputBlock::first([5]).then([2, 3]);
        assert_eq!([[-9, -9], [0, 1], [1, 0], [9, 9]].map(|at| block.at(at)), [5, 6, 8, 10]);
        assert_eq!(block.end(), 11);
    }
}
