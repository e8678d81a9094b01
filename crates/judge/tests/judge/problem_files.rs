//! Problem files, broken and as people save them.

use crate::desk::Desk;
use crate::habits::saved_forms;

/// The built-in solver passes it.
const CLEAN: &str = r#"title = "여왕"
[signature]
params = [{ name = "n", type = "int" }]
returns = "int"
[[cases]]
input = { n = 4 }
expected = 2
"#;

#[test]
fn a_broken_file_is_refused_with_its_name_line_and_cause() {
    for (from, to, line, cause) in [
        ("expected = 2", "expected = = 2", 7, "expected"),
        ("expected", "expectd", 7, "`expected`"),
        ("n = 4", "n = \"4\"", 6, "int"),
        ("{ n = 4 }", "{}", 5, "`n`"),
        ("n = 4", "n = 2147483648", 6, "32 bits"),
        ("type = \"int\"", "type = \"itn\"", 3, "unknown type `itn`"),
        ("title", "format = 2\ntitle", 1, "format 2"),
        ("[[cases]]\ninput = { n = 4 }\nexpected = 2\n", "", 4, "no cases"),
        ("n = 4", &format!("n = {}", "[".repeat(100_000)), 6, "nest"),
    ] {
        let desk = Desk::new();
        desk.write("bad.toml", CLEAN.replacen(from, to, 1));
        desk.judge("-p bad.toml").exits(2).complains(&format!("bad.toml:{line}")).complains(cause);
    }
}

#[test]
fn a_saved_file_means_what_the_clean_one_does() {
    let respelt = CLEAN.replace("\"int\"", "\"Integer\"").replace('\n', "\n\n") + "sample = True\n";
    let clean = Desk::new().write("a.toml", CLEAN).judge("show a.toml").exits(0).says("여왕");
    for (form, bytes) in saved_forms(CLEAN).into_iter().chain([("respelt", respelt.into_bytes())]) {
        let desk = Desk::new();
        assert_eq!(desk.write("a.toml", bytes).judge("show a.toml").stdout, clean.stdout, "{form}");
        desk.judge("-p a.toml").exits(0);
    }
}

#[test]
fn too_many_cases_are_refused_by_their_limit() {
    let desk = Desk::new();
    desk.write("a.toml", CLEAN.to_owned() + &"[[cases]]\n".repeat(100_000));
    desk.judge("-p a.toml").exits(2).complains("100000");
}

#[test]
fn a_broken_generator_is_the_problems_fault() {
    needs!("python");
    let desk = Desk::new();
    let generated = "[[cases]]\ngenerate = { seed = 1, size = 1 }\n\
        [programs]\ngenerator = 'generator.py'\nreference = 'reference.py'\n";
    desk.write("problem.toml", CLEAN.to_owned() + generated);
    desk.write("reference.py", "def solution(n): return 1");
    for (body, cause) in [("1 / 0", "generator.py crashed"), ("['x']", "generator's result")] {
        desk.write("generator.py", format!("def solution(seed, size, shape): return {body}"));
        desk.judge("-p .").exits(2).complains(cause);
    }
}
