//! The server is killed in the middle of saves and submissions.

use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use serde_json::Value;

use super::serve;
use super::server::{Answer, Client};
use crate::desk::Desk;

/// `JUDGE_TEST_KILLS` asks for more.
const KILLS: u32 = 12;

/// Long, so that much of the time goes into writing it.
fn source(number: u32) -> String {
    format!("# {number}\ndef solution(n):\n    return 2 * n\n{}", "#\n".repeat(20_000))
}

/// Until the server is gone. Gives the number of the last source that it confirmed.
fn keep_saving(client: &Client, mut number: u32) -> Option<u32> {
    let field = |answer: Answer, name: &str| {
        Some(serde_json::from_str::<Value>(&answer.body).ok()?[name].as_str()?.to_owned())
    };
    let mut version =
        field(Answer::of(client.open("GET", "/file?file=a.py", &[])).ok()?, "version")?;
    loop {
        let save = client.open(
            "POST",
            &format!("/file?file=a.py&base={version}"),
            &[("text", &source(number + 1))],
        );
        let Some(saved) = Answer::of(save).ok().and_then(|answer| field(answer, "version")) else {
            return Some(number);
        };
        (version, number) = (saved, number + 1);
    }
}

/// Until the server is gone. Tells of each verdict that it showed.
fn keep_submitting(client: &Client, verdicts: &Sender<()>) {
    let submit = || {
        client.open("POST", "/run?own=problem.toml&file=a.py&submit=true", &[("text", &source(0))])
    };
    while let Ok(answer) = Answer::of(submit()) {
        if answer.body.contains("100.0") {
            verdicts.send(()).unwrap();
        }
    }
}

#[test]
fn no_file_and_no_earlier_submission_is_lost() {
    needs!("python");
    let desk = Desk::doubling(&[1]);
    desk.write("a.py", source(0));
    let (mut random, mut on_disk, mut recorded) = (fastrand::Rng::with_seed(15), 0, Vec::new());
    for _ in 0..std::env::var("JUDGE_TEST_KILLS").map_or(KILLS, |kills| kills.parse().unwrap()) {
        let server = serve(&desk);
        let (client, (verdict, verdicts)) = (&server.client.clone(), mpsc::channel());
        let confirmed = thread::scope(|threads| {
            let saver = threads.spawn(|| keep_saving(client, on_disk));
            threads.spawn(move || keep_submitting(client, &verdict));
            verdicts.recv_timeout(Duration::from_secs(120)).unwrap();
            thread::sleep(Duration::from_millis(random.u64(..150)));
            drop(server);
            saver.join().unwrap().unwrap_or(on_disk)
        });

        let text = desk.read("a.py");
        on_disk =
            (confirmed..=confirmed + 1).find(|it| source(*it) == text).expect("a whole, late text");
        let history = desk.judge("history --format json").exits(0).json();
        let now = history["submissions"].as_array().unwrap().clone();
        assert!(now.ends_with(&recorded) && now.len() > recorded.len() + verdicts.iter().count());
        let latest = desk.judge(&format!("history --format json --show {}", now[0]["id"])).json();
        assert_eq!(latest["submissions"][0]["source"], source(0));
        recorded = now;
    }
    assert!(on_disk > 0);
    let database = rusqlite::Connection::open(desk.history_file()).unwrap();
    assert_eq!(
        database.query_row("PRAGMA integrity_check", [], |row| row.get(0)),
        Ok("ok".to_owned())
    );
}
