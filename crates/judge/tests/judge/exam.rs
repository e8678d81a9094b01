//! `judge exam`.

use serde_json::Value;

use crate::desk::Desk;

const CRASH: &str = "def solution(*arguments):\n    return [][0]\n";

fn exam(desk: &Desk, args: &str) -> Value {
    desk.judge(&format!("exam --format json {args}")).exits(0).json()
}

#[test]
fn help_is_held_back_until_the_review() {
    needs!("python");
    let desk = Desk::new();
    let started = exam(&desk, "--level 1 --topic hash --count 2 --minutes 30 --seed 1");
    let [first, second] =
        [0, 1].map(|index| started["problems"][index]["problem"].as_str().unwrap());
    let right = desk.judge(&format!("show {second} --solution"));
    right.exits(2).complains("judge exam --end");
    desk.write("a.py", format!("# judge -p {first}\n{CRASH}"));
    for helper in [
        &format!("hint {first}"),
        &format!("inputs {first}"),
        "stress a.py",
        "compare a.py --reference",
        "run a.py --case 5",
        "debug a.py --case 5 -o out",
        "submit a.py --save",
    ] {
        desk.judge(helper).exits(2).complains("wait until it ends");
    }
    desk.judge("hint n-queen").exits(0);

    let report = desk.judge("submit a.py").exits(1).complains("wait until it ends").stdout;
    assert!(report.ends_with("Total: 0.0 / 100.0\n"), "{report}");
    assert_eq!(desk.submit("a.py --explain")["findings"], Value::Array(Vec::new()));
    assert!(!desk.judge("run a.py --explain").exits(1).stdout.contains("out of bounds"));
    assert!(!desk.judge("history --show 1").exits(0).stdout.contains("out of bounds"));
    desk.judge("exam").says("Exam 1: 0:2").says("runtime error");

    let review = desk.judge("exam --end").exits(0).says("0 of 2 solved");
    review.says("Hint: ").says("An index is out of bounds").says("Smallest failing input");
    desk.judge(&format!("hint {first}")).exits(0);
    desk.judge("exam --end").exits(2).complains("no exam is running");
    desk.submit("a.py");
    assert_eq!(exam(&desk, "--review")["problems"][0]["attempts"], 2);
}

#[test]
fn one_exam_runs_at_a_time_and_ends_by_the_clock() {
    let desk = Desk::new();
    desk.judge("exam --review").exits(2).complains("no exam has ended");
    desk.judge("exam --level 5 --count 20").exits(2).complains("too few unsolved problems");
    let started = exam(&desk, "--sql");
    let problems = started["problems"].as_array().unwrap().iter();
    assert_eq!(
        problems.map(|it| it["kind"] == "sql").collect::<Vec<_>>(),
        [false, false, false, true]
    );
    assert_eq!(exam(&desk, "")["problems"], started["problems"]);
    desk.judge("exam --count 1").exits(2).complains("running already");

    let database = rusqlite::Connection::open(desk.history_file()).unwrap();
    database.execute("UPDATE exams SET deadline = started_at", []).unwrap();
    desk.judge("exam").says("Review of exam 1");
    desk.judge("exam").says("Exam 2: ");
}

#[test]
fn a_review_does_not_help_with_the_next_exam_which_avoids_its_problems() {
    let desk = Desk::new();
    let draw = |count: u8| {
        let problems =
            exam(&desk, &format!("--level 5 --count {count} --seed 1"))["problems"].take();
        problems.as_array().unwrap().iter().map(|it| it["problem"].clone()).collect::<Vec<_>>()
    };
    let first = draw(1);
    desk.judge("exam --end").says("Hint: ");
    assert_ne!(draw(1), first);
    desk.judge("exam --end").exits(0);
    draw(2);
    assert!(!desk.judge("exam --review").says("Review of exam 2").stdout.contains("Hint: "));
}
