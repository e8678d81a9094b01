//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::{Programs, for_each};

pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "fmt main int int64 float64 string", needs_main: true, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let reads = for_each(lines, |Param { name, ty, .. }| {
        format!("    var {name} {}\n    fmt.Scan(&{name})", super::spell(*ty))
    });
    format!("package main\n\nimport \"fmt\"\n\nfunc main() {{\n{reads}    fmt.Println()\n}}\n")
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    let mut edits = copier.replacing(super::PACKAGE_LINE, "");
    edits.push((0..0, "package main; ".to_owned()));
    super::debug::finish(copier, copier.edited(edits))
}
