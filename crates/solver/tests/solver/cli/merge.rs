use std::fs;

use super::Folder;
use crate::samples::sample;

/// The three shards of n = 10, in files `1`, `2` and `3`.
fn shards() -> Folder {
    let folder = Folder::new();
    for number in ["1", "2", "3"] {
        folder.write(number, folder.output(&format!("count 10 --shard {number}/3")));
    }
    folder
}

#[test]
fn prints_the_sum_alone() {
    assert_eq!(shards().output("merge 3 1 2"), "724\n");
}

#[test]
fn missing_and_repeated_shards_are_named() {
    let folder = shards();
    folder.refuses("merge 1 3", "missing shard 2/3");
    folder.refuses("merge 2", "missing shards 1/3, 3/3");
    folder.refuses("merge 1 2 3 4", "4: cannot read");
    fs::copy(folder.path("2"), folder.path("copy")).unwrap();
    folder.refuses("merge 1 2 3 copy", "copy:1: shard 2/3 is repeated: it is also at 2:1");
}

#[test]
fn mismatched_shards_are_named() {
    let folder = shards();
    for other in [
        "11 --shard 3/3",
        "10 --shard 3/4",
        "10 --unique --shard 3/3",
        "10 --queen a1 --shard 3/3",
        "10 --strategy bitmask --shard 3/3",
    ] {
        folder.write("3", folder.output(&format!("count {other}")));
        let cause = format!(
            "3:1: this is a record of `count {other}`, but 1:1 is one of `count 10 --shard 1/3`"
        );
        folder.refuses("merge 1 2 3", &cause);
    }
}

#[test]
fn an_unfinished_checkpoint_is_not_a_result() {
    let folder = Folder::new();
    fs::copy(sample("format-1.checkpoint"), folder.path("saved")).unwrap();
    folder.refuses("merge saved", "saved:1: shard 1/1 is unfinished");
}

#[test]
fn control_codes_do_not_reach_the_terminal() {
    let folder = Folder::new();
    folder.write("odd", r#"{"format":1,"\u001b[2J":0}"#);
    folder.refuses("merge odd", r"unknown field `\u{1b}[2J`");
    folder.refuses("merge \x1b[2J", r"\u{1b}[2J: cannot read");
}
