//! What a solution's path says of its problem.

use std::path::Path;

use super::index::{self, Index, Listing};
use super::part::Part;

/// The file's name and this many folders above it are read.
const FOLDERS_READ: usize = 3;

/// The problem that an absolute path names. A title that several have names none.
pub fn problem_of_file<'a>(index: &Index<'a>, file: &Path) -> Option<&'a Listing> {
    let parts = parts(file.file_stem().map(Part::new), file);
    problem_in(index, &parts).filter(|_| !is_of_another_site(&parts))
}

/// The problem that a file's own name names, whatever the folders above it do.
pub fn problem_of_name<'a>(index: &Index<'a>, file: &Path) -> Option<&'a Listing> {
    problem_in(index, &[Part::new(file.file_stem()?)])
}

/// The problem whose lesson number is in the name of the folder at an absolute path.
pub fn problem_of_folder<'a>(index: &Index<'a>, folder: &Path) -> Option<&'a Listing> {
    let parts = parts(folder.file_name().map(Part::new), folder);
    let lesson = *parts.first()?.numbers(0..0).first()?;
    index.by_lesson(lesson).filter(|_| !is_of_another_site(&parts))
}

/// Whether a file's name is that of some other problem than the README's beside it.
pub fn names_another(index: &Index<'_>, file: &Path, lesson: u32, title: &str) -> bool {
    let name = Part::new(file.file_stem().unwrap_or_default());
    let own = index::spellings(title);
    let is_own = |letters: &str| own.iter().any(|spelling| spelling == letters);
    let found = name.title(|letters| is_own(letters) || !index.by_letters(letters).is_empty());
    let numbers = name.numbers(found.as_ref().map_or(0..0, |(_, place)| place.clone()));
    match found {
        _ if !numbers.is_empty() => !numbers.contains(&lesson),
        Some((letters, _)) => {
            !is_own(&letters) && index.by_letters(&letters).iter().all(|it| it.lesson != lesson)
        }
        None => name.unknown_title().is_some_and(|letters| !is_own(&letters)),
    }
}

/// Nearest first.
fn parts(own: Option<Part>, path: &Path) -> Vec<Part> {
    let folders = path.ancestors().skip(1).take(FOLDERS_READ).filter_map(Path::file_name);
    own.into_iter().chain(folders.map(Part::new)).collect()
}

fn is_of_another_site(parts: &[Part]) -> bool {
    parts.iter().find_map(Part::is_programmers) == Some(false)
}

/// The nearest title stands unless a number says otherwise.
fn problem_in<'a>(index: &Index<'a>, parts: &[Part]) -> Option<&'a Listing> {
    let mut titled: &[&Listing] = &[];
    for part in parts {
        let title = part.title(|letters| !index.by_letters(letters).is_empty());
        let numbers = part.numbers(title.as_ref().map_or(0..0, |(_, place)| place.clone()));
        match numbers.iter().find_map(|&number| index.by_lesson(number)) {
            Some(entry) => {
                let is_among = |named: &[&Listing]| named.iter().any(|it| it.id == entry.id);
                let own = title.map_or(&[][..], |(letters, _)| index.by_letters(&letters));
                // A lesson's old title may be another's by now. So a file has strayed into this
                // folder only if the folder's title is the lesson's, and the file's is not.
                if is_among(own) && !titled.is_empty() && !is_among(titled) {
                    break;
                }
                return Some(entry);
            }
            None if numbers.is_empty() => {}
            // Another site's problem, or a lesson that the bank lacks, whatever its title.
            None if titled.is_empty() || title.is_some() || part.is_about_its_number() => {
                return None;
            }
            None => {}
        }
        if let (Some((letters, _)), []) = (title, titled) {
            titled = index.by_letters(&letters);
        }
    }
    match titled {
        [] => index.by_lesson(parts.first()?.sole_number()?),
        [only] => Some(only),
        _ => None,
    }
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
            assert_eq!(
                problem_of_file(&index::BANK, Path::new(path)).map(|entry| entry.id),
                id,
                "{path}"
            );
        }
    }
}
