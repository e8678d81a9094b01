//! A copy with a `main`.

use crate::language::debugging::Debugging;

pub const DEBUGGING: Debugging = Debugging;
