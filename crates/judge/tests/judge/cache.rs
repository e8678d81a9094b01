//! The build cache, seen from outside.

use std::thread;

use crate::desk::{Desk, Outcome, Running, eventually, problem};

const ENTRIES: &str = "cache/judge/entries";
const DOUBLE: &str = "int solution(int n) { return 2 * n; }";

fn with_own_cache(desk: &Desk, args: &str) -> std::process::Command {
    let mut command = desk.command(args);
    command.env("XDG_CACHE_HOME", desk.path("cache"));
    command
}

#[test]
fn a_build_is_reused_until_its_source_or_signature_changes() {
    needs!("c");
    let desk = Desk::doubling(&[1]);
    let entries_after = |code| {
        Outcome::of(&mut with_own_cache(&desk, "submit a.c")).exits(code);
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
    needs!("c");
    let desk = Desk::doubling(&[1]);
    for version in 0..10 {
        desk.write("a.c", format!("{DOUBLE} // {version}"));
        Outcome::of(with_own_cache(&desk, "submit a.c").env("JUDGE_CACHE_MB", "4")).exits(0);
    }
    assert!(desk.list(ENTRIES).len() <= 4, "{:?}", desk.list(ENTRIES));
}
