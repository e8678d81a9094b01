//! One folder of the cache, and the lock that keeps it there.
//!
//! On Unix the lock is on the folder itself, where every release of the judge looks for it. Other
//! systems lock only files, and will not rename a folder while a file in it is open.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use same_file::Handle;
use tempfile::TempDir;

use super::seal::{self, Care};

/// The name of a folder that is being filled or removed starts with this.
pub(super) const UNFINISHED: &str = "unfinished-";
const LOCKS_FOLDERS: bool = cfg!(unix);

/// A folder that stays for as long as this value lives.
pub struct Entry {
    pub path: PathBuf,
    lock: Option<File>,
    /// Removes the folder, while it is a draft.
    draft: Option<TempDir>,
}

impl Entry {
    pub(super) fn hold(path: PathBuf) -> io::Result<Entry> {
        Ok(Entry { lock: Some(share(&path)?), path, draft: None })
    }

    pub(super) fn draft_in(cache: &Path) -> io::Result<Entry> {
        fs::create_dir_all(cache)?;
        loop {
            let draft = tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(cache)?;
            match Entry::hold(draft.path().to_owned()) {
                // Another judge's trim took the folder before it was locked.
                Err(error) if error.kind() == io::ErrorKind::NotFound => {}
                held => return Ok(Entry { draft: Some(draft), ..held? }),
            }
        }
    }

    /// Makes a draft last.
    pub(super) fn move_to(&mut self, place: PathBuf) -> io::Result<()> {
        self.lock.take_if(|_| !LOCKS_FOLDERS);
        let moved = fs::rename(&self.path, &place).map(|()| {
            self.path = place;
            self.draft.take().map(TempDir::keep);
        });
        self.lock = self.lock.take().or_else(|| share(&self.path).ok());
        moved
    }

    /// Whether it is as it was made. One that is not will fail every later check, however light.
    pub(crate) fn check(&self, care: Care) -> bool {
        seal::check(&self.path, care)
    }

    pub(super) fn mark_used(&self) {
        if let Some(lock) = &self.lock {
            let _ = lock.set_modified(SystemTime::now());
        }
    }
}

pub(super) fn last_use(folder: &Path) -> io::Result<SystemTime> {
    lock_path(folder).metadata()?.modified()
}

pub(super) fn remove_if_unused(folder: &Path) -> io::Result<()> {
    if !folder.symlink_metadata()?.is_dir() {
        return fs::remove_file(folder);
    }
    let lock = open_lock(folder)?;
    lock.try_lock()?;
    confirm(&lock, folder)?;
    let _lock = LOCKS_FOLDERS.then_some(lock);
    let doomed = folder.with_file_name(format!("{UNFINISHED}{:x}", fastrand::u64(..)));
    fs::rename(folder, &doomed)?;
    fs::remove_dir_all(doomed)
}

fn share(folder: &Path) -> io::Result<File> {
    let lock = open_lock(folder)?;
    // Some network file systems have no locks; nothing can be trimmed there either.
    let _ = lock.lock_shared();
    confirm(&lock, folder).map(|()| lock)
}

/// Another judge can remove or replace a folder between its opening and its locking.
fn confirm(lock: &File, folder: &Path) -> io::Result<()> {
    let is_same = Handle::from_file(lock.try_clone()?)? == Handle::from_path(lock_path(folder))?;
    if is_same { Ok(()) } else { Err(io::ErrorKind::NotFound.into()) }
}

fn open_lock(folder: &Path) -> io::Result<File> {
    File::options().read(true).write(!LOCKS_FOLDERS).create(!LOCKS_FOLDERS).open(lock_path(folder))
}

fn lock_path(folder: &Path) -> PathBuf {
    if LOCKS_FOLDERS { folder.to_owned() } else { folder.join(".lock") }
}
