//! Shard sums, and the reading of records that are whole, damaged or not records at all.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::{any, prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::{Index, select};
use serde_json::{Value, json};
use solver::{Count, Error, Puzzle, Shard, Strategy};
use tempfile::NamedTempFile;

use crate::completions::small_puzzle;
use crate::{seeded, total};

fn file_of(contents: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, contents).unwrap();
    file
}

fn shard_lines(count: &Count, shards: u32) -> Vec<String> {
    let run = |number| count.clone().shard(Shard::new(number, shards).unwrap()).run().unwrap();
    (1..=shards).map(|number| format!("{}\n", run(number))).collect()
}

fn eight() -> Count {
    Count::new(Puzzle::new(8).unwrap())
}

/// Reads `contents` as shards and as a checkpoint, and checks that a refusal leaves it alone.
fn read_both_ways(contents: &[u8]) -> [Result<u64, Error>; 2] {
    let file = file_of(contents);
    let merged = solver::merge([&file]);
    let resumed = eight().checkpoint(file.path()).run().map(|record| record.total().unwrap());
    if let Err(error) = &resumed {
        assert!(error.to_string().starts_with(file.path().to_str().unwrap()), "{error}");
        assert_eq!(fs::read(&file).unwrap(), contents);
    }
    [merged, resumed]
}

/// The record of n = 8 with one field changed, and a checksum that matches.
fn forged(field: &str, value: Value) -> Vec<u8> {
    let mut record: Value = serde_json::from_str(&shard_lines(&eight(), 1)[0]).unwrap();
    record[field] = value;
    signed(record)
}

/// A record that was changed, with a checksum that matches.
pub(crate) fn signed(mut record: Value) -> Vec<u8> {
    record.as_object_mut().unwrap().shift_remove("crc32");
    record["crc32"] = crc32fast::hash(record.to_string().as_bytes()).into();
    record.to_string().into_bytes()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn shards_add_up(
        puzzle in prop_oneof![small_puzzle(), select(Vec::from_iter((1..=11).map(|n| Puzzle::unique(n).unwrap())))],
        strategy in select(&Strategy::ALL[..3]),
        shards in 1..40u32,
    ) {
        let lines = shard_lines(&Count::new(puzzle.clone()).strategy(strategy), shards);
        let files: Vec<_> = lines.iter().rev().map(file_of).collect();
        prop_assert_eq!(solver::merge(&files).unwrap(), total(&puzzle, Strategy::Bitmask));
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn damage_never_changes_the_total(
        edits in vec((any::<Index>(), 0..3usize, vec(prop_oneof![any::<u8>(), b'0'..=b'9'], 0..3)), 1..4),
    ) {
        let mut bytes = shard_lines(&eight(), 1).concat().into_bytes();
        for (place, removed, inserted) in edits {
            let start = place.index(bytes.len());
            bytes.splice(start..bytes.len().min(start + removed), inserted);
        }
        for total in read_both_ways(&bytes).into_iter().flatten() {
            prop_assert_eq!(total, 92);
        }
    }

    #[test]
    fn noise_is_refused(noise in vec(prop_oneof![any::<u8>(), select(&b"{}[]\":,\n01"[..])], 0..200)) {
        prop_assert!(read_both_ways(&noise).iter().all(Result::is_err));
    }
}

#[test]
fn every_truncation_is_refused() {
    let line = shard_lines(&eight(), 1).concat();
    for length in 0..line.trim_end().len() {
        assert!(read_both_ways(&line.as_bytes()[..length]).iter().all(Result::is_err), "{length}");
    }
}

#[test]
fn a_matching_checksum_does_not_excuse_a_bad_field() {
    for (field, value, cause) in [
        ("format", json!(3), "has format 3"),
        ("split", json!(2), "has work split 2"),
        ("n", json!(29), "not 29"),
        ("n", json!(-1), "invalid value"),
        ("queens", json!(["z9"]), "z9 is off"),
        ("strategy", json!("luck"), "\"luck\" is not a strategy"),
        ("shard", json!("1/0"), "\"1/0\" is not a shard"),
        ("done", json!(u64::MAX), "impossible"),
        ("subtotal", json!(u64::MAX), "impossible"),
        ("subtotal", json!(1), "impossible"),
        ("format", json!(1), "impossible"),
        ("kept", json!([[1000, 0]]), "impossible"),
        ("kept", json!([[0, u64::MAX], [1, u64::MAX]]), "impossible"),
        ("tasks", json!(1000), "1000 tasks"),
        ("colour", json!("red"), "unknown field `colour`"),
    ] {
        for result in read_both_ways(&forged(field, value)) {
            let message = result.unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }
}

#[test]
fn byte_order_marks_and_crlf_are_read() {
    let as_saved = |line: &String| format!("\u{feff}{}\r\n\r\n", line.trim_end());
    let whole = as_saved(&shard_lines(&eight(), 1)[0]);
    assert_eq!(read_both_ways(whole.as_bytes()).map(Result::unwrap), [92, 92]);
    let concatenated: String = shard_lines(&eight(), 3).iter().map(as_saved).collect();
    assert_eq!(solver::merge([file_of(concatenated)]).unwrap(), 92);
}

#[test]
fn a_long_list_of_missing_shards_is_cut_short() {
    let message =
        solver::merge([file_of(forged("shard", json!("2/4000000000")))]).unwrap_err().to_string();
    assert!(message.starts_with("missing shards 1/4000000000, 3/4000000000, "), "{message}");
    assert!(message.ends_with(" 21/4000000000 and 3999999979 more"), "{message}");
}
