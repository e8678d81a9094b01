//! One job after another: a repeated job is started more quickly, and must not show it.

use std::collections::HashSet;
use std::fs::{self, Permissions};
use std::os::unix::fs::{PermissionsExt, symlink};

use libtest_mimic::Trial;
use sandbox::{Job, Limit};

use crate::actor::DONE;
use crate::jobs::{act, prints, shell, start};

pub fn trials() -> Vec<Trial> {
    trials![
        each_run_is_a_new_process_with_its_own_prints,
        each_run_has_its_own_limits,
        a_program_that_was_replaced_is_run_anew,
        a_granted_folder_may_appear_or_be_replaced,
        clearing_empties_the_scratch_folder_and_follows_no_link,
    ]
}

fn each_run_is_a_new_process_with_its_own_prints() {
    let (mut sandbox, job) = (start(), shell("echo $$"));
    let ids = (0..20).map(|_| prints(&mut sandbox, &job).trim().parse::<u32>().unwrap());
    assert_eq!(ids.collect::<HashSet<_>>().len(), 20);
}

fn each_run_has_its_own_limits() {
    let (mut sandbox, mut job) = (start(), act("write", &[&"file", &"100000"]));
    job.limits.output_bytes = 100;
    for (bytes, written) in [(5000, 5001), (200_000, 100_000), (9000, 9001)] {
        job.limits.disk_bytes = bytes;
        assert_eq!(sandbox.run(&job).unwrap().exceeded, (written > bytes).then_some(Limit::Disk));
        assert_eq!(sandbox.scratch().join("file").metadata().unwrap().len(), written);
        sandbox.clear_scratch().unwrap();
    }
}

fn a_program_that_was_replaced_is_run_anew() {
    let (mut sandbox, folder) = (start(), tempfile::tempdir().unwrap());
    let job = Job::new(folder.path().join("program"));
    for word in ["old", "new"] {
        // A job writes it: a file that this process had open for writing could be found busy.
        let mut write = shell(&format!(r"printf '#!/bin/sh\necho {word}' >{word}"));
        write.working_dir = Some(folder.path().into());
        write.writable.push(folder.path().into());
        prints(&mut start(), &write);
        fs::rename(folder.path().join(word), &job.program).unwrap();
        fs::set_permissions(&job.program, Permissions::from_mode(0o700)).unwrap();
        assert_eq!(prints(&mut sandbox, &job).trim(), word);
    }
}

fn a_granted_folder_may_appear_or_be_replaced() {
    let (mut sandbox, parent) = (start(), tempfile::tempdir().unwrap());
    let folder = parent.path().join("granted");
    let mut job = act("write", &[&folder.join("file"), &"1"]);
    job.writable.push(folder.clone());
    assert_eq!(prints(&mut sandbox, &job), "NotFound");
    for _ in 0..2 {
        fs::create_dir(&folder).unwrap();
        assert_eq!(prints(&mut sandbox, &job), DONE);
        fs::remove_dir_all(&folder).unwrap();
    }
}

fn clearing_empties_the_scratch_folder_and_follows_no_link() {
    let (mut sandbox, outside) = (start(), tempfile::tempdir().unwrap());
    let scratch = sandbox.scratch().to_owned();
    fs::write(outside.path().join("kept"), "").unwrap();
    symlink(outside.path(), scratch.join("link")).unwrap();
    fs::create_dir_all(scratch.join("locked/inner")).unwrap();
    prints(&mut sandbox, &shell(": >.hidden; : >locked/inner/file"));
    fs::set_permissions(scratch.join("locked"), Permissions::from_mode(0o000)).unwrap();

    sandbox.clear_scratch().unwrap();
    assert_eq!(fs::read_dir(scratch).unwrap().count(), 0);
    assert!(outside.path().join("kept").exists());
}
