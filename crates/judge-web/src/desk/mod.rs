//! The folder of solutions. Every name that a browser sends passes through here, and stays inside.

mod choice;
mod file;
mod index;
mod names;
#[cfg(test)]
mod tests;

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use axum::http::StatusCode;
use judge_model::{Message, message};
use judge_run::Language;

use crate::trouble::{Result, Trouble};
pub use file::Saved;
pub use index::{MOST_FILES, Solution, Subject};

pub struct Desk {
    /// Without links.
    root: PathBuf,
    /// Held from checking a file's version until it is replaced.
    saving: Mutex<()>,
    /// From the latest scan.
    solutions: Mutex<Arc<[Solution]>>,
}

impl Desk {
    pub fn at(folder: &Path) -> std::result::Result<Desk, Message> {
        let root = dunce::canonicalize(folder).and_then(|root| root.read_dir().map(|_| root));
        let root = root.map_err(|cause| {
            message!(
                "{folder} 폴더를 열 수 없습니다: {cause}\n풀이를 둘 폴더를 만들고 그 폴더를 지정하세요",
                "cannot open the folder {folder}: {cause}\nmake a folder for your solutions, and name that",
                folder,
                cause
            )
        })?;
        Ok(Desk { root, saving: Mutex::default(), solutions: Mutex::default() })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The path of a name, which is relative and has no hidden part. It may not exist yet.
    pub fn place(&self, name: &str) -> Result<PathBuf> {
        let is_plain = |part| match part {
            Component::Normal(part) => !part.as_encoded_bytes().starts_with(b"."),
            _ => false,
        };
        if name.is_empty() || !Path::new(name).components().all(is_plain) {
            return Err(outside(Path::new(name)));
        }
        let path = self.root.join(name);
        self.confine(&path).map(|_| path)
    }

    /// [`Desk::place`] for a file in one of the judge's languages, as no other is read or written.
    pub fn solution(&self, name: &str) -> Result<(PathBuf, &'static Language)> {
        let path = self.place(name)?;
        let language = Language::of_file(&path).ok_or_else(|| Trouble {
            status: StatusCode::FORBIDDEN,
            message: message!(
                "{name} 파일은 풀이 파일이 아닙니다",
                "{name} is not a solution's file"
            ),
        })?;
        Ok((path, language))
    }

    /// Where `path` leads once its links are followed, if that is inside the folder.
    pub fn confine(&self, path: &Path) -> Result<PathBuf> {
        let present = path.ancestors().find(|part| part.symlink_metadata().is_ok());
        let real = present.and_then(|present| {
            let mut real = dunce::canonicalize(present).ok()?;
            real.extend(path.strip_prefix(present).ok()?);
            Some(real)
        });
        let shown = path.strip_prefix(&self.root).unwrap_or(path);
        let is_inside = |real: &PathBuf| {
            real.starts_with(&self.root) && real.components().all(|it| it != Component::ParentDir)
        };
        real.filter(is_inside).ok_or_else(|| outside(shown))
    }

    /// The inverse of [`Desk::place`].
    fn name_of(&self, path: &Path) -> Option<String> {
        let parts = path.strip_prefix(&self.root).ok()?.iter().map(|part| part.to_str());
        Some(parts.collect::<Option<Vec<_>>>()?.join("/"))
    }
}

fn outside(name: &Path) -> Trouble {
    let message = message!(
        "{name}: 풀이 폴더 안에 있는 파일만 열 수 있습니다",
        "{name}: only files inside the folder of solutions are opened",
        name
    );
    Trouble { status: StatusCode::FORBIDDEN, message }
}
