//! Under GitHub Actions, failures become annotations and the table becomes the step's summary.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::summary::{self, Counts, Judged, Row, Status};
use crate::locale::Locale;
use crate::text::inert;

/// Does nothing elsewhere. Annotations go to standard error, so standard output stays a report.
pub fn publish(rows: &[Row], locale: Locale) -> Result<()> {
    if std::env::var_os("GITHUB_ACTIONS").is_none_or(|value| value != "true") {
        return Ok(());
    }
    for Row { path, status } in rows {
        let (title, message) = match status {
            Status::Judged(Judged { failure: Some(failure), .. }) => {
                (failure.heading.as_str(), failure.to_string())
            }
            Status::Error(message) => ("judge", inert(message)),
            _ => continue,
        };
        let file = inert(&from_workspace(path).to_string_lossy());
        writeln!(
            io::stderr(),
            "::error file={},title={}::{}",
            property(&file),
            property(title),
            data(&message)
        )?;
    }

    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else {
        return Ok(());
    };
    let text = format!(
        "### judge\n\n{}\n\n{}\n",
        Counts::of(rows).describe(locale),
        summary::table(rows, locale).to_markdown()
    );
    (File::options()
        .create(true)
        .append(true)
        .open(&path)
        .and_then(|mut file| file.write_all(text.as_bytes())))
    .with_context(|| format!("cannot write the step summary to {}", path.display()))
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
