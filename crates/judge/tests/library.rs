//! The library, used as a server would: two submissions at once, of which one is cancelled.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use judge::{Cancel, ErrorKind, Judge, Locale, Problem, Source, Submission, Verdict};
use libtest_mimic::{Arguments, Trial};

const PROBLEM: &str = "title = 'Double'
[signature]
params = [{ name = 'n', type = 'int' }]
returns = 'int'
[[cases]]
input = { n = 1 }
expected = 2
[[cases]]
input = { n = 2 }
expected = 4
";
/// Prints its process id, and then never ends.
const ENDLESS: &str = r#"fn solution(_: i32) -> i32 {
    println!("endless {}", std::process::id());
    loop { std::thread::park() }
}"#;

fn main() {
    let judge: &Judge = Box::leak(Box::new(Judge::start()));
    let tests = [
        ("cancelling_one_submission_leaves_the_other_and_no_process", cancelling as fn(&Judge)),
        ("a_large_value_is_held_as_an_excerpt", excerpts),
        ("errors_have_kinds", errors),
    ];
    let trial = |(name, test): (_, fn(&Judge))| {
        Trial::test(name, move || {
            test(judge);
            Ok(())
        })
        // It asks a Unix shell whether a process is left.
        .with_ignored_flag(cfg!(windows) && name == tests[0].0)
    };
    libtest_mimic::run(&Arguments::from_args(), tests.map(trial).into()).exit();
}

fn problem(text: &str) -> Problem {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("problem.toml"), text).unwrap();
    Problem::load(folder.path()).unwrap()
}

fn is_running(pid: &str) -> bool {
    let mut probe = Command::new("sh");
    probe.args(["-c", &format!("kill -0 {pid}")]).stderr(Stdio::null()).status().unwrap().success()
}

/// The id that the endless solution printed into its sandbox's folder.
fn await_endless_pid() -> String {
    let printed = |folder: &Path| {
        let prints = fs::read_to_string(folder.join("stdout")).ok()?;
        Some(prints.strip_prefix("endless ")?.strip_suffix('\n')?.to_owned())
    };
    for _ in 0..12_000 {
        let folders = fs::read_dir(env::temp_dir()).unwrap().flatten();
        match folders.filter_map(|folder| printed(&folder.path())).find(|pid| is_running(pid)) {
            Some(pid) => return pid,
            None => thread::sleep(Duration::from_millis(10)),
        }
    }
    panic!("the endless solution never started");
}

fn cancelling(judge: &Judge) {
    let problem = problem(PROBLEM);
    let endless = Source::new("endless.rs", ENDLESS).unwrap();
    let right = Source::new("right.rs", "fn solution(n: i32) -> i32 { 2 * n }").unwrap();
    let cancel = Cancel::new();
    thread::scope(|scope| {
        let submission = Submission::new(&problem, &endless).time_limit(Duration::from_secs(600));
        let cancel = &cancel;
        let mut doomed = Some(scope.spawn(move || judge.submit(&submission, cancel)));
        let pid = await_endless_pid();

        // The cancellation comes between the other submission's two cases.
        let on_case = |_: judge::Case<'_>| {
            if let Some(doomed) = doomed.take() {
                assert!(is_running(&pid));
                cancel.cancel();
                assert_eq!(doomed.join().unwrap().unwrap_err().kind(), ErrorKind::Cancelled);
                assert!(!is_running(&pid));
            }
        };
        let submission = Submission::new(&problem, &right);
        let report = judge.submit_with_progress(&submission, &Cancel::new(), on_case).unwrap();
        assert_eq!((report.verdict(), report.cases().len()), (Verdict::Passed, 2));
    });
}

fn excerpts(judge: &Judge) {
    let long = format!("{:?}", (0..50_000).collect::<Vec<_>>());
    let head = PROBLEM[..PROBLEM.find("[[cases]]").unwrap()].replace("s = 'int'", "s = 'int[]'");
    let problem = problem(&format!("{head}[[cases]]\ninput = {{ n = 1 }}\nexpected = {long}"));
    let text = "fn solution(n: i32) -> Vec<i32> { (0..50_000 - n).collect() }";
    let source = Source::new("a.rs", text).unwrap();
    let submission = Submission::new(&problem, &source);
    let [cut, whole] = [submission, submission.whole_values()]
        .map(|submission| judge.submit(&submission, &Cancel::new()).unwrap());

    assert!(cut.to_json(Locale::En).len() < 10_000);
    assert!(cut.to_json(Locale::En).contains(r#"998,999],"length":49999}"#));
    assert!(whole.to_json(Locale::En).contains("49998,49999]"));
    assert!(cut.to_text(Locale::En).contains("[49999]; the length is 49999, not 50000"));
    assert!(cut.to_text(Locale::Ko).contains("길이가 50000이어야 하는데 49999입니다"));
}

fn errors(_: &Judge) {
    let unknown = Problem::load("n-quen").err().unwrap();
    assert_eq!(unknown.kind(), ErrorKind::Problem);
    assert!(unknown.to_string().contains("did you mean `n-queen`?"));
    assert_eq!(Source::new("a.txt", "").err().unwrap().kind(), ErrorKind::Source);
}
