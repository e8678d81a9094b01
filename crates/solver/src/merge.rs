//! Adds up the shards of a count.

use std::collections::BTreeMap;
use std::path::Path;

use crate::{Error, Progress, Record, record};

/// The number of solutions, from files that between them hold each shard's [`Record`] once.
///
/// # Errors
///
/// If a file cannot be read, or a shard is missing, repeated, unfinished, damaged or part of
/// another count.
pub fn merge(paths: impl IntoIterator<Item = impl AsRef<Path>>) -> Result<u64, Error> {
    let mut first: Option<Record> = None;
    let mut places: BTreeMap<u32, String> = BTreeMap::new();
    let mut sum = 0u64;
    for path in paths {
        let path = path.as_ref();
        for (line, record) in record::read(path)? {
            let refuse = |cause| Error::record(path, line, cause);
            check(&record, first.get_or_insert_with(|| record.clone()), &places).map_err(refuse)?;
            places.insert(record.shard.number, format!("{}:{line}", path.display()));
            sum = sum
                .checked_add(record.subtotal)
                .ok_or_else(|| refuse("the subtotals are impossibly large".into()))?;
        }
    }
    let first = first.ok_or_else(|| Error::MissingShards("every shard".into()))?;
    match missing(first.shard.count, &places) {
        Some(shards) => Err(Error::MissingShards(shards)),
        None => Ok(first.total_from(sum)),
    }
}

/// `places` says where each shard so far was found.
fn check(record: &Record, first: &Record, places: &BTreeMap<u32, String>) -> Result<(), String> {
    let (shard, Progress { done, total }) = (record.shard, record.progress);
    if !record.is_same_count(first) {
        let place = &places[&first.shard.number];
        return Err(format!(
            "this is a record of `{}`, but {place} is one of `{}`",
            record.command(),
            first.command()
        ));
    }
    if let Some(place) = places.get(&shard.number) {
        return Err(format!("shard {shard} is repeated: it is also at {place}"));
    }
    if !record.is_finished() {
        return Err(format!("shard {shard} is unfinished: {done} of its {total} tasks are done"));
    }
    Ok(())
}

/// Names the first few shards of `count` that have no place.
fn missing(count: u32, places: &BTreeMap<u32, String>) -> Option<String> {
    const NAMED: usize = 20;
    let absent = (1..=count).filter(|number| !places.contains_key(number));
    let named: Vec<_> = absent.take(NAMED).map(|number| format!("{number}/{count}")).collect();
    let list = named.join(", ");
    match count as usize - places.len() {
        0 => None,
        1 => Some(format!("shard {list}")),
        2..=NAMED => Some(format!("shards {list}")),
        all => Some(format!("shards {list} and {} more", all - NAMED)),
    }
}
