//! `judge serve`, without a browser. crates/judge-web/tests/browser has the journeys in one.

mod guards;
mod kills;
mod pages;
mod server;

use crate::desk::{Desk, RIGHT_SUM};
use server::Server;

const SUBMIT_SUM: &str = "/run?id=sum-between&lang=python&submit=true";

fn serve(desk: &Desk) -> Server {
    Server::start(&mut desk.command("serve"))
}
