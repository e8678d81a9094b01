//! The workbench and the history.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;

use crate::desk::{Desk, RIGHT_SUM};

#[test]
#[ignore = "needs a package"]
fn the_workbench_has_its_editor_and_saves_judges_and_remembers() {
    let desk = Desk::new();
    let mut server = desk.start("judge serve --port 0 --no-open --locale ko");
    let address = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let (host, token) = address["http://".len()..].split_once("/?token=").unwrap();
    let ask = |request: &str, body: &str| {
        let (mut connection, mut answer) = (TcpStream::connect(host).unwrap(), String::new());
        let head = format!("{request}token={token} HTTP/1.0\r\nHost: {host}\r\nContent-Length: ");
        write!(connection, "{head}{}\r\n\r\n{body}", body.len()).unwrap();
        connection.read_to_string(&mut answer).unwrap();
        assert!(answer.starts_with("HTTP/1.0 200"), "{request}: {answer}");
        answer
    };
    assert!(ask("GET /problem?id=sum-between&", "").contains("두 정수 사이의 합"));
    assert!(ask(&format!("GET /assets/{token}/editor.js?"), "").contains("cm-editor"));

    let text = format!("text={}", RIGHT_SUM.replace('+', "%2B"));
    ask("POST /file?file=sum-between.py&", &text);
    assert_eq!(fs::read_to_string(desk.path("sum-between.py")).unwrap(), RIGHT_SUM);
    ask("POST /run?id=sum-between&file=sum-between.py&submit=true&", &text);
    assert!(ask("GET /files?", "").contains("sum-between.py"));
    assert_eq!(desk.json("judge history", 0)["submissions"][0]["verdict"], "passed");
}
