//! Finds the problem that a name, or a solution's file, stands for.

mod marker;
mod path_hints;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use judge_model::Suggestion;
use judge_model::problem::{Origin, Problem};

use crate::builtin::{self, Entry};
use crate::error::{Error, Result};
use crate::{Folder, PROBLEM_FILE, import, load, text};

pub use marker::marker;

/// Remembers problem files, so that workers on one problem read it once.
#[derive(Default)]
pub struct Locator {
    loaded: Mutex<HashMap<PathBuf, Arc<Problem>>>,
}

impl Locator {
    /// A folder or a TOML file, relative to `base`; or else a bank id, lesson number or title.
    pub fn by_name(&self, name: &Path, base: &Path) -> Result<Arc<Problem>> {
        let path = base.join(name);
        let is_toml =
            name.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
        let given = name.to_string_lossy();
        let in_bank =
            || given.parse().ok().and_then(builtin::by_lesson).or_else(|| builtin::by_name(&given));
        if path.join(PROBLEM_FILE).is_file() {
            self.load(&path.join(PROBLEM_FILE))
        } else if let Some(entry) = in_bank().filter(|_| !is_toml && !given.contains('/')) {
            built_in(entry)
        } else if path.is_dir() {
            Err(Error::NoProblemFile(path))
        } else if is_toml || path.exists() {
            self.load(&path)
        } else {
            let names = builtin::ALL.iter().flat_map(|entry| [entry.id, entry.title]);
            let suggestion = Suggestion::among(&given, names);
            Err(Error::UnknownProblem { name: given.into_owned(), suggestion })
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

        let readme = folder.join("README.md");
        let readme_text =
            readme.is_file().then(|| text::read_file(&readme, text::MAX_SOURCE_BYTES));
        // A README's own lesson number is surer than a title that two lessons may share.
        let in_bank = match readme_text.iter().flatten().find_map(|text| import::lesson(text)) {
            Some(lesson) => builtin::by_lesson(lesson),
            None => path_hints::bank_problem(&absolute),
        };
        match (in_bank, readme_text) {
            (None, Some(text)) => from_readme(readme, &text?),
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
    let files = owners.flat_map(|owner| [PROBLEM_FILE, "README.md"].map(|name| owner.join(name)));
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

fn built_in(entry: &Entry) -> Result<Arc<Problem>> {
    builtin::load(entry).map(Arc::new)
}

fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(path).map_err(|cause| Error::Unresolvable { path: path.to_owned(), cause })
}

fn from_readme(readme: PathBuf, text: &str) -> Result<Option<Arc<Problem>>> {
    let folder_name = absolute(&readme)?
        .parent()
        .and_then(Path::file_name)
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned();
    let options =
        import::Options { fallback_title: folder_name.clone(), ..import::Options::default() };
    let imported = match import::import(text, &options) {
        Ok(imported) => imported,
        Err(error) if error.is_no_table() => return Ok(None),
        Err(cause) => return Err(Error::Readme { readme, cause: cause.into() }),
    };
    let id = import::lesson(text).map_or(folder_name, |lesson| lesson.to_string());
    Ok(Some(Arc::new(load::from_text(
        &imported.toml,
        &readme,
        id,
        Origin::Readme(readme.clone()),
    )?)))
}
