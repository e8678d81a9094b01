//! Folders that are made once and reused: builds and generated cases.
//!
//! An entry is filled under a temporary name and renamed when it is whole, so a kill leaves no
//! half entry. Whoever uses or fills an entry holds a shared lock on its folder, and trimming
//! removes only what it can lock alone, so any number of judges may share the cache.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::SystemTime;

use etcetera::BaseStrategy;
use same_file::Handle;

const DEFAULT_LIMIT_MB: u64 = 1024;
/// Even a tiny entry is charged this much, which bounds the number of entries to look through.
const LEAST_ENTRY_BYTES: u64 = 1 << 20;
/// The name of a folder that is being filled or removed starts with this.
const UNFINISHED: &str = "unfinished-";

#[derive(Debug, thiserror::Error)]
pub enum CacheError {
    #[error("there is no home folder for the cache; set XDG_CACHE_HOME")]
    NoHome,
    #[error("JUDGE_CACHE_MB is `{0}`, not a number")]
    BadLimit(String),
    #[error("cannot write to the cache in {folder}; set XDG_CACHE_HOME: {cause}")]
    Unwritable { folder: PathBuf, cause: io::Error },
    #[error("the cache's path, {0}, cannot be a class path; set XDG_CACHE_HOME")]
    NoClassPath(PathBuf),
}

/// A hash of everything that an entry's contents depend on.
pub struct Key(String);

impl Key {
    pub fn of<T: AsRef<OsStr>>(parts: impl IntoIterator<Item = T>) -> Key {
        let mut hasher = blake3::Hasher::new();
        for part in parts {
            let bytes = part.as_ref().as_encoded_bytes();
            hasher.update(&bytes.len().to_le_bytes()).update(bytes);
        }
        Key(hasher.finalize().to_hex()[..32].to_owned())
    }
}

/// A folder that stays for as long as this value lives.
pub struct Entry {
    pub path: PathBuf,
    lock: File,
}

impl Entry {
    fn hold(path: PathBuf) -> Option<Entry> {
        let lock = File::open(&path).ok()?;
        // Some network file systems have no locks; nothing can be trimmed there either.
        let _ = lock.lock_shared();
        is_still_at(&lock, &path).ok()?.then_some(Entry { path, lock })
    }
}

pub struct Cache {
    folder: PathBuf,
    limit_bytes: u64,
    /// How much may be added before the next trim.
    slack_bytes: AtomicU64,
}

impl Cache {
    pub fn from_environment() -> Result<Cache, CacheError> {
        let home = (std::env::var_os("XDG_CACHE_HOME")
            .map(PathBuf::from)
            .filter(|path| path.is_absolute()))
        .or_else(|| Some(etcetera::base_strategy::choose_native_strategy().ok()?.cache_dir()))
        .ok_or(CacheError::NoHome)?;
        let limit_mb = match std::env::var("JUDGE_CACHE_MB") {
            Ok(text) => text.parse().map_err(|_| CacheError::BadLimit(text))?,
            Err(_) => DEFAULT_LIMIT_MB,
        };
        Ok(Cache::at(home.join("judge/entries"), limit_mb.saturating_mul(1 << 20)))
    }

