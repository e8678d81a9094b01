//! The cases that a user keeps beside a solution, in `<problem id>.cases.toml`.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use encoding_rs::EUC_KR;
use judge_model::problem::{OwnCase, Problem, Signature};

use crate::error::{Error, Result};
use crate::load::{FORMAT, own_cases};
use crate::text::{self, MAX_PROBLEM_BYTES};

pub struct SavedCases<'a> {
    pub file: PathBuf,
    problem: &'a Problem,
}

impl<'a> SavedCases<'a> {
    pub fn beside(solution: &Path, problem: &'a Problem) -> SavedCases<'a> {
        SavedCases { file: solution.with_file_name(format!("{}.cases.toml", problem.id)), problem }
    }

    /// None if there is no file.
    pub fn read(&self) -> Result<Vec<OwnCase>> {
        if self.file.symlink_metadata().is_err() {
            return Ok(Vec::new());
        }
        own_cases(&text::read_file(&self.file, MAX_PROBLEM_BYTES)?, &self.file, self.problem)
    }

    /// Appends `case`, unless its input is there already, and says whether it did.
    pub fn add(&self, case: &OwnCase) -> Result<bool> {
        // Opening a named pipe would wait for ever.
        self.read()?;
        let unsaved = |cause| Error::Unsaved { file: self.file.clone(), cause };
        let (mut file, bytes) = self.open().map_err(unsaved)?;
        let old = text::read(&*bytes, MAX_PROBLEM_BYTES)
            .map_err(|cause| Error::Unreadable { file: self.file.clone(), cause })?;
        if own_cases(&old, &self.file, self.problem)?.iter().any(|it| it.input == case.input) {
            return Ok(false);
        }

        let before = match old.trim() {
            "" => &format!("format = {FORMAT}\n\n"),
            _ if old.ends_with('\n') => "\n",
            _ => "\n\n",
        };
        let added = format!("{before}{}", case_block(&self.problem.signature, case));
        let reads_back = |addition: &Vec<u8>| {
            let Ok(new) = text::read(bytes.chain(&**addition), MAX_PROBLEM_BYTES) else {
                return false;
            };
            new.strip_prefix(&old) == Some(&added)
                && own_cases(&new, &self.file, self.problem).is_ok()
        };
        let line_end = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        let addition = (encodings(&added.replace('\n', line_end)).into_iter().find(reads_back))
            .ok_or_else(|| Error::Unappendable(self.file.clone()))?;
        file.write_all(&addition).map_err(|cause| {
            // Half a case would spoil the others.
            let _ = file.set_len(bytes.len() as u64);
            unsaved(cause)
        })?;
        Ok(true)
    }

    /// The file's text less the cases that `is_unwanted` picks. Every comment on a line of its own stays.
    pub fn text_without(&self, is_unwanted: impl Fn(&OwnCase) -> bool) -> Result<String> {
        let old = text::read_file(&self.file, MAX_PROBLEM_BYTES)?;
        let mut cases = own_cases(&old, &self.file, self.problem)?;
        let (mut following, mut is_dropping) = (cases.iter(), false);
        let is_kept = |line: &&str| {
            if line.trim_start().starts_with("[[cases]]") {
                is_dropping = following.next().is_some_and(&is_unwanted);
            }
            !is_dropping || line.trim_start().starts_with('#')
        };
        let new: String = old.split_inclusive('\n').filter(is_kept).collect();
        cases.retain(|case| !is_unwanted(case));
        match own_cases(&new, &self.file, self.problem) {
            Ok(left) if left == cases => Ok(new),
            _ => Err(Error::Unremovable(self.file.clone())),
        }
    }

    fn open(&self) -> io::Result<(File, Vec<u8>)> {
        let mut file = OpenOptions::new().read(true).append(true).create(true).open(&self.file)?;
        // Against another judge that saves at once. Some file systems have no locks.
        let _ = file.lock();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        Ok((file, bytes))
    }
}

/// The case as a table, for this file or a problem's.
pub fn case_block(signature: &Signature, OwnCase { input, expected }: &OwnCase) -> String {
    let arguments = signature.params.iter().zip(input);
    let input: Vec<_> =
        arguments.map(|(param, value)| format!("{} = {value}", param.name)).collect();
    let expected: String = expected.iter().map(|value| format!("expected = {value}\n")).collect();
    format!("[[cases]]\ninput = {{ {} }}\n{expected}", input.join(", "))
}

/// `text` in each encoding that an editor may have left the file in.
fn encodings(text: &str) -> [Vec<u8>; 4] {
    let utf_16 = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    [text.into(), EUC_KR.encode(text).0.into(), utf_16(u16::to_le_bytes), utf_16(u16::to_be_bytes)]
}

#[cfg(test)]
mod tests {
    use judge_model::problem::Origin;
    use judge_model::value::strategies::{seeded, typed_value};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn what_is_saved_is_read_back_once((ty, value) in typed_value()) {
            let case = OwnCase { input: vec![value.clone()], expected: Some(value) };
            let text = format!(
                "title = 'T'\nsignature = {{ params = [{{ name = 'n', type = '{ty}' }}], returns = '{ty}' }}\n\
                 [[cases]]\ninput.n = {0}\nexpected = {0}",
                case.input[0]
            );
            let problem = crate::load::from_text(&text, Path::new(""), "t".into(), Origin::BuiltIn).unwrap();
            let folder = tempfile::tempdir().unwrap();
            let saved = SavedCases::beside(&folder.path().join("a.py"), &problem);
            prop_assert_eq!([saved.add(&case).unwrap(), saved.add(&case).unwrap()], [true, false]);
            prop_assert_eq!(saved.text_without(|it| *it == case).unwrap(), format!("format = {FORMAT}\n\n"));
            prop_assert_eq!(saved.read().unwrap(), [case]);
        }
    }
}
