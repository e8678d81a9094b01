//! Builds C++ with checks or for sampling.

use std::ffi::OsString;
use std::path::PathBuf;

use super::{all_headers, used_headers};
use crate::builder::{BuildError, Builder, Step};
use crate::language::args;
use crate::language::native::probed;

const ASSERTIONS: &str = include_str!("assertions.h");

/// `with_sources` adds `main.cpp`, and what that includes, to a step.
pub fn build(
    builder: &mut Builder<'_>,
    with_sources: impl Fn(Step) -> Step,
    objects: Vec<OsString>,
) -> Result<PathBuf, BuildError> {
    let mut command = args![&builder.toolchain.program, "-std=gnu++20", "-c", "main.cpp"];
    command.extend(probed::flags(builder)?);
    command.extend(args!["-include", "assertions.h"]);
    let compile = |flags: Vec<OsString>| {
        with_sources(Step::running([&command[..], &flags].concat()))
            .file("assertions.h", ASSERTIONS)
    };
    let lean = compile(args!["-isystem", "lean"])
        .file("lean/bits/stdc++.h", used_headers::of(builder.source));
    let compiled = match builder.step(&lean) {
        Err(BuildError::Refused(_)) => {
            let whole = compile(args!["-idirafter", all_headers::stand_in(builder)?]);
            builder.step(&whole)?
        }
        compiled => compiled?,
    };
    probed::link(builder, compiled, objects)
}
