//! A game in progress: pushes, new tiles, the score and the goal.

use std::cmp::Reverse;

use super::{Action, Board, Cell, Direction, Setup, Slide, Start, Tile};
use crate::engine::{Game, Outcome, Random, Side, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Twenty48 {
    board: Board,
    random: Random,
    goal: Tile,
    score: u64,
    moves: u64,
    /// The move that first made the goal tile; 0 if a practice board came with it.
    won_on_move: Option<u64>,
    /// In a race, the other side's game, which is dealt from the same seed.
    opponent: Option<Box<Self>>,
    /// It has heard that the other side of the race has ended.
    has_stopped: bool,
}

/// How one side's race ended, from worst to best. Where both sides end alike before either hears
/// of the other, their moves decide.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Finish {
    Stuck(u64),
    Stopped,
    Reached(Reverse<u64>),
}

/// What a move brings about, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// Reported for every tile, even one that stays where it is.
    Slid(Slide),
    Spawned(Cell),
    /// The goal tile was made for the first time.
    Won,
}

impl Twenty48 {
    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// The last move made the goal tile for the first time.
    pub fn just_won(&self) -> bool {
        self.moves > 0 && self.won_on_move == Some(self.moves)
    }

    /// The game as one side plays it. `None` for the opponent, unless it is a race.
    pub fn racer(&self, side: Side) -> Option<&Self> {
        match side {
            Side::Player => Some(self),
            Side::Opponent => self.opponent.as_deref(),
        }
    }

    /// Whether it is a race, and this side has made its last move.
    pub fn has_ended(&self, side: Side) -> bool {
        self.opponent.is_some() && self.racer(side).and_then(Self::finish).is_some()
    }

    fn finish(&self) -> Option<Finish> {
        match self.won_on_move {
            Some(moves @ 1..) => Some(Finish::Reached(Reverse(moves))),
            _ if self.has_stopped => Some(Finish::Stopped),
            _ => self.board.is_stuck().then_some(Finish::Stuck(self.moves)),
        }
    }

    /// Only the player's events are reported.
    fn race(&mut self, action: Action, report: &mut impl FnMut(Event)) -> Outcome {
        let (Action::Push(side, _) | Action::Stop(side)) = action;
        let is_early_stop = action == Action::Stop(side) && !self.has_ended(side.other());
        if self.has_ended(side) || is_early_stop {
            return Outcome::Ignored;
        }
        let outcome = match (action, self.opponent.as_deref_mut()) {
            (Action::Push(Side::Player, direction), _) => self.push(direction, report),
            (Action::Stop(Side::Player), _) => self.stop(),
            // Turns are the player's: a replay steps by their moves.
            (Action::Push(_, direction), Some(opponent)) => {
                opponent.push(direction, &mut |_| {}).min(Outcome::Changed)
            }
            (Action::Stop(_), Some(opponent)) => opponent.stop(),
            (_, None) => Outcome::Ignored,
        };
        if self.is_over() { Outcome::TurnEnded } else { outcome }
    }

    fn stop(&mut self) -> Outcome {
        self.has_stopped = true;
        Outcome::Changed
    }

    fn push(&mut self, direction: Direction, report: &mut impl FnMut(Event)) -> Outcome {
        let Some((board, points)) = self.board.pushed(direction) else {
            return Outcome::Ignored;
        };
        self.board.trace(direction, |slide| report(Event::Slid(slide)));
        self.board = board;
        self.score += points;
        self.moves += 1;
        if let Some(cell) = self.add_tile() {
            report(Event::Spawned(cell));
        }
        self.note_win();
        if self.just_won() {
            report(Event::Won);
        }
        Outcome::TurnEnded
    }

    /// Returns where the new tile went.
    fn add_tile(&mut self) -> Option<Cell> {
        let is_empty = |cell: &Cell| self.board.get(*cell).is_none();
        let choice = self.random.below(self.board.cells().filter(is_empty).count());
        let tile = if self.random.below(10) == 0 { Tile::TWO.doubled() } else { Tile::TWO };
        let cell = self.board.cells().filter(is_empty).nth(choice)?;
        self.board.set(cell, Some(tile));
        Some(cell)
    }

    fn note_win(&mut self) {
        if self.won_on_move.is_none() && self.board.largest() >= Some(self.goal) {
            self.won_on_move = Some(self.moves);
        }
    }
}

impl Game for Twenty48 {
    const NAME: &str = "2048";
    const RULES: u32 = 2;

    type Setup = Setup;
    type Action = Action;
    type Event = Event;

    /// Version 2 only added settings and the race, so both versions play alike.
    fn under_rules(_: u32, setup: &Setup, seed: u64) -> Self {
        let mut game = Self {
            board: Board::empty(setup.size()),
            random: Random::new(seed),
            goal: setup.goal,
            score: 0,
            moves: 0,
            won_on_move: None,
            opponent: None,
            has_stopped: false,
        };
        match setup.start {
            Start::Fresh(_) => {
                game.add_tile();
                game.add_tile();
            }
            Start::Practice(board) => game.board = board,
        }
        game.note_win();
        game.opponent = setup.remote.map(|_| Box::new(game.clone()));
        game
    }

    fn play(&mut self, action: Action, report: &mut impl FnMut(Event)) -> Outcome {
        match action {
            _ if self.opponent.is_some() => self.race(action, report),
            Action::Push(Side::Player, direction) => self.push(direction, report),
            Action::Push(Side::Opponent, _) | Action::Stop(_) => Outcome::Ignored,
        }
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn status(&self) -> Status {
        if let Some(opponent) = &self.opponent {
            let finishes = self.finish().zip(opponent.finish());
            return finishes
                .map_or(Status::Playing, |(own, other)| Status::of_match(own.cmp(&other)));
        }
        match self.won_on_move {
            Some(1..) => Status::Won,
            _ if self.is_over() => Status::Lost,
            _ => Status::Playing,
        }
    }

    fn is_over(&self) -> bool {
        if self.opponent.is_some() {
            self.status() != Status::Playing
        } else {
            self.board.is_stuck()
        }
    }

    fn has_begun(&self) -> bool {
        self.moves > 0 || self.opponent.as_ref().is_some_and(|opponent| opponent.moves > 0)
    }
}
