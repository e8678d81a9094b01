//! What the first release read and wrote. The files stay as they are, and must keep working.
//!
//! In `released/desk`, its `import` wrote `repository/imported/problem.toml`, and its `new` wrote
//! `starter.py` and `sum-between.py`. `released/reports` has what it printed there, with the
//! values of [`VARYING`] blanked.

use std::fs;
use std::mem::discriminant;
use std::path::Path;

use serde_json::{Value, json};

use crate::desk::Desk;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released");
const RIGHT: &str = "shares/solutions/passed/rounded.py";
const WRONG: &str = "shares/solutions/wrong_answer/floor.py";

/// Keys whose values depend on the machine or its tools, so that only their type is promised.
const VARYING: [&str; 8] =
    ["time_ms", "memory_bytes", "compile_output", "stderr", "message", "ok", "detail", "cache"];

/// Lists that may grow, each with the key that names an entry.
const GROWING: [(&str, &str); 3] = [("problems", "id"), ("languages", "name"), ("guards", "name")];

#[test]
fn submit() {
    needs!("python");
    check("submit-passed", &format!("submit {RIGHT}"), 0);
    check("submit-wrong-answer", &format!("submit {WRONG}"), 1);
    check("submit-compile-error", "submit no_colon.py", 1);
}

#[test]
fn run() {
    needs!("python");
    check("run-runtime-error", "run raises.py", 1);
}

#[test]
fn an_imported_problem() {
    needs!("python");
    check("submit-imported", "submit repository/imported/three.py", 1);
}

#[test]
fn starters_find_their_problems() {
    needs!("python");
    check("run-starter", "run starter.py", 1);
    check("run-built-in-starter", "run sum-between.py", 1);
}

#[test]
fn verify() {
    needs!("python");
    check("verify-problem", "verify shares", 0);
    check("verify-repository", "verify repository", 2);
}

#[test]
fn compare() {
    needs!("python");
    check("compare", &format!("compare {RIGHT} {WRONG}"), 1);
}

#[test]
fn stress() {
    needs!("python");
    check("stress-passed", &format!("stress {RIGHT} --seed 1 --runs 20"), 0);
    let search = "stress repository/ascending.py -p sum-between --range a=0..1 --range b=0..1";
    check("stress-counterexample", &format!("{search} --seed 1"), 1);
}

#[test]
fn list_and_doctor() {
    check("list", "list", 0);
    check("doctor", "doctor", 0);
}

#[test]
fn both_statements_are_shown() {
    released_desk().judge("show shares").exits(0).says("Share the letters");
    released_desk().judge("show shares --locale ko").exits(0).says("똑같이 나눕니다");
}

#[test]
fn a_report_may_only_grow() {
    let released =
        json!({ "score": 1.0, "time_ms": 0.0, "cases": [1], "problems": [{ "id": "b" }] });
    for (key, value, broken) in [
        ("findings", json!([]), None),
        ("time_ms", json!(2.5), None),
        ("problems", json!([{ "id": "a" }, { "id": "b", "level": 1 }]), None),
        ("score", json!(2.0), Some("/score")),
        ("time_ms", json!("2.5"), Some("/time_ms")),
        ("cases", json!([1, 2]), Some("/cases")),
        ("problems", json!([{ "id": "a" }]), Some("/problems/0")),
    ] {
        let mut today = released.clone();
        today[key] = value;
        assert_eq!(first_break("", &released, Some(&today)).as_deref(), broken, "{today}");
    }
    assert_eq!(first_break("", &json!({ "actual": null }), Some(&json!({}))).unwrap(), "/actual");
}

#[track_caller]
fn check(report: &str, args: &str, code: i32) {
    let text = fs::read_to_string(format!("{RELEASED}/reports/{report}.json")).unwrap();
    let released: Value = serde_json::from_str(&text).unwrap();
    let today = released_desk().judge(&format!("{args} --format json")).exits(code).json();
    if let Some(place) = first_break("", &released, Some(&today)) {
        let was = released.pointer(&place).unwrap();
        panic!("{report}.json has {was} at {place}, but `judge {args}` prints:\n{today:#}");
    }
}

/// The JSON pointer of the first thing in `released`, itself at `place`, that `today` lacks.
fn first_break(place: &str, released: &Value, today: Option<&Value>) -> Option<String> {
    let Some(today) = today else { return Some(place.to_owned()) };
    let key = place.rsplit('/').next().unwrap();
    let inside = |step: &str, old, new| first_break(&format!("{place}/{step}"), old, new);
    let id = GROWING.iter().find(|(list, _)| *list == key).map(|(_, id)| id);
    match (released, today) {
        _ if VARYING.contains(&key) && discriminant(released) == discriminant(today) => None,
        (Value::Object(old), Value::Object(new)) => {
            old.iter().find_map(|(key, old)| inside(key, old, new.get(key)))
        }
        (Value::Array(old), Value::Array(new)) if id.is_some() || old.len() == new.len() => {
            old.iter().enumerate().find_map(|(index, old)| {
                let new = id.map_or(new.get(index), |id| new.iter().find(|new| new[id] == old[id]));
                inside(&index.to_string(), old, new)
            })
        }
        _ => (released != today).then(|| place.to_owned()),
    }
}

fn released_desk() -> Desk {
    let desk = Desk::new();
    copy_folder(&Path::new(RELEASED).join("desk"), &desk.path(""));
    desk
}

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (from, to) = (entry.path(), to.join(entry.file_name()));
        if from.is_dir() {
            copy_folder(&from, &to);
        } else {
            fs::copy(from, to).unwrap();
        }
    }
}
