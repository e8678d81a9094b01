//! What the name of one file or folder says.

use std::ffi::OsStr;
use std::ops::Range;

use super::vocabulary::{self, OTHER_SITES, PROGRAMMERS, is_label};
use crate::words::words;

pub struct Part {
    words: Vec<String>,
    /// `12952. N-Queen`, as BaekjoonHub names a folder on every site.
    is_numbered: bool,
}

impl Part {
    pub fn new(name: &OsStr) -> Part {
        let name = name.to_string_lossy();
        let is_numbered = name.split_once('.').is_some_and(|(number, title)| {
            number.len() >= 4
                && number.parse::<u32>().is_ok()
                && title.starts_with(char::is_whitespace)
        });
        Part { words: words(&name), is_numbered }
    }

    /// Whether the site that it names is Programmers; `None` if it names none, or both kinds.
    pub fn is_programmers(&self) -> Option<bool> {
        let names = |sites: &[&str]| self.words.iter().any(|word| sites.contains(&word.as_str()));
        (names(PROGRAMMERS) != names(OTHER_SITES)).then(|| names(PROGRAMMERS))
    }

    /// The letters and digits of the longest title that has nothing but labels around it.
    pub fn title(&self, is_title: impl Fn(&str) -> bool) -> Option<(String, Range<usize>)> {
        let length = self.words.len();
        let leading = self.words.iter().take_while(|word| is_label(word)).count();
        let trailing = self.words.iter().rev().take_while(|word| is_label(word)).count();
        (0..=leading)
            .flat_map(|start| (start.max(length - trailing)..=length).map(move |end| start..end))
            .map(|place| (self.words[place.clone()].concat(), place))
            .filter(|(letters, _)| is_title(letters))
            .max_by_key(|(letters, _)| letters.len())
    }

    /// What could be a problem's number on some site, outside the words of a title.
    pub fn numbers(&self, title: Range<usize>) -> Vec<u32> {
        let is_number = |(index, word): &(usize, &String)| {
            let is_heading = self.is_numbered && *index == 0;
            is_heading
                || (4..=6).contains(&word.len())
                    && !title.contains(index)
                    && !vocabulary::may_be_date(word)
        };
        self.words.iter().enumerate().filter(is_number).flat_map(|(_, word)| word.parse()).collect()
    }

    /// The number that is all it says besides labels, even if that could be a date.
    pub fn sole_number(&self) -> Option<u32> {
        let mut numbers =
            self.words.iter().filter(|word| word.len() >= 4).flat_map(|word| word.parse());
        numbers.next().filter(|_| self.has_only_labels())
    }

    /// Whether a number in it is a problem's, as it is not in `user1234`.
    pub fn is_about_its_number(&self) -> bool {
        self.is_numbered || self.has_only_labels()
    }

    /// The letters that read as a title. Latin words are as often a name or a method.
    pub fn unknown_title(&self) -> Option<String> {
        let telling = self.words.iter().filter(|word| !word.is_ascii() && !is_label(word));
        Some(telling.map(String::as_str).collect::<String>()).filter(|letters| !letters.is_empty())
    }

    fn has_only_labels(&self) -> bool {
        self.words.iter().all(|word| is_label(word))
    }
}
