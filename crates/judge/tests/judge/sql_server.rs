//! The private SQL server: what a query cannot do to it, and that it ends with the judge.

use std::io::{BufRead, BufReader};
use std::{env, fs};

use crate::desk::{Outcome, Running, eventually, verdicts};
use crate::processes::signal;
use crate::sql::{RIGHT, pets, reports};
use crate::toolchains::is_present;

#[test]
fn a_harmful_query_gets_a_verdict_and_spoils_no_other() {
    needs!("sql");
    let desk = pets();
    let problem = desk.read("problem.toml");
    desk.write("problem.toml", problem.rsplit_once("[[cases]]").unwrap().0);
    desk.write("secret", "secret");
    let [secret, leak] = ["secret", "leak"].map(|name| desk.path(name).display().to_string());
    let crossed = |select: &str| {
        let tables: Vec<_> = (0..40).map(|number| format!("PETS t{number}")).collect();
        format!("SELECT {select} FROM {}", tables.join(", "))
    };
    let queries = [
        ("DROP TABLE PETS", "compile_error"),
        (&format!("DELETE FROM PETS; {RIGHT}"), "compile_error"),
        (&format!("SELECT 1 INTO OUTFILE '{leak}'"), "compile_error"),
        ("SELECT * FROM mysql.user", "compile_error"),
        (&format!("SELECT LOAD_FILE('{secret}')"), "wrong_answer"),
        (&format!("SET PASSWORD = 'x'; {RIGHT}"), "passed"),
        ("SET max_execution_time = 0; DO SLEEP(1000)", "time_limit"),
        ("SELECT REPEAT('x', 9e6) FROM PETS", "output_limit"),
        (RIGHT, "passed"),
    ];
    let found = reports(&desk, &queries.map(|(query, _)| query), "-j 1");
    let verdicts: Vec<_> = found.iter().map(|report| &report["verdict"]).collect();
    assert_eq!(verdicts, queries.map(|(_, verdict)| verdict), "{found:#?}");
    assert!(found[4]["cases"][0]["actual"][0][0].is_null());
    assert!(!desk.path("leak").exists());

    // Which limit it meets first depends on the machine.
    desk.write("huge.sql", crossed("1")).judge("submit huge.sql").exits(1).says("limit exceeded");
}

#[test]
fn a_killed_judge_leaves_no_server_and_disturbs_no_other_judge() {
    needs!("sql");
    let desk = pets();
    desk.write("a.sql", RIGHT).write("tmp/.keep", "");
    let mut watch = desk.command("run a.sql --watch");
    let mut watch = Running::start(watch.env("TMPDIR", desk.path("tmp")));
    let mut lines = BufReader::new(watch.0.stdout.take().unwrap()).lines().map(Result::unwrap);
    let server = || {
        let lock = |folder| fs::read_to_string(desk.path(format!("tmp/{folder}/scratch/s.lock")));
        let pids: Vec<_> = desk.list("tmp").into_iter().flat_map(lock).collect();
        pids.concat().trim().to_owned()
    };
    assert!(lines.any(|line| line.contains("1 of 1 passed")));
    let first = server();

    assert_eq!(verdicts(&desk.submit("a.sql")), ["passed"; 3]);
    desk.write("a.sql", "SELECT 1, 2");
    assert!(lines.any(|line| line.contains("0 of 1 passed")));
    assert!(server() == first && signal("0", &first));

    drop(watch);
    eventually("the folders go", || (desk.list("tmp") == [".keep"]).then_some(()));
    assert!(!signal("0", &first));
}

#[test]
fn mariadb_serves_with_a_warning() {
    let folder = env::var_os("JUDGE_TEST_MARIADB");
    if is_present("MariaDB, in the folder JUDGE_TEST_MARIADB", folder.is_some()) {
        let desk = pets();
        desk.write("a.sql", RIGHT);
        let mut submit = desk.command("submit a.sql");
        Outcome::of(submit.env("PATH", folder.unwrap())).exits(0).complains("judging on MariaDB");
    }
}
