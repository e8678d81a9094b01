//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;
use judge_model::value::Scalar;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::{Programs, for_each};

pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "args words", needs_main: true, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let reads = for_each(lines, |Param { name, ty, .. }| match ty.scalar {
        Scalar::String => format!("    val {name} = words.nextToken()"),
        _ => format!("    val {name} = words.nextToken().to{}()", super::spell(*ty)),
    });
    let words = "    val words = java.util.StringTokenizer(System.`in`.reader().readText())\n";
    format!(
        "fun main(args: Array<String>) {{\n{}{reads}}}\n",
        if reads.is_empty() { "" } else { words }
    )
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    let edits = super::allowing_deprecated(copier.source).into_iter().collect();
    super::debug::finish(copier, copier.edited(edits))
}
