use std::fs;

use serde_json::{Value, json};

use super::Folder;
use crate::records::signed;
use crate::samples::sample;

/// The two shards of n = 13, in `good` and `bad`. The second's record is changed by `fault`.
fn shards(fault: impl Fn(&mut Value)) -> Folder {
    let folder = Folder::new();
    folder.write("good", folder.output("count 13 --shard 1/2"));
    let mut record = serde_json::from_str(&folder.output("count 13 --shard 2/2")).unwrap();
    fault(&mut record);
    folder.write("bad", signed(record));
    folder
}

#[test]
fn a_seed_fixes_the_tasks() {
    let folder = shards(|_| {});
    let (code, report, note) = folder.run("recount good bad --seed 1");
    assert_eq!((code, note.as_str()), (0, "note: the recount agrees in 8 of 8 tasks\n"));
    assert_eq!(report.lines().filter(|line| line.ends_with(" is right")).count(), 8);
    assert_eq!(folder.run("recount good bad --seed 1 --threads 1").1, report);
    assert_ne!(folder.run("recount good bad --seed 2").1, report);
}

#[test]
fn a_machine_that_miscounts_is_named() {
    let folder = shards(|record| {
        record["kept"][5][1] = json!(record["kept"][5][1].as_u64().unwrap() + 8);
        record["subtotal"] = json!(record["subtotal"].as_u64().unwrap() + 8);
    });
    assert_eq!(folder.output("merge good bad"), "73720\n");
    let (code, report, error) = folder.run("recount good bad --tasks 16");
    let wrong = Vec::from_iter(report.lines().filter(|line| line.contains("WRONG")));
    assert!(matches!(wrong[..], [line] if line.starts_with("bad:1: shard 2/2, task ")), "{report}");
    assert!(code == 1 && error.contains("differs in 1 of 32 tasks"), "{error}");
}

#[test]
fn what_cannot_be_recounted_is_refused() {
    let folder = shards(|record| {
        (record["done"], record["tasks"]) = (json!(9000), json!(9000));
        record["kept"] = json!([[8999, 0]]);
    });
    folder.refuses("recount bad", "bad:1: `count 13 --shard 2/2` has no task 9000");
    fs::copy(sample("format-1.shards"), folder.path("old")).unwrap();
    folder.refuses("recount good old", "old:1: the record keeps no task's result");
    folder.refuses("recount good absent", "absent: cannot read");
    folder.refuses("recount good --tasks 17", "from 1 to 16");
}
