//! What C and C++ share.

use std::path::PathBuf;

use super::args;
use crate::builder::{BuildError, Builder, Step};
use crate::toolchain::{Toolchain, ToolchainError, ask, on_path};

pub const RUNTIME_HEADER: &str = include_str!("runtime.h");
const RUNTIME: &str = include_str!("runtime.c");

pub const READS_INPUT: &str = r"\b(scanf|getchar|gets)\s*\(|\bcin\s*(>>|,|\.get)|\bstdin\s*\)";
pub const EXECUTABLE: &str = "solution";

pub fn find_compiler(names: &[&str]) -> Result<Toolchain, ToolchainError> {
    let program = on_path(names)?;
    let mut toolchain = Toolchain::installed_at(program.clone(), &ask(&program, &["--version"])?);
    if let Some(bin) = program.parent().filter(|bin| !bin.starts_with("/usr/bin")) {
        // A compiler from elsewhere has its own assembler, linker and system root.
        toolchain.env.push(("PATH".to_owned(), format!("{}:/usr/bin:/bin", bin.display()).into()));
        toolchain.readable.push(bin.with_file_name(ask(&program, &["-dumpmachine"])?));
    }
    Ok(toolchain)
}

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
