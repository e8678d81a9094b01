//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;
use judge_model::value::Scalar;

use super::reserved::local_name;
use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::{Programs, for_each};

pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "words puts", needs_main: false, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let reads = for_each(lines, |Param { name, ty, .. }| {
        let conversion = match ty.scalar {
            Scalar::String => "",
            Scalar::Double => ".to_f",
            _ => ".to_i",
        };
        format!("{} = words.shift{conversion}", local_name(name))
    });
    format!("{}{reads}puts\n", if reads.is_empty() { "" } else { "words = $stdin.read.split\n" })
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    super::debug::finish(copier, &copier.source.text)
}
