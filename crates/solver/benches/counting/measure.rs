//! Times contestants in turns, so that a busy moment slows them alike.

use std::time::Instant;

use anyhow::Result;

pub(crate) type Contestant<'a> = Box<dyn Fn() -> Result<()> + 'a>;

/// One contestant's seconds in each round.
pub(crate) struct Times(Vec<f64>);

pub(crate) fn race(contestants: &[Contestant], rounds: u32) -> Result<Vec<Times>> {
    let mut all: Vec<_> = contestants.iter().map(|_| Times(Vec::new())).collect();
    for _ in 0..rounds {
        for (run, times) in contestants.iter().zip(&mut all) {
            let start = Instant::now();
            run()?;
            times.0.push(start.elapsed().as_secs_f64());
        }
    }
    Ok(all)
}

impl Times {
    pub(crate) fn best(&self) -> f64 {
        self.0.iter().copied().fold(f64::INFINITY, f64::min)
    }

    /// The median over the rounds of this time divided by the other.
    pub(crate) fn over(&self, other: &Self) -> f64 {
        let mut ratios: Vec<_> =
            self.0.iter().zip(&other.0).map(|(own, other)| own / other).collect();
        ratios.sort_by(f64::total_cmp);
        (ratios[(ratios.len() - 1) / 2] + ratios[ratios.len() / 2]) / 2.0
    }
}

pub(crate) fn duration(seconds: f64) -> String {
    if seconds < 1.0 {
        format!("{} ms", figure(seconds * 1e3))
    } else {
        format!("{} s", figure(seconds))
    }
}

/// About three significant digits.
pub(crate) fn figure(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}
