//! What the link needs to know about a game, beyond what a match does.

use super::protocol::{FIRST_TO, Fault, Offer, agree};
use crate::engine::{Name, REMOTE_FIELD, Setup, Side};
use crate::play::Playable;
use crate::store::{GameName, Stored};
use crate::tetris::{self, Piece, Tetris, WIDTH};
use crate::twenty48::{self, Tile, Twenty48};

pub trait Linked: Playable + Stored {
    /// What a guest is letting themselves in for, such as `Tetris, level 5`.
    fn billing(setup: &Self::Setup) -> String;

    fn side_of(action: Self::Action) -> Side;

    /// Whether this side has played its last action of the round.
    fn has_ended(&self, side: Side) -> bool;

    /// What the player must do about what the opponent has done: take their garbage, or stop
    /// because they have ended. The rules never ignore it.
    fn reply(&self) -> Option<Self::Action>;

    /// Sums up what can be seen of a side, to show that both ends see the same.
    fn checksum(&self, side: Side) -> u16;
}

/// The setup of an offer, as a game against `opponent`.
pub fn setup_against<G: Linked>(offer: &Offer, opponent: Name) -> Result<G::Setup, Fault> {
    agree(offer.rules, G::RULES)?;
    if offer.game != G::GAME || !FIRST_TO.contains(&offer.first_to) {
        return Err(Fault::Unplayable);
    }
    let fields = offer.setup.clone().with(REMOTE_FIELD, Some(opponent));
    G::Setup::from_fields(fields).map_err(|_| Fault::Unplayable)
}

/// Such as `Tetris, level 5, first to 3 wins`.
pub fn describe(offer: &Offer) -> String {
    fn billing<G: Linked>(offer: &Offer) -> String {
        let setup = setup_against::<G>(offer, offer.host);
        setup.map_or_else(|_| G::GAME.title().into(), |setup| G::billing(&setup))
    }
    let game = match offer.game {
        GameName::Twenty48 => billing::<Twenty48>(offer),
        GameName::Tetris => billing::<Tetris>(offer),
    };
    match offer.first_to {
        0 | 1 => game,
        wins => format!("{game}, first to {wins} wins"),
    }
}

fn checksum(numbers: impl Iterator<Item = u64>) -> u16 {
    numbers.fold(0, |sum: u16, number| sum.wrapping_mul(31).wrapping_add(number as u16))
}

impl Linked for Tetris {
    fn billing(setup: &tetris::Setup) -> String {
        let level = (setup.level > 1).then(|| format!(", level {}", setup.level));
        let delay = setup.own_delay().map(|delay| format!(", delay {delay}"));
        format!("Tetris{}{}", level.unwrap_or_default(), delay.unwrap_or_default())
    }

    fn side_of(action: tetris::Action) -> Side {
        use tetris::Action::*;
        match action {
            Wait(_) => Side::Player,
            RemoteWait(_) => Side::Opponent,
            Press(side, _) | Repeat(side, _) | Hover(side, _) | Garbage(side, _) | Stop(side) => {
                side
            }
        }
    }

    fn has_ended(&self, side: Side) -> bool {
        Tetris::has_ended(self, side)
    }

    fn reply(&self) -> Option<tetris::Action> {
        if self.has_ended(Side::Player) {
            None
        } else if self.has_ended(Side::Opponent) {
            Some(tetris::Action::Stop(Side::Player))
        } else {
            self.attack_in_flight(Side::Player)
                .map(|rows| tetris::Action::Garbage(Side::Player, rows))
        }
    }

    fn checksum(&self, side: Side) -> u16 {
        let Some(field) = self.field(side) else { return 0 };
        let well = field.well();
        let row = |y| (0..WIDTH).filter(|&x| well.block(x, y).is_some()).map(|x| 1 << x).sum();
        let cells = field.piece().into_iter().flat_map(Piece::cells);
        let piece = cells.map(|(x, y)| y as u64 * WIDTH as u64 + x as u64);
        let figures = [piece.sum(), field.incoming().into(), field.stats().score];
        checksum((0..well.height()).map(row).chain(figures))
    }
}

impl Linked for Twenty48 {
    fn billing(setup: &twenty48::Setup) -> String {
        format!("A {0}x{0} race to {1}", setup.size(), setup.goal)
    }

    fn side_of(action: twenty48::Action) -> Side {
        let (twenty48::Action::Push(side, _) | twenty48::Action::Stop(side)) = action;
        side
    }

    fn has_ended(&self, side: Side) -> bool {
        Twenty48::has_ended(self, side)
    }

    fn reply(&self) -> Option<twenty48::Action> {
        let must_stop = self.has_ended(Side::Opponent) && !self.has_ended(Side::Player);
        must_stop.then_some(twenty48::Action::Stop(Side::Player))
    }

    fn checksum(&self, side: Side) -> u16 {
        let Some(board) = self.racer(side).map(Twenty48::board) else { return 0 };
        checksum(board.cells().map(|cell| board.get(cell).map_or(0, Tile::exponent).into()))
    }
}
