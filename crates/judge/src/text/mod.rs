//! Users' text on its way in and out.

mod decode;
mod escape;
mod suggest;

pub use decode::{MAX_PROBLEM_BYTES, MAX_SOURCE_BYTES, read, read_file};
pub use escape::{clip_lines, inert, inert_line};
pub use suggest::suggestion;
