//! The built-in problems, embedded so that an installed judge works from any folder.
//!
//! Internal to `judge`: nothing here is a stable interface.

/// What is known of a problem without parsing it.
#[derive(Debug)]
pub struct Entry {
    /// Its folder's name.
    pub id: &'static str,
    /// The site's title.
    pub title: &'static str,
    /// Its number on the site.
    pub lesson: u32,
    /// Such as `(n: int) -> int`.
    pub signature: &'static str,
    /// The name, with `/` between its parts, and the text of each file.
    pub files: &'static [(&'static str, &'static str)],
}

/// Sorted by id.
pub static ALL: &[Entry] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

impl Entry {
    /// The text of one of its files.
    pub fn file(&self, name: &str) -> Option<&'static str> {
        self.files.iter().find(|(known, _)| *known == name).map(|(_, text)| *text)
    }
}
