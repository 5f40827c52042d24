//! Numbers the ways to fill the free cells, from 0 up among those with the same sum.
//!
//! A filling is a string of exponents, four bits each. It is cut in two, since the halves are few
//! enough to list, and its number is made from their places in the lists. Its layer is half of its
//! sum.

use super::super::packed::Packed;

pub struct Numbering {
    low: Halves,
    high: Halves,
    /// For each layer, and each share of it that the high half can have, the first such number.
    /// The last entry of a layer is its size.
    firsts: Vec<Vec<usize>>,
}

impl Numbering {
    pub fn new(cells: u32, largest_exponent: u8, layers: usize) -> Self {
        let halves = |cells| Halves::new(cells, largest_exponent, layers);
        let (low, high) = (halves(cells / 2), halves(cells - cells / 2));
        let firsts_in = |layer: usize| {
            let mut firsts = vec![0];
            for share in 0..=layer {
                let count = high.by_layer[share].len() * low.by_layer[layer - share].len();
                firsts.push(firsts[share] + count);
            }
            firsts
        };
        let firsts = (0..layers).map(firsts_in).collect();
        Self { low, high, firsts }
    }

    pub fn layers(&self) -> usize {
        self.firsts.len()
    }

    pub fn size(&self, layer: usize) -> usize {
        self.firsts[layer][layer + 1]
    }

    /// The layer of a filling and its number there. `None` if it is beyond the last layer.
    #[inline(always)]
    pub fn number(&self, filling: u64) -> Option<(usize, usize)> {
        let low = self.low.places[(filling % (1 << self.low.bits)) as usize]?;
        let high = self.high.places[(filling >> self.low.bits) as usize]?;
        let layer = usize::from(low.layer + high.layer);
        let first = self.firsts.get(layer)?[usize::from(high.layer)];
        let lows = self.low.by_layer[usize::from(low.layer)].len();
        Some((layer, first + usize::from(high.index) * lows + usize::from(low.index)))
    }

    pub fn filling(&self, layer: usize, number: usize) -> u64 {
        let share = self.firsts[layer].partition_point(|&first| first <= number) - 1;
        let (highs, lows) = (&self.high.by_layer[share], &self.low.by_layer[layer - share]);
        let index = number - self.firsts[layer][share];
        highs[index / lows.len()] << self.low.bits | lows[index % lows.len()]
    }
}

/// Every way to fill a few cells.
struct Halves {
    bits: u32,
    by_layer: Vec<Vec<u64>>,
    /// Where each is in `by_layer`.
    places: Vec<Option<Place>>,
}

#[derive(Clone, Copy)]
struct Place {
    layer: u16,
    index: u16,
}

impl Halves {
    fn new(cells: u32, largest_exponent: u8, layers: usize) -> Self {
        let bits = 4 * cells;
        let mut by_layer = vec![Vec::new(); layers];
        let mut places = vec![None; 1 << bits];
        for (half, place) in (0..).zip(&mut places) {
            let layer = Packed::<4>(half).sum() as usize / 2;
            let fits = Packed::<4>(half).exponents().all(|exponent| exponent <= largest_exponent);
            if fits && let Some(list) = by_layer.get_mut(layer) {
                *place = Some(Place { layer: layer as u16, index: list.len() as u16 });
                list.push(half);
            }
        }
        Self { bits, by_layer, places }
    }
}
