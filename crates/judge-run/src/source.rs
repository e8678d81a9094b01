//! A user's source file, and edits to it that keep every line where it is.

use std::ops::Range;
use std::path::Path;

use judge_model::finding::Line;

use crate::error::{Error, Result};
use crate::language::{Language, pattern};

/// What web pages put where code had a space.
const PASTED_SPACES: [char; 5] = ['\u{a0}', '\u{2005}', '\u{200b}', '\u{3000}', '\u{feff}'];

#[derive(Clone)]
pub struct Source {
    /// The file's name, for messages.
    pub name: String,
    pub language: &'static Language,
    pub text: String,
    /// The text with each byte of its comments and literals made `_`, or a space in comments.
    pub code: String,
}

impl Source {
    /// Without a `language`, the extension of `file` decides.
    pub fn new(
        file: &Path,
        language: Option<&'static Language>,
        mut text: String,
    ) -> Result<Source> {
        let language =
            language.or_else(|| Language::of_file(file)).ok_or_else(|| Error::unjudgeable(file))?;
        let mut code = mask(&text, language);
        if code.contains(PASTED_SPACES) {
            text = without_pasted_spaces(&text, &code);
            code = mask(&text, language);
        }
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Source { name, language, text, code })
    }

    pub fn with_text(&self, text: String) -> Source {
        let (name, language) = (self.name.clone(), self.language);
        Source { name, language, code: mask(&text, language), text }
    }

    pub fn line(&self, number: usize) -> Option<Line> {
        Line::of(&self.name, &self.text, number)
    }

    /// Whether the code, comments and literals aside, matches.
    pub fn has(&self, regex: &str) -> bool {
        pattern(regex).is_match(&self.code)
    }

    /// The place of the first group in each match of `regex` in the code.
    pub fn find(&self, regex: &str) -> Vec<Range<usize>> {
        pattern(regex)
            .captures_iter(&self.code)
            .filter_map(|found| Some(found.get(1)?.range()))
            .collect()
    }

    pub fn is_top_level(&self, offset: usize) -> bool {
        let before = &self.code[..offset];
        before.matches('{').count() == before.matches('}').count()
    }

    /// The code that is within no braces.
    pub fn top_level_code(&self) -> String {
        let mut depth = 0;
        let is_outside = |character: &char| {
            depth += i32::from(*character == '{') - i32::from(*character == '}');
            depth <= 0 || *character == '\n'
        };
        self.code.chars().filter(is_outside).collect()
    }

    /// The text with each place, given in order, replaced. Line breaks inside a place are kept.
    pub fn edited(&self, edits: impl IntoIterator<Item = (Range<usize>, String)>) -> String {
        let (mut edited, mut done) = (String::new(), 0);
        for (place, replacement) in edits {
            let line_breaks = self.text[place.clone()].matches('\n').count();
            edited.extend([&self.text[done..place.start], &replacement, &"\n".repeat(line_breaks)]);
            done = place.end;
        }
        edited + &self.text[done..]
    }
}

/// The site offers Swift, and the judge does not.
pub fn is_swift(file: &Path) -> bool {
    file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("swift"))
}

fn mask(text: &str, language: &Language) -> String {
    let blank = |found: &regex_lite::Captures<'_>| -> String {
        let filler = if found[0].starts_with(['/', '#', '-']) { ' ' } else { '_' };
        found[0].bytes().map(|byte| if byte == b'\n' { '\n' } else { filler }).collect()
    };
    pattern(language.comments_and_literals).replace_all(text, blank).into_owned()
}

/// Literals keep theirs, unless the page replaced every space of the file.
fn without_pasted_spaces(text: &str, code: &str) -> String {
    let in_code = |offset: usize| text.as_bytes()[offset] == code.as_bytes()[offset];
    let all_were_replaced = !text.contains(' ');
    (text.char_indices())
        .filter_map(|(offset, character)| match character {
            _ if !PASTED_SPACES.contains(&character) || !(all_were_replaced || in_code(offset)) => {
                Some(character)
            }
            '\u{200b}' | '\u{feff}' => None,
            _ => Some(' '),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use judge_model::value::strategies::seeded;

    fn source(name: &str, text: &str) -> Source {
        Source::new(Path::new(name), None, text.to_owned()).unwrap()
    }

    #[test]
    fn comments_and_literals_are_not_code() {
        assert_eq!(
            source("a.java", "a('\"', \"//\"); // 가\n/*\n*/b").code,
            "a(___, ____);       \n  \n  b"
        );
    }

    #[test]
    fn a_deliberate_no_break_space_survives() {
        assert_eq!(source("a.py", "\u{a0}x = '\u{a0}'").text, " x = '\u{a0}'");
        assert_eq!(source("a.py", "x\u{a0}=\u{a0}'\u{a0}'").text, "x = ' '");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

        #[test]
        fn code_lines_up_with_text(text in r#"["'`/*#\\\n a가\u{a0}]{0,40}"#) {
            for language in crate::language::ALL {
                let source = Source::new(Path::new("a"), Some(language), text.clone()).unwrap();
                let lengths = |text: &str| text.split('\n').map(str::len).collect::<Vec<_>>();
                prop_assert_eq!(lengths(&source.code), lengths(&source.text));
            }
        }
    }
}
