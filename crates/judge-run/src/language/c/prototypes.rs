//! Declares the library functions that a source calls without their header, as the site lets it.
//!
//! The headers themselves would also declare `index`, `time` and `y1`, which users take for their own.

use std::collections::HashSet;

use crate::Source;
use crate::language::pattern;

const LIBRARY: &str = include_str!("libc.h");

pub fn missing_from(source: &Source) -> String {
    let names = |regex| source.find(regex).into_iter().map(|name| &source.code[name]);
    let called: HashSet<_> = names(r"(\w+)\s*\(").collect();
    let included: HashSet<_> = names(r"#\s*include\s*<([^>\n]*)>").collect();

    // Outside every function a name is being declared, unless it is in the body of a macro.
    let top_level = source.top_level_code();
    let top_level =
        pattern(r"(?m)^\s*#\s*define\s+(\w+)(?:\\\r?\n|.)*").replace_all(&top_level, "$1");
    let own: HashSet<_> = pattern(r"\w+").find_iter(&top_level).map(|name| name.as_str()).collect();

    let name_in = pattern(r"(\w+)\(");
    let is_missing = |prototype: &&str| {
        name_in
            .captures(prototype)
            .is_some_and(|name| called.contains(&name[1]) && !own.contains(&name[1]))
    };
    let is_included = |section: &&str| {
        section.split_whitespace().nth(1).is_some_and(|header| included.contains(header))
    };
    (LIBRARY.split("\n\n").filter(|section| !is_included(section)))
        .flat_map(|section| section.split_inclusive('\n'))
        .filter(is_missing)
        .collect()
}
