//! However the judge ends, nothing is left running or on disk.

use std::fs;
use std::os::unix::process::CommandExt;
use std::process::{Command, Stdio};

use crate::desk::{Desk, Outcome, Running, eventually};

/// Prints its process id, and then never ends.
const ENDLESS: &str = "#include <stdio.h>\n#include <unistd.h>\n\
    int solution(int n) { printf(\"%d\\n\", getpid()); for (;;) pause(); }";

pub fn signal(signal: &str, target: &str) -> bool {
    let mut kill = Command::new("sh");
    kill.args(["-c", &format!("kill -{signal} {target}")]).stderr(Stdio::null());
    kill.status().unwrap().success()
}

fn endless_desk() -> Desk {
    let desk = Desk::doubling(&[1]);
    desk.write("a.c", ENDLESS);
    fs::create_dir(desk.path("tmp")).unwrap();
    desk
}

#[test]
fn a_timeout_leaves_nothing() {
    needs!("c");
    let desk = endless_desk();
    let mut judge = desk.command("submit a.c --time-limit 50 --format json");
    let report = Outcome::of(judge.env("TMPDIR", desk.path("tmp"))).exits(1).json();
    let pid: u32 = report["cases"][0]["stdout"].as_str().unwrap().trim().parse().unwrap();
    assert!(!signal("0", &pid.to_string()));
    assert_eq!(desk.list("tmp"), [""; 0]);
}

#[test]
fn ctrl_c_or_a_kill_leaves_nothing() {
    needs!("c");
    for name in ["INT", "TERM", "KILL"] {
        let desk = endless_desk();
        let mut command = desk.command("submit a.c --time-limit 600000");
        let judge = Running::start(command.env("TMPDIR", desk.path("tmp")).process_group(0));
        let pid: u32 = eventually("the case starts", || {
            let prints = |sandbox| fs::read_to_string(desk.path(format!("tmp/{sandbox}/stdout")));
            desk.list("tmp").into_iter().flat_map(prints).find_map(|text| text.trim().parse().ok())
        });
        // To the whole group, as a terminal does it.
        assert!(signal(name, &format!("-{}", judge.0.id())));
        eventually("the folder goes", || desk.list("tmp").is_empty().then_some(()));
        assert!(!signal("0", &pid.to_string()), "an orphan after SIG{name}");
    }
}

#[test]
fn a_closed_pipe_ends_the_judge_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    for args in ["submit", "list", "show mean", "completions bash", "--format json"] {
        let outcome = Outcome::of(Desk::new().command(args).stdout(writer.try_clone().unwrap()));
        assert_eq!(outcome.stderr, "", "{args}");
    }
}
