//! Folders that are made once and reused: builds and generated cases.
//!
//! An entry is filled under a temporary name, sealed, and renamed when it is whole, so a kill
//! leaves no half entry. One that no longer matches its seal is made again. Whoever uses or fills
//! an entry holds a shared lock on it, and only what can be locked alone is removed, so any number
//! of judges may share the cache.

mod entry;
mod error;
mod key;
mod place;
mod seal;
mod trim;
mod workshop;

use std::path::{Path, PathBuf};

use sandbox::Sandbox;

pub use entry::Entry;
pub use error::CacheError;
pub use key::Key;
pub(crate) use seal::Care;
pub(crate) use workshop::Workshop;

pub struct Cache {
    folder: PathBuf,
    limit_bytes: u64,
    /// The file in which judges count what they add. Without one, every addition trims.
    tally: Option<PathBuf>,
    /// Why the usual folder is not used, and the sandbox whose scratch folder stands in for it.
    makeshift: Option<(CacheError, Sandbox)>,
}

impl Cache {
    fn at(folder: PathBuf, limit_bytes: u64) -> Cache {
        Cache { folder, limit_bytes, tally: None, makeshift: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Why this cache lasts only as long as the process, if it does.
    pub fn trouble(&self) -> Option<&CacheError> {
        self.makeshift.as_ref().map(|(trouble, _)| trouble)
    }

    /// The entry for `key`, made by `fill` if there is no whole one. Nothing is kept if `fill` fails.
    pub fn get_or_fill<E: From<CacheError>>(
        &self,
        key: &Key,
        fill: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<Entry, E> {
        match self.get(key, Care::Thorough) {
            Some(entry) => Ok(entry),
            None => Ok(self.keep(key, self.draft(fill)?)),
        }
    }

    pub(crate) fn get(&self, key: &Key, care: Care) -> Option<Entry> {
        let entry = Entry::hold(self.folder.join(&key.0)).ok().filter(|entry| entry.check(care))?;
        entry.mark_used();
        Some(entry)
    }

    /// An entry that goes when it is dropped, unless it is given to [`Cache::keep`].
    pub(crate) fn draft<E: From<CacheError>>(
        &self,
        fill: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<Entry, E> {
        let trouble = |cause| CacheError::Unwritable { folder: self.folder.clone(), cause };
        let draft = Entry::draft_in(&self.folder).map_err(trouble)?;
        fill(&draft.path)?;
        seal::write(&draft.path).map_err(trouble)?;
        Ok(draft)
    }

    /// The draft stays one if its place is taken by a damaged entry that is still in use.
    pub(crate) fn keep(&self, key: &Key, mut draft: Entry) -> Entry {
        let place = self.folder.join(&key.0);
        if let Some(rival) = self.get(key, Care::Thorough) {
            return rival;
        }
        let _ = entry::remove_if_unused(&place);
        if draft.move_to(place).is_err() {
            return self.get(key, Care::Thorough).unwrap_or(draft);
        }
        self.account_for(&draft);
        draft
    }
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use super::*;

    /// An entry of most of a megabyte, nearly all of it a hole.
    fn put(cache: &Cache, name: &str) -> Entry {
        cache
            .get_or_fill(&Key::of([name]), |folder| {
                File::create(folder.join("bulk")).and_then(|bulk| bulk.set_len(768 << 10)).unwrap();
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
