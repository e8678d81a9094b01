//! What has been submitted in an exam.

use judge_model::Verdict;
use judge_problems::Entry;

use super::Exam;
use crate::error::Result;
use crate::{History, Selection, Submission, Transcript, now};

pub struct Sitting {
    pub exam: Exam,
    pub answers: Vec<Answer>,
}

pub struct Answer {
    pub problem: &'static Entry,
    pub attempts: usize,
    /// The first pass, or else the latest of the best scores.
    pub best: Option<Submission>,
    /// Whether the problem is in the running exam, which may be a later one.
    pub is_held_back: bool,
}

impl History {
    pub fn sitting(&self, exam: Exam) -> Result<Sitting> {
        let newest_first =
            self.submissions(Selection { exam: Some(exam.id), ..Selection::default() })?;
        let running = self.running_exam(now())?;
        let answer = |problem: &'static Entry| {
            let own = || newest_first.iter().rev().filter(|it| it.problem == problem.id);
            let first_pass = own().find(|it| it.verdict == Verdict::Passed);
            let best = first_pass.or_else(|| own().max_by(|a, b| a.score.total_cmp(&b.score)));
            let is_held_back = running.as_ref().is_some_and(|exam| exam.has_id(problem.id));
            Answer { problem, attempts: own().count(), best: best.cloned(), is_held_back }
        };
        let answers = exam.problems().map(answer).collect();
        Ok(Sitting { exam, answers })
    }

    /// That of its best submission.
    pub fn transcript_of(&self, answer: &Answer) -> Result<Option<Transcript>> {
        let Some(best) = &answer.best else { return Ok(None) };
        Ok(self.submission(best.id)?.map(|(_, details)| details.transcript))
    }
}

impl Sitting {
    pub fn solved(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_solved()).count()
    }

    /// What a review explains, by number from 1.
    pub fn to_study(&self) -> impl Iterator<Item = (usize, &Answer)> {
        (1..).zip(&self.answers).filter(|(_, answer)| !answer.is_solved() && !answer.is_held_back)
    }

    /// Out of 100 for each problem.
    pub fn score(&self) -> f64 {
        self.answers.iter().flat_map(|answer| &answer.best).fold(0.0, |sum, best| sum + best.score)
    }
}

impl Answer {
    /// A topic is a hint too.
    pub fn topics(&self) -> &'static [&'static str] {
        if self.is_held_back { &[] } else { self.problem.topics }
    }

    pub fn is_solved(&self) -> bool {
        self.best.as_ref().is_some_and(|best| best.verdict == Verdict::Passed)
    }
}
