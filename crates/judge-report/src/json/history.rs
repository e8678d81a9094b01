//! The JSON of `history`, `next` and `exam`.

use std::io::{self, Write};

use chrono::SecondsFormat;
use judge_history::exam::{Answer, Sitting};
use judge_history::next::Pick;
use judge_history::{Details, Submission, Time};
use serde_json::{Value, json};

use super::{FORMAT, write};
use crate::{Locale, history};

fn time(at: Time) -> String {
    at.to_rfc3339_opts(SecondsFormat::Secs, true)
}

fn submission(submission: &Submission) -> Value {
    let Submission { id, at, problem, revision, language, verdict, score, exam, .. } = submission;
    json!({
        "id": id, "problem": problem, "revision": revision, "language": language,
        "verdict": verdict.name(), "score": score, "at": time(*at), "exam": exam,
    })
}

pub fn write_history(out: impl Write, submissions: &[Submission]) -> io::Result<()> {
    let submissions: Vec<_> = submissions.iter().map(submission).collect();
    write(out, &json!({ "format": FORMAT, "submissions": submissions }))
}

pub fn write_past_submission(
    out: impl Write,
    past: &Submission,
    details: &Details,
    locale: Locale,
) -> io::Result<()> {
    let findings = details.transcript.findings.iter().map(|remark| {
        let line = remark.line.as_ref().map(|(number, _)| number);
        json!({ "kind": remark.kind, "message": locale.say(&remark.message), "line": line })
    });
    let mut whole = submission(past);
    (whole["source"], whole["findings"]) = (json!(details.source), findings.collect());
    write(out, &json!({ "format": FORMAT, "submissions": [whole] }))
}

pub fn write_picks(out: impl Write, picks: &[Pick], locale: Locale) -> io::Result<()> {
    let pick = |pick @ Pick { problem, reason }: &Pick| {
        json!({
            "problem": problem.id, "lesson": problem.lesson, "title": problem.title,
            "level": problem.level, "reason": history::reason_names(*reason, locale).0,
            "message": history::reason(pick, locale),
        })
    };
    write(out, &json!({ "format": FORMAT, "picks": picks.iter().map(pick).collect::<Value>() }))
}

pub fn write_exam(out: impl Write, sitting: &Sitting, now: Time) -> io::Result<()> {
    let Sitting { exam, answers } = sitting;
    let answer = |Answer { problem, attempts, best, .. }: &Answer| {
        json!({
            "problem": problem.id, "lesson": problem.lesson, "title": problem.title,
            "level": problem.level, "kind": problem.kind, "attempts": attempts,
            "best": best.as_ref().map(submission),
        })
    };
    let document = json!({
        "format": FORMAT, "exam": exam.id, "started_at": time(exam.started_at),
        "deadline": time(exam.deadline),
        "seconds_left": exam.time_left(now).map(|left| left.num_seconds()),
        "score": sitting.score(), "problems": answers.iter().map(answer).collect::<Value>(),
    });
    write(out, &document)
}
