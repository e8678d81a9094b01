//! C++ as the site compiles it.

use std::ffi::OsString;

use super::{CPP, used_headers};
use crate::Source;
use crate::builder::Step;
use crate::language::args;
use crate::site_compiler::SiteCheck;

pub const CHECK: SiteCheck = SiteCheck { compiler: "clang++", steps };

fn steps(source: &Source, start: &[OsString]) -> Vec<Step> {
    // A library shows these only to a Clang that is new enough, as the site's may be.
    if source.has(r"\b(ranges|views|format|bit_cast|source_location)\b") {
        return Vec::new();
    }
    let file = CPP.submission_file();
    let check = |flags: Vec<OsString>| {
        Step::running([start, &flags, &[(&file).into()]].concat()).file(&file, &source.text)
    };
    // Nearly every source passes this one, which reads far less of the library.
    let quick = check(args!["-std=gnu++17", "-fdelayed-template-parsing", "-isystem", "."])
        .file("bits/stdc++.h", used_headers::of(source));
    vec![quick, check(args!["-std=gnu++20"])]
}
