//! The stored format, and the choice of problems.

mod choices;
mod stored;
