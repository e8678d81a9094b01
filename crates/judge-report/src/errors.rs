//! Errors in words.

use judge_engine::Error;
use judge_model::{Message, Worded, message};

use super::{Locale, words};

/// The error's own, and why a problem's program did not compile if that is the cause.
pub fn message(error: &Error) -> Message {
    let Some(refusal) = error.refusal() else { return error.message() };
    let [korean, english] = [Locale::Ko, Locale::En].map(|locale| words::refusal(refusal, locale));
    message!("{error}:\n{korean}", "{error}:\n{english}", error)
}

pub fn describe(error: &Error, locale: Locale) -> String {
    locale.say(&message(error))
}
