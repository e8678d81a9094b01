//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;
use judge_model::value::Scalar;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::Programs;

/// The compiler says whether there is a `Main`, for which top-level statements may stand.
pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "words Console StringSplitOptions", needs_main: false, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let read = |(index, Param { name, ty, .. }): (usize, &&Param)| match super::spell(*ty, false) {
        ty_name if ty.scalar == Scalar::String => {
            format!("        {ty_name} {name} = words[{index}];\n")
        }
        ty_name => format!("        {ty_name} {name} = {ty_name}.Parse(words[{index}]);\n"),
    };
    let reads: String = lines.iter().flatten().enumerate().map(read).collect();
    let words = "        string[] words = Console.In.ReadToEnd().Split(new[] { ' ', '\\r', '\\n' }, \
        StringSplitOptions.RemoveEmptyEntries);\n";
    format!(
        "using System;\n\npublic class Example {{\n    public static void Main() {{\n{}{reads}    }}\n}}\n",
        if reads.is_empty() { "" } else { words }
    )
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    super::debug::finish(copier, copier.edited(super::without_clearing(copier.source)))
}
