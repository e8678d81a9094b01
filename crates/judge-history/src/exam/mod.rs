//! Mock exams. An exam is only its problems and its times, so it goes on while no judge runs.

mod paper;
mod result;

use chrono::TimeDelta;
use judge_model::problem::{Origin, Problem};
use judge_problems::{ALL, Entry};
use rusqlite::{Connection, Params, Row, params};

use crate::columns::{Json, Milliseconds};
use crate::error::Result;
use crate::{History, Time};
pub use paper::{Paper, TooFew};
pub use result::{Answer, Sitting};

#[derive(Clone, Debug, PartialEq)]
pub struct Exam {
    pub id: i64,
    pub started_at: Time,
    pub deadline: Time,
    pub handed_in_at: Option<Time>,
    pub is_reviewed: bool,
    problems: Vec<String>,
}

impl Exam {
    pub fn problems(&self) -> impl Iterator<Item = &'static Entry> {
        self.problems.iter().filter_map(|id| ALL.iter().find(|problem| problem.id == id))
    }

    pub fn has(&self, problem: &Problem) -> bool {
        problem.origin == Origin::BuiltIn && self.has_id(&problem.id)
    }

    /// Of a built-in problem.
    pub fn has_id(&self, id: &str) -> bool {
        self.problems.iter().any(|own| own == id)
    }

    /// `None` once it has ended.
    pub fn time_left(&self, now: Time) -> Option<TimeDelta> {
        (self.handed_in_at.is_none() && now < self.deadline).then(|| self.deadline - now)
    }

    pub fn time_taken(&self) -> TimeDelta {
        self.handed_in_at.unwrap_or(self.deadline) - self.started_at
    }
}

impl History {
    /// The problems for a new exam.
    pub fn draw(
        &self,
        paper: &Paper,
        seed: Option<u64>,
    ) -> Result<Result<Vec<&'static Entry>, TooFew>> {
        let (progress, exams) = (self.progress()?, self.exams(u32::MAX)?);
        // A review gives away even a problem that was never submitted.
        let is_seen = |problem: &Entry| {
            progress.of(problem).is_some() || exams.iter().any(|exam| exam.has_id(problem.id))
        };
        Ok(paper.draw(&progress, is_seen, seed))
    }

    /// Starts one, unless another is running: then that one is the `Err`.
    pub fn start_exam(
        &self,
        problems: &[&Entry],
        minutes: u32,
        now: Time,
    ) -> Result<Result<Exam, Exam>> {
        let ids: Vec<&str> = problems.iter().map(|problem| problem.id).collect();
        let deadline = now + TimeDelta::minutes(minutes.into());
        self.write(|database| {
            if let Some(running) = running(database, now)? {
                return Ok(Err(running));
            }
            let insert = "INSERT INTO exams (started_at, deadline, problems) VALUES (?, ?, ?)
                          RETURNING *";
            let values = params![Milliseconds(now), Milliseconds(deadline), Json(ids)];
            database.query_row(insert, values, exam).map(Ok)
        })
    }

    pub fn running_exam(&self, now: Time) -> Result<Option<Exam>> {
        self.read(|database| running(database, now))
    }

    /// The newest first.
    pub fn exams(&self, most: u32) -> Result<Vec<Exam>> {
        self.read(|database| select(database, "ORDER BY id DESC LIMIT ?", [most]))
    }

    pub fn exam(&self, id: i64) -> Result<Option<Exam>> {
        self.read(|database| Ok(select(database, "WHERE id = ?", [id])?.pop()))
    }

    /// Ends the running exam, and gives it.
    pub fn hand_in(&self, now: Time) -> Result<Option<Exam>> {
        self.write(|database| {
            let update = "UPDATE exams SET handed_in_at = ? WHERE id = ? RETURNING *";
            let end =
                |it: Exam| database.query_row(update, params![Milliseconds(now), it.id], exam);
            running(database, now)?.map(end).transpose()
        })
    }

    pub fn mark_reviewed(&self, exam: &Exam) -> Result<()> {
        let update = "UPDATE exams SET is_reviewed = 1 WHERE id = ?";
        self.write(|database| database.execute(update, [exam.id]).map(drop))
    }
}

fn running(database: &Connection, now: Time) -> rusqlite::Result<Option<Exam>> {
    let latest = select(database, "ORDER BY id DESC LIMIT 1", [])?.pop();
    Ok(latest.filter(|exam| exam.time_left(now).is_some()))
}

fn select(database: &Connection, rest: &str, values: impl Params) -> rusqlite::Result<Vec<Exam>> {
    database.prepare(&format!("SELECT * FROM exams {rest}"))?.query_map(values, exam)?.collect()
}

fn exam(row: &Row<'_>) -> rusqlite::Result<Exam> {
    Ok(Exam {
        id: row.get("id")?,
        started_at: row.get::<_, Milliseconds>("started_at")?.0,
        deadline: row.get::<_, Milliseconds>("deadline")?.0,
        handed_in_at: row.get::<_, Option<Milliseconds>>("handed_in_at")?.map(|time| time.0),
        is_reviewed: row.get("is_reviewed")?,
        problems: row.get::<_, Json<_>>("problems")?.0,
    })
}
