//! Starts and ends an exam.

use std::ops::RangeInclusive;

use axum::response::{Redirect, Response};
use judge_bank::builtin::Entry;
use judge_history::exam::Paper;
use judge_history::{Access, History, now};
use judge_model::message;
use judge_model::problem::TOPICS;

use crate::trouble::Result;
use crate::visit::{Numbered, Visit, bad_request};

pub fn start(visit: &Visit) -> Result<Redirect> {
    let fields: Vec<(String, String)> = visit.form()?;
    let has = |name: &str, value: &str| fields.iter().any(|it| (&*it.0, &*it.1) == (name, value));
    let number = |name: &str, range: RangeInclusive<u32>| {
        let value = fields.iter().find(|it| it.0 == name).and_then(|it| it.1.parse().ok());
        value.filter(|value| range.contains(value)).ok_or_else(|| bad_request(name))
    };
    let paper = Paper {
        levels: (0..=Entry::TOP_LEVEL).filter(|level| has("level", &level.to_string())).collect(),
        topics: TOPICS.into_iter().filter(|topic| has("topic", topic)).collect(),
        count: number("count", 1..=Paper::MOST_PROBLEMS)?,
        has_sql: has("sql", "on"),
    };
    if paper.levels.is_empty() {
        return Err(message!("레벨을 하나 이상 고르세요", "Choose at least one level").into());
    }
    let (minutes, history) =
        (number("minutes", 1..=Paper::MOST_MINUTES)?, History::open(Access::Write)?);
    // If one is running already, the next page shows that one.
    let _ = history.start_exam(&history.draw(&paper, None)??, minutes, now())?;
    Ok(Redirect::to(&visit.url("/exam", &[])))
}

pub fn hand_in(visit: &Visit) -> Result<Redirect> {
    let history = History::open(Access::Write)?;
    history.hand_in(now())?;
    let latest = history.exams(1)?.pop();
    Ok(Redirect::to(&latest.map_or(visit.url("/exam", &[]), |it| visit.url_of("/review", it.id))))
}

pub fn has_ended(visit: &Visit) -> Result<Response> {
    let Numbered { id } = visit.query()?;
    let running = History::open(Access::Read)?.running_exam(now())?;
    Ok(super::json(&running.is_none_or(|exam| exam.id != id).into()))
}
