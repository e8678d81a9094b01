//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;
use judge_model::value::Scalar;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::{Programs, for_each};

pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "input require Number console", needs_main: false, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let reads = for_each(lines, |Param { name, ty, .. }| match ty.scalar {
        Scalar::String => format!("const {name} = input.shift();"),
        _ => format!("const {name} = Number(input.shift());"),
    });
    format!(
        "const input = require('fs').readFileSync(0, 'utf8').trim().split(/\\s+/);\n{reads}console.log();\n"
    )
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    super::debug::finish(copier, copier.edited(super::module_syntax(copier.source)))
}
