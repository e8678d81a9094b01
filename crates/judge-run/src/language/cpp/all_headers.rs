//! `<bits/stdc++.h>`, for every compiler and without its cost.

use std::ffi::OsString;
use std::path::PathBuf;

use crate::builder::{BuildError, Builder, Step};
use crate::language::args;

pub const STAND_IN: &str = include_str!("stdc++.h");
const ALL: &str = "#include <bits/stdc++.h>\n";

/// A folder with the header, for a library that has none.
pub fn stand_in(builder: &mut Builder<'_>) -> Result<PathBuf, BuildError> {
    builder.support_step(&Step::default().file("bits/stdc++.h", STAND_IN).file("all.h", ALL))
}

/// What to add to the command line of `compiler` for a source that includes the header.
pub fn flags(
    builder: &mut Builder<'_>,
    compiler: &[OsString],
) -> Result<Vec<OsString>, BuildError> {
    let headers = stand_in(builder)?;
    let mut flags = args!["-idirafter", &headers];
    // Macros and pragmas above the line would change what the header means.
    if !builder.source.has(r"^(\s*#\s*include.*)*?\s*#\s*include\s*<bits/stdc") {
        return Ok(flags);
    }
    // Clang looks again for what it precompiled, so that lies in a folder which has its final
    // name already. The cache may make that folder anew, with new dates.
    let mut precompile = [compiler, &flags].concat();
    if builder.toolchain.is_clang() {
        precompile.extend(args!["-Xclang", "-fno-pch-timestamp"]);
    }
    precompile.extend(args!["-x", "c++-header", headers.join("all.h"), "-o", "all.h.gch"]);
    let folder = builder.support_step(&Step::running(precompile).file("all.h", ALL))?;
    flags.extend(args!["-include", folder.join("all.h")]);
    Ok(flags)
}
