//! Linux 5.13 to 5.18, whose Landlock lets no file be renamed from one folder into another.

use std::thread;

use landlock::{
    ABI, Access, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, path_beneath_rules,
};

use crate::desk::{Desk, Outcome};

/// Rules of the first version deny such renames on every kernel, even if they grant all that they
/// know. The judge and its jobs inherit them from the thread that starts it.
fn judge_under_first_landlock(desk: &Desk, args: &str) -> Outcome {
    let confined = || {
        let all = AccessFs::from_all(ABI::V1);
        let rules = Ruleset::default().handle_access(all).unwrap().create().unwrap();
        rules.add_rules(path_beneath_rules(["/"], all)).unwrap().restrict_self().unwrap();
        // A build from the shared cache would hide the fault.
        Outcome::of(desk.command(args).env("XDG_CACHE_HOME", desk.path("cache")))
    };
    thread::scope(|scope| scope.spawn(confined).join().unwrap())
}

#[test]
fn rust_gets_the_same_verdicts() {
    needs!("rust");
    let desk = Desk::doubling(&[1]);
    desk.write("right.rs", "pub fn solution(n: i32) -> i32 { 2 * n }");
    desk.write("misnamed.rs", "pub fn solve(n: i32) -> i32 { 2 * n }");
    judge_under_first_landlock(&desk, "submit right.rs").exits(0);
    let report = judge_under_first_landlock(&desk, "submit misnamed.rs").exits(1).stdout;
    assert!(report.contains("found no `solution`"), "{report}");
}
