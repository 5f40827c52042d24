use std::collections::{HashMap, HashSet};

use strum::VariantArray;

use super::super::book::Book;
use super::numbering::Numbering;
use super::perfect_play::visits;
use super::writer::{in_a_game, unpacked};
use super::*;
use crate::twenty48::{Board, Direction, Tile};

/// Ten large tiles, whose last column can slip down. No line holds two that are equal.
const CRAMPED: [&str; 2] = ["ABCE/BCDA/CF*./.*..", "ABC./BCDE/CF*A/.*.."];
const CRAMPED_GOAL: u8 = 4;
const CRAMPED_SLACK: usize = 6;

/// Plain expectimax on the game's own boards, which shares nothing with the solver.
#[derive(Default)]
struct Plain {
    known: HashMap<String, f64>,
}

impl Plain {
    fn chance_after(&mut self, board: &Board, direction: Direction) -> f64 {
        let Some((board, _)) = board.pushed(direction) else { return 0.0 };
        let values = board.values().concat();
        let fits = |(mark, &value): (char, &u64)| match mark {
            'A'..='F' => value == 32_768 >> (mark as u8 - b'A'),
            _ => value < 1024,
        };
        let mut placings = CRAMPED.iter().map(|placing| placing.replace('/', ""));
        let Some(placing) = placings.find(|marks| marks.chars().zip(&values).all(fits)) else {
            return 0.0;
        };
        let goal = 1 << CRAMPED_GOAL;
        if placing.chars().zip(&values).any(|(mark, &value)| mark == '*' && value == goal) {
            return 1.0;
        }
        if values.iter().filter(|&&value| value < 1024).sum::<u64>() > goal + CRAMPED_SLACK as u64 {
            return 0.0;
        }
        let empty = Vec::from_iter(board.empty_cells());
        let mut total = 0.0;
        for &cell in &empty {
            for (value, chance) in [(2, 0.9), (4, 0.1)] {
                let mut next = board;
                next.set(cell, Tile::from_value(value));
                total += chance * self.best_chance(&next);
            }
        }
        total / empty.len() as f64
    }

    fn best_chance(&mut self, board: &Board) -> f64 {
        if let Some(&chance) = self.known.get(&board.to_string()) {
            return chance;
        }
        let chances = Direction::VARIANTS.iter().map(|&push| self.chance_after(board, push));
        let chance = chances.fold(0.0, f64::max);
        self.known.insert(board.to_string(), chance);
        chance
    }
}

#[test]
fn every_risk_of_a_small_endgame_is_that_of_plain_expectimax() {
    let endgame = Endgame::new(&CRAMPED, CRAMPED_GOAL, CRAMPED_SLACK);
    let solution = SolvedEndgame::new(&endgame, endgame.start(0x1_0010));
    let mut plain = Plain::default();
    let layers = 0..solution.layers.len();
    let positions = Vec::from_iter(layers.flat_map(|layer| solution.positions_in(layer)));
    assert!(positions.iter().any(|&position| !endgame.is_in_first_placing(position)));
    assert!(positions.iter().any(|&position| (0.1..0.9).contains(&solution.risk(position))));
    for board in positions.into_iter().flat_map(|position| position.spawns().flatten()) {
        for (&direction, risk) in Direction::VARIANTS.iter().zip(solution.risks(board)) {
            let chance = plain.chance_after(&unpacked(board), direction);
            assert!((1.0 - f64::from(risk) - chance).abs() < 1e-5, "{}", unpacked(board));
        }
    }
}

/// The figures are from `analysis/README.md` of macroxue/2048-ai.
#[test]
fn eight_locked_tiles_give_the_published_chances() {
    let snake = ("ABCD/BCDF/...*/....", 0x1100_2111, Direction::Right);
    let block = ("ABC./BCD./CF*./....", 0x1111_1200, Direction::Up);
    for ((placing, filling, direction), goal, published) in [
        (snake, 6, 0.976_849),
        (snake, 7, 0.782_384),
        (snake, 8, 0.124_619),
        (block, 6, 0.990_791),
        (block, 7, 0.811_834),
        (block, 8, 0.172_561),
    ] {
        let endgame = Endgame::new(&[placing], goal, 64);
        let start = endgame.start(filling);
        let solution = SolvedEndgame::new(&endgame, start);
        assert_eq!(solution.best_push(start), Some(direction));
        let chance = 1.0 - solution.risks(start)[direction as usize];
        assert!((chance - published).abs() < 2e-6, "{placing} to {}: {chance}", 1 << goal);
    }
}

#[test]
fn each_filling_has_a_number_of_its_own() {
    let numbering = Numbering::new(5, 4, 41);
    let mut fillings = HashSet::new();
    for layer in 0..numbering.layers() {
        for number in 0..numbering.size(layer) {
            let filling = numbering.filling(layer, number);
            assert_eq!(numbering.number(filling), Some((layer, number)));
            fillings.insert(filling);
        }
    }
    assert_eq!(fillings.len(), 5_usize.pow(5));
    assert_eq!(numbering.number(5), None);
}

#[test]
fn perfect_play_wins_as_often_as_the_solution_says() {
    let endgame = Endgame::new(&CRAMPED, CRAMPED_GOAL, CRAMPED_SLACK);
    let solution = SolvedEndgame::new(&endgame, endgame.start(0x1_0010));
    let start = solution.positions_in(3)[0];
    let mut wins = visits(&solution, &[start], 0.0);
    wins.retain(|visit| endgame.is_won(visit.board.pushed(visit.push)));
    let chance: f32 = wins.iter().map(|visit| visit.chance).sum();
    assert!((0.05..0.95).contains(&chance), "{chance}");
    assert!((1.0 - solution.risk(start) - chance).abs() < 1e-4);
}

#[test]
fn a_written_book_gives_the_pushes_that_it_was_given() {
    let endgame = Endgame::new(&["ABC./DEF*/..*./...."], 3, 8);
    let solution = SolvedEndgame::new(&endgame, endgame.start(1 << 28));
    let visits = visits(&solution, &solution.positions_in(1), 0.0);
    assert!(visits.len() > 50);
    let mut writer = Writer::default();
    writer.keep(&visits, 8);
    let bytes = writer.to_bytes();
    let book = Book::checked(&bytes).unwrap();
    for visit in visits {
        assert_eq!(book.push(in_a_game(visit.board, 8)), Some(visit.push));
        assert_eq!(book.push(in_a_game(visit.board, 9)), None);
    }
    assert!(Book::checked(&bytes[1..]).is_none());
}
