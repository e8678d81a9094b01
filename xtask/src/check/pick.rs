//! Which problems get the full check.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;

#[derive(Debug, PartialEq)]
pub struct Pick {
    pub changed: Vec<String>,
    pub sampled: Vec<String>,
}

impl Pick {
    /// The problems that hold one of `files`, and `sample` others that depend on the seed alone.
    pub fn new(ids: Vec<String>, files: &[PathBuf], seed: &str, sample: usize) -> Self {
        let (mut changed, mut sampled): (Vec<_>, Vec<_>) =
            ids.into_iter().partition(|id| files.iter().any(|file| file.starts_with(id)));
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        sampled.sort_by_cached_key(|id| hasher.hash_one((seed, id)));
        sampled.truncate(sample);
        changed.sort();
        sampled.sort();
        Pick { changed, sampled }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ids(numbers: impl Iterator<Item = u32>) -> Vec<String> {
        numbers.map(|number| number.to_string()).collect()
    }

    #[test]
    fn a_problem_has_changed_if_a_file_in_its_own_folder_has() {
        let files = ["10/solutions/passed/a.py", "gone/problem.toml", "src/lib.rs"];
        let pick = Pick::new(ids([1, 10, 100].into_iter()), &files.map(PathBuf::from), "a", 5);
        assert_eq!(pick.changed, ["10"]);
        assert_eq!(pick.sampled, ["1", "100"]);
    }

    #[test]
    fn the_sample_follows_the_seed_and_not_the_order_of_folders() {
        let pick = Pick::new(ids(0..100), &[], "a", 10);
        assert_eq!(pick.sampled.len(), 10);
        assert_eq!(pick, Pick::new(ids((0..100).rev()), &[], "a", 10));
        assert_ne!(pick, Pick::new(ids(0..100), &[], "b", 10));
    }
}
