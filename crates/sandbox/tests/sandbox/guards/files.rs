//! Which files a job may touch.

use std::fs;
use std::path::PathBuf;

use libtest_mimic::Trial;
use tempfile::TempDir;

use crate::actor::{DENIED, DONE};
use crate::jobs::{act, prints, spawning, start};

pub fn trials() -> Vec<Trial> {
    trials![
        a_right_lasts_only_for_the_job_that_has_it,
        a_right_does_not_follow_a_folder_that_was_moved_away,
        a_readable_folder_cannot_be_changed,
        another_sandboxs_scratch_is_out_of_reach,
        only_a_compiler_makes_links_or_sets_modes_and_times,
        no_job_sets_an_owner,
    ]
}

fn folder_with_file() -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("file");
    fs::write(&file, "kept").unwrap();
    (folder, file)
}

fn a_right_lasts_only_for_the_job_that_has_it() {
    let (mut sandbox, (folder, file)) = (start(), folder_with_file());
    let (read, write) = (act("read", &[&file]), act("write", &[&file, &"1"]));
    let (mut may_read, mut may_write) = (read.clone(), write.clone());
    may_read.readable.push(folder.path().into());
    may_write.writable.push(folder.path().into());
    for (without, with) in [(read, may_read), (write, may_write)] {
        let outcomes = [&without, &with, &with, &without].map(|job| prints(&mut sandbox, job));
        assert_eq!(outcomes, [DENIED, DONE, DONE, DENIED]);
    }
}

fn a_right_does_not_follow_a_folder_that_was_moved_away() {
    let (mut sandbox, parent) = (start(), tempfile::tempdir().unwrap());
    let [granted, moved] = ["granted", "moved"].map(|name| parent.path().join(name));
    fs::create_dir(&granted).unwrap();
    let mut job = act("write", &[&moved.join("file"), &"1"]);
    job.writable.push(granted.clone());
    assert_eq!(prints(&mut sandbox, &job), "NotFound");
    fs::rename(granted, moved).unwrap();
    assert_eq!(prints(&mut sandbox, &job), DENIED);
}

fn a_readable_folder_cannot_be_changed() {
    let (mut sandbox, (folder, file)) = (start(), folder_with_file());
    let new = folder.path().join("new");
    let changes = [
        act("write", &[&file, &"1"]),
        act("write", &[&new, &"1"]),
        act("rename", &[&file, &new]),
        act("remove", &[&file]),
    ];
    for mut job in changes.into_iter().flat_map(|job| [job.clone(), spawning(job)]) {
        job.readable.push(folder.path().into());
        assert_eq!(prints(&mut sandbox, &job), DENIED, "{job:?}");
    }
    assert_eq!(fs::read_to_string(file).unwrap(), "kept");
}

fn another_sandboxs_scratch_is_out_of_reach() {
    let (mut owner, mut other) = (start(), start());
    let file = owner.scratch().join("file");
    for job in [act("write", &[&file, &"1"]), act("read", &[&file])] {
        assert_eq!([prints(&mut owner, &job), prints(&mut other, &job)], [DONE, DENIED]);
    }
}

fn only_a_compiler_makes_links_or_sets_modes_and_times() {
    let mut sandbox = start();
    fs::write(sandbox.scratch().join("file"), "").unwrap();
    let link = act("link", &[&"file", &"link"]);
    for job in [link, act("set-mode", &[&"file"]), act("set-time", &[&"file"])] {
        assert_eq!(prints(&mut sandbox, &job), DENIED, "{job:?}");
        assert_eq!(prints(&mut sandbox, &spawning(job)), DONE);
    }
}

fn no_job_sets_an_owner() {
    let mut sandbox = start();
    assert_eq!(prints(&mut sandbox, &act("write", &[&"file", &"1"])), DONE);
    let job = act("set-owner", &[&"file"]);
    assert_eq!([job.clone(), spawning(job)].map(|job| prints(&mut sandbox, &job)), [DENIED; 2]);
}
