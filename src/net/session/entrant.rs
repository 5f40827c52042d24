//! Who plays on this side of a match.

use std::rc::Rc;

use crate::engine::Name;
use crate::net::Linked;
use crate::play::Player;
use crate::store::Store;

#[derive(Clone)]
pub struct Entrant<G: Linked> {
    pub name: Name,
    pub is_bot: bool,
    /// Whether to pause when nobody seems to be at the keys.
    pub minds_absence: bool,
    /// Makes the player of each round.
    pub player: Rc<dyn Fn() -> Player<G>>,
    pub store: Store,
}
