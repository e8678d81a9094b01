//! What C and C++ share.

pub mod toolchain;

use std::path::PathBuf;

use super::args;
use crate::builder::{BuildError, Builder, Step};

pub const RUNTIME_HEADER: &str = include_str!("runtime.h");
const RUNTIME: &str = include_str!("runtime.c");

pub const READS_INPUT: &str = r"\b(scanf|getchar|gets)\s*\(|\bcin\s*(>>|,|\.get)|\bstdin\s*\)";
pub const EXECUTABLE: &str = "solution";

/// Compiles the shared runtime, once for each compiler, and gives the object file.
pub fn runtime(builder: &mut Builder<'_>) -> Result<PathBuf, BuildError> {
    let step =
        Step::running(args![&builder.toolchain.program, "-O2", "-c", "-x", "c", "runtime.c"]);
    Ok(builder
        .support_step(&step.file("runtime.h", RUNTIME_HEADER).file("runtime.c", RUNTIME))?
        .join("runtime.o"))
}

/// The start of a main file: the driver's `header`, then the user's file with its `main` set aside.
pub fn preamble(header: &str, submission: &str) -> String {
    format!(
        "#include \"{header}\"\n#define main judge_unused_main\n#include \"{submission}\"\n#undef main\n"
    )
}
