//! The part of the driver that notes a panic's cause and line.

use std::panic;

/// How a panic's message starts, or a part that is its alone, and the cause.
const CAUSES: [(&str, &str); 12] = [
    ("attempt to divide by zero", "division-by-zero"),
    ("with a divisor of zero", "division-by-zero"),
    (" with overflow", "overflow"),
    ("kind: PosOverflow", "overflow"),
    ("kind: NegOverflow", "overflow"),
    ("ParseIntError", "not-a-number"),
    ("out of bounds", "out-of-bounds"),
    ("Out of bounds", "out-of-bounds"),
    ("out of range for slice", "out-of-bounds"),
    (") should be <", "out-of-bounds"),
    ("no entry found for key", "missing-key"),
    ("on a `None` value", "null-value"),
];

pub fn watch_panics() {
    let print = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let payload = panic.payload();
        let message = payload.downcast_ref::<String>().map(String::as_str);
        let message = message.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        let message = message.lines().next().unwrap_or_default();
        let known = CAUSES.iter().find(|(words, _)| message.contains(words));
        let place = panic.location().filter(|place| place.file() == "judge_submission.rs");
        report(known.map_or("other", |it| it.1), place.map_or(0, |it| it.line()), message);
        print(panic);
    }));
}

#[cfg(not(judge_checked))]
fn report(cause: &str, line: u32, message: &str) {
    super::note(&format!("fault {cause} {line} {message}"));
}

/// The probe finds the user's line also under a panic of the library's.
#[cfg(judge_checked)]
fn report(cause: &str, _line: u32, message: &str) {
    extern "C" {
        fn judge_fail(cause: *const u8, message: *const u8) -> !;
    }
    let [cause, message] = [cause, message].map(|text| format!("{text}\0"));
    // SAFETY: both end in a null byte.
    unsafe { judge_fail(cause.as_ptr(), message.as_ptr()) }
}
