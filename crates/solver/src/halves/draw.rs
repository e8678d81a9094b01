//! Draws cuts at random, and parts of those that are too large to count at once.

use std::time::Instant;

use fastrand::Rng;

use super::counter::CutCounter;
use super::cut::Cut;
use super::split::{Deal, deals};
use crate::grid::Grid;

/// Every cut of a grid, to draw from.
pub(crate) struct Urn {
    /// Each deal, after how many choices of columns the earlier ones have.
    deals: Vec<(usize, Deal)>,
    choices: usize,
    pub(crate) cuts: u64,
}

/// What one draw says of the whole count. Over many draws, the mean of each is the true figure.
#[derive(Clone, Copy)]
pub(crate) struct Draw {
    pub(crate) solutions: f64,
    pub(crate) seconds: f64,
}

impl Urn {
    pub(crate) fn new(grid: Grid) -> Self {
        let mut urn = Self { deals: Vec::new(), choices: 0, cuts: 0 };
        for deal in deals(grid) {
            let choices = deal.choices();
            urn.cuts += deal.len() as u64;
            urn.deals.push((urn.choices, deal));
            urn.choices += choices;
        }
        urn
    }

    /// A cut, each as likely as any other, and how many east sides its run has. There must be one.
    pub(super) fn cut(&self, rng: &mut Rng) -> (Cut, usize) {
        loop {
            let choice = rng.usize(..self.choices);
            let (first, deal) =
                &self.deals[self.deals.partition_point(|(first, _)| *first <= choice) - 1];
            if let Some(cut) = deal.cut(choice - first) {
                return (cut, deal.easts.len());
            }
        }
    }

    /// Counts a random cut. Where a count would go through all of its parts, this takes one at
    /// random and lets it stand for them all, as in Knuth's estimate of a search tree.
    pub(crate) fn draw(&self, counter: &mut dyn CutCounter, rng: &mut Rng) -> Draw {
        let (mut cut, easts) = self.cut(rng);
        counter.warm_up(&cut, easts);
        let (mut weight, mut seconds) = (self.cuts as f64, 0.0);
        loop {
            let started = Instant::now();
            let result = counter.try_count(&cut);
            seconds += weight * started.elapsed().as_secs_f64();
            let parts = match result {
                Ok(solutions) => return Draw { solutions: weight * solutions as f64, seconds },
                Err(half) => cut.parts(half),
            };
            weight *= parts.len() as f64;
            let Some(part) = rng.choice(parts) else { return Draw { solutions: 0.0, seconds } };
            cut = part;
        }
    }
}
