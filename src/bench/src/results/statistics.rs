//! Intervals are at 95%, and count tasks, not episodes: the seeds of one task are not independent trials.

use serde::Serialize;

const Z: f64 = 1.959_964;

/// Wilson's score interval.
pub fn rate_interval(rate: f64, tasks: usize) -> [f64; 2] {
    let count = tasks.max(1) as f64;
    let centre = rate + Z * Z / (2.0 * count);
    let half = Z * (rate * (1.0 - rate) / count + (Z / (2.0 * count)).powi(2)).sqrt();
    [centre - half, centre + half].map(|bound| (bound / (1.0 + Z * Z / count)).clamp(0.0, 1.0))
}

/// The mean of paired differences, and its interval. After Bonett and Price, one made-up win and one made-up
/// loss are added for the interval, which keeps it from vanishing when all the pairs agree.
pub fn paired_interval(differences: &[f64]) -> (f64, [f64; 2]) {
    let (sum, count) = (differences.iter().sum::<f64>(), differences.len() as f64 + 2.0);
    let squares = differences.iter().map(|difference| difference * difference).sum::<f64>() + 2.0;
    let half = Z * ((squares / count - (sum / count).powi(2)) / count).sqrt();
    (
        sum / differences.len().max(1) as f64,
        [sum / count - half, sum / count + half].map(|bound| bound.clamp(-1.0, 1.0)),
    )
}

/// By nearest rank; zero without any values.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Spread {
    pub median: f64,
    pub p99: f64,
}

impl Spread {
    pub fn of(values: impl Iterator<Item = f64>) -> Self {
        let mut values: Vec<f64> = values.collect();
        values.sort_by(f64::total_cmp);
        let at = |percent: usize| {
            values.get((values.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or_default()
        };
        Self { median: at(50), p99: at(99) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(actual: [f64; 2], expected: [f64; 2]) {
        assert!(
            actual.iter().zip(expected).all(|(actual, expected)| (actual - expected).abs() < 1e-3),
            "{actual:?}"
        );
    }

    #[test]
    fn intervals_match_the_formulas_worked_on_paper() {
        assert_near(rate_interval(0.8, 10), [0.490, 0.943]);
        assert_near(rate_interval(0.0, 50), [0.0, 0.071]);
        // Three wins and one loss in eight pairs: 0.2 ± 1.96 × √((0.6 − 0.04) / 10).
        let (mean, interval) = paired_interval(&[1.0, 1.0, 1.0, -1.0, 0.0, 0.0, 0.0, 0.0]);
        assert_eq!(mean, 0.25);
        assert_near(interval, [-0.264, 0.664]);
    }

    #[test]
    fn percentiles_go_by_rank() {
        assert_eq!(Spread::of((1..=200).rev().map(f64::from)), Spread { median: 100.0, p99: 198.0 });
    }
}
