//! Remembers the risks of positions, since many orders of play lead to the same board.

const SLOT_BITS: u32 = 17;

/// A hash table in which a new entry evicts whatever had its slot.
#[derive(Default)]
pub struct Cache {
    slots: Vec<Slot>,
    /// Slots written in another round count as empty, which makes forgetting free.
    round: u16,
}

#[derive(Clone, Copy, Default)]
struct Slot {
    key: u64,
    risk: f32,
    round: u16,
    depth: u8,
}

impl Cache {
    /// Forgets everything. The first call allocates the table.
    pub fn reset(&mut self) {
        self.round = self.round.wrapping_add(1);
        if self.slots.is_empty() || self.round == 0 {
            self.slots = vec![Slot::default(); 1 << SLOT_BITS];
            self.round = 1;
        }
    }

    pub fn get(&self, key: u64, depth: u8) -> Option<f32> {
        let slot = &self.slots[slot_of(key, SLOT_BITS)];
        (slot.key == key && slot.round == self.round && slot.depth == depth).then_some(slot.risk)
    }

    pub fn insert(&mut self, key: u64, depth: u8, risk: f32) {
        self.slots[slot_of(key, SLOT_BITS)] = Slot { key, risk, round: self.round, depth };
    }
}

/// Fibonacci hashing: the top bits of the product depend on every bit of the key.
pub fn slot_of(key: u64, slot_bits: u32) -> usize {
    (key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (u64::BITS - slot_bits)) as usize
}
