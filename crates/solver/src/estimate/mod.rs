//! Predicts a count, and what it would cost, from a random sample of its work.

mod interval;

use std::time::{Duration, Instant};

use fastrand::Rng;

pub use interval::Interval;
use interval::Moments;

use crate::halves::{self, Budget, CutCounter, Draw, Urn};
use crate::{Error, Puzzle, memory};

/// Up to this size, the whole count is quicker than any sample.
const LARGEST_COUNTED_SIZE: u32 = 16;
/// With this budget, a draw takes milliseconds on any board.
const SMALL_BUDGET: Budget = Budget(8 << 20);
/// However short the time, this many draws find solutions: fewer would give no honest interval.
const LEAST_DRAWS_FOR_COUNT: u64 = 100;
const LEAST_DRAWS_FOR_PACE: u64 = 5;
/// About what the process holds before it counts.
const IDLE_BYTES: u64 = 3 * memory::MB;

/// An estimate to be made, and how.
///
/// ```
/// use std::time::Duration;
///
/// let estimate = solver::Estimator::new(20)?.time(Duration::from_millis(100)).run()?;
/// assert!((1e10..1e11).contains(&estimate.count.value));
/// # Ok::<(), solver::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use = "nothing is estimated until `run`"]
pub struct Estimator {
    puzzle: Puzzle,
    time: Duration,
    memory: Option<u64>,
    seed: Option<u64>,
}

/// What counting all solutions on one thread of this machine would find and take.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Estimate {
    /// The number of solutions.
    pub count: Interval,
    /// The time. The interval allows for the luck of the sample, not for other load on the machine.
    pub core_hours: Interval,
    /// The peak memory of the process. The high end is not an estimate but a cap that it keeps to.
    pub memory_bytes: Interval,
    /// How many tasks the count has.
    pub tasks: u64,
    /// How many tasks, or parts of them, were counted.
    pub samples: u64,
}

impl Estimator {
    /// An estimate for a `size` × `size` board, from ten seconds of work.
    ///
    /// # Errors
    ///
    /// If `size` is 0 or above [`MAX_SIZE`](crate::MAX_SIZE).
    pub fn new(size: u32) -> Result<Self, Error> {
        Ok(Self {
            puzzle: Puzzle::new(size)?,
            time: Duration::from_secs(10),
            memory: None,
            seed: None,
        })
    }

    /// Samples for about this long. The largest boards take a few seconds at least.
    pub fn time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Estimates a count that has this [`Count::memory`](crate::Count::memory), and keeps to it too.
    pub fn memory(self, bytes: u64) -> Self {
        Self { memory: Some(bytes), ..self }
    }

    /// Fixes the order of the draws. How many there are still depends on the time.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed: Some(seed), ..self }
    }

    /// Makes the estimate, on the calling thread.
    ///
    /// # Errors
    ///
    /// If the memory is too little for any count.
    pub fn run(&self) -> Result<Estimate, Error> {
        let (started, grid) = (Instant::now(), self.puzzle.grid());
        let (_, budget) = memory::share(self.memory, 1)?;
        let urn = Urn::new(grid);
        let mut counter = halves::fastest_counter(&grid, budget);

        let (count, seconds, samples) = if self.puzzle.size <= LARGEST_COUNTED_SIZE {
            let count = halves::cuts(grid).map(|cut| counter.count(&cut)).sum::<u64>();
            (
                Interval::exact(count as f64),
                Interval::exact(started.elapsed().as_secs_f64()),
                urn.cuts,
            )
        } else {
            let mut rng = self.seed.map_or_else(Rng::new, Rng::with_seed);
            let mut sample = |counter: &mut dyn CutCounter, until: Duration, least: u64| {
                let (mut moments, mut fruitful) = (Moments::default(), 0);
                while fruitful < least || started.elapsed() < until {
                    let Draw { solutions, seconds } = urn.draw(counter, &mut rng);
                    moments.add(solutions, seconds);
                    fruitful += u64::from(solutions > 0.0);
                }
                moments
            };
            // Many small parts tell the count best. Only parts of the real size tell the pace, but
            // a few will do, since the time for each solution varies little.
            let small_budget = Budget(SMALL_BUDGET.0.min(budget.0));
            let small = sample(
                &mut *halves::fastest_counter(&grid, small_budget),
                self.time / 2,
                LEAST_DRAWS_FOR_COUNT,
            );
            let real = sample(&mut *counter, self.time, LEAST_DRAWS_FOR_PACE);
            let count = small.mean();
            (count.interval(), count.times(real.ratio()).interval(), small.draws() + real.draws())
        };

        let cap = memory::process_bytes(budget);
        let [low, value] =
            counter.peak_bytes().map(|bytes| cap.min(IDLE_BYTES + bytes as u64) as f64);
        Ok(Estimate {
            count,
            core_hours: seconds.scaled(1.0 / 3600.0),
            memory_bytes: Interval { low, value, high: cap as f64 },
            tasks: urn.cuts,
            samples,
        })
    }
}
