//! Ctrl-C and saves in the middle of long work.

use std::fs;
use std::io::{BufRead, BufReader, Read};

use crate::desk::{Desk, Running, eventually, problem};
use crate::processes::signal;

#[test]
fn ctrl_c_while_shrinking_gives_the_smallest_input_so_far() {
    needs!("python");
    let desk = Desk::new();
    let text = problem("int[]", "int", &[("[1, 1]", "1")]);
    desk.write(
        "problem.toml",
        text.replacen("\" }]", "\", min = 1, max = 9999, len = [8, 8] }]", 1),
    );
    desk.write("right.py", "def solution(n): return 1");
    // Large numbers fail; once the first of them is shrunk to 1, the call never returns.
    let source = "import time\ndef solution(n):\n    if max(n) < 100: return 1\n    \
        if n[0] == 1: print('shrinking'); time.sleep(600)\n    return 0";
    desk.write("a.py", source);
    fs::create_dir(desk.path("tmp")).unwrap();

    let args = "stress a.py --against right.py --seed 1 -j 1 --time-limit 600000 --format json";
    let mut judge = Running::start(desk.command(args).env("TMPDIR", desk.path("tmp")));
    eventually("the shrinking starts", || {
        let prints = |folder| fs::read_to_string(desk.path(format!("tmp/{folder}/stdout"))).ok();
        desk.list("tmp").into_iter().filter_map(prints).find(|text| text.contains("shrinking"))
    });
    assert!(signal("INT", &judge.0.id().to_string()));
    let mut report = String::new();
    judge.0.stdout.take().unwrap().read_to_string(&mut report).unwrap();
    assert!(report.contains(r#""verdict":"wrong_answer""#), "{report}");
    assert_eq!(judge.0.wait().unwrap().code(), Some(1));
}

#[test]
fn watch_follows_the_problem_that_a_marker_names() {
    needs!("python");
    let desk = Desk::new();
    desk.write("p/problem.toml", problem("int", "int", &[("1", "2")]));
    desk.write("drafts/a.py", "# judge -p ../p\ndef solution(n): return 3");
    let mut judge = Running::start(&mut desk.command("run drafts/a.py --watch"));
    let mut lines = BufReader::new(judge.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("0 of 1 passed")));

    desk.write("p/problem.toml", problem("int", "int", &[("10", "3")]));
    let rerun = std::thread::spawn(move || lines.any(|line| line.contains("1 of 1 passed")));
    eventually("the rerun", || rerun.is_finished().then_some(()));
    assert!(rerun.join().unwrap());
}
