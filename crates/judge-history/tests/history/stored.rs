use std::fs;
use std::path::{Path, PathBuf};

use judge_history::transcript::Shown;
use judge_history::{Access, Error, History, Selection, Time, revision};
use judge_model::{Verdict, Worded};
use rusqlite::Connection;
use tempfile::TempDir;

/// The statements that make a history as the first format has it.
const FORMAT_1: &str = include_str!("../samples/format-1.sql");

fn file_made_by(statements: &str) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("history.sqlite3");
    Connection::open(&file).unwrap().execute_batch(statements).unwrap();
    (folder, file)
}

#[track_caller]
fn assert_refused_and_kept(file: &Path, cause: &str) {
    let before = fs::read(file).unwrap();
    for access in [Access::Read, Access::Write] {
        let error: Error = History::at(file, access).err().expect("it is refused");
        assert!(error.message().english.contains(cause), "{error:?}");
    }
    assert_eq!(fs::read(file).unwrap(), before);
}

#[test]
fn format_1_opens_whole() {
    let (_folder, file) = file_made_by(FORMAT_1);
    let history = History::at(&file, Access::Write).unwrap();
    let all = history.submissions(Selection::default()).unwrap();
    let verdicts: Vec<_> = all.iter().rev().map(|it| it.verdict).collect();
    use Verdict::*;
    assert_eq!(verdicts, [TimeLimit, WrongAnswer, WrongAnswer, CompileError, Passed, RuntimeError]);

    let database = Connection::open_in_memory().unwrap();
    database.execute_batch(FORMAT_1).unwrap();
    for submission in &all {
        let (_, details) = history.submission(submission.id).unwrap().unwrap();
        let query = "SELECT source, transcript FROM details WHERE submission = ?";
        let (source, transcript): (String, String) = database
            .query_row(query, [submission.id], |row| Ok((row.get(0)?, row.get(1)?)))
            .unwrap();
        assert_eq!(details.source, source);
        // Nothing that was stored is dropped on the way in.
        assert_eq!(serde_json::to_string(&details.transcript).unwrap(), transcript);
    }
    let grid = history.submission(2).unwrap().unwrap().1.transcript.failure.unwrap().actual;
    assert!(matches!(grid, Some(Shown::Grid { .. })));

    let sitting = history.sitting(history.exam(1).unwrap().unwrap()).unwrap();
    assert_eq!(sitting.answers.iter().map(|it| it.attempts).collect::<Vec<_>>(), [1, 0]);
    assert!(sitting.exam.time_left(Time::UNIX_EPOCH).is_none());
    assert_eq!(history.progress().unwrap().tally(|_| true).solved, 1);
}

#[test]
fn what_is_no_history_of_ours_is_left_as_it_is() {
    let (_folder, file) = file_made_by(&format!("{FORMAT_1} PRAGMA user_version = 2;"));
    assert_refused_and_kept(&file, "a newer judge");
    let (_folder, file) = file_made_by("CREATE TABLE notes (text)");
    assert_refused_and_kept(&file, "no history");
    // SQLite itself takes one byte for an empty database.
    for bytes in ["x", "some notes"] {
        fs::write(&file, bytes).unwrap();
        assert_refused_and_kept(&file, "damaged");
    }
}

#[test]
fn what_a_killed_writer_left_is_rolled_back() {
    let (folder, file) = file_made_by(FORMAT_1);
    let writer = Connection::open(&file).unwrap();
    // With so small a cache, the changes reach the file before they are committed.
    let change = "PRAGMA cache_size = 1; BEGIN; UPDATE submissions SET score = -1;
                  UPDATE details SET source = hex(zeroblob(100000));";
    writer.execute_batch(change).unwrap();
    for suffix in ["", "-journal"] {
        let [from, to] =
            ["history", "killed"].map(|name| folder.path().join(format!("{name}.sqlite3{suffix}")));
        fs::copy(from, to).unwrap();
    }
    let history = History::at(&folder.path().join("killed.sqlite3"), Access::Read).unwrap();
    let (first, details) = history.submission(1).unwrap().unwrap();
    assert!(first.score >= 0.0 && details.source.contains("def solution"));
}

#[test]
fn a_revision_follows_the_cases_alone() {
    let load =
        || judge_bank::builtin::load(judge_bank::builtin::by_id("n-queen").unwrap()).unwrap();
    let (mut renamed, mut shortened) = (load(), load());
    renamed.title.push('!');
    shortened.cases.pop();
    assert_eq!(revision(&renamed), revision(&load()));
    assert_ne!(revision(&shortened), revision(&load()));
}
