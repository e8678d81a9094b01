//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::{Programs, for_each};

pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "text words", needs_main: true, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let reads = for_each(lines, |Param { name, ty, .. }| {
        format!("    let {name}: {} = words.next().unwrap().parse().unwrap();", super::spell(*ty))
    });
    let words = "    let text = std::io::read_to_string(std::io::stdin()).unwrap();\n    \
                 let mut words = text.split_whitespace();\n";
    format!("fn main() {{\n{}{reads}}}\n", if reads.is_empty() { "" } else { words })
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    super::debug::finish(copier, copier.source.text.clone())
}
