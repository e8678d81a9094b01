//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;
use judge_model::value::Scalar;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::{Programs, for_each};

pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "main scanf", needs_main: true, copy };

const MOST_BYTES: i64 = 10_000_000;

fn starter(lines: &[Vec<&Param>]) -> String {
    let reads = for_each(lines, |Param { name, ty, bounds }| {
        let format = match ty.scalar {
            Scalar::Long => "%lld",
            Scalar::Double => "%lf",
            Scalar::String => {
                let letters = bounds.alphabet.iter().flatten();
                let width = letters.map(|letter| letter.len_utf8()).max().unwrap_or(1) as i64;
                let longest =
                    bounds.lengths.first().and_then(|it| it.max.fixed.as_ref()?.as_integer());
                let bytes =
                    longest.map_or(MOST_BYTES, |it| it.saturating_mul(width).clamp(1, MOST_BYTES));
                return format!(
                    "    static char {name}[{}];\n    scanf(\"%s\", {name});",
                    bytes + 1
                );
            }
            _ => "%d",
        };
        format!("    {} {name};\n    scanf(\"{format}\", &{name});", super::spell(ty.scalar))
    });
    format!("#include <stdio.h>\n\nint main(void) {{\n{reads}    return 0;\n}}\n")
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    super::debug::finish(copier, copier.edited(vec![super::debug::leniency(copier.source)]))
}
