//! The mean of a sample or a rate of success, and how far each can be trusted.

/// The 97.5th percentile of the normal distribution.
const NORMAL_95: f64 = 1.959_964;

/// Both figures are 0 where the sample is too small to give them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub mean: f64,
    /// Half the width of the 95% confidence interval.
    pub ci95: f64,
}

impl Estimate {
    pub fn of(sample: impl ExactSizeIterator<Item = f64> + Clone) -> Self {
        let count = sample.len();
        let mean = ratio(sample.clone().sum(), count as u64);
        if count < 2 {
            return Self { mean, ci95: 0.0 };
        }
        let variance = sample.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1) as f64;
        Self { mean, ci95: students_t(count - 1) * (variance / count as f64).sqrt() }
    }
}

/// Wilson's 95% interval for a rate, which holds even where every try succeeded or none did.
pub fn rate_interval(successes: u64, tries: u64) -> [f64; 2] {
    let failures = tries - successes;
    let square = NORMAL_95 * NORMAL_95;
    let spread = NORMAL_95 * (ratio((successes * failures) as f64, tries) + square / 4.0).sqrt();
    let middle = successes as f64 + square / 2.0;
    [middle - spread, middle + spread].map(|end| (end / (tries as f64 + square)).clamp(0.0, 1.0))
}

/// 0 for a count of 0, since JSON cannot hold the NaN.
pub fn ratio(total: f64, count: u64) -> f64 {
    if count == 0 { 0.0 } else { total / count as f64 }
}

/// The 97.5th percentile of Student's t distribution.
fn students_t(degrees_of_freedom: usize) -> f64 {
    const FIRST: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
    FIRST.get(degrees_of_freedom - 1).copied().unwrap_or_else(|| {
        // Fisher's expansion about the normal distribution, good to three decimals from here on.
        let n = degrees_of_freedom as f64;
        NORMAL_95 + 2.372_3 / n + 2.822_5 / n.powi(2) + 2.555_8 / n.powi(3)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_sample_has_a_wide_interval() {
        let estimate = Estimate::of([10.0, 20.0, 30.0].into_iter());
        assert_eq!(estimate.mean, 20.0);
        assert!((estimate.ci95 - 24.84).abs() < 0.01, "{estimate:?}");
    }

    #[test]
    fn fewer_than_two_values_give_no_interval() {
        assert_eq!(Estimate::of([].into_iter()), Estimate { mean: 0.0, ci95: 0.0 });
        assert_eq!(Estimate::of([7.0].into_iter()), Estimate { mean: 7.0, ci95: 0.0 });
    }

    #[test]
    fn a_rate_has_wilsons_interval() {
        for (successes, tries, expected) in [
            (70, 100, [0.6042, 0.7811]),
            (0, 10, [0.0, 0.2775]),
            (10_000, 10_000, [0.9996, 1.0]),
            (0, 0, [0.0, 1.0]),
        ] {
            let rounded = rate_interval(successes, tries).map(|end| (end * 1e4).round() / 1e4);
            assert_eq!(rounded, expected, "{successes} of {tries}");
        }
    }

    #[test]
    fn the_expansion_agrees_with_the_tables() {
        for (degrees, tabled) in [(10, 2.228), (19, 2.093), (60, 2.000), (1000, 1.962)] {
            assert!((students_t(degrees) - tabled).abs() < 0.001, "{degrees}");
        }
    }
}
