//! The points and the attack of every kind of clear.

use super::*;
use crate::tetris::{Chain, Spin};

/// A piece, a board, and the script that brings the one to its place in the other.
type PracticePosition = (char, &'static str, &'static str);

const T_SPIN_TRIPLE: &str = "
    XXXX......
    XXX.......
    XXX.XXXXXX
    XXX..XXXXX
    XXX.XXXXXX";

const MINI_DOUBLE: &str = "
    XXXX......
    XX........
    XXX.......
    XXX..XXXXX
    XXX.XXXXXX";

const T_SPIN_DOUBLE: &str = "
    XXXX......
    XXX...XXXX
    XXXX.XXXXX";

/// The points and the attack of the next lock.
fn worth(game: &mut Game<Tetris>, script: &str) -> (u64, u64) {
    let sent = game.player().stats().attack;
    (place(game, script), game.player().stats().attack - sent)
}

/// Checks a lock's lines, points and attack, and that the level multiplies only the points.
#[track_caller]
fn assert_worth((letter, board, script): PracticePosition, lines: u32, points: u64, attack: u64) {
    for level in [1, 7] {
        let mut game = start_on(&format!("queue={letter} level={level}"), board);
        assert_eq!(worth(&mut game, script), (points * level, attack));
        assert_eq!(game.player().stats().lines, lines);
    }
}

#[test]
fn plain_clears_score_and_attack_by_their_lines() {
    assert_worth(('I', "X.........", "C ]"), 0, 0, 0);
    assert_worth(('I', "XXXXXXXXX.", "C ]"), 1, 100, 0);
    assert_worth(('I', "XXXXXXXXX.*2", "C ]"), 2, 300, 1);
    assert_worth(('I', "XXXXXXXXX.*3", "C ]"), 3, 500, 2);
    assert_worth(('I', "XXXXXXXXX.*5", "C ]"), 4, 800, 4);
}

#[test]
fn mini_t_spins_score_and_attack_by_their_lines() {
    assert_worth(('T', ".XXXXXXXX.", "[ F C"), 0, 100, 0);
    assert_worth(('T', ".XXXXXXXXX", "[ F C"), 1, 200, 0);
    assert_worth(('T', MINI_DOUBLE, "V R F L L A"), 2, 400, 1);
}

#[test]
fn t_spins_score_and_attack_by_their_lines() {
    assert_worth(('T', "XXXX...... XXX...XXX. XXXX.XXXX.", "C F C"), 0, 400, 0);
    assert_worth(('T', "XXXX...... XXX...XXX. XXXX.XXXXX", "C F C"), 1, 800, 2);
    assert_worth(('T', T_SPIN_DOUBLE, "C F C"), 2, 1200, 4);
    assert_worth(('T', T_SPIN_TRIPLE, "R F L C"), 3, 1600, 6);
}

#[test]
fn a_perfect_clear_adds_its_bonus_and_sends_ten() {
    assert_worth(('I', "XXXXXX....", "]"), 1, 100 + 800, 10);
    assert_worth(('O', "XXXXXXXX..*2", "]"), 2, 300 + 1200, 10);
    assert_worth(('L', "XXXXXXXX.. XXXXXXXXX.*2", "A ]"), 3, 500 + 1800, 10);
    assert_worth(('I', "XXXXXXXXX.*4", "C ]"), 4, 800 + 2000, 10);
}

#[test]
fn a_back_to_back_perfect_clear_of_four_adds_3200_and_still_sends_ten() {
    let mut game = start_on("queue=II", "XXXXXXXXX.*8");
    place(&mut game, "C ]");
    assert_eq!(worth(&mut game, "C ]"), (1200 + 3200 + 50, 10));
}

