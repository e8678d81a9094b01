//! Which problems get the full check.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::PathBuf;

/// More changed problems than this would not be checked within CI's half hour.
const MOST_CHANGED: usize = 20;

#[derive(Debug, PartialEq)]
pub struct Pick {
    pub changed: Vec<String>,
    /// How many more have changed.
    pub left_out: usize,
    pub sampled: Vec<String>,
}

impl Pick {
    /// The problems that hold one of `files`, and `sample` others that depend on the seed alone.
    pub fn new(ids: Vec<String>, files: &[PathBuf], seed: &str, sample: usize) -> Self {
        let (mut changed, mut sampled): (Vec<_>, Vec<_>) =
            ids.into_iter().partition(|id| files.iter().any(|file| file.starts_with(id)));
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        let left_out = changed.len().saturating_sub(MOST_CHANGED);
        for (ids, most) in [(&mut changed, MOST_CHANGED), (&mut sampled, sample)] {
            ids.sort_by_cached_key(|id| hasher.hash_one((seed, id)));
            ids.truncate(most);
            ids.sort();
        }
        Pick { changed, left_out, sampled }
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
    fn a_sweeping_change_is_sampled_too() {
        let files: Vec<_> = ids(0..100).into_iter().map(PathBuf::from).collect();
        let pick = Pick::new(ids(0..100), &files, "a", 10);
        assert_eq!((pick.changed.len(), pick.left_out), (20, 80));
    }

    #[test]
    fn the_sample_follows_the_seed_and_not_the_order_of_folders() {
        let pick = Pick::new(ids(0..100), &[], "a", 10);
        assert_eq!(pick.sampled.len(), 10);
        assert_eq!(pick, Pick::new(ids((0..100).rev()), &[], "a", 10));
        assert_ne!(pick, Pick::new(ids(0..100), &[], "b", 10));
    }
}
