//! `CC` and `CXX`.

use crate::desk::{Desk, Outcome};
use crate::mock_tools::{doubles, real};

fn submit(desk: &Desk, file: &str, variable: &str, value: impl AsRef<std::ffi::OsStr>) -> Outcome {
    Outcome::of(desk.command(&format!("submit {file}")).env(variable, value))
}

#[test]
fn the_compiler_gets_the_arguments_and_a_build_is_kept_for_each() {
    needs!("c", "cpp");
    for (file, variable, compiler) in [("a.c", "CC", "cc"), ("a.cpp", "CXX", "c++")] {
        let desk = Desk::doubling(&[1]);
        desk.write(file, "int solution(int n) { return FACTOR * n; }");
        submit(&desk, file, variable, format!("{compiler} -DFACTOR=2")).exits(0);
        submit(&desk, file, variable, format!("{compiler} -DFACTOR=3")).exits(1);
        submit(&desk, file, variable, format!("ccache {compiler} -DFACTOR=2")).exits(0);
        submit(&desk, file, variable, "").exits(1).says("FACTOR");
    }
}

#[test]
fn a_compilers_path_may_have_spaces() {
    needs!("c");
    let desk = Desk::doubling(&[1]);
    desk.write("a.c", "int solution(int n) { return FACTOR * n; }");
    desk.script("my tools/bin/mine", &format!("exec {:?} -DFACTOR=2 \"$@\"", real("cc")));
    submit(&desk, "a.c", "CC", desk.path("my tools/bin/mine")).exits(0);
    submit(&desk, "a.c", "CC", "my tools/bin/mine").exits(0);
}

#[test]
fn a_broken_value_is_named() {
    needs!("c", "cpp");
    let desk = Desk::doubling(&[1]);
    desk.write("a.c", doubles("c")).write("a.cpp", doubles("cpp"));
    for value in ["no-such-compiler", "./a.c", "false", "true", "cc --no-such-flag"] {
        submit(&desk, "a.c", "CC", value).exits(2).complains("CC");
        submit(&desk, "a.cpp", "CXX", value).exits(2).complains("CXX");
    }
}

#[test]
fn rust_links_whatever_they_say() {
    needs!("rust");
    let desk = Desk::doubling(&[1]);
    desk.write("a.rs", doubles("rust"));
    submit(&desk, "a.rs", "CC", "no-such-compiler").exits(0);
}
