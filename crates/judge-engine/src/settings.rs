//! What a user may choose about judging.

use std::time::Duration;

use judge_model::problem::Limits;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub time_limit: Option<Duration>,
    pub memory_limit_mb: Option<u64>,
    /// Whether what the site would refuse is a compile error.
    pub is_strict: bool,
    /// How many cases run at once.
    pub jobs: usize,
    /// Whether a report holds its values whole, however large they are.
    pub keeps_whole_values: bool,
    /// Whether to look for what the site would judge otherwise, and for the causes of failures.
    pub explains: bool,
    /// About how long to look for those causes, on a quiet machine.
    pub explain_time: Duration,
    /// Whether a short call's time is the least of a few.
    pub repeats_short_calls: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            time_limit: None,
            memory_limit_mb: None,
            is_strict: false,
            jobs: 1,
            keeps_whole_values: false,
            explains: false,
            explain_time: Settings::EXPLAIN_TIME,
            repeats_short_calls: false,
        }
    }
}

impl Settings {
    pub const EXPLAIN_TIME: Duration = Duration::from_secs(5);

    pub fn apply_to(&self, limits: Limits) -> Limits {
        Limits {
            time: self.time_limit.unwrap_or(limits.time),
            memory_mb: self.memory_limit_mb.unwrap_or(limits.memory_mb),
            ..limits
        }
    }
}
