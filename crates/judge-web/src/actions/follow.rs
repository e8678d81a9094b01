//! A page that is opened again takes up the submission that it left.

use std::thread;
use std::time::Duration;

use axum::response::Response;

use super::feed::{Feed, RESULTS, STATUS, SUBMISSIONS};
use crate::past::Past;
use crate::task::Task;
use crate::trouble::Result;
use crate::views::{Tone, results, status, submissions};
use crate::visit::Visit;

const POLL_INTERVAL: Duration = Duration::from_millis(100);

pub fn start(visit: &Visit) -> Result<Response> {
    let (task, visit) = (Task::of(visit)?, visit.clone());
    let run = visit.app.runs.awaited(&task.subject);
    let (feed, response) = Feed::open(run.unwrap_or(0), None);
    thread::spawn(move || {
        let text = visit.pick("앞서 제출한 코드를 채점하는 중", "Judging your earlier submission");
        feed.fill(STATUS, status::busy(text));
        while run.is_some() && visit.app.runs.awaited(&task.subject) == run {
            thread::sleep(POLL_INTERVAL);
        }
        let past = Past::open();
        let text = visit.app.desk.read(&task.file).ok().flatten().map(|file| file.text);
        let latest = text.and_then(|text| results::of_text(&visit, &past, &task, &text));
        let ended = || status::ended(Tone::Plain, visit.pick("채점이 끝났습니다", "It has ended"));
        let (status, results) = latest.unwrap_or_else(|| (ended(), Default::default()));
        feed.fill(STATUS, status);
        feed.fill(RESULTS, results);
        feed.fill(SUBMISSIONS, submissions::of_problem(&visit, &past, &task.problem));
    });
    Ok(response)
}
