//! Seeded games whose bad moves are known, by which the review itself is measured.

use std::f32::consts::LN_2;

use strum::VariantArray;

use super::tetris::stack::Stack;
use super::twenty48::reason::is_in_a_corner;
use super::{Grade, Review, Reviewable};
use crate::engine::{Action, ActionOf, Game, Input, Random, Rules, Side, Strength};
use crate::tetris::bot::{self, Analysis, Choice, Plan};
use crate::tetris::{self, Mode, Move, PREVIEWS, Sight, Tetris, WIDTH};
use crate::twenty48::{self, Board, Direction, Twenty48};

/// A blunder is planted once in so many turns, if the position has one to offer.
const SPACING: usize = 20;
/// The positions searched to choose a 2048 blunder, which is ten times what a review searches.
const PLANTING_BUDGET: u32 = 50_000;

/// A game, and which of its moves were bad on purpose.
pub struct Planted<G: Rules> {
    start: Game<G>,
    game: Game<G>,
    actions: Vec<ActionOf<G>>,
    /// The turns of the blunders, counted from 1.
    blunders: Vec<usize>,
}

/// What reviews made of planted games. A move is blamed if it is graded a mistake or a blunder.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub blunders: usize,
    pub blunders_blamed: usize,
    pub others: usize,
    pub others_blamed: usize,
    pub others_inaccurate: usize,
}

impl Tally {
    pub fn of<G: Reviewable>(games: impl IntoIterator<Item = Planted<G>>) -> Self {
        let mut tally = Self::default();
        for Planted { start, actions, blunders, .. } in games {
            let review = Review::of(start, actions);
            tally.blunders += blunders.len();
            tally.others += review.turns() - blunders.len();
            for mistake in review.mistakes() {
                match (blunders.contains(&mistake.number), mistake.fault.grade) {
                    (true, Grade::Inaccuracy) => {}
                    (true, _) => tally.blunders_blamed += 1,
                    (false, Grade::Inaccuracy) => tally.others_inaccurate += 1,
                    (false, _) => tally.others_blamed += 1,
                }
            }
        }
        tally
    }
}

impl<G: Rules> Planted<G> {
    fn new(start: Game<G>) -> Self {
        Self { game: start.clone(), start, actions: Vec::new(), blunders: Vec::new() }
    }

    fn apply(&mut self, action: ActionOf<G>) {
        self.game.apply(action);
        self.actions.push(action);
    }
}

/// The ways in which a 2048 push is made bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadPush {
    /// The worst push by a deep search, where it at least doubles the odds of losing.
    DoublesTheOdds,
    /// It takes a largest tile of 1024 or more out of the corner where the bot's push keeps it.
    LeavesTheCorner,
}

impl Planted<Twenty48> {
    /// The bot plays a 4x4 game, with blunders of one kind.
    pub fn twenty48(bad: BadPush, strength: Strength, seed: u64, moves: usize) -> Self {
        let mut planted = Self::new(Game::new(&twenty48::Setup::default(), seed));
        let mut bot = twenty48::bot::Bot::new(strength);
        for turn in 1..=moves {
            let board = *planted.game.player().board();
            let Some(mut push) = bot.choose(&board) else { break };
            if turn.is_multiple_of(SPACING)
                && let Some(blunder) = bad.find(&board, push, &mut bot)
            {
                push = blunder;
                planted.blunders.push(turn);
            }
            planted.apply(Action::press(push));
        }
        planted
    }
}

impl BadPush {
    fn find(
        self,
        board: &Board,
        own: Direction,
        bot: &mut twenty48::bot::Bot,
    ) -> Option<Direction> {
        match self {
            Self::DoublesTheOdds => {
                let chances = bot.chances(board, PLANTING_BUDGET);
                let (best, worst) = (chances.first()?, chances.last()?);
                (worst.danger() - best.danger() >= LN_2).then_some(worst.direction)
            }
            Self::LeavesTheCorner => {
                let tile = board.largest().filter(|tile| tile.value() >= 1024)?;
                let keeps = |push| board.pushed(push).map(|(next, _)| is_in_a_corner(&next, tile));
                let bad = Direction::VARIANTS.iter().find(|&&push| keeps(push) == Some(false))?;
                (is_in_a_corner(board, tile) && keeps(own)?).then_some(*bad)
            }
        }
    }
}

