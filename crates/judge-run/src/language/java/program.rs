//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;
use judge_model::value::Scalar;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::jvm;
use crate::language::programs::{Programs, for_each};

pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "args sc System", needs_main: true, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let reads = for_each(lines, |Param { name, ty, .. }| {
        let next = match ty.scalar {
            Scalar::Long => "nextLong",
            Scalar::Double => "nextDouble",
            Scalar::String => "next",
            _ => "nextInt",
        };
        format!("        {} {name} = sc.{next}();", super::spell(*ty))
    });
    format!(
        "import java.util.Scanner;\n\npublic class Solution {{\n    \
         public static void main(String[] args) {{\n        \
         Scanner sc = new Scanner(System.in);\n{reads}    }}\n}}\n"
    )
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    let source = copier.source;
    let main = source.find(r"\b(main)\s*\(").first().map_or(0, |name| name.start);
    let mut classes = source.find(super::debug::CLASS_NAME);
    classes.retain(|name| name.start < main && source.is_top_level(name.start));
    let class = classes.last().map_or("Solution", |name| &source.code[name.clone()]);
    let mut edits = copier.replacing(jvm::PACKAGE_LINE, "");
    edits.extend(super::debug::as_one_file(source, class, &format!("{class}.main(args);")));
    super::debug::finish(copier, class, copier.edited(edits))
}
