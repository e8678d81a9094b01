//! A record of a folder's files, by which damage to them is found.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

const SEAL: &str = ".seal";
/// Reading this much takes a few milliseconds. Precompiled headers are far larger.
const SMALL_FILE_BYTES: u64 = 8 << 20;

/// Which files are read through even though their size and date are as recorded.
#[derive(Clone, Copy)]
pub(crate) enum Care {
    Glance,
    SmallFiles,
    Thorough,
}

/// By path within the folder.
pub(super) type Stamps = BTreeMap<PathBuf, Stamp>;

#[derive(Serialize, Deserialize)]
pub(super) struct Stamp {
    pub bytes: u64,
    modified: SystemTime,
    digest: String,
}

impl Stamp {
    pub fn of(file: &Path) -> io::Result<Stamp> {
        let metadata = file.metadata()?;
        Ok(Stamp { bytes: metadata.len(), modified: metadata.modified()?, digest: digest(file)? })
    }

    /// Whether `file` has the same size and date.
    pub fn is_current(&self, file: &Path) -> bool {
        file.metadata()
            .is_ok_and(|now| now.len() == self.bytes && now.modified().ok() == Some(self.modified))
    }

    /// A new date alone is no damage: restoring a cache from an archive gives one.
    pub fn matches(&self, file: &Path, care: Care) -> bool {
        let trusts_date = match care {
            Care::Glance => true,
            Care::SmallFiles => self.bytes > SMALL_FILE_BYTES,
            Care::Thorough => false,
        };
        trusts_date && self.is_current(file) || digest(file).is_ok_and(|now| now == self.digest)
    }
}

pub(super) fn write(folder: &Path) -> io::Result<()> {
    let stamp = |name: PathBuf| Stamp::of(&folder.join(&name)).map(|stamp| (name, stamp));
    save(folder, &files_in(folder).map(stamp).collect::<io::Result<_>>()?)
}

/// Breaks the seal if a file does not match it.
pub(super) fn check(folder: &Path, care: Care) -> bool {
    let Some(stamps) = load(folder) else { return false };
    let is_whole = stamps.iter().all(|(name, stamp)| stamp.matches(&folder.join(name), care));
    if !is_whole {
        break_off(folder);
    }
    is_whole
}

pub(super) fn break_off(folder: &Path) {
    let _ = fs::remove_file(folder.join(SEAL));
}

pub(super) fn load(folder: &Path) -> Option<Stamps> {
    serde_json::from_slice(&fs::read(folder.join(SEAL)).ok()?).ok()
}

pub(super) fn save(folder: &Path, stamps: &Stamps) -> io::Result<()> {
    let mut file = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    file.write_all(&serde_json::to_vec(stamps)?)?;
    file.persist(folder.join(SEAL))?;
    Ok(())
}

/// By path within `folder`, seals aside.
pub(super) fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    (walkdir::WalkDir::new(folder).into_iter().flatten())
        .filter(|file| file.file_type().is_file() && file.file_name() != SEAL)
        .filter_map(move |file| Some(file.path().strip_prefix(folder).ok()?.to_owned()))
}

fn digest(file: &Path) -> io::Result<String> {
    Ok(blake3::Hasher::new().update_reader(File::open(file)?)?.finalize().to_hex()[..32].to_owned())
}
