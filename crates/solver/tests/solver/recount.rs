//! Recounts of honest records.

use std::fs;

use proptest::prelude::{prop_assert, prop_assert_eq, prop_oneof, proptest};
use proptest::sample::select;
use serde_json::Value;
use solver::{Count, Puzzle, Recount, Shard, Strategy};
use tempfile::NamedTempFile;

use crate::completions::small_puzzle;
use crate::seeded;

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_kept_task_is_confirmed(
        puzzle in prop_oneof![small_puzzle(), select(Vec::from_iter((1..=11).map(|n| Puzzle::unique(n).unwrap())))],
        strategy in select(&Strategy::ALL[..4]),
        shards in 1..9u32,
    ) {
        let shard = Shard::new(shards.div_ceil(2), shards).unwrap();
        let line = Count::new(puzzle).strategy(strategy).shard(shard).run().unwrap().to_string();
        let file = NamedTempFile::new().unwrap();
        fs::write(&file, &line).unwrap();
        let mut tasks = Vec::new();
        Recount::new(Recount::MOST_TASKS.try_into().unwrap()).run([&file], |task| tasks.push(task)).unwrap();

        let record: Value = serde_json::from_str(&line).unwrap();
        prop_assert_eq!(tasks.len() as u64, record["tasks"].as_u64().unwrap().min(16));
        prop_assert!(tasks.is_sorted_by(|first, second| first.task < second.task));
        prop_assert!(tasks.iter().all(|task| task.recorded == task.recounted), "{tasks:?}");
    }
}
