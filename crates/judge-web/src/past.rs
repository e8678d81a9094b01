//! The history as a page sees it: if it cannot be read it is empty, and the page says why.

use std::cell::OnceCell;

use judge_history::exam::Sitting;
use judge_history::{Access, Error, History, now};
use judge_model::problem::Problem;

pub struct Past {
    history: Option<History>,
    trouble: OnceCell<Error>,
    /// Of the exam that is running.
    pub sitting: Option<Sitting>,
}

impl Past {
    pub fn open() -> Past {
        let trouble = OnceCell::new();
        let history = History::open(Access::Read).map_err(|error| trouble.set(error)).ok();
        let past = Past { history, trouble, sitting: None };
        let sitting =
            past.ask(|it| it.running_exam(now())?.map(|exam| it.sitting(exam)).transpose());
        Past { sitting, ..past }
    }

    /// Nothing more is asked after a failure, as each question would wait for the same lock.
    pub fn ask<T: Default>(&self, question: impl FnOnce(&History) -> Result<T, Error>) -> T {
        let history = self.history.as_ref().filter(|_| self.trouble().is_none());
        let answer =
            history.and_then(|it| question(it).map_err(|error| self.trouble.set(error)).ok());
        answer.unwrap_or_default()
    }

    pub fn trouble(&self) -> Option<&Error> {
        self.trouble.get()
    }

    /// The running exam, if `problem` is in it.
    pub fn sitting_with(&self, problem: &Problem) -> Option<&Sitting> {
        self.sitting.as_ref().filter(|sitting| sitting.exam.has(problem))
    }

    /// Whether the built-in problem of this id is in the running exam.
    pub fn holds_back(&self, id: &str) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| sitting.exam.has_id(id))
    }
}
