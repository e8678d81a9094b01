//! A `<bits/stdc++.h>` with only what a source seems to use.
//!
//! It compiles in a fraction of the time, where precompiling the whole would take longer than an
//! explanation may. If it lacks something, the source does not compile, and the whole is tried.

use std::collections::HashSet;

use crate::Source;
use crate::language::pattern;

/// These are small, or hold overloads whose absence would go unnoticed.
const ALWAYS: &str = "algorithm cassert cctype cfloat climits cmath cstdint cstdio cstdlib cstring \
                      limits numeric string tuple utility vector";

/// A header, and the names that call for it besides its own.
const ON_DEMAND: [(&str, &str); 16] = [
    ("array", ""),
    ("bit", "popcount bit_width countr_zero countl_zero"),
    ("bitset", ""),
    ("deque", ""),
    ("functional", "function hash bind"),
    ("iomanip", "setw setfill setprecision"),
    ("iostream", "cin cout cerr endl ios ios_base"),
    ("iterator", "istream_iterator ostream_iterator"),
    ("list", ""),
    ("map", "multimap"),
    ("queue", "priority_queue"),
    ("set", "multiset"),
    ("sstream", "stringstream istringstream ostringstream"),
    ("stack", ""),
    ("unordered_map", "unordered_multimap"),
    ("unordered_set", "unordered_multiset"),
];

pub fn of(source: &Source) -> String {
    let words: HashSet<_> = pattern(r"\w+").find_iter(&source.code).map(|it| it.as_str()).collect();
    let used = ON_DEMAND.iter().filter(|(header, names)| {
        words.contains(header) || names.split(' ').any(|name| words.contains(name))
    });
    let headers = ALWAYS.split(' ').chain(used.map(|(header, _)| *header));
    headers.map(|header| format!("#include <{header}>\n")).collect()
}