impl Planted<Tetris> {
    /// The bot of `--bot` plays. A blunder is a hard drop at a random place that covers two or more
    /// empty cells, on a turn when the bot's own move covers none.
    pub fn tetris(mode: Mode, strength: Strength, seed: u64, pieces: usize) -> Self {
        let mut planted = Self::hovering(mode, seed);
        let (mut bot, mut random) = (bot::Bot::new(strength), Random::new(seed));
        for turn in 1..=pieces {
            let Some(sight) = planted.sight() else { break };
            let mut plan = bot.plan(&sight);
            let holes = Stack::before(&sight).holes();
            let placement = bot::Placement { piece: plan.placement, spin: tetris::Spin::None };
            let own = Stack::after(&sight, Choice { holds: plan.holds, placement });
            if turn.is_multiple_of(SPACING) && own.holes() <= holes {
                let mut drops = hard_drops(&sight);
                drops.retain(|(stack, plan)| !plan.holds && stack.holes() >= holes + 2);
                if !drops.is_empty() {
                    plan = drops.swap_remove(random.below(drops.len())).1;
                    planted.blunders.push(turn);
                }
            }
            planted.follow(plan);
        }
        if planted.game.player().has_finished() {
            // A hole costs nothing when the goal is among the previews.
            let pieces = planted.game.player().stats().pieces as usize;
            planted.blunders.retain(|turn| turn + PREVIEWS <= pieces);
        }
        planted
    }

    /// A player with no network and no look-ahead, who drops each piece where it leaves the stack
    /// flattest. The game stops when no drop is free of holes, or the stack passes twelve rows.
    pub fn flat_stacking(mode: Mode, seed: u64, pieces: usize, keeps_a_well: bool) -> Self {
        let mut planted = Self::hovering(mode, seed);
        for _ in 0..pieces {
            let Some(sight) = planted.sight() else { break };
            let mut drops = hard_drops(&sight);
            drops.retain(|(stack, _)| stack.holes() == 0 && stack.height() <= 12);
            let untidiness = |(stack, plan): &(Stack, Plan)| {
                let in_well = plan.placement.cells().iter().any(|&(x, _)| x == WIDTH as i8 - 1);
                let spoils_well = keeps_a_well && in_well && stack.heights()[WIDTH - 1] > 0;
                let stacked = &stack.heights()[..WIDTH - usize::from(keeps_a_well)];
                let steps = stacked.windows(2).map(|pair| u32::from(pair[0].abs_diff(pair[1])));
                let blocks: u32 = stacked.iter().copied().map(u32::from).sum();
                (spoils_well, steps.map(|step| step * step).sum::<u32>() + blocks)
            };
            let Some((_, plan)) = drops.into_iter().min_by_key(untidiness) else { break };
            planted.follow(plan);
        }
        planted
    }

    fn hovering(mode: Mode, seed: u64) -> Self {
        let mut planted = Self::new(Game::new(&tetris::Setup::standard(mode), seed));
        for side in Side::BOTH {
            planted.apply(Action { side, input: Input::Untimed });
        }
        planted
    }

    fn sight(&self) -> Option<Sight> {
        Sight::of(self.game.player()).filter(|_| !self.game.is_over())
    }

    /// Presses the keys, then waits long enough for a classic piece to enter.
    fn follow(&mut self, plan: Plan) {
        for key in plan.moves {
            self.apply(Action::press(key));
        }
        self.apply(Action::wait(1000));
    }
}

/// The placements that need no soft drop, each with the stack that it leaves.
fn hard_drops(sight: &Sight) -> Vec<(Stack, Plan)> {
    let mut drops = Vec::new();
    for choice in Analysis::of(sight).choices() {
        if let Some(plan) = Plan::of(sight, choice)
            && !plan.moves.iter().any(|key| matches!(key, Move::SoftDrop | Move::SonicDrop))
        {
            drops.push((Stack::after(sight, choice), plan));
        }
    }
    drops
}