#[test]
fn back_to_back_scores_half_as_much_again_and_sends_one_more() {
    // Each follows four lines at once, so a combo adds 50.
    let second = |settings, board: &str, first, script| {
        let mut game = start_on(settings, board);
        assert_eq!(worth(&mut game, first), (800, 4));
        worth(&mut game, script)
    };
    assert_eq!(second("queue=II", "XXXXXXXXX.*9", "C ]", "C ]"), (1200 + 50, 5));
    assert_eq!(second("queue=IT", ".XXXXXXXXX*5", "A [", "[ F C"), (300 + 50, 1));
    let slot_above = format!("{T_SPIN_DOUBLE} XXXX.XXXXX*4");
    assert_eq!(second("queue=IT", &slot_above, "A", "C F C"), (1800 + 50, 5));
}

#[test]
fn a_lock_without_a_clear_ends_the_combo_but_not_back_to_back() {
    let mut game = start_on("queue=IOI", "XXXXXXXXX.*8");
    assert_eq!(["C ]", "[", "C ]"].map(|script| place(&mut game, script)), [800, 0, 1200]);
}

#[test]
fn a_plain_clear_ends_back_to_back_but_not_the_combo() {
    let mut game = start_on("queue=III", "XXXXXX.... XXXXXXXXX.*9");
    let points = ["C ]", "]", "C ]"].map(|script| place(&mut game, script));
    assert_eq!(points, [800, 100 + 50, 800 + 100]);
}

#[test]
fn only_clears_start_or_end_a_back_to_back_chain() {
    let chained = |locks: &[(u32, Spin)]| {
        let mut chain = Chain::default();
        for &(lines, spin) in locks {
            assert!(lines > 0 || !chain.clone().extend(lines, spin, false).back_to_back);
            chain.extend(lines, spin, false);
        }
        chain.extend(4, Spin::None, false).back_to_back
    };
    for spin in [Spin::Mini, Spin::Full] {
        assert!(chained(&[(1, spin)]));
        assert!(!chained(&[(0, spin)]));
        assert!(chained(&[(4, Spin::None), (0, spin)]));
    }
    for lines in 1..=3 {
        assert!(!chained(&[(4, Spin::None), (lines, Spin::None)]));
    }
}

#[test]
fn a_combo_adds_fifty_a_step_and_attack_by_its_table() {
    // A zen game, so that the level stays at 3.
    let mut game = start_on(&format!("mode=zen level=3 queue={}", "I".repeat(14)), "XXX....XXX*15");
    for (step, attack) in (0..).zip([0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5]) {
        assert_eq!(worth(&mut game, ""), (3 * (100 + 50 * step), attack), "step {step}");
    }
}

#[test]
fn a_clear_is_paid_at_the_level_before_it() {
    let mut game = start_with_squares("");
    assert_eq!(clear_lines(&mut game, 10), 1500);
    assert_eq!(clear_lines(&mut game, 2), 2 * 1500);
}

#[test]
fn drops_score_by_the_row_whatever_the_level() {
    for settings in ["level=1", "level=9"] {
        let score = |script| after(&start(settings), script).player().score();
        assert_eq!(["D", "D*30", "F", "X", "D*4 X"].map(score), [1, 19, 19, 38, 4 + 30]);
    }
}

#[test]
fn gravity_scores_nothing() {
    let game = after(&start(""), "20000");
    assert_eq!((locked(&game), game.player().score()), (1, 0));
}

#[test]
fn the_figures_count_clears_by_kind_and_the_longest_chains() {
    let mut game = start_on("queue=IITO", &format!("{T_SPIN_DOUBLE} XXXX.XXXXX*8"));
    play(&mut game, "A X A X C F C X ] X");
    let stats = game.player().stats();
    assert_eq!((stats.pieces, stats.lines, stats.plain_clears), (4, 10, [0, 0, 0, 2]));
    assert_eq!((stats.t_spins, stats.mini_t_spins, stats.perfect_clears), (1, 0, 0));
    assert_eq!((stats.longest_combo, stats.longest_back_to_back), (2, 2));

    let mini = after(&start_on("queue=T", ".XXXXXXXXX"), "[ F C X");
    assert_eq!((mini.player().stats().mini_t_spins, mini.player().stats().t_spins), (1, 0));
    let perfect = after(&start_on("queue=I", "XXXXXX...."), "] X");
    assert_eq!(perfect.player().stats().perfect_clears, 1);
}
