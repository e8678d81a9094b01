//! Reads and saves a solution, so that neither a crash nor another editor loses any text.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use judge_bank::text;
use judge_model::message;
use judge_run::lock;
use tempfile::NamedTempFile;

use super::{Desk, names};
use crate::trouble::{Result, Trouble};

pub struct Snapshot {
    pub text: String,
    /// Tells this text from any other.
    pub version: String,
}

pub struct Saved {
    /// Of a copy, if another editor has changed the file itself.
    pub name: String,
    pub version: String,
}

impl Desk {
    /// `None` if it does not exist.
    pub fn read(&self, name: &str) -> Result<Option<Snapshot>> {
        let (path, _) = self.solution(name)?;
        let text = path.exists().then(|| text::read_file(&path, text::MAX_SOURCE_BYTES));
        Ok(text.transpose()?.map(|text| Snapshot { version: version(&text), text }))
    }

    /// Replaces the version `base` with `text`. If the file is another by now, `text` goes into a
    /// new file beside it.
    pub fn save(&self, name: &str, base: &str, text: &str) -> Result<Saved> {
        let (path, _) = self.solution(name)?;
        let (real, version) = (self.confine(&path)?, version(text));
        let unsaved = |cause| unsaved(name, cause);
        // Written first, so that the check and the rename follow each other closely.
        let mut new = staged(&real, text).map_err(unsaved)?;

        let _saving = lock(&self.saving);
        match self.read(name) {
            Ok(Some(old)) if old.version == version => {}
            Ok(Some(old)) if old.version == base => put(new, &real).map_err(unsaved)?,
            Ok(None) => put(new, &real).map_err(unsaved)?,
            Ok(Some(_)) | Err(_) => {
                for number in 1.. {
                    let name = names::numbered(name, names::CONFLICT, number);
                    match new.persist_noclobber(self.root.join(&name)) {
                        Ok(_) => return Ok(Saved { name, version }),
                        Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => {
                            new = taken.file
                        }
                        Err(other) => return Err(unsaved(other.error)),
                    }
                }
            }
        }
        Ok(Saved { name: name.to_owned(), version })
    }

    /// Replaces a file with what `change` makes of it.
    pub fn rewrite(&self, path: &Path, change: impl FnOnce() -> Result<String>) -> Result<()> {
        let (real, _saving) = (self.confine(path)?, lock(&self.saving));
        let replaced = staged(&real, &change()?).and_then(|new| put(new, &real));
        replaced.map_err(|cause| unsaved(&path.to_string_lossy(), cause))
    }
}

fn version(text: &str) -> String {
    blake3::hash(text.as_bytes()).to_hex()[..32].to_owned()
}

/// A hidden file beside `target`, safe on the disk, with its line ends.
fn staged(target: &Path, text: &str) -> io::Result<NamedTempFile> {
    let is_small = |old: fs::Metadata| old.is_file() && old.len() <= text::MAX_SOURCE_BYTES;
    let has_returns = target.metadata().is_ok_and(is_small) && fs::read(target)?.contains(&b'\r');
    let folder = target.parent().unwrap_or(target);
    // It may have been moved while the file was open.
    fs::create_dir_all(folder)?;
    // The usual temporary file would be private to its owner.
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(text.replace('\n', if has_returns { "\r\n" } else { "\n" }).as_bytes())?;
    file.as_file().sync_all()?;
    Ok(file)
}

/// A rename, so that the file is at every moment the old one or the new one, whole.
fn put(new: NamedTempFile, target: &Path) -> io::Result<()> {
    match target.metadata().map(|old| old.permissions()) {
        Ok(permissions) if permissions.readonly() => Err(io::ErrorKind::PermissionDenied.into()),
        Ok(permissions) => {
            new.as_file().set_permissions(permissions)?;
            Ok(new.persist(target).map(drop)?)
        }
        Err(_) => Ok(new.persist_noclobber(target).map(drop)?),
    }
}

fn unsaved(name: &str, cause: io::Error) -> Trouble {
    message!("{name} 파일을 저장하지 못했습니다: {cause}", "Cannot save {name}: {cause}", cause)
        .into()
}
