//! Finds the problem that a name, or a solution's file, stands for.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anyhow::{Context, Result, bail};

use super::{Folder, PROBLEM_FILE, Problem, Programs, bank, load, path_hints};
use crate::parallel::lock;
use crate::{import, text};

/// What `judge new` writes in a first-line comment, before the problem's name.
pub const MARKER: &str = "judge -p ";

/// Remembers problem files, so that each is read, and its cases generated, once.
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
            || given.parse().ok().and_then(bank::by_lesson).or_else(|| bank::by_name(&given));
        if path.join(PROBLEM_FILE).is_file() {
            self.load(&path.join(PROBLEM_FILE))
        } else if let Some(problem) = in_bank().filter(|_| !is_toml && !given.contains('/')) {
            Ok(problem)
        } else if path.is_dir() {
            bail!("the folder {} has no {PROBLEM_FILE}", path.display())
        } else if is_toml || path.exists() {
            self.load(&path)
        } else {
            let names = bank::problems().iter().flat_map(|problem| [&problem.id, &problem.title]);
            let hint = text::suggestion(&given, names.map(String::as_str));
            bail!(
                "no problem, folder or file is named `{given}`{hint}\n`judge list` shows the built-in problems"
            )
        }
    }

    /// The problem of the solution in `file`, whose text is `source`, if anything names one.
    pub fn for_solution(&self, file: &Path, source: &str) -> Result<Option<Arc<Problem>>> {
        let folder = file.parent().unwrap_or(Path::new(""));
        if let Some(name) = marked_name(source) {
            let problem = self.by_name(Path::new(name), folder);
            return problem
                .map(Some)
                .with_context(|| format!("{}:1 names a problem", file.display()));
        }
        let absolute = std::path::absolute(file)?;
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
            Some(lesson) => bank::by_lesson(lesson),
            None => path_hints::bank_problem(&absolute),
        };
        match (in_bank, readme_text) {
            (None, Some(text)) => from_readme(readme, &text?),
            (in_bank, _) => Ok(in_bank),
        }
    }

    /// Whether the nearest problem.toml above `file` names it as one of its programs.
    pub fn is_problem_program(&self, file: &Path) -> bool {
        let folder = file.ancestors().skip(1).find(|folder| folder.join(PROBLEM_FILE).is_file());
        folder.and_then(|folder| self.load(&folder.join(PROBLEM_FILE)).ok()).is_some_and(
            |problem| {
                let Programs { reference, generator, validator } = &problem.programs;
                [reference, generator, validator]
                    .into_iter()
                    .flatten()
                    .any(|name| is_same_file(&problem.folder.path_of(name), file))
            },
        )
    }

    fn load(&self, file: &Path) -> Result<Arc<Problem>> {
        let mut loaded = lock(&self.loaded);
        let key = std::path::absolute(file)?;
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

/// The `solutions/<verdict>` folder of a problem that holds this absolute path, if any does.
pub fn verdict_folder(file: &Path) -> Option<&Path> {
    file.ancestors().skip(1).find(|folder| {
        folder.parent().is_some_and(|above| {
            above.ends_with("solutions") && above.with_file_name(PROBLEM_FILE).is_file()
        })
    })
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    matches!((a.canonicalize(), b.canonicalize()), (Ok(a), Ok(b)) if a == b)
}

fn marked_name(source: &str) -> Option<&str> {
    let first_line = source.lines().next()?;
    let comment = first_line.strip_prefix("//").or_else(|| first_line.strip_prefix('#'))?;
    Some(comment.trim().strip_prefix(MARKER)?.trim())
}

fn from_readme(readme: PathBuf, text: &str) -> Result<Option<Arc<Problem>>> {
    let folder_name = std::path::absolute(&readme)?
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
        Err(error) => bail!(
            "{0}: {error}\n`judge import` takes those options, and writes a problem.toml",
            readme.display()
        ),
    };
    let id = import::lesson(text).map_or(folder_name, |lesson| lesson.to_string());
    Ok(Some(Arc::new(load::from_text(
        &imported.toml,
        &readme,
        id,
        Folder::Readme(readme.clone()),
    )?)))
}
