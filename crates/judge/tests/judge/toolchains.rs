//! A test that lacks what it needs says so and passes, except in CI.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::sync::{LazyLock, Mutex};

use serde_json::Value;

use crate::desk::Desk;

/// Ends the test unless these languages and guards, named as `judge doctor` does, are present.
macro_rules! needs {
    ($($name:expr),+) => {
        if !($(crate::toolchains::has($name))&+) {
            return;
        }
    };
}

/// Makes a test for each language from a function of its name and extension.
macro_rules! in_every_language {
    ($test:ident) => {
        in_every_language!($test: c "c", cpp "cpp", java "java", python "py", javascript "js",
            kotlin "kt", go "go", rust "rs");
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
    static DOCTOR: LazyLock<Value> =
        LazyLock::new(|| Desk::new().judge("doctor --format json").json());
    let mut checks = ["languages", "guards"].iter().flat_map(|key| DOCTOR[key].as_array().unwrap());
    let check = checks.find(|check| check["name"] == name).expect("doctor knows the name");
    is_present(name, check["ok"] == true)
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
