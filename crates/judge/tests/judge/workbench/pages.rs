//! What the pages hold.

use std::fs;

use super::{RIGHT_SUM, SUBMIT_SUM, serve};
use crate::desk::Desk;

#[test]
fn every_built_in_problem_has_a_page_and_opening_it_writes_nothing() {
    let desk = Desk::new();
    let server = serve(&desk);
    for problem in desk.judge("list --format json").json()["problems"].as_array().unwrap() {
        let id = problem["id"].as_str().unwrap();
        let page = server.client.get(&format!("/problem?id={id}")).ok();
        assert!(page.contains(&format!(" judge -p {id}\n")), "{id}");
    }
    assert_eq!(desk.list(""), [""; 0]);
    assert!(!desk.history_file().exists());
}

#[test]
fn a_solution_that_is_begun_is_opened_wherever_it_lies() {
    let desk = Desk::new();
    desk.write("프로그래머스/1/12912. 두 정수 사이의 합/풀이.java", "class Solution {} // begun");
    let server = serve(&desk);
    assert!(server.client.get("/files").ok().contains("풀이.java"));
    assert!(server.client.get("/problem?id=sum-between").ok().contains("// begun"));
    assert!(server.client.get("/problem?id=sum-between&lang=c").ok().contains("sum-between.c"));
}

#[test]
fn a_damaged_history_costs_no_page_and_no_verdict() {
    needs!("python");
    let desk = Desk::new();
    fs::create_dir(desk.history_file().with_file_name("")).unwrap();
    fs::write(desk.history_file(), "no database").unwrap();
    let server = serve(&desk);
    for page in ["/", "/problem?id=sum-between", "/files", "/history", "/progress", "/exam"] {
        assert!(server.client.get(page).ok().contains("it is damaged"), "{page}");
    }
    let feed = server.client.post(SUBMIT_SUM, &[("text", RIGHT_SUM)]).ok();
    assert!(feed.contains("<b>100.0</b>") && feed.contains("is not recorded"), "{feed}");
    assert_eq!(fs::read(desk.history_file()).unwrap(), b"no database");
}

#[test]
fn a_case_is_removed_and_the_comments_around_it_stay() {
    let desk = Desk::new();
    let kept = "# mine\n[[cases]]\ninput = { a = 1, b = 2 }\n";
    desk.write("sum-between.cases.toml", format!("[[cases]]\ninput = {{ a = 5, b = 5 }}\n{kept}"));
    let server = serve(&desk);
    let page = server.client.get("/problem?id=sum-between").ok();
    let key = page.split("data-remove=\"").nth(1).unwrap().split('"').next().unwrap();
    server.client.post("/cases/remove?id=sum-between", &[("input", key)]).ok();
    assert_eq!(desk.read("sum-between.cases.toml"), kept);
}

#[test]
fn a_wrong_query_has_its_odd_rows_marked() {
    needs!("sql");
    let desk = Desk::new();
    let server = serve(&desk);
    let query = "SELECT ANIMAL_ID, NAME FROM ANIMAL_OUTS ORDER BY 1";
    let feed = server.client.post("/run?id=lost-intake-records", &[("text", query)]).ok();
    assert!(feed.contains("should not be there") && feed.contains("<mark>Bori</mark>"), "{feed}");
}

#[test]
fn a_case_of_ones_own_neither_blocks_nor_spoils_a_pass() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    let server = serve(&desk);
    let submit = || {
        let text = "def solution(n):\n    return 2";
        server.client.post("/run?own=problem.toml&submit=true", &[("text", text)]).ok()
    };
    server.client.post("/cases/add?own=problem.toml", &[("input", "3"), ("expected", "6")]).ok();
    assert!(submit().contains("but fails one of yours"));
    let cases = desk.list("").into_iter().find(|name| name.ends_with(".cases.toml")).unwrap();
    desk.write(&cases, "[[cases");
    assert!(submit().contains(".cases.toml"));
    let history = desk.judge("history --format json").json();
    assert_eq!([0, 1].map(|index| history["submissions"][index]["verdict"] == "passed"), [true; 2]);
}
