//! The solutions in the folder, each with its problem.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::SystemTime;

use judge_bank::{Locator, builtin};
use judge_engine::repository::{self, Found, Match, Unmatched};
use judge_model::problem::{Origin, Problem};
use judge_run::lock;

use super::{Desk, names};

/// The folder may turn out to be a whole home.
pub const MOST_FILES: usize = 5000;

#[derive(Clone)]
pub struct Solution {
    pub name: String,
    pub modified: Option<SystemTime>,
    folder_modified: Option<SystemTime>,
    /// With its title.
    pub subject: Result<(Subject, String), Unmatched>,
}

/// A problem, as an address names it.
#[derive(Clone, PartialEq, Eq)]
pub enum Subject {
    BuiltIn(&'static str),
    /// The name of its file in the folder.
    Own(String),
}

impl Subject {
    pub fn field(&self) -> (&'static str, &str) {
        match self {
            Subject::BuiltIn(id) => ("id", id),
            Subject::Own(name) => ("own", name),
        }
    }
}

impl Desk {
    /// Looks through the folder again.
    pub fn scan(&self) -> Arc<[Solution]> {
        let earlier = lock(&self.solutions).clone();
        let earlier: HashMap<_, _> = earlier.iter().map(|it| (&*it.name, it)).collect();
        let locator = Locator::default();
        let examine = |found: Found| {
            let name = self.name_of(&found.path)?;
            let modified = self.confine(&found.path).ok()?.metadata().ok()?.modified().ok();
            let folder_modified = found.path.parent()?.metadata().ok()?.modified().ok();
            let still_holds = |known: &&&Solution| match known.subject {
                _ if known.modified != modified => false,
                Ok((Subject::BuiltIn(_), _)) => true,
                // The problem may change while its solution does not.
                Ok((Subject::Own(_), _)) => false,
                // A problem file may have appeared beside it.
                Err(_) => known.folder_modified == folder_modified,
            };
            if let Some(known) = earlier.get(&*name).filter(still_holds) {
                return Some((*known).clone());
            }
            let subject = match found.identify(&locator, None) {
                Ok(Match::Solution { problem, .. }) => {
                    let subject = self.subject(&problem).ok_or(Unmatched::NoProblem);
                    subject.map(|subject| (subject, problem.title.clone()))
                }
                Ok(Match::ProblemProgram(_)) => return None,
                Ok(Match::Unmatched(reason)) => Err(reason),
                Err(_) => Err(Unmatched::NoProblem),
            };
            Some(Solution { name, modified, folder_modified, subject })
        };
        let found = repository::sources(&self.root, None).take(MOST_FILES);
        let mut solutions: Vec<_> = found.filter_map(examine).collect();
        adopt_copies(&mut solutions);
        let solutions: Arc<[_]> = solutions.into();
        *lock(&self.solutions) = solutions.clone();
        solutions
    }

    /// `None` for one outside the folder.
    fn subject(&self, problem: &Problem) -> Option<Subject> {
        match &problem.origin {
            Origin::BuiltIn => Some(Subject::BuiltIn(builtin::by_id(&problem.id)?.id)),
            Origin::File(file) | Origin::Readme(file) => {
                self.name_of(&self.confine(file).ok()?).map(Subject::Own)
            }
        }
    }
}

/// A copy that nothing else identifies has the problem of its original.
fn adopt_copies(solutions: &mut [Solution]) {
    for index in 0..solutions.len() {
        let Solution { name, subject: Err(_), .. } = &solutions[index] else { continue };
        let Some(original) = names::original(name) else { continue };
        if let Some(original) = solutions.iter().find(|solution| solution.name == original) {
            solutions[index].subject = original.subject.clone();
        }
    }
}
