//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;
use judge_model::value::Scalar;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::{Programs, for_each};

/// The driver says whether there is a `main`, for which `@main` or `extends App` may stand.
pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "args words java scala", needs_main: false, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let reads = for_each(lines, |Param { name, ty, .. }| {
        let ty_name = super::spell(*ty);
        let variable = super::reserved::with_type(name, &ty_name);
        match ty.scalar {
            Scalar::String => format!("        val {variable} = words.nextToken()"),
            _ => format!("        val {variable} = words.nextToken().to{ty_name}"),
        }
    });
    let words =
        "        val words = new java.util.StringTokenizer(scala.io.Source.stdin.mkString)\n";
    format!(
        "object Solution {{\n    def main(args: Array[String]): Unit = {{\n{}{reads}    }}\n}}\n",
        if reads.is_empty() { "" } else { words }
    )
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    super::debug::finish(copier, copier.source.text.clone())
}
