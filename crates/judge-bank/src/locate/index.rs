//! A bank's problems by lesson number and by title.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use crate::builtin;
use crate::unjudgeable::UNJUDGEABLE;
use crate::words::words;

static LISTINGS: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    let entries = builtin::ALL.iter();
    entries
        .map(|entry| Listing { id: entry.id, title: entry.title, lesson: entry.lesson })
        .chain(UNJUDGEABLE.iter().map(|(listing, _)| *listing))
        .collect()
});
pub static BANK: LazyLock<Index<'static>> = LazyLock::new(|| Index::new(&LISTINGS));

/// What a problem is found by.
#[derive(Clone, Copy, Debug)]
pub struct Listing {
    pub id: &'static str,
    pub title: &'static str,
    pub lesson: u32,
}

pub struct Index<'a> {
    entries: &'a [Listing],
    /// By the letters and digits of an id or a title. Most commands never need it.
    names: OnceLock<HashMap<String, Vec<&'a Listing>>>,
}

impl<'a> Index<'a> {
    pub fn new(entries: &'a [Listing]) -> Index<'a> {
        Index { entries, names: OnceLock::new() }
    }

    pub fn by_lesson(&self, lesson: u32) -> Option<&'a Listing> {
        self.entries.iter().find(|entry| entry.lesson == lesson)
    }

    /// Every problem whose id or title has just these letters and digits.
    pub fn by_letters(&self, letters: &str) -> &[&'a Listing] {
        self.names.get_or_init(|| by_names(self.entries)).get(letters).map_or(&[], Vec::as_slice)
    }

    /// Every problem that a typed lesson number, id or title could mean.
    pub fn by_name(&self, name: &str) -> Vec<&'a Listing> {
        let exact = (name.parse().ok().and_then(|lesson| self.by_lesson(lesson)))
            .or_else(|| self.entries.iter().find(|entry| entry.id == name));
        exact.map_or_else(|| self.by_letters(&words(name).concat()).to_vec(), |entry| vec![entry])
    }
}

fn by_names(entries: &[Listing]) -> HashMap<String, Vec<&Listing>> {
    let mut names: HashMap<_, Vec<_>> = HashMap::new();
    for entry in entries {
        let mut own = spellings(entry.title);
        own.push(words(entry.id).concat());
        own.sort();
        own.dedup();
        own.into_iter().for_each(|name| names.entry(name).or_default().push(entry));
    }
    names
}

/// The letters and digits of a title, with and without the contest that it may start with:
/// `[1차] 캐시` is also `캐시`, and `[PCCP 기출문제] 2번 / 석유 시추` is `석유 시추`.
pub fn spellings(title: &str) -> Vec<String> {
    let after_contest = title.strip_prefix('[').and_then(|rest| Some(rest.split_once(']')?.1));
    let after_number = after_contest.and_then(|rest| Some(rest.split_once(" / ")?.1));
    let forms = [Some(title), after_contest, after_number].into_iter().flatten();
    forms.map(|form| words(form).concat()).filter(|letters| !letters.is_empty()).collect()
}
