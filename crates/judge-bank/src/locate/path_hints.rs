//! What a solution's path says of its problem.

use std::path::Path;

use crate::builtin::{self, Entry};
use crate::words::words;

/// The file's name and this many folders above it are read.
const FOLDERS_READ: usize = 3;
/// Words that people put around a title.
const FILLER: &[&str] =
    &["lv", "level", "programmers", "pgs", "pg", "프로그래머스", "solution", "풀이"];
/// Other sites' problem numbers overlap with lesson numbers.
const OTHER_SITES: &[&str] = &["백준", "baekjoon", "boj", "swea", "leetcode", "codeforces"];

/// The bank's problem that the nearest telling part of an absolute path names.
pub fn bank_problem(file: &Path) -> Option<&'static Entry> {
    let folders = file.ancestors().skip(1).take(FOLDERS_READ).filter_map(Path::file_name);
    let parts: Vec<Vec<String>> = file
        .file_stem()
        .into_iter()
        .chain(folders)
        .map(|part| words(&part.to_string_lossy()))
        .collect();
    let names = |site: &&str| parts.iter().flatten().any(|word| word == site);
    if OTHER_SITES.iter().any(names) && !["programmers", "프로그래머스"].iter().any(names) {
        return None;
    }

    let by_title = |words: &Vec<String>| {
        let is_title = |word: &&String| {
            !FILLER.contains(&word.as_str()) && !word.starts_with(char::is_numeric)
        };
        builtin::by_name(&words.iter().filter(is_title).map(String::as_str).collect::<String>())
    };
    let lessons = |words: &Vec<String>| -> Vec<u32> {
        words
            .iter()
            .filter(|word| matches!(word.len(), 5 | 6))
            .flat_map(|word| word.parse())
            .collect()
    };
    for words in &parts {
        let lessons = lessons(words);
        let found = lessons
            .iter()
            .find_map(|&lesson| builtin::by_lesson(lesson))
            .or_else(|| by_title(words));
        // A lesson that the bank lacks must not be taken for a problem named further up.
        if found.is_some() || !lessons.is_empty() {
            return found;
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::*;

    #[test]
    fn paths_name_problems() {
        let decomposed: String = "/r/올바른 괄호/Solution.java".nfd().collect();
        for (path, id) in [
            ("/r/12952.py", Some("n-queen")),
            ("/r/N-Queen.cpp", Some("n-queen")),
            ("/r/lv2_NQueen2.cpp", Some("n-queen")),
            ("/r/프로그래머스/2/12952.\u{2005}N－Queen/N－Queen.java", Some("n-queen")),
            ("/r/p12952/src/Solution.java", Some("n-queen")),
            (&decomposed, Some("balanced-parentheses")),
            ("/r/12952/99999. 다른 문제/a.py", None),
            ("/r/백준/Gold/9663.\u{2005}N－Queen/N－Queen.py", None),
            ("/r/네트워크 연결.py", None),
            ("/r/1295200.py", None),
            ("/r/solution.py", None),
        ] {
            assert_eq!(bank_problem(Path::new(path)).map(|entry| entry.id), id, "{path}");
        }
    }
}
