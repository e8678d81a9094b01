//! The guards hold, as root and as an ordinary user, against files and a listener made here.

use std::fs::{self, Permissions};
use std::net::TcpListener;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::desk::{Desk, JUDGE, Outcome, PROGRAMS, Running, problem, verdicts};

const NOBODY: u32 = 65534;

/// Runs tests/programs/attempts.c, which returns whether an attempt worked.
fn check_guards(user: Option<u32>) {
    let desk = Desk::new();
    desk.write("diary", "mine");
    // Only the guards may stand in the way, not file modes.
    for name in ["", "diary"] {
        fs::set_permissions(desk.path(name), Permissions::from_mode(0o777)).unwrap();
        std::os::unix::fs::chown(desk.path(name), user, user).unwrap();
    }
    let as_user = |command: &mut Command| {
        user.inspect(|&user| _ = command.uid(user).gid(user));
    };
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let mut sleep = Command::new("sleep");
    as_user(sleep.arg("600"));
    let mut bystander = Running::start(&mut sleep);

    let path = |name| desk.path(name).display().to_string();
    let attempts = [
        ("write", "scratch-file".to_owned(), true),
        ("thread", String::new(), true),
        ("read", path("diary"), false),
        ("read", path("problem.toml"), false),
        ("write", path("diary"), false),
        ("write", path("new-file"), false),
        ("remove", path("diary"), false),
        ("truncate", path("diary"), false),
        ("chmod", path("diary"), false),
        ("connect", listener.local_addr().unwrap().port().to_string(), false),
        ("fork", String::new(), false),
        ("kill", bystander.0.id().to_string(), false),
    ];
    let cases = attempts
        .each_ref()
        .map(|(verb, object, works)| (format!("['{verb}', '{object}']"), works.to_string()));
    desk.write("problem.toml", problem("string[]", "bool", &cases));
    desk.copy(format!("{PROGRAMS}/attempts.c"), "attempts.c");

    // An ordinary user may not reach the build folder. `cp` writes the copy, since a file that
    // this process had open for writing could still be busy in another test's child.
    assert!(Command::new("cp").arg(JUDGE).arg(desk.path("judge")).status().unwrap().success());
    let mut judge = Command::new(desk.path("judge"));
    judge.args(["submit", "attempts.c", "--format", "json"]).current_dir(desk.path(""));
    judge.env_clear().env("PATH", "/usr/bin:/bin").env("XDG_CACHE_HOME", desk.path("cache"));
    judge.env("XDG_DATA_HOME", desk.path("cache"));
    as_user(&mut judge);
    let report = Outcome::of(&mut judge).json();
    assert_eq!(verdicts(&report), ["passed"; 12], "{report:#}");

    assert_eq!(desk.read("diary"), "mine");
    assert!(!desk.path("new-file").exists());
    assert!(bystander.0.try_wait().unwrap().is_none());
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}

#[test]
fn the_guards_hold_for_this_user_and_under_root_for_an_ordinary_one() {
    needs!("c", "files", "system calls");
    check_guards(None);
    if Desk::new().path("").metadata().unwrap().uid() == 0 {
        check_guards(Some(NOBODY));
    }
}

#[test]
fn a_compiler_cannot_read_the_answers() {
    needs!("c", "files");
    let desk = Desk::doubling(&[1]);
    desk.write("answer.h", "#define ANSWER 2\n");
    let include = format!("#include \"{}\"\n", desk.path("answer.h").display());
    desk.write("a.c", include + "int solution(int n) { return ANSWER; }");
    desk.judge("submit a.c").exits(1).says("Permission denied");
}

#[test]
fn a_case_sees_neither_the_environment_nor_an_earlier_cases_files() {
    needs!("python");
    let desk = Desk::doubling(&[1, 2]);
    desk.write(
        "a.py",
        "import os\ndef solution(n):\n    open('note', 'x')\n    return os.environ.get('TOKEN', 2 * n)",
    );
    Outcome::of(desk.command("submit a.py").env("TOKEN", "secret")).exits(0);
}
