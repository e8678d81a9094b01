//! What the server refuses.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;

use super::server::{Answer, Client, Server};
use super::{RIGHT_SUM, SUBMIT_SUM, serve};
use crate::desk::{Desk, eventually};

const REQUESTS: [&str; 19] = [
    "GET /?",
    "GET /problem?id=sum-between&",
    "GET /files?",
    "GET /history?",
    "GET /submission?id=1&",
    "GET /progress?",
    "GET /exam?",
    "GET /review?id=1&",
    "GET /file?file=sum-between.py&",
    "GET /follow?id=sum-between&",
    "GET /exam/ended?id=1&",
    "GET /nothing?",
    "POST /file?file=new.py&",
    "POST /run?id=sum-between&submit=true&",
    "POST /stop?",
    "POST /cases/add?id=sum-between&",
    "POST /cases/remove?id=sum-between&",
    "POST /exam/start?",
    "POST /exam/end?",
];

#[test]
fn without_the_token_or_from_elsewhere_nothing_is_read_or_run() {
    let desk = Desk::new();
    desk.write("sum-between.py", "# my secret");
    let server = serve(&desk);
    let client @ Client { host, token } = &server.client;
    let (own, port) = (format!("Host: {host}\r\n"), host.split_once(':').unwrap().1);
    let attempts = [
        ("", own.clone()),
        (&token[1..], own.clone()),
        (&"0".repeat(token.len()), own.clone()),
        ("", format!("{own}Cookie: token={token}\r\n")),
        (token, String::new()),
        (token, format!("Host: elsewhere.example:{port}\r\n")),
        (token, format!("Host: localhost.elsewhere.example:{port}\r\n")),
        (token, "Host: 127.0.0.1:1\r\n".to_owned()),
        (token, format!("{own}Host: elsewhere.example\r\n")),
        (token, format!("{own}Origin: http://elsewhere.example\r\n")),
        (token, format!("{own}Origin: http://127.0.0.1:1\r\n")),
        (token, format!("{own}Origin: null\r\n")),
    ];
    let form =
        [("text", RIGHT_SUM), ("input", "1, 2"), ("level", "1"), ("count", "1"), ("minutes", "1")];
    for (token, headers) in &attempts {
        let requests = REQUESTS.map(|request| format!("{request}token={token}"));
        for request in requests.iter().chain([&format!("GET /assets/{token}/site.js")]) {
            let answer = Answer::of(client.send(request, headers, &form)).unwrap();
            assert_eq!(answer.status, 403, "{request}\n{headers}");
            assert!(answer.body.ends_with("It changes with every start.\n"), "{answer:?}");
        }
    }
    assert_eq!(desk.list(""), ["sum-between.py"]);
    assert!(!desk.history_file().exists());

    let friendly = format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n");
    let read = client.send(&format!("GET /file?file=sum-between.py&token={token}"), &friendly, &[]);
    assert!(Answer::of(read).unwrap().ok().contains("my secret"));
}

#[test]
fn it_listens_on_loopback_with_a_new_token_and_a_policy() {
    let desk = Desk::new();
    let [first, second] = [serve(&desk), serve(&desk)];
    assert!(first.client.host.starts_with("127.0.0.1:"));
    assert_ne!(first.client.token, second.client.token);
    let head = first.client.get("/").head;
    assert!(
        head.contains("content-security-policy: default-src 'none'; script-src 'self';"),
        "{head}"
    );

    let port = first.client.host.split_once(':').unwrap().1;
    desk.judge(&format!("serve --no-open --port {port}")).exits(2).complains("--port");
    desk.judge("serve --no-open missing").exits(2).complains("cannot open the folder missing");
}

#[test]
fn nothing_outside_the_folder_is_shown() {
    let desk = Desk::doubling(&[1]);
    desk.write("a.py", "# my secret")
        .write("statement.md", "my secret")
        .write("in/notes.txt", "my secret");
    desk.write("in/marked.py", "# judge -p ..")
        .write("in/own/problem.toml", desk.read("problem.toml"));
    for (target, link) in [
        ("a.py", "in/n-queen.py"),
        ("statement.md", "in/own/statement.md"),
        ("a.py", "in/mean.cases.toml"),
    ] {
        std::os::unix::fs::symlink(desk.path(target), desk.path(link)).unwrap();
    }
    let server = Server::start(&mut desk.command("serve in"));
    let absolute = serde_urlencoded::to_string([("file", desk.path("a.py"))]).unwrap();
    for target in [
        "/file?file=../a.py",
        &format!("/file?{absolute}"),
        "/file?file=notes.txt",
        "/problem?id=mean&file=../a.py",
        "/problem?id=n-queen",
        "/problem?id=..",
        "/problem?own=../problem.toml",
        "/problem?own=notes.txt",
        "/problem?own=own/problem.toml",
    ] {
        let answer = server.client.get(target);
        assert!(
            [403, 404].contains(&answer.status) && !answer.body.contains("secret"),
            "{target}: {answer:?}"
        );
    }
    assert!(!server.client.get("/problem?id=mean").ok().contains("secret"));
    assert!(!server.client.get("/files").ok().contains("own="));
    assert_eq!(server.client.post("/cases/add?id=mean", &[("input", "[1]")]).status, 403);
}

#[test]
fn a_request_has_a_limit_in_size() {
    let desk = Desk::new();
    let server = serve(&desk);
    let text = "x".repeat((2 << 20) - "text=".len() + 1);
    assert_eq!(server.client.post("/file?file=a.py", &[("text", &text)]).status, 413);
    assert_eq!(desk.list(""), [""; 0]);
    server.client.post("/file?file=a.py", &[("text", &text[1..])]).ok();
}

#[test]
fn a_fourth_run_is_refused_until_one_is_stopped_or_left() {
    needs!("python");
    let desk = Desk::new();
    let server = Server::start(&mut desk.command("serve --time-limit 600000"));
    let client = &server.client;
    // `None` if it is refused.
    let endless = |target: &str| -> Option<BufReader<TcpStream>> {
        let text = "import time\ndef solution(a, b):\n    time.sleep(600)";
        let mut feed = BufReader::new(client.open("POST", target, &[("text", text)]).unwrap());
        (&mut feed).lines().any(|line| line.unwrap().starts_with(r#"{"run":"#)).then_some(feed)
    };
    let run = "/run?id=sum-between";
    let [submission, left, _third] = [SUBMIT_SUM, run, run].map(|it| endless(it).unwrap());
    assert_eq!(client.post(run, &[("text", RIGHT_SUM)]).status, 429);

    client.post("/stop", &[("run", "1")]);
    assert!(submission.lines().any(|line| line.unwrap().contains("Stopped")));
    assert!(!desk.history_file().exists());
    let _fourth = eventually("a place after a stop", || endless(run));

    drop(left);
    eventually("a place after a page has gone", || endless(run));
}
