//! A problem's files, wherever they are.

use std::io;
use std::path::{Path, PathBuf};

use judge_model::problem::{Origin, Problem};

use crate::error::{Error, Result};
use crate::{builtin, text};

pub const PROBLEM_FILE: &str = "problem.toml";

pub struct Folder<'a> {
    id: &'a str,
    origin: &'a Origin,
}

impl<'a> Folder<'a> {
    pub fn of(problem: &'a Problem) -> Folder<'a> {
        Folder::new(&problem.id, &problem.origin)
    }

    pub(crate) fn new(id: &'a str, origin: &'a Origin) -> Folder<'a> {
        Folder { id, origin }
    }

    /// A file's path, for messages.
    pub fn path_of(&self, name: &str) -> PathBuf {
        match self.origin {
            Origin::BuiltIn => Path::new(self.id).join(name),
            Origin::File(file) | Origin::Readme(file) => file.with_file_name(name),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        match self.origin {
            Origin::BuiltIn => self.embedded(name).is_some(),
            Origin::File(_) => self.path_of(name).is_file(),
            Origin::Readme(_) => false,
        }
    }

    pub fn read(&self, name: &str) -> Result<String> {
        let file = self.path_of(name);
        if *self.origin != Origin::BuiltIn {
            return text::read_file(&file, text::MAX_SOURCE_BYTES);
        }
        (self.embedded(name).ok_or_else(|| io::Error::from(io::ErrorKind::NotFound).into()))
            .and_then(|text| text::read(text.as_bytes(), text::MAX_SOURCE_BYTES))
            .map_err(|cause| Error::Unreadable { file, cause })
    }

    fn embedded(&self, name: &str) -> Option<&'static str> {
        builtin::by_id(self.id)?.file(name)
    }
}
