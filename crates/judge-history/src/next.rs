//! What to solve next, and why.

use std::collections::HashMap;

use judge_model::problem::{RIGHT_SOLUTIONS, TOPICS};
use judge_problems::{ALL, Entry};

use crate::{Progress, Standing, Tally, Time};

/// A failure is worth another try once its details are forgotten.
const DAYS_TO_REST: i64 = 3;
const SOLVED_TO_MOVE_UP: usize = 5;

#[derive(Debug)]
pub struct Pick {
    pub problem: &'static Entry,
    pub reason: Reason,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    FailedEarlier {
        days: i64,
        best_score: f64,
    },
    WeakTopic {
        topic: &'static str,
        tally: Tally,
    },
    /// So many are solved at the problem's own level.
    SameLevel {
        solved: usize,
    },
    /// So many are solved at the lower level `from`.
    NextLevel {
        from: u8,
        solved: usize,
    },
}

/// At most one problem for each kind of reason, the most pressing first.
pub fn picks(progress: &Progress, now: Time) -> Vec<Pick> {
    let chooser = Chooser::new(progress);
    let weak = chooser.in_weak_topic();
    let by_level = chooser.by_level(weak.as_ref().map(|pick| pick.problem.id));
    let rested = oldest_failure(progress, now);
    let is_all_tried = weak.is_none() && by_level.is_none();
    let failure = rested.filter(|pick| {
        is_all_tried || matches!(pick.reason, Reason::FailedEarlier { days: DAYS_TO_REST.., .. })
    });
    [failure, weak, by_level].into_iter().flatten().collect()
}

fn oldest_failure(progress: &Progress, now: Time) -> Option<Pick> {
    let failures = tried(progress).filter(|(_, standing)| !standing.is_solved);
    let (problem, standing) = failures.min_by_key(|(_, standing)| standing.last_at)?;
    let days = (now - standing.last_at).num_days().max(0);
    Some(Pick { problem, reason: Reason::FailedEarlier { days, best_score: standing.best_score } })
}

fn tried(progress: &Progress) -> impl Iterator<Item = (&'static Entry, &Standing)> {
    ALL.iter().filter_map(|problem| Some((problem, progress.of(problem)?)))
}

/// A level spans easy and hard problems. The length of the shortest worked solution tells them apart.
fn effort(problem: &Entry) -> Option<usize> {
    let solutions = problem.files.iter().filter(|(name, _)| name.starts_with(RIGHT_SOLUTIONS));
    solutions.map(|(_, text)| text.len()).min()
}

/// Chooses among the problems that were never submitted.
struct Chooser<'a> {
    progress: &'a Progress,
    topics: HashMap<&'static str, Tally>,
    /// SQL has levels of its own, and the latest submission says which ladder is being climbed.
    is_on_sql: bool,
}

impl<'a> Chooser<'a> {
    fn new(progress: &'a Progress) -> Chooser<'a> {
        let latest = tried(progress).max_by_key(|(_, standing)| standing.last_at);
        Chooser {
            progress,
            topics: TOPICS.into_iter().map(|topic| (topic, progress.in_topic(topic))).collect(),
            is_on_sql: latest.is_some_and(|(problem, _)| problem.is_sql()),
        }
    }

    fn untried(&self) -> impl Iterator<Item = &'static Entry> {
        ALL.iter().filter(|problem| self.progress.of(problem).is_none())
    }

    /// At the level at which the learner stumbled in it, or the nearest.
    fn in_weak_topic(&self) -> Option<Pick> {
        let mut weak: Vec<_> = TOPICS.map(|topic| (topic, self.topics[topic])).into();
        weak.retain(|(_, tally)| tally.is_weak());
        weak.sort_by(|(_, a), (_, b)| (b.stumbled * a.tried).cmp(&(a.stumbled * b.tried)));
        weak.into_iter().find_map(|(topic, tally)| {
            let has_topic = |problem: &Entry| problem.topics.contains(&topic);
            let stumbles =
                tried(self.progress).filter(|(it, was)| has_topic(it) && was.has_stumbled);
            let level = stumbles.map(|(problem, _)| problem.level).min()?;
            let problem = (self.untried().filter(|problem| has_topic(problem)))
                .min_by_key(|it| (it.level.abs_diff(level), it.level, effort(it)))?;
            Some(Pick { problem, reason: Reason::WeakTopic { topic, tally } })
        })
    }

    fn by_level(&self, taken: Option<&str>) -> Option<Pick> {
        let is_on_ladder = |problem: &Entry| problem.is_sql() == self.is_on_sql;
        let solved_at =
            |level| self.progress.tally(|it| is_on_ladder(it) && it.level == level).solved;
        let reached = (0..=Entry::TOP_LEVEL).rfind(|level| solved_at(*level) > 0).unwrap_or(0);
        let aim = reached + u8::from(solved_at(reached) >= SOLVED_TO_MOVE_UP);
        // Among its equals, one whose topics the learner has met least, and of those the easiest.
        let met = |it: &Entry| it.topics.iter().map(|topic| self.topics[topic].tried).max();
        let problem =
            (self.untried().filter(|problem| Some(problem.id) != taken)).min_by_key(|it| {
                (!is_on_ladder(it), it.level < aim, it.level.abs_diff(aim), met(it), effort(it))
            })?;
        let solved = solved_at(reached);
        let reason = match is_on_ladder(problem) && problem.level > reached && solved > 0 {
            true => Reason::NextLevel { from: reached, solved },
            false => {
                let is_alike =
                    |it: &Entry| (it.is_sql(), it.level) == (problem.is_sql(), problem.level);
                Reason::SameLevel { solved: self.progress.tally(is_alike).solved }
            }
        };
        Some(Pick { problem, reason })
    }
}
