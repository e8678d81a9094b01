//! The workbench's pages under a long history, and a run from the page beside the command.

use std::fs;

use anyhow::{Result, ensure};
use judge_bank::builtin;

use crate::bench::{Bench, heading, race, succeed};
use crate::server::Server;

const SUBMISSIONS: usize = 10_000;
const RIGHT: &str = "def solution(a, b):\n    return (a + b) * (abs(a - b) + 1) // 2\n";
const WRONG: &str = "def solution(a, b):\n    return max(0, b - a + 1) * (a + b) // 2\n";
const PAGES: [&str; 10] = [
    "/",
    "/?words=%EB%AC%B8%EC%9E%90%EC%97%B4",
    "/problem?id=sum-between",
    "/problem?id=lost-intake-records",
    "/files",
    "/history",
    "/submission?id=5000",
    "/progress",
    "/exam",
    "/review?id=1",
];

pub fn run(bench: &Bench) -> Result<()> {
    if !bench.has("python") {
        return Ok(());
    }
    fill(bench)?;
    let server = Server::start(&mut bench.judge("serve"));
    let client = &server.client;

    heading(&format!("Pages, with {SUBMISSIONS} submissions"), &["Page", "Median", "Slowest"]);
    for page in PAGES {
        let get = || {
            client.get(page).ok();
            Ok(())
        };
        let times = race(&[&get])?.remove(0);
        println!("| `{page}` | {:.1} ms | {:.1} ms |", times.median(), times.slowest());
    }

    heading("Python, from the page and by the command", &["", "Command", "Page", "Ratio"]);
    for (name, submit) in [("run", false), ("submit", true)] {
        let command = || succeed(bench.judge(&format!("{name} sum-between.py")));
        // A page saves what was typed, too.
        let page = || {
            let saved = client.post("/file?file=typed.py", &[("text", RIGHT)]).ok();
            let feed = client
                .post(&format!("/run?id=sum-between&submit={submit}"), &[("text", RIGHT)])
                .ok();
            ensure!(feed.contains("verdict good"), "{saved} {feed}");
            Ok(fs::remove_file(bench.folder().join("typed.py"))?)
        };
        let [command, page] = &race(&[&command, &page])?[..] else { unreachable!() };
        let ratio = page.ratio_to(command);
        println!(
            "| `{name}` | {:.0} ms | {:.0} ms | {ratio:.2}× |",
            command.median(),
            page.median()
        );
    }
    Ok(())
}

/// A file for every problem, an exam, and copies of one real failure with its findings. Half are
/// spread over the bank, and half are to one problem.
fn fill(bench: &Bench) -> Result<()> {
    for problem in builtin::ALL.iter().filter(|problem| !problem.is_sql()) {
        bench.write(&format!("{0}/{0}.py", problem.lesson), "def solution(): pass")?;
    }
    bench.write("sum-between.py", WRONG)?;
    bench.judge("submit sum-between.py").status()?;
    bench.write("sum-between.py", RIGHT)?;
    ["exam", "exam --end"].into_iter().try_for_each(|args| succeed(bench.judge(args)))?;

    let mut database =
        rusqlite::Connection::open(bench.folder().join(".data/judge/history.sqlite3"))?;
    let copies = database.transaction()?;
    for number in 1..SUBMISSIONS {
        let problem = if number % 2 == 0 {
            builtin::ALL[number % builtin::ALL.len()].id
        } else {
            "sum-between"
        };
        copies.execute(
            "INSERT INTO submissions SELECT NULL, at, ?, 1, title, revision, language, ?, score, channel, NULL
             FROM submissions WHERE id = 1",
            [problem, if number % 7 == 0 { "passed" } else { "wrong_answer" }],
        )?;
        copies.execute(
            "INSERT INTO details SELECT ?1, file_name, source || '# ' || ?1, transcript
             FROM details WHERE submission = 1",
            [copies.last_insert_rowid()],
        )?;
    }
    Ok(copies.commit()?)
}
