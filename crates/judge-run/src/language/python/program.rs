//! A whole program: its starter, and its copy for a debugger.

use judge_model::problem::Param;
use judge_model::value::Scalar;

use crate::language::debugging::{Copier, DebugCopy};
use crate::language::programs::Programs;

pub const PROGRAMS: Programs =
    Programs { starter, taken_names: "input int float map print", needs_main: false, copy };

fn starter(lines: &[Vec<&Param>]) -> String {
    let convert = |param: &Param| match param.ty.scalar {
        Scalar::String => None,
        Scalar::Double => Some("float"),
        _ => Some("int"),
    };
    let read = |line: &Vec<&Param>| {
        let names = line.iter().map(|param| &*param.name).collect::<Vec<_>>().join(", ");
        let conversions: Vec<_> = line.iter().map(|param| convert(param)).collect();
        match conversions[..] {
            [] => "input()\n".to_owned(),
            [None] => format!("{names} = input()\n"),
            [Some(to)] => format!("{names} = {to}(input())\n"),
            [Some(to), ..] if conversions.iter().all(|other| *other == Some(to)) => {
                format!("{names} = map({to}, input().split())\n")
            }
            _ => {
                let converted = line.iter().filter_map(|param| {
                    Some(format!("{0} = {1}({0})\n", param.name, convert(param)?))
                });
                format!("{names} = input().split()\n{}", converted.collect::<String>())
            }
        }
    };
    lines.iter().map(read).collect::<String>() + "print()\n"
}

fn copy(copier: &Copier<'_>) -> DebugCopy {
    super::debug::finish(copier, &copier.source.text)
}
