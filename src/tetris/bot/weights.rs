//! What each feature is worth in each style of play.

use strum::{EnumCount, VariantArray};

use super::features::Feature::{self, *};
use crate::tetris::Mode;

/// What the bot plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, VariantArray)]
pub enum Style {
    /// The most attack for each piece, which scores well too.
    Attack,
    /// Attack, while garbage keeps coming.
    Versus,
    /// Four-line clears, with one preview and no hold.
    Classic,
    /// The fewest pieces for each garbage row.
    Dig,
    /// A stack so low that hardly a block is left over.
    Sprint,
}

impl Style {
    pub fn of(mode: Mode) -> Self {
        match mode {
            Mode::Marathon | Mode::Ultra | Mode::Zen => Self::Attack,
            Mode::Versus => Self::Versus,
            Mode::Classic => Self::Classic,
            Mode::Dig => Self::Dig,
            Mode::Sprint => Self::Sprint,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weights(pub [i32; Feature::COUNT]);

impl Weights {
    pub fn of(style: Style) -> Self {
        Self(TABLE.map(|(_, by_style)| by_style[style as usize]))
    }
}

impl std::ops::Index<Feature> for Weights {
    type Output = i32;

    fn index(&self, feature: Feature) -> &i32 {
        &self.0[feature as usize]
    }
}

/// A row for each feature and a column for each style, both in the order of their enums.
#[rustfmt::skip]
const TABLE: [(Feature, [i32; Style::COUNT]); Feature::COUNT] = [
    (Attack,           [  100,   100,     0,     0,     0]),
    (Single,           [ -200,  -200,   -40,     0,     0]),
    (Double,           [ -330,  -330,   -40,     0,     0]),
    (Triple,           [ -440,  -440,     0,     0,     0]),
    (FourLines,        [ -380,  -380,   500,     0,     0]),
    (MiniSpin,         [ -150,  -150,     0,     0,     0]),
    (SpinSingle,       [ -200,  -200,     0,     0,     0]),
    (SpinDouble,       [ -150,  -150,     0,     0,     0]),
    (SpinTriple,       [ -250,  -250,     0,     0,     0]),
    (WastedT,          [ -220,  -220,     0,     0,     0]),
    (WastedI,          [  -10,   -10,     0,     0,     0]),
    (GarbageCleared,   [    0,    80,     0,   500,     0]),
    (BackToBack,       [  150,   150,     0,     0,     0]),
    (Combo,            [   10,    10,     0,     0,     0]),
    (SpareT,           [   40,    40,     0,     0,     0]),
    (SpareI,           [   20,    20,     0,     0,     0]),
    (DoubleSlot,       [  230,   230,     0,     0,     0]),
    (TripleSlot,       [  280,   280,     0,     0,     0]),
    (SecondSlot,       [  -80,   -80,     0,     0,     0]),
    (SlotGaps,         [  -12,   -12,     0,     0,     0]),
    (SlotReady,        [   20,    20,     0,     0,     0]),
    (SlotWait,         [   -8,    -8,     0,     0,     0]),
    (SlotLate,         [  -10,   -10,     0,     0,     0]),
    (Notch,            [   30,    30,     0,     0,     0]),
    (ShoulderedNotch,  [   30,    30,     0,     0,     0]),
    (NoSlotForT,       [  -15,   -15,     0,     0,     0]),
    (HoledRows,        [ -250,  -250,  -400,  -250,  -250]),
    (Holes,            [ -100,  -100,  -100,  -100,  -100]),
    (Overhangs,        [  100,   100,   100,   100,   100]),
    (Cover,            [  -20,   -20,   -20,   -20,   -20]),
    (TopCover,         [  -20,   -20,   -20,   -70,   -20]),
    (WellAtWall,       [  -80,   -80,    60,     0,     0]),
    (WellSecond,       [  -60,   -60,     0,     0,     0]),
    (WellThird,        [   20,    20,     0,     0,     0]),
    (WellFourth,       [   20,    20,     0,     0,     0]),
    (ReadyRows,        [   15,    15,    30,     0,     0]),
    (WellDepth,        [    5,     5,     0,   -15,   -20]),
    (RimStepOfOne,     [   20,    20,     0,     0,     0]),
    (RimStepOfTwo,     [   30,    30,     0,     0,     0]),
    (StepOfOne,        [  -15,   -15,   -15,   -15,   -15]),
    (StepOfTwo,        [  -45,   -45,   -45,   -45,   -45]),
    (Cliffs,           [  -80,   -80,   -80,   -80,   -80]),
    (CliffRows,        [  -25,   -25,   -25,   -25,   -25]),
    (Pits,             [  -40,   -40,   -40,   -40,   -40]),
    (DeepPits,         [  -70,   -70,   -70,   -70,   -70]),
    (LowEdges,         [  -10,   -10,   -10,   -10,   -10]),
    (Parity,           [   -5,    -5,    -5,    -5,    -5]),
    (Bulk,             [    0,     0,    -8,   -10,   -15]),
    (Height,           [    0,   -15,   -10,     0,   -30]),
    (Shallowness,      [   -3,    -3,     0,     0,     0]),
    (HighStack,        [   -6,   -12,   -25,    -2,    -6]),
    (Danger,           [  -60,  -100,   -60,   -60,   -60]),
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_is_in_the_order_of_the_features() {
        assert_eq!(TABLE.map(|(feature, _)| feature), Feature::VARIANTS);
    }
}
