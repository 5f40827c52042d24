//! How hard a bot thinks.

use strum::{Display, IntoStaticStr, VariantArray};

/// Each step up gives a bot about ten times the work for a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Strength {
    Fast,
    #[default]
    Normal,
    Strong,
}
