//! The built-in problems, embedded so that an installed judge works from any folder.

use std::sync::{Arc, LazyLock};

use include_dir::{Dir, include_dir};

use super::{Folder, PROBLEM_FILE, Problem, load};

/// The crate's `problems` is a link to the workspace's, which `cargo package` follows.
static FILES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/problems");

static PROBLEMS: LazyLock<Vec<Arc<Problem>>> = LazyLock::new(|| {
    let load = |files: &'static Dir<'static>| {
        let folder = Folder::Bank(files);
        let id = files.path().to_string_lossy().into_owned();
        load::from_text(&folder.read(PROBLEM_FILE)?, &folder.path_of(PROBLEM_FILE), id, folder)
    };
    FILES.dirs().map(|files| Arc::new(load(files).expect("a test loads the bank"))).collect()
});

/// Sorted by id.
pub fn problems() -> &'static [Arc<Problem>] {
    &PROBLEMS
}

pub fn by_lesson(lesson: u32) -> Option<Arc<Problem>> {
    problems().iter().find(|problem| problem.lesson == Some(lesson)).cloned()
}

/// Finds an id or a title, whatever its case, spacing, punctuation or Unicode form.
pub fn by_name(name: &str) -> Option<Arc<Problem>> {
    let letters = |name: &str| super::path_hints::words(name).concat();
    let wanted = letters(name);
    problems()
        .iter()
        .find(|problem| [&problem.id, &problem.title].map(|name| letters(name)).contains(&wanted))
        .cloned()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::CaseData;

    #[test]
    fn every_problem_is_whole() {
        assert!(!problems().is_empty());
        for problem in problems() {
            let id = &problem.id;
            assert!(
                problem.folder.has("statement.md") && problem.folder.has("statement.ko.md"),
                "{id}"
            );
            assert!(
                problem.programs.reference.is_some() && problem.programs.generator.is_some(),
                "{id}"
            );
            assert!(problem.bounds_suffice || problem.programs.validator.is_some(), "{id}");
            assert!(problem.cases.len() - problem.samples().len() >= 10, "{id}");
            assert_eq!(by_lesson(problem.lesson.unwrap()).unwrap().id, *id);
            for case in &problem.cases {
                if let CaseData::Written(example) = &case.data {
                    assert_eq!(problem.signature.check_bounds(&example.input), Ok(()), "{id}");
                }
            }
        }
    }
}
