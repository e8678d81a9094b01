//! Builds C or C++ with checks or for sampling.

use std::ffi::OsString;
use std::path::PathBuf;

use super::{EXECUTABLE, probe, without_template_arguments};
use crate::builder::{BuildError, Builder, Step};
use crate::language::args;
use crate::{Profile, Source};

const ADDRESS_SANITISER: &str = "-fsanitize=address";

/// What to compile the user's code with. Without optimisation, checks build soonest and miss least.
pub fn flags(builder: &mut Builder<'_>) -> Result<Vec<OsString>, BuildError> {
    let mut flags = args!["-w", "-g1", "-gz=none", "-fasynchronous-unwind-tables", "-pthread"];
    match builder.profile {
        Profile::Checked => {
            flags.extend(args!["-fsanitize=integer-divide-by-zero,return"]);
            if !may_point_past_the_end(builder.source) {
                flags.extend(args!["-fsanitize=bounds", "-DJUDGE_ASSERTIONS"]);
            }
            if has_address_sanitiser(builder)? {
                flags.extend(args![ADDRESS_SANITISER, "-fno-sanitize-address-use-after-scope"]);
            }
        }
        Profile::CheckedArithmetic => {
            flags.extend(args!["-fsanitize=signed-integer-overflow,float-cast-overflow,return"]);
            // A long way to the right is no overflow, and one check serves both ways.
            if !without_template_arguments(&builder.source.code).contains(">>") {
                flags.extend(args!["-fsanitize=shift-exponent"]);
            }
            if builder.toolchain.is_clang() {
                flags.extend(args!["-fsanitize=implicit-signed-integer-truncation"]);
            }
        }
        _ => flags.extend(args!["-O1", "-fno-optimize-sibling-calls"]),
    }
    Ok(flags)
}

/// Links the `main.o` in `compiled` with the probe and `rest`, and gives the executable.
pub fn link(
    builder: &mut Builder<'_>,
    compiled: PathBuf,
    rest: Vec<OsString>,
) -> Result<PathBuf, BuildError> {
    let compiler = &builder.toolchain.program;
    let mut link = args![compiler, compiled.join("main.o"), "-o", EXECUTABLE];
    link.extend(rest);
    link.extend(probe::link_args(builder, compiler)?);
    if builder.profile == Profile::Checked && has_address_sanitiser(builder)? {
        link.push(ADDRESS_SANITISER.into());
    }
    Ok(builder.step(&Step::running(link))?.join(EXECUTABLE))
}

/// `fill(&a[0][0], &a[n][0], 1)` and `fill(a[0], a[n], 1)` index past the end but read nothing
/// there. Of such a source, only the reads and writes themselves are checked.
fn may_point_past_the_end(source: &Source) -> bool {
    source.has(r"[,=<]\s*&\s*\(?[\w.]+\s*\[|\(\s*&\s*[\w.]+\s*\[\s*0\s*\]")
        || source.has(r"\b(fill|copy|count|accumulate|\w+_element)\s*\(\s*\w+(\[\w+\])+\s*,\s*\w+(\[[^\]]+\])+\s*[,)]")
}

/// Its library is a package of its own on many systems.
fn has_address_sanitiser(builder: &mut Builder<'_>) -> Result<bool, BuildError> {
    let link = args![&builder.toolchain.program, ADDRESS_SANITISER, "-x", "c", "empty.c"];
    match builder.support_step(&Step::running(link).file("empty.c", "int main(void) {}\n")) {
        Ok(_) => Ok(true),
        Err(BuildError::Failed(crate::Error::Driver { .. })) => Ok(false),
        Err(other) => Err(other),
    }
}
