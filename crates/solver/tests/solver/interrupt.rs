//! Counts that end early.

use std::fs;

use solver::{Count, Error, Puzzle};

use crate::published;

#[test]
fn an_interrupted_count_resumes_at_the_very_task() {
    let folder = tempfile::tempdir().unwrap();
    let count = Count::new(Puzzle::new(13).unwrap()).checkpoint(folder.path().join("saved"));
    let run = count.prepare().unwrap();
    let interrupter = run.interrupter();
    let result = run.finish(|progress| {
        if progress.done == 100 {
            assert_eq!(interrupter.interrupt().unwrap(), progress);
        }
    });
    assert!(matches!(result, Err(Error::Interrupted)));

    let mut resumed = None;
    let record = count.run_with_progress(|progress| resumed = resumed.or(Some(progress.done)));
    let record = record.unwrap();
    assert_eq!((resumed, record.total()), (Some(100), Some(published(13))));
    assert_eq!(record, Count::new(Puzzle::new(13).unwrap()).run().unwrap());
}

#[test]
fn a_last_save_that_fails_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let count = Count::new(Puzzle::new(13).unwrap()).checkpoint(folder.path().join("saved"));
    let run = count.prepare().unwrap();
    fs::remove_dir_all(&folder).unwrap();
    assert!(matches!(run.interrupter().interrupt(), Err(Error::Io { .. })));
    assert!(matches!(run.finish(|_| {}), Err(Error::Interrupted)));
}
