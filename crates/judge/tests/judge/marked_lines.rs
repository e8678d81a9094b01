//! Each fault that is planted in a solution is found, on its line.
//!
//! A comment in `programs/planted/marked.*` reads `N: KIND [CAUSE or HABIT]`: on the input N, that is the
//! first finding to name a line, and it names the comment's.

use std::fs;
use std::process::Command;

use crate::c_family::installed;
use crate::desk::{Desk, Outcome, PROGRAMS};

in_every_language!(each_is_found_on_its_line, and csharp "cs", scala "scala");
fn each_is_found_on_its_line(language: &str, extension: &str) {
    check_marks(language, extension, &[]);
}

#[test]
fn each_is_found_on_its_line_under_clang() {
    for compiler in installed(["clang"], "stdio.h", "c") {
        check_marks("c", "c", &[("CC", &compiler)]);
    }
    for compiler in installed(["clang++"], "vector", "c++") {
        check_marks("cpp", "cpp", &[("CXX", &compiler)]);
    }
}

fn check_marks(language: &str, extension: &str, env: &[(&str, &str)]) {
    let file = format!("marked.{extension}");
    let source = fs::read_to_string(format!("{PROGRAMS}/planted/{file}")).unwrap();
    let comment = if matches!(language, "python" | "ruby") { " # " } else { " // " };
    let (mut planted, mut found) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(source.lines()) {
        let Some((_, mark)) = line.split_once(comment) else { continue };
        let (input, finding) = mark.split_once(": ").unwrap();
        let desk = Desk::doubling(&[input.parse().unwrap()]);
        let limit = if finding.starts_with("hot_line") { 10 } else { 60_000 };
        let args = format!("submit {file} --format json --explain-time 60 --time-limit {limit}");
        let mut command = desk.write(&file, &source).command(&args);
        let report = Outcome::of(command.envs(env.iter().copied())).json();
        planted.push(format!("{input}: {finding} on line {number}"));
        found.push(format!("{input}: {}", first_with_a_line(&report)));
    }
    assert!(!planted.is_empty());
    assert_eq!(found, planted);
}

fn first_with_a_line(report: &serde_json::Value) -> String {
    let findings = report["findings"].as_array().unwrap();
    let Some(finding) = findings.iter().find(|finding| finding["line"].is_u64()) else {
        return format!("none in {report}");
    };
    let words = ["kind", "cause", "habit"].iter().filter_map(|key| finding[key].as_str());
    format!("{} on line {}", words.collect::<Vec<_>>().join(" "), finding["line"])
}

/// No flag makes Node.js older, so this takes a method away and asks the driver's own modules.
#[test]
fn only_a_method_that_the_site_has_is_blamed_on_an_old_node() {
    needs!("javascript");
    let script = r#"
        delete Array.prototype.toSorted;
        const lacked = require("./newer.js").watch("a.toSorted()");
        for (const a of ["text", new Set(), []]) {
            try { a.toSorted(); } catch (error) {
                console.log(require("./fault.js").describe(error, "", lacked()).split(" ")[1]);
            }
        }
        Array.prototype.toSorted ??= () => "polyfilled";
        console.log([].toSorted());"#;
    let driver = concat!(env!("CARGO_MANIFEST_DIR"), "/../judge-run/src/language/javascript");
    let outcome = Outcome::of(Command::new("node").args(["-e", script]).current_dir(driver));
    assert_eq!(outcome.exits(0).stdout, "other\nother\nnewer-runtime\npolyfilled\n");
}
