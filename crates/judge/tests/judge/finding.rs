//! Which problem a path, a folder or an address stands for.

use crate::desk::{Desk, Outcome};
use crate::import::baekjoon_hub_readme;

const ANY: &str = "def solution(*arguments): return 0";

/// The problem that `run` judges the file as.
fn problem_of(desk: &Desk, file: &str) -> Option<String> {
    desk.write(file, ANY);
    let outcome = Outcome::of(desk.command("run --format json").arg(file));
    if outcome.code == Some(2) {
        outcome.complains("cannot tell which problem");
        return None;
    }
    outcome.json()["problem"].as_str().map(str::to_owned)
}

#[test]
fn another_sites_file_is_unmatched() {
    let desk = Desk::new();
    desk.write("queens/README.md", "# [Gold IV] N-Queen - 9663\n\n|N|출력|\n|-|-|\n|8|92|");
    for file in ["9663. N-Queen/N-Queen.py", "goormlevel/43162. x/a.py", "queens/N-Queen.py"] {
        assert_eq!(problem_of(&desk, file), None, "{file}");
    }
}

#[test]
fn a_title_is_found_beside_a_method() {
    needs!("python");
    assert_eq!(problem_of(&Desk::new(), "네트워크_bfs.py").as_deref(), Some("networks"));
    assert_eq!(problem_of(&Desk::new(), "네트워크 연결.py"), None);
}

#[test]
fn a_readme_speaks_only_for_its_own_lesson() {
    needs!("python");
    let desk = Desk::new();
    desk.write("README.md", baekjoon_hub_readme("N-Queen", 12952));
    for (file, problem) in [
        ("N-Queen.py", Some("n-queen")),
        ("a.py", Some("n-queen")),
        ("네트워크.py", Some("networks")),
        ("12944.py", Some("mean")),
        ("없는 제목.py", None),
    ] {
        assert_eq!(problem_of(&desk, file).as_deref(), problem, "{file}");
    }
}

#[test]
fn a_lessons_url_names_it() {
    let (desk, lessons) =
        (Desk::new(), "https://school.programmers.co.kr/learn/courses/30/lessons");
    desk.judge(&format!("show {lessons}/12952?language=java")).exits(0).says("N-Queen");
    desk.judge(&format!("new {lessons}/12952/ --lang python")).exits(0).says("n-queen.py");
    desk.judge(&format!("show {lessons}/99999")).exits(2).complains("lesson 99999");
}

#[test]
fn a_baekjoon_hub_folder_names_its_lesson_or_its_examples() {
    needs!("python");
    let desk = Desk::new();
    let [known, unknown] = ["2/12952.\u{2005}N－Queen", "1/99999.\u{2005}두\u{2005}배"];
    desk.write(&format!("{known}/README.md"), baekjoon_hub_readme("N-Queen", 12952));
    desk.write(&format!("{unknown}/README.md"), baekjoon_hub_readme("두 배", 99999));
    desk.judge(&format!("show {unknown}")).exits(0).says("두 배");
    for (folder, problem) in [(known, "n-queen"), (unknown, "99999")] {
        for file in [format!("far/{problem}.py"), format!("{folder}/다른제목.py")] {
            desk.judge(&format!("new {folder} -o {file}")).exits(0);
            assert_eq!(desk.judge(&format!("run {file} --format json")).json()["problem"], problem);
        }
    }
}

#[test]
fn an_older_baekjoon_hubs_python3_file_is_python() {
    needs!("python");
    let desk = Desk::doubling(&[3]);
    desk.write("기능개발.python3", "def solution(n): return 2 * n");
    desk.judge("run 기능개발.python3").exits(0);
    let report = desk.judge("verify --format json").exits(0).json();
    assert_eq!(report["submissions"][0]["language"], "python");
}
