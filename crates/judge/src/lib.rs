//! Judges solutions to [Programmers](https://programmers.co.kr) problems on your own machine.
//!
//! Load a [`Problem`], hand the [`Judge`] a [`Submission`], and get a [`Report`]. A solution that
//! fails is a report with that [`Verdict`]; an [`Error`] means that the judge could not do its work.
//!
//! ```standalone_crate
//! use judge::{Cancel, ErrorKind, Judge, Locale, Problem, Source, Submission, Verdict};
//!
//! fn main() -> Result<(), judge::Error> {
//!     let judge = Judge::start();
//!
//!     let problem = Problem::load("n-queen")?;
//!     let source = Source::new("queens.rs", "fn solution(n: i32) -> i32 { n % 2 }")?;
//!     let submission = Submission::new(&problem, &source);
//!
//!     let report = judge.submit(&submission, &Cancel::new())?;
//!     assert_eq!(report.verdict(), Verdict::WrongAnswer);
//!     assert_eq!(report.cases().filter(|case| case.verdict() == Verdict::Passed).count(), 2);
//!     assert!(report.to_text(Locale::Ko).contains("합계: 16.7 / 100.0"));
//!
//!     // Any thread may cancel; here it happens once the first case has ended.
//!     let cancel = Cancel::new();
//!     let stopped = judge.submit_with_progress(&submission, &cancel, |_case| cancel.cancel());
//!     assert_eq!(stopped.unwrap_err().kind(), ErrorKind::Cancelled);
//!     Ok(())
//! }
//! ```

mod commands;
mod library;

#[doc(hidden)]
pub use commands::main as command;
pub use judge_model::Verdict;
pub use judge_report::Locale;
pub use judge_run::Cancel;
pub use library::{Case, Error, ErrorKind, Judge, Problem, Report, Source, Submission};
