//! Damage to the cache changes no verdict.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use crate::cache::{ENTRIES, files_under, with_own_cache};
use crate::desk::{Desk, Outcome};
use crate::mock_tools::doubles;

const DAMAGES: [fn(&Path); 4] = [truncate, empty, rot, delete];

fn truncate(file: &Path) {
    let bytes = fs::read(file).unwrap();
    fs::write(file, &bytes[..bytes.len() / 2]).unwrap();
}

fn empty(file: &Path) {
    fs::write(file, "").unwrap();
}

/// Flips bits all through a file, and keeps its size and date.
fn rot(file: &Path) {
    let modified = file.metadata().unwrap().modified().unwrap();
    let mut bytes = fs::read(file).unwrap();
    bytes.iter_mut().step_by(61).for_each(|byte| *byte ^= 1);
    fs::write(file, bytes).unwrap();
    File::options().write(true).open(file).unwrap().set_modified(modified).unwrap();
}

fn delete(file: &Path) {
    fs::remove_file(file).unwrap();
}

/// The cache's files but for its own records.
fn cached_files(desk: &Desk) -> Vec<PathBuf> {
    let mut files = files_under(&desk.path(ENTRIES));
    files.retain(|file| file.is_file() && !file.ends_with(".seal"));
    files
}

fn largest_file(desk: &Desk) -> PathBuf {
    cached_files(desk).into_iter().max_by_key(|file| file.metadata().unwrap().len()).unwrap()
}

#[track_caller]
fn passes(desk: &Desk, file: &str) -> Outcome {
    Outcome::of(&mut with_own_cache(desk, &format!("submit {file}"))).exits(0)
}

in_every_language!(a_damaged_build_is_made_again: c "c", java "java", python "py", javascript "js");
fn a_damaged_build_is_made_again(language: &str, extension: &str) {
    let (desk, file) = (Desk::doubling(&[1]), format!("a.{extension}"));
    passes(desk.write(&file, doubles(language)), &file);
    let entries = desk.list(ENTRIES);
    for damage in DAMAGES {
        cached_files(&desk).iter().for_each(|file| damage(file));
        passes(&desk, &file);
        assert_eq!(desk.list(ENTRIES), entries);
    }
}

#[test]
fn a_damaged_record_is_made_again() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    passes(desk.write("a.py", doubles("python")), "a.py");
    for damage in DAMAGES {
        let entry = desk.path(ENTRIES).join(&desk.list(ENTRIES)[0]);
        for file in [entry.join(".seal"), entry.join("driver.py"), desk.path("cache/judge/tally")] {
            damage(&file);
        }
        passes(&desk, "a.py");
    }
}

// The largest file is the precompiled header, or the compiled runtime in Go's own cache.
in_every_language!(a_new_build_does_not_use_damaged_support: cpp "cpp", go "go");
fn a_new_build_does_not_use_damaged_support(language: &str, extension: &str) {
    let (desk, file) = (Desk::doubling(&[1]), format!("a.{extension}"));
    let header = if language == "cpp" { "#include <bits/stdc++.h>\n" } else { "" };
    let source = |version| format!("{header}{} // {version}", doubles(language));
    passes(desk.write(&file, source(1)), &file);
    let support = largest_file(&desk);
    let bytes = support.metadata().unwrap().len();
    rot(&support);
    passes(desk.write(&file, source(2)), &file);
    truncate(&support);
    passes(desk.write(&file, source(3)), &file);
    assert!(support.metadata().unwrap().len() > bytes * 3 / 4);
}

#[test]
fn a_damaged_generated_case_is_made_again() {
    needs!("python");
    let desk = Desk::new();
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/desk/shares");
    for name in ["problem.toml", "generator.py", "reference.py", "validator.py"] {
        desk.copy(Path::new(released).join(name), name);
    }
    let change_the_answer = |file: &Path| {
        let case = fs::read_to_string(file).unwrap();
        fs::write(file, format!("{}\n[]", case.lines().next().unwrap())).unwrap();
    };
    passes(&desk, "reference.py");
    for damage in DAMAGES.into_iter().chain([change_the_answer as fn(&Path)]) {
        let case = cached_files(&desk).into_iter().find(|file| file.ends_with("case.json"));
        damage(&case.unwrap());
        passes(&desk, "reference.py");
    }
}
