//! The progress bar, which is drawn only on a terminal.

use std::time::{Duration, Instant};

use indicatif::{HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use solver::Progress;

/// A count that ends sooner than this shows no bar.
const REDRAW: Duration = Duration::from_millis(250);

/// Its clones draw the same bar.
#[derive(Clone)]
pub(crate) struct Bar {
    bar: ProgressBar,
    started: Instant,
    drawn: Instant,
    /// The tasks that a checkpoint had already done.
    resumed: Option<u64>,
}

impl Bar {
    pub(crate) fn new() -> Self {
        let style =
            ProgressStyle::with_template("{elapsed_precise} {wide_bar} {percent:>3}% {msg:21}")
                .expect("the template is valid");
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        let now = Instant::now();
        Self { bar, started: now, drawn: now, resumed: None }
    }

    pub(crate) fn clear(&self) {
        self.bar.finish_and_clear();
    }

    pub(crate) fn show(&mut self, Progress { done, total, .. }: Progress) {
        let resumed = *self.resumed.get_or_insert(done);
        if self.bar.is_hidden() || self.drawn.elapsed() < REDRAW {
            return;
        }
        self.drawn = Instant::now();
        if self.bar.length().is_none() {
            // Keeps the clock going through tasks that take minutes.
            self.bar.enable_steady_tick(REDRAW);
        }
        self.bar.update(|state| {
            state.set_len(total);
            state.set_pos(done);
        });
        // Costs rise and fall in long waves, so the whole run's pace predicts best.
        let remaining = (total - done) as f64 / (done - resumed) as f64;
        if let Ok(left) =
            Duration::try_from_secs_f64(self.started.elapsed().as_secs_f64() * remaining)
        {
            self.bar.set_message(format!("{} left", HumanDuration(left)));
        }
    }
}
