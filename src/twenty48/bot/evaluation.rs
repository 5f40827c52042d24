//! Judges a board without looking ahead, one row or column at a time.

/// Robert Xiao's evaluation of a line of exponents.
pub fn judge(line: &[u8]) -> f32 {
    let tiles = || line.iter().copied().filter(|&exponent| exponent > 0);
    let empty = line.len() - tiles().count();
    let twins = tiles().zip(tiles().skip(1)).filter(|(a, b)| a == b).count();
    let bulk: f32 = tiles().map(f32::from).map(|r| r.powi(3) * r.sqrt()).sum();
    let steps = line.windows(2).map(|pair| f32::from(pair[1]).powi(4) - f32::from(pair[0]).powi(4));
    let rise: f32 = steps.clone().map(|step| step.max(0.0)).sum();
    let fall: f32 = steps.map(|step| (-step).max(0.0)).sum();
    270.0 * empty as f32 + 1400.0 * twins as f32 - 47.0 * rise.min(fall) - 11.0 * bulk
}
