//! Confidence intervals, from draws of two figures.

/// A figure that is not known exactly.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Interval {
    /// The low end.
    pub low: f64,
    /// The best guess.
    pub value: f64,
    /// The high end.
    pub high: f64,
}

impl Interval {
    /// How often an interval from a sample holds the true figure.
    pub const CONFIDENCE: f64 = 0.95;

    pub(super) fn exact(value: f64) -> Self {
        Self { low: value, value, high: value }
    }

    pub(super) fn scaled(self, factor: f64) -> Self {
        Self { low: self.low * factor, value: self.value * factor, high: self.high * factor }
    }
}

/// A positive figure, and how far off it may be as a fraction of itself.
#[derive(Clone, Copy)]
pub(super) struct Guess {
    value: f64,
    margin: f64,
}

impl Guess {
    /// The product of two independent guesses.
    pub(super) fn times(self, other: Self) -> Self {
        Self { value: self.value * other.value, margin: self.margin.hypot(other.margin) }
    }

    /// It reaches farther up than down, as a sample errs most by missing rare large draws.
    pub(super) fn interval(self) -> Interval {
        let factor = self.margin.exp();
        Interval { low: self.value / factor, value: self.value, high: self.value * factor }
    }
}

/// Sums over draws of `x` and `y`, so that any number of them takes no memory.
#[derive(Default)]
pub(super) struct Moments {
    draws: f64,
    x: f64,
    y: f64,
    xx: f64,
    xy: f64,
    yy: f64,
}

impl Moments {
    pub(super) fn add(&mut self, x: f64, y: f64) {
        self.draws += 1.0;
        self.x += x;
        self.y += y;
        self.xx += x * x;
        self.xy += x * y;
        self.yy += y * y;
    }

    pub(super) fn draws(&self) -> u64 {
        self.draws as u64
    }

    /// The mean of `x`.
    pub(super) fn mean(&self) -> Guess {
        self.guess(self.x / self.draws, self.xx / (self.x * self.x) - 1.0 / self.draws)
    }

    /// The mean of `y` over that of `x`, with the error that the delta method gives.
    pub(super) fn ratio(&self) -> Guess {
        let Self { x, y, xx, xy, yy, .. } = *self;
        self.guess(y / x, xx / (x * x) - 2.0 * xy / (x * y) + yy / (y * y))
    }

    /// `squares` sums the squares of the draws' relative effects on `value`.
    fn guess(&self, value: f64, squares: f64) -> Guess {
        let freedom = self.draws - 1.0;
        // Student's t for the confidence, to within 1% from four degrees of freedom.
        let t = 1.96 + 2.4 / (freedom - 1.0);
        Guess { value, margin: t * (squares.max(0.0) * self.draws / freedom).sqrt() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `x` is exponential with mean 3, and `y` is twice `x` on average.
    #[test]
    fn intervals_hold_the_truth_as_often_as_stated() {
        const TRIALS: u32 = 4000;
        let (mut rng, mut held) = (fastrand::Rng::with_seed(8), [0; 2]);
        for _ in 0..TRIALS {
            let mut moments = Moments::default();
            for _ in 0..200 {
                let x = -3.0 * (1.0 - rng.f64()).ln();
                moments.add(x, x * (1.0 + 2.0 * rng.f64()));
            }
            for (held, (guess, truth)) in
                held.iter_mut().zip([(moments.mean(), 3.0), (moments.ratio(), 2.0)])
            {
                let Interval { low, high, .. } = guess.interval();
                *held += u32::from((low..high).contains(&truth));
            }
        }
        for share in held.map(|held| f64::from(held) / f64::from(TRIALS)) {
            assert!((share - Interval::CONFIDENCE).abs() < 0.015, "{share}");
        }
    }
}
