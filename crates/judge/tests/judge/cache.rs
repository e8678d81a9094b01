//! The build cache, seen from outside.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use crate::desk::{Desk, Outcome, Running, eventually, problem};

pub const ENTRIES: &str = "cache/judge/entries";
const DOUBLE: &str = "int solution(int n) { return 2 * n; }";

pub fn with_own_cache(desk: &Desk, args: &str) -> std::process::Command {
    let mut command = desk.command(args);
    command.env("XDG_CACHE_HOME", desk.path("cache"));
    command
}

pub fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(folder) => folder.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn a_build_is_reused_until_its_source_or_signature_changes() {
    needs!("c");
    let desk = Desk::doubling(&[1]);
    let entries_after = |code| {
        Outcome::of(&mut with_own_cache(&desk, "submit a.c --no-explain")).exits(code);
        desk.list(ENTRIES).len()
    };
    desk.write("a.c", DOUBLE);
    let first = entries_after(0);
    assert_eq!(entries_after(0), first);
    desk.write("a.c", DOUBLE.replace('2', "3"));
    assert_eq!(entries_after(1), first + 1);
    desk.write("problem.toml", problem("string", "int", &[("'a'", "3")]));
    Outcome::of(&mut with_own_cache(&desk, "submit a.c")).says("found no `solution`");
}

#[test]
fn concurrent_judges_share_an_empty_cache() {
    needs!("c");
    let desk = Desk::doubling(&[1, 2, 3]);
    desk.write("a.c", DOUBLE);
    thread::scope(|scope| {
        for _ in 0..6 {
            scope.spawn(|| Outcome::of(&mut with_own_cache(&desk, "submit a.c")).exits(0));
        }
    });
}

#[test]
fn a_kill_in_mid_build_spoils_nothing() {
    needs!("cpp");
    let desk = Desk::doubling(&[1]);
    desk.write("a.cpp", format!("#include <regex>\n{DOUBLE}"));
    let judge = Running::start(&mut with_own_cache(&desk, "submit a.cpp"));
    eventually("the build starts", || {
        desk.list(ENTRIES)
            .into_iter()
            .find(|name| desk.path(ENTRIES).join(name).join("main.cpp").exists())
    });
    drop(judge);
    Outcome::of(&mut with_own_cache(&desk, "submit a.cpp")).exits(0);
}

#[test]
fn the_cache_keeps_to_its_size() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    for version in 0..24 {
        desk.write("a.py", format!("def solution(n): return 2 * n\n#{version}{:60000}", ""));
        Outcome::of(with_own_cache(&desk, "submit a.py").env("JUDGE_CACHE_MB", "1")).exits(0);
    }
    let files = files_under(&desk.path(ENTRIES));
    let bytes: u64 = files.iter().map(|file| file.metadata().unwrap().len()).sum();
    assert!((640 << 10..=1 << 20).contains(&bytes), "{bytes}");
}

#[test]
fn a_lowered_limit_holds_from_the_next_addition() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    for (version, limit) in ["100", "100", "100", "0"].into_iter().enumerate() {
        assert_eq!(desk.list(ENTRIES).len(), version);
        desk.write("a.py", format!("def solution(n): return 2 * n # {version}"));
        Outcome::of(with_own_cache(&desk, "submit a.py").env("JUDGE_CACHE_MB", limit)).exits(0);
    }
    assert_eq!(desk.list(ENTRIES).len(), 1);
}

#[test]
fn a_home_that_cannot_be_written_works_and_doctor_tells_of_it() {
    needs!("c");
    let desk = Desk::doubling(&[1]);
    // Not even root can make a folder inside a file.
    desk.write("a.c", DOUBLE).write("cache", "").write("temp/mine", "");
    let judge = |args| Outcome::of(with_own_cache(&desk, args).env("TMPDIR", desk.path("temp")));
    judge("submit a.c").exits(0);
    judge("doctor --lang c").exits(0).complains("temporary").complains("XDG_CACHE_HOME");
    assert_eq!(desk.list("temp"), ["mine"]);
}
