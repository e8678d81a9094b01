//! A toolchain that does not work is never the solution's fault, and `doctor` finds it.

use std::process::Command;

use crate::desk::{Desk, JUDGE, Outcome};
use crate::mock_tools::{doubles, real};

/// Both `submit` and `doctor` give `cause`, with the desk's `tools/bin` first on the PATH.
#[track_caller]
fn is_found_out(desk: &Desk, language: &str, cause: &str) {
    desk.write("solution.txt", doubles(language));
    let judge = |args| desk.judge_with("tools/bin", &format!("{args} --lang {language}")).exits(2);
    judge("submit solution.txt").complains(cause);
    judge("doctor").says("broken").says(cause);
    assert_eq!(judge("doctor --format json").json()["languages"][0]["ok"], false);
}

/// Answers as the real program does, but for its own path and with `edit` made by sed.
fn posing_as(name: &str, edit: &str) -> String {
    format!("{:?} \"$@\" | sed -e \"2s|.*|$0|\" -e '{edit}'", real(name))
}

#[test]
fn an_interpreter_that_fails_in_the_sandbox() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    let answer = posing_as("python3", "");
    let body = format!("[ $1 = -c ] && {{ {answer}; exit; }}\necho 'no codecs' >&2; exit 1");
    is_found_out(desk.script("tools/bin/python3", &body), "python", "no codecs");
}

#[test]
fn a_compiler_that_breaks_after_it_has_worked() {
    needs!("c");
    let desk = Desk::doubling(&[1]);
    let works = format!("exec {:?} \"$@\"", real("cc"));
    desk.script("tools/bin/gcc", &works).write("a.c", "mistake");
    desk.judge_with("tools/bin", "submit a.c").exits(1);
    let body = format!("[ $1 = --version -o $1 = -dumpmachine ] && {works}\necho no cc1; exit 1");
    is_found_out(desk.script("tools/bin/gcc", &body), "c", "no cc1");
}

#[test]
fn versions_that_are_too_old() {
    needs!("python", "javascript", "go");
    let desk = Desk::doubling(&[1]);
    desk.script("tools/bin/python3", &posing_as("python3", "1s/.*/Python 3.6.15/"));
    is_found_out(&desk, "python", "Python 3.6.15, which is too old; install Python 3.8");
    desk.script("tools/bin/node", &posing_as("node", "1s/.*/Node.js v14.21.3/"));
    is_found_out(&desk, "javascript", "v14.21.3, which is too old");
    desk.script("tools/bin/go", &posing_as("go", "1s/.*/go1.17.13/"));
    is_found_out(&desk, "go", "go1.17.13, which is too old");
    desk.script("tools/bin/javac", "exit 2").write("tools/release", "JAVA_VERSION=\"1.8.0_412\"");
    is_found_out(&desk, "java", "1.8.0_412, which is too old; install a JDK, 11");
    let settings = "echo '  java.home = /jdk/jre'; echo '  java.version = 1.8.0_5'";
    desk.script("tools/bin/javac", settings).write("tools/release", "");
    is_found_out(&desk, "java", "/jdk/bin/java is Java 1.8.0_5, which is too old");
}

#[test]
fn a_shim_with_no_version_set() {
    let desk = Desk::doubling(&[1]);
    desk.script("shims/gcc", "echo 'No version is set' >&2; exit 126").write("a.c", doubles("c"));
    desk.judge_with("shims", "submit a.c").exits(2).complains("No version is set");
}

#[test]
fn a_toolchain_that_never_answers() {
    let desk = Desk::doubling(&[1]);
    desk.script("bin/node", "exec sleep 120").write("a.js", doubles("javascript"));
    desk.judge_with("bin", "submit a.js").exits(2).complains("gave no answer");
}

#[cfg(target_os = "linux")]
#[test]
fn java_under_an_address_limit() {
    needs!("java");
    let desk = Desk::doubling(&[1]);
    desk.write("built.java", doubles("java")).judge("submit built.java").exits(0);
    desk.write("new.java", format!("{} // {:?}", doubles("java"), desk.path("")));
    let limited = |args: &str| {
        let mut shell = Command::new("sh");
        shell.args(["-c", &format!("ulimit -v 1000000; exec \"$0\" {args} --locale en"), JUDGE]);
        shell.current_dir(desk.path("")).env("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR"));
        Outcome::of(&mut shell).exits(2)
    };
    limited("submit built.java").complains("ulimit -v");
    limited("submit new.java").complains("ulimit -v");
    limited("doctor --lang java").says("broken").says("ulimit -v");
}

#[test]
fn doctor_tells_missing_from_working() {
    needs!("python");
    let desk = Desk::new();
    desk.judge("doctor --lang python").exits(0).says("works");
    Outcome::of(desk.command("doctor --lang python").env("PATH", desk.path(""))).says("missing");
}
