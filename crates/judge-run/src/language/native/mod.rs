//! What C and C++ share.

pub mod debug;
pub mod probe;
pub mod probed;
mod site_long;
pub mod toolchain;

use std::ffi::OsString;

use super::names::is_among;
use super::{args, pattern};
use crate::Source;
use crate::builder::{BuildError, Builder, Step};

pub const RUNTIME_HEADER: &str = include_str!("runtime.h");
const RUNTIME: &str = include_str!("runtime.c");
const SYSTEM: &str =
    if cfg!(windows) { include_str!("system_windows.h") } else { include_str!("system_posix.h") };
/// On Windows a program's stack is fixed as it is linked; elsewhere the sandbox gives it this size.
/// And there a program that is not static depends on DLLs that only the compiler's folder has.
const LINK_FLAGS: &[&str] =
    if cfg!(windows) { &["-Wl,--stack,0x10000000", "-static"] } else { &[] };

pub const EXECUTABLE: &str = if cfg!(windows) { "solution.exe" } else { "solution" };

/// Compiles the shared runtime, once for each compiler, and gives what links a program with it.
pub fn runtime(builder: &mut Builder<'_>) -> Result<Vec<OsString>, BuildError> {
    let step = Step::running(args![
        &builder.toolchain.program,
        "-O2",
        "-c",
        "-x",
        "c",
        "-std=gnu17",
        "runtime.c"
    ]);
    let step =
        step.file("runtime.h", RUNTIME_HEADER).file("system.h", SYSTEM).file("runtime.c", RUNTIME);
    let mut link = args![builder.support_step(&step)?.join("runtime.o")];
    link.extend(LINK_FLAGS.iter().map(Into::into));
    Ok(link)
}

/// The source with the types that it has on the site.
pub fn as_on_the_site(source: &Source) -> Source {
    if cfg!(windows) { site_long::widened(source) } else { source.clone() }
}

/// The start of a main file: the driver's `header`, then the user's file with its `main` set aside.
pub fn preamble(header: &str, submission: &str) -> String {
    format!(
        "#include \"{header}\"\n#define main judge_unused_main\n#include \"{submission}\"\n#undef main\n"
    )
}

/// The main file of a whole program.
pub fn including(submission: &str) -> String {
    format!("#include \"{submission}\"\n")
}

/// `code` with `vector<pair<int, int>> a` made `vector  a`.
pub fn without_template_arguments(code: &str) -> String {
    let (innermost, mut code) = (pattern(r"<[\w\s:,*]*>"), code.to_owned());
    while innermost.is_match(&code) {
        code = innermost.replace_all(&code, " ").into_owned();
    }
    code
}

/// Whether a compiler or a standard header may define `name`, as they do `EOF` and `__linux`.
/// Which do differs from system to system, so this goes by the name's shape. `N` and `A1` are free.
pub fn may_be_macro(name: &str) -> bool {
    pattern(r"^(_[_A-Z]|[A-Z][A-Z0-9_]\w*[A-Za-z0-9]$)").is_match(name)
        || is_among(name, "errno linux math_errhandling sched_priority stderr stdin stdout unix")
}
