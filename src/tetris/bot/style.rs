//! What the bot plays for in each mode.

use std::sync::LazyLock;

use strum::{Display, IntoStaticStr, VariantArray};

use super::network::Network;
use super::position::{Effect, Position};
use crate::tetris::{Goal, Mode, Ruleset};

/// A style is a reward for each placement, and a network that has learnt what positions promise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Style {
    /// The most attack for each piece.
    Attack,
    /// Attack, while garbage keeps coming.
    Versus,
    /// The most points for each piece.
    Score,
    /// The fewest pieces: garbage goes first, and the stack stays too low to leave much over.
    Race,
    /// Points, with one preview and no hold.
    Classic,
}

/// In the order of the styles.
const WEIGHTS: [&[u8; Network::BYTES]; 5] = [
    include_bytes!("networks/attack.bin"),
    include_bytes!("networks/versus.bin"),
    include_bytes!("networks/score.bin"),
    include_bytes!("networks/race.bin"),
    include_bytes!("networks/classic.bin"),
];

/// Every block is cleared sooner or later, so a price on lines leaves the best play as it is.
/// It spares a network from learning that the blocks in a stack are rewards to come.
const ATTACK_PER_LINE: f32 = 1.25;
const POINTS_PER_LINE: f32 = 300.0;
const CLASSIC_POINTS_PER_LINE: f32 = 200.0;

impl Style {
    pub fn of(mode: Mode) -> Self {
        match mode.spec().goal {
            _ if mode.spec().ruleset == Ruleset::Classic => Self::Classic,
            _ if mode == Mode::Marathon => Self::Attack,
            Goal::Endless | Goal::Seconds(_) => Self::Score,
            Goal::Versus(_) => Self::Versus,
            Goal::Lines(_) | Goal::Garbage(_) | Goal::Targets(_) | Goal::Puzzle(_) => Self::Race,
        }
    }

    /// What hints and reviews go by. They build no overhangs, and without those the style that
    /// scores well from a low stack is that of versus, which clears four lines at a time.
    pub fn for_advice(mode: Mode) -> Self {
        match Self::of(mode) {
            Self::Attack | Self::Score => Self::Versus,
            own => own,
        }
    }

    pub(super) fn network(self) -> &'static Network {
        static NETWORKS: LazyLock<[Network; 5]> =
            LazyLock::new(|| WEIGHTS.map(Network::from_bytes));
        &NETWORKS[self as usize]
    }

    /// What a placement earns, given the position that it leaves.
    pub(super) fn reward(self, effect: Effect, position: &Position) -> f32 {
        let Effect { clear, garbage_cleared } = effect;
        let (lines, dug) = (clear.lines as f32, f32::from(garbage_cleared));
        let attack = || clear.attack() as f32 - ATTACK_PER_LINE * (lines - dug);
        let height = position.board.height() + position.lift();
        let excess_over = |safe| f32::from(height.saturating_sub(safe)).powi(2);
        match self {
            Self::Attack => attack() - 0.02 * excess_over(13),
            Self::Versus => attack() - 0.02 * excess_over(9),
            Self::Score => clear.points() as f32 / POINTS_PER_LINE - lines - 0.02 * excess_over(11),
            Self::Race if position.garbage > 0 => 2.0 * dug - 1.0 - 0.02 * excess_over(13),
            Self::Race => 2.0 * dug - 0.1 * f32::from(height),
            Self::Classic => {
                let points = clear.classic_points() as f32;
                points / CLASSIC_POINTS_PER_LINE - lines - 0.02 * excess_over(9)
            }
        }
    }
}
