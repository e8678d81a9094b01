//! Nothing outlives its case or the judge. Linux lets no solution start a process at all.

#![cfg(windows)]

use std::fs::{self, File};
use std::thread;
use std::time::Duration;

use crate::desk::Desk;

/// Waits for something that must happen. The two minutes only turn a hang into a failure.
#[track_caller]
fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let looks = (0..2400).map(|_| thread::sleep(Duration::from_millis(50)));
    looks.filter_map(|()| look()).next().unwrap_or_else(|| panic!("never happened: {what}"))
}

/// The solution's child holds the file `held` open, which no one can then remove.
fn with_a_child(then: &str) -> Desk {
    let desk = Desk::with_cases(&[0]);
    let held = serde_json::to_string(&desk.path("held")).unwrap();
    let source = format!(
        "import os, subprocess, sys, time
CHILD = 'import sys, time; f = open(sys.argv[1], \"w\"); f.write(\"x\"); f.flush(); time.sleep(600)'
def solution(n):
    subprocess.Popen([sys.executable, '-c', CHILD, {held}], creationflags=subprocess.DETACHED_PROCESS)
    while not os.path.exists({held}) or not os.path.getsize({held}):
        time.sleep(0.01)
    {then}
"
    );
    desk.write("a.py", &source);
    desk
}

#[test]
#[ignore = "needs a package"]
fn a_child_ends_with_its_case() {
    let desk = with_a_child("return '가0'");
    desk.run("judge submit a.py --time-limit 60000", 0);
    fs::remove_file(desk.path("held")).unwrap();
}

#[test]
#[ignore = "needs a package"]
fn a_killed_judge_leaves_no_process_and_no_file() {
    let desk = with_a_child("time.sleep(600)");
    let judge = desk.start("judge submit a.py --time-limit 600000");
    let held = desk.path("held");
    eventually("the child starts", || File::open(&held).ok());
    fs::remove_file(&held).unwrap_err();
    drop(judge);
    eventually("the child ends", || fs::remove_file(&held).ok());
    let is_empty = || fs::read_dir(desk.path("임시")).unwrap().next().is_none();
    eventually("the temporary files go", || is_empty().then_some(()));
}
