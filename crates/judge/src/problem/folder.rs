//! Where a problem's files are.

use std::path::PathBuf;

use anyhow::{Context, Result};

use crate::text;

pub const PROBLEM_FILE: &str = "problem.toml";

#[derive(Clone)]
pub enum Folder {
    Disk(PathBuf),
    Bank(&'static include_dir::Dir<'static>),
    /// The problem is only the example table of this README, and has no other files.
    Readme(PathBuf),
}

impl Folder {
    /// A file's path, for messages.
    pub fn path_of(&self, name: &str) -> PathBuf {
        match self {
            Folder::Disk(folder) => folder.join(name),
            Folder::Bank(folder) => folder.path().join(name),
            Folder::Readme(readme) => readme.with_file_name(name),
        }
    }

    pub fn has(&self, name: &str) -> bool {
        match self {
            Folder::Disk(folder) => folder.join(name).is_file(),
            Folder::Bank(folder) => folder.contains(self.path_of(name)),
            Folder::Readme(_) => false,
        }
    }

    pub fn read(&self, name: &str) -> Result<String> {
        let path = self.path_of(name);
        match self {
            Folder::Bank(folder) => {
                let file = folder
                    .get_file(&path)
                    .with_context(|| format!("the bank has no {}", path.display()))?;
                text::read(file.contents(), text::MAX_SOURCE_BYTES)
            }
            Folder::Disk(_) | Folder::Readme(_) => text::read_file(&path, text::MAX_SOURCE_BYTES),
        }
    }
}
