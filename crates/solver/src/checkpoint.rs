//! Keeps the record of a running count in a file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::{Error, Record, record};

/// Saves start out frequent, and slow down so that a long count is gentle on a shared disk.
const FIRST_INTERVAL: Duration = Duration::from_millis(50);
const LONGEST_INTERVAL: Duration = Duration::from_secs(5);

#[derive(Debug)]
pub(crate) struct Checkpoint {
    path: PathBuf,
    saved: Instant,
    interval: Duration,
}

impl Checkpoint {
    /// Brings a fresh `record` up to the state saved at `path`, or creates that file.
    pub(crate) fn resume(path: &Path, record: &mut Record) -> Result<Self, Error> {
        let unreadable = |cause| Error::io(path, "read the checkpoint", cause);
        let mut checkpoint =
            Self { path: path.to_owned(), saved: Instant::now(), interval: FIRST_INTERVAL };
        if !path.is_symlink() && !path.try_exists().map_err(unreadable)? {
            checkpoint.save(record)?;
            return Ok(checkpoint);
        }
        // Saving replaces the file, so it must not be a link, a pipe or a device.
        checkpoint.path = fs::canonicalize(path).map_err(unreadable)?;
        if !checkpoint.path.is_file() {
            return Err(unreadable(io::Error::other("it is not a regular file")));
        }
        *record = load(path, record)?;
        Ok(checkpoint)
    }

    /// Saves `record` if it is finished or a save is due.
    pub(crate) fn update(&mut self, record: &Record) -> Result<(), Error> {
        if record.is_finished() || self.saved.elapsed() >= self.interval {
            self.save(record)?;
            self.saved = Instant::now();
            self.interval = self.interval.mul_f32(1.1).min(LONGEST_INTERVAL);
        }
        Ok(())
    }

    /// Renames a complete file into place, so that a kill leaves the old state or the new.
    pub(crate) fn save(&self, record: &Record) -> Result<(), Error> {
        let folder = self.path.parent().unwrap_or(Path::new(""));
        let write = || -> io::Result<()> {
            let mut file = tempfile::Builder::new()
                .prefix(".nqueens-")
                .make_in(folder, |path| fs::File::create_new(path))?;
            file.write_all(format!("{record}\n").as_bytes())?;
            file.as_file().sync_all()?;
            file.persist(&self.path)?;
            Ok(())
        };
        write().map_err(|cause| Error::io(&self.path, "write the checkpoint", cause))
    }
}

fn load(path: &Path, fresh: &Record) -> Result<Record, Error> {
    let mut records = record::read(path)?.into_iter();
    let (line, saved) = records.next().expect("a file without records is refused");
    if let Some((line, _)) = records.next() {
        return Err(Error::record(
            path,
            line,
            "a checkpoint holds one record, and this is a second",
        ));
    }
    if !saved.is_same_count(fresh) || saved.shard != fresh.shard {
        let cause =
            format!("this is a checkpoint of `{}`, not of `{}`", saved.command(), fresh.command());
        return Err(Error::record(path, line, cause));
    }
    if saved.progress.total != fresh.progress.total {
        let cause = format!(
            "it has {} tasks, but this count has {}",
            saved.progress.total, fresh.progress.total
        );
        return Err(Error::record(path, line, cause));
    }
    Ok(saved)
}
