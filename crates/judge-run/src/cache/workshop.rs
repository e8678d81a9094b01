//! An entry in which a compiler keeps a cache of its own.
//!
//! The compiler is trusted to make again a file that is missing or of the wrong size, as Go's does.
//! Damage that keeps the size is found here.

use std::fs;
use std::path::PathBuf;

use super::seal::{self, Care, Stamp};
use super::{Cache, CacheError, Entry, Key};

const FOLDER: &str = "workshop";

pub(crate) struct Workshop {
    pub folder: PathBuf,
    _entry: Entry,
}

impl Workshop {
    pub fn open(cache: &Cache, key: &Key) -> Result<Workshop, CacheError> {
        // Nothing vouches for the files of a workshop that has lost its record.
        if let Some(entry) = cache.get(key, Care::Glance)
            && seal::load(&entry.path.join(FOLDER)).is_none()
        {
            seal::break_off(&entry.path);
        }
        let entry = cache.get_or_fill(key, |entry| {
            let folder = entry.join(FOLDER);
            (fs::create_dir(&folder).and_then(|()| seal::write(&folder)))
                .map_err(|cause| CacheError::Unwritable { folder, cause })
        })?;
        Ok(Workshop { folder: entry.path.join(FOLDER), _entry: entry })
    }

    /// Removes the files that are damaged, and says whether there were none.
    pub fn check(&self, care: Care) -> bool {
        let mut is_whole = true;
        for (name, stamp) in seal::load(&self.folder).unwrap_or_default() {
            let file = self.folder.join(name);
            // A file of another size may be one that another judge's compiler is writing.
            let has_its_size = file.metadata().is_ok_and(|now| now.len() == stamp.bytes);
            if has_its_size && !stamp.matches(&file, care) {
                is_whole = false;
                let _ = fs::remove_file(file);
            }
        }
        is_whole
    }

    /// Takes note of what the compiler has written.
    pub fn record(&self) {
        let mut known = seal::load(&self.folder).unwrap_or_default();
        let stamp = |name: PathBuf| {
            let file = self.folder.join(&name);
            let known = known.remove(&name).filter(|stamp| stamp.is_current(&file));
            Some((name, known.or_else(|| Stamp::of(&file).ok())?))
        };
        let _ = seal::save(&self.folder, &seal::files_in(&self.folder).filter_map(stamp).collect());
    }
}
