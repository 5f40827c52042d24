//! The model of a 3x3 or 4x4 board: packed rules, and a network that `training` made.

use pulp::Arch;

use super::cache::slot_of;
use super::model::Model;
use super::network::{Network, StoredRow};
use super::packed::{Packed, Slides};

/// Few enough slots to stay in the processor's cache beside the weights.
const SLOT_BITS: u32 = 14;

const _: () = assert!(cfg!(target_endian = "little"), "the weights are stored low byte first");

/// The weights are used where they lie in the program's file, so only the pages that a search
/// touches are ever read.
pub static WEIGHTS_3X3: &Weights<[u8]> = &Weights([], *include_bytes!("networks/3x3.bin"));
pub static WEIGHTS_4X4: &Weights<[u8]> = &Weights([], *include_bytes!("networks/4x4.bin"));

/// Bytes that are aligned as rows are.
#[repr(C)]
pub struct Weights<Bytes: ?Sized>([StoredRow; 0], Bytes);

impl Weights<[u8]> {
    pub fn rows(&self) -> &[StoredRow] {
        bytemuck::cast_slice(&self.1)
    }
}

pub struct TrainedModel<const SIDE: usize> {
    network: Network<'static, SIDE>,
    slides: &'static Slides,
    /// Boards judged lately, with their dangers. Most come up again, in this search or the next.
    judged: Vec<(Packed<SIDE>, f32)>,
}

impl TrainedModel<3> {
    pub fn for_3x3() -> Self {
        Self::new(WEIGHTS_3X3)
    }
}

impl TrainedModel<4> {
    pub fn for_4x4() -> Self {
        Self::new(WEIGHTS_4X4)
    }
}

impl<const SIDE: usize> TrainedModel<SIDE> {
    fn new(weights: &'static Weights<[u8]>) -> Self {
        Self {
            network: Network::new(weights.rows(), Arch::new()),
            slides: Slides::shared(),
            // No push leaves an empty board, so it can mark a free slot.
            judged: vec![(Packed(0), 0.0); 1 << SLOT_BITS],
        }
    }
}

impl<const SIDE: usize> Model for TrainedModel<SIDE> {
    type Position = Packed<SIDE>;

    fn pushes(&self, board: Packed<SIDE>) -> [Packed<SIDE>; 4] {
        self.slides.pushes(board)
    }

    fn spawns(board: Packed<SIDE>) -> impl Iterator<Item = [Packed<SIDE>; 2]> {
        board.spawns()
    }

    fn danger(&mut self, board: Packed<SIDE>) -> f32 {
        let (known, danger) = &mut self.judged[slot_of(board.0, SLOT_BITS)];
        if *known != board {
            *known = board;
            *danger = self.network.danger(board);
        }
        *danger
    }

    fn key(board: Packed<SIDE>) -> u64 {
        board.0
    }

    fn cost(_: Packed<SIDE>) -> u32 {
        1
    }
}
