//! `judge serve`, without a browser. crates/judge-web/tests/browser has the journeys in one.

mod guards;
mod kills;
mod pages;
mod server;

use crate::desk::Desk;
use server::Server;

const RIGHT_SUM: &str = "def solution(a, b):\n    return (a + b) * (abs(a - b) + 1) // 2\n";
const SUBMIT_SUM: &str = "/run?id=sum-between&lang=python&submit=true";

fn serve(desk: &Desk) -> Server {
    Server::start(&mut desk.command("serve"))
}
