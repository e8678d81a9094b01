//! Records submissions, and finds them again.

use judge_model::Verdict;
use judge_model::problem::{Origin, Problem};
use judge_model::report::Report;
use rusqlite::{OptionalExtension, Row, ToSql, params};

use crate::columns::{Json, Milliseconds, VerdictName};
use crate::error::Result;
use crate::{History, Time, Transcript, now, revision};

pub struct NewSubmission<'a> {
    /// When judging began, so that one handed in at the last second counts for its exam.
    pub at: Time,
    pub problem: &'a Problem,
    pub file_name: &'a str,
    pub source: &'a str,
    pub report: &'a Report,
    pub transcript: &'a Transcript,
    pub channel: Channel,
    pub exam: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Channel {
    Command,
    Workbench,
    /// A repository may be taken in again and again, so a file that is known is passed over.
    Verify,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Submission {
    pub id: i64,
    pub at: Time,
    pub problem: String,
    pub is_built_in: bool,
    pub title: String,
    pub revision: String,
    pub language: String,
    pub verdict: Verdict,
    pub score: f64,
    pub exam: Option<i64>,
}

pub struct Details {
    pub file_name: String,
    pub source: String,
    pub transcript: Transcript,
    /// Its problem is in the running exam, so the transcript does not say why it failed.
    pub is_held_back: bool,
}

/// Which submissions to list. By default, all.
#[derive(Clone, Copy, Default)]
pub struct Selection<'a> {
    /// Its id, and whether it is built in.
    pub problem: Option<(&'a str, bool)>,
    pub exam: Option<i64>,
    /// Only those with a smaller id.
    pub before: Option<i64>,
    pub most: Option<u32>,
}

impl<'a> Selection<'a> {
    pub fn of(problem: &'a Problem) -> Selection<'a> {
        let problem = Some((&*problem.id, problem.origin == Origin::BuiltIn));
        Selection { problem, ..Selection::default() }
    }
}

impl History {
    /// Gives its id, or `None` if [`Channel::Verify`] passes it over.
    pub fn record(&self, new: &NewSubmission<'_>) -> Result<Option<i64>> {
        let NewSubmission { problem, source, report, .. } = new;
        let (is_built_in, verdict) =
            (problem.origin == Origin::BuiltIn, report.scored_verdict().name());
        let channel = match new.channel {
            Channel::Command => "command",
            Channel::Workbench => "workbench",
            Channel::Verify => "verify",
        };
        self.write(|database| {
            let same = "SELECT 1 FROM submissions JOIN details ON submission = id
                        WHERE (problem, is_built_in, verdict, source) = (?, ?, ?, ?)";
            let same_values = params![problem.id, is_built_in, verdict, source];
            if new.channel == Channel::Verify && database.prepare(same)?.exists(same_values)? {
                return Ok(None);
            }
            database.execute(
                "INSERT INTO submissions
                 (at, problem, is_built_in, title, revision, language, verdict, score, channel, exam)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                params![
                    Milliseconds(new.at),
                    problem.id,
                    is_built_in,
                    problem.title,
                    revision(problem),
                    report.language,
                    verdict,
                    report.score(),
                    channel,
                    new.exam
                ],
            )?;
            let id = database.last_insert_rowid();
            let details = params![id, new.file_name, source, Json(new.transcript)];
            database.execute("INSERT INTO details VALUES (?, ?, ?, ?)", details)?;
            Ok(Some(id))
        })
    }

    /// For the findings, which come after a verdict that is stored at once.
    pub fn amend(&self, id: i64, transcript: &Transcript) -> Result<()> {
        let update = "UPDATE details SET transcript = ? WHERE submission = ?";
        self.write(|database| database.execute(update, params![Json(transcript), id]).map(drop))
    }

    /// The newest first.
    pub fn submissions(&self, selection: Selection<'_>) -> Result<Vec<Submission>> {
        let Selection { problem, exam, before, most } = selection;
        let (problem, is_built_in) = problem.unzip();
        // A condition that is left out altogether lets SQLite pick the index for the others.
        let conditions: [(&str, Option<&dyn ToSql>); 4] = [
            (" AND problem = ?", given(&problem)),
            (" AND is_built_in = ?", given(&is_built_in)),
            (" AND exam = ?", given(&exam)),
            (" AND id < ?", given(&before)),
        ];
        let (conditions, values): (String, Vec<_>) =
            conditions.into_iter().filter_map(|(text, value)| Some((text, value?))).unzip();
        let most = most.map_or(-1, i64::from);
        let query = format!(
            "SELECT * FROM submissions WHERE true{conditions} ORDER BY id DESC LIMIT {most}"
        );
        self.read(|database| database.prepare(&query)?.query_map(&*values, submission)?.collect())
    }

    pub fn submission(&self, id: i64) -> Result<Option<(Submission, Details)>> {
        let query = "SELECT * FROM submissions JOIN details ON submission = id WHERE id = ?";
        let running = self.running_exam(now())?;
        let whole = |row: &Row<'_>| {
            let submission = submission(row)?;
            let is_held_back = submission.is_built_in
                && running.as_ref().is_some_and(|exam| exam.has_id(&submission.problem));
            let Json::<Transcript>(mut transcript) = row.get("transcript")?;
            if is_held_back {
                (transcript.failure, transcript.findings) = (None, Vec::new());
            }
            let (file_name, source) = (row.get("file_name")?, row.get("source")?);
            Ok((submission, Details { file_name, source, transcript, is_held_back }))
        };
        self.read(|database| database.query_row(query, [id], whole).optional())
    }
}

fn given<T: ToSql>(value: &Option<T>) -> Option<&dyn ToSql> {
    value.as_ref().map(|value| value as &dyn ToSql)
}

fn submission(row: &Row<'_>) -> rusqlite::Result<Submission> {
    Ok(Submission {
        id: row.get("id")?,
        at: row.get::<_, Milliseconds>("at")?.0,
        problem: row.get("problem")?,
        is_built_in: row.get("is_built_in")?,
        title: row.get("title")?,
        revision: row.get("revision")?,
        language: row.get("language")?,
        verdict: row.get::<_, VerdictName>("verdict")?.0,
        score: row.get("score")?,
        exam: row.get("exam")?,
    })
}
