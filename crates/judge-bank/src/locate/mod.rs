//! Finds the problem that a name, or a solution's file, stands for.

mod index;
mod marker;
mod part;
mod path_hints;
mod readme;
#[cfg(test)]
mod tests;
mod url;
mod vocabulary;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use judge_model::Suggestion;
use judge_model::problem::Problem;

use crate::builtin;
use crate::error::{Error, Result};
use crate::import::Subject;
use crate::{Folder, Obstacle, PROBLEM_FILE, load};
use index::BANK;
use readme::{README, Readme};

pub use index::Listing;
pub use marker::marker;

/// Remembers problem files, so that workers on one problem read it once.
#[derive(Default)]
pub struct Locator {
    loaded: Mutex<HashMap<PathBuf, Arc<Problem>>>,
}

impl Locator {
    /// A folder or a TOML file, relative to `base`; or else a lesson's URL, or a bank id, lesson
    /// number or title.
    pub fn by_name(&self, name: &Path, base: &Path) -> Result<Arc<Problem>> {
        let (path, given) = (base.join(name), name.to_string_lossy());
        if let Some(lesson) = url::lesson(&given) {
            return built_in(BANK.by_lesson(lesson).ok_or(Error::UnknownLesson(lesson))?);
        }
        let is_toml =
            name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        // Some titles have a slash between spaces.
        let is_path = is_toml || given.replace(" / ", "").contains('/');
        let in_bank = if is_path { Vec::new() } else { BANK.by_name(&given) };
        if path.join(PROBLEM_FILE).is_file() {
            self.load(&path.join(PROBLEM_FILE))
        } else if let [entry] = in_bank[..] {
            built_in(entry)
        } else if path.is_dir() {
            of_folder(&path)
        } else if name.ends_with(README) && path.is_file() {
            of_folder(&path.with_file_name("."))
        } else if is_toml || path.exists() {
            self.load(&path)
        } else if in_bank.is_empty() {
            let names = builtin::ALL.iter().flat_map(|entry| [entry.id, entry.title]);
            let suggestion = Suggestion::among(&given, names);
            Err(Error::UnknownProblem { name: given.into_owned(), suggestion })
        } else {
            Err(Error::AmbiguousTitle { name: given.into_owned(), candidates: in_bank })
        }
    }

    /// The problem of the solution in `file`, whose text is `source`, if anything names one.
    pub fn for_solution(&self, file: &Path, source: &str) -> Result<Option<Arc<Problem>>> {
        let folder = file.parent().unwrap_or(Path::new(""));
        if let Some(name) = marker::marked_name(source) {
            let problem = self.by_name(Path::new(name), folder);
            return problem
                .map(Some)
                .map_err(|cause| Error::Marker { file: file.to_owned(), cause: cause.into() });
        }
        let absolute = absolute(file)?;
        let above = verdict_folder(&absolute).and_then(|verdict| verdict.ancestors().nth(2));
        let owners = [folder].into_iter().chain(above);
        if let Some(problem_file) =
            owners.map(|owner| owner.join(PROBLEM_FILE)).find(|file| file.is_file())
        {
            return self.load(&problem_file).map(Some);
        }

        let readme = Readme::of(folder);
        // A README's own lesson number is surer than a title that two lessons may share.
        let in_bank = match readme.iter().flatten().next().map(Readme::subject) {
            Some(Subject::OtherSite) => return Ok(None),
            Some(Subject::Lesson { number, title }) => {
                if path_hints::names_another(&BANK, file, number, &title) {
                    return path_hints::problem_of_name(&BANK, file).map(built_in).transpose();
                }
                BANK.by_lesson(number)
            }
            Some(Subject::Unknown) | None => path_hints::problem_of_file(&BANK, &absolute),
        };
        match (in_bank, readme) {
            (None, Some(readme)) => Ok(readme?.examples()?.map(Arc::new)),
            (in_bank, _) => in_bank.map(built_in).transpose(),
        }
    }

    /// The nearest problem above `file`, if it names that as one of its programs.
    pub fn owner_of_program(&self, file: &Path) -> Option<Arc<Problem>> {
        let folder = file.ancestors().skip(1).find(|folder| folder.join(PROBLEM_FILE).is_file())?;
        let problem = self.load(&folder.join(PROBLEM_FILE)).ok()?;
        let is_it = |name: &str| {
            same_file::is_same_file(Folder::of(&problem).path_of(name), file).unwrap_or(false)
        };
        problem.programs.names().any(is_it).then(|| problem.clone())
    }

    fn load(&self, file: &Path) -> Result<Arc<Problem>> {
        let mut loaded = self.loaded.lock().unwrap_or_else(PoisonError::into_inner);
        let key = absolute(file)?;
        if let Some(problem) = loaded.get(&key) {
            return Ok(problem.clone());
        }
        let problem = Arc::new(load::from_file(file)?);
        // A repository is walked in order, so problems that no worker holds are done with.
        loaded.retain(|_, earlier| Arc::strong_count(earlier) > 1);
        loaded.insert(key, problem.clone());
        Ok(problem)
    }
}

/// The files, present or not, that could decide the problem of the solution in `file`.
pub fn clues(file: &Path, source: &str) -> Vec<PathBuf> {
    let marked = marker::marked_name(source).map(|name| file.with_file_name(name));
    let absolute = absolute(file).unwrap_or_default();
    let above = verdict_folder(&absolute).and_then(|verdict| verdict.ancestors().nth(2));
    let owners = marked.as_deref().into_iter().chain(file.parent()).chain(above);
    let files = owners.flat_map(|owner| [PROBLEM_FILE, README].map(|name| owner.join(name)));
    files.chain(marked.clone()).collect()
}

/// The `solutions/<verdict>` folder of a problem that holds this absolute path, if any does.
pub fn verdict_folder(file: &Path) -> Option<&Path> {
    file.ancestors().skip(1).find(|folder| {
        folder.parent().is_some_and(|above| {
            above.ends_with("solutions") && above.with_file_name(PROBLEM_FILE).is_file()
        })
    })
}

/// The problem of a folder that has no problem file, such as one that BaekjoonHub saved.
fn of_folder(folder: &Path) -> Result<Arc<Problem>> {
    let readme = Readme::of(folder).transpose()?;
    let in_bank = match readme.as_ref().map(Readme::subject) {
        Some(Subject::OtherSite) => return Err(Error::OtherSite(folder.to_owned())),
        Some(Subject::Lesson { number, .. }) => BANK.by_lesson(number),
        Some(Subject::Unknown) | None => path_hints::problem_of_folder(&BANK, &absolute(folder)?),
    };
    if let Some(entry) = in_bank {
        return built_in(entry);
    }
    let examples = readme.map_or(Ok(None), |readme| readme.examples())?;
    examples.map(Arc::new).ok_or_else(|| Error::NoProblemFile(folder.to_owned()))
}

fn built_in(listing: &Listing) -> Result<Arc<Problem>> {
    if let Some(obstacle) = Obstacle::of(listing.lesson) {
        return Err(Error::Unjudgeable(*listing, obstacle));
    }
    let entry = builtin::by_id(listing.id).expect("the index is made from the bank");
    builtin::load(entry).map(Arc::new)
}

fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).map_err(|cause| Error::Unresolvable { path: path.to_owned(), cause })
}
