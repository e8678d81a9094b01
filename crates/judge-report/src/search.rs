//! Searches the bank, by names in either language.

use judge_bank::builtin::{self, Entry};
use judge_bank::words;

use crate::{Locale, topics};

/// Whatever is empty allows all.
pub struct Search<'a> {
    /// Each word must be in the id, the title, the lesson's number or a topic.
    pub text: &'a str,
    pub levels: &'a [u8],
    /// A problem must have all of these.
    pub topics: &'a [&'a str],
}

impl Search<'_> {
    /// In the order of their ids.
    pub fn problems(&self) -> Vec<&'static Entry> {
        let wanted = words(self.text);
        let is_listed = |problem: &&Entry| {
            (self.levels.is_empty() || self.levels.contains(&problem.level))
                && self.topics.iter().all(|topic| problem.topics.contains(topic))
                && (wanted.is_empty() || has_words(problem, &wanted))
        };
        builtin::ALL.iter().filter(is_listed).collect()
    }
}

fn has_words(problem: &Entry, wanted: &[String]) -> bool {
    let topics = problem.topics.iter().flat_map(|topic| [*topic, topics::name(topic, Locale::Ko)]);
    let names: Vec<String> = [problem.id, problem.title]
        .into_iter()
        .chain(topics)
        .map(|name| words(name).concat())
        .chain([problem.lesson.to_string()])
        .collect();
    wanted.iter().all(|word| names.iter().any(|name| name.contains(word)))
}
