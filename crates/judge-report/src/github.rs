//! Under GitHub Actions, failures become annotations and the table becomes the step's summary.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use judge_model::{Message, Worded, message};

use super::escape::inert;
use super::summary::{self, Counts, Judged, Row, Status};
use super::{Locale, tr};

/// GitHub shows this many annotations of one level for a step.
const ANNOTATIONS: usize = 10;
/// GitHub drops a step's whole summary if it is larger.
const SUMMARY_BYTES: usize = 1 << 20;
/// Room for the summary's heading, counts and last line.
const FRAME_BYTES: usize = 1024;

/// Does nothing elsewhere. Annotations go to standard error, so standard output stays a report.
pub fn publish(rows: &[Row], locale: Locale) -> Result<(), Message> {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return Ok(());
    }
    annotate(rows, locale).map_err(|cause| cause.message())?;
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    let append = || {
        let mut file = File::options().create(true).append(true).open(&path)?;
        let room = SUMMARY_BYTES.saturating_sub(file.metadata()?.len() as usize);
        file.write_all(step_summary(rows, room, locale).as_bytes())
    };
    append().map_err(|cause| {
        message!(
            "{path} 파일에 단계 요약을 쓸 수 없습니다: {cause}\nGITHUB_STEP_SUMMARY를 확인하세요",
            "cannot write the step summary to {path}: {cause}\ncheck GITHUB_STEP_SUMMARY",
            cause,
            path = path.display()
        )
    })
}

fn annotate(rows: &[Row], locale: Locale) -> io::Result<()> {
    let mut troubles = rows.iter().filter_map(|Row { path, status }| match status {
        Status::Judged(Judged { failure: Some(failure), .. }) => {
            Some((path, failure.heading.as_str(), failure.to_string()))
        }
        Status::Error(message) => Some((path, "judge", inert(message))),
        _ => None,
    });
    for (path, title, message) in troubles.by_ref().take(ANNOTATIONS) {
        let (file, title) =
            (property(&inert(&from_workspace(path).to_string_lossy())), property(title));
        writeln!(io::stderr(), "::error file={file},title={title}::{}", data(&message))?;
    }
    let left_out = troubles.count();
    let notice = tr!(
        locale,
        "실패한 파일이 {left_out}개 더 있습니다. 로그를 보세요.",
        "{left_out} more file(s) failed; see the log."
    );
    if left_out > 0 { writeln!(io::stderr(), "::warning title=judge::{notice}") } else { Ok(()) }
}

/// Where not every row fits, the failures come first.
fn step_summary(rows: &[Row], room: usize, locale: Locale) -> String {
    let Some(room) = room.checked_sub(FRAME_BYTES) else { return String::new() };
    let fitting = |lines: &[String]| {
        let sizes = lines.iter().scan(0, |size, line| {
            *size += line.len() + 1;
            Some(*size)
        });
        sizes.take_while(|size| *size <= room).count()
    };
    let mut lines = summary::table(rows, locale).markdown_lines();
    if fitting(&lines) < lines.len() {
        let (troubles, rest): (Vec<_>, Vec<_>) =
            rows.iter().partition(|row| row.status.is_trouble());
        lines = summary::table([troubles, rest].concat(), locale).markdown_lines();
        let kept = fitting(&lines);
        let left_out = lines.drain(kept..).len().min(rows.len());
        lines.push(tr!(
            locale,
            "\n나머지 {left_out}개는 생략했습니다. 로그를 보세요.",
            "\n{left_out} more row(s) are left out; see the log."
        ));
    }
    format!("### judge\n\n{}\n\n{}\n\n", Counts::of(rows).describe(locale), lines.join("\n"))
}

/// GitHub places an annotation by its path from the repository's root.
fn from_workspace(path: &Path) -> PathBuf {
    let relative = || {
        Some(
            std::path::absolute(path)
                .ok()?
                .strip_prefix(std::env::var_os("GITHUB_WORKSPACE")?)
                .ok()?
                .to_owned(),
        )
    };
    relative().unwrap_or_else(|| path.to_owned())
}

fn data(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