    fn at(folder: PathBuf, limit_bytes: u64) -> Cache {
        Cache { folder, limit_bytes, slack_bytes: AtomicU64::new(0) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn get(&self, key: &Key) -> Option<Entry> {
        let entry = Entry::hold(self.folder.join(&key.0))?;
        let _ = entry.lock.set_modified(SystemTime::now());
        Some(entry)
    }

    /// The entry for `key`, made by `fill` if there is none. Nothing is kept if `fill` fails.
    pub fn get_or_fill<E: From<CacheError>>(
        &self,
        key: &Key,
        fill: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<Entry, E> {
        if let Some(entry) = self.get(key) {
            return Ok(entry);
        }
        let trouble = |cause| CacheError::Unwritable { folder: self.folder.clone(), cause };
        let (_removed_on_failure, mut entry) = self.start_entry().map_err(trouble)?;
        fill(&entry.path)?;

        let finished = self.folder.join(&key.0);
        while let Err(error) = fs::rename(&entry.path, &finished) {
            match self.get(key) {
                Some(rival) => return Ok(rival),
                None if error.kind() == io::ErrorKind::DirectoryNotEmpty => {}
                None => return Err(trouble(error).into()),
            }
        }
        entry.path = finished;
        self.account_for(&entry);
        Ok(entry)
    }

    fn start_entry(&self) -> io::Result<(tempfile::TempDir, Entry)> {
        fs::create_dir_all(&self.folder)?;
        loop {
            let folder = tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(&self.folder)?;
            // Another judge's trim can take the folder before it is locked.
            match Entry::hold(folder.path().to_owned()) {
                Some(entry) => return Ok((folder, entry)),
                None => drop(File::open(&self.folder)?),
            }
        }
    }

    /// Trims at a process's first addition, and then once for each sixteenth of the limit.
    fn account_for(&self, added: &Entry) {
        let size = charged_bytes(&added.path);
        let spend = |slack: u64| slack.checked_sub(size);
        if self.slack_bytes.fetch_update(Ordering::Relaxed, Ordering::Relaxed, spend).is_err() {
            let slack = self.limit_bytes / 16;
            self.slack_bytes.store(slack, Ordering::Relaxed);
            self.trim_to(self.limit_bytes - slack);
        }
    }

    /// Removes what killed judges left unfinished, and the entries least recently used.
    fn trim_to(&self, mut room: u64) {
        let mut entries: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().collect();
        entries
            .sort_by_cached_key(|entry| entry.metadata().and_then(|folder| folder.modified()).ok());
        for entry in entries.iter().rev() {
            let is_unfinished = entry.file_name().to_string_lossy().starts_with(UNFINISHED);
            match room.checked_sub(charged_bytes(&entry.path())) {
                Some(left) if !is_unfinished => room = left,
                _ => drop(self.remove_if_unused(&entry.path())),
            }
        }
    }

    fn remove_if_unused(&self, path: &Path) -> io::Result<()> {
        let lock = File::open(path)?;
        lock.try_lock()?;
        if !is_still_at(&lock, path)? {
            return Ok(());
        }
        let doomed = self.folder.join(format!("{UNFINISHED}{:x}", fastrand::u64(..)));
        fs::rename(path, &doomed)?;
        fs::remove_dir_all(doomed)
    }
}

/// Another judge can remove or replace a folder between its opening and its locking.
fn is_still_at(folder: &File, path: &Path) -> io::Result<bool> {
    Ok(Handle::from_file(folder.try_clone()?)? == Handle::from_path(path)?)
}

fn charged_bytes(folder: &Path) -> u64 {
    let files = walkdir::WalkDir::new(folder).into_iter().flatten();
    files
        .flat_map(|file| file.metadata())
        .map(|file| file.len())
        .sum::<u64>()
        .max(LEAST_ENTRY_BYTES)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn put(cache: &Cache, name: &str) -> Entry {
        cache
            .get_or_fill(&Key::of([name]), |folder| {
                fs::write(folder.join("file"), name).map_err(crate::Error::writing(folder))
            })
            .unwrap()
    }

    #[test]
    fn stays_within_its_limit_but_keeps_what_is_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path().to_owned(), 4 << 20);
        let in_use = put(&cache, "oldest");
        for name in 0..20 {
            put(&cache, &name.to_string());
        }
        assert!(in_use.path.join("file").exists());
        assert!(fs::read_dir(&folder).unwrap().count() <= 5);
    }

    #[test]
    fn a_failed_or_abandoned_fill_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::at(folder.path().to_owned(), 64 << 20);
        fs::create_dir_all(folder.path().join("unfinished-killed/half")).unwrap();
        assert!(cache.get_or_fill(&Key::of(["bad"]), |_| Err(CacheError::NoHome)).is_err());
        put(&cache, "good");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }

    #[test]
    fn rivals_always_see_whole_entries_while_it_is_trimmed() {
        let folder = tempfile::tempdir().unwrap();
        let rival = || {
            let cache = Cache::at(folder.path().to_owned(), 1 << 20);
            for round in 0..100 {
                let name = (round % 3).to_string();
                let entry = put(&cache, &name);
                assert_eq!(fs::read_to_string(entry.path.join("file")).unwrap(), name);
            }
        };
        std::thread::scope(|scope| {
            [(); 4].map(|()| scope.spawn(rival)).map(|thread| thread.join().unwrap())
        });
    }

    #[test]
    fn a_key_knows_where_its_parts_end() {
        assert_ne!(Key::of(["ab", "c"]).0, Key::of(["a", "bc"]).0);
    }
}
