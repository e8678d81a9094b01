//! A test that lacks what it needs says so and passes, except in CI.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};
use std::sync::{Arc, Mutex, OnceLock};

use crate::desk::Desk;

/// Ends the test unless these languages and guards, named as `judge doctor` does, are present.
macro_rules! needs {
    ($($name:expr),+) => {
        if !($(crate::toolchains::has($name))&+) {
            return;
        }
    };
}

/// Makes a test for each language from a function of its name and extension. C# and Scala compile
/// slowly, so they take part only where they are named, after `and`; see also `slow_compilers`.
macro_rules! in_every_language {
    ($test:ident $(, and $($language:ident $extension:literal),+)?) => {
        in_every_language!($test: c "c", cpp "cpp", java "java", python "py", javascript "js",
            kotlin "kt", go "go", rust "rs", ruby "rb" $($(, $language $extension)+)?);
    };
    ($test:ident: $($language:ident $extension:literal),+) => {
        mod $test {
            $(#[test]
            fn $language() {
                needs!(stringify!($language));
                super::$test(stringify!($language), $extension);
            })+
        }
    };
}

pub fn has(name: &str) -> bool {
    static ANSWERS: Mutex<BTreeMap<String, Arc<OnceLock<bool>>>> = Mutex::new(BTreeMap::new());
    let answer = ANSWERS.lock().unwrap().entry(name.to_owned()).or_default().clone();
    is_present(name, *answer.get_or_init(|| ask_doctor(name)))
}

/// `doctor` builds a program in each language that it is asked about, so it is asked about one.
fn ask_doctor(name: &str) -> bool {
    let is_guard = ["limits", "files", "system calls"].contains(&name);
    let (list, language) = if is_guard { ("guards", "python") } else { ("languages", name) };
    let report = Desk::new().judge(&format!("doctor --format json --lang {language}")).json();
    let check = report[list].as_array().unwrap().iter().find(|check| check["name"] == name);
    check.expect("doctor knows the name")["ok"] == true
}

pub fn is_present(name: &str, is_present: bool) -> bool {
    static REPORTED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
    assert!(is_present || std::env::var_os("CI").is_none(), "CI must have {name}");
    if !is_present && REPORTED.lock().unwrap().insert(name.to_owned()) {
        // Unlike `eprintln!`, this is not swallowed when the test passes.
        let line = format!("skipped: the tests that need {name}, which this machine lacks\n");
        io::stderr().write_all(line.as_bytes()).unwrap();
    }
    is_present
}
