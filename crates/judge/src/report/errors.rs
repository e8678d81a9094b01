//! Errors in words.

use judge_engine::Error;

use super::{Locale, words};

/// The message, and why a problem's program did not compile if that is the cause.
pub fn describe(error: &Error, locale: Locale) -> String {
    match error.refusal() {
        Some(refusal) => format!("{error}: {}", words::refusal(refusal, locale)),
        None => error.to_string(),
    }
}
