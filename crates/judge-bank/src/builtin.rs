//! The built-in problems. They are found by their index, and only the one in use is parsed.

use judge_model::problem::{Origin, Problem};

use crate::error::Result;
use crate::{Folder, PROBLEM_FILE, load};

pub use judge_problems::{ALL, Entry};

pub fn by_id(id: &str) -> Option<&'static Entry> {
    ALL.binary_search_by_key(&id, |entry| entry.id).ok().map(|index| &ALL[index])
}

pub fn by_lesson(lesson: u32) -> Option<&'static Entry> {
    ALL.iter().find(|entry| entry.lesson == lesson)
}

pub fn load(entry: &Entry) -> Result<Problem> {
    let folder = Folder::new(entry.id, &Origin::BuiltIn);
    let (text, file) = (folder.read(PROBLEM_FILE)?, folder.path_of(PROBLEM_FILE));
    load::from_text(&text, &file, entry.id.to_owned(), Origin::BuiltIn)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_problem_loads_and_is_as_its_index_says() {
        assert!(!ALL.is_empty());
        for entry in ALL {
            let problem = load(entry).unwrap();
            assert_eq!(problem.signature.to_string(), entry.signature);
            assert_eq!(by_lesson(entry.lesson).unwrap().id, entry.id);
            assert!(problem.is_for_the_bank(), "{}", entry.id);
        }
    }
}
