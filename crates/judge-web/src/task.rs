//! What a problem's page is about: a problem, a language and a file.

use std::path::PathBuf;
use std::sync::Arc;

use judge_bank::{Folder, Locator, STATEMENTS, SavedCases, builtin};
use judge_model::problem::{OwnCase, Problem};
use judge_report::recorder::exam_with;
use judge_run::Language;
use serde::Deserialize;

use crate::desk::Subject;
use crate::trouble::{Result, Trouble};
use crate::visit::Visit;

pub struct Task {
    pub problem: Arc<Problem>,
    pub subject: Subject,
    pub language: &'static Language,
    /// The solution's name on the desk. It may not exist yet.
    pub file: String,
    pub path: PathBuf,
}

#[derive(Deserialize)]
struct Fields {
    /// Of a built-in problem.
    id: Option<String>,
    /// Or else the file of the user's own problem.
    own: Option<String>,
    file: Option<String>,
    lang: Option<String>,
}

impl Task {
    pub fn of(visit: &Visit) -> Result<Task> {
        let Fields { id, own, file, lang } = visit.query()?;
        let desk = &visit.app.desk;
        let (problem, subject) = match (id.as_deref().and_then(builtin::by_id), own) {
            (Some(entry), _) => (Arc::new(builtin::load(entry)?), Subject::BuiltIn(entry.id)),
            (None, Some(own)) => (own_problem(visit, &own)?, Subject::Own(own)),
            (None, None) => return Err(Trouble::not_found()),
        };
        let file = file.unwrap_or_else(|| {
            let asked = lang.as_deref().and_then(Language::named);
            choose_file(visit, &problem, &subject, asked)
        });
        let (path, language) = desk.solution(&file)?;
        language.check_task(&problem.signature, &file)?;
        Ok(Task { problem, subject, language, file, path })
    }

    /// The address of `path` for this problem, with `field` to say which solution.
    pub fn url(&self, visit: &Visit, path: &str, field: (&str, &str)) -> String {
        visit.url(path, &[self.subject.field(), field])
    }

    pub fn saved_cases(&self, visit: &Visit) -> Result<SavedCases<'_>> {
        let cases = SavedCases::beside(&self.path, &self.problem);
        visit.app.desk.confine(&cases.file)?;
        Ok(cases)
    }

    pub fn own_cases(&self, visit: &Visit) -> Result<Vec<OwnCase>> {
        Ok(self.saved_cases(visit)?.read()?)
    }
}

/// Work that is begun goes on where it is, in whatever language, unless another is asked for.
fn choose_file(
    visit: &Visit,
    problem: &Problem,
    subject: &Subject,
    asked: Option<&Language>,
) -> String {
    let mut begun = visit.app.desk.begun(problem, subject);
    // An older file may hold the answer.
    if let Some(exam) = exam_with(problem) {
        begun.retain(|file| file.modified >= exam.started_at.into());
    }
    let usual = [asked, visit.language, Language::named("python"), Language::named("sql")];
    let language = (usual.into_iter().flatten().find(|it| it.suits(&problem.signature)))
        .expect("Python or SQL suits every problem");
    let file = begun.iter().find(|file| file.language.name == language.name);
    match file.or(begun.first().filter(|_| asked.is_none())) {
        Some(file) => file.name.clone(),
        None => visit.app.desk.fresh_name(problem, language),
    }
}

fn own_problem(visit: &Visit, name: &str) -> Result<Arc<Problem>> {
    let desk = &visit.app.desk;
    let path = desk.place(name)?;
    // Any other file's text would be quoted in the error.
    if !(name.ends_with(".toml") || path.ends_with("README.md")) || !path.is_file() {
        return Err(Trouble::not_found());
    }
    let problem = Locator::default().by_name(&path, desk.root())?;
    let folder = Folder::of(&problem);
    let shown = folder.solutions().into_iter().chain(STATEMENTS.map(str::to_owned));
    shown.into_iter().try_for_each(|name| desk.confine(&folder.path_of(&name)).map(drop))?;
    Ok(problem)
}
