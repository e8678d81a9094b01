//! Files that earlier releases wrote. They must stay as they are, and keep working.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;
use solver::{Count, Puzzle, Square};

use crate::{UNIQUE_SOLUTIONS, published};

pub(crate) fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples").join(name)
}

#[test]
fn stored_shards_merge() {
    assert_eq!(solver::merge([sample("format-1.shards")]).unwrap(), published(13));
    assert_eq!(
        solver::merge([sample("format-1-unique.shards")]).unwrap(),
        UNIQUE_SOLUTIONS[12 - 1]
    );
}

#[test]
fn stored_shards_merge_with_new_ones() {
    let stored = fs::read_to_string(sample("format-1.shards")).unwrap();
    let third = Count::new(Puzzle::new(13).unwrap()).shard("3/3".parse().unwrap()).run().unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, format!("{}\n{third}", Vec::from_iter(stored.lines().take(2)).join("\n")))
        .unwrap();
    assert_eq!(solver::merge([&file]).unwrap(), published(13));
}

#[test]
fn a_stored_checkpoint_resumes() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("checkpoint");
    fs::copy(sample("format-1.checkpoint"), &path).unwrap();
    let mut first = None;
    let count = Count::new(Puzzle::new(17).unwrap()).checkpoint(path);
    let record = count.run_with_progress(|progress| first = first.or(Some(progress))).unwrap();
    assert!(first.is_some_and(|first| 0 < first.done && first.done < first.total));
    assert_eq!(record.total(), Some(published(17)));
}

/// A shard's subtotal depends on the order of all tasks, and on what each of its own counts.
#[test]
fn the_work_split_is_unchanged() {
    for line in fs::read_to_string(sample("split-1.shards")).unwrap().lines() {
        let stored: Value = serde_json::from_str(line).unwrap();
        let text = |value: &Value| value.as_str().unwrap().to_owned();
        let n = stored["n"].as_u64().unwrap() as u32;
        let queens = stored["queens"]
            .as_array()
            .unwrap()
            .iter()
            .map(|queen| text(queen).parse::<Square>().unwrap());
        let puzzle = if stored["unique"] == true {
            Puzzle::unique(n)
        } else {
            Puzzle::with_queens(n, queens)
        };
        let count = Count::new(puzzle.unwrap())
            .strategy(text(&stored["strategy"]).parse().unwrap())
            .shard(text(&stored["shard"]).parse().unwrap());
        let counted: Value = serde_json::from_str(&count.run().unwrap().to_string()).unwrap();
        for (key, value) in stored.as_object().unwrap() {
            assert!(counted[key] == *value || key == "format" || key == "crc32", "{key} of {line}");
        }
    }
}
