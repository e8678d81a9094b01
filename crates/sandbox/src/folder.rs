//! A sandbox's files: the scratch folder and, out of the job's reach, its prints.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use crate::os;

/// How much of each end of a long output is kept.
const KEPT_BYTES: u64 = 32 << 10;

#[derive(Debug)]
pub(crate) struct Folder {
    pub(crate) scratch: PathBuf,
    pub(crate) stdout: PathBuf,
    pub(crate) stderr: PathBuf,
}

impl Folder {
    pub(crate) fn at(root: &Path) -> Folder {
        Folder {
            scratch: root.join("scratch"),
            stdout: root.join("stdout"),
            stderr: root.join("stderr"),
        }
    }

    /// Truncating makes ext4 flush a file when it is closed, so an empty file is left alone.
    pub(crate) fn empty_prints(&self) -> io::Result<()> {
        for path in [&self.stdout, &self.stderr] {
            if !fs::metadata(path).is_ok_and(|file| file.len() == 0) {
                File::create(path)?;
            }
        }
        Ok(())
    }

    pub(crate) fn output_bytes(&self) -> u64 {
        [&self.stdout, &self.stderr].iter().flat_map(fs::metadata).map(|file| file.len()).sum()
    }

    pub(crate) fn scratch_bytes(&self) -> u64 {
        size_of_tree(&self.scratch)
    }
}

fn size_of_tree(folder: &Path) -> u64 {
    // A file takes a block even when it is empty.
    const BLOCK: u64 = 4096;
    // On Windows, the entry itself has an old size for a file that is being written.
    let size = |entry: fs::DirEntry| match entry.path().symlink_metadata() {
        Ok(metadata) if metadata.is_dir() => BLOCK + size_of_tree(&entry.path()),
        Ok(metadata) => metadata.len().max(BLOCK),
        Err(_) => 0,
    };
    fs::read_dir(folder).into_iter().flatten().flatten().map(size).sum()
}

/// Empties `folder`, even of folders that a job made unreadable.
pub(crate) fn clear(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if !entry.file_type()?.is_dir() {
            fs::remove_file(&path)?;
        } else if fs::remove_dir_all(&path).is_err() {
            os::unlock_folder(&path)?;
            clear(&path)?;
            fs::remove_dir(&path)?;
        }
    }
    Ok(())
}

/// Reads both ends of a file: a flood starts with its cause, and a crash ends with it.
pub(crate) fn read_ends(path: &Path) -> io::Result<Vec<u8>> {
    let length = fs::metadata(path)?.len();
    if length == 0 {
        return Ok(Vec::new());
    }
    let mut file = File::open(path)?;
    let mut bytes = Vec::new();
    if length > 2 * KEPT_BYTES {
        file.by_ref().take(KEPT_BYTES).read_to_end(&mut bytes)?;
        bytes.extend(format!("\n[… {} bytes left out …]\n", length - 2 * KEPT_BYTES).bytes());
        file.seek(SeekFrom::Start(length - KEPT_BYTES))?;
    }
    file.take(2 * KEPT_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
