use super::{Folder, await_progress};
use crate::published;

#[test]
fn a_count_killed_three_times_resumes() {
    // The portable path is slow enough to be interrupted on any machine.
    let count = "count 18 --strategy portable --checkpoint saved";
    let (folder, mut done) = (Folder::new(), 0);
    for _ in 0..3 {
        let mut child = folder.command(&format!("{count} --threads 2")).spawn().unwrap();
        done = await_progress(&folder.path("saved"), done);
        child.kill().unwrap();
        assert!(!child.wait().unwrap().success());
    }
    // The second run finds the count finished.
    for _ in 0..2 {
        assert_eq!(folder.output(count), format!("{}\n", published(18)));
    }
}

#[test]
fn the_checkpoint_of_another_count_is_refused() {
    let folder = Folder::new();
    folder.output("count 8 --checkpoint saved");
    for other in ["9", "8 --unique", "8 --queen b4", "8 --strategy pairs", "8 --shard 1/2"] {
        let cause = format!("saved:1: this is a checkpoint of `count 8`, not of `count {other}`");
        folder.refuses(&format!("count {other} --checkpoint saved"), &cause);
    }
}

#[test]
fn any_other_file_is_refused() {
    let folder = Folder::new();
    let record = folder.output("count 8 --shard 1/1");
    for (contents, cause) in [
        (record.replace(":92", ":93"), "saved:1: the record is damaged"),
        (record.repeat(2), "saved:2: a checkpoint holds one record"),
        (record[..40].to_owned(), "saved:1: damaged, or not an nqueens record"),
        ("\nmilk, eggs\n".into(), "saved:2: not an nqueens record"),
        ("x".repeat(1 << 20), "saved:1: the line is too long"),
        (String::new(), "saved:1: the file is empty"),
    ] {
        folder.write("saved", contents);
        folder.refuses("count 8 --checkpoint saved", cause);
    }
    folder.refuses("count 8 --checkpoint .", "not a regular file");
    folder.refuses("count 20 --checkpoint absent/saved", "absent/saved: cannot write");
}

#[test]
#[cfg(unix)]
fn a_linked_checkpoint_stays_a_link() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("saved", folder.path("link")).unwrap();
    folder.refuses("count 17 --checkpoint link", "link: cannot read");
    std::fs::copy(crate::samples::sample("format-1.checkpoint"), folder.path("saved")).unwrap();
    let total = folder.output("count 17 --checkpoint link");
    assert!(folder.path("link").is_symlink());
    assert_eq!(folder.output("merge saved"), total);
}
