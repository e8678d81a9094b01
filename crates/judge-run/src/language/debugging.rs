//! A copy of a solution that runs by itself.

#[derive(Debug)]
pub struct Debugging;
