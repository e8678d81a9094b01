//! Finds the solutions under a folder, with their problems and the verdicts that they must get.

use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use judge_bank::locate::{self, Locator};
use judge_bank::{Obstacle, PROBLEM_FILE, builtin};
use judge_model::problem::{Origin, Problem};
use judge_model::{Message, Suggestion, Verdict, message};
use judge_run::{Language, Source, is_swift};
use walkdir::{DirEntry, WalkDir};

use crate::error::{Error, Result};
use crate::read_source;

/// The Kth of M shares, from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    index: usize,
    count: usize,
}

impl FromStr for Shard {
    type Err = Message;

    fn from_str(text: &str) -> Result<Shard, Self::Err> {
        let parse = |(index, count): (&str, &str)| {
            Some(Shard { index: index.parse().ok()?, count: count.parse().ok()? })
        };
        (text
            .split_once('/')
            .and_then(parse)
            .filter(|shard| (1..=shard.count).contains(&shard.index)))
        .ok_or_else(|| {
            message!(
                "2/4처럼 K/M 꼴로 적으세요. K는 1 이상 M 이하입니다",
                "write K/M with K from 1 to M, such as 2/4"
            )
        })
    }
}

/// A source file, or a place that could not be read.
pub struct Found {
    pub path: PathBuf,
    error: Option<io::ErrorKind>,
}

pub enum Match {
    Solution {
        source: Source,
        problem: Arc<Problem>,
        expected: Verdict,
    },
    /// This problem's reference, generator or validator.
    ProblemProgram(Arc<Problem>),
    Unmatched(Unmatched),
}

/// Why a file is not judged, which is no failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmatched {
    NoProblem,
    /// Its path names a built-in problem, but by chance: `네트워크` is also a subject of study.
    NoSolution,
    Unjudgeable(Obstacle),
    Swift,
    Oracle,
}

/// In the same order on every machine, so that shards neither overlap nor leave gaps.
pub fn walk(root: &Path, only: Option<&Language>, shard: Option<Shard>) -> Result<Vec<Found>> {
    if !root.is_dir() {
        return Err(Error::NotAFolder(root.to_owned()));
    }
    let Shard { index, count } = shard.unwrap_or(Shard { index: 1, count: 1 });
    Ok(sources(root, only).skip(index - 1).step_by(count).collect())
}

/// Found one at a time, by name.
pub fn sources(root: &Path, only: Option<&Language>) -> impl Iterator<Item = Found> {
    let is_source = move |path: &Path| match (Language::of_file(path), only) {
        (Some(language), _) => only.is_none_or(|only| only.name == language.name),
        (None, None) => is_swift(path),
        (None, Some(_)) => false,
    };
    let tidy = |path: &Path| path.strip_prefix(".").unwrap_or(path).to_owned();
    let entries =
        WalkDir::new(root).sort_by_file_name().into_iter().filter_entry(|entry| !is_ignored(entry));
    entries.filter_map(move |entry| match entry {
        Ok(entry) => (!entry.path().is_dir() && is_source(entry.path()))
            .then(|| Found { path: tidy(entry.path()), error: None }),
        Err(error) => Some(Found {
            path: tidy(error.path().unwrap_or(root)),
            error: Some(error.io_error().map_or(io::ErrorKind::Other, io::Error::kind)),
        }),
    })
}

/// A folder that is no problem stands for those under it, and no name at all for the whole bank.
pub fn problems(names: Vec<PathBuf>) -> Vec<PathBuf> {
    if names.is_empty() {
        return builtin::ALL.iter().map(|entry| entry.id.into()).collect();
    }
    let under = |name: PathBuf| {
        let entries = WalkDir::new(&name)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(|entry| !is_ignored(entry));
        let found: Vec<_> = entries
            .flatten()
            .map(DirEntry::into_path)
            .filter(|folder| folder.join(PROBLEM_FILE).is_file())
            .collect();
        if found.is_empty() { vec![name] } else { found }
    };
    names.into_iter().flat_map(under).collect()
}

/// Hidden files, and what tools installed or built.
fn is_ignored(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_a_tools_folder = || {
        name == "node_modules"
            || ["CACHEDIR.TAG", "pyvenv.cfg"].iter().any(|sign| entry.path().join(sign).exists())
    };
    entry.depth() > 0
        && (name.starts_with('.') || entry.file_type().is_dir() && is_a_tools_folder())
}

impl Found {
    /// `problem`, if given, is every solution's.
    pub fn identify(&self, locator: &Locator, problem: Option<&Arc<Problem>>) -> Result<Match> {
        if let Some(cause) = self.error {
            return Err(Error::Unwalkable { path: self.path.clone(), cause });
        }
        if Language::of_file(&self.path).is_none() {
            return Ok(Match::Unmatched(Unmatched::Swift));
        }
        if let Some(owner) = locator.owner_of_program(&self.path) {
            return Ok(Match::ProblemProgram(owner));
        }
        let source = read_source(&self.path, None)?;
        let problem = match problem {
            Some(problem) => problem.clone(),
            None => match locator.for_solution(&self.path, &source.text) {
                Err(judge_bank::Error::Unjudgeable(_, obstacle)) => {
                    return Ok(Match::Unmatched(Unmatched::Unjudgeable(obstacle)));
                }
                Ok(None) => return Ok(Match::Unmatched(Unmatched::NoProblem)),
                Ok(Some(problem)) if is_named_by_chance(&problem, &source) => {
                    return Ok(Match::Unmatched(Unmatched::NoSolution));
                }
                Ok(Some(problem)) => problem,
                Err(error) => return Err(error.into()),
            },
        };
        Ok(Match::Solution { source, problem, expected: expected_verdict(&self.path)? })
    }
}

fn is_named_by_chance(problem: &Problem, source: &Source) -> bool {
    let signature = &problem.signature;
    let is_an_attempt = source.language.suits(signature)
        && (signature.is_program() || signature.query.is_some() || source.has("(?i)solution"));
    problem.origin == Origin::BuiltIn && !is_an_attempt
}

fn expected_verdict(file: &Path) -> Result<Verdict> {
    let absolute = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
    let Some(folder) = locate::verdict_folder(&absolute).and_then(Path::file_name) else {
        return Ok(Verdict::Passed);
    };
    verdict_named(&folder.to_string_lossy())
}

/// Of a folder under solutions/.
pub(crate) fn verdict_named(folder: &str) -> Result<Verdict> {
    let name = folder.replace('-', "_");
    let names = Verdict::ALL.map(Verdict::name);
    (Verdict::ALL.into_iter().find(|verdict| verdict.name().eq_ignore_ascii_case(&name)))
        .ok_or_else(|| Error::NoSuchVerdict { suggestion: Suggestion::among(&name, names), name })
}
