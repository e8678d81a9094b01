//! A problem's files, wherever they are.

use std::io;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use judge_model::problem::{Origin, Problem};

use crate::error::{Error, Result};
use crate::{Statement, builtin, text};

pub const PROBLEM_FILE: &str = "problem.toml";

pub struct Folder<'a> {
    pub(crate) id: &'a str,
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

    /// From the first of these files that it has.
    pub fn statement(&self, names: &[&str]) -> Result<Option<Statement>> {
        let text = names.iter().find(|name| self.has(name)).map(|name| self.read(name));
        Ok(text.transpose()?.as_deref().map(Statement::parse))
    }

    /// The names of the files under `solutions/<verdict>/`, sorted.
    pub fn solutions(&self) -> Vec<String> {
        let names: Vec<String> = match self.origin {
            Origin::BuiltIn => {
                let files = builtin::by_id(self.id).map(|entry| entry.files).unwrap_or_default();
                files.iter().map(|(name, _)| (*name).to_owned()).collect()
            }
            Origin::File(_) => {
                let files = walkdir::WalkDir::new(self.path_of("solutions")).sort_by_file_name();
                let name = |file: walkdir::DirEntry| {
                    let name =
                        file.path().strip_prefix(self.path_of("solutions")).ok()?.to_str()?;
                    file.path()
                        .is_file()
                        .then(|| format!("solutions/{}", name.replace(MAIN_SEPARATOR, "/")))
                };
                files.into_iter().flatten().filter_map(name).collect()
            }
            Origin::Readme(_) => Vec::new(),
        };
        let is_solution =
            |name: &String| name.strip_prefix("solutions/").is_some_and(|rest| rest.contains('/'));
        names.into_iter().filter(is_solution).collect()
    }

    fn embedded(&self, name: &str) -> Option<&'static str> {
        builtin::by_id(self.id)?.file(name)
    }
}
