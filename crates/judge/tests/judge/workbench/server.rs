//! A running `judge serve`, and requests to it exactly as they are written.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

/// It is killed when dropped.
pub struct Server {
    process: Child,
    pub client: Client,
}

#[derive(Clone)]
pub struct Client {
    pub host: String,
    pub token: String,
}

#[derive(Debug)]
pub struct Answer {
    pub status: u16,
    pub head: String,
    pub body: String,
}

impl Server {
    pub fn start(serve: &mut Command) -> Server {
        let serve = serve.args(["--port", "0", "--no-open"]);
        let mut process = serve.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address =
            BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, token) =
            address.strip_prefix("http://").unwrap().split_once("/?token=").unwrap();
        Server { process, client: Client { host: host.to_owned(), token: token.to_owned() } }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

impl Client {
    pub fn get(&self, target: &str) -> Answer {
        Answer::of(self.open("GET", target, &[])).unwrap()
    }

    pub fn post(&self, target: &str, form: &[(&str, &str)]) -> Answer {
        Answer::of(self.open("POST", target, form)).unwrap()
    }

    /// With the token and the right host. The answer is left to be read.
    pub fn open(&self, method: &str, target: &str, form: &[(&str, &str)]) -> io::Result<TcpStream> {
        let Client { host, token } = self;
        let joint = if target.contains('?') { '&' } else { '?' };
        self.send(
            &format!("{method} {target}{joint}token={token}"),
            &format!("Host: {host}\r\n"),
            form,
        )
    }

    pub fn send(
        &self,
        request: &str,
        headers: &str,
        form: &[(&str, &str)],
    ) -> io::Result<TcpStream> {
        let body = serde_urlencoded::to_string(form).unwrap();
        let whole =
            format!("{request} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len());
        let mut connection = TcpStream::connect(&self.host)?;
        connection.write_all(whole.as_bytes()).map(|()| connection)
    }
}

impl Answer {
    pub fn of(connection: io::Result<TcpStream>) -> io::Result<Answer> {
        let mut text = String::new();
        connection?.read_to_string(&mut text)?;
        let (head, body) = text.split_once("\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
        let status = head.split(' ').nth(1).unwrap().parse().unwrap();
        Ok(Answer { status, head: head.to_owned(), body: body.to_owned() })
    }

    /// Its body, which must be that of a success.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, 200, "{}", self.body);
        self.body
    }
}
