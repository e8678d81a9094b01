//! Which file a problem opens.

use std::cmp::Reverse;
use std::path::Path;
use std::time::SystemTime;

use judge_model::problem::Problem;
use judge_run::{Language, language, lock};

use super::{Desk, Solution, Subject, names};

pub struct Begun {
    pub name: String,
    pub language: &'static Language,
    pub modified: SystemTime,
}

impl Desk {
    /// The solutions to a problem, the latest first.
    pub fn begun(&self, problem: &Problem, subject: &Subject) -> Vec<Begun> {
        // These go by their names alone: they may be newer than the last scan, or still empty.
        let usual: Vec<_> = language::ALL.iter().map(|it| it.usual_file(&problem.id)).collect();
        let is_one = |file: &&Solution| {
            file.subject.as_ref().is_ok_and(|(own, _)| own == subject)
                || names::original(&file.name).is_some_and(|original| usual.contains(&original))
        };
        let scanned = lock(&self.solutions).clone();
        let mut names: Vec<_> = scanned.iter().filter(is_one).map(|it| it.name.clone()).collect();
        names.extend(usual);
        names.sort();
        names.dedup();
        let examine = |name: String| {
            let language = Language::of_file(Path::new(&name))?;
            let modified = self.root.join(&name).metadata().ok()?.modified().ok()?;
            language.suits(&problem.signature).then_some(Begun { name, language, modified })
        };
        let mut begun: Vec<_> = names.into_iter().filter_map(examine).collect();
        begun.sort_by_key(|file| Reverse(file.modified));
        begun
    }

    /// A name that no file has: the one that `judge new` would give, if it is free.
    pub fn fresh_name(&self, problem: &Problem, language: &Language) -> String {
        let usual = language.usual_file(&problem.id);
        let further = (2..).map(|number| names::numbered(&usual, names::TRY, number));
        let mut names = [usual.clone()].into_iter().chain(further);
        names.find(|name| self.root.join(name).symlink_metadata().is_err()).unwrap_or(usual)
    }
}
