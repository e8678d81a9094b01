//! How far a learner is through the bank.

use std::collections::HashMap;

use judge_problems::{ALL, Entry};
use rusqlite::Row;

use crate::columns::Milliseconds;
use crate::error::Result;
use crate::{History, Time};

/// By the id of each built-in problem that was submitted.
#[derive(Debug, Default)]
pub struct Progress(pub HashMap<String, Standing>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub attempts: u32,
    pub best_score: f64,
    pub last_at: Time,
    pub is_solved: bool,
    /// Whether the first submission failed.
    pub has_stumbled: bool,
}

/// Counts of problems.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub total: usize,
    pub tried: usize,
    pub solved: usize,
    pub stumbled: usize,
}

impl History {
    pub fn progress(&self) -> Result<Progress> {
        let query = "SELECT problem, count(*), max(score), max(at), min(id),
                            min(id) FILTER (WHERE verdict = 'passed')
                     FROM submissions WHERE is_built_in GROUP BY problem";
        let standing = |row: &Row<'_>| {
            let (first, first_pass): (i64, Option<i64>) = (row.get(4)?, row.get(5)?);
            let standing = Standing {
                attempts: row.get(1)?,
                best_score: row.get(2)?,
                last_at: row.get::<_, Milliseconds>(3)?.0,
                is_solved: first_pass.is_some(),
                has_stumbled: first_pass != Some(first),
            };
            Ok((row.get(0)?, standing))
        };
        self.read(|database| database.prepare(query)?.query_map([], standing)?.collect())
            .map(Progress)
    }
}

impl Progress {
    pub fn of(&self, problem: &Entry) -> Option<&Standing> {
        self.0.get(problem.id)
    }

    pub fn has_solved(&self, problem: &Entry) -> bool {
        self.of(problem).is_some_and(|standing| standing.is_solved)
    }

    /// Of the built-in problems that `is_counted` accepts.
    pub fn tally(&self, is_counted: impl Fn(&Entry) -> bool) -> Tally {
        let mut tally = Tally::default();
        for problem in ALL.iter().filter(|problem| is_counted(problem)) {
            tally.total += 1;
            if let Some(standing) = self.of(problem) {
                tally.tried += 1;
                tally.solved += usize::from(standing.is_solved);
                tally.stumbled += usize::from(standing.has_stumbled);
            }
        }
        tally
    }

    pub fn in_topic(&self, topic: &str) -> Tally {
        self.tally(|problem| problem.topics.contains(&topic))
    }
}

impl Tally {
    /// One stumble may be a slip, so it takes two, and half of what was tried.
    pub fn is_weak(self) -> bool {
        self.stumbled >= 2 && 2 * self.stumbled >= self.tried
    }
}
