//! Results as bars, oldest on the left. The better result has the taller bar, in a race too.

use crate::store::Ranking;
use crate::terminal::Glyphs;

const STEPS_IN_A_ROW: usize = 8;

/// The rows of a chart, from the top. The worst result has the least bar, and the best a full one.
pub fn bars(results: &[u64], ranking: Ranking, rows: usize, glyphs: Glyphs) -> Vec<String> {
    let blocks: Vec<char> = match glyphs {
        Glyphs::Unicode => " ▁▂▃▄▅▆▇█".chars().collect(),
        Glyphs::Ascii => " __--==##".chars().collect(),
    };
    let Some((best, worst)) = extremes(results, ranking) else { return Vec::new() };
    let steps = (rows * STEPS_IN_A_ROW - 1) as u128;
    let height = |result: u64| {
        let above_worst = u128::from(result.abs_diff(worst)) * steps;
        1 + above_worst.checked_div(best.abs_diff(worst).into()).unwrap_or(steps) as usize
    };
    let block = |result, row: usize| {
        blocks[height(result).saturating_sub(row * STEPS_IN_A_ROW).min(STEPS_IN_A_ROW)]
    };
    (0..rows).rev().map(|row| results.iter().map(|&result| block(result, row)).collect()).collect()
}

/// The best and the worst.
pub fn extremes(results: &[u64], ranking: Ranking) -> Option<(u64, u64)> {
    let (least, most) = (*results.iter().min()?, *results.iter().max()?);
    Some(if ranking == Ranking::Time { (least, most) } else { (most, least) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn better_is_up_for_scores_and_for_times() {
        let chart = |ranking| bars(&[10, 25, 40], ranking, 2, Glyphs::Unicode);
        assert_eq!(chart(Ranking::Score), ["  █", "▁██"]);
        assert_eq!(chart(Ranking::Time), ["█  ", "██▁"]);
    }

    #[test]
    fn equal_results_are_all_the_best() {
        assert_eq!(bars(&[u64::MAX; 2], Ranking::Score, 1, Glyphs::Ascii), ["##"]);
    }
}
