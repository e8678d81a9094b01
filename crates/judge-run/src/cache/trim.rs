//! Keeps the cache within its limit.
//!
//! A trim measures every entry, so it leaves some room free, and the next comes only when judges
//! have together added that much.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::Cache;
use super::entry::{self, Entry, UNFINISHED};

/// A file or a folder takes whole blocks, of this size on the usual file systems.
const BLOCK_BYTES: u64 = 4096;

impl Cache {
    pub(super) fn account_for(&self, added: &Entry) {
        let bytes = disk_bytes(&added.path);
        if !self.tally.as_ref().is_some_and(|tally| self.spend(tally, bytes).unwrap_or(false)) {
            self.trim_to(self.limit_bytes - self.room_after_trim());
        }
    }

    fn room_after_trim(&self) -> u64 {
        self.limit_bytes / 16
    }

    /// Takes `bytes` from the room that the tally shows. If there is too little, it says so, and
    /// the tally shows the room that the caller's trim will make.
    fn spend(&self, tally: &Path, bytes: u64) -> io::Result<bool> {
        let mut file =
            File::options().read(true).write(true).create(true).truncate(false).open(tally)?;
        let _ = file.lock();
        let mut text = Vec::new();
        file.read_to_end(&mut text)?;
        let left = match serde_json::from_slice::<[u64; 2]>(&text) {
            Ok([limit, room]) if limit == self.limit_bytes && room <= self.room_after_trim() => {
                room.checked_sub(bytes)
            }
            _ => None,
        };
        let text = format!("[{}, {}]", self.limit_bytes, left.unwrap_or(self.room_after_trim()));
        file.rewind()?;
        file.write_all(text.as_bytes())?;
        file.set_len(text.len() as u64)?;
        Ok(left.is_some())
    }

    /// Removes what killed judges left unfinished, and the entries least recently used.
    fn trim_to(&self, mut room: u64) {
        let mut entries: Vec<_> =
            fs::read_dir(&self.folder).into_iter().flatten().flatten().collect();
        entries.sort_by_cached_key(|entry| entry::last_use(&entry.path()).ok());
        for entry in entries.iter().rev() {
            let is_unfinished = entry.file_name().to_string_lossy().starts_with(UNFINISHED);
            match room.checked_sub(disk_bytes(&entry.path())) {
                Some(left) if !is_unfinished => room = left,
                _ => drop(entry::remove_if_unused(&entry.path())),
            }
        }
    }
}

fn disk_bytes(folder: &Path) -> u64 {
    let files = fs::read_dir(folder).into_iter().flatten().flatten();
    let bytes = files.map(|file| match file.metadata() {
        Ok(metadata) if metadata.is_dir() => disk_bytes(&file.path()),
        Ok(metadata) => metadata.len().next_multiple_of(BLOCK_BYTES),
        Err(_) => 0,
    });
    BLOCK_BYTES + bytes.sum::<u64>()
}
