//! Why a search cannot be made.

use judge_model::Suggestion;
use judge_model::problem::RangeError;

#[derive(Debug, thiserror::Error)]
pub enum StressError {
    #[error("`{0}` has no generator or validator, and says that its bounds do not suffice")]
    NoInputs(String),
    #[error("no input was valid; widen --range")]
    NothingInRange,
    #[error("no input was valid; give the problem a generator")]
    NothingValid,
    #[error("the shortest `{param}` has over {limit} elements")]
    TooLarge { param: String, limit: usize },
    #[error("--range {target}: {cause}")]
    Range { target: String, cause: RangeFault },
}

#[derive(Debug, thiserror::Error)]
pub enum RangeFault {
    #[error("`{name}` is not a parameter of {signature}{suggestion}")]
    NoSuchParam { name: String, signature: String, suggestion: Suggestion },
    #[error("bound the outer length first")]
    OuterLengthOpen,
    #[error(transparent)]
    Bounds(#[from] RangeError),
}
