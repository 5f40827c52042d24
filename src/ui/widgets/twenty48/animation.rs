//! The animation of a move: tiles slide, then merged ones pop and the new one grows.
//!
//! It only ever shows the way to a board that the game already has, so it can delay no key.

use crate::engine::Side;
use crate::play::Millis;
use crate::twenty48::{Cell, Event, Slide};
use crate::ui::widgets::Effects;

#[derive(Clone, Copy, Debug)]
pub enum Frame {
    Slide { percent: i32 },
    Pop,
}

/// Each with the time at which it ends. The first has already moved, since it answers the key.
const FRAMES: [(Frame, Millis); 3] =
    [(Frame::Slide { percent: 40 }, 30), (Frame::Slide { percent: 75 }, 60), (Frame::Pop, 125)];

#[derive(Debug, Default)]
pub struct Animation {
    pub slides: Vec<Slide>,
    /// The new tile, which is the last that a move reports.
    pub spawned: Option<Cell>,
    /// `None` if the move is not animated.
    began: Option<Millis>,
}

impl Effects<Event> for Animation {
    fn observe(&mut self, side: Side, event: Event, now: Millis, is_animated: bool) {
        match event {
            // The opponent's board is too small to animate.
            _ if side == Side::Opponent => {}
            Event::Slid(slide) => {
                if self.spawned.take().is_some() {
                    self.slides.clear();
                }
                self.slides.push(slide);
            }
            Event::Spawned(cell) => {
                (self.spawned, self.began) = (Some(cell), is_animated.then_some(now))
            }
        }
    }

    fn deadline(&self, now: Millis) -> Option<Millis> {
        self.frame(now).map(|(_, end)| end)
    }
}

impl Animation {
    /// The frame to show, and when it ends.
    pub fn frame(&self, now: Millis) -> Option<(Frame, Millis)> {
        let began = self.began?;
        FRAMES.into_iter().map(|(frame, end)| (frame, began + end)).find(|&(_, end)| now < end)
    }
}
