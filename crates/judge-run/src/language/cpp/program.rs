//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::{Programs, for_each};

pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "main cin string", needs_main: true, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let reads = for_each(lines, |Param { name, ty, .. }| {
        format!("    {} {name};\n    cin >> {name};", super::spell(*ty))
    });
    format!(
        "#include <iostream>\n#include <string>\n\nusing namespace std;\n\n\
         int main(void) {{\n{reads}    return 0;\n}}\n"
    )
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    super::debug::finish(copier, copier.source.text.clone())
}
